connote_module(questions USES text parallel stats table read lexicon corpus scores TESTS_USE actions pipeline words)
