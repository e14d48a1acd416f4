connote_module(words USES text parallel stats table read study model lexicon corpus scores
  TESTS_USE questions pipeline)
