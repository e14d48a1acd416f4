connote_module(glmm USES text stats table read)
