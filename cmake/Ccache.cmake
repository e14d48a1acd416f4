# Compiles through ccache, if there is one. It takes the project's own paths as relative, so that a clone,
# such as pip's, reuses the objects of a checkout. The root is not among them, as the environment may be in it.
find_program(CCACHE ccache)
if(CCACHE)
  set(folders src include cli python tests)
  list(TRANSFORM folders PREPEND ${PROJECT_SOURCE_DIR}/)
  list(JOIN folders : folders)
  set(CMAKE_CXX_COMPILER_LAUNCHER ${CCACHE} base_dir=${folders}:${PROJECT_BINARY_DIR} hash_dir=false)
endif()

# The wheel and the conda package compile the same text in two environments. With this they share their objects:
# each is known by the compiler's version, the flags and the preprocessed text, without the places of its headers.
set(CONNOTE_PACKAGE_ENVIRONMENT "" CACHE PATH "The environment that a package for other machines is built in")
if(CCACHE AND CONNOTE_PACKAGE_ENVIRONMENT)
  add_compile_options(-ffile-prefix-map=${CONNOTE_PACKAGE_ENVIRONMENT}=.)
  list(APPEND CMAKE_CXX_COMPILER_LAUNCHER direct_mode=false compiler_check=string:${CMAKE_CXX_COMPILER_VERSION}
    prefix_command_cpp=${PROJECT_SOURCE_DIR}/packaging/without-places)
endif()
