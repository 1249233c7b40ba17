# Building test programs, and registering them under worker set-ups. A program takes its workers
# from the environment alone, so the same binary also runs on a GPU.

set(setup_cpu DAGBLAS_WORKERS=cpu)
set(setup_opencl DAGBLAS_WORKERS=opencl POCL_DEVICES=pthread)
set(setup_opencl2 DAGBLAS_WORKERS=opencl "POCL_DEVICES=pthread pthread" DAGBLAS_TEST_DEVICES=2)
set(setup_mix DAGBLAS_WORKERS=cpu,opencl POCL_DEVICES=pthread)

# All tests share the caches, so that each kernel is compiled once for a build tree.
set(DAGBLAS_TEST_CACHE ${PROJECT_BINARY_DIR}/cache CACHE PATH "Where tests keep compiled kernels")
set(test_caches DAGBLAS_CACHE_DIR=${DAGBLAS_TEST_CACHE}/dagblas
                POCL_CACHE_DIR=${DAGBLAS_TEST_CACHE}/pocl)
file(MAKE_DIRECTORY ${DAGBLAS_TEST_CACHE})

# Mesa's driver on its CPU device, which has no doubles. scripts/test unpacks one in the build tree.
find_file(RUSTICL libRusticlOpenCL.so.1
          HINTS ${PROJECT_BINARY_DIR}/mesa/usr/lib/${CMAKE_LIBRARY_ARCHITECTURE}
          PATHS /usr/lib/${CMAKE_LIBRARY_ARCHITECTURE} /usr/lib64 /usr/lib)
set(setup_rusticl DAGBLAS_WORKERS=opencl OCL_ICD_VENDORS=${RUSTICL} RUSTICL_ENABLE=llvmpipe
                  MESA_SHADER_CACHE_DIR=${DAGBLAS_TEST_CACHE}/mesa DAGBLAS_TEST_MAY_LACK_DOUBLES=1)

# dagblas_find_python(VARIABLE MODULE): the command of a Python that has the module, or nothing.
# Debian's, which has Debian's modules, need not be the first on the path.
function(dagblas_find_python variable module)
    set(${variable} "" PARENT_SCOPE)
    foreach(candidate IN ITEMS /usr/bin/python3 python3)
        execute_process(
            COMMAND ${candidate} -c "import sys, ${module}; sys.exit(sys.version_info < (3, 10))"
            RESULT_VARIABLE failed ERROR_QUIET)
        if(NOT failed)
            set(${variable} ${candidate} -B PARENT_SCOPE)
            return()
        endif()
    endforeach()
endfunction()

# dagblas_test_program(NAME SOURCES file... [LIBRARIES library...])
function(dagblas_test_program name)
    cmake_parse_arguments(PARSE_ARGV 1 arg "" "" "SOURCES;LIBRARIES")
    add_executable(${name} ${arg_SOURCES})
    target_link_libraries(${name} PRIVATE test_support ${arg_LIBRARIES})
endfunction()

# dagblas_add_test(NAME COMMAND program argument... SETUPS cpu|opencl|opencl2|mix|rusticl...
#                  [TIMEOUT seconds] [ENVIRONMENT variable=value...])
# Adds the test NAME.SETUP for each set-up, with the set-up as its label.
function(dagblas_add_test name)
    cmake_parse_arguments(PARSE_ARGV 1 arg "" "TIMEOUT" "COMMAND;SETUPS;ENVIRONMENT")
    if(NOT arg_SETUPS)
        message(FATAL_ERROR "The test ${name} has no SETUPS")
    endif()
    if(NOT arg_TIMEOUT)
        set(arg_TIMEOUT 300)
    endif()
    foreach(setup IN LISTS arg_SETUPS)
        if(NOT DEFINED setup_${setup})
            message(FATAL_ERROR "The test ${name} asks for the unknown set-up ${setup}")
        endif()
        set(environment ${test_caches} DAGBLAS_TUNING_FILE=/dev/null
                        DAGBLAS_TEST_REQUIRE_ALL=$<BOOL:${DAGBLAS_REQUIRE_ALL}>
                        ${setup_${setup}} ${arg_ENVIRONMENT})
        add_test(NAME ${name}.${setup} COMMAND ${arg_COMMAND})
        set_tests_properties(${name}.${setup} PROPERTIES
            ENVIRONMENT "${environment}" LABELS ${setup} TIMEOUT ${arg_TIMEOUT})
    endforeach()
endfunction()
