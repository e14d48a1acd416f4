# The tree may be moved: the program finds the library in ../lib, and the library finds share/connote/models
# in a folder above itself. A wheel holds the same tree in its package's folder.
include(CMakePackageConfigHelpers)

set_target_properties(connote connote_library PROPERTIES INSTALL_RPATH_USE_LINK_PATH ON)
set_target_properties(connote PROPERTIES INSTALL_RPATH $<IF:$<PLATFORM_ID:Darwin>,@loader_path,$ORIGIN>/../lib)
install(TARGETS connote RUNTIME DESTINATION bin)
install(TARGETS connote_library EXPORT connoteTargets LIBRARY DESTINATION lib INCLUDES DESTINATION include)
install(DIRECTORY models examples DESTINATION share/connote)
install(DIRECTORY docs DESTINATION share/connote)
install(FILES README.md CHANGELOG.md CITATION.cff LICENSE NOTICE.md DESTINATION share/connote)
install(FILES ${PROJECT_BINARY_DIR}/src/report/licences.txt DESTINATION share/connote RENAME NOTICE-charts.txt)

# Shells look under the prefix, which for a wheel is that of the Python environment.
set(shared_data share)
if(SKBUILD)
  set(shared_data ${SKBUILD_DATA_DIR}/share)
endif()
install(FILES cli/completion/connote.bash DESTINATION ${shared_data}/bash-completion/completions RENAME connote)
install(FILES cli/completion/connote.zsh DESTINATION ${shared_data}/zsh/site-functions RENAME _connote)
install(FILES cli/completion/connote.fish DESTINATION ${shared_data}/fish/vendor_completions.d)

if(SKBUILD)
  install(PROGRAMS packaging/wheel/command.py DESTINATION ${SKBUILD_SCRIPTS_DIR} RENAME connote)
  return()
endif()

# What find_package(connote) needs.
find_package(Arrow REQUIRED)
configure_file(cmake/connoteConfig.cmake.in package/connoteConfig.cmake @ONLY)
write_basic_package_version_file(package/connoteConfigVersion.cmake COMPATIBILITY SameMinorVersion)
install(DIRECTORY include/connote DESTINATION include)
install(DIRECTORY ${PROJECT_BINARY_DIR}/package/ DESTINATION lib/cmake/connote)
install(EXPORT connoteTargets NAMESPACE connote:: DESTINATION lib/cmake/connote)
