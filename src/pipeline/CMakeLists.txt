if(TARGET connote_annotate)
  set(annotate annotate)
endif()
connote_module(pipeline USES read study ${annotate})
