connote_module(affect USES linear lexicon study)
