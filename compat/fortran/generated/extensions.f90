! Generated from tools/generate/routines.py; do not edit.
module dagblas_extensions
  use dagblas_runtime
  implicit none
contains

  integer(c_int) function dagblas_homatcopy(ctx, layout, trans, m, n, alpha, a, lda, b, ldb, &
      request)
    type(c_ptr), value :: ctx
    integer(c_int), value :: layout, trans
    integer(c_int64_t), value :: m, n, lda, ldb
    real(c_float), value :: alpha
    integer(c_int16_t), pointer, intent(in) :: a, b
    type(dagblas_request), intent(out), optional :: request
    interface
      integer(c_int) function in_c(ctx, layout, trans, m, n, alpha, a, lda, b, ldb, &
          request) bind(C, name="dagblas_homatcopy")
        import
        type(c_ptr), value :: ctx, a, b
        integer(c_int), value :: layout, trans
        integer(c_int64_t), value :: m, n, lda, ldb
        real(c_float), value :: alpha
        type(dagblas_request), intent(out), optional :: request
      end function
    end interface
    dagblas_homatcopy = in_c(ctx, layout, trans, m, n, alpha, c_loc(a), lda, c_loc(b), ldb, &
        request)
  end function

  integer(c_int) function dagblas_somatcopy(ctx, layout, trans, m, n, alpha, a, lda, b, ldb, &
      request)
    type(c_ptr), value :: ctx
    integer(c_int), value :: layout, trans
    integer(c_int64_t), value :: m, n, lda, ldb
    real(c_float), value :: alpha
    real(c_float), pointer, intent(in) :: a, b
    type(dagblas_request), intent(out), optional :: request
    interface
      integer(c_int) function in_c(ctx, layout, trans, m, n, alpha, a, lda, b, ldb, &
          request) bind(C, name="dagblas_somatcopy")
        import
        type(c_ptr), value :: ctx, a, b
        integer(c_int), value :: layout, trans
        integer(c_int64_t), value :: m, n, lda, ldb
        real(c_float), value :: alpha
        type(dagblas_request), intent(out), optional :: request
      end function
    end interface
    dagblas_somatcopy = in_c(ctx, layout, trans, m, n, alpha, c_loc(a), lda, c_loc(b), ldb, &
        request)
  end function

  integer(c_int) function dagblas_domatcopy(ctx, layout, trans, m, n, alpha, a, lda, b, ldb, &
      request)
    type(c_ptr), value :: ctx
    integer(c_int), value :: layout, trans
    integer(c_int64_t), value :: m, n, lda, ldb
    real(c_double), value :: alpha
    real(c_double), pointer, intent(in) :: a, b
    type(dagblas_request), intent(out), optional :: request
    interface
      integer(c_int) function in_c(ctx, layout, trans, m, n, alpha, a, lda, b, ldb, &
          request) bind(C, name="dagblas_domatcopy")
        import
        type(c_ptr), value :: ctx, a, b
        integer(c_int), value :: layout, trans
        integer(c_int64_t), value :: m, n, lda, ldb
        real(c_double), value :: alpha
        type(dagblas_request), intent(out), optional :: request
      end function
    end interface
    dagblas_domatcopy = in_c(ctx, layout, trans, m, n, alpha, c_loc(a), lda, c_loc(b), ldb, &
        request)
  end function

  integer(c_int) function dagblas_comatcopy(ctx, layout, trans, m, n, alpha, a, lda, b, ldb, &
      request)
    type(c_ptr), value :: ctx
    integer(c_int), value :: layout, trans
    integer(c_int64_t), value :: m, n, lda, ldb
    complex(c_float_complex), intent(in) :: alpha
    complex(c_float_complex), pointer, intent(in) :: a, b
    type(dagblas_request), intent(out), optional :: request
    interface
      integer(c_int) function in_c(ctx, layout, trans, m, n, alpha, a, lda, b, ldb, &
          request) bind(C, name="dagblas_comatcopy")
        import
        type(c_ptr), value :: ctx, a, b
        integer(c_int), value :: layout, trans
        integer(c_int64_t), value :: m, n, lda, ldb
        complex(c_float_complex), intent(in) :: alpha
        type(dagblas_request), intent(out), optional :: request
      end function
    end interface
    dagblas_comatcopy = in_c(ctx, layout, trans, m, n, alpha, c_loc(a), lda, c_loc(b), ldb, &
        request)
  end function

  integer(c_int) function dagblas_zomatcopy(ctx, layout, trans, m, n, alpha, a, lda, b, ldb, &
      request)
    type(c_ptr), value :: ctx
    integer(c_int), value :: layout, trans
    integer(c_int64_t), value :: m, n, lda, ldb
    complex(c_double_complex), intent(in) :: alpha
    complex(c_double_complex), pointer, intent(in) :: a, b
    type(dagblas_request), intent(out), optional :: request
    interface
      integer(c_int) function in_c(ctx, layout, trans, m, n, alpha, a, lda, b, ldb, &
          request) bind(C, name="dagblas_zomatcopy")
        import
        type(c_ptr), value :: ctx, a, b
        integer(c_int), value :: layout, trans
        integer(c_int64_t), value :: m, n, lda, ldb
        complex(c_double_complex), intent(in) :: alpha
        type(dagblas_request), intent(out), optional :: request
      end function
    end interface
    dagblas_zomatcopy = in_c(ctx, layout, trans, m, n, alpha, c_loc(a), lda, c_loc(b), ldb, &
        request)
  end function

  integer(c_int) function dagblas_hcopy_matrix(ctx, layout, m, n, a, lda, b, ldb, request)
    type(c_ptr), value :: ctx
    integer(c_int), value :: layout
    integer(c_int64_t), value :: m, n, lda, ldb
    integer(c_int16_t), pointer, intent(in) :: a, b
    type(dagblas_request), intent(out), optional :: request
    interface
      integer(c_int) function in_c(ctx, layout, m, n, a, lda, b, ldb, &
          request) bind(C, name="dagblas_hcopy_matrix")
        import
        type(c_ptr), value :: ctx, a, b
        integer(c_int), value :: layout
        integer(c_int64_t), value :: m, n, lda, ldb
        type(dagblas_request), intent(out), optional :: request
      end function
    end interface
    dagblas_hcopy_matrix = in_c(ctx, layout, m, n, c_loc(a), lda, c_loc(b), ldb, request)
  end function

  integer(c_int) function dagblas_scopy_matrix(ctx, layout, m, n, a, lda, b, ldb, request)
    type(c_ptr), value :: ctx
    integer(c_int), value :: layout
    integer(c_int64_t), value :: m, n, lda, ldb
    real(c_float), pointer, intent(in) :: a, b
    type(dagblas_request), intent(out), optional :: request
    interface
      integer(c_int) function in_c(ctx, layout, m, n, a, lda, b, ldb, &
          request) bind(C, name="dagblas_scopy_matrix")
        import
        type(c_ptr), value :: ctx, a, b
        integer(c_int), value :: layout
        integer(c_int64_t), value :: m, n, lda, ldb
        type(dagblas_request), intent(out), optional :: request
      end function
    end interface
    dagblas_scopy_matrix = in_c(ctx, layout, m, n, c_loc(a), lda, c_loc(b), ldb, request)
  end function

  integer(c_int) function dagblas_dcopy_matrix(ctx, layout, m, n, a, lda, b, ldb, request)
    type(c_ptr), value :: ctx
    integer(c_int), value :: layout
    integer(c_int64_t), value :: m, n, lda, ldb
    real(c_double), pointer, intent(in) :: a, b
    type(dagblas_request), intent(out), optional :: request
    interface
      integer(c_int) function in_c(ctx, layout, m, n, a, lda, b, ldb, &
          request) bind(C, name="dagblas_dcopy_matrix")
        import
        type(c_ptr), value :: ctx, a, b
        integer(c_int), value :: layout
        integer(c_int64_t), value :: m, n, lda, ldb
        type(dagblas_request), intent(out), optional :: request
      end function
    end interface
    dagblas_dcopy_matrix = in_c(ctx, layout, m, n, c_loc(a), lda, c_loc(b), ldb, request)
  end function

  integer(c_int) function dagblas_ccopy_matrix(ctx, layout, m, n, a, lda, b, ldb, request)
    type(c_ptr), value :: ctx
    integer(c_int), value :: layout
    integer(c_int64_t), value :: m, n, lda, ldb
    complex(c_float_complex), pointer, intent(in) :: a, b
    type(dagblas_request), intent(out), optional :: request
    interface
      integer(c_int) function in_c(ctx, layout, m, n, a, lda, b, ldb, &
          request) bind(C, name="dagblas_ccopy_matrix")
        import
        type(c_ptr), value :: ctx, a, b
        integer(c_int), value :: layout
        integer(c_int64_t), value :: m, n, lda, ldb
        type(dagblas_request), intent(out), optional :: request
      end function
    end interface
    dagblas_ccopy_matrix = in_c(ctx, layout, m, n, c_loc(a), lda, c_loc(b), ldb, request)
  end function

  integer(c_int) function dagblas_zcopy_matrix(ctx, layout, m, n, a, lda, b, ldb, request)
    type(c_ptr), value :: ctx
    integer(c_int), value :: layout
    integer(c_int64_t), value :: m, n, lda, ldb
    complex(c_double_complex), pointer, intent(in) :: a, b
    type(dagblas_request), intent(out), optional :: request
    interface
      integer(c_int) function in_c(ctx, layout, m, n, a, lda, b, ldb, &
          request) bind(C, name="dagblas_zcopy_matrix")
        import
        type(c_ptr), value :: ctx, a, b
        integer(c_int), value :: layout
        integer(c_int64_t), value :: m, n, lda, ldb
        type(dagblas_request), intent(out), optional :: request
      end function
    end interface
    dagblas_zcopy_matrix = in_c(ctx, layout, m, n, c_loc(a), lda, c_loc(b), ldb, request)
  end function

  integer(c_int) function dagblas_hfill(ctx, n, alpha, x, incx, request)
    type(c_ptr), value :: ctx
    integer(c_int64_t), value :: n, incx
    real(c_float), value :: alpha
    integer(c_int16_t), pointer, intent(in) :: x
    type(dagblas_request), intent(out), optional :: request
    interface
      integer(c_int) function in_c(ctx, n, alpha, x, incx, request) bind(C, name="dagblas_hfill")
        import
        type(c_ptr), value :: ctx, x
        integer(c_int64_t), value :: n, incx
        real(c_float), value :: alpha
        type(dagblas_request), intent(out), optional :: request
      end function
    end interface
    dagblas_hfill = in_c(ctx, n, alpha, c_loc(x), incx, request)
  end function

  integer(c_int) function dagblas_sfill(ctx, n, alpha, x, incx, request)
    type(c_ptr), value :: ctx
    integer(c_int64_t), value :: n, incx
    real(c_float), value :: alpha
    real(c_float), pointer, intent(in) :: x
    type(dagblas_request), intent(out), optional :: request
    interface
      integer(c_int) function in_c(ctx, n, alpha, x, incx, request) bind(C, name="dagblas_sfill")
        import
        type(c_ptr), value :: ctx, x
        integer(c_int64_t), value :: n, incx
        real(c_float), value :: alpha
        type(dagblas_request), intent(out), optional :: request
      end function
    end interface
    dagblas_sfill = in_c(ctx, n, alpha, c_loc(x), incx, request)
  end function

  integer(c_int) function dagblas_dfill(ctx, n, alpha, x, incx, request)
    type(c_ptr), value :: ctx
    integer(c_int64_t), value :: n, incx
    real(c_double), value :: alpha
    real(c_double), pointer, intent(in) :: x
    type(dagblas_request), intent(out), optional :: request
    interface
      integer(c_int) function in_c(ctx, n, alpha, x, incx, request) bind(C, name="dagblas_dfill")
        import
        type(c_ptr), value :: ctx, x
        integer(c_int64_t), value :: n, incx
        real(c_double), value :: alpha
        type(dagblas_request), intent(out), optional :: request
      end function
    end interface
    dagblas_dfill = in_c(ctx, n, alpha, c_loc(x), incx, request)
  end function

  integer(c_int) function dagblas_cfill(ctx, n, alpha, x, incx, request)
    type(c_ptr), value :: ctx
    integer(c_int64_t), value :: n, incx
    complex(c_float_complex), intent(in) :: alpha
    complex(c_float_complex), pointer, intent(in) :: x
    type(dagblas_request), intent(out), optional :: request
    interface
      integer(c_int) function in_c(ctx, n, alpha, x, incx, request) bind(C, name="dagblas_cfill")
        import
        type(c_ptr), value :: ctx, x
        integer(c_int64_t), value :: n, incx
        complex(c_float_complex), intent(in) :: alpha
        type(dagblas_request), intent(out), optional :: request
      end function
    end interface
    dagblas_cfill = in_c(ctx, n, alpha, c_loc(x), incx, request)
  end function

  integer(c_int) function dagblas_zfill(ctx, n, alpha, x, incx, request)
    type(c_ptr), value :: ctx
    integer(c_int64_t), value :: n, incx
    complex(c_double_complex), intent(in) :: alpha
    complex(c_double_complex), pointer, intent(in) :: x
    type(dagblas_request), intent(out), optional :: request
    interface
      integer(c_int) function in_c(ctx, n, alpha, x, incx, request) bind(C, name="dagblas_zfill")
        import
        type(c_ptr), value :: ctx, x
        integer(c_int64_t), value :: n, incx
        complex(c_double_complex), intent(in) :: alpha
        type(dagblas_request), intent(out), optional :: request
      end function
    end interface
    dagblas_zfill = in_c(ctx, n, alpha, c_loc(x), incx, request)
  end function

  integer(c_int) function dagblas_hfill_matrix(ctx, layout, m, n, alpha, a, lda, request)
    type(c_ptr), value :: ctx
    integer(c_int), value :: layout
    integer(c_int64_t), value :: m, n, lda
    real(c_float), value :: alpha
    integer(c_int16_t), pointer, intent(in) :: a
    type(dagblas_request), intent(out), optional :: request
    interface
      integer(c_int) function in_c(ctx, layout, m, n, alpha, a, lda, &
          request) bind(C, name="dagblas_hfill_matrix")
        import
        type(c_ptr), value :: ctx, a
        integer(c_int), value :: layout
        integer(c_int64_t), value :: m, n, lda
        real(c_float), value :: alpha
        type(dagblas_request), intent(out), optional :: request
      end function
    end interface
    dagblas_hfill_matrix = in_c(ctx, layout, m, n, alpha, c_loc(a), lda, request)
  end function

  integer(c_int) function dagblas_sfill_matrix(ctx, layout, m, n, alpha, a, lda, request)
    type(c_ptr), value :: ctx
    integer(c_int), value :: layout
    integer(c_int64_t), value :: m, n, lda
    real(c_float), value :: alpha
    real(c_float), pointer, intent(in) :: a
    type(dagblas_request), intent(out), optional :: request
    interface
      integer(c_int) function in_c(ctx, layout, m, n, alpha, a, lda, &
          request) bind(C, name="dagblas_sfill_matrix")
        import
        type(c_ptr), value :: ctx, a
        integer(c_int), value :: layout
        integer(c_int64_t), value :: m, n, lda
        real(c_float), value :: alpha
        type(dagblas_request), intent(out), optional :: request
      end function
    end interface
    dagblas_sfill_matrix = in_c(ctx, layout, m, n, alpha, c_loc(a), lda, request)
  end function

  integer(c_int) function dagblas_dfill_matrix(ctx, layout, m, n, alpha, a, lda, request)
    type(c_ptr), value :: ctx
    integer(c_int), value :: layout
    integer(c_int64_t), value :: m, n, lda
    real(c_double), value :: alpha
    real(c_double), pointer, intent(in) :: a
    type(dagblas_request), intent(out), optional :: request
    interface
      integer(c_int) function in_c(ctx, layout, m, n, alpha, a, lda, &
          request) bind(C, name="dagblas_dfill_matrix")
        import
        type(c_ptr), value :: ctx, a
        integer(c_int), value :: layout
        integer(c_int64_t), value :: m, n, lda
        real(c_double), value :: alpha
        type(dagblas_request), intent(out), optional :: request
      end function
    end interface
    dagblas_dfill_matrix = in_c(ctx, layout, m, n, alpha, c_loc(a), lda, request)
  end function

  integer(c_int) function dagblas_cfill_matrix(ctx, layout, m, n, alpha, a, lda, request)
    type(c_ptr), value :: ctx
    integer(c_int), value :: layout
    integer(c_int64_t), value :: m, n, lda
    complex(c_float_complex), intent(in) :: alpha
    complex(c_float_complex), pointer, intent(in) :: a
    type(dagblas_request), intent(out), optional :: request
    interface
      integer(c_int) function in_c(ctx, layout, m, n, alpha, a, lda, &
          request) bind(C, name="dagblas_cfill_matrix")
        import
        type(c_ptr), value :: ctx, a
        integer(c_int), value :: layout
        integer(c_int64_t), value :: m, n, lda
        complex(c_float_complex), intent(in) :: alpha
        type(dagblas_request), intent(out), optional :: request
      end function
    end interface
    dagblas_cfill_matrix = in_c(ctx, layout, m, n, alpha, c_loc(a), lda, request)
  end function

  integer(c_int) function dagblas_zfill_matrix(ctx, layout, m, n, alpha, a, lda, request)
    type(c_ptr), value :: ctx
    integer(c_int), value :: layout
    integer(c_int64_t), value :: m, n, lda
    complex(c_double_complex), intent(in) :: alpha
    complex(c_double_complex), pointer, intent(in) :: a
    type(dagblas_request), intent(out), optional :: request
    interface
      integer(c_int) function in_c(ctx, layout, m, n, alpha, a, lda, &
          request) bind(C, name="dagblas_zfill_matrix")
        import
        type(c_ptr), value :: ctx, a
        integer(c_int), value :: layout
        integer(c_int64_t), value :: m, n, lda
        complex(c_double_complex), intent(in) :: alpha
        type(dagblas_request), intent(out), optional :: request
      end function
    end interface
    dagblas_zfill_matrix = in_c(ctx, layout, m, n, alpha, c_loc(a), lda, request)
  end function

  integer(c_int) function dagblas_hgeam(ctx, layout, transa, transb, m, n, alpha, a, lda, beta, b, &
      ldb, c, ldc, request)
    type(c_ptr), value :: ctx
    integer(c_int), value :: layout, transa, transb
    integer(c_int64_t), value :: m, n, lda, ldb, ldc
    real(c_float), value :: alpha, beta
    integer(c_int16_t), pointer, intent(in) :: a, b, c
    type(dagblas_request), intent(out), optional :: request
    interface
      integer(c_int) function in_c(ctx, layout, transa, transb, m, n, alpha, a, lda, beta, b, ldb, &
          c, ldc, request) bind(C, name="dagblas_hgeam")
        import
        type(c_ptr), value :: ctx, a, b, c
        integer(c_int), value :: layout, transa, transb
        integer(c_int64_t), value :: m, n, lda, ldb, ldc
        real(c_float), value :: alpha, beta
        type(dagblas_request), intent(out), optional :: request
      end function
    end interface
    dagblas_hgeam = in_c(ctx, layout, transa, transb, m, n, alpha, c_loc(a), lda, beta, c_loc(b), &
        ldb, c_loc(c), ldc, request)
  end function

  integer(c_int) function dagblas_sgeam(ctx, layout, transa, transb, m, n, alpha, a, lda, beta, b, &
      ldb, c, ldc, request)
    type(c_ptr), value :: ctx
    integer(c_int), value :: layout, transa, transb
    integer(c_int64_t), value :: m, n, lda, ldb, ldc
    real(c_float), value :: alpha, beta
    real(c_float), pointer, intent(in) :: a, b, c
    type(dagblas_request), intent(out), optional :: request
    interface
      integer(c_int) function in_c(ctx, layout, transa, transb, m, n, alpha, a, lda, beta, b, ldb, &
          c, ldc, request) bind(C, name="dagblas_sgeam")
        import
        type(c_ptr), value :: ctx, a, b, c
        integer(c_int), value :: layout, transa, transb
        integer(c_int64_t), value :: m, n, lda, ldb, ldc
        real(c_float), value :: alpha, beta
        type(dagblas_request), intent(out), optional :: request
      end function
    end interface
    dagblas_sgeam = in_c(ctx, layout, transa, transb, m, n, alpha, c_loc(a), lda, beta, c_loc(b), &
        ldb, c_loc(c), ldc, request)
  end function

  integer(c_int) function dagblas_dgeam(ctx, layout, transa, transb, m, n, alpha, a, lda, beta, b, &
      ldb, c, ldc, request)
    type(c_ptr), value :: ctx
    integer(c_int), value :: layout, transa, transb
    integer(c_int64_t), value :: m, n, lda, ldb, ldc
    real(c_double), value :: alpha, beta
    real(c_double), pointer, intent(in) :: a, b, c
    type(dagblas_request), intent(out), optional :: request
    interface
      integer(c_int) function in_c(ctx, layout, transa, transb, m, n, alpha, a, lda, beta, b, ldb, &
          c, ldc, request) bind(C, name="dagblas_dgeam")
        import
        type(c_ptr), value :: ctx, a, b, c
        integer(c_int), value :: layout, transa, transb
        integer(c_int64_t), value :: m, n, lda, ldb, ldc
        real(c_double), value :: alpha, beta
        type(dagblas_request), intent(out), optional :: request
      end function
    end interface
    dagblas_dgeam = in_c(ctx, layout, transa, transb, m, n, alpha, c_loc(a), lda, beta, c_loc(b), &
        ldb, c_loc(c), ldc, request)
  end function

  integer(c_int) function dagblas_cgeam(ctx, layout, transa, transb, m, n, alpha, a, lda, beta, b, &
      ldb, c, ldc, request)
    type(c_ptr), value :: ctx
    integer(c_int), value :: layout, transa, transb
    integer(c_int64_t), value :: m, n, lda, ldb, ldc
    complex(c_float_complex), intent(in) :: alpha, beta
    complex(c_float_complex), pointer, intent(in) :: a, b, c
    type(dagblas_request), intent(out), optional :: request
    interface
      integer(c_int) function in_c(ctx, layout, transa, transb, m, n, alpha, a, lda, beta, b, ldb, &
          c, ldc, request) bind(C, name="dagblas_cgeam")
        import
        type(c_ptr), value :: ctx, a, b, c
        integer(c_int), value :: layout, transa, transb
        integer(c_int64_t), value :: m, n, lda, ldb, ldc
        complex(c_float_complex), intent(in) :: alpha, beta
        type(dagblas_request), intent(out), optional :: request
      end function
    end interface
    dagblas_cgeam = in_c(ctx, layout, transa, transb, m, n, alpha, c_loc(a), lda, beta, c_loc(b), &
        ldb, c_loc(c), ldc, request)
  end function

  integer(c_int) function dagblas_zgeam(ctx, layout, transa, transb, m, n, alpha, a, lda, beta, b, &
      ldb, c, ldc, request)
    type(c_ptr), value :: ctx
    integer(c_int), value :: layout, transa, transb
    integer(c_int64_t), value :: m, n, lda, ldb, ldc
    complex(c_double_complex), intent(in) :: alpha, beta
    complex(c_double_complex), pointer, intent(in) :: a, b, c
    type(dagblas_request), intent(out), optional :: request
    interface
      integer(c_int) function in_c(ctx, layout, transa, transb, m, n, alpha, a, lda, beta, b, ldb, &
          c, ldc, request) bind(C, name="dagblas_zgeam")
        import
        type(c_ptr), value :: ctx, a, b, c
        integer(c_int), value :: layout, transa, transb
        integer(c_int64_t), value :: m, n, lda, ldb, ldc
        complex(c_double_complex), intent(in) :: alpha, beta
        type(dagblas_request), intent(out), optional :: request
      end function
    end interface
    dagblas_zgeam = in_c(ctx, layout, transa, transb, m, n, alpha, c_loc(a), lda, beta, c_loc(b), &
        ldb, c_loc(c), ldc, request)
  end function

  integer(c_int) function dagblas_hdgmm(ctx, layout, side, m, n, a, lda, x, incx, c, ldc, request)
    type(c_ptr), value :: ctx
    integer(c_int), value :: layout, side
    integer(c_int64_t), value :: m, n, lda, incx, ldc
    integer(c_int16_t), pointer, intent(in) :: a, x, c
    type(dagblas_request), intent(out), optional :: request
    interface
      integer(c_int) function in_c(ctx, layout, side, m, n, a, lda, x, incx, c, ldc, &
          request) bind(C, name="dagblas_hdgmm")
        import
        type(c_ptr), value :: ctx, a, x, c
        integer(c_int), value :: layout, side
        integer(c_int64_t), value :: m, n, lda, incx, ldc
        type(dagblas_request), intent(out), optional :: request
      end function
    end interface
    dagblas_hdgmm = in_c(ctx, layout, side, m, n, c_loc(a), lda, c_loc(x), incx, c_loc(c), ldc, &
        request)
  end function

  integer(c_int) function dagblas_sdgmm(ctx, layout, side, m, n, a, lda, x, incx, c, ldc, request)
    type(c_ptr), value :: ctx
    integer(c_int), value :: layout, side
    integer(c_int64_t), value :: m, n, lda, incx, ldc
    real(c_float), pointer, intent(in) :: a, x, c
    type(dagblas_request), intent(out), optional :: request
    interface
      integer(c_int) function in_c(ctx, layout, side, m, n, a, lda, x, incx, c, ldc, &
          request) bind(C, name="dagblas_sdgmm")
        import
        type(c_ptr), value :: ctx, a, x, c
        integer(c_int), value :: layout, side
        integer(c_int64_t), value :: m, n, lda, incx, ldc
        type(dagblas_request), intent(out), optional :: request
      end function
    end interface
    dagblas_sdgmm = in_c(ctx, layout, side, m, n, c_loc(a), lda, c_loc(x), incx, c_loc(c), ldc, &
        request)
  end function

  integer(c_int) function dagblas_ddgmm(ctx, layout, side, m, n, a, lda, x, incx, c, ldc, request)
    type(c_ptr), value :: ctx
    integer(c_int), value :: layout, side
    integer(c_int64_t), value :: m, n, lda, incx, ldc
    real(c_double), pointer, intent(in) :: a, x, c
    type(dagblas_request), intent(out), optional :: request
    interface
      integer(c_int) function in_c(ctx, layout, side, m, n, a, lda, x, incx, c, ldc, &
          request) bind(C, name="dagblas_ddgmm")
        import
        type(c_ptr), value :: ctx, a, x, c
        integer(c_int), value :: layout, side
        integer(c_int64_t), value :: m, n, lda, incx, ldc
        type(dagblas_request), intent(out), optional :: request
      end function
    end interface
    dagblas_ddgmm = in_c(ctx, layout, side, m, n, c_loc(a), lda, c_loc(x), incx, c_loc(c), ldc, &
        request)
  end function

  integer(c_int) function dagblas_cdgmm(ctx, layout, side, m, n, a, lda, x, incx, c, ldc, request)
    type(c_ptr), value :: ctx
    integer(c_int), value :: layout, side
    integer(c_int64_t), value :: m, n, lda, incx, ldc
    complex(c_float_complex), pointer, intent(in) :: a, x, c
    type(dagblas_request), intent(out), optional :: request
    interface
      integer(c_int) function in_c(ctx, layout, side, m, n, a, lda, x, incx, c, ldc, &
          request) bind(C, name="dagblas_cdgmm")
        import
        type(c_ptr), value :: ctx, a, x, c
        integer(c_int), value :: layout, side
        integer(c_int64_t), value :: m, n, lda, incx, ldc
        type(dagblas_request), intent(out), optional :: request
      end function
    end interface
    dagblas_cdgmm = in_c(ctx, layout, side, m, n, c_loc(a), lda, c_loc(x), incx, c_loc(c), ldc, &
        request)
  end function

  integer(c_int) function dagblas_zdgmm(ctx, layout, side, m, n, a, lda, x, incx, c, ldc, request)
    type(c_ptr), value :: ctx
    integer(c_int), value :: layout, side
    integer(c_int64_t), value :: m, n, lda, incx, ldc
    complex(c_double_complex), pointer, intent(in) :: a, x, c
    type(dagblas_request), intent(out), optional :: request
    interface
      integer(c_int) function in_c(ctx, layout, side, m, n, a, lda, x, incx, c, ldc, &
          request) bind(C, name="dagblas_zdgmm")
        import
        type(c_ptr), value :: ctx, a, x, c
        integer(c_int), value :: layout, side
        integer(c_int64_t), value :: m, n, lda, incx, ldc
        type(dagblas_request), intent(out), optional :: request
      end function
    end interface
    dagblas_zdgmm = in_c(ctx, layout, side, m, n, c_loc(a), lda, c_loc(x), incx, c_loc(c), ldc, &
        request)
  end function

  integer(c_int) function dagblas_hdgsm(ctx, layout, side, m, n, a, lda, x, incx, c, ldc, request)
    type(c_ptr), value :: ctx
    integer(c_int), value :: layout, side
    integer(c_int64_t), value :: m, n, lda, incx, ldc
    integer(c_int16_t), pointer, intent(in) :: a, x, c
    type(dagblas_request), intent(out), optional :: request
    interface
      integer(c_int) function in_c(ctx, layout, side, m, n, a, lda, x, incx, c, ldc, &
          request) bind(C, name="dagblas_hdgsm")
        import
        type(c_ptr), value :: ctx, a, x, c
        integer(c_int), value :: layout, side
        integer(c_int64_t), value :: m, n, lda, incx, ldc
        type(dagblas_request), intent(out), optional :: request
      end function
    end interface
    dagblas_hdgsm = in_c(ctx, layout, side, m, n, c_loc(a), lda, c_loc(x), incx, c_loc(c), ldc, &
        request)
  end function

  integer(c_int) function dagblas_sdgsm(ctx, layout, side, m, n, a, lda, x, incx, c, ldc, request)
    type(c_ptr), value :: ctx
    integer(c_int), value :: layout, side
    integer(c_int64_t), value :: m, n, lda, incx, ldc
    real(c_float), pointer, intent(in) :: a, x, c
    type(dagblas_request), intent(out), optional :: request
    interface
      integer(c_int) function in_c(ctx, layout, side, m, n, a, lda, x, incx, c, ldc, &
          request) bind(C, name="dagblas_sdgsm")
        import
        type(c_ptr), value :: ctx, a, x, c
        integer(c_int), value :: layout, side
        integer(c_int64_t), value :: m, n, lda, incx, ldc
        type(dagblas_request), intent(out), optional :: request
      end function
    end interface
    dagblas_sdgsm = in_c(ctx, layout, side, m, n, c_loc(a), lda, c_loc(x), incx, c_loc(c), ldc, &
        request)
  end function

  integer(c_int) function dagblas_ddgsm(ctx, layout, side, m, n, a, lda, x, incx, c, ldc, request)
    type(c_ptr), value :: ctx
    integer(c_int), value :: layout, side
    integer(c_int64_t), value :: m, n, lda, incx, ldc
    real(c_double), pointer, intent(in) :: a, x, c
    type(dagblas_request), intent(out), optional :: request
    interface
      integer(c_int) function in_c(ctx, layout, side, m, n, a, lda, x, incx, c, ldc, &
          request) bind(C, name="dagblas_ddgsm")
        import
        type(c_ptr), value :: ctx, a, x, c
        integer(c_int), value :: layout, side
        integer(c_int64_t), value :: m, n, lda, incx, ldc
        type(dagblas_request), intent(out), optional :: request
      end function
    end interface
    dagblas_ddgsm = in_c(ctx, layout, side, m, n, c_loc(a), lda, c_loc(x), incx, c_loc(c), ldc, &
        request)
  end function

  integer(c_int) function dagblas_cdgsm(ctx, layout, side, m, n, a, lda, x, incx, c, ldc, request)
    type(c_ptr), value :: ctx
    integer(c_int), value :: layout, side
    integer(c_int64_t), value :: m, n, lda, incx, ldc
    complex(c_float_complex), pointer, intent(in) :: a, c
    real(c_float), pointer, intent(in) :: x
    type(dagblas_request), intent(out), optional :: request
    interface
      integer(c_int) function in_c(ctx, layout, side, m, n, a, lda, x, incx, c, ldc, &
          request) bind(C, name="dagblas_cdgsm")
        import
        type(c_ptr), value :: ctx, a, x, c
        integer(c_int), value :: layout, side
        integer(c_int64_t), value :: m, n, lda, incx, ldc
        type(dagblas_request), intent(out), optional :: request
      end function
    end interface
    dagblas_cdgsm = in_c(ctx, layout, side, m, n, c_loc(a), lda, c_loc(x), incx, c_loc(c), ldc, &
        request)
  end function

  integer(c_int) function dagblas_zdgsm(ctx, layout, side, m, n, a, lda, x, incx, c, ldc, request)
    type(c_ptr), value :: ctx
    integer(c_int), value :: layout, side
    integer(c_int64_t), value :: m, n, lda, incx, ldc
    complex(c_double_complex), pointer, intent(in) :: a, c
    real(c_double), pointer, intent(in) :: x
    type(dagblas_request), intent(out), optional :: request
    interface
      integer(c_int) function in_c(ctx, layout, side, m, n, a, lda, x, incx, c, ldc, &
          request) bind(C, name="dagblas_zdgsm")
        import
        type(c_ptr), value :: ctx, a, x, c
        integer(c_int), value :: layout, side
        integer(c_int64_t), value :: m, n, lda, incx, ldc
        type(dagblas_request), intent(out), optional :: request
      end function
    end interface
    dagblas_zdgsm = in_c(ctx, layout, side, m, n, c_loc(a), lda, c_loc(x), incx, c_loc(c), ldc, &
        request)
  end function

  integer(c_int) function dagblas_hlaset(ctx, layout, uplo, m, n, alpha, beta, a, lda, request)
    type(c_ptr), value :: ctx
    integer(c_int), value :: layout, uplo
    integer(c_int64_t), value :: m, n, lda
    real(c_float), value :: alpha, beta
    integer(c_int16_t), pointer, intent(in) :: a
    type(dagblas_request), intent(out), optional :: request
    interface
      integer(c_int) function in_c(ctx, layout, uplo, m, n, alpha, beta, a, lda, &
          request) bind(C, name="dagblas_hlaset")
        import
        type(c_ptr), value :: ctx, a
        integer(c_int), value :: layout, uplo
        integer(c_int64_t), value :: m, n, lda
        real(c_float), value :: alpha, beta
        type(dagblas_request), intent(out), optional :: request
      end function
    end interface
    dagblas_hlaset = in_c(ctx, layout, uplo, m, n, alpha, beta, c_loc(a), lda, request)
  end function

  integer(c_int) function dagblas_slaset(ctx, layout, uplo, m, n, alpha, beta, a, lda, request)
    type(c_ptr), value :: ctx
    integer(c_int), value :: layout, uplo
    integer(c_int64_t), value :: m, n, lda
    real(c_float), value :: alpha, beta
    real(c_float), pointer, intent(in) :: a
    type(dagblas_request), intent(out), optional :: request
    interface
      integer(c_int) function in_c(ctx, layout, uplo, m, n, alpha, beta, a, lda, &
          request) bind(C, name="dagblas_slaset")
        import
        type(c_ptr), value :: ctx, a
        integer(c_int), value :: layout, uplo
        integer(c_int64_t), value :: m, n, lda
        real(c_float), value :: alpha, beta
        type(dagblas_request), intent(out), optional :: request
      end function
    end interface
    dagblas_slaset = in_c(ctx, layout, uplo, m, n, alpha, beta, c_loc(a), lda, request)
  end function

  integer(c_int) function dagblas_dlaset(ctx, layout, uplo, m, n, alpha, beta, a, lda, request)
    type(c_ptr), value :: ctx
    integer(c_int), value :: layout, uplo
    integer(c_int64_t), value :: m, n, lda
    real(c_double), value :: alpha, beta
    real(c_double), pointer, intent(in) :: a
    type(dagblas_request), intent(out), optional :: request
    interface
      integer(c_int) function in_c(ctx, layout, uplo, m, n, alpha, beta, a, lda, &
          request) bind(C, name="dagblas_dlaset")
        import
        type(c_ptr), value :: ctx, a
        integer(c_int), value :: layout, uplo
        integer(c_int64_t), value :: m, n, lda
        real(c_double), value :: alpha, beta
        type(dagblas_request), intent(out), optional :: request
      end function
    end interface
    dagblas_dlaset = in_c(ctx, layout, uplo, m, n, alpha, beta, c_loc(a), lda, request)
  end function

  integer(c_int) function dagblas_claset(ctx, layout, uplo, m, n, alpha, beta, a, lda, request)
    type(c_ptr), value :: ctx
    integer(c_int), value :: layout, uplo
    integer(c_int64_t), value :: m, n, lda
    complex(c_float_complex), intent(in) :: alpha, beta
    complex(c_float_complex), pointer, intent(in) :: a
    type(dagblas_request), intent(out), optional :: request
    interface
      integer(c_int) function in_c(ctx, layout, uplo, m, n, alpha, beta, a, lda, &
          request) bind(C, name="dagblas_claset")
        import
        type(c_ptr), value :: ctx, a
        integer(c_int), value :: layout, uplo
        integer(c_int64_t), value :: m, n, lda
        complex(c_float_complex), intent(in) :: alpha, beta
        type(dagblas_request), intent(out), optional :: request
      end function
    end interface
    dagblas_claset = in_c(ctx, layout, uplo, m, n, alpha, beta, c_loc(a), lda, request)
  end function

  integer(c_int) function dagblas_zlaset(ctx, layout, uplo, m, n, alpha, beta, a, lda, request)
    type(c_ptr), value :: ctx
    integer(c_int), value :: layout, uplo
    integer(c_int64_t), value :: m, n, lda
    complex(c_double_complex), intent(in) :: alpha, beta
    complex(c_double_complex), pointer, intent(in) :: a
    type(dagblas_request), intent(out), optional :: request
    interface
      integer(c_int) function in_c(ctx, layout, uplo, m, n, alpha, beta, a, lda, &
          request) bind(C, name="dagblas_zlaset")
        import
        type(c_ptr), value :: ctx, a
        integer(c_int), value :: layout, uplo
        integer(c_int64_t), value :: m, n, lda
        complex(c_double_complex), intent(in) :: alpha, beta
        type(dagblas_request), intent(out), optional :: request
      end function
    end interface
    dagblas_zlaset = in_c(ctx, layout, uplo, m, n, alpha, beta, c_loc(a), lda, request)
  end function

  integer(c_int) function dagblas_hfill_diagonal(ctx, layout, m, n, alpha, a, lda, request)
    type(c_ptr), value :: ctx
    integer(c_int), value :: layout
    integer(c_int64_t), value :: m, n, lda
    real(c_float), value :: alpha
    integer(c_int16_t), pointer, intent(in) :: a
    type(dagblas_request), intent(out), optional :: request
    interface
      integer(c_int) function in_c(ctx, layout, m, n, alpha, a, lda, &
          request) bind(C, name="dagblas_hfill_diagonal")
        import
        type(c_ptr), value :: ctx, a
        integer(c_int), value :: layout
        integer(c_int64_t), value :: m, n, lda
        real(c_float), value :: alpha
        type(dagblas_request), intent(out), optional :: request
      end function
    end interface
    dagblas_hfill_diagonal = in_c(ctx, layout, m, n, alpha, c_loc(a), lda, request)
  end function

  integer(c_int) function dagblas_sfill_diagonal(ctx, layout, m, n, alpha, a, lda, request)
    type(c_ptr), value :: ctx
    integer(c_int), value :: layout
    integer(c_int64_t), value :: m, n, lda
    real(c_float), value :: alpha
    real(c_float), pointer, intent(in) :: a
    type(dagblas_request), intent(out), optional :: request
    interface
      integer(c_int) function in_c(ctx, layout, m, n, alpha, a, lda, &
          request) bind(C, name="dagblas_sfill_diagonal")
        import
        type(c_ptr), value :: ctx, a
        integer(c_int), value :: layout
        integer(c_int64_t), value :: m, n, lda
        real(c_float), value :: alpha
        type(dagblas_request), intent(out), optional :: request
      end function
    end interface
    dagblas_sfill_diagonal = in_c(ctx, layout, m, n, alpha, c_loc(a), lda, request)
  end function

  integer(c_int) function dagblas_dfill_diagonal(ctx, layout, m, n, alpha, a, lda, request)
    type(c_ptr), value :: ctx
    integer(c_int), value :: layout
    integer(c_int64_t), value :: m, n, lda
    real(c_double), value :: alpha
    real(c_double), pointer, intent(in) :: a
    type(dagblas_request), intent(out), optional :: request
    interface
      integer(c_int) function in_c(ctx, layout, m, n, alpha, a, lda, &
          request) bind(C, name="dagblas_dfill_diagonal")
        import
        type(c_ptr), value :: ctx, a
        integer(c_int), value :: layout
        integer(c_int64_t), value :: m, n, lda
        real(c_double), value :: alpha
        type(dagblas_request), intent(out), optional :: request
      end function
    end interface
    dagblas_dfill_diagonal = in_c(ctx, layout, m, n, alpha, c_loc(a), lda, request)
  end function

  integer(c_int) function dagblas_cfill_diagonal(ctx, layout, m, n, alpha, a, lda, request)
    type(c_ptr), value :: ctx
    integer(c_int), value :: layout
    integer(c_int64_t), value :: m, n, lda
    complex(c_float_complex), intent(in) :: alpha
    complex(c_float_complex), pointer, intent(in) :: a
    type(dagblas_request), intent(out), optional :: request
    interface
      integer(c_int) function in_c(ctx, layout, m, n, alpha, a, lda, &
          request) bind(C, name="dagblas_cfill_diagonal")
        import
        type(c_ptr), value :: ctx, a
        integer(c_int), value :: layout
        integer(c_int64_t), value :: m, n, lda
        complex(c_float_complex), intent(in) :: alpha
        type(dagblas_request), intent(out), optional :: request
      end function
    end interface
    dagblas_cfill_diagonal = in_c(ctx, layout, m, n, alpha, c_loc(a), lda, request)
  end function

  integer(c_int) function dagblas_zfill_diagonal(ctx, layout, m, n, alpha, a, lda, request)
    type(c_ptr), value :: ctx
    integer(c_int), value :: layout
    integer(c_int64_t), value :: m, n, lda
    complex(c_double_complex), intent(in) :: alpha
    complex(c_double_complex), pointer, intent(in) :: a
    type(dagblas_request), intent(out), optional :: request
    interface
      integer(c_int) function in_c(ctx, layout, m, n, alpha, a, lda, &
          request) bind(C, name="dagblas_zfill_diagonal")
        import
        type(c_ptr), value :: ctx, a
        integer(c_int), value :: layout
        integer(c_int64_t), value :: m, n, lda
        complex(c_double_complex), intent(in) :: alpha
        type(dagblas_request), intent(out), optional :: request
      end function
    end interface
    dagblas_zfill_diagonal = in_c(ctx, layout, m, n, alpha, c_loc(a), lda, request)
  end function

  integer(c_int) function dagblas_hshift_diagonal(ctx, layout, m, n, alpha, a, lda, request)
    type(c_ptr), value :: ctx
    integer(c_int), value :: layout
    integer(c_int64_t), value :: m, n, lda
    real(c_float), value :: alpha
    integer(c_int16_t), pointer, intent(in) :: a
    type(dagblas_request), intent(out), optional :: request
    interface
      integer(c_int) function in_c(ctx, layout, m, n, alpha, a, lda, &
          request) bind(C, name="dagblas_hshift_diagonal")
        import
        type(c_ptr), value :: ctx, a
        integer(c_int), value :: layout
        integer(c_int64_t), value :: m, n, lda
        real(c_float), value :: alpha
        type(dagblas_request), intent(out), optional :: request
      end function
    end interface
    dagblas_hshift_diagonal = in_c(ctx, layout, m, n, alpha, c_loc(a), lda, request)
  end function

  integer(c_int) function dagblas_sshift_diagonal(ctx, layout, m, n, alpha, a, lda, request)
    type(c_ptr), value :: ctx
    integer(c_int), value :: layout
    integer(c_int64_t), value :: m, n, lda
    real(c_float), value :: alpha
    real(c_float), pointer, intent(in) :: a
    type(dagblas_request), intent(out), optional :: request
    interface
      integer(c_int) function in_c(ctx, layout, m, n, alpha, a, lda, &
          request) bind(C, name="dagblas_sshift_diagonal")
        import
        type(c_ptr), value :: ctx, a
        integer(c_int), value :: layout
        integer(c_int64_t), value :: m, n, lda
        real(c_float), value :: alpha
        type(dagblas_request), intent(out), optional :: request
      end function
    end interface
    dagblas_sshift_diagonal = in_c(ctx, layout, m, n, alpha, c_loc(a), lda, request)
  end function

  integer(c_int) function dagblas_dshift_diagonal(ctx, layout, m, n, alpha, a, lda, request)
    type(c_ptr), value :: ctx
    integer(c_int), value :: layout
    integer(c_int64_t), value :: m, n, lda
    real(c_double), value :: alpha
    real(c_double), pointer, intent(in) :: a
    type(dagblas_request), intent(out), optional :: request
    interface
      integer(c_int) function in_c(ctx, layout, m, n, alpha, a, lda, &
          request) bind(C, name="dagblas_dshift_diagonal")
        import
        type(c_ptr), value :: ctx, a
        integer(c_int), value :: layout
        integer(c_int64_t), value :: m, n, lda
        real(c_double), value :: alpha
        type(dagblas_request), intent(out), optional :: request
      end function
    end interface
    dagblas_dshift_diagonal = in_c(ctx, layout, m, n, alpha, c_loc(a), lda, request)
  end function

  integer(c_int) function dagblas_cshift_diagonal(ctx, layout, m, n, alpha, a, lda, request)
    type(c_ptr), value :: ctx
    integer(c_int), value :: layout
    integer(c_int64_t), value :: m, n, lda
    complex(c_float_complex), intent(in) :: alpha
    complex(c_float_complex), pointer, intent(in) :: a
    type(dagblas_request), intent(out), optional :: request
    interface
      integer(c_int) function in_c(ctx, layout, m, n, alpha, a, lda, &
          request) bind(C, name="dagblas_cshift_diagonal")
        import
        type(c_ptr), value :: ctx, a
        integer(c_int), value :: layout
        integer(c_int64_t), value :: m, n, lda
        complex(c_float_complex), intent(in) :: alpha
        type(dagblas_request), intent(out), optional :: request
      end function
    end interface
    dagblas_cshift_diagonal = in_c(ctx, layout, m, n, alpha, c_loc(a), lda, request)
  end function

  integer(c_int) function dagblas_zshift_diagonal(ctx, layout, m, n, alpha, a, lda, request)
    type(c_ptr), value :: ctx
    integer(c_int), value :: layout
    integer(c_int64_t), value :: m, n, lda
    complex(c_double_complex), intent(in) :: alpha
    complex(c_double_complex), pointer, intent(in) :: a
    type(dagblas_request), intent(out), optional :: request
    interface
      integer(c_int) function in_c(ctx, layout, m, n, alpha, a, lda, &
          request) bind(C, name="dagblas_zshift_diagonal")
        import
        type(c_ptr), value :: ctx, a
        integer(c_int), value :: layout
        integer(c_int64_t), value :: m, n, lda
        complex(c_double_complex), intent(in) :: alpha
        type(dagblas_request), intent(out), optional :: request
      end function
    end interface
    dagblas_zshift_diagonal = in_c(ctx, layout, m, n, alpha, c_loc(a), lda, request)
  end function

  integer(c_int) function dagblas_hlange(ctx, layout, norm, m, n, a, lda, result, request)
    type(c_ptr), value :: ctx
    integer(c_int), value :: layout, norm
    integer(c_int64_t), value :: m, n, lda
    integer(c_int16_t), pointer, intent(in) :: a, result
    type(dagblas_request), intent(out), optional :: request
    interface
      integer(c_int) function in_c(ctx, layout, norm, m, n, a, lda, result, &
          request) bind(C, name="dagblas_hlange")
        import
        type(c_ptr), value :: ctx, a, result
        integer(c_int), value :: layout, norm
        integer(c_int64_t), value :: m, n, lda
        type(dagblas_request), intent(out), optional :: request
      end function
    end interface
    dagblas_hlange = in_c(ctx, layout, norm, m, n, c_loc(a), lda, c_loc(result), request)
  end function

  integer(c_int) function dagblas_slange(ctx, layout, norm, m, n, a, lda, result, request)
    type(c_ptr), value :: ctx
    integer(c_int), value :: layout, norm
    integer(c_int64_t), value :: m, n, lda
    real(c_float), pointer, intent(in) :: a, result
    type(dagblas_request), intent(out), optional :: request
    interface
      integer(c_int) function in_c(ctx, layout, norm, m, n, a, lda, result, &
          request) bind(C, name="dagblas_slange")
        import
        type(c_ptr), value :: ctx, a, result
        integer(c_int), value :: layout, norm
        integer(c_int64_t), value :: m, n, lda
        type(dagblas_request), intent(out), optional :: request
      end function
    end interface
    dagblas_slange = in_c(ctx, layout, norm, m, n, c_loc(a), lda, c_loc(result), request)
  end function

  integer(c_int) function dagblas_dlange(ctx, layout, norm, m, n, a, lda, result, request)
    type(c_ptr), value :: ctx
    integer(c_int), value :: layout, norm
    integer(c_int64_t), value :: m, n, lda
    real(c_double), pointer, intent(in) :: a, result
    type(dagblas_request), intent(out), optional :: request
    interface
      integer(c_int) function in_c(ctx, layout, norm, m, n, a, lda, result, &
          request) bind(C, name="dagblas_dlange")
        import
        type(c_ptr), value :: ctx, a, result
        integer(c_int), value :: layout, norm
        integer(c_int64_t), value :: m, n, lda
        type(dagblas_request), intent(out), optional :: request
      end function
    end interface
    dagblas_dlange = in_c(ctx, layout, norm, m, n, c_loc(a), lda, c_loc(result), request)
  end function

  integer(c_int) function dagblas_clange(ctx, layout, norm, m, n, a, lda, result, request)
    type(c_ptr), value :: ctx
    integer(c_int), value :: layout, norm
    integer(c_int64_t), value :: m, n, lda
    complex(c_float_complex), pointer, intent(in) :: a
    real(c_float), pointer, intent(in) :: result
    type(dagblas_request), intent(out), optional :: request
    interface
      integer(c_int) function in_c(ctx, layout, norm, m, n, a, lda, result, &
          request) bind(C, name="dagblas_clange")
        import
        type(c_ptr), value :: ctx, a, result
        integer(c_int), value :: layout, norm
        integer(c_int64_t), value :: m, n, lda
        type(dagblas_request), intent(out), optional :: request
      end function
    end interface
    dagblas_clange = in_c(ctx, layout, norm, m, n, c_loc(a), lda, c_loc(result), request)
  end function

  integer(c_int) function dagblas_zlange(ctx, layout, norm, m, n, a, lda, result, request)
    type(c_ptr), value :: ctx
    integer(c_int), value :: layout, norm
    integer(c_int64_t), value :: m, n, lda
    complex(c_double_complex), pointer, intent(in) :: a
    real(c_double), pointer, intent(in) :: result
    type(dagblas_request), intent(out), optional :: request
    interface
      integer(c_int) function in_c(ctx, layout, norm, m, n, a, lda, result, &
          request) bind(C, name="dagblas_zlange")
        import
        type(c_ptr), value :: ctx, a, result
        integer(c_int), value :: layout, norm
        integer(c_int64_t), value :: m, n, lda
        type(dagblas_request), intent(out), optional :: request
      end function
    end interface
    dagblas_zlange = in_c(ctx, layout, norm, m, n, c_loc(a), lda, c_loc(result), request)
  end function

  integer(c_int) function dagblas_hnrm2_cols(ctx, layout, m, n, a, lda, x, incx, request)
    type(c_ptr), value :: ctx
    integer(c_int), value :: layout
    integer(c_int64_t), value :: m, n, lda, incx
    integer(c_int16_t), pointer, intent(in) :: a, x
    type(dagblas_request), intent(out), optional :: request
    interface
      integer(c_int) function in_c(ctx, layout, m, n, a, lda, x, incx, &
          request) bind(C, name="dagblas_hnrm2_cols")
        import
        type(c_ptr), value :: ctx, a, x
        integer(c_int), value :: layout
        integer(c_int64_t), value :: m, n, lda, incx
        type(dagblas_request), intent(out), optional :: request
      end function
    end interface
    dagblas_hnrm2_cols = in_c(ctx, layout, m, n, c_loc(a), lda, c_loc(x), incx, request)
  end function

  integer(c_int) function dagblas_snrm2_cols(ctx, layout, m, n, a, lda, x, incx, request)
    type(c_ptr), value :: ctx
    integer(c_int), value :: layout
    integer(c_int64_t), value :: m, n, lda, incx
    real(c_float), pointer, intent(in) :: a, x
    type(dagblas_request), intent(out), optional :: request
    interface
      integer(c_int) function in_c(ctx, layout, m, n, a, lda, x, incx, &
          request) bind(C, name="dagblas_snrm2_cols")
        import
        type(c_ptr), value :: ctx, a, x
        integer(c_int), value :: layout
        integer(c_int64_t), value :: m, n, lda, incx
        type(dagblas_request), intent(out), optional :: request
      end function
    end interface
    dagblas_snrm2_cols = in_c(ctx, layout, m, n, c_loc(a), lda, c_loc(x), incx, request)
  end function

  integer(c_int) function dagblas_dnrm2_cols(ctx, layout, m, n, a, lda, x, incx, request)
    type(c_ptr), value :: ctx
    integer(c_int), value :: layout
    integer(c_int64_t), value :: m, n, lda, incx
    real(c_double), pointer, intent(in) :: a, x
    type(dagblas_request), intent(out), optional :: request
    interface
      integer(c_int) function in_c(ctx, layout, m, n, a, lda, x, incx, &
          request) bind(C, name="dagblas_dnrm2_cols")
        import
        type(c_ptr), value :: ctx, a, x
        integer(c_int), value :: layout
        integer(c_int64_t), value :: m, n, lda, incx
        type(dagblas_request), intent(out), optional :: request
      end function
    end interface
    dagblas_dnrm2_cols = in_c(ctx, layout, m, n, c_loc(a), lda, c_loc(x), incx, request)
  end function

  integer(c_int) function dagblas_scnrm2_cols(ctx, layout, m, n, a, lda, x, incx, request)
    type(c_ptr), value :: ctx
    integer(c_int), value :: layout
    integer(c_int64_t), value :: m, n, lda, incx
    complex(c_float_complex), pointer, intent(in) :: a
    real(c_float), pointer, intent(in) :: x
    type(dagblas_request), intent(out), optional :: request
    interface
      integer(c_int) function in_c(ctx, layout, m, n, a, lda, x, incx, &
          request) bind(C, name="dagblas_scnrm2_cols")
        import
        type(c_ptr), value :: ctx, a, x
        integer(c_int), value :: layout
        integer(c_int64_t), value :: m, n, lda, incx
        type(dagblas_request), intent(out), optional :: request
      end function
    end interface
    dagblas_scnrm2_cols = in_c(ctx, layout, m, n, c_loc(a), lda, c_loc(x), incx, request)
  end function

  integer(c_int) function dagblas_dznrm2_cols(ctx, layout, m, n, a, lda, x, incx, request)
    type(c_ptr), value :: ctx
    integer(c_int), value :: layout
    integer(c_int64_t), value :: m, n, lda, incx
    complex(c_double_complex), pointer, intent(in) :: a
    real(c_double), pointer, intent(in) :: x
    type(dagblas_request), intent(out), optional :: request
    interface
      integer(c_int) function in_c(ctx, layout, m, n, a, lda, x, incx, &
          request) bind(C, name="dagblas_dznrm2_cols")
        import
        type(c_ptr), value :: ctx, a, x
        integer(c_int), value :: layout
        integer(c_int64_t), value :: m, n, lda, incx
        type(dagblas_request), intent(out), optional :: request
      end function
    end interface
    dagblas_dznrm2_cols = in_c(ctx, layout, m, n, c_loc(a), lda, c_loc(x), incx, request)
  end function

  integer(c_int) function dagblas_hdot_matrix(ctx, layout, m, n, a, lda, b, ldb, result, request)
    type(c_ptr), value :: ctx
    integer(c_int), value :: layout
    integer(c_int64_t), value :: m, n, lda, ldb
    integer(c_int16_t), pointer, intent(in) :: a, b, result
    type(dagblas_request), intent(out), optional :: request
    interface
      integer(c_int) function in_c(ctx, layout, m, n, a, lda, b, ldb, result, &
          request) bind(C, name="dagblas_hdot_matrix")
        import
        type(c_ptr), value :: ctx, a, b, result
        integer(c_int), value :: layout
        integer(c_int64_t), value :: m, n, lda, ldb
        type(dagblas_request), intent(out), optional :: request
      end function
    end interface
    dagblas_hdot_matrix = in_c(ctx, layout, m, n, c_loc(a), lda, c_loc(b), ldb, c_loc(result), &
        request)
  end function

  integer(c_int) function dagblas_sdot_matrix(ctx, layout, m, n, a, lda, b, ldb, result, request)
    type(c_ptr), value :: ctx
    integer(c_int), value :: layout
    integer(c_int64_t), value :: m, n, lda, ldb
    real(c_float), pointer, intent(in) :: a, b, result
    type(dagblas_request), intent(out), optional :: request
    interface
      integer(c_int) function in_c(ctx, layout, m, n, a, lda, b, ldb, result, &
          request) bind(C, name="dagblas_sdot_matrix")
        import
        type(c_ptr), value :: ctx, a, b, result
        integer(c_int), value :: layout
        integer(c_int64_t), value :: m, n, lda, ldb
        type(dagblas_request), intent(out), optional :: request
      end function
    end interface
    dagblas_sdot_matrix = in_c(ctx, layout, m, n, c_loc(a), lda, c_loc(b), ldb, c_loc(result), &
        request)
  end function

  integer(c_int) function dagblas_ddot_matrix(ctx, layout, m, n, a, lda, b, ldb, result, request)
    type(c_ptr), value :: ctx
    integer(c_int), value :: layout
    integer(c_int64_t), value :: m, n, lda, ldb
    real(c_double), pointer, intent(in) :: a, b, result
    type(dagblas_request), intent(out), optional :: request
    interface
      integer(c_int) function in_c(ctx, layout, m, n, a, lda, b, ldb, result, &
          request) bind(C, name="dagblas_ddot_matrix")
        import
        type(c_ptr), value :: ctx, a, b, result
        integer(c_int), value :: layout
        integer(c_int64_t), value :: m, n, lda, ldb
        type(dagblas_request), intent(out), optional :: request
      end function
    end interface
    dagblas_ddot_matrix = in_c(ctx, layout, m, n, c_loc(a), lda, c_loc(b), ldb, c_loc(result), &
        request)
  end function

  integer(c_int) function dagblas_cdotu_matrix(ctx, layout, m, n, a, lda, b, ldb, result, request)
    type(c_ptr), value :: ctx
    integer(c_int), value :: layout
    integer(c_int64_t), value :: m, n, lda, ldb
    complex(c_float_complex), pointer, intent(in) :: a, b, result
    type(dagblas_request), intent(out), optional :: request
    interface
      integer(c_int) function in_c(ctx, layout, m, n, a, lda, b, ldb, result, &
          request) bind(C, name="dagblas_cdotu_matrix")
        import
        type(c_ptr), value :: ctx, a, b, result
        integer(c_int), value :: layout
        integer(c_int64_t), value :: m, n, lda, ldb
        type(dagblas_request), intent(out), optional :: request
      end function
    end interface
    dagblas_cdotu_matrix = in_c(ctx, layout, m, n, c_loc(a), lda, c_loc(b), ldb, c_loc(result), &
        request)
  end function

  integer(c_int) function dagblas_zdotu_matrix(ctx, layout, m, n, a, lda, b, ldb, result, request)
    type(c_ptr), value :: ctx
    integer(c_int), value :: layout
    integer(c_int64_t), value :: m, n, lda, ldb
    complex(c_double_complex), pointer, intent(in) :: a, b, result
    type(dagblas_request), intent(out), optional :: request
    interface
      integer(c_int) function in_c(ctx, layout, m, n, a, lda, b, ldb, result, &
          request) bind(C, name="dagblas_zdotu_matrix")
        import
        type(c_ptr), value :: ctx, a, b, result
        integer(c_int), value :: layout
        integer(c_int64_t), value :: m, n, lda, ldb
        type(dagblas_request), intent(out), optional :: request
      end function
    end interface
    dagblas_zdotu_matrix = in_c(ctx, layout, m, n, c_loc(a), lda, c_loc(b), ldb, c_loc(result), &
        request)
  end function

  integer(c_int) function dagblas_cdotc_matrix(ctx, layout, m, n, a, lda, b, ldb, result, request)
    type(c_ptr), value :: ctx
    integer(c_int), value :: layout
    integer(c_int64_t), value :: m, n, lda, ldb
    complex(c_float_complex), pointer, intent(in) :: a, b, result
    type(dagblas_request), intent(out), optional :: request
    interface
      integer(c_int) function in_c(ctx, layout, m, n, a, lda, b, ldb, result, &
          request) bind(C, name="dagblas_cdotc_matrix")
        import
        type(c_ptr), value :: ctx, a, b, result
        integer(c_int), value :: layout
        integer(c_int64_t), value :: m, n, lda, ldb
        type(dagblas_request), intent(out), optional :: request
      end function
    end interface
    dagblas_cdotc_matrix = in_c(ctx, layout, m, n, c_loc(a), lda, c_loc(b), ldb, c_loc(result), &
        request)
  end function

  integer(c_int) function dagblas_zdotc_matrix(ctx, layout, m, n, a, lda, b, ldb, result, request)
    type(c_ptr), value :: ctx
    integer(c_int), value :: layout
    integer(c_int64_t), value :: m, n, lda, ldb
    complex(c_double_complex), pointer, intent(in) :: a, b, result
    type(dagblas_request), intent(out), optional :: request
    interface
      integer(c_int) function in_c(ctx, layout, m, n, a, lda, b, ldb, result, &
          request) bind(C, name="dagblas_zdotc_matrix")
        import
        type(c_ptr), value :: ctx, a, b, result
        integer(c_int), value :: layout
        integer(c_int64_t), value :: m, n, lda, ldb
        type(dagblas_request), intent(out), optional :: request
      end function
    end interface
    dagblas_zdotc_matrix = in_c(ctx, layout, m, n, c_loc(a), lda, c_loc(b), ldb, c_loc(result), &
        request)
  end function

  integer(c_int) function dagblas_slag2h(ctx, layout, m, n, a, lda, b, ldb, request)
    type(c_ptr), value :: ctx
    integer(c_int), value :: layout
    integer(c_int64_t), value :: m, n, lda, ldb
    real(c_float), pointer, intent(in) :: a
    integer(c_int16_t), pointer, intent(in) :: b
    type(dagblas_request), intent(out), optional :: request
    interface
      integer(c_int) function in_c(ctx, layout, m, n, a, lda, b, ldb, &
          request) bind(C, name="dagblas_slag2h")
        import
        type(c_ptr), value :: ctx, a, b
        integer(c_int), value :: layout
        integer(c_int64_t), value :: m, n, lda, ldb
        type(dagblas_request), intent(out), optional :: request
      end function
    end interface
    dagblas_slag2h = in_c(ctx, layout, m, n, c_loc(a), lda, c_loc(b), ldb, request)
  end function

  integer(c_int) function dagblas_dlag2h(ctx, layout, m, n, a, lda, b, ldb, request)
    type(c_ptr), value :: ctx
    integer(c_int), value :: layout
    integer(c_int64_t), value :: m, n, lda, ldb
    real(c_double), pointer, intent(in) :: a
    integer(c_int16_t), pointer, intent(in) :: b
    type(dagblas_request), intent(out), optional :: request
    interface
      integer(c_int) function in_c(ctx, layout, m, n, a, lda, b, ldb, &
          request) bind(C, name="dagblas_dlag2h")
        import
        type(c_ptr), value :: ctx, a, b
        integer(c_int), value :: layout
        integer(c_int64_t), value :: m, n, lda, ldb
        type(dagblas_request), intent(out), optional :: request
      end function
    end interface
    dagblas_dlag2h = in_c(ctx, layout, m, n, c_loc(a), lda, c_loc(b), ldb, request)
  end function

  integer(c_int) function dagblas_hlag2s(ctx, layout, m, n, a, lda, b, ldb, request)
    type(c_ptr), value :: ctx
    integer(c_int), value :: layout
    integer(c_int64_t), value :: m, n, lda, ldb
    integer(c_int16_t), pointer, intent(in) :: a
    real(c_float), pointer, intent(in) :: b
    type(dagblas_request), intent(out), optional :: request
    interface
      integer(c_int) function in_c(ctx, layout, m, n, a, lda, b, ldb, &
          request) bind(C, name="dagblas_hlag2s")
        import
        type(c_ptr), value :: ctx, a, b
        integer(c_int), value :: layout
        integer(c_int64_t), value :: m, n, lda, ldb
        type(dagblas_request), intent(out), optional :: request
      end function
    end interface
    dagblas_hlag2s = in_c(ctx, layout, m, n, c_loc(a), lda, c_loc(b), ldb, request)
  end function

  integer(c_int) function dagblas_dlag2s(ctx, layout, m, n, a, lda, b, ldb, request)
    type(c_ptr), value :: ctx
    integer(c_int), value :: layout
    integer(c_int64_t), value :: m, n, lda, ldb
    real(c_double), pointer, intent(in) :: a
    real(c_float), pointer, intent(in) :: b
    type(dagblas_request), intent(out), optional :: request
    interface
      integer(c_int) function in_c(ctx, layout, m, n, a, lda, b, ldb, &
          request) bind(C, name="dagblas_dlag2s")
        import
        type(c_ptr), value :: ctx, a, b
        integer(c_int), value :: layout
        integer(c_int64_t), value :: m, n, lda, ldb
        type(dagblas_request), intent(out), optional :: request
      end function
    end interface
    dagblas_dlag2s = in_c(ctx, layout, m, n, c_loc(a), lda, c_loc(b), ldb, request)
  end function

  integer(c_int) function dagblas_hlag2d(ctx, layout, m, n, a, lda, b, ldb, request)
    type(c_ptr), value :: ctx
    integer(c_int), value :: layout
    integer(c_int64_t), value :: m, n, lda, ldb
    integer(c_int16_t), pointer, intent(in) :: a
    real(c_double), pointer, intent(in) :: b
    type(dagblas_request), intent(out), optional :: request
    interface
      integer(c_int) function in_c(ctx, layout, m, n, a, lda, b, ldb, &
          request) bind(C, name="dagblas_hlag2d")
        import
        type(c_ptr), value :: ctx, a, b
        integer(c_int), value :: layout
        integer(c_int64_t), value :: m, n, lda, ldb
        type(dagblas_request), intent(out), optional :: request
      end function
    end interface
    dagblas_hlag2d = in_c(ctx, layout, m, n, c_loc(a), lda, c_loc(b), ldb, request)
  end function

  integer(c_int) function dagblas_slag2d(ctx, layout, m, n, a, lda, b, ldb, request)
    type(c_ptr), value :: ctx
    integer(c_int), value :: layout
    integer(c_int64_t), value :: m, n, lda, ldb
    real(c_float), pointer, intent(in) :: a
    real(c_double), pointer, intent(in) :: b
    type(dagblas_request), intent(out), optional :: request
    interface
      integer(c_int) function in_c(ctx, layout, m, n, a, lda, b, ldb, &
          request) bind(C, name="dagblas_slag2d")
        import
        type(c_ptr), value :: ctx, a, b
        integer(c_int), value :: layout
        integer(c_int64_t), value :: m, n, lda, ldb
        type(dagblas_request), intent(out), optional :: request
      end function
    end interface
    dagblas_slag2d = in_c(ctx, layout, m, n, c_loc(a), lda, c_loc(b), ldb, request)
  end function

  integer(c_int) function dagblas_zlag2c(ctx, layout, m, n, a, lda, b, ldb, request)
    type(c_ptr), value :: ctx
    integer(c_int), value :: layout
    integer(c_int64_t), value :: m, n, lda, ldb
    complex(c_double_complex), pointer, intent(in) :: a
    complex(c_float_complex), pointer, intent(in) :: b
    type(dagblas_request), intent(out), optional :: request
    interface
      integer(c_int) function in_c(ctx, layout, m, n, a, lda, b, ldb, &
          request) bind(C, name="dagblas_zlag2c")
        import
        type(c_ptr), value :: ctx, a, b
        integer(c_int), value :: layout
        integer(c_int64_t), value :: m, n, lda, ldb
        type(dagblas_request), intent(out), optional :: request
      end function
    end interface
    dagblas_zlag2c = in_c(ctx, layout, m, n, c_loc(a), lda, c_loc(b), ldb, request)
  end function

  integer(c_int) function dagblas_clag2z(ctx, layout, m, n, a, lda, b, ldb, request)
    type(c_ptr), value :: ctx
    integer(c_int), value :: layout
    integer(c_int64_t), value :: m, n, lda, ldb
    complex(c_float_complex), pointer, intent(in) :: a
    complex(c_double_complex), pointer, intent(in) :: b
    type(dagblas_request), intent(out), optional :: request
    interface
      integer(c_int) function in_c(ctx, layout, m, n, a, lda, b, ldb, &
          request) bind(C, name="dagblas_clag2z")
        import
        type(c_ptr), value :: ctx, a, b
        integer(c_int), value :: layout
        integer(c_int64_t), value :: m, n, lda, ldb
        type(dagblas_request), intent(out), optional :: request
      end function
    end interface
    dagblas_clag2z = in_c(ctx, layout, m, n, c_loc(a), lda, c_loc(b), ldb, request)
  end function

  integer(c_int) function dagblas_hhad(ctx, n, alpha, x, incx, y, incy, beta, z, incz, request)
    type(c_ptr), value :: ctx
    integer(c_int64_t), value :: n, incx, incy, incz
    real(c_float), value :: alpha, beta
    integer(c_int16_t), pointer, intent(in) :: x, y, z
    type(dagblas_request), intent(out), optional :: request
    interface
      integer(c_int) function in_c(ctx, n, alpha, x, incx, y, incy, beta, z, incz, &
          request) bind(C, name="dagblas_hhad")
        import
        type(c_ptr), value :: ctx, x, y, z
        integer(c_int64_t), value :: n, incx, incy, incz
        real(c_float), value :: alpha, beta
        type(dagblas_request), intent(out), optional :: request
      end function
    end interface
    dagblas_hhad = in_c(ctx, n, alpha, c_loc(x), incx, c_loc(y), incy, beta, c_loc(z), incz, &
        request)
  end function

  integer(c_int) function dagblas_shad(ctx, n, alpha, x, incx, y, incy, beta, z, incz, request)
    type(c_ptr), value :: ctx
    integer(c_int64_t), value :: n, incx, incy, incz
    real(c_float), value :: alpha, beta
    real(c_float), pointer, intent(in) :: x, y, z
    type(dagblas_request), intent(out), optional :: request
    interface
      integer(c_int) function in_c(ctx, n, alpha, x, incx, y, incy, beta, z, incz, &
          request) bind(C, name="dagblas_shad")
        import
        type(c_ptr), value :: ctx, x, y, z
        integer(c_int64_t), value :: n, incx, incy, incz
        real(c_float), value :: alpha, beta
        type(dagblas_request), intent(out), optional :: request
      end function
    end interface
    dagblas_shad = in_c(ctx, n, alpha, c_loc(x), incx, c_loc(y), incy, beta, c_loc(z), incz, &
        request)
  end function

  integer(c_int) function dagblas_dhad(ctx, n, alpha, x, incx, y, incy, beta, z, incz, request)
    type(c_ptr), value :: ctx
    integer(c_int64_t), value :: n, incx, incy, incz
    real(c_double), value :: alpha, beta
    real(c_double), pointer, intent(in) :: x, y, z
    type(dagblas_request), intent(out), optional :: request
    interface
      integer(c_int) function in_c(ctx, n, alpha, x, incx, y, incy, beta, z, incz, &
          request) bind(C, name="dagblas_dhad")
        import
        type(c_ptr), value :: ctx, x, y, z
        integer(c_int64_t), value :: n, incx, incy, incz
        real(c_double), value :: alpha, beta
        type(dagblas_request), intent(out), optional :: request
      end function
    end interface
    dagblas_dhad = in_c(ctx, n, alpha, c_loc(x), incx, c_loc(y), incy, beta, c_loc(z), incz, &
        request)
  end function

  integer(c_int) function dagblas_chad(ctx, n, alpha, x, incx, y, incy, beta, z, incz, request)
    type(c_ptr), value :: ctx
    integer(c_int64_t), value :: n, incx, incy, incz
    complex(c_float_complex), intent(in) :: alpha, beta
    complex(c_float_complex), pointer, intent(in) :: x, y, z
    type(dagblas_request), intent(out), optional :: request
    interface
      integer(c_int) function in_c(ctx, n, alpha, x, incx, y, incy, beta, z, incz, &
          request) bind(C, name="dagblas_chad")
        import
        type(c_ptr), value :: ctx, x, y, z
        integer(c_int64_t), value :: n, incx, incy, incz
        complex(c_float_complex), intent(in) :: alpha, beta
        type(dagblas_request), intent(out), optional :: request
      end function
    end interface
    dagblas_chad = in_c(ctx, n, alpha, c_loc(x), incx, c_loc(y), incy, beta, c_loc(z), incz, &
        request)
  end function

  integer(c_int) function dagblas_zhad(ctx, n, alpha, x, incx, y, incy, beta, z, incz, request)
    type(c_ptr), value :: ctx
    integer(c_int64_t), value :: n, incx, incy, incz
    complex(c_double_complex), intent(in) :: alpha, beta
    complex(c_double_complex), pointer, intent(in) :: x, y, z
    type(dagblas_request), intent(out), optional :: request
    interface
      integer(c_int) function in_c(ctx, n, alpha, x, incx, y, incy, beta, z, incz, &
          request) bind(C, name="dagblas_zhad")
        import
        type(c_ptr), value :: ctx, x, y, z
        integer(c_int64_t), value :: n, incx, incy, incz
        complex(c_double_complex), intent(in) :: alpha, beta
        type(dagblas_request), intent(out), optional :: request
      end function
    end interface
    dagblas_zhad = in_c(ctx, n, alpha, c_loc(x), incx, c_loc(y), incy, beta, c_loc(z), incz, &
        request)
  end function

  integer(c_int) function dagblas_hlaswp(ctx, layout, m, n, a, lda, k1, k2, ipiv, incp, request)
    type(c_ptr), value :: ctx
    integer(c_int), value :: layout
    integer(c_int64_t), value :: m, n, lda, k1, k2, incp
    integer(c_int16_t), pointer, intent(in) :: a
    integer(c_int64_t), pointer, intent(in) :: ipiv
    type(dagblas_request), intent(out), optional :: request
    interface
      integer(c_int) function in_c(ctx, layout, m, n, a, lda, k1, k2, ipiv, incp, &
          request) bind(C, name="dagblas_hlaswp")
        import
        type(c_ptr), value :: ctx, a, ipiv
        integer(c_int), value :: layout
        integer(c_int64_t), value :: m, n, lda, k1, k2, incp
        type(dagblas_request), intent(out), optional :: request
      end function
    end interface
    dagblas_hlaswp = in_c(ctx, layout, m, n, c_loc(a), lda, k1, k2, c_loc(ipiv), incp, request)
  end function

  integer(c_int) function dagblas_slaswp(ctx, layout, m, n, a, lda, k1, k2, ipiv, incp, request)
    type(c_ptr), value :: ctx
    integer(c_int), value :: layout
    integer(c_int64_t), value :: m, n, lda, k1, k2, incp
    real(c_float), pointer, intent(in) :: a
    integer(c_int64_t), pointer, intent(in) :: ipiv
    type(dagblas_request), intent(out), optional :: request
    interface
      integer(c_int) function in_c(ctx, layout, m, n, a, lda, k1, k2, ipiv, incp, &
          request) bind(C, name="dagblas_slaswp")
        import
        type(c_ptr), value :: ctx, a, ipiv
        integer(c_int), value :: layout
        integer(c_int64_t), value :: m, n, lda, k1, k2, incp
        type(dagblas_request), intent(out), optional :: request
      end function
    end interface
    dagblas_slaswp = in_c(ctx, layout, m, n, c_loc(a), lda, k1, k2, c_loc(ipiv), incp, request)
  end function

  integer(c_int) function dagblas_dlaswp(ctx, layout, m, n, a, lda, k1, k2, ipiv, incp, request)
    type(c_ptr), value :: ctx
    integer(c_int), value :: layout
    integer(c_int64_t), value :: m, n, lda, k1, k2, incp
    real(c_double), pointer, intent(in) :: a
    integer(c_int64_t), pointer, intent(in) :: ipiv
    type(dagblas_request), intent(out), optional :: request
    interface
      integer(c_int) function in_c(ctx, layout, m, n, a, lda, k1, k2, ipiv, incp, &
          request) bind(C, name="dagblas_dlaswp")
        import
        type(c_ptr), value :: ctx, a, ipiv
        integer(c_int), value :: layout
        integer(c_int64_t), value :: m, n, lda, k1, k2, incp
        type(dagblas_request), intent(out), optional :: request
      end function
    end interface
    dagblas_dlaswp = in_c(ctx, layout, m, n, c_loc(a), lda, k1, k2, c_loc(ipiv), incp, request)
  end function

  integer(c_int) function dagblas_claswp(ctx, layout, m, n, a, lda, k1, k2, ipiv, incp, request)
    type(c_ptr), value :: ctx
    integer(c_int), value :: layout
    integer(c_int64_t), value :: m, n, lda, k1, k2, incp
    complex(c_float_complex), pointer, intent(in) :: a
    integer(c_int64_t), pointer, intent(in) :: ipiv
    type(dagblas_request), intent(out), optional :: request
    interface
      integer(c_int) function in_c(ctx, layout, m, n, a, lda, k1, k2, ipiv, incp, &
          request) bind(C, name="dagblas_claswp")
        import
        type(c_ptr), value :: ctx, a, ipiv
        integer(c_int), value :: layout
        integer(c_int64_t), value :: m, n, lda, k1, k2, incp
        type(dagblas_request), intent(out), optional :: request
      end function
    end interface
    dagblas_claswp = in_c(ctx, layout, m, n, c_loc(a), lda, k1, k2, c_loc(ipiv), incp, request)
  end function

  integer(c_int) function dagblas_zlaswp(ctx, layout, m, n, a, lda, k1, k2, ipiv, incp, request)
    type(c_ptr), value :: ctx
    integer(c_int), value :: layout
    integer(c_int64_t), value :: m, n, lda, k1, k2, incp
    complex(c_double_complex), pointer, intent(in) :: a
    integer(c_int64_t), pointer, intent(in) :: ipiv
    type(dagblas_request), intent(out), optional :: request
    interface
      integer(c_int) function in_c(ctx, layout, m, n, a, lda, k1, k2, ipiv, incp, &
          request) bind(C, name="dagblas_zlaswp")
        import
        type(c_ptr), value :: ctx, a, ipiv
        integer(c_int), value :: layout
        integer(c_int64_t), value :: m, n, lda, k1, k2, incp
        type(dagblas_request), intent(out), optional :: request
      end function
    end interface
    dagblas_zlaswp = in_c(ctx, layout, m, n, c_loc(a), lda, k1, k2, c_loc(ipiv), incp, request)
  end function

  integer(c_int) function dagblas_him2col(ctx, kernel_mode, channels, height, width, kernel_h, &
      kernel_w, pad_h, pad_w, stride_h, stride_w, dilation_h, dilation_w, im, col, request)
    type(c_ptr), value :: ctx
    integer(c_int), value :: kernel_mode
    integer(c_int64_t), value :: channels, height, width, kernel_h, kernel_w, pad_h, pad_w, &
        stride_h, stride_w, dilation_h, dilation_w
    integer(c_int16_t), pointer, intent(in) :: im, col
    type(dagblas_request), intent(out), optional :: request
    interface
      integer(c_int) function in_c(ctx, kernel_mode, channels, height, width, kernel_h, kernel_w, &
          pad_h, pad_w, stride_h, stride_w, dilation_h, dilation_w, im, col, &
          request) bind(C, name="dagblas_him2col")
        import
        type(c_ptr), value :: ctx, im, col
        integer(c_int), value :: kernel_mode
        integer(c_int64_t), value :: channels, height, width, kernel_h, kernel_w, pad_h, pad_w, &
            stride_h, stride_w, dilation_h, dilation_w
        type(dagblas_request), intent(out), optional :: request
      end function
    end interface
    dagblas_him2col = in_c(ctx, kernel_mode, channels, height, width, kernel_h, kernel_w, pad_h, &
        pad_w, stride_h, stride_w, dilation_h, dilation_w, c_loc(im), c_loc(col), request)
  end function

  integer(c_int) function dagblas_sim2col(ctx, kernel_mode, channels, height, width, kernel_h, &
      kernel_w, pad_h, pad_w, stride_h, stride_w, dilation_h, dilation_w, im, col, request)
    type(c_ptr), value :: ctx
    integer(c_int), value :: kernel_mode
    integer(c_int64_t), value :: channels, height, width, kernel_h, kernel_w, pad_h, pad_w, &
        stride_h, stride_w, dilation_h, dilation_w
    real(c_float), pointer, intent(in) :: im, col
    type(dagblas_request), intent(out), optional :: request
    interface
      integer(c_int) function in_c(ctx, kernel_mode, channels, height, width, kernel_h, kernel_w, &
          pad_h, pad_w, stride_h, stride_w, dilation_h, dilation_w, im, col, &
          request) bind(C, name="dagblas_sim2col")
        import
        type(c_ptr), value :: ctx, im, col
        integer(c_int), value :: kernel_mode
        integer(c_int64_t), value :: channels, height, width, kernel_h, kernel_w, pad_h, pad_w, &
            stride_h, stride_w, dilation_h, dilation_w
        type(dagblas_request), intent(out), optional :: request
      end function
    end interface
    dagblas_sim2col = in_c(ctx, kernel_mode, channels, height, width, kernel_h, kernel_w, pad_h, &
        pad_w, stride_h, stride_w, dilation_h, dilation_w, c_loc(im), c_loc(col), request)
  end function

  integer(c_int) function dagblas_dim2col(ctx, kernel_mode, channels, height, width, kernel_h, &
      kernel_w, pad_h, pad_w, stride_h, stride_w, dilation_h, dilation_w, im, col, request)
    type(c_ptr), value :: ctx
    integer(c_int), value :: kernel_mode
    integer(c_int64_t), value :: channels, height, width, kernel_h, kernel_w, pad_h, pad_w, &
        stride_h, stride_w, dilation_h, dilation_w
    real(c_double), pointer, intent(in) :: im, col
    type(dagblas_request), intent(out), optional :: request
    interface
      integer(c_int) function in_c(ctx, kernel_mode, channels, height, width, kernel_h, kernel_w, &
          pad_h, pad_w, stride_h, stride_w, dilation_h, dilation_w, im, col, &
          request) bind(C, name="dagblas_dim2col")
        import
        type(c_ptr), value :: ctx, im, col
        integer(c_int), value :: kernel_mode
        integer(c_int64_t), value :: channels, height, width, kernel_h, kernel_w, pad_h, pad_w, &
            stride_h, stride_w, dilation_h, dilation_w
        type(dagblas_request), intent(out), optional :: request
      end function
    end interface
    dagblas_dim2col = in_c(ctx, kernel_mode, channels, height, width, kernel_h, kernel_w, pad_h, &
        pad_w, stride_h, stride_w, dilation_h, dilation_w, c_loc(im), c_loc(col), request)
  end function

  integer(c_int) function dagblas_cim2col(ctx, kernel_mode, channels, height, width, kernel_h, &
      kernel_w, pad_h, pad_w, stride_h, stride_w, dilation_h, dilation_w, im, col, request)
    type(c_ptr), value :: ctx
    integer(c_int), value :: kernel_mode
    integer(c_int64_t), value :: channels, height, width, kernel_h, kernel_w, pad_h, pad_w, &
        stride_h, stride_w, dilation_h, dilation_w
    complex(c_float_complex), pointer, intent(in) :: im, col
    type(dagblas_request), intent(out), optional :: request
    interface
      integer(c_int) function in_c(ctx, kernel_mode, channels, height, width, kernel_h, kernel_w, &
          pad_h, pad_w, stride_h, stride_w, dilation_h, dilation_w, im, col, &
          request) bind(C, name="dagblas_cim2col")
        import
        type(c_ptr), value :: ctx, im, col
        integer(c_int), value :: kernel_mode
        integer(c_int64_t), value :: channels, height, width, kernel_h, kernel_w, pad_h, pad_w, &
            stride_h, stride_w, dilation_h, dilation_w
        type(dagblas_request), intent(out), optional :: request
      end function
    end interface
    dagblas_cim2col = in_c(ctx, kernel_mode, channels, height, width, kernel_h, kernel_w, pad_h, &
        pad_w, stride_h, stride_w, dilation_h, dilation_w, c_loc(im), c_loc(col), request)
  end function

  integer(c_int) function dagblas_zim2col(ctx, kernel_mode, channels, height, width, kernel_h, &
      kernel_w, pad_h, pad_w, stride_h, stride_w, dilation_h, dilation_w, im, col, request)
    type(c_ptr), value :: ctx
    integer(c_int), value :: kernel_mode
    integer(c_int64_t), value :: channels, height, width, kernel_h, kernel_w, pad_h, pad_w, &
        stride_h, stride_w, dilation_h, dilation_w
    complex(c_double_complex), pointer, intent(in) :: im, col
    type(dagblas_request), intent(out), optional :: request
    interface
      integer(c_int) function in_c(ctx, kernel_mode, channels, height, width, kernel_h, kernel_w, &
          pad_h, pad_w, stride_h, stride_w, dilation_h, dilation_w, im, col, &
          request) bind(C, name="dagblas_zim2col")
        import
        type(c_ptr), value :: ctx, im, col
        integer(c_int), value :: kernel_mode
        integer(c_int64_t), value :: channels, height, width, kernel_h, kernel_w, pad_h, pad_w, &
            stride_h, stride_w, dilation_h, dilation_w
        type(dagblas_request), intent(out), optional :: request
      end function
    end interface
    dagblas_zim2col = in_c(ctx, kernel_mode, channels, height, width, kernel_h, kernel_w, pad_h, &
        pad_w, stride_h, stride_w, dilation_h, dilation_w, c_loc(im), c_loc(col), request)
  end function

  integer(c_int) function dagblas_hcol2im(ctx, kernel_mode, channels, height, width, kernel_h, &
      kernel_w, pad_h, pad_w, stride_h, stride_w, dilation_h, dilation_w, col, im, request)
    type(c_ptr), value :: ctx
    integer(c_int), value :: kernel_mode
    integer(c_int64_t), value :: channels, height, width, kernel_h, kernel_w, pad_h, pad_w, &
        stride_h, stride_w, dilation_h, dilation_w
    integer(c_int16_t), pointer, intent(in) :: col, im
    type(dagblas_request), intent(out), optional :: request
    interface
      integer(c_int) function in_c(ctx, kernel_mode, channels, height, width, kernel_h, kernel_w, &
          pad_h, pad_w, stride_h, stride_w, dilation_h, dilation_w, col, im, &
          request) bind(C, name="dagblas_hcol2im")
        import
        type(c_ptr), value :: ctx, col, im
        integer(c_int), value :: kernel_mode
        integer(c_int64_t), value :: channels, height, width, kernel_h, kernel_w, pad_h, pad_w, &
            stride_h, stride_w, dilation_h, dilation_w
        type(dagblas_request), intent(out), optional :: request
      end function
    end interface
    dagblas_hcol2im = in_c(ctx, kernel_mode, channels, height, width, kernel_h, kernel_w, pad_h, &
        pad_w, stride_h, stride_w, dilation_h, dilation_w, c_loc(col), c_loc(im), request)
  end function

  integer(c_int) function dagblas_scol2im(ctx, kernel_mode, channels, height, width, kernel_h, &
      kernel_w, pad_h, pad_w, stride_h, stride_w, dilation_h, dilation_w, col, im, request)
    type(c_ptr), value :: ctx
    integer(c_int), value :: kernel_mode
    integer(c_int64_t), value :: channels, height, width, kernel_h, kernel_w, pad_h, pad_w, &
        stride_h, stride_w, dilation_h, dilation_w
    real(c_float), pointer, intent(in) :: col, im
    type(dagblas_request), intent(out), optional :: request
    interface
      integer(c_int) function in_c(ctx, kernel_mode, channels, height, width, kernel_h, kernel_w, &
          pad_h, pad_w, stride_h, stride_w, dilation_h, dilation_w, col, im, &
          request) bind(C, name="dagblas_scol2im")
        import
        type(c_ptr), value :: ctx, col, im
        integer(c_int), value :: kernel_mode
        integer(c_int64_t), value :: channels, height, width, kernel_h, kernel_w, pad_h, pad_w, &
            stride_h, stride_w, dilation_h, dilation_w
        type(dagblas_request), intent(out), optional :: request
      end function
    end interface
    dagblas_scol2im = in_c(ctx, kernel_mode, channels, height, width, kernel_h, kernel_w, pad_h, &
        pad_w, stride_h, stride_w, dilation_h, dilation_w, c_loc(col), c_loc(im), request)
  end function

  integer(c_int) function dagblas_dcol2im(ctx, kernel_mode, channels, height, width, kernel_h, &
      kernel_w, pad_h, pad_w, stride_h, stride_w, dilation_h, dilation_w, col, im, request)
    type(c_ptr), value :: ctx
    integer(c_int), value :: kernel_mode
    integer(c_int64_t), value :: channels, height, width, kernel_h, kernel_w, pad_h, pad_w, &
        stride_h, stride_w, dilation_h, dilation_w
    real(c_double), pointer, intent(in) :: col, im
    type(dagblas_request), intent(out), optional :: request
    interface
      integer(c_int) function in_c(ctx, kernel_mode, channels, height, width, kernel_h, kernel_w, &
          pad_h, pad_w, stride_h, stride_w, dilation_h, dilation_w, col, im, &
          request) bind(C, name="dagblas_dcol2im")
        import
        type(c_ptr), value :: ctx, col, im
        integer(c_int), value :: kernel_mode
        integer(c_int64_t), value :: channels, height, width, kernel_h, kernel_w, pad_h, pad_w, &
            stride_h, stride_w, dilation_h, dilation_w
        type(dagblas_request), intent(out), optional :: request
      end function
    end interface
    dagblas_dcol2im = in_c(ctx, kernel_mode, channels, height, width, kernel_h, kernel_w, pad_h, &
        pad_w, stride_h, stride_w, dilation_h, dilation_w, c_loc(col), c_loc(im), request)
  end function

  integer(c_int) function dagblas_ccol2im(ctx, kernel_mode, channels, height, width, kernel_h, &
      kernel_w, pad_h, pad_w, stride_h, stride_w, dilation_h, dilation_w, col, im, request)
    type(c_ptr), value :: ctx
    integer(c_int), value :: kernel_mode
    integer(c_int64_t), value :: channels, height, width, kernel_h, kernel_w, pad_h, pad_w, &
        stride_h, stride_w, dilation_h, dilation_w
    complex(c_float_complex), pointer, intent(in) :: col, im
    type(dagblas_request), intent(out), optional :: request
    interface
      integer(c_int) function in_c(ctx, kernel_mode, channels, height, width, kernel_h, kernel_w, &
          pad_h, pad_w, stride_h, stride_w, dilation_h, dilation_w, col, im, &
          request) bind(C, name="dagblas_ccol2im")
        import
        type(c_ptr), value :: ctx, col, im
        integer(c_int), value :: kernel_mode
        integer(c_int64_t), value :: channels, height, width, kernel_h, kernel_w, pad_h, pad_w, &
            stride_h, stride_w, dilation_h, dilation_w
        type(dagblas_request), intent(out), optional :: request
      end function
    end interface
    dagblas_ccol2im = in_c(ctx, kernel_mode, channels, height, width, kernel_h, kernel_w, pad_h, &
        pad_w, stride_h, stride_w, dilation_h, dilation_w, c_loc(col), c_loc(im), request)
  end function

  integer(c_int) function dagblas_zcol2im(ctx, kernel_mode, channels, height, width, kernel_h, &
      kernel_w, pad_h, pad_w, stride_h, stride_w, dilation_h, dilation_w, col, im, request)
    type(c_ptr), value :: ctx
    integer(c_int), value :: kernel_mode
    integer(c_int64_t), value :: channels, height, width, kernel_h, kernel_w, pad_h, pad_w, &
        stride_h, stride_w, dilation_h, dilation_w
    complex(c_double_complex), pointer, intent(in) :: col, im
    type(dagblas_request), intent(out), optional :: request
    interface
      integer(c_int) function in_c(ctx, kernel_mode, channels, height, width, kernel_h, kernel_w, &
          pad_h, pad_w, stride_h, stride_w, dilation_h, dilation_w, col, im, &
          request) bind(C, name="dagblas_zcol2im")
        import
        type(c_ptr), value :: ctx, col, im
        integer(c_int), value :: kernel_mode
        integer(c_int64_t), value :: channels, height, width, kernel_h, kernel_w, pad_h, pad_w, &
            stride_h, stride_w, dilation_h, dilation_w
        type(dagblas_request), intent(out), optional :: request
      end function
    end interface
    dagblas_zcol2im = in_c(ctx, kernel_mode, channels, height, width, kernel_h, kernel_w, pad_h, &
        pad_w, stride_h, stride_w, dilation_h, dilation_w, c_loc(col), c_loc(im), request)
  end function

  integer(c_int) function dagblas_hconvgemm(ctx, kernel_mode, channels, height, width, kernel_h, &
      kernel_w, pad_h, pad_w, stride_h, stride_w, dilation_h, dilation_w, num_kernels, &
      batch_count, im, kernel, result, request)
    type(c_ptr), value :: ctx
    integer(c_int), value :: kernel_mode
    integer(c_int64_t), value :: channels, height, width, kernel_h, kernel_w, pad_h, pad_w, &
        stride_h, stride_w, dilation_h, dilation_w, num_kernels, batch_count
    integer(c_int16_t), pointer, intent(in) :: im, kernel, result
    type(dagblas_request), intent(out), optional :: request
    interface
      integer(c_int) function in_c(ctx, kernel_mode, channels, height, width, kernel_h, kernel_w, &
          pad_h, pad_w, stride_h, stride_w, dilation_h, dilation_w, num_kernels, batch_count, im, &
          kernel, result, request) bind(C, name="dagblas_hconvgemm")
        import
        type(c_ptr), value :: ctx, im, kernel, result
        integer(c_int), value :: kernel_mode
        integer(c_int64_t), value :: channels, height, width, kernel_h, kernel_w, pad_h, pad_w, &
            stride_h, stride_w, dilation_h, dilation_w, num_kernels, batch_count
        type(dagblas_request), intent(out), optional :: request
      end function
    end interface
    dagblas_hconvgemm = in_c(ctx, kernel_mode, channels, height, width, kernel_h, kernel_w, pad_h, &
        pad_w, stride_h, stride_w, dilation_h, dilation_w, num_kernels, batch_count, c_loc(im), &
        c_loc(kernel), c_loc(result), request)
  end function

  integer(c_int) function dagblas_sconvgemm(ctx, kernel_mode, channels, height, width, kernel_h, &
      kernel_w, pad_h, pad_w, stride_h, stride_w, dilation_h, dilation_w, num_kernels, &
      batch_count, im, kernel, result, request)
    type(c_ptr), value :: ctx
    integer(c_int), value :: kernel_mode
    integer(c_int64_t), value :: channels, height, width, kernel_h, kernel_w, pad_h, pad_w, &
        stride_h, stride_w, dilation_h, dilation_w, num_kernels, batch_count
    real(c_float), pointer, intent(in) :: im, kernel, result
    type(dagblas_request), intent(out), optional :: request
    interface
      integer(c_int) function in_c(ctx, kernel_mode, channels, height, width, kernel_h, kernel_w, &
          pad_h, pad_w, stride_h, stride_w, dilation_h, dilation_w, num_kernels, batch_count, im, &
          kernel, result, request) bind(C, name="dagblas_sconvgemm")
        import
        type(c_ptr), value :: ctx, im, kernel, result
        integer(c_int), value :: kernel_mode
        integer(c_int64_t), value :: channels, height, width, kernel_h, kernel_w, pad_h, pad_w, &
            stride_h, stride_w, dilation_h, dilation_w, num_kernels, batch_count
        type(dagblas_request), intent(out), optional :: request
      end function
    end interface
    dagblas_sconvgemm = in_c(ctx, kernel_mode, channels, height, width, kernel_h, kernel_w, pad_h, &
        pad_w, stride_h, stride_w, dilation_h, dilation_w, num_kernels, batch_count, c_loc(im), &
        c_loc(kernel), c_loc(result), request)
  end function

  integer(c_int) function dagblas_dconvgemm(ctx, kernel_mode, channels, height, width, kernel_h, &
      kernel_w, pad_h, pad_w, stride_h, stride_w, dilation_h, dilation_w, num_kernels, &
      batch_count, im, kernel, result, request)
    type(c_ptr), value :: ctx
    integer(c_int), value :: kernel_mode
    integer(c_int64_t), value :: channels, height, width, kernel_h, kernel_w, pad_h, pad_w, &
        stride_h, stride_w, dilation_h, dilation_w, num_kernels, batch_count
    real(c_double), pointer, intent(in) :: im, kernel, result
    type(dagblas_request), intent(out), optional :: request
    interface
      integer(c_int) function in_c(ctx, kernel_mode, channels, height, width, kernel_h, kernel_w, &
          pad_h, pad_w, stride_h, stride_w, dilation_h, dilation_w, num_kernels, batch_count, im, &
          kernel, result, request) bind(C, name="dagblas_dconvgemm")
        import
        type(c_ptr), value :: ctx, im, kernel, result
        integer(c_int), value :: kernel_mode
        integer(c_int64_t), value :: channels, height, width, kernel_h, kernel_w, pad_h, pad_w, &
            stride_h, stride_w, dilation_h, dilation_w, num_kernels, batch_count
        type(dagblas_request), intent(out), optional :: request
      end function
    end interface
    dagblas_dconvgemm = in_c(ctx, kernel_mode, channels, height, width, kernel_h, kernel_w, pad_h, &
        pad_w, stride_h, stride_w, dilation_h, dilation_w, num_kernels, batch_count, c_loc(im), &
        c_loc(kernel), c_loc(result), request)
  end function

end module
