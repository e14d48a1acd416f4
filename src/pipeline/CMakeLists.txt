connote_module(pipeline USES read study annotate)
