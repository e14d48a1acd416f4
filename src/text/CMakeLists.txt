pkg_check_modules(xxhash REQUIRED IMPORTED_TARGET GLOBAL libxxhash)
find_package(ICU REQUIRED COMPONENTS uc i18n GLOBAL)
connote_module(text LINKS ICU::uc ICU::i18n PkgConfig::xxhash)
