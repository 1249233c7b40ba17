file(GLOB sources CONFIGURE_DEPENDS *.c)
add_library(test_edge_case_objects OBJECT ${sources})
target_link_libraries(test_edge_case_objects PUBLIC test_support)

dagblas_test_program(test_edge_cases_cl LIBRARIES test_edge_case_objects test_engine_cl)
dagblas_add_test(edge_cases_cl COMMAND test_edge_cases_cl SETUPS opencl TIMEOUT 600)

dagblas_test_program(test_edge_cases LIBRARIES test_edge_case_objects test_engine_runtime)
dagblas_add_test(edge_cases COMMAND test_edge_cases SETUPS cpu opencl TIMEOUT 600)

# By then the sweep has compiled most of the kernels.
set_tests_properties(edge_cases_cl.opencl edge_cases.opencl PROPERTIES
    DEPENDS "numerics_cl.level1.opencl;numerics_cl.level2.opencl;numerics_cl.level3.opencl")
