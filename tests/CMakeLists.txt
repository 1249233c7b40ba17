# Every folder here with a CMakeLists.txt is a group of tests. docs/testing.md describes them.

include(support/Tests.cmake)

dagblas_find_python(python unittest)
if(NOT python)
    dagblas_leave_out("the tests that are written in Python" "Python 3.10")
endif()
find_program(DPKG_SHLIBDEPS dpkg-shlibdeps)
if(NOT DPKG_SHLIBDEPS)
    dagblas_leave_out("the tests of Debian packages" dpkg-shlibdeps)
endif()

file(GLOB groups CONFIGURE_DEPENDS */CMakeLists.txt)
foreach(group IN LISTS groups)
    get_filename_component(folder ${group} DIRECTORY)
    add_subdirectory(${folder})
endforeach()
