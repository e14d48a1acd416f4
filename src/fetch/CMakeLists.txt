find_package(OpenSSL REQUIRED COMPONENTS Crypto GLOBAL)

connote_module(fetch USES text table read lexicon LINKS OpenSSL::Crypto TESTS_USE words)
set_source_files_properties(collect.cpp PROPERTIES COMPILE_DEFINITIONS CONNOTE_VERSION="${PROJECT_VERSION}")
