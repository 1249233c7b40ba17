! Generated from tools/generate/routines.py; do not edit.
module dagblas_level2
  use dagblas_runtime
  implicit none
contains

  integer(c_int) function dagblas_hgemv(ctx, layout, trans, m, n, alpha, a, lda, x, incx, beta, y, &
      incy, request)
    type(c_ptr), value :: ctx
    integer(c_int), value :: layout, trans
    integer(c_int64_t), value :: m, n, lda, incx, incy
    real(c_float), value :: alpha, beta
    integer(c_int16_t), pointer, intent(in) :: a, x, y
    type(dagblas_request), intent(out), optional :: request
    interface
      integer(c_int) function in_c(ctx, layout, trans, m, n, alpha, a, lda, x, incx, beta, y, &
          incy, request) bind(C, name="dagblas_hgemv")
        import
        type(c_ptr), value :: ctx, a, x, y
        integer(c_int), value :: layout, trans
        integer(c_int64_t), value :: m, n, lda, incx, incy
        real(c_float), value :: alpha, beta
        type(dagblas_request), intent(out), optional :: request
      end function
    end interface
    dagblas_hgemv = in_c(ctx, layout, trans, m, n, alpha, c_loc(a), lda, c_loc(x), incx, beta, &
        c_loc(y), incy, request)
  end function

  integer(c_int) function dagblas_sgemv(ctx, layout, trans, m, n, alpha, a, lda, x, incx, beta, y, &
      incy, request)
    type(c_ptr), value :: ctx
    integer(c_int), value :: layout, trans
    integer(c_int64_t), value :: m, n, lda, incx, incy
    real(c_float), value :: alpha, beta
    real(c_float), pointer, intent(in) :: a, x, y
    type(dagblas_request), intent(out), optional :: request
    interface
      integer(c_int) function in_c(ctx, layout, trans, m, n, alpha, a, lda, x, incx, beta, y, &
          incy, request) bind(C, name="dagblas_sgemv")
        import
        type(c_ptr), value :: ctx, a, x, y
        integer(c_int), value :: layout, trans
        integer(c_int64_t), value :: m, n, lda, incx, incy
        real(c_float), value :: alpha, beta
        type(dagblas_request), intent(out), optional :: request
      end function
    end interface
    dagblas_sgemv = in_c(ctx, layout, trans, m, n, alpha, c_loc(a), lda, c_loc(x), incx, beta, &
        c_loc(y), incy, request)
  end function

  integer(c_int) function dagblas_dgemv(ctx, layout, trans, m, n, alpha, a, lda, x, incx, beta, y, &
      incy, request)
    type(c_ptr), value :: ctx
    integer(c_int), value :: layout, trans
    integer(c_int64_t), value :: m, n, lda, incx, incy
    real(c_double), value :: alpha, beta
    real(c_double), pointer, intent(in) :: a, x, y
    type(dagblas_request), intent(out), optional :: request
    interface
      integer(c_int) function in_c(ctx, layout, trans, m, n, alpha, a, lda, x, incx, beta, y, &
          incy, request) bind(C, name="dagblas_dgemv")
        import
        type(c_ptr), value :: ctx, a, x, y
        integer(c_int), value :: layout, trans
        integer(c_int64_t), value :: m, n, lda, incx, incy
        real(c_double), value :: alpha, beta
        type(dagblas_request), intent(out), optional :: request
      end function
    end interface
    dagblas_dgemv = in_c(ctx, layout, trans, m, n, alpha, c_loc(a), lda, c_loc(x), incx, beta, &
        c_loc(y), incy, request)
  end function

  integer(c_int) function dagblas_cgemv(ctx, layout, trans, m, n, alpha, a, lda, x, incx, beta, y, &
      incy, request)
    type(c_ptr), value :: ctx
    integer(c_int), value :: layout, trans
    integer(c_int64_t), value :: m, n, lda, incx, incy
    complex(c_float_complex), intent(in) :: alpha, beta
    complex(c_float_complex), pointer, intent(in) :: a, x, y
    type(dagblas_request), intent(out), optional :: request
    interface
      integer(c_int) function in_c(ctx, layout, trans, m, n, alpha, a, lda, x, incx, beta, y, &
          incy, request) bind(C, name="dagblas_cgemv")
        import
        type(c_ptr), value :: ctx, a, x, y
        integer(c_int), value :: layout, trans
        integer(c_int64_t), value :: m, n, lda, incx, incy
        complex(c_float_complex), intent(in) :: alpha, beta
        type(dagblas_request), intent(out), optional :: request
      end function
    end interface
    dagblas_cgemv = in_c(ctx, layout, trans, m, n, alpha, c_loc(a), lda, c_loc(x), incx, beta, &
        c_loc(y), incy, request)
  end function

  integer(c_int) function dagblas_zgemv(ctx, layout, trans, m, n, alpha, a, lda, x, incx, beta, y, &
      incy, request)
    type(c_ptr), value :: ctx
    integer(c_int), value :: layout, trans
    integer(c_int64_t), value :: m, n, lda, incx, incy
    complex(c_double_complex), intent(in) :: alpha, beta
    complex(c_double_complex), pointer, intent(in) :: a, x, y
    type(dagblas_request), intent(out), optional :: request
    interface
      integer(c_int) function in_c(ctx, layout, trans, m, n, alpha, a, lda, x, incx, beta, y, &
          incy, request) bind(C, name="dagblas_zgemv")
        import
        type(c_ptr), value :: ctx, a, x, y
        integer(c_int), value :: layout, trans
        integer(c_int64_t), value :: m, n, lda, incx, incy
        complex(c_double_complex), intent(in) :: alpha, beta
        type(dagblas_request), intent(out), optional :: request
      end function
    end interface
    dagblas_zgemv = in_c(ctx, layout, trans, m, n, alpha, c_loc(a), lda, c_loc(x), incx, beta, &
        c_loc(y), incy, request)
  end function

  integer(c_int) function dagblas_hgbmv(ctx, layout, trans, m, n, kl, ku, alpha, a, lda, x, incx, &
      beta, y, incy, request)
    type(c_ptr), value :: ctx
    integer(c_int), value :: layout, trans
    integer(c_int64_t), value :: m, n, kl, ku, lda, incx, incy
    real(c_float), value :: alpha, beta
    integer(c_int16_t), pointer, intent(in) :: a, x, y
    type(dagblas_request), intent(out), optional :: request
    interface
      integer(c_int) function in_c(ctx, layout, trans, m, n, kl, ku, alpha, a, lda, x, incx, beta, &
          y, incy, request) bind(C, name="dagblas_hgbmv")
        import
        type(c_ptr), value :: ctx, a, x, y
        integer(c_int), value :: layout, trans
        integer(c_int64_t), value :: m, n, kl, ku, lda, incx, incy
        real(c_float), value :: alpha, beta
        type(dagblas_request), intent(out), optional :: request
      end function
    end interface
    dagblas_hgbmv = in_c(ctx, layout, trans, m, n, kl, ku, alpha, c_loc(a), lda, c_loc(x), incx, &
        beta, c_loc(y), incy, request)
  end function

  integer(c_int) function dagblas_sgbmv(ctx, layout, trans, m, n, kl, ku, alpha, a, lda, x, incx, &
      beta, y, incy, request)
    type(c_ptr), value :: ctx
    integer(c_int), value :: layout, trans
    integer(c_int64_t), value :: m, n, kl, ku, lda, incx, incy
    real(c_float), value :: alpha, beta
    real(c_float), pointer, intent(in) :: a, x, y
    type(dagblas_request), intent(out), optional :: request
    interface
      integer(c_int) function in_c(ctx, layout, trans, m, n, kl, ku, alpha, a, lda, x, incx, beta, &
          y, incy, request) bind(C, name="dagblas_sgbmv")
        import
        type(c_ptr), value :: ctx, a, x, y
        integer(c_int), value :: layout, trans
        integer(c_int64_t), value :: m, n, kl, ku, lda, incx, incy
        real(c_float), value :: alpha, beta
        type(dagblas_request), intent(out), optional :: request
      end function
    end interface
    dagblas_sgbmv = in_c(ctx, layout, trans, m, n, kl, ku, alpha, c_loc(a), lda, c_loc(x), incx, &
        beta, c_loc(y), incy, request)
  end function

  integer(c_int) function dagblas_dgbmv(ctx, layout, trans, m, n, kl, ku, alpha, a, lda, x, incx, &
      beta, y, incy, request)
    type(c_ptr), value :: ctx
    integer(c_int), value :: layout, trans
    integer(c_int64_t), value :: m, n, kl, ku, lda, incx, incy
    real(c_double), value :: alpha, beta
    real(c_double), pointer, intent(in) :: a, x, y
    type(dagblas_request), intent(out), optional :: request
    interface
      integer(c_int) function in_c(ctx, layout, trans, m, n, kl, ku, alpha, a, lda, x, incx, beta, &
          y, incy, request) bind(C, name="dagblas_dgbmv")
        import
        type(c_ptr), value :: ctx, a, x, y
        integer(c_int), value :: layout, trans
        integer(c_int64_t), value :: m, n, kl, ku, lda, incx, incy
        real(c_double), value :: alpha, beta
        type(dagblas_request), intent(out), optional :: request
      end function
    end interface
    dagblas_dgbmv = in_c(ctx, layout, trans, m, n, kl, ku, alpha, c_loc(a), lda, c_loc(x), incx, &
        beta, c_loc(y), incy, request)
  end function

  integer(c_int) function dagblas_cgbmv(ctx, layout, trans, m, n, kl, ku, alpha, a, lda, x, incx, &
      beta, y, incy, request)
    type(c_ptr), value :: ctx
    integer(c_int), value :: layout, trans
    integer(c_int64_t), value :: m, n, kl, ku, lda, incx, incy
    complex(c_float_complex), intent(in) :: alpha, beta
    complex(c_float_complex), pointer, intent(in) :: a, x, y
    type(dagblas_request), intent(out), optional :: request
    interface
      integer(c_int) function in_c(ctx, layout, trans, m, n, kl, ku, alpha, a, lda, x, incx, beta, &
          y, incy, request) bind(C, name="dagblas_cgbmv")
        import
        type(c_ptr), value :: ctx, a, x, y
        integer(c_int), value :: layout, trans
        integer(c_int64_t), value :: m, n, kl, ku, lda, incx, incy
        complex(c_float_complex), intent(in) :: alpha, beta
        type(dagblas_request), intent(out), optional :: request
      end function
    end interface
    dagblas_cgbmv = in_c(ctx, layout, trans, m, n, kl, ku, alpha, c_loc(a), lda, c_loc(x), incx, &
        beta, c_loc(y), incy, request)
  end function

  integer(c_int) function dagblas_zgbmv(ctx, layout, trans, m, n, kl, ku, alpha, a, lda, x, incx, &
      beta, y, incy, request)
    type(c_ptr), value :: ctx
    integer(c_int), value :: layout, trans
    integer(c_int64_t), value :: m, n, kl, ku, lda, incx, incy
    complex(c_double_complex), intent(in) :: alpha, beta
    complex(c_double_complex), pointer, intent(in) :: a, x, y
    type(dagblas_request), intent(out), optional :: request
    interface
      integer(c_int) function in_c(ctx, layout, trans, m, n, kl, ku, alpha, a, lda, x, incx, beta, &
          y, incy, request) bind(C, name="dagblas_zgbmv")
        import
        type(c_ptr), value :: ctx, a, x, y
        integer(c_int), value :: layout, trans
        integer(c_int64_t), value :: m, n, kl, ku, lda, incx, incy
        complex(c_double_complex), intent(in) :: alpha, beta
        type(dagblas_request), intent(out), optional :: request
      end function
    end interface
    dagblas_zgbmv = in_c(ctx, layout, trans, m, n, kl, ku, alpha, c_loc(a), lda, c_loc(x), incx, &
        beta, c_loc(y), incy, request)
  end function

  integer(c_int) function dagblas_hsymv(ctx, layout, uplo, n, alpha, a, lda, x, incx, beta, y, &
      incy, request)
    type(c_ptr), value :: ctx
    integer(c_int), value :: layout, uplo
    integer(c_int64_t), value :: n, lda, incx, incy
    real(c_float), value :: alpha, beta
    integer(c_int16_t), pointer, intent(in) :: a, x, y
    type(dagblas_request), intent(out), optional :: request
    interface
      integer(c_int) function in_c(ctx, layout, uplo, n, alpha, a, lda, x, incx, beta, y, incy, &
          request) bind(C, name="dagblas_hsymv")
        import
        type(c_ptr), value :: ctx, a, x, y
        integer(c_int), value :: layout, uplo
        integer(c_int64_t), value :: n, lda, incx, incy
        real(c_float), value :: alpha, beta
        type(dagblas_request), intent(out), optional :: request
      end function
    end interface
    dagblas_hsymv = in_c(ctx, layout, uplo, n, alpha, c_loc(a), lda, c_loc(x), incx, beta, &
        c_loc(y), incy, request)
  end function

  integer(c_int) function dagblas_ssymv(ctx, layout, uplo, n, alpha, a, lda, x, incx, beta, y, &
      incy, request)
    type(c_ptr), value :: ctx
    integer(c_int), value :: layout, uplo
    integer(c_int64_t), value :: n, lda, incx, incy
    real(c_float), value :: alpha, beta
    real(c_float), pointer, intent(in) :: a, x, y
    type(dagblas_request), intent(out), optional :: request
    interface
      integer(c_int) function in_c(ctx, layout, uplo, n, alpha, a, lda, x, incx, beta, y, incy, &
          request) bind(C, name="dagblas_ssymv")
        import
        type(c_ptr), value :: ctx, a, x, y
        integer(c_int), value :: layout, uplo
        integer(c_int64_t), value :: n, lda, incx, incy
        real(c_float), value :: alpha, beta
        type(dagblas_request), intent(out), optional :: request
      end function
    end interface
    dagblas_ssymv = in_c(ctx, layout, uplo, n, alpha, c_loc(a), lda, c_loc(x), incx, beta, &
        c_loc(y), incy, request)
  end function

  integer(c_int) function dagblas_dsymv(ctx, layout, uplo, n, alpha, a, lda, x, incx, beta, y, &
      incy, request)
    type(c_ptr), value :: ctx
    integer(c_int), value :: layout, uplo
    integer(c_int64_t), value :: n, lda, incx, incy
    real(c_double), value :: alpha, beta
    real(c_double), pointer, intent(in) :: a, x, y
    type(dagblas_request), intent(out), optional :: request
    interface
      integer(c_int) function in_c(ctx, layout, uplo, n, alpha, a, lda, x, incx, beta, y, incy, &
          request) bind(C, name="dagblas_dsymv")
        import
        type(c_ptr), value :: ctx, a, x, y
        integer(c_int), value :: layout, uplo
        integer(c_int64_t), value :: n, lda, incx, incy
        real(c_double), value :: alpha, beta
        type(dagblas_request), intent(out), optional :: request
      end function
    end interface
    dagblas_dsymv = in_c(ctx, layout, uplo, n, alpha, c_loc(a), lda, c_loc(x), incx, beta, &
        c_loc(y), incy, request)
  end function

  integer(c_int) function dagblas_hsbmv(ctx, layout, uplo, n, k, alpha, a, lda, x, incx, beta, y, &
      incy, request)
    type(c_ptr), value :: ctx
    integer(c_int), value :: layout, uplo
    integer(c_int64_t), value :: n, k, lda, incx, incy
    real(c_float), value :: alpha, beta
    integer(c_int16_t), pointer, intent(in) :: a, x, y
    type(dagblas_request), intent(out), optional :: request
    interface
      integer(c_int) function in_c(ctx, layout, uplo, n, k, alpha, a, lda, x, incx, beta, y, incy, &
          request) bind(C, name="dagblas_hsbmv")
        import
        type(c_ptr), value :: ctx, a, x, y
        integer(c_int), value :: layout, uplo
        integer(c_int64_t), value :: n, k, lda, incx, incy
        real(c_float), value :: alpha, beta
        type(dagblas_request), intent(out), optional :: request
      end function
    end interface
    dagblas_hsbmv = in_c(ctx, layout, uplo, n, k, alpha, c_loc(a), lda, c_loc(x), incx, beta, &
        c_loc(y), incy, request)
  end function

  integer(c_int) function dagblas_ssbmv(ctx, layout, uplo, n, k, alpha, a, lda, x, incx, beta, y, &
      incy, request)
    type(c_ptr), value :: ctx
    integer(c_int), value :: layout, uplo
    integer(c_int64_t), value :: n, k, lda, incx, incy
    real(c_float), value :: alpha, beta
    real(c_float), pointer, intent(in) :: a, x, y
    type(dagblas_request), intent(out), optional :: request
    interface
      integer(c_int) function in_c(ctx, layout, uplo, n, k, alpha, a, lda, x, incx, beta, y, incy, &
          request) bind(C, name="dagblas_ssbmv")
        import
        type(c_ptr), value :: ctx, a, x, y
        integer(c_int), value :: layout, uplo
        integer(c_int64_t), value :: n, k, lda, incx, incy
        real(c_float), value :: alpha, beta
        type(dagblas_request), intent(out), optional :: request
      end function
    end interface
    dagblas_ssbmv = in_c(ctx, layout, uplo, n, k, alpha, c_loc(a), lda, c_loc(x), incx, beta, &
        c_loc(y), incy, request)
  end function

  integer(c_int) function dagblas_dsbmv(ctx, layout, uplo, n, k, alpha, a, lda, x, incx, beta, y, &
      incy, request)
    type(c_ptr), value :: ctx
    integer(c_int), value :: layout, uplo
    integer(c_int64_t), value :: n, k, lda, incx, incy
    real(c_double), value :: alpha, beta
    real(c_double), pointer, intent(in) :: a, x, y
    type(dagblas_request), intent(out), optional :: request
    interface
      integer(c_int) function in_c(ctx, layout, uplo, n, k, alpha, a, lda, x, incx, beta, y, incy, &
          request) bind(C, name="dagblas_dsbmv")
        import
        type(c_ptr), value :: ctx, a, x, y
        integer(c_int), value :: layout, uplo
        integer(c_int64_t), value :: n, k, lda, incx, incy
        real(c_double), value :: alpha, beta
        type(dagblas_request), intent(out), optional :: request
      end function
    end interface
    dagblas_dsbmv = in_c(ctx, layout, uplo, n, k, alpha, c_loc(a), lda, c_loc(x), incx, beta, &
        c_loc(y), incy, request)
  end function

  integer(c_int) function dagblas_hspmv(ctx, layout, uplo, n, alpha, ap, x, incx, beta, y, incy, &
      request)
    type(c_ptr), value :: ctx
    integer(c_int), value :: layout, uplo
    integer(c_int64_t), value :: n, incx, incy
    real(c_float), value :: alpha, beta
    integer(c_int16_t), pointer, intent(in) :: ap, x, y
    type(dagblas_request), intent(out), optional :: request
    interface
      integer(c_int) function in_c(ctx, layout, uplo, n, alpha, ap, x, incx, beta, y, incy, &
          request) bind(C, name="dagblas_hspmv")
        import
        type(c_ptr), value :: ctx, ap, x, y
        integer(c_int), value :: layout, uplo
        integer(c_int64_t), value :: n, incx, incy
        real(c_float), value :: alpha, beta
        type(dagblas_request), intent(out), optional :: request
      end function
    end interface
    dagblas_hspmv = in_c(ctx, layout, uplo, n, alpha, c_loc(ap), c_loc(x), incx, beta, c_loc(y), &
        incy, request)
  end function

  integer(c_int) function dagblas_sspmv(ctx, layout, uplo, n, alpha, ap, x, incx, beta, y, incy, &
      request)
    type(c_ptr), value :: ctx
    integer(c_int), value :: layout, uplo
    integer(c_int64_t), value :: n, incx, incy
    real(c_float), value :: alpha, beta
    real(c_float), pointer, intent(in) :: ap, x, y
    type(dagblas_request), intent(out), optional :: request
    interface
      integer(c_int) function in_c(ctx, layout, uplo, n, alpha, ap, x, incx, beta, y, incy, &
          request) bind(C, name="dagblas_sspmv")
        import
        type(c_ptr), value :: ctx, ap, x, y
        integer(c_int), value :: layout, uplo
        integer(c_int64_t), value :: n, incx, incy
        real(c_float), value :: alpha, beta
        type(dagblas_request), intent(out), optional :: request
      end function
    end interface
    dagblas_sspmv = in_c(ctx, layout, uplo, n, alpha, c_loc(ap), c_loc(x), incx, beta, c_loc(y), &
        incy, request)
  end function

  integer(c_int) function dagblas_dspmv(ctx, layout, uplo, n, alpha, ap, x, incx, beta, y, incy, &
      request)
    type(c_ptr), value :: ctx
    integer(c_int), value :: layout, uplo
    integer(c_int64_t), value :: n, incx, incy
    real(c_double), value :: alpha, beta
    real(c_double), pointer, intent(in) :: ap, x, y
    type(dagblas_request), intent(out), optional :: request
    interface
      integer(c_int) function in_c(ctx, layout, uplo, n, alpha, ap, x, incx, beta, y, incy, &
          request) bind(C, name="dagblas_dspmv")
        import
        type(c_ptr), value :: ctx, ap, x, y
        integer(c_int), value :: layout, uplo
        integer(c_int64_t), value :: n, incx, incy
        real(c_double), value :: alpha, beta
        type(dagblas_request), intent(out), optional :: request
      end function
    end interface
    dagblas_dspmv = in_c(ctx, layout, uplo, n, alpha, c_loc(ap), c_loc(x), incx, beta, c_loc(y), &
        incy, request)
  end function

  integer(c_int) function dagblas_chemv(ctx, layout, uplo, n, alpha, a, lda, x, incx, beta, y, &
      incy, request)
    type(c_ptr), value :: ctx
    integer(c_int), value :: layout, uplo
    integer(c_int64_t), value :: n, lda, incx, incy
    complex(c_float_complex), intent(in) :: alpha, beta
    complex(c_float_complex), pointer, intent(in) :: a, x, y
    type(dagblas_request), intent(out), optional :: request
    interface
      integer(c_int) function in_c(ctx, layout, uplo, n, alpha, a, lda, x, incx, beta, y, incy, &
          request) bind(C, name="dagblas_chemv")
        import
        type(c_ptr), value :: ctx, a, x, y
        integer(c_int), value :: layout, uplo
        integer(c_int64_t), value :: n, lda, incx, incy
        complex(c_float_complex), intent(in) :: alpha, beta
        type(dagblas_request), intent(out), optional :: request
      end function
    end interface
    dagblas_chemv = in_c(ctx, layout, uplo, n, alpha, c_loc(a), lda, c_loc(x), incx, beta, &
        c_loc(y), incy, request)
  end function

  integer(c_int) function dagblas_zhemv(ctx, layout, uplo, n, alpha, a, lda, x, incx, beta, y, &
      incy, request)
    type(c_ptr), value :: ctx
    integer(c_int), value :: layout, uplo
    integer(c_int64_t), value :: n, lda, incx, incy
    complex(c_double_complex), intent(in) :: alpha, beta
    complex(c_double_complex), pointer, intent(in) :: a, x, y
    type(dagblas_request), intent(out), optional :: request
    interface
      integer(c_int) function in_c(ctx, layout, uplo, n, alpha, a, lda, x, incx, beta, y, incy, &
          request) bind(C, name="dagblas_zhemv")
        import
        type(c_ptr), value :: ctx, a, x, y
        integer(c_int), value :: layout, uplo
        integer(c_int64_t), value :: n, lda, incx, incy
        complex(c_double_complex), intent(in) :: alpha, beta
        type(dagblas_request), intent(out), optional :: request
      end function
    end interface
    dagblas_zhemv = in_c(ctx, layout, uplo, n, alpha, c_loc(a), lda, c_loc(x), incx, beta, &
        c_loc(y), incy, request)
  end function

  integer(c_int) function dagblas_chbmv(ctx, layout, uplo, n, k, alpha, a, lda, x, incx, beta, y, &
      incy, request)
    type(c_ptr), value :: ctx
    integer(c_int), value :: layout, uplo
    integer(c_int64_t), value :: n, k, lda, incx, incy
    complex(c_float_complex), intent(in) :: alpha, beta
    complex(c_float_complex), pointer, intent(in) :: a, x, y
    type(dagblas_request), intent(out), optional :: request
    interface
      integer(c_int) function in_c(ctx, layout, uplo, n, k, alpha, a, lda, x, incx, beta, y, incy, &
          request) bind(C, name="dagblas_chbmv")
        import
        type(c_ptr), value :: ctx, a, x, y
        integer(c_int), value :: layout, uplo
        integer(c_int64_t), value :: n, k, lda, incx, incy
        complex(c_float_complex), intent(in) :: alpha, beta
        type(dagblas_request), intent(out), optional :: request
      end function
    end interface
    dagblas_chbmv = in_c(ctx, layout, uplo, n, k, alpha, c_loc(a), lda, c_loc(x), incx, beta, &
        c_loc(y), incy, request)
  end function

  integer(c_int) function dagblas_zhbmv(ctx, layout, uplo, n, k, alpha, a, lda, x, incx, beta, y, &
      incy, request)
    type(c_ptr), value :: ctx
    integer(c_int), value :: layout, uplo
    integer(c_int64_t), value :: n, k, lda, incx, incy
    complex(c_double_complex), intent(in) :: alpha, beta
    complex(c_double_complex), pointer, intent(in) :: a, x, y
    type(dagblas_request), intent(out), optional :: request
    interface
      integer(c_int) function in_c(ctx, layout, uplo, n, k, alpha, a, lda, x, incx, beta, y, incy, &
          request) bind(C, name="dagblas_zhbmv")
        import
        type(c_ptr), value :: ctx, a, x, y
        integer(c_int), value :: layout, uplo
        integer(c_int64_t), value :: n, k, lda, incx, incy
        complex(c_double_complex), intent(in) :: alpha, beta
        type(dagblas_request), intent(out), optional :: request
      end function
    end interface
    dagblas_zhbmv = in_c(ctx, layout, uplo, n, k, alpha, c_loc(a), lda, c_loc(x), incx, beta, &
        c_loc(y), incy, request)
  end function

  integer(c_int) function dagblas_chpmv(ctx, layout, uplo, n, alpha, ap, x, incx, beta, y, incy, &
      request)
    type(c_ptr), value :: ctx
    integer(c_int), value :: layout, uplo
    integer(c_int64_t), value :: n, incx, incy
    complex(c_float_complex), intent(in) :: alpha, beta
    complex(c_float_complex), pointer, intent(in) :: ap, x, y
    type(dagblas_request), intent(out), optional :: request
    interface
      integer(c_int) function in_c(ctx, layout, uplo, n, alpha, ap, x, incx, beta, y, incy, &
          request) bind(C, name="dagblas_chpmv")
        import
        type(c_ptr), value :: ctx, ap, x, y
        integer(c_int), value :: layout, uplo
        integer(c_int64_t), value :: n, incx, incy
        complex(c_float_complex), intent(in) :: alpha, beta
        type(dagblas_request), intent(out), optional :: request
      end function
    end interface
    dagblas_chpmv = in_c(ctx, layout, uplo, n, alpha, c_loc(ap), c_loc(x), incx, beta, c_loc(y), &
        incy, request)
  end function

  integer(c_int) function dagblas_zhpmv(ctx, layout, uplo, n, alpha, ap, x, incx, beta, y, incy, &
      request)
    type(c_ptr), value :: ctx
    integer(c_int), value :: layout, uplo
    integer(c_int64_t), value :: n, incx, incy
    complex(c_double_complex), intent(in) :: alpha, beta
    complex(c_double_complex), pointer, intent(in) :: ap, x, y
    type(dagblas_request), intent(out), optional :: request
    interface
      integer(c_int) function in_c(ctx, layout, uplo, n, alpha, ap, x, incx, beta, y, incy, &
          request) bind(C, name="dagblas_zhpmv")
        import
        type(c_ptr), value :: ctx, ap, x, y
        integer(c_int), value :: layout, uplo
        integer(c_int64_t), value :: n, incx, incy
        complex(c_double_complex), intent(in) :: alpha, beta
        type(dagblas_request), intent(out), optional :: request
      end function
    end interface
    dagblas_zhpmv = in_c(ctx, layout, uplo, n, alpha, c_loc(ap), c_loc(x), incx, beta, c_loc(y), &
        incy, request)
  end function

  integer(c_int) function dagblas_htrmv(ctx, layout, uplo, trans, diag, n, a, lda, x, incx, &
      request)
    type(c_ptr), value :: ctx
    integer(c_int), value :: layout, uplo, trans, diag
    integer(c_int64_t), value :: n, lda, incx
    integer(c_int16_t), pointer, intent(in) :: a, x
    type(dagblas_request), intent(out), optional :: request
    interface
      integer(c_int) function in_c(ctx, layout, uplo, trans, diag, n, a, lda, x, incx, &
          request) bind(C, name="dagblas_htrmv")
        import
        type(c_ptr), value :: ctx, a, x
        integer(c_int), value :: layout, uplo, trans, diag
        integer(c_int64_t), value :: n, lda, incx
        type(dagblas_request), intent(out), optional :: request
      end function
    end interface
    dagblas_htrmv = in_c(ctx, layout, uplo, trans, diag, n, c_loc(a), lda, c_loc(x), incx, &
        request)
  end function

  integer(c_int) function dagblas_strmv(ctx, layout, uplo, trans, diag, n, a, lda, x, incx, &
      request)
    type(c_ptr), value :: ctx
    integer(c_int), value :: layout, uplo, trans, diag
    integer(c_int64_t), value :: n, lda, incx
    real(c_float), pointer, intent(in) :: a, x
    type(dagblas_request), intent(out), optional :: request
    interface
      integer(c_int) function in_c(ctx, layout, uplo, trans, diag, n, a, lda, x, incx, &
          request) bind(C, name="dagblas_strmv")
        import
        type(c_ptr), value :: ctx, a, x
        integer(c_int), value :: layout, uplo, trans, diag
        integer(c_int64_t), value :: n, lda, incx
        type(dagblas_request), intent(out), optional :: request
      end function
    end interface
    dagblas_strmv = in_c(ctx, layout, uplo, trans, diag, n, c_loc(a), lda, c_loc(x), incx, &
        request)
  end function

  integer(c_int) function dagblas_dtrmv(ctx, layout, uplo, trans, diag, n, a, lda, x, incx, &
      request)
    type(c_ptr), value :: ctx
    integer(c_int), value :: layout, uplo, trans, diag
    integer(c_int64_t), value :: n, lda, incx
    real(c_double), pointer, intent(in) :: a, x
    type(dagblas_request), intent(out), optional :: request
    interface
      integer(c_int) function in_c(ctx, layout, uplo, trans, diag, n, a, lda, x, incx, &
          request) bind(C, name="dagblas_dtrmv")
        import
        type(c_ptr), value :: ctx, a, x
        integer(c_int), value :: layout, uplo, trans, diag
        integer(c_int64_t), value :: n, lda, incx
        type(dagblas_request), intent(out), optional :: request
      end function
    end interface
    dagblas_dtrmv = in_c(ctx, layout, uplo, trans, diag, n, c_loc(a), lda, c_loc(x), incx, &
        request)
  end function

  integer(c_int) function dagblas_ctrmv(ctx, layout, uplo, trans, diag, n, a, lda, x, incx, &
      request)
    type(c_ptr), value :: ctx
    integer(c_int), value :: layout, uplo, trans, diag
    integer(c_int64_t), value :: n, lda, incx
    complex(c_float_complex), pointer, intent(in) :: a, x
    type(dagblas_request), intent(out), optional :: request
    interface
      integer(c_int) function in_c(ctx, layout, uplo, trans, diag, n, a, lda, x, incx, &
          request) bind(C, name="dagblas_ctrmv")
        import
        type(c_ptr), value :: ctx, a, x
        integer(c_int), value :: layout, uplo, trans, diag
        integer(c_int64_t), value :: n, lda, incx
        type(dagblas_request), intent(out), optional :: request
      end function
    end interface
    dagblas_ctrmv = in_c(ctx, layout, uplo, trans, diag, n, c_loc(a), lda, c_loc(x), incx, &
        request)
  end function

  integer(c_int) function dagblas_ztrmv(ctx, layout, uplo, trans, diag, n, a, lda, x, incx, &
      request)
    type(c_ptr), value :: ctx
    integer(c_int), value :: layout, uplo, trans, diag
    integer(c_int64_t), value :: n, lda, incx
    complex(c_double_complex), pointer, intent(in) :: a, x
    type(dagblas_request), intent(out), optional :: request
    interface
      integer(c_int) function in_c(ctx, layout, uplo, trans, diag, n, a, lda, x, incx, &
          request) bind(C, name="dagblas_ztrmv")
        import
        type(c_ptr), value :: ctx, a, x
        integer(c_int), value :: layout, uplo, trans, diag
        integer(c_int64_t), value :: n, lda, incx
        type(dagblas_request), intent(out), optional :: request
      end function
    end interface
    dagblas_ztrmv = in_c(ctx, layout, uplo, trans, diag, n, c_loc(a), lda, c_loc(x), incx, &
        request)
  end function

  integer(c_int) function dagblas_htbmv(ctx, layout, uplo, trans, diag, n, k, a, lda, x, incx, &
      request)
    type(c_ptr), value :: ctx
    integer(c_int), value :: layout, uplo, trans, diag
    integer(c_int64_t), value :: n, k, lda, incx
    integer(c_int16_t), pointer, intent(in) :: a, x
    type(dagblas_request), intent(out), optional :: request
    interface
      integer(c_int) function in_c(ctx, layout, uplo, trans, diag, n, k, a, lda, x, incx, &
          request) bind(C, name="dagblas_htbmv")
        import
        type(c_ptr), value :: ctx, a, x
        integer(c_int), value :: layout, uplo, trans, diag
        integer(c_int64_t), value :: n, k, lda, incx
        type(dagblas_request), intent(out), optional :: request
      end function
    end interface
    dagblas_htbmv = in_c(ctx, layout, uplo, trans, diag, n, k, c_loc(a), lda, c_loc(x), incx, &
        request)
  end function

  integer(c_int) function dagblas_stbmv(ctx, layout, uplo, trans, diag, n, k, a, lda, x, incx, &
      request)
    type(c_ptr), value :: ctx
    integer(c_int), value :: layout, uplo, trans, diag
    integer(c_int64_t), value :: n, k, lda, incx
    real(c_float), pointer, intent(in) :: a, x
    type(dagblas_request), intent(out), optional :: request
    interface
      integer(c_int) function in_c(ctx, layout, uplo, trans, diag, n, k, a, lda, x, incx, &
          request) bind(C, name="dagblas_stbmv")
        import
        type(c_ptr), value :: ctx, a, x
        integer(c_int), value :: layout, uplo, trans, diag
        integer(c_int64_t), value :: n, k, lda, incx
        type(dagblas_request), intent(out), optional :: request
      end function
    end interface
    dagblas_stbmv = in_c(ctx, layout, uplo, trans, diag, n, k, c_loc(a), lda, c_loc(x), incx, &
        request)
  end function

  integer(c_int) function dagblas_dtbmv(ctx, layout, uplo, trans, diag, n, k, a, lda, x, incx, &
      request)
    type(c_ptr), value :: ctx
    integer(c_int), value :: layout, uplo, trans, diag
    integer(c_int64_t), value :: n, k, lda, incx
    real(c_double), pointer, intent(in) :: a, x
    type(dagblas_request), intent(out), optional :: request
    interface
      integer(c_int) function in_c(ctx, layout, uplo, trans, diag, n, k, a, lda, x, incx, &
          request) bind(C, name="dagblas_dtbmv")
        import
        type(c_ptr), value :: ctx, a, x
        integer(c_int), value :: layout, uplo, trans, diag
        integer(c_int64_t), value :: n, k, lda, incx
        type(dagblas_request), intent(out), optional :: request
      end function
    end interface
    dagblas_dtbmv = in_c(ctx, layout, uplo, trans, diag, n, k, c_loc(a), lda, c_loc(x), incx, &
        request)
  end function

  integer(c_int) function dagblas_ctbmv(ctx, layout, uplo, trans, diag, n, k, a, lda, x, incx, &
      request)
    type(c_ptr), value :: ctx
    integer(c_int), value :: layout, uplo, trans, diag
    integer(c_int64_t), value :: n, k, lda, incx
    complex(c_float_complex), pointer, intent(in) :: a, x
    type(dagblas_request), intent(out), optional :: request
    interface
      integer(c_int) function in_c(ctx, layout, uplo, trans, diag, n, k, a, lda, x, incx, &
          request) bind(C, name="dagblas_ctbmv")
        import
        type(c_ptr), value :: ctx, a, x
        integer(c_int), value :: layout, uplo, trans, diag
        integer(c_int64_t), value :: n, k, lda, incx
        type(dagblas_request), intent(out), optional :: request
      end function
    end interface
    dagblas_ctbmv = in_c(ctx, layout, uplo, trans, diag, n, k, c_loc(a), lda, c_loc(x), incx, &
        request)
  end function

  integer(c_int) function dagblas_ztbmv(ctx, layout, uplo, trans, diag, n, k, a, lda, x, incx, &
      request)
    type(c_ptr), value :: ctx
    integer(c_int), value :: layout, uplo, trans, diag
    integer(c_int64_t), value :: n, k, lda, incx
    complex(c_double_complex), pointer, intent(in) :: a, x
    type(dagblas_request), intent(out), optional :: request
    interface
      integer(c_int) function in_c(ctx, layout, uplo, trans, diag, n, k, a, lda, x, incx, &
          request) bind(C, name="dagblas_ztbmv")
        import
        type(c_ptr), value :: ctx, a, x
        integer(c_int), value :: layout, uplo, trans, diag
        integer(c_int64_t), value :: n, k, lda, incx
        type(dagblas_request), intent(out), optional :: request
      end function
    end interface
    dagblas_ztbmv = in_c(ctx, layout, uplo, trans, diag, n, k, c_loc(a), lda, c_loc(x), incx, &
        request)
  end function

  integer(c_int) function dagblas_htpmv(ctx, layout, uplo, trans, diag, n, ap, x, incx, request)
    type(c_ptr), value :: ctx
    integer(c_int), value :: layout, uplo, trans, diag
    integer(c_int64_t), value :: n, incx
    integer(c_int16_t), pointer, intent(in) :: ap, x
    type(dagblas_request), intent(out), optional :: request
    interface
      integer(c_int) function in_c(ctx, layout, uplo, trans, diag, n, ap, x, incx, &
          request) bind(C, name="dagblas_htpmv")
        import
        type(c_ptr), value :: ctx, ap, x
        integer(c_int), value :: layout, uplo, trans, diag
        integer(c_int64_t), value :: n, incx
        type(dagblas_request), intent(out), optional :: request
      end function
    end interface
    dagblas_htpmv = in_c(ctx, layout, uplo, trans, diag, n, c_loc(ap), c_loc(x), incx, request)
  end function

  integer(c_int) function dagblas_stpmv(ctx, layout, uplo, trans, diag, n, ap, x, incx, request)
    type(c_ptr), value :: ctx
    integer(c_int), value :: layout, uplo, trans, diag
    integer(c_int64_t), value :: n, incx
    real(c_float), pointer, intent(in) :: ap, x
    type(dagblas_request), intent(out), optional :: request
    interface
      integer(c_int) function in_c(ctx, layout, uplo, trans, diag, n, ap, x, incx, &
          request) bind(C, name="dagblas_stpmv")
        import
        type(c_ptr), value :: ctx, ap, x
        integer(c_int), value :: layout, uplo, trans, diag
        integer(c_int64_t), value :: n, incx
        type(dagblas_request), intent(out), optional :: request
      end function
    end interface
    dagblas_stpmv = in_c(ctx, layout, uplo, trans, diag, n, c_loc(ap), c_loc(x), incx, request)
  end function

  integer(c_int) function dagblas_dtpmv(ctx, layout, uplo, trans, diag, n, ap, x, incx, request)
    type(c_ptr), value :: ctx
    integer(c_int), value :: layout, uplo, trans, diag
    integer(c_int64_t), value :: n, incx
    real(c_double), pointer, intent(in) :: ap, x
    type(dagblas_request), intent(out), optional :: request
    interface
      integer(c_int) function in_c(ctx, layout, uplo, trans, diag, n, ap, x, incx, &
          request) bind(C, name="dagblas_dtpmv")
        import
        type(c_ptr), value :: ctx, ap, x
        integer(c_int), value :: layout, uplo, trans, diag
        integer(c_int64_t), value :: n, incx
        type(dagblas_request), intent(out), optional :: request
      end function
    end interface
    dagblas_dtpmv = in_c(ctx, layout, uplo, trans, diag, n, c_loc(ap), c_loc(x), incx, request)
  end function

  integer(c_int) function dagblas_ctpmv(ctx, layout, uplo, trans, diag, n, ap, x, incx, request)
    type(c_ptr), value :: ctx
    integer(c_int), value :: layout, uplo, trans, diag
    integer(c_int64_t), value :: n, incx
    complex(c_float_complex), pointer, intent(in) :: ap, x
    type(dagblas_request), intent(out), optional :: request
    interface
      integer(c_int) function in_c(ctx, layout, uplo, trans, diag, n, ap, x, incx, &
          request) bind(C, name="dagblas_ctpmv")
        import
        type(c_ptr), value :: ctx, ap, x
        integer(c_int), value :: layout, uplo, trans, diag
        integer(c_int64_t), value :: n, incx
        type(dagblas_request), intent(out), optional :: request
      end function
    end interface
    dagblas_ctpmv = in_c(ctx, layout, uplo, trans, diag, n, c_loc(ap), c_loc(x), incx, request)
  end function

  integer(c_int) function dagblas_ztpmv(ctx, layout, uplo, trans, diag, n, ap, x, incx, request)
    type(c_ptr), value :: ctx
    integer(c_int), value :: layout, uplo, trans, diag
    integer(c_int64_t), value :: n, incx
    complex(c_double_complex), pointer, intent(in) :: ap, x
    type(dagblas_request), intent(out), optional :: request
    interface
      integer(c_int) function in_c(ctx, layout, uplo, trans, diag, n, ap, x, incx, &
          request) bind(C, name="dagblas_ztpmv")
        import
        type(c_ptr), value :: ctx, ap, x
        integer(c_int), value :: layout, uplo, trans, diag
        integer(c_int64_t), value :: n, incx
        type(dagblas_request), intent(out), optional :: request
      end function
    end interface
    dagblas_ztpmv = in_c(ctx, layout, uplo, trans, diag, n, c_loc(ap), c_loc(x), incx, request)
  end function

  integer(c_int) function dagblas_htrsv(ctx, layout, uplo, trans, diag, n, a, lda, x, incx, &
      request)
    type(c_ptr), value :: ctx
    integer(c_int), value :: layout, uplo, trans, diag
    integer(c_int64_t), value :: n, lda, incx
    integer(c_int16_t), pointer, intent(in) :: a, x
    type(dagblas_request), intent(out), optional :: request
    interface
      integer(c_int) function in_c(ctx, layout, uplo, trans, diag, n, a, lda, x, incx, &
          request) bind(C, name="dagblas_htrsv")
        import
        type(c_ptr), value :: ctx, a, x
        integer(c_int), value :: layout, uplo, trans, diag
        integer(c_int64_t), value :: n, lda, incx
        type(dagblas_request), intent(out), optional :: request
      end function
    end interface
    dagblas_htrsv = in_c(ctx, layout, uplo, trans, diag, n, c_loc(a), lda, c_loc(x), incx, &
        request)
  end function

  integer(c_int) function dagblas_strsv(ctx, layout, uplo, trans, diag, n, a, lda, x, incx, &
      request)
    type(c_ptr), value :: ctx
    integer(c_int), value :: layout, uplo, trans, diag
    integer(c_int64_t), value :: n, lda, incx
    real(c_float), pointer, intent(in) :: a, x
    type(dagblas_request), intent(out), optional :: request
    interface
      integer(c_int) function in_c(ctx, layout, uplo, trans, diag, n, a, lda, x, incx, &
          request) bind(C, name="dagblas_strsv")
        import
        type(c_ptr), value :: ctx, a, x
        integer(c_int), value :: layout, uplo, trans, diag
        integer(c_int64_t), value :: n, lda, incx
        type(dagblas_request), intent(out), optional :: request
      end function
    end interface
    dagblas_strsv = in_c(ctx, layout, uplo, trans, diag, n, c_loc(a), lda, c_loc(x), incx, &
        request)
  end function

  integer(c_int) function dagblas_dtrsv(ctx, layout, uplo, trans, diag, n, a, lda, x, incx, &
      request)
    type(c_ptr), value :: ctx
    integer(c_int), value :: layout, uplo, trans, diag
    integer(c_int64_t), value :: n, lda, incx
    real(c_double), pointer, intent(in) :: a, x
    type(dagblas_request), intent(out), optional :: request
    interface
      integer(c_int) function in_c(ctx, layout, uplo, trans, diag, n, a, lda, x, incx, &
          request) bind(C, name="dagblas_dtrsv")
        import
        type(c_ptr), value :: ctx, a, x
        integer(c_int), value :: layout, uplo, trans, diag
        integer(c_int64_t), value :: n, lda, incx
        type(dagblas_request), intent(out), optional :: request
      end function
    end interface
    dagblas_dtrsv = in_c(ctx, layout, uplo, trans, diag, n, c_loc(a), lda, c_loc(x), incx, &
        request)
  end function

  integer(c_int) function dagblas_ctrsv(ctx, layout, uplo, trans, diag, n, a, lda, x, incx, &
      request)
    type(c_ptr), value :: ctx
    integer(c_int), value :: layout, uplo, trans, diag
    integer(c_int64_t), value :: n, lda, incx
    complex(c_float_complex), pointer, intent(in) :: a, x
    type(dagblas_request), intent(out), optional :: request
    interface
      integer(c_int) function in_c(ctx, layout, uplo, trans, diag, n, a, lda, x, incx, &
          request) bind(C, name="dagblas_ctrsv")
        import
        type(c_ptr), value :: ctx, a, x
        integer(c_int), value :: layout, uplo, trans, diag
        integer(c_int64_t), value :: n, lda, incx
        type(dagblas_request), intent(out), optional :: request
      end function
    end interface
    dagblas_ctrsv = in_c(ctx, layout, uplo, trans, diag, n, c_loc(a), lda, c_loc(x), incx, &
        request)
  end function

  integer(c_int) function dagblas_ztrsv(ctx, layout, uplo, trans, diag, n, a, lda, x, incx, &
      request)
    type(c_ptr), value :: ctx
    integer(c_int), value :: layout, uplo, trans, diag
    integer(c_int64_t), value :: n, lda, incx
    complex(c_double_complex), pointer, intent(in) :: a, x
    type(dagblas_request), intent(out), optional :: request
    interface
      integer(c_int) function in_c(ctx, layout, uplo, trans, diag, n, a, lda, x, incx, &
          request) bind(C, name="dagblas_ztrsv")
        import
        type(c_ptr), value :: ctx, a, x
        integer(c_int), value :: layout, uplo, trans, diag
        integer(c_int64_t), value :: n, lda, incx
        type(dagblas_request), intent(out), optional :: request
      end function
    end interface
    dagblas_ztrsv = in_c(ctx, layout, uplo, trans, diag, n, c_loc(a), lda, c_loc(x), incx, &
        request)
  end function

  integer(c_int) function dagblas_htbsv(ctx, layout, uplo, trans, diag, n, k, a, lda, x, incx, &
      request)
    type(c_ptr), value :: ctx
    integer(c_int), value :: layout, uplo, trans, diag
    integer(c_int64_t), value :: n, k, lda, incx
    integer(c_int16_t), pointer, intent(in) :: a, x
    type(dagblas_request), intent(out), optional :: request
    interface
      integer(c_int) function in_c(ctx, layout, uplo, trans, diag, n, k, a, lda, x, incx, &
          request) bind(C, name="dagblas_htbsv")
        import
        type(c_ptr), value :: ctx, a, x
        integer(c_int), value :: layout, uplo, trans, diag
        integer(c_int64_t), value :: n, k, lda, incx
        type(dagblas_request), intent(out), optional :: request
      end function
    end interface
    dagblas_htbsv = in_c(ctx, layout, uplo, trans, diag, n, k, c_loc(a), lda, c_loc(x), incx, &
        request)
  end function

  integer(c_int) function dagblas_stbsv(ctx, layout, uplo, trans, diag, n, k, a, lda, x, incx, &
      request)
    type(c_ptr), value :: ctx
    integer(c_int), value :: layout, uplo, trans, diag
    integer(c_int64_t), value :: n, k, lda, incx
    real(c_float), pointer, intent(in) :: a, x
    type(dagblas_request), intent(out), optional :: request
    interface
      integer(c_int) function in_c(ctx, layout, uplo, trans, diag, n, k, a, lda, x, incx, &
          request) bind(C, name="dagblas_stbsv")
        import
        type(c_ptr), value :: ctx, a, x
        integer(c_int), value :: layout, uplo, trans, diag
        integer(c_int64_t), value :: n, k, lda, incx
        type(dagblas_request), intent(out), optional :: request
      end function
    end interface
    dagblas_stbsv = in_c(ctx, layout, uplo, trans, diag, n, k, c_loc(a), lda, c_loc(x), incx, &
        request)
  end function

  integer(c_int) function dagblas_dtbsv(ctx, layout, uplo, trans, diag, n, k, a, lda, x, incx, &
      request)
    type(c_ptr), value :: ctx
    integer(c_int), value :: layout, uplo, trans, diag
    integer(c_int64_t), value :: n, k, lda, incx
    real(c_double), pointer, intent(in) :: a, x
    type(dagblas_request), intent(out), optional :: request
    interface
      integer(c_int) function in_c(ctx, layout, uplo, trans, diag, n, k, a, lda, x, incx, &
          request) bind(C, name="dagblas_dtbsv")
        import
        type(c_ptr), value :: ctx, a, x
        integer(c_int), value :: layout, uplo, trans, diag
        integer(c_int64_t), value :: n, k, lda, incx
        type(dagblas_request), intent(out), optional :: request
      end function
    end interface
    dagblas_dtbsv = in_c(ctx, layout, uplo, trans, diag, n, k, c_loc(a), lda, c_loc(x), incx, &
        request)
  end function

  integer(c_int) function dagblas_ctbsv(ctx, layout, uplo, trans, diag, n, k, a, lda, x, incx, &
      request)
    type(c_ptr), value :: ctx
    integer(c_int), value :: layout, uplo, trans, diag
    integer(c_int64_t), value :: n, k, lda, incx
    complex(c_float_complex), pointer, intent(in) :: a, x
    type(dagblas_request), intent(out), optional :: request
    interface
      integer(c_int) function in_c(ctx, layout, uplo, trans, diag, n, k, a, lda, x, incx, &
          request) bind(C, name="dagblas_ctbsv")
        import
        type(c_ptr), value :: ctx, a, x
        integer(c_int), value :: layout, uplo, trans, diag
        integer(c_int64_t), value :: n, k, lda, incx
        type(dagblas_request), intent(out), optional :: request
      end function
    end interface
    dagblas_ctbsv = in_c(ctx, layout, uplo, trans, diag, n, k, c_loc(a), lda, c_loc(x), incx, &
        request)
  end function

  integer(c_int) function dagblas_ztbsv(ctx, layout, uplo, trans, diag, n, k, a, lda, x, incx, &
      request)
    type(c_ptr), value :: ctx
    integer(c_int), value :: layout, uplo, trans, diag
    integer(c_int64_t), value :: n, k, lda, incx
    complex(c_double_complex), pointer, intent(in) :: a, x
    type(dagblas_request), intent(out), optional :: request
    interface
      integer(c_int) function in_c(ctx, layout, uplo, trans, diag, n, k, a, lda, x, incx, &
          request) bind(C, name="dagblas_ztbsv")
        import
        type(c_ptr), value :: ctx, a, x
        integer(c_int), value :: layout, uplo, trans, diag
        integer(c_int64_t), value :: n, k, lda, incx
        type(dagblas_request), intent(out), optional :: request
      end function
    end interface
    dagblas_ztbsv = in_c(ctx, layout, uplo, trans, diag, n, k, c_loc(a), lda, c_loc(x), incx, &
        request)
  end function

  integer(c_int) function dagblas_htpsv(ctx, layout, uplo, trans, diag, n, ap, x, incx, request)
    type(c_ptr), value :: ctx
    integer(c_int), value :: layout, uplo, trans, diag
    integer(c_int64_t), value :: n, incx
    integer(c_int16_t), pointer, intent(in) :: ap, x
    type(dagblas_request), intent(out), optional :: request
    interface
      integer(c_int) function in_c(ctx, layout, uplo, trans, diag, n, ap, x, incx, &
          request) bind(C, name="dagblas_htpsv")
        import
        type(c_ptr), value :: ctx, ap, x
        integer(c_int), value :: layout, uplo, trans, diag
        integer(c_int64_t), value :: n, incx
        type(dagblas_request), intent(out), optional :: request
      end function
    end interface
    dagblas_htpsv = in_c(ctx, layout, uplo, trans, diag, n, c_loc(ap), c_loc(x), incx, request)
  end function

  integer(c_int) function dagblas_stpsv(ctx, layout, uplo, trans, diag, n, ap, x, incx, request)
    type(c_ptr), value :: ctx
    integer(c_int), value :: layout, uplo, trans, diag
    integer(c_int64_t), value :: n, incx
    real(c_float), pointer, intent(in) :: ap, x
    type(dagblas_request), intent(out), optional :: request
    interface
      integer(c_int) function in_c(ctx, layout, uplo, trans, diag, n, ap, x, incx, &
          request) bind(C, name="dagblas_stpsv")
        import
        type(c_ptr), value :: ctx, ap, x
        integer(c_int), value :: layout, uplo, trans, diag
        integer(c_int64_t), value :: n, incx
        type(dagblas_request), intent(out), optional :: request
      end function
    end interface
    dagblas_stpsv = in_c(ctx, layout, uplo, trans, diag, n, c_loc(ap), c_loc(x), incx, request)
  end function

  integer(c_int) function dagblas_dtpsv(ctx, layout, uplo, trans, diag, n, ap, x, incx, request)
    type(c_ptr), value :: ctx
    integer(c_int), value :: layout, uplo, trans, diag
    integer(c_int64_t), value :: n, incx
    real(c_double), pointer, intent(in) :: ap, x
    type(dagblas_request), intent(out), optional :: request
    interface
      integer(c_int) function in_c(ctx, layout, uplo, trans, diag, n, ap, x, incx, &
          request) bind(C, name="dagblas_dtpsv")
        import
        type(c_ptr), value :: ctx, ap, x
        integer(c_int), value :: layout, uplo, trans, diag
        integer(c_int64_t), value :: n, incx
        type(dagblas_request), intent(out), optional :: request
      end function
    end interface
    dagblas_dtpsv = in_c(ctx, layout, uplo, trans, diag, n, c_loc(ap), c_loc(x), incx, request)
  end function

  integer(c_int) function dagblas_ctpsv(ctx, layout, uplo, trans, diag, n, ap, x, incx, request)
    type(c_ptr), value :: ctx
    integer(c_int), value :: layout, uplo, trans, diag
    integer(c_int64_t), value :: n, incx
    complex(c_float_complex), pointer, intent(in) :: ap, x
    type(dagblas_request), intent(out), optional :: request
    interface
      integer(c_int) function in_c(ctx, layout, uplo, trans, diag, n, ap, x, incx, &
          request) bind(C, name="dagblas_ctpsv")
        import
        type(c_ptr), value :: ctx, ap, x
        integer(c_int), value :: layout, uplo, trans, diag
        integer(c_int64_t), value :: n, incx
        type(dagblas_request), intent(out), optional :: request
      end function
    end interface
    dagblas_ctpsv = in_c(ctx, layout, uplo, trans, diag, n, c_loc(ap), c_loc(x), incx, request)
  end function

  integer(c_int) function dagblas_ztpsv(ctx, layout, uplo, trans, diag, n, ap, x, incx, request)
    type(c_ptr), value :: ctx
    integer(c_int), value :: layout, uplo, trans, diag
    integer(c_int64_t), value :: n, incx
    complex(c_double_complex), pointer, intent(in) :: ap, x
    type(dagblas_request), intent(out), optional :: request
    interface
      integer(c_int) function in_c(ctx, layout, uplo, trans, diag, n, ap, x, incx, &
          request) bind(C, name="dagblas_ztpsv")
        import
        type(c_ptr), value :: ctx, ap, x
        integer(c_int), value :: layout, uplo, trans, diag
        integer(c_int64_t), value :: n, incx
        type(dagblas_request), intent(out), optional :: request
      end function
    end interface
    dagblas_ztpsv = in_c(ctx, layout, uplo, trans, diag, n, c_loc(ap), c_loc(x), incx, request)
  end function

  integer(c_int) function dagblas_hger(ctx, layout, m, n, alpha, x, incx, y, incy, a, lda, &
      request)
    type(c_ptr), value :: ctx
    integer(c_int), value :: layout
    integer(c_int64_t), value :: m, n, incx, incy, lda
    real(c_float), value :: alpha
    integer(c_int16_t), pointer, intent(in) :: x, y, a
    type(dagblas_request), intent(out), optional :: request
    interface
      integer(c_int) function in_c(ctx, layout, m, n, alpha, x, incx, y, incy, a, lda, &
          request) bind(C, name="dagblas_hger")
        import
        type(c_ptr), value :: ctx, x, y, a
        integer(c_int), value :: layout
        integer(c_int64_t), value :: m, n, incx, incy, lda
        real(c_float), value :: alpha
        type(dagblas_request), intent(out), optional :: request
      end function
    end interface
    dagblas_hger = in_c(ctx, layout, m, n, alpha, c_loc(x), incx, c_loc(y), incy, c_loc(a), lda, &
        request)
  end function

  integer(c_int) function dagblas_sger(ctx, layout, m, n, alpha, x, incx, y, incy, a, lda, &
      request)
    type(c_ptr), value :: ctx
    integer(c_int), value :: layout
    integer(c_int64_t), value :: m, n, incx, incy, lda
    real(c_float), value :: alpha
    real(c_float), pointer, intent(in) :: x, y, a
    type(dagblas_request), intent(out), optional :: request
    interface
      integer(c_int) function in_c(ctx, layout, m, n, alpha, x, incx, y, incy, a, lda, &
          request) bind(C, name="dagblas_sger")
        import
        type(c_ptr), value :: ctx, x, y, a
        integer(c_int), value :: layout
        integer(c_int64_t), value :: m, n, incx, incy, lda
        real(c_float), value :: alpha
        type(dagblas_request), intent(out), optional :: request
      end function
    end interface
    dagblas_sger = in_c(ctx, layout, m, n, alpha, c_loc(x), incx, c_loc(y), incy, c_loc(a), lda, &
        request)
  end function

  integer(c_int) function dagblas_dger(ctx, layout, m, n, alpha, x, incx, y, incy, a, lda, &
      request)
    type(c_ptr), value :: ctx
    integer(c_int), value :: layout
    integer(c_int64_t), value :: m, n, incx, incy, lda
    real(c_double), value :: alpha
    real(c_double), pointer, intent(in) :: x, y, a
    type(dagblas_request), intent(out), optional :: request
    interface
      integer(c_int) function in_c(ctx, layout, m, n, alpha, x, incx, y, incy, a, lda, &
          request) bind(C, name="dagblas_dger")
        import
        type(c_ptr), value :: ctx, x, y, a
        integer(c_int), value :: layout
        integer(c_int64_t), value :: m, n, incx, incy, lda
        real(c_double), value :: alpha
        type(dagblas_request), intent(out), optional :: request
      end function
    end interface
    dagblas_dger = in_c(ctx, layout, m, n, alpha, c_loc(x), incx, c_loc(y), incy, c_loc(a), lda, &
        request)
  end function

  integer(c_int) function dagblas_cgeru(ctx, layout, m, n, alpha, x, incx, y, incy, a, lda, &
      request)
    type(c_ptr), value :: ctx
    integer(c_int), value :: layout
    integer(c_int64_t), value :: m, n, incx, incy, lda
    complex(c_float_complex), intent(in) :: alpha
    complex(c_float_complex), pointer, intent(in) :: x, y, a
    type(dagblas_request), intent(out), optional :: request
    interface
      integer(c_int) function in_c(ctx, layout, m, n, alpha, x, incx, y, incy, a, lda, &
          request) bind(C, name="dagblas_cgeru")
        import
        type(c_ptr), value :: ctx, x, y, a
        integer(c_int), value :: layout
        integer(c_int64_t), value :: m, n, incx, incy, lda
        complex(c_float_complex), intent(in) :: alpha
        type(dagblas_request), intent(out), optional :: request
      end function
    end interface
    dagblas_cgeru = in_c(ctx, layout, m, n, alpha, c_loc(x), incx, c_loc(y), incy, c_loc(a), lda, &
        request)
  end function

  integer(c_int) function dagblas_zgeru(ctx, layout, m, n, alpha, x, incx, y, incy, a, lda, &
      request)
    type(c_ptr), value :: ctx
    integer(c_int), value :: layout
    integer(c_int64_t), value :: m, n, incx, incy, lda
    complex(c_double_complex), intent(in) :: alpha
    complex(c_double_complex), pointer, intent(in) :: x, y, a
    type(dagblas_request), intent(out), optional :: request
    interface
      integer(c_int) function in_c(ctx, layout, m, n, alpha, x, incx, y, incy, a, lda, &
          request) bind(C, name="dagblas_zgeru")
        import
        type(c_ptr), value :: ctx, x, y, a
        integer(c_int), value :: layout
        integer(c_int64_t), value :: m, n, incx, incy, lda
        complex(c_double_complex), intent(in) :: alpha
        type(dagblas_request), intent(out), optional :: request
      end function
    end interface
    dagblas_zgeru = in_c(ctx, layout, m, n, alpha, c_loc(x), incx, c_loc(y), incy, c_loc(a), lda, &
        request)
  end function

  integer(c_int) function dagblas_cgerc(ctx, layout, m, n, alpha, x, incx, y, incy, a, lda, &
      request)
    type(c_ptr), value :: ctx
    integer(c_int), value :: layout
    integer(c_int64_t), value :: m, n, incx, incy, lda
    complex(c_float_complex), intent(in) :: alpha
    complex(c_float_complex), pointer, intent(in) :: x, y, a
    type(dagblas_request), intent(out), optional :: request
    interface
      integer(c_int) function in_c(ctx, layout, m, n, alpha, x, incx, y, incy, a, lda, &
          request) bind(C, name="dagblas_cgerc")
        import
        type(c_ptr), value :: ctx, x, y, a
        integer(c_int), value :: layout
        integer(c_int64_t), value :: m, n, incx, incy, lda
        complex(c_float_complex), intent(in) :: alpha
        type(dagblas_request), intent(out), optional :: request
      end function
    end interface
    dagblas_cgerc = in_c(ctx, layout, m, n, alpha, c_loc(x), incx, c_loc(y), incy, c_loc(a), lda, &
        request)
  end function

  integer(c_int) function dagblas_zgerc(ctx, layout, m, n, alpha, x, incx, y, incy, a, lda, &
      request)
    type(c_ptr), value :: ctx
    integer(c_int), value :: layout
    integer(c_int64_t), value :: m, n, incx, incy, lda
    complex(c_double_complex), intent(in) :: alpha
    complex(c_double_complex), pointer, intent(in) :: x, y, a
    type(dagblas_request), intent(out), optional :: request
    interface
      integer(c_int) function in_c(ctx, layout, m, n, alpha, x, incx, y, incy, a, lda, &
          request) bind(C, name="dagblas_zgerc")
        import
        type(c_ptr), value :: ctx, x, y, a
        integer(c_int), value :: layout
        integer(c_int64_t), value :: m, n, incx, incy, lda
        complex(c_double_complex), intent(in) :: alpha
        type(dagblas_request), intent(out), optional :: request
      end function
    end interface
    dagblas_zgerc = in_c(ctx, layout, m, n, alpha, c_loc(x), incx, c_loc(y), incy, c_loc(a), lda, &
        request)
  end function

  integer(c_int) function dagblas_hsyr(ctx, layout, uplo, n, alpha, x, incx, a, lda, request)
    type(c_ptr), value :: ctx
    integer(c_int), value :: layout, uplo
    integer(c_int64_t), value :: n, incx, lda
    real(c_float), value :: alpha
    integer(c_int16_t), pointer, intent(in) :: x, a
    type(dagblas_request), intent(out), optional :: request
    interface
      integer(c_int) function in_c(ctx, layout, uplo, n, alpha, x, incx, a, lda, &
          request) bind(C, name="dagblas_hsyr")
        import
        type(c_ptr), value :: ctx, x, a
        integer(c_int), value :: layout, uplo
        integer(c_int64_t), value :: n, incx, lda
        real(c_float), value :: alpha
        type(dagblas_request), intent(out), optional :: request
      end function
    end interface
    dagblas_hsyr = in_c(ctx, layout, uplo, n, alpha, c_loc(x), incx, c_loc(a), lda, request)
  end function

  integer(c_int) function dagblas_ssyr(ctx, layout, uplo, n, alpha, x, incx, a, lda, request)
    type(c_ptr), value :: ctx
    integer(c_int), value :: layout, uplo
    integer(c_int64_t), value :: n, incx, lda
    real(c_float), value :: alpha
    real(c_float), pointer, intent(in) :: x, a
    type(dagblas_request), intent(out), optional :: request
    interface
      integer(c_int) function in_c(ctx, layout, uplo, n, alpha, x, incx, a, lda, &
          request) bind(C, name="dagblas_ssyr")
        import
        type(c_ptr), value :: ctx, x, a
        integer(c_int), value :: layout, uplo
        integer(c_int64_t), value :: n, incx, lda
        real(c_float), value :: alpha
        type(dagblas_request), intent(out), optional :: request
      end function
    end interface
    dagblas_ssyr = in_c(ctx, layout, uplo, n, alpha, c_loc(x), incx, c_loc(a), lda, request)
  end function

  integer(c_int) function dagblas_dsyr(ctx, layout, uplo, n, alpha, x, incx, a, lda, request)
    type(c_ptr), value :: ctx
    integer(c_int), value :: layout, uplo
    integer(c_int64_t), value :: n, incx, lda
    real(c_double), value :: alpha
    real(c_double), pointer, intent(in) :: x, a
    type(dagblas_request), intent(out), optional :: request
    interface
      integer(c_int) function in_c(ctx, layout, uplo, n, alpha, x, incx, a, lda, &
          request) bind(C, name="dagblas_dsyr")
        import
        type(c_ptr), value :: ctx, x, a
        integer(c_int), value :: layout, uplo
        integer(c_int64_t), value :: n, incx, lda
        real(c_double), value :: alpha
        type(dagblas_request), intent(out), optional :: request
      end function
    end interface
    dagblas_dsyr = in_c(ctx, layout, uplo, n, alpha, c_loc(x), incx, c_loc(a), lda, request)
  end function

  integer(c_int) function dagblas_hspr(ctx, layout, uplo, n, alpha, x, incx, ap, request)
    type(c_ptr), value :: ctx
    integer(c_int), value :: layout, uplo
    integer(c_int64_t), value :: n, incx
    real(c_float), value :: alpha
    integer(c_int16_t), pointer, intent(in) :: x, ap
    type(dagblas_request), intent(out), optional :: request
    interface
      integer(c_int) function in_c(ctx, layout, uplo, n, alpha, x, incx, ap, &
          request) bind(C, name="dagblas_hspr")
        import
        type(c_ptr), value :: ctx, x, ap
        integer(c_int), value :: layout, uplo
        integer(c_int64_t), value :: n, incx
        real(c_float), value :: alpha
        type(dagblas_request), intent(out), optional :: request
      end function
    end interface
    dagblas_hspr = in_c(ctx, layout, uplo, n, alpha, c_loc(x), incx, c_loc(ap), request)
  end function

  integer(c_int) function dagblas_sspr(ctx, layout, uplo, n, alpha, x, incx, ap, request)
    type(c_ptr), value :: ctx
    integer(c_int), value :: layout, uplo
    integer(c_int64_t), value :: n, incx
    real(c_float), value :: alpha
    real(c_float), pointer, intent(in) :: x, ap
    type(dagblas_request), intent(out), optional :: request
    interface
      integer(c_int) function in_c(ctx, layout, uplo, n, alpha, x, incx, ap, &
          request) bind(C, name="dagblas_sspr")
        import
        type(c_ptr), value :: ctx, x, ap
        integer(c_int), value :: layout, uplo
        integer(c_int64_t), value :: n, incx
        real(c_float), value :: alpha
        type(dagblas_request), intent(out), optional :: request
      end function
    end interface
    dagblas_sspr = in_c(ctx, layout, uplo, n, alpha, c_loc(x), incx, c_loc(ap), request)
  end function

  integer(c_int) function dagblas_dspr(ctx, layout, uplo, n, alpha, x, incx, ap, request)
    type(c_ptr), value :: ctx
    integer(c_int), value :: layout, uplo
    integer(c_int64_t), value :: n, incx
    real(c_double), value :: alpha
    real(c_double), pointer, intent(in) :: x, ap
    type(dagblas_request), intent(out), optional :: request
    interface
      integer(c_int) function in_c(ctx, layout, uplo, n, alpha, x, incx, ap, &
          request) bind(C, name="dagblas_dspr")
        import
        type(c_ptr), value :: ctx, x, ap
        integer(c_int), value :: layout, uplo
        integer(c_int64_t), value :: n, incx
        real(c_double), value :: alpha
        type(dagblas_request), intent(out), optional :: request
      end function
    end interface
    dagblas_dspr = in_c(ctx, layout, uplo, n, alpha, c_loc(x), incx, c_loc(ap), request)
  end function

  integer(c_int) function dagblas_cher(ctx, layout, uplo, n, alpha, x, incx, a, lda, request)
    type(c_ptr), value :: ctx
    integer(c_int), value :: layout, uplo
    integer(c_int64_t), value :: n, incx, lda
    real(c_float), value :: alpha
    complex(c_float_complex), pointer, intent(in) :: x, a
    type(dagblas_request), intent(out), optional :: request
    interface
      integer(c_int) function in_c(ctx, layout, uplo, n, alpha, x, incx, a, lda, &
          request) bind(C, name="dagblas_cher")
        import
        type(c_ptr), value :: ctx, x, a
        integer(c_int), value :: layout, uplo
        integer(c_int64_t), value :: n, incx, lda
        real(c_float), value :: alpha
        type(dagblas_request), intent(out), optional :: request
      end function
    end interface
    dagblas_cher = in_c(ctx, layout, uplo, n, alpha, c_loc(x), incx, c_loc(a), lda, request)
  end function

  integer(c_int) function dagblas_zher(ctx, layout, uplo, n, alpha, x, incx, a, lda, request)
    type(c_ptr), value :: ctx
    integer(c_int), value :: layout, uplo
    integer(c_int64_t), value :: n, incx, lda
    real(c_double), value :: alpha
    complex(c_double_complex), pointer, intent(in) :: x, a
    type(dagblas_request), intent(out), optional :: request
    interface
      integer(c_int) function in_c(ctx, layout, uplo, n, alpha, x, incx, a, lda, &
          request) bind(C, name="dagblas_zher")
        import
        type(c_ptr), value :: ctx, x, a
        integer(c_int), value :: layout, uplo
        integer(c_int64_t), value :: n, incx, lda
        real(c_double), value :: alpha
        type(dagblas_request), intent(out), optional :: request
      end function
    end interface
    dagblas_zher = in_c(ctx, layout, uplo, n, alpha, c_loc(x), incx, c_loc(a), lda, request)
  end function

  integer(c_int) function dagblas_chpr(ctx, layout, uplo, n, alpha, x, incx, ap, request)
    type(c_ptr), value :: ctx
    integer(c_int), value :: layout, uplo
    integer(c_int64_t), value :: n, incx
    real(c_float), value :: alpha
    complex(c_float_complex), pointer, intent(in) :: x, ap
    type(dagblas_request), intent(out), optional :: request
    interface
      integer(c_int) function in_c(ctx, layout, uplo, n, alpha, x, incx, ap, &
          request) bind(C, name="dagblas_chpr")
        import
        type(c_ptr), value :: ctx, x, ap
        integer(c_int), value :: layout, uplo
        integer(c_int64_t), value :: n, incx
        real(c_float), value :: alpha
        type(dagblas_request), intent(out), optional :: request
      end function
    end interface
    dagblas_chpr = in_c(ctx, layout, uplo, n, alpha, c_loc(x), incx, c_loc(ap), request)
  end function

  integer(c_int) function dagblas_zhpr(ctx, layout, uplo, n, alpha, x, incx, ap, request)
    type(c_ptr), value :: ctx
    integer(c_int), value :: layout, uplo
    integer(c_int64_t), value :: n, incx
    real(c_double), value :: alpha
    complex(c_double_complex), pointer, intent(in) :: x, ap
    type(dagblas_request), intent(out), optional :: request
    interface
      integer(c_int) function in_c(ctx, layout, uplo, n, alpha, x, incx, ap, &
          request) bind(C, name="dagblas_zhpr")
        import
        type(c_ptr), value :: ctx, x, ap
        integer(c_int), value :: layout, uplo
        integer(c_int64_t), value :: n, incx
        real(c_double), value :: alpha
        type(dagblas_request), intent(out), optional :: request
      end function
    end interface
    dagblas_zhpr = in_c(ctx, layout, uplo, n, alpha, c_loc(x), incx, c_loc(ap), request)
  end function

  integer(c_int) function dagblas_hsyr2(ctx, layout, uplo, n, alpha, x, incx, y, incy, a, lda, &
      request)
    type(c_ptr), value :: ctx
    integer(c_int), value :: layout, uplo
    integer(c_int64_t), value :: n, incx, incy, lda
    real(c_float), value :: alpha
    integer(c_int16_t), pointer, intent(in) :: x, y, a
    type(dagblas_request), intent(out), optional :: request
    interface
      integer(c_int) function in_c(ctx, layout, uplo, n, alpha, x, incx, y, incy, a, lda, &
          request) bind(C, name="dagblas_hsyr2")
        import
        type(c_ptr), value :: ctx, x, y, a
        integer(c_int), value :: layout, uplo
        integer(c_int64_t), value :: n, incx, incy, lda
        real(c_float), value :: alpha
        type(dagblas_request), intent(out), optional :: request
      end function
    end interface
    dagblas_hsyr2 = in_c(ctx, layout, uplo, n, alpha, c_loc(x), incx, c_loc(y), incy, c_loc(a), &
        lda, request)
  end function

  integer(c_int) function dagblas_ssyr2(ctx, layout, uplo, n, alpha, x, incx, y, incy, a, lda, &
      request)
    type(c_ptr), value :: ctx
    integer(c_int), value :: layout, uplo
    integer(c_int64_t), value :: n, incx, incy, lda
    real(c_float), value :: alpha
    real(c_float), pointer, intent(in) :: x, y, a
    type(dagblas_request), intent(out), optional :: request
    interface
      integer(c_int) function in_c(ctx, layout, uplo, n, alpha, x, incx, y, incy, a, lda, &
          request) bind(C, name="dagblas_ssyr2")
        import
        type(c_ptr), value :: ctx, x, y, a
        integer(c_int), value :: layout, uplo
        integer(c_int64_t), value :: n, incx, incy, lda
        real(c_float), value :: alpha
        type(dagblas_request), intent(out), optional :: request
      end function
    end interface
    dagblas_ssyr2 = in_c(ctx, layout, uplo, n, alpha, c_loc(x), incx, c_loc(y), incy, c_loc(a), &
        lda, request)
  end function

  integer(c_int) function dagblas_dsyr2(ctx, layout, uplo, n, alpha, x, incx, y, incy, a, lda, &
      request)
    type(c_ptr), value :: ctx
    integer(c_int), value :: layout, uplo
    integer(c_int64_t), value :: n, incx, incy, lda
    real(c_double), value :: alpha
    real(c_double), pointer, intent(in) :: x, y, a
    type(dagblas_request), intent(out), optional :: request
    interface
      integer(c_int) function in_c(ctx, layout, uplo, n, alpha, x, incx, y, incy, a, lda, &
          request) bind(C, name="dagblas_dsyr2")
        import
        type(c_ptr), value :: ctx, x, y, a
        integer(c_int), value :: layout, uplo
        integer(c_int64_t), value :: n, incx, incy, lda
        real(c_double), value :: alpha
        type(dagblas_request), intent(out), optional :: request
      end function
    end interface
    dagblas_dsyr2 = in_c(ctx, layout, uplo, n, alpha, c_loc(x), incx, c_loc(y), incy, c_loc(a), &
        lda, request)
  end function

  integer(c_int) function dagblas_hspr2(ctx, layout, uplo, n, alpha, x, incx, y, incy, ap, &
      request)
    type(c_ptr), value :: ctx
    integer(c_int), value :: layout, uplo
    integer(c_int64_t), value :: n, incx, incy
    real(c_float), value :: alpha
    integer(c_int16_t), pointer, intent(in) :: x, y, ap
    type(dagblas_request), intent(out), optional :: request
    interface
      integer(c_int) function in_c(ctx, layout, uplo, n, alpha, x, incx, y, incy, ap, &
          request) bind(C, name="dagblas_hspr2")
        import
        type(c_ptr), value :: ctx, x, y, ap
        integer(c_int), value :: layout, uplo
        integer(c_int64_t), value :: n, incx, incy
        real(c_float), value :: alpha
        type(dagblas_request), intent(out), optional :: request
      end function
    end interface
    dagblas_hspr2 = in_c(ctx, layout, uplo, n, alpha, c_loc(x), incx, c_loc(y), incy, c_loc(ap), &
        request)
  end function

  integer(c_int) function dagblas_sspr2(ctx, layout, uplo, n, alpha, x, incx, y, incy, ap, &
      request)
    type(c_ptr), value :: ctx
    integer(c_int), value :: layout, uplo
    integer(c_int64_t), value :: n, incx, incy
    real(c_float), value :: alpha
    real(c_float), pointer, intent(in) :: x, y, ap
    type(dagblas_request), intent(out), optional :: request
    interface
      integer(c_int) function in_c(ctx, layout, uplo, n, alpha, x, incx, y, incy, ap, &
          request) bind(C, name="dagblas_sspr2")
        import
        type(c_ptr), value :: ctx, x, y, ap
        integer(c_int), value :: layout, uplo
        integer(c_int64_t), value :: n, incx, incy
        real(c_float), value :: alpha
        type(dagblas_request), intent(out), optional :: request
      end function
    end interface
    dagblas_sspr2 = in_c(ctx, layout, uplo, n, alpha, c_loc(x), incx, c_loc(y), incy, c_loc(ap), &
        request)
  end function

  integer(c_int) function dagblas_dspr2(ctx, layout, uplo, n, alpha, x, incx, y, incy, ap, &
      request)
    type(c_ptr), value :: ctx
    integer(c_int), value :: layout, uplo
    integer(c_int64_t), value :: n, incx, incy
    real(c_double), value :: alpha
    real(c_double), pointer, intent(in) :: x, y, ap
    type(dagblas_request), intent(out), optional :: request
    interface
      integer(c_int) function in_c(ctx, layout, uplo, n, alpha, x, incx, y, incy, ap, &
          request) bind(C, name="dagblas_dspr2")
        import
        type(c_ptr), value :: ctx, x, y, ap
        integer(c_int), value :: layout, uplo
        integer(c_int64_t), value :: n, incx, incy
        real(c_double), value :: alpha
        type(dagblas_request), intent(out), optional :: request
      end function
    end interface
    dagblas_dspr2 = in_c(ctx, layout, uplo, n, alpha, c_loc(x), incx, c_loc(y), incy, c_loc(ap), &
        request)
  end function

  integer(c_int) function dagblas_cher2(ctx, layout, uplo, n, alpha, x, incx, y, incy, a, lda, &
      request)
    type(c_ptr), value :: ctx
    integer(c_int), value :: layout, uplo
    integer(c_int64_t), value :: n, incx, incy, lda
    complex(c_float_complex), intent(in) :: alpha
    complex(c_float_complex), pointer, intent(in) :: x, y, a
    type(dagblas_request), intent(out), optional :: request
    interface
      integer(c_int) function in_c(ctx, layout, uplo, n, alpha, x, incx, y, incy, a, lda, &
          request) bind(C, name="dagblas_cher2")
        import
        type(c_ptr), value :: ctx, x, y, a
        integer(c_int), value :: layout, uplo
        integer(c_int64_t), value :: n, incx, incy, lda
        complex(c_float_complex), intent(in) :: alpha
        type(dagblas_request), intent(out), optional :: request
      end function
    end interface
    dagblas_cher2 = in_c(ctx, layout, uplo, n, alpha, c_loc(x), incx, c_loc(y), incy, c_loc(a), &
        lda, request)
  end function

  integer(c_int) function dagblas_zher2(ctx, layout, uplo, n, alpha, x, incx, y, incy, a, lda, &
      request)
    type(c_ptr), value :: ctx
    integer(c_int), value :: layout, uplo
    integer(c_int64_t), value :: n, incx, incy, lda
    complex(c_double_complex), intent(in) :: alpha
    complex(c_double_complex), pointer, intent(in) :: x, y, a
    type(dagblas_request), intent(out), optional :: request
    interface
      integer(c_int) function in_c(ctx, layout, uplo, n, alpha, x, incx, y, incy, a, lda, &
          request) bind(C, name="dagblas_zher2")
        import
        type(c_ptr), value :: ctx, x, y, a
        integer(c_int), value :: layout, uplo
        integer(c_int64_t), value :: n, incx, incy, lda
        complex(c_double_complex), intent(in) :: alpha
        type(dagblas_request), intent(out), optional :: request
      end function
    end interface
    dagblas_zher2 = in_c(ctx, layout, uplo, n, alpha, c_loc(x), incx, c_loc(y), incy, c_loc(a), &
        lda, request)
  end function

  integer(c_int) function dagblas_chpr2(ctx, layout, uplo, n, alpha, x, incx, y, incy, ap, &
      request)
    type(c_ptr), value :: ctx
    integer(c_int), value :: layout, uplo
    integer(c_int64_t), value :: n, incx, incy
    complex(c_float_complex), intent(in) :: alpha
    complex(c_float_complex), pointer, intent(in) :: x, y, ap
    type(dagblas_request), intent(out), optional :: request
    interface
      integer(c_int) function in_c(ctx, layout, uplo, n, alpha, x, incx, y, incy, ap, &
          request) bind(C, name="dagblas_chpr2")
        import
        type(c_ptr), value :: ctx, x, y, ap
        integer(c_int), value :: layout, uplo
        integer(c_int64_t), value :: n, incx, incy
        complex(c_float_complex), intent(in) :: alpha
        type(dagblas_request), intent(out), optional :: request
      end function
    end interface
    dagblas_chpr2 = in_c(ctx, layout, uplo, n, alpha, c_loc(x), incx, c_loc(y), incy, c_loc(ap), &
        request)
  end function

  integer(c_int) function dagblas_zhpr2(ctx, layout, uplo, n, alpha, x, incx, y, incy, ap, &
      request)
    type(c_ptr), value :: ctx
    integer(c_int), value :: layout, uplo
    integer(c_int64_t), value :: n, incx, incy
    complex(c_double_complex), intent(in) :: alpha
    complex(c_double_complex), pointer, intent(in) :: x, y, ap
    type(dagblas_request), intent(out), optional :: request
    interface
      integer(c_int) function in_c(ctx, layout, uplo, n, alpha, x, incx, y, incy, ap, &
          request) bind(C, name="dagblas_zhpr2")
        import
        type(c_ptr), value :: ctx, x, y, ap
        integer(c_int), value :: layout, uplo
        integer(c_int64_t), value :: n, incx, incy
        complex(c_double_complex), intent(in) :: alpha
        type(dagblas_request), intent(out), optional :: request
      end function
    end interface
    dagblas_zhpr2 = in_c(ctx, layout, uplo, n, alpha, c_loc(x), incx, c_loc(y), incy, c_loc(ap), &
        request)
  end function

end module
