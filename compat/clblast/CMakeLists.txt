file(GLOB sources CONFIGURE_DEPENDS *.c generated/*.c)
dagblas_library(dagblas_clblast ${sources})
target_include_directories(dagblas_clblast PRIVATE ${PROJECT_SOURCE_DIR})
target_link_libraries(dagblas_clblast PRIVATE dagblas_cl PUBLIC OpenCL::OpenCL)
