find_package(TBB REQUIRED GLOBAL)
connote_module(people USES text LINKS TBB::tbb)
