add_library(runtime_support STATIC support.c)
target_link_libraries(runtime_support PUBLIC test_support dagblas Threads::Threads m)

foreach(name requests ordering keeping failure devices out_of_core check aliases conveyors travel
             early_sums)
    dagblas_test_program(test_${name} SOURCES ${name}.c LIBRARIES runtime_support)
endforeach()
dagblas_add_test(requests COMMAND test_requests SETUPS cpu opencl)
dagblas_add_test(ordering COMMAND test_ordering SETUPS cpu opencl opencl2)
dagblas_add_test(aliases COMMAND test_aliases SETUPS cpu)
dagblas_add_test(aliases COMMAND test_aliases values scattered SETUPS opencl2)
dagblas_add_test(keeping COMMAND test_keeping SETUPS opencl mix)
dagblas_add_test(failure COMMAND test_failure SETUPS cpu opencl)
dagblas_add_test(conveyors COMMAND test_conveyors SETUPS opencl opencl2)
dagblas_add_test(travel COMMAND test_travel SETUPS opencl opencl2)
dagblas_add_test(early_sums COMMAND test_early_sums SETUPS opencl opencl2)
dagblas_add_test(out_of_core COMMAND test_out_of_core SETUPS opencl
                 ENVIRONMENT DAGBLAS_DEVICE_MEMORY_MB=1)

dagblas_add_test(check COMMAND test_check SETUPS cpu opencl ENVIRONMENT DAGBLAS_CHECK=1)

string(REPEAT " pthread" 3 three_more)
set(setup_opencl4 DAGBLAS_WORKERS=opencl "POCL_DEVICES=pthread${three_more}")
set(setup_opencl8 DAGBLAS_WORKERS=opencl "POCL_DEVICES=pthread${three_more} pthread${three_more}")
dagblas_add_test(devices COMMAND test_devices SETUPS opencl2 opencl4 opencl8)

foreach(name kept_vectors kept_level2 kept_batches kept_visits kept_outputs)
    dagblas_test_program(test_${name} SOURCES ${name}.c in_place.c LIBRARIES runtime_support)
    dagblas_add_test(${name} COMMAND test_${name} SETUPS opencl opencl2)
endforeach()

dagblas_test_program(test_own_starpu SOURCES own_starpu.c
                     LIBRARIES runtime_support PkgConfig::STARPU)
dagblas_add_test(own_starpu COMMAND test_own_starpu SETUPS opencl
                 ENVIRONMENT STARPU_OPENCL_ON_CPUS=1 STARPU_WORKERS_NOBIND=1 STARPU_SILENT=1
                             STARPU_PERF_MODEL_DIR=${CMAKE_CURRENT_BINARY_DIR}/starpu)

set(internals dagblas_runtime dagblas_codelets dagblas_cpu dagblas_common dagblas_cl)
dagblas_test_program(test_planning SOURCES planning.c LIBRARIES ${internals})
dagblas_add_test(planning COMMAND test_planning SETUPS cpu)
dagblas_test_program(test_rates SOURCES rates.c LIBRARIES ${internals} test_children)
dagblas_add_test(rates COMMAND test_rates SETUPS cpu)

dagblas_test_program(timeline_names SOURCES timeline_names.c LIBRARIES ${internals})
if(python)
    dagblas_add_test(reports SETUPS opencl
        COMMAND ${python} ${CMAKE_CURRENT_SOURCE_DIR}/test_reports.py
                $<TARGET_FILE:example_01_gemm_trsm> $<TARGET_FILE:test_out_of_core>
                $<TARGET_FILE:timeline_names>)
endif()

file(GLOB property_sources CONFIGURE_DEPENDS property/*.c)
dagblas_test_program(test_property SOURCES ${property_sources} ../device_tasks/sums.c
                     LIBRARIES runtime_support OpenCL::OpenCL)
dagblas_add_test(property COMMAND test_property 12 40 1 1 SETUPS cpu opencl opencl2 mix)
dagblas_add_test(property_threads COMMAND test_property 12 15 6 2 SETUPS opencl2 mix)
dagblas_add_test(property_tight COMMAND test_property 150 4 4 3 SETUPS opencl opencl2
                 ENVIRONMENT DAGBLAS_DEVICE_MEMORY_MB=1)
dagblas_add_test(property_tall COMMAND test_property 120 6 1 7 SETUPS opencl opencl2 mix
                 ENVIRONMENT DAGBLAS_DEVICE_MEMORY_MB=1)
dagblas_add_test(property_dmdas COMMAND test_property 12 15 2 4 SETUPS opencl2
                 ENVIRONMENT STARPU_SCHED=dmdas)
dagblas_add_test(property_checked_tight COMMAND test_property 150 5 2 6 SETUPS opencl
                 ENVIRONMENT DAGBLAS_CHECK=1 DAGBLAS_DEVICE_MEMORY_MB=1)
dagblas_add_test(property_checked COMMAND test_property 12 30 2 5 SETUPS opencl2 mix
                 ENVIRONMENT DAGBLAS_CHECK=1)
