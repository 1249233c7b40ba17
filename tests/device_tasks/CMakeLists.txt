add_library(device_task_support STATIC sums.c)
target_link_libraries(device_task_support PUBLIC runtime_support OpenCL::OpenCL)

add_custom_target(test_device_tasks)
foreach(subject values travel failure bodies)
    dagblas_test_program(test_device_task_${subject} SOURCES ${subject}.c
                         LIBRARIES device_task_support)
    add_dependencies(test_device_tasks test_device_task_${subject})
endforeach()

dagblas_add_test(device_tasks.values COMMAND test_device_task_values SETUPS cpu opencl2 mix)
dagblas_add_test(device_tasks.values_tight COMMAND test_device_task_values SETUPS opencl opencl2
                 ENVIRONMENT DAGBLAS_DEVICE_MEMORY_MB=1)
dagblas_add_test(device_tasks.values_dmdas COMMAND test_device_task_values SETUPS opencl2
                 ENVIRONMENT STARPU_SCHED=dmdas)
dagblas_add_test(device_tasks.values_checked COMMAND test_device_task_values SETUPS opencl
                 ENVIRONMENT DAGBLAS_CHECK=1)
dagblas_add_test(device_tasks.travel COMMAND test_device_task_travel SETUPS opencl opencl2 mix
                 ENVIRONMENT DAGBLAS_DEVICE_MEMORY_MB=1)
dagblas_add_test(device_tasks.failure COMMAND test_device_task_failure SETUPS cpu opencl opencl2
                 ENVIRONMENT DAGBLAS_DEVICE_MEMORY_MB=1)
dagblas_add_test(device_tasks.failure_starpu_tasks COMMAND test_device_task_failure SETUPS opencl
                 ENVIRONMENT DAGBLAS_DEVICE_MEMORY_MB=1 STARPU_SCHED=eager)
dagblas_add_test(device_tasks.bodies COMMAND test_device_task_bodies SETUPS opencl opencl2)

dagblas_test_program(detours SOURCES detours.c LIBRARIES device_task_support)
add_dependencies(test_device_tasks detours)
if(python)
    dagblas_add_test(device_tasks.traffic SETUPS opencl2
        COMMAND ${python} ${CMAKE_CURRENT_SOURCE_DIR}/test_traffic.py $<TARGET_FILE:detours>)
endif()
