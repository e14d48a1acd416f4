# What a user has: another Python than the one that builds, shells, and the oldest glibc that the wheel claims.
name: connote-user
channels:
  - conda-forge
dependencies:
  - python 3.14.*
  - pip
  - zsh
  - fish >=3.6
  - sysroot_linux-64 2.28.*
