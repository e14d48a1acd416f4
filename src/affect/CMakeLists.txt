connote_module(affect USES lexicon study)
