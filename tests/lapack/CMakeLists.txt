add_library(test_lapack_objects OBJECT gallery.c matrix.c ratios.c routines.c)
target_link_libraries(test_lapack_objects PUBLIC test_support)

# One program for dagblas.h, and one for dagblas_cl.h.
function(lapack_programs name)
    dagblas_test_program(${name} SOURCES ${ARGN} LIBRARIES test_lapack_objects test_engine_runtime)
    dagblas_test_program(${name}_cl SOURCES ${ARGN} LIBRARIES test_lapack_objects test_engine_cl)
endfunction()
lapack_programs(test_lapack sweep.c)
lapack_programs(test_lapack_known known.c ../edge_cases/example.c)
foreach(name graph travel)
    dagblas_test_program(test_lapack_${name} SOURCES ${name}.c system.c LIBRARIES runtime_support)
endforeach()
dagblas_test_program(test_lapack_teamwork SOURCES teamwork.c
                     LIBRARIES dagblas_kernels dagblas_common)
target_link_options(test_lapack_teamwork PRIVATE LINKER:--wrap=dgb_cl_potrf,--wrap=dgb_cl_getrf)

# The tile loops are the same in every precision, so the further set-ups take one.
set(in_double --precisions d)
set(quickly --sizes empty,small,medium)
dagblas_add_test(lapack_cl.sweep COMMAND test_lapack_cl SETUPS opencl TIMEOUT 600)
if(DAGBLAS_SANITIZE)
    set(on_the_cpu --precisions dc ${quickly})
endif()
dagblas_add_test(lapack.sweep COMMAND test_lapack ${on_the_cpu} SETUPS cpu TIMEOUT 600)
dagblas_add_test(lapack.sweep COMMAND test_lapack --precisions c ${quickly} SETUPS opencl)
dagblas_add_test(lapack.sweep COMMAND test_lapack ${in_double} SETUPS opencl2)
dagblas_add_test(lapack.sweep COMMAND test_lapack ${in_double} ${quickly} SETUPS mix)
dagblas_add_test(lapack.starpu_tasks COMMAND test_lapack ${in_double} --sizes small SETUPS opencl2
                 ENVIRONMENT STARPU_SCHED=eager)
dagblas_add_test(lapack.checked COMMAND test_lapack ${in_double} --sizes small SETUPS opencl
                 ENVIRONMENT DAGBLAS_CHECK=1)
dagblas_add_test(lapack.out_of_core COMMAND test_lapack --sizes bulky d??tr? d??sv SETUPS opencl
                 ENVIRONMENT DAGBLAS_DEVICE_MEMORY_MB=1)

dagblas_add_test(lapack_cl.known COMMAND test_lapack_known_cl SETUPS opencl)
dagblas_add_test(lapack.known COMMAND test_lapack_known SETUPS cpu opencl)
dagblas_add_test(lapack.graph COMMAND test_lapack_graph SETUPS cpu opencl mix)
dagblas_add_test(lapack.graph_tight COMMAND test_lapack_graph SETUPS opencl2
                 ENVIRONMENT DAGBLAS_DEVICE_MEMORY_MB=1)
dagblas_add_test(lapack.graph_starpu_tasks COMMAND test_lapack_graph SETUPS opencl2
                 ENVIRONMENT STARPU_SCHED=eager)
dagblas_add_test(lapack.travel COMMAND test_lapack_travel SETUPS opencl)
# A panel has no more waiting work-groups than the device has threads.
dagblas_add_test(lapack.teamwork COMMAND test_lapack_teamwork SETUPS opencl
                 ENVIRONMENT POCL_MAX_PTHREAD_COUNT=4)

# Tests that ran side by side from a cold cache would each compile the same kernels.
get_property(later DIRECTORY PROPERTY TESTS)
list(FILTER later EXCLUDE REGEX "lapack_cl.sweep|cpu$")
set_tests_properties(${later} PROPERTIES DEPENDS lapack_cl.sweep.opencl)
set_tests_properties(lapack_cl.sweep.opencl PROPERTIES DEPENDS numerics_cl.level3.opencl)

if(RUSTICL AND NOT DAGBLAS_SANITIZE)
    dagblas_add_test(lapack_cl.kernels SETUPS rusticl TIMEOUT 600
                     COMMAND test_lapack_cl --sizes few,tall sposv sgetrf sgetri s??trf_batch)
    set_tests_properties(lapack_cl.kernels.rusticl PROPERTIES DEPENDS numerics_cl.kernels.rusticl)
endif()
