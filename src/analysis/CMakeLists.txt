connote_module(analysis USES study read stats people lexicon)
if(TARGET analysis_tests)
  target_link_libraries(analysis_tests PRIVATE connote_api)
endif()
