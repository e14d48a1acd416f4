# Everything that building, running and testing connote needs.
name: connote
channels:
  - conda-forge
dependencies:
  - cxx-compiler >=1.10
  - cmake >=3.28
  - ninja >=1.11
  - ccache >=4.12
  - pkg-config >=0.29
  - onednn >=3.7,<4
  - libhwy >=1.3,<2
  - libarrow >=21
  - libparquet >=21
  - libarrow-compute >=21
  - icu >=75
  - eigen >=3.4
  - libboost-headers >=1.86
  - cli11 >=2.4,<3
  - fmt >=11
  - nlohmann_json >=3.11,<4
  - tbb-devel >=2022
  - libxml2-devel >=2.14
  - libarchive >=3.7,<4
  - libcurl >=8.10
  - cpp-httplib >=0.18
  - xxhash >=0.8
  - re2 >=2024
  - openssl >=3
  - poppler >=24
  - quickjs >=2025.9
  - plutovg >=1.3,<2
  - libharu >=2.4.6,<3
  - nodejs >=20
  - esbuild >=0.25
  - gtest >=1.15
  # The Python package and its tests.
  - python >=3.12
  - pip >=25
  - nanobind >=2.9,<3
  - scikit-build-core >=0.11
  - pyarrow-core >=21
  - pytest >=8
  - pandas >=2.2
  - polars >=1.3
  - mypy >=1.15
