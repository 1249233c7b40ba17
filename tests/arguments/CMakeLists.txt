set(common probe.c pointers.c values.c)

dagblas_test_program(test_arguments_cl SOURCES cl.c ${common} LIBRARIES test_engine_cl)
dagblas_add_test(arguments_cl COMMAND test_arguments_cl SETUPS opencl)

dagblas_test_program(test_arguments SOURCES runtime.c ${common} LIBRARIES test_engine_runtime)
dagblas_add_test(arguments COMMAND test_arguments SETUPS cpu)
