! Generated from tools/generate/routines.py; do not edit.
module dagblas_mpi_lapack
  use dagblas_mpi_runtime
  implicit none
  private :: pspotrf_32, pdpotrf_32, pcpotrf_32, pzpotrf_32, pspotrs_32, pdpotrs_32, pcpotrs_32, &
      pzpotrs_32, psposv_32, pdposv_32, pcposv_32, pzposv_32
  interface dagblas_pspotrf
    module procedure dagblas_pspotrf, pspotrf_32
  end interface
  interface dagblas_pdpotrf
    module procedure dagblas_pdpotrf, pdpotrf_32
  end interface
  interface dagblas_pcpotrf
    module procedure dagblas_pcpotrf, pcpotrf_32
  end interface
  interface dagblas_pzpotrf
    module procedure dagblas_pzpotrf, pzpotrf_32
  end interface
  interface dagblas_pspotrs
    module procedure dagblas_pspotrs, pspotrs_32
  end interface
  interface dagblas_pdpotrs
    module procedure dagblas_pdpotrs, pdpotrs_32
  end interface
  interface dagblas_pcpotrs
    module procedure dagblas_pcpotrs, pcpotrs_32
  end interface
  interface dagblas_pzpotrs
    module procedure dagblas_pzpotrs, pzpotrs_32
  end interface
  interface dagblas_psposv
    module procedure dagblas_psposv, psposv_32
  end interface
  interface dagblas_pdposv
    module procedure dagblas_pdposv, pdposv_32
  end interface
  interface dagblas_pcposv
    module procedure dagblas_pcposv, pcposv_32
  end interface
  interface dagblas_pzposv
    module procedure dagblas_pzposv, pzposv_32
  end interface
