connote_module(linear USES stats model)
