set(internals dagblas_kernels dagblas_common)
dagblas_test_program(test_emulation_products SOURCES products.c experiment.c exact.c
                     LIBRARIES ${internals})
foreach(prefix s d c z)
    dagblas_add_test(emulation.${prefix} COMMAND test_emulation_products ${prefix} SETUPS opencl)
endforeach()

# tests/kernels reports a missing Oclgrind.
find_program(OCLGRIND oclgrind)
if(OCLGRIND AND NOT DAGBLAS_SANITIZE)
    dagblas_add_test(emulation.oclgrind SETUPS opencl COMMAND ${OCLGRIND} --data-races
                     --uniform-writes $<TARGET_FILE:test_emulation_products> s cancellation)
    set_tests_properties(emulation.oclgrind.opencl PROPERTIES
                         FAIL_REGULAR_EXPRESSION "Kernel:|OCLGRIND FATAL ERROR")
endif()

dagblas_test_program(test_emulation_symm SOURCES symm.c
                     LIBRARIES test_children test_exact ${internals})
dagblas_add_test(emulation.symm COMMAND test_emulation_symm SETUPS opencl)

dagblas_test_program(emulation_costs SOURCES costs.c LIBRARIES ${internals})

dagblas_test_program(test_emulation_choice SOURCES choice.c LIBRARIES ${internals})
dagblas_add_test(emulation.choice COMMAND test_emulation_choice SETUPS cpu)

dagblas_test_program(test_emulation_callers SOURCES callers.c
                     LIBRARIES test_children dagblas_cl poser)
foreach(name IN ITEMS blas clblas clblast)
    string(TOUPPER ${name}_PATH macro)
    target_compile_definitions(test_emulation_callers
                               PRIVATE ${macro}="$<TARGET_FILE:dagblas_${name}>")
    add_dependencies(test_emulation_callers dagblas_${name})
endforeach()
dagblas_add_test(emulation.callers COMMAND test_emulation_callers SETUPS opencl)

dagblas_test_program(test_emulation_tiles SOURCES tiles.c LIBRARIES dagblas_runtime dagblas_codelets
                     dagblas_cpu dagblas_common dagblas_cl)
dagblas_add_test(emulation.tiles COMMAND test_emulation_tiles SETUPS cpu)
