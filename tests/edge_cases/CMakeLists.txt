file(GLOB sources CONFIGURE_DEPENDS *.c)
add_library(test_edge_case_objects OBJECT ${sources})
target_link_libraries(test_edge_case_objects PUBLIC test_support)

dagblas_test_program(test_edge_cases_cl LIBRARIES test_edge_case_objects test_engine_cl)
dagblas_add_test(edge_cases_cl COMMAND test_edge_cases_cl SETUPS opencl TIMEOUT 600)

dagblas_test_program(test_edge_cases LIBRARIES test_edge_case_objects test_engine_runtime)
dagblas_add_test(edge_cases COMMAND test_edge_cases SETUPS cpu opencl TIMEOUT 600)

# It skips the terms that have a factor of 0, and multiplies by a beta of 1.
if(DAGBLAS_REFERENCE_BLAS AND NOT DAGBLAS_SANITIZE)
    dagblas_add_test(edge_cases.on_reference_blas COMMAND test_edge_cases nan factors quotients
                     SETUPS cpu ENVIRONMENT DAGBLAS_HOST_BLAS=${DAGBLAS_REFERENCE_BLAS})
endif()

# By then the sweep has compiled most of the kernels.
set_tests_properties(edge_cases_cl.opencl edge_cases.opencl PROPERTIES
    DEPENDS "numerics_cl.level1.opencl;numerics_cl.level2.opencl;numerics_cl.level3.opencl")
