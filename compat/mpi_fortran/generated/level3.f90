! Generated from tools/generate/routines.py; do not edit.
module dagblas_mpi_level3
  use dagblas_mpi_runtime
  implicit none
  private :: psgemm_32, pdgemm_32, pcgemm_32, pzgemm_32, pssymm_32, pdsymm_32, pcsymm_32, &
      pzsymm_32, pchemm_32, pzhemm_32, pssyrk_32, pdsyrk_32, pcsyrk_32, pzsyrk_32, pcherk_32, &
      pzherk_32, pssyr2k_32, pdsyr2k_32, pcsyr2k_32, pzsyr2k_32, pcher2k_32, pzher2k_32, &
      pstrmm_32, pdtrmm_32, pctrmm_32, pztrmm_32, pstrsm_32, pdtrsm_32, pctrsm_32, pztrsm_32
  interface dagblas_psgemm
    module procedure dagblas_psgemm, psgemm_32
  end interface
  interface dagblas_pdgemm
    module procedure dagblas_pdgemm, pdgemm_32
  end interface
  interface dagblas_pcgemm
    module procedure dagblas_pcgemm, pcgemm_32
  end interface
  interface dagblas_pzgemm
    module procedure dagblas_pzgemm, pzgemm_32
  end interface
  interface dagblas_pssymm
    module procedure dagblas_pssymm, pssymm_32
  end interface
  interface dagblas_pdsymm
    module procedure dagblas_pdsymm, pdsymm_32
  end interface
  interface dagblas_pcsymm
    module procedure dagblas_pcsymm, pcsymm_32
  end interface
  interface dagblas_pzsymm
    module procedure dagblas_pzsymm, pzsymm_32
  end interface
  interface dagblas_pchemm
    module procedure dagblas_pchemm, pchemm_32
  end interface
  interface dagblas_pzhemm
    module procedure dagblas_pzhemm, pzhemm_32
  end interface
  interface dagblas_pssyrk
    module procedure dagblas_pssyrk, pssyrk_32
  end interface
  interface dagblas_pdsyrk
    module procedure dagblas_pdsyrk, pdsyrk_32
  end interface
  interface dagblas_pcsyrk
    module procedure dagblas_pcsyrk, pcsyrk_32
  end interface
  interface dagblas_pzsyrk
    module procedure dagblas_pzsyrk, pzsyrk_32
  end interface
  interface dagblas_pcherk
    module procedure dagblas_pcherk, pcherk_32
  end interface
  interface dagblas_pzherk
    module procedure dagblas_pzherk, pzherk_32
  end interface
  interface dagblas_pssyr2k
    module procedure dagblas_pssyr2k, pssyr2k_32
  end interface
  interface dagblas_pdsyr2k
    module procedure dagblas_pdsyr2k, pdsyr2k_32
  end interface
  interface dagblas_pcsyr2k
    module procedure dagblas_pcsyr2k, pcsyr2k_32
  end interface
  interface dagblas_pzsyr2k
    module procedure dagblas_pzsyr2k, pzsyr2k_32
  end interface
  interface dagblas_pcher2k
    module procedure dagblas_pcher2k, pcher2k_32
  end interface
  interface dagblas_pzher2k
    module procedure dagblas_pzher2k, pzher2k_32
  end interface
  interface dagblas_pstrmm
    module procedure dagblas_pstrmm, pstrmm_32
  end interface
  interface dagblas_pdtrmm
    module procedure dagblas_pdtrmm, pdtrmm_32
  end interface
  interface dagblas_pctrmm
    module procedure dagblas_pctrmm, pctrmm_32
  end interface
  interface dagblas_pztrmm
    module procedure dagblas_pztrmm, pztrmm_32
  end interface
  interface dagblas_pstrsm
    module procedure dagblas_pstrsm, pstrsm_32
  end interface
  interface dagblas_pdtrsm
    module procedure dagblas_pdtrsm, pdtrsm_32
  end interface
  interface dagblas_pctrsm
    module procedure dagblas_pctrsm, pctrsm_32
  end interface
  interface dagblas_pztrsm
    module procedure dagblas_pztrsm, pztrsm_32
  end interface
