# CLBlast took over clBLAS's status codes, so the two share their translation.
file(GLOB sources CONFIGURE_DEPENDS *.c generated/*.c)
dagblas_interface(dagblas_clblas ${sources} ../clblast/status.c)
target_include_directories(dagblas_clblas PUBLIC
                           $<BUILD_INTERFACE:${PROJECT_SOURCE_DIR}/include/dagblas/clblas>
                           $<INSTALL_INTERFACE:${CMAKE_INSTALL_INCLUDEDIR}/dagblas/clblas>)
target_link_libraries(dagblas_clblas PRIVATE dagblas_cl PUBLIC OpenCL::OpenCL)
