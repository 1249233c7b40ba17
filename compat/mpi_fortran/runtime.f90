! All of dagblas_mpi.h but its routines. Each function is described there.
module dagblas_mpi_runtime
  use dagblas_runtime
  implicit none

  type, bind(C) :: dagblas_mpi_grid
    integer(c_int) :: rows, cols, order
  end type

  type, bind(C) :: dagblas_mpi_matrix
    type(dagblas_mpi_grid) :: grid
    integer(c_int) :: first_owner_row = 0, first_owner_col = 0
    integer(c_int64_t) :: rows, cols, block_rows, block_cols
    type(c_ptr) :: local = c_null_ptr
    integer(c_int64_t) :: ld = 0
    integer(c_int64_t) :: reserved(4) = 0
  end type

  type, bind(C) :: dagblas_mpi_totals
    integer(c_int64_t) :: bytes_sent, bytes_received, messages_sent, messages_received
    integer(c_int64_t) :: buffer_bytes, peak_buffer_bytes
    integer(c_int64_t) :: reserved(6)
  end type

  interface
    ! With the module mpi_f08, pass comm%mpi_val.
    integer(c_int) function dagblas_mpi_init(comm) bind(C, name="dagblas_mpi_init_fortran")
      import
      integer(c_int), value :: comm
    end function

    integer(c_int) function dagblas_mpi_finalize() bind(C)
      import
    end function

    integer(c_int) function dagblas_mpi_matrix_from_scalapack(desc, grid, local, matrix) bind(C)
      import
      integer(c_int), intent(in) :: desc(9)
      type(dagblas_mpi_grid), value :: grid
      type(c_ptr), value :: local
      type(dagblas_mpi_matrix), intent(inout) :: matrix
    end function

    integer(c_int) function dagblas_mpi_local_size(matrix, rows, cols) bind(C)
      import
      type(dagblas_mpi_matrix), intent(in) :: matrix
      integer(c_int64_t), intent(out) :: rows, cols
    end function

    integer(c_int) function dagblas_mpi_global_index(matrix, local_row, local_col, row, col) bind(C)
      import
      type(dagblas_mpi_matrix), intent(in) :: matrix
      integer(c_int64_t), value :: local_row, local_col
      integer(c_int64_t), intent(out) :: row, col
    end function

    integer(c_int) function dagblas_mpi_query(totals) bind(C)
      import
      type(dagblas_mpi_totals), intent(out) :: totals
    end function
  end interface
end module
