find_library(OPENBLAS_LIBRARY openblas)
find_library(LAPACK_LIBRARY lapack)
if(NOT OPENBLAS_LIBRARY OR NOT LAPACK_LIBRARY)
    dagblas_leave_out("the tests of the BLAS drop-in" "OpenBLAS and LAPACK")
    return()
endif()

# ---- Programs that link the drop-in ----

dagblas_test_program(test_blas_linked SOURCES linked.c fixture.c LIBRARIES dagblas_blas)
dagblas_add_test(compat.blas.linked.always COMMAND test_blas_linked SETUPS cpu opencl
                 ENVIRONMENT DAGBLAS_OFFLOAD=always DAGBLAS_STATS=1)
set_tests_properties(compat.blas.linked.always.opencl PROPERTIES
                     FAIL_REGULAR_EXPRESSION "no call is offloaded|opencl:0 tasks=0|cpu tasks=[1-9]")
dagblas_add_test(compat.blas.linked.auto COMMAND test_blas_linked SETUPS cpu)

dagblas_test_program(test_blas_lapack SOURCES lapack.c LIBRARIES dagblas_blas m)
dagblas_add_test(compat.blas.lapack.forwarded COMMAND test_blas_lapack SETUPS cpu
                 ENVIRONMENT DAGBLAS_STATS=1)
set_tests_properties(compat.blas.lapack.forwarded.cpu PROPERTIES
                     FAIL_REGULAR_EXPRESSION "offloaded=[1-9]")
foreach(tile IN ITEMS 24 128)
    set(name compat.blas.lapack.tile${tile})
    dagblas_add_test(${name} COMMAND test_blas_lapack SETUPS cpu opencl
                     ENVIRONMENT DAGBLAS_OFFLOAD=always DAGBLAS_STATS=1 DAGBLAS_TILE=${tile})
    set_tests_properties(${name}.cpu PROPERTIES FAIL_REGULAR_EXPRESSION "offloaded=0")
    set_tests_properties(${name}.opencl PROPERTIES
                         FAIL_REGULAR_EXPRESSION "offloaded=0|cpu tasks=[1-9]")
endforeach()

dagblas_test_program(test_blas_beside_runtime SOURCES beside_runtime.c fixture.c
                     LIBRARIES dagblas_blas dagblas ${LAPACK_LIBRARY})
dagblas_add_test(compat.blas.beside_runtime COMMAND test_blas_beside_runtime SETUPS cpu opencl
                 ENVIRONMENT DAGBLAS_OFFLOAD=always)

add_library(test_meagre_blas MODULE meagre_blas.c)
dagblas_test_program(test_blas_no_result SOURCES no_result.c fixture.c
                     LIBRARIES dagblas_blas ${CMAKE_DL_LIBS})
target_compile_definitions(test_blas_no_result PRIVATE OPENBLAS_LIBRARY="${OPENBLAS_LIBRARY}")
add_dependencies(test_blas_no_result test_meagre_blas)
dagblas_add_test(compat.blas.no_result COMMAND test_blas_no_result SETUPS cpu
                 ENVIRONMENT DAGBLAS_HOST_BLAS=$<TARGET_FILE:test_meagre_blas>)

dagblas_test_program(test_blas_auto SOURCES auto.c fixture.c $<TARGET_OBJECTS:dagblas_blas>
                     LIBRARIES Threads::Threads ${CMAKE_DL_LIBS} m)
target_link_options(test_blas_auto PRIVATE LINKER:--wrap=dgb_runtime_entry
                                           LINKER:--wrap=sched_getaffinity,--wrap=dgb_thread_start
                                           LINKER:-rpath,$<TARGET_FILE_DIR:dagblas>)
target_compile_definitions(test_blas_auto PRIVATE
                           DGB_RUNTIME_SONAME="$<TARGET_SONAME_FILE_NAME:dagblas>")
set_target_properties(test_blas_auto PROPERTIES ENABLE_EXPORTS ON)
foreach(case IN ITEMS with_a_gpu without_one slow_doubles a_slow_link no_doubles a_slow_blas the_model
                      lapack transposing)
    dagblas_add_test(compat.blas.auto.${case} COMMAND test_blas_auto ${case} SETUPS opencl
                     ENVIRONMENT OPENBLAS_NUM_THREADS=1)
endforeach()


add_library(test_plug_in MODULE plug_in.c)
dagblas_test_program(test_blas_under_loader SOURCES under_loader.c fixture.c
                     LIBRARIES dagblas_blas Threads::Threads ${CMAKE_DL_LIBS})
target_compile_definitions(test_blas_under_loader PRIVATE PLUG_IN="$<TARGET_FILE:test_plug_in>"
                           DGB_RUNTIME_SONAME="$<TARGET_SONAME_FILE_NAME:dagblas>")
