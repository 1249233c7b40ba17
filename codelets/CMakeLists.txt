add_subdirectory(cpu)

dagblas_objects(dagblas_codelets *.c conveyor/*.c rates/*.c transfer/*.c)
target_link_libraries(dagblas_codelets PUBLIC PkgConfig::STARPU OpenCL::OpenCL Threads::Threads)
