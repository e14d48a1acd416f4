connote_module(people USES text parallel)
