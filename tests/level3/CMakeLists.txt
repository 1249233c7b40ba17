# The exact problems serve the CPU's tests as well.
add_library(test_exact OBJECT exact.c extremes.c)
target_link_libraries(test_exact PUBLIC test_support)

dagblas_test_program(test_level3 SOURCES test_level3.c
                     LIBRARIES test_exact dagblas_kernels dagblas_common)
dagblas_add_test(level3 COMMAND test_level3 SETUPS opencl)
