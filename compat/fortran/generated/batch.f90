! Generated from tools/generate/routines.py; do not edit.
module dagblas_batch
  use dagblas_runtime
  implicit none
  private :: haxpy_batch_32, saxpy_batch_32, daxpy_batch_32, caxpy_batch_32, zaxpy_batch_32, &
      haxpy_batch_strided_32, saxpy_batch_strided_32, daxpy_batch_strided_32, &
      caxpy_batch_strided_32, zaxpy_batch_strided_32, hgemv_batch_32, sgemv_batch_32, &
      dgemv_batch_32, cgemv_batch_32, zgemv_batch_32, hgemv_batch_strided_32, &
      sgemv_batch_strided_32, dgemv_batch_strided_32, cgemv_batch_strided_32, &
      zgemv_batch_strided_32, hgemm_batch_32, sgemm_batch_32, dgemm_batch_32, cgemm_batch_32, &
      zgemm_batch_32, hgemm_batch_strided_32, sgemm_batch_strided_32, dgemm_batch_strided_32, &
      cgemm_batch_strided_32, zgemm_batch_strided_32, htrsm_batch_32, strsm_batch_32, &
      dtrsm_batch_32, ctrsm_batch_32, ztrsm_batch_32, htrsm_batch_strided_32, &
      strsm_batch_strided_32, dtrsm_batch_strided_32, ctrsm_batch_strided_32, &
      ztrsm_batch_strided_32, hgemm_batch_grouped_32, sgemm_batch_grouped_32, &
      dgemm_batch_grouped_32, cgemm_batch_grouped_32, zgemm_batch_grouped_32
  interface dagblas_haxpy_batch
    module procedure dagblas_haxpy_batch, haxpy_batch_32
  end interface
  interface dagblas_saxpy_batch
    module procedure dagblas_saxpy_batch, saxpy_batch_32
  end interface
  interface dagblas_daxpy_batch
    module procedure dagblas_daxpy_batch, daxpy_batch_32
  end interface
  interface dagblas_caxpy_batch
    module procedure dagblas_caxpy_batch, caxpy_batch_32
  end interface
  interface dagblas_zaxpy_batch
    module procedure dagblas_zaxpy_batch, zaxpy_batch_32
  end interface
  interface dagblas_haxpy_batch_strided
    module procedure dagblas_haxpy_batch_strided, haxpy_batch_strided_32
  end interface
  interface dagblas_saxpy_batch_strided
    module procedure dagblas_saxpy_batch_strided, saxpy_batch_strided_32
  end interface
  interface dagblas_daxpy_batch_strided
    module procedure dagblas_daxpy_batch_strided, daxpy_batch_strided_32
  end interface
  interface dagblas_caxpy_batch_strided
    module procedure dagblas_caxpy_batch_strided, caxpy_batch_strided_32
  end interface
  interface dagblas_zaxpy_batch_strided
    module procedure dagblas_zaxpy_batch_strided, zaxpy_batch_strided_32
  end interface
  interface dagblas_hgemv_batch
    module procedure dagblas_hgemv_batch, hgemv_batch_32
  end interface
  interface dagblas_sgemv_batch
    module procedure dagblas_sgemv_batch, sgemv_batch_32
  end interface
  interface dagblas_dgemv_batch
    module procedure dagblas_dgemv_batch, dgemv_batch_32
  end interface
  interface dagblas_cgemv_batch
    module procedure dagblas_cgemv_batch, cgemv_batch_32
  end interface
  interface dagblas_zgemv_batch
    module procedure dagblas_zgemv_batch, zgemv_batch_32
  end interface
  interface dagblas_hgemv_batch_strided
    module procedure dagblas_hgemv_batch_strided, hgemv_batch_strided_32
  end interface
  interface dagblas_sgemv_batch_strided
    module procedure dagblas_sgemv_batch_strided, sgemv_batch_strided_32
  end interface
  interface dagblas_dgemv_batch_strided
    module procedure dagblas_dgemv_batch_strided, dgemv_batch_strided_32
  end interface
  interface dagblas_cgemv_batch_strided
    module procedure dagblas_cgemv_batch_strided, cgemv_batch_strided_32
  end interface
  interface dagblas_zgemv_batch_strided
    module procedure dagblas_zgemv_batch_strided, zgemv_batch_strided_32
  end interface
  interface dagblas_hgemm_batch
    module procedure dagblas_hgemm_batch, hgemm_batch_32
  end interface
  interface dagblas_sgemm_batch
    module procedure dagblas_sgemm_batch, sgemm_batch_32
  end interface
  interface dagblas_dgemm_batch
    module procedure dagblas_dgemm_batch, dgemm_batch_32
  end interface
  interface dagblas_cgemm_batch
    module procedure dagblas_cgemm_batch, cgemm_batch_32
  end interface
  interface dagblas_zgemm_batch
    module procedure dagblas_zgemm_batch, zgemm_batch_32
  end interface
  interface dagblas_hgemm_batch_strided
    module procedure dagblas_hgemm_batch_strided, hgemm_batch_strided_32
  end interface
  interface dagblas_sgemm_batch_strided
    module procedure dagblas_sgemm_batch_strided, sgemm_batch_strided_32
  end interface
  interface dagblas_dgemm_batch_strided
    module procedure dagblas_dgemm_batch_strided, dgemm_batch_strided_32
  end interface
  interface dagblas_cgemm_batch_strided
    module procedure dagblas_cgemm_batch_strided, cgemm_batch_strided_32
  end interface
  interface dagblas_zgemm_batch_strided
    module procedure dagblas_zgemm_batch_strided, zgemm_batch_strided_32
  end interface
  interface dagblas_htrsm_batch
    module procedure dagblas_htrsm_batch, htrsm_batch_32
  end interface
  interface dagblas_strsm_batch
    module procedure dagblas_strsm_batch, strsm_batch_32
  end interface
  interface dagblas_dtrsm_batch
    module procedure dagblas_dtrsm_batch, dtrsm_batch_32
  end interface
  interface dagblas_ctrsm_batch
    module procedure dagblas_ctrsm_batch, ctrsm_batch_32
  end interface
  interface dagblas_ztrsm_batch
    module procedure dagblas_ztrsm_batch, ztrsm_batch_32
  end interface
  interface dagblas_htrsm_batch_strided
    module procedure dagblas_htrsm_batch_strided, htrsm_batch_strided_32
  end interface
  interface dagblas_strsm_batch_strided
    module procedure dagblas_strsm_batch_strided, strsm_batch_strided_32
  end interface
  interface dagblas_dtrsm_batch_strided
    module procedure dagblas_dtrsm_batch_strided, dtrsm_batch_strided_32
  end interface
  interface dagblas_ctrsm_batch_strided
    module procedure dagblas_ctrsm_batch_strided, ctrsm_batch_strided_32
  end interface
  interface dagblas_ztrsm_batch_strided
    module procedure dagblas_ztrsm_batch_strided, ztrsm_batch_strided_32
  end interface
  interface dagblas_hgemm_batch_grouped
    module procedure dagblas_hgemm_batch_grouped, hgemm_batch_grouped_32
  end interface
  interface dagblas_sgemm_batch_grouped
    module procedure dagblas_sgemm_batch_grouped, sgemm_batch_grouped_32
  end interface
  interface dagblas_dgemm_batch_grouped
    module procedure dagblas_dgemm_batch_grouped, dgemm_batch_grouped_32
  end interface
  interface dagblas_cgemm_batch_grouped
    module procedure dagblas_cgemm_batch_grouped, cgemm_batch_grouped_32
  end interface
  interface dagblas_zgemm_batch_grouped
    module procedure dagblas_zgemm_batch_grouped, zgemm_batch_grouped_32
  end interface
