dagblas_objects(scaling_patterns patterns.c views.c failures.c holds.c batches.c)
target_link_libraries(scaling_patterns PUBLIC test_support)

dagblas_test_program(time_scaling SOURCES time_scaling.c LIBRARIES scaling_patterns dagblas)

dagblas_test_program(test_task_limit SOURCES task_limit.c
                     LIBRARIES dagblas_runtime dagblas_codelets dagblas_cpu dagblas_common dagblas_cl)
dagblas_add_test(scaling.task_limit COMMAND test_task_limit SETUPS cpu)

# The code that runs under the lock once more, with a call at each basic block for the test to count.
if(NOT DAGBLAS_SANITIZE)
    set(runtime ${PROJECT_SOURCE_DIR}/runtime)
    file(GLOB counted CONFIGURE_DEPENDS ${runtime}/memory/*.c ${runtime}/graph/*.c ${runtime}/run/*.c
         ${runtime}/algorithms/*.c ${runtime}/placement/*.c ${runtime}/api/*.c
         ${PROJECT_SOURCE_DIR}/common/rect.c ${PROJECT_SOURCE_DIR}/common/describe/*.c
         ${PROJECT_SOURCE_DIR}/codelets/footprint.c)
    # Those that poll do as much as time allows.
    list(FILTER counted EXCLUDE REGEX "/(wait|service|mailbox|last_thread)[.]c$")
    set_source_files_properties(${counted} PROPERTIES COMPILE_OPTIONS -fsanitize-coverage=trace-pc)

    # An archive gives only what the counted files do not define.
    add_library(uncounted STATIC)
    target_link_libraries(uncounted PRIVATE dagblas_runtime dagblas_codelets dagblas_cpu
                                            dagblas_common)
    dagblas_test_program(test_scaling SOURCES count_work.c ${counted}
                         LIBRARIES scaling_patterns uncounted dagblas_cl PkgConfig::STARPU
                                   PkgConfig::HWLOC)
    target_compile_definitions(test_scaling PRIVATE
                               $<TARGET_PROPERTY:dagblas_runtime,COMPILE_DEFINITIONS>)
    dagblas_add_test(scaling COMMAND test_scaling SETUPS cpu)
    dagblas_add_test(scaling COMMAND test_scaling gram_schmidt_by_rows scal_of_each_row SETUPS opencl)
endif()
