# What `./check --lint` runs. Users need none of it.
name: connote-linters
channels:
  - conda-forge
  - nodefaults
dependencies:
  - clang-format 22.*
  - clang-tools 22.*
  - ruff >=0.16,<0.17
  - mypy >=2.3,<3
  - python >=3.11
