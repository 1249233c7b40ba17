foreach(subject many_threads restarts repeatable idle)
    dagblas_test_program(test_${subject} SOURCES ${subject}.c LIBRARIES runtime_support)
endforeach()

dagblas_add_test(load.many_threads COMMAND test_many_threads 20000 SETUPS opencl2 mix)
dagblas_add_test(load.repeatable COMMAND test_repeatable SETUPS cpu opencl2)
dagblas_add_test(load.restarts COMMAND test_restarts 20 SETUPS opencl)
# The one setting under which StarPU 1.4 really starts PAPI.
dagblas_add_test(load.restarts_with_papi COMMAND test_restarts 2 SETUPS cpu
                 ENVIRONMENT STARPU_PROF_PAPI_EVENTS=,)
dagblas_add_test(load.idle COMMAND test_idle SETUPS opencl2)
if(NOT DAGBLAS_SANITIZE)
    dagblas_add_test(load.million_calls COMMAND test_many_threads 1000000 SETUPS cpu)
    dagblas_add_test(load.restarts COMMAND test_restarts 100 SETUPS cpu)
endif()