contains

  integer(c_int) function dagblas_pspotrf(ctx, uplo, n, a, ia, ja, info, request)
    type(c_ptr), value :: ctx
    integer(c_int), value :: uplo
    integer(c_int64_t), value :: n, ia, ja
    type(dagblas_mpi_matrix), intent(in) :: a
    integer(c_int64_t), pointer, intent(in) :: info
    type(dagblas_request), intent(out), optional :: request
    interface
      integer(c_int) function in_c(ctx, uplo, n, a, ia, ja, info, &
          request) bind(C, name="dagblas_pspotrf")
        import
        type(c_ptr), value :: ctx
        integer(c_int), value :: uplo
        integer(c_int64_t), value :: n, ia, ja
        type(dagblas_mpi_matrix), intent(in) :: a
        integer(c_int64_t), target, optional, intent(in) :: info
        type(dagblas_request), intent(out), optional :: request
      end function
    end interface
    dagblas_pspotrf = in_c(ctx, uplo, n, a, ia, ja, info, request)
  end function

  integer(c_int) function dagblas_pdpotrf(ctx, uplo, n, a, ia, ja, info, request)
    type(c_ptr), value :: ctx
    integer(c_int), value :: uplo
    integer(c_int64_t), value :: n, ia, ja
    type(dagblas_mpi_matrix), intent(in) :: a
    integer(c_int64_t), pointer, intent(in) :: info
    type(dagblas_request), intent(out), optional :: request
    interface
      integer(c_int) function in_c(ctx, uplo, n, a, ia, ja, info, &
          request) bind(C, name="dagblas_pdpotrf")
        import
        type(c_ptr), value :: ctx
        integer(c_int), value :: uplo
        integer(c_int64_t), value :: n, ia, ja
        type(dagblas_mpi_matrix), intent(in) :: a
        integer(c_int64_t), target, optional, intent(in) :: info
        type(dagblas_request), intent(out), optional :: request
      end function
    end interface
    dagblas_pdpotrf = in_c(ctx, uplo, n, a, ia, ja, info, request)
  end function

  integer(c_int) function dagblas_pcpotrf(ctx, uplo, n, a, ia, ja, info, request)
    type(c_ptr), value :: ctx
    integer(c_int), value :: uplo
    integer(c_int64_t), value :: n, ia, ja
    type(dagblas_mpi_matrix), intent(in) :: a
    integer(c_int64_t), pointer, intent(in) :: info
    type(dagblas_request), intent(out), optional :: request
    interface
      integer(c_int) function in_c(ctx, uplo, n, a, ia, ja, info, &
          request) bind(C, name="dagblas_pcpotrf")
        import
        type(c_ptr), value :: ctx
        integer(c_int), value :: uplo
        integer(c_int64_t), value :: n, ia, ja
        type(dagblas_mpi_matrix), intent(in) :: a
        integer(c_int64_t), target, optional, intent(in) :: info
        type(dagblas_request), intent(out), optional :: request
      end function
    end interface
    dagblas_pcpotrf = in_c(ctx, uplo, n, a, ia, ja, info, request)
  end function

  integer(c_int) function dagblas_pzpotrf(ctx, uplo, n, a, ia, ja, info, request)
    type(c_ptr), value :: ctx
    integer(c_int), value :: uplo
    integer(c_int64_t), value :: n, ia, ja
    type(dagblas_mpi_matrix), intent(in) :: a
    integer(c_int64_t), pointer, intent(in) :: info
    type(dagblas_request), intent(out), optional :: request
    interface
      integer(c_int) function in_c(ctx, uplo, n, a, ia, ja, info, &
          request) bind(C, name="dagblas_pzpotrf")
        import
        type(c_ptr), value :: ctx
        integer(c_int), value :: uplo
        integer(c_int64_t), value :: n, ia, ja
        type(dagblas_mpi_matrix), intent(in) :: a
        integer(c_int64_t), target, optional, intent(in) :: info
        type(dagblas_request), intent(out), optional :: request
      end function
    end interface
    dagblas_pzpotrf = in_c(ctx, uplo, n, a, ia, ja, info, request)
  end function

  integer(c_int) function dagblas_pspotrs(ctx, uplo, n, nrhs, a, ia, ja, b, ib, jb, request)
    type(c_ptr), value :: ctx
    integer(c_int), value :: uplo
    integer(c_int64_t), value :: n, nrhs, ia, ja, ib, jb
    type(dagblas_mpi_matrix), intent(in) :: a, b
    type(dagblas_request), intent(out), optional :: request
    interface
      integer(c_int) function in_c(ctx, uplo, n, nrhs, a, ia, ja, b, ib, jb, &
          request) bind(C, name="dagblas_pspotrs")
        import
        type(c_ptr), value :: ctx
        integer(c_int), value :: uplo
        integer(c_int64_t), value :: n, nrhs, ia, ja, ib, jb
        type(dagblas_mpi_matrix), intent(in) :: a, b
        type(dagblas_request), intent(out), optional :: request
      end function
    end interface
    dagblas_pspotrs = in_c(ctx, uplo, n, nrhs, a, ia, ja, b, ib, jb, request)
  end function

  integer(c_int) function dagblas_pdpotrs(ctx, uplo, n, nrhs, a, ia, ja, b, ib, jb, request)
    type(c_ptr), value :: ctx
    integer(c_int), value :: uplo
    integer(c_int64_t), value :: n, nrhs, ia, ja, ib, jb
    type(dagblas_mpi_matrix), intent(in) :: a, b
    type(dagblas_request), intent(out), optional :: request
    interface
      integer(c_int) function in_c(ctx, uplo, n, nrhs, a, ia, ja, b, ib, jb, &
          request) bind(C, name="dagblas_pdpotrs")
        import
        type(c_ptr), value :: ctx
        integer(c_int), value :: uplo
        integer(c_int64_t), value :: n, nrhs, ia, ja, ib, jb
        type(dagblas_mpi_matrix), intent(in) :: a, b
        type(dagblas_request), intent(out), optional :: request
      end function
    end interface
    dagblas_pdpotrs = in_c(ctx, uplo, n, nrhs, a, ia, ja, b, ib, jb, request)
  end function

  integer(c_int) function dagblas_pcpotrs(ctx, uplo, n, nrhs, a, ia, ja, b, ib, jb, request)
    type(c_ptr), value :: ctx
    integer(c_int), value :: uplo
    integer(c_int64_t), value :: n, nrhs, ia, ja, ib, jb
    type(dagblas_mpi_matrix), intent(in) :: a, b
    type(dagblas_request), intent(out), optional :: request
    interface
      integer(c_int) function in_c(ctx, uplo, n, nrhs, a, ia, ja, b, ib, jb, &
          request) bind(C, name="dagblas_pcpotrs")
        import
        type(c_ptr), value :: ctx
        integer(c_int), value :: uplo
        integer(c_int64_t), value :: n, nrhs, ia, ja, ib, jb
        type(dagblas_mpi_matrix), intent(in) :: a, b
        type(dagblas_request), intent(out), optional :: request
      end function
    end interface
    dagblas_pcpotrs = in_c(ctx, uplo, n, nrhs, a, ia, ja, b, ib, jb, request)
  end function

  integer(c_int) function dagblas_pzpotrs(ctx, uplo, n, nrhs, a, ia, ja, b, ib, jb, request)
    type(c_ptr), value :: ctx
    integer(c_int), value :: uplo
    integer(c_int64_t), value :: n, nrhs, ia, ja, ib, jb
    type(dagblas_mpi_matrix), intent(in) :: a, b
    type(dagblas_request), intent(out), optional :: request
    interface
      integer(c_int) function in_c(ctx, uplo, n, nrhs, a, ia, ja, b, ib, jb, &
          request) bind(C, name="dagblas_pzpotrs")
        import
        type(c_ptr), value :: ctx
        integer(c_int), value :: uplo
        integer(c_int64_t), value :: n, nrhs, ia, ja, ib, jb
        type(dagblas_mpi_matrix), intent(in) :: a, b
        type(dagblas_request), intent(out), optional :: request
      end function
    end interface
    dagblas_pzpotrs = in_c(ctx, uplo, n, nrhs, a, ia, ja, b, ib, jb, request)
  end function

  integer(c_int) function dagblas_psposv(ctx, uplo, n, nrhs, a, ia, ja, b, ib, jb, info, request)
    type(c_ptr), value :: ctx
    integer(c_int), value :: uplo
    integer(c_int64_t), value :: n, nrhs, ia, ja, ib, jb
    type(dagblas_mpi_matrix), intent(in) :: a, b
    integer(c_int64_t), pointer, intent(in) :: info
    type(dagblas_request), intent(out), optional :: request
    interface
      integer(c_int) function in_c(ctx, uplo, n, nrhs, a, ia, ja, b, ib, jb, info, &
          request) bind(C, name="dagblas_psposv")
        import
        type(c_ptr), value :: ctx
        integer(c_int), value :: uplo
        integer(c_int64_t), value :: n, nrhs, ia, ja, ib, jb
        type(dagblas_mpi_matrix), intent(in) :: a, b
        integer(c_int64_t), target, optional, intent(in) :: info
        type(dagblas_request), intent(out), optional :: request
      end function
    end interface
    dagblas_psposv = in_c(ctx, uplo, n, nrhs, a, ia, ja, b, ib, jb, info, request)
  end function

  integer(c_int) function dagblas_pdposv(ctx, uplo, n, nrhs, a, ia, ja, b, ib, jb, info, request)
    type(c_ptr), value :: ctx
    integer(c_int), value :: uplo
    integer(c_int64_t), value :: n, nrhs, ia, ja, ib, jb
    type(dagblas_mpi_matrix), intent(in) :: a, b
    integer(c_int64_t), pointer, intent(in) :: info
    type(dagblas_request), intent(out), optional :: request
    interface
      integer(c_int) function in_c(ctx, uplo, n, nrhs, a, ia, ja, b, ib, jb, info, &
          request) bind(C, name="dagblas_pdposv")
        import
        type(c_ptr), value :: ctx
        integer(c_int), value :: uplo
        integer(c_int64_t), value :: n, nrhs, ia, ja, ib, jb
        type(dagblas_mpi_matrix), intent(in) :: a, b
        integer(c_int64_t), target, optional, intent(in) :: info
        type(dagblas_request), intent(out), optional :: request
      end function
    end interface
    dagblas_pdposv = in_c(ctx, uplo, n, nrhs, a, ia, ja, b, ib, jb, info, request)
  end function

  integer(c_int) function dagblas_pcposv(ctx, uplo, n, nrhs, a, ia, ja, b, ib, jb, info, request)
    type(c_ptr), value :: ctx
    integer(c_int), value :: uplo
    integer(c_int64_t), value :: n, nrhs, ia, ja, ib, jb
    type(dagblas_mpi_matrix), intent(in) :: a, b
    integer(c_int64_t), pointer, intent(in) :: info
    type(dagblas_request), intent(out), optional :: request
    interface
      integer(c_int) function in_c(ctx, uplo, n, nrhs, a, ia, ja, b, ib, jb, info, &
          request) bind(C, name="dagblas_pcposv")
        import
        type(c_ptr), value :: ctx
        integer(c_int), value :: uplo
        integer(c_int64_t), value :: n, nrhs, ia, ja, ib, jb
        type(dagblas_mpi_matrix), intent(in) :: a, b
        integer(c_int64_t), target, optional, intent(in) :: info
        type(dagblas_request), intent(out), optional :: request
      end function
    end interface
    dagblas_pcposv = in_c(ctx, uplo, n, nrhs, a, ia, ja, b, ib, jb, info, request)
  end function

  integer(c_int) function dagblas_pzposv(ctx, uplo, n, nrhs, a, ia, ja, b, ib, jb, info, request)
    type(c_ptr), value :: ctx
    integer(c_int), value :: uplo
    integer(c_int64_t), value :: n, nrhs, ia, ja, ib, jb
    type(dagblas_mpi_matrix), intent(in) :: a, b
    integer(c_int64_t), pointer, intent(in) :: info
    type(dagblas_request), intent(out), optional :: request
    interface
      integer(c_int) function in_c(ctx, uplo, n, nrhs, a, ia, ja, b, ib, jb, info, &
          request) bind(C, name="dagblas_pzposv")
        import
        type(c_ptr), value :: ctx
        integer(c_int), value :: uplo
        integer(c_int64_t), value :: n, nrhs, ia, ja, ib, jb
        type(dagblas_mpi_matrix), intent(in) :: a, b
        integer(c_int64_t), target, optional, intent(in) :: info
        type(dagblas_request), intent(out), optional :: request
      end function
    end interface
    dagblas_pzposv = in_c(ctx, uplo, n, nrhs, a, ia, ja, b, ib, jb, info, request)
  end function

  integer(c_int) function pspotrf_32(ctx, uplo, n, a, ia, ja, info, request)
    type(c_ptr), value :: ctx
    integer(c_int), value :: uplo
    integer(c_int32_t), value :: n, ia, ja
    type(dagblas_mpi_matrix), intent(in) :: a
    integer(c_int64_t), pointer, intent(in) :: info
    type(dagblas_request), intent(out), optional :: request
    pspotrf_32 = dagblas_pspotrf(ctx, uplo, int(n, c_int64_t), a, int(ia, c_int64_t), &
        int(ja, c_int64_t), info, request)
  end function

  integer(c_int) function pdpotrf_32(ctx, uplo, n, a, ia, ja, info, request)
    type(c_ptr), value :: ctx
    integer(c_int), value :: uplo
    integer(c_int32_t), value :: n, ia, ja
    type(dagblas_mpi_matrix), intent(in) :: a
    integer(c_int64_t), pointer, intent(in) :: info
    type(dagblas_request), intent(out), optional :: request
    pdpotrf_32 = dagblas_pdpotrf(ctx, uplo, int(n, c_int64_t), a, int(ia, c_int64_t), &
        int(ja, c_int64_t), info, request)
  end function

  integer(c_int) function pcpotrf_32(ctx, uplo, n, a, ia, ja, info, request)
    type(c_ptr), value :: ctx
    integer(c_int), value :: uplo
    integer(c_int32_t), value :: n, ia, ja
    type(dagblas_mpi_matrix), intent(in) :: a
    integer(c_int64_t), pointer, intent(in) :: info
    type(dagblas_request), intent(out), optional :: request
    pcpotrf_32 = dagblas_pcpotrf(ctx, uplo, int(n, c_int64_t), a, int(ia, c_int64_t), &
        int(ja, c_int64_t), info, request)
  end function

  integer(c_int) function pzpotrf_32(ctx, uplo, n, a, ia, ja, info, request)
    type(c_ptr), value :: ctx
    integer(c_int), value :: uplo
    integer(c_int32_t), value :: n, ia, ja
    type(dagblas_mpi_matrix), intent(in) :: a
    integer(c_int64_t), pointer, intent(in) :: info
    type(dagblas_request), intent(out), optional :: request
    pzpotrf_32 = dagblas_pzpotrf(ctx, uplo, int(n, c_int64_t), a, int(ia, c_int64_t), &
        int(ja, c_int64_t), info, request)
  end function

  integer(c_int) function pspotrs_32(ctx, uplo, n, nrhs, a, ia, ja, b, ib, jb, request)
    type(c_ptr), value :: ctx
    integer(c_int), value :: uplo
    integer(c_int32_t), value :: n, nrhs, ia, ja, ib, jb
    type(dagblas_mpi_matrix), intent(in) :: a, b
    type(dagblas_request), intent(out), optional :: request
    pspotrs_32 = dagblas_pspotrs(ctx, uplo, int(n, c_int64_t), int(nrhs, c_int64_t), a, &
        int(ia, c_int64_t), int(ja, c_int64_t), b, int(ib, c_int64_t), int(jb, c_int64_t), &
        request)
  end function

  integer(c_int) function pdpotrs_32(ctx, uplo, n, nrhs, a, ia, ja, b, ib, jb, request)
    type(c_ptr), value :: ctx
    integer(c_int), value :: uplo
    integer(c_int32_t), value :: n, nrhs, ia, ja, ib, jb
    type(dagblas_mpi_matrix), intent(in) :: a, b
    type(dagblas_request), intent(out), optional :: request
    pdpotrs_32 = dagblas_pdpotrs(ctx, uplo, int(n, c_int64_t), int(nrhs, c_int64_t), a, &
        int(ia, c_int64_t), int(ja, c_int64_t), b, int(ib, c_int64_t), int(jb, c_int64_t), &
        request)
  end function

  integer(c_int) function pcpotrs_32(ctx, uplo, n, nrhs, a, ia, ja, b, ib, jb, request)
    type(c_ptr), value :: ctx
    integer(c_int), value :: uplo
    integer(c_int32_t), value :: n, nrhs, ia, ja, ib, jb
    type(dagblas_mpi_matrix), intent(in) :: a, b
    type(dagblas_request), intent(out), optional :: request
    pcpotrs_32 = dagblas_pcpotrs(ctx, uplo, int(n, c_int64_t), int(nrhs, c_int64_t), a, &
        int(ia, c_int64_t), int(ja, c_int64_t), b, int(ib, c_int64_t), int(jb, c_int64_t), &
        request)
  end function

  integer(c_int) function pzpotrs_32(ctx, uplo, n, nrhs, a, ia, ja, b, ib, jb, request)
    type(c_ptr), value :: ctx
    integer(c_int), value :: uplo
    integer(c_int32_t), value :: n, nrhs, ia, ja, ib, jb
    type(dagblas_mpi_matrix), intent(in) :: a, b
    type(dagblas_request), intent(out), optional :: request
    pzpotrs_32 = dagblas_pzpotrs(ctx, uplo, int(n, c_int64_t), int(nrhs, c_int64_t), a, &
        int(ia, c_int64_t), int(ja, c_int64_t), b, int(ib, c_int64_t), int(jb, c_int64_t), &
        request)
  end function

  integer(c_int) function psposv_32(ctx, uplo, n, nrhs, a, ia, ja, b, ib, jb, info, request)
    type(c_ptr), value :: ctx
    integer(c_int), value :: uplo
    integer(c_int32_t), value :: n, nrhs, ia, ja, ib, jb
    type(dagblas_mpi_matrix), intent(in) :: a, b
    integer(c_int64_t), pointer, intent(in) :: info
    type(dagblas_request), intent(out), optional :: request
    psposv_32 = dagblas_psposv(ctx, uplo, int(n, c_int64_t), int(nrhs, c_int64_t), a, &
        int(ia, c_int64_t), int(ja, c_int64_t), b, int(ib, c_int64_t), int(jb, c_int64_t), info, &
        request)
  end function

  integer(c_int) function pdposv_32(ctx, uplo, n, nrhs, a, ia, ja, b, ib, jb, info, request)
    type(c_ptr), value :: ctx
    integer(c_int), value :: uplo
    integer(c_int32_t), value :: n, nrhs, ia, ja, ib, jb
    type(dagblas_mpi_matrix), intent(in) :: a, b
    integer(c_int64_t), pointer, intent(in) :: info
    type(dagblas_request), intent(out), optional :: request
    pdposv_32 = dagblas_pdposv(ctx, uplo, int(n, c_int64_t), int(nrhs, c_int64_t), a, &
        int(ia, c_int64_t), int(ja, c_int64_t), b, int(ib, c_int64_t), int(jb, c_int64_t), info, &
        request)
  end function

  integer(c_int) function pcposv_32(ctx, uplo, n, nrhs, a, ia, ja, b, ib, jb, info, request)
    type(c_ptr), value :: ctx
    integer(c_int), value :: uplo
    integer(c_int32_t), value :: n, nrhs, ia, ja, ib, jb
    type(dagblas_mpi_matrix), intent(in) :: a, b
    integer(c_int64_t), pointer, intent(in) :: info
    type(dagblas_request), intent(out), optional :: request
    pcposv_32 = dagblas_pcposv(ctx, uplo, int(n, c_int64_t), int(nrhs, c_int64_t), a, &
        int(ia, c_int64_t), int(ja, c_int64_t), b, int(ib, c_int64_t), int(jb, c_int64_t), info, &
        request)
  end function

  integer(c_int) function pzposv_32(ctx, uplo, n, nrhs, a, ia, ja, b, ib, jb, info, request)
    type(c_ptr), value :: ctx
    integer(c_int), value :: uplo
    integer(c_int32_t), value :: n, nrhs, ia, ja, ib, jb
    type(dagblas_mpi_matrix), intent(in) :: a, b
    integer(c_int64_t), pointer, intent(in) :: info
    type(dagblas_request), intent(out), optional :: request
    pzposv_32 = dagblas_pzposv(ctx, uplo, int(n, c_int64_t), int(nrhs, c_int64_t), a, &
        int(ia, c_int64_t), int(ja, c_int64_t), b, int(ib, c_int64_t), int(jb, c_int64_t), info, &
        request)
  end function

end module
