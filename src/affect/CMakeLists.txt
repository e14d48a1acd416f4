connote_module(affect USES text parallel stats table read model linear lexicon words TESTS_USE pipeline)
