connote_module(lexicon USES text table read model)
