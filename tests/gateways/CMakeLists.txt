# Libraries of different builds refuse each other. A test has one library's objects linked in, and
# --wrap leads their request for the other's table to a stand-in. Without one the symbol is missing,
# as in release 0.1.

foreach(other IN ITEMS versioned released)
    dagblas_test_program(test_gateway_${other} SOURCES kernels.c
                         LIBRARIES dagblas_runtime dagblas_codelets dagblas_cpu dagblas_common dagblas_cl)
    target_link_options(test_gateway_${other} PRIVATE
                        LINKER:--wrap=dagblas_cl_internal_versioned_gateway)
    dagblas_add_test(gateways.${other} COMMAND test_gateway_${other} SETUPS opencl)
endforeach()
target_compile_definitions(test_gateway_released PRIVATE OTHER_IS_RELEASED)

dagblas_add_test(gateways.version SETUPS cpu
    COMMAND ${CMAKE_COMMAND} -DROOT=${PROJECT_SOURCE_DIR} -DCOPY=${CMAKE_CURRENT_BINARY_DIR}/copy
            -P ${CMAKE_CURRENT_SOURCE_DIR}/version.cmake)
