find_package(Arrow REQUIRED GLOBAL)
find_package(Parquet REQUIRED GLOBAL)
connote_module(table USES text LINKS Arrow::arrow_shared Parquet::parquet_shared nlohmann_json::nlohmann_json)
