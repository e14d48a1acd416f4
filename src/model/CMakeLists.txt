find_package(dnnl REQUIRED GLOBAL)
find_package(hwy REQUIRED GLOBAL)
find_package(OpenMP REQUIRED GLOBAL)
find_package(TBB REQUIRED GLOBAL)
connote_module(model USES text LINKS TBB::tbb DNNL::dnnl hwy::hwy nlohmann_json::nlohmann_json)
target_link_libraries(connote_model PRIVATE OpenMP::OpenMP_CXX)
# Only the fused multiply-adds that the code asks for, so that AVX2 and AVX-512 give the same bits.
target_compile_options(connote_model PRIVATE -ffp-contract=off)

# Without VNNI other code does the integer products.
if(TARGET model_tests)
  add_test(NAME Encoder.WithoutVnni COMMAND model_tests)
  set_tests_properties(Encoder.WithoutVnni PROPERTIES ENVIRONMENT ONEDNN_MAX_CPU_ISA=AVX2)
endif()
