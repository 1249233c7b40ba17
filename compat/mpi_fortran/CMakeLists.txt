if(TARGET dagblas_fortran AND TARGET dagblas_mpi)
    set(CMAKE_INSTALL_DEFAULT_COMPONENT_NAME mpi)
    dagblas_fortran_library(dagblas_mpi_fortran dagblas_fortran dagblas_mpi)
endif()
