connote_module(actions USES text stats table glmm corpus TESTS_USE questions pipeline)
