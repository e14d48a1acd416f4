connote_module(raters USES text stats table read lexicon TESTS_USE words)
