find_package(Arrow REQUIRED GLOBAL)
find_package(Parquet REQUIRED GLOBAL)
find_package(LibXml2 REQUIRED GLOBAL)
connote_module(table USES text stats
  LINKS LibXml2::LibXml2 Arrow::arrow_shared Parquet::parquet_shared nlohmann_json::nlohmann_json)
