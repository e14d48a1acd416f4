# What scripts/conda-package runs.
name: connote-rattler
channels:
  - conda-forge
dependencies:
  - rattler-build >=0.50
  - patchelf >=0.17
  - ccache >=4.12
