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

# dagblas_front(NAME): what `dagblas run` offers in the place of another project's library. It has no
# code, and needs first libdagblas_NAME and then the real library, which the command links as
# libdagblas_hidden_NAME.so. So a program keeps all that only the real one has.
function(dagblas_front name)
    set(empty ${CMAKE_CURRENT_BINARY_DIR}/empty.c)
    file(CONFIGURE OUTPUT ${empty} CONTENT "typedef int dgb_nothing;\n")
    add_library(dagblas_hidden_${name} SHARED ${empty}) # only to link against
    set_target_properties(dagblas_hidden_${name} PROPERTIES
                          LIBRARY_OUTPUT_DIRECTORY ${CMAKE_CURRENT_BINARY_DIR})
    add_library(dagblas_${name}_front MODULE ${empty})
    target_link_libraries(dagblas_${name}_front PRIVATE dagblas_${name} dagblas_hidden_${name})
    target_link_options(dagblas_${name}_front PRIVATE LINKER:--no-as-needed)
    set_target_properties(dagblas_${name}_front PROPERTIES
                          PREFIX "" OUTPUT_NAME ${name}_front BUILD_WITH_INSTALL_RPATH ON
                          LIBRARY_OUTPUT_DIRECTORY ${CMAKE_LIBRARY_OUTPUT_DIRECTORY}/dagblas)
    if(DAGBLAS_INSTALL)
        install(TARGETS dagblas_${name}_front DESTINATION ${CMAKE_INSTALL_LIBDIR}/dagblas)
    endif()
endfunction()

file(GLOB interfaces CONFIGURE_DEPENDS */CMakeLists.txt)
foreach(interface IN LISTS interfaces)
    get_filename_component(folder ${interface} DIRECTORY)
    add_subdirectory(${folder})
endforeach()
