find_package(dnnl REQUIRED GLOBAL)
find_package(hwy REQUIRED GLOBAL)
find_package(OpenMP REQUIRED GLOBAL)
connote_module(model USES text parallel
  LINKS TBB::tbbmalloc DNNL::dnnl hwy::hwy nlohmann_json::nlohmann_json ${CMAKE_DL_LIBS})
target_link_libraries(connote_model PRIVATE OpenMP::OpenMP_CXX)
# Only the fused multiply-adds that the code asks for, so that AVX2 and AVX-512 give the same bits.
target_compile_options(connote_model PRIVATE -ffp-contract=off)

# Other processors have other code for the integer products.
if(TARGET model_tests)
  add_test(NAME Encoder.WithoutVnni COMMAND model_tests)
  set_tests_properties(Encoder.WithoutVnni PROPERTIES ENVIRONMENT ONEDNN_MAX_CPU_ISA=AVX2)
  add_test(NAME Encoder.OnOneDnn COMMAND model_tests)
  set_tests_properties(Encoder.OnOneDnn PROPERTIES ENVIRONMENT ONEDNN_MAX_CPU_ISA=AVX2_VNNI)
endif()
