# What `./check --lint` runs. Users need none of it.
name: connote-linters
channels:
  - conda-forge
dependencies:
  - clang-format 22.*
  - clang-tools 22.*
  - clang-22 22.*  # For the compiler headers that clang-tidy needs.
  - ruff >=0.16,<0.17
  - mypy >=2.3,<3
  - python >=3.11
  - numpy >=2  # For its types.
