connote_module(annotate USES text parallel model people)
