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
