# The tuning file, overrides, and `dagblas tune`.

foreach(part format parameters)
    dagblas_test_program(tuning_${part} SOURCES ${part}.c LIBRARIES dagblas_kernels dagblas_common)
endforeach()
target_compile_definitions(tuning_format PRIVATE SAMPLE="${CMAKE_CURRENT_SOURCE_DIR}/sample.txt")

dagblas_add_test(tuning.format COMMAND tuning_format SETUPS cpu)
dagblas_add_test(tuning.parameters COMMAND tuning_parameters SETUPS opencl)

if(TARGET dagblas_command AND python)
    add_library(rigged_dgemm MODULE rigged_dgemm.c)
    target_link_libraries(rigged_dgemm PRIVATE dagblas_cl ${CMAKE_DL_LIBS})
    dagblas_add_test(tuning.command SETUPS opencl
        COMMAND ${python} ${CMAKE_CURRENT_SOURCE_DIR}/test_tune.py
        ENVIRONMENT COMMAND_PATH=$<TARGET_FILE:dagblas_command>
                    RIGGED_DGEMM=$<TARGET_FILE:rigged_dgemm>)
endif()
