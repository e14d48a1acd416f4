connote_module(study USES text table)
