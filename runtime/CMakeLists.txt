dagblas_objects(dagblas_runtime *.c */*.c */generated/*.c)
target_compile_definitions(dagblas_runtime PRIVATE DGB_VERSION="${PROJECT_VERSION}")
dagblas_gateway_version(dagblas_runtime runtime/api/gateway.h dgb_runtime_gateway_version
                        ${STARPU_VERSION})
target_link_libraries(dagblas_runtime PUBLIC dagblas_codelets PkgConfig::HWLOC)

dagblas_library(dagblas)
target_link_libraries(dagblas PRIVATE dagblas_runtime dagblas_codelets dagblas_cpu dagblas_common
                              PUBLIC dagblas_cl)
# The runtime's threads and exit handler outlive a dlclose.
target_link_options(dagblas PRIVATE LINKER:-z,nodelete)