contains

  integer(c_int) function dagblas_haxpy_batch(ctx, n, alpha, x, incx, y, incy, batch_count, &
      request)
    type(c_ptr), value :: ctx
    integer(c_int64_t), value :: n, incx, incy, batch_count
    real(c_float), intent(in) :: alpha(*)
    type(c_ptr), intent(in) :: x(*), y(*)
    type(dagblas_request), intent(out), optional :: request
    interface
      integer(c_int) function in_c(ctx, n, alpha, x, incx, y, incy, batch_count, &
          request) bind(C, name="dagblas_haxpy_batch")
        import
        type(c_ptr), value :: ctx
        integer(c_int64_t), value :: n, incx, incy, batch_count
        real(c_float), intent(in) :: alpha(*)
        type(c_ptr), intent(in) :: x(*), y(*)
        type(dagblas_request), intent(out), optional :: request
      end function
    end interface
    dagblas_haxpy_batch = in_c(ctx, n, alpha, x, incx, y, incy, batch_count, request)
  end function

  integer(c_int) function dagblas_saxpy_batch(ctx, n, alpha, x, incx, y, incy, batch_count, &
      request)
    type(c_ptr), value :: ctx
    integer(c_int64_t), value :: n, incx, incy, batch_count
    real(c_float), intent(in) :: alpha(*)
    type(c_ptr), intent(in) :: x(*), y(*)
    type(dagblas_request), intent(out), optional :: request
    interface
      integer(c_int) function in_c(ctx, n, alpha, x, incx, y, incy, batch_count, &
          request) bind(C, name="dagblas_saxpy_batch")
        import
        type(c_ptr), value :: ctx
        integer(c_int64_t), value :: n, incx, incy, batch_count
        real(c_float), intent(in) :: alpha(*)
        type(c_ptr), intent(in) :: x(*), y(*)
        type(dagblas_request), intent(out), optional :: request
      end function
    end interface
    dagblas_saxpy_batch = in_c(ctx, n, alpha, x, incx, y, incy, batch_count, request)
  end function

  integer(c_int) function dagblas_daxpy_batch(ctx, n, alpha, x, incx, y, incy, batch_count, &
      request)
    type(c_ptr), value :: ctx
    integer(c_int64_t), value :: n, incx, incy, batch_count
    real(c_double), intent(in) :: alpha(*)
    type(c_ptr), intent(in) :: x(*), y(*)
    type(dagblas_request), intent(out), optional :: request
    interface
      integer(c_int) function in_c(ctx, n, alpha, x, incx, y, incy, batch_count, &
          request) bind(C, name="dagblas_daxpy_batch")
        import
        type(c_ptr), value :: ctx
        integer(c_int64_t), value :: n, incx, incy, batch_count
        real(c_double), intent(in) :: alpha(*)
        type(c_ptr), intent(in) :: x(*), y(*)
        type(dagblas_request), intent(out), optional :: request
      end function
    end interface
    dagblas_daxpy_batch = in_c(ctx, n, alpha, x, incx, y, incy, batch_count, request)
  end function

  integer(c_int) function dagblas_caxpy_batch(ctx, n, alpha, x, incx, y, incy, batch_count, &
      request)
    type(c_ptr), value :: ctx
    integer(c_int64_t), value :: n, incx, incy, batch_count
    complex(c_float_complex), intent(in) :: alpha(*)
    type(c_ptr), intent(in) :: x(*), y(*)
    type(dagblas_request), intent(out), optional :: request
    interface
      integer(c_int) function in_c(ctx, n, alpha, x, incx, y, incy, batch_count, &
          request) bind(C, name="dagblas_caxpy_batch")
        import
        type(c_ptr), value :: ctx
        integer(c_int64_t), value :: n, incx, incy, batch_count
        complex(c_float_complex), intent(in) :: alpha(*)
        type(c_ptr), intent(in) :: x(*), y(*)
        type(dagblas_request), intent(out), optional :: request
      end function
    end interface
    dagblas_caxpy_batch = in_c(ctx, n, alpha, x, incx, y, incy, batch_count, request)
  end function

  integer(c_int) function dagblas_zaxpy_batch(ctx, n, alpha, x, incx, y, incy, batch_count, &
      request)
    type(c_ptr), value :: ctx
    integer(c_int64_t), value :: n, incx, incy, batch_count
    complex(c_double_complex), intent(in) :: alpha(*)
    type(c_ptr), intent(in) :: x(*), y(*)
    type(dagblas_request), intent(out), optional :: request
    interface
      integer(c_int) function in_c(ctx, n, alpha, x, incx, y, incy, batch_count, &
          request) bind(C, name="dagblas_zaxpy_batch")
        import
        type(c_ptr), value :: ctx
        integer(c_int64_t), value :: n, incx, incy, batch_count
        complex(c_double_complex), intent(in) :: alpha(*)
        type(c_ptr), intent(in) :: x(*), y(*)
        type(dagblas_request), intent(out), optional :: request
      end function
    end interface
    dagblas_zaxpy_batch = in_c(ctx, n, alpha, x, incx, y, incy, batch_count, request)
  end function

  integer(c_int) function dagblas_haxpy_batch_strided(ctx, n, alpha, x, incx, stride_x, y, incy, &
      stride_y, batch_count, request)
    type(c_ptr), value :: ctx
    integer(c_int64_t), value :: n, incx, stride_x, incy, stride_y, batch_count
    real(c_float), value :: alpha
    integer(c_int16_t), pointer, intent(in) :: x, y
    type(dagblas_request), intent(out), optional :: request
    interface
      integer(c_int) function in_c(ctx, n, alpha, x, incx, stride_x, y, incy, stride_y, &
          batch_count, request) bind(C, name="dagblas_haxpy_batch_strided")
        import
        type(c_ptr), value :: ctx, x, y
        integer(c_int64_t), value :: n, incx, stride_x, incy, stride_y, batch_count
        real(c_float), value :: alpha
        type(dagblas_request), intent(out), optional :: request
      end function
    end interface
    dagblas_haxpy_batch_strided = in_c(ctx, n, alpha, c_loc(x), incx, stride_x, c_loc(y), incy, &
        stride_y, batch_count, request)
  end function

  integer(c_int) function dagblas_saxpy_batch_strided(ctx, n, alpha, x, incx, stride_x, y, incy, &
      stride_y, batch_count, request)
    type(c_ptr), value :: ctx
    integer(c_int64_t), value :: n, incx, stride_x, incy, stride_y, batch_count
    real(c_float), value :: alpha
    real(c_float), pointer, intent(in) :: x, y
    type(dagblas_request), intent(out), optional :: request
    interface
      integer(c_int) function in_c(ctx, n, alpha, x, incx, stride_x, y, incy, stride_y, &
          batch_count, request) bind(C, name="dagblas_saxpy_batch_strided")
        import
        type(c_ptr), value :: ctx, x, y
        integer(c_int64_t), value :: n, incx, stride_x, incy, stride_y, batch_count
        real(c_float), value :: alpha
        type(dagblas_request), intent(out), optional :: request
      end function
    end interface
    dagblas_saxpy_batch_strided = in_c(ctx, n, alpha, c_loc(x), incx, stride_x, c_loc(y), incy, &
        stride_y, batch_count, request)
  end function

  integer(c_int) function dagblas_daxpy_batch_strided(ctx, n, alpha, x, incx, stride_x, y, incy, &
      stride_y, batch_count, request)
    type(c_ptr), value :: ctx
    integer(c_int64_t), value :: n, incx, stride_x, incy, stride_y, batch_count
    real(c_double), value :: alpha
    real(c_double), pointer, intent(in) :: x, y
    type(dagblas_request), intent(out), optional :: request
    interface
      integer(c_int) function in_c(ctx, n, alpha, x, incx, stride_x, y, incy, stride_y, &
          batch_count, request) bind(C, name="dagblas_daxpy_batch_strided")
        import
        type(c_ptr), value :: ctx, x, y
        integer(c_int64_t), value :: n, incx, stride_x, incy, stride_y, batch_count
        real(c_double), value :: alpha
        type(dagblas_request), intent(out), optional :: request
      end function
    end interface
    dagblas_daxpy_batch_strided = in_c(ctx, n, alpha, c_loc(x), incx, stride_x, c_loc(y), incy, &
        stride_y, batch_count, request)
  end function

  integer(c_int) function dagblas_caxpy_batch_strided(ctx, n, alpha, x, incx, stride_x, y, incy, &
      stride_y, batch_count, request)
    type(c_ptr), value :: ctx
    integer(c_int64_t), value :: n, incx, stride_x, incy, stride_y, batch_count
    complex(c_float_complex), intent(in) :: alpha
    complex(c_float_complex), pointer, intent(in) :: x, y
    type(dagblas_request), intent(out), optional :: request
    interface
      integer(c_int) function in_c(ctx, n, alpha, x, incx, stride_x, y, incy, stride_y, &
          batch_count, request) bind(C, name="dagblas_caxpy_batch_strided")
        import
        type(c_ptr), value :: ctx, x, y
        integer(c_int64_t), value :: n, incx, stride_x, incy, stride_y, batch_count
        complex(c_float_complex), intent(in) :: alpha
        type(dagblas_request), intent(out), optional :: request
      end function
    end interface
    dagblas_caxpy_batch_strided = in_c(ctx, n, alpha, c_loc(x), incx, stride_x, c_loc(y), incy, &
        stride_y, batch_count, request)
  end function

  integer(c_int) function dagblas_zaxpy_batch_strided(ctx, n, alpha, x, incx, stride_x, y, incy, &
      stride_y, batch_count, request)
    type(c_ptr), value :: ctx
    integer(c_int64_t), value :: n, incx, stride_x, incy, stride_y, batch_count
    complex(c_double_complex), intent(in) :: alpha
    complex(c_double_complex), pointer, intent(in) :: x, y
    type(dagblas_request), intent(out), optional :: request
    interface
      integer(c_int) function in_c(ctx, n, alpha, x, incx, stride_x, y, incy, stride_y, &
          batch_count, request) bind(C, name="dagblas_zaxpy_batch_strided")
        import
        type(c_ptr), value :: ctx, x, y
        integer(c_int64_t), value :: n, incx, stride_x, incy, stride_y, batch_count
        complex(c_double_complex), intent(in) :: alpha
        type(dagblas_request), intent(out), optional :: request
      end function
    end interface
    dagblas_zaxpy_batch_strided = in_c(ctx, n, alpha, c_loc(x), incx, stride_x, c_loc(y), incy, &
        stride_y, batch_count, request)
  end function

  integer(c_int) function dagblas_hgemv_batch(ctx, layout, trans, m, n, alpha, a, lda, x, incx, &
      beta, y, incy, batch_count, request)
    type(c_ptr), value :: ctx
    integer(c_int), value :: layout, trans
    integer(c_int64_t), value :: m, n, lda, incx, incy, batch_count
    real(c_float), intent(in) :: alpha(*), beta(*)
    type(c_ptr), intent(in) :: a(*), x(*), y(*)
    type(dagblas_request), intent(out), optional :: request
    interface
      integer(c_int) function in_c(ctx, layout, trans, m, n, alpha, a, lda, x, incx, beta, y, &
          incy, batch_count, request) bind(C, name="dagblas_hgemv_batch")
        import
        type(c_ptr), value :: ctx
        integer(c_int), value :: layout, trans
        integer(c_int64_t), value :: m, n, lda, incx, incy, batch_count
        real(c_float), intent(in) :: alpha(*), beta(*)
        type(c_ptr), intent(in) :: a(*), x(*), y(*)
        type(dagblas_request), intent(out), optional :: request
      end function
    end interface
    dagblas_hgemv_batch = in_c(ctx, layout, trans, m, n, alpha, a, lda, x, incx, beta, y, incy, &
        batch_count, request)
  end function

  integer(c_int) function dagblas_sgemv_batch(ctx, layout, trans, m, n, alpha, a, lda, x, incx, &
      beta, y, incy, batch_count, request)
    type(c_ptr), value :: ctx
    integer(c_int), value :: layout, trans
    integer(c_int64_t), value :: m, n, lda, incx, incy, batch_count
    real(c_float), intent(in) :: alpha(*), beta(*)
    type(c_ptr), intent(in) :: a(*), x(*), y(*)
    type(dagblas_request), intent(out), optional :: request
    interface
      integer(c_int) function in_c(ctx, layout, trans, m, n, alpha, a, lda, x, incx, beta, y, &
          incy, batch_count, request) bind(C, name="dagblas_sgemv_batch")
        import
        type(c_ptr), value :: ctx
        integer(c_int), value :: layout, trans
        integer(c_int64_t), value :: m, n, lda, incx, incy, batch_count
        real(c_float), intent(in) :: alpha(*), beta(*)
        type(c_ptr), intent(in) :: a(*), x(*), y(*)
        type(dagblas_request), intent(out), optional :: request
      end function
    end interface
    dagblas_sgemv_batch = in_c(ctx, layout, trans, m, n, alpha, a, lda, x, incx, beta, y, incy, &
        batch_count, request)
  end function

  integer(c_int) function dagblas_dgemv_batch(ctx, layout, trans, m, n, alpha, a, lda, x, incx, &
      beta, y, incy, batch_count, request)
    type(c_ptr), value :: ctx
    integer(c_int), value :: layout, trans
    integer(c_int64_t), value :: m, n, lda, incx, incy, batch_count
    real(c_double), intent(in) :: alpha(*), beta(*)
    type(c_ptr), intent(in) :: a(*), x(*), y(*)
    type(dagblas_request), intent(out), optional :: request
    interface
      integer(c_int) function in_c(ctx, layout, trans, m, n, alpha, a, lda, x, incx, beta, y, &
          incy, batch_count, request) bind(C, name="dagblas_dgemv_batch")
        import
        type(c_ptr), value :: ctx
        integer(c_int), value :: layout, trans
        integer(c_int64_t), value :: m, n, lda, incx, incy, batch_count
        real(c_double), intent(in) :: alpha(*), beta(*)
        type(c_ptr), intent(in) :: a(*), x(*), y(*)
        type(dagblas_request), intent(out), optional :: request
      end function
    end interface
    dagblas_dgemv_batch = in_c(ctx, layout, trans, m, n, alpha, a, lda, x, incx, beta, y, incy, &
        batch_count, request)
  end function

  integer(c_int) function dagblas_cgemv_batch(ctx, layout, trans, m, n, alpha, a, lda, x, incx, &
      beta, y, incy, batch_count, request)
    type(c_ptr), value :: ctx
    integer(c_int), value :: layout, trans
    integer(c_int64_t), value :: m, n, lda, incx, incy, batch_count
    complex(c_float_complex), intent(in) :: alpha(*), beta(*)
    type(c_ptr), intent(in) :: a(*), x(*), y(*)
    type(dagblas_request), intent(out), optional :: request
    interface
      integer(c_int) function in_c(ctx, layout, trans, m, n, alpha, a, lda, x, incx, beta, y, &
          incy, batch_count, request) bind(C, name="dagblas_cgemv_batch")
        import
        type(c_ptr), value :: ctx
        integer(c_int), value :: layout, trans
        integer(c_int64_t), value :: m, n, lda, incx, incy, batch_count
        complex(c_float_complex), intent(in) :: alpha(*), beta(*)
        type(c_ptr), intent(in) :: a(*), x(*), y(*)
        type(dagblas_request), intent(out), optional :: request
      end function
    end interface
    dagblas_cgemv_batch = in_c(ctx, layout, trans, m, n, alpha, a, lda, x, incx, beta, y, incy, &
        batch_count, request)
  end function

  integer(c_int) function dagblas_zgemv_batch(ctx, layout, trans, m, n, alpha, a, lda, x, incx, &
      beta, y, incy, batch_count, request)
    type(c_ptr), value :: ctx
    integer(c_int), value :: layout, trans
    integer(c_int64_t), value :: m, n, lda, incx, incy, batch_count
    complex(c_double_complex), intent(in) :: alpha(*), beta(*)
    type(c_ptr), intent(in) :: a(*), x(*), y(*)
    type(dagblas_request), intent(out), optional :: request
    interface
      integer(c_int) function in_c(ctx, layout, trans, m, n, alpha, a, lda, x, incx, beta, y, &
          incy, batch_count, request) bind(C, name="dagblas_zgemv_batch")
        import
        type(c_ptr), value :: ctx
        integer(c_int), value :: layout, trans
        integer(c_int64_t), value :: m, n, lda, incx, incy, batch_count
        complex(c_double_complex), intent(in) :: alpha(*), beta(*)
        type(c_ptr), intent(in) :: a(*), x(*), y(*)
        type(dagblas_request), intent(out), optional :: request
      end function
    end interface
    dagblas_zgemv_batch = in_c(ctx, layout, trans, m, n, alpha, a, lda, x, incx, beta, y, incy, &
        batch_count, request)
  end function

  integer(c_int) function dagblas_hgemv_batch_strided(ctx, layout, trans, m, n, alpha, a, lda, &
      stride_a, x, incx, stride_x, beta, y, incy, stride_y, batch_count, request)
    type(c_ptr), value :: ctx
    integer(c_int), value :: layout, trans
    integer(c_int64_t), value :: m, n, lda, stride_a, incx, stride_x, incy, stride_y, batch_count
    real(c_float), value :: alpha, beta
    integer(c_int16_t), pointer, intent(in) :: a, x, y
    type(dagblas_request), intent(out), optional :: request
    interface
      integer(c_int) function in_c(ctx, layout, trans, m, n, alpha, a, lda, stride_a, x, incx, &
          stride_x, beta, y, incy, stride_y, batch_count, &
          request) bind(C, name="dagblas_hgemv_batch_strided")
        import
        type(c_ptr), value :: ctx, a, x, y
        integer(c_int), value :: layout, trans
        integer(c_int64_t), value :: m, n, lda, stride_a, incx, stride_x, incy, stride_y, &
            batch_count
        real(c_float), value :: alpha, beta
        type(dagblas_request), intent(out), optional :: request
      end function
    end interface
    dagblas_hgemv_batch_strided = in_c(ctx, layout, trans, m, n, alpha, c_loc(a), lda, stride_a, &
        c_loc(x), incx, stride_x, beta, c_loc(y), incy, stride_y, batch_count, request)
  end function

  integer(c_int) function dagblas_sgemv_batch_strided(ctx, layout, trans, m, n, alpha, a, lda, &
      stride_a, x, incx, stride_x, beta, y, incy, stride_y, batch_count, request)
    type(c_ptr), value :: ctx
    integer(c_int), value :: layout, trans
    integer(c_int64_t), value :: m, n, lda, stride_a, incx, stride_x, incy, stride_y, batch_count
    real(c_float), value :: alpha, beta
    real(c_float), pointer, intent(in) :: a, x, y
    type(dagblas_request), intent(out), optional :: request
    interface
      integer(c_int) function in_c(ctx, layout, trans, m, n, alpha, a, lda, stride_a, x, incx, &
          stride_x, beta, y, incy, stride_y, batch_count, &
          request) bind(C, name="dagblas_sgemv_batch_strided")
        import
        type(c_ptr), value :: ctx, a, x, y
        integer(c_int), value :: layout, trans
        integer(c_int64_t), value :: m, n, lda, stride_a, incx, stride_x, incy, stride_y, &
            batch_count
        real(c_float), value :: alpha, beta
        type(dagblas_request), intent(out), optional :: request
      end function
    end interface
    dagblas_sgemv_batch_strided = in_c(ctx, layout, trans, m, n, alpha, c_loc(a), lda, stride_a, &
        c_loc(x), incx, stride_x, beta, c_loc(y), incy, stride_y, batch_count, request)
  end function

  integer(c_int) function dagblas_dgemv_batch_strided(ctx, layout, trans, m, n, alpha, a, lda, &
      stride_a, x, incx, stride_x, beta, y, incy, stride_y, batch_count, request)
    type(c_ptr), value :: ctx
    integer(c_int), value :: layout, trans
    integer(c_int64_t), value :: m, n, lda, stride_a, incx, stride_x, incy, stride_y, batch_count
    real(c_double), value :: alpha, beta
    real(c_double), pointer, intent(in) :: a, x, y
    type(dagblas_request), intent(out), optional :: request
    interface
      integer(c_int) function in_c(ctx, layout, trans, m, n, alpha, a, lda, stride_a, x, incx, &
          stride_x, beta, y, incy, stride_y, batch_count, &
          request) bind(C, name="dagblas_dgemv_batch_strided")
        import
        type(c_ptr), value :: ctx, a, x, y
        integer(c_int), value :: layout, trans
        integer(c_int64_t), value :: m, n, lda, stride_a, incx, stride_x, incy, stride_y, &
            batch_count
        real(c_double), value :: alpha, beta
        type(dagblas_request), intent(out), optional :: request
      end function
    end interface
    dagblas_dgemv_batch_strided = in_c(ctx, layout, trans, m, n, alpha, c_loc(a), lda, stride_a, &
        c_loc(x), incx, stride_x, beta, c_loc(y), incy, stride_y, batch_count, request)
  end function

  integer(c_int) function dagblas_cgemv_batch_strided(ctx, layout, trans, m, n, alpha, a, lda, &
      stride_a, x, incx, stride_x, beta, y, incy, stride_y, batch_count, request)
    type(c_ptr), value :: ctx
    integer(c_int), value :: layout, trans
    integer(c_int64_t), value :: m, n, lda, stride_a, incx, stride_x, incy, stride_y, batch_count
    complex(c_float_complex), intent(in) :: alpha, beta
    complex(c_float_complex), pointer, intent(in) :: a, x, y
    type(dagblas_request), intent(out), optional :: request
    interface
      integer(c_int) function in_c(ctx, layout, trans, m, n, alpha, a, lda, stride_a, x, incx, &
          stride_x, beta, y, incy, stride_y, batch_count, &
          request) bind(C, name="dagblas_cgemv_batch_strided")
        import
        type(c_ptr), value :: ctx, a, x, y
        integer(c_int), value :: layout, trans
        integer(c_int64_t), value :: m, n, lda, stride_a, incx, stride_x, incy, stride_y, &
            batch_count
        complex(c_float_complex), intent(in) :: alpha, beta
        type(dagblas_request), intent(out), optional :: request
      end function
    end interface
    dagblas_cgemv_batch_strided = in_c(ctx, layout, trans, m, n, alpha, c_loc(a), lda, stride_a, &
        c_loc(x), incx, stride_x, beta, c_loc(y), incy, stride_y, batch_count, request)
  end function

  integer(c_int) function dagblas_zgemv_batch_strided(ctx, layout, trans, m, n, alpha, a, lda, &
      stride_a, x, incx, stride_x, beta, y, incy, stride_y, batch_count, request)
    type(c_ptr), value :: ctx
    integer(c_int), value :: layout, trans
    integer(c_int64_t), value :: m, n, lda, stride_a, incx, stride_x, incy, stride_y, batch_count
    complex(c_double_complex), intent(in) :: alpha, beta
    complex(c_double_complex), pointer, intent(in) :: a, x, y
    type(dagblas_request), intent(out), optional :: request
    interface
      integer(c_int) function in_c(ctx, layout, trans, m, n, alpha, a, lda, stride_a, x, incx, &
          stride_x, beta, y, incy, stride_y, batch_count, &
          request) bind(C, name="dagblas_zgemv_batch_strided")
        import
        type(c_ptr), value :: ctx, a, x, y
        integer(c_int), value :: layout, trans
        integer(c_int64_t), value :: m, n, lda, stride_a, incx, stride_x, incy, stride_y, &
            batch_count
        complex(c_double_complex), intent(in) :: alpha, beta
        type(dagblas_request), intent(out), optional :: request
      end function
    end interface
    dagblas_zgemv_batch_strided = in_c(ctx, layout, trans, m, n, alpha, c_loc(a), lda, stride_a, &
        c_loc(x), incx, stride_x, beta, c_loc(y), incy, stride_y, batch_count, request)
  end function

  integer(c_int) function dagblas_hgemm_batch(ctx, layout, transa, transb, m, n, k, alpha, a, lda, &
      b, ldb, beta, c, ldc, batch_count, request)
    type(c_ptr), value :: ctx
    integer(c_int), value :: layout, transa, transb
    integer(c_int64_t), value :: m, n, k, lda, ldb, ldc, batch_count
    real(c_float), intent(in) :: alpha(*), beta(*)
    type(c_ptr), intent(in) :: a(*), b(*), c(*)
    type(dagblas_request), intent(out), optional :: request
    interface
      integer(c_int) function in_c(ctx, layout, transa, transb, m, n, k, alpha, a, lda, b, ldb, &
          beta, c, ldc, batch_count, request) bind(C, name="dagblas_hgemm_batch")
        import
        type(c_ptr), value :: ctx
        integer(c_int), value :: layout, transa, transb
        integer(c_int64_t), value :: m, n, k, lda, ldb, ldc, batch_count
        real(c_float), intent(in) :: alpha(*), beta(*)
        type(c_ptr), intent(in) :: a(*), b(*), c(*)
        type(dagblas_request), intent(out), optional :: request
      end function
    end interface
    dagblas_hgemm_batch = in_c(ctx, layout, transa, transb, m, n, k, alpha, a, lda, b, ldb, beta, &
        c, ldc, batch_count, request)
  end function

  integer(c_int) function dagblas_sgemm_batch(ctx, layout, transa, transb, m, n, k, alpha, a, lda, &
      b, ldb, beta, c, ldc, batch_count, request)
    type(c_ptr), value :: ctx
    integer(c_int), value :: layout, transa, transb
    integer(c_int64_t), value :: m, n, k, lda, ldb, ldc, batch_count
    real(c_float), intent(in) :: alpha(*), beta(*)
    type(c_ptr), intent(in) :: a(*), b(*), c(*)
    type(dagblas_request), intent(out), optional :: request
    interface
      integer(c_int) function in_c(ctx, layout, transa, transb, m, n, k, alpha, a, lda, b, ldb, &
          beta, c, ldc, batch_count, request) bind(C, name="dagblas_sgemm_batch")
        import
        type(c_ptr), value :: ctx
        integer(c_int), value :: layout, transa, transb
        integer(c_int64_t), value :: m, n, k, lda, ldb, ldc, batch_count
        real(c_float), intent(in) :: alpha(*), beta(*)
        type(c_ptr), intent(in) :: a(*), b(*), c(*)
        type(dagblas_request), intent(out), optional :: request
      end function
    end interface
    dagblas_sgemm_batch = in_c(ctx, layout, transa, transb, m, n, k, alpha, a, lda, b, ldb, beta, &
        c, ldc, batch_count, request)
  end function

  integer(c_int) function dagblas_dgemm_batch(ctx, layout, transa, transb, m, n, k, alpha, a, lda, &
      b, ldb, beta, c, ldc, batch_count, request)
    type(c_ptr), value :: ctx
    integer(c_int), value :: layout, transa, transb
    integer(c_int64_t), value :: m, n, k, lda, ldb, ldc, batch_count
    real(c_double), intent(in) :: alpha(*), beta(*)
    type(c_ptr), intent(in) :: a(*), b(*), c(*)
    type(dagblas_request), intent(out), optional :: request
    interface
      integer(c_int) function in_c(ctx, layout, transa, transb, m, n, k, alpha, a, lda, b, ldb, &
          beta, c, ldc, batch_count, request) bind(C, name="dagblas_dgemm_batch")
        import
        type(c_ptr), value :: ctx
        integer(c_int), value :: layout, transa, transb
        integer(c_int64_t), value :: m, n, k, lda, ldb, ldc, batch_count
        real(c_double), intent(in) :: alpha(*), beta(*)
        type(c_ptr), intent(in) :: a(*), b(*), c(*)
        type(dagblas_request), intent(out), optional :: request
      end function
    end interface
    dagblas_dgemm_batch = in_c(ctx, layout, transa, transb, m, n, k, alpha, a, lda, b, ldb, beta, &
        c, ldc, batch_count, request)
  end function

  integer(c_int) function dagblas_cgemm_batch(ctx, layout, transa, transb, m, n, k, alpha, a, lda, &
      b, ldb, beta, c, ldc, batch_count, request)
    type(c_ptr), value :: ctx
    integer(c_int), value :: layout, transa, transb
    integer(c_int64_t), value :: m, n, k, lda, ldb, ldc, batch_count
    complex(c_float_complex), intent(in) :: alpha(*), beta(*)
    type(c_ptr), intent(in) :: a(*), b(*), c(*)
    type(dagblas_request), intent(out), optional :: request
    interface
      integer(c_int) function in_c(ctx, layout, transa, transb, m, n, k, alpha, a, lda, b, ldb, &
          beta, c, ldc, batch_count, request) bind(C, name="dagblas_cgemm_batch")
        import
        type(c_ptr), value :: ctx
        integer(c_int), value :: layout, transa, transb
        integer(c_int64_t), value :: m, n, k, lda, ldb, ldc, batch_count
        complex(c_float_complex), intent(in) :: alpha(*), beta(*)
        type(c_ptr), intent(in) :: a(*), b(*), c(*)
        type(dagblas_request), intent(out), optional :: request
      end function
    end interface
    dagblas_cgemm_batch = in_c(ctx, layout, transa, transb, m, n, k, alpha, a, lda, b, ldb, beta, &
        c, ldc, batch_count, request)
  end function

  integer(c_int) function dagblas_zgemm_batch(ctx, layout, transa, transb, m, n, k, alpha, a, lda, &
      b, ldb, beta, c, ldc, batch_count, request)
    type(c_ptr), value :: ctx
    integer(c_int), value :: layout, transa, transb
    integer(c_int64_t), value :: m, n, k, lda, ldb, ldc, batch_count
    complex(c_double_complex), intent(in) :: alpha(*), beta(*)
    type(c_ptr), intent(in) :: a(*), b(*), c(*)
    type(dagblas_request), intent(out), optional :: request
    interface
      integer(c_int) function in_c(ctx, layout, transa, transb, m, n, k, alpha, a, lda, b, ldb, &
          beta, c, ldc, batch_count, request) bind(C, name="dagblas_zgemm_batch")
        import
        type(c_ptr), value :: ctx
        integer(c_int), value :: layout, transa, transb
        integer(c_int64_t), value :: m, n, k, lda, ldb, ldc, batch_count
        complex(c_double_complex), intent(in) :: alpha(*), beta(*)
        type(c_ptr), intent(in) :: a(*), b(*), c(*)
        type(dagblas_request), intent(out), optional :: request
      end function
    end interface
    dagblas_zgemm_batch = in_c(ctx, layout, transa, transb, m, n, k, alpha, a, lda, b, ldb, beta, &
        c, ldc, batch_count, request)
  end function

  integer(c_int) function dagblas_hgemm_batch_strided(ctx, layout, transa, transb, m, n, k, alpha, &
      a, lda, stride_a, b, ldb, stride_b, beta, c, ldc, stride_c, batch_count, request)
    type(c_ptr), value :: ctx
    integer(c_int), value :: layout, transa, transb
    integer(c_int64_t), value :: m, n, k, lda, stride_a, ldb, stride_b, ldc, stride_c, batch_count
    real(c_float), value :: alpha, beta
    integer(c_int16_t), pointer, intent(in) :: a, b, c
    type(dagblas_request), intent(out), optional :: request
    interface
      integer(c_int) function in_c(ctx, layout, transa, transb, m, n, k, alpha, a, lda, stride_a, &
          b, ldb, stride_b, beta, c, ldc, stride_c, batch_count, &
          request) bind(C, name="dagblas_hgemm_batch_strided")
        import
        type(c_ptr), value :: ctx, a, b, c
        integer(c_int), value :: layout, transa, transb
        integer(c_int64_t), value :: m, n, k, lda, stride_a, ldb, stride_b, ldc, stride_c, &
            batch_count
        real(c_float), value :: alpha, beta
        type(dagblas_request), intent(out), optional :: request
      end function
    end interface
    dagblas_hgemm_batch_strided = in_c(ctx, layout, transa, transb, m, n, k, alpha, c_loc(a), lda, &
        stride_a, c_loc(b), ldb, stride_b, beta, c_loc(c), ldc, stride_c, batch_count, request)
  end function

  integer(c_int) function dagblas_sgemm_batch_strided(ctx, layout, transa, transb, m, n, k, alpha, &
      a, lda, stride_a, b, ldb, stride_b, beta, c, ldc, stride_c, batch_count, request)
    type(c_ptr), value :: ctx
    integer(c_int), value :: layout, transa, transb
    integer(c_int64_t), value :: m, n, k, lda, stride_a, ldb, stride_b, ldc, stride_c, batch_count
    real(c_float), value :: alpha, beta
    real(c_float), pointer, intent(in) :: a, b, c
    type(dagblas_request), intent(out), optional :: request
    interface
      integer(c_int) function in_c(ctx, layout, transa, transb, m, n, k, alpha, a, lda, stride_a, &
          b, ldb, stride_b, beta, c, ldc, stride_c, batch_count, &
          request) bind(C, name="dagblas_sgemm_batch_strided")
        import
        type(c_ptr), value :: ctx, a, b, c
        integer(c_int), value :: layout, transa, transb
        integer(c_int64_t), value :: m, n, k, lda, stride_a, ldb, stride_b, ldc, stride_c, &
            batch_count
        real(c_float), value :: alpha, beta
        type(dagblas_request), intent(out), optional :: request
      end function
    end interface
    dagblas_sgemm_batch_strided = in_c(ctx, layout, transa, transb, m, n, k, alpha, c_loc(a), lda, &
        stride_a, c_loc(b), ldb, stride_b, beta, c_loc(c), ldc, stride_c, batch_count, request)
  end function

  integer(c_int) function dagblas_dgemm_batch_strided(ctx, layout, transa, transb, m, n, k, alpha, &
      a, lda, stride_a, b, ldb, stride_b, beta, c, ldc, stride_c, batch_count, request)
    type(c_ptr), value :: ctx
    integer(c_int), value :: layout, transa, transb
    integer(c_int64_t), value :: m, n, k, lda, stride_a, ldb, stride_b, ldc, stride_c, batch_count
    real(c_double), value :: alpha, beta
    real(c_double), pointer, intent(in) :: a, b, c
    type(dagblas_request), intent(out), optional :: request
    interface
      integer(c_int) function in_c(ctx, layout, transa, transb, m, n, k, alpha, a, lda, stride_a, &
          b, ldb, stride_b, beta, c, ldc, stride_c, batch_count, &
          request) bind(C, name="dagblas_dgemm_batch_strided")
        import
        type(c_ptr), value :: ctx, a, b, c
        integer(c_int), value :: layout, transa, transb
        integer(c_int64_t), value :: m, n, k, lda, stride_a, ldb, stride_b, ldc, stride_c, &
            batch_count
        real(c_double), value :: alpha, beta
        type(dagblas_request), intent(out), optional :: request
      end function
    end interface
    dagblas_dgemm_batch_strided = in_c(ctx, layout, transa, transb, m, n, k, alpha, c_loc(a), lda, &
        stride_a, c_loc(b), ldb, stride_b, beta, c_loc(c), ldc, stride_c, batch_count, request)
  end function

  integer(c_int) function dagblas_cgemm_batch_strided(ctx, layout, transa, transb, m, n, k, alpha, &
      a, lda, stride_a, b, ldb, stride_b, beta, c, ldc, stride_c, batch_count, request)
    type(c_ptr), value :: ctx
    integer(c_int), value :: layout, transa, transb
    integer(c_int64_t), value :: m, n, k, lda, stride_a, ldb, stride_b, ldc, stride_c, batch_count
    complex(c_float_complex), intent(in) :: alpha, beta
    complex(c_float_complex), pointer, intent(in) :: a, b, c
    type(dagblas_request), intent(out), optional :: request
    interface
      integer(c_int) function in_c(ctx, layout, transa, transb, m, n, k, alpha, a, lda, stride_a, &
          b, ldb, stride_b, beta, c, ldc, stride_c, batch_count, &
          request) bind(C, name="dagblas_cgemm_batch_strided")
        import
        type(c_ptr), value :: ctx, a, b, c
        integer(c_int), value :: layout, transa, transb
        integer(c_int64_t), value :: m, n, k, lda, stride_a, ldb, stride_b, ldc, stride_c, &
            batch_count
        complex(c_float_complex), intent(in) :: alpha, beta
        type(dagblas_request), intent(out), optional :: request
      end function
    end interface
    dagblas_cgemm_batch_strided = in_c(ctx, layout, transa, transb, m, n, k, alpha, c_loc(a), lda, &
        stride_a, c_loc(b), ldb, stride_b, beta, c_loc(c), ldc, stride_c, batch_count, request)
  end function

  integer(c_int) function dagblas_zgemm_batch_strided(ctx, layout, transa, transb, m, n, k, alpha, &
      a, lda, stride_a, b, ldb, stride_b, beta, c, ldc, stride_c, batch_count, request)
    type(c_ptr), value :: ctx
    integer(c_int), value :: layout, transa, transb
    integer(c_int64_t), value :: m, n, k, lda, stride_a, ldb, stride_b, ldc, stride_c, batch_count
    complex(c_double_complex), intent(in) :: alpha, beta
    complex(c_double_complex), pointer, intent(in) :: a, b, c
    type(dagblas_request), intent(out), optional :: request
    interface
      integer(c_int) function in_c(ctx, layout, transa, transb, m, n, k, alpha, a, lda, stride_a, &
          b, ldb, stride_b, beta, c, ldc, stride_c, batch_count, &
          request) bind(C, name="dagblas_zgemm_batch_strided")
        import
        type(c_ptr), value :: ctx, a, b, c
        integer(c_int), value :: layout, transa, transb
        integer(c_int64_t), value :: m, n, k, lda, stride_a, ldb, stride_b, ldc, stride_c, &
            batch_count
        complex(c_double_complex), intent(in) :: alpha, beta
        type(dagblas_request), intent(out), optional :: request
      end function
    end interface
    dagblas_zgemm_batch_strided = in_c(ctx, layout, transa, transb, m, n, k, alpha, c_loc(a), lda, &
        stride_a, c_loc(b), ldb, stride_b, beta, c_loc(c), ldc, stride_c, batch_count, request)
  end function

  integer(c_int) function dagblas_htrsm_batch(ctx, layout, side, uplo, transa, diag, m, n, alpha, &
      a, lda, b, ldb, batch_count, request)
    type(c_ptr), value :: ctx
    integer(c_int), value :: layout, side, uplo, transa, diag
    integer(c_int64_t), value :: m, n, lda, ldb, batch_count
    real(c_float), intent(in) :: alpha(*)
    type(c_ptr), intent(in) :: a(*), b(*)
    type(dagblas_request), intent(out), optional :: request
    interface
      integer(c_int) function in_c(ctx, layout, side, uplo, transa, diag, m, n, alpha, a, lda, b, &
          ldb, batch_count, request) bind(C, name="dagblas_htrsm_batch")
        import
        type(c_ptr), value :: ctx
        integer(c_int), value :: layout, side, uplo, transa, diag
        integer(c_int64_t), value :: m, n, lda, ldb, batch_count
        real(c_float), intent(in) :: alpha(*)
        type(c_ptr), intent(in) :: a(*), b(*)
        type(dagblas_request), intent(out), optional :: request
      end function
    end interface
    dagblas_htrsm_batch = in_c(ctx, layout, side, uplo, transa, diag, m, n, alpha, a, lda, b, ldb, &
        batch_count, request)
  end function

  integer(c_int) function dagblas_strsm_batch(ctx, layout, side, uplo, transa, diag, m, n, alpha, &
      a, lda, b, ldb, batch_count, request)
    type(c_ptr), value :: ctx
    integer(c_int), value :: layout, side, uplo, transa, diag
    integer(c_int64_t), value :: m, n, lda, ldb, batch_count
    real(c_float), intent(in) :: alpha(*)
    type(c_ptr), intent(in) :: a(*), b(*)
    type(dagblas_request), intent(out), optional :: request
    interface
      integer(c_int) function in_c(ctx, layout, side, uplo, transa, diag, m, n, alpha, a, lda, b, &
          ldb, batch_count, request) bind(C, name="dagblas_strsm_batch")
        import
        type(c_ptr), value :: ctx
        integer(c_int), value :: layout, side, uplo, transa, diag
        integer(c_int64_t), value :: m, n, lda, ldb, batch_count
        real(c_float), intent(in) :: alpha(*)
        type(c_ptr), intent(in) :: a(*), b(*)
        type(dagblas_request), intent(out), optional :: request
      end function
    end interface
    dagblas_strsm_batch = in_c(ctx, layout, side, uplo, transa, diag, m, n, alpha, a, lda, b, ldb, &
        batch_count, request)
  end function

  integer(c_int) function dagblas_dtrsm_batch(ctx, layout, side, uplo, transa, diag, m, n, alpha, &
      a, lda, b, ldb, batch_count, request)
    type(c_ptr), value :: ctx
    integer(c_int), value :: layout, side, uplo, transa, diag
    integer(c_int64_t), value :: m, n, lda, ldb, batch_count
    real(c_double), intent(in) :: alpha(*)
    type(c_ptr), intent(in) :: a(*), b(*)
    type(dagblas_request), intent(out), optional :: request
    interface
      integer(c_int) function in_c(ctx, layout, side, uplo, transa, diag, m, n, alpha, a, lda, b, &
          ldb, batch_count, request) bind(C, name="dagblas_dtrsm_batch")
        import
        type(c_ptr), value :: ctx
        integer(c_int), value :: layout, side, uplo, transa, diag
        integer(c_int64_t), value :: m, n, lda, ldb, batch_count
        real(c_double), intent(in) :: alpha(*)
        type(c_ptr), intent(in) :: a(*), b(*)
        type(dagblas_request), intent(out), optional :: request
      end function
    end interface
    dagblas_dtrsm_batch = in_c(ctx, layout, side, uplo, transa, diag, m, n, alpha, a, lda, b, ldb, &
        batch_count, request)
  end function

  integer(c_int) function dagblas_ctrsm_batch(ctx, layout, side, uplo, transa, diag, m, n, alpha, &
      a, lda, b, ldb, batch_count, request)
    type(c_ptr), value :: ctx
    integer(c_int), value :: layout, side, uplo, transa, diag
    integer(c_int64_t), value :: m, n, lda, ldb, batch_count
    complex(c_float_complex), intent(in) :: alpha(*)
    type(c_ptr), intent(in) :: a(*), b(*)
    type(dagblas_request), intent(out), optional :: request
    interface
      integer(c_int) function in_c(ctx, layout, side, uplo, transa, diag, m, n, alpha, a, lda, b, &
          ldb, batch_count, request) bind(C, name="dagblas_ctrsm_batch")
        import
        type(c_ptr), value :: ctx
        integer(c_int), value :: layout, side, uplo, transa, diag
        integer(c_int64_t), value :: m, n, lda, ldb, batch_count
        complex(c_float_complex), intent(in) :: alpha(*)
        type(c_ptr), intent(in) :: a(*), b(*)
        type(dagblas_request), intent(out), optional :: request
      end function
    end interface
    dagblas_ctrsm_batch = in_c(ctx, layout, side, uplo, transa, diag, m, n, alpha, a, lda, b, ldb, &
        batch_count, request)
  end function

  integer(c_int) function dagblas_ztrsm_batch(ctx, layout, side, uplo, transa, diag, m, n, alpha, &
      a, lda, b, ldb, batch_count, request)
    type(c_ptr), value :: ctx
    integer(c_int), value :: layout, side, uplo, transa, diag
    integer(c_int64_t), value :: m, n, lda, ldb, batch_count
    complex(c_double_complex), intent(in) :: alpha(*)
    type(c_ptr), intent(in) :: a(*), b(*)
    type(dagblas_request), intent(out), optional :: request
    interface
      integer(c_int) function in_c(ctx, layout, side, uplo, transa, diag, m, n, alpha, a, lda, b, &
          ldb, batch_count, request) bind(C, name="dagblas_ztrsm_batch")
        import
        type(c_ptr), value :: ctx
        integer(c_int), value :: layout, side, uplo, transa, diag
        integer(c_int64_t), value :: m, n, lda, ldb, batch_count
        complex(c_double_complex), intent(in) :: alpha(*)
        type(c_ptr), intent(in) :: a(*), b(*)
        type(dagblas_request), intent(out), optional :: request
      end function
    end interface
    dagblas_ztrsm_batch = in_c(ctx, layout, side, uplo, transa, diag, m, n, alpha, a, lda, b, ldb, &
        batch_count, request)
  end function

  integer(c_int) function dagblas_htrsm_batch_strided(ctx, layout, side, uplo, transa, diag, m, n, &
      alpha, a, lda, stride_a, b, ldb, stride_b, batch_count, request)
    type(c_ptr), value :: ctx
    integer(c_int), value :: layout, side, uplo, transa, diag
    integer(c_int64_t), value :: m, n, lda, stride_a, ldb, stride_b, batch_count
    real(c_float), value :: alpha
    integer(c_int16_t), pointer, intent(in) :: a, b
    type(dagblas_request), intent(out), optional :: request
    interface
      integer(c_int) function in_c(ctx, layout, side, uplo, transa, diag, m, n, alpha, a, lda, &
          stride_a, b, ldb, stride_b, batch_count, &
          request) bind(C, name="dagblas_htrsm_batch_strided")
        import
        type(c_ptr), value :: ctx, a, b
        integer(c_int), value :: layout, side, uplo, transa, diag
        integer(c_int64_t), value :: m, n, lda, stride_a, ldb, stride_b, batch_count
        real(c_float), value :: alpha
        type(dagblas_request), intent(out), optional :: request
      end function
    end interface
    dagblas_htrsm_batch_strided = in_c(ctx, layout, side, uplo, transa, diag, m, n, alpha, &
        c_loc(a), lda, stride_a, c_loc(b), ldb, stride_b, batch_count, request)
  end function

  integer(c_int) function dagblas_strsm_batch_strided(ctx, layout, side, uplo, transa, diag, m, n, &
      alpha, a, lda, stride_a, b, ldb, stride_b, batch_count, request)
    type(c_ptr), value :: ctx
    integer(c_int), value :: layout, side, uplo, transa, diag
    integer(c_int64_t), value :: m, n, lda, stride_a, ldb, stride_b, batch_count
    real(c_float), value :: alpha
    real(c_float), pointer, intent(in) :: a, b
    type(dagblas_request), intent(out), optional :: request
    interface
      integer(c_int) function in_c(ctx, layout, side, uplo, transa, diag, m, n, alpha, a, lda, &
          stride_a, b, ldb, stride_b, batch_count, &
          request) bind(C, name="dagblas_strsm_batch_strided")
        import
        type(c_ptr), value :: ctx, a, b
        integer(c_int), value :: layout, side, uplo, transa, diag
        integer(c_int64_t), value :: m, n, lda, stride_a, ldb, stride_b, batch_count
        real(c_float), value :: alpha
        type(dagblas_request), intent(out), optional :: request
      end function
    end interface
    dagblas_strsm_batch_strided = in_c(ctx, layout, side, uplo, transa, diag, m, n, alpha, &
        c_loc(a), lda, stride_a, c_loc(b), ldb, stride_b, batch_count, request)
  end function

  integer(c_int) function dagblas_dtrsm_batch_strided(ctx, layout, side, uplo, transa, diag, m, n, &
      alpha, a, lda, stride_a, b, ldb, stride_b, batch_count, request)
    type(c_ptr), value :: ctx
    integer(c_int), value :: layout, side, uplo, transa, diag
    integer(c_int64_t), value :: m, n, lda, stride_a, ldb, stride_b, batch_count
    real(c_double), value :: alpha
    real(c_double), pointer, intent(in) :: a, b
    type(dagblas_request), intent(out), optional :: request
    interface
      integer(c_int) function in_c(ctx, layout, side, uplo, transa, diag, m, n, alpha, a, lda, &
          stride_a, b, ldb, stride_b, batch_count, &
          request) bind(C, name="dagblas_dtrsm_batch_strided")
        import
        type(c_ptr), value :: ctx, a, b
        integer(c_int), value :: layout, side, uplo, transa, diag
        integer(c_int64_t), value :: m, n, lda, stride_a, ldb, stride_b, batch_count
        real(c_double), value :: alpha
        type(dagblas_request), intent(out), optional :: request
      end function
    end interface
    dagblas_dtrsm_batch_strided = in_c(ctx, layout, side, uplo, transa, diag, m, n, alpha, &
        c_loc(a), lda, stride_a, c_loc(b), ldb, stride_b, batch_count, request)
  end function

  integer(c_int) function dagblas_ctrsm_batch_strided(ctx, layout, side, uplo, transa, diag, m, n, &
      alpha, a, lda, stride_a, b, ldb, stride_b, batch_count, request)
    type(c_ptr), value :: ctx
    integer(c_int), value :: layout, side, uplo, transa, diag
    integer(c_int64_t), value :: m, n, lda, stride_a, ldb, stride_b, batch_count
    complex(c_float_complex), intent(in) :: alpha
    complex(c_float_complex), pointer, intent(in) :: a, b
    type(dagblas_request), intent(out), optional :: request
    interface
      integer(c_int) function in_c(ctx, layout, side, uplo, transa, diag, m, n, alpha, a, lda, &
          stride_a, b, ldb, stride_b, batch_count, &
          request) bind(C, name="dagblas_ctrsm_batch_strided")
        import
        type(c_ptr), value :: ctx, a, b
        integer(c_int), value :: layout, side, uplo, transa, diag
        integer(c_int64_t), value :: m, n, lda, stride_a, ldb, stride_b, batch_count
        complex(c_float_complex), intent(in) :: alpha
        type(dagblas_request), intent(out), optional :: request
      end function
    end interface
    dagblas_ctrsm_batch_strided = in_c(ctx, layout, side, uplo, transa, diag, m, n, alpha, &
        c_loc(a), lda, stride_a, c_loc(b), ldb, stride_b, batch_count, request)
  end function

  integer(c_int) function dagblas_ztrsm_batch_strided(ctx, layout, side, uplo, transa, diag, m, n, &
      alpha, a, lda, stride_a, b, ldb, stride_b, batch_count, request)
    type(c_ptr), value :: ctx
    integer(c_int), value :: layout, side, uplo, transa, diag
    integer(c_int64_t), value :: m, n, lda, stride_a, ldb, stride_b, batch_count
    complex(c_double_complex), intent(in) :: alpha
    complex(c_double_complex), pointer, intent(in) :: a, b
    type(dagblas_request), intent(out), optional :: request
    interface
      integer(c_int) function in_c(ctx, layout, side, uplo, transa, diag, m, n, alpha, a, lda, &
          stride_a, b, ldb, stride_b, batch_count, &
          request) bind(C, name="dagblas_ztrsm_batch_strided")
        import
        type(c_ptr), value :: ctx, a, b
        integer(c_int), value :: layout, side, uplo, transa, diag
        integer(c_int64_t), value :: m, n, lda, stride_a, ldb, stride_b, batch_count
        complex(c_double_complex), intent(in) :: alpha
        type(dagblas_request), intent(out), optional :: request
      end function
    end interface
    dagblas_ztrsm_batch_strided = in_c(ctx, layout, side, uplo, transa, diag, m, n, alpha, &
        c_loc(a), lda, stride_a, c_loc(b), ldb, stride_b, batch_count, request)
  end function

  integer(c_int) function dagblas_hgemm_batch_grouped(ctx, layout, transa, transb, m, n, k, alpha, &
      a, lda, b, ldb, beta, c, ldc, group_count, group_size, request)
    type(c_ptr), value :: ctx
    integer(c_int), value :: layout
    integer(c_int), intent(in) :: transa(*), transb(*)
    integer(c_int64_t), intent(in) :: m(*), n(*), k(*), lda(*), ldb(*), ldc(*), group_size(*)
    real(c_float), intent(in) :: alpha(*), beta(*)
    type(c_ptr), intent(in) :: a(*), b(*), c(*)
    integer(c_int64_t), value :: group_count
    type(dagblas_request), intent(out), optional :: request
    interface
      integer(c_int) function in_c(ctx, layout, transa, transb, m, n, k, alpha, a, lda, b, ldb, &
          beta, c, ldc, group_count, group_size, &
          request) bind(C, name="dagblas_hgemm_batch_grouped")
        import
        type(c_ptr), value :: ctx
        integer(c_int), value :: layout
        integer(c_int), intent(in) :: transa(*), transb(*)
        integer(c_int64_t), intent(in) :: m(*), n(*), k(*), lda(*), ldb(*), ldc(*), group_size(*)
        real(c_float), intent(in) :: alpha(*), beta(*)
        type(c_ptr), intent(in) :: a(*), b(*), c(*)
        integer(c_int64_t), value :: group_count
        type(dagblas_request), intent(out), optional :: request
      end function
    end interface
    dagblas_hgemm_batch_grouped = in_c(ctx, layout, transa, transb, m, n, k, alpha, a, lda, b, &
        ldb, beta, c, ldc, group_count, group_size, request)
  end function

  integer(c_int) function dagblas_sgemm_batch_grouped(ctx, layout, transa, transb, m, n, k, alpha, &
      a, lda, b, ldb, beta, c, ldc, group_count, group_size, request)
    type(c_ptr), value :: ctx
    integer(c_int), value :: layout
    integer(c_int), intent(in) :: transa(*), transb(*)
    integer(c_int64_t), intent(in) :: m(*), n(*), k(*), lda(*), ldb(*), ldc(*), group_size(*)
    real(c_float), intent(in) :: alpha(*), beta(*)
    type(c_ptr), intent(in) :: a(*), b(*), c(*)
    integer(c_int64_t), value :: group_count
    type(dagblas_request), intent(out), optional :: request
    interface
      integer(c_int) function in_c(ctx, layout, transa, transb, m, n, k, alpha, a, lda, b, ldb, &
          beta, c, ldc, group_count, group_size, &
          request) bind(C, name="dagblas_sgemm_batch_grouped")
        import
        type(c_ptr), value :: ctx
        integer(c_int), value :: layout
        integer(c_int), intent(in) :: transa(*), transb(*)
        integer(c_int64_t), intent(in) :: m(*), n(*), k(*), lda(*), ldb(*), ldc(*), group_size(*)
        real(c_float), intent(in) :: alpha(*), beta(*)
        type(c_ptr), intent(in) :: a(*), b(*), c(*)
        integer(c_int64_t), value :: group_count
        type(dagblas_request), intent(out), optional :: request
      end function
    end interface
    dagblas_sgemm_batch_grouped = in_c(ctx, layout, transa, transb, m, n, k, alpha, a, lda, b, &
        ldb, beta, c, ldc, group_count, group_size, request)
  end function

  integer(c_int) function dagblas_dgemm_batch_grouped(ctx, layout, transa, transb, m, n, k, alpha, &
      a, lda, b, ldb, beta, c, ldc, group_count, group_size, request)
    type(c_ptr), value :: ctx
    integer(c_int), value :: layout
    integer(c_int), intent(in) :: transa(*), transb(*)
    integer(c_int64_t), intent(in) :: m(*), n(*), k(*), lda(*), ldb(*), ldc(*), group_size(*)
    real(c_double), intent(in) :: alpha(*), beta(*)
    type(c_ptr), intent(in) :: a(*), b(*), c(*)
    integer(c_int64_t), value :: group_count
    type(dagblas_request), intent(out), optional :: request
    interface
      integer(c_int) function in_c(ctx, layout, transa, transb, m, n, k, alpha, a, lda, b, ldb, &
          beta, c, ldc, group_count, group_size, &
          request) bind(C, name="dagblas_dgemm_batch_grouped")
        import
        type(c_ptr), value :: ctx
        integer(c_int), value :: layout
        integer(c_int), intent(in) :: transa(*), transb(*)
        integer(c_int64_t), intent(in) :: m(*), n(*), k(*), lda(*), ldb(*), ldc(*), group_size(*)
        real(c_double), intent(in) :: alpha(*), beta(*)
        type(c_ptr), intent(in) :: a(*), b(*), c(*)
        integer(c_int64_t), value :: group_count
        type(dagblas_request), intent(out), optional :: request
      end function
    end interface
    dagblas_dgemm_batch_grouped = in_c(ctx, layout, transa, transb, m, n, k, alpha, a, lda, b, &
        ldb, beta, c, ldc, group_count, group_size, request)
  end function

  integer(c_int) function dagblas_cgemm_batch_grouped(ctx, layout, transa, transb, m, n, k, alpha, &
      a, lda, b, ldb, beta, c, ldc, group_count, group_size, request)
    type(c_ptr), value :: ctx
    integer(c_int), value :: layout
    integer(c_int), intent(in) :: transa(*), transb(*)
    integer(c_int64_t), intent(in) :: m(*), n(*), k(*), lda(*), ldb(*), ldc(*), group_size(*)
    complex(c_float_complex), intent(in) :: alpha(*), beta(*)
    type(c_ptr), intent(in) :: a(*), b(*), c(*)
    integer(c_int64_t), value :: group_count
    type(dagblas_request), intent(out), optional :: request
    interface
      integer(c_int) function in_c(ctx, layout, transa, transb, m, n, k, alpha, a, lda, b, ldb, &
          beta, c, ldc, group_count, group_size, &
          request) bind(C, name="dagblas_cgemm_batch_grouped")
        import
        type(c_ptr), value :: ctx
        integer(c_int), value :: layout
        integer(c_int), intent(in) :: transa(*), transb(*)
        integer(c_int64_t), intent(in) :: m(*), n(*), k(*), lda(*), ldb(*), ldc(*), group_size(*)
        complex(c_float_complex), intent(in) :: alpha(*), beta(*)
        type(c_ptr), intent(in) :: a(*), b(*), c(*)
        integer(c_int64_t), value :: group_count
        type(dagblas_request), intent(out), optional :: request
      end function
    end interface
    dagblas_cgemm_batch_grouped = in_c(ctx, layout, transa, transb, m, n, k, alpha, a, lda, b, &
        ldb, beta, c, ldc, group_count, group_size, request)
  end function

  integer(c_int) function dagblas_zgemm_batch_grouped(ctx, layout, transa, transb, m, n, k, alpha, &
      a, lda, b, ldb, beta, c, ldc, group_count, group_size, request)
    type(c_ptr), value :: ctx
    integer(c_int), value :: layout
    integer(c_int), intent(in) :: transa(*), transb(*)
    integer(c_int64_t), intent(in) :: m(*), n(*), k(*), lda(*), ldb(*), ldc(*), group_size(*)
    complex(c_double_complex), intent(in) :: alpha(*), beta(*)
    type(c_ptr), intent(in) :: a(*), b(*), c(*)
    integer(c_int64_t), value :: group_count
    type(dagblas_request), intent(out), optional :: request
    interface
      integer(c_int) function in_c(ctx, layout, transa, transb, m, n, k, alpha, a, lda, b, ldb, &
          beta, c, ldc, group_count, group_size, &
          request) bind(C, name="dagblas_zgemm_batch_grouped")
        import
        type(c_ptr), value :: ctx
        integer(c_int), value :: layout
        integer(c_int), intent(in) :: transa(*), transb(*)
        integer(c_int64_t), intent(in) :: m(*), n(*), k(*), lda(*), ldb(*), ldc(*), group_size(*)
        complex(c_double_complex), intent(in) :: alpha(*), beta(*)
        type(c_ptr), intent(in) :: a(*), b(*), c(*)
        integer(c_int64_t), value :: group_count
        type(dagblas_request), intent(out), optional :: request
      end function
    end interface
    dagblas_zgemm_batch_grouped = in_c(ctx, layout, transa, transb, m, n, k, alpha, a, lda, b, &
        ldb, beta, c, ldc, group_count, group_size, request)
  end function

  integer(c_int) function haxpy_batch_32(ctx, n, alpha, x, incx, y, incy, batch_count, request)
    type(c_ptr), value :: ctx
    integer(c_int32_t), value :: n, incx, incy, batch_count
    real(c_float), intent(in) :: alpha(*)
    type(c_ptr), intent(in) :: x(*), y(*)
    type(dagblas_request), intent(out), optional :: request
    haxpy_batch_32 = dagblas_haxpy_batch(ctx, int(n, c_int64_t), alpha, x, int(incx, c_int64_t), &
        y, int(incy, c_int64_t), int(batch_count, c_int64_t), request)
  end function

  integer(c_int) function saxpy_batch_32(ctx, n, alpha, x, incx, y, incy, batch_count, request)
    type(c_ptr), value :: ctx
    integer(c_int32_t), value :: n, incx, incy, batch_count
    real(c_float), intent(in) :: alpha(*)
    type(c_ptr), intent(in) :: x(*), y(*)
    type(dagblas_request), intent(out), optional :: request
    saxpy_batch_32 = dagblas_saxpy_batch(ctx, int(n, c_int64_t), alpha, x, int(incx, c_int64_t), &
        y, int(incy, c_int64_t), int(batch_count, c_int64_t), request)
  end function

  integer(c_int) function daxpy_batch_32(ctx, n, alpha, x, incx, y, incy, batch_count, request)
    type(c_ptr), value :: ctx
    integer(c_int32_t), value :: n, incx, incy, batch_count
    real(c_double), intent(in) :: alpha(*)
    type(c_ptr), intent(in) :: x(*), y(*)
    type(dagblas_request), intent(out), optional :: request
    daxpy_batch_32 = dagblas_daxpy_batch(ctx, int(n, c_int64_t), alpha, x, int(incx, c_int64_t), &
        y, int(incy, c_int64_t), int(batch_count, c_int64_t), request)
  end function

  integer(c_int) function caxpy_batch_32(ctx, n, alpha, x, incx, y, incy, batch_count, request)
    type(c_ptr), value :: ctx
    integer(c_int32_t), value :: n, incx, incy, batch_count
    complex(c_float_complex), intent(in) :: alpha(*)
    type(c_ptr), intent(in) :: x(*), y(*)
    type(dagblas_request), intent(out), optional :: request
    caxpy_batch_32 = dagblas_caxpy_batch(ctx, int(n, c_int64_t), alpha, x, int(incx, c_int64_t), &
        y, int(incy, c_int64_t), int(batch_count, c_int64_t), request)
  end function

  integer(c_int) function zaxpy_batch_32(ctx, n, alpha, x, incx, y, incy, batch_count, request)
    type(c_ptr), value :: ctx
    integer(c_int32_t), value :: n, incx, incy, batch_count
    complex(c_double_complex), intent(in) :: alpha(*)
    type(c_ptr), intent(in) :: x(*), y(*)
    type(dagblas_request), intent(out), optional :: request
    zaxpy_batch_32 = dagblas_zaxpy_batch(ctx, int(n, c_int64_t), alpha, x, int(incx, c_int64_t), &
        y, int(incy, c_int64_t), int(batch_count, c_int64_t), request)
  end function

  integer(c_int) function haxpy_batch_strided_32(ctx, n, alpha, x, incx, stride_x, y, incy, &
      stride_y, batch_count, request)
    type(c_ptr), value :: ctx
    integer(c_int32_t), value :: n, incx, stride_x, incy, stride_y, batch_count
    real(c_float), value :: alpha
    integer(c_int16_t), pointer, intent(in) :: x, y
    type(dagblas_request), intent(out), optional :: request
    haxpy_batch_strided_32 = dagblas_haxpy_batch_strided(ctx, int(n, c_int64_t), alpha, x, &
        int(incx, c_int64_t), int(stride_x, c_int64_t), y, int(incy, c_int64_t), &
        int(stride_y, c_int64_t), int(batch_count, c_int64_t), request)
  end function

  integer(c_int) function saxpy_batch_strided_32(ctx, n, alpha, x, incx, stride_x, y, incy, &
      stride_y, batch_count, request)
    type(c_ptr), value :: ctx
    integer(c_int32_t), value :: n, incx, stride_x, incy, stride_y, batch_count
    real(c_float), value :: alpha
    real(c_float), pointer, intent(in) :: x, y
    type(dagblas_request), intent(out), optional :: request
    saxpy_batch_strided_32 = dagblas_saxpy_batch_strided(ctx, int(n, c_int64_t), alpha, x, &
        int(incx, c_int64_t), int(stride_x, c_int64_t), y, int(incy, c_int64_t), &
        int(stride_y, c_int64_t), int(batch_count, c_int64_t), request)
  end function

  integer(c_int) function daxpy_batch_strided_32(ctx, n, alpha, x, incx, stride_x, y, incy, &
      stride_y, batch_count, request)
    type(c_ptr), value :: ctx
    integer(c_int32_t), value :: n, incx, stride_x, incy, stride_y, batch_count
    real(c_double), value :: alpha
    real(c_double), pointer, intent(in) :: x, y
    type(dagblas_request), intent(out), optional :: request
    daxpy_batch_strided_32 = dagblas_daxpy_batch_strided(ctx, int(n, c_int64_t), alpha, x, &
        int(incx, c_int64_t), int(stride_x, c_int64_t), y, int(incy, c_int64_t), &
        int(stride_y, c_int64_t), int(batch_count, c_int64_t), request)
  end function

  integer(c_int) function caxpy_batch_strided_32(ctx, n, alpha, x, incx, stride_x, y, incy, &
      stride_y, batch_count, request)
    type(c_ptr), value :: ctx
    integer(c_int32_t), value :: n, incx, stride_x, incy, stride_y, batch_count
    complex(c_float_complex), intent(in) :: alpha
    complex(c_float_complex), pointer, intent(in) :: x, y
    type(dagblas_request), intent(out), optional :: request
    caxpy_batch_strided_32 = dagblas_caxpy_batch_strided(ctx, int(n, c_int64_t), alpha, x, &
        int(incx, c_int64_t), int(stride_x, c_int64_t), y, int(incy, c_int64_t), &
        int(stride_y, c_int64_t), int(batch_count, c_int64_t), request)
  end function

  integer(c_int) function zaxpy_batch_strided_32(ctx, n, alpha, x, incx, stride_x, y, incy, &
      stride_y, batch_count, request)
    type(c_ptr), value :: ctx
    integer(c_int32_t), value :: n, incx, stride_x, incy, stride_y, batch_count
    complex(c_double_complex), intent(in) :: alpha
    complex(c_double_complex), pointer, intent(in) :: x, y
    type(dagblas_request), intent(out), optional :: request
    zaxpy_batch_strided_32 = dagblas_zaxpy_batch_strided(ctx, int(n, c_int64_t), alpha, x, &
        int(incx, c_int64_t), int(stride_x, c_int64_t), y, int(incy, c_int64_t), &
        int(stride_y, c_int64_t), int(batch_count, c_int64_t), request)
  end function

  integer(c_int) function hgemv_batch_32(ctx, layout, trans, m, n, alpha, a, lda, x, incx, beta, &
      y, incy, batch_count, request)
    type(c_ptr), value :: ctx
    integer(c_int), value :: layout, trans
    integer(c_int32_t), value :: m, n, lda, incx, incy, batch_count
    real(c_float), intent(in) :: alpha(*), beta(*)
    type(c_ptr), intent(in) :: a(*), x(*), y(*)
    type(dagblas_request), intent(out), optional :: request
    hgemv_batch_32 = dagblas_hgemv_batch(ctx, layout, trans, int(m, c_int64_t), int(n, c_int64_t), &
        alpha, a, int(lda, c_int64_t), x, int(incx, c_int64_t), beta, y, int(incy, c_int64_t), &
        int(batch_count, c_int64_t), request)
  end function

  integer(c_int) function sgemv_batch_32(ctx, layout, trans, m, n, alpha, a, lda, x, incx, beta, &
      y, incy, batch_count, request)
    type(c_ptr), value :: ctx
    integer(c_int), value :: layout, trans
    integer(c_int32_t), value :: m, n, lda, incx, incy, batch_count
    real(c_float), intent(in) :: alpha(*), beta(*)
    type(c_ptr), intent(in) :: a(*), x(*), y(*)
    type(dagblas_request), intent(out), optional :: request
    sgemv_batch_32 = dagblas_sgemv_batch(ctx, layout, trans, int(m, c_int64_t), int(n, c_int64_t), &
        alpha, a, int(lda, c_int64_t), x, int(incx, c_int64_t), beta, y, int(incy, c_int64_t), &
        int(batch_count, c_int64_t), request)
  end function

  integer(c_int) function dgemv_batch_32(ctx, layout, trans, m, n, alpha, a, lda, x, incx, beta, &
      y, incy, batch_count, request)
    type(c_ptr), value :: ctx
    integer(c_int), value :: layout, trans
    integer(c_int32_t), value :: m, n, lda, incx, incy, batch_count
    real(c_double), intent(in) :: alpha(*), beta(*)
    type(c_ptr), intent(in) :: a(*), x(*), y(*)
    type(dagblas_request), intent(out), optional :: request
    dgemv_batch_32 = dagblas_dgemv_batch(ctx, layout, trans, int(m, c_int64_t), int(n, c_int64_t), &
        alpha, a, int(lda, c_int64_t), x, int(incx, c_int64_t), beta, y, int(incy, c_int64_t), &
        int(batch_count, c_int64_t), request)
  end function

  integer(c_int) function cgemv_batch_32(ctx, layout, trans, m, n, alpha, a, lda, x, incx, beta, &
      y, incy, batch_count, request)
    type(c_ptr), value :: ctx
    integer(c_int), value :: layout, trans
    integer(c_int32_t), value :: m, n, lda, incx, incy, batch_count
    complex(c_float_complex), intent(in) :: alpha(*), beta(*)
    type(c_ptr), intent(in) :: a(*), x(*), y(*)
    type(dagblas_request), intent(out), optional :: request
    cgemv_batch_32 = dagblas_cgemv_batch(ctx, layout, trans, int(m, c_int64_t), int(n, c_int64_t), &
        alpha, a, int(lda, c_int64_t), x, int(incx, c_int64_t), beta, y, int(incy, c_int64_t), &
        int(batch_count, c_int64_t), request)
  end function

  integer(c_int) function zgemv_batch_32(ctx, layout, trans, m, n, alpha, a, lda, x, incx, beta, &
      y, incy, batch_count, request)
    type(c_ptr), value :: ctx
    integer(c_int), value :: layout, trans
    integer(c_int32_t), value :: m, n, lda, incx, incy, batch_count
    complex(c_double_complex), intent(in) :: alpha(*), beta(*)
    type(c_ptr), intent(in) :: a(*), x(*), y(*)
    type(dagblas_request), intent(out), optional :: request
    zgemv_batch_32 = dagblas_zgemv_batch(ctx, layout, trans, int(m, c_int64_t), int(n, c_int64_t), &
        alpha, a, int(lda, c_int64_t), x, int(incx, c_int64_t), beta, y, int(incy, c_int64_t), &
        int(batch_count, c_int64_t), request)
  end function

  integer(c_int) function hgemv_batch_strided_32(ctx, layout, trans, m, n, alpha, a, lda, &
      stride_a, x, incx, stride_x, beta, y, incy, stride_y, batch_count, request)
    type(c_ptr), value :: ctx
    integer(c_int), value :: layout, trans
    integer(c_int32_t), value :: m, n, lda, stride_a, incx, stride_x, incy, stride_y, batch_count
    real(c_float), value :: alpha, beta
    integer(c_int16_t), pointer, intent(in) :: a, x, y
    type(dagblas_request), intent(out), optional :: request
    hgemv_batch_strided_32 = dagblas_hgemv_batch_strided(ctx, layout, trans, int(m, c_int64_t), &
        int(n, c_int64_t), alpha, a, int(lda, c_int64_t), int(stride_a, c_int64_t), x, &
        int(incx, c_int64_t), int(stride_x, c_int64_t), beta, y, int(incy, c_int64_t), &
        int(stride_y, c_int64_t), int(batch_count, c_int64_t), request)
  end function

  integer(c_int) function sgemv_batch_strided_32(ctx, layout, trans, m, n, alpha, a, lda, &
      stride_a, x, incx, stride_x, beta, y, incy, stride_y, batch_count, request)
    type(c_ptr), value :: ctx
    integer(c_int), value :: layout, trans
    integer(c_int32_t), value :: m, n, lda, stride_a, incx, stride_x, incy, stride_y, batch_count
    real(c_float), value :: alpha, beta
    real(c_float), pointer, intent(in) :: a, x, y
    type(dagblas_request), intent(out), optional :: request
    sgemv_batch_strided_32 = dagblas_sgemv_batch_strided(ctx, layout, trans, int(m, c_int64_t), &
        int(n, c_int64_t), alpha, a, int(lda, c_int64_t), int(stride_a, c_int64_t), x, &
        int(incx, c_int64_t), int(stride_x, c_int64_t), beta, y, int(incy, c_int64_t), &
        int(stride_y, c_int64_t), int(batch_count, c_int64_t), request)
  end function

  integer(c_int) function dgemv_batch_strided_32(ctx, layout, trans, m, n, alpha, a, lda, &
      stride_a, x, incx, stride_x, beta, y, incy, stride_y, batch_count, request)
    type(c_ptr), value :: ctx
    integer(c_int), value :: layout, trans
    integer(c_int32_t), value :: m, n, lda, stride_a, incx, stride_x, incy, stride_y, batch_count
    real(c_double), value :: alpha, beta
    real(c_double), pointer, intent(in) :: a, x, y
    type(dagblas_request), intent(out), optional :: request
    dgemv_batch_strided_32 = dagblas_dgemv_batch_strided(ctx, layout, trans, int(m, c_int64_t), &
        int(n, c_int64_t), alpha, a, int(lda, c_int64_t), int(stride_a, c_int64_t), x, &
        int(incx, c_int64_t), int(stride_x, c_int64_t), beta, y, int(incy, c_int64_t), &
        int(stride_y, c_int64_t), int(batch_count, c_int64_t), request)
  end function

  integer(c_int) function cgemv_batch_strided_32(ctx, layout, trans, m, n, alpha, a, lda, &
      stride_a, x, incx, stride_x, beta, y, incy, stride_y, batch_count, request)
    type(c_ptr), value :: ctx
    integer(c_int), value :: layout, trans
    integer(c_int32_t), value :: m, n, lda, stride_a, incx, stride_x, incy, stride_y, batch_count
    complex(c_float_complex), intent(in) :: alpha, beta
    complex(c_float_complex), pointer, intent(in) :: a, x, y
    type(dagblas_request), intent(out), optional :: request
    cgemv_batch_strided_32 = dagblas_cgemv_batch_strided(ctx, layout, trans, int(m, c_int64_t), &
        int(n, c_int64_t), alpha, a, int(lda, c_int64_t), int(stride_a, c_int64_t), x, &
        int(incx, c_int64_t), int(stride_x, c_int64_t), beta, y, int(incy, c_int64_t), &
        int(stride_y, c_int64_t), int(batch_count, c_int64_t), request)
  end function

  integer(c_int) function zgemv_batch_strided_32(ctx, layout, trans, m, n, alpha, a, lda, &
      stride_a, x, incx, stride_x, beta, y, incy, stride_y, batch_count, request)
    type(c_ptr), value :: ctx
    integer(c_int), value :: layout, trans
    integer(c_int32_t), value :: m, n, lda, stride_a, incx, stride_x, incy, stride_y, batch_count
    complex(c_double_complex), intent(in) :: alpha, beta
    complex(c_double_complex), pointer, intent(in) :: a, x, y
    type(dagblas_request), intent(out), optional :: request
    zgemv_batch_strided_32 = dagblas_zgemv_batch_strided(ctx, layout, trans, int(m, c_int64_t), &
        int(n, c_int64_t), alpha, a, int(lda, c_int64_t), int(stride_a, c_int64_t), x, &
        int(incx, c_int64_t), int(stride_x, c_int64_t), beta, y, int(incy, c_int64_t), &
        int(stride_y, c_int64_t), int(batch_count, c_int64_t), request)
  end function

  integer(c_int) function hgemm_batch_32(ctx, layout, transa, transb, m, n, k, alpha, a, lda, b, &
      ldb, beta, c, ldc, batch_count, request)
    type(c_ptr), value :: ctx
    integer(c_int), value :: layout, transa, transb
    integer(c_int32_t), value :: m, n, k, lda, ldb, ldc, batch_count
    real(c_float), intent(in) :: alpha(*), beta(*)
    type(c_ptr), intent(in) :: a(*), b(*), c(*)
    type(dagblas_request), intent(out), optional :: request
    hgemm_batch_32 = dagblas_hgemm_batch(ctx, layout, transa, transb, int(m, c_int64_t), &
        int(n, c_int64_t), int(k, c_int64_t), alpha, a, int(lda, c_int64_t), b, &
        int(ldb, c_int64_t), beta, c, int(ldc, c_int64_t), int(batch_count, c_int64_t), request)
  end function

  integer(c_int) function sgemm_batch_32(ctx, layout, transa, transb, m, n, k, alpha, a, lda, b, &
      ldb, beta, c, ldc, batch_count, request)
    type(c_ptr), value :: ctx
    integer(c_int), value :: layout, transa, transb
    integer(c_int32_t), value :: m, n, k, lda, ldb, ldc, batch_count
    real(c_float), intent(in) :: alpha(*), beta(*)
    type(c_ptr), intent(in) :: a(*), b(*), c(*)
    type(dagblas_request), intent(out), optional :: request
    sgemm_batch_32 = dagblas_sgemm_batch(ctx, layout, transa, transb, int(m, c_int64_t), &
        int(n, c_int64_t), int(k, c_int64_t), alpha, a, int(lda, c_int64_t), b, &
        int(ldb, c_int64_t), beta, c, int(ldc, c_int64_t), int(batch_count, c_int64_t), request)
  end function

  integer(c_int) function dgemm_batch_32(ctx, layout, transa, transb, m, n, k, alpha, a, lda, b, &
      ldb, beta, c, ldc, batch_count, request)
    type(c_ptr), value :: ctx
    integer(c_int), value :: layout, transa, transb
    integer(c_int32_t), value :: m, n, k, lda, ldb, ldc, batch_count
    real(c_double), intent(in) :: alpha(*), beta(*)
    type(c_ptr), intent(in) :: a(*), b(*), c(*)
    type(dagblas_request), intent(out), optional :: request
    dgemm_batch_32 = dagblas_dgemm_batch(ctx, layout, transa, transb, int(m, c_int64_t), &
        int(n, c_int64_t), int(k, c_int64_t), alpha, a, int(lda, c_int64_t), b, &
        int(ldb, c_int64_t), beta, c, int(ldc, c_int64_t), int(batch_count, c_int64_t), request)
  end function

  integer(c_int) function cgemm_batch_32(ctx, layout, transa, transb, m, n, k, alpha, a, lda, b, &
      ldb, beta, c, ldc, batch_count, request)
    type(c_ptr), value :: ctx
    integer(c_int), value :: layout, transa, transb
    integer(c_int32_t), value :: m, n, k, lda, ldb, ldc, batch_count
    complex(c_float_complex), intent(in) :: alpha(*), beta(*)
    type(c_ptr), intent(in) :: a(*), b(*), c(*)
    type(dagblas_request), intent(out), optional :: request
    cgemm_batch_32 = dagblas_cgemm_batch(ctx, layout, transa, transb, int(m, c_int64_t), &
        int(n, c_int64_t), int(k, c_int64_t), alpha, a, int(lda, c_int64_t), b, &
        int(ldb, c_int64_t), beta, c, int(ldc, c_int64_t), int(batch_count, c_int64_t), request)
  end function

  integer(c_int) function zgemm_batch_32(ctx, layout, transa, transb, m, n, k, alpha, a, lda, b, &
      ldb, beta, c, ldc, batch_count, request)
    type(c_ptr), value :: ctx
    integer(c_int), value :: layout, transa, transb
    integer(c_int32_t), value :: m, n, k, lda, ldb, ldc, batch_count
    complex(c_double_complex), intent(in) :: alpha(*), beta(*)
    type(c_ptr), intent(in) :: a(*), b(*), c(*)
    type(dagblas_request), intent(out), optional :: request
    zgemm_batch_32 = dagblas_zgemm_batch(ctx, layout, transa, transb, int(m, c_int64_t), &
        int(n, c_int64_t), int(k, c_int64_t), alpha, a, int(lda, c_int64_t), b, &
        int(ldb, c_int64_t), beta, c, int(ldc, c_int64_t), int(batch_count, c_int64_t), request)
  end function

  integer(c_int) function hgemm_batch_strided_32(ctx, layout, transa, transb, m, n, k, alpha, a, &
      lda, stride_a, b, ldb, stride_b, beta, c, ldc, stride_c, batch_count, request)
    type(c_ptr), value :: ctx
    integer(c_int), value :: layout, transa, transb
    integer(c_int32_t), value :: m, n, k, lda, stride_a, ldb, stride_b, ldc, stride_c, batch_count
    real(c_float), value :: alpha, beta
    integer(c_int16_t), pointer, intent(in) :: a, b, c
    type(dagblas_request), intent(out), optional :: request
    hgemm_batch_strided_32 = dagblas_hgemm_batch_strided(ctx, layout, transa, transb, &
        int(m, c_int64_t), int(n, c_int64_t), int(k, c_int64_t), alpha, a, int(lda, c_int64_t), &
        int(stride_a, c_int64_t), b, int(ldb, c_int64_t), int(stride_b, c_int64_t), beta, c, &
        int(ldc, c_int64_t), int(stride_c, c_int64_t), int(batch_count, c_int64_t), request)
  end function

  integer(c_int) function sgemm_batch_strided_32(ctx, layout, transa, transb, m, n, k, alpha, a, &
      lda, stride_a, b, ldb, stride_b, beta, c, ldc, stride_c, batch_count, request)
    type(c_ptr), value :: ctx
    integer(c_int), value :: layout, transa, transb
    integer(c_int32_t), value :: m, n, k, lda, stride_a, ldb, stride_b, ldc, stride_c, batch_count
    real(c_float), value :: alpha, beta
    real(c_float), pointer, intent(in) :: a, b, c
    type(dagblas_request), intent(out), optional :: request
    sgemm_batch_strided_32 = dagblas_sgemm_batch_strided(ctx, layout, transa, transb, &
        int(m, c_int64_t), int(n, c_int64_t), int(k, c_int64_t), alpha, a, int(lda, c_int64_t), &
        int(stride_a, c_int64_t), b, int(ldb, c_int64_t), int(stride_b, c_int64_t), beta, c, &
        int(ldc, c_int64_t), int(stride_c, c_int64_t), int(batch_count, c_int64_t), request)
  end function

  integer(c_int) function dgemm_batch_strided_32(ctx, layout, transa, transb, m, n, k, alpha, a, &
      lda, stride_a, b, ldb, stride_b, beta, c, ldc, stride_c, batch_count, request)
    type(c_ptr), value :: ctx
    integer(c_int), value :: layout, transa, transb
    integer(c_int32_t), value :: m, n, k, lda, stride_a, ldb, stride_b, ldc, stride_c, batch_count
    real(c_double), value :: alpha, beta
    real(c_double), pointer, intent(in) :: a, b, c
    type(dagblas_request), intent(out), optional :: request
    dgemm_batch_strided_32 = dagblas_dgemm_batch_strided(ctx, layout, transa, transb, &
        int(m, c_int64_t), int(n, c_int64_t), int(k, c_int64_t), alpha, a, int(lda, c_int64_t), &
        int(stride_a, c_int64_t), b, int(ldb, c_int64_t), int(stride_b, c_int64_t), beta, c, &
        int(ldc, c_int64_t), int(stride_c, c_int64_t), int(batch_count, c_int64_t), request)
  end function

  integer(c_int) function cgemm_batch_strided_32(ctx, layout, transa, transb, m, n, k, alpha, a, &
      lda, stride_a, b, ldb, stride_b, beta, c, ldc, stride_c, batch_count, request)
    type(c_ptr), value :: ctx
    integer(c_int), value :: layout, transa, transb
    integer(c_int32_t), value :: m, n, k, lda, stride_a, ldb, stride_b, ldc, stride_c, batch_count
    complex(c_float_complex), intent(in) :: alpha, beta
    complex(c_float_complex), pointer, intent(in) :: a, b, c
    type(dagblas_request), intent(out), optional :: request
    cgemm_batch_strided_32 = dagblas_cgemm_batch_strided(ctx, layout, transa, transb, &
        int(m, c_int64_t), int(n, c_int64_t), int(k, c_int64_t), alpha, a, int(lda, c_int64_t), &
        int(stride_a, c_int64_t), b, int(ldb, c_int64_t), int(stride_b, c_int64_t), beta, c, &
        int(ldc, c_int64_t), int(stride_c, c_int64_t), int(batch_count, c_int64_t), request)
  end function

  integer(c_int) function zgemm_batch_strided_32(ctx, layout, transa, transb, m, n, k, alpha, a, &
      lda, stride_a, b, ldb, stride_b, beta, c, ldc, stride_c, batch_count, request)
    type(c_ptr), value :: ctx
    integer(c_int), value :: layout, transa, transb
    integer(c_int32_t), value :: m, n, k, lda, stride_a, ldb, stride_b, ldc, stride_c, batch_count
    complex(c_double_complex), intent(in) :: alpha, beta
    complex(c_double_complex), pointer, intent(in) :: a, b, c
    type(dagblas_request), intent(out), optional :: request
    zgemm_batch_strided_32 = dagblas_zgemm_batch_strided(ctx, layout, transa, transb, &
        int(m, c_int64_t), int(n, c_int64_t), int(k, c_int64_t), alpha, a, int(lda, c_int64_t), &
        int(stride_a, c_int64_t), b, int(ldb, c_int64_t), int(stride_b, c_int64_t), beta, c, &
        int(ldc, c_int64_t), int(stride_c, c_int64_t), int(batch_count, c_int64_t), request)
  end function

  integer(c_int) function htrsm_batch_32(ctx, layout, side, uplo, transa, diag, m, n, alpha, a, &
      lda, b, ldb, batch_count, request)
    type(c_ptr), value :: ctx
    integer(c_int), value :: layout, side, uplo, transa, diag
    integer(c_int32_t), value :: m, n, lda, ldb, batch_count
    real(c_float), intent(in) :: alpha(*)
    type(c_ptr), intent(in) :: a(*), b(*)
    type(dagblas_request), intent(out), optional :: request
    htrsm_batch_32 = dagblas_htrsm_batch(ctx, layout, side, uplo, transa, diag, int(m, c_int64_t), &
        int(n, c_int64_t), alpha, a, int(lda, c_int64_t), b, int(ldb, c_int64_t), &
        int(batch_count, c_int64_t), request)
  end function

  integer(c_int) function strsm_batch_32(ctx, layout, side, uplo, transa, diag, m, n, alpha, a, &
      lda, b, ldb, batch_count, request)
    type(c_ptr), value :: ctx
    integer(c_int), value :: layout, side, uplo, transa, diag
    integer(c_int32_t), value :: m, n, lda, ldb, batch_count
    real(c_float), intent(in) :: alpha(*)
    type(c_ptr), intent(in) :: a(*), b(*)
    type(dagblas_request), intent(out), optional :: request
    strsm_batch_32 = dagblas_strsm_batch(ctx, layout, side, uplo, transa, diag, int(m, c_int64_t), &
        int(n, c_int64_t), alpha, a, int(lda, c_int64_t), b, int(ldb, c_int64_t), &
        int(batch_count, c_int64_t), request)
  end function

  integer(c_int) function dtrsm_batch_32(ctx, layout, side, uplo, transa, diag, m, n, alpha, a, &
      lda, b, ldb, batch_count, request)
    type(c_ptr), value :: ctx
    integer(c_int), value :: layout, side, uplo, transa, diag
    integer(c_int32_t), value :: m, n, lda, ldb, batch_count
    real(c_double), intent(in) :: alpha(*)
    type(c_ptr), intent(in) :: a(*), b(*)
    type(dagblas_request), intent(out), optional :: request
    dtrsm_batch_32 = dagblas_dtrsm_batch(ctx, layout, side, uplo, transa, diag, int(m, c_int64_t), &
        int(n, c_int64_t), alpha, a, int(lda, c_int64_t), b, int(ldb, c_int64_t), &
        int(batch_count, c_int64_t), request)
  end function

  integer(c_int) function ctrsm_batch_32(ctx, layout, side, uplo, transa, diag, m, n, alpha, a, &
      lda, b, ldb, batch_count, request)
    type(c_ptr), value :: ctx
    integer(c_int), value :: layout, side, uplo, transa, diag
    integer(c_int32_t), value :: m, n, lda, ldb, batch_count
    complex(c_float_complex), intent(in) :: alpha(*)
    type(c_ptr), intent(in) :: a(*), b(*)
    type(dagblas_request), intent(out), optional :: request
    ctrsm_batch_32 = dagblas_ctrsm_batch(ctx, layout, side, uplo, transa, diag, int(m, c_int64_t), &
        int(n, c_int64_t), alpha, a, int(lda, c_int64_t), b, int(ldb, c_int64_t), &
        int(batch_count, c_int64_t), request)
  end function

  integer(c_int) function ztrsm_batch_32(ctx, layout, side, uplo, transa, diag, m, n, alpha, a, &
      lda, b, ldb, batch_count, request)
    type(c_ptr), value :: ctx
    integer(c_int), value :: layout, side, uplo, transa, diag
    integer(c_int32_t), value :: m, n, lda, ldb, batch_count
    complex(c_double_complex), intent(in) :: alpha(*)
    type(c_ptr), intent(in) :: a(*), b(*)
    type(dagblas_request), intent(out), optional :: request
    ztrsm_batch_32 = dagblas_ztrsm_batch(ctx, layout, side, uplo, transa, diag, int(m, c_int64_t), &
        int(n, c_int64_t), alpha, a, int(lda, c_int64_t), b, int(ldb, c_int64_t), &
        int(batch_count, c_int64_t), request)
  end function

  integer(c_int) function htrsm_batch_strided_32(ctx, layout, side, uplo, transa, diag, m, n, &
      alpha, a, lda, stride_a, b, ldb, stride_b, batch_count, request)
    type(c_ptr), value :: ctx
    integer(c_int), value :: layout, side, uplo, transa, diag
    integer(c_int32_t), value :: m, n, lda, stride_a, ldb, stride_b, batch_count
    real(c_float), value :: alpha
    integer(c_int16_t), pointer, intent(in) :: a, b
    type(dagblas_request), intent(out), optional :: request
    htrsm_batch_strided_32 = dagblas_htrsm_batch_strided(ctx, layout, side, uplo, transa, diag, &
        int(m, c_int64_t), int(n, c_int64_t), alpha, a, int(lda, c_int64_t), &
        int(stride_a, c_int64_t), b, int(ldb, c_int64_t), int(stride_b, c_int64_t), &
        int(batch_count, c_int64_t), request)
  end function

  integer(c_int) function strsm_batch_strided_32(ctx, layout, side, uplo, transa, diag, m, n, &
      alpha, a, lda, stride_a, b, ldb, stride_b, batch_count, request)
    type(c_ptr), value :: ctx
    integer(c_int), value :: layout, side, uplo, transa, diag
    integer(c_int32_t), value :: m, n, lda, stride_a, ldb, stride_b, batch_count
    real(c_float), value :: alpha
    real(c_float), pointer, intent(in) :: a, b
    type(dagblas_request), intent(out), optional :: request
    strsm_batch_strided_32 = dagblas_strsm_batch_strided(ctx, layout, side, uplo, transa, diag, &
        int(m, c_int64_t), int(n, c_int64_t), alpha, a, int(lda, c_int64_t), &
        int(stride_a, c_int64_t), b, int(ldb, c_int64_t), int(stride_b, c_int64_t), &
        int(batch_count, c_int64_t), request)
  end function

  integer(c_int) function dtrsm_batch_strided_32(ctx, layout, side, uplo, transa, diag, m, n, &
      alpha, a, lda, stride_a, b, ldb, stride_b, batch_count, request)
    type(c_ptr), value :: ctx
    integer(c_int), value :: layout, side, uplo, transa, diag
    integer(c_int32_t), value :: m, n, lda, stride_a, ldb, stride_b, batch_count
    real(c_double), value :: alpha
    real(c_double), pointer, intent(in) :: a, b
    type(dagblas_request), intent(out), optional :: request
    dtrsm_batch_strided_32 = dagblas_dtrsm_batch_strided(ctx, layout, side, uplo, transa, diag, &
        int(m, c_int64_t), int(n, c_int64_t), alpha, a, int(lda, c_int64_t), &
        int(stride_a, c_int64_t), b, int(ldb, c_int64_t), int(stride_b, c_int64_t), &
        int(batch_count, c_int64_t), request)
  end function

  integer(c_int) function ctrsm_batch_strided_32(ctx, layout, side, uplo, transa, diag, m, n, &
      alpha, a, lda, stride_a, b, ldb, stride_b, batch_count, request)
    type(c_ptr), value :: ctx
    integer(c_int), value :: layout, side, uplo, transa, diag
    integer(c_int32_t), value :: m, n, lda, stride_a, ldb, stride_b, batch_count
    complex(c_float_complex), intent(in) :: alpha
    complex(c_float_complex), pointer, intent(in) :: a, b
    type(dagblas_request), intent(out), optional :: request
    ctrsm_batch_strided_32 = dagblas_ctrsm_batch_strided(ctx, layout, side, uplo, transa, diag, &
        int(m, c_int64_t), int(n, c_int64_t), alpha, a, int(lda, c_int64_t), &
        int(stride_a, c_int64_t), b, int(ldb, c_int64_t), int(stride_b, c_int64_t), &
        int(batch_count, c_int64_t), request)
  end function

  integer(c_int) function ztrsm_batch_strided_32(ctx, layout, side, uplo, transa, diag, m, n, &
      alpha, a, lda, stride_a, b, ldb, stride_b, batch_count, request)
    type(c_ptr), value :: ctx
    integer(c_int), value :: layout, side, uplo, transa, diag
    integer(c_int32_t), value :: m, n, lda, stride_a, ldb, stride_b, batch_count
    complex(c_double_complex), intent(in) :: alpha
    complex(c_double_complex), pointer, intent(in) :: a, b
    type(dagblas_request), intent(out), optional :: request
    ztrsm_batch_strided_32 = dagblas_ztrsm_batch_strided(ctx, layout, side, uplo, transa, diag, &
        int(m, c_int64_t), int(n, c_int64_t), alpha, a, int(lda, c_int64_t), &
        int(stride_a, c_int64_t), b, int(ldb, c_int64_t), int(stride_b, c_int64_t), &
        int(batch_count, c_int64_t), request)
  end function

  integer(c_int) function hgemm_batch_grouped_32(ctx, layout, transa, transb, m, n, k, alpha, a, &
      lda, b, ldb, beta, c, ldc, group_count, group_size, request)
    type(c_ptr), value :: ctx
    integer(c_int), value :: layout
    integer(c_int), intent(in) :: transa(*), transb(*)
    integer(c_int32_t), intent(in) :: m(*), n(*), k(*), lda(*), ldb(*), ldc(*), group_size(*)
    real(c_float), intent(in) :: alpha(*), beta(*)
    type(c_ptr), intent(in) :: a(*), b(*), c(*)
    integer(c_int32_t), value :: group_count
    type(dagblas_request), intent(out), optional :: request
    hgemm_batch_grouped_32 = dagblas_hgemm_batch_grouped(ctx, layout, transa, transb, &
        int(m(:group_count), c_int64_t), int(n(:group_count), c_int64_t), &
        int(k(:group_count), c_int64_t), alpha, a, int(lda(:group_count), c_int64_t), b, &
        int(ldb(:group_count), c_int64_t), beta, c, int(ldc(:group_count), c_int64_t), &
        int(group_count, c_int64_t), int(group_size(:group_count), c_int64_t), request)
  end function

  integer(c_int) function sgemm_batch_grouped_32(ctx, layout, transa, transb, m, n, k, alpha, a, &
      lda, b, ldb, beta, c, ldc, group_count, group_size, request)
    type(c_ptr), value :: ctx
    integer(c_int), value :: layout
    integer(c_int), intent(in) :: transa(*), transb(*)
    integer(c_int32_t), intent(in) :: m(*), n(*), k(*), lda(*), ldb(*), ldc(*), group_size(*)
    real(c_float), intent(in) :: alpha(*), beta(*)
    type(c_ptr), intent(in) :: a(*), b(*), c(*)
    integer(c_int32_t), value :: group_count
    type(dagblas_request), intent(out), optional :: request
    sgemm_batch_grouped_32 = dagblas_sgemm_batch_grouped(ctx, layout, transa, transb, &
        int(m(:group_count), c_int64_t), int(n(:group_count), c_int64_t), &
        int(k(:group_count), c_int64_t), alpha, a, int(lda(:group_count), c_int64_t), b, &
        int(ldb(:group_count), c_int64_t), beta, c, int(ldc(:group_count), c_int64_t), &
        int(group_count, c_int64_t), int(group_size(:group_count), c_int64_t), request)
  end function

  integer(c_int) function dgemm_batch_grouped_32(ctx, layout, transa, transb, m, n, k, alpha, a, &
      lda, b, ldb, beta, c, ldc, group_count, group_size, request)
    type(c_ptr), value :: ctx
    integer(c_int), value :: layout
    integer(c_int), intent(in) :: transa(*), transb(*)
    integer(c_int32_t), intent(in) :: m(*), n(*), k(*), lda(*), ldb(*), ldc(*), group_size(*)
    real(c_double), intent(in) :: alpha(*), beta(*)
    type(c_ptr), intent(in) :: a(*), b(*), c(*)
    integer(c_int32_t), value :: group_count
    type(dagblas_request), intent(out), optional :: request
    dgemm_batch_grouped_32 = dagblas_dgemm_batch_grouped(ctx, layout, transa, transb, &
        int(m(:group_count), c_int64_t), int(n(:group_count), c_int64_t), &
        int(k(:group_count), c_int64_t), alpha, a, int(lda(:group_count), c_int64_t), b, &
        int(ldb(:group_count), c_int64_t), beta, c, int(ldc(:group_count), c_int64_t), &
        int(group_count, c_int64_t), int(group_size(:group_count), c_int64_t), request)
  end function

  integer(c_int) function cgemm_batch_grouped_32(ctx, layout, transa, transb, m, n, k, alpha, a, &
      lda, b, ldb, beta, c, ldc, group_count, group_size, request)
    type(c_ptr), value :: ctx
    integer(c_int), value :: layout
    integer(c_int), intent(in) :: transa(*), transb(*)
    integer(c_int32_t), intent(in) :: m(*), n(*), k(*), lda(*), ldb(*), ldc(*), group_size(*)
    complex(c_float_complex), intent(in) :: alpha(*), beta(*)
    type(c_ptr), intent(in) :: a(*), b(*), c(*)
    integer(c_int32_t), value :: group_count
    type(dagblas_request), intent(out), optional :: request
    cgemm_batch_grouped_32 = dagblas_cgemm_batch_grouped(ctx, layout, transa, transb, &
        int(m(:group_count), c_int64_t), int(n(:group_count), c_int64_t), &
        int(k(:group_count), c_int64_t), alpha, a, int(lda(:group_count), c_int64_t), b, &
        int(ldb(:group_count), c_int64_t), beta, c, int(ldc(:group_count), c_int64_t), &
        int(group_count, c_int64_t), int(group_size(:group_count), c_int64_t), request)
  end function

  integer(c_int) function zgemm_batch_grouped_32(ctx, layout, transa, transb, m, n, k, alpha, a, &
      lda, b, ldb, beta, c, ldc, group_count, group_size, request)
    type(c_ptr), value :: ctx
    integer(c_int), value :: layout
    integer(c_int), intent(in) :: transa(*), transb(*)
    integer(c_int32_t), intent(in) :: m(*), n(*), k(*), lda(*), ldb(*), ldc(*), group_size(*)
    complex(c_double_complex), intent(in) :: alpha(*), beta(*)
    type(c_ptr), intent(in) :: a(*), b(*), c(*)
    integer(c_int32_t), value :: group_count
    type(dagblas_request), intent(out), optional :: request
    zgemm_batch_grouped_32 = dagblas_zgemm_batch_grouped(ctx, layout, transa, transb, &
        int(m(:group_count), c_int64_t), int(n(:group_count), c_int64_t), &
        int(k(:group_count), c_int64_t), alpha, a, int(lda(:group_count), c_int64_t), b, &
        int(ldb(:group_count), c_int64_t), beta, c, int(ldc(:group_count), c_int64_t), &
        int(group_count, c_int64_t), int(group_size(:group_count), c_int64_t), request)
  end function

end module
