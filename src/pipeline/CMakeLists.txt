connote_module(pipeline USES text parallel read study model annotate corpus questions)
set_source_files_properties(version.cpp PROPERTIES COMPILE_DEFINITIONS CONNOTE_VERSION="${PROJECT_VERSION}")
