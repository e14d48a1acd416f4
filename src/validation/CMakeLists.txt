connote_module(validation USES text stats table read corpus TESTS_USE questions pipeline)
