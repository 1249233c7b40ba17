! The module dagblas_mpi, on the grid and the descriptors of a ScaLAPACK program.
program across_ranks
  use dagblas_mpi
  implicit none
  interface
    integer(c_int) function start_mpi(argc, argv, wanted, level) bind(C, name="MPI_Init_thread")
      import
      type(c_ptr), value :: argc, argv
      integer(c_int), value :: wanted
      integer(c_int), intent(out) :: level
    end function
  end interface
  integer, parameter :: n = 20, block = 3, thread_multiple = 3
  integer, external :: numroc
  type(dagblas_mpi_grid), parameter :: grid = dagblas_mpi_grid(2, 2, DAGBLAS_COL_MAJOR)
  real(c_double), allocatable, target :: l(:, :), s(:, :)
  integer(c_int64_t), target :: info
  integer(c_int64_t) :: rows, cols, row, col, i, j
  integer :: level, world, context, grid_rows, grid_cols, my_row, my_col, desc(9), error
  type(dagblas_mpi_matrix) :: factor, square
  type(dagblas_mpi_totals) :: totals
  type(dagblas_request) :: request

  call check(start_mpi(c_null_ptr, c_null_ptr, thread_multiple, level))
  call blacs_get(-1, 0, world) ! in Fortran, a system context is MPI's handle
  call check(dagblas_mpi_init(world))
  context = world
  call blacs_gridinit(context, 'Col', 2, 2)
  call blacs_gridinfo(context, grid_rows, grid_cols, my_row, my_col)
  allocate (l(numroc(n, block, my_row, 1, 2), numroc(n, block, my_col, 0, 2)))
  allocate (s, mold=l)
  call descinit(desc, n, n, block, block, 1, 0, context, size(l, 1), error)
  call check(dagblas_mpi_matrix_from_scalapack(desc, grid, c_loc(l), factor))
  call check(dagblas_mpi_matrix_from_scalapack(desc, grid, c_loc(s), square))
  call check(dagblas_mpi_local_size(factor, rows, cols))
  if (rows /= size(l, 1) .or. cols /= size(l, 2)) error stop 'the local sizes differ'
  desc(1) = 501
  if (dagblas_mpi_matrix_from_scalapack(desc, grid, c_loc(s), square) /= DAGBLAS_INVALID_DESCRIPTOR) &
    error stop 'a band descriptor was taken'

  ! A triangle of ones is the factor of its square, with no rounding.
  do j = 1, cols
    do i = 1, rows
      call check(dagblas_mpi_global_index(factor, i - 1, j - 1, row, col))
      l(i, j) = merge(1, 0, row >= col)
    end do
  end do
  s = 0
  info = -1
  call check(dagblas_pdsyrk(c_null_ptr, DAGBLAS_LOWER, DAGBLAS_NO_TRANS, n, n, 1d0, factor, 0, 0, &
                            0d0, square, 0, 0))
  call check(dagblas_pdpotrf(c_null_ptr, DAGBLAS_LOWER, n, square, 0, 0, info, request))
  call check(dagblas_wait(request))
  if (info /= 0 .or. any(abs(s - l) > 0)) error stop 'the factor is wrong'

  s = -s
  call check(dagblas_pdpotrf(c_null_ptr, DAGBLAS_LOWER, int(n, c_int64_t), square, 0_c_int64_t, &
                             0_c_int64_t, info, request))
  if (dagblas_wait(request) /= DAGBLAS_NOT_POSITIVE_DEFINITE) error stop 'no failure'
  if (info /= 1) error stop 'the info is wrong'
  call check(dagblas_mpi_query(totals))
  if (totals%messages_received == 0 .or. totals%peak_buffer_bytes == 0) error stop 'no messages'
  call check(dagblas_mpi_finalize())
  call blacs_exit(0)

contains

  subroutine check(status)
    integer(c_int), intent(in) :: status
    if (status /= DAGBLAS_SUCCESS) error stop dagblas_last_error()
  end subroutine
end program
