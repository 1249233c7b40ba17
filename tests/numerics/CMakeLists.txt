file(GLOB references CONFIGURE_DEPENDS reference/*.c)
add_library(test_engine OBJECT
    engine/array.c engine/call.c engine/draw.c engine/entry.c engine/lay_out.c engine/operand.c
    engine/trial.c generated/entries.c ${references})
target_link_libraries(test_engine PUBLIC test_support)

# The engine, bound to one library. test_engine_cl links no StarPU.
add_library(test_engine_cl STATIC engine/backend_cl.c generated/cl_calls.c)
target_link_libraries(test_engine_cl PUBLIC test_support dagblas_cl PRIVATE test_engine)
add_library(test_engine_runtime STATIC
    engine/backend_runtime.c engine/placement.c generated/runtime_calls.c)
target_link_libraries(test_engine_runtime PUBLIC test_support dagblas PRIVATE test_engine)

dagblas_test_program(test_numerics_cl SOURCES sweep.c LIBRARIES test_engine_cl)
dagblas_test_program(test_numerics SOURCES sweep.c LIBRARIES test_engine_runtime)

include(generated/groups.cmake)
foreach(header IN LISTS routine_groups)
    dagblas_add_test(numerics_cl.${header} COMMAND test_numerics_cl ${header} SETUPS opencl
                     TIMEOUT 600)
    dagblas_add_test(numerics.${header} COMMAND test_numerics ${header}
                     SETUPS cpu opencl opencl2 mix TIMEOUT 600)
    # Tests that ran side by side from a cold cache would each compile the same kernels.
    foreach(setup opencl opencl2 mix)
        set_tests_properties(numerics.${header}.${setup} PROPERTIES
                             DEPENDS numerics_cl.${header}.opencl)
    endforeach()
endforeach()

# Under a policy of StarPU's, no task goes on a conveyor.
dagblas_add_test(numerics.starpu_tasks COMMAND test_numerics --precisions d SETUPS opencl2
                 ENVIRONMENT STARPU_SCHED=eager TIMEOUT 600)
list(TRANSFORM routine_groups REPLACE ".+" "numerics_cl.\\0.opencl" OUTPUT_VARIABLE compilers)
set_tests_properties(numerics.starpu_tasks.opencl2 PROPERTIES DEPENDS "${compilers}")

# One entry for each kernel under a second compiler, and a few through its queues and copies.
if(NOT RUSTICL)
    dagblas_leave_out("the tests on a second OpenCL driver" "Mesa's rusticl")
elseif(NOT DAGBLAS_SANITIZE)
    dagblas_add_test(numerics_cl.kernels SETUPS rusticl TIMEOUT 600
        COMMAND test_numerics_cl srotg srotm hswap saxpby [sd]dot scnrm2 isamax sgemv ssymv strsv
                sger somatcopy sfill_matrix slaswp sim2col scol2im [sc]gemm strsm sgemm_batch
                sgeam sdgsm slange slag2h saxpy_indirect)
    dagblas_add_test(numerics.copies SETUPS rusticl TIMEOUT 600
                     COMMAND test_numerics sgemv somatcopy)
    set_tests_properties(numerics.copies.rusticl PROPERTIES DEPENDS numerics_cl.kernels.rusticl)
endif()
