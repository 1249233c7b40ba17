# The dagblas command, as a user runs it, and the check that it makes of results.

if(NOT TARGET dagblas_command)
    return()
endif()

dagblas_test_program(test_bench_verifier SOURCES verifier.c LIBRARIES dagblas_subcommands)
dagblas_add_test(tools.verifier COMMAND test_bench_verifier SETUPS cpu)

add_library(faulty_dagblas MODULE faulty_dagblas.c)
target_link_libraries(faulty_dagblas PRIVATE dagblas ${CMAKE_DL_LIBS})

# One library under all three names.
set(mock_folder ${CMAKE_CURRENT_BINARY_DIR}/mock_cuda)
add_library(mock_cuda MODULE mock_cuda.c)
target_link_libraries(mock_cuda PRIVATE m)
set_target_properties(mock_cuda PROPERTIES
    OUTPUT_NAME cudart SUFFIX .so.13 LIBRARY_OUTPUT_DIRECTORY ${mock_folder})
file(MAKE_DIRECTORY ${mock_folder})
file(CREATE_LINK libcudart.so.13 ${mock_folder}/libcublas.so.13 SYMBOLIC)
file(CREATE_LINK libcudart.so.13 ${mock_folder}/libcusolver.so.12 SYMBOLIC)

if(NOT python)
    return()
endif()

set(paths COMMAND_PATH=$<TARGET_FILE:dagblas_command> FAULTY_DAGBLAS=$<TARGET_FILE:faulty_dagblas>
          MOCK_CUDA=${mock_folder} SOURCE_DIR=${PROJECT_SOURCE_DIR} VERSION=${PROJECT_VERSION})
function(add_command_tests file)
    foreach(group ${ARGN})
        string(TOLOWER ${group} name)
        dagblas_add_test(tools.${name} SETUPS mix ENVIRONMENT ${paths} PYTHONDONTWRITEBYTECODE=1
            COMMAND ${python} ${CMAKE_CURRENT_SOURCE_DIR}/${file} ${group})
    endforeach()
endfunction()
add_command_tests(test_command.py Usage Info HostBench DeviceBench Plot Summary)
add_command_tests(test_workloads.py Patterns Floor Sweep CudaPeers)
add_command_tests(test_check_waits.py Waits)

# A sanitized drop-in cannot be loaded into a program that is not.
if(NOT DAGBLAS_SANITIZE)
    file(CONFIGURE OUTPUT nothing.c CONTENT "int main(void) { return 0; }\n")
    add_executable(test_static_program ${CMAKE_CURRENT_BINARY_DIR}/nothing.c)
    target_link_options(test_static_program PRIVATE -static)
    list(APPEND paths STATIC_PROGRAM=$<TARGET_FILE:test_static_program>)
    add_command_tests(test_run.py Report Process)
endif()