set_target_properties(test_blas_under_loader PROPERTIES ENABLE_EXPORTS ON)
add_dependencies(test_blas_under_loader test_plug_in)
dagblas_add_test(compat.blas.under_loader COMMAND test_blas_under_loader start SETUPS opencl
                 ENVIRONMENT DAGBLAS_OFFLOAD=always)
dagblas_add_test(compat.blas.under_loader COMMAND test_blas_under_loader beside SETUPS cpu)

# ---- What DAGBLAS_HOST_BLAS may name ----

dagblas_test_program(test_blas_conventions SOURCES conventions.c LIBRARIES dagblas_blas)
dagblas_add_test(compat.blas.conventions.gfortran COMMAND test_blas_conventions SETUPS cpu)
foreach(kind IN ITEMS PLAIN MKL F2C LONG)
    add_library(test_${kind}_blas SHARED foreign_blas.c)
    target_include_directories(test_${kind}_blas PUBLIC ${PROJECT_SOURCE_DIR})
    target_compile_definitions(test_${kind}_blas PUBLIC ${kind} KIND="${kind}")
    add_dependencies(test_blas_conventions test_${kind}_blas)
    dagblas_add_test(compat.blas.conventions.${kind} COMMAND test_blas_conventions SETUPS cpu
                     ENVIRONMENT DAGBLAS_HOST_BLAS=$<TARGET_FILE:test_${kind}_blas>)
endforeach()
set_tests_properties(compat.blas.conventions.LONG.cpu PROPERTIES
                     PASS_REGULAR_EXPRESSION "it takes 64-bit integers")

# The drop-in itself, a copy of it, and a library that gets its routines from it.
set(copy ${CMAKE_CURRENT_BINARY_DIR}/copy_of_drop_in.so)
add_custom_command(TARGET test_blas_conventions POST_BUILD
                   COMMAND ${CMAKE_COMMAND} -E copy $<TARGET_FILE:dagblas_blas> ${copy})
file(CONFIGURE OUTPUT empty.c CONTENT "int not_a_routine;\n")
add_library(test_blas_on_drop_in MODULE ${CMAKE_CURRENT_BINARY_DIR}/empty.c)
target_link_libraries(test_blas_on_drop_in PRIVATE dagblas_blas)
target_link_options(test_blas_on_drop_in PRIVATE LINKER:--no-as-needed)
set(names itself copy dependant)
set(files $<TARGET_FILE:dagblas_blas> ${copy} $<TARGET_FILE:test_blas_on_drop_in>)
foreach(name file IN ZIP_LISTS names files)
    dagblas_add_test(compat.blas.refused_by_runtime.${name} SETUPS cpu
                     COMMAND test_cpu_refusal "libdagblas_blas itself"
                     ENVIRONMENT DAGBLAS_HOST_BLAS=${file})
    dagblas_add_test(compat.blas.refused_by_drop_in.${name} COMMAND test_blas_conventions SETUPS cpu
                     ENVIRONMENT DAGBLAS_HOST_BLAS=${file} ASAN_OPTIONS=detect_odr_violation=0)
    set_tests_properties(compat.blas.refused_by_drop_in.${name}.cpu PROPERTIES
                         PASS_REGULAR_EXPRESSION "libdagblas_blas itself")
endforeach()

# ---- Unmodified programs, with the drop-in preloaded ----

set(drop_in $<TARGET_FILE:dagblas_blas>)

add_executable(time_dgemm time_dgemm.c)
find_package(OpenMP COMPONENTS C QUIET)
target_link_libraries(time_dgemm PRIVATE ${OPENBLAS_LIBRARY} m
                                         $<TARGET_NAME_IF_EXISTS:OpenMP::OpenMP_C>)

find_path(NETLIB_FOLDER xblat3d PATHS /usr/lib/${CMAKE_LIBRARY_ARCHITECTURE}/blas NO_DEFAULT_PATH)
if(NOT python)
    return()
elseif(NOT NETLIB_FOLDER)
    dagblas_leave_out("the tests that preload the BLAS drop-in" libblas-test)
    return()
endif()

# The testers make many tiny calls, one after another, which more threads would only slow.
file(MAKE_DIRECTORY ${CMAKE_CURRENT_BINARY_DIR}/in_place)
add_custom_command(TARGET time_dgemm POST_BUILD
                   COMMAND ${CMAKE_COMMAND} -E create_symlink ${drop_in} in_place/libblas.so.3)
set(preloading DROP_IN=${drop_in} NETLIB_FOLDER=${NETLIB_FOLDER} OPENBLAS_NUM_THREADS=1
               POCL_MAX_PTHREAD_COUNT=1 IN_PLACE_FOLDER=${CMAKE_CURRENT_BINARY_DIR}/in_place)