contains

  integer(c_int) function dagblas_psgemm(ctx, transa, transb, m, n, k, alpha, a, ia, ja, b, ib, &
      jb, beta, c, ic, jc, request)
    type(c_ptr), value :: ctx
    integer(c_int), value :: transa, transb
    integer(c_int64_t), value :: m, n, k, ia, ja, ib, jb, ic, jc
    real(c_float), value :: alpha, beta
    type(dagblas_mpi_matrix), intent(in) :: a, b, c
    type(dagblas_request), intent(out), optional :: request
    interface
      integer(c_int) function in_c(ctx, transa, transb, m, n, k, alpha, a, ia, ja, b, ib, jb, &
          beta, c, ic, jc, request) bind(C, name="dagblas_psgemm")
        import
        type(c_ptr), value :: ctx
        integer(c_int), value :: transa, transb
        integer(c_int64_t), value :: m, n, k, ia, ja, ib, jb, ic, jc
        real(c_float), value :: alpha, beta
        type(dagblas_mpi_matrix), intent(in) :: a, b, c
        type(dagblas_request), intent(out), optional :: request
      end function
    end interface
    dagblas_psgemm = in_c(ctx, transa, transb, m, n, k, alpha, a, ia, ja, b, ib, jb, beta, c, ic, &
        jc, request)
  end function

  integer(c_int) function dagblas_pdgemm(ctx, transa, transb, m, n, k, alpha, a, ia, ja, b, ib, &
      jb, beta, c, ic, jc, request)
    type(c_ptr), value :: ctx
    integer(c_int), value :: transa, transb
    integer(c_int64_t), value :: m, n, k, ia, ja, ib, jb, ic, jc
    real(c_double), value :: alpha, beta
    type(dagblas_mpi_matrix), intent(in) :: a, b, c
    type(dagblas_request), intent(out), optional :: request
    interface
      integer(c_int) function in_c(ctx, transa, transb, m, n, k, alpha, a, ia, ja, b, ib, jb, &
          beta, c, ic, jc, request) bind(C, name="dagblas_pdgemm")
        import
        type(c_ptr), value :: ctx
        integer(c_int), value :: transa, transb
        integer(c_int64_t), value :: m, n, k, ia, ja, ib, jb, ic, jc
        real(c_double), value :: alpha, beta
        type(dagblas_mpi_matrix), intent(in) :: a, b, c
        type(dagblas_request), intent(out), optional :: request
      end function
    end interface
    dagblas_pdgemm = in_c(ctx, transa, transb, m, n, k, alpha, a, ia, ja, b, ib, jb, beta, c, ic, &
        jc, request)
  end function

  integer(c_int) function dagblas_pcgemm(ctx, transa, transb, m, n, k, alpha, a, ia, ja, b, ib, &
      jb, beta, c, ic, jc, request)
    type(c_ptr), value :: ctx
    integer(c_int), value :: transa, transb
    integer(c_int64_t), value :: m, n, k, ia, ja, ib, jb, ic, jc
    complex(c_float_complex), intent(in) :: alpha, beta
    type(dagblas_mpi_matrix), intent(in) :: a, b, c
    type(dagblas_request), intent(out), optional :: request
    interface
      integer(c_int) function in_c(ctx, transa, transb, m, n, k, alpha, a, ia, ja, b, ib, jb, &
          beta, c, ic, jc, request) bind(C, name="dagblas_pcgemm")
        import
        type(c_ptr), value :: ctx
        integer(c_int), value :: transa, transb
        integer(c_int64_t), value :: m, n, k, ia, ja, ib, jb, ic, jc
        complex(c_float_complex), intent(in) :: alpha, beta
        type(dagblas_mpi_matrix), intent(in) :: a, b, c
        type(dagblas_request), intent(out), optional :: request
      end function
    end interface
    dagblas_pcgemm = in_c(ctx, transa, transb, m, n, k, alpha, a, ia, ja, b, ib, jb, beta, c, ic, &
        jc, request)
  end function

  integer(c_int) function dagblas_pzgemm(ctx, transa, transb, m, n, k, alpha, a, ia, ja, b, ib, &
      jb, beta, c, ic, jc, request)
    type(c_ptr), value :: ctx
    integer(c_int), value :: transa, transb
    integer(c_int64_t), value :: m, n, k, ia, ja, ib, jb, ic, jc
    complex(c_double_complex), intent(in) :: alpha, beta
    type(dagblas_mpi_matrix), intent(in) :: a, b, c
    type(dagblas_request), intent(out), optional :: request
    interface
      integer(c_int) function in_c(ctx, transa, transb, m, n, k, alpha, a, ia, ja, b, ib, jb, &
          beta, c, ic, jc, request) bind(C, name="dagblas_pzgemm")
        import
        type(c_ptr), value :: ctx
        integer(c_int), value :: transa, transb
        integer(c_int64_t), value :: m, n, k, ia, ja, ib, jb, ic, jc
        complex(c_double_complex), intent(in) :: alpha, beta
        type(dagblas_mpi_matrix), intent(in) :: a, b, c
        type(dagblas_request), intent(out), optional :: request
      end function
    end interface
    dagblas_pzgemm = in_c(ctx, transa, transb, m, n, k, alpha, a, ia, ja, b, ib, jb, beta, c, ic, &
        jc, request)
  end function

  integer(c_int) function dagblas_pssymm(ctx, side, uplo, m, n, alpha, a, ia, ja, b, ib, jb, beta, &
      c, ic, jc, request)
    type(c_ptr), value :: ctx
    integer(c_int), value :: side, uplo
    integer(c_int64_t), value :: m, n, ia, ja, ib, jb, ic, jc
    real(c_float), value :: alpha, beta
    type(dagblas_mpi_matrix), intent(in) :: a, b, c
    type(dagblas_request), intent(out), optional :: request
    interface
      integer(c_int) function in_c(ctx, side, uplo, m, n, alpha, a, ia, ja, b, ib, jb, beta, c, &
          ic, jc, request) bind(C, name="dagblas_pssymm")
        import
        type(c_ptr), value :: ctx
        integer(c_int), value :: side, uplo
        integer(c_int64_t), value :: m, n, ia, ja, ib, jb, ic, jc
        real(c_float), value :: alpha, beta
        type(dagblas_mpi_matrix), intent(in) :: a, b, c
        type(dagblas_request), intent(out), optional :: request
      end function
    end interface
    dagblas_pssymm = in_c(ctx, side, uplo, m, n, alpha, a, ia, ja, b, ib, jb, beta, c, ic, jc, &
        request)
  end function

  integer(c_int) function dagblas_pdsymm(ctx, side, uplo, m, n, alpha, a, ia, ja, b, ib, jb, beta, &
      c, ic, jc, request)
    type(c_ptr), value :: ctx
    integer(c_int), value :: side, uplo
    integer(c_int64_t), value :: m, n, ia, ja, ib, jb, ic, jc
    real(c_double), value :: alpha, beta
    type(dagblas_mpi_matrix), intent(in) :: a, b, c
    type(dagblas_request), intent(out), optional :: request
    interface
      integer(c_int) function in_c(ctx, side, uplo, m, n, alpha, a, ia, ja, b, ib, jb, beta, c, &
          ic, jc, request) bind(C, name="dagblas_pdsymm")
        import
        type(c_ptr), value :: ctx
        integer(c_int), value :: side, uplo
        integer(c_int64_t), value :: m, n, ia, ja, ib, jb, ic, jc
        real(c_double), value :: alpha, beta
        type(dagblas_mpi_matrix), intent(in) :: a, b, c
        type(dagblas_request), intent(out), optional :: request
      end function
    end interface
    dagblas_pdsymm = in_c(ctx, side, uplo, m, n, alpha, a, ia, ja, b, ib, jb, beta, c, ic, jc, &
        request)
  end function

  integer(c_int) function dagblas_pcsymm(ctx, side, uplo, m, n, alpha, a, ia, ja, b, ib, jb, beta, &
      c, ic, jc, request)
    type(c_ptr), value :: ctx
    integer(c_int), value :: side, uplo
    integer(c_int64_t), value :: m, n, ia, ja, ib, jb, ic, jc
    complex(c_float_complex), intent(in) :: alpha, beta
    type(dagblas_mpi_matrix), intent(in) :: a, b, c
    type(dagblas_request), intent(out), optional :: request
    interface
      integer(c_int) function in_c(ctx, side, uplo, m, n, alpha, a, ia, ja, b, ib, jb, beta, c, &
          ic, jc, request) bind(C, name="dagblas_pcsymm")
        import
        type(c_ptr), value :: ctx
        integer(c_int), value :: side, uplo
        integer(c_int64_t), value :: m, n, ia, ja, ib, jb, ic, jc
        complex(c_float_complex), intent(in) :: alpha, beta
        type(dagblas_mpi_matrix), intent(in) :: a, b, c
        type(dagblas_request), intent(out), optional :: request
      end function
    end interface
    dagblas_pcsymm = in_c(ctx, side, uplo, m, n, alpha, a, ia, ja, b, ib, jb, beta, c, ic, jc, &
        request)
  end function

  integer(c_int) function dagblas_pzsymm(ctx, side, uplo, m, n, alpha, a, ia, ja, b, ib, jb, beta, &
      c, ic, jc, request)
    type(c_ptr), value :: ctx
    integer(c_int), value :: side, uplo
    integer(c_int64_t), value :: m, n, ia, ja, ib, jb, ic, jc
    complex(c_double_complex), intent(in) :: alpha, beta
    type(dagblas_mpi_matrix), intent(in) :: a, b, c
    type(dagblas_request), intent(out), optional :: request
    interface
      integer(c_int) function in_c(ctx, side, uplo, m, n, alpha, a, ia, ja, b, ib, jb, beta, c, &
          ic, jc, request) bind(C, name="dagblas_pzsymm")
        import
        type(c_ptr), value :: ctx
        integer(c_int), value :: side, uplo
        integer(c_int64_t), value :: m, n, ia, ja, ib, jb, ic, jc
        complex(c_double_complex), intent(in) :: alpha, beta
        type(dagblas_mpi_matrix), intent(in) :: a, b, c
        type(dagblas_request), intent(out), optional :: request
      end function
    end interface
    dagblas_pzsymm = in_c(ctx, side, uplo, m, n, alpha, a, ia, ja, b, ib, jb, beta, c, ic, jc, &
        request)
  end function

  integer(c_int) function dagblas_pchemm(ctx, side, uplo, m, n, alpha, a, ia, ja, b, ib, jb, beta, &
      c, ic, jc, request)
    type(c_ptr), value :: ctx
    integer(c_int), value :: side, uplo
    integer(c_int64_t), value :: m, n, ia, ja, ib, jb, ic, jc
    complex(c_float_complex), intent(in) :: alpha, beta
    type(dagblas_mpi_matrix), intent(in) :: a, b, c
    type(dagblas_request), intent(out), optional :: request
    interface
      integer(c_int) function in_c(ctx, side, uplo, m, n, alpha, a, ia, ja, b, ib, jb, beta, c, &
          ic, jc, request) bind(C, name="dagblas_pchemm")
        import
        type(c_ptr), value :: ctx
        integer(c_int), value :: side, uplo
        integer(c_int64_t), value :: m, n, ia, ja, ib, jb, ic, jc
        complex(c_float_complex), intent(in) :: alpha, beta
        type(dagblas_mpi_matrix), intent(in) :: a, b, c
        type(dagblas_request), intent(out), optional :: request
      end function
    end interface
    dagblas_pchemm = in_c(ctx, side, uplo, m, n, alpha, a, ia, ja, b, ib, jb, beta, c, ic, jc, &
        request)
  end function

  integer(c_int) function dagblas_pzhemm(ctx, side, uplo, m, n, alpha, a, ia, ja, b, ib, jb, beta, &
      c, ic, jc, request)
    type(c_ptr), value :: ctx
    integer(c_int), value :: side, uplo
    integer(c_int64_t), value :: m, n, ia, ja, ib, jb, ic, jc
    complex(c_double_complex), intent(in) :: alpha, beta
    type(dagblas_mpi_matrix), intent(in) :: a, b, c
    type(dagblas_request), intent(out), optional :: request
    interface
      integer(c_int) function in_c(ctx, side, uplo, m, n, alpha, a, ia, ja, b, ib, jb, beta, c, &
          ic, jc, request) bind(C, name="dagblas_pzhemm")
        import
        type(c_ptr), value :: ctx
        integer(c_int), value :: side, uplo
        integer(c_int64_t), value :: m, n, ia, ja, ib, jb, ic, jc
        complex(c_double_complex), intent(in) :: alpha, beta
        type(dagblas_mpi_matrix), intent(in) :: a, b, c
        type(dagblas_request), intent(out), optional :: request
      end function
    end interface
    dagblas_pzhemm = in_c(ctx, side, uplo, m, n, alpha, a, ia, ja, b, ib, jb, beta, c, ic, jc, &
        request)
  end function

  integer(c_int) function dagblas_pssyrk(ctx, uplo, trans, n, k, alpha, a, ia, ja, beta, c, ic, &
      jc, request)
    type(c_ptr), value :: ctx
    integer(c_int), value :: uplo, trans
    integer(c_int64_t), value :: n, k, ia, ja, ic, jc
    real(c_float), value :: alpha, beta
    type(dagblas_mpi_matrix), intent(in) :: a, c
    type(dagblas_request), intent(out), optional :: request
    interface
      integer(c_int) function in_c(ctx, uplo, trans, n, k, alpha, a, ia, ja, beta, c, ic, jc, &
          request) bind(C, name="dagblas_pssyrk")
        import
        type(c_ptr), value :: ctx
        integer(c_int), value :: uplo, trans
        integer(c_int64_t), value :: n, k, ia, ja, ic, jc
        real(c_float), value :: alpha, beta
        type(dagblas_mpi_matrix), intent(in) :: a, c
        type(dagblas_request), intent(out), optional :: request
      end function
    end interface
    dagblas_pssyrk = in_c(ctx, uplo, trans, n, k, alpha, a, ia, ja, beta, c, ic, jc, request)
  end function

  integer(c_int) function dagblas_pdsyrk(ctx, uplo, trans, n, k, alpha, a, ia, ja, beta, c, ic, &
      jc, request)
    type(c_ptr), value :: ctx
    integer(c_int), value :: uplo, trans
    integer(c_int64_t), value :: n, k, ia, ja, ic, jc
    real(c_double), value :: alpha, beta
    type(dagblas_mpi_matrix), intent(in) :: a, c
    type(dagblas_request), intent(out), optional :: request
    interface
      integer(c_int) function in_c(ctx, uplo, trans, n, k, alpha, a, ia, ja, beta, c, ic, jc, &
          request) bind(C, name="dagblas_pdsyrk")
        import
        type(c_ptr), value :: ctx
        integer(c_int), value :: uplo, trans
        integer(c_int64_t), value :: n, k, ia, ja, ic, jc
        real(c_double), value :: alpha, beta
        type(dagblas_mpi_matrix), intent(in) :: a, c
        type(dagblas_request), intent(out), optional :: request
      end function
    end interface
    dagblas_pdsyrk = in_c(ctx, uplo, trans, n, k, alpha, a, ia, ja, beta, c, ic, jc, request)
  end function

  integer(c_int) function dagblas_pcsyrk(ctx, uplo, trans, n, k, alpha, a, ia, ja, beta, c, ic, &
      jc, request)
    type(c_ptr), value :: ctx
    integer(c_int), value :: uplo, trans
    integer(c_int64_t), value :: n, k, ia, ja, ic, jc
    complex(c_float_complex), intent(in) :: alpha, beta
    type(dagblas_mpi_matrix), intent(in) :: a, c
    type(dagblas_request), intent(out), optional :: request
    interface
      integer(c_int) function in_c(ctx, uplo, trans, n, k, alpha, a, ia, ja, beta, c, ic, jc, &
          request) bind(C, name="dagblas_pcsyrk")
        import
        type(c_ptr), value :: ctx
        integer(c_int), value :: uplo, trans
        integer(c_int64_t), value :: n, k, ia, ja, ic, jc
        complex(c_float_complex), intent(in) :: alpha, beta
        type(dagblas_mpi_matrix), intent(in) :: a, c
        type(dagblas_request), intent(out), optional :: request
      end function
    end interface
    dagblas_pcsyrk = in_c(ctx, uplo, trans, n, k, alpha, a, ia, ja, beta, c, ic, jc, request)
  end function

  integer(c_int) function dagblas_pzsyrk(ctx, uplo, trans, n, k, alpha, a, ia, ja, beta, c, ic, &
      jc, request)
    type(c_ptr), value :: ctx
    integer(c_int), value :: uplo, trans
    integer(c_int64_t), value :: n, k, ia, ja, ic, jc
    complex(c_double_complex), intent(in) :: alpha, beta
    type(dagblas_mpi_matrix), intent(in) :: a, c
    type(dagblas_request), intent(out), optional :: request
    interface
      integer(c_int) function in_c(ctx, uplo, trans, n, k, alpha, a, ia, ja, beta, c, ic, jc, &
          request) bind(C, name="dagblas_pzsyrk")
        import
        type(c_ptr), value :: ctx
        integer(c_int), value :: uplo, trans
        integer(c_int64_t), value :: n, k, ia, ja, ic, jc
        complex(c_double_complex), intent(in) :: alpha, beta
        type(dagblas_mpi_matrix), intent(in) :: a, c
        type(dagblas_request), intent(out), optional :: request
      end function
    end interface
    dagblas_pzsyrk = in_c(ctx, uplo, trans, n, k, alpha, a, ia, ja, beta, c, ic, jc, request)
  end function

  integer(c_int) function dagblas_pcherk(ctx, uplo, trans, n, k, alpha, a, ia, ja, beta, c, ic, &
      jc, request)
    type(c_ptr), value :: ctx
    integer(c_int), value :: uplo, trans
    integer(c_int64_t), value :: n, k, ia, ja, ic, jc
    real(c_float), value :: alpha, beta
    type(dagblas_mpi_matrix), intent(in) :: a, c
    type(dagblas_request), intent(out), optional :: request
    interface
      integer(c_int) function in_c(ctx, uplo, trans, n, k, alpha, a, ia, ja, beta, c, ic, jc, &
          request) bind(C, name="dagblas_pcherk")
        import
        type(c_ptr), value :: ctx
        integer(c_int), value :: uplo, trans
        integer(c_int64_t), value :: n, k, ia, ja, ic, jc
        real(c_float), value :: alpha, beta
        type(dagblas_mpi_matrix), intent(in) :: a, c
        type(dagblas_request), intent(out), optional :: request
      end function
    end interface
    dagblas_pcherk = in_c(ctx, uplo, trans, n, k, alpha, a, ia, ja, beta, c, ic, jc, request)
  end function

  integer(c_int) function dagblas_pzherk(ctx, uplo, trans, n, k, alpha, a, ia, ja, beta, c, ic, &
      jc, request)
    type(c_ptr), value :: ctx
    integer(c_int), value :: uplo, trans
    integer(c_int64_t), value :: n, k, ia, ja, ic, jc
    real(c_double), value :: alpha, beta
    type(dagblas_mpi_matrix), intent(in) :: a, c
    type(dagblas_request), intent(out), optional :: request
    interface
      integer(c_int) function in_c(ctx, uplo, trans, n, k, alpha, a, ia, ja, beta, c, ic, jc, &
          request) bind(C, name="dagblas_pzherk")
        import
        type(c_ptr), value :: ctx
        integer(c_int), value :: uplo, trans
        integer(c_int64_t), value :: n, k, ia, ja, ic, jc
        real(c_double), value :: alpha, beta
        type(dagblas_mpi_matrix), intent(in) :: a, c
        type(dagblas_request), intent(out), optional :: request
      end function
    end interface
    dagblas_pzherk = in_c(ctx, uplo, trans, n, k, alpha, a, ia, ja, beta, c, ic, jc, request)
  end function

  integer(c_int) function dagblas_pssyr2k(ctx, uplo, trans, n, k, alpha, a, ia, ja, b, ib, jb, &
      beta, c, ic, jc, request)
    type(c_ptr), value :: ctx
    integer(c_int), value :: uplo, trans
    integer(c_int64_t), value :: n, k, ia, ja, ib, jb, ic, jc
    real(c_float), value :: alpha, beta
    type(dagblas_mpi_matrix), intent(in) :: a, b, c
    type(dagblas_request), intent(out), optional :: request
    interface
      integer(c_int) function in_c(ctx, uplo, trans, n, k, alpha, a, ia, ja, b, ib, jb, beta, c, &
          ic, jc, request) bind(C, name="dagblas_pssyr2k")
        import
        type(c_ptr), value :: ctx
        integer(c_int), value :: uplo, trans
        integer(c_int64_t), value :: n, k, ia, ja, ib, jb, ic, jc
        real(c_float), value :: alpha, beta
        type(dagblas_mpi_matrix), intent(in) :: a, b, c
        type(dagblas_request), intent(out), optional :: request
      end function
    end interface
    dagblas_pssyr2k = in_c(ctx, uplo, trans, n, k, alpha, a, ia, ja, b, ib, jb, beta, c, ic, jc, &
        request)
  end function

  integer(c_int) function dagblas_pdsyr2k(ctx, uplo, trans, n, k, alpha, a, ia, ja, b, ib, jb, &
      beta, c, ic, jc, request)
    type(c_ptr), value :: ctx
    integer(c_int), value :: uplo, trans
    integer(c_int64_t), value :: n, k, ia, ja, ib, jb, ic, jc
    real(c_double), value :: alpha, beta
    type(dagblas_mpi_matrix), intent(in) :: a, b, c
    type(dagblas_request), intent(out), optional :: request
    interface
      integer(c_int) function in_c(ctx, uplo, trans, n, k, alpha, a, ia, ja, b, ib, jb, beta, c, &
          ic, jc, request) bind(C, name="dagblas_pdsyr2k")
        import
        type(c_ptr), value :: ctx
        integer(c_int), value :: uplo, trans
        integer(c_int64_t), value :: n, k, ia, ja, ib, jb, ic, jc
        real(c_double), value :: alpha, beta
        type(dagblas_mpi_matrix), intent(in) :: a, b, c
        type(dagblas_request), intent(out), optional :: request
      end function
    end interface
    dagblas_pdsyr2k = in_c(ctx, uplo, trans, n, k, alpha, a, ia, ja, b, ib, jb, beta, c, ic, jc, &
        request)
  end function

  integer(c_int) function dagblas_pcsyr2k(ctx, uplo, trans, n, k, alpha, a, ia, ja, b, ib, jb, &
      beta, c, ic, jc, request)
    type(c_ptr), value :: ctx
    integer(c_int), value :: uplo, trans
    integer(c_int64_t), value :: n, k, ia, ja, ib, jb, ic, jc
    complex(c_float_complex), intent(in) :: alpha, beta
    type(dagblas_mpi_matrix), intent(in) :: a, b, c
    type(dagblas_request), intent(out), optional :: request
    interface
      integer(c_int) function in_c(ctx, uplo, trans, n, k, alpha, a, ia, ja, b, ib, jb, beta, c, &
          ic, jc, request) bind(C, name="dagblas_pcsyr2k")
        import
        type(c_ptr), value :: ctx
        integer(c_int), value :: uplo, trans
        integer(c_int64_t), value :: n, k, ia, ja, ib, jb, ic, jc
        complex(c_float_complex), intent(in) :: alpha, beta
        type(dagblas_mpi_matrix), intent(in) :: a, b, c
        type(dagblas_request), intent(out), optional :: request
      end function
    end interface
    dagblas_pcsyr2k = in_c(ctx, uplo, trans, n, k, alpha, a, ia, ja, b, ib, jb, beta, c, ic, jc, &
        request)
  end function

  integer(c_int) function dagblas_pzsyr2k(ctx, uplo, trans, n, k, alpha, a, ia, ja, b, ib, jb, &
      beta, c, ic, jc, request)
    type(c_ptr), value :: ctx
    integer(c_int), value :: uplo, trans
    integer(c_int64_t), value :: n, k, ia, ja, ib, jb, ic, jc
    complex(c_double_complex), intent(in) :: alpha, beta
    type(dagblas_mpi_matrix), intent(in) :: a, b, c
    type(dagblas_request), intent(out), optional :: request
    interface
      integer(c_int) function in_c(ctx, uplo, trans, n, k, alpha, a, ia, ja, b, ib, jb, beta, c, &
          ic, jc, request) bind(C, name="dagblas_pzsyr2k")
        import
        type(c_ptr), value :: ctx
        integer(c_int), value :: uplo, trans
        integer(c_int64_t), value :: n, k, ia, ja, ib, jb, ic, jc
        complex(c_double_complex), intent(in) :: alpha, beta
        type(dagblas_mpi_matrix), intent(in) :: a, b, c
        type(dagblas_request), intent(out), optional :: request
      end function
    end interface
    dagblas_pzsyr2k = in_c(ctx, uplo, trans, n, k, alpha, a, ia, ja, b, ib, jb, beta, c, ic, jc, &
        request)
  end function

  integer(c_int) function dagblas_pcher2k(ctx, uplo, trans, n, k, alpha, a, ia, ja, b, ib, jb, &
      beta, c, ic, jc, request)
    type(c_ptr), value :: ctx
    integer(c_int), value :: uplo, trans
    integer(c_int64_t), value :: n, k, ia, ja, ib, jb, ic, jc
    complex(c_float_complex), intent(in) :: alpha
    type(dagblas_mpi_matrix), intent(in) :: a, b, c
    real(c_float), value :: beta
    type(dagblas_request), intent(out), optional :: request
    interface
      integer(c_int) function in_c(ctx, uplo, trans, n, k, alpha, a, ia, ja, b, ib, jb, beta, c, &
          ic, jc, request) bind(C, name="dagblas_pcher2k")
        import
        type(c_ptr), value :: ctx
        integer(c_int), value :: uplo, trans
        integer(c_int64_t), value :: n, k, ia, ja, ib, jb, ic, jc
        complex(c_float_complex), intent(in) :: alpha
        type(dagblas_mpi_matrix), intent(in) :: a, b, c
        real(c_float), value :: beta
        type(dagblas_request), intent(out), optional :: request
      end function
    end interface
    dagblas_pcher2k = in_c(ctx, uplo, trans, n, k, alpha, a, ia, ja, b, ib, jb, beta, c, ic, jc, &
        request)
  end function

  integer(c_int) function dagblas_pzher2k(ctx, uplo, trans, n, k, alpha, a, ia, ja, b, ib, jb, &
      beta, c, ic, jc, request)
    type(c_ptr), value :: ctx
    integer(c_int), value :: uplo, trans
    integer(c_int64_t), value :: n, k, ia, ja, ib, jb, ic, jc
    complex(c_double_complex), intent(in) :: alpha
    type(dagblas_mpi_matrix), intent(in) :: a, b, c
    real(c_double), value :: beta
    type(dagblas_request), intent(out), optional :: request
    interface
      integer(c_int) function in_c(ctx, uplo, trans, n, k, alpha, a, ia, ja, b, ib, jb, beta, c, &
          ic, jc, request) bind(C, name="dagblas_pzher2k")
        import
        type(c_ptr), value :: ctx
        integer(c_int), value :: uplo, trans
        integer(c_int64_t), value :: n, k, ia, ja, ib, jb, ic, jc
        complex(c_double_complex), intent(in) :: alpha
        type(dagblas_mpi_matrix), intent(in) :: a, b, c
        real(c_double), value :: beta
        type(dagblas_request), intent(out), optional :: request
      end function
    end interface
    dagblas_pzher2k = in_c(ctx, uplo, trans, n, k, alpha, a, ia, ja, b, ib, jb, beta, c, ic, jc, &
        request)
  end function

  integer(c_int) function dagblas_pstrmm(ctx, side, uplo, transa, diag, m, n, alpha, a, ia, ja, b, &
      ib, jb, request)
    type(c_ptr), value :: ctx
    integer(c_int), value :: side, uplo, transa, diag
    integer(c_int64_t), value :: m, n, ia, ja, ib, jb
    real(c_float), value :: alpha
    type(dagblas_mpi_matrix), intent(in) :: a, b
    type(dagblas_request), intent(out), optional :: request
    interface
      integer(c_int) function in_c(ctx, side, uplo, transa, diag, m, n, alpha, a, ia, ja, b, ib, &
          jb, request) bind(C, name="dagblas_pstrmm")
        import
        type(c_ptr), value :: ctx
        integer(c_int), value :: side, uplo, transa, diag
        integer(c_int64_t), value :: m, n, ia, ja, ib, jb
        real(c_float), value :: alpha
        type(dagblas_mpi_matrix), intent(in) :: a, b
        type(dagblas_request), intent(out), optional :: request
      end function
    end interface
    dagblas_pstrmm = in_c(ctx, side, uplo, transa, diag, m, n, alpha, a, ia, ja, b, ib, jb, &
        request)
  end function

  integer(c_int) function dagblas_pdtrmm(ctx, side, uplo, transa, diag, m, n, alpha, a, ia, ja, b, &
      ib, jb, request)
    type(c_ptr), value :: ctx
    integer(c_int), value :: side, uplo, transa, diag
    integer(c_int64_t), value :: m, n, ia, ja, ib, jb
    real(c_double), value :: alpha
    type(dagblas_mpi_matrix), intent(in) :: a, b
    type(dagblas_request), intent(out), optional :: request
    interface
      integer(c_int) function in_c(ctx, side, uplo, transa, diag, m, n, alpha, a, ia, ja, b, ib, &
          jb, request) bind(C, name="dagblas_pdtrmm")
        import
        type(c_ptr), value :: ctx
        integer(c_int), value :: side, uplo, transa, diag
        integer(c_int64_t), value :: m, n, ia, ja, ib, jb
        real(c_double), value :: alpha
        type(dagblas_mpi_matrix), intent(in) :: a, b
        type(dagblas_request), intent(out), optional :: request
      end function
    end interface
    dagblas_pdtrmm = in_c(ctx, side, uplo, transa, diag, m, n, alpha, a, ia, ja, b, ib, jb, &
        request)
  end function

  integer(c_int) function dagblas_pctrmm(ctx, side, uplo, transa, diag, m, n, alpha, a, ia, ja, b, &
      ib, jb, request)
    type(c_ptr), value :: ctx
    integer(c_int), value :: side, uplo, transa, diag
    integer(c_int64_t), value :: m, n, ia, ja, ib, jb
    complex(c_float_complex), intent(in) :: alpha
    type(dagblas_mpi_matrix), intent(in) :: a, b
    type(dagblas_request), intent(out), optional :: request
    interface
      integer(c_int) function in_c(ctx, side, uplo, transa, diag, m, n, alpha, a, ia, ja, b, ib, &
          jb, request) bind(C, name="dagblas_pctrmm")
        import
        type(c_ptr), value :: ctx
        integer(c_int), value :: side, uplo, transa, diag
        integer(c_int64_t), value :: m, n, ia, ja, ib, jb
        complex(c_float_complex), intent(in) :: alpha
        type(dagblas_mpi_matrix), intent(in) :: a, b
        type(dagblas_request), intent(out), optional :: request
      end function
    end interface
    dagblas_pctrmm = in_c(ctx, side, uplo, transa, diag, m, n, alpha, a, ia, ja, b, ib, jb, &
        request)
  end function

  integer(c_int) function dagblas_pztrmm(ctx, side, uplo, transa, diag, m, n, alpha, a, ia, ja, b, &
      ib, jb, request)
    type(c_ptr), value :: ctx
    integer(c_int), value :: side, uplo, transa, diag
    integer(c_int64_t), value :: m, n, ia, ja, ib, jb
    complex(c_double_complex), intent(in) :: alpha
    type(dagblas_mpi_matrix), intent(in) :: a, b
    type(dagblas_request), intent(out), optional :: request
    interface
      integer(c_int) function in_c(ctx, side, uplo, transa, diag, m, n, alpha, a, ia, ja, b, ib, &
          jb, request) bind(C, name="dagblas_pztrmm")
        import
        type(c_ptr), value :: ctx
        integer(c_int), value :: side, uplo, transa, diag
        integer(c_int64_t), value :: m, n, ia, ja, ib, jb
        complex(c_double_complex), intent(in) :: alpha
        type(dagblas_mpi_matrix), intent(in) :: a, b
        type(dagblas_request), intent(out), optional :: request
      end function
    end interface
    dagblas_pztrmm = in_c(ctx, side, uplo, transa, diag, m, n, alpha, a, ia, ja, b, ib, jb, &
        request)
  end function

  integer(c_int) function dagblas_pstrsm(ctx, side, uplo, transa, diag, m, n, alpha, a, ia, ja, b, &
      ib, jb, request)
    type(c_ptr), value :: ctx
    integer(c_int), value :: side, uplo, transa, diag
    integer(c_int64_t), value :: m, n, ia, ja, ib, jb
    real(c_float), value :: alpha
    type(dagblas_mpi_matrix), intent(in) :: a, b
    type(dagblas_request), intent(out), optional :: request
    interface
      integer(c_int) function in_c(ctx, side, uplo, transa, diag, m, n, alpha, a, ia, ja, b, ib, &
          jb, request) bind(C, name="dagblas_pstrsm")
        import
        type(c_ptr), value :: ctx
        integer(c_int), value :: side, uplo, transa, diag
        integer(c_int64_t), value :: m, n, ia, ja, ib, jb
        real(c_float), value :: alpha
        type(dagblas_mpi_matrix), intent(in) :: a, b
        type(dagblas_request), intent(out), optional :: request
      end function
    end interface
    dagblas_pstrsm = in_c(ctx, side, uplo, transa, diag, m, n, alpha, a, ia, ja, b, ib, jb, &
        request)
  end function

  integer(c_int) function dagblas_pdtrsm(ctx, side, uplo, transa, diag, m, n, alpha, a, ia, ja, b, &
      ib, jb, request)
    type(c_ptr), value :: ctx
    integer(c_int), value :: side, uplo, transa, diag
    integer(c_int64_t), value :: m, n, ia, ja, ib, jb
    real(c_double), value :: alpha
    type(dagblas_mpi_matrix), intent(in) :: a, b
    type(dagblas_request), intent(out), optional :: request
    interface
      integer(c_int) function in_c(ctx, side, uplo, transa, diag, m, n, alpha, a, ia, ja, b, ib, &
          jb, request) bind(C, name="dagblas_pdtrsm")
        import
        type(c_ptr), value :: ctx
        integer(c_int), value :: side, uplo, transa, diag
        integer(c_int64_t), value :: m, n, ia, ja, ib, jb
        real(c_double), value :: alpha
        type(dagblas_mpi_matrix), intent(in) :: a, b
        type(dagblas_request), intent(out), optional :: request
      end function
    end interface
    dagblas_pdtrsm = in_c(ctx, side, uplo, transa, diag, m, n, alpha, a, ia, ja, b, ib, jb, &
        request)
  end function

  integer(c_int) function dagblas_pctrsm(ctx, side, uplo, transa, diag, m, n, alpha, a, ia, ja, b, &
      ib, jb, request)
    type(c_ptr), value :: ctx
    integer(c_int), value :: side, uplo, transa, diag
    integer(c_int64_t), value :: m, n, ia, ja, ib, jb
    complex(c_float_complex), intent(in) :: alpha
    type(dagblas_mpi_matrix), intent(in) :: a, b
    type(dagblas_request), intent(out), optional :: request
    interface
      integer(c_int) function in_c(ctx, side, uplo, transa, diag, m, n, alpha, a, ia, ja, b, ib, &
          jb, request) bind(C, name="dagblas_pctrsm")
        import
        type(c_ptr), value :: ctx
        integer(c_int), value :: side, uplo, transa, diag
        integer(c_int64_t), value :: m, n, ia, ja, ib, jb
        complex(c_float_complex), intent(in) :: alpha
        type(dagblas_mpi_matrix), intent(in) :: a, b
        type(dagblas_request), intent(out), optional :: request
      end function
    end interface
    dagblas_pctrsm = in_c(ctx, side, uplo, transa, diag, m, n, alpha, a, ia, ja, b, ib, jb, &
        request)
  end function

  integer(c_int) function dagblas_pztrsm(ctx, side, uplo, transa, diag, m, n, alpha, a, ia, ja, b, &
      ib, jb, request)
    type(c_ptr), value :: ctx
    integer(c_int), value :: side, uplo, transa, diag
    integer(c_int64_t), value :: m, n, ia, ja, ib, jb
    complex(c_double_complex), intent(in) :: alpha
    type(dagblas_mpi_matrix), intent(in) :: a, b
    type(dagblas_request), intent(out), optional :: request
    interface
      integer(c_int) function in_c(ctx, side, uplo, transa, diag, m, n, alpha, a, ia, ja, b, ib, &
          jb, request) bind(C, name="dagblas_pztrsm")
        import
        type(c_ptr), value :: ctx
        integer(c_int), value :: side, uplo, transa, diag
        integer(c_int64_t), value :: m, n, ia, ja, ib, jb
        complex(c_double_complex), intent(in) :: alpha
        type(dagblas_mpi_matrix), intent(in) :: a, b
        type(dagblas_request), intent(out), optional :: request
      end function
    end interface
    dagblas_pztrsm = in_c(ctx, side, uplo, transa, diag, m, n, alpha, a, ia, ja, b, ib, jb, &
        request)
  end function

  integer(c_int) function psgemm_32(ctx, transa, transb, m, n, k, alpha, a, ia, ja, b, ib, jb, &
      beta, c, ic, jc, request)
    type(c_ptr), value :: ctx
    integer(c_int), value :: transa, transb
    integer(c_int32_t), value :: m, n, k, ia, ja, ib, jb, ic, jc
    real(c_float), value :: alpha, beta
    type(dagblas_mpi_matrix), intent(in) :: a, b, c
    type(dagblas_request), intent(out), optional :: request
    psgemm_32 = dagblas_psgemm(ctx, transa, transb, int(m, c_int64_t), int(n, c_int64_t), &
        int(k, c_int64_t), alpha, a, int(ia, c_int64_t), int(ja, c_int64_t), b, &
        int(ib, c_int64_t), int(jb, c_int64_t), beta, c, int(ic, c_int64_t), int(jc, c_int64_t), &
        request)
  end function

  integer(c_int) function pdgemm_32(ctx, transa, transb, m, n, k, alpha, a, ia, ja, b, ib, jb, &
      beta, c, ic, jc, request)
    type(c_ptr), value :: ctx
    integer(c_int), value :: transa, transb
    integer(c_int32_t), value :: m, n, k, ia, ja, ib, jb, ic, jc
    real(c_double), value :: alpha, beta
    type(dagblas_mpi_matrix), intent(in) :: a, b, c
    type(dagblas_request), intent(out), optional :: request
    pdgemm_32 = dagblas_pdgemm(ctx, transa, transb, int(m, c_int64_t), int(n, c_int64_t), &
        int(k, c_int64_t), alpha, a, int(ia, c_int64_t), int(ja, c_int64_t), b, &
        int(ib, c_int64_t), int(jb, c_int64_t), beta, c, int(ic, c_int64_t), int(jc, c_int64_t), &
        request)
  end function

  integer(c_int) function pcgemm_32(ctx, transa, transb, m, n, k, alpha, a, ia, ja, b, ib, jb, &
      beta, c, ic, jc, request)
    type(c_ptr), value :: ctx
    integer(c_int), value :: transa, transb
    integer(c_int32_t), value :: m, n, k, ia, ja, ib, jb, ic, jc
    complex(c_float_complex), intent(in) :: alpha, beta
    type(dagblas_mpi_matrix), intent(in) :: a, b, c
    type(dagblas_request), intent(out), optional :: request
    pcgemm_32 = dagblas_pcgemm(ctx, transa, transb, int(m, c_int64_t), int(n, c_int64_t), &
        int(k, c_int64_t), alpha, a, int(ia, c_int64_t), int(ja, c_int64_t), b, &
        int(ib, c_int64_t), int(jb, c_int64_t), beta, c, int(ic, c_int64_t), int(jc, c_int64_t), &
        request)
  end function

  integer(c_int) function pzgemm_32(ctx, transa, transb, m, n, k, alpha, a, ia, ja, b, ib, jb, &
      beta, c, ic, jc, request)
    type(c_ptr), value :: ctx
    integer(c_int), value :: transa, transb
    integer(c_int32_t), value :: m, n, k, ia, ja, ib, jb, ic, jc
    complex(c_double_complex), intent(in) :: alpha, beta
    type(dagblas_mpi_matrix), intent(in) :: a, b, c
    type(dagblas_request), intent(out), optional :: request
    pzgemm_32 = dagblas_pzgemm(ctx, transa, transb, int(m, c_int64_t), int(n, c_int64_t), &
        int(k, c_int64_t), alpha, a, int(ia, c_int64_t), int(ja, c_int64_t), b, &
        int(ib, c_int64_t), int(jb, c_int64_t), beta, c, int(ic, c_int64_t), int(jc, c_int64_t), &
        request)
  end function

  integer(c_int) function pssymm_32(ctx, side, uplo, m, n, alpha, a, ia, ja, b, ib, jb, beta, c, &
      ic, jc, request)
    type(c_ptr), value :: ctx
    integer(c_int), value :: side, uplo
    integer(c_int32_t), value :: m, n, ia, ja, ib, jb, ic, jc
    real(c_float), value :: alpha, beta
    type(dagblas_mpi_matrix), intent(in) :: a, b, c
    type(dagblas_request), intent(out), optional :: request
    pssymm_32 = dagblas_pssymm(ctx, side, uplo, int(m, c_int64_t), int(n, c_int64_t), alpha, a, &
        int(ia, c_int64_t), int(ja, c_int64_t), b, int(ib, c_int64_t), int(jb, c_int64_t), beta, &
        c, int(ic, c_int64_t), int(jc, c_int64_t), request)
  end function

  integer(c_int) function pdsymm_32(ctx, side, uplo, m, n, alpha, a, ia, ja, b, ib, jb, beta, c, &
      ic, jc, request)
    type(c_ptr), value :: ctx
    integer(c_int), value :: side, uplo
    integer(c_int32_t), value :: m, n, ia, ja, ib, jb, ic, jc
    real(c_double), value :: alpha, beta
    type(dagblas_mpi_matrix), intent(in) :: a, b, c
    type(dagblas_request), intent(out), optional :: request
    pdsymm_32 = dagblas_pdsymm(ctx, side, uplo, int(m, c_int64_t), int(n, c_int64_t), alpha, a, &
        int(ia, c_int64_t), int(ja, c_int64_t), b, int(ib, c_int64_t), int(jb, c_int64_t), beta, &
        c, int(ic, c_int64_t), int(jc, c_int64_t), request)
  end function

  integer(c_int) function pcsymm_32(ctx, side, uplo, m, n, alpha, a, ia, ja, b, ib, jb, beta, c, &
      ic, jc, request)
    type(c_ptr), value :: ctx
    integer(c_int), value :: side, uplo
    integer(c_int32_t), value :: m, n, ia, ja, ib, jb, ic, jc
    complex(c_float_complex), intent(in) :: alpha, beta
    type(dagblas_mpi_matrix), intent(in) :: a, b, c
    type(dagblas_request), intent(out), optional :: request
    pcsymm_32 = dagblas_pcsymm(ctx, side, uplo, int(m, c_int64_t), int(n, c_int64_t), alpha, a, &
        int(ia, c_int64_t), int(ja, c_int64_t), b, int(ib, c_int64_t), int(jb, c_int64_t), beta, &
        c, int(ic, c_int64_t), int(jc, c_int64_t), request)
  end function

  integer(c_int) function pzsymm_32(ctx, side, uplo, m, n, alpha, a, ia, ja, b, ib, jb, beta, c, &
      ic, jc, request)
    type(c_ptr), value :: ctx
    integer(c_int), value :: side, uplo
    integer(c_int32_t), value :: m, n, ia, ja, ib, jb, ic, jc
    complex(c_double_complex), intent(in) :: alpha, beta
    type(dagblas_mpi_matrix), intent(in) :: a, b, c
    type(dagblas_request), intent(out), optional :: request
    pzsymm_32 = dagblas_pzsymm(ctx, side, uplo, int(m, c_int64_t), int(n, c_int64_t), alpha, a, &
        int(ia, c_int64_t), int(ja, c_int64_t), b, int(ib, c_int64_t), int(jb, c_int64_t), beta, &
        c, int(ic, c_int64_t), int(jc, c_int64_t), request)
  end function

  integer(c_int) function pchemm_32(ctx, side, uplo, m, n, alpha, a, ia, ja, b, ib, jb, beta, c, &
      ic, jc, request)
    type(c_ptr), value :: ctx
    integer(c_int), value :: side, uplo
    integer(c_int32_t), value :: m, n, ia, ja, ib, jb, ic, jc
    complex(c_float_complex), intent(in) :: alpha, beta
    type(dagblas_mpi_matrix), intent(in) :: a, b, c
    type(dagblas_request), intent(out), optional :: request
    pchemm_32 = dagblas_pchemm(ctx, side, uplo, int(m, c_int64_t), int(n, c_int64_t), alpha, a, &
        int(ia, c_int64_t), int(ja, c_int64_t), b, int(ib, c_int64_t), int(jb, c_int64_t), beta, &
        c, int(ic, c_int64_t), int(jc, c_int64_t), request)
  end function

  integer(c_int) function pzhemm_32(ctx, side, uplo, m, n, alpha, a, ia, ja, b, ib, jb, beta, c, &
      ic, jc, request)
    type(c_ptr), value :: ctx
    integer(c_int), value :: side, uplo
    integer(c_int32_t), value :: m, n, ia, ja, ib, jb, ic, jc
    complex(c_double_complex), intent(in) :: alpha, beta
    type(dagblas_mpi_matrix), intent(in) :: a, b, c
    type(dagblas_request), intent(out), optional :: request
    pzhemm_32 = dagblas_pzhemm(ctx, side, uplo, int(m, c_int64_t), int(n, c_int64_t), alpha, a, &
        int(ia, c_int64_t), int(ja, c_int64_t), b, int(ib, c_int64_t), int(jb, c_int64_t), beta, &
        c, int(ic, c_int64_t), int(jc, c_int64_t), request)
  end function

  integer(c_int) function pssyrk_32(ctx, uplo, trans, n, k, alpha, a, ia, ja, beta, c, ic, jc, &
      request)
    type(c_ptr), value :: ctx
    integer(c_int), value :: uplo, trans
    integer(c_int32_t), value :: n, k, ia, ja, ic, jc
    real(c_float), value :: alpha, beta
    type(dagblas_mpi_matrix), intent(in) :: a, c
    type(dagblas_request), intent(out), optional :: request
    pssyrk_32 = dagblas_pssyrk(ctx, uplo, trans, int(n, c_int64_t), int(k, c_int64_t), alpha, a, &
        int(ia, c_int64_t), int(ja, c_int64_t), beta, c, int(ic, c_int64_t), int(jc, c_int64_t), &
        request)
  end function

  integer(c_int) function pdsyrk_32(ctx, uplo, trans, n, k, alpha, a, ia, ja, beta, c, ic, jc, &
      request)
    type(c_ptr), value :: ctx
    integer(c_int), value :: uplo, trans
    integer(c_int32_t), value :: n, k, ia, ja, ic, jc
    real(c_double), value :: alpha, beta
    type(dagblas_mpi_matrix), intent(in) :: a, c
    type(dagblas_request), intent(out), optional :: request
    pdsyrk_32 = dagblas_pdsyrk(ctx, uplo, trans, int(n, c_int64_t), int(k, c_int64_t), alpha, a, &
        int(ia, c_int64_t), int(ja, c_int64_t), beta, c, int(ic, c_int64_t), int(jc, c_int64_t), &
        request)
  end function

  integer(c_int) function pcsyrk_32(ctx, uplo, trans, n, k, alpha, a, ia, ja, beta, c, ic, jc, &
      request)
    type(c_ptr), value :: ctx
    integer(c_int), value :: uplo, trans
    integer(c_int32_t), value :: n, k, ia, ja, ic, jc
    complex(c_float_complex), intent(in) :: alpha, beta
    type(dagblas_mpi_matrix), intent(in) :: a, c
    type(dagblas_request), intent(out), optional :: request
    pcsyrk_32 = dagblas_pcsyrk(ctx, uplo, trans, int(n, c_int64_t), int(k, c_int64_t), alpha, a, &
        int(ia, c_int64_t), int(ja, c_int64_t), beta, c, int(ic, c_int64_t), int(jc, c_int64_t), &
        request)
  end function

  integer(c_int) function pzsyrk_32(ctx, uplo, trans, n, k, alpha, a, ia, ja, beta, c, ic, jc, &
      request)
    type(c_ptr), value :: ctx
    integer(c_int), value :: uplo, trans
    integer(c_int32_t), value :: n, k, ia, ja, ic, jc
    complex(c_double_complex), intent(in) :: alpha, beta
    type(dagblas_mpi_matrix), intent(in) :: a, c
    type(dagblas_request), intent(out), optional :: request
    pzsyrk_32 = dagblas_pzsyrk(ctx, uplo, trans, int(n, c_int64_t), int(k, c_int64_t), alpha, a, &
        int(ia, c_int64_t), int(ja, c_int64_t), beta, c, int(ic, c_int64_t), int(jc, c_int64_t), &
        request)
  end function

  integer(c_int) function pcherk_32(ctx, uplo, trans, n, k, alpha, a, ia, ja, beta, c, ic, jc, &
      request)
    type(c_ptr), value :: ctx
    integer(c_int), value :: uplo, trans
    integer(c_int32_t), value :: n, k, ia, ja, ic, jc
    real(c_float), value :: alpha, beta
    type(dagblas_mpi_matrix), intent(in) :: a, c
    type(dagblas_request), intent(out), optional :: request
    pcherk_32 = dagblas_pcherk(ctx, uplo, trans, int(n, c_int64_t), int(k, c_int64_t), alpha, a, &
        int(ia, c_int64_t), int(ja, c_int64_t), beta, c, int(ic, c_int64_t), int(jc, c_int64_t), &
        request)
  end function

  integer(c_int) function pzherk_32(ctx, uplo, trans, n, k, alpha, a, ia, ja, beta, c, ic, jc, &
      request)
    type(c_ptr), value :: ctx
    integer(c_int), value :: uplo, trans
    integer(c_int32_t), value :: n, k, ia, ja, ic, jc
    real(c_double), value :: alpha, beta
    type(dagblas_mpi_matrix), intent(in) :: a, c
    type(dagblas_request), intent(out), optional :: request
    pzherk_32 = dagblas_pzherk(ctx, uplo, trans, int(n, c_int64_t), int(k, c_int64_t), alpha, a, &
        int(ia, c_int64_t), int(ja, c_int64_t), beta, c, int(ic, c_int64_t), int(jc, c_int64_t), &
        request)
  end function

  integer(c_int) function pssyr2k_32(ctx, uplo, trans, n, k, alpha, a, ia, ja, b, ib, jb, beta, c, &
      ic, jc, request)
    type(c_ptr), value :: ctx
    integer(c_int), value :: uplo, trans
    integer(c_int32_t), value :: n, k, ia, ja, ib, jb, ic, jc
    real(c_float), value :: alpha, beta
    type(dagblas_mpi_matrix), intent(in) :: a, b, c
    type(dagblas_request), intent(out), optional :: request
    pssyr2k_32 = dagblas_pssyr2k(ctx, uplo, trans, int(n, c_int64_t), int(k, c_int64_t), alpha, a, &
        int(ia, c_int64_t), int(ja, c_int64_t), b, int(ib, c_int64_t), int(jb, c_int64_t), beta, &
        c, int(ic, c_int64_t), int(jc, c_int64_t), request)
  end function

  integer(c_int) function pdsyr2k_32(ctx, uplo, trans, n, k, alpha, a, ia, ja, b, ib, jb, beta, c, &
      ic, jc, request)
    type(c_ptr), value :: ctx
    integer(c_int), value :: uplo, trans
    integer(c_int32_t), value :: n, k, ia, ja, ib, jb, ic, jc
    real(c_double), value :: alpha, beta
    type(dagblas_mpi_matrix), intent(in) :: a, b, c
    type(dagblas_request), intent(out), optional :: request
    pdsyr2k_32 = dagblas_pdsyr2k(ctx, uplo, trans, int(n, c_int64_t), int(k, c_int64_t), alpha, a, &
        int(ia, c_int64_t), int(ja, c_int64_t), b, int(ib, c_int64_t), int(jb, c_int64_t), beta, &
        c, int(ic, c_int64_t), int(jc, c_int64_t), request)
  end function

  integer(c_int) function pcsyr2k_32(ctx, uplo, trans, n, k, alpha, a, ia, ja, b, ib, jb, beta, c, &
      ic, jc, request)
    type(c_ptr), value :: ctx
    integer(c_int), value :: uplo, trans
    integer(c_int32_t), value :: n, k, ia, ja, ib, jb, ic, jc
    complex(c_float_complex), intent(in) :: alpha, beta
    type(dagblas_mpi_matrix), intent(in) :: a, b, c
    type(dagblas_request), intent(out), optional :: request
    pcsyr2k_32 = dagblas_pcsyr2k(ctx, uplo, trans, int(n, c_int64_t), int(k, c_int64_t), alpha, a, &
        int(ia, c_int64_t), int(ja, c_int64_t), b, int(ib, c_int64_t), int(jb, c_int64_t), beta, &
        c, int(ic, c_int64_t), int(jc, c_int64_t), request)
  end function

  integer(c_int) function pzsyr2k_32(ctx, uplo, trans, n, k, alpha, a, ia, ja, b, ib, jb, beta, c, &
      ic, jc, request)
    type(c_ptr), value :: ctx
    integer(c_int), value :: uplo, trans
    integer(c_int32_t), value :: n, k, ia, ja, ib, jb, ic, jc
    complex(c_double_complex), intent(in) :: alpha, beta
    type(dagblas_mpi_matrix), intent(in) :: a, b, c
    type(dagblas_request), intent(out), optional :: request
    pzsyr2k_32 = dagblas_pzsyr2k(ctx, uplo, trans, int(n, c_int64_t), int(k, c_int64_t), alpha, a, &
        int(ia, c_int64_t), int(ja, c_int64_t), b, int(ib, c_int64_t), int(jb, c_int64_t), beta, &
        c, int(ic, c_int64_t), int(jc, c_int64_t), request)
  end function

  integer(c_int) function pcher2k_32(ctx, uplo, trans, n, k, alpha, a, ia, ja, b, ib, jb, beta, c, &
      ic, jc, request)
    type(c_ptr), value :: ctx
    integer(c_int), value :: uplo, trans
    integer(c_int32_t), value :: n, k, ia, ja, ib, jb, ic, jc
    complex(c_float_complex), intent(in) :: alpha
    type(dagblas_mpi_matrix), intent(in) :: a, b, c
    real(c_float), value :: beta
    type(dagblas_request), intent(out), optional :: request
    pcher2k_32 = dagblas_pcher2k(ctx, uplo, trans, int(n, c_int64_t), int(k, c_int64_t), alpha, a, &
        int(ia, c_int64_t), int(ja, c_int64_t), b, int(ib, c_int64_t), int(jb, c_int64_t), beta, &
        c, int(ic, c_int64_t), int(jc, c_int64_t), request)
  end function

  integer(c_int) function pzher2k_32(ctx, uplo, trans, n, k, alpha, a, ia, ja, b, ib, jb, beta, c, &
      ic, jc, request)
    type(c_ptr), value :: ctx
    integer(c_int), value :: uplo, trans
    integer(c_int32_t), value :: n, k, ia, ja, ib, jb, ic, jc
    complex(c_double_complex), intent(in) :: alpha
    type(dagblas_mpi_matrix), intent(in) :: a, b, c
    real(c_double), value :: beta
    type(dagblas_request), intent(out), optional :: request
    pzher2k_32 = dagblas_pzher2k(ctx, uplo, trans, int(n, c_int64_t), int(k, c_int64_t), alpha, a, &
        int(ia, c_int64_t), int(ja, c_int64_t), b, int(ib, c_int64_t), int(jb, c_int64_t), beta, &
        c, int(ic, c_int64_t), int(jc, c_int64_t), request)
  end function

  integer(c_int) function pstrmm_32(ctx, side, uplo, transa, diag, m, n, alpha, a, ia, ja, b, ib, &
      jb, request)
    type(c_ptr), value :: ctx
    integer(c_int), value :: side, uplo, transa, diag
    integer(c_int32_t), value :: m, n, ia, ja, ib, jb
    real(c_float), value :: alpha
    type(dagblas_mpi_matrix), intent(in) :: a, b
    type(dagblas_request), intent(out), optional :: request
    pstrmm_32 = dagblas_pstrmm(ctx, side, uplo, transa, diag, int(m, c_int64_t), &
        int(n, c_int64_t), alpha, a, int(ia, c_int64_t), int(ja, c_int64_t), b, &
        int(ib, c_int64_t), int(jb, c_int64_t), request)
  end function

  integer(c_int) function pdtrmm_32(ctx, side, uplo, transa, diag, m, n, alpha, a, ia, ja, b, ib, &
      jb, request)
    type(c_ptr), value :: ctx
    integer(c_int), value :: side, uplo, transa, diag
    integer(c_int32_t), value :: m, n, ia, ja, ib, jb
    real(c_double), value :: alpha
    type(dagblas_mpi_matrix), intent(in) :: a, b
    type(dagblas_request), intent(out), optional :: request
    pdtrmm_32 = dagblas_pdtrmm(ctx, side, uplo, transa, diag, int(m, c_int64_t), &
        int(n, c_int64_t), alpha, a, int(ia, c_int64_t), int(ja, c_int64_t), b, &
        int(ib, c_int64_t), int(jb, c_int64_t), request)
  end function

  integer(c_int) function pctrmm_32(ctx, side, uplo, transa, diag, m, n, alpha, a, ia, ja, b, ib, &
      jb, request)
    type(c_ptr), value :: ctx
    integer(c_int), value :: side, uplo, transa, diag
    integer(c_int32_t), value :: m, n, ia, ja, ib, jb
    complex(c_float_complex), intent(in) :: alpha
    type(dagblas_mpi_matrix), intent(in) :: a, b
    type(dagblas_request), intent(out), optional :: request
    pctrmm_32 = dagblas_pctrmm(ctx, side, uplo, transa, diag, int(m, c_int64_t), &
        int(n, c_int64_t), alpha, a, int(ia, c_int64_t), int(ja, c_int64_t), b, &
        int(ib, c_int64_t), int(jb, c_int64_t), request)
  end function

  integer(c_int) function pztrmm_32(ctx, side, uplo, transa, diag, m, n, alpha, a, ia, ja, b, ib, &
      jb, request)
    type(c_ptr), value :: ctx
    integer(c_int), value :: side, uplo, transa, diag
    integer(c_int32_t), value :: m, n, ia, ja, ib, jb
    complex(c_double_complex), intent(in) :: alpha
    type(dagblas_mpi_matrix), intent(in) :: a, b
    type(dagblas_request), intent(out), optional :: request
    pztrmm_32 = dagblas_pztrmm(ctx, side, uplo, transa, diag, int(m, c_int64_t), &
        int(n, c_int64_t), alpha, a, int(ia, c_int64_t), int(ja, c_int64_t), b, &
        int(ib, c_int64_t), int(jb, c_int64_t), request)
  end function

  integer(c_int) function pstrsm_32(ctx, side, uplo, transa, diag, m, n, alpha, a, ia, ja, b, ib, &
      jb, request)
    type(c_ptr), value :: ctx
    integer(c_int), value :: side, uplo, transa, diag
    integer(c_int32_t), value :: m, n, ia, ja, ib, jb
    real(c_float), value :: alpha
    type(dagblas_mpi_matrix), intent(in) :: a, b
    type(dagblas_request), intent(out), optional :: request
    pstrsm_32 = dagblas_pstrsm(ctx, side, uplo, transa, diag, int(m, c_int64_t), &
        int(n, c_int64_t), alpha, a, int(ia, c_int64_t), int(ja, c_int64_t), b, &
        int(ib, c_int64_t), int(jb, c_int64_t), request)
  end function

  integer(c_int) function pdtrsm_32(ctx, side, uplo, transa, diag, m, n, alpha, a, ia, ja, b, ib, &
      jb, request)
    type(c_ptr), value :: ctx
    integer(c_int), value :: side, uplo, transa, diag
    integer(c_int32_t), value :: m, n, ia, ja, ib, jb
    real(c_double), value :: alpha
    type(dagblas_mpi_matrix), intent(in) :: a, b
    type(dagblas_request), intent(out), optional :: request
    pdtrsm_32 = dagblas_pdtrsm(ctx, side, uplo, transa, diag, int(m, c_int64_t), &
        int(n, c_int64_t), alpha, a, int(ia, c_int64_t), int(ja, c_int64_t), b, &
        int(ib, c_int64_t), int(jb, c_int64_t), request)
  end function

  integer(c_int) function pctrsm_32(ctx, side, uplo, transa, diag, m, n, alpha, a, ia, ja, b, ib, &
      jb, request)
    type(c_ptr), value :: ctx
    integer(c_int), value :: side, uplo, transa, diag
    integer(c_int32_t), value :: m, n, ia, ja, ib, jb
    complex(c_float_complex), intent(in) :: alpha
    type(dagblas_mpi_matrix), intent(in) :: a, b
    type(dagblas_request), intent(out), optional :: request
    pctrsm_32 = dagblas_pctrsm(ctx, side, uplo, transa, diag, int(m, c_int64_t), &
        int(n, c_int64_t), alpha, a, int(ia, c_int64_t), int(ja, c_int64_t), b, &
        int(ib, c_int64_t), int(jb, c_int64_t), request)
  end function

  integer(c_int) function pztrsm_32(ctx, side, uplo, transa, diag, m, n, alpha, a, ia, ja, b, ib, &
      jb, request)
    type(c_ptr), value :: ctx
    integer(c_int), value :: side, uplo, transa, diag
    integer(c_int32_t), value :: m, n, ia, ja, ib, jb
    complex(c_double_complex), intent(in) :: alpha
    type(dagblas_mpi_matrix), intent(in) :: a, b
    type(dagblas_request), intent(out), optional :: request
    pztrsm_32 = dagblas_pztrsm(ctx, side, uplo, transa, diag, int(m, c_int64_t), &
        int(n, c_int64_t), alpha, a, int(ia, c_int64_t), int(ja, c_int64_t), b, &
        int(ib, c_int64_t), int(jb, c_int64_t), request)
  end function

end module
