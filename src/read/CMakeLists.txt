find_package(Arrow REQUIRED)
find_package(Parquet REQUIRED)
find_package(LibArchive REQUIRED)
find_package(LibXml2 REQUIRED)
find_package(re2 REQUIRED)
find_package(CURL REQUIRED)
find_path(BOOST_JSON_INCLUDE_DIR boost/json.hpp REQUIRED)
connote_module(read USES text table
  LINKS Arrow::arrow_shared Parquet::parquet_shared LibArchive::LibArchive LibXml2::LibXml2 re2::re2 CURL::libcurl
  TESTS_USE fetch)
target_include_directories(connote_read SYSTEM PRIVATE ${BOOST_JSON_INCLUDE_DIR})

find_program(PDFTOTEXT pdftotext)
set_source_files_properties(prose/pdftotext.cpp PROPERTIES COMPILE_DEFINITIONS CONNOTE_PDFTOTEXT="${PDFTOTEXT}")
