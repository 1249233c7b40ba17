# machine/ holds what the drop-in and the command share with the libraries. Only those that load a
# BLAS compile its source.
dagblas_objects(dagblas_common *.c describe/*.c lapack/*.c)
target_link_libraries(dagblas_common PUBLIC m)
# Here, as the libraries on both sides of that gateway link these objects.
dagblas_gateway_version(dagblas_common kernels/gateway.h dgb_kernel_gateway_version)
