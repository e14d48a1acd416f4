connote_module(lexicon USES text stats model)
