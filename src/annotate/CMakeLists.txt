connote_module(annotate USES text model lexicon people)
