# The code keeps to the table of layers in docs/architecture.md. It reads the built object files.

if(NOT python OR DAGBLAS_SANITIZE)
    return()
endif()

add_test(NAME layers.hold COMMAND ${python} ${CMAKE_CURRENT_SOURCE_DIR}/layers.py
                                  ${PROJECT_SOURCE_DIR} ${CMAKE_BINARY_DIR})
add_test(NAME layers.detects_faults COMMAND ${python} ${CMAKE_CURRENT_SOURCE_DIR}/test_layers.py)
