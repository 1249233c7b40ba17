# libdagblas_mpi under mpirun, on this machine alone.

if(NOT TARGET dagblas_mpi)
    return()
endif()
find_library(SCALAPACK NAMES scalapack-openmpi scalapack-mpich scalapack)
if(NOT SCALAPACK OR NOT MPIEXEC_EXECUTABLE)
    dagblas_leave_out("the tests across ranks" "ScaLAPACK and mpirun")
    return()
endif()

add_library(test_mpi_support STATIC world.c calls.c trials.c)
target_link_libraries(test_mpi_support PUBLIC test_support dagblas_mpi ${SCALAPACK})
foreach(program IN ITEMS numerics cholesky arguments graph lifetime traffic)
    dagblas_test_program(test_mpi_${program} SOURCES ${program}.c LIBRARIES test_mpi_support)
endforeach()
target_link_libraries(test_mpi_traffic PRIVATE poser)
add_executable(example_mpi ${PROJECT_SOURCE_DIR}/examples/mpi/solve.c)
target_link_libraries(example_mpi PRIVATE dagblas_mpi m)

# Open MPI is kept to loopback and shared memory, and may have more ranks than cores. It never frees
# much of what it allocates.
set(mpi_environment
    OMPI_ALLOW_RUN_AS_ROOT=1 OMPI_ALLOW_RUN_AS_ROOT_CONFIRM=1
    OMPI_MCA_plm=isolated OMPI_MCA_oob_tcp_if_include=lo OMPI_MCA_pml=ob1 OMPI_MCA_btl=self,vader
    OMPI_MCA_rmaps_base_oversubscribe=1 OMPI_MCA_hwloc_base_binding_policy=none
    PRTE_MCA_rmaps_default_mapping_policy=:oversubscribe PRTE_MCA_hwloc_default_binding_policy=none
    OMPI_MCA_mpi_yield_when_idle=1 OPENBLAS_NUM_THREADS=1 LSAN_OPTIONS=detect_leaks=0)

# add_mpi_test(NAME RANKS SETUP TARGET ARGUMENT...). Two mpiruns that start together can collide.
function(add_mpi_test name ranks setup target)
    dagblas_add_test(mpi.${name} SETUPS ${setup} TIMEOUT 180 ENVIRONMENT ${mpi_environment}
        COMMAND ${MPIEXEC_EXECUTABLE} ${MPIEXEC_NUMPROC_FLAG} ${ranks} $<TARGET_FILE:${target}> ${ARGN})
    set_tests_properties(mpi.${name}.${setup} PROPERTIES RESOURCE_LOCK mpirun PROCESSORS 2)
endfunction()

foreach(ranks IN ITEMS 1 2 4 6)
    add_mpi_test(numerics.${ranks} ${ranks} cpu test_mpi_numerics sdcz 8)
    add_mpi_test(cholesky.${ranks} ${ranks} cpu test_mpi_cholesky sdcz 6)
endforeach()
add_mpi_test(numerics.1 1 opencl2 test_mpi_numerics d 10)
add_mpi_test(numerics.2 2 opencl test_mpi_numerics sdcz 4)
add_mpi_test(numerics.4 4 mix test_mpi_numerics d 10)
add_mpi_test(numerics.6 6 opencl test_mpi_numerics d 10)
add_mpi_test(cholesky.2 2 opencl test_mpi_cholesky dz 4)
add_mpi_test(cholesky.4 4 mix test_mpi_cholesky d 8)
add_mpi_test(arguments 4 cpu test_mpi_arguments)
add_mpi_test(graph.6 6 cpu test_mpi_graph)
add_mpi_test(graph.checked 2 cpu test_mpi_graph chain failure)
set_property(TEST mpi.graph.checked.cpu APPEND PROPERTY ENVIRONMENT DAGBLAS_CHECK=1)
add_mpi_test(graph.2 2 opencl test_mpi_graph chain kept failure overtake)
add_mpi_test(low_thread_level 2 cpu test_mpi_lifetime low_thread_level)
add_mpi_test(restarts 2 cpu test_mpi_lifetime restarts)
add_mpi_test(parts_of_the_world 4 cpu test_mpi_lifetime parts_of_the_world)
add_mpi_test(part_then_world 2 cpu test_mpi_lifetime a_part_and_then_the_world)
foreach(other IN ITEMS versioned released)
    dagblas_test_program(test_mpi_${other} SOURCES other_build.c
                         LIBRARIES dagblas_distributed dagblas_common dagblas)
    target_link_options(test_mpi_${other} PRIVATE LINKER:--wrap=dagblas_internal_versioned_gateway)
    add_mpi_test(other_build.${other} 2 cpu test_mpi_${other})
