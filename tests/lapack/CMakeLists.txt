add_library(test_lapack_objects OBJECT gallery.c matrix.c ratios.c routines.c)
target_link_libraries(test_lapack_objects PUBLIC test_support)

dagblas_test_program(test_lapack_cl SOURCES sweep.c LIBRARIES test_lapack_objects test_engine_cl)
dagblas_test_program(test_lapack SOURCES sweep.c LIBRARIES test_lapack_objects test_engine_runtime)