set(netlib ${python} ${CMAKE_CURRENT_SOURCE_DIR}/netlib.py ${NETLIB_FOLDER})
foreach(precision IN ITEMS s d c z)
    foreach(level RANGE 1 3)
        set(pair xblat${level}${precision} x${precision}cblat${level})
        list(APPEND testers ${pair})
        dagblas_add_test(compat.blas.netlib.${precision}${level} COMMAND ${netlib} offloaded ${pair}
                         SETUPS opencl TIMEOUT 600 ENVIRONMENT ${preloading})
    endforeach()
endforeach()
dagblas_add_test(compat.blas.netlib.forwarded COMMAND ${netlib} forwarded ${testers} SETUPS cpu
                 ENVIRONMENT ${preloading})

if(EXISTS ${NETLIB_FOLDER}64/xblat3d)
    dagblas_add_test(compat.blas.netlib.long_integers SETUPS opencl ENVIRONMENT ${preloading}
                     COMMAND ${python} ${CMAKE_CURRENT_SOURCE_DIR}/netlib.py ${NETLIB_FOLDER}64
                             preloaded xblat1z xscblat1 xblat3d)
else()
    dagblas_leave_out("Netlib's testers with 64-bit integers" libblas64-test)
endif()

# The reference BLAS has no LAPACK, so the system's liblapack serves.
dagblas_add_test(compat.blas.lapack.beside_reference COMMAND test_blas_lapack SETUPS cpu
                 ENVIRONMENT DAGBLAS_OFFLOAD=never DAGBLAS_HOST_BLAS=${NETLIB_FOLDER}/libblas.so.3)

# Where that lacks them too, even the smallest calls go to the runtime.
file(MAKE_DIRECTORY ${CMAKE_CURRENT_BINARY_DIR}/no_lapack)
add_custom_command(TARGET test_meagre_blas POST_BUILD COMMAND ${CMAKE_COMMAND} -E create_symlink
                   $<TARGET_FILE:test_meagre_blas> no_lapack/liblapack.so.3)
add_dependencies(test_blas_lapack test_meagre_blas)
dagblas_add_test(compat.blas.lapack.alone COMMAND test_blas_lapack SETUPS cpu
                 ENVIRONMENT DAGBLAS_HOST_BLAS=${NETLIB_FOLDER}/libblas.so.3 DAGBLAS_STATS=1
                             LD_LIBRARY_PATH=${CMAKE_CURRENT_BINARY_DIR}/no_lapack)
set_tests_properties(compat.blas.lapack.alone.cpu PROPERTIES FAIL_REGULAR_EXPRESSION "offloaded=0")

get_filename_component(lapack_folder ${NETLIB_FOLDER}/../lapack ABSOLUTE)
if(EXISTS ${lapack_folder}/xlintstd)
    set(testers ${python} ${CMAKE_CURRENT_SOURCE_DIR}/lapack_testers.py ${lapack_folder})
    dagblas_add_test(compat.blas.lapack.testers COMMAND ${testers} sdcz 0 1 10 SETUPS cpu
                     ENVIRONMENT ${preloading} DAGBLAS_TILE=8)
    dagblas_add_test(compat.blas.lapack.testers COMMAND ${testers} d 0 5 SETUPS opencl
                     ENVIRONMENT ${preloading})
else()
    dagblas_leave_out("LAPACK's testers" liblapack-test)
endif()

foreach(kind IN ITEMS PLAIN MKL F2C LONG)
    add_library(test_${kind}_client MODULE foreign_client.c)
    target_link_libraries(test_${kind}_client PRIVATE test_${kind}_blas)
    target_compile_options(test_${kind}_client PRIVATE -O2) # so that its wrapper ends in a jump
endforeach()
dagblas_add_test(compat.blas.own_libraries SETUPS cpu
                 ENVIRONMENT ${preloading} MODULE_FOLDER=$<TARGET_FILE_DIR:test_MKL_client>
                 COMMAND ${python} ${CMAKE_CURRENT_SOURCE_DIR}/test_own_libraries.py)
dagblas_add_test(compat.blas.preloaded SETUPS opencl ENVIRONMENT ${preloading}
                 COMMAND ${python} ${CMAKE_CURRENT_SOURCE_DIR}/test_preloaded.py)
if(DAGBLAS_BUILD_COMMAND)
    dagblas_add_test(compat.blas.wheels SETUPS opencl
                     COMMAND ${python} ${CMAKE_CURRENT_SOURCE_DIR}/test_wheels.py
                     ENVIRONMENT COMMAND_PATH=$<TARGET_FILE:dagblas_command> DAGBLAS_STATS=1
                                 WHEELS_FOLDER=${PROJECT_BINARY_DIR}/wheels)
    set_tests_properties(compat.blas.wheels.opencl PROPERTIES SKIP_RETURN_CODE 77)
endif()
dagblas_add_test(compat.blas.time_dgemm COMMAND time_dgemm 1 33 SETUPS cpu
                 ENVIRONMENT LD_PRELOAD=${drop_in} DAGBLAS_OFFLOAD=always)
