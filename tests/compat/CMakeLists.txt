# The libraries that stand in for others, under programs written for those others.

# A Python that has NumPy; Debian's need not be the first on the path.
foreach(candidate IN ITEMS /usr/bin/python3 python3)
    execute_process(COMMAND ${candidate} -c "import numpy" RESULT_VARIABLE failed ERROR_QUIET)
    if(NOT failed AND NOT python)
        set(python ${candidate} -B)
    endif()
endforeach()
if(DAGBLAS_SANITIZE)
    unset(python) # a sanitized library cannot be loaded into a program that is not
elseif(NOT python)
    message(WARNING "Without NumPy, most tests of the BLAS and CLBlast stand-ins are left out")
endif()

add_subdirectory(blas)
add_subdirectory(clblast)
