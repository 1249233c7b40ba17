! dagblas across MPI ranks, for Fortran 2018: docs/mpi.md. It includes the module dagblas.
module dagblas_mpi
  use dagblas
  use dagblas_mpi_runtime
  use dagblas_mpi_level3
  use dagblas_mpi_lapack
  implicit none
end module
