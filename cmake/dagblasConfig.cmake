# find_package(dagblas) gives the targets dagblas::dagblas and dagblas::dagblas_cl.

include(CMakeFindDependencyMacro)
find_dependency(OpenCL)
include("${CMAKE_CURRENT_LIST_DIR}/dagblasTargets.cmake")

# With COMPONENTS mpi, it also gives dagblas::dagblas_mpi, and looks for MPI.
if("mpi" IN_LIST dagblas_FIND_COMPONENTS)
    include("${CMAKE_CURRENT_LIST_DIR}/dagblasMpiTargets.cmake" OPTIONAL
            RESULT_VARIABLE dagblas_mpi_FOUND)
    if(dagblas_mpi_FOUND)
        find_dependency(MPI COMPONENTS C)
    elseif(dagblas_FIND_REQUIRED_mpi)
        set(dagblas_FOUND FALSE)
        set(dagblas_NOT_FOUND_MESSAGE "libdagblas_mpi is not installed")
    endif()
endif()
