file(GLOB sources CONFIGURE_DEPENDS *.c generated/*.c)
dagblas_interface(dagblas_clblast ${sources})
target_link_libraries(dagblas_clblast PRIVATE dagblas_cl PUBLIC OpenCL::OpenCL)
dagblas_front(clblast)
