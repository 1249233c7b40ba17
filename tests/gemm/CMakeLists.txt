foreach(part launcher plan variants)
    dagblas_test_program(gemm_${part} SOURCES ${part}.c product.c
                         LIBRARIES dagblas_kernels dagblas_common)
    dagblas_add_test(gemm_${part} COMMAND gemm_${part} SETUPS opencl)
endforeach()
