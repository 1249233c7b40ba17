# What libdagblas_scalapack loads: the same plans, with a transport that does without StarPU-MPI.

set(mpi_library ${MPI_C_LIBRARIES})
list(FILTER mpi_library INCLUDE REGEX "/libmpi(ch)?\\.so")
if(NOT mpi_library)
    dagblas_leave_out(libdagblas_scalapack "a shared libmpi")
    return()
endif()
list(GET mpi_library 0 mpi_library)
get_filename_component(mpi_library ${mpi_library} REALPATH)
string(REGEX MATCH "libmpi(ch)?\\.so(\\.[0-9]+)?" mpi_soname ${mpi_library})

file(GLOB engine_sources CONFIGURE_DEPENDS *.c)
add_library(dagblas_scalapack_engine MODULE ${engine_sources}
            "$<FILTER:$<TARGET_OBJECTS:dagblas_distributed>,EXCLUDE,distributed.dir.*/api/>")
target_include_directories(dagblas_scalapack_engine PRIVATE ${PROJECT_SOURCE_DIR})
target_link_libraries(dagblas_scalapack_engine PRIVATE dagblas_common dagblas MPI::MPI_C
                                                       PkgConfig::STARPU Threads::Threads m)
target_link_options(dagblas_scalapack_engine PRIVATE LINKER:-z,nodelete)
set_target_properties(dagblas_scalapack_engine PROPERTIES
                      PREFIX "" OUTPUT_NAME scalapack_engine INSTALL_RPATH $ORIGIN/..
                      MPI_SONAME ${mpi_soname}
                      LIBRARY_OUTPUT_DIRECTORY ${CMAKE_LIBRARY_OUTPUT_DIRECTORY}/dagblas)
if(DAGBLAS_INSTALL)
    install(TARGETS dagblas_scalapack_engine DESTINATION ${CMAKE_INSTALL_LIBDIR}/dagblas)
endif()
