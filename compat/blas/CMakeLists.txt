# It links neither libdagblas nor a BLAS: each is loaded by the first call that needs it.
file(GLOB sources CONFIGURE_DEPENDS *.c generated/*.c)
foreach(shared IN ITEMS machine/host_blas machine/openmp text variables)
    list(APPEND sources ${PROJECT_SOURCE_DIR}/common/${shared}.c)
endforeach()
dagblas_library(dagblas_blas ${sources})
target_include_directories(dagblas_blas PRIVATE ${PROJECT_SOURCE_DIR})
target_compile_definitions(dagblas_blas PRIVATE
                           DGB_RUNTIME_SONAME="$<TARGET_SONAME_FILE_NAME:dagblas>")
target_link_libraries(dagblas_blas PRIVATE Threads::Threads ${CMAKE_DL_LIBS} m)
set_target_properties(dagblas_blas PROPERTIES BUILD_WITH_INSTALL_RPATH ON)
add_dependencies(dagblas_blas dagblas)
