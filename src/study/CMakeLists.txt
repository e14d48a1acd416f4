find_package(TBB REQUIRED GLOBAL)
pkg_check_modules(xxhash REQUIRED IMPORTED_TARGET GLOBAL libxxhash)
connote_module(study USES table text LINKS TBB::tbb PkgConfig::xxhash ${CMAKE_DL_LIBS})
