! Generated from tools/generate/routines.py; do not edit.
module dagblas_level3
  use dagblas_runtime
  implicit none
contains

  integer(c_int) function dagblas_hgemm(ctx, layout, transa, transb, m, n, k, alpha, a, lda, b, &
      ldb, beta, c, ldc, request)
    type(c_ptr), value :: ctx
    integer(c_int), value :: layout, transa, transb
    integer(c_int64_t), value :: m, n, k, lda, ldb, ldc
    real(c_float), value :: alpha, beta
    integer(c_int16_t), pointer, intent(in) :: a, b, c
    type(dagblas_request), intent(out), optional :: request
    interface
      integer(c_int) function in_c(ctx, layout, transa, transb, m, n, k, alpha, a, lda, b, ldb, &
          beta, c, ldc, request) bind(C, name="dagblas_hgemm")
        import
        type(c_ptr), value :: ctx, a, b, c
        integer(c_int), value :: layout, transa, transb
        integer(c_int64_t), value :: m, n, k, lda, ldb, ldc
        real(c_float), value :: alpha, beta
        type(dagblas_request), intent(out), optional :: request
      end function
    end interface
    dagblas_hgemm = in_c(ctx, layout, transa, transb, m, n, k, alpha, c_loc(a), lda, c_loc(b), &
        ldb, beta, c_loc(c), ldc, request)
  end function

  integer(c_int) function dagblas_sgemm(ctx, layout, transa, transb, m, n, k, alpha, a, lda, b, &
      ldb, beta, c, ldc, request)
    type(c_ptr), value :: ctx
    integer(c_int), value :: layout, transa, transb
    integer(c_int64_t), value :: m, n, k, lda, ldb, ldc
    real(c_float), value :: alpha, beta
    real(c_float), pointer, intent(in) :: a, b, c
    type(dagblas_request), intent(out), optional :: request
    interface
      integer(c_int) function in_c(ctx, layout, transa, transb, m, n, k, alpha, a, lda, b, ldb, &
          beta, c, ldc, request) bind(C, name="dagblas_sgemm")
        import
        type(c_ptr), value :: ctx, a, b, c
        integer(c_int), value :: layout, transa, transb
        integer(c_int64_t), value :: m, n, k, lda, ldb, ldc
        real(c_float), value :: alpha, beta
        type(dagblas_request), intent(out), optional :: request
      end function
    end interface
    dagblas_sgemm = in_c(ctx, layout, transa, transb, m, n, k, alpha, c_loc(a), lda, c_loc(b), &
        ldb, beta, c_loc(c), ldc, request)
  end function

  integer(c_int) function dagblas_dgemm(ctx, layout, transa, transb, m, n, k, alpha, a, lda, b, &
      ldb, beta, c, ldc, request)
    type(c_ptr), value :: ctx
    integer(c_int), value :: layout, transa, transb
    integer(c_int64_t), value :: m, n, k, lda, ldb, ldc
    real(c_double), value :: alpha, beta
    real(c_double), pointer, intent(in) :: a, b, c
    type(dagblas_request), intent(out), optional :: request
    interface
      integer(c_int) function in_c(ctx, layout, transa, transb, m, n, k, alpha, a, lda, b, ldb, &
          beta, c, ldc, request) bind(C, name="dagblas_dgemm")
        import
        type(c_ptr), value :: ctx, a, b, c
        integer(c_int), value :: layout, transa, transb
        integer(c_int64_t), value :: m, n, k, lda, ldb, ldc
        real(c_double), value :: alpha, beta
        type(dagblas_request), intent(out), optional :: request
      end function
    end interface
    dagblas_dgemm = in_c(ctx, layout, transa, transb, m, n, k, alpha, c_loc(a), lda, c_loc(b), &
        ldb, beta, c_loc(c), ldc, request)
  end function

  integer(c_int) function dagblas_cgemm(ctx, layout, transa, transb, m, n, k, alpha, a, lda, b, &
      ldb, beta, c, ldc, request)
    type(c_ptr), value :: ctx
    integer(c_int), value :: layout, transa, transb
    integer(c_int64_t), value :: m, n, k, lda, ldb, ldc
    complex(c_float_complex), intent(in) :: alpha, beta
    complex(c_float_complex), pointer, intent(in) :: a, b, c
    type(dagblas_request), intent(out), optional :: request
    interface
      integer(c_int) function in_c(ctx, layout, transa, transb, m, n, k, alpha, a, lda, b, ldb, &
          beta, c, ldc, request) bind(C, name="dagblas_cgemm")
        import
        type(c_ptr), value :: ctx, a, b, c
        integer(c_int), value :: layout, transa, transb
        integer(c_int64_t), value :: m, n, k, lda, ldb, ldc
        complex(c_float_complex), intent(in) :: alpha, beta
        type(dagblas_request), intent(out), optional :: request
      end function
    end interface
    dagblas_cgemm = in_c(ctx, layout, transa, transb, m, n, k, alpha, c_loc(a), lda, c_loc(b), &
        ldb, beta, c_loc(c), ldc, request)
  end function

  integer(c_int) function dagblas_zgemm(ctx, layout, transa, transb, m, n, k, alpha, a, lda, b, &
      ldb, beta, c, ldc, request)
    type(c_ptr), value :: ctx
    integer(c_int), value :: layout, transa, transb
    integer(c_int64_t), value :: m, n, k, lda, ldb, ldc
    complex(c_double_complex), intent(in) :: alpha, beta
    complex(c_double_complex), pointer, intent(in) :: a, b, c
    type(dagblas_request), intent(out), optional :: request
    interface
      integer(c_int) function in_c(ctx, layout, transa, transb, m, n, k, alpha, a, lda, b, ldb, &
          beta, c, ldc, request) bind(C, name="dagblas_zgemm")
        import
        type(c_ptr), value :: ctx, a, b, c
        integer(c_int), value :: layout, transa, transb
        integer(c_int64_t), value :: m, n, k, lda, ldb, ldc
        complex(c_double_complex), intent(in) :: alpha, beta
        type(dagblas_request), intent(out), optional :: request
      end function
    end interface
    dagblas_zgemm = in_c(ctx, layout, transa, transb, m, n, k, alpha, c_loc(a), lda, c_loc(b), &
        ldb, beta, c_loc(c), ldc, request)
  end function

  integer(c_int) function dagblas_hgemmt(ctx, layout, uplo, transa, transb, n, k, alpha, a, lda, &
      b, ldb, beta, c, ldc, request)
    type(c_ptr), value :: ctx
    integer(c_int), value :: layout, uplo, transa, transb
    integer(c_int64_t), value :: n, k, lda, ldb, ldc
    real(c_float), value :: alpha, beta
    integer(c_int16_t), pointer, intent(in) :: a, b, c
    type(dagblas_request), intent(out), optional :: request
    interface
      integer(c_int) function in_c(ctx, layout, uplo, transa, transb, n, k, alpha, a, lda, b, ldb, &
          beta, c, ldc, request) bind(C, name="dagblas_hgemmt")
        import
        type(c_ptr), value :: ctx, a, b, c
        integer(c_int), value :: layout, uplo, transa, transb
        integer(c_int64_t), value :: n, k, lda, ldb, ldc
        real(c_float), value :: alpha, beta
        type(dagblas_request), intent(out), optional :: request
      end function
    end interface
    dagblas_hgemmt = in_c(ctx, layout, uplo, transa, transb, n, k, alpha, c_loc(a), lda, c_loc(b), &
        ldb, beta, c_loc(c), ldc, request)
  end function

  integer(c_int) function dagblas_sgemmt(ctx, layout, uplo, transa, transb, n, k, alpha, a, lda, &
      b, ldb, beta, c, ldc, request)
    type(c_ptr), value :: ctx
    integer(c_int), value :: layout, uplo, transa, transb
    integer(c_int64_t), value :: n, k, lda, ldb, ldc
    real(c_float), value :: alpha, beta
    real(c_float), pointer, intent(in) :: a, b, c
    type(dagblas_request), intent(out), optional :: request
    interface
      integer(c_int) function in_c(ctx, layout, uplo, transa, transb, n, k, alpha, a, lda, b, ldb, &
          beta, c, ldc, request) bind(C, name="dagblas_sgemmt")
        import
        type(c_ptr), value :: ctx, a, b, c
        integer(c_int), value :: layout, uplo, transa, transb
        integer(c_int64_t), value :: n, k, lda, ldb, ldc
        real(c_float), value :: alpha, beta
        type(dagblas_request), intent(out), optional :: request
      end function
    end interface
    dagblas_sgemmt = in_c(ctx, layout, uplo, transa, transb, n, k, alpha, c_loc(a), lda, c_loc(b), &
        ldb, beta, c_loc(c), ldc, request)
  end function

  integer(c_int) function dagblas_dgemmt(ctx, layout, uplo, transa, transb, n, k, alpha, a, lda, &
      b, ldb, beta, c, ldc, request)
    type(c_ptr), value :: ctx
    integer(c_int), value :: layout, uplo, transa, transb
    integer(c_int64_t), value :: n, k, lda, ldb, ldc
    real(c_double), value :: alpha, beta
    real(c_double), pointer, intent(in) :: a, b, c
    type(dagblas_request), intent(out), optional :: request
    interface
      integer(c_int) function in_c(ctx, layout, uplo, transa, transb, n, k, alpha, a, lda, b, ldb, &
          beta, c, ldc, request) bind(C, name="dagblas_dgemmt")
        import
        type(c_ptr), value :: ctx, a, b, c
        integer(c_int), value :: layout, uplo, transa, transb
        integer(c_int64_t), value :: n, k, lda, ldb, ldc
        real(c_double), value :: alpha, beta
        type(dagblas_request), intent(out), optional :: request
      end function
    end interface
    dagblas_dgemmt = in_c(ctx, layout, uplo, transa, transb, n, k, alpha, c_loc(a), lda, c_loc(b), &
        ldb, beta, c_loc(c), ldc, request)
  end function

  integer(c_int) function dagblas_cgemmt(ctx, layout, uplo, transa, transb, n, k, alpha, a, lda, &
      b, ldb, beta, c, ldc, request)
    type(c_ptr), value :: ctx
    integer(c_int), value :: layout, uplo, transa, transb
    integer(c_int64_t), value :: n, k, lda, ldb, ldc
    complex(c_float_complex), intent(in) :: alpha, beta
    complex(c_float_complex), pointer, intent(in) :: a, b, c
    type(dagblas_request), intent(out), optional :: request
    interface
      integer(c_int) function in_c(ctx, layout, uplo, transa, transb, n, k, alpha, a, lda, b, ldb, &
          beta, c, ldc, request) bind(C, name="dagblas_cgemmt")
        import
        type(c_ptr), value :: ctx, a, b, c
        integer(c_int), value :: layout, uplo, transa, transb
        integer(c_int64_t), value :: n, k, lda, ldb, ldc
        complex(c_float_complex), intent(in) :: alpha, beta
        type(dagblas_request), intent(out), optional :: request
      end function
    end interface
    dagblas_cgemmt = in_c(ctx, layout, uplo, transa, transb, n, k, alpha, c_loc(a), lda, c_loc(b), &
        ldb, beta, c_loc(c), ldc, request)
  end function

  integer(c_int) function dagblas_zgemmt(ctx, layout, uplo, transa, transb, n, k, alpha, a, lda, &
      b, ldb, beta, c, ldc, request)
    type(c_ptr), value :: ctx
    integer(c_int), value :: layout, uplo, transa, transb
    integer(c_int64_t), value :: n, k, lda, ldb, ldc
    complex(c_double_complex), intent(in) :: alpha, beta
    complex(c_double_complex), pointer, intent(in) :: a, b, c
    type(dagblas_request), intent(out), optional :: request
    interface
      integer(c_int) function in_c(ctx, layout, uplo, transa, transb, n, k, alpha, a, lda, b, ldb, &
          beta, c, ldc, request) bind(C, name="dagblas_zgemmt")
        import
        type(c_ptr), value :: ctx, a, b, c
        integer(c_int), value :: layout, uplo, transa, transb
        integer(c_int64_t), value :: n, k, lda, ldb, ldc
        complex(c_double_complex), intent(in) :: alpha, beta
        type(dagblas_request), intent(out), optional :: request
      end function
    end interface
    dagblas_zgemmt = in_c(ctx, layout, uplo, transa, transb, n, k, alpha, c_loc(a), lda, c_loc(b), &
        ldb, beta, c_loc(c), ldc, request)
  end function

  integer(c_int) function dagblas_hsymm(ctx, layout, side, uplo, m, n, alpha, a, lda, b, ldb, &
      beta, c, ldc, request)
    type(c_ptr), value :: ctx
    integer(c_int), value :: layout, side, uplo
    integer(c_int64_t), value :: m, n, lda, ldb, ldc
    real(c_float), value :: alpha, beta
    integer(c_int16_t), pointer, intent(in) :: a, b, c
    type(dagblas_request), intent(out), optional :: request
    interface
      integer(c_int) function in_c(ctx, layout, side, uplo, m, n, alpha, a, lda, b, ldb, beta, c, &
          ldc, request) bind(C, name="dagblas_hsymm")
        import
        type(c_ptr), value :: ctx, a, b, c
        integer(c_int), value :: layout, side, uplo
        integer(c_int64_t), value :: m, n, lda, ldb, ldc
        real(c_float), value :: alpha, beta
        type(dagblas_request), intent(out), optional :: request
      end function
    end interface
    dagblas_hsymm = in_c(ctx, layout, side, uplo, m, n, alpha, c_loc(a), lda, c_loc(b), ldb, beta, &
        c_loc(c), ldc, request)
  end function

  integer(c_int) function dagblas_ssymm(ctx, layout, side, uplo, m, n, alpha, a, lda, b, ldb, &
      beta, c, ldc, request)
    type(c_ptr), value :: ctx
    integer(c_int), value :: layout, side, uplo
    integer(c_int64_t), value :: m, n, lda, ldb, ldc
    real(c_float), value :: alpha, beta
    real(c_float), pointer, intent(in) :: a, b, c
    type(dagblas_request), intent(out), optional :: request
    interface
      integer(c_int) function in_c(ctx, layout, side, uplo, m, n, alpha, a, lda, b, ldb, beta, c, &
          ldc, request) bind(C, name="dagblas_ssymm")
        import
        type(c_ptr), value :: ctx, a, b, c
        integer(c_int), value :: layout, side, uplo
        integer(c_int64_t), value :: m, n, lda, ldb, ldc
        real(c_float), value :: alpha, beta
        type(dagblas_request), intent(out), optional :: request
      end function
    end interface
    dagblas_ssymm = in_c(ctx, layout, side, uplo, m, n, alpha, c_loc(a), lda, c_loc(b), ldb, beta, &
        c_loc(c), ldc, request)
  end function

  integer(c_int) function dagblas_dsymm(ctx, layout, side, uplo, m, n, alpha, a, lda, b, ldb, &
      beta, c, ldc, request)
    type(c_ptr), value :: ctx
    integer(c_int), value :: layout, side, uplo
    integer(c_int64_t), value :: m, n, lda, ldb, ldc
    real(c_double), value :: alpha, beta
    real(c_double), pointer, intent(in) :: a, b, c
    type(dagblas_request), intent(out), optional :: request
    interface
      integer(c_int) function in_c(ctx, layout, side, uplo, m, n, alpha, a, lda, b, ldb, beta, c, &
          ldc, request) bind(C, name="dagblas_dsymm")
        import
        type(c_ptr), value :: ctx, a, b, c
        integer(c_int), value :: layout, side, uplo
        integer(c_int64_t), value :: m, n, lda, ldb, ldc
        real(c_double), value :: alpha, beta
        type(dagblas_request), intent(out), optional :: request
      end function
    end interface
    dagblas_dsymm = in_c(ctx, layout, side, uplo, m, n, alpha, c_loc(a), lda, c_loc(b), ldb, beta, &
        c_loc(c), ldc, request)
  end function

  integer(c_int) function dagblas_csymm(ctx, layout, side, uplo, m, n, alpha, a, lda, b, ldb, &
      beta, c, ldc, request)
    type(c_ptr), value :: ctx
    integer(c_int), value :: layout, side, uplo
    integer(c_int64_t), value :: m, n, lda, ldb, ldc
    complex(c_float_complex), intent(in) :: alpha, beta
    complex(c_float_complex), pointer, intent(in) :: a, b, c
    type(dagblas_request), intent(out), optional :: request
    interface
      integer(c_int) function in_c(ctx, layout, side, uplo, m, n, alpha, a, lda, b, ldb, beta, c, &
          ldc, request) bind(C, name="dagblas_csymm")
        import
        type(c_ptr), value :: ctx, a, b, c
        integer(c_int), value :: layout, side, uplo
        integer(c_int64_t), value :: m, n, lda, ldb, ldc
        complex(c_float_complex), intent(in) :: alpha, beta
        type(dagblas_request), intent(out), optional :: request
      end function
    end interface
    dagblas_csymm = in_c(ctx, layout, side, uplo, m, n, alpha, c_loc(a), lda, c_loc(b), ldb, beta, &
        c_loc(c), ldc, request)
  end function

  integer(c_int) function dagblas_zsymm(ctx, layout, side, uplo, m, n, alpha, a, lda, b, ldb, &
      beta, c, ldc, request)
    type(c_ptr), value :: ctx
    integer(c_int), value :: layout, side, uplo
    integer(c_int64_t), value :: m, n, lda, ldb, ldc
    complex(c_double_complex), intent(in) :: alpha, beta
    complex(c_double_complex), pointer, intent(in) :: a, b, c
    type(dagblas_request), intent(out), optional :: request
    interface
      integer(c_int) function in_c(ctx, layout, side, uplo, m, n, alpha, a, lda, b, ldb, beta, c, &
          ldc, request) bind(C, name="dagblas_zsymm")
        import
        type(c_ptr), value :: ctx, a, b, c
        integer(c_int), value :: layout, side, uplo
        integer(c_int64_t), value :: m, n, lda, ldb, ldc
        complex(c_double_complex), intent(in) :: alpha, beta
        type(dagblas_request), intent(out), optional :: request
      end function
    end interface
    dagblas_zsymm = in_c(ctx, layout, side, uplo, m, n, alpha, c_loc(a), lda, c_loc(b), ldb, beta, &
        c_loc(c), ldc, request)
  end function

  integer(c_int) function dagblas_chemm(ctx, layout, side, uplo, m, n, alpha, a, lda, b, ldb, &
      beta, c, ldc, request)
    type(c_ptr), value :: ctx
    integer(c_int), value :: layout, side, uplo
    integer(c_int64_t), value :: m, n, lda, ldb, ldc
    complex(c_float_complex), intent(in) :: alpha, beta
    complex(c_float_complex), pointer, intent(in) :: a, b, c
    type(dagblas_request), intent(out), optional :: request
    interface
      integer(c_int) function in_c(ctx, layout, side, uplo, m, n, alpha, a, lda, b, ldb, beta, c, &
          ldc, request) bind(C, name="dagblas_chemm")
        import
        type(c_ptr), value :: ctx, a, b, c
        integer(c_int), value :: layout, side, uplo
        integer(c_int64_t), value :: m, n, lda, ldb, ldc
        complex(c_float_complex), intent(in) :: alpha, beta
        type(dagblas_request), intent(out), optional :: request
      end function
    end interface
    dagblas_chemm = in_c(ctx, layout, side, uplo, m, n, alpha, c_loc(a), lda, c_loc(b), ldb, beta, &
        c_loc(c), ldc, request)
  end function

  integer(c_int) function dagblas_zhemm(ctx, layout, side, uplo, m, n, alpha, a, lda, b, ldb, &
      beta, c, ldc, request)
    type(c_ptr), value :: ctx
    integer(c_int), value :: layout, side, uplo
    integer(c_int64_t), value :: m, n, lda, ldb, ldc
    complex(c_double_complex), intent(in) :: alpha, beta
    complex(c_double_complex), pointer, intent(in) :: a, b, c
    type(dagblas_request), intent(out), optional :: request
    interface
      integer(c_int) function in_c(ctx, layout, side, uplo, m, n, alpha, a, lda, b, ldb, beta, c, &
          ldc, request) bind(C, name="dagblas_zhemm")
        import
        type(c_ptr), value :: ctx, a, b, c
        integer(c_int), value :: layout, side, uplo
        integer(c_int64_t), value :: m, n, lda, ldb, ldc
        complex(c_double_complex), intent(in) :: alpha, beta
        type(dagblas_request), intent(out), optional :: request
      end function
    end interface
    dagblas_zhemm = in_c(ctx, layout, side, uplo, m, n, alpha, c_loc(a), lda, c_loc(b), ldb, beta, &
        c_loc(c), ldc, request)
  end function

  integer(c_int) function dagblas_hsyrk(ctx, layout, uplo, trans, n, k, alpha, a, lda, beta, c, &
      ldc, request)
    type(c_ptr), value :: ctx
    integer(c_int), value :: layout, uplo, trans
    integer(c_int64_t), value :: n, k, lda, ldc
    real(c_float), value :: alpha, beta
    integer(c_int16_t), pointer, intent(in) :: a, c
    type(dagblas_request), intent(out), optional :: request
    interface
      integer(c_int) function in_c(ctx, layout, uplo, trans, n, k, alpha, a, lda, beta, c, ldc, &
          request) bind(C, name="dagblas_hsyrk")
        import
        type(c_ptr), value :: ctx, a, c
        integer(c_int), value :: layout, uplo, trans
        integer(c_int64_t), value :: n, k, lda, ldc
        real(c_float), value :: alpha, beta
        type(dagblas_request), intent(out), optional :: request
      end function
    end interface
    dagblas_hsyrk = in_c(ctx, layout, uplo, trans, n, k, alpha, c_loc(a), lda, beta, c_loc(c), &
        ldc, request)
  end function

  integer(c_int) function dagblas_ssyrk(ctx, layout, uplo, trans, n, k, alpha, a, lda, beta, c, &
      ldc, request)
    type(c_ptr), value :: ctx
    integer(c_int), value :: layout, uplo, trans
    integer(c_int64_t), value :: n, k, lda, ldc
    real(c_float), value :: alpha, beta
    real(c_float), pointer, intent(in) :: a, c
    type(dagblas_request), intent(out), optional :: request
    interface
      integer(c_int) function in_c(ctx, layout, uplo, trans, n, k, alpha, a, lda, beta, c, ldc, &
          request) bind(C, name="dagblas_ssyrk")
        import
        type(c_ptr), value :: ctx, a, c
        integer(c_int), value :: layout, uplo, trans
        integer(c_int64_t), value :: n, k, lda, ldc
        real(c_float), value :: alpha, beta
        type(dagblas_request), intent(out), optional :: request
      end function
    end interface
    dagblas_ssyrk = in_c(ctx, layout, uplo, trans, n, k, alpha, c_loc(a), lda, beta, c_loc(c), &
        ldc, request)
  end function

  integer(c_int) function dagblas_dsyrk(ctx, layout, uplo, trans, n, k, alpha, a, lda, beta, c, &
      ldc, request)
    type(c_ptr), value :: ctx
    integer(c_int), value :: layout, uplo, trans
    integer(c_int64_t), value :: n, k, lda, ldc
    real(c_double), value :: alpha, beta
    real(c_double), pointer, intent(in) :: a, c
    type(dagblas_request), intent(out), optional :: request
    interface
      integer(c_int) function in_c(ctx, layout, uplo, trans, n, k, alpha, a, lda, beta, c, ldc, &
          request) bind(C, name="dagblas_dsyrk")
        import
        type(c_ptr), value :: ctx, a, c
        integer(c_int), value :: layout, uplo, trans
        integer(c_int64_t), value :: n, k, lda, ldc
        real(c_double), value :: alpha, beta
        type(dagblas_request), intent(out), optional :: request
      end function
    end interface
    dagblas_dsyrk = in_c(ctx, layout, uplo, trans, n, k, alpha, c_loc(a), lda, beta, c_loc(c), &
        ldc, request)
  end function

  integer(c_int) function dagblas_csyrk(ctx, layout, uplo, trans, n, k, alpha, a, lda, beta, c, &
      ldc, request)
    type(c_ptr), value :: ctx
    integer(c_int), value :: layout, uplo, trans
    integer(c_int64_t), value :: n, k, lda, ldc
    complex(c_float_complex), intent(in) :: alpha, beta
    complex(c_float_complex), pointer, intent(in) :: a, c
    type(dagblas_request), intent(out), optional :: request
    interface
      integer(c_int) function in_c(ctx, layout, uplo, trans, n, k, alpha, a, lda, beta, c, ldc, &
          request) bind(C, name="dagblas_csyrk")
        import
        type(c_ptr), value :: ctx, a, c
        integer(c_int), value :: layout, uplo, trans
        integer(c_int64_t), value :: n, k, lda, ldc
        complex(c_float_complex), intent(in) :: alpha, beta
        type(dagblas_request), intent(out), optional :: request
      end function
    end interface
    dagblas_csyrk = in_c(ctx, layout, uplo, trans, n, k, alpha, c_loc(a), lda, beta, c_loc(c), &
        ldc, request)
  end function

  integer(c_int) function dagblas_zsyrk(ctx, layout, uplo, trans, n, k, alpha, a, lda, beta, c, &
      ldc, request)
    type(c_ptr), value :: ctx
    integer(c_int), value :: layout, uplo, trans
    integer(c_int64_t), value :: n, k, lda, ldc
    complex(c_double_complex), intent(in) :: alpha, beta
    complex(c_double_complex), pointer, intent(in) :: a, c
    type(dagblas_request), intent(out), optional :: request
    interface
      integer(c_int) function in_c(ctx, layout, uplo, trans, n, k, alpha, a, lda, beta, c, ldc, &
          request) bind(C, name="dagblas_zsyrk")
        import
        type(c_ptr), value :: ctx, a, c
        integer(c_int), value :: layout, uplo, trans
        integer(c_int64_t), value :: n, k, lda, ldc
        complex(c_double_complex), intent(in) :: alpha, beta
        type(dagblas_request), intent(out), optional :: request
      end function
    end interface
    dagblas_zsyrk = in_c(ctx, layout, uplo, trans, n, k, alpha, c_loc(a), lda, beta, c_loc(c), &
        ldc, request)
  end function

  integer(c_int) function dagblas_cherk(ctx, layout, uplo, trans, n, k, alpha, a, lda, beta, c, &
      ldc, request)
    type(c_ptr), value :: ctx
    integer(c_int), value :: layout, uplo, trans
    integer(c_int64_t), value :: n, k, lda, ldc
    real(c_float), value :: alpha, beta
    complex(c_float_complex), pointer, intent(in) :: a, c
    type(dagblas_request), intent(out), optional :: request
    interface
      integer(c_int) function in_c(ctx, layout, uplo, trans, n, k, alpha, a, lda, beta, c, ldc, &
          request) bind(C, name="dagblas_cherk")
        import
        type(c_ptr), value :: ctx, a, c
        integer(c_int), value :: layout, uplo, trans
        integer(c_int64_t), value :: n, k, lda, ldc
        real(c_float), value :: alpha, beta
        type(dagblas_request), intent(out), optional :: request
      end function
    end interface
    dagblas_cherk = in_c(ctx, layout, uplo, trans, n, k, alpha, c_loc(a), lda, beta, c_loc(c), &
        ldc, request)
  end function

  integer(c_int) function dagblas_zherk(ctx, layout, uplo, trans, n, k, alpha, a, lda, beta, c, &
      ldc, request)
    type(c_ptr), value :: ctx
    integer(c_int), value :: layout, uplo, trans
    integer(c_int64_t), value :: n, k, lda, ldc
    real(c_double), value :: alpha, beta
    complex(c_double_complex), pointer, intent(in) :: a, c
    type(dagblas_request), intent(out), optional :: request
    interface
      integer(c_int) function in_c(ctx, layout, uplo, trans, n, k, alpha, a, lda, beta, c, ldc, &
          request) bind(C, name="dagblas_zherk")
        import
        type(c_ptr), value :: ctx, a, c
        integer(c_int), value :: layout, uplo, trans
        integer(c_int64_t), value :: n, k, lda, ldc
        real(c_double), value :: alpha, beta
        type(dagblas_request), intent(out), optional :: request
      end function
    end interface
    dagblas_zherk = in_c(ctx, layout, uplo, trans, n, k, alpha, c_loc(a), lda, beta, c_loc(c), &
        ldc, request)
  end function

  integer(c_int) function dagblas_hsyr2k(ctx, layout, uplo, trans, n, k, alpha, a, lda, b, ldb, &
      beta, c, ldc, request)
    type(c_ptr), value :: ctx
    integer(c_int), value :: layout, uplo, trans
    integer(c_int64_t), value :: n, k, lda, ldb, ldc
    real(c_float), value :: alpha, beta
    integer(c_int16_t), pointer, intent(in) :: a, b, c
    type(dagblas_request), intent(out), optional :: request
    interface
      integer(c_int) function in_c(ctx, layout, uplo, trans, n, k, alpha, a, lda, b, ldb, beta, c, &
          ldc, request) bind(C, name="dagblas_hsyr2k")
        import
        type(c_ptr), value :: ctx, a, b, c
        integer(c_int), value :: layout, uplo, trans
        integer(c_int64_t), value :: n, k, lda, ldb, ldc
        real(c_float), value :: alpha, beta
        type(dagblas_request), intent(out), optional :: request
      end function
    end interface
    dagblas_hsyr2k = in_c(ctx, layout, uplo, trans, n, k, alpha, c_loc(a), lda, c_loc(b), ldb, &
        beta, c_loc(c), ldc, request)
  end function

  integer(c_int) function dagblas_ssyr2k(ctx, layout, uplo, trans, n, k, alpha, a, lda, b, ldb, &
      beta, c, ldc, request)
    type(c_ptr), value :: ctx
    integer(c_int), value :: layout, uplo, trans
    integer(c_int64_t), value :: n, k, lda, ldb, ldc
    real(c_float), value :: alpha, beta
    real(c_float), pointer, intent(in) :: a, b, c
    type(dagblas_request), intent(out), optional :: request
    interface
      integer(c_int) function in_c(ctx, layout, uplo, trans, n, k, alpha, a, lda, b, ldb, beta, c, &
          ldc, request) bind(C, name="dagblas_ssyr2k")
        import
        type(c_ptr), value :: ctx, a, b, c
        integer(c_int), value :: layout, uplo, trans
        integer(c_int64_t), value :: n, k, lda, ldb, ldc
        real(c_float), value :: alpha, beta
        type(dagblas_request), intent(out), optional :: request
      end function
    end interface
    dagblas_ssyr2k = in_c(ctx, layout, uplo, trans, n, k, alpha, c_loc(a), lda, c_loc(b), ldb, &
        beta, c_loc(c), ldc, request)
  end function

  integer(c_int) function dagblas_dsyr2k(ctx, layout, uplo, trans, n, k, alpha, a, lda, b, ldb, &
      beta, c, ldc, request)
    type(c_ptr), value :: ctx
    integer(c_int), value :: layout, uplo, trans
    integer(c_int64_t), value :: n, k, lda, ldb, ldc
    real(c_double), value :: alpha, beta
    real(c_double), pointer, intent(in) :: a, b, c
    type(dagblas_request), intent(out), optional :: request
    interface
      integer(c_int) function in_c(ctx, layout, uplo, trans, n, k, alpha, a, lda, b, ldb, beta, c, &
          ldc, request) bind(C, name="dagblas_dsyr2k")
        import
        type(c_ptr), value :: ctx, a, b, c
        integer(c_int), value :: layout, uplo, trans
        integer(c_int64_t), value :: n, k, lda, ldb, ldc
        real(c_double), value :: alpha, beta
        type(dagblas_request), intent(out), optional :: request
      end function
    end interface
    dagblas_dsyr2k = in_c(ctx, layout, uplo, trans, n, k, alpha, c_loc(a), lda, c_loc(b), ldb, &
        beta, c_loc(c), ldc, request)
  end function

  integer(c_int) function dagblas_csyr2k(ctx, layout, uplo, trans, n, k, alpha, a, lda, b, ldb, &
      beta, c, ldc, request)
    type(c_ptr), value :: ctx
    integer(c_int), value :: layout, uplo, trans
    integer(c_int64_t), value :: n, k, lda, ldb, ldc
    complex(c_float_complex), intent(in) :: alpha, beta
    complex(c_float_complex), pointer, intent(in) :: a, b, c
    type(dagblas_request), intent(out), optional :: request
    interface
      integer(c_int) function in_c(ctx, layout, uplo, trans, n, k, alpha, a, lda, b, ldb, beta, c, &
          ldc, request) bind(C, name="dagblas_csyr2k")
        import
        type(c_ptr), value :: ctx, a, b, c
        integer(c_int), value :: layout, uplo, trans
        integer(c_int64_t), value :: n, k, lda, ldb, ldc
        complex(c_float_complex), intent(in) :: alpha, beta
        type(dagblas_request), intent(out), optional :: request
      end function
    end interface
    dagblas_csyr2k = in_c(ctx, layout, uplo, trans, n, k, alpha, c_loc(a), lda, c_loc(b), ldb, &
        beta, c_loc(c), ldc, request)
  end function

  integer(c_int) function dagblas_zsyr2k(ctx, layout, uplo, trans, n, k, alpha, a, lda, b, ldb, &
      beta, c, ldc, request)
    type(c_ptr), value :: ctx
    integer(c_int), value :: layout, uplo, trans
    integer(c_int64_t), value :: n, k, lda, ldb, ldc
    complex(c_double_complex), intent(in) :: alpha, beta
    complex(c_double_complex), pointer, intent(in) :: a, b, c
    type(dagblas_request), intent(out), optional :: request
    interface
      integer(c_int) function in_c(ctx, layout, uplo, trans, n, k, alpha, a, lda, b, ldb, beta, c, &
          ldc, request) bind(C, name="dagblas_zsyr2k")
        import
        type(c_ptr), value :: ctx, a, b, c
        integer(c_int), value :: layout, uplo, trans
        integer(c_int64_t), value :: n, k, lda, ldb, ldc
        complex(c_double_complex), intent(in) :: alpha, beta
        type(dagblas_request), intent(out), optional :: request
      end function
    end interface
    dagblas_zsyr2k = in_c(ctx, layout, uplo, trans, n, k, alpha, c_loc(a), lda, c_loc(b), ldb, &
        beta, c_loc(c), ldc, request)
  end function

  integer(c_int) function dagblas_cher2k(ctx, layout, uplo, trans, n, k, alpha, a, lda, b, ldb, &
      beta, c, ldc, request)
    type(c_ptr), value :: ctx
    integer(c_int), value :: layout, uplo, trans
    integer(c_int64_t), value :: n, k, lda, ldb, ldc
    complex(c_float_complex), intent(in) :: alpha
    complex(c_float_complex), pointer, intent(in) :: a, b, c
    real(c_float), value :: beta
    type(dagblas_request), intent(out), optional :: request
    interface
      integer(c_int) function in_c(ctx, layout, uplo, trans, n, k, alpha, a, lda, b, ldb, beta, c, &
          ldc, request) bind(C, name="dagblas_cher2k")
        import
        type(c_ptr), value :: ctx, a, b, c
        integer(c_int), value :: layout, uplo, trans
        integer(c_int64_t), value :: n, k, lda, ldb, ldc
        complex(c_float_complex), intent(in) :: alpha
        real(c_float), value :: beta
        type(dagblas_request), intent(out), optional :: request
      end function
    end interface
    dagblas_cher2k = in_c(ctx, layout, uplo, trans, n, k, alpha, c_loc(a), lda, c_loc(b), ldb, &
        beta, c_loc(c), ldc, request)
  end function

  integer(c_int) function dagblas_zher2k(ctx, layout, uplo, trans, n, k, alpha, a, lda, b, ldb, &
      beta, c, ldc, request)
    type(c_ptr), value :: ctx
    integer(c_int), value :: layout, uplo, trans
    integer(c_int64_t), value :: n, k, lda, ldb, ldc
    complex(c_double_complex), intent(in) :: alpha
    complex(c_double_complex), pointer, intent(in) :: a, b, c
    real(c_double), value :: beta
    type(dagblas_request), intent(out), optional :: request
    interface
      integer(c_int) function in_c(ctx, layout, uplo, trans, n, k, alpha, a, lda, b, ldb, beta, c, &
          ldc, request) bind(C, name="dagblas_zher2k")
        import
        type(c_ptr), value :: ctx, a, b, c
        integer(c_int), value :: layout, uplo, trans
        integer(c_int64_t), value :: n, k, lda, ldb, ldc
        complex(c_double_complex), intent(in) :: alpha
        real(c_double), value :: beta
        type(dagblas_request), intent(out), optional :: request
      end function
    end interface
    dagblas_zher2k = in_c(ctx, layout, uplo, trans, n, k, alpha, c_loc(a), lda, c_loc(b), ldb, &
        beta, c_loc(c), ldc, request)
  end function

  integer(c_int) function dagblas_htrmm(ctx, layout, side, uplo, transa, diag, m, n, alpha, a, &
      lda, b, ldb, request)
    type(c_ptr), value :: ctx
    integer(c_int), value :: layout, side, uplo, transa, diag
    integer(c_int64_t), value :: m, n, lda, ldb
    real(c_float), value :: alpha
    integer(c_int16_t), pointer, intent(in) :: a, b
    type(dagblas_request), intent(out), optional :: request
    interface
      integer(c_int) function in_c(ctx, layout, side, uplo, transa, diag, m, n, alpha, a, lda, b, &
          ldb, request) bind(C, name="dagblas_htrmm")
        import
        type(c_ptr), value :: ctx, a, b
        integer(c_int), value :: layout, side, uplo, transa, diag
        integer(c_int64_t), value :: m, n, lda, ldb
        real(c_float), value :: alpha
        type(dagblas_request), intent(out), optional :: request
      end function
    end interface
    dagblas_htrmm = in_c(ctx, layout, side, uplo, transa, diag, m, n, alpha, c_loc(a), lda, &
        c_loc(b), ldb, request)
  end function

  integer(c_int) function dagblas_strmm(ctx, layout, side, uplo, transa, diag, m, n, alpha, a, &
      lda, b, ldb, request)
    type(c_ptr), value :: ctx
    integer(c_int), value :: layout, side, uplo, transa, diag
    integer(c_int64_t), value :: m, n, lda, ldb
    real(c_float), value :: alpha
    real(c_float), pointer, intent(in) :: a, b
    type(dagblas_request), intent(out), optional :: request
    interface
      integer(c_int) function in_c(ctx, layout, side, uplo, transa, diag, m, n, alpha, a, lda, b, &
          ldb, request) bind(C, name="dagblas_strmm")
        import
        type(c_ptr), value :: ctx, a, b
        integer(c_int), value :: layout, side, uplo, transa, diag
        integer(c_int64_t), value :: m, n, lda, ldb
        real(c_float), value :: alpha
        type(dagblas_request), intent(out), optional :: request
      end function
    end interface
    dagblas_strmm = in_c(ctx, layout, side, uplo, transa, diag, m, n, alpha, c_loc(a), lda, &
        c_loc(b), ldb, request)
  end function

  integer(c_int) function dagblas_dtrmm(ctx, layout, side, uplo, transa, diag, m, n, alpha, a, &
      lda, b, ldb, request)
    type(c_ptr), value :: ctx
    integer(c_int), value :: layout, side, uplo, transa, diag
    integer(c_int64_t), value :: m, n, lda, ldb
    real(c_double), value :: alpha
    real(c_double), pointer, intent(in) :: a, b
    type(dagblas_request), intent(out), optional :: request
    interface
      integer(c_int) function in_c(ctx, layout, side, uplo, transa, diag, m, n, alpha, a, lda, b, &
          ldb, request) bind(C, name="dagblas_dtrmm")
        import
        type(c_ptr), value :: ctx, a, b
        integer(c_int), value :: layout, side, uplo, transa, diag
        integer(c_int64_t), value :: m, n, lda, ldb
        real(c_double), value :: alpha
        type(dagblas_request), intent(out), optional :: request
      end function
    end interface
    dagblas_dtrmm = in_c(ctx, layout, side, uplo, transa, diag, m, n, alpha, c_loc(a), lda, &
        c_loc(b), ldb, request)
  end function

  integer(c_int) function dagblas_ctrmm(ctx, layout, side, uplo, transa, diag, m, n, alpha, a, &
      lda, b, ldb, request)
    type(c_ptr), value :: ctx
    integer(c_int), value :: layout, side, uplo, transa, diag
    integer(c_int64_t), value :: m, n, lda, ldb
    complex(c_float_complex), intent(in) :: alpha
    complex(c_float_complex), pointer, intent(in) :: a, b
    type(dagblas_request), intent(out), optional :: request
    interface
      integer(c_int) function in_c(ctx, layout, side, uplo, transa, diag, m, n, alpha, a, lda, b, &
          ldb, request) bind(C, name="dagblas_ctrmm")
        import
        type(c_ptr), value :: ctx, a, b
        integer(c_int), value :: layout, side, uplo, transa, diag
        integer(c_int64_t), value :: m, n, lda, ldb
        complex(c_float_complex), intent(in) :: alpha
        type(dagblas_request), intent(out), optional :: request
      end function
    end interface
    dagblas_ctrmm = in_c(ctx, layout, side, uplo, transa, diag, m, n, alpha, c_loc(a), lda, &
        c_loc(b), ldb, request)
  end function

  integer(c_int) function dagblas_ztrmm(ctx, layout, side, uplo, transa, diag, m, n, alpha, a, &
      lda, b, ldb, request)
    type(c_ptr), value :: ctx
    integer(c_int), value :: layout, side, uplo, transa, diag
    integer(c_int64_t), value :: m, n, lda, ldb
    complex(c_double_complex), intent(in) :: alpha
    complex(c_double_complex), pointer, intent(in) :: a, b
    type(dagblas_request), intent(out), optional :: request
    interface
      integer(c_int) function in_c(ctx, layout, side, uplo, transa, diag, m, n, alpha, a, lda, b, &
          ldb, request) bind(C, name="dagblas_ztrmm")
        import
        type(c_ptr), value :: ctx, a, b
        integer(c_int), value :: layout, side, uplo, transa, diag
        integer(c_int64_t), value :: m, n, lda, ldb
        complex(c_double_complex), intent(in) :: alpha
        type(dagblas_request), intent(out), optional :: request
      end function
    end interface
    dagblas_ztrmm = in_c(ctx, layout, side, uplo, transa, diag, m, n, alpha, c_loc(a), lda, &
        c_loc(b), ldb, request)
  end function

  integer(c_int) function dagblas_htrsm(ctx, layout, side, uplo, transa, diag, m, n, alpha, a, &
      lda, b, ldb, request)
    type(c_ptr), value :: ctx
    integer(c_int), value :: layout, side, uplo, transa, diag
    integer(c_int64_t), value :: m, n, lda, ldb
    real(c_float), value :: alpha
    integer(c_int16_t), pointer, intent(in) :: a, b
    type(dagblas_request), intent(out), optional :: request
    interface
      integer(c_int) function in_c(ctx, layout, side, uplo, transa, diag, m, n, alpha, a, lda, b, &
          ldb, request) bind(C, name="dagblas_htrsm")
        import
        type(c_ptr), value :: ctx, a, b
        integer(c_int), value :: layout, side, uplo, transa, diag
        integer(c_int64_t), value :: m, n, lda, ldb
        real(c_float), value :: alpha
        type(dagblas_request), intent(out), optional :: request
      end function
    end interface
    dagblas_htrsm = in_c(ctx, layout, side, uplo, transa, diag, m, n, alpha, c_loc(a), lda, &
        c_loc(b), ldb, request)
  end function

  integer(c_int) function dagblas_strsm(ctx, layout, side, uplo, transa, diag, m, n, alpha, a, &
      lda, b, ldb, request)
    type(c_ptr), value :: ctx
    integer(c_int), value :: layout, side, uplo, transa, diag
    integer(c_int64_t), value :: m, n, lda, ldb
    real(c_float), value :: alpha
    real(c_float), pointer, intent(in) :: a, b
    type(dagblas_request), intent(out), optional :: request
    interface
      integer(c_int) function in_c(ctx, layout, side, uplo, transa, diag, m, n, alpha, a, lda, b, &
          ldb, request) bind(C, name="dagblas_strsm")
        import
        type(c_ptr), value :: ctx, a, b
        integer(c_int), value :: layout, side, uplo, transa, diag
        integer(c_int64_t), value :: m, n, lda, ldb
        real(c_float), value :: alpha
        type(dagblas_request), intent(out), optional :: request
      end function
    end interface
    dagblas_strsm = in_c(ctx, layout, side, uplo, transa, diag, m, n, alpha, c_loc(a), lda, &
        c_loc(b), ldb, request)
  end function

  integer(c_int) function dagblas_dtrsm(ctx, layout, side, uplo, transa, diag, m, n, alpha, a, &
      lda, b, ldb, request)
    type(c_ptr), value :: ctx
    integer(c_int), value :: layout, side, uplo, transa, diag
    integer(c_int64_t), value :: m, n, lda, ldb
    real(c_double), value :: alpha
    real(c_double), pointer, intent(in) :: a, b
    type(dagblas_request), intent(out), optional :: request
    interface
      integer(c_int) function in_c(ctx, layout, side, uplo, transa, diag, m, n, alpha, a, lda, b, &
          ldb, request) bind(C, name="dagblas_dtrsm")
        import
        type(c_ptr), value :: ctx, a, b
        integer(c_int), value :: layout, side, uplo, transa, diag
        integer(c_int64_t), value :: m, n, lda, ldb
        real(c_double), value :: alpha
        type(dagblas_request), intent(out), optional :: request
      end function
    end interface
    dagblas_dtrsm = in_c(ctx, layout, side, uplo, transa, diag, m, n, alpha, c_loc(a), lda, &
        c_loc(b), ldb, request)
  end function

  integer(c_int) function dagblas_ctrsm(ctx, layout, side, uplo, transa, diag, m, n, alpha, a, &
      lda, b, ldb, request)
    type(c_ptr), value :: ctx
    integer(c_int), value :: layout, side, uplo, transa, diag
    integer(c_int64_t), value :: m, n, lda, ldb
    complex(c_float_complex), intent(in) :: alpha
    complex(c_float_complex), pointer, intent(in) :: a, b
    type(dagblas_request), intent(out), optional :: request
    interface
      integer(c_int) function in_c(ctx, layout, side, uplo, transa, diag, m, n, alpha, a, lda, b, &
          ldb, request) bind(C, name="dagblas_ctrsm")
        import
        type(c_ptr), value :: ctx, a, b
        integer(c_int), value :: layout, side, uplo, transa, diag
        integer(c_int64_t), value :: m, n, lda, ldb
        complex(c_float_complex), intent(in) :: alpha
        type(dagblas_request), intent(out), optional :: request
      end function
    end interface
    dagblas_ctrsm = in_c(ctx, layout, side, uplo, transa, diag, m, n, alpha, c_loc(a), lda, &
        c_loc(b), ldb, request)
  end function

  integer(c_int) function dagblas_ztrsm(ctx, layout, side, uplo, transa, diag, m, n, alpha, a, &
      lda, b, ldb, request)
    type(c_ptr), value :: ctx
    integer(c_int), value :: layout, side, uplo, transa, diag
    integer(c_int64_t), value :: m, n, lda, ldb
    complex(c_double_complex), intent(in) :: alpha
    complex(c_double_complex), pointer, intent(in) :: a, b
    type(dagblas_request), intent(out), optional :: request
    interface
      integer(c_int) function in_c(ctx, layout, side, uplo, transa, diag, m, n, alpha, a, lda, b, &
          ldb, request) bind(C, name="dagblas_ztrsm")
        import
        type(c_ptr), value :: ctx, a, b
        integer(c_int), value :: layout, side, uplo, transa, diag
        integer(c_int64_t), value :: m, n, lda, ldb
        complex(c_double_complex), intent(in) :: alpha
        type(dagblas_request), intent(out), optional :: request
      end function
    end interface
    dagblas_ztrsm = in_c(ctx, layout, side, uplo, transa, diag, m, n, alpha, c_loc(a), lda, &
        c_loc(b), ldb, request)
  end function

end module
