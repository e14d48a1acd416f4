# scripts/conda-package builds this. It takes the version from CMakeLists.txt.
package:
  name: connote
  version: ${{ env.get("CONNOTE_VERSION") }}

source:
  path: ../..

build:
  python:
    version_independent: true
  script:
    env:
      CCACHE_DIR: ${{ env.get("CCACHE_DIR", default="") }}
      # The build takes Vega from npm, as the user has set that up.
      NODE_EXTRA_CA_CERTS: ${{ env.get("NODE_EXTRA_CA_CERTS", default="") }}
      NPM_CONFIG_USERCONFIG: ${{ env.get("HOME") }}/.npmrc
    content:
      # The flags and locale of the wheel, whose objects ccache may hold.
      - unset CFLAGS CXXFLAGS CPPFLAGS LC_ALL LC_CTYPE
      - export LANG=C.UTF-8
      - >-
        cmake -S . -B build/conda -G Ninja -DCMAKE_BUILD_TYPE=Release -DCONNOTE_BUILD_TESTS=OFF
        -DCMAKE_INSTALL_PREFIX="$PREFIX" -DCMAKE_PREFIX_PATH="$PREFIX" -DCONNOTE_PACKAGE_ENVIRONMENT="$PREFIX"
        -DPDFTOTEXT="$PREFIX/bin/pdftotext" -DPython_EXECUTABLE="$PYTHON" -DCONNOTE_PYTHON_PACKAGE="$SP_DIR/connote"
      - cmake --build build/conda --parallel "$CPU_COUNT"
      - cmake --install build/conda

requirements:
  build:
    - ${{ compiler("cxx") }}
    - ${{ stdlib("c") }}
    - cmake >=3.28
    - ninja >=1.11
    - ccache >=4.12
    - pkg-config >=0.29
    - nodejs >=20
    - esbuild >=0.25
  host:
    - python
    - python-abi3
    - nanobind >=2.9,<3
    - libgomp
    - onednn >=3.7,<4
    - libhwy >=1.3,<2
    - libarrow >=21
    - libparquet >=21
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
    - openssl >=3
    - xxhash >=0.8
    - re2 >=2024
    - quickjs >=2025.9
    - plutovg >=1.3,<2
    - libharu >=2.4.6,<3
  run:
    - python
    - pyarrow-core
    - libgomp
    - poppler >=24

tests:
  - script:
      - connote analyze "$PREFIX/share/connote/examples/news.csv" -o study
      - connote people study --sort power
      - connote report study -o report.html
      - python -c "import connote; print(connote.Study('study').people())"

about:
  summary: Measures how people are portrayed in English news, screenplays and fiction
  license: Apache-2.0 AND CC-BY-SA-4.0
  license_file:
    - LICENSE
    - NOTICE.md
