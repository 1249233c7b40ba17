# The libraries that stand in for others, under programs written for those others.

dagblas_find_python(python numpy)
if(DAGBLAS_SANITIZE)
    unset(python) # a sanitized library cannot be loaded into a program that is not
elseif(NOT python)
    dagblas_leave_out("most tests of the stand-ins" NumPy)
endif()

add_subdirectory(blas)
add_subdirectory(clblast)
add_subdirectory(clblas)
