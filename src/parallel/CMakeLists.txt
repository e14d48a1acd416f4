find_package(TBB REQUIRED GLOBAL)

connote_module(parallel LINKS TBB::tbb)
