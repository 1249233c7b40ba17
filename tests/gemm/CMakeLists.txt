foreach(part launcher plan variants)
    dagblas_test_program(gemm_${part} SOURCES ${part}.c product.c
                         LIBRARIES dagblas_kernels dagblas_common)
endforeach()
dagblas_test_program(gemm_trials SOURCES trials.c product.c
                     LIBRARIES dagblas_kernels dagblas_common test_children poser)

dagblas_add_test(gemm_trials COMMAND gemm_trials SETUPS opencl)
dagblas_add_test(gemm_launcher COMMAND gemm_launcher SETUPS opencl)
dagblas_add_test(gemm_plan COMMAND gemm_plan SETUPS cpu)
foreach(prefix h s d c z)
    dagblas_add_test(gemm_variants_${prefix} COMMAND gemm_variants ${prefix}gemm SETUPS opencl)
endforeach()
