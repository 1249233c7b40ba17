# libdagblas_mpi and its benchmark, if MPI and StarPU-MPI are there.

string(REGEX MATCH "^[0-9]+\\.[0-9]+" starpu_series ${STARPU_VERSION})
pkg_check_modules(STARPU_MPI QUIET IMPORTED_TARGET starpumpi-${starpu_series})
find_package(MPI QUIET COMPONENTS C)
if(NOT MPI_C_FOUND OR NOT STARPU_MPI_FOUND)
    dagblas_leave_out(libdagblas_mpi "MPI and StarPU-MPI")
    return()
endif()
set(CMAKE_INSTALL_DEFAULT_COMPONENT_NAME mpi)

# The tile loops hold no state, so the library has the runtime's own compiled in.
dagblas_objects(dagblas_distributed *.c api/*.c api/generated/*.c
                ${PROJECT_SOURCE_DIR}/runtime/algorithms/*.c)
dagblas_gateway_version(dagblas_distributed runtime/api/gateway.h dgb_runtime_gateway_version
                        ${STARPU_VERSION})
target_link_libraries(dagblas_distributed PUBLIC PkgConfig::STARPU_MPI MPI::MPI_C OpenCL::OpenCL
                                                 Threads::Threads m)

dagblas_library(dagblas_mpi)
target_link_libraries(dagblas_mpi PRIVATE dagblas_distributed dagblas_common
                                  PUBLIC dagblas MPI::MPI_C)
# MPI_Finalize calls back into it.
target_link_options(dagblas_mpi PRIVATE LINKER:-z,nodelete)

file(GLOB bench_sources CONFIGURE_DEPENDS bench/*.c)
add_executable(dagblas-mpi-bench ${bench_sources} ${PROJECT_SOURCE_DIR}/common/parallel.c)
target_include_directories(dagblas-mpi-bench PRIVATE ${PROJECT_SOURCE_DIR})
target_link_libraries(dagblas-mpi-bench PRIVATE dagblas_mpi ${CMAKE_DL_LIBS} Threads::Threads m)
if(DAGBLAS_INSTALL)
    file(RELATIVE_PATH to_libraries ${CMAKE_INSTALL_FULL_BINDIR} ${CMAKE_INSTALL_FULL_LIBDIR})
    set_target_properties(dagblas-mpi-bench PROPERTIES INSTALL_RPATH $ORIGIN/${to_libraries})
    install(TARGETS dagblas-mpi-bench)
endif()

add_subdirectory(scalapack)
