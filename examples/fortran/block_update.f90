! One step of a block LU factorisation, in place on the blocks of one array:
!
!     A12 = L11^-1 A12,   A22 = A22 - A21 A12
!
! The second call follows the first because it reads what that one writes.
program block_update
  use dagblas
  implicit none

  integer, parameter :: n = 300, b = 100
  ! The library works on `a` between statements, so it must be a target.
  real(c_double), allocatable, target :: a(:, :)
  real(c_double), allocatable :: before(:, :)
  type(dagblas_request) :: request
  real(c_double) :: error

  allocate(a(n, n))
  call random_number(a)
  a(:b, :b) = a(:b, :b) / b
  before = a

  ! A block is its first element and the array's leading dimension.
  call check(dagblas_dtrsm(c_null_ptr, DAGBLAS_COL_MAJOR, DAGBLAS_LEFT, DAGBLAS_LOWER, &
                           DAGBLAS_NO_TRANS, DAGBLAS_UNIT, b, n - b, &
                           1d0, a(1, 1), n, a(1, b + 1), n))
  call check(dagblas_dgemm(c_null_ptr, DAGBLAS_COL_MAJOR, DAGBLAS_NO_TRANS, DAGBLAS_NO_TRANS, &
                           n - b, n - b, b, -1d0, a(b + 1, 1), n, a(1, b + 1), n, &
                           1d0, a(b + 1, b + 1), n, request))
  call check(dagblas_wait(request))

  error = norm2(a - updated(before)) / norm2(before)
  print '(a, es8.1)', 'relative error ', error
  if (.not. error < n * epsilon(error)) error stop 'the result is wrong'
  deallocate(a, before)

contains

  subroutine check(status)
    integer(c_int), intent(in) :: status
    if (status == DAGBLAS_SUCCESS) return
    print '(a)', dagblas_last_error()
    error stop
  end subroutine

  ! The same step in plain Fortran.
  function updated(old) result(new)
    real(c_double), intent(in) :: old(:, :)
    real(c_double), allocatable :: new(:, :)
    integer :: i
    new = old
    do i = 2, n
      new(i, b + 1:) = new(i, b + 1:) &
                       - matmul(new(i, :min(i - 1, b)), new(:min(i - 1, b), b + 1:))
    end do
  end function

end program
