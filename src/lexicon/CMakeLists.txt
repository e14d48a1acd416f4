find_package(TBB REQUIRED GLOBAL)
connote_module(lexicon USES text stats model LINKS TBB::tbb)
