set(internals dagblas_cpu dagblas_kernels dagblas_common)

dagblas_test_program(test_cpu_level3 SOURCES test_level3.c LIBRARIES test_exact ${internals})
dagblas_add_test(cpu.level3 COMMAND test_cpu_level3 SETUPS cpu)

# Unlike OpenBLAS, the reference BLAS checks every argument to the letter.
find_file(DAGBLAS_REFERENCE_BLAS blas/libblas.so.3 PATHS /usr/lib/${CMAKE_LIBRARY_ARCHITECTURE})
if(DAGBLAS_REFERENCE_BLAS)
    dagblas_add_test(cpu.level3_on_reference_blas COMMAND test_cpu_level3 SETUPS cpu
                     ENVIRONMENT DAGBLAS_HOST_BLAS=${DAGBLAS_REFERENCE_BLAS})
    set_tests_properties(cpu.level3_on_reference_blas.cpu PROPERTIES
                         FAIL_REGULAR_EXPRESSION "illegal value|was incorrect")
else()
    dagblas_leave_out("the test on it" "the reference BLAS")
endif()

dagblas_test_program(test_cpu_loops SOURCES test_loops.c LIBRARIES ${internals})
dagblas_add_test(cpu.loops COMMAND test_cpu_loops SETUPS cpu)

# OpenBLAS has other kernels for each processor, and Prescott's for one that it does not know.
dagblas_test_program(test_cpu_edges SOURCES test_edges.c ../edge_cases/example.c
                     LIBRARIES test_engine_runtime)
dagblas_add_test(cpu.edges COMMAND test_cpu_edges SETUPS cpu)
if(CMAKE_SYSTEM_PROCESSOR STREQUAL x86_64 AND NOT DAGBLAS_SANITIZE)
    dagblas_add_test(cpu.edges_on_old_kernels COMMAND test_cpu_edges SETUPS cpu
                     ENVIRONMENT OPENBLAS_CORETYPE=Prescott)
endif()

dagblas_test_program(test_cpu_refusal SOURCES test_refusal.c LIBRARIES ${internals})
dagblas_add_test(cpu.missing_blas COMMAND test_cpu_refusal "No such file" SETUPS cpu
                 ENVIRONMENT DAGBLAS_HOST_BLAS=${CMAKE_CURRENT_BINARY_DIR}/missing.so)
dagblas_add_test(cpu.not_a_blas COMMAND test_cpu_refusal "lacks routines" SETUPS cpu
                 ENVIRONMENT DAGBLAS_HOST_BLAS=libm.so.6)
dagblas_add_test(cpu.own_blas COMMAND test_cpu_refusal "dagblas itself" SETUPS cpu
                 ENVIRONMENT DAGBLAS_HOST_BLAS=$<TARGET_FILE:dagblas>)