endforeach()
target_compile_definitions(test_mpi_released PRIVATE OTHER_IS_RELEASED)
find_program(OCLGRIND oclgrind) # tests/kernels says so if it is missing
if(OCLGRIND AND NOT DAGBLAS_SANITIZE)
    dagblas_add_test(mpi.oclgrind SETUPS opencl ENVIRONMENT ${mpi_environment}
        COMMAND ${MPIEXEC_EXECUTABLE} ${MPIEXEC_NUMPROC_FLAG} 2 ${OCLGRIND} --data-races
                $<TARGET_FILE:test_mpi_numerics> z 1)
    set_tests_properties(mpi.oclgrind.opencl PROPERTIES RESOURCE_LOCK mpirun PROCESSORS 2
                         FAIL_REGULAR_EXPRESSION "Kernel:|OCLGRIND FATAL ERROR")
endif()
add_mpi_test(traffic 4 opencl test_mpi_traffic)
add_mpi_test(example 4 cpu example_mpi)
if(TARGET dagblas_mpi_fortran)
    add_executable(test_mpi_fortran fortran.f90)
    target_link_libraries(test_mpi_fortran PRIVATE dagblas_mpi_fortran ${SCALAPACK})
    add_mpi_test(fortran 4 cpu test_mpi_fortran)
endif()
add_mpi_test(bench 4 cpu dagblas-mpi-bench --size 600 --block 32 --repeat 1 pdgemm pdtrsm pdsyrk
             pdpotrf)

# StarPU warns when it must evict, unless it is still told to be silent.
add_mpi_test(silent_eviction 2 opencl dagblas-mpi-bench --size 1280 --repeat 1 --alone pdpotrf)
set_property(TEST mpi.silent_eviction.opencl APPEND PROPERTY ENVIRONMENT DAGBLAS_DEVICE_MEMORY_MB=4)
set_tests_properties(mpi.silent_eviction.opencl PROPERTIES FAIL_REGULAR_EXPRESSION "\\[starpu\\]")

# ---- The drop-in ----

if(TARGET dagblas_scalapack)
    dagblas_test_program(test_mpi_drop_in SOURCES drop_in.c
                         LIBRARIES dagblas_scalapack test_mpi_support)
    add_mpi_test(drop_in 4 cpu test_mpi_drop_in)
endif()
if(TARGET dagblas_scalapack AND python AND NOT DAGBLAS_SANITIZE)
    dagblas_add_test(mpi.no_scalapack SETUPS cpu
        COMMAND ${python} ${CMAKE_CURRENT_SOURCE_DIR}/test_no_scalapack.py
                $<TARGET_FILE:dagblas_scalapack>)
endif()
find_path(SCALAPACK_TESTERS PBLAS/dpb3tst
          PATHS /usr/lib/${CMAKE_LIBRARY_ARCHITECTURE}/scalapack/openmpi-tests)
if(NOT SCALAPACK_TESTERS OR NOT python)
    dagblas_leave_out("ScaLAPACK's own testers" scalapack-mpi-test)
elseif(TARGET dagblas_scalapack AND TARGET dagblas_command AND NOT DAGBLAS_SANITIZE)
    foreach(setup IN ITEMS cpu opencl)
        dagblas_add_test(mpi.testers SETUPS ${setup}
            COMMAND ${python} ${CMAKE_CURRENT_SOURCE_DIR}/test_testers.py
            ENVIRONMENT ${mpi_environment} TESTERS=${SCALAPACK_TESTERS} MPIEXEC=${MPIEXEC_EXECUTABLE}
                        DROP_IN=$<TARGET_FILE:dagblas_scalapack>
                        DAGBLAS=$<TARGET_FILE:dagblas_command>)
        set_tests_properties(mpi.testers.${setup} PROPERTIES RESOURCE_LOCK mpirun PROCESSORS 2)
    endforeach()
endif()

if(DAGBLAS_INSTALL AND DPKG_SHLIBDEPS AND NOT DAGBLAS_SANITIZE)
    dagblas_add_test(mpi.package SETUPS cpu COMMAND bash ${CMAKE_CURRENT_SOURCE_DIR}/package.sh
        ENVIRONMENT ${mpi_environment} SOURCE_DIR=${PROJECT_SOURCE_DIR}
                    BUILD_DIR=${PROJECT_BINARY_DIR} VERSION=${PROJECT_VERSION}
                    MPICC=${MPI_C_COMPILER} MPIEXEC=${MPIEXEC_EXECUTABLE})
    set_tests_properties(mpi.package.cpu PROPERTIES RESOURCE_LOCK mpirun)
endif()
