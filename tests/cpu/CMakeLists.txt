dagblas_test_program(test_cpu_level3 SOURCES test_level3.c
                     LIBRARIES test_exact dagblas_cpu dagblas_kernels dagblas_common)
dagblas_add_test(cpu_level3 COMMAND test_cpu_level3 SETUPS cpu)
