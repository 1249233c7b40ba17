add_library(test_children STATIC child.c)
target_link_libraries(test_children PUBLIC runtime_support ${CMAKE_DL_LIBS})
add_compile_definitions(DROP_IN_PATH="$<TARGET_FILE:dagblas_blas>")

# ---- Injected faults: both libraries once more, with their calls out of them wrapped ----

set(wrapper_sources injection/wrap_libc.c injection/wrap_opencl.c injection/wrap_events.c)
set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS ${wrapper_sources})
foreach(source IN LISTS wrapper_sources)
    file(READ ${source} text)
    string(REGEX MATCHALL "__wrap_[A-Za-z_]+" names "${text}")
    list(TRANSFORM names REPLACE "__wrap_" "LINKER:--wrap=")
    list(APPEND wraps ${names})
endforeach()

add_library(fault_wrappers SHARED injection/fault.c injection/gate.c ${wrapper_sources})
target_link_libraries(fault_wrappers PRIVATE test_support)
set_target_properties(fault_wrappers PROPERTIES C_VISIBILITY_PRESET default)

add_library(wrapped_dagblas_cl SHARED)
target_link_libraries(wrapped_dagblas_cl PRIVATE dagblas_kernels dagblas_common fault_wrappers)
add_library(wrapped_dagblas SHARED)
target_link_libraries(wrapped_dagblas PRIVATE dagblas_runtime dagblas_codelets dagblas_cpu
                      dagblas_common PUBLIC wrapped_dagblas_cl fault_wrappers)
foreach(library wrapped_dagblas_cl wrapped_dagblas)
    target_link_options(${library} PRIVATE ${wraps})
endforeach()

dagblas_test_program(test_injection LIBRARIES wrapped_dagblas
    SOURCES injection/sweep.c injection/ledger.c injection/workloads.c
            injection/half_workload.c injection/kept_views.c injection/solvers.c
            ../device_tasks/sums.c ../runtime/support.c)
dagblas_add_test(faults.host COMMAND test_injection host_ SETUPS cpu opencl)
dagblas_add_test(faults.device COMMAND test_injection device_ SETUPS opencl)
# The one way in which StarPU itself lives through a kernel that fails.
dagblas_add_test(faults.unpipelined COMMAND test_injection device_events SETUPS opencl
                 ENVIRONMENT STARPU_OPENCL_PIPELINE=0 STARPU_SCHED=eager)
dagblas_add_test(faults.copies COMMAND test_injection device_copies SETUPS opencl2)
dagblas_add_test(faults.conveyor_sweep COMMAND test_injection conveyor_ SETUPS opencl opencl2)
dagblas_add_test(faults.early_sums COMMAND test_injection early_sums SETUPS opencl)
dagblas_add_test(faults.device_tasks COMMAND test_injection own_bodies SETUPS opencl)
dagblas_add_test(faults.device_tasks COMMAND test_injection own_bodies_without SETUPS cpu)
dagblas_add_test(faults.device_tasks_logged COMMAND test_injection own_bodies_without
                 SETUPS opencl2 ENVIRONMENT DAGBLAS_LOG=1)
dagblas_add_test(faults.kept_views COMMAND test_injection views_ SETUPS opencl opencl2)
dagblas_add_test(faults.solvers COMMAND test_injection solvers_ SETUPS opencl)
dagblas_add_test(faults.solvers COMMAND test_injection solvers_without SETUPS cpu)
# Under a policy of StarPU's, no task goes on a conveyor.
dagblas_add_test(faults.starpu_tasks SETUPS opencl ENVIRONMENT STARPU_SCHED=eager
                 COMMAND test_injection device_copies device_enqueues device_allocations user_events)

dagblas_test_program(test_bundles SOURCES injection/bundles.c ../runtime/support.c
                     LIBRARIES wrapped_dagblas)
dagblas_add_test(faults.bundles COMMAND test_bundles SETUPS opencl)

dagblas_test_program(test_strips SOURCES injection/strips.c ../runtime/support.c
                     LIBRARIES wrapped_dagblas)
dagblas_add_test(faults.strips COMMAND test_strips SETUPS opencl)
dagblas_add_test(faults.strips COMMAND test_strips values_along SETUPS opencl2)
dagblas_add_test(faults.strips_starpu_tasks SETUPS opencl ENVIRONMENT STARPU_SCHED=eager
                 COMMAND test_strips values_along the_cpu)

dagblas_test_program(test_own_queue SOURCES injection/own_queue.c child.c ../runtime/support.c
                     LIBRARIES wrapped_dagblas)
dagblas_add_test(faults.own_queue COMMAND test_own_queue SETUPS opencl)

dagblas_test_program(test_files SOURCES files.c child.c ../runtime/support.c
                     LIBRARIES wrapped_dagblas)
dagblas_add_test(faults.files COMMAND test_files SETUPS opencl)

# ---- The process and its surroundings ----

foreach(subject drivers exit fork guest settings spelling endings float_modes openmp misuse)
    dagblas_test_program(test_${subject} SOURCES ${subject}.c LIBRARIES test_children)
endforeach()
dagblas_add_test(faults.exit COMMAND test_exit SETUPS opencl)
dagblas_add_test(faults.exit COMMAND test_exit in_flight SETUPS cpu)
if(NOT DAGBLAS_SANITIZE) # a forked child leaves the parent's graph behind, which looks like a leak
    dagblas_add_test(faults.fork COMMAND test_fork SETUPS cpu opencl)
endif()
dagblas_add_test(faults.guest COMMAND test_guest SETUPS opencl)
dagblas_add_test(faults.settings COMMAND test_settings SETUPS cpu)
dagblas_add_test(faults.spelling COMMAND test_spelling SETUPS opencl)

foreach(subject float_modes openmp)
    add_dependencies(test_${subject} dagblas_blas)
endforeach()
dagblas_add_test(faults.float_modes COMMAND test_float_modes SETUPS cpu opencl)
dagblas_add_test(faults.openmp COMMAND test_openmp SETUPS opencl)
dagblas_add_test(faults.misuse COMMAND test_misuse SETUPS opencl)
target_link_libraries(test_endings PRIVATE poser)
if(NOT DAGBLAS_SANITIZE) # glibc does not free the main thread's list of destructors at pthread_exit
    dagblas_add_test(faults.endings COMMAND test_endings SETUPS opencl)
endif()

add_library(broken_driver MODULE broken_driver.c)
target_include_directories(broken_driver PRIVATE ${OpenCL_INCLUDE_DIRS})
target_compile_definitions(test_drivers PRIVATE BROKEN_DRIVER_PATH="$<TARGET_FILE:broken_driver>")
add_dependencies(test_drivers broken_driver)
dagblas_add_test(faults.drivers COMMAND test_drivers SETUPS opencl)

dagblas_test_program(test_unload SOURCES unload.c LIBRARIES ${CMAKE_DL_LIBS})
add_dependencies(test_unload dagblas)
dagblas_add_test(faults.unload COMMAND test_unload $<TARGET_FILE:dagblas> SETUPS opencl)
