! The asynchronous interface for Fortran 2018: docs/reference/fortran.md.
module dagblas
  use dagblas_runtime
  use dagblas_level1
  use dagblas_level2
  use dagblas_level3
  use dagblas_extensions
  use dagblas_batch
  use dagblas_lapack
  implicit none
end module
