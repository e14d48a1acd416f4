connote_module(words USES analysis lexicon)
if(TARGET words_tests)
  target_link_libraries(words_tests PRIVATE connote_api)
endif()
