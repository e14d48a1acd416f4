# connote::connote is the shared library of all modules, with the headers of include/connote.
# The program, the Python module and users' programs link it, so that each package holds the code once.
get_property(modules GLOBAL PROPERTY CONNOTE_MODULES)
list(TRANSFORM modules REPLACE ".+" "$<TARGET_OBJECTS:\\0>" OUTPUT_VARIABLE objects)
add_library(connote_library SHARED ${objects})
add_library(connote::connote ALIAS connote_library)

target_link_libraries(connote_library PUBLIC Arrow::arrow_shared PRIVATE ${modules})
target_include_directories(connote_library INTERFACE $<BUILD_INTERFACE:${PROJECT_SOURCE_DIR}/include>)
target_compile_features(connote_library INTERFACE cxx_std_20)
set_target_properties(connote_library PROPERTIES
  OUTPUT_NAME connote
  EXPORT_NAME connote
  LIBRARY_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/lib)
# A wheel cannot hold links, and only its own files load the library.
if(NOT SKBUILD)
  set_target_properties(connote_library PROPERTIES SOVERSION ${PROJECT_VERSION_MAJOR}.${PROJECT_VERSION_MINOR})
endif()

if(LINUX)
  # Calls within the library are direct, as in a program, and no template of another library leaks out of it.
  target_link_options(connote_library PRIVATE
    LINKER:-Bsymbolic-functions,--as-needed,--no-undefined
    LINKER:--version-script=${CMAKE_CURRENT_LIST_DIR}/exports.map)
endif()
