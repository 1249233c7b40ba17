# Each example checks its own result. CTest runs them small, with tiles to match.

# dagblas_example(NAME ARGUMENTS argument... SETUPS setup... [LIBRARIES library...])
function(dagblas_example name)
    cmake_parse_arguments(PARSE_ARGV 1 arg "" "" "ARGUMENTS;SETUPS;LIBRARIES")
    add_executable(example_${name} ${name}.c)
    target_link_libraries(example_${name} PRIVATE dagblas::dagblas m ${arg_LIBRARIES})
    dagblas_add_test(example_${name} COMMAND example_${name} ${arg_ARGUMENTS} SETUPS ${arg_SETUPS}
                     ENVIRONMENT DAGBLAS_TILE=48)
endfunction()

include(${PROJECT_SOURCE_DIR}/tests/support/Tests.cmake)

dagblas_example(01_gemm_trsm ARGUMENTS 200 SETUPS cpu opencl)
dagblas_example(02_many_calls ARGUMENTS 100 SETUPS mix)
dagblas_example(04_several_devices ARGUMENTS 200 SETUPS opencl2)
dagblas_example(05_batch ARGUMENTS 20000 4 SETUPS mix)
dagblas_example(06_conjugate_gradients ARGUMENTS 150 SETUPS opencl mix)
dagblas_example(07_lu ARGUMENTS 200 3 SETUPS cpu opencl2)
dagblas_example(08_own_kernel ARGUMENTS 100 144 SETUPS cpu opencl opencl2 mix LIBRARIES OpenCL::OpenCL)
dagblas_example(09_purification ARGUMENTS 150 SETUPS cpu opencl opencl2 mix)

find_package(LAPACK)
if(LAPACK_FOUND)
    dagblas_example(03_cholesky ARGUMENTS 1500 600 SETUPS cpu opencl2 LIBRARIES LAPACK::LAPACK)
else()
    dagblas_leave_out("the example of host tasks" LAPACK)
endif()
