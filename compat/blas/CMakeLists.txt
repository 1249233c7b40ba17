# It links neither libdagblas nor a BLAS: each is loaded by the first call that needs it.
file(GLOB sources CONFIGURE_DEPENDS *.c generated/*.c)
foreach(shared IN ITEMS machine/host_blas machine/openmp parallel)
    list(APPEND sources ${PROJECT_SOURCE_DIR}/common/${shared}.c)
endforeach()
dagblas_interface(dagblas_blas ${sources})
target_compile_definitions(dagblas_blas PRIVATE
                           DGB_RUNTIME_SONAME="$<TARGET_SONAME_FILE_NAME:dagblas>")
target_link_libraries(dagblas_blas PRIVATE ${CMAKE_DL_LIBS})
# The threads that help with copies outlive the call.
target_link_options(dagblas_blas PRIVATE LINKER:-z,nodelete)
set_target_properties(dagblas_blas PROPERTIES BUILD_WITH_INSTALL_RPATH ON)
add_dependencies(dagblas_blas dagblas)
dagblas_front(blas)
