connote_module(scores USES text stats table read study model people lexicon corpus)
