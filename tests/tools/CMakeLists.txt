# The dagblas command, as a user runs it, and the check that it makes of results.

if(NOT TARGET dagblas_command)
    return()
endif()

dagblas_test_program(test_bench_verifier SOURCES verifier.c LIBRARIES dagblas_subcommands)
dagblas_add_test(tools.verifier COMMAND test_bench_verifier SETUPS cpu)

add_library(faulty_dgemm MODULE faulty_dgemm.c)
target_link_libraries(faulty_dgemm PRIVATE dagblas ${CMAKE_DL_LIBS})

if(NOT python)
    return()
endif()

set(paths COMMAND_PATH=$<TARGET_FILE:dagblas_command> FAULTY_DGEMM=$<TARGET_FILE:faulty_dgemm>
          SOURCE_DIR=${PROJECT_SOURCE_DIR} VERSION=${PROJECT_VERSION})
foreach(group Usage Info HostBench DeviceBench Plot)
    string(TOLOWER ${group} name)
    dagblas_add_test(tools.${name} SETUPS mix ENVIRONMENT ${paths}
        COMMAND ${python} ${CMAKE_CURRENT_SOURCE_DIR}/test_command.py ${group})
endforeach()
