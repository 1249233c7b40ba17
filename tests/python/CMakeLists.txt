# The Python package, from the build tree and as it is installed.

if(NOT TARGET dagblas_python)
    return()
endif()
get_target_property(interpreter dagblas_python PYTHON)
execute_process(COMMAND ${interpreter} -m pip --quiet show pytest scipy RESULT_VARIABLE is_missing
                ERROR_QUIET)
if(is_missing)
    dagblas_leave_out("the tests of the Python package" "pytest and SciPy")
    return()
endif()

set(pytest ${interpreter} -m pytest --quiet -p no:cacheprovider)
set(environment PYTHONPATH=${PROJECT_BINARY_DIR}/python
                PYTHONPYCACHEPREFIX=${CMAKE_CURRENT_BINARY_DIR}/bytecode)
dagblas_add_test(python.package COMMAND ${pytest} ${CMAKE_CURRENT_SOURCE_DIR} SETUPS cpu opencl
                 TIMEOUT 600 ENVIRONMENT ${environment})
dagblas_add_test(python.example COMMAND ${interpreter} ${PROJECT_SOURCE_DIR}/examples/10_least_squares.py
                 SETUPS mix ENVIRONMENT ${environment})

# scripts/wheel takes its tools from there.
if(NOT EXISTS ${PROJECT_BINARY_DIR}/venv/bin/auditwheel)
    dagblas_leave_out("the test of pip and of the wheel" "the venv that scripts/test makes")
    return()
endif()
dagblas_add_test(python.install COMMAND bash ${CMAKE_CURRENT_SOURCE_DIR}/install.sh SETUPS cpu
    TIMEOUT 600
    ENVIRONMENT SOURCE_DIR=${PROJECT_SOURCE_DIR} BUILD_DIR=${PROJECT_BINARY_DIR} POCL_DEVICES=pthread
                VERSION=${PROJECT_VERSION} PYTHON=${PROJECT_BINARY_DIR}/venv/bin/python)
