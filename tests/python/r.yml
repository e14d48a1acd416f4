# What the examples of docs/r.md need.
name: connote-r
channels:
  - conda-forge
dependencies:
  - r-base >=4.3
  - r-arrow >=17
  - r-lme4 >=1.1
