find_package(TBB REQUIRED GLOBAL)
find_package(OpenSSL REQUIRED COMPONENTS Crypto GLOBAL)
connote_module(lexicon USES text table stats read model linear LINKS TBB::tbb OpenSSL::Crypto)
