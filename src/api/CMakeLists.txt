# The public library, whose headers are those of include/connote.
connote_module(api USES pipeline analysis words affect report explore)
set_source_files_properties(version.cpp PROPERTIES COMPILE_DEFINITIONS CONNOTE_VERSION="${PROJECT_VERSION}")
