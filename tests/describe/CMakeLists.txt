# Argument checks on their own: nothing runs, so sizes and addresses may be anything.

dagblas_test_program(test_describe SOURCES describe.c LIBRARIES dagblas_common dagblas_kernels)
add_test(NAME describe COMMAND test_describe)
