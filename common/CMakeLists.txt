dagblas_objects(dagblas_common *.c describe/*.c)
