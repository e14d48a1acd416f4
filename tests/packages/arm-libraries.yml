# What the encoder and its tests link to. It is installed for linux-aarch64.
name: connote-arm-libraries
channels:
  - conda-forge
dependencies:
  - fmt
  - gmock
  - libboost-headers
  - libhwy
  - nlohmann_json
  - onednn
  - tbb-devel
