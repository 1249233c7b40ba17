# Other people's machines, as the poser shows them. Each is a child process.
foreach(subject devices ranks rates memory)
    dagblas_test_program(test_machine_${subject} SOURCES ${subject}.c machine.c
                         LIBRARIES test_children poser)
endforeach()
dagblas_add_test(machines.devices COMMAND test_machine_devices SETUPS opencl)
dagblas_add_test(machines.ranks COMMAND test_machine_ranks SETUPS opencl)
dagblas_add_test(machines.rates COMMAND test_machine_rates SETUPS opencl)
dagblas_add_test(machines.shared_memory COMMAND test_machine_memory hosts_memory SETUPS opencl)
if(NOT DAGBLAS_SANITIZE) # a sanitizer reserves terabytes
    dagblas_add_test(machines.address_space COMMAND test_machine_memory address_space SETUPS opencl)
endif()

dagblas_test_program(test_machine_vendors SOURCES vendors.c vendor_drivers.c machine.c
                     LIBRARIES test_children poser)
dagblas_add_test(machines.vendors COMMAND test_machine_vendors SETUPS opencl)
