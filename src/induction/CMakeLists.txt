connote_module(induction USES text parallel stats read model lexicon words TESTS_USE pipeline)
