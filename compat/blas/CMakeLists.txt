# It links neither libdagblas nor a BLAS: each is loaded by the first call that needs it.
file(GLOB sources CONFIGURE_DEPENDS *.c generated/*.c)
foreach(shared IN ITEMS machine/host_blas machine/openmp)
    list(APPEND sources ${PROJECT_SOURCE_DIR}/common/${shared}.c)
endforeach()
dagblas_interface(dagblas_blas ${sources})
target_compile_definitions(dagblas_blas PRIVATE
                           DGB_RUNTIME_SONAME="$<TARGET_SONAME_FILE_NAME:dagblas>")
target_link_libraries(dagblas_blas PRIVATE ${CMAKE_DL_LIBS})
set_target_properties(dagblas_blas PROPERTIES BUILD_WITH_INSTALL_RPATH ON)
add_dependencies(dagblas_blas dagblas)

# What `dagblas run` offers as libblas.so.3. It has no code, and needs first the drop-in and then
# the real library, under DGB_HIDDEN_BLAS. So a program keeps all of that library's extensions.
file(CONFIGURE OUTPUT empty.c CONTENT "typedef int dgb_nothing;\n")
add_library(dagblas_hidden_blas SHARED ${CMAKE_CURRENT_BINARY_DIR}/empty.c) # only to link against
set_target_properties(dagblas_hidden_blas PROPERTIES
                      LIBRARY_OUTPUT_DIRECTORY ${CMAKE_CURRENT_BINARY_DIR})
add_library(dagblas_blas_front MODULE ${CMAKE_CURRENT_BINARY_DIR}/empty.c)
target_link_libraries(dagblas_blas_front PRIVATE dagblas_blas dagblas_hidden_blas)
target_link_options(dagblas_blas_front PRIVATE LINKER:--no-as-needed)
set_target_properties(dagblas_blas_front PROPERTIES
                      PREFIX "" OUTPUT_NAME blas_front BUILD_WITH_INSTALL_RPATH ON
                      LIBRARY_OUTPUT_DIRECTORY ${CMAKE_LIBRARY_OUTPUT_DIRECTORY}/dagblas)
if(DAGBLAS_INSTALL)
    install(TARGETS dagblas_blas_front DESTINATION ${CMAKE_INSTALL_LIBDIR}/dagblas)
endif()
