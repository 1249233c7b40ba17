set(internals dagblas_kernels dagblas_common)
foreach(subject programs disk_cache streams workspace transfer)
    dagblas_test_program(test_kernels_${subject} SOURCES ${subject}.c fixture.c
                         LIBRARIES ${internals})
    dagblas_add_test(kernels.${subject} COMMAND test_kernels_${subject} SETUPS opencl2)
endforeach()

# Races and stray accesses. Oclgrind only prints what it finds, always with the word "Kernel:".
find_program(OCLGRIND oclgrind)
if(NOT OCLGRIND)
    dagblas_leave_out("the search for races in kernels" Oclgrind)
elseif(NOT DAGBLAS_SANITIZE)
    function(add_oclgrind_test name)
        dagblas_add_test(kernels.oclgrind.${name} SETUPS opencl TIMEOUT 600
                         COMMAND ${OCLGRIND} --data-races --uniform-writes ${ARGN})
        set_tests_properties(kernels.oclgrind.${name}.opencl PROPERTIES
                             FAIL_REGULAR_EXPRESSION "Kernel:|OCLGRIND FATAL ERROR")
    endfunction()

    # One entry for each path through the kernels, in the narrowest and in the widest precision.
    add_oclgrind_test(entries $<TARGET_FILE:test_numerics_cl> --small
        [dz]rotg drotmg drotm zdrot [hz]swap [hz]scal hcopy [hz]axpby hhad hdot zdotc dsdot hnrm2
        dznrm2 i[hz]amax [hz]gemv [hz]gbmv hsymv zhpmv hsbmv zhbmv htpmv ztrmv htbsv ztrsv hger
        zhpr2 [hz]omatcopy hfill_matrix [hz]laswp hconvgemm zim2col [hz]col2im haxpy_batch
        zgemv_batch zgemv_batch_strided)
    add_oclgrind_test(matrices $<TARGET_FILE:test_numerics_cl> --small
        [hz]geam hdgmm zdgsm hlaset zshift_diagonal [hz]lange hnrm2_cols zdotc_matrix dlag2h clag2z
        haypx_indirect zdscal_indirect zscalar_div)
    add_oclgrind_test(level3 $<TARGET_FILE:test_numerics_cl> --small
        [hz]gemm zherk hsymm [hz]trsm strmm sgemm_batch hgemm_batch_strided ztrsm_batch_strided)
    add_oclgrind_test(lapack $<TARGET_FILE:test_lapack_cl> --sizes few
        zposv sgetri sgetrf spotrf_batch)
    add_oclgrind_test(passes $<TARGET_FILE:test_kernels_passes> sliced tiles panels tallies)
endif()

dagblas_test_program(test_kernels_passes SOURCES passes.c fixture.c LIBRARIES ${internals})
dagblas_add_test(kernels.passes COMMAND test_kernels_passes SETUPS opencl)
