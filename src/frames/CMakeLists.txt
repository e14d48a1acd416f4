connote_module(frames USES text parallel stats table read model linear lexicon questions)
