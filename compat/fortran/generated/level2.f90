! Generated from tools/generate/routines.py; do not edit.
module dagblas_level2
  use dagblas_runtime
  implicit none
  private :: hgemv_32, sgemv_32, dgemv_32, cgemv_32, zgemv_32, hgbmv_32, sgbmv_32, dgbmv_32, &
      cgbmv_32, zgbmv_32, hsymv_32, ssymv_32, dsymv_32, hsbmv_32, ssbmv_32, dsbmv_32, hspmv_32, &
      sspmv_32, dspmv_32, chemv_32, zhemv_32, chbmv_32, zhbmv_32, chpmv_32, zhpmv_32, htrmv_32, &
      strmv_32, dtrmv_32, ctrmv_32, ztrmv_32, htbmv_32, stbmv_32, dtbmv_32, ctbmv_32, ztbmv_32, &
      htpmv_32, stpmv_32, dtpmv_32, ctpmv_32, ztpmv_32, htrsv_32, strsv_32, dtrsv_32, ctrsv_32, &
      ztrsv_32, htbsv_32, stbsv_32, dtbsv_32, ctbsv_32, ztbsv_32, htpsv_32, stpsv_32, dtpsv_32, &
      ctpsv_32, ztpsv_32, hger_32, sger_32, dger_32, cgeru_32, zgeru_32, cgerc_32, zgerc_32, &
      hsyr_32, ssyr_32, dsyr_32, hspr_32, sspr_32, dspr_32, cher_32, zher_32, chpr_32, zhpr_32, &
      hsyr2_32, ssyr2_32, dsyr2_32, hspr2_32, sspr2_32, dspr2_32, cher2_32, zher2_32, chpr2_32, &
      zhpr2_32
  interface dagblas_hgemv
    module procedure dagblas_hgemv, hgemv_32
  end interface
  interface dagblas_sgemv
    module procedure dagblas_sgemv, sgemv_32
  end interface
  interface dagblas_dgemv
    module procedure dagblas_dgemv, dgemv_32
  end interface
  interface dagblas_cgemv
    module procedure dagblas_cgemv, cgemv_32
  end interface
  interface dagblas_zgemv
    module procedure dagblas_zgemv, zgemv_32
  end interface
  interface dagblas_hgbmv
    module procedure dagblas_hgbmv, hgbmv_32
  end interface
  interface dagblas_sgbmv
    module procedure dagblas_sgbmv, sgbmv_32
  end interface
  interface dagblas_dgbmv
    module procedure dagblas_dgbmv, dgbmv_32
  end interface
  interface dagblas_cgbmv
    module procedure dagblas_cgbmv, cgbmv_32
  end interface
  interface dagblas_zgbmv
    module procedure dagblas_zgbmv, zgbmv_32
  end interface
  interface dagblas_hsymv
    module procedure dagblas_hsymv, hsymv_32
  end interface
  interface dagblas_ssymv
    module procedure dagblas_ssymv, ssymv_32
  end interface
  interface dagblas_dsymv
    module procedure dagblas_dsymv, dsymv_32
  end interface
  interface dagblas_hsbmv
    module procedure dagblas_hsbmv, hsbmv_32
  end interface
  interface dagblas_ssbmv
    module procedure dagblas_ssbmv, ssbmv_32
  end interface
  interface dagblas_dsbmv
    module procedure dagblas_dsbmv, dsbmv_32
  end interface
  interface dagblas_hspmv
    module procedure dagblas_hspmv, hspmv_32
  end interface
  interface dagblas_sspmv
    module procedure dagblas_sspmv, sspmv_32
  end interface
  interface dagblas_dspmv
    module procedure dagblas_dspmv, dspmv_32
  end interface
  interface dagblas_chemv
    module procedure dagblas_chemv, chemv_32
  end interface
  interface dagblas_zhemv
    module procedure dagblas_zhemv, zhemv_32
  end interface
  interface dagblas_chbmv
    module procedure dagblas_chbmv, chbmv_32
  end interface
  interface dagblas_zhbmv
    module procedure dagblas_zhbmv, zhbmv_32
  end interface
  interface dagblas_chpmv
    module procedure dagblas_chpmv, chpmv_32
  end interface
  interface dagblas_zhpmv
    module procedure dagblas_zhpmv, zhpmv_32
  end interface
  interface dagblas_htrmv
    module procedure dagblas_htrmv, htrmv_32
  end interface
  interface dagblas_strmv
    module procedure dagblas_strmv, strmv_32
  end interface
  interface dagblas_dtrmv
    module procedure dagblas_dtrmv, dtrmv_32
  end interface
  interface dagblas_ctrmv
    module procedure dagblas_ctrmv, ctrmv_32
  end interface
  interface dagblas_ztrmv
    module procedure dagblas_ztrmv, ztrmv_32
  end interface
  interface dagblas_htbmv
    module procedure dagblas_htbmv, htbmv_32
  end interface
  interface dagblas_stbmv
    module procedure dagblas_stbmv, stbmv_32
  end interface
  interface dagblas_dtbmv
    module procedure dagblas_dtbmv, dtbmv_32
  end interface
  interface dagblas_ctbmv
    module procedure dagblas_ctbmv, ctbmv_32
  end interface
  interface dagblas_ztbmv
    module procedure dagblas_ztbmv, ztbmv_32
  end interface
  interface dagblas_htpmv
    module procedure dagblas_htpmv, htpmv_32
  end interface
  interface dagblas_stpmv
    module procedure dagblas_stpmv, stpmv_32
  end interface
  interface dagblas_dtpmv
    module procedure dagblas_dtpmv, dtpmv_32
  end interface
  interface dagblas_ctpmv
    module procedure dagblas_ctpmv, ctpmv_32
  end interface
  interface dagblas_ztpmv
    module procedure dagblas_ztpmv, ztpmv_32
  end interface
  interface dagblas_htrsv
    module procedure dagblas_htrsv, htrsv_32
  end interface
  interface dagblas_strsv
    module procedure dagblas_strsv, strsv_32
  end interface
  interface dagblas_dtrsv
    module procedure dagblas_dtrsv, dtrsv_32
  end interface
  interface dagblas_ctrsv
    module procedure dagblas_ctrsv, ctrsv_32
  end interface
  interface dagblas_ztrsv
    module procedure dagblas_ztrsv, ztrsv_32
  end interface
  interface dagblas_htbsv
    module procedure dagblas_htbsv, htbsv_32
  end interface
  interface dagblas_stbsv
    module procedure dagblas_stbsv, stbsv_32
  end interface
  interface dagblas_dtbsv
    module procedure dagblas_dtbsv, dtbsv_32
  end interface
  interface dagblas_ctbsv
    module procedure dagblas_ctbsv, ctbsv_32
  end interface
  interface dagblas_ztbsv
    module procedure dagblas_ztbsv, ztbsv_32
  end interface
  interface dagblas_htpsv
    module procedure dagblas_htpsv, htpsv_32
  end interface
  interface dagblas_stpsv
    module procedure dagblas_stpsv, stpsv_32
  end interface
  interface dagblas_dtpsv
    module procedure dagblas_dtpsv, dtpsv_32
  end interface
  interface dagblas_ctpsv
    module procedure dagblas_ctpsv, ctpsv_32
  end interface
  interface dagblas_ztpsv
    module procedure dagblas_ztpsv, ztpsv_32
  end interface
  interface dagblas_hger
    module procedure dagblas_hger, hger_32
  end interface
  interface dagblas_sger
    module procedure dagblas_sger, sger_32
  end interface
  interface dagblas_dger
    module procedure dagblas_dger, dger_32
  end interface
  interface dagblas_cgeru
    module procedure dagblas_cgeru, cgeru_32
  end interface
  interface dagblas_zgeru
    module procedure dagblas_zgeru, zgeru_32
  end interface
  interface dagblas_cgerc
    module procedure dagblas_cgerc, cgerc_32
  end interface
  interface dagblas_zgerc
    module procedure dagblas_zgerc, zgerc_32
  end interface
  interface dagblas_hsyr
    module procedure dagblas_hsyr, hsyr_32
  end interface
  interface dagblas_ssyr
    module procedure dagblas_ssyr, ssyr_32
  end interface
  interface dagblas_dsyr
    module procedure dagblas_dsyr, dsyr_32
  end interface
  interface dagblas_hspr
    module procedure dagblas_hspr, hspr_32
  end interface
  interface dagblas_sspr
    module procedure dagblas_sspr, sspr_32
  end interface
  interface dagblas_dspr
    module procedure dagblas_dspr, dspr_32
  end interface
  interface dagblas_cher
    module procedure dagblas_cher, cher_32
  end interface
  interface dagblas_zher
    module procedure dagblas_zher, zher_32
  end interface
  interface dagblas_chpr
    module procedure dagblas_chpr, chpr_32
  end interface
  interface dagblas_zhpr
    module procedure dagblas_zhpr, zhpr_32
  end interface
  interface dagblas_hsyr2
    module procedure dagblas_hsyr2, hsyr2_32
  end interface
  interface dagblas_ssyr2
    module procedure dagblas_ssyr2, ssyr2_32
  end interface
  interface dagblas_dsyr2
    module procedure dagblas_dsyr2, dsyr2_32
  end interface
  interface dagblas_hspr2
    module procedure dagblas_hspr2, hspr2_32
  end interface
  interface dagblas_sspr2
    module procedure dagblas_sspr2, sspr2_32
  end interface
  interface dagblas_dspr2
    module procedure dagblas_dspr2, dspr2_32
  end interface
  interface dagblas_cher2
    module procedure dagblas_cher2, cher2_32
  end interface
  interface dagblas_zher2
    module procedure dagblas_zher2, zher2_32
  end interface
  interface dagblas_chpr2
    module procedure dagblas_chpr2, chpr2_32
  end interface
  interface dagblas_zhpr2
    module procedure dagblas_zhpr2, zhpr2_32
  end interface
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

  integer(c_int) function hgemv_32(ctx, layout, trans, m, n, alpha, a, lda, x, incx, beta, y, &
      incy, request)
    type(c_ptr), value :: ctx
    integer(c_int), value :: layout, trans
    integer(c_int32_t), value :: m, n, lda, incx, incy
    real(c_float), value :: alpha, beta
    integer(c_int16_t), pointer, intent(in) :: a, x, y
    type(dagblas_request), intent(out), optional :: request
    hgemv_32 = dagblas_hgemv(ctx, layout, trans, int(m, c_int64_t), int(n, c_int64_t), alpha, a, &
        int(lda, c_int64_t), x, int(incx, c_int64_t), beta, y, int(incy, c_int64_t), request)
  end function

  integer(c_int) function sgemv_32(ctx, layout, trans, m, n, alpha, a, lda, x, incx, beta, y, &
      incy, request)
    type(c_ptr), value :: ctx
    integer(c_int), value :: layout, trans
    integer(c_int32_t), value :: m, n, lda, incx, incy
    real(c_float), value :: alpha, beta
    real(c_float), pointer, intent(in) :: a, x, y
    type(dagblas_request), intent(out), optional :: request
    sgemv_32 = dagblas_sgemv(ctx, layout, trans, int(m, c_int64_t), int(n, c_int64_t), alpha, a, &
        int(lda, c_int64_t), x, int(incx, c_int64_t), beta, y, int(incy, c_int64_t), request)
  end function

  integer(c_int) function dgemv_32(ctx, layout, trans, m, n, alpha, a, lda, x, incx, beta, y, &
      incy, request)
    type(c_ptr), value :: ctx
    integer(c_int), value :: layout, trans
    integer(c_int32_t), value :: m, n, lda, incx, incy
    real(c_double), value :: alpha, beta
    real(c_double), pointer, intent(in) :: a, x, y
    type(dagblas_request), intent(out), optional :: request
    dgemv_32 = dagblas_dgemv(ctx, layout, trans, int(m, c_int64_t), int(n, c_int64_t), alpha, a, &
        int(lda, c_int64_t), x, int(incx, c_int64_t), beta, y, int(incy, c_int64_t), request)
  end function

  integer(c_int) function cgemv_32(ctx, layout, trans, m, n, alpha, a, lda, x, incx, beta, y, &
      incy, request)
    type(c_ptr), value :: ctx
    integer(c_int), value :: layout, trans
    integer(c_int32_t), value :: m, n, lda, incx, incy
    complex(c_float_complex), intent(in) :: alpha, beta
    complex(c_float_complex), pointer, intent(in) :: a, x, y
    type(dagblas_request), intent(out), optional :: request
    cgemv_32 = dagblas_cgemv(ctx, layout, trans, int(m, c_int64_t), int(n, c_int64_t), alpha, a, &
        int(lda, c_int64_t), x, int(incx, c_int64_t), beta, y, int(incy, c_int64_t), request)
  end function

  integer(c_int) function zgemv_32(ctx, layout, trans, m, n, alpha, a, lda, x, incx, beta, y, &
      incy, request)
    type(c_ptr), value :: ctx
    integer(c_int), value :: layout, trans
    integer(c_int32_t), value :: m, n, lda, incx, incy
    complex(c_double_complex), intent(in) :: alpha, beta
    complex(c_double_complex), pointer, intent(in) :: a, x, y
    type(dagblas_request), intent(out), optional :: request
    zgemv_32 = dagblas_zgemv(ctx, layout, trans, int(m, c_int64_t), int(n, c_int64_t), alpha, a, &
        int(lda, c_int64_t), x, int(incx, c_int64_t), beta, y, int(incy, c_int64_t), request)
  end function

  integer(c_int) function hgbmv_32(ctx, layout, trans, m, n, kl, ku, alpha, a, lda, x, incx, beta, &
      y, incy, request)
    type(c_ptr), value :: ctx
    integer(c_int), value :: layout, trans
    integer(c_int32_t), value :: m, n, kl, ku, lda, incx, incy
    real(c_float), value :: alpha, beta
    integer(c_int16_t), pointer, intent(in) :: a, x, y
    type(dagblas_request), intent(out), optional :: request
    hgbmv_32 = dagblas_hgbmv(ctx, layout, trans, int(m, c_int64_t), int(n, c_int64_t), &
        int(kl, c_int64_t), int(ku, c_int64_t), alpha, a, int(lda, c_int64_t), x, &
        int(incx, c_int64_t), beta, y, int(incy, c_int64_t), request)
  end function

  integer(c_int) function sgbmv_32(ctx, layout, trans, m, n, kl, ku, alpha, a, lda, x, incx, beta, &
      y, incy, request)
    type(c_ptr), value :: ctx
    integer(c_int), value :: layout, trans
    integer(c_int32_t), value :: m, n, kl, ku, lda, incx, incy
    real(c_float), value :: alpha, beta
    real(c_float), pointer, intent(in) :: a, x, y
    type(dagblas_request), intent(out), optional :: request
    sgbmv_32 = dagblas_sgbmv(ctx, layout, trans, int(m, c_int64_t), int(n, c_int64_t), &
        int(kl, c_int64_t), int(ku, c_int64_t), alpha, a, int(lda, c_int64_t), x, &
        int(incx, c_int64_t), beta, y, int(incy, c_int64_t), request)
  end function

  integer(c_int) function dgbmv_32(ctx, layout, trans, m, n, kl, ku, alpha, a, lda, x, incx, beta, &
      y, incy, request)
    type(c_ptr), value :: ctx
    integer(c_int), value :: layout, trans
    integer(c_int32_t), value :: m, n, kl, ku, lda, incx, incy
    real(c_double), value :: alpha, beta
    real(c_double), pointer, intent(in) :: a, x, y
    type(dagblas_request), intent(out), optional :: request
    dgbmv_32 = dagblas_dgbmv(ctx, layout, trans, int(m, c_int64_t), int(n, c_int64_t), &
        int(kl, c_int64_t), int(ku, c_int64_t), alpha, a, int(lda, c_int64_t), x, &
        int(incx, c_int64_t), beta, y, int(incy, c_int64_t), request)
  end function

  integer(c_int) function cgbmv_32(ctx, layout, trans, m, n, kl, ku, alpha, a, lda, x, incx, beta, &
      y, incy, request)
    type(c_ptr), value :: ctx
    integer(c_int), value :: layout, trans
    integer(c_int32_t), value :: m, n, kl, ku, lda, incx, incy
    complex(c_float_complex), intent(in) :: alpha, beta
    complex(c_float_complex), pointer, intent(in) :: a, x, y
    type(dagblas_request), intent(out), optional :: request
    cgbmv_32 = dagblas_cgbmv(ctx, layout, trans, int(m, c_int64_t), int(n, c_int64_t), &
        int(kl, c_int64_t), int(ku, c_int64_t), alpha, a, int(lda, c_int64_t), x, &
        int(incx, c_int64_t), beta, y, int(incy, c_int64_t), request)
  end function

  integer(c_int) function zgbmv_32(ctx, layout, trans, m, n, kl, ku, alpha, a, lda, x, incx, beta, &
      y, incy, request)
    type(c_ptr), value :: ctx
    integer(c_int), value :: layout, trans
    integer(c_int32_t), value :: m, n, kl, ku, lda, incx, incy
    complex(c_double_complex), intent(in) :: alpha, beta
    complex(c_double_complex), pointer, intent(in) :: a, x, y
    type(dagblas_request), intent(out), optional :: request
    zgbmv_32 = dagblas_zgbmv(ctx, layout, trans, int(m, c_int64_t), int(n, c_int64_t), &
        int(kl, c_int64_t), int(ku, c_int64_t), alpha, a, int(lda, c_int64_t), x, &
        int(incx, c_int64_t), beta, y, int(incy, c_int64_t), request)
  end function

  integer(c_int) function hsymv_32(ctx, layout, uplo, n, alpha, a, lda, x, incx, beta, y, incy, &
      request)
    type(c_ptr), value :: ctx
    integer(c_int), value :: layout, uplo
    integer(c_int32_t), value :: n, lda, incx, incy
    real(c_float), value :: alpha, beta
    integer(c_int16_t), pointer, intent(in) :: a, x, y
    type(dagblas_request), intent(out), optional :: request
    hsymv_32 = dagblas_hsymv(ctx, layout, uplo, int(n, c_int64_t), alpha, a, int(lda, c_int64_t), &
        x, int(incx, c_int64_t), beta, y, int(incy, c_int64_t), request)
  end function

  integer(c_int) function ssymv_32(ctx, layout, uplo, n, alpha, a, lda, x, incx, beta, y, incy, &
      request)
    type(c_ptr), value :: ctx
    integer(c_int), value :: layout, uplo
    integer(c_int32_t), value :: n, lda, incx, incy
    real(c_float), value :: alpha, beta
    real(c_float), pointer, intent(in) :: a, x, y
    type(dagblas_request), intent(out), optional :: request
    ssymv_32 = dagblas_ssymv(ctx, layout, uplo, int(n, c_int64_t), alpha, a, int(lda, c_int64_t), &
        x, int(incx, c_int64_t), beta, y, int(incy, c_int64_t), request)
  end function

  integer(c_int) function dsymv_32(ctx, layout, uplo, n, alpha, a, lda, x, incx, beta, y, incy, &
      request)
    type(c_ptr), value :: ctx
    integer(c_int), value :: layout, uplo
    integer(c_int32_t), value :: n, lda, incx, incy
    real(c_double), value :: alpha, beta
    real(c_double), pointer, intent(in) :: a, x, y
    type(dagblas_request), intent(out), optional :: request
    dsymv_32 = dagblas_dsymv(ctx, layout, uplo, int(n, c_int64_t), alpha, a, int(lda, c_int64_t), &
        x, int(incx, c_int64_t), beta, y, int(incy, c_int64_t), request)
  end function

  integer(c_int) function hsbmv_32(ctx, layout, uplo, n, k, alpha, a, lda, x, incx, beta, y, incy, &
      request)
    type(c_ptr), value :: ctx
    integer(c_int), value :: layout, uplo
    integer(c_int32_t), value :: n, k, lda, incx, incy
    real(c_float), value :: alpha, beta
    integer(c_int16_t), pointer, intent(in) :: a, x, y
    type(dagblas_request), intent(out), optional :: request
    hsbmv_32 = dagblas_hsbmv(ctx, layout, uplo, int(n, c_int64_t), int(k, c_int64_t), alpha, a, &
        int(lda, c_int64_t), x, int(incx, c_int64_t), beta, y, int(incy, c_int64_t), request)
  end function

  integer(c_int) function ssbmv_32(ctx, layout, uplo, n, k, alpha, a, lda, x, incx, beta, y, incy, &
      request)
    type(c_ptr), value :: ctx
    integer(c_int), value :: layout, uplo
    integer(c_int32_t), value :: n, k, lda, incx, incy
    real(c_float), value :: alpha, beta
    real(c_float), pointer, intent(in) :: a, x, y
    type(dagblas_request), intent(out), optional :: request
    ssbmv_32 = dagblas_ssbmv(ctx, layout, uplo, int(n, c_int64_t), int(k, c_int64_t), alpha, a, &
        int(lda, c_int64_t), x, int(incx, c_int64_t), beta, y, int(incy, c_int64_t), request)
  end function

  integer(c_int) function dsbmv_32(ctx, layout, uplo, n, k, alpha, a, lda, x, incx, beta, y, incy, &
      request)
    type(c_ptr), value :: ctx
    integer(c_int), value :: layout, uplo
    integer(c_int32_t), value :: n, k, lda, incx, incy
    real(c_double), value :: alpha, beta
    real(c_double), pointer, intent(in) :: a, x, y
    type(dagblas_request), intent(out), optional :: request
    dsbmv_32 = dagblas_dsbmv(ctx, layout, uplo, int(n, c_int64_t), int(k, c_int64_t), alpha, a, &
        int(lda, c_int64_t), x, int(incx, c_int64_t), beta, y, int(incy, c_int64_t), request)
  end function

  integer(c_int) function hspmv_32(ctx, layout, uplo, n, alpha, ap, x, incx, beta, y, incy, &
      request)
    type(c_ptr), value :: ctx
    integer(c_int), value :: layout, uplo
    integer(c_int32_t), value :: n, incx, incy
    real(c_float), value :: alpha, beta
    integer(c_int16_t), pointer, intent(in) :: ap, x, y
    type(dagblas_request), intent(out), optional :: request
    hspmv_32 = dagblas_hspmv(ctx, layout, uplo, int(n, c_int64_t), alpha, ap, x, &
        int(incx, c_int64_t), beta, y, int(incy, c_int64_t), request)
  end function

  integer(c_int) function sspmv_32(ctx, layout, uplo, n, alpha, ap, x, incx, beta, y, incy, &
      request)
    type(c_ptr), value :: ctx
    integer(c_int), value :: layout, uplo
    integer(c_int32_t), value :: n, incx, incy
    real(c_float), value :: alpha, beta
    real(c_float), pointer, intent(in) :: ap, x, y
    type(dagblas_request), intent(out), optional :: request
    sspmv_32 = dagblas_sspmv(ctx, layout, uplo, int(n, c_int64_t), alpha, ap, x, &
        int(incx, c_int64_t), beta, y, int(incy, c_int64_t), request)
  end function

  integer(c_int) function dspmv_32(ctx, layout, uplo, n, alpha, ap, x, incx, beta, y, incy, &
      request)
    type(c_ptr), value :: ctx
    integer(c_int), value :: layout, uplo
    integer(c_int32_t), value :: n, incx, incy
    real(c_double), value :: alpha, beta
    real(c_double), pointer, intent(in) :: ap, x, y
    type(dagblas_request), intent(out), optional :: request
    dspmv_32 = dagblas_dspmv(ctx, layout, uplo, int(n, c_int64_t), alpha, ap, x, &
        int(incx, c_int64_t), beta, y, int(incy, c_int64_t), request)
  end function

  integer(c_int) function chemv_32(ctx, layout, uplo, n, alpha, a, lda, x, incx, beta, y, incy, &
      request)
    type(c_ptr), value :: ctx
    integer(c_int), value :: layout, uplo
    integer(c_int32_t), value :: n, lda, incx, incy
    complex(c_float_complex), intent(in) :: alpha, beta
    complex(c_float_complex), pointer, intent(in) :: a, x, y
    type(dagblas_request), intent(out), optional :: request
    chemv_32 = dagblas_chemv(ctx, layout, uplo, int(n, c_int64_t), alpha, a, int(lda, c_int64_t), &
        x, int(incx, c_int64_t), beta, y, int(incy, c_int64_t), request)
  end function

  integer(c_int) function zhemv_32(ctx, layout, uplo, n, alpha, a, lda, x, incx, beta, y, incy, &
      request)
    type(c_ptr), value :: ctx
    integer(c_int), value :: layout, uplo
    integer(c_int32_t), value :: n, lda, incx, incy
    complex(c_double_complex), intent(in) :: alpha, beta
    complex(c_double_complex), pointer, intent(in) :: a, x, y
    type(dagblas_request), intent(out), optional :: request
    zhemv_32 = dagblas_zhemv(ctx, layout, uplo, int(n, c_int64_t), alpha, a, int(lda, c_int64_t), &
        x, int(incx, c_int64_t), beta, y, int(incy, c_int64_t), request)
  end function

  integer(c_int) function chbmv_32(ctx, layout, uplo, n, k, alpha, a, lda, x, incx, beta, y, incy, &
      request)
    type(c_ptr), value :: ctx
    integer(c_int), value :: layout, uplo
    integer(c_int32_t), value :: n, k, lda, incx, incy
    complex(c_float_complex), intent(in) :: alpha, beta
    complex(c_float_complex), pointer, intent(in) :: a, x, y
    type(dagblas_request), intent(out), optional :: request
    chbmv_32 = dagblas_chbmv(ctx, layout, uplo, int(n, c_int64_t), int(k, c_int64_t), alpha, a, &
        int(lda, c_int64_t), x, int(incx, c_int64_t), beta, y, int(incy, c_int64_t), request)
  end function

  integer(c_int) function zhbmv_32(ctx, layout, uplo, n, k, alpha, a, lda, x, incx, beta, y, incy, &
      request)
    type(c_ptr), value :: ctx
    integer(c_int), value :: layout, uplo
    integer(c_int32_t), value :: n, k, lda, incx, incy
    complex(c_double_complex), intent(in) :: alpha, beta
    complex(c_double_complex), pointer, intent(in) :: a, x, y
    type(dagblas_request), intent(out), optional :: request
    zhbmv_32 = dagblas_zhbmv(ctx, layout, uplo, int(n, c_int64_t), int(k, c_int64_t), alpha, a, &
        int(lda, c_int64_t), x, int(incx, c_int64_t), beta, y, int(incy, c_int64_t), request)
  end function

  integer(c_int) function chpmv_32(ctx, layout, uplo, n, alpha, ap, x, incx, beta, y, incy, &
      request)
    type(c_ptr), value :: ctx
    integer(c_int), value :: layout, uplo
    integer(c_int32_t), value :: n, incx, incy
    complex(c_float_complex), intent(in) :: alpha, beta
    complex(c_float_complex), pointer, intent(in) :: ap, x, y
    type(dagblas_request), intent(out), optional :: request
    chpmv_32 = dagblas_chpmv(ctx, layout, uplo, int(n, c_int64_t), alpha, ap, x, &
        int(incx, c_int64_t), beta, y, int(incy, c_int64_t), request)
  end function

  integer(c_int) function zhpmv_32(ctx, layout, uplo, n, alpha, ap, x, incx, beta, y, incy, &
      request)
    type(c_ptr), value :: ctx
    integer(c_int), value :: layout, uplo
    integer(c_int32_t), value :: n, incx, incy
    complex(c_double_complex), intent(in) :: alpha, beta
    complex(c_double_complex), pointer, intent(in) :: ap, x, y
    type(dagblas_request), intent(out), optional :: request
    zhpmv_32 = dagblas_zhpmv(ctx, layout, uplo, int(n, c_int64_t), alpha, ap, x, &
        int(incx, c_int64_t), beta, y, int(incy, c_int64_t), request)
  end function

  integer(c_int) function htrmv_32(ctx, layout, uplo, trans, diag, n, a, lda, x, incx, request)
    type(c_ptr), value :: ctx
    integer(c_int), value :: layout, uplo, trans, diag
    integer(c_int32_t), value :: n, lda, incx
    integer(c_int16_t), pointer, intent(in) :: a, x
    type(dagblas_request), intent(out), optional :: request
    htrmv_32 = dagblas_htrmv(ctx, layout, uplo, trans, diag, int(n, c_int64_t), a, &
        int(lda, c_int64_t), x, int(incx, c_int64_t), request)
  end function

  integer(c_int) function strmv_32(ctx, layout, uplo, trans, diag, n, a, lda, x, incx, request)
    type(c_ptr), value :: ctx
    integer(c_int), value :: layout, uplo, trans, diag
    integer(c_int32_t), value :: n, lda, incx
    real(c_float), pointer, intent(in) :: a, x
    type(dagblas_request), intent(out), optional :: request
    strmv_32 = dagblas_strmv(ctx, layout, uplo, trans, diag, int(n, c_int64_t), a, &
        int(lda, c_int64_t), x, int(incx, c_int64_t), request)
  end function

  integer(c_int) function dtrmv_32(ctx, layout, uplo, trans, diag, n, a, lda, x, incx, request)
    type(c_ptr), value :: ctx
    integer(c_int), value :: layout, uplo, trans, diag
    integer(c_int32_t), value :: n, lda, incx
    real(c_double), pointer, intent(in) :: a, x
    type(dagblas_request), intent(out), optional :: request
    dtrmv_32 = dagblas_dtrmv(ctx, layout, uplo, trans, diag, int(n, c_int64_t), a, &
        int(lda, c_int64_t), x, int(incx, c_int64_t), request)
  end function

  integer(c_int) function ctrmv_32(ctx, layout, uplo, trans, diag, n, a, lda, x, incx, request)
    type(c_ptr), value :: ctx
    integer(c_int), value :: layout, uplo, trans, diag
    integer(c_int32_t), value :: n, lda, incx
    complex(c_float_complex), pointer, intent(in) :: a, x
    type(dagblas_request), intent(out), optional :: request
    ctrmv_32 = dagblas_ctrmv(ctx, layout, uplo, trans, diag, int(n, c_int64_t), a, &
        int(lda, c_int64_t), x, int(incx, c_int64_t), request)
  end function

  integer(c_int) function ztrmv_32(ctx, layout, uplo, trans, diag, n, a, lda, x, incx, request)
    type(c_ptr), value :: ctx
    integer(c_int), value :: layout, uplo, trans, diag
    integer(c_int32_t), value :: n, lda, incx
    complex(c_double_complex), pointer, intent(in) :: a, x
    type(dagblas_request), intent(out), optional :: request
    ztrmv_32 = dagblas_ztrmv(ctx, layout, uplo, trans, diag, int(n, c_int64_t), a, &
        int(lda, c_int64_t), x, int(incx, c_int64_t), request)
  end function

  integer(c_int) function htbmv_32(ctx, layout, uplo, trans, diag, n, k, a, lda, x, incx, request)
    type(c_ptr), value :: ctx
    integer(c_int), value :: layout, uplo, trans, diag
    integer(c_int32_t), value :: n, k, lda, incx
    integer(c_int16_t), pointer, intent(in) :: a, x
    type(dagblas_request), intent(out), optional :: request
    htbmv_32 = dagblas_htbmv(ctx, layout, uplo, trans, diag, int(n, c_int64_t), int(k, c_int64_t), &
        a, int(lda, c_int64_t), x, int(incx, c_int64_t), request)
  end function

  integer(c_int) function stbmv_32(ctx, layout, uplo, trans, diag, n, k, a, lda, x, incx, request)
    type(c_ptr), value :: ctx
    integer(c_int), value :: layout, uplo, trans, diag
    integer(c_int32_t), value :: n, k, lda, incx
    real(c_float), pointer, intent(in) :: a, x
    type(dagblas_request), intent(out), optional :: request
    stbmv_32 = dagblas_stbmv(ctx, layout, uplo, trans, diag, int(n, c_int64_t), int(k, c_int64_t), &
        a, int(lda, c_int64_t), x, int(incx, c_int64_t), request)
  end function

  integer(c_int) function dtbmv_32(ctx, layout, uplo, trans, diag, n, k, a, lda, x, incx, request)
    type(c_ptr), value :: ctx
    integer(c_int), value :: layout, uplo, trans, diag
    integer(c_int32_t), value :: n, k, lda, incx
    real(c_double), pointer, intent(in) :: a, x
    type(dagblas_request), intent(out), optional :: request
    dtbmv_32 = dagblas_dtbmv(ctx, layout, uplo, trans, diag, int(n, c_int64_t), int(k, c_int64_t), &
        a, int(lda, c_int64_t), x, int(incx, c_int64_t), request)
  end function

  integer(c_int) function ctbmv_32(ctx, layout, uplo, trans, diag, n, k, a, lda, x, incx, request)
    type(c_ptr), value :: ctx
    integer(c_int), value :: layout, uplo, trans, diag
    integer(c_int32_t), value :: n, k, lda, incx
    complex(c_float_complex), pointer, intent(in) :: a, x
    type(dagblas_request), intent(out), optional :: request
    ctbmv_32 = dagblas_ctbmv(ctx, layout, uplo, trans, diag, int(n, c_int64_t), int(k, c_int64_t), &
        a, int(lda, c_int64_t), x, int(incx, c_int64_t), request)
  end function

  integer(c_int) function ztbmv_32(ctx, layout, uplo, trans, diag, n, k, a, lda, x, incx, request)
    type(c_ptr), value :: ctx
    integer(c_int), value :: layout, uplo, trans, diag
    integer(c_int32_t), value :: n, k, lda, incx
    complex(c_double_complex), pointer, intent(in) :: a, x
    type(dagblas_request), intent(out), optional :: request
    ztbmv_32 = dagblas_ztbmv(ctx, layout, uplo, trans, diag, int(n, c_int64_t), int(k, c_int64_t), &
        a, int(lda, c_int64_t), x, int(incx, c_int64_t), request)
  end function

  integer(c_int) function htpmv_32(ctx, layout, uplo, trans, diag, n, ap, x, incx, request)
    type(c_ptr), value :: ctx
    integer(c_int), value :: layout, uplo, trans, diag
    integer(c_int32_t), value :: n, incx
    integer(c_int16_t), pointer, intent(in) :: ap, x
    type(dagblas_request), intent(out), optional :: request
    htpmv_32 = dagblas_htpmv(ctx, layout, uplo, trans, diag, int(n, c_int64_t), ap, x, &
        int(incx, c_int64_t), request)
  end function

  integer(c_int) function stpmv_32(ctx, layout, uplo, trans, diag, n, ap, x, incx, request)
    type(c_ptr), value :: ctx
    integer(c_int), value :: layout, uplo, trans, diag
    integer(c_int32_t), value :: n, incx
    real(c_float), pointer, intent(in) :: ap, x
    type(dagblas_request), intent(out), optional :: request
    stpmv_32 = dagblas_stpmv(ctx, layout, uplo, trans, diag, int(n, c_int64_t), ap, x, &
        int(incx, c_int64_t), request)
  end function

  integer(c_int) function dtpmv_32(ctx, layout, uplo, trans, diag, n, ap, x, incx, request)
    type(c_ptr), value :: ctx
    integer(c_int), value :: layout, uplo, trans, diag
    integer(c_int32_t), value :: n, incx
    real(c_double), pointer, intent(in) :: ap, x
    type(dagblas_request), intent(out), optional :: request
    dtpmv_32 = dagblas_dtpmv(ctx, layout, uplo, trans, diag, int(n, c_int64_t), ap, x, &
        int(incx, c_int64_t), request)
  end function

  integer(c_int) function ctpmv_32(ctx, layout, uplo, trans, diag, n, ap, x, incx, request)
    type(c_ptr), value :: ctx
    integer(c_int), value :: layout, uplo, trans, diag
    integer(c_int32_t), value :: n, incx
    complex(c_float_complex), pointer, intent(in) :: ap, x
    type(dagblas_request), intent(out), optional :: request
    ctpmv_32 = dagblas_ctpmv(ctx, layout, uplo, trans, diag, int(n, c_int64_t), ap, x, &
        int(incx, c_int64_t), request)
  end function

  integer(c_int) function ztpmv_32(ctx, layout, uplo, trans, diag, n, ap, x, incx, request)
    type(c_ptr), value :: ctx
    integer(c_int), value :: layout, uplo, trans, diag
    integer(c_int32_t), value :: n, incx
    complex(c_double_complex), pointer, intent(in) :: ap, x
    type(dagblas_request), intent(out), optional :: request
    ztpmv_32 = dagblas_ztpmv(ctx, layout, uplo, trans, diag, int(n, c_int64_t), ap, x, &
        int(incx, c_int64_t), request)
  end function

  integer(c_int) function htrsv_32(ctx, layout, uplo, trans, diag, n, a, lda, x, incx, request)
    type(c_ptr), value :: ctx
    integer(c_int), value :: layout, uplo, trans, diag
    integer(c_int32_t), value :: n, lda, incx
    integer(c_int16_t), pointer, intent(in) :: a, x
    type(dagblas_request), intent(out), optional :: request
    htrsv_32 = dagblas_htrsv(ctx, layout, uplo, trans, diag, int(n, c_int64_t), a, &
        int(lda, c_int64_t), x, int(incx, c_int64_t), request)
  end function

  integer(c_int) function strsv_32(ctx, layout, uplo, trans, diag, n, a, lda, x, incx, request)
    type(c_ptr), value :: ctx
    integer(c_int), value :: layout, uplo, trans, diag
    integer(c_int32_t), value :: n, lda, incx
    real(c_float), pointer, intent(in) :: a, x
    type(dagblas_request), intent(out), optional :: request
    strsv_32 = dagblas_strsv(ctx, layout, uplo, trans, diag, int(n, c_int64_t), a, &
        int(lda, c_int64_t), x, int(incx, c_int64_t), request)
  end function

  integer(c_int) function dtrsv_32(ctx, layout, uplo, trans, diag, n, a, lda, x, incx, request)
    type(c_ptr), value :: ctx
    integer(c_int), value :: layout, uplo, trans, diag
    integer(c_int32_t), value :: n, lda, incx
    real(c_double), pointer, intent(in) :: a, x
    type(dagblas_request), intent(out), optional :: request
    dtrsv_32 = dagblas_dtrsv(ctx, layout, uplo, trans, diag, int(n, c_int64_t), a, &
        int(lda, c_int64_t), x, int(incx, c_int64_t), request)
  end function

  integer(c_int) function ctrsv_32(ctx, layout, uplo, trans, diag, n, a, lda, x, incx, request)
    type(c_ptr), value :: ctx
    integer(c_int), value :: layout, uplo, trans, diag
    integer(c_int32_t), value :: n, lda, incx
    complex(c_float_complex), pointer, intent(in) :: a, x
    type(dagblas_request), intent(out), optional :: request
    ctrsv_32 = dagblas_ctrsv(ctx, layout, uplo, trans, diag, int(n, c_int64_t), a, &
        int(lda, c_int64_t), x, int(incx, c_int64_t), request)
  end function

  integer(c_int) function ztrsv_32(ctx, layout, uplo, trans, diag, n, a, lda, x, incx, request)
    type(c_ptr), value :: ctx
    integer(c_int), value :: layout, uplo, trans, diag
    integer(c_int32_t), value :: n, lda, incx
    complex(c_double_complex), pointer, intent(in) :: a, x
    type(dagblas_request), intent(out), optional :: request
    ztrsv_32 = dagblas_ztrsv(ctx, layout, uplo, trans, diag, int(n, c_int64_t), a, &
        int(lda, c_int64_t), x, int(incx, c_int64_t), request)
  end function

  integer(c_int) function htbsv_32(ctx, layout, uplo, trans, diag, n, k, a, lda, x, incx, request)
    type(c_ptr), value :: ctx
    integer(c_int), value :: layout, uplo, trans, diag
    integer(c_int32_t), value :: n, k, lda, incx
    integer(c_int16_t), pointer, intent(in) :: a, x
    type(dagblas_request), intent(out), optional :: request
    htbsv_32 = dagblas_htbsv(ctx, layout, uplo, trans, diag, int(n, c_int64_t), int(k, c_int64_t), &
        a, int(lda, c_int64_t), x, int(incx, c_int64_t), request)
  end function

  integer(c_int) function stbsv_32(ctx, layout, uplo, trans, diag, n, k, a, lda, x, incx, request)
    type(c_ptr), value :: ctx
    integer(c_int), value :: layout, uplo, trans, diag
    integer(c_int32_t), value :: n, k, lda, incx
    real(c_float), pointer, intent(in) :: a, x
    type(dagblas_request), intent(out), optional :: request
    stbsv_32 = dagblas_stbsv(ctx, layout, uplo, trans, diag, int(n, c_int64_t), int(k, c_int64_t), &
        a, int(lda, c_int64_t), x, int(incx, c_int64_t), request)
  end function

  integer(c_int) function dtbsv_32(ctx, layout, uplo, trans, diag, n, k, a, lda, x, incx, request)
    type(c_ptr), value :: ctx
    integer(c_int), value :: layout, uplo, trans, diag
    integer(c_int32_t), value :: n, k, lda, incx
    real(c_double), pointer, intent(in) :: a, x
    type(dagblas_request), intent(out), optional :: request
    dtbsv_32 = dagblas_dtbsv(ctx, layout, uplo, trans, diag, int(n, c_int64_t), int(k, c_int64_t), &
        a, int(lda, c_int64_t), x, int(incx, c_int64_t), request)
  end function

  integer(c_int) function ctbsv_32(ctx, layout, uplo, trans, diag, n, k, a, lda, x, incx, request)
    type(c_ptr), value :: ctx
    integer(c_int), value :: layout, uplo, trans, diag
    integer(c_int32_t), value :: n, k, lda, incx
    complex(c_float_complex), pointer, intent(in) :: a, x
    type(dagblas_request), intent(out), optional :: request
    ctbsv_32 = dagblas_ctbsv(ctx, layout, uplo, trans, diag, int(n, c_int64_t), int(k, c_int64_t), &
        a, int(lda, c_int64_t), x, int(incx, c_int64_t), request)
  end function

  integer(c_int) function ztbsv_32(ctx, layout, uplo, trans, diag, n, k, a, lda, x, incx, request)
    type(c_ptr), value :: ctx
    integer(c_int), value :: layout, uplo, trans, diag
    integer(c_int32_t), value :: n, k, lda, incx
    complex(c_double_complex), pointer, intent(in) :: a, x
    type(dagblas_request), intent(out), optional :: request
    ztbsv_32 = dagblas_ztbsv(ctx, layout, uplo, trans, diag, int(n, c_int64_t), int(k, c_int64_t), &
        a, int(lda, c_int64_t), x, int(incx, c_int64_t), request)
  end function

  integer(c_int) function htpsv_32(ctx, layout, uplo, trans, diag, n, ap, x, incx, request)
    type(c_ptr), value :: ctx
    integer(c_int), value :: layout, uplo, trans, diag
    integer(c_int32_t), value :: n, incx
    integer(c_int16_t), pointer, intent(in) :: ap, x
    type(dagblas_request), intent(out), optional :: request
    htpsv_32 = dagblas_htpsv(ctx, layout, uplo, trans, diag, int(n, c_int64_t), ap, x, &
        int(incx, c_int64_t), request)
  end function

  integer(c_int) function stpsv_32(ctx, layout, uplo, trans, diag, n, ap, x, incx, request)
    type(c_ptr), value :: ctx
    integer(c_int), value :: layout, uplo, trans, diag
    integer(c_int32_t), value :: n, incx
    real(c_float), pointer, intent(in) :: ap, x
    type(dagblas_request), intent(out), optional :: request
    stpsv_32 = dagblas_stpsv(ctx, layout, uplo, trans, diag, int(n, c_int64_t), ap, x, &
        int(incx, c_int64_t), request)
  end function

  integer(c_int) function dtpsv_32(ctx, layout, uplo, trans, diag, n, ap, x, incx, request)
    type(c_ptr), value :: ctx
    integer(c_int), value :: layout, uplo, trans, diag
    integer(c_int32_t), value :: n, incx
    real(c_double), pointer, intent(in) :: ap, x
    type(dagblas_request), intent(out), optional :: request
    dtpsv_32 = dagblas_dtpsv(ctx, layout, uplo, trans, diag, int(n, c_int64_t), ap, x, &
        int(incx, c_int64_t), request)
  end function

  integer(c_int) function ctpsv_32(ctx, layout, uplo, trans, diag, n, ap, x, incx, request)
    type(c_ptr), value :: ctx
    integer(c_int), value :: layout, uplo, trans, diag
    integer(c_int32_t), value :: n, incx
    complex(c_float_complex), pointer, intent(in) :: ap, x
    type(dagblas_request), intent(out), optional :: request
    ctpsv_32 = dagblas_ctpsv(ctx, layout, uplo, trans, diag, int(n, c_int64_t), ap, x, &
        int(incx, c_int64_t), request)
  end function

  integer(c_int) function ztpsv_32(ctx, layout, uplo, trans, diag, n, ap, x, incx, request)
    type(c_ptr), value :: ctx
    integer(c_int), value :: layout, uplo, trans, diag
    integer(c_int32_t), value :: n, incx
    complex(c_double_complex), pointer, intent(in) :: ap, x
    type(dagblas_request), intent(out), optional :: request
    ztpsv_32 = dagblas_ztpsv(ctx, layout, uplo, trans, diag, int(n, c_int64_t), ap, x, &
        int(incx, c_int64_t), request)
  end function

  integer(c_int) function hger_32(ctx, layout, m, n, alpha, x, incx, y, incy, a, lda, request)
    type(c_ptr), value :: ctx
    integer(c_int), value :: layout
    integer(c_int32_t), value :: m, n, incx, incy, lda
    real(c_float), value :: alpha
    integer(c_int16_t), pointer, intent(in) :: x, y, a
    type(dagblas_request), intent(out), optional :: request
    hger_32 = dagblas_hger(ctx, layout, int(m, c_int64_t), int(n, c_int64_t), alpha, x, &
        int(incx, c_int64_t), y, int(incy, c_int64_t), a, int(lda, c_int64_t), request)
  end function

  integer(c_int) function sger_32(ctx, layout, m, n, alpha, x, incx, y, incy, a, lda, request)
    type(c_ptr), value :: ctx
    integer(c_int), value :: layout
    integer(c_int32_t), value :: m, n, incx, incy, lda
    real(c_float), value :: alpha
    real(c_float), pointer, intent(in) :: x, y, a
    type(dagblas_request), intent(out), optional :: request
    sger_32 = dagblas_sger(ctx, layout, int(m, c_int64_t), int(n, c_int64_t), alpha, x, &
        int(incx, c_int64_t), y, int(incy, c_int64_t), a, int(lda, c_int64_t), request)
  end function

  integer(c_int) function dger_32(ctx, layout, m, n, alpha, x, incx, y, incy, a, lda, request)
    type(c_ptr), value :: ctx
    integer(c_int), value :: layout
    integer(c_int32_t), value :: m, n, incx, incy, lda
    real(c_double), value :: alpha
    real(c_double), pointer, intent(in) :: x, y, a
    type(dagblas_request), intent(out), optional :: request
    dger_32 = dagblas_dger(ctx, layout, int(m, c_int64_t), int(n, c_int64_t), alpha, x, &
        int(incx, c_int64_t), y, int(incy, c_int64_t), a, int(lda, c_int64_t), request)
  end function

  integer(c_int) function cgeru_32(ctx, layout, m, n, alpha, x, incx, y, incy, a, lda, request)
    type(c_ptr), value :: ctx
    integer(c_int), value :: layout
    integer(c_int32_t), value :: m, n, incx, incy, lda
    complex(c_float_complex), intent(in) :: alpha
    complex(c_float_complex), pointer, intent(in) :: x, y, a
    type(dagblas_request), intent(out), optional :: request
    cgeru_32 = dagblas_cgeru(ctx, layout, int(m, c_int64_t), int(n, c_int64_t), alpha, x, &
        int(incx, c_int64_t), y, int(incy, c_int64_t), a, int(lda, c_int64_t), request)
  end function

  integer(c_int) function zgeru_32(ctx, layout, m, n, alpha, x, incx, y, incy, a, lda, request)
    type(c_ptr), value :: ctx
    integer(c_int), value :: layout
    integer(c_int32_t), value :: m, n, incx, incy, lda
    complex(c_double_complex), intent(in) :: alpha
    complex(c_double_complex), pointer, intent(in) :: x, y, a
    type(dagblas_request), intent(out), optional :: request
    zgeru_32 = dagblas_zgeru(ctx, layout, int(m, c_int64_t), int(n, c_int64_t), alpha, x, &
        int(incx, c_int64_t), y, int(incy, c_int64_t), a, int(lda, c_int64_t), request)
  end function

  integer(c_int) function cgerc_32(ctx, layout, m, n, alpha, x, incx, y, incy, a, lda, request)
    type(c_ptr), value :: ctx
    integer(c_int), value :: layout
    integer(c_int32_t), value :: m, n, incx, incy, lda
    complex(c_float_complex), intent(in) :: alpha
    complex(c_float_complex), pointer, intent(in) :: x, y, a
    type(dagblas_request), intent(out), optional :: request
    cgerc_32 = dagblas_cgerc(ctx, layout, int(m, c_int64_t), int(n, c_int64_t), alpha, x, &
        int(incx, c_int64_t), y, int(incy, c_int64_t), a, int(lda, c_int64_t), request)
  end function

  integer(c_int) function zgerc_32(ctx, layout, m, n, alpha, x, incx, y, incy, a, lda, request)
    type(c_ptr), value :: ctx
    integer(c_int), value :: layout
    integer(c_int32_t), value :: m, n, incx, incy, lda
    complex(c_double_complex), intent(in) :: alpha
    complex(c_double_complex), pointer, intent(in) :: x, y, a
    type(dagblas_request), intent(out), optional :: request
    zgerc_32 = dagblas_zgerc(ctx, layout, int(m, c_int64_t), int(n, c_int64_t), alpha, x, &
        int(incx, c_int64_t), y, int(incy, c_int64_t), a, int(lda, c_int64_t), request)
  end function

  integer(c_int) function hsyr_32(ctx, layout, uplo, n, alpha, x, incx, a, lda, request)
    type(c_ptr), value :: ctx
    integer(c_int), value :: layout, uplo
    integer(c_int32_t), value :: n, incx, lda
    real(c_float), value :: alpha
    integer(c_int16_t), pointer, intent(in) :: x, a
    type(dagblas_request), intent(out), optional :: request
    hsyr_32 = dagblas_hsyr(ctx, layout, uplo, int(n, c_int64_t), alpha, x, int(incx, c_int64_t), &
        a, int(lda, c_int64_t), request)
  end function

  integer(c_int) function ssyr_32(ctx, layout, uplo, n, alpha, x, incx, a, lda, request)
    type(c_ptr), value :: ctx
    integer(c_int), value :: layout, uplo
    integer(c_int32_t), value :: n, incx, lda
    real(c_float), value :: alpha
    real(c_float), pointer, intent(in) :: x, a
    type(dagblas_request), intent(out), optional :: request
    ssyr_32 = dagblas_ssyr(ctx, layout, uplo, int(n, c_int64_t), alpha, x, int(incx, c_int64_t), &
        a, int(lda, c_int64_t), request)
  end function

  integer(c_int) function dsyr_32(ctx, layout, uplo, n, alpha, x, incx, a, lda, request)
    type(c_ptr), value :: ctx
    integer(c_int), value :: layout, uplo
    integer(c_int32_t), value :: n, incx, lda
    real(c_double), value :: alpha
    real(c_double), pointer, intent(in) :: x, a
    type(dagblas_request), intent(out), optional :: request
    dsyr_32 = dagblas_dsyr(ctx, layout, uplo, int(n, c_int64_t), alpha, x, int(incx, c_int64_t), &
        a, int(lda, c_int64_t), request)
  end function

  integer(c_int) function hspr_32(ctx, layout, uplo, n, alpha, x, incx, ap, request)
    type(c_ptr), value :: ctx
    integer(c_int), value :: layout, uplo
    integer(c_int32_t), value :: n, incx
    real(c_float), value :: alpha
    integer(c_int16_t), pointer, intent(in) :: x, ap
    type(dagblas_request), intent(out), optional :: request
    hspr_32 = dagblas_hspr(ctx, layout, uplo, int(n, c_int64_t), alpha, x, int(incx, c_int64_t), &
        ap, request)
  end function

  integer(c_int) function sspr_32(ctx, layout, uplo, n, alpha, x, incx, ap, request)
    type(c_ptr), value :: ctx
    integer(c_int), value :: layout, uplo
    integer(c_int32_t), value :: n, incx
    real(c_float), value :: alpha
    real(c_float), pointer, intent(in) :: x, ap
    type(dagblas_request), intent(out), optional :: request
    sspr_32 = dagblas_sspr(ctx, layout, uplo, int(n, c_int64_t), alpha, x, int(incx, c_int64_t), &
        ap, request)
  end function

  integer(c_int) function dspr_32(ctx, layout, uplo, n, alpha, x, incx, ap, request)
    type(c_ptr), value :: ctx
    integer(c_int), value :: layout, uplo
    integer(c_int32_t), value :: n, incx
    real(c_double), value :: alpha
    real(c_double), pointer, intent(in) :: x, ap
    type(dagblas_request), intent(out), optional :: request
    dspr_32 = dagblas_dspr(ctx, layout, uplo, int(n, c_int64_t), alpha, x, int(incx, c_int64_t), &
        ap, request)
  end function

  integer(c_int) function cher_32(ctx, layout, uplo, n, alpha, x, incx, a, lda, request)
    type(c_ptr), value :: ctx
    integer(c_int), value :: layout, uplo
    integer(c_int32_t), value :: n, incx, lda
    real(c_float), value :: alpha
    complex(c_float_complex), pointer, intent(in) :: x, a
    type(dagblas_request), intent(out), optional :: request
    cher_32 = dagblas_cher(ctx, layout, uplo, int(n, c_int64_t), alpha, x, int(incx, c_int64_t), &
        a, int(lda, c_int64_t), request)
  end function

  integer(c_int) function zher_32(ctx, layout, uplo, n, alpha, x, incx, a, lda, request)
    type(c_ptr), value :: ctx
    integer(c_int), value :: layout, uplo
    integer(c_int32_t), value :: n, incx, lda
    real(c_double), value :: alpha
    complex(c_double_complex), pointer, intent(in) :: x, a
    type(dagblas_request), intent(out), optional :: request
    zher_32 = dagblas_zher(ctx, layout, uplo, int(n, c_int64_t), alpha, x, int(incx, c_int64_t), &
        a, int(lda, c_int64_t), request)
  end function

  integer(c_int) function chpr_32(ctx, layout, uplo, n, alpha, x, incx, ap, request)
    type(c_ptr), value :: ctx
    integer(c_int), value :: layout, uplo
    integer(c_int32_t), value :: n, incx
    real(c_float), value :: alpha
    complex(c_float_complex), pointer, intent(in) :: x, ap
    type(dagblas_request), intent(out), optional :: request
    chpr_32 = dagblas_chpr(ctx, layout, uplo, int(n, c_int64_t), alpha, x, int(incx, c_int64_t), &
        ap, request)
  end function

  integer(c_int) function zhpr_32(ctx, layout, uplo, n, alpha, x, incx, ap, request)
    type(c_ptr), value :: ctx
    integer(c_int), value :: layout, uplo
    integer(c_int32_t), value :: n, incx
    real(c_double), value :: alpha
    complex(c_double_complex), pointer, intent(in) :: x, ap
    type(dagblas_request), intent(out), optional :: request
    zhpr_32 = dagblas_zhpr(ctx, layout, uplo, int(n, c_int64_t), alpha, x, int(incx, c_int64_t), &
        ap, request)
  end function

  integer(c_int) function hsyr2_32(ctx, layout, uplo, n, alpha, x, incx, y, incy, a, lda, request)
    type(c_ptr), value :: ctx
    integer(c_int), value :: layout, uplo
    integer(c_int32_t), value :: n, incx, incy, lda
    real(c_float), value :: alpha
    integer(c_int16_t), pointer, intent(in) :: x, y, a
    type(dagblas_request), intent(out), optional :: request
    hsyr2_32 = dagblas_hsyr2(ctx, layout, uplo, int(n, c_int64_t), alpha, x, int(incx, c_int64_t), &
        y, int(incy, c_int64_t), a, int(lda, c_int64_t), request)
  end function

  integer(c_int) function ssyr2_32(ctx, layout, uplo, n, alpha, x, incx, y, incy, a, lda, request)
    type(c_ptr), value :: ctx
    integer(c_int), value :: layout, uplo
    integer(c_int32_t), value :: n, incx, incy, lda
    real(c_float), value :: alpha
    real(c_float), pointer, intent(in) :: x, y, a
    type(dagblas_request), intent(out), optional :: request
    ssyr2_32 = dagblas_ssyr2(ctx, layout, uplo, int(n, c_int64_t), alpha, x, int(incx, c_int64_t), &
        y, int(incy, c_int64_t), a, int(lda, c_int64_t), request)
  end function

  integer(c_int) function dsyr2_32(ctx, layout, uplo, n, alpha, x, incx, y, incy, a, lda, request)
    type(c_ptr), value :: ctx
    integer(c_int), value :: layout, uplo
    integer(c_int32_t), value :: n, incx, incy, lda
    real(c_double), value :: alpha
    real(c_double), pointer, intent(in) :: x, y, a
    type(dagblas_request), intent(out), optional :: request
    dsyr2_32 = dagblas_dsyr2(ctx, layout, uplo, int(n, c_int64_t), alpha, x, int(incx, c_int64_t), &
        y, int(incy, c_int64_t), a, int(lda, c_int64_t), request)
  end function

  integer(c_int) function hspr2_32(ctx, layout, uplo, n, alpha, x, incx, y, incy, ap, request)
    type(c_ptr), value :: ctx
    integer(c_int), value :: layout, uplo
    integer(c_int32_t), value :: n, incx, incy
    real(c_float), value :: alpha
    integer(c_int16_t), pointer, intent(in) :: x, y, ap
    type(dagblas_request), intent(out), optional :: request
    hspr2_32 = dagblas_hspr2(ctx, layout, uplo, int(n, c_int64_t), alpha, x, int(incx, c_int64_t), &
        y, int(incy, c_int64_t), ap, request)
  end function

  integer(c_int) function sspr2_32(ctx, layout, uplo, n, alpha, x, incx, y, incy, ap, request)
    type(c_ptr), value :: ctx
    integer(c_int), value :: layout, uplo
    integer(c_int32_t), value :: n, incx, incy
    real(c_float), value :: alpha
    real(c_float), pointer, intent(in) :: x, y, ap
    type(dagblas_request), intent(out), optional :: request
    sspr2_32 = dagblas_sspr2(ctx, layout, uplo, int(n, c_int64_t), alpha, x, int(incx, c_int64_t), &
        y, int(incy, c_int64_t), ap, request)
  end function

  integer(c_int) function dspr2_32(ctx, layout, uplo, n, alpha, x, incx, y, incy, ap, request)
    type(c_ptr), value :: ctx
    integer(c_int), value :: layout, uplo
    integer(c_int32_t), value :: n, incx, incy
    real(c_double), value :: alpha
    real(c_double), pointer, intent(in) :: x, y, ap
    type(dagblas_request), intent(out), optional :: request
    dspr2_32 = dagblas_dspr2(ctx, layout, uplo, int(n, c_int64_t), alpha, x, int(incx, c_int64_t), &
        y, int(incy, c_int64_t), ap, request)
  end function

  integer(c_int) function cher2_32(ctx, layout, uplo, n, alpha, x, incx, y, incy, a, lda, request)
    type(c_ptr), value :: ctx
    integer(c_int), value :: layout, uplo
    integer(c_int32_t), value :: n, incx, incy, lda
    complex(c_float_complex), intent(in) :: alpha
    complex(c_float_complex), pointer, intent(in) :: x, y, a
    type(dagblas_request), intent(out), optional :: request
    cher2_32 = dagblas_cher2(ctx, layout, uplo, int(n, c_int64_t), alpha, x, int(incx, c_int64_t), &
        y, int(incy, c_int64_t), a, int(lda, c_int64_t), request)
  end function

  integer(c_int) function zher2_32(ctx, layout, uplo, n, alpha, x, incx, y, incy, a, lda, request)
    type(c_ptr), value :: ctx
    integer(c_int), value :: layout, uplo
    integer(c_int32_t), value :: n, incx, incy, lda
    complex(c_double_complex), intent(in) :: alpha
    complex(c_double_complex), pointer, intent(in) :: x, y, a
    type(dagblas_request), intent(out), optional :: request
    zher2_32 = dagblas_zher2(ctx, layout, uplo, int(n, c_int64_t), alpha, x, int(incx, c_int64_t), &
        y, int(incy, c_int64_t), a, int(lda, c_int64_t), request)
  end function

  integer(c_int) function chpr2_32(ctx, layout, uplo, n, alpha, x, incx, y, incy, ap, request)
    type(c_ptr), value :: ctx
    integer(c_int), value :: layout, uplo
    integer(c_int32_t), value :: n, incx, incy
    complex(c_float_complex), intent(in) :: alpha
    complex(c_float_complex), pointer, intent(in) :: x, y, ap
    type(dagblas_request), intent(out), optional :: request
    chpr2_32 = dagblas_chpr2(ctx, layout, uplo, int(n, c_int64_t), alpha, x, int(incx, c_int64_t), &
        y, int(incy, c_int64_t), ap, request)
  end function

  integer(c_int) function zhpr2_32(ctx, layout, uplo, n, alpha, x, incx, y, incy, ap, request)
    type(c_ptr), value :: ctx
    integer(c_int), value :: layout, uplo
    integer(c_int32_t), value :: n, incx, incy
    complex(c_double_complex), intent(in) :: alpha
    complex(c_double_complex), pointer, intent(in) :: x, y, ap
    type(dagblas_request), intent(out), optional :: request
    zhpr2_32 = dagblas_zhpr2(ctx, layout, uplo, int(n, c_int64_t), alpha, x, int(incx, c_int64_t), &
        y, int(incy, c_int64_t), ap, request)
  end function

end module
