dagblas_test_program(test_clblas_client SOURCES client.c LIBRARIES dagblas_clblas)
dagblas_add_test(compat.clblas.client COMMAND test_clblas_client SETUPS opencl opencl2)
dagblas_add_test(compat.clblas.counted COMMAND test_clblas_client every_queue SETUPS opencl
                 ENVIRONMENT DAGBLAS_STATS=1)
set_tests_properties(compat.clblas.counted.opencl PROPERTIES
                     PASS_REGULAR_EXPRESSION "dagblas_clblas: sgemm offloaded=2 forwarded=0")

if(NOT python)
    return()
endif()

# Where CLBlast's header is missing, the tests of its stand-in have said so.
if(CLBLAST_HEADER)
    dagblas_add_test(compat.clblas.against_clblast SETUPS opencl TIMEOUT 1200
        COMMAND ${python} ${CMAKE_CURRENT_SOURCE_DIR}/compare.py
        ENVIRONMENT PYTHONPATH=${CMAKE_CURRENT_SOURCE_DIR}/../clblast CLBLAST_HEADER=${CLBLAST_HEADER}
                    STAND_IN=$<TARGET_FILE:dagblas_clblast> CLBLAS=$<TARGET_FILE:dagblas_clblas>)
endif()

find_library(GPUARRAY_LIBRARY libgpuarray.so.3)
if(NOT GPUARRAY_LIBRARY)
    dagblas_leave_out("the tests of a library that opens the stand-ins by name" libgpuarray3)
elseif(DAGBLAS_BUILD_COMMAND)
    # It takes CLBlast only if clBLAS cannot be loaded, so an empty file comes first on its path.
    file(WRITE ${CMAKE_CURRENT_BINARY_DIR}/without_clblas/libclBLAS.so "")
    set(before_clblas "")
    set(before_clblast sh -c [[LD_LIBRARY_PATH=without_clblas:$LD_LIBRARY_PATH exec "$0" "$@"]])
    foreach(name IN ITEMS clblast clblas)
        dagblas_add_test(compat.${name}.gpuarray SETUPS opencl
                         COMMAND $<TARGET_FILE:dagblas_command> run -- ${before_${name}}
                                 ${python} ${CMAKE_CURRENT_SOURCE_DIR}/gpuarray.py)
        set_tests_properties(compat.${name}.gpuarray.opencl PROPERTIES PASS_REGULAR_EXPRESSION
                             "product is right.*dagblas_${name}: dgemm offloaded=1 ")
    endforeach()
endif()
