! Generated from tools/generate/routines.py; do not edit.
module dagblas_level1
  use dagblas_runtime
  implicit none
  private :: srot_32, drot_32, csrot_32, zdrot_32, srotm_32, drotm_32, hswap_32, sswap_32, &
      dswap_32, cswap_32, zswap_32, hscal_32, sscal_32, dscal_32, cscal_32, zscal_32, csscal_32, &
      zdscal_32, hcopy_32, scopy_32, dcopy_32, ccopy_32, zcopy_32, haxpy_32, saxpy_32, daxpy_32, &
      caxpy_32, zaxpy_32, haxpby_32, saxpby_32, daxpby_32, caxpby_32, zaxpby_32, hdot_32, sdot_32, &
      ddot_32, cdotu_32, zdotu_32, cdotc_32, zdotc_32, sdsdot_32, dsdot_32, hnrm2_32, snrm2_32, &
      dnrm2_32, scnrm2_32, dznrm2_32, hasum_32, sasum_32, dasum_32, scasum_32, dzasum_32, hsum_32, &
      ssum_32, dsum_32, scsum_32, dzsum_32, ihamax_32, isamax_32, idamax_32, icamax_32, izamax_32, &
      ihamin_32, isamin_32, idamin_32, icamin_32, izamin_32, ihmax_32, ismax_32, idmax_32, &
      icmax_32, izmax_32, ihmin_32, ismin_32, idmin_32, icmin_32, izmin_32, haxpy_indirect_32, &
      saxpy_indirect_32, daxpy_indirect_32, caxpy_indirect_32, zaxpy_indirect_32, &
      haypx_indirect_32, saypx_indirect_32, daypx_indirect_32, caypx_indirect_32, &
      zaypx_indirect_32, haxpby_indirect_32, saxpby_indirect_32, daxpby_indirect_32, &
      caxpby_indirect_32, zaxpby_indirect_32, hscal_indirect_32, sscal_indirect_32, &
      dscal_indirect_32, cscal_indirect_32, zscal_indirect_32, csscal_indirect_32, &
      zdscal_indirect_32
  interface dagblas_srot
    module procedure dagblas_srot, srot_32
  end interface
  interface dagblas_drot
    module procedure dagblas_drot, drot_32
  end interface
  interface dagblas_csrot
    module procedure dagblas_csrot, csrot_32
  end interface
  interface dagblas_zdrot
    module procedure dagblas_zdrot, zdrot_32
  end interface
  interface dagblas_srotm
    module procedure dagblas_srotm, srotm_32
  end interface
  interface dagblas_drotm
    module procedure dagblas_drotm, drotm_32
  end interface
  interface dagblas_hswap
    module procedure dagblas_hswap, hswap_32
  end interface
  interface dagblas_sswap
    module procedure dagblas_sswap, sswap_32
  end interface
  interface dagblas_dswap
    module procedure dagblas_dswap, dswap_32
  end interface
  interface dagblas_cswap
    module procedure dagblas_cswap, cswap_32
  end interface
  interface dagblas_zswap
    module procedure dagblas_zswap, zswap_32
  end interface
  interface dagblas_hscal
    module procedure dagblas_hscal, hscal_32
  end interface
  interface dagblas_sscal
    module procedure dagblas_sscal, sscal_32
  end interface
  interface dagblas_dscal
    module procedure dagblas_dscal, dscal_32
  end interface
  interface dagblas_cscal
    module procedure dagblas_cscal, cscal_32
  end interface
  interface dagblas_zscal
    module procedure dagblas_zscal, zscal_32
  end interface
  interface dagblas_csscal
    module procedure dagblas_csscal, csscal_32
  end interface
  interface dagblas_zdscal
    module procedure dagblas_zdscal, zdscal_32
  end interface
  interface dagblas_hcopy
    module procedure dagblas_hcopy, hcopy_32
  end interface
  interface dagblas_scopy
    module procedure dagblas_scopy, scopy_32
  end interface
  interface dagblas_dcopy
    module procedure dagblas_dcopy, dcopy_32
  end interface
  interface dagblas_ccopy
    module procedure dagblas_ccopy, ccopy_32
  end interface
  interface dagblas_zcopy
    module procedure dagblas_zcopy, zcopy_32
  end interface
  interface dagblas_haxpy
    module procedure dagblas_haxpy, haxpy_32
  end interface
  interface dagblas_saxpy
    module procedure dagblas_saxpy, saxpy_32
  end interface
  interface dagblas_daxpy
    module procedure dagblas_daxpy, daxpy_32
  end interface
  interface dagblas_caxpy
    module procedure dagblas_caxpy, caxpy_32
  end interface
  interface dagblas_zaxpy
    module procedure dagblas_zaxpy, zaxpy_32
  end interface
  interface dagblas_haxpby
    module procedure dagblas_haxpby, haxpby_32
  end interface
  interface dagblas_saxpby
    module procedure dagblas_saxpby, saxpby_32
  end interface
  interface dagblas_daxpby
    module procedure dagblas_daxpby, daxpby_32
  end interface
  interface dagblas_caxpby
    module procedure dagblas_caxpby, caxpby_32
  end interface
  interface dagblas_zaxpby
    module procedure dagblas_zaxpby, zaxpby_32
  end interface
  interface dagblas_hdot
    module procedure dagblas_hdot, hdot_32
  end interface
  interface dagblas_sdot
    module procedure dagblas_sdot, sdot_32
  end interface
  interface dagblas_ddot
    module procedure dagblas_ddot, ddot_32
  end interface
  interface dagblas_cdotu
    module procedure dagblas_cdotu, cdotu_32
  end interface
  interface dagblas_zdotu
    module procedure dagblas_zdotu, zdotu_32
  end interface
  interface dagblas_cdotc
    module procedure dagblas_cdotc, cdotc_32
  end interface
  interface dagblas_zdotc
    module procedure dagblas_zdotc, zdotc_32
  end interface
  interface dagblas_sdsdot
    module procedure dagblas_sdsdot, sdsdot_32
  end interface
  interface dagblas_dsdot
    module procedure dagblas_dsdot, dsdot_32
  end interface
  interface dagblas_hnrm2
    module procedure dagblas_hnrm2, hnrm2_32
  end interface
  interface dagblas_snrm2
    module procedure dagblas_snrm2, snrm2_32
  end interface
  interface dagblas_dnrm2
    module procedure dagblas_dnrm2, dnrm2_32
  end interface
  interface dagblas_scnrm2
    module procedure dagblas_scnrm2, scnrm2_32
  end interface
  interface dagblas_dznrm2
    module procedure dagblas_dznrm2, dznrm2_32
  end interface
  interface dagblas_hasum
    module procedure dagblas_hasum, hasum_32
  end interface
  interface dagblas_sasum
    module procedure dagblas_sasum, sasum_32
  end interface
  interface dagblas_dasum
    module procedure dagblas_dasum, dasum_32
  end interface
  interface dagblas_scasum
    module procedure dagblas_scasum, scasum_32
  end interface
  interface dagblas_dzasum
    module procedure dagblas_dzasum, dzasum_32
  end interface
  interface dagblas_hsum
    module procedure dagblas_hsum, hsum_32
  end interface
  interface dagblas_ssum
    module procedure dagblas_ssum, ssum_32
  end interface
  interface dagblas_dsum
    module procedure dagblas_dsum, dsum_32
  end interface
  interface dagblas_scsum
    module procedure dagblas_scsum, scsum_32
  end interface
  interface dagblas_dzsum
    module procedure dagblas_dzsum, dzsum_32
  end interface
  interface dagblas_ihamax
    module procedure dagblas_ihamax, ihamax_32
  end interface
  interface dagblas_isamax
    module procedure dagblas_isamax, isamax_32
  end interface
  interface dagblas_idamax
    module procedure dagblas_idamax, idamax_32
  end interface
  interface dagblas_icamax
    module procedure dagblas_icamax, icamax_32
  end interface
  interface dagblas_izamax
    module procedure dagblas_izamax, izamax_32
  end interface
  interface dagblas_ihamin
    module procedure dagblas_ihamin, ihamin_32
  end interface
  interface dagblas_isamin
    module procedure dagblas_isamin, isamin_32
  end interface
  interface dagblas_idamin
    module procedure dagblas_idamin, idamin_32
  end interface
  interface dagblas_icamin
    module procedure dagblas_icamin, icamin_32
  end interface
  interface dagblas_izamin
    module procedure dagblas_izamin, izamin_32
  end interface
  interface dagblas_ihmax
    module procedure dagblas_ihmax, ihmax_32
  end interface
  interface dagblas_ismax
    module procedure dagblas_ismax, ismax_32
  end interface
  interface dagblas_idmax
    module procedure dagblas_idmax, idmax_32
  end interface
  interface dagblas_icmax
    module procedure dagblas_icmax, icmax_32
  end interface
  interface dagblas_izmax
    module procedure dagblas_izmax, izmax_32
  end interface
  interface dagblas_ihmin
    module procedure dagblas_ihmin, ihmin_32
  end interface
  interface dagblas_ismin
    module procedure dagblas_ismin, ismin_32
  end interface
  interface dagblas_idmin
    module procedure dagblas_idmin, idmin_32
  end interface
  interface dagblas_icmin
    module procedure dagblas_icmin, icmin_32
  end interface
  interface dagblas_izmin
    module procedure dagblas_izmin, izmin_32
  end interface
  interface dagblas_haxpy_indirect
    module procedure dagblas_haxpy_indirect, haxpy_indirect_32
  end interface
  interface dagblas_saxpy_indirect
    module procedure dagblas_saxpy_indirect, saxpy_indirect_32
  end interface
  interface dagblas_daxpy_indirect
    module procedure dagblas_daxpy_indirect, daxpy_indirect_32
  end interface
  interface dagblas_caxpy_indirect
    module procedure dagblas_caxpy_indirect, caxpy_indirect_32
  end interface
  interface dagblas_zaxpy_indirect
    module procedure dagblas_zaxpy_indirect, zaxpy_indirect_32
  end interface
  interface dagblas_haypx_indirect
    module procedure dagblas_haypx_indirect, haypx_indirect_32
  end interface
  interface dagblas_saypx_indirect
    module procedure dagblas_saypx_indirect, saypx_indirect_32
  end interface
  interface dagblas_daypx_indirect
    module procedure dagblas_daypx_indirect, daypx_indirect_32
  end interface
  interface dagblas_caypx_indirect
    module procedure dagblas_caypx_indirect, caypx_indirect_32
  end interface
  interface dagblas_zaypx_indirect
    module procedure dagblas_zaypx_indirect, zaypx_indirect_32
  end interface
  interface dagblas_haxpby_indirect
    module procedure dagblas_haxpby_indirect, haxpby_indirect_32
  end interface
  interface dagblas_saxpby_indirect
    module procedure dagblas_saxpby_indirect, saxpby_indirect_32
  end interface
  interface dagblas_daxpby_indirect
    module procedure dagblas_daxpby_indirect, daxpby_indirect_32
  end interface
  interface dagblas_caxpby_indirect
    module procedure dagblas_caxpby_indirect, caxpby_indirect_32
  end interface
  interface dagblas_zaxpby_indirect
    module procedure dagblas_zaxpby_indirect, zaxpby_indirect_32
  end interface
  interface dagblas_hscal_indirect
    module procedure dagblas_hscal_indirect, hscal_indirect_32
  end interface
  interface dagblas_sscal_indirect
    module procedure dagblas_sscal_indirect, sscal_indirect_32
  end interface
  interface dagblas_dscal_indirect
    module procedure dagblas_dscal_indirect, dscal_indirect_32
  end interface
  interface dagblas_cscal_indirect
    module procedure dagblas_cscal_indirect, cscal_indirect_32
  end interface
  interface dagblas_zscal_indirect
    module procedure dagblas_zscal_indirect, zscal_indirect_32
  end interface
  interface dagblas_csscal_indirect
    module procedure dagblas_csscal_indirect, csscal_indirect_32
  end interface
  interface dagblas_zdscal_indirect
    module procedure dagblas_zdscal_indirect, zdscal_indirect_32
  end interface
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
    integer(c_int16_t), pointer, intent(in) :: p, q, x, y
    type(dagblas_request), intent(out), optional :: request
    interface
      integer(c_int) function in_c(ctx, n, alpha, p, q, x, incx, y, incy, &
          request) bind(C, name="dagblas_haxpy_indirect")
        import
        type(c_ptr), value :: ctx, x, y
        integer(c_int64_t), value :: n, incx, incy
        real(c_float), value :: alpha
        integer(c_int16_t), target, optional, intent(in) :: p, q
        type(dagblas_request), intent(out), optional :: request
      end function
    end interface
    dagblas_haxpy_indirect = in_c(ctx, n, alpha, p, q, c_loc(x), incx, c_loc(y), incy, request)
  end function

  integer(c_int) function dagblas_saxpy_indirect(ctx, n, alpha, p, q, x, incx, y, incy, request)
    type(c_ptr), value :: ctx
    integer(c_int64_t), value :: n, incx, incy
    real(c_float), value :: alpha
    real(c_float), pointer, intent(in) :: p, q, x, y
    type(dagblas_request), intent(out), optional :: request
    interface
      integer(c_int) function in_c(ctx, n, alpha, p, q, x, incx, y, incy, &
          request) bind(C, name="dagblas_saxpy_indirect")
        import
        type(c_ptr), value :: ctx, x, y
        integer(c_int64_t), value :: n, incx, incy
        real(c_float), value :: alpha
        real(c_float), target, optional, intent(in) :: p, q
        type(dagblas_request), intent(out), optional :: request
      end function
    end interface
    dagblas_saxpy_indirect = in_c(ctx, n, alpha, p, q, c_loc(x), incx, c_loc(y), incy, request)
  end function

  integer(c_int) function dagblas_daxpy_indirect(ctx, n, alpha, p, q, x, incx, y, incy, request)
    type(c_ptr), value :: ctx
    integer(c_int64_t), value :: n, incx, incy
    real(c_double), value :: alpha
    real(c_double), pointer, intent(in) :: p, q, x, y
    type(dagblas_request), intent(out), optional :: request
    interface
      integer(c_int) function in_c(ctx, n, alpha, p, q, x, incx, y, incy, &
          request) bind(C, name="dagblas_daxpy_indirect")
        import
        type(c_ptr), value :: ctx, x, y
        integer(c_int64_t), value :: n, incx, incy
        real(c_double), value :: alpha
        real(c_double), target, optional, intent(in) :: p, q
        type(dagblas_request), intent(out), optional :: request
      end function
    end interface
    dagblas_daxpy_indirect = in_c(ctx, n, alpha, p, q, c_loc(x), incx, c_loc(y), incy, request)
  end function

  integer(c_int) function dagblas_caxpy_indirect(ctx, n, alpha, p, q, x, incx, y, incy, request)
    type(c_ptr), value :: ctx
    integer(c_int64_t), value :: n, incx, incy
    complex(c_float_complex), intent(in) :: alpha
    complex(c_float_complex), pointer, intent(in) :: p, q, x, y
    type(dagblas_request), intent(out), optional :: request
    interface
      integer(c_int) function in_c(ctx, n, alpha, p, q, x, incx, y, incy, &
          request) bind(C, name="dagblas_caxpy_indirect")
        import
        type(c_ptr), value :: ctx, x, y
        integer(c_int64_t), value :: n, incx, incy
        complex(c_float_complex), intent(in) :: alpha
        complex(c_float_complex), target, optional, intent(in) :: p, q
        type(dagblas_request), intent(out), optional :: request
      end function
    end interface
    dagblas_caxpy_indirect = in_c(ctx, n, alpha, p, q, c_loc(x), incx, c_loc(y), incy, request)
  end function

  integer(c_int) function dagblas_zaxpy_indirect(ctx, n, alpha, p, q, x, incx, y, incy, request)
    type(c_ptr), value :: ctx
    integer(c_int64_t), value :: n, incx, incy
    complex(c_double_complex), intent(in) :: alpha
    complex(c_double_complex), pointer, intent(in) :: p, q, x, y
    type(dagblas_request), intent(out), optional :: request
    interface
      integer(c_int) function in_c(ctx, n, alpha, p, q, x, incx, y, incy, &
          request) bind(C, name="dagblas_zaxpy_indirect")
        import
        type(c_ptr), value :: ctx, x, y
        integer(c_int64_t), value :: n, incx, incy
        complex(c_double_complex), intent(in) :: alpha
        complex(c_double_complex), target, optional, intent(in) :: p, q
        type(dagblas_request), intent(out), optional :: request
      end function
    end interface
    dagblas_zaxpy_indirect = in_c(ctx, n, alpha, p, q, c_loc(x), incx, c_loc(y), incy, request)
  end function

  integer(c_int) function dagblas_haypx_indirect(ctx, n, alpha, x, incx, beta, p, q, y, incy, &
      request)
    type(c_ptr), value :: ctx
    integer(c_int64_t), value :: n, incx, incy
    real(c_float), value :: alpha, beta
    integer(c_int16_t), pointer, intent(in) :: x, p, q, y
    type(dagblas_request), intent(out), optional :: request
    interface
      integer(c_int) function in_c(ctx, n, alpha, x, incx, beta, p, q, y, incy, &
          request) bind(C, name="dagblas_haypx_indirect")
        import
        type(c_ptr), value :: ctx, x, y
        integer(c_int64_t), value :: n, incx, incy
        real(c_float), value :: alpha, beta
        integer(c_int16_t), target, optional, intent(in) :: p, q
        type(dagblas_request), intent(out), optional :: request
      end function
    end interface
    dagblas_haypx_indirect = in_c(ctx, n, alpha, c_loc(x), incx, beta, p, q, c_loc(y), incy, &
        request)
  end function

  integer(c_int) function dagblas_saypx_indirect(ctx, n, alpha, x, incx, beta, p, q, y, incy, &
      request)
    type(c_ptr), value :: ctx
    integer(c_int64_t), value :: n, incx, incy
    real(c_float), value :: alpha, beta
    real(c_float), pointer, intent(in) :: x, p, q, y
    type(dagblas_request), intent(out), optional :: request
    interface
      integer(c_int) function in_c(ctx, n, alpha, x, incx, beta, p, q, y, incy, &
          request) bind(C, name="dagblas_saypx_indirect")
        import
        type(c_ptr), value :: ctx, x, y
        integer(c_int64_t), value :: n, incx, incy
        real(c_float), value :: alpha, beta
        real(c_float), target, optional, intent(in) :: p, q
        type(dagblas_request), intent(out), optional :: request
      end function
    end interface
    dagblas_saypx_indirect = in_c(ctx, n, alpha, c_loc(x), incx, beta, p, q, c_loc(y), incy, &
        request)
  end function

  integer(c_int) function dagblas_daypx_indirect(ctx, n, alpha, x, incx, beta, p, q, y, incy, &
      request)
    type(c_ptr), value :: ctx
    integer(c_int64_t), value :: n, incx, incy
    real(c_double), value :: alpha, beta
    real(c_double), pointer, intent(in) :: x, p, q, y
    type(dagblas_request), intent(out), optional :: request
    interface
      integer(c_int) function in_c(ctx, n, alpha, x, incx, beta, p, q, y, incy, &
          request) bind(C, name="dagblas_daypx_indirect")
        import
        type(c_ptr), value :: ctx, x, y
        integer(c_int64_t), value :: n, incx, incy
        real(c_double), value :: alpha, beta
        real(c_double), target, optional, intent(in) :: p, q
        type(dagblas_request), intent(out), optional :: request
      end function
    end interface
    dagblas_daypx_indirect = in_c(ctx, n, alpha, c_loc(x), incx, beta, p, q, c_loc(y), incy, &
        request)
  end function

  integer(c_int) function dagblas_caypx_indirect(ctx, n, alpha, x, incx, beta, p, q, y, incy, &
      request)
    type(c_ptr), value :: ctx
    integer(c_int64_t), value :: n, incx, incy
    complex(c_float_complex), intent(in) :: alpha, beta
    complex(c_float_complex), pointer, intent(in) :: x, p, q, y
    type(dagblas_request), intent(out), optional :: request
    interface
      integer(c_int) function in_c(ctx, n, alpha, x, incx, beta, p, q, y, incy, &
          request) bind(C, name="dagblas_caypx_indirect")
        import
        type(c_ptr), value :: ctx, x, y
        integer(c_int64_t), value :: n, incx, incy
        complex(c_float_complex), intent(in) :: alpha, beta
        complex(c_float_complex), target, optional, intent(in) :: p, q
        type(dagblas_request), intent(out), optional :: request
      end function
    end interface
    dagblas_caypx_indirect = in_c(ctx, n, alpha, c_loc(x), incx, beta, p, q, c_loc(y), incy, &
        request)
  end function

  integer(c_int) function dagblas_zaypx_indirect(ctx, n, alpha, x, incx, beta, p, q, y, incy, &
      request)
    type(c_ptr), value :: ctx
    integer(c_int64_t), value :: n, incx, incy
    complex(c_double_complex), intent(in) :: alpha, beta
    complex(c_double_complex), pointer, intent(in) :: x, p, q, y
    type(dagblas_request), intent(out), optional :: request
    interface
      integer(c_int) function in_c(ctx, n, alpha, x, incx, beta, p, q, y, incy, &
          request) bind(C, name="dagblas_zaypx_indirect")
        import
        type(c_ptr), value :: ctx, x, y
        integer(c_int64_t), value :: n, incx, incy
        complex(c_double_complex), intent(in) :: alpha, beta
        complex(c_double_complex), target, optional, intent(in) :: p, q
        type(dagblas_request), intent(out), optional :: request
      end function
    end interface
    dagblas_zaypx_indirect = in_c(ctx, n, alpha, c_loc(x), incx, beta, p, q, c_loc(y), incy, &
        request)
  end function

  integer(c_int) function dagblas_haxpby_indirect(ctx, n, alpha, p, x, incx, beta, q, y, incy, &
      request)
    type(c_ptr), value :: ctx
    integer(c_int64_t), value :: n, incx, incy
    real(c_float), value :: alpha, beta
    integer(c_int16_t), pointer, intent(in) :: p, x, q, y
    type(dagblas_request), intent(out), optional :: request
    interface
      integer(c_int) function in_c(ctx, n, alpha, p, x, incx, beta, q, y, incy, &
          request) bind(C, name="dagblas_haxpby_indirect")
        import
        type(c_ptr), value :: ctx, x, y
        integer(c_int64_t), value :: n, incx, incy
        real(c_float), value :: alpha, beta
        integer(c_int16_t), target, optional, intent(in) :: p, q
        type(dagblas_request), intent(out), optional :: request
      end function
    end interface
    dagblas_haxpby_indirect = in_c(ctx, n, alpha, p, c_loc(x), incx, beta, q, c_loc(y), incy, &
        request)
  end function

  integer(c_int) function dagblas_saxpby_indirect(ctx, n, alpha, p, x, incx, beta, q, y, incy, &
      request)
    type(c_ptr), value :: ctx
    integer(c_int64_t), value :: n, incx, incy
    real(c_float), value :: alpha, beta
    real(c_float), pointer, intent(in) :: p, x, q, y
    type(dagblas_request), intent(out), optional :: request
    interface
      integer(c_int) function in_c(ctx, n, alpha, p, x, incx, beta, q, y, incy, &
          request) bind(C, name="dagblas_saxpby_indirect")
        import
        type(c_ptr), value :: ctx, x, y
        integer(c_int64_t), value :: n, incx, incy
        real(c_float), value :: alpha, beta
        real(c_float), target, optional, intent(in) :: p, q
        type(dagblas_request), intent(out), optional :: request
      end function
    end interface
    dagblas_saxpby_indirect = in_c(ctx, n, alpha, p, c_loc(x), incx, beta, q, c_loc(y), incy, &
        request)
  end function

  integer(c_int) function dagblas_daxpby_indirect(ctx, n, alpha, p, x, incx, beta, q, y, incy, &
      request)
    type(c_ptr), value :: ctx
    integer(c_int64_t), value :: n, incx, incy
    real(c_double), value :: alpha, beta
    real(c_double), pointer, intent(in) :: p, x, q, y
    type(dagblas_request), intent(out), optional :: request
    interface
      integer(c_int) function in_c(ctx, n, alpha, p, x, incx, beta, q, y, incy, &
          request) bind(C, name="dagblas_daxpby_indirect")
        import
        type(c_ptr), value :: ctx, x, y
        integer(c_int64_t), value :: n, incx, incy
        real(c_double), value :: alpha, beta
        real(c_double), target, optional, intent(in) :: p, q
        type(dagblas_request), intent(out), optional :: request
      end function
    end interface
    dagblas_daxpby_indirect = in_c(ctx, n, alpha, p, c_loc(x), incx, beta, q, c_loc(y), incy, &
        request)
  end function

  integer(c_int) function dagblas_caxpby_indirect(ctx, n, alpha, p, x, incx, beta, q, y, incy, &
      request)
    type(c_ptr), value :: ctx
    integer(c_int64_t), value :: n, incx, incy
    complex(c_float_complex), intent(in) :: alpha, beta
    complex(c_float_complex), pointer, intent(in) :: p, x, q, y
    type(dagblas_request), intent(out), optional :: request
    interface
      integer(c_int) function in_c(ctx, n, alpha, p, x, incx, beta, q, y, incy, &
          request) bind(C, name="dagblas_caxpby_indirect")
        import
        type(c_ptr), value :: ctx, x, y
        integer(c_int64_t), value :: n, incx, incy
        complex(c_float_complex), intent(in) :: alpha, beta
        complex(c_float_complex), target, optional, intent(in) :: p, q
        type(dagblas_request), intent(out), optional :: request
      end function
    end interface
    dagblas_caxpby_indirect = in_c(ctx, n, alpha, p, c_loc(x), incx, beta, q, c_loc(y), incy, &
        request)
  end function

  integer(c_int) function dagblas_zaxpby_indirect(ctx, n, alpha, p, x, incx, beta, q, y, incy, &
      request)
    type(c_ptr), value :: ctx
    integer(c_int64_t), value :: n, incx, incy
    complex(c_double_complex), intent(in) :: alpha, beta
    complex(c_double_complex), pointer, intent(in) :: p, x, q, y
    type(dagblas_request), intent(out), optional :: request
    interface
      integer(c_int) function in_c(ctx, n, alpha, p, x, incx, beta, q, y, incy, &
          request) bind(C, name="dagblas_zaxpby_indirect")
        import
        type(c_ptr), value :: ctx, x, y
        integer(c_int64_t), value :: n, incx, incy
        complex(c_double_complex), intent(in) :: alpha, beta
        complex(c_double_complex), target, optional, intent(in) :: p, q
        type(dagblas_request), intent(out), optional :: request
      end function
    end interface
    dagblas_zaxpby_indirect = in_c(ctx, n, alpha, p, c_loc(x), incx, beta, q, c_loc(y), incy, &
        request)
  end function

  integer(c_int) function dagblas_hscal_indirect(ctx, n, alpha, p, q, x, incx, request)
    type(c_ptr), value :: ctx
    integer(c_int64_t), value :: n, incx
    real(c_float), value :: alpha
    integer(c_int16_t), pointer, intent(in) :: p, q, x
    type(dagblas_request), intent(out), optional :: request
    interface
      integer(c_int) function in_c(ctx, n, alpha, p, q, x, incx, &
          request) bind(C, name="dagblas_hscal_indirect")
        import
        type(c_ptr), value :: ctx, x
        integer(c_int64_t), value :: n, incx
        real(c_float), value :: alpha
        integer(c_int16_t), target, optional, intent(in) :: p, q
        type(dagblas_request), intent(out), optional :: request
      end function
    end interface
    dagblas_hscal_indirect = in_c(ctx, n, alpha, p, q, c_loc(x), incx, request)
  end function

  integer(c_int) function dagblas_sscal_indirect(ctx, n, alpha, p, q, x, incx, request)
    type(c_ptr), value :: ctx
    integer(c_int64_t), value :: n, incx
    real(c_float), value :: alpha
    real(c_float), pointer, intent(in) :: p, q, x
    type(dagblas_request), intent(out), optional :: request
    interface
      integer(c_int) function in_c(ctx, n, alpha, p, q, x, incx, &
          request) bind(C, name="dagblas_sscal_indirect")
        import
        type(c_ptr), value :: ctx, x
        integer(c_int64_t), value :: n, incx
        real(c_float), value :: alpha
        real(c_float), target, optional, intent(in) :: p, q
        type(dagblas_request), intent(out), optional :: request
      end function
    end interface
    dagblas_sscal_indirect = in_c(ctx, n, alpha, p, q, c_loc(x), incx, request)
  end function

  integer(c_int) function dagblas_dscal_indirect(ctx, n, alpha, p, q, x, incx, request)
    type(c_ptr), value :: ctx
    integer(c_int64_t), value :: n, incx
    real(c_double), value :: alpha
    real(c_double), pointer, intent(in) :: p, q, x
    type(dagblas_request), intent(out), optional :: request
    interface
      integer(c_int) function in_c(ctx, n, alpha, p, q, x, incx, &
          request) bind(C, name="dagblas_dscal_indirect")
        import
        type(c_ptr), value :: ctx, x
        integer(c_int64_t), value :: n, incx
        real(c_double), value :: alpha
        real(c_double), target, optional, intent(in) :: p, q
        type(dagblas_request), intent(out), optional :: request
      end function
    end interface
    dagblas_dscal_indirect = in_c(ctx, n, alpha, p, q, c_loc(x), incx, request)
  end function

  integer(c_int) function dagblas_cscal_indirect(ctx, n, alpha, p, q, x, incx, request)
    type(c_ptr), value :: ctx
    integer(c_int64_t), value :: n, incx
    complex(c_float_complex), intent(in) :: alpha
    complex(c_float_complex), pointer, intent(in) :: p, q, x
    type(dagblas_request), intent(out), optional :: request
    interface
      integer(c_int) function in_c(ctx, n, alpha, p, q, x, incx, &
          request) bind(C, name="dagblas_cscal_indirect")
        import
        type(c_ptr), value :: ctx, x
        integer(c_int64_t), value :: n, incx
        complex(c_float_complex), intent(in) :: alpha
        complex(c_float_complex), target, optional, intent(in) :: p, q
        type(dagblas_request), intent(out), optional :: request
      end function
    end interface
    dagblas_cscal_indirect = in_c(ctx, n, alpha, p, q, c_loc(x), incx, request)
  end function

  integer(c_int) function dagblas_zscal_indirect(ctx, n, alpha, p, q, x, incx, request)
    type(c_ptr), value :: ctx
    integer(c_int64_t), value :: n, incx
    complex(c_double_complex), intent(in) :: alpha
    complex(c_double_complex), pointer, intent(in) :: p, q, x
    type(dagblas_request), intent(out), optional :: request
    interface
      integer(c_int) function in_c(ctx, n, alpha, p, q, x, incx, &
          request) bind(C, name="dagblas_zscal_indirect")
        import
        type(c_ptr), value :: ctx, x
        integer(c_int64_t), value :: n, incx
        complex(c_double_complex), intent(in) :: alpha
        complex(c_double_complex), target, optional, intent(in) :: p, q
        type(dagblas_request), intent(out), optional :: request
      end function
    end interface
    dagblas_zscal_indirect = in_c(ctx, n, alpha, p, q, c_loc(x), incx, request)
  end function

  integer(c_int) function dagblas_csscal_indirect(ctx, n, alpha, p, q, x, incx, request)
    type(c_ptr), value :: ctx
    integer(c_int64_t), value :: n, incx
    real(c_float), value :: alpha
    real(c_float), pointer, intent(in) :: p, q
    complex(c_float_complex), pointer, intent(in) :: x
    type(dagblas_request), intent(out), optional :: request
    interface
      integer(c_int) function in_c(ctx, n, alpha, p, q, x, incx, &
          request) bind(C, name="dagblas_csscal_indirect")
        import
        type(c_ptr), value :: ctx, x
        integer(c_int64_t), value :: n, incx
        real(c_float), value :: alpha
        real(c_float), target, optional, intent(in) :: p, q
        type(dagblas_request), intent(out), optional :: request
      end function
    end interface
    dagblas_csscal_indirect = in_c(ctx, n, alpha, p, q, c_loc(x), incx, request)
  end function

  integer(c_int) function dagblas_zdscal_indirect(ctx, n, alpha, p, q, x, incx, request)
    type(c_ptr), value :: ctx
    integer(c_int64_t), value :: n, incx
    real(c_double), value :: alpha
    real(c_double), pointer, intent(in) :: p, q
    complex(c_double_complex), pointer, intent(in) :: x
    type(dagblas_request), intent(out), optional :: request
    interface
      integer(c_int) function in_c(ctx, n, alpha, p, q, x, incx, &
          request) bind(C, name="dagblas_zdscal_indirect")
        import
        type(c_ptr), value :: ctx, x
        integer(c_int64_t), value :: n, incx
        real(c_double), value :: alpha
        real(c_double), target, optional, intent(in) :: p, q
        type(dagblas_request), intent(out), optional :: request
      end function
    end interface
    dagblas_zdscal_indirect = in_c(ctx, n, alpha, p, q, c_loc(x), incx, request)
  end function

  integer(c_int) function dagblas_hscalar_add(ctx, alpha, p, beta, q, result, request)
    type(c_ptr), value :: ctx
    real(c_float), value :: alpha, beta
    integer(c_int16_t), pointer, intent(in) :: p, q, result
    type(dagblas_request), intent(out), optional :: request
    interface
      integer(c_int) function in_c(ctx, alpha, p, beta, q, result, &
          request) bind(C, name="dagblas_hscalar_add")
        import
        type(c_ptr), value :: ctx, result
        real(c_float), value :: alpha, beta
        integer(c_int16_t), target, optional, intent(in) :: p, q
        type(dagblas_request), intent(out), optional :: request
      end function
    end interface
    dagblas_hscalar_add = in_c(ctx, alpha, p, beta, q, c_loc(result), request)
  end function

  integer(c_int) function dagblas_sscalar_add(ctx, alpha, p, beta, q, result, request)
    type(c_ptr), value :: ctx
    real(c_float), value :: alpha, beta
    real(c_float), pointer, intent(in) :: p, q, result
    type(dagblas_request), intent(out), optional :: request
    interface
      integer(c_int) function in_c(ctx, alpha, p, beta, q, result, &
          request) bind(C, name="dagblas_sscalar_add")
        import
        type(c_ptr), value :: ctx, result
        real(c_float), value :: alpha, beta
        real(c_float), target, optional, intent(in) :: p, q
        type(dagblas_request), intent(out), optional :: request
      end function
    end interface
    dagblas_sscalar_add = in_c(ctx, alpha, p, beta, q, c_loc(result), request)
  end function

  integer(c_int) function dagblas_dscalar_add(ctx, alpha, p, beta, q, result, request)
    type(c_ptr), value :: ctx
    real(c_double), value :: alpha, beta
    real(c_double), pointer, intent(in) :: p, q, result
    type(dagblas_request), intent(out), optional :: request
    interface
      integer(c_int) function in_c(ctx, alpha, p, beta, q, result, &
          request) bind(C, name="dagblas_dscalar_add")
        import
        type(c_ptr), value :: ctx, result
        real(c_double), value :: alpha, beta
        real(c_double), target, optional, intent(in) :: p, q
        type(dagblas_request), intent(out), optional :: request
      end function
    end interface
    dagblas_dscalar_add = in_c(ctx, alpha, p, beta, q, c_loc(result), request)
  end function

  integer(c_int) function dagblas_cscalar_add(ctx, alpha, p, beta, q, result, request)
    type(c_ptr), value :: ctx
    complex(c_float_complex), intent(in) :: alpha, beta
    complex(c_float_complex), pointer, intent(in) :: p, q, result
    type(dagblas_request), intent(out), optional :: request
    interface
      integer(c_int) function in_c(ctx, alpha, p, beta, q, result, &
          request) bind(C, name="dagblas_cscalar_add")
        import
        type(c_ptr), value :: ctx, result
        complex(c_float_complex), intent(in) :: alpha, beta
        complex(c_float_complex), target, optional, intent(in) :: p, q
        type(dagblas_request), intent(out), optional :: request
      end function
    end interface
    dagblas_cscalar_add = in_c(ctx, alpha, p, beta, q, c_loc(result), request)
  end function

  integer(c_int) function dagblas_zscalar_add(ctx, alpha, p, beta, q, result, request)
    type(c_ptr), value :: ctx
    complex(c_double_complex), intent(in) :: alpha, beta
    complex(c_double_complex), pointer, intent(in) :: p, q, result
    type(dagblas_request), intent(out), optional :: request
    interface
      integer(c_int) function in_c(ctx, alpha, p, beta, q, result, &
          request) bind(C, name="dagblas_zscalar_add")
        import
        type(c_ptr), value :: ctx, result
        complex(c_double_complex), intent(in) :: alpha, beta
        complex(c_double_complex), target, optional, intent(in) :: p, q
        type(dagblas_request), intent(out), optional :: request
      end function
    end interface
    dagblas_zscalar_add = in_c(ctx, alpha, p, beta, q, c_loc(result), request)
  end function

  integer(c_int) function dagblas_hscalar_mul(ctx, alpha, p, q, result, request)
    type(c_ptr), value :: ctx
    real(c_float), value :: alpha
    integer(c_int16_t), pointer, intent(in) :: p, q, result
    type(dagblas_request), intent(out), optional :: request
    interface
      integer(c_int) function in_c(ctx, alpha, p, q, result, &
          request) bind(C, name="dagblas_hscalar_mul")
        import
        type(c_ptr), value :: ctx, result
        real(c_float), value :: alpha
        integer(c_int16_t), target, optional, intent(in) :: p, q
        type(dagblas_request), intent(out), optional :: request
      end function
    end interface
    dagblas_hscalar_mul = in_c(ctx, alpha, p, q, c_loc(result), request)
  end function

  integer(c_int) function dagblas_sscalar_mul(ctx, alpha, p, q, result, request)
    type(c_ptr), value :: ctx
    real(c_float), value :: alpha
    real(c_float), pointer, intent(in) :: p, q, result
    type(dagblas_request), intent(out), optional :: request
    interface
      integer(c_int) function in_c(ctx, alpha, p, q, result, &
          request) bind(C, name="dagblas_sscalar_mul")
        import
        type(c_ptr), value :: ctx, result
        real(c_float), value :: alpha
        real(c_float), target, optional, intent(in) :: p, q
        type(dagblas_request), intent(out), optional :: request
      end function
    end interface
    dagblas_sscalar_mul = in_c(ctx, alpha, p, q, c_loc(result), request)
  end function

  integer(c_int) function dagblas_dscalar_mul(ctx, alpha, p, q, result, request)
    type(c_ptr), value :: ctx
    real(c_double), value :: alpha
    real(c_double), pointer, intent(in) :: p, q, result
    type(dagblas_request), intent(out), optional :: request
    interface
      integer(c_int) function in_c(ctx, alpha, p, q, result, &
          request) bind(C, name="dagblas_dscalar_mul")
        import
        type(c_ptr), value :: ctx, result
        real(c_double), value :: alpha
        real(c_double), target, optional, intent(in) :: p, q
        type(dagblas_request), intent(out), optional :: request
      end function
    end interface
    dagblas_dscalar_mul = in_c(ctx, alpha, p, q, c_loc(result), request)
  end function

  integer(c_int) function dagblas_cscalar_mul(ctx, alpha, p, q, result, request)
    type(c_ptr), value :: ctx
    complex(c_float_complex), intent(in) :: alpha
    complex(c_float_complex), pointer, intent(in) :: p, q, result
    type(dagblas_request), intent(out), optional :: request
    interface
      integer(c_int) function in_c(ctx, alpha, p, q, result, &
          request) bind(C, name="dagblas_cscalar_mul")
        import
        type(c_ptr), value :: ctx, result
        complex(c_float_complex), intent(in) :: alpha
        complex(c_float_complex), target, optional, intent(in) :: p, q
        type(dagblas_request), intent(out), optional :: request
      end function
    end interface
    dagblas_cscalar_mul = in_c(ctx, alpha, p, q, c_loc(result), request)
  end function

  integer(c_int) function dagblas_zscalar_mul(ctx, alpha, p, q, result, request)
    type(c_ptr), value :: ctx
    complex(c_double_complex), intent(in) :: alpha
    complex(c_double_complex), pointer, intent(in) :: p, q, result
    type(dagblas_request), intent(out), optional :: request
    interface
      integer(c_int) function in_c(ctx, alpha, p, q, result, &
          request) bind(C, name="dagblas_zscalar_mul")
        import
        type(c_ptr), value :: ctx, result
        complex(c_double_complex), intent(in) :: alpha
        complex(c_double_complex), target, optional, intent(in) :: p, q
        type(dagblas_request), intent(out), optional :: request
      end function
    end interface
    dagblas_zscalar_mul = in_c(ctx, alpha, p, q, c_loc(result), request)
  end function

  integer(c_int) function dagblas_hscalar_div(ctx, alpha, p, q, result, request)
    type(c_ptr), value :: ctx
    real(c_float), value :: alpha
    integer(c_int16_t), pointer, intent(in) :: p, q, result
    type(dagblas_request), intent(out), optional :: request
    interface
      integer(c_int) function in_c(ctx, alpha, p, q, result, &
          request) bind(C, name="dagblas_hscalar_div")
        import
        type(c_ptr), value :: ctx, result
        real(c_float), value :: alpha
        integer(c_int16_t), target, optional, intent(in) :: p, q
        type(dagblas_request), intent(out), optional :: request
      end function
    end interface
    dagblas_hscalar_div = in_c(ctx, alpha, p, q, c_loc(result), request)
  end function

  integer(c_int) function dagblas_sscalar_div(ctx, alpha, p, q, result, request)
    type(c_ptr), value :: ctx
    real(c_float), value :: alpha
    real(c_float), pointer, intent(in) :: p, q, result
    type(dagblas_request), intent(out), optional :: request
    interface
      integer(c_int) function in_c(ctx, alpha, p, q, result, &
          request) bind(C, name="dagblas_sscalar_div")
        import
        type(c_ptr), value :: ctx, result
        real(c_float), value :: alpha
        real(c_float), target, optional, intent(in) :: p, q
        type(dagblas_request), intent(out), optional :: request
      end function
    end interface
    dagblas_sscalar_div = in_c(ctx, alpha, p, q, c_loc(result), request)
  end function

  integer(c_int) function dagblas_dscalar_div(ctx, alpha, p, q, result, request)
    type(c_ptr), value :: ctx
    real(c_double), value :: alpha
    real(c_double), pointer, intent(in) :: p, q, result
    type(dagblas_request), intent(out), optional :: request
    interface
      integer(c_int) function in_c(ctx, alpha, p, q, result, &
          request) bind(C, name="dagblas_dscalar_div")
        import
        type(c_ptr), value :: ctx, result
        real(c_double), value :: alpha
        real(c_double), target, optional, intent(in) :: p, q
        type(dagblas_request), intent(out), optional :: request
      end function
    end interface
    dagblas_dscalar_div = in_c(ctx, alpha, p, q, c_loc(result), request)
  end function

  integer(c_int) function dagblas_cscalar_div(ctx, alpha, p, q, result, request)
    type(c_ptr), value :: ctx
    complex(c_float_complex), intent(in) :: alpha
    complex(c_float_complex), pointer, intent(in) :: p, q, result
    type(dagblas_request), intent(out), optional :: request
    interface
      integer(c_int) function in_c(ctx, alpha, p, q, result, &
          request) bind(C, name="dagblas_cscalar_div")
        import
        type(c_ptr), value :: ctx, result
        complex(c_float_complex), intent(in) :: alpha
        complex(c_float_complex), target, optional, intent(in) :: p, q
        type(dagblas_request), intent(out), optional :: request
      end function
    end interface
    dagblas_cscalar_div = in_c(ctx, alpha, p, q, c_loc(result), request)
  end function

  integer(c_int) function dagblas_zscalar_div(ctx, alpha, p, q, result, request)
    type(c_ptr), value :: ctx
    complex(c_double_complex), intent(in) :: alpha
    complex(c_double_complex), pointer, intent(in) :: p, q, result
    type(dagblas_request), intent(out), optional :: request
    interface
      integer(c_int) function in_c(ctx, alpha, p, q, result, &
          request) bind(C, name="dagblas_zscalar_div")
        import
        type(c_ptr), value :: ctx, result
        complex(c_double_complex), intent(in) :: alpha
        complex(c_double_complex), target, optional, intent(in) :: p, q
        type(dagblas_request), intent(out), optional :: request
      end function
    end interface
    dagblas_zscalar_div = in_c(ctx, alpha, p, q, c_loc(result), request)
  end function

  integer(c_int) function dagblas_hscalar_sqrt(ctx, p, result, request)
    type(c_ptr), value :: ctx
    integer(c_int16_t), pointer, intent(in) :: p, result
    type(dagblas_request), intent(out), optional :: request
    interface
      integer(c_int) function in_c(ctx, p, result, request) bind(C, name="dagblas_hscalar_sqrt")
        import
        type(c_ptr), value :: ctx, result
        integer(c_int16_t), target, optional, intent(in) :: p
        type(dagblas_request), intent(out), optional :: request
      end function
    end interface
    dagblas_hscalar_sqrt = in_c(ctx, p, c_loc(result), request)
  end function

  integer(c_int) function dagblas_sscalar_sqrt(ctx, p, result, request)
    type(c_ptr), value :: ctx
    real(c_float), pointer, intent(in) :: p, result
    type(dagblas_request), intent(out), optional :: request
    interface
      integer(c_int) function in_c(ctx, p, result, request) bind(C, name="dagblas_sscalar_sqrt")
        import
        type(c_ptr), value :: ctx, result
        real(c_float), target, optional, intent(in) :: p
        type(dagblas_request), intent(out), optional :: request
      end function
    end interface
    dagblas_sscalar_sqrt = in_c(ctx, p, c_loc(result), request)
  end function

  integer(c_int) function dagblas_dscalar_sqrt(ctx, p, result, request)
    type(c_ptr), value :: ctx
    real(c_double), pointer, intent(in) :: p, result
    type(dagblas_request), intent(out), optional :: request
    interface
      integer(c_int) function in_c(ctx, p, result, request) bind(C, name="dagblas_dscalar_sqrt")
        import
        type(c_ptr), value :: ctx, result
        real(c_double), target, optional, intent(in) :: p
        type(dagblas_request), intent(out), optional :: request
      end function
    end interface
    dagblas_dscalar_sqrt = in_c(ctx, p, c_loc(result), request)
  end function

  integer(c_int) function srot_32(ctx, n, x, incx, y, incy, c, s, request)
    type(c_ptr), value :: ctx
    integer(c_int32_t), value :: n, incx, incy
    real(c_float), pointer, intent(in) :: x, y
    real(c_float), value :: c, s
    type(dagblas_request), intent(out), optional :: request
    srot_32 = dagblas_srot(ctx, int(n, c_int64_t), x, int(incx, c_int64_t), y, &
        int(incy, c_int64_t), c, s, request)
  end function

  integer(c_int) function drot_32(ctx, n, x, incx, y, incy, c, s, request)
    type(c_ptr), value :: ctx
    integer(c_int32_t), value :: n, incx, incy
    real(c_double), pointer, intent(in) :: x, y
    real(c_double), value :: c, s
    type(dagblas_request), intent(out), optional :: request
    drot_32 = dagblas_drot(ctx, int(n, c_int64_t), x, int(incx, c_int64_t), y, &
        int(incy, c_int64_t), c, s, request)
  end function

  integer(c_int) function csrot_32(ctx, n, x, incx, y, incy, c, s, request)
    type(c_ptr), value :: ctx
    integer(c_int32_t), value :: n, incx, incy
    complex(c_float_complex), pointer, intent(in) :: x, y
    real(c_float), value :: c, s
    type(dagblas_request), intent(out), optional :: request
    csrot_32 = dagblas_csrot(ctx, int(n, c_int64_t), x, int(incx, c_int64_t), y, &
        int(incy, c_int64_t), c, s, request)
  end function

  integer(c_int) function zdrot_32(ctx, n, x, incx, y, incy, c, s, request)
    type(c_ptr), value :: ctx
    integer(c_int32_t), value :: n, incx, incy
    complex(c_double_complex), pointer, intent(in) :: x, y
    real(c_double), value :: c, s
    type(dagblas_request), intent(out), optional :: request
    zdrot_32 = dagblas_zdrot(ctx, int(n, c_int64_t), x, int(incx, c_int64_t), y, &
        int(incy, c_int64_t), c, s, request)
  end function

  integer(c_int) function srotm_32(ctx, n, x, incx, y, incy, param, request)
    type(c_ptr), value :: ctx
    integer(c_int32_t), value :: n, incx, incy
    real(c_float), pointer, intent(in) :: x, y, param
    type(dagblas_request), intent(out), optional :: request
    srotm_32 = dagblas_srotm(ctx, int(n, c_int64_t), x, int(incx, c_int64_t), y, &
        int(incy, c_int64_t), param, request)
  end function

  integer(c_int) function drotm_32(ctx, n, x, incx, y, incy, param, request)
    type(c_ptr), value :: ctx
    integer(c_int32_t), value :: n, incx, incy
    real(c_double), pointer, intent(in) :: x, y, param
    type(dagblas_request), intent(out), optional :: request
    drotm_32 = dagblas_drotm(ctx, int(n, c_int64_t), x, int(incx, c_int64_t), y, &
        int(incy, c_int64_t), param, request)
  end function

  integer(c_int) function hswap_32(ctx, n, x, incx, y, incy, request)
    type(c_ptr), value :: ctx
    integer(c_int32_t), value :: n, incx, incy
    integer(c_int16_t), pointer, intent(in) :: x, y
    type(dagblas_request), intent(out), optional :: request
    hswap_32 = dagblas_hswap(ctx, int(n, c_int64_t), x, int(incx, c_int64_t), y, &
        int(incy, c_int64_t), request)
  end function

  integer(c_int) function sswap_32(ctx, n, x, incx, y, incy, request)
    type(c_ptr), value :: ctx
    integer(c_int32_t), value :: n, incx, incy
    real(c_float), pointer, intent(in) :: x, y
    type(dagblas_request), intent(out), optional :: request
    sswap_32 = dagblas_sswap(ctx, int(n, c_int64_t), x, int(incx, c_int64_t), y, &
        int(incy, c_int64_t), request)
  end function

  integer(c_int) function dswap_32(ctx, n, x, incx, y, incy, request)
    type(c_ptr), value :: ctx
    integer(c_int32_t), value :: n, incx, incy
    real(c_double), pointer, intent(in) :: x, y
    type(dagblas_request), intent(out), optional :: request
    dswap_32 = dagblas_dswap(ctx, int(n, c_int64_t), x, int(incx, c_int64_t), y, &
        int(incy, c_int64_t), request)
  end function

  integer(c_int) function cswap_32(ctx, n, x, incx, y, incy, request)
    type(c_ptr), value :: ctx
    integer(c_int32_t), value :: n, incx, incy
    complex(c_float_complex), pointer, intent(in) :: x, y
    type(dagblas_request), intent(out), optional :: request
    cswap_32 = dagblas_cswap(ctx, int(n, c_int64_t), x, int(incx, c_int64_t), y, &
        int(incy, c_int64_t), request)
  end function

  integer(c_int) function zswap_32(ctx, n, x, incx, y, incy, request)
    type(c_ptr), value :: ctx
    integer(c_int32_t), value :: n, incx, incy
    complex(c_double_complex), pointer, intent(in) :: x, y
    type(dagblas_request), intent(out), optional :: request
    zswap_32 = dagblas_zswap(ctx, int(n, c_int64_t), x, int(incx, c_int64_t), y, &
        int(incy, c_int64_t), request)
  end function

  integer(c_int) function hscal_32(ctx, n, alpha, x, incx, request)
    type(c_ptr), value :: ctx
    integer(c_int32_t), value :: n, incx
    real(c_float), value :: alpha
    integer(c_int16_t), pointer, intent(in) :: x
    type(dagblas_request), intent(out), optional :: request
    hscal_32 = dagblas_hscal(ctx, int(n, c_int64_t), alpha, x, int(incx, c_int64_t), request)
  end function

  integer(c_int) function sscal_32(ctx, n, alpha, x, incx, request)
    type(c_ptr), value :: ctx
    integer(c_int32_t), value :: n, incx
    real(c_float), value :: alpha
    real(c_float), pointer, intent(in) :: x
    type(dagblas_request), intent(out), optional :: request
    sscal_32 = dagblas_sscal(ctx, int(n, c_int64_t), alpha, x, int(incx, c_int64_t), request)
  end function

  integer(c_int) function dscal_32(ctx, n, alpha, x, incx, request)
    type(c_ptr), value :: ctx
    integer(c_int32_t), value :: n, incx
    real(c_double), value :: alpha
    real(c_double), pointer, intent(in) :: x
    type(dagblas_request), intent(out), optional :: request
    dscal_32 = dagblas_dscal(ctx, int(n, c_int64_t), alpha, x, int(incx, c_int64_t), request)
  end function

  integer(c_int) function cscal_32(ctx, n, alpha, x, incx, request)
    type(c_ptr), value :: ctx
    integer(c_int32_t), value :: n, incx
    complex(c_float_complex), intent(in) :: alpha
    complex(c_float_complex), pointer, intent(in) :: x
    type(dagblas_request), intent(out), optional :: request
    cscal_32 = dagblas_cscal(ctx, int(n, c_int64_t), alpha, x, int(incx, c_int64_t), request)
  end function

  integer(c_int) function zscal_32(ctx, n, alpha, x, incx, request)
    type(c_ptr), value :: ctx
    integer(c_int32_t), value :: n, incx
    complex(c_double_complex), intent(in) :: alpha
    complex(c_double_complex), pointer, intent(in) :: x
    type(dagblas_request), intent(out), optional :: request
    zscal_32 = dagblas_zscal(ctx, int(n, c_int64_t), alpha, x, int(incx, c_int64_t), request)
  end function

  integer(c_int) function csscal_32(ctx, n, alpha, x, incx, request)
    type(c_ptr), value :: ctx
    integer(c_int32_t), value :: n, incx
    real(c_float), value :: alpha
    complex(c_float_complex), pointer, intent(in) :: x
    type(dagblas_request), intent(out), optional :: request
    csscal_32 = dagblas_csscal(ctx, int(n, c_int64_t), alpha, x, int(incx, c_int64_t), request)
  end function

  integer(c_int) function zdscal_32(ctx, n, alpha, x, incx, request)
    type(c_ptr), value :: ctx
    integer(c_int32_t), value :: n, incx
    real(c_double), value :: alpha
    complex(c_double_complex), pointer, intent(in) :: x
    type(dagblas_request), intent(out), optional :: request
    zdscal_32 = dagblas_zdscal(ctx, int(n, c_int64_t), alpha, x, int(incx, c_int64_t), request)
  end function

  integer(c_int) function hcopy_32(ctx, n, x, incx, y, incy, request)
    type(c_ptr), value :: ctx
    integer(c_int32_t), value :: n, incx, incy
    integer(c_int16_t), pointer, intent(in) :: x, y
    type(dagblas_request), intent(out), optional :: request
    hcopy_32 = dagblas_hcopy(ctx, int(n, c_int64_t), x, int(incx, c_int64_t), y, &
        int(incy, c_int64_t), request)
  end function

  integer(c_int) function scopy_32(ctx, n, x, incx, y, incy, request)
    type(c_ptr), value :: ctx
    integer(c_int32_t), value :: n, incx, incy
    real(c_float), pointer, intent(in) :: x, y
    type(dagblas_request), intent(out), optional :: request
    scopy_32 = dagblas_scopy(ctx, int(n, c_int64_t), x, int(incx, c_int64_t), y, &
        int(incy, c_int64_t), request)
  end function

  integer(c_int) function dcopy_32(ctx, n, x, incx, y, incy, request)
    type(c_ptr), value :: ctx
    integer(c_int32_t), value :: n, incx, incy
    real(c_double), pointer, intent(in) :: x, y
    type(dagblas_request), intent(out), optional :: request
    dcopy_32 = dagblas_dcopy(ctx, int(n, c_int64_t), x, int(incx, c_int64_t), y, &
        int(incy, c_int64_t), request)
  end function

  integer(c_int) function ccopy_32(ctx, n, x, incx, y, incy, request)
    type(c_ptr), value :: ctx
    integer(c_int32_t), value :: n, incx, incy
    complex(c_float_complex), pointer, intent(in) :: x, y
    type(dagblas_request), intent(out), optional :: request
    ccopy_32 = dagblas_ccopy(ctx, int(n, c_int64_t), x, int(incx, c_int64_t), y, &
        int(incy, c_int64_t), request)
  end function

  integer(c_int) function zcopy_32(ctx, n, x, incx, y, incy, request)
    type(c_ptr), value :: ctx
    integer(c_int32_t), value :: n, incx, incy
    complex(c_double_complex), pointer, intent(in) :: x, y
    type(dagblas_request), intent(out), optional :: request
    zcopy_32 = dagblas_zcopy(ctx, int(n, c_int64_t), x, int(incx, c_int64_t), y, &
        int(incy, c_int64_t), request)
  end function

  integer(c_int) function haxpy_32(ctx, n, alpha, x, incx, y, incy, request)
    type(c_ptr), value :: ctx
    integer(c_int32_t), value :: n, incx, incy
    real(c_float), value :: alpha
    integer(c_int16_t), pointer, intent(in) :: x, y
    type(dagblas_request), intent(out), optional :: request
    haxpy_32 = dagblas_haxpy(ctx, int(n, c_int64_t), alpha, x, int(incx, c_int64_t), y, &
        int(incy, c_int64_t), request)
  end function

  integer(c_int) function saxpy_32(ctx, n, alpha, x, incx, y, incy, request)
    type(c_ptr), value :: ctx
    integer(c_int32_t), value :: n, incx, incy
    real(c_float), value :: alpha
    real(c_float), pointer, intent(in) :: x, y
    type(dagblas_request), intent(out), optional :: request
    saxpy_32 = dagblas_saxpy(ctx, int(n, c_int64_t), alpha, x, int(incx, c_int64_t), y, &
        int(incy, c_int64_t), request)
  end function

  integer(c_int) function daxpy_32(ctx, n, alpha, x, incx, y, incy, request)
    type(c_ptr), value :: ctx
    integer(c_int32_t), value :: n, incx, incy
    real(c_double), value :: alpha
    real(c_double), pointer, intent(in) :: x, y
    type(dagblas_request), intent(out), optional :: request
    daxpy_32 = dagblas_daxpy(ctx, int(n, c_int64_t), alpha, x, int(incx, c_int64_t), y, &
        int(incy, c_int64_t), request)
  end function

  integer(c_int) function caxpy_32(ctx, n, alpha, x, incx, y, incy, request)
    type(c_ptr), value :: ctx
    integer(c_int32_t), value :: n, incx, incy
    complex(c_float_complex), intent(in) :: alpha
    complex(c_float_complex), pointer, intent(in) :: x, y
    type(dagblas_request), intent(out), optional :: request
    caxpy_32 = dagblas_caxpy(ctx, int(n, c_int64_t), alpha, x, int(incx, c_int64_t), y, &
        int(incy, c_int64_t), request)
  end function

  integer(c_int) function zaxpy_32(ctx, n, alpha, x, incx, y, incy, request)
    type(c_ptr), value :: ctx
    integer(c_int32_t), value :: n, incx, incy
    complex(c_double_complex), intent(in) :: alpha
    complex(c_double_complex), pointer, intent(in) :: x, y
    type(dagblas_request), intent(out), optional :: request
    zaxpy_32 = dagblas_zaxpy(ctx, int(n, c_int64_t), alpha, x, int(incx, c_int64_t), y, &
        int(incy, c_int64_t), request)
  end function

  integer(c_int) function haxpby_32(ctx, n, alpha, x, incx, beta, y, incy, request)
    type(c_ptr), value :: ctx
    integer(c_int32_t), value :: n, incx, incy
    real(c_float), value :: alpha, beta
    integer(c_int16_t), pointer, intent(in) :: x, y
    type(dagblas_request), intent(out), optional :: request
    haxpby_32 = dagblas_haxpby(ctx, int(n, c_int64_t), alpha, x, int(incx, c_int64_t), beta, y, &
        int(incy, c_int64_t), request)
  end function

  integer(c_int) function saxpby_32(ctx, n, alpha, x, incx, beta, y, incy, request)
    type(c_ptr), value :: ctx
    integer(c_int32_t), value :: n, incx, incy
    real(c_float), value :: alpha, beta
    real(c_float), pointer, intent(in) :: x, y
    type(dagblas_request), intent(out), optional :: request
    saxpby_32 = dagblas_saxpby(ctx, int(n, c_int64_t), alpha, x, int(incx, c_int64_t), beta, y, &
        int(incy, c_int64_t), request)
  end function

  integer(c_int) function daxpby_32(ctx, n, alpha, x, incx, beta, y, incy, request)
    type(c_ptr), value :: ctx
    integer(c_int32_t), value :: n, incx, incy
    real(c_double), value :: alpha, beta
    real(c_double), pointer, intent(in) :: x, y
    type(dagblas_request), intent(out), optional :: request
    daxpby_32 = dagblas_daxpby(ctx, int(n, c_int64_t), alpha, x, int(incx, c_int64_t), beta, y, &
        int(incy, c_int64_t), request)
  end function

  integer(c_int) function caxpby_32(ctx, n, alpha, x, incx, beta, y, incy, request)
    type(c_ptr), value :: ctx
    integer(c_int32_t), value :: n, incx, incy
    complex(c_float_complex), intent(in) :: alpha, beta
    complex(c_float_complex), pointer, intent(in) :: x, y
    type(dagblas_request), intent(out), optional :: request
    caxpby_32 = dagblas_caxpby(ctx, int(n, c_int64_t), alpha, x, int(incx, c_int64_t), beta, y, &
        int(incy, c_int64_t), request)
  end function

  integer(c_int) function zaxpby_32(ctx, n, alpha, x, incx, beta, y, incy, request)
    type(c_ptr), value :: ctx
    integer(c_int32_t), value :: n, incx, incy
    complex(c_double_complex), intent(in) :: alpha, beta
    complex(c_double_complex), pointer, intent(in) :: x, y
    type(dagblas_request), intent(out), optional :: request
    zaxpby_32 = dagblas_zaxpby(ctx, int(n, c_int64_t), alpha, x, int(incx, c_int64_t), beta, y, &
        int(incy, c_int64_t), request)
  end function

  integer(c_int) function hdot_32(ctx, n, x, incx, y, incy, result, request)
    type(c_ptr), value :: ctx
    integer(c_int32_t), value :: n, incx, incy
    integer(c_int16_t), pointer, intent(in) :: x, y, result
    type(dagblas_request), intent(out), optional :: request
    hdot_32 = dagblas_hdot(ctx, int(n, c_int64_t), x, int(incx, c_int64_t), y, &
        int(incy, c_int64_t), result, request)
  end function

  integer(c_int) function sdot_32(ctx, n, x, incx, y, incy, result, request)
    type(c_ptr), value :: ctx
    integer(c_int32_t), value :: n, incx, incy
    real(c_float), pointer, intent(in) :: x, y, result
    type(dagblas_request), intent(out), optional :: request
    sdot_32 = dagblas_sdot(ctx, int(n, c_int64_t), x, int(incx, c_int64_t), y, &
        int(incy, c_int64_t), result, request)
  end function

  integer(c_int) function ddot_32(ctx, n, x, incx, y, incy, result, request)
    type(c_ptr), value :: ctx
    integer(c_int32_t), value :: n, incx, incy
    real(c_double), pointer, intent(in) :: x, y, result
    type(dagblas_request), intent(out), optional :: request
    ddot_32 = dagblas_ddot(ctx, int(n, c_int64_t), x, int(incx, c_int64_t), y, &
        int(incy, c_int64_t), result, request)
  end function

  integer(c_int) function cdotu_32(ctx, n, x, incx, y, incy, result, request)
    type(c_ptr), value :: ctx
    integer(c_int32_t), value :: n, incx, incy
    complex(c_float_complex), pointer, intent(in) :: x, y, result
    type(dagblas_request), intent(out), optional :: request
    cdotu_32 = dagblas_cdotu(ctx, int(n, c_int64_t), x, int(incx, c_int64_t), y, &
        int(incy, c_int64_t), result, request)
  end function

  integer(c_int) function zdotu_32(ctx, n, x, incx, y, incy, result, request)
    type(c_ptr), value :: ctx
    integer(c_int32_t), value :: n, incx, incy
    complex(c_double_complex), pointer, intent(in) :: x, y, result
    type(dagblas_request), intent(out), optional :: request
    zdotu_32 = dagblas_zdotu(ctx, int(n, c_int64_t), x, int(incx, c_int64_t), y, &
        int(incy, c_int64_t), result, request)
  end function

  integer(c_int) function cdotc_32(ctx, n, x, incx, y, incy, result, request)
    type(c_ptr), value :: ctx
    integer(c_int32_t), value :: n, incx, incy
    complex(c_float_complex), pointer, intent(in) :: x, y, result
    type(dagblas_request), intent(out), optional :: request
    cdotc_32 = dagblas_cdotc(ctx, int(n, c_int64_t), x, int(incx, c_int64_t), y, &
        int(incy, c_int64_t), result, request)
  end function

  integer(c_int) function zdotc_32(ctx, n, x, incx, y, incy, result, request)
    type(c_ptr), value :: ctx
    integer(c_int32_t), value :: n, incx, incy
    complex(c_double_complex), pointer, intent(in) :: x, y, result
    type(dagblas_request), intent(out), optional :: request
    zdotc_32 = dagblas_zdotc(ctx, int(n, c_int64_t), x, int(incx, c_int64_t), y, &
        int(incy, c_int64_t), result, request)
  end function

  integer(c_int) function sdsdot_32(ctx, n, alpha, x, incx, y, incy, result, request)
    type(c_ptr), value :: ctx
    integer(c_int32_t), value :: n, incx, incy
    real(c_float), value :: alpha
    real(c_float), pointer, intent(in) :: x, y, result
    type(dagblas_request), intent(out), optional :: request
    sdsdot_32 = dagblas_sdsdot(ctx, int(n, c_int64_t), alpha, x, int(incx, c_int64_t), y, &
        int(incy, c_int64_t), result, request)
  end function

  integer(c_int) function dsdot_32(ctx, n, x, incx, y, incy, result, request)
    type(c_ptr), value :: ctx
    integer(c_int32_t), value :: n, incx, incy
    real(c_float), pointer, intent(in) :: x, y
    real(c_double), pointer, intent(in) :: result
    type(dagblas_request), intent(out), optional :: request
    dsdot_32 = dagblas_dsdot(ctx, int(n, c_int64_t), x, int(incx, c_int64_t), y, &
        int(incy, c_int64_t), result, request)
  end function

  integer(c_int) function hnrm2_32(ctx, n, x, incx, result, request)
    type(c_ptr), value :: ctx
    integer(c_int32_t), value :: n, incx
    integer(c_int16_t), pointer, intent(in) :: x, result
    type(dagblas_request), intent(out), optional :: request
    hnrm2_32 = dagblas_hnrm2(ctx, int(n, c_int64_t), x, int(incx, c_int64_t), result, request)
  end function

  integer(c_int) function snrm2_32(ctx, n, x, incx, result, request)
    type(c_ptr), value :: ctx
    integer(c_int32_t), value :: n, incx
    real(c_float), pointer, intent(in) :: x, result
    type(dagblas_request), intent(out), optional :: request
    snrm2_32 = dagblas_snrm2(ctx, int(n, c_int64_t), x, int(incx, c_int64_t), result, request)
  end function

  integer(c_int) function dnrm2_32(ctx, n, x, incx, result, request)
    type(c_ptr), value :: ctx
    integer(c_int32_t), value :: n, incx
    real(c_double), pointer, intent(in) :: x, result
    type(dagblas_request), intent(out), optional :: request
    dnrm2_32 = dagblas_dnrm2(ctx, int(n, c_int64_t), x, int(incx, c_int64_t), result, request)
  end function

  integer(c_int) function scnrm2_32(ctx, n, x, incx, result, request)
    type(c_ptr), value :: ctx
    integer(c_int32_t), value :: n, incx
    complex(c_float_complex), pointer, intent(in) :: x
    real(c_float), pointer, intent(in) :: result
    type(dagblas_request), intent(out), optional :: request
    scnrm2_32 = dagblas_scnrm2(ctx, int(n, c_int64_t), x, int(incx, c_int64_t), result, request)
  end function

  integer(c_int) function dznrm2_32(ctx, n, x, incx, result, request)
    type(c_ptr), value :: ctx
    integer(c_int32_t), value :: n, incx
    complex(c_double_complex), pointer, intent(in) :: x
    real(c_double), pointer, intent(in) :: result
    type(dagblas_request), intent(out), optional :: request
    dznrm2_32 = dagblas_dznrm2(ctx, int(n, c_int64_t), x, int(incx, c_int64_t), result, request)
  end function

  integer(c_int) function hasum_32(ctx, n, x, incx, result, request)
    type(c_ptr), value :: ctx
    integer(c_int32_t), value :: n, incx
    integer(c_int16_t), pointer, intent(in) :: x, result
    type(dagblas_request), intent(out), optional :: request
    hasum_32 = dagblas_hasum(ctx, int(n, c_int64_t), x, int(incx, c_int64_t), result, request)
  end function

  integer(c_int) function sasum_32(ctx, n, x, incx, result, request)
    type(c_ptr), value :: ctx
    integer(c_int32_t), value :: n, incx
    real(c_float), pointer, intent(in) :: x, result
    type(dagblas_request), intent(out), optional :: request
    sasum_32 = dagblas_sasum(ctx, int(n, c_int64_t), x, int(incx, c_int64_t), result, request)
  end function

  integer(c_int) function dasum_32(ctx, n, x, incx, result, request)
    type(c_ptr), value :: ctx
    integer(c_int32_t), value :: n, incx
    real(c_double), pointer, intent(in) :: x, result
    type(dagblas_request), intent(out), optional :: request
    dasum_32 = dagblas_dasum(ctx, int(n, c_int64_t), x, int(incx, c_int64_t), result, request)
  end function

  integer(c_int) function scasum_32(ctx, n, x, incx, result, request)
    type(c_ptr), value :: ctx
    integer(c_int32_t), value :: n, incx
    complex(c_float_complex), pointer, intent(in) :: x
    real(c_float), pointer, intent(in) :: result
    type(dagblas_request), intent(out), optional :: request
    scasum_32 = dagblas_scasum(ctx, int(n, c_int64_t), x, int(incx, c_int64_t), result, request)
  end function

  integer(c_int) function dzasum_32(ctx, n, x, incx, result, request)
    type(c_ptr), value :: ctx
    integer(c_int32_t), value :: n, incx
    complex(c_double_complex), pointer, intent(in) :: x
    real(c_double), pointer, intent(in) :: result
    type(dagblas_request), intent(out), optional :: request
    dzasum_32 = dagblas_dzasum(ctx, int(n, c_int64_t), x, int(incx, c_int64_t), result, request)
  end function

  integer(c_int) function hsum_32(ctx, n, x, incx, result, request)
    type(c_ptr), value :: ctx
    integer(c_int32_t), value :: n, incx
    integer(c_int16_t), pointer, intent(in) :: x, result
    type(dagblas_request), intent(out), optional :: request
    hsum_32 = dagblas_hsum(ctx, int(n, c_int64_t), x, int(incx, c_int64_t), result, request)
  end function

  integer(c_int) function ssum_32(ctx, n, x, incx, result, request)
    type(c_ptr), value :: ctx
    integer(c_int32_t), value :: n, incx
    real(c_float), pointer, intent(in) :: x, result
    type(dagblas_request), intent(out), optional :: request
    ssum_32 = dagblas_ssum(ctx, int(n, c_int64_t), x, int(incx, c_int64_t), result, request)
  end function

  integer(c_int) function dsum_32(ctx, n, x, incx, result, request)
    type(c_ptr), value :: ctx
    integer(c_int32_t), value :: n, incx
    real(c_double), pointer, intent(in) :: x, result
    type(dagblas_request), intent(out), optional :: request
    dsum_32 = dagblas_dsum(ctx, int(n, c_int64_t), x, int(incx, c_int64_t), result, request)
  end function

  integer(c_int) function scsum_32(ctx, n, x, incx, result, request)
    type(c_ptr), value :: ctx
    integer(c_int32_t), value :: n, incx
    complex(c_float_complex), pointer, intent(in) :: x
    real(c_float), pointer, intent(in) :: result
    type(dagblas_request), intent(out), optional :: request
    scsum_32 = dagblas_scsum(ctx, int(n, c_int64_t), x, int(incx, c_int64_t), result, request)
  end function

  integer(c_int) function dzsum_32(ctx, n, x, incx, result, request)
    type(c_ptr), value :: ctx
    integer(c_int32_t), value :: n, incx
    complex(c_double_complex), pointer, intent(in) :: x
    real(c_double), pointer, intent(in) :: result
    type(dagblas_request), intent(out), optional :: request
    dzsum_32 = dagblas_dzsum(ctx, int(n, c_int64_t), x, int(incx, c_int64_t), result, request)
  end function

  integer(c_int) function ihamax_32(ctx, n, x, incx, result, request)
    type(c_ptr), value :: ctx
    integer(c_int32_t), value :: n, incx
    integer(c_int16_t), pointer, intent(in) :: x
    integer(c_int64_t), pointer, intent(in) :: result
    type(dagblas_request), intent(out), optional :: request
    ihamax_32 = dagblas_ihamax(ctx, int(n, c_int64_t), x, int(incx, c_int64_t), result, request)
  end function

  integer(c_int) function isamax_32(ctx, n, x, incx, result, request)
    type(c_ptr), value :: ctx
    integer(c_int32_t), value :: n, incx
    real(c_float), pointer, intent(in) :: x
    integer(c_int64_t), pointer, intent(in) :: result
    type(dagblas_request), intent(out), optional :: request
    isamax_32 = dagblas_isamax(ctx, int(n, c_int64_t), x, int(incx, c_int64_t), result, request)
  end function

  integer(c_int) function idamax_32(ctx, n, x, incx, result, request)
    type(c_ptr), value :: ctx
    integer(c_int32_t), value :: n, incx
    real(c_double), pointer, intent(in) :: x
    integer(c_int64_t), pointer, intent(in) :: result
    type(dagblas_request), intent(out), optional :: request
    idamax_32 = dagblas_idamax(ctx, int(n, c_int64_t), x, int(incx, c_int64_t), result, request)
  end function

  integer(c_int) function icamax_32(ctx, n, x, incx, result, request)
    type(c_ptr), value :: ctx
    integer(c_int32_t), value :: n, incx
    complex(c_float_complex), pointer, intent(in) :: x
    integer(c_int64_t), pointer, intent(in) :: result
    type(dagblas_request), intent(out), optional :: request
    icamax_32 = dagblas_icamax(ctx, int(n, c_int64_t), x, int(incx, c_int64_t), result, request)
  end function

  integer(c_int) function izamax_32(ctx, n, x, incx, result, request)
    type(c_ptr), value :: ctx
    integer(c_int32_t), value :: n, incx
    complex(c_double_complex), pointer, intent(in) :: x
    integer(c_int64_t), pointer, intent(in) :: result
    type(dagblas_request), intent(out), optional :: request
    izamax_32 = dagblas_izamax(ctx, int(n, c_int64_t), x, int(incx, c_int64_t), result, request)
  end function

  integer(c_int) function ihamin_32(ctx, n, x, incx, result, request)
    type(c_ptr), value :: ctx
    integer(c_int32_t), value :: n, incx
    integer(c_int16_t), pointer, intent(in) :: x
    integer(c_int64_t), pointer, intent(in) :: result
    type(dagblas_request), intent(out), optional :: request
    ihamin_32 = dagblas_ihamin(ctx, int(n, c_int64_t), x, int(incx, c_int64_t), result, request)
  end function

  integer(c_int) function isamin_32(ctx, n, x, incx, result, request)
    type(c_ptr), value :: ctx
    integer(c_int32_t), value :: n, incx
    real(c_float), pointer, intent(in) :: x
    integer(c_int64_t), pointer, intent(in) :: result
    type(dagblas_request), intent(out), optional :: request
    isamin_32 = dagblas_isamin(ctx, int(n, c_int64_t), x, int(incx, c_int64_t), result, request)
  end function

  integer(c_int) function idamin_32(ctx, n, x, incx, result, request)
    type(c_ptr), value :: ctx
    integer(c_int32_t), value :: n, incx
    real(c_double), pointer, intent(in) :: x
    integer(c_int64_t), pointer, intent(in) :: result
    type(dagblas_request), intent(out), optional :: request
    idamin_32 = dagblas_idamin(ctx, int(n, c_int64_t), x, int(incx, c_int64_t), result, request)
  end function

  integer(c_int) function icamin_32(ctx, n, x, incx, result, request)
    type(c_ptr), value :: ctx
    integer(c_int32_t), value :: n, incx
    complex(c_float_complex), pointer, intent(in) :: x
    integer(c_int64_t), pointer, intent(in) :: result
    type(dagblas_request), intent(out), optional :: request
    icamin_32 = dagblas_icamin(ctx, int(n, c_int64_t), x, int(incx, c_int64_t), result, request)
  end function

  integer(c_int) function izamin_32(ctx, n, x, incx, result, request)
    type(c_ptr), value :: ctx
    integer(c_int32_t), value :: n, incx
    complex(c_double_complex), pointer, intent(in) :: x
    integer(c_int64_t), pointer, intent(in) :: result
    type(dagblas_request), intent(out), optional :: request
    izamin_32 = dagblas_izamin(ctx, int(n, c_int64_t), x, int(incx, c_int64_t), result, request)
  end function

  integer(c_int) function ihmax_32(ctx, n, x, incx, result, request)
    type(c_ptr), value :: ctx
    integer(c_int32_t), value :: n, incx
    integer(c_int16_t), pointer, intent(in) :: x
    integer(c_int64_t), pointer, intent(in) :: result
    type(dagblas_request), intent(out), optional :: request
    ihmax_32 = dagblas_ihmax(ctx, int(n, c_int64_t), x, int(incx, c_int64_t), result, request)
  end function

  integer(c_int) function ismax_32(ctx, n, x, incx, result, request)
    type(c_ptr), value :: ctx
    integer(c_int32_t), value :: n, incx
    real(c_float), pointer, intent(in) :: x
    integer(c_int64_t), pointer, intent(in) :: result
    type(dagblas_request), intent(out), optional :: request
    ismax_32 = dagblas_ismax(ctx, int(n, c_int64_t), x, int(incx, c_int64_t), result, request)
  end function

  integer(c_int) function idmax_32(ctx, n, x, incx, result, request)
    type(c_ptr), value :: ctx
    integer(c_int32_t), value :: n, incx
    real(c_double), pointer, intent(in) :: x
    integer(c_int64_t), pointer, intent(in) :: result
    type(dagblas_request), intent(out), optional :: request
    idmax_32 = dagblas_idmax(ctx, int(n, c_int64_t), x, int(incx, c_int64_t), result, request)
  end function

  integer(c_int) function icmax_32(ctx, n, x, incx, result, request)
    type(c_ptr), value :: ctx
    integer(c_int32_t), value :: n, incx
    complex(c_float_complex), pointer, intent(in) :: x
    integer(c_int64_t), pointer, intent(in) :: result
    type(dagblas_request), intent(out), optional :: request
    icmax_32 = dagblas_icmax(ctx, int(n, c_int64_t), x, int(incx, c_int64_t), result, request)
  end function

  integer(c_int) function izmax_32(ctx, n, x, incx, result, request)
    type(c_ptr), value :: ctx
    integer(c_int32_t), value :: n, incx
    complex(c_double_complex), pointer, intent(in) :: x
    integer(c_int64_t), pointer, intent(in) :: result
    type(dagblas_request), intent(out), optional :: request
    izmax_32 = dagblas_izmax(ctx, int(n, c_int64_t), x, int(incx, c_int64_t), result, request)
  end function

  integer(c_int) function ihmin_32(ctx, n, x, incx, result, request)
    type(c_ptr), value :: ctx
    integer(c_int32_t), value :: n, incx
    integer(c_int16_t), pointer, intent(in) :: x
    integer(c_int64_t), pointer, intent(in) :: result
    type(dagblas_request), intent(out), optional :: request
    ihmin_32 = dagblas_ihmin(ctx, int(n, c_int64_t), x, int(incx, c_int64_t), result, request)
  end function

  integer(c_int) function ismin_32(ctx, n, x, incx, result, request)
    type(c_ptr), value :: ctx
    integer(c_int32_t), value :: n, incx
    real(c_float), pointer, intent(in) :: x
    integer(c_int64_t), pointer, intent(in) :: result
    type(dagblas_request), intent(out), optional :: request
    ismin_32 = dagblas_ismin(ctx, int(n, c_int64_t), x, int(incx, c_int64_t), result, request)
  end function

  integer(c_int) function idmin_32(ctx, n, x, incx, result, request)
    type(c_ptr), value :: ctx
    integer(c_int32_t), value :: n, incx
    real(c_double), pointer, intent(in) :: x
    integer(c_int64_t), pointer, intent(in) :: result
    type(dagblas_request), intent(out), optional :: request
    idmin_32 = dagblas_idmin(ctx, int(n, c_int64_t), x, int(incx, c_int64_t), result, request)
  end function

  integer(c_int) function icmin_32(ctx, n, x, incx, result, request)
    type(c_ptr), value :: ctx
    integer(c_int32_t), value :: n, incx
    complex(c_float_complex), pointer, intent(in) :: x
    integer(c_int64_t), pointer, intent(in) :: result
    type(dagblas_request), intent(out), optional :: request
    icmin_32 = dagblas_icmin(ctx, int(n, c_int64_t), x, int(incx, c_int64_t), result, request)
  end function

  integer(c_int) function izmin_32(ctx, n, x, incx, result, request)
    type(c_ptr), value :: ctx
    integer(c_int32_t), value :: n, incx
    complex(c_double_complex), pointer, intent(in) :: x
    integer(c_int64_t), pointer, intent(in) :: result
    type(dagblas_request), intent(out), optional :: request
    izmin_32 = dagblas_izmin(ctx, int(n, c_int64_t), x, int(incx, c_int64_t), result, request)
  end function

  integer(c_int) function haxpy_indirect_32(ctx, n, alpha, p, q, x, incx, y, incy, request)
    type(c_ptr), value :: ctx
    integer(c_int32_t), value :: n, incx, incy
    real(c_float), value :: alpha
    integer(c_int16_t), pointer, intent(in) :: p, q, x, y
    type(dagblas_request), intent(out), optional :: request
    haxpy_indirect_32 = dagblas_haxpy_indirect(ctx, int(n, c_int64_t), alpha, p, q, x, &
        int(incx, c_int64_t), y, int(incy, c_int64_t), request)
  end function

  integer(c_int) function saxpy_indirect_32(ctx, n, alpha, p, q, x, incx, y, incy, request)
    type(c_ptr), value :: ctx
    integer(c_int32_t), value :: n, incx, incy
    real(c_float), value :: alpha
    real(c_float), pointer, intent(in) :: p, q, x, y
    type(dagblas_request), intent(out), optional :: request
    saxpy_indirect_32 = dagblas_saxpy_indirect(ctx, int(n, c_int64_t), alpha, p, q, x, &
        int(incx, c_int64_t), y, int(incy, c_int64_t), request)
  end function

  integer(c_int) function daxpy_indirect_32(ctx, n, alpha, p, q, x, incx, y, incy, request)
    type(c_ptr), value :: ctx
    integer(c_int32_t), value :: n, incx, incy
    real(c_double), value :: alpha
    real(c_double), pointer, intent(in) :: p, q, x, y
    type(dagblas_request), intent(out), optional :: request
    daxpy_indirect_32 = dagblas_daxpy_indirect(ctx, int(n, c_int64_t), alpha, p, q, x, &
        int(incx, c_int64_t), y, int(incy, c_int64_t), request)
  end function

  integer(c_int) function caxpy_indirect_32(ctx, n, alpha, p, q, x, incx, y, incy, request)
    type(c_ptr), value :: ctx
    integer(c_int32_t), value :: n, incx, incy
    complex(c_float_complex), intent(in) :: alpha
    complex(c_float_complex), pointer, intent(in) :: p, q, x, y
    type(dagblas_request), intent(out), optional :: request
    caxpy_indirect_32 = dagblas_caxpy_indirect(ctx, int(n, c_int64_t), alpha, p, q, x, &
        int(incx, c_int64_t), y, int(incy, c_int64_t), request)
  end function

  integer(c_int) function zaxpy_indirect_32(ctx, n, alpha, p, q, x, incx, y, incy, request)
    type(c_ptr), value :: ctx
    integer(c_int32_t), value :: n, incx, incy
    complex(c_double_complex), intent(in) :: alpha
    complex(c_double_complex), pointer, intent(in) :: p, q, x, y
    type(dagblas_request), intent(out), optional :: request
    zaxpy_indirect_32 = dagblas_zaxpy_indirect(ctx, int(n, c_int64_t), alpha, p, q, x, &
        int(incx, c_int64_t), y, int(incy, c_int64_t), request)
  end function

  integer(c_int) function haypx_indirect_32(ctx, n, alpha, x, incx, beta, p, q, y, incy, request)
    type(c_ptr), value :: ctx
    integer(c_int32_t), value :: n, incx, incy
    real(c_float), value :: alpha, beta
    integer(c_int16_t), pointer, intent(in) :: x, p, q, y
    type(dagblas_request), intent(out), optional :: request
    haypx_indirect_32 = dagblas_haypx_indirect(ctx, int(n, c_int64_t), alpha, x, &
        int(incx, c_int64_t), beta, p, q, y, int(incy, c_int64_t), request)
  end function

  integer(c_int) function saypx_indirect_32(ctx, n, alpha, x, incx, beta, p, q, y, incy, request)
    type(c_ptr), value :: ctx
    integer(c_int32_t), value :: n, incx, incy
    real(c_float), value :: alpha, beta
    real(c_float), pointer, intent(in) :: x, p, q, y
    type(dagblas_request), intent(out), optional :: request
    saypx_indirect_32 = dagblas_saypx_indirect(ctx, int(n, c_int64_t), alpha, x, &
        int(incx, c_int64_t), beta, p, q, y, int(incy, c_int64_t), request)
  end function

  integer(c_int) function daypx_indirect_32(ctx, n, alpha, x, incx, beta, p, q, y, incy, request)
    type(c_ptr), value :: ctx
    integer(c_int32_t), value :: n, incx, incy
    real(c_double), value :: alpha, beta
    real(c_double), pointer, intent(in) :: x, p, q, y
    type(dagblas_request), intent(out), optional :: request
    daypx_indirect_32 = dagblas_daypx_indirect(ctx, int(n, c_int64_t), alpha, x, &
        int(incx, c_int64_t), beta, p, q, y, int(incy, c_int64_t), request)
  end function

  integer(c_int) function caypx_indirect_32(ctx, n, alpha, x, incx, beta, p, q, y, incy, request)
    type(c_ptr), value :: ctx
    integer(c_int32_t), value :: n, incx, incy
    complex(c_float_complex), intent(in) :: alpha, beta
    complex(c_float_complex), pointer, intent(in) :: x, p, q, y
    type(dagblas_request), intent(out), optional :: request
    caypx_indirect_32 = dagblas_caypx_indirect(ctx, int(n, c_int64_t), alpha, x, &
        int(incx, c_int64_t), beta, p, q, y, int(incy, c_int64_t), request)
  end function

  integer(c_int) function zaypx_indirect_32(ctx, n, alpha, x, incx, beta, p, q, y, incy, request)
    type(c_ptr), value :: ctx
    integer(c_int32_t), value :: n, incx, incy
    complex(c_double_complex), intent(in) :: alpha, beta
    complex(c_double_complex), pointer, intent(in) :: x, p, q, y
    type(dagblas_request), intent(out), optional :: request
    zaypx_indirect_32 = dagblas_zaypx_indirect(ctx, int(n, c_int64_t), alpha, x, &
        int(incx, c_int64_t), beta, p, q, y, int(incy, c_int64_t), request)
  end function

  integer(c_int) function haxpby_indirect_32(ctx, n, alpha, p, x, incx, beta, q, y, incy, request)
    type(c_ptr), value :: ctx
    integer(c_int32_t), value :: n, incx, incy
    real(c_float), value :: alpha, beta
    integer(c_int16_t), pointer, intent(in) :: p, x, q, y
    type(dagblas_request), intent(out), optional :: request
    haxpby_indirect_32 = dagblas_haxpby_indirect(ctx, int(n, c_int64_t), alpha, p, x, &
        int(incx, c_int64_t), beta, q, y, int(incy, c_int64_t), request)
  end function

  integer(c_int) function saxpby_indirect_32(ctx, n, alpha, p, x, incx, beta, q, y, incy, request)
    type(c_ptr), value :: ctx
    integer(c_int32_t), value :: n, incx, incy
    real(c_float), value :: alpha, beta
    real(c_float), pointer, intent(in) :: p, x, q, y
    type(dagblas_request), intent(out), optional :: request
    saxpby_indirect_32 = dagblas_saxpby_indirect(ctx, int(n, c_int64_t), alpha, p, x, &
        int(incx, c_int64_t), beta, q, y, int(incy, c_int64_t), request)
  end function

  integer(c_int) function daxpby_indirect_32(ctx, n, alpha, p, x, incx, beta, q, y, incy, request)
    type(c_ptr), value :: ctx
    integer(c_int32_t), value :: n, incx, incy
    real(c_double), value :: alpha, beta
    real(c_double), pointer, intent(in) :: p, x, q, y
    type(dagblas_request), intent(out), optional :: request
    daxpby_indirect_32 = dagblas_daxpby_indirect(ctx, int(n, c_int64_t), alpha, p, x, &
        int(incx, c_int64_t), beta, q, y, int(incy, c_int64_t), request)
  end function

  integer(c_int) function caxpby_indirect_32(ctx, n, alpha, p, x, incx, beta, q, y, incy, request)
    type(c_ptr), value :: ctx
    integer(c_int32_t), value :: n, incx, incy
    complex(c_float_complex), intent(in) :: alpha, beta
    complex(c_float_complex), pointer, intent(in) :: p, x, q, y
    type(dagblas_request), intent(out), optional :: request
    caxpby_indirect_32 = dagblas_caxpby_indirect(ctx, int(n, c_int64_t), alpha, p, x, &
        int(incx, c_int64_t), beta, q, y, int(incy, c_int64_t), request)
  end function

  integer(c_int) function zaxpby_indirect_32(ctx, n, alpha, p, x, incx, beta, q, y, incy, request)
    type(c_ptr), value :: ctx
    integer(c_int32_t), value :: n, incx, incy
    complex(c_double_complex), intent(in) :: alpha, beta
    complex(c_double_complex), pointer, intent(in) :: p, x, q, y
    type(dagblas_request), intent(out), optional :: request
    zaxpby_indirect_32 = dagblas_zaxpby_indirect(ctx, int(n, c_int64_t), alpha, p, x, &
        int(incx, c_int64_t), beta, q, y, int(incy, c_int64_t), request)
  end function

  integer(c_int) function hscal_indirect_32(ctx, n, alpha, p, q, x, incx, request)
    type(c_ptr), value :: ctx
    integer(c_int32_t), value :: n, incx
    real(c_float), value :: alpha
    integer(c_int16_t), pointer, intent(in) :: p, q, x
    type(dagblas_request), intent(out), optional :: request
    hscal_indirect_32 = dagblas_hscal_indirect(ctx, int(n, c_int64_t), alpha, p, q, x, &
        int(incx, c_int64_t), request)
  end function

  integer(c_int) function sscal_indirect_32(ctx, n, alpha, p, q, x, incx, request)
    type(c_ptr), value :: ctx
    integer(c_int32_t), value :: n, incx
    real(c_float), value :: alpha
    real(c_float), pointer, intent(in) :: p, q, x
    type(dagblas_request), intent(out), optional :: request
    sscal_indirect_32 = dagblas_sscal_indirect(ctx, int(n, c_int64_t), alpha, p, q, x, &
        int(incx, c_int64_t), request)
  end function

  integer(c_int) function dscal_indirect_32(ctx, n, alpha, p, q, x, incx, request)
    type(c_ptr), value :: ctx
    integer(c_int32_t), value :: n, incx
    real(c_double), value :: alpha
    real(c_double), pointer, intent(in) :: p, q, x
    type(dagblas_request), intent(out), optional :: request
    dscal_indirect_32 = dagblas_dscal_indirect(ctx, int(n, c_int64_t), alpha, p, q, x, &
        int(incx, c_int64_t), request)
  end function

  integer(c_int) function cscal_indirect_32(ctx, n, alpha, p, q, x, incx, request)
    type(c_ptr), value :: ctx
    integer(c_int32_t), value :: n, incx
    complex(c_float_complex), intent(in) :: alpha
    complex(c_float_complex), pointer, intent(in) :: p, q, x
    type(dagblas_request), intent(out), optional :: request
    cscal_indirect_32 = dagblas_cscal_indirect(ctx, int(n, c_int64_t), alpha, p, q, x, &
        int(incx, c_int64_t), request)
  end function

  integer(c_int) function zscal_indirect_32(ctx, n, alpha, p, q, x, incx, request)
    type(c_ptr), value :: ctx
    integer(c_int32_t), value :: n, incx
    complex(c_double_complex), intent(in) :: alpha
    complex(c_double_complex), pointer, intent(in) :: p, q, x
    type(dagblas_request), intent(out), optional :: request
    zscal_indirect_32 = dagblas_zscal_indirect(ctx, int(n, c_int64_t), alpha, p, q, x, &
        int(incx, c_int64_t), request)
  end function

  integer(c_int) function csscal_indirect_32(ctx, n, alpha, p, q, x, incx, request)
    type(c_ptr), value :: ctx
    integer(c_int32_t), value :: n, incx
    real(c_float), value :: alpha
    real(c_float), pointer, intent(in) :: p, q
    complex(c_float_complex), pointer, intent(in) :: x
    type(dagblas_request), intent(out), optional :: request
    csscal_indirect_32 = dagblas_csscal_indirect(ctx, int(n, c_int64_t), alpha, p, q, x, &
        int(incx, c_int64_t), request)
  end function

  integer(c_int) function zdscal_indirect_32(ctx, n, alpha, p, q, x, incx, request)
    type(c_ptr), value :: ctx
    integer(c_int32_t), value :: n, incx
    real(c_double), value :: alpha
    real(c_double), pointer, intent(in) :: p, q
    complex(c_double_complex), pointer, intent(in) :: x
    type(dagblas_request), intent(out), optional :: request
    zdscal_indirect_32 = dagblas_zdscal_indirect(ctx, int(n, c_int64_t), alpha, p, q, x, &
        int(incx, c_int64_t), request)
  end function

end module
