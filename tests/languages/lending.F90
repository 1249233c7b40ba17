! Compiled once for each ACTUAL, to see which the module lets a program lend.
program lending
  use dagblas
  implicit none
  real(c_double), target :: lendable(8) = 1, norm
  real(c_double) :: plain(8) = 1
  print *, dagblas_dnrm2(c_null_ptr, 2_c_int64_t, ACTUAL, 1_c_int64_t, norm)
end program
