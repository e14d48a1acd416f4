# What scripts/wheel adds to environment.yml.
dependencies:
  - sysroot_linux-64 2.28.*  # The oldest glibc that the wheel runs on.
  - libarchive * lgpl_*  # The other build links LZO, which is under the GPL.
  - auditwheel >=6.4,<7
  - patchelf >=0.17
  - pyelftools >=0.31
  - wheel >=0.45
  - python 3.13.*  # Any from 3.12 gives the same wheel.
