! Generated from tools/generate/routines.py; do not edit.
module dagblas_level3
  use dagblas_runtime
  implicit none
  private :: hgemm_32, sgemm_32, dgemm_32, cgemm_32, zgemm_32, hgemmt_32, sgemmt_32, dgemmt_32, &
      cgemmt_32, zgemmt_32, hsymm_32, ssymm_32, dsymm_32, csymm_32, zsymm_32, chemm_32, zhemm_32, &
      hsyrk_32, ssyrk_32, dsyrk_32, csyrk_32, zsyrk_32, cherk_32, zherk_32, hsyr2k_32, ssyr2k_32, &
      dsyr2k_32, csyr2k_32, zsyr2k_32, cher2k_32, zher2k_32, htrmm_32, strmm_32, dtrmm_32, &
      ctrmm_32, ztrmm_32, htrsm_32, strsm_32, dtrsm_32, ctrsm_32, ztrsm_32
  interface dagblas_hgemm
    module procedure dagblas_hgemm, hgemm_32
  end interface
  interface dagblas_sgemm
    module procedure dagblas_sgemm, sgemm_32
  end interface
  interface dagblas_dgemm
    module procedure dagblas_dgemm, dgemm_32
  end interface
  interface dagblas_cgemm
    module procedure dagblas_cgemm, cgemm_32
  end interface
  interface dagblas_zgemm
    module procedure dagblas_zgemm, zgemm_32
  end interface
  interface dagblas_hgemmt
    module procedure dagblas_hgemmt, hgemmt_32
  end interface
  interface dagblas_sgemmt
    module procedure dagblas_sgemmt, sgemmt_32
  end interface
  interface dagblas_dgemmt
    module procedure dagblas_dgemmt, dgemmt_32
  end interface
  interface dagblas_cgemmt
    module procedure dagblas_cgemmt, cgemmt_32
  end interface
  interface dagblas_zgemmt
    module procedure dagblas_zgemmt, zgemmt_32
  end interface
  interface dagblas_hsymm
    module procedure dagblas_hsymm, hsymm_32
  end interface
  interface dagblas_ssymm
    module procedure dagblas_ssymm, ssymm_32
  end interface
  interface dagblas_dsymm
    module procedure dagblas_dsymm, dsymm_32
  end interface
  interface dagblas_csymm
    module procedure dagblas_csymm, csymm_32
  end interface
  interface dagblas_zsymm
    module procedure dagblas_zsymm, zsymm_32
  end interface
  interface dagblas_chemm
    module procedure dagblas_chemm, chemm_32
  end interface
  interface dagblas_zhemm
    module procedure dagblas_zhemm, zhemm_32
  end interface
  interface dagblas_hsyrk
    module procedure dagblas_hsyrk, hsyrk_32
  end interface
  interface dagblas_ssyrk
    module procedure dagblas_ssyrk, ssyrk_32
  end interface
  interface dagblas_dsyrk
    module procedure dagblas_dsyrk, dsyrk_32
  end interface
  interface dagblas_csyrk
    module procedure dagblas_csyrk, csyrk_32
  end interface
  interface dagblas_zsyrk
    module procedure dagblas_zsyrk, zsyrk_32
  end interface
  interface dagblas_cherk
    module procedure dagblas_cherk, cherk_32
  end interface
  interface dagblas_zherk
    module procedure dagblas_zherk, zherk_32
  end interface
  interface dagblas_hsyr2k
    module procedure dagblas_hsyr2k, hsyr2k_32
  end interface
  interface dagblas_ssyr2k
    module procedure dagblas_ssyr2k, ssyr2k_32
  end interface
  interface dagblas_dsyr2k
    module procedure dagblas_dsyr2k, dsyr2k_32
  end interface
  interface dagblas_csyr2k
    module procedure dagblas_csyr2k, csyr2k_32
  end interface
  interface dagblas_zsyr2k
    module procedure dagblas_zsyr2k, zsyr2k_32
  end interface
  interface dagblas_cher2k
    module procedure dagblas_cher2k, cher2k_32
  end interface
  interface dagblas_zher2k
    module procedure dagblas_zher2k, zher2k_32
  end interface
  interface dagblas_htrmm
    module procedure dagblas_htrmm, htrmm_32
  end interface
  interface dagblas_strmm
    module procedure dagblas_strmm, strmm_32
  end interface
  interface dagblas_dtrmm
    module procedure dagblas_dtrmm, dtrmm_32
  end interface
  interface dagblas_ctrmm
    module procedure dagblas_ctrmm, ctrmm_32
  end interface
  interface dagblas_ztrmm
    module procedure dagblas_ztrmm, ztrmm_32
  end interface
  interface dagblas_htrsm
    module procedure dagblas_htrsm, htrsm_32
  end interface
  interface dagblas_strsm
    module procedure dagblas_strsm, strsm_32
  end interface
  interface dagblas_dtrsm
    module procedure dagblas_dtrsm, dtrsm_32
  end interface
  interface dagblas_ctrsm
    module procedure dagblas_ctrsm, ctrsm_32
  end interface
  interface dagblas_ztrsm
    module procedure dagblas_ztrsm, ztrsm_32
  end interface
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

  integer(c_int) function hgemm_32(ctx, layout, transa, transb, m, n, k, alpha, a, lda, b, ldb, &
      beta, c, ldc, request)
    type(c_ptr), value :: ctx
    integer(c_int), value :: layout, transa, transb
    integer(c_int32_t), value :: m, n, k, lda, ldb, ldc
    real(c_float), value :: alpha, beta
    integer(c_int16_t), pointer, intent(in) :: a, b, c
    type(dagblas_request), intent(out), optional :: request
    hgemm_32 = dagblas_hgemm(ctx, layout, transa, transb, int(m, c_int64_t), int(n, c_int64_t), &
        int(k, c_int64_t), alpha, a, int(lda, c_int64_t), b, int(ldb, c_int64_t), beta, c, &
        int(ldc, c_int64_t), request)
  end function

  integer(c_int) function sgemm_32(ctx, layout, transa, transb, m, n, k, alpha, a, lda, b, ldb, &
      beta, c, ldc, request)
    type(c_ptr), value :: ctx
    integer(c_int), value :: layout, transa, transb
    integer(c_int32_t), value :: m, n, k, lda, ldb, ldc
    real(c_float), value :: alpha, beta
    real(c_float), pointer, intent(in) :: a, b, c
    type(dagblas_request), intent(out), optional :: request
    sgemm_32 = dagblas_sgemm(ctx, layout, transa, transb, int(m, c_int64_t), int(n, c_int64_t), &
        int(k, c_int64_t), alpha, a, int(lda, c_int64_t), b, int(ldb, c_int64_t), beta, c, &
        int(ldc, c_int64_t), request)
  end function

  integer(c_int) function dgemm_32(ctx, layout, transa, transb, m, n, k, alpha, a, lda, b, ldb, &
      beta, c, ldc, request)
    type(c_ptr), value :: ctx
    integer(c_int), value :: layout, transa, transb
    integer(c_int32_t), value :: m, n, k, lda, ldb, ldc
    real(c_double), value :: alpha, beta
    real(c_double), pointer, intent(in) :: a, b, c
    type(dagblas_request), intent(out), optional :: request
    dgemm_32 = dagblas_dgemm(ctx, layout, transa, transb, int(m, c_int64_t), int(n, c_int64_t), &
        int(k, c_int64_t), alpha, a, int(lda, c_int64_t), b, int(ldb, c_int64_t), beta, c, &
        int(ldc, c_int64_t), request)
  end function

  integer(c_int) function cgemm_32(ctx, layout, transa, transb, m, n, k, alpha, a, lda, b, ldb, &
      beta, c, ldc, request)
    type(c_ptr), value :: ctx
    integer(c_int), value :: layout, transa, transb
    integer(c_int32_t), value :: m, n, k, lda, ldb, ldc
    complex(c_float_complex), intent(in) :: alpha, beta
    complex(c_float_complex), pointer, intent(in) :: a, b, c
    type(dagblas_request), intent(out), optional :: request
    cgemm_32 = dagblas_cgemm(ctx, layout, transa, transb, int(m, c_int64_t), int(n, c_int64_t), &
        int(k, c_int64_t), alpha, a, int(lda, c_int64_t), b, int(ldb, c_int64_t), beta, c, &
        int(ldc, c_int64_t), request)
  end function

  integer(c_int) function zgemm_32(ctx, layout, transa, transb, m, n, k, alpha, a, lda, b, ldb, &
      beta, c, ldc, request)
    type(c_ptr), value :: ctx
    integer(c_int), value :: layout, transa, transb
    integer(c_int32_t), value :: m, n, k, lda, ldb, ldc
    complex(c_double_complex), intent(in) :: alpha, beta
    complex(c_double_complex), pointer, intent(in) :: a, b, c
    type(dagblas_request), intent(out), optional :: request
    zgemm_32 = dagblas_zgemm(ctx, layout, transa, transb, int(m, c_int64_t), int(n, c_int64_t), &
        int(k, c_int64_t), alpha, a, int(lda, c_int64_t), b, int(ldb, c_int64_t), beta, c, &
        int(ldc, c_int64_t), request)
  end function

  integer(c_int) function hgemmt_32(ctx, layout, uplo, transa, transb, n, k, alpha, a, lda, b, &
      ldb, beta, c, ldc, request)
    type(c_ptr), value :: ctx
    integer(c_int), value :: layout, uplo, transa, transb
    integer(c_int32_t), value :: n, k, lda, ldb, ldc
    real(c_float), value :: alpha, beta
    integer(c_int16_t), pointer, intent(in) :: a, b, c
    type(dagblas_request), intent(out), optional :: request
    hgemmt_32 = dagblas_hgemmt(ctx, layout, uplo, transa, transb, int(n, c_int64_t), &
        int(k, c_int64_t), alpha, a, int(lda, c_int64_t), b, int(ldb, c_int64_t), beta, c, &
        int(ldc, c_int64_t), request)
  end function

  integer(c_int) function sgemmt_32(ctx, layout, uplo, transa, transb, n, k, alpha, a, lda, b, &
      ldb, beta, c, ldc, request)
    type(c_ptr), value :: ctx
    integer(c_int), value :: layout, uplo, transa, transb
    integer(c_int32_t), value :: n, k, lda, ldb, ldc
    real(c_float), value :: alpha, beta
    real(c_float), pointer, intent(in) :: a, b, c
    type(dagblas_request), intent(out), optional :: request
    sgemmt_32 = dagblas_sgemmt(ctx, layout, uplo, transa, transb, int(n, c_int64_t), &
        int(k, c_int64_t), alpha, a, int(lda, c_int64_t), b, int(ldb, c_int64_t), beta, c, &
        int(ldc, c_int64_t), request)
  end function

  integer(c_int) function dgemmt_32(ctx, layout, uplo, transa, transb, n, k, alpha, a, lda, b, &
      ldb, beta, c, ldc, request)
    type(c_ptr), value :: ctx
    integer(c_int), value :: layout, uplo, transa, transb
    integer(c_int32_t), value :: n, k, lda, ldb, ldc
    real(c_double), value :: alpha, beta
    real(c_double), pointer, intent(in) :: a, b, c
    type(dagblas_request), intent(out), optional :: request
    dgemmt_32 = dagblas_dgemmt(ctx, layout, uplo, transa, transb, int(n, c_int64_t), &
        int(k, c_int64_t), alpha, a, int(lda, c_int64_t), b, int(ldb, c_int64_t), beta, c, &
        int(ldc, c_int64_t), request)
  end function

  integer(c_int) function cgemmt_32(ctx, layout, uplo, transa, transb, n, k, alpha, a, lda, b, &
      ldb, beta, c, ldc, request)
    type(c_ptr), value :: ctx
    integer(c_int), value :: layout, uplo, transa, transb
    integer(c_int32_t), value :: n, k, lda, ldb, ldc
    complex(c_float_complex), intent(in) :: alpha, beta
    complex(c_float_complex), pointer, intent(in) :: a, b, c
    type(dagblas_request), intent(out), optional :: request
    cgemmt_32 = dagblas_cgemmt(ctx, layout, uplo, transa, transb, int(n, c_int64_t), &
        int(k, c_int64_t), alpha, a, int(lda, c_int64_t), b, int(ldb, c_int64_t), beta, c, &
        int(ldc, c_int64_t), request)
  end function

  integer(c_int) function zgemmt_32(ctx, layout, uplo, transa, transb, n, k, alpha, a, lda, b, &
      ldb, beta, c, ldc, request)
    type(c_ptr), value :: ctx
    integer(c_int), value :: layout, uplo, transa, transb
    integer(c_int32_t), value :: n, k, lda, ldb, ldc
    complex(c_double_complex), intent(in) :: alpha, beta
    complex(c_double_complex), pointer, intent(in) :: a, b, c
    type(dagblas_request), intent(out), optional :: request
    zgemmt_32 = dagblas_zgemmt(ctx, layout, uplo, transa, transb, int(n, c_int64_t), &
        int(k, c_int64_t), alpha, a, int(lda, c_int64_t), b, int(ldb, c_int64_t), beta, c, &
        int(ldc, c_int64_t), request)
  end function

  integer(c_int) function hsymm_32(ctx, layout, side, uplo, m, n, alpha, a, lda, b, ldb, beta, c, &
      ldc, request)
    type(c_ptr), value :: ctx
    integer(c_int), value :: layout, side, uplo
    integer(c_int32_t), value :: m, n, lda, ldb, ldc
    real(c_float), value :: alpha, beta
    integer(c_int16_t), pointer, intent(in) :: a, b, c
    type(dagblas_request), intent(out), optional :: request
    hsymm_32 = dagblas_hsymm(ctx, layout, side, uplo, int(m, c_int64_t), int(n, c_int64_t), alpha, &
        a, int(lda, c_int64_t), b, int(ldb, c_int64_t), beta, c, int(ldc, c_int64_t), request)
  end function

  integer(c_int) function ssymm_32(ctx, layout, side, uplo, m, n, alpha, a, lda, b, ldb, beta, c, &
      ldc, request)
    type(c_ptr), value :: ctx
    integer(c_int), value :: layout, side, uplo
    integer(c_int32_t), value :: m, n, lda, ldb, ldc
    real(c_float), value :: alpha, beta
    real(c_float), pointer, intent(in) :: a, b, c
    type(dagblas_request), intent(out), optional :: request
    ssymm_32 = dagblas_ssymm(ctx, layout, side, uplo, int(m, c_int64_t), int(n, c_int64_t), alpha, &
        a, int(lda, c_int64_t), b, int(ldb, c_int64_t), beta, c, int(ldc, c_int64_t), request)
  end function

  integer(c_int) function dsymm_32(ctx, layout, side, uplo, m, n, alpha, a, lda, b, ldb, beta, c, &
      ldc, request)
    type(c_ptr), value :: ctx
    integer(c_int), value :: layout, side, uplo
    integer(c_int32_t), value :: m, n, lda, ldb, ldc
    real(c_double), value :: alpha, beta
    real(c_double), pointer, intent(in) :: a, b, c
    type(dagblas_request), intent(out), optional :: request
    dsymm_32 = dagblas_dsymm(ctx, layout, side, uplo, int(m, c_int64_t), int(n, c_int64_t), alpha, &
        a, int(lda, c_int64_t), b, int(ldb, c_int64_t), beta, c, int(ldc, c_int64_t), request)
  end function

  integer(c_int) function csymm_32(ctx, layout, side, uplo, m, n, alpha, a, lda, b, ldb, beta, c, &
      ldc, request)
    type(c_ptr), value :: ctx
    integer(c_int), value :: layout, side, uplo
    integer(c_int32_t), value :: m, n, lda, ldb, ldc
    complex(c_float_complex), intent(in) :: alpha, beta
    complex(c_float_complex), pointer, intent(in) :: a, b, c
    type(dagblas_request), intent(out), optional :: request
    csymm_32 = dagblas_csymm(ctx, layout, side, uplo, int(m, c_int64_t), int(n, c_int64_t), alpha, &
        a, int(lda, c_int64_t), b, int(ldb, c_int64_t), beta, c, int(ldc, c_int64_t), request)
  end function

  integer(c_int) function zsymm_32(ctx, layout, side, uplo, m, n, alpha, a, lda, b, ldb, beta, c, &
      ldc, request)
    type(c_ptr), value :: ctx
    integer(c_int), value :: layout, side, uplo
    integer(c_int32_t), value :: m, n, lda, ldb, ldc
    complex(c_double_complex), intent(in) :: alpha, beta
    complex(c_double_complex), pointer, intent(in) :: a, b, c
    type(dagblas_request), intent(out), optional :: request
    zsymm_32 = dagblas_zsymm(ctx, layout, side, uplo, int(m, c_int64_t), int(n, c_int64_t), alpha, &
        a, int(lda, c_int64_t), b, int(ldb, c_int64_t), beta, c, int(ldc, c_int64_t), request)
  end function

  integer(c_int) function chemm_32(ctx, layout, side, uplo, m, n, alpha, a, lda, b, ldb, beta, c, &
      ldc, request)
    type(c_ptr), value :: ctx
    integer(c_int), value :: layout, side, uplo
    integer(c_int32_t), value :: m, n, lda, ldb, ldc
    complex(c_float_complex), intent(in) :: alpha, beta
    complex(c_float_complex), pointer, intent(in) :: a, b, c
    type(dagblas_request), intent(out), optional :: request
    chemm_32 = dagblas_chemm(ctx, layout, side, uplo, int(m, c_int64_t), int(n, c_int64_t), alpha, &
        a, int(lda, c_int64_t), b, int(ldb, c_int64_t), beta, c, int(ldc, c_int64_t), request)
  end function

  integer(c_int) function zhemm_32(ctx, layout, side, uplo, m, n, alpha, a, lda, b, ldb, beta, c, &
      ldc, request)
    type(c_ptr), value :: ctx
    integer(c_int), value :: layout, side, uplo
    integer(c_int32_t), value :: m, n, lda, ldb, ldc
    complex(c_double_complex), intent(in) :: alpha, beta
    complex(c_double_complex), pointer, intent(in) :: a, b, c
    type(dagblas_request), intent(out), optional :: request
    zhemm_32 = dagblas_zhemm(ctx, layout, side, uplo, int(m, c_int64_t), int(n, c_int64_t), alpha, &
        a, int(lda, c_int64_t), b, int(ldb, c_int64_t), beta, c, int(ldc, c_int64_t), request)
  end function

  integer(c_int) function hsyrk_32(ctx, layout, uplo, trans, n, k, alpha, a, lda, beta, c, ldc, &
      request)
    type(c_ptr), value :: ctx
    integer(c_int), value :: layout, uplo, trans
    integer(c_int32_t), value :: n, k, lda, ldc
    real(c_float), value :: alpha, beta
    integer(c_int16_t), pointer, intent(in) :: a, c
    type(dagblas_request), intent(out), optional :: request
    hsyrk_32 = dagblas_hsyrk(ctx, layout, uplo, trans, int(n, c_int64_t), int(k, c_int64_t), &
        alpha, a, int(lda, c_int64_t), beta, c, int(ldc, c_int64_t), request)
  end function

  integer(c_int) function ssyrk_32(ctx, layout, uplo, trans, n, k, alpha, a, lda, beta, c, ldc, &
      request)
    type(c_ptr), value :: ctx
    integer(c_int), value :: layout, uplo, trans
    integer(c_int32_t), value :: n, k, lda, ldc
    real(c_float), value :: alpha, beta
    real(c_float), pointer, intent(in) :: a, c
    type(dagblas_request), intent(out), optional :: request
    ssyrk_32 = dagblas_ssyrk(ctx, layout, uplo, trans, int(n, c_int64_t), int(k, c_int64_t), &
        alpha, a, int(lda, c_int64_t), beta, c, int(ldc, c_int64_t), request)
  end function

  integer(c_int) function dsyrk_32(ctx, layout, uplo, trans, n, k, alpha, a, lda, beta, c, ldc, &
      request)
    type(c_ptr), value :: ctx
    integer(c_int), value :: layout, uplo, trans
    integer(c_int32_t), value :: n, k, lda, ldc
    real(c_double), value :: alpha, beta
    real(c_double), pointer, intent(in) :: a, c
    type(dagblas_request), intent(out), optional :: request
    dsyrk_32 = dagblas_dsyrk(ctx, layout, uplo, trans, int(n, c_int64_t), int(k, c_int64_t), &
        alpha, a, int(lda, c_int64_t), beta, c, int(ldc, c_int64_t), request)
  end function

  integer(c_int) function csyrk_32(ctx, layout, uplo, trans, n, k, alpha, a, lda, beta, c, ldc, &
      request)
    type(c_ptr), value :: ctx
    integer(c_int), value :: layout, uplo, trans
    integer(c_int32_t), value :: n, k, lda, ldc
    complex(c_float_complex), intent(in) :: alpha, beta
    complex(c_float_complex), pointer, intent(in) :: a, c
    type(dagblas_request), intent(out), optional :: request
    csyrk_32 = dagblas_csyrk(ctx, layout, uplo, trans, int(n, c_int64_t), int(k, c_int64_t), &
        alpha, a, int(lda, c_int64_t), beta, c, int(ldc, c_int64_t), request)
  end function

  integer(c_int) function zsyrk_32(ctx, layout, uplo, trans, n, k, alpha, a, lda, beta, c, ldc, &
      request)
    type(c_ptr), value :: ctx
    integer(c_int), value :: layout, uplo, trans
    integer(c_int32_t), value :: n, k, lda, ldc
    complex(c_double_complex), intent(in) :: alpha, beta
    complex(c_double_complex), pointer, intent(in) :: a, c
    type(dagblas_request), intent(out), optional :: request
    zsyrk_32 = dagblas_zsyrk(ctx, layout, uplo, trans, int(n, c_int64_t), int(k, c_int64_t), &
        alpha, a, int(lda, c_int64_t), beta, c, int(ldc, c_int64_t), request)
  end function

  integer(c_int) function cherk_32(ctx, layout, uplo, trans, n, k, alpha, a, lda, beta, c, ldc, &
      request)
    type(c_ptr), value :: ctx
    integer(c_int), value :: layout, uplo, trans
    integer(c_int32_t), value :: n, k, lda, ldc
    real(c_float), value :: alpha, beta
    complex(c_float_complex), pointer, intent(in) :: a, c
    type(dagblas_request), intent(out), optional :: request
    cherk_32 = dagblas_cherk(ctx, layout, uplo, trans, int(n, c_int64_t), int(k, c_int64_t), &
        alpha, a, int(lda, c_int64_t), beta, c, int(ldc, c_int64_t), request)
  end function

  integer(c_int) function zherk_32(ctx, layout, uplo, trans, n, k, alpha, a, lda, beta, c, ldc, &
      request)
    type(c_ptr), value :: ctx
    integer(c_int), value :: layout, uplo, trans
    integer(c_int32_t), value :: n, k, lda, ldc
    real(c_double), value :: alpha, beta
    complex(c_double_complex), pointer, intent(in) :: a, c
    type(dagblas_request), intent(out), optional :: request
    zherk_32 = dagblas_zherk(ctx, layout, uplo, trans, int(n, c_int64_t), int(k, c_int64_t), &
        alpha, a, int(lda, c_int64_t), beta, c, int(ldc, c_int64_t), request)
  end function

  integer(c_int) function hsyr2k_32(ctx, layout, uplo, trans, n, k, alpha, a, lda, b, ldb, beta, &
      c, ldc, request)
    type(c_ptr), value :: ctx
    integer(c_int), value :: layout, uplo, trans
    integer(c_int32_t), value :: n, k, lda, ldb, ldc
    real(c_float), value :: alpha, beta
    integer(c_int16_t), pointer, intent(in) :: a, b, c
    type(dagblas_request), intent(out), optional :: request
    hsyr2k_32 = dagblas_hsyr2k(ctx, layout, uplo, trans, int(n, c_int64_t), int(k, c_int64_t), &
        alpha, a, int(lda, c_int64_t), b, int(ldb, c_int64_t), beta, c, int(ldc, c_int64_t), &
        request)
  end function

  integer(c_int) function ssyr2k_32(ctx, layout, uplo, trans, n, k, alpha, a, lda, b, ldb, beta, &
      c, ldc, request)
    type(c_ptr), value :: ctx
    integer(c_int), value :: layout, uplo, trans
    integer(c_int32_t), value :: n, k, lda, ldb, ldc
    real(c_float), value :: alpha, beta
    real(c_float), pointer, intent(in) :: a, b, c
    type(dagblas_request), intent(out), optional :: request
    ssyr2k_32 = dagblas_ssyr2k(ctx, layout, uplo, trans, int(n, c_int64_t), int(k, c_int64_t), &
        alpha, a, int(lda, c_int64_t), b, int(ldb, c_int64_t), beta, c, int(ldc, c_int64_t), &
        request)
  end function

  integer(c_int) function dsyr2k_32(ctx, layout, uplo, trans, n, k, alpha, a, lda, b, ldb, beta, &
      c, ldc, request)
    type(c_ptr), value :: ctx
    integer(c_int), value :: layout, uplo, trans
    integer(c_int32_t), value :: n, k, lda, ldb, ldc
    real(c_double), value :: alpha, beta
    real(c_double), pointer, intent(in) :: a, b, c
    type(dagblas_request), intent(out), optional :: request
    dsyr2k_32 = dagblas_dsyr2k(ctx, layout, uplo, trans, int(n, c_int64_t), int(k, c_int64_t), &
        alpha, a, int(lda, c_int64_t), b, int(ldb, c_int64_t), beta, c, int(ldc, c_int64_t), &
        request)
  end function

  integer(c_int) function csyr2k_32(ctx, layout, uplo, trans, n, k, alpha, a, lda, b, ldb, beta, &
      c, ldc, request)
    type(c_ptr), value :: ctx
    integer(c_int), value :: layout, uplo, trans
    integer(c_int32_t), value :: n, k, lda, ldb, ldc
    complex(c_float_complex), intent(in) :: alpha, beta
    complex(c_float_complex), pointer, intent(in) :: a, b, c
    type(dagblas_request), intent(out), optional :: request
    csyr2k_32 = dagblas_csyr2k(ctx, layout, uplo, trans, int(n, c_int64_t), int(k, c_int64_t), &
        alpha, a, int(lda, c_int64_t), b, int(ldb, c_int64_t), beta, c, int(ldc, c_int64_t), &
        request)
  end function

  integer(c_int) function zsyr2k_32(ctx, layout, uplo, trans, n, k, alpha, a, lda, b, ldb, beta, &
      c, ldc, request)
    type(c_ptr), value :: ctx
    integer(c_int), value :: layout, uplo, trans
    integer(c_int32_t), value :: n, k, lda, ldb, ldc
    complex(c_double_complex), intent(in) :: alpha, beta
    complex(c_double_complex), pointer, intent(in) :: a, b, c
    type(dagblas_request), intent(out), optional :: request
    zsyr2k_32 = dagblas_zsyr2k(ctx, layout, uplo, trans, int(n, c_int64_t), int(k, c_int64_t), &
        alpha, a, int(lda, c_int64_t), b, int(ldb, c_int64_t), beta, c, int(ldc, c_int64_t), &
        request)
  end function

  integer(c_int) function cher2k_32(ctx, layout, uplo, trans, n, k, alpha, a, lda, b, ldb, beta, &
      c, ldc, request)
    type(c_ptr), value :: ctx
    integer(c_int), value :: layout, uplo, trans
    integer(c_int32_t), value :: n, k, lda, ldb, ldc
    complex(c_float_complex), intent(in) :: alpha
    complex(c_float_complex), pointer, intent(in) :: a, b, c
    real(c_float), value :: beta
    type(dagblas_request), intent(out), optional :: request
    cher2k_32 = dagblas_cher2k(ctx, layout, uplo, trans, int(n, c_int64_t), int(k, c_int64_t), &
        alpha, a, int(lda, c_int64_t), b, int(ldb, c_int64_t), beta, c, int(ldc, c_int64_t), &
        request)
  end function

  integer(c_int) function zher2k_32(ctx, layout, uplo, trans, n, k, alpha, a, lda, b, ldb, beta, &
      c, ldc, request)
    type(c_ptr), value :: ctx
    integer(c_int), value :: layout, uplo, trans
    integer(c_int32_t), value :: n, k, lda, ldb, ldc
    complex(c_double_complex), intent(in) :: alpha
    complex(c_double_complex), pointer, intent(in) :: a, b, c
    real(c_double), value :: beta
    type(dagblas_request), intent(out), optional :: request
    zher2k_32 = dagblas_zher2k(ctx, layout, uplo, trans, int(n, c_int64_t), int(k, c_int64_t), &
        alpha, a, int(lda, c_int64_t), b, int(ldb, c_int64_t), beta, c, int(ldc, c_int64_t), &
        request)
  end function

  integer(c_int) function htrmm_32(ctx, layout, side, uplo, transa, diag, m, n, alpha, a, lda, b, &
      ldb, request)
    type(c_ptr), value :: ctx
    integer(c_int), value :: layout, side, uplo, transa, diag
    integer(c_int32_t), value :: m, n, lda, ldb
    real(c_float), value :: alpha
    integer(c_int16_t), pointer, intent(in) :: a, b
    type(dagblas_request), intent(out), optional :: request
    htrmm_32 = dagblas_htrmm(ctx, layout, side, uplo, transa, diag, int(m, c_int64_t), &
        int(n, c_int64_t), alpha, a, int(lda, c_int64_t), b, int(ldb, c_int64_t), request)
  end function

  integer(c_int) function strmm_32(ctx, layout, side, uplo, transa, diag, m, n, alpha, a, lda, b, &
      ldb, request)
    type(c_ptr), value :: ctx
    integer(c_int), value :: layout, side, uplo, transa, diag
    integer(c_int32_t), value :: m, n, lda, ldb
    real(c_float), value :: alpha
    real(c_float), pointer, intent(in) :: a, b
    type(dagblas_request), intent(out), optional :: request
    strmm_32 = dagblas_strmm(ctx, layout, side, uplo, transa, diag, int(m, c_int64_t), &
        int(n, c_int64_t), alpha, a, int(lda, c_int64_t), b, int(ldb, c_int64_t), request)
  end function

  integer(c_int) function dtrmm_32(ctx, layout, side, uplo, transa, diag, m, n, alpha, a, lda, b, &
      ldb, request)
    type(c_ptr), value :: ctx
    integer(c_int), value :: layout, side, uplo, transa, diag
    integer(c_int32_t), value :: m, n, lda, ldb
    real(c_double), value :: alpha
    real(c_double), pointer, intent(in) :: a, b
    type(dagblas_request), intent(out), optional :: request
    dtrmm_32 = dagblas_dtrmm(ctx, layout, side, uplo, transa, diag, int(m, c_int64_t), &
        int(n, c_int64_t), alpha, a, int(lda, c_int64_t), b, int(ldb, c_int64_t), request)
  end function

  integer(c_int) function ctrmm_32(ctx, layout, side, uplo, transa, diag, m, n, alpha, a, lda, b, &
      ldb, request)
    type(c_ptr), value :: ctx
    integer(c_int), value :: layout, side, uplo, transa, diag
    integer(c_int32_t), value :: m, n, lda, ldb
    complex(c_float_complex), intent(in) :: alpha
    complex(c_float_complex), pointer, intent(in) :: a, b
    type(dagblas_request), intent(out), optional :: request
    ctrmm_32 = dagblas_ctrmm(ctx, layout, side, uplo, transa, diag, int(m, c_int64_t), &
        int(n, c_int64_t), alpha, a, int(lda, c_int64_t), b, int(ldb, c_int64_t), request)
  end function

  integer(c_int) function ztrmm_32(ctx, layout, side, uplo, transa, diag, m, n, alpha, a, lda, b, &
      ldb, request)
    type(c_ptr), value :: ctx
    integer(c_int), value :: layout, side, uplo, transa, diag
    integer(c_int32_t), value :: m, n, lda, ldb
    complex(c_double_complex), intent(in) :: alpha
    complex(c_double_complex), pointer, intent(in) :: a, b
    type(dagblas_request), intent(out), optional :: request
    ztrmm_32 = dagblas_ztrmm(ctx, layout, side, uplo, transa, diag, int(m, c_int64_t), &
        int(n, c_int64_t), alpha, a, int(lda, c_int64_t), b, int(ldb, c_int64_t), request)
  end function

  integer(c_int) function htrsm_32(ctx, layout, side, uplo, transa, diag, m, n, alpha, a, lda, b, &
      ldb, request)
    type(c_ptr), value :: ctx
    integer(c_int), value :: layout, side, uplo, transa, diag
    integer(c_int32_t), value :: m, n, lda, ldb
    real(c_float), value :: alpha
    integer(c_int16_t), pointer, intent(in) :: a, b
    type(dagblas_request), intent(out), optional :: request
    htrsm_32 = dagblas_htrsm(ctx, layout, side, uplo, transa, diag, int(m, c_int64_t), &
        int(n, c_int64_t), alpha, a, int(lda, c_int64_t), b, int(ldb, c_int64_t), request)
  end function

  integer(c_int) function strsm_32(ctx, layout, side, uplo, transa, diag, m, n, alpha, a, lda, b, &
      ldb, request)
    type(c_ptr), value :: ctx
    integer(c_int), value :: layout, side, uplo, transa, diag
    integer(c_int32_t), value :: m, n, lda, ldb
    real(c_float), value :: alpha
    real(c_float), pointer, intent(in) :: a, b
    type(dagblas_request), intent(out), optional :: request
    strsm_32 = dagblas_strsm(ctx, layout, side, uplo, transa, diag, int(m, c_int64_t), &
        int(n, c_int64_t), alpha, a, int(lda, c_int64_t), b, int(ldb, c_int64_t), request)
  end function

  integer(c_int) function dtrsm_32(ctx, layout, side, uplo, transa, diag, m, n, alpha, a, lda, b, &
      ldb, request)
    type(c_ptr), value :: ctx
    integer(c_int), value :: layout, side, uplo, transa, diag
    integer(c_int32_t), value :: m, n, lda, ldb
    real(c_double), value :: alpha
    real(c_double), pointer, intent(in) :: a, b
    type(dagblas_request), intent(out), optional :: request
    dtrsm_32 = dagblas_dtrsm(ctx, layout, side, uplo, transa, diag, int(m, c_int64_t), &
        int(n, c_int64_t), alpha, a, int(lda, c_int64_t), b, int(ldb, c_int64_t), request)
  end function

  integer(c_int) function ctrsm_32(ctx, layout, side, uplo, transa, diag, m, n, alpha, a, lda, b, &
      ldb, request)
    type(c_ptr), value :: ctx
    integer(c_int), value :: layout, side, uplo, transa, diag
    integer(c_int32_t), value :: m, n, lda, ldb
    complex(c_float_complex), intent(in) :: alpha
    complex(c_float_complex), pointer, intent(in) :: a, b
    type(dagblas_request), intent(out), optional :: request
    ctrsm_32 = dagblas_ctrsm(ctx, layout, side, uplo, transa, diag, int(m, c_int64_t), &
        int(n, c_int64_t), alpha, a, int(lda, c_int64_t), b, int(ldb, c_int64_t), request)
  end function

  integer(c_int) function ztrsm_32(ctx, layout, side, uplo, transa, diag, m, n, alpha, a, lda, b, &
      ldb, request)
    type(c_ptr), value :: ctx
    integer(c_int), value :: layout, side, uplo, transa, diag
    integer(c_int32_t), value :: m, n, lda, ldb
    complex(c_double_complex), intent(in) :: alpha
    complex(c_double_complex), pointer, intent(in) :: a, b
    type(dagblas_request), intent(out), optional :: request
    ztrsm_32 = dagblas_ztrsm(ctx, layout, side, uplo, transa, diag, int(m, c_int64_t), &
        int(n, c_int64_t), alpha, a, int(lda, c_int64_t), b, int(ldb, c_int64_t), request)
  end function

end module
