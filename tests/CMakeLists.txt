# Every folder here with a CMakeLists.txt is a group of tests. docs/testing.md describes them.

include(support/Tests.cmake)

file(GLOB groups CONFIGURE_DEPENDS */CMakeLists.txt)
foreach(group IN LISTS groups)
    get_filename_component(folder ${group} DIRECTORY)
    add_subdirectory(${folder})
endforeach()
