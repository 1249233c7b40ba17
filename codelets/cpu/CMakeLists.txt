dagblas_objects(dagblas_cpu *.c blas/*.c types/*.c ${PROJECT_SOURCE_DIR}/common/machine/*.c)
target_link_libraries(dagblas_cpu PUBLIC Threads::Threads ${CMAKE_DL_LIBS} m)
