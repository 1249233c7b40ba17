# Every .cl file is embedded in the library, under its path from this folder.
file(GLOB opencl_sources CONFIGURE_DEPENDS */*.cl)
set(embedded ${CMAKE_CURRENT_BINARY_DIR}/embedded_files.c)
add_custom_command(
    OUTPUT ${embedded}
    COMMAND ${CMAKE_COMMAND} -DROOT=${CMAKE_CURRENT_SOURCE_DIR} -DOUTPUT=${embedded}
            -P ${CMAKE_CURRENT_SOURCE_DIR}/core/embed.cmake
    DEPENDS ${opencl_sources} core/embed.cmake
    COMMENT "Embedding the OpenCL sources"
    VERBATIM)

# A test of the internals links both dagblas_kernels and dagblas_common.
dagblas_objects(dagblas_kernels *.c */*.c */generated/*.c)
target_sources(dagblas_kernels PRIVATE ${embedded})
target_link_libraries(dagblas_kernels PUBLIC OpenCL::OpenCL Threads::Threads m)

dagblas_library(dagblas_cl)
target_link_libraries(dagblas_cl PRIVATE dagblas_kernels dagblas_common PUBLIC OpenCL::OpenCL)
# A driver's thread may call back into the library after the program has closed it.
target_link_options(dagblas_cl PRIVATE LINKER:-z,nodelete)
