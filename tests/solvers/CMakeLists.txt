# What a solver needs beyond the BLAS: that it moves nothing but scalars and partial results.

dagblas_test_program(test_kept_matrices SOURCES kept_matrices.c LIBRARIES runtime_support)
dagblas_add_test(solvers.kept_matrices COMMAND test_kept_matrices SETUPS opencl opencl2)

dagblas_test_program(test_host_matrices SOURCES host_matrices.c LIBRARIES runtime_support)
dagblas_add_test(solvers.host_matrices COMMAND test_host_matrices SETUPS opencl opencl2
                 ENVIRONMENT DAGBLAS_DEVICE_MEMORY_MB=1)

dagblas_test_program(test_scalar_operands SOURCES scalar_operands.c LIBRARIES runtime_support)
dagblas_add_test(solvers.scalar_operands COMMAND test_scalar_operands SETUPS opencl opencl2 mix)

if(TARGET dagblas_command)
    dagblas_test_program(test_bench_matrices SOURCES bench.c LIBRARIES dagblas_subcommands)
    dagblas_add_test(solvers.bench_checks COMMAND test_bench_matrices SETUPS cpu)
    dagblas_add_test(solvers.bench SETUPS opencl
        COMMAND dagblas_command bench cg_indirect --size 1,40 --runs 1 --peers none
                + dgeam dlange_inf dlag2s --size 33x21 --trans NT --data device,kept)
endif()
