# machine/ holds what the drop-in and the command share with the libraries. Only those that load a
# BLAS compile its source.
dagblas_objects(dagblas_common *.c describe/*.c)
