# What a release has promised still holds. abi.txt is its record, and `dagblas tune` of that release
# wrote tuning.txt.

dagblas_test_program(test_release_tuning SOURCES tuning.c LIBRARIES dagblas_cl)
dagblas_add_test(release.tuning SETUPS opencl
                 COMMAND test_release_tuning ${CMAKE_CURRENT_SOURCE_DIR}/tuning.txt)

# The record is of all the libraries, as they are shipped.
if(DAGBLAS_SANITIZE OR NOT TARGET dagblas_mpi OR NOT TARGET dagblas_fortran)
    return()
endif()
dagblas_find_python(python clang.cindex)
if(NOT python OR NOT CMAKE_Fortran_COMPILER_ID STREQUAL GNU)
    dagblas_leave_out("the comparison with the release" "python3-clang and gfortran")
    return()
endif()

add_test(NAME release.abi
         COMMAND ${python} ${PROJECT_SOURCE_DIR}/tools/abi/compare.py ${PROJECT_BINARY_DIR})
add_test(NAME release.detects_breaks COMMAND ${python} ${CMAKE_CURRENT_SOURCE_DIR}/breaks.py
                                             ${PROJECT_SOURCE_DIR} ${PROJECT_BINARY_DIR})
