! Generated from tools/generate/routines.py; do not edit.
module dagblas_level1
  use dagblas_runtime
  implicit none
contains

  integer(c_int) function dagblas_srotg(ctx, a, b, c, s, request)
    type(c_ptr), value :: ctx
    real(c_float), pointer, intent(in) :: a, b, c, s
    type(dagblas_request), intent(out), optional :: request
    interface
      integer(c_int) function in_c(ctx, a, b, c, s, request) bind(C, name="dagblas_srotg")
        import
        type(c_ptr), value :: ctx, a, b, c, s
        type(dagblas_request), intent(out), optional :: request
      end function
    end interface
    dagblas_srotg = in_c(ctx, c_loc(a), c_loc(b), c_loc(c), c_loc(s), request)
  end function

  integer(c_int) function dagblas_drotg(ctx, a, b, c, s, request)
    type(c_ptr), value :: ctx
    real(c_double), pointer, intent(in) :: a, b, c, s
    type(dagblas_request), intent(out), optional :: request
    interface
      integer(c_int) function in_c(ctx, a, b, c, s, request) bind(C, name="dagblas_drotg")
        import
        type(c_ptr), value :: ctx, a, b, c, s
        type(dagblas_request), intent(out), optional :: request
      end function
    end interface
    dagblas_drotg = in_c(ctx, c_loc(a), c_loc(b), c_loc(c), c_loc(s), request)
  end function

  integer(c_int) function dagblas_crotg(ctx, a, b, c, s, request)
    type(c_ptr), value :: ctx
    complex(c_float_complex), pointer, intent(in) :: a, b, s
    real(c_float), pointer, intent(in) :: c
    type(dagblas_request), intent(out), optional :: request
    interface
      integer(c_int) function in_c(ctx, a, b, c, s, request) bind(C, name="dagblas_crotg")
        import
        type(c_ptr), value :: ctx, a, b, c, s
        type(dagblas_request), intent(out), optional :: request
      end function
    end interface
    dagblas_crotg = in_c(ctx, c_loc(a), c_loc(b), c_loc(c), c_loc(s), request)
  end function

  integer(c_int) function dagblas_zrotg(ctx, a, b, c, s, request)
    type(c_ptr), value :: ctx
    complex(c_double_complex), pointer, intent(in) :: a, b, s
    real(c_double), pointer, intent(in) :: c
    type(dagblas_request), intent(out), optional :: request
    interface
      integer(c_int) function in_c(ctx, a, b, c, s, request) bind(C, name="dagblas_zrotg")
        import
        type(c_ptr), value :: ctx, a, b, c, s
        type(dagblas_request), intent(out), optional :: request
      end function
    end interface
    dagblas_zrotg = in_c(ctx, c_loc(a), c_loc(b), c_loc(c), c_loc(s), request)
  end function

  integer(c_int) function dagblas_srotmg(ctx, d1, d2, x1, y1, param, request)
    type(c_ptr), value :: ctx
    real(c_float), pointer, intent(in) :: d1, d2, x1, param
    real(c_float), value :: y1
    type(dagblas_request), intent(out), optional :: request
    interface
      integer(c_int) function in_c(ctx, d1, d2, x1, y1, param, &
          request) bind(C, name="dagblas_srotmg")
        import
        type(c_ptr), value :: ctx, d1, d2, x1, param
        real(c_float), value :: y1
        type(dagblas_request), intent(out), optional :: request
      end function
    end interface
    dagblas_srotmg = in_c(ctx, c_loc(d1), c_loc(d2), c_loc(x1), y1, c_loc(param), request)
  end function

  integer(c_int) function dagblas_drotmg(ctx, d1, d2, x1, y1, param, request)
    type(c_ptr), value :: ctx
    real(c_double), pointer, intent(in) :: d1, d2, x1, param
    real(c_double), value :: y1
    type(dagblas_request), intent(out), optional :: request
    interface
      integer(c_int) function in_c(ctx, d1, d2, x1, y1, param, &
          request) bind(C, name="dagblas_drotmg")
        import
        type(c_ptr), value :: ctx, d1, d2, x1, param
        real(c_double), value :: y1
        type(dagblas_request), intent(out), optional :: request
      end function
    end interface
    dagblas_drotmg = in_c(ctx, c_loc(d1), c_loc(d2), c_loc(x1), y1, c_loc(param), request)
  end function

  integer(c_int) function dagblas_srot(ctx, n, x, incx, y, incy, c, s, request)
    type(c_ptr), value :: ctx
    integer(c_int64_t), value :: n, incx, incy
    real(c_float), pointer, intent(in) :: x, y
    real(c_float), value :: c, s
    type(dagblas_request), intent(out), optional :: request
    interface
      integer(c_int) function in_c(ctx, n, x, incx, y, incy, c, s, &
          request) bind(C, name="dagblas_srot")
        import
        type(c_ptr), value :: ctx, x, y
        integer(c_int64_t), value :: n, incx, incy
        real(c_float), value :: c, s
        type(dagblas_request), intent(out), optional :: request
      end function
    end interface
    dagblas_srot = in_c(ctx, n, c_loc(x), incx, c_loc(y), incy, c, s, request)
  end function

  integer(c_int) function dagblas_drot(ctx, n, x, incx, y, incy, c, s, request)
    type(c_ptr), value :: ctx
    integer(c_int64_t), value :: n, incx, incy
    real(c_double), pointer, intent(in) :: x, y
    real(c_double), value :: c, s
    type(dagblas_request), intent(out), optional :: request
    interface
      integer(c_int) function in_c(ctx, n, x, incx, y, incy, c, s, &
          request) bind(C, name="dagblas_drot")
        import
        type(c_ptr), value :: ctx, x, y
        integer(c_int64_t), value :: n, incx, incy
        real(c_double), value :: c, s
        type(dagblas_request), intent(out), optional :: request
      end function
    end interface
    dagblas_drot = in_c(ctx, n, c_loc(x), incx, c_loc(y), incy, c, s, request)
  end function

  integer(c_int) function dagblas_csrot(ctx, n, x, incx, y, incy, c, s, request)
    type(c_ptr), value :: ctx
    integer(c_int64_t), value :: n, incx, incy
    complex(c_float_complex), pointer, intent(in) :: x, y
    real(c_float), value :: c, s
    type(dagblas_request), intent(out), optional :: request
    interface
      integer(c_int) function in_c(ctx, n, x, incx, y, incy, c, s, &
          request) bind(C, name="dagblas_csrot")
        import
        type(c_ptr), value :: ctx, x, y
        integer(c_int64_t), value :: n, incx, incy
        real(c_float), value :: c, s
        type(dagblas_request), intent(out), optional :: request
      end function
    end interface
    dagblas_csrot = in_c(ctx, n, c_loc(x), incx, c_loc(y), incy, c, s, request)
  end function

  integer(c_int) function dagblas_zdrot(ctx, n, x, incx, y, incy, c, s, request)
    type(c_ptr), value :: ctx
    integer(c_int64_t), value :: n, incx, incy
    complex(c_double_complex), pointer, intent(in) :: x, y
    real(c_double), value :: c, s
    type(dagblas_request), intent(out), optional :: request
    interface
      integer(c_int) function in_c(ctx, n, x, incx, y, incy, c, s, &
          request) bind(C, name="dagblas_zdrot")
        import
        type(c_ptr), value :: ctx, x, y
        integer(c_int64_t), value :: n, incx, incy
        real(c_double), value :: c, s
        type(dagblas_request), intent(out), optional :: request
      end function
    end interface
    dagblas_zdrot = in_c(ctx, n, c_loc(x), incx, c_loc(y), incy, c, s, request)
  end function

  integer(c_int) function dagblas_srotm(ctx, n, x, incx, y, incy, param, request)
    type(c_ptr), value :: ctx
    integer(c_int64_t), value :: n, incx, incy
    real(c_float), pointer, intent(in) :: x, y, param
    type(dagblas_request), intent(out), optional :: request
    interface
      integer(c_int) function in_c(ctx, n, x, incx, y, incy, param, &
          request) bind(C, name="dagblas_srotm")
        import
        type(c_ptr), value :: ctx, x, y, param
        integer(c_int64_t), value :: n, incx, incy
        type(dagblas_request), intent(out), optional :: request
      end function
    end interface
    dagblas_srotm = in_c(ctx, n, c_loc(x), incx, c_loc(y), incy, c_loc(param), request)
  end function

  integer(c_int) function dagblas_drotm(ctx, n, x, incx, y, incy, param, request)
    type(c_ptr), value :: ctx
    integer(c_int64_t), value :: n, incx, incy
    real(c_double), pointer, intent(in) :: x, y, param
    type(dagblas_request), intent(out), optional :: request
    interface
      integer(c_int) function in_c(ctx, n, x, incx, y, incy, param, &
          request) bind(C, name="dagblas_drotm")
        import
        type(c_ptr), value :: ctx, x, y, param
        integer(c_int64_t), value :: n, incx, incy
        type(dagblas_request), intent(out), optional :: request
      end function
    end interface
    dagblas_drotm = in_c(ctx, n, c_loc(x), incx, c_loc(y), incy, c_loc(param), request)
  end function

  integer(c_int) function dagblas_hswap(ctx, n, x, incx, y, incy, request)
    type(c_ptr), value :: ctx
    integer(c_int64_t), value :: n, incx, incy
    integer(c_int16_t), pointer, intent(in) :: x, y
    type(dagblas_request), intent(out), optional :: request
    interface
      integer(c_int) function in_c(ctx, n, x, incx, y, incy, &
          request) bind(C, name="dagblas_hswap")
        import
        type(c_ptr), value :: ctx, x, y
        integer(c_int64_t), value :: n, incx, incy
        type(dagblas_request), intent(out), optional :: request
      end function
    end interface
    dagblas_hswap = in_c(ctx, n, c_loc(x), incx, c_loc(y), incy, request)
  end function

  integer(c_int) function dagblas_sswap(ctx, n, x, incx, y, incy, request)
    type(c_ptr), value :: ctx
    integer(c_int64_t), value :: n, incx, incy
    real(c_float), pointer, intent(in) :: x, y
    type(dagblas_request), intent(out), optional :: request
    interface
      integer(c_int) function in_c(ctx, n, x, incx, y, incy, &
          request) bind(C, name="dagblas_sswap")
        import
        type(c_ptr), value :: ctx, x, y
        integer(c_int64_t), value :: n, incx, incy
        type(dagblas_request), intent(out), optional :: request
      end function
    end interface
    dagblas_sswap = in_c(ctx, n, c_loc(x), incx, c_loc(y), incy, request)
  end function

  integer(c_int) function dagblas_dswap(ctx, n, x, incx, y, incy, request)
    type(c_ptr), value :: ctx
    integer(c_int64_t), value :: n, incx, incy
    real(c_double), pointer, intent(in) :: x, y
    type(dagblas_request), intent(out), optional :: request
    interface
      integer(c_int) function in_c(ctx, n, x, incx, y, incy, &
          request) bind(C, name="dagblas_dswap")
        import
        type(c_ptr), value :: ctx, x, y
        integer(c_int64_t), value :: n, incx, incy
        type(dagblas_request), intent(out), optional :: request
      end function
    end interface
    dagblas_dswap = in_c(ctx, n, c_loc(x), incx, c_loc(y), incy, request)
  end function

  integer(c_int) function dagblas_cswap(ctx, n, x, incx, y, incy, request)
    type(c_ptr), value :: ctx
    integer(c_int64_t), value :: n, incx, incy
    complex(c_float_complex), pointer, intent(in) :: x, y
    type(dagblas_request), intent(out), optional :: request
    interface
      integer(c_int) function in_c(ctx, n, x, incx, y, incy, &
          request) bind(C, name="dagblas_cswap")
        import
        type(c_ptr), value :: ctx, x, y
        integer(c_int64_t), value :: n, incx, incy
        type(dagblas_request), intent(out), optional :: request
      end function
    end interface
    dagblas_cswap = in_c(ctx, n, c_loc(x), incx, c_loc(y), incy, request)
  end function

  integer(c_int) function dagblas_zswap(ctx, n, x, incx, y, incy, request)
    type(c_ptr), value :: ctx
    integer(c_int64_t), value :: n, incx, incy
    complex(c_double_complex), pointer, intent(in) :: x, y
    type(dagblas_request), intent(out), optional :: request
    interface
      integer(c_int) function in_c(ctx, n, x, incx, y, incy, &
          request) bind(C, name="dagblas_zswap")
        import
        type(c_ptr), value :: ctx, x, y
        integer(c_int64_t), value :: n, incx, incy
        type(dagblas_request), intent(out), optional :: request
      end function
    end interface
    dagblas_zswap = in_c(ctx, n, c_loc(x), incx, c_loc(y), incy, request)
  end function

  integer(c_int) function dagblas_hscal(ctx, n, alpha, x, incx, request)
    type(c_ptr), value :: ctx
    integer(c_int64_t), value :: n, incx
    real(c_float), value :: alpha
    integer(c_int16_t), pointer, intent(in) :: x
    type(dagblas_request), intent(out), optional :: request
    interface
      integer(c_int) function in_c(ctx, n, alpha, x, incx, request) bind(C, name="dagblas_hscal")
        import
        type(c_ptr), value :: ctx, x
        integer(c_int64_t), value :: n, incx
        real(c_float), value :: alpha
        type(dagblas_request), intent(out), optional :: request
      end function
    end interface
    dagblas_hscal = in_c(ctx, n, alpha, c_loc(x), incx, request)
  end function

  integer(c_int) function dagblas_sscal(ctx, n, alpha, x, incx, request)
    type(c_ptr), value :: ctx
    integer(c_int64_t), value :: n, incx
    real(c_float), value :: alpha
    real(c_float), pointer, intent(in) :: x
    type(dagblas_request), intent(out), optional :: request
    interface
      integer(c_int) function in_c(ctx, n, alpha, x, incx, request) bind(C, name="dagblas_sscal")
        import
        type(c_ptr), value :: ctx, x
        integer(c_int64_t), value :: n, incx
        real(c_float), value :: alpha
        type(dagblas_request), intent(out), optional :: request
      end function
    end interface
    dagblas_sscal = in_c(ctx, n, alpha, c_loc(x), incx, request)
  end function

  integer(c_int) function dagblas_dscal(ctx, n, alpha, x, incx, request)
    type(c_ptr), value :: ctx
    integer(c_int64_t), value :: n, incx
    real(c_double), value :: alpha
    real(c_double), pointer, intent(in) :: x
    type(dagblas_request), intent(out), optional :: request
    interface
      integer(c_int) function in_c(ctx, n, alpha, x, incx, request) bind(C, name="dagblas_dscal")
        import
        type(c_ptr), value :: ctx, x
        integer(c_int64_t), value :: n, incx
        real(c_double), value :: alpha
        type(dagblas_request), intent(out), optional :: request
      end function
    end interface
    dagblas_dscal = in_c(ctx, n, alpha, c_loc(x), incx, request)
  end function

  integer(c_int) function dagblas_cscal(ctx, n, alpha, x, incx, request)
    type(c_ptr), value :: ctx
    integer(c_int64_t), value :: n, incx
    complex(c_float_complex), intent(in) :: alpha
    complex(c_float_complex), pointer, intent(in) :: x
    type(dagblas_request), intent(out), optional :: request
    interface
      integer(c_int) function in_c(ctx, n, alpha, x, incx, request) bind(C, name="dagblas_cscal")
        import
        type(c_ptr), value :: ctx, x
        integer(c_int64_t), value :: n, incx
        complex(c_float_complex), intent(in) :: alpha
        type(dagblas_request), intent(out), optional :: request
      end function
    end interface
    dagblas_cscal = in_c(ctx, n, alpha, c_loc(x), incx, request)
  end function

  integer(c_int) function dagblas_zscal(ctx, n, alpha, x, incx, request)
    type(c_ptr), value :: ctx
    integer(c_int64_t), value :: n, incx
    complex(c_double_complex), intent(in) :: alpha
    complex(c_double_complex), pointer, intent(in) :: x
    type(dagblas_request), intent(out), optional :: request
    interface
      integer(c_int) function in_c(ctx, n, alpha, x, incx, request) bind(C, name="dagblas_zscal")
        import
        type(c_ptr), value :: ctx, x
        integer(c_int64_t), value :: n, incx
        complex(c_double_complex), intent(in) :: alpha
        type(dagblas_request), intent(out), optional :: request
      end function
    end interface
    dagblas_zscal = in_c(ctx, n, alpha, c_loc(x), incx, request)
  end function

  integer(c_int) function dagblas_csscal(ctx, n, alpha, x, incx, request)
    type(c_ptr), value :: ctx
    integer(c_int64_t), value :: n, incx
    real(c_float), value :: alpha
    complex(c_float_complex), pointer, intent(in) :: x
    type(dagblas_request), intent(out), optional :: request
    interface
      integer(c_int) function in_c(ctx, n, alpha, x, incx, request) bind(C, name="dagblas_csscal")
        import
        type(c_ptr), value :: ctx, x
        integer(c_int64_t), value :: n, incx
        real(c_float), value :: alpha
        type(dagblas_request), intent(out), optional :: request
      end function
    end interface
    dagblas_csscal = in_c(ctx, n, alpha, c_loc(x), incx, request)
  end function

  integer(c_int) function dagblas_zdscal(ctx, n, alpha, x, incx, request)
    type(c_ptr), value :: ctx
    integer(c_int64_t), value :: n, incx
    real(c_double), value :: alpha
    complex(c_double_complex), pointer, intent(in) :: x
    type(dagblas_request), intent(out), optional :: request
    interface
      integer(c_int) function in_c(ctx, n, alpha, x, incx, request) bind(C, name="dagblas_zdscal")
        import
        type(c_ptr), value :: ctx, x
        integer(c_int64_t), value :: n, incx
        real(c_double), value :: alpha
        type(dagblas_request), intent(out), optional :: request
      end function
    end interface
    dagblas_zdscal = in_c(ctx, n, alpha, c_loc(x), incx, request)
  end function

  integer(c_int) function dagblas_hcopy(ctx, n, x, incx, y, incy, request)
    type(c_ptr), value :: ctx
    integer(c_int64_t), value :: n, incx, incy
    integer(c_int16_t), pointer, intent(in) :: x, y
    type(dagblas_request), intent(out), optional :: request
    interface
      integer(c_int) function in_c(ctx, n, x, incx, y, incy, &
          request) bind(C, name="dagblas_hcopy")
        import
        type(c_ptr), value :: ctx, x, y
        integer(c_int64_t), value :: n, incx, incy
        type(dagblas_request), intent(out), optional :: request
      end function
    end interface
    dagblas_hcopy = in_c(ctx, n, c_loc(x), incx, c_loc(y), incy, request)
  end function

  integer(c_int) function dagblas_scopy(ctx, n, x, incx, y, incy, request)
    type(c_ptr), value :: ctx
    integer(c_int64_t), value :: n, incx, incy
    real(c_float), pointer, intent(in) :: x, y
    type(dagblas_request), intent(out), optional :: request
    interface
      integer(c_int) function in_c(ctx, n, x, incx, y, incy, &
          request) bind(C, name="dagblas_scopy")
        import
        type(c_ptr), value :: ctx, x, y
        integer(c_int64_t), value :: n, incx, incy
        type(dagblas_request), intent(out), optional :: request
      end function
    end interface
    dagblas_scopy = in_c(ctx, n, c_loc(x), incx, c_loc(y), incy, request)
  end function

  integer(c_int) function dagblas_dcopy(ctx, n, x, incx, y, incy, request)
    type(c_ptr), value :: ctx
    integer(c_int64_t), value :: n, incx, incy
    real(c_double), pointer, intent(in) :: x, y
    type(dagblas_request), intent(out), optional :: request
    interface
      integer(c_int) function in_c(ctx, n, x, incx, y, incy, &
          request) bind(C, name="dagblas_dcopy")
        import
        type(c_ptr), value :: ctx, x, y
        integer(c_int64_t), value :: n, incx, incy
        type(dagblas_request), intent(out), optional :: request
      end function
    end interface
    dagblas_dcopy = in_c(ctx, n, c_loc(x), incx, c_loc(y), incy, request)
  end function

  integer(c_int) function dagblas_ccopy(ctx, n, x, incx, y, incy, request)
    type(c_ptr), value :: ctx
    integer(c_int64_t), value :: n, incx, incy
    complex(c_float_complex), pointer, intent(in) :: x, y
    type(dagblas_request), intent(out), optional :: request
    interface
      integer(c_int) function in_c(ctx, n, x, incx, y, incy, &
          request) bind(C, name="dagblas_ccopy")
        import
        type(c_ptr), value :: ctx, x, y
        integer(c_int64_t), value :: n, incx, incy
        type(dagblas_request), intent(out), optional :: request
      end function
    end interface
    dagblas_ccopy = in_c(ctx, n, c_loc(x), incx, c_loc(y), incy, request)
  end function

  integer(c_int) function dagblas_zcopy(ctx, n, x, incx, y, incy, request)
    type(c_ptr), value :: ctx
    integer(c_int64_t), value :: n, incx, incy
    complex(c_double_complex), pointer, intent(in) :: x, y
    type(dagblas_request), intent(out), optional :: request
    interface
      integer(c_int) function in_c(ctx, n, x, incx, y, incy, &
          request) bind(C, name="dagblas_zcopy")
        import
        type(c_ptr), value :: ctx, x, y
        integer(c_int64_t), value :: n, incx, incy
        type(dagblas_request), intent(out), optional :: request
      end function
    end interface
    dagblas_zcopy = in_c(ctx, n, c_loc(x), incx, c_loc(y), incy, request)
  end function

  integer(c_int) function dagblas_haxpy(ctx, n, alpha, x, incx, y, incy, request)
    type(c_ptr), value :: ctx
    integer(c_int64_t), value :: n, incx, incy
    real(c_float), value :: alpha
    integer(c_int16_t), pointer, intent(in) :: x, y
    type(dagblas_request), intent(out), optional :: request
    interface
      integer(c_int) function in_c(ctx, n, alpha, x, incx, y, incy, &
          request) bind(C, name="dagblas_haxpy")
        import
        type(c_ptr), value :: ctx, x, y
        integer(c_int64_t), value :: n, incx, incy
        real(c_float), value :: alpha
        type(dagblas_request), intent(out), optional :: request
      end function
    end interface
    dagblas_haxpy = in_c(ctx, n, alpha, c_loc(x), incx, c_loc(y), incy, request)
  end function

  integer(c_int) function dagblas_saxpy(ctx, n, alpha, x, incx, y, incy, request)
    type(c_ptr), value :: ctx
    integer(c_int64_t), value :: n, incx, incy
    real(c_float), value :: alpha
    real(c_float), pointer, intent(in) :: x, y
    type(dagblas_request), intent(out), optional :: request
    interface
      integer(c_int) function in_c(ctx, n, alpha, x, incx, y, incy, &
          request) bind(C, name="dagblas_saxpy")
        import
        type(c_ptr), value :: ctx, x, y
        integer(c_int64_t), value :: n, incx, incy
        real(c_float), value :: alpha
        type(dagblas_request), intent(out), optional :: request
      end function
    end interface
    dagblas_saxpy = in_c(ctx, n, alpha, c_loc(x), incx, c_loc(y), incy, request)
  end function

  integer(c_int) function dagblas_daxpy(ctx, n, alpha, x, incx, y, incy, request)
    type(c_ptr), value :: ctx
    integer(c_int64_t), value :: n, incx, incy
    real(c_double), value :: alpha
    real(c_double), pointer, intent(in) :: x, y
    type(dagblas_request), intent(out), optional :: request
    interface
      integer(c_int) function in_c(ctx, n, alpha, x, incx, y, incy, &
          request) bind(C, name="dagblas_daxpy")
        import
        type(c_ptr), value :: ctx, x, y
        integer(c_int64_t), value :: n, incx, incy
        real(c_double), value :: alpha
        type(dagblas_request), intent(out), optional :: request
      end function
    end interface
    dagblas_daxpy = in_c(ctx, n, alpha, c_loc(x), incx, c_loc(y), incy, request)
  end function

  integer(c_int) function dagblas_caxpy(ctx, n, alpha, x, incx, y, incy, request)
    type(c_ptr), value :: ctx
    integer(c_int64_t), value :: n, incx, incy
    complex(c_float_complex), intent(in) :: alpha
    complex(c_float_complex), pointer, intent(in) :: x, y
    type(dagblas_request), intent(out), optional :: request
    interface
      integer(c_int) function in_c(ctx, n, alpha, x, incx, y, incy, &
          request) bind(C, name="dagblas_caxpy")
        import
        type(c_ptr), value :: ctx, x, y
        integer(c_int64_t), value :: n, incx, incy
        complex(c_float_complex), intent(in) :: alpha
        type(dagblas_request), intent(out), optional :: request
      end function
    end interface
    dagblas_caxpy = in_c(ctx, n, alpha, c_loc(x), incx, c_loc(y), incy, request)
  end function

  integer(c_int) function dagblas_zaxpy(ctx, n, alpha, x, incx, y, incy, request)
    type(c_ptr), value :: ctx
    integer(c_int64_t), value :: n, incx, incy
    complex(c_double_complex), intent(in) :: alpha
    complex(c_double_complex), pointer, intent(in) :: x, y
    type(dagblas_request), intent(out), optional :: request
    interface
      integer(c_int) function in_c(ctx, n, alpha, x, incx, y, incy, &
          request) bind(C, name="dagblas_zaxpy")
        import
        type(c_ptr), value :: ctx, x, y
        integer(c_int64_t), value :: n, incx, incy
        complex(c_double_complex), intent(in) :: alpha
        type(dagblas_request), intent(out), optional :: request
      end function
    end interface
    dagblas_zaxpy = in_c(ctx, n, alpha, c_loc(x), incx, c_loc(y), incy, request)
  end function

  integer(c_int) function dagblas_haxpby(ctx, n, alpha, x, incx, beta, y, incy, request)
    type(c_ptr), value :: ctx
    integer(c_int64_t), value :: n, incx, incy
    real(c_float), value :: alpha, beta
    integer(c_int16_t), pointer, intent(in) :: x, y
    type(dagblas_request), intent(out), optional :: request
    interface
      integer(c_int) function in_c(ctx, n, alpha, x, incx, beta, y, incy, &
          request) bind(C, name="dagblas_haxpby")
        import
        type(c_ptr), value :: ctx, x, y
        integer(c_int64_t), value :: n, incx, incy
        real(c_float), value :: alpha, beta
        type(dagblas_request), intent(out), optional :: request
      end function
    end interface
    dagblas_haxpby = in_c(ctx, n, alpha, c_loc(x), incx, beta, c_loc(y), incy, request)
  end function

  integer(c_int) function dagblas_saxpby(ctx, n, alpha, x, incx, beta, y, incy, request)
    type(c_ptr), value :: ctx
    integer(c_int64_t), value :: n, incx, incy
    real(c_float), value :: alpha, beta
    real(c_float), pointer, intent(in) :: x, y
    type(dagblas_request), intent(out), optional :: request
    interface
      integer(c_int) function in_c(ctx, n, alpha, x, incx, beta, y, incy, &
          request) bind(C, name="dagblas_saxpby")
        import
        type(c_ptr), value :: ctx, x, y
        integer(c_int64_t), value :: n, incx, incy
        real(c_float), value :: alpha, beta
        type(dagblas_request), intent(out), optional :: request
      end function
    end interface
    dagblas_saxpby = in_c(ctx, n, alpha, c_loc(x), incx, beta, c_loc(y), incy, request)
  end function

  integer(c_int) function dagblas_daxpby(ctx, n, alpha, x, incx, beta, y, incy, request)
    type(c_ptr), value :: ctx
    integer(c_int64_t), value :: n, incx, incy
    real(c_double), value :: alpha, beta
    real(c_double), pointer, intent(in) :: x, y
    type(dagblas_request), intent(out), optional :: request
    interface
      integer(c_int) function in_c(ctx, n, alpha, x, incx, beta, y, incy, &
          request) bind(C, name="dagblas_daxpby")
        import
        type(c_ptr), value :: ctx, x, y
        integer(c_int64_t), value :: n, incx, incy
        real(c_double), value :: alpha, beta
        type(dagblas_request), intent(out), optional :: request
      end function
    end interface
    dagblas_daxpby = in_c(ctx, n, alpha, c_loc(x), incx, beta, c_loc(y), incy, request)
  end function

  integer(c_int) function dagblas_caxpby(ctx, n, alpha, x, incx, beta, y, incy, request)
    type(c_ptr), value :: ctx
    integer(c_int64_t), value :: n, incx, incy
    complex(c_float_complex), intent(in) :: alpha, beta
    complex(c_float_complex), pointer, intent(in) :: x, y
    type(dagblas_request), intent(out), optional :: request
    interface
      integer(c_int) function in_c(ctx, n, alpha, x, incx, beta, y, incy, &
          request) bind(C, name="dagblas_caxpby")
        import
        type(c_ptr), value :: ctx, x, y
        integer(c_int64_t), value :: n, incx, incy
        complex(c_float_complex), intent(in) :: alpha, beta
        type(dagblas_request), intent(out), optional :: request
      end function
    end interface
    dagblas_caxpby = in_c(ctx, n, alpha, c_loc(x), incx, beta, c_loc(y), incy, request)
  end function

  integer(c_int) function dagblas_zaxpby(ctx, n, alpha, x, incx, beta, y, incy, request)
    type(c_ptr), value :: ctx
    integer(c_int64_t), value :: n, incx, incy
    complex(c_double_complex), intent(in) :: alpha, beta
    complex(c_double_complex), pointer, intent(in) :: x, y
    type(dagblas_request), intent(out), optional :: request
    interface
      integer(c_int) function in_c(ctx, n, alpha, x, incx, beta, y, incy, &
          request) bind(C, name="dagblas_zaxpby")
        import
        type(c_ptr), value :: ctx, x, y
        integer(c_int64_t), value :: n, incx, incy
        complex(c_double_complex), intent(in) :: alpha, beta
        type(dagblas_request), intent(out), optional :: request
      end function
    end interface
    dagblas_zaxpby = in_c(ctx, n, alpha, c_loc(x), incx, beta, c_loc(y), incy, request)
  end function

  integer(c_int) function dagblas_hdot(ctx, n, x, incx, y, incy, result, request)
    type(c_ptr), value :: ctx
    integer(c_int64_t), value :: n, incx, incy
    integer(c_int16_t), pointer, intent(in) :: x, y, result
    type(dagblas_request), intent(out), optional :: request
    interface
      integer(c_int) function in_c(ctx, n, x, incx, y, incy, result, &
          request) bind(C, name="dagblas_hdot")
        import
        type(c_ptr), value :: ctx, x, y, result
        integer(c_int64_t), value :: n, incx, incy
        type(dagblas_request), intent(out), optional :: request
      end function
    end interface
    dagblas_hdot = in_c(ctx, n, c_loc(x), incx, c_loc(y), incy, c_loc(result), request)
  end function

  integer(c_int) function dagblas_sdot(ctx, n, x, incx, y, incy, result, request)
    type(c_ptr), value :: ctx
    integer(c_int64_t), value :: n, incx, incy
    real(c_float), pointer, intent(in) :: x, y, result
    type(dagblas_request), intent(out), optional :: request
    interface
      integer(c_int) function in_c(ctx, n, x, incx, y, incy, result, &
          request) bind(C, name="dagblas_sdot")
        import
        type(c_ptr), value :: ctx, x, y, result
        integer(c_int64_t), value :: n, incx, incy
        type(dagblas_request), intent(out), optional :: request
      end function
    end interface
    dagblas_sdot = in_c(ctx, n, c_loc(x), incx, c_loc(y), incy, c_loc(result), request)
  end function

  integer(c_int) function dagblas_ddot(ctx, n, x, incx, y, incy, result, request)
    type(c_ptr), value :: ctx
    integer(c_int64_t), value :: n, incx, incy
    real(c_double), pointer, intent(in) :: x, y, result
    type(dagblas_request), intent(out), optional :: request
    interface
      integer(c_int) function in_c(ctx, n, x, incx, y, incy, result, &
          request) bind(C, name="dagblas_ddot")
        import
        type(c_ptr), value :: ctx, x, y, result
        integer(c_int64_t), value :: n, incx, incy
        type(dagblas_request), intent(out), optional :: request
      end function
    end interface
    dagblas_ddot = in_c(ctx, n, c_loc(x), incx, c_loc(y), incy, c_loc(result), request)
  end function

  integer(c_int) function dagblas_cdotu(ctx, n, x, incx, y, incy, result, request)
    type(c_ptr), value :: ctx
    integer(c_int64_t), value :: n, incx, incy
    complex(c_float_complex), pointer, intent(in) :: x, y, result
    type(dagblas_request), intent(out), optional :: request
    interface
      integer(c_int) function in_c(ctx, n, x, incx, y, incy, result, &
          request) bind(C, name="dagblas_cdotu")
        import
        type(c_ptr), value :: ctx, x, y, result
        integer(c_int64_t), value :: n, incx, incy
        type(dagblas_request), intent(out), optional :: request
      end function
    end interface
    dagblas_cdotu = in_c(ctx, n, c_loc(x), incx, c_loc(y), incy, c_loc(result), request)
  end function

  integer(c_int) function dagblas_zdotu(ctx, n, x, incx, y, incy, result, request)
    type(c_ptr), value :: ctx
    integer(c_int64_t), value :: n, incx, incy
    complex(c_double_complex), pointer, intent(in) :: x, y, result
    type(dagblas_request), intent(out), optional :: request
    interface
      integer(c_int) function in_c(ctx, n, x, incx, y, incy, result, &
          request) bind(C, name="dagblas_zdotu")
        import
        type(c_ptr), value :: ctx, x, y, result
        integer(c_int64_t), value :: n, incx, incy
        type(dagblas_request), intent(out), optional :: request
      end function
    end interface
    dagblas_zdotu = in_c(ctx, n, c_loc(x), incx, c_loc(y), incy, c_loc(result), request)
  end function

  integer(c_int) function dagblas_cdotc(ctx, n, x, incx, y, incy, result, request)
    type(c_ptr), value :: ctx
    integer(c_int64_t), value :: n, incx, incy
    complex(c_float_complex), pointer, intent(in) :: x, y, result
    type(dagblas_request), intent(out), optional :: request
    interface
      integer(c_int) function in_c(ctx, n, x, incx, y, incy, result, &
          request) bind(C, name="dagblas_cdotc")
        import
        type(c_ptr), value :: ctx, x, y, result
        integer(c_int64_t), value :: n, incx, incy
        type(dagblas_request), intent(out), optional :: request
      end function
    end interface
    dagblas_cdotc = in_c(ctx, n, c_loc(x), incx, c_loc(y), incy, c_loc(result), request)
  end function

  integer(c_int) function dagblas_zdotc(ctx, n, x, incx, y, incy, result, request)
    type(c_ptr), value :: ctx
    integer(c_int64_t), value :: n, incx, incy
    complex(c_double_complex), pointer, intent(in) :: x, y, result
    type(dagblas_request), intent(out), optional :: request
    interface
      integer(c_int) function in_c(ctx, n, x, incx, y, incy, result, &
          request) bind(C, name="dagblas_zdotc")
        import
        type(c_ptr), value :: ctx, x, y, result
        integer(c_int64_t), value :: n, incx, incy
        type(dagblas_request), intent(out), optional :: request
      end function
    end interface
    dagblas_zdotc = in_c(ctx, n, c_loc(x), incx, c_loc(y), incy, c_loc(result), request)
  end function

  integer(c_int) function dagblas_sdsdot(ctx, n, alpha, x, incx, y, incy, result, request)
    type(c_ptr), value :: ctx
    integer(c_int64_t), value :: n, incx, incy
    real(c_float), value :: alpha
    real(c_float), pointer, intent(in) :: x, y, result
    type(dagblas_request), intent(out), optional :: request
    interface
      integer(c_int) function in_c(ctx, n, alpha, x, incx, y, incy, result, &
          request) bind(C, name="dagblas_sdsdot")
        import
        type(c_ptr), value :: ctx, x, y, result
        integer(c_int64_t), value :: n, incx, incy
        real(c_float), value :: alpha
        type(dagblas_request), intent(out), optional :: request
      end function
    end interface
    dagblas_sdsdot = in_c(ctx, n, alpha, c_loc(x), incx, c_loc(y), incy, c_loc(result), request)
  end function

  integer(c_int) function dagblas_dsdot(ctx, n, x, incx, y, incy, result, request)
    type(c_ptr), value :: ctx
    integer(c_int64_t), value :: n, incx, incy
    real(c_float), pointer, intent(in) :: x, y
    real(c_double), pointer, intent(in) :: result
    type(dagblas_request), intent(out), optional :: request
    interface
      integer(c_int) function in_c(ctx, n, x, incx, y, incy, result, &
          request) bind(C, name="dagblas_dsdot")
        import
        type(c_ptr), value :: ctx, x, y, result
        integer(c_int64_t), value :: n, incx, incy
        type(dagblas_request), intent(out), optional :: request
      end function
    end interface
    dagblas_dsdot = in_c(ctx, n, c_loc(x), incx, c_loc(y), incy, c_loc(result), request)
  end function

  integer(c_int) function dagblas_hnrm2(ctx, n, x, incx, result, request)
    type(c_ptr), value :: ctx
    integer(c_int64_t), value :: n, incx
    integer(c_int16_t), pointer, intent(in) :: x, result
    type(dagblas_request), intent(out), optional :: request
    interface
      integer(c_int) function in_c(ctx, n, x, incx, result, request) bind(C, name="dagblas_hnrm2")
        import
        type(c_ptr), value :: ctx, x, result
        integer(c_int64_t), value :: n, incx
        type(dagblas_request), intent(out), optional :: request
      end function
    end interface
    dagblas_hnrm2 = in_c(ctx, n, c_loc(x), incx, c_loc(result), request)
  end function

  integer(c_int) function dagblas_snrm2(ctx, n, x, incx, result, request)
    type(c_ptr), value :: ctx
    integer(c_int64_t), value :: n, incx
    real(c_float), pointer, intent(in) :: x, result
    type(dagblas_request), intent(out), optional :: request
    interface
      integer(c_int) function in_c(ctx, n, x, incx, result, request) bind(C, name="dagblas_snrm2")
        import
        type(c_ptr), value :: ctx, x, result
        integer(c_int64_t), value :: n, incx
        type(dagblas_request), intent(out), optional :: request
      end function
    end interface
    dagblas_snrm2 = in_c(ctx, n, c_loc(x), incx, c_loc(result), request)
  end function

  integer(c_int) function dagblas_dnrm2(ctx, n, x, incx, result, request)
    type(c_ptr), value :: ctx
    integer(c_int64_t), value :: n, incx
    real(c_double), pointer, intent(in) :: x, result
    type(dagblas_request), intent(out), optional :: request
    interface
      integer(c_int) function in_c(ctx, n, x, incx, result, request) bind(C, name="dagblas_dnrm2")
        import
        type(c_ptr), value :: ctx, x, result
        integer(c_int64_t), value :: n, incx
        type(dagblas_request), intent(out), optional :: request
      end function
    end interface
    dagblas_dnrm2 = in_c(ctx, n, c_loc(x), incx, c_loc(result), request)
  end function

  integer(c_int) function dagblas_scnrm2(ctx, n, x, incx, result, request)
    type(c_ptr), value :: ctx
    integer(c_int64_t), value :: n, incx
    complex(c_float_complex), pointer, intent(in) :: x
    real(c_float), pointer, intent(in) :: result
    type(dagblas_request), intent(out), optional :: request
    interface
      integer(c_int) function in_c(ctx, n, x, incx, result, &
          request) bind(C, name="dagblas_scnrm2")
        import
        type(c_ptr), value :: ctx, x, result
        integer(c_int64_t), value :: n, incx
        type(dagblas_request), intent(out), optional :: request
      end function
    end interface
    dagblas_scnrm2 = in_c(ctx, n, c_loc(x), incx, c_loc(result), request)
  end function

  integer(c_int) function dagblas_dznrm2(ctx, n, x, incx, result, request)
    type(c_ptr), value :: ctx
    integer(c_int64_t), value :: n, incx
    complex(c_double_complex), pointer, intent(in) :: x
    real(c_double), pointer, intent(in) :: result
    type(dagblas_request), intent(out), optional :: request
    interface
      integer(c_int) function in_c(ctx, n, x, incx, result, &
          request) bind(C, name="dagblas_dznrm2")
        import
        type(c_ptr), value :: ctx, x, result
        integer(c_int64_t), value :: n, incx
        type(dagblas_request), intent(out), optional :: request
      end function
    end interface
    dagblas_dznrm2 = in_c(ctx, n, c_loc(x), incx, c_loc(result), request)
  end function

  integer(c_int) function dagblas_hasum(ctx, n, x, incx, result, request)
    type(c_ptr), value :: ctx
    integer(c_int64_t), value :: n, incx
    integer(c_int16_t), pointer, intent(in) :: x, result
    type(dagblas_request), intent(out), optional :: request
    interface
      integer(c_int) function in_c(ctx, n, x, incx, result, request) bind(C, name="dagblas_hasum")
        import
        type(c_ptr), value :: ctx, x, result
        integer(c_int64_t), value :: n, incx
        type(dagblas_request), intent(out), optional :: request
      end function
    end interface
    dagblas_hasum = in_c(ctx, n, c_loc(x), incx, c_loc(result), request)
  end function

  integer(c_int) function dagblas_sasum(ctx, n, x, incx, result, request)
    type(c_ptr), value :: ctx
    integer(c_int64_t), value :: n, incx
    real(c_float), pointer, intent(in) :: x, result
    type(dagblas_request), intent(out), optional :: request
    interface
      integer(c_int) function in_c(ctx, n, x, incx, result, request) bind(C, name="dagblas_sasum")
        import
        type(c_ptr), value :: ctx, x, result
        integer(c_int64_t), value :: n, incx
        type(dagblas_request), intent(out), optional :: request
      end function
    end interface
    dagblas_sasum = in_c(ctx, n, c_loc(x), incx, c_loc(result), request)
  end function

  integer(c_int) function dagblas_dasum(ctx, n, x, incx, result, request)
    type(c_ptr), value :: ctx
    integer(c_int64_t), value :: n, incx
    real(c_double), pointer, intent(in) :: x, result
    type(dagblas_request), intent(out), optional :: request
    interface
      integer(c_int) function in_c(ctx, n, x, incx, result, request) bind(C, name="dagblas_dasum")
        import
        type(c_ptr), value :: ctx, x, result
        integer(c_int64_t), value :: n, incx
        type(dagblas_request), intent(out), optional :: request
      end function
    end interface
    dagblas_dasum = in_c(ctx, n, c_loc(x), incx, c_loc(result), request)
  end function

  integer(c_int) function dagblas_scasum(ctx, n, x, incx, result, request)
    type(c_ptr), value :: ctx
    integer(c_int64_t), value :: n, incx
    complex(c_float_complex), pointer, intent(in) :: x
    real(c_float), pointer, intent(in) :: result
    type(dagblas_request), intent(out), optional :: request
    interface
      integer(c_int) function in_c(ctx, n, x, incx, result, &
          request) bind(C, name="dagblas_scasum")
        import
        type(c_ptr), value :: ctx, x, result
        integer(c_int64_t), value :: n, incx
        type(dagblas_request), intent(out), optional :: request
      end function
    end interface
    dagblas_scasum = in_c(ctx, n, c_loc(x), incx, c_loc(result), request)
  end function

  integer(c_int) function dagblas_dzasum(ctx, n, x, incx, result, request)
    type(c_ptr), value :: ctx
    integer(c_int64_t), value :: n, incx
    complex(c_double_complex), pointer, intent(in) :: x
    real(c_double), pointer, intent(in) :: result
    type(dagblas_request), intent(out), optional :: request
    interface
      integer(c_int) function in_c(ctx, n, x, incx, result, &
          request) bind(C, name="dagblas_dzasum")
        import
        type(c_ptr), value :: ctx, x, result
        integer(c_int64_t), value :: n, incx
        type(dagblas_request), intent(out), optional :: request
      end function
    end interface
    dagblas_dzasum = in_c(ctx, n, c_loc(x), incx, c_loc(result), request)
  end function

  integer(c_int) function dagblas_hsum(ctx, n, x, incx, result, request)
    type(c_ptr), value :: ctx
    integer(c_int64_t), value :: n, incx
    integer(c_int16_t), pointer, intent(in) :: x, result
    type(dagblas_request), intent(out), optional :: request
    interface
      integer(c_int) function in_c(ctx, n, x, incx, result, request) bind(C, name="dagblas_hsum")
        import
        type(c_ptr), value :: ctx, x, result
        integer(c_int64_t), value :: n, incx
        type(dagblas_request), intent(out), optional :: request
      end function
    end interface
    dagblas_hsum = in_c(ctx, n, c_loc(x), incx, c_loc(result), request)
  end function

  integer(c_int) function dagblas_ssum(ctx, n, x, incx, result, request)
    type(c_ptr), value :: ctx
    integer(c_int64_t), value :: n, incx
    real(c_float), pointer, intent(in) :: x, result
    type(dagblas_request), intent(out), optional :: request
    interface
      integer(c_int) function in_c(ctx, n, x, incx, result, request) bind(C, name="dagblas_ssum")
        import
        type(c_ptr), value :: ctx, x, result
        integer(c_int64_t), value :: n, incx
        type(dagblas_request), intent(out), optional :: request
      end function
    end interface
    dagblas_ssum = in_c(ctx, n, c_loc(x), incx, c_loc(result), request)
  end function

  integer(c_int) function dagblas_dsum(ctx, n, x, incx, result, request)
    type(c_ptr), value :: ctx
    integer(c_int64_t), value :: n, incx
    real(c_double), pointer, intent(in) :: x, result
    type(dagblas_request), intent(out), optional :: request
    interface
      integer(c_int) function in_c(ctx, n, x, incx, result, request) bind(C, name="dagblas_dsum")
        import
        type(c_ptr), value :: ctx, x, result
        integer(c_int64_t), value :: n, incx
        type(dagblas_request), intent(out), optional :: request
      end function
    end interface
    dagblas_dsum = in_c(ctx, n, c_loc(x), incx, c_loc(result), request)
  end function

  integer(c_int) function dagblas_scsum(ctx, n, x, incx, result, request)
    type(c_ptr), value :: ctx
    integer(c_int64_t), value :: n, incx
    complex(c_float_complex), pointer, intent(in) :: x
    real(c_float), pointer, intent(in) :: result
    type(dagblas_request), intent(out), optional :: request
    interface
      integer(c_int) function in_c(ctx, n, x, incx, result, request) bind(C, name="dagblas_scsum")
        import
        type(c_ptr), value :: ctx, x, result
        integer(c_int64_t), value :: n, incx
        type(dagblas_request), intent(out), optional :: request
      end function
    end interface
    dagblas_scsum = in_c(ctx, n, c_loc(x), incx, c_loc(result), request)
  end function

  integer(c_int) function dagblas_dzsum(ctx, n, x, incx, result, request)
    type(c_ptr), value :: ctx
    integer(c_int64_t), value :: n, incx
    complex(c_double_complex), pointer, intent(in) :: x
    real(c_double), pointer, intent(in) :: result
    type(dagblas_request), intent(out), optional :: request
    interface
      integer(c_int) function in_c(ctx, n, x, incx, result, request) bind(C, name="dagblas_dzsum")
        import
        type(c_ptr), value :: ctx, x, result
        integer(c_int64_t), value :: n, incx
        type(dagblas_request), intent(out), optional :: request
      end function
    end interface
    dagblas_dzsum = in_c(ctx, n, c_loc(x), incx, c_loc(result), request)
  end function

  integer(c_int) function dagblas_ihamax(ctx, n, x, incx, result, request)
    type(c_ptr), value :: ctx
    integer(c_int64_t), value :: n, incx
    integer(c_int16_t), pointer, intent(in) :: x
    integer(c_int64_t), pointer, intent(in) :: result
    type(dagblas_request), intent(out), optional :: request
    interface
      integer(c_int) function in_c(ctx, n, x, incx, result, &
          request) bind(C, name="dagblas_ihamax")
        import
        type(c_ptr), value :: ctx, x, result
        integer(c_int64_t), value :: n, incx
        type(dagblas_request), intent(out), optional :: request
      end function
    end interface
    dagblas_ihamax = in_c(ctx, n, c_loc(x), incx, c_loc(result), request)
  end function

  integer(c_int) function dagblas_isamax(ctx, n, x, incx, result, request)
    type(c_ptr), value :: ctx
    integer(c_int64_t), value :: n, incx
    real(c_float), pointer, intent(in) :: x
    integer(c_int64_t), pointer, intent(in) :: result
    type(dagblas_request), intent(out), optional :: request
    interface
      integer(c_int) function in_c(ctx, n, x, incx, result, &
          request) bind(C, name="dagblas_isamax")
        import
        type(c_ptr), value :: ctx, x, result
        integer(c_int64_t), value :: n, incx
        type(dagblas_request), intent(out), optional :: request
      end function
    end interface
    dagblas_isamax = in_c(ctx, n, c_loc(x), incx, c_loc(result), request)
  end function

  integer(c_int) function dagblas_idamax(ctx, n, x, incx, result, request)
    type(c_ptr), value :: ctx
    integer(c_int64_t), value :: n, incx
    real(c_double), pointer, intent(in) :: x
    integer(c_int64_t), pointer, intent(in) :: result
    type(dagblas_request), intent(out), optional :: request
    interface
      integer(c_int) function in_c(ctx, n, x, incx, result, &
          request) bind(C, name="dagblas_idamax")
        import
        type(c_ptr), value :: ctx, x, result
        integer(c_int64_t), value :: n, incx
        type(dagblas_request), intent(out), optional :: request
      end function
    end interface
    dagblas_idamax = in_c(ctx, n, c_loc(x), incx, c_loc(result), request)
  end function

  integer(c_int) function dagblas_icamax(ctx, n, x, incx, result, request)
    type(c_ptr), value :: ctx
    integer(c_int64_t), value :: n, incx
    complex(c_float_complex), pointer, intent(in) :: x
    integer(c_int64_t), pointer, intent(in) :: result
    type(dagblas_request), intent(out), optional :: request
    interface
      integer(c_int) function in_c(ctx, n, x, incx, result, &
          request) bind(C, name="dagblas_icamax")
        import
        type(c_ptr), value :: ctx, x, result
        integer(c_int64_t), value :: n, incx
        type(dagblas_request), intent(out), optional :: request
      end function
    end interface
    dagblas_icamax = in_c(ctx, n, c_loc(x), incx, c_loc(result), request)
  end function

  integer(c_int) function dagblas_izamax(ctx, n, x, incx, result, request)
    type(c_ptr), value :: ctx
    integer(c_int64_t), value :: n, incx
    complex(c_double_complex), pointer, intent(in) :: x
    integer(c_int64_t), pointer, intent(in) :: result
    type(dagblas_request), intent(out), optional :: request
    interface
      integer(c_int) function in_c(ctx, n, x, incx, result, &
          request) bind(C, name="dagblas_izamax")
        import
        type(c_ptr), value :: ctx, x, result
        integer(c_int64_t), value :: n, incx
        type(dagblas_request), intent(out), optional :: request
      end function
    end interface
    dagblas_izamax = in_c(ctx, n, c_loc(x), incx, c_loc(result), request)
  end function

  integer(c_int) function dagblas_ihamin(ctx, n, x, incx, result, request)
    type(c_ptr), value :: ctx
    integer(c_int64_t), value :: n, incx
    integer(c_int16_t), pointer, intent(in) :: x
    integer(c_int64_t), pointer, intent(in) :: result
    type(dagblas_request), intent(out), optional :: request
    interface
      integer(c_int) function in_c(ctx, n, x, incx, result, &
          request) bind(C, name="dagblas_ihamin")
        import
        type(c_ptr), value :: ctx, x, result
        integer(c_int64_t), value :: n, incx
        type(dagblas_request), intent(out), optional :: request
      end function
    end interface
    dagblas_ihamin = in_c(ctx, n, c_loc(x), incx, c_loc(result), request)
  end function

  integer(c_int) function dagblas_isamin(ctx, n, x, incx, result, request)
    type(c_ptr), value :: ctx
    integer(c_int64_t), value :: n, incx
    real(c_float), pointer, intent(in) :: x
    integer(c_int64_t), pointer, intent(in) :: result
    type(dagblas_request), intent(out), optional :: request
    interface
      integer(c_int) function in_c(ctx, n, x, incx, result, &
          request) bind(C, name="dagblas_isamin")
        import
        type(c_ptr), value :: ctx, x, result
        integer(c_int64_t), value :: n, incx
        type(dagblas_request), intent(out), optional :: request
      end function
    end interface
    dagblas_isamin = in_c(ctx, n, c_loc(x), incx, c_loc(result), request)
  end function

  integer(c_int) function dagblas_idamin(ctx, n, x, incx, result, request)
    type(c_ptr), value :: ctx
    integer(c_int64_t), value :: n, incx
    real(c_double), pointer, intent(in) :: x
    integer(c_int64_t), pointer, intent(in) :: result
    type(dagblas_request), intent(out), optional :: request
    interface
      integer(c_int) function in_c(ctx, n, x, incx, result, &
          request) bind(C, name="dagblas_idamin")
        import
        type(c_ptr), value :: ctx, x, result
        integer(c_int64_t), value :: n, incx
        type(dagblas_request), intent(out), optional :: request
      end function
    end interface
    dagblas_idamin = in_c(ctx, n, c_loc(x), incx, c_loc(result), request)
  end function

  integer(c_int) function dagblas_icamin(ctx, n, x, incx, result, request)
    type(c_ptr), value :: ctx
    integer(c_int64_t), value :: n, incx
    complex(c_float_complex), pointer, intent(in) :: x
    integer(c_int64_t), pointer, intent(in) :: result
    type(dagblas_request), intent(out), optional :: request
    interface
      integer(c_int) function in_c(ctx, n, x, incx, result, &
          request) bind(C, name="dagblas_icamin")
        import
        type(c_ptr), value :: ctx, x, result
        integer(c_int64_t), value :: n, incx
        type(dagblas_request), intent(out), optional :: request
      end function
    end interface
    dagblas_icamin = in_c(ctx, n, c_loc(x), incx, c_loc(result), request)
  end function

  integer(c_int) function dagblas_izamin(ctx, n, x, incx, result, request)
    type(c_ptr), value :: ctx
    integer(c_int64_t), value :: n, incx
    complex(c_double_complex), pointer, intent(in) :: x
    integer(c_int64_t), pointer, intent(in) :: result
    type(dagblas_request), intent(out), optional :: request
    interface
      integer(c_int) function in_c(ctx, n, x, incx, result, &
          request) bind(C, name="dagblas_izamin")
        import
        type(c_ptr), value :: ctx, x, result
        integer(c_int64_t), value :: n, incx
        type(dagblas_request), intent(out), optional :: request
      end function
    end interface
    dagblas_izamin = in_c(ctx, n, c_loc(x), incx, c_loc(result), request)
  end function

  integer(c_int) function dagblas_ihmax(ctx, n, x, incx, result, request)
    type(c_ptr), value :: ctx
    integer(c_int64_t), value :: n, incx
    integer(c_int16_t), pointer, intent(in) :: x
    integer(c_int64_t), pointer, intent(in) :: result
    type(dagblas_request), intent(out), optional :: request
    interface
      integer(c_int) function in_c(ctx, n, x, incx, result, request) bind(C, name="dagblas_ihmax")
        import
        type(c_ptr), value :: ctx, x, result
        integer(c_int64_t), value :: n, incx
        type(dagblas_request), intent(out), optional :: request
      end function
    end interface
    dagblas_ihmax = in_c(ctx, n, c_loc(x), incx, c_loc(result), request)
  end function

  integer(c_int) function dagblas_ismax(ctx, n, x, incx, result, request)
    type(c_ptr), value :: ctx
    integer(c_int64_t), value :: n, incx
    real(c_float), pointer, intent(in) :: x
    integer(c_int64_t), pointer, intent(in) :: result
    type(dagblas_request), intent(out), optional :: request
    interface
      integer(c_int) function in_c(ctx, n, x, incx, result, request) bind(C, name="dagblas_ismax")
        import
        type(c_ptr), value :: ctx, x, result
        integer(c_int64_t), value :: n, incx
        type(dagblas_request), intent(out), optional :: request
      end function
    end interface
    dagblas_ismax = in_c(ctx, n, c_loc(x), incx, c_loc(result), request)
  end function

  integer(c_int) function dagblas_idmax(ctx, n, x, incx, result, request)
    type(c_ptr), value :: ctx
    integer(c_int64_t), value :: n, incx
    real(c_double), pointer, intent(in) :: x
    integer(c_int64_t), pointer, intent(in) :: result
    type(dagblas_request), intent(out), optional :: request
    interface
      integer(c_int) function in_c(ctx, n, x, incx, result, request) bind(C, name="dagblas_idmax")
        import
        type(c_ptr), value :: ctx, x, result
        integer(c_int64_t), value :: n, incx
        type(dagblas_request), intent(out), optional :: request
      end function
    end interface
    dagblas_idmax = in_c(ctx, n, c_loc(x), incx, c_loc(result), request)
  end function

  integer(c_int) function dagblas_icmax(ctx, n, x, incx, result, request)
    type(c_ptr), value :: ctx
    integer(c_int64_t), value :: n, incx
    complex(c_float_complex), pointer, intent(in) :: x
    integer(c_int64_t), pointer, intent(in) :: result
    type(dagblas_request), intent(out), optional :: request
    interface
      integer(c_int) function in_c(ctx, n, x, incx, result, request) bind(C, name="dagblas_icmax")
        import
        type(c_ptr), value :: ctx, x, result
        integer(c_int64_t), value :: n, incx
        type(dagblas_request), intent(out), optional :: request
      end function
    end interface
    dagblas_icmax = in_c(ctx, n, c_loc(x), incx, c_loc(result), request)
  end function

  integer(c_int) function dagblas_izmax(ctx, n, x, incx, result, request)
    type(c_ptr), value :: ctx
    integer(c_int64_t), value :: n, incx
    complex(c_double_complex), pointer, intent(in) :: x
    integer(c_int64_t), pointer, intent(in) :: result
    type(dagblas_request), intent(out), optional :: request
    interface
      integer(c_int) function in_c(ctx, n, x, incx, result, request) bind(C, name="dagblas_izmax")
        import
        type(c_ptr), value :: ctx, x, result
        integer(c_int64_t), value :: n, incx
        type(dagblas_request), intent(out), optional :: request
      end function
    end interface
    dagblas_izmax = in_c(ctx, n, c_loc(x), incx, c_loc(result), request)
  end function

  integer(c_int) function dagblas_ihmin(ctx, n, x, incx, result, request)
    type(c_ptr), value :: ctx
    integer(c_int64_t), value :: n, incx
    integer(c_int16_t), pointer, intent(in) :: x
    integer(c_int64_t), pointer, intent(in) :: result
    type(dagblas_request), intent(out), optional :: request
    interface
      integer(c_int) function in_c(ctx, n, x, incx, result, request) bind(C, name="dagblas_ihmin")
        import
        type(c_ptr), value :: ctx, x, result
        integer(c_int64_t), value :: n, incx
        type(dagblas_request), intent(out), optional :: request
      end function
    end interface
    dagblas_ihmin = in_c(ctx, n, c_loc(x), incx, c_loc(result), request)
  end function

  integer(c_int) function dagblas_ismin(ctx, n, x, incx, result, request)
    type(c_ptr), value :: ctx
    integer(c_int64_t), value :: n, incx
    real(c_float), pointer, intent(in) :: x
    integer(c_int64_t), pointer, intent(in) :: result
    type(dagblas_request), intent(out), optional :: request
    interface
      integer(c_int) function in_c(ctx, n, x, incx, result, request) bind(C, name="dagblas_ismin")
        import
        type(c_ptr), value :: ctx, x, result
        integer(c_int64_t), value :: n, incx
        type(dagblas_request), intent(out), optional :: request
      end function
    end interface
    dagblas_ismin = in_c(ctx, n, c_loc(x), incx, c_loc(result), request)
  end function

  integer(c_int) function dagblas_idmin(ctx, n, x, incx, result, request)
    type(c_ptr), value :: ctx
    integer(c_int64_t), value :: n, incx
    real(c_double), pointer, intent(in) :: x
    integer(c_int64_t), pointer, intent(in) :: result
    type(dagblas_request), intent(out), optional :: request
    interface
      integer(c_int) function in_c(ctx, n, x, incx, result, request) bind(C, name="dagblas_idmin")
        import
        type(c_ptr), value :: ctx, x, result
        integer(c_int64_t), value :: n, incx
        type(dagblas_request), intent(out), optional :: request
      end function
    end interface
    dagblas_idmin = in_c(ctx, n, c_loc(x), incx, c_loc(result), request)
  end function

  integer(c_int) function dagblas_icmin(ctx, n, x, incx, result, request)
    type(c_ptr), value :: ctx
    integer(c_int64_t), value :: n, incx
    complex(c_float_complex), pointer, intent(in) :: x
    integer(c_int64_t), pointer, intent(in) :: result
    type(dagblas_request), intent(out), optional :: request
    interface
      integer(c_int) function in_c(ctx, n, x, incx, result, request) bind(C, name="dagblas_icmin")
        import
        type(c_ptr), value :: ctx, x, result
        integer(c_int64_t), value :: n, incx
        type(dagblas_request), intent(out), optional :: request
      end function
    end interface
    dagblas_icmin = in_c(ctx, n, c_loc(x), incx, c_loc(result), request)
  end function

  integer(c_int) function dagblas_izmin(ctx, n, x, incx, result, request)
    type(c_ptr), value :: ctx
    integer(c_int64_t), value :: n, incx
    complex(c_double_complex), pointer, intent(in) :: x
    integer(c_int64_t), pointer, intent(in) :: result
    type(dagblas_request), intent(out), optional :: request
    interface
      integer(c_int) function in_c(ctx, n, x, incx, result, request) bind(C, name="dagblas_izmin")
        import
        type(c_ptr), value :: ctx, x, result
        integer(c_int64_t), value :: n, incx
        type(dagblas_request), intent(out), optional :: request
      end function
    end interface
    dagblas_izmin = in_c(ctx, n, c_loc(x), incx, c_loc(result), request)
  end function

  integer(c_int) function dagblas_haxpy_indirect(ctx, n, alpha, p, q, x, incx, y, incy, request)
    type(c_ptr), value :: ctx
    integer(c_int64_t), value :: n, incx, incy
    real(c_float), value :: alpha
    integer(c_int16_t), pointer, intent(in), optional :: p, q
    integer(c_int16_t), pointer, intent(in) :: x, y
    type(dagblas_request), intent(out), optional :: request
    interface
      integer(c_int) function in_c(ctx, n, alpha, p, q, x, incx, y, incy, &
          request) bind(C, name="dagblas_haxpy_indirect")
        import
        type(c_ptr), value :: ctx, p, q, x, y
        integer(c_int64_t), value :: n, incx, incy
        real(c_float), value :: alpha
        type(dagblas_request), intent(out), optional :: request
      end function
    end interface
    dagblas_haxpy_indirect = in_c(ctx, n, alpha, c_loc(p), c_loc(q), c_loc(x), incx, c_loc(y), &
        incy, request)
  end function

  integer(c_int) function dagblas_saxpy_indirect(ctx, n, alpha, p, q, x, incx, y, incy, request)
    type(c_ptr), value :: ctx
    integer(c_int64_t), value :: n, incx, incy
    real(c_float), value :: alpha
    real(c_float), pointer, intent(in), optional :: p, q
    real(c_float), pointer, intent(in) :: x, y
    type(dagblas_request), intent(out), optional :: request
    interface
      integer(c_int) function in_c(ctx, n, alpha, p, q, x, incx, y, incy, &
          request) bind(C, name="dagblas_saxpy_indirect")
        import
        type(c_ptr), value :: ctx, p, q, x, y
        integer(c_int64_t), value :: n, incx, incy
        real(c_float), value :: alpha
        type(dagblas_request), intent(out), optional :: request
      end function
    end interface
    dagblas_saxpy_indirect = in_c(ctx, n, alpha, c_loc(p), c_loc(q), c_loc(x), incx, c_loc(y), &
        incy, request)
  end function

  integer(c_int) function dagblas_daxpy_indirect(ctx, n, alpha, p, q, x, incx, y, incy, request)
    type(c_ptr), value :: ctx
    integer(c_int64_t), value :: n, incx, incy
    real(c_double), value :: alpha
    real(c_double), pointer, intent(in), optional :: p, q
    real(c_double), pointer, intent(in) :: x, y
    type(dagblas_request), intent(out), optional :: request
    interface
      integer(c_int) function in_c(ctx, n, alpha, p, q, x, incx, y, incy, &
          request) bind(C, name="dagblas_daxpy_indirect")
        import
        type(c_ptr), value :: ctx, p, q, x, y
        integer(c_int64_t), value :: n, incx, incy
        real(c_double), value :: alpha
        type(dagblas_request), intent(out), optional :: request
      end function
    end interface
    dagblas_daxpy_indirect = in_c(ctx, n, alpha, c_loc(p), c_loc(q), c_loc(x), incx, c_loc(y), &
        incy, request)
  end function

  integer(c_int) function dagblas_caxpy_indirect(ctx, n, alpha, p, q, x, incx, y, incy, request)
    type(c_ptr), value :: ctx
    integer(c_int64_t), value :: n, incx, incy
    complex(c_float_complex), intent(in) :: alpha
    complex(c_float_complex), pointer, intent(in), optional :: p, q
    complex(c_float_complex), pointer, intent(in) :: x, y
    type(dagblas_request), intent(out), optional :: request
    interface
      integer(c_int) function in_c(ctx, n, alpha, p, q, x, incx, y, incy, &
          request) bind(C, name="dagblas_caxpy_indirect")
        import
        type(c_ptr), value :: ctx, p, q, x, y
        integer(c_int64_t), value :: n, incx, incy
        complex(c_float_complex), intent(in) :: alpha
        type(dagblas_request), intent(out), optional :: request
      end function
    end interface
    dagblas_caxpy_indirect = in_c(ctx, n, alpha, c_loc(p), c_loc(q), c_loc(x), incx, c_loc(y), &
        incy, request)
  end function

  integer(c_int) function dagblas_zaxpy_indirect(ctx, n, alpha, p, q, x, incx, y, incy, request)
    type(c_ptr), value :: ctx
    integer(c_int64_t), value :: n, incx, incy
    complex(c_double_complex), intent(in) :: alpha
    complex(c_double_complex), pointer, intent(in), optional :: p, q
    complex(c_double_complex), pointer, intent(in) :: x, y
    type(dagblas_request), intent(out), optional :: request
    interface
      integer(c_int) function in_c(ctx, n, alpha, p, q, x, incx, y, incy, &
          request) bind(C, name="dagblas_zaxpy_indirect")
        import
        type(c_ptr), value :: ctx, p, q, x, y
        integer(c_int64_t), value :: n, incx, incy
        complex(c_double_complex), intent(in) :: alpha
        type(dagblas_request), intent(out), optional :: request
      end function
    end interface
    dagblas_zaxpy_indirect = in_c(ctx, n, alpha, c_loc(p), c_loc(q), c_loc(x), incx, c_loc(y), &
        incy, request)
  end function

  integer(c_int) function dagblas_haypx_indirect(ctx, n, alpha, x, incx, beta, p, q, y, incy, &
      request)
    type(c_ptr), value :: ctx
    integer(c_int64_t), value :: n, incx, incy
    real(c_float), value :: alpha, beta
    integer(c_int16_t), pointer, intent(in) :: x, y
    integer(c_int16_t), pointer, intent(in), optional :: p, q
    type(dagblas_request), intent(out), optional :: request
    interface
      integer(c_int) function in_c(ctx, n, alpha, x, incx, beta, p, q, y, incy, &
          request) bind(C, name="dagblas_haypx_indirect")
        import
        type(c_ptr), value :: ctx, x, p, q, y
        integer(c_int64_t), value :: n, incx, incy
        real(c_float), value :: alpha, beta
        type(dagblas_request), intent(out), optional :: request
      end function
    end interface
    dagblas_haypx_indirect = in_c(ctx, n, alpha, c_loc(x), incx, beta, c_loc(p), c_loc(q), &
        c_loc(y), incy, request)
  end function

  integer(c_int) function dagblas_saypx_indirect(ctx, n, alpha, x, incx, beta, p, q, y, incy, &
      request)
    type(c_ptr), value :: ctx
    integer(c_int64_t), value :: n, incx, incy
    real(c_float), value :: alpha, beta
    real(c_float), pointer, intent(in) :: x, y
    real(c_float), pointer, intent(in), optional :: p, q
    type(dagblas_request), intent(out), optional :: request
    interface
      integer(c_int) function in_c(ctx, n, alpha, x, incx, beta, p, q, y, incy, &
          request) bind(C, name="dagblas_saypx_indirect")
        import
        type(c_ptr), value :: ctx, x, p, q, y
        integer(c_int64_t), value :: n, incx, incy
        real(c_float), value :: alpha, beta
        type(dagblas_request), intent(out), optional :: request
      end function
    end interface
    dagblas_saypx_indirect = in_c(ctx, n, alpha, c_loc(x), incx, beta, c_loc(p), c_loc(q), &
        c_loc(y), incy, request)
  end function

  integer(c_int) function dagblas_daypx_indirect(ctx, n, alpha, x, incx, beta, p, q, y, incy, &
      request)
    type(c_ptr), value :: ctx
    integer(c_int64_t), value :: n, incx, incy
    real(c_double), value :: alpha, beta
    real(c_double), pointer, intent(in) :: x, y
    real(c_double), pointer, intent(in), optional :: p, q
    type(dagblas_request), intent(out), optional :: request
    interface
      integer(c_int) function in_c(ctx, n, alpha, x, incx, beta, p, q, y, incy, &
          request) bind(C, name="dagblas_daypx_indirect")
        import
        type(c_ptr), value :: ctx, x, p, q, y
        integer(c_int64_t), value :: n, incx, incy
        real(c_double), value :: alpha, beta
        type(dagblas_request), intent(out), optional :: request
      end function
    end interface
    dagblas_daypx_indirect = in_c(ctx, n, alpha, c_loc(x), incx, beta, c_loc(p), c_loc(q), &
        c_loc(y), incy, request)
  end function

  integer(c_int) function dagblas_caypx_indirect(ctx, n, alpha, x, incx, beta, p, q, y, incy, &
      request)
    type(c_ptr), value :: ctx
    integer(c_int64_t), value :: n, incx, incy
    complex(c_float_complex), intent(in) :: alpha, beta
    complex(c_float_complex), pointer, intent(in) :: x, y
    complex(c_float_complex), pointer, intent(in), optional :: p, q
    type(dagblas_request), intent(out), optional :: request
    interface
      integer(c_int) function in_c(ctx, n, alpha, x, incx, beta, p, q, y, incy, &
          request) bind(C, name="dagblas_caypx_indirect")
        import
        type(c_ptr), value :: ctx, x, p, q, y
        integer(c_int64_t), value :: n, incx, incy
        complex(c_float_complex), intent(in) :: alpha, beta
        type(dagblas_request), intent(out), optional :: request
      end function
    end interface
    dagblas_caypx_indirect = in_c(ctx, n, alpha, c_loc(x), incx, beta, c_loc(p), c_loc(q), &
        c_loc(y), incy, request)
  end function

  integer(c_int) function dagblas_zaypx_indirect(ctx, n, alpha, x, incx, beta, p, q, y, incy, &
      request)
    type(c_ptr), value :: ctx
    integer(c_int64_t), value :: n, incx, incy
    complex(c_double_complex), intent(in) :: alpha, beta
    complex(c_double_complex), pointer, intent(in) :: x, y
    complex(c_double_complex), pointer, intent(in), optional :: p, q
    type(dagblas_request), intent(out), optional :: request
    interface
      integer(c_int) function in_c(ctx, n, alpha, x, incx, beta, p, q, y, incy, &
          request) bind(C, name="dagblas_zaypx_indirect")
        import
        type(c_ptr), value :: ctx, x, p, q, y
        integer(c_int64_t), value :: n, incx, incy
        complex(c_double_complex), intent(in) :: alpha, beta
        type(dagblas_request), intent(out), optional :: request
      end function
    end interface
    dagblas_zaypx_indirect = in_c(ctx, n, alpha, c_loc(x), incx, beta, c_loc(p), c_loc(q), &
        c_loc(y), incy, request)
  end function

  integer(c_int) function dagblas_haxpby_indirect(ctx, n, alpha, p, x, incx, beta, q, y, incy, &
      request)
    type(c_ptr), value :: ctx
    integer(c_int64_t), value :: n, incx, incy
    real(c_float), value :: alpha, beta
    integer(c_int16_t), pointer, intent(in), optional :: p, q
    integer(c_int16_t), pointer, intent(in) :: x, y
    type(dagblas_request), intent(out), optional :: request
    interface
      integer(c_int) function in_c(ctx, n, alpha, p, x, incx, beta, q, y, incy, &
          request) bind(C, name="dagblas_haxpby_indirect")
        import
        type(c_ptr), value :: ctx, p, x, q, y
        integer(c_int64_t), value :: n, incx, incy
        real(c_float), value :: alpha, beta
        type(dagblas_request), intent(out), optional :: request
      end function
    end interface
    dagblas_haxpby_indirect = in_c(ctx, n, alpha, c_loc(p), c_loc(x), incx, beta, c_loc(q), &
        c_loc(y), incy, request)
  end function

  integer(c_int) function dagblas_saxpby_indirect(ctx, n, alpha, p, x, incx, beta, q, y, incy, &
      request)
    type(c_ptr), value :: ctx
    integer(c_int64_t), value :: n, incx, incy
    real(c_float), value :: alpha, beta
    real(c_float), pointer, intent(in), optional :: p, q
    real(c_float), pointer, intent(in) :: x, y
    type(dagblas_request), intent(out), optional :: request
    interface
      integer(c_int) function in_c(ctx, n, alpha, p, x, incx, beta, q, y, incy, &
          request) bind(C, name="dagblas_saxpby_indirect")
        import
        type(c_ptr), value :: ctx, p, x, q, y
        integer(c_int64_t), value :: n, incx, incy
        real(c_float), value :: alpha, beta
        type(dagblas_request), intent(out), optional :: request
      end function
    end interface
    dagblas_saxpby_indirect = in_c(ctx, n, alpha, c_loc(p), c_loc(x), incx, beta, c_loc(q), &
        c_loc(y), incy, request)
  end function

  integer(c_int) function dagblas_daxpby_indirect(ctx, n, alpha, p, x, incx, beta, q, y, incy, &
      request)
    type(c_ptr), value :: ctx
    integer(c_int64_t), value :: n, incx, incy
    real(c_double), value :: alpha, beta
    real(c_double), pointer, intent(in), optional :: p, q
    real(c_double), pointer, intent(in) :: x, y
    type(dagblas_request), intent(out), optional :: request
    interface
      integer(c_int) function in_c(ctx, n, alpha, p, x, incx, beta, q, y, incy, &
          request) bind(C, name="dagblas_daxpby_indirect")
        import
        type(c_ptr), value :: ctx, p, x, q, y
        integer(c_int64_t), value :: n, incx, incy
        real(c_double), value :: alpha, beta
        type(dagblas_request), intent(out), optional :: request
      end function
    end interface
    dagblas_daxpby_indirect = in_c(ctx, n, alpha, c_loc(p), c_loc(x), incx, beta, c_loc(q), &
        c_loc(y), incy, request)
  end function

  integer(c_int) function dagblas_caxpby_indirect(ctx, n, alpha, p, x, incx, beta, q, y, incy, &
      request)
    type(c_ptr), value :: ctx
    integer(c_int64_t), value :: n, incx, incy
    complex(c_float_complex), intent(in) :: alpha, beta
    complex(c_float_complex), pointer, intent(in), optional :: p, q
    complex(c_float_complex), pointer, intent(in) :: x, y
    type(dagblas_request), intent(out), optional :: request
    interface
      integer(c_int) function in_c(ctx, n, alpha, p, x, incx, beta, q, y, incy, &
          request) bind(C, name="dagblas_caxpby_indirect")
        import
        type(c_ptr), value :: ctx, p, x, q, y
        integer(c_int64_t), value :: n, incx, incy
        complex(c_float_complex), intent(in) :: alpha, beta
        type(dagblas_request), intent(out), optional :: request
      end function
    end interface
    dagblas_caxpby_indirect = in_c(ctx, n, alpha, c_loc(p), c_loc(x), incx, beta, c_loc(q), &
        c_loc(y), incy, request)
  end function

  integer(c_int) function dagblas_zaxpby_indirect(ctx, n, alpha, p, x, incx, beta, q, y, incy, &
      request)
    type(c_ptr), value :: ctx
    integer(c_int64_t), value :: n, incx, incy
    complex(c_double_complex), intent(in) :: alpha, beta
    complex(c_double_complex), pointer, intent(in), optional :: p, q
    complex(c_double_complex), pointer, intent(in) :: x, y
    type(dagblas_request), intent(out), optional :: request
    interface
      integer(c_int) function in_c(ctx, n, alpha, p, x, incx, beta, q, y, incy, &
          request) bind(C, name="dagblas_zaxpby_indirect")
        import
        type(c_ptr), value :: ctx, p, x, q, y
        integer(c_int64_t), value :: n, incx, incy
        complex(c_double_complex), intent(in) :: alpha, beta
        type(dagblas_request), intent(out), optional :: request
      end function
    end interface
    dagblas_zaxpby_indirect = in_c(ctx, n, alpha, c_loc(p), c_loc(x), incx, beta, c_loc(q), &
        c_loc(y), incy, request)
  end function

  integer(c_int) function dagblas_hscal_indirect(ctx, n, alpha, p, q, x, incx, request)
    type(c_ptr), value :: ctx
    integer(c_int64_t), value :: n, incx
    real(c_float), value :: alpha
    integer(c_int16_t), pointer, intent(in), optional :: p, q
    integer(c_int16_t), pointer, intent(in) :: x
    type(dagblas_request), intent(out), optional :: request
    interface
      integer(c_int) function in_c(ctx, n, alpha, p, q, x, incx, &
          request) bind(C, name="dagblas_hscal_indirect")
        import
        type(c_ptr), value :: ctx, p, q, x
        integer(c_int64_t), value :: n, incx
        real(c_float), value :: alpha
        type(dagblas_request), intent(out), optional :: request
      end function
    end interface
    dagblas_hscal_indirect = in_c(ctx, n, alpha, c_loc(p), c_loc(q), c_loc(x), incx, request)
  end function

  integer(c_int) function dagblas_sscal_indirect(ctx, n, alpha, p, q, x, incx, request)
    type(c_ptr), value :: ctx
    integer(c_int64_t), value :: n, incx
    real(c_float), value :: alpha
    real(c_float), pointer, intent(in), optional :: p, q
    real(c_float), pointer, intent(in) :: x
    type(dagblas_request), intent(out), optional :: request
    interface
      integer(c_int) function in_c(ctx, n, alpha, p, q, x, incx, &
          request) bind(C, name="dagblas_sscal_indirect")
        import
        type(c_ptr), value :: ctx, p, q, x
        integer(c_int64_t), value :: n, incx
        real(c_float), value :: alpha
        type(dagblas_request), intent(out), optional :: request
      end function
    end interface
    dagblas_sscal_indirect = in_c(ctx, n, alpha, c_loc(p), c_loc(q), c_loc(x), incx, request)
  end function

  integer(c_int) function dagblas_dscal_indirect(ctx, n, alpha, p, q, x, incx, request)
    type(c_ptr), value :: ctx
    integer(c_int64_t), value :: n, incx
    real(c_double), value :: alpha
    real(c_double), pointer, intent(in), optional :: p, q
    real(c_double), pointer, intent(in) :: x
    type(dagblas_request), intent(out), optional :: request
    interface
      integer(c_int) function in_c(ctx, n, alpha, p, q, x, incx, &
          request) bind(C, name="dagblas_dscal_indirect")
        import
        type(c_ptr), value :: ctx, p, q, x
        integer(c_int64_t), value :: n, incx
        real(c_double), value :: alpha
        type(dagblas_request), intent(out), optional :: request
      end function
    end interface
    dagblas_dscal_indirect = in_c(ctx, n, alpha, c_loc(p), c_loc(q), c_loc(x), incx, request)
  end function

  integer(c_int) function dagblas_cscal_indirect(ctx, n, alpha, p, q, x, incx, request)
    type(c_ptr), value :: ctx
    integer(c_int64_t), value :: n, incx
    complex(c_float_complex), intent(in) :: alpha
    complex(c_float_complex), pointer, intent(in), optional :: p, q
    complex(c_float_complex), pointer, intent(in) :: x
    type(dagblas_request), intent(out), optional :: request
    interface
      integer(c_int) function in_c(ctx, n, alpha, p, q, x, incx, &
          request) bind(C, name="dagblas_cscal_indirect")
        import
        type(c_ptr), value :: ctx, p, q, x
        integer(c_int64_t), value :: n, incx
        complex(c_float_complex), intent(in) :: alpha
        type(dagblas_request), intent(out), optional :: request
      end function
    end interface
    dagblas_cscal_indirect = in_c(ctx, n, alpha, c_loc(p), c_loc(q), c_loc(x), incx, request)
  end function

  integer(c_int) function dagblas_zscal_indirect(ctx, n, alpha, p, q, x, incx, request)
    type(c_ptr), value :: ctx
    integer(c_int64_t), value :: n, incx
    complex(c_double_complex), intent(in) :: alpha
    complex(c_double_complex), pointer, intent(in), optional :: p, q
    complex(c_double_complex), pointer, intent(in) :: x
    type(dagblas_request), intent(out), optional :: request
    interface
      integer(c_int) function in_c(ctx, n, alpha, p, q, x, incx, &
          request) bind(C, name="dagblas_zscal_indirect")
        import
        type(c_ptr), value :: ctx, p, q, x
        integer(c_int64_t), value :: n, incx
        complex(c_double_complex), intent(in) :: alpha
        type(dagblas_request), intent(out), optional :: request
      end function
    end interface
    dagblas_zscal_indirect = in_c(ctx, n, alpha, c_loc(p), c_loc(q), c_loc(x), incx, request)
  end function

  integer(c_int) function dagblas_csscal_indirect(ctx, n, alpha, p, q, x, incx, request)
    type(c_ptr), value :: ctx
    integer(c_int64_t), value :: n, incx
    real(c_float), value :: alpha
    real(c_float), pointer, intent(in), optional :: p, q
    complex(c_float_complex), pointer, intent(in) :: x
    type(dagblas_request), intent(out), optional :: request
    interface
      integer(c_int) function in_c(ctx, n, alpha, p, q, x, incx, &
          request) bind(C, name="dagblas_csscal_indirect")
        import
        type(c_ptr), value :: ctx, p, q, x
        integer(c_int64_t), value :: n, incx
        real(c_float), value :: alpha
        type(dagblas_request), intent(out), optional :: request
      end function
    end interface
    dagblas_csscal_indirect = in_c(ctx, n, alpha, c_loc(p), c_loc(q), c_loc(x), incx, request)
  end function

  integer(c_int) function dagblas_zdscal_indirect(ctx, n, alpha, p, q, x, incx, request)
    type(c_ptr), value :: ctx
    integer(c_int64_t), value :: n, incx
    real(c_double), value :: alpha
    real(c_double), pointer, intent(in), optional :: p, q
    complex(c_double_complex), pointer, intent(in) :: x
    type(dagblas_request), intent(out), optional :: request
    interface
      integer(c_int) function in_c(ctx, n, alpha, p, q, x, incx, &
          request) bind(C, name="dagblas_zdscal_indirect")
        import
        type(c_ptr), value :: ctx, p, q, x
        integer(c_int64_t), value :: n, incx
        real(c_double), value :: alpha
        type(dagblas_request), intent(out), optional :: request
      end function
    end interface
    dagblas_zdscal_indirect = in_c(ctx, n, alpha, c_loc(p), c_loc(q), c_loc(x), incx, request)
  end function

  integer(c_int) function dagblas_hscalar_add(ctx, alpha, p, beta, q, result, request)
    type(c_ptr), value :: ctx
    real(c_float), value :: alpha, beta
    integer(c_int16_t), pointer, intent(in), optional :: p, q
    integer(c_int16_t), pointer, intent(in) :: result
    type(dagblas_request), intent(out), optional :: request
    interface
      integer(c_int) function in_c(ctx, alpha, p, beta, q, result, &
          request) bind(C, name="dagblas_hscalar_add")
        import
        type(c_ptr), value :: ctx, p, q, result
        real(c_float), value :: alpha, beta
        type(dagblas_request), intent(out), optional :: request
      end function
    end interface
    dagblas_hscalar_add = in_c(ctx, alpha, c_loc(p), beta, c_loc(q), c_loc(result), request)
  end function

  integer(c_int) function dagblas_sscalar_add(ctx, alpha, p, beta, q, result, request)
    type(c_ptr), value :: ctx
    real(c_float), value :: alpha, beta
    real(c_float), pointer, intent(in), optional :: p, q
    real(c_float), pointer, intent(in) :: result
    type(dagblas_request), intent(out), optional :: request
    interface
      integer(c_int) function in_c(ctx, alpha, p, beta, q, result, &
          request) bind(C, name="dagblas_sscalar_add")
        import
        type(c_ptr), value :: ctx, p, q, result
        real(c_float), value :: alpha, beta
        type(dagblas_request), intent(out), optional :: request
      end function
    end interface
    dagblas_sscalar_add = in_c(ctx, alpha, c_loc(p), beta, c_loc(q), c_loc(result), request)
  end function

  integer(c_int) function dagblas_dscalar_add(ctx, alpha, p, beta, q, result, request)
    type(c_ptr), value :: ctx
    real(c_double), value :: alpha, beta
    real(c_double), pointer, intent(in), optional :: p, q
    real(c_double), pointer, intent(in) :: result
    type(dagblas_request), intent(out), optional :: request
    interface
      integer(c_int) function in_c(ctx, alpha, p, beta, q, result, &
          request) bind(C, name="dagblas_dscalar_add")
        import
        type(c_ptr), value :: ctx, p, q, result
        real(c_double), value :: alpha, beta
        type(dagblas_request), intent(out), optional :: request
      end function
    end interface
    dagblas_dscalar_add = in_c(ctx, alpha, c_loc(p), beta, c_loc(q), c_loc(result), request)
  end function

  integer(c_int) function dagblas_cscalar_add(ctx, alpha, p, beta, q, result, request)
    type(c_ptr), value :: ctx
    complex(c_float_complex), intent(in) :: alpha, beta
    complex(c_float_complex), pointer, intent(in), optional :: p, q
    complex(c_float_complex), pointer, intent(in) :: result
    type(dagblas_request), intent(out), optional :: request
    interface
      integer(c_int) function in_c(ctx, alpha, p, beta, q, result, &
          request) bind(C, name="dagblas_cscalar_add")
        import
        type(c_ptr), value :: ctx, p, q, result
        complex(c_float_complex), intent(in) :: alpha, beta
        type(dagblas_request), intent(out), optional :: request
      end function
    end interface
    dagblas_cscalar_add = in_c(ctx, alpha, c_loc(p), beta, c_loc(q), c_loc(result), request)
  end function

  integer(c_int) function dagblas_zscalar_add(ctx, alpha, p, beta, q, result, request)
    type(c_ptr), value :: ctx
    complex(c_double_complex), intent(in) :: alpha, beta
    complex(c_double_complex), pointer, intent(in), optional :: p, q
    complex(c_double_complex), pointer, intent(in) :: result
    type(dagblas_request), intent(out), optional :: request
    interface
      integer(c_int) function in_c(ctx, alpha, p, beta, q, result, &
          request) bind(C, name="dagblas_zscalar_add")
        import
        type(c_ptr), value :: ctx, p, q, result
        complex(c_double_complex), intent(in) :: alpha, beta
        type(dagblas_request), intent(out), optional :: request
      end function
    end interface
    dagblas_zscalar_add = in_c(ctx, alpha, c_loc(p), beta, c_loc(q), c_loc(result), request)
  end function

  integer(c_int) function dagblas_hscalar_mul(ctx, alpha, p, q, result, request)
    type(c_ptr), value :: ctx
    real(c_float), value :: alpha
    integer(c_int16_t), pointer, intent(in), optional :: p, q
    integer(c_int16_t), pointer, intent(in) :: result
    type(dagblas_request), intent(out), optional :: request
    interface
      integer(c_int) function in_c(ctx, alpha, p, q, result, &
          request) bind(C, name="dagblas_hscalar_mul")
        import
        type(c_ptr), value :: ctx, p, q, result
        real(c_float), value :: alpha
        type(dagblas_request), intent(out), optional :: request
      end function
    end interface
    dagblas_hscalar_mul = in_c(ctx, alpha, c_loc(p), c_loc(q), c_loc(result), request)
  end function

  integer(c_int) function dagblas_sscalar_mul(ctx, alpha, p, q, result, request)
    type(c_ptr), value :: ctx
    real(c_float), value :: alpha
    real(c_float), pointer, intent(in), optional :: p, q
    real(c_float), pointer, intent(in) :: result
    type(dagblas_request), intent(out), optional :: request
    interface
      integer(c_int) function in_c(ctx, alpha, p, q, result, &
          request) bind(C, name="dagblas_sscalar_mul")
        import
        type(c_ptr), value :: ctx, p, q, result
        real(c_float), value :: alpha
        type(dagblas_request), intent(out), optional :: request
      end function
    end interface
    dagblas_sscalar_mul = in_c(ctx, alpha, c_loc(p), c_loc(q), c_loc(result), request)
  end function

  integer(c_int) function dagblas_dscalar_mul(ctx, alpha, p, q, result, request)
    type(c_ptr), value :: ctx
    real(c_double), value :: alpha
    real(c_double), pointer, intent(in), optional :: p, q
    real(c_double), pointer, intent(in) :: result
    type(dagblas_request), intent(out), optional :: request
    interface
      integer(c_int) function in_c(ctx, alpha, p, q, result, &
          request) bind(C, name="dagblas_dscalar_mul")
        import
        type(c_ptr), value :: ctx, p, q, result
        real(c_double), value :: alpha
        type(dagblas_request), intent(out), optional :: request
      end function
    end interface
    dagblas_dscalar_mul = in_c(ctx, alpha, c_loc(p), c_loc(q), c_loc(result), request)
  end function

  integer(c_int) function dagblas_cscalar_mul(ctx, alpha, p, q, result, request)
    type(c_ptr), value :: ctx
    complex(c_float_complex), intent(in) :: alpha
    complex(c_float_complex), pointer, intent(in), optional :: p, q
    complex(c_float_complex), pointer, intent(in) :: result
    type(dagblas_request), intent(out), optional :: request
    interface
      integer(c_int) function in_c(ctx, alpha, p, q, result, &
          request) bind(C, name="dagblas_cscalar_mul")
        import
        type(c_ptr), value :: ctx, p, q, result
        complex(c_float_complex), intent(in) :: alpha
        type(dagblas_request), intent(out), optional :: request
      end function
    end interface
    dagblas_cscalar_mul = in_c(ctx, alpha, c_loc(p), c_loc(q), c_loc(result), request)
  end function

  integer(c_int) function dagblas_zscalar_mul(ctx, alpha, p, q, result, request)
    type(c_ptr), value :: ctx
    complex(c_double_complex), intent(in) :: alpha
    complex(c_double_complex), pointer, intent(in), optional :: p, q
    complex(c_double_complex), pointer, intent(in) :: result
    type(dagblas_request), intent(out), optional :: request
    interface
      integer(c_int) function in_c(ctx, alpha, p, q, result, &
          request) bind(C, name="dagblas_zscalar_mul")
        import
        type(c_ptr), value :: ctx, p, q, result
        complex(c_double_complex), intent(in) :: alpha
        type(dagblas_request), intent(out), optional :: request
      end function
    end interface
    dagblas_zscalar_mul = in_c(ctx, alpha, c_loc(p), c_loc(q), c_loc(result), request)
  end function

  integer(c_int) function dagblas_hscalar_div(ctx, alpha, p, q, result, request)
    type(c_ptr), value :: ctx
    real(c_float), value :: alpha
    integer(c_int16_t), pointer, intent(in), optional :: p, q
    integer(c_int16_t), pointer, intent(in) :: result
    type(dagblas_request), intent(out), optional :: request
    interface
      integer(c_int) function in_c(ctx, alpha, p, q, result, &
          request) bind(C, name="dagblas_hscalar_div")
        import
        type(c_ptr), value :: ctx, p, q, result
        real(c_float), value :: alpha
        type(dagblas_request), intent(out), optional :: request
      end function
    end interface
    dagblas_hscalar_div = in_c(ctx, alpha, c_loc(p), c_loc(q), c_loc(result), request)
  end function

  integer(c_int) function dagblas_sscalar_div(ctx, alpha, p, q, result, request)
    type(c_ptr), value :: ctx
    real(c_float), value :: alpha
    real(c_float), pointer, intent(in), optional :: p, q
    real(c_float), pointer, intent(in) :: result
    type(dagblas_request), intent(out), optional :: request
    interface
      integer(c_int) function in_c(ctx, alpha, p, q, result, &
          request) bind(C, name="dagblas_sscalar_div")
        import
        type(c_ptr), value :: ctx, p, q, result
        real(c_float), value :: alpha
        type(dagblas_request), intent(out), optional :: request
      end function
    end interface
    dagblas_sscalar_div = in_c(ctx, alpha, c_loc(p), c_loc(q), c_loc(result), request)
  end function

  integer(c_int) function dagblas_dscalar_div(ctx, alpha, p, q, result, request)
    type(c_ptr), value :: ctx
    real(c_double), value :: alpha
    real(c_double), pointer, intent(in), optional :: p, q
    real(c_double), pointer, intent(in) :: result
    type(dagblas_request), intent(out), optional :: request
    interface
      integer(c_int) function in_c(ctx, alpha, p, q, result, &
          request) bind(C, name="dagblas_dscalar_div")
        import
        type(c_ptr), value :: ctx, p, q, result
        real(c_double), value :: alpha
        type(dagblas_request), intent(out), optional :: request
      end function
    end interface
    dagblas_dscalar_div = in_c(ctx, alpha, c_loc(p), c_loc(q), c_loc(result), request)
  end function

  integer(c_int) function dagblas_cscalar_div(ctx, alpha, p, q, result, request)
    type(c_ptr), value :: ctx
    complex(c_float_complex), intent(in) :: alpha
    complex(c_float_complex), pointer, intent(in), optional :: p, q
    complex(c_float_complex), pointer, intent(in) :: result
    type(dagblas_request), intent(out), optional :: request
    interface
      integer(c_int) function in_c(ctx, alpha, p, q, result, &
          request) bind(C, name="dagblas_cscalar_div")
        import
        type(c_ptr), value :: ctx, p, q, result
        complex(c_float_complex), intent(in) :: alpha
        type(dagblas_request), intent(out), optional :: request
      end function
    end interface
    dagblas_cscalar_div = in_c(ctx, alpha, c_loc(p), c_loc(q), c_loc(result), request)
  end function

  integer(c_int) function dagblas_zscalar_div(ctx, alpha, p, q, result, request)
    type(c_ptr), value :: ctx
    complex(c_double_complex), intent(in) :: alpha
    complex(c_double_complex), pointer, intent(in), optional :: p, q
    complex(c_double_complex), pointer, intent(in) :: result
    type(dagblas_request), intent(out), optional :: request
    interface
      integer(c_int) function in_c(ctx, alpha, p, q, result, &
          request) bind(C, name="dagblas_zscalar_div")
        import
        type(c_ptr), value :: ctx, p, q, result
        complex(c_double_complex), intent(in) :: alpha
        type(dagblas_request), intent(out), optional :: request
      end function
    end interface
    dagblas_zscalar_div = in_c(ctx, alpha, c_loc(p), c_loc(q), c_loc(result), request)
  end function

  integer(c_int) function dagblas_hscalar_sqrt(ctx, p, result, request)
    type(c_ptr), value :: ctx
    integer(c_int16_t), pointer, intent(in), optional :: p
    integer(c_int16_t), pointer, intent(in) :: result
    type(dagblas_request), intent(out), optional :: request
    interface
      integer(c_int) function in_c(ctx, p, result, request) bind(C, name="dagblas_hscalar_sqrt")
        import
        type(c_ptr), value :: ctx, p, result
        type(dagblas_request), intent(out), optional :: request
      end function
    end interface
    dagblas_hscalar_sqrt = in_c(ctx, c_loc(p), c_loc(result), request)
  end function

  integer(c_int) function dagblas_sscalar_sqrt(ctx, p, result, request)
    type(c_ptr), value :: ctx
    real(c_float), pointer, intent(in), optional :: p
    real(c_float), pointer, intent(in) :: result
    type(dagblas_request), intent(out), optional :: request
    interface
      integer(c_int) function in_c(ctx, p, result, request) bind(C, name="dagblas_sscalar_sqrt")
        import
        type(c_ptr), value :: ctx, p, result
        type(dagblas_request), intent(out), optional :: request
      end function
    end interface
    dagblas_sscalar_sqrt = in_c(ctx, c_loc(p), c_loc(result), request)
  end function

  integer(c_int) function dagblas_dscalar_sqrt(ctx, p, result, request)
    type(c_ptr), value :: ctx
    real(c_double), pointer, intent(in), optional :: p
    real(c_double), pointer, intent(in) :: result
    type(dagblas_request), intent(out), optional :: request
    interface
      integer(c_int) function in_c(ctx, p, result, request) bind(C, name="dagblas_dscalar_sqrt")
        import
        type(c_ptr), value :: ctx, p, result
        type(dagblas_request), intent(out), optional :: request
      end function
    end interface
    dagblas_dscalar_sqrt = in_c(ctx, c_loc(p), c_loc(result), request)
  end function

end module
