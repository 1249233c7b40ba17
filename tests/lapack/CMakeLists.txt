add_library(test_lapack_objects OBJECT gallery.c matrix.c ratios.c routines.c)
target_link_libraries(test_lapack_objects PUBLIC test_support)

dagblas_test_program(test_lapack_cl SOURCES sweep.c LIBRARIES test_lapack_objects test_engine_cl)
dagblas_test_program(test_lapack SOURCES sweep.c LIBRARIES test_lapack_objects test_engine_runtime)
set(known known.c ../edge_cases/example.c)
dagblas_test_program(test_lapack_known_cl SOURCES ${known} LIBRARIES test_lapack_objects test_engine_cl)
dagblas_test_program(test_lapack_known SOURCES ${known}
                     LIBRARIES test_lapack_objects test_engine_runtime)
foreach(name graph travel)
    dagblas_test_program(test_lapack_${name} SOURCES ${name}.c system.c LIBRARIES runtime_support)
endforeach()
dagblas_test_program(test_lapack_teamwork SOURCES teamwork.c LIBRARIES dagblas_kernels dagblas_common)
target_link_options(test_lapack_teamwork PRIVATE LINKER:--wrap=dgb_cl_potrf,--wrap=dgb_cl_getrf)
