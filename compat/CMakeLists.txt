# Each folder here is another interface to the public headers, as a library of its own.

# dagblas_interface(NAME SOURCE...): such a library in C, which counts its calls.
function(dagblas_interface name)
    foreach(shared IN ITEMS compat/statistics common/text common/variables)
        list(APPEND ARGN ${PROJECT_SOURCE_DIR}/${shared}.c)
    endforeach()
    dagblas_library(${name} ${ARGN})
    target_include_directories(${name} PRIVATE ${PROJECT_SOURCE_DIR})
    target_compile_definitions(${name} PRIVATE DGB_LIBRARY_NAME="${name}")
    target_link_libraries(${name} PRIVATE Threads::Threads m)
endfunction()

file(GLOB interfaces CONFIGURE_DEPENDS */CMakeLists.txt)
foreach(interface IN LISTS interfaces)
    get_filename_component(folder ${interface} DIRECTORY)
    add_subdirectory(${folder})
endforeach()
