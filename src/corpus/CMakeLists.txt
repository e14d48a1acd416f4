connote_module(corpus USES text parallel table read study people TESTS_USE questions pipeline)
