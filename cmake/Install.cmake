# The program and its model. The program looks for share/connote/models in the folders above its own.
set_target_properties(connote PROPERTIES INSTALL_RPATH_USE_LINK_PATH ON)
install(TARGETS connote RUNTIME DESTINATION bin)
install(DIRECTORY ${PROJECT_SOURCE_DIR}/models ${PROJECT_SOURCE_DIR}/examples DESTINATION share/connote)
install(DIRECTORY ${PROJECT_SOURCE_DIR}/docs/ DESTINATION share/doc/connote)
