# The public library, whose headers are those of include/connote.
foreach(module IN ITEMS text table stats read model lexicon annotate study people pipeline analysis)
  if(TARGET connote_${module})
    list(APPEND built_modules ${module})
  endif()
endforeach()
connote_module(api USES ${built_modules})
set_source_files_properties(version.cpp PROPERTIES COMPILE_DEFINITIONS CONNOTE_VERSION="${PROJECT_VERSION}")
