# It links neither MPI nor ScaLAPACK. Its engine is in mpi/scalapack/.
if(NOT TARGET dagblas_scalapack_engine)
    return()
endif()
set(CMAKE_INSTALL_DEFAULT_COMPONENT_NAME mpi)

file(GLOB sources CONFIGURE_DEPENDS *.c generated/*.c)
dagblas_interface(dagblas_scalapack ${sources})
target_compile_definitions(dagblas_scalapack PRIVATE
                           DGB_MPI_SONAME="$<TARGET_PROPERTY:dagblas_scalapack_engine,MPI_SONAME>"
                           DGB_ENGINE_FILE="$<TARGET_FILE_NAME:dagblas_scalapack_engine>")
target_link_libraries(dagblas_scalapack PRIVATE ${CMAKE_DL_LIBS})
add_dependencies(dagblas_scalapack dagblas_scalapack_engine)
