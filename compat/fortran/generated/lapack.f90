! Generated from tools/generate/routines.py; do not edit.
module dagblas_lapack
  use dagblas_runtime
  implicit none
  private :: spotrf_32, dpotrf_32, cpotrf_32, zpotrf_32, spotrs_32, dpotrs_32, cpotrs_32, &
      zpotrs_32, sposv_32, dposv_32, cposv_32, zposv_32, spotri_32, dpotri_32, cpotri_32, &
      zpotri_32, strtri_32, dtrtri_32, ctrtri_32, ztrtri_32, sgetrf_32, dgetrf_32, cgetrf_32, &
      zgetrf_32, sgetrs_32, dgetrs_32, cgetrs_32, zgetrs_32, sgesv_32, dgesv_32, cgesv_32, &
      zgesv_32, sgetri_32, dgetri_32, cgetri_32, zgetri_32, spotrf_batch_32, dpotrf_batch_32, &
      cpotrf_batch_32, zpotrf_batch_32, spotrf_batch_strided_32, dpotrf_batch_strided_32, &
      cpotrf_batch_strided_32, zpotrf_batch_strided_32, spotrs_batch_32, dpotrs_batch_32, &
      cpotrs_batch_32, zpotrs_batch_32, spotrs_batch_strided_32, dpotrs_batch_strided_32, &
      cpotrs_batch_strided_32, zpotrs_batch_strided_32, sgetrf_batch_32, dgetrf_batch_32, &
      cgetrf_batch_32, zgetrf_batch_32, sgetrf_batch_strided_32, dgetrf_batch_strided_32, &
      cgetrf_batch_strided_32, zgetrf_batch_strided_32, sgetrs_batch_32, dgetrs_batch_32, &
      cgetrs_batch_32, zgetrs_batch_32, sgetrs_batch_strided_32, dgetrs_batch_strided_32, &
      cgetrs_batch_strided_32, zgetrs_batch_strided_32
  interface dagblas_spotrf
    module procedure dagblas_spotrf, spotrf_32
  end interface
  interface dagblas_dpotrf
    module procedure dagblas_dpotrf, dpotrf_32
  end interface
  interface dagblas_cpotrf
    module procedure dagblas_cpotrf, cpotrf_32
  end interface
  interface dagblas_zpotrf
    module procedure dagblas_zpotrf, zpotrf_32
  end interface
  interface dagblas_spotrs
    module procedure dagblas_spotrs, spotrs_32
  end interface
  interface dagblas_dpotrs
    module procedure dagblas_dpotrs, dpotrs_32
  end interface
  interface dagblas_cpotrs
    module procedure dagblas_cpotrs, cpotrs_32
  end interface
  interface dagblas_zpotrs
    module procedure dagblas_zpotrs, zpotrs_32
  end interface
  interface dagblas_sposv
    module procedure dagblas_sposv, sposv_32
  end interface
  interface dagblas_dposv
    module procedure dagblas_dposv, dposv_32
  end interface
  interface dagblas_cposv
    module procedure dagblas_cposv, cposv_32
  end interface
  interface dagblas_zposv
    module procedure dagblas_zposv, zposv_32
  end interface
  interface dagblas_spotri
    module procedure dagblas_spotri, spotri_32
  end interface
  interface dagblas_dpotri
    module procedure dagblas_dpotri, dpotri_32
  end interface
  interface dagblas_cpotri
    module procedure dagblas_cpotri, cpotri_32
  end interface
  interface dagblas_zpotri
    module procedure dagblas_zpotri, zpotri_32
  end interface
  interface dagblas_strtri
    module procedure dagblas_strtri, strtri_32
  end interface
  interface dagblas_dtrtri
    module procedure dagblas_dtrtri, dtrtri_32
  end interface
  interface dagblas_ctrtri
    module procedure dagblas_ctrtri, ctrtri_32
  end interface
  interface dagblas_ztrtri
    module procedure dagblas_ztrtri, ztrtri_32
  end interface
  interface dagblas_sgetrf
    module procedure dagblas_sgetrf, sgetrf_32
  end interface
  interface dagblas_dgetrf
    module procedure dagblas_dgetrf, dgetrf_32
  end interface
  interface dagblas_cgetrf
    module procedure dagblas_cgetrf, cgetrf_32
  end interface
  interface dagblas_zgetrf
    module procedure dagblas_zgetrf, zgetrf_32
  end interface
  interface dagblas_sgetrs
    module procedure dagblas_sgetrs, sgetrs_32
  end interface
  interface dagblas_dgetrs
    module procedure dagblas_dgetrs, dgetrs_32
  end interface
  interface dagblas_cgetrs
    module procedure dagblas_cgetrs, cgetrs_32
  end interface
  interface dagblas_zgetrs
    module procedure dagblas_zgetrs, zgetrs_32
  end interface
  interface dagblas_sgesv
    module procedure dagblas_sgesv, sgesv_32
  end interface
  interface dagblas_dgesv
    module procedure dagblas_dgesv, dgesv_32
  end interface
  interface dagblas_cgesv
    module procedure dagblas_cgesv, cgesv_32
  end interface
  interface dagblas_zgesv
    module procedure dagblas_zgesv, zgesv_32
  end interface
  interface dagblas_sgetri
    module procedure dagblas_sgetri, sgetri_32
  end interface
  interface dagblas_dgetri
    module procedure dagblas_dgetri, dgetri_32
  end interface
  interface dagblas_cgetri
    module procedure dagblas_cgetri, cgetri_32
  end interface
  interface dagblas_zgetri
    module procedure dagblas_zgetri, zgetri_32
  end interface
  interface dagblas_spotrf_batch
    module procedure dagblas_spotrf_batch, spotrf_batch_32
  end interface
  interface dagblas_dpotrf_batch
    module procedure dagblas_dpotrf_batch, dpotrf_batch_32
  end interface
  interface dagblas_cpotrf_batch
    module procedure dagblas_cpotrf_batch, cpotrf_batch_32
  end interface
  interface dagblas_zpotrf_batch
    module procedure dagblas_zpotrf_batch, zpotrf_batch_32
  end interface
  interface dagblas_spotrf_batch_strided
    module procedure dagblas_spotrf_batch_strided, spotrf_batch_strided_32
  end interface
  interface dagblas_dpotrf_batch_strided
    module procedure dagblas_dpotrf_batch_strided, dpotrf_batch_strided_32
  end interface
  interface dagblas_cpotrf_batch_strided
    module procedure dagblas_cpotrf_batch_strided, cpotrf_batch_strided_32
  end interface
  interface dagblas_zpotrf_batch_strided
    module procedure dagblas_zpotrf_batch_strided, zpotrf_batch_strided_32
  end interface
  interface dagblas_spotrs_batch
    module procedure dagblas_spotrs_batch, spotrs_batch_32
  end interface
  interface dagblas_dpotrs_batch
    module procedure dagblas_dpotrs_batch, dpotrs_batch_32
  end interface
  interface dagblas_cpotrs_batch
    module procedure dagblas_cpotrs_batch, cpotrs_batch_32
  end interface
  interface dagblas_zpotrs_batch
    module procedure dagblas_zpotrs_batch, zpotrs_batch_32
  end interface
  interface dagblas_spotrs_batch_strided
    module procedure dagblas_spotrs_batch_strided, spotrs_batch_strided_32
  end interface
  interface dagblas_dpotrs_batch_strided
    module procedure dagblas_dpotrs_batch_strided, dpotrs_batch_strided_32
  end interface
  interface dagblas_cpotrs_batch_strided
    module procedure dagblas_cpotrs_batch_strided, cpotrs_batch_strided_32
  end interface
  interface dagblas_zpotrs_batch_strided
    module procedure dagblas_zpotrs_batch_strided, zpotrs_batch_strided_32
  end interface
  interface dagblas_sgetrf_batch
    module procedure dagblas_sgetrf_batch, sgetrf_batch_32
  end interface
  interface dagblas_dgetrf_batch
    module procedure dagblas_dgetrf_batch, dgetrf_batch_32
  end interface
  interface dagblas_cgetrf_batch
    module procedure dagblas_cgetrf_batch, cgetrf_batch_32
  end interface
  interface dagblas_zgetrf_batch
    module procedure dagblas_zgetrf_batch, zgetrf_batch_32
  end interface
  interface dagblas_sgetrf_batch_strided
    module procedure dagblas_sgetrf_batch_strided, sgetrf_batch_strided_32
  end interface
  interface dagblas_dgetrf_batch_strided
    module procedure dagblas_dgetrf_batch_strided, dgetrf_batch_strided_32
  end interface
  interface dagblas_cgetrf_batch_strided
    module procedure dagblas_cgetrf_batch_strided, cgetrf_batch_strided_32
  end interface
  interface dagblas_zgetrf_batch_strided
    module procedure dagblas_zgetrf_batch_strided, zgetrf_batch_strided_32
  end interface
  interface dagblas_sgetrs_batch
    module procedure dagblas_sgetrs_batch, sgetrs_batch_32
  end interface
  interface dagblas_dgetrs_batch
    module procedure dagblas_dgetrs_batch, dgetrs_batch_32
  end interface
  interface dagblas_cgetrs_batch
    module procedure dagblas_cgetrs_batch, cgetrs_batch_32
  end interface
  interface dagblas_zgetrs_batch
    module procedure dagblas_zgetrs_batch, zgetrs_batch_32
  end interface
  interface dagblas_sgetrs_batch_strided
    module procedure dagblas_sgetrs_batch_strided, sgetrs_batch_strided_32
  end interface
  interface dagblas_dgetrs_batch_strided
    module procedure dagblas_dgetrs_batch_strided, dgetrs_batch_strided_32
  end interface
  interface dagblas_cgetrs_batch_strided
    module procedure dagblas_cgetrs_batch_strided, cgetrs_batch_strided_32
  end interface
  interface dagblas_zgetrs_batch_strided
    module procedure dagblas_zgetrs_batch_strided, zgetrs_batch_strided_32
  end interface
contains

  integer(c_int) function dagblas_spotrf(ctx, layout, uplo, n, a, lda, info, request)
    type(c_ptr), value :: ctx
    integer(c_int), value :: layout, uplo
    integer(c_int64_t), value :: n, lda
    real(c_float), pointer, intent(in) :: a
    integer(c_int64_t), pointer, intent(in) :: info
    type(dagblas_request), intent(out), optional :: request
    interface
      integer(c_int) function in_c(ctx, layout, uplo, n, a, lda, info, &
          request) bind(C, name="dagblas_spotrf")
        import
        type(c_ptr), value :: ctx, a
        integer(c_int), value :: layout, uplo
        integer(c_int64_t), value :: n, lda
        integer(c_int64_t), target, optional, intent(in) :: info
        type(dagblas_request), intent(out), optional :: request
      end function
    end interface
    dagblas_spotrf = in_c(ctx, layout, uplo, n, c_loc(a), lda, info, request)
  end function

  integer(c_int) function dagblas_dpotrf(ctx, layout, uplo, n, a, lda, info, request)
    type(c_ptr), value :: ctx
    integer(c_int), value :: layout, uplo
    integer(c_int64_t), value :: n, lda
    real(c_double), pointer, intent(in) :: a
    integer(c_int64_t), pointer, intent(in) :: info
    type(dagblas_request), intent(out), optional :: request
    interface
      integer(c_int) function in_c(ctx, layout, uplo, n, a, lda, info, &
          request) bind(C, name="dagblas_dpotrf")
        import
        type(c_ptr), value :: ctx, a
        integer(c_int), value :: layout, uplo
        integer(c_int64_t), value :: n, lda
        integer(c_int64_t), target, optional, intent(in) :: info
        type(dagblas_request), intent(out), optional :: request
      end function
    end interface
    dagblas_dpotrf = in_c(ctx, layout, uplo, n, c_loc(a), lda, info, request)
  end function

  integer(c_int) function dagblas_cpotrf(ctx, layout, uplo, n, a, lda, info, request)
    type(c_ptr), value :: ctx
    integer(c_int), value :: layout, uplo
    integer(c_int64_t), value :: n, lda
    complex(c_float_complex), pointer, intent(in) :: a
    integer(c_int64_t), pointer, intent(in) :: info
    type(dagblas_request), intent(out), optional :: request
    interface
      integer(c_int) function in_c(ctx, layout, uplo, n, a, lda, info, &
          request) bind(C, name="dagblas_cpotrf")
        import
        type(c_ptr), value :: ctx, a
        integer(c_int), value :: layout, uplo
        integer(c_int64_t), value :: n, lda
        integer(c_int64_t), target, optional, intent(in) :: info
        type(dagblas_request), intent(out), optional :: request
      end function
    end interface
    dagblas_cpotrf = in_c(ctx, layout, uplo, n, c_loc(a), lda, info, request)
  end function

  integer(c_int) function dagblas_zpotrf(ctx, layout, uplo, n, a, lda, info, request)
    type(c_ptr), value :: ctx
    integer(c_int), value :: layout, uplo
    integer(c_int64_t), value :: n, lda
    complex(c_double_complex), pointer, intent(in) :: a
    integer(c_int64_t), pointer, intent(in) :: info
    type(dagblas_request), intent(out), optional :: request
    interface
      integer(c_int) function in_c(ctx, layout, uplo, n, a, lda, info, &
          request) bind(C, name="dagblas_zpotrf")
        import
        type(c_ptr), value :: ctx, a
        integer(c_int), value :: layout, uplo
        integer(c_int64_t), value :: n, lda
        integer(c_int64_t), target, optional, intent(in) :: info
        type(dagblas_request), intent(out), optional :: request
      end function
    end interface
    dagblas_zpotrf = in_c(ctx, layout, uplo, n, c_loc(a), lda, info, request)
  end function

  integer(c_int) function dagblas_spotrs(ctx, layout, uplo, n, nrhs, a, lda, b, ldb, request)
    type(c_ptr), value :: ctx
    integer(c_int), value :: layout, uplo
    integer(c_int64_t), value :: n, nrhs, lda, ldb
    real(c_float), pointer, intent(in) :: a, b
    type(dagblas_request), intent(out), optional :: request
    interface
      integer(c_int) function in_c(ctx, layout, uplo, n, nrhs, a, lda, b, ldb, &
          request) bind(C, name="dagblas_spotrs")
        import
        type(c_ptr), value :: ctx, a, b
        integer(c_int), value :: layout, uplo
        integer(c_int64_t), value :: n, nrhs, lda, ldb
        type(dagblas_request), intent(out), optional :: request
      end function
    end interface
    dagblas_spotrs = in_c(ctx, layout, uplo, n, nrhs, c_loc(a), lda, c_loc(b), ldb, request)
  end function

  integer(c_int) function dagblas_dpotrs(ctx, layout, uplo, n, nrhs, a, lda, b, ldb, request)
    type(c_ptr), value :: ctx
    integer(c_int), value :: layout, uplo
    integer(c_int64_t), value :: n, nrhs, lda, ldb
    real(c_double), pointer, intent(in) :: a, b
    type(dagblas_request), intent(out), optional :: request
    interface
      integer(c_int) function in_c(ctx, layout, uplo, n, nrhs, a, lda, b, ldb, &
          request) bind(C, name="dagblas_dpotrs")
        import
        type(c_ptr), value :: ctx, a, b
        integer(c_int), value :: layout, uplo
        integer(c_int64_t), value :: n, nrhs, lda, ldb
        type(dagblas_request), intent(out), optional :: request
      end function
    end interface
    dagblas_dpotrs = in_c(ctx, layout, uplo, n, nrhs, c_loc(a), lda, c_loc(b), ldb, request)
  end function

  integer(c_int) function dagblas_cpotrs(ctx, layout, uplo, n, nrhs, a, lda, b, ldb, request)
    type(c_ptr), value :: ctx
    integer(c_int), value :: layout, uplo
    integer(c_int64_t), value :: n, nrhs, lda, ldb
    complex(c_float_complex), pointer, intent(in) :: a, b
    type(dagblas_request), intent(out), optional :: request
    interface
      integer(c_int) function in_c(ctx, layout, uplo, n, nrhs, a, lda, b, ldb, &
          request) bind(C, name="dagblas_cpotrs")
        import
        type(c_ptr), value :: ctx, a, b
        integer(c_int), value :: layout, uplo
        integer(c_int64_t), value :: n, nrhs, lda, ldb
        type(dagblas_request), intent(out), optional :: request
      end function
    end interface
    dagblas_cpotrs = in_c(ctx, layout, uplo, n, nrhs, c_loc(a), lda, c_loc(b), ldb, request)
  end function

  integer(c_int) function dagblas_zpotrs(ctx, layout, uplo, n, nrhs, a, lda, b, ldb, request)
    type(c_ptr), value :: ctx
    integer(c_int), value :: layout, uplo
    integer(c_int64_t), value :: n, nrhs, lda, ldb
    complex(c_double_complex), pointer, intent(in) :: a, b
    type(dagblas_request), intent(out), optional :: request
    interface
      integer(c_int) function in_c(ctx, layout, uplo, n, nrhs, a, lda, b, ldb, &
          request) bind(C, name="dagblas_zpotrs")
        import
        type(c_ptr), value :: ctx, a, b
        integer(c_int), value :: layout, uplo
        integer(c_int64_t), value :: n, nrhs, lda, ldb
        type(dagblas_request), intent(out), optional :: request
      end function
    end interface
    dagblas_zpotrs = in_c(ctx, layout, uplo, n, nrhs, c_loc(a), lda, c_loc(b), ldb, request)
  end function

  integer(c_int) function dagblas_sposv(ctx, layout, uplo, n, nrhs, a, lda, b, ldb, info, request)
    type(c_ptr), value :: ctx
    integer(c_int), value :: layout, uplo
    integer(c_int64_t), value :: n, nrhs, lda, ldb
    real(c_float), pointer, intent(in) :: a, b
    integer(c_int64_t), pointer, intent(in) :: info
    type(dagblas_request), intent(out), optional :: request
    interface
      integer(c_int) function in_c(ctx, layout, uplo, n, nrhs, a, lda, b, ldb, info, &
          request) bind(C, name="dagblas_sposv")
        import
        type(c_ptr), value :: ctx, a, b
        integer(c_int), value :: layout, uplo
        integer(c_int64_t), value :: n, nrhs, lda, ldb
        integer(c_int64_t), target, optional, intent(in) :: info
        type(dagblas_request), intent(out), optional :: request
      end function
    end interface
    dagblas_sposv = in_c(ctx, layout, uplo, n, nrhs, c_loc(a), lda, c_loc(b), ldb, info, request)
  end function

  integer(c_int) function dagblas_dposv(ctx, layout, uplo, n, nrhs, a, lda, b, ldb, info, request)
    type(c_ptr), value :: ctx
    integer(c_int), value :: layout, uplo
    integer(c_int64_t), value :: n, nrhs, lda, ldb
    real(c_double), pointer, intent(in) :: a, b
    integer(c_int64_t), pointer, intent(in) :: info
    type(dagblas_request), intent(out), optional :: request
    interface
      integer(c_int) function in_c(ctx, layout, uplo, n, nrhs, a, lda, b, ldb, info, &
          request) bind(C, name="dagblas_dposv")
        import
        type(c_ptr), value :: ctx, a, b
        integer(c_int), value :: layout, uplo
        integer(c_int64_t), value :: n, nrhs, lda, ldb
        integer(c_int64_t), target, optional, intent(in) :: info
        type(dagblas_request), intent(out), optional :: request
      end function
    end interface
    dagblas_dposv = in_c(ctx, layout, uplo, n, nrhs, c_loc(a), lda, c_loc(b), ldb, info, request)
  end function

  integer(c_int) function dagblas_cposv(ctx, layout, uplo, n, nrhs, a, lda, b, ldb, info, request)
    type(c_ptr), value :: ctx
    integer(c_int), value :: layout, uplo
    integer(c_int64_t), value :: n, nrhs, lda, ldb
    complex(c_float_complex), pointer, intent(in) :: a, b
    integer(c_int64_t), pointer, intent(in) :: info
    type(dagblas_request), intent(out), optional :: request
    interface
      integer(c_int) function in_c(ctx, layout, uplo, n, nrhs, a, lda, b, ldb, info, &
          request) bind(C, name="dagblas_cposv")
        import
        type(c_ptr), value :: ctx, a, b
        integer(c_int), value :: layout, uplo
        integer(c_int64_t), value :: n, nrhs, lda, ldb
        integer(c_int64_t), target, optional, intent(in) :: info
        type(dagblas_request), intent(out), optional :: request
      end function
    end interface
    dagblas_cposv = in_c(ctx, layout, uplo, n, nrhs, c_loc(a), lda, c_loc(b), ldb, info, request)
  end function

  integer(c_int) function dagblas_zposv(ctx, layout, uplo, n, nrhs, a, lda, b, ldb, info, request)
    type(c_ptr), value :: ctx
    integer(c_int), value :: layout, uplo
    integer(c_int64_t), value :: n, nrhs, lda, ldb
    complex(c_double_complex), pointer, intent(in) :: a, b
    integer(c_int64_t), pointer, intent(in) :: info
    type(dagblas_request), intent(out), optional :: request
    interface
      integer(c_int) function in_c(ctx, layout, uplo, n, nrhs, a, lda, b, ldb, info, &
          request) bind(C, name="dagblas_zposv")
        import
        type(c_ptr), value :: ctx, a, b
        integer(c_int), value :: layout, uplo
        integer(c_int64_t), value :: n, nrhs, lda, ldb
        integer(c_int64_t), target, optional, intent(in) :: info
        type(dagblas_request), intent(out), optional :: request
      end function
    end interface
    dagblas_zposv = in_c(ctx, layout, uplo, n, nrhs, c_loc(a), lda, c_loc(b), ldb, info, request)
  end function

  integer(c_int) function dagblas_spotri(ctx, layout, uplo, n, a, lda, info, request)
    type(c_ptr), value :: ctx
    integer(c_int), value :: layout, uplo
    integer(c_int64_t), value :: n, lda
    real(c_float), pointer, intent(in) :: a
    integer(c_int64_t), pointer, intent(in) :: info
    type(dagblas_request), intent(out), optional :: request
    interface
      integer(c_int) function in_c(ctx, layout, uplo, n, a, lda, info, &
          request) bind(C, name="dagblas_spotri")
        import
        type(c_ptr), value :: ctx, a
        integer(c_int), value :: layout, uplo
        integer(c_int64_t), value :: n, lda
        integer(c_int64_t), target, optional, intent(in) :: info
        type(dagblas_request), intent(out), optional :: request
      end function
    end interface
    dagblas_spotri = in_c(ctx, layout, uplo, n, c_loc(a), lda, info, request)
  end function

  integer(c_int) function dagblas_dpotri(ctx, layout, uplo, n, a, lda, info, request)
    type(c_ptr), value :: ctx
    integer(c_int), value :: layout, uplo
    integer(c_int64_t), value :: n, lda
    real(c_double), pointer, intent(in) :: a
    integer(c_int64_t), pointer, intent(in) :: info
    type(dagblas_request), intent(out), optional :: request
    interface
      integer(c_int) function in_c(ctx, layout, uplo, n, a, lda, info, &
          request) bind(C, name="dagblas_dpotri")
        import
        type(c_ptr), value :: ctx, a
        integer(c_int), value :: layout, uplo
        integer(c_int64_t), value :: n, lda
        integer(c_int64_t), target, optional, intent(in) :: info
        type(dagblas_request), intent(out), optional :: request
      end function
    end interface
    dagblas_dpotri = in_c(ctx, layout, uplo, n, c_loc(a), lda, info, request)
  end function

  integer(c_int) function dagblas_cpotri(ctx, layout, uplo, n, a, lda, info, request)
    type(c_ptr), value :: ctx
    integer(c_int), value :: layout, uplo
    integer(c_int64_t), value :: n, lda
    complex(c_float_complex), pointer, intent(in) :: a
    integer(c_int64_t), pointer, intent(in) :: info
    type(dagblas_request), intent(out), optional :: request
    interface
      integer(c_int) function in_c(ctx, layout, uplo, n, a, lda, info, &
          request) bind(C, name="dagblas_cpotri")
        import
        type(c_ptr), value :: ctx, a
        integer(c_int), value :: layout, uplo
        integer(c_int64_t), value :: n, lda
        integer(c_int64_t), target, optional, intent(in) :: info
        type(dagblas_request), intent(out), optional :: request
      end function
    end interface
    dagblas_cpotri = in_c(ctx, layout, uplo, n, c_loc(a), lda, info, request)
  end function

  integer(c_int) function dagblas_zpotri(ctx, layout, uplo, n, a, lda, info, request)
    type(c_ptr), value :: ctx
    integer(c_int), value :: layout, uplo
    integer(c_int64_t), value :: n, lda
    complex(c_double_complex), pointer, intent(in) :: a
    integer(c_int64_t), pointer, intent(in) :: info
    type(dagblas_request), intent(out), optional :: request
    interface
      integer(c_int) function in_c(ctx, layout, uplo, n, a, lda, info, &
          request) bind(C, name="dagblas_zpotri")
        import
        type(c_ptr), value :: ctx, a
        integer(c_int), value :: layout, uplo
        integer(c_int64_t), value :: n, lda
        integer(c_int64_t), target, optional, intent(in) :: info
        type(dagblas_request), intent(out), optional :: request
      end function
    end interface
    dagblas_zpotri = in_c(ctx, layout, uplo, n, c_loc(a), lda, info, request)
  end function

  integer(c_int) function dagblas_strtri(ctx, layout, uplo, diag, n, a, lda, info, request)
    type(c_ptr), value :: ctx
    integer(c_int), value :: layout, uplo, diag
    integer(c_int64_t), value :: n, lda
    real(c_float), pointer, intent(in) :: a
    integer(c_int64_t), pointer, intent(in) :: info
    type(dagblas_request), intent(out), optional :: request
    interface
      integer(c_int) function in_c(ctx, layout, uplo, diag, n, a, lda, info, &
          request) bind(C, name="dagblas_strtri")
        import
        type(c_ptr), value :: ctx, a
        integer(c_int), value :: layout, uplo, diag
        integer(c_int64_t), value :: n, lda
        integer(c_int64_t), target, optional, intent(in) :: info
        type(dagblas_request), intent(out), optional :: request
      end function
    end interface
    dagblas_strtri = in_c(ctx, layout, uplo, diag, n, c_loc(a), lda, info, request)
  end function

  integer(c_int) function dagblas_dtrtri(ctx, layout, uplo, diag, n, a, lda, info, request)
    type(c_ptr), value :: ctx
    integer(c_int), value :: layout, uplo, diag
    integer(c_int64_t), value :: n, lda
    real(c_double), pointer, intent(in) :: a
    integer(c_int64_t), pointer, intent(in) :: info
    type(dagblas_request), intent(out), optional :: request
    interface
      integer(c_int) function in_c(ctx, layout, uplo, diag, n, a, lda, info, &
          request) bind(C, name="dagblas_dtrtri")
        import
        type(c_ptr), value :: ctx, a
        integer(c_int), value :: layout, uplo, diag
        integer(c_int64_t), value :: n, lda
        integer(c_int64_t), target, optional, intent(in) :: info
        type(dagblas_request), intent(out), optional :: request
      end function
    end interface
    dagblas_dtrtri = in_c(ctx, layout, uplo, diag, n, c_loc(a), lda, info, request)
  end function

  integer(c_int) function dagblas_ctrtri(ctx, layout, uplo, diag, n, a, lda, info, request)
    type(c_ptr), value :: ctx
    integer(c_int), value :: layout, uplo, diag
    integer(c_int64_t), value :: n, lda
    complex(c_float_complex), pointer, intent(in) :: a
    integer(c_int64_t), pointer, intent(in) :: info
    type(dagblas_request), intent(out), optional :: request
    interface
      integer(c_int) function in_c(ctx, layout, uplo, diag, n, a, lda, info, &
          request) bind(C, name="dagblas_ctrtri")
        import
        type(c_ptr), value :: ctx, a
        integer(c_int), value :: layout, uplo, diag
        integer(c_int64_t), value :: n, lda
        integer(c_int64_t), target, optional, intent(in) :: info
        type(dagblas_request), intent(out), optional :: request
      end function
    end interface
    dagblas_ctrtri = in_c(ctx, layout, uplo, diag, n, c_loc(a), lda, info, request)
  end function

  integer(c_int) function dagblas_ztrtri(ctx, layout, uplo, diag, n, a, lda, info, request)
    type(c_ptr), value :: ctx
    integer(c_int), value :: layout, uplo, diag
    integer(c_int64_t), value :: n, lda
    complex(c_double_complex), pointer, intent(in) :: a
    integer(c_int64_t), pointer, intent(in) :: info
    type(dagblas_request), intent(out), optional :: request
    interface
      integer(c_int) function in_c(ctx, layout, uplo, diag, n, a, lda, info, &
          request) bind(C, name="dagblas_ztrtri")
        import
        type(c_ptr), value :: ctx, a
        integer(c_int), value :: layout, uplo, diag
        integer(c_int64_t), value :: n, lda
        integer(c_int64_t), target, optional, intent(in) :: info
        type(dagblas_request), intent(out), optional :: request
      end function
    end interface
    dagblas_ztrtri = in_c(ctx, layout, uplo, diag, n, c_loc(a), lda, info, request)
  end function

  integer(c_int) function dagblas_sgetrf(ctx, layout, m, n, a, lda, ipiv, info, request)
    type(c_ptr), value :: ctx
    integer(c_int), value :: layout
    integer(c_int64_t), value :: m, n, lda
    real(c_float), pointer, intent(in) :: a
    integer(c_int64_t), pointer, intent(in) :: ipiv, info
    type(dagblas_request), intent(out), optional :: request
    interface
      integer(c_int) function in_c(ctx, layout, m, n, a, lda, ipiv, info, &
          request) bind(C, name="dagblas_sgetrf")
        import
        type(c_ptr), value :: ctx, a, ipiv
        integer(c_int), value :: layout
        integer(c_int64_t), value :: m, n, lda
        integer(c_int64_t), target, optional, intent(in) :: info
        type(dagblas_request), intent(out), optional :: request
      end function
    end interface
    dagblas_sgetrf = in_c(ctx, layout, m, n, c_loc(a), lda, c_loc(ipiv), info, request)
  end function

  integer(c_int) function dagblas_dgetrf(ctx, layout, m, n, a, lda, ipiv, info, request)
    type(c_ptr), value :: ctx
    integer(c_int), value :: layout
    integer(c_int64_t), value :: m, n, lda
    real(c_double), pointer, intent(in) :: a
    integer(c_int64_t), pointer, intent(in) :: ipiv, info
    type(dagblas_request), intent(out), optional :: request
    interface
      integer(c_int) function in_c(ctx, layout, m, n, a, lda, ipiv, info, &
          request) bind(C, name="dagblas_dgetrf")
        import
        type(c_ptr), value :: ctx, a, ipiv
        integer(c_int), value :: layout
        integer(c_int64_t), value :: m, n, lda
        integer(c_int64_t), target, optional, intent(in) :: info
        type(dagblas_request), intent(out), optional :: request
      end function
    end interface
    dagblas_dgetrf = in_c(ctx, layout, m, n, c_loc(a), lda, c_loc(ipiv), info, request)
  end function

  integer(c_int) function dagblas_cgetrf(ctx, layout, m, n, a, lda, ipiv, info, request)
    type(c_ptr), value :: ctx
    integer(c_int), value :: layout
    integer(c_int64_t), value :: m, n, lda
    complex(c_float_complex), pointer, intent(in) :: a
    integer(c_int64_t), pointer, intent(in) :: ipiv, info
    type(dagblas_request), intent(out), optional :: request
    interface
      integer(c_int) function in_c(ctx, layout, m, n, a, lda, ipiv, info, &
          request) bind(C, name="dagblas_cgetrf")
        import
        type(c_ptr), value :: ctx, a, ipiv
        integer(c_int), value :: layout
        integer(c_int64_t), value :: m, n, lda
        integer(c_int64_t), target, optional, intent(in) :: info
        type(dagblas_request), intent(out), optional :: request
      end function
    end interface
    dagblas_cgetrf = in_c(ctx, layout, m, n, c_loc(a), lda, c_loc(ipiv), info, request)
  end function

  integer(c_int) function dagblas_zgetrf(ctx, layout, m, n, a, lda, ipiv, info, request)
    type(c_ptr), value :: ctx
    integer(c_int), value :: layout
    integer(c_int64_t), value :: m, n, lda
    complex(c_double_complex), pointer, intent(in) :: a
    integer(c_int64_t), pointer, intent(in) :: ipiv, info
    type(dagblas_request), intent(out), optional :: request
    interface
      integer(c_int) function in_c(ctx, layout, m, n, a, lda, ipiv, info, &
          request) bind(C, name="dagblas_zgetrf")
        import
        type(c_ptr), value :: ctx, a, ipiv
        integer(c_int), value :: layout
        integer(c_int64_t), value :: m, n, lda
        integer(c_int64_t), target, optional, intent(in) :: info
        type(dagblas_request), intent(out), optional :: request
      end function
    end interface
    dagblas_zgetrf = in_c(ctx, layout, m, n, c_loc(a), lda, c_loc(ipiv), info, request)
  end function

  integer(c_int) function dagblas_sgetrs(ctx, layout, trans, n, nrhs, a, lda, ipiv, b, ldb, &
      request)
    type(c_ptr), value :: ctx
    integer(c_int), value :: layout, trans
    integer(c_int64_t), value :: n, nrhs, lda, ldb
    real(c_float), pointer, intent(in) :: a, b
    integer(c_int64_t), pointer, intent(in) :: ipiv
    type(dagblas_request), intent(out), optional :: request
    interface
      integer(c_int) function in_c(ctx, layout, trans, n, nrhs, a, lda, ipiv, b, ldb, &
          request) bind(C, name="dagblas_sgetrs")
        import
        type(c_ptr), value :: ctx, a, ipiv, b
        integer(c_int), value :: layout, trans
        integer(c_int64_t), value :: n, nrhs, lda, ldb
        type(dagblas_request), intent(out), optional :: request
      end function
    end interface
    dagblas_sgetrs = in_c(ctx, layout, trans, n, nrhs, c_loc(a), lda, c_loc(ipiv), c_loc(b), ldb, &
        request)
  end function

  integer(c_int) function dagblas_dgetrs(ctx, layout, trans, n, nrhs, a, lda, ipiv, b, ldb, &
      request)
    type(c_ptr), value :: ctx
    integer(c_int), value :: layout, trans
    integer(c_int64_t), value :: n, nrhs, lda, ldb
    real(c_double), pointer, intent(in) :: a, b
    integer(c_int64_t), pointer, intent(in) :: ipiv
    type(dagblas_request), intent(out), optional :: request
    interface
      integer(c_int) function in_c(ctx, layout, trans, n, nrhs, a, lda, ipiv, b, ldb, &
          request) bind(C, name="dagblas_dgetrs")
        import
        type(c_ptr), value :: ctx, a, ipiv, b
        integer(c_int), value :: layout, trans
        integer(c_int64_t), value :: n, nrhs, lda, ldb
        type(dagblas_request), intent(out), optional :: request
      end function
    end interface
    dagblas_dgetrs = in_c(ctx, layout, trans, n, nrhs, c_loc(a), lda, c_loc(ipiv), c_loc(b), ldb, &
        request)
  end function

  integer(c_int) function dagblas_cgetrs(ctx, layout, trans, n, nrhs, a, lda, ipiv, b, ldb, &
      request)
    type(c_ptr), value :: ctx
    integer(c_int), value :: layout, trans
    integer(c_int64_t), value :: n, nrhs, lda, ldb
    complex(c_float_complex), pointer, intent(in) :: a, b
    integer(c_int64_t), pointer, intent(in) :: ipiv
    type(dagblas_request), intent(out), optional :: request
    interface
      integer(c_int) function in_c(ctx, layout, trans, n, nrhs, a, lda, ipiv, b, ldb, &
          request) bind(C, name="dagblas_cgetrs")
        import
        type(c_ptr), value :: ctx, a, ipiv, b
        integer(c_int), value :: layout, trans
        integer(c_int64_t), value :: n, nrhs, lda, ldb
        type(dagblas_request), intent(out), optional :: request
      end function
    end interface
    dagblas_cgetrs = in_c(ctx, layout, trans, n, nrhs, c_loc(a), lda, c_loc(ipiv), c_loc(b), ldb, &
        request)
  end function

  integer(c_int) function dagblas_zgetrs(ctx, layout, trans, n, nrhs, a, lda, ipiv, b, ldb, &
      request)
    type(c_ptr), value :: ctx
    integer(c_int), value :: layout, trans
    integer(c_int64_t), value :: n, nrhs, lda, ldb
    complex(c_double_complex), pointer, intent(in) :: a, b
    integer(c_int64_t), pointer, intent(in) :: ipiv
    type(dagblas_request), intent(out), optional :: request
    interface
      integer(c_int) function in_c(ctx, layout, trans, n, nrhs, a, lda, ipiv, b, ldb, &
          request) bind(C, name="dagblas_zgetrs")
        import
        type(c_ptr), value :: ctx, a, ipiv, b
        integer(c_int), value :: layout, trans
        integer(c_int64_t), value :: n, nrhs, lda, ldb
        type(dagblas_request), intent(out), optional :: request
      end function
    end interface
    dagblas_zgetrs = in_c(ctx, layout, trans, n, nrhs, c_loc(a), lda, c_loc(ipiv), c_loc(b), ldb, &
        request)
  end function

  integer(c_int) function dagblas_sgesv(ctx, layout, n, nrhs, a, lda, ipiv, b, ldb, info, request)
    type(c_ptr), value :: ctx
    integer(c_int), value :: layout
    integer(c_int64_t), value :: n, nrhs, lda, ldb
    real(c_float), pointer, intent(in) :: a, b
    integer(c_int64_t), pointer, intent(in) :: ipiv, info
    type(dagblas_request), intent(out), optional :: request
    interface
      integer(c_int) function in_c(ctx, layout, n, nrhs, a, lda, ipiv, b, ldb, info, &
          request) bind(C, name="dagblas_sgesv")
        import
        type(c_ptr), value :: ctx, a, ipiv, b
        integer(c_int), value :: layout
        integer(c_int64_t), value :: n, nrhs, lda, ldb
        integer(c_int64_t), target, optional, intent(in) :: info
        type(dagblas_request), intent(out), optional :: request
      end function
    end interface
    dagblas_sgesv = in_c(ctx, layout, n, nrhs, c_loc(a), lda, c_loc(ipiv), c_loc(b), ldb, info, &
        request)
  end function

  integer(c_int) function dagblas_dgesv(ctx, layout, n, nrhs, a, lda, ipiv, b, ldb, info, request)
    type(c_ptr), value :: ctx
    integer(c_int), value :: layout
    integer(c_int64_t), value :: n, nrhs, lda, ldb
    real(c_double), pointer, intent(in) :: a, b
    integer(c_int64_t), pointer, intent(in) :: ipiv, info
    type(dagblas_request), intent(out), optional :: request
    interface
      integer(c_int) function in_c(ctx, layout, n, nrhs, a, lda, ipiv, b, ldb, info, &
          request) bind(C, name="dagblas_dgesv")
        import
        type(c_ptr), value :: ctx, a, ipiv, b
        integer(c_int), value :: layout
        integer(c_int64_t), value :: n, nrhs, lda, ldb
        integer(c_int64_t), target, optional, intent(in) :: info
        type(dagblas_request), intent(out), optional :: request
      end function
    end interface
    dagblas_dgesv = in_c(ctx, layout, n, nrhs, c_loc(a), lda, c_loc(ipiv), c_loc(b), ldb, info, &
        request)
  end function

  integer(c_int) function dagblas_cgesv(ctx, layout, n, nrhs, a, lda, ipiv, b, ldb, info, request)
    type(c_ptr), value :: ctx
    integer(c_int), value :: layout
    integer(c_int64_t), value :: n, nrhs, lda, ldb
    complex(c_float_complex), pointer, intent(in) :: a, b
    integer(c_int64_t), pointer, intent(in) :: ipiv, info
    type(dagblas_request), intent(out), optional :: request
    interface
      integer(c_int) function in_c(ctx, layout, n, nrhs, a, lda, ipiv, b, ldb, info, &
          request) bind(C, name="dagblas_cgesv")
        import
        type(c_ptr), value :: ctx, a, ipiv, b
        integer(c_int), value :: layout
        integer(c_int64_t), value :: n, nrhs, lda, ldb
        integer(c_int64_t), target, optional, intent(in) :: info
        type(dagblas_request), intent(out), optional :: request
      end function
    end interface
    dagblas_cgesv = in_c(ctx, layout, n, nrhs, c_loc(a), lda, c_loc(ipiv), c_loc(b), ldb, info, &
        request)
  end function

  integer(c_int) function dagblas_zgesv(ctx, layout, n, nrhs, a, lda, ipiv, b, ldb, info, request)
    type(c_ptr), value :: ctx
    integer(c_int), value :: layout
    integer(c_int64_t), value :: n, nrhs, lda, ldb
    complex(c_double_complex), pointer, intent(in) :: a, b
    integer(c_int64_t), pointer, intent(in) :: ipiv, info
    type(dagblas_request), intent(out), optional :: request
    interface
      integer(c_int) function in_c(ctx, layout, n, nrhs, a, lda, ipiv, b, ldb, info, &
          request) bind(C, name="dagblas_zgesv")
        import
        type(c_ptr), value :: ctx, a, ipiv, b
        integer(c_int), value :: layout
        integer(c_int64_t), value :: n, nrhs, lda, ldb
        integer(c_int64_t), target, optional, intent(in) :: info
        type(dagblas_request), intent(out), optional :: request
      end function
    end interface
    dagblas_zgesv = in_c(ctx, layout, n, nrhs, c_loc(a), lda, c_loc(ipiv), c_loc(b), ldb, info, &
        request)
  end function

  integer(c_int) function dagblas_sgetri(ctx, layout, n, a, lda, ipiv, info, request)
    type(c_ptr), value :: ctx
    integer(c_int), value :: layout
    integer(c_int64_t), value :: n, lda
    real(c_float), pointer, intent(in) :: a
    integer(c_int64_t), pointer, intent(in) :: ipiv, info
    type(dagblas_request), intent(out), optional :: request
    interface
      integer(c_int) function in_c(ctx, layout, n, a, lda, ipiv, info, &
          request) bind(C, name="dagblas_sgetri")
        import
        type(c_ptr), value :: ctx, a, ipiv
        integer(c_int), value :: layout
        integer(c_int64_t), value :: n, lda
        integer(c_int64_t), target, optional, intent(in) :: info
        type(dagblas_request), intent(out), optional :: request
      end function
    end interface
    dagblas_sgetri = in_c(ctx, layout, n, c_loc(a), lda, c_loc(ipiv), info, request)
  end function

  integer(c_int) function dagblas_dgetri(ctx, layout, n, a, lda, ipiv, info, request)
    type(c_ptr), value :: ctx
    integer(c_int), value :: layout
    integer(c_int64_t), value :: n, lda
    real(c_double), pointer, intent(in) :: a
    integer(c_int64_t), pointer, intent(in) :: ipiv, info
    type(dagblas_request), intent(out), optional :: request
    interface
      integer(c_int) function in_c(ctx, layout, n, a, lda, ipiv, info, &
          request) bind(C, name="dagblas_dgetri")
        import
        type(c_ptr), value :: ctx, a, ipiv
        integer(c_int), value :: layout
        integer(c_int64_t), value :: n, lda
        integer(c_int64_t), target, optional, intent(in) :: info
        type(dagblas_request), intent(out), optional :: request
      end function
    end interface
    dagblas_dgetri = in_c(ctx, layout, n, c_loc(a), lda, c_loc(ipiv), info, request)
  end function

  integer(c_int) function dagblas_cgetri(ctx, layout, n, a, lda, ipiv, info, request)
    type(c_ptr), value :: ctx
    integer(c_int), value :: layout
    integer(c_int64_t), value :: n, lda
    complex(c_float_complex), pointer, intent(in) :: a
    integer(c_int64_t), pointer, intent(in) :: ipiv, info
    type(dagblas_request), intent(out), optional :: request
    interface
      integer(c_int) function in_c(ctx, layout, n, a, lda, ipiv, info, &
          request) bind(C, name="dagblas_cgetri")
        import
        type(c_ptr), value :: ctx, a, ipiv
        integer(c_int), value :: layout
        integer(c_int64_t), value :: n, lda
        integer(c_int64_t), target, optional, intent(in) :: info
        type(dagblas_request), intent(out), optional :: request
      end function
    end interface
    dagblas_cgetri = in_c(ctx, layout, n, c_loc(a), lda, c_loc(ipiv), info, request)
  end function

  integer(c_int) function dagblas_zgetri(ctx, layout, n, a, lda, ipiv, info, request)
    type(c_ptr), value :: ctx
    integer(c_int), value :: layout
    integer(c_int64_t), value :: n, lda
    complex(c_double_complex), pointer, intent(in) :: a
    integer(c_int64_t), pointer, intent(in) :: ipiv, info
    type(dagblas_request), intent(out), optional :: request
    interface
      integer(c_int) function in_c(ctx, layout, n, a, lda, ipiv, info, &
          request) bind(C, name="dagblas_zgetri")
        import
        type(c_ptr), value :: ctx, a, ipiv
        integer(c_int), value :: layout
        integer(c_int64_t), value :: n, lda
        integer(c_int64_t), target, optional, intent(in) :: info
        type(dagblas_request), intent(out), optional :: request
      end function
    end interface
    dagblas_zgetri = in_c(ctx, layout, n, c_loc(a), lda, c_loc(ipiv), info, request)
  end function

  integer(c_int) function dagblas_spotrf_batch(ctx, layout, uplo, n, a, lda, info, batch_count, &
      request)
    type(c_ptr), value :: ctx
    integer(c_int), value :: layout, uplo
    integer(c_int64_t), value :: n, lda, batch_count
    type(c_ptr), intent(in) :: a(*)
    integer(c_int64_t), pointer, intent(in) :: info
    type(dagblas_request), intent(out), optional :: request
    interface
      integer(c_int) function in_c(ctx, layout, uplo, n, a, lda, info, batch_count, &
          request) bind(C, name="dagblas_spotrf_batch")
        import
        type(c_ptr), value :: ctx
        integer(c_int), value :: layout, uplo
        integer(c_int64_t), value :: n, lda, batch_count
        type(c_ptr), intent(in) :: a(*)
        integer(c_int64_t), target, optional, intent(in) :: info
        type(dagblas_request), intent(out), optional :: request
      end function
    end interface
    dagblas_spotrf_batch = in_c(ctx, layout, uplo, n, a, lda, info, batch_count, request)
  end function

  integer(c_int) function dagblas_dpotrf_batch(ctx, layout, uplo, n, a, lda, info, batch_count, &
      request)
    type(c_ptr), value :: ctx
    integer(c_int), value :: layout, uplo
    integer(c_int64_t), value :: n, lda, batch_count
    type(c_ptr), intent(in) :: a(*)
    integer(c_int64_t), pointer, intent(in) :: info
    type(dagblas_request), intent(out), optional :: request
    interface
      integer(c_int) function in_c(ctx, layout, uplo, n, a, lda, info, batch_count, &
          request) bind(C, name="dagblas_dpotrf_batch")
        import
        type(c_ptr), value :: ctx
        integer(c_int), value :: layout, uplo
        integer(c_int64_t), value :: n, lda, batch_count
        type(c_ptr), intent(in) :: a(*)
        integer(c_int64_t), target, optional, intent(in) :: info
        type(dagblas_request), intent(out), optional :: request
      end function
    end interface
    dagblas_dpotrf_batch = in_c(ctx, layout, uplo, n, a, lda, info, batch_count, request)
  end function

  integer(c_int) function dagblas_cpotrf_batch(ctx, layout, uplo, n, a, lda, info, batch_count, &
      request)
    type(c_ptr), value :: ctx
    integer(c_int), value :: layout, uplo
    integer(c_int64_t), value :: n, lda, batch_count
    type(c_ptr), intent(in) :: a(*)
    integer(c_int64_t), pointer, intent(in) :: info
    type(dagblas_request), intent(out), optional :: request
    interface
      integer(c_int) function in_c(ctx, layout, uplo, n, a, lda, info, batch_count, &
          request) bind(C, name="dagblas_cpotrf_batch")
        import
        type(c_ptr), value :: ctx
        integer(c_int), value :: layout, uplo
        integer(c_int64_t), value :: n, lda, batch_count
        type(c_ptr), intent(in) :: a(*)
        integer(c_int64_t), target, optional, intent(in) :: info
        type(dagblas_request), intent(out), optional :: request
      end function
    end interface
    dagblas_cpotrf_batch = in_c(ctx, layout, uplo, n, a, lda, info, batch_count, request)
  end function

  integer(c_int) function dagblas_zpotrf_batch(ctx, layout, uplo, n, a, lda, info, batch_count, &
      request)
    type(c_ptr), value :: ctx
    integer(c_int), value :: layout, uplo
    integer(c_int64_t), value :: n, lda, batch_count
    type(c_ptr), intent(in) :: a(*)
    integer(c_int64_t), pointer, intent(in) :: info
    type(dagblas_request), intent(out), optional :: request
    interface
      integer(c_int) function in_c(ctx, layout, uplo, n, a, lda, info, batch_count, &
          request) bind(C, name="dagblas_zpotrf_batch")
        import
        type(c_ptr), value :: ctx
        integer(c_int), value :: layout, uplo
        integer(c_int64_t), value :: n, lda, batch_count
        type(c_ptr), intent(in) :: a(*)
        integer(c_int64_t), target, optional, intent(in) :: info
        type(dagblas_request), intent(out), optional :: request
      end function
    end interface
    dagblas_zpotrf_batch = in_c(ctx, layout, uplo, n, a, lda, info, batch_count, request)
  end function

  integer(c_int) function dagblas_spotrf_batch_strided(ctx, layout, uplo, n, a, lda, stride_a, &
      info, batch_count, request)
    type(c_ptr), value :: ctx
    integer(c_int), value :: layout, uplo
    integer(c_int64_t), value :: n, lda, stride_a, batch_count
    real(c_float), pointer, intent(in) :: a
    integer(c_int64_t), pointer, intent(in) :: info
    type(dagblas_request), intent(out), optional :: request
    interface
      integer(c_int) function in_c(ctx, layout, uplo, n, a, lda, stride_a, info, batch_count, &
          request) bind(C, name="dagblas_spotrf_batch_strided")
        import
        type(c_ptr), value :: ctx, a
        integer(c_int), value :: layout, uplo
        integer(c_int64_t), value :: n, lda, stride_a, batch_count
        integer(c_int64_t), target, optional, intent(in) :: info
        type(dagblas_request), intent(out), optional :: request
      end function
    end interface
    dagblas_spotrf_batch_strided = in_c(ctx, layout, uplo, n, c_loc(a), lda, stride_a, info, &
        batch_count, request)
  end function

  integer(c_int) function dagblas_dpotrf_batch_strided(ctx, layout, uplo, n, a, lda, stride_a, &
      info, batch_count, request)
    type(c_ptr), value :: ctx
    integer(c_int), value :: layout, uplo
    integer(c_int64_t), value :: n, lda, stride_a, batch_count
    real(c_double), pointer, intent(in) :: a
    integer(c_int64_t), pointer, intent(in) :: info
    type(dagblas_request), intent(out), optional :: request
    interface
      integer(c_int) function in_c(ctx, layout, uplo, n, a, lda, stride_a, info, batch_count, &
          request) bind(C, name="dagblas_dpotrf_batch_strided")
        import
        type(c_ptr), value :: ctx, a
        integer(c_int), value :: layout, uplo
        integer(c_int64_t), value :: n, lda, stride_a, batch_count
        integer(c_int64_t), target, optional, intent(in) :: info
        type(dagblas_request), intent(out), optional :: request
      end function
    end interface
    dagblas_dpotrf_batch_strided = in_c(ctx, layout, uplo, n, c_loc(a), lda, stride_a, info, &
        batch_count, request)
  end function

  integer(c_int) function dagblas_cpotrf_batch_strided(ctx, layout, uplo, n, a, lda, stride_a, &
      info, batch_count, request)
    type(c_ptr), value :: ctx
    integer(c_int), value :: layout, uplo
    integer(c_int64_t), value :: n, lda, stride_a, batch_count
    complex(c_float_complex), pointer, intent(in) :: a
    integer(c_int64_t), pointer, intent(in) :: info
    type(dagblas_request), intent(out), optional :: request
    interface
      integer(c_int) function in_c(ctx, layout, uplo, n, a, lda, stride_a, info, batch_count, &
          request) bind(C, name="dagblas_cpotrf_batch_strided")
        import
        type(c_ptr), value :: ctx, a
        integer(c_int), value :: layout, uplo
        integer(c_int64_t), value :: n, lda, stride_a, batch_count
        integer(c_int64_t), target, optional, intent(in) :: info
        type(dagblas_request), intent(out), optional :: request
      end function
    end interface
    dagblas_cpotrf_batch_strided = in_c(ctx, layout, uplo, n, c_loc(a), lda, stride_a, info, &
        batch_count, request)
  end function

  integer(c_int) function dagblas_zpotrf_batch_strided(ctx, layout, uplo, n, a, lda, stride_a, &
      info, batch_count, request)
    type(c_ptr), value :: ctx
    integer(c_int), value :: layout, uplo
    integer(c_int64_t), value :: n, lda, stride_a, batch_count
    complex(c_double_complex), pointer, intent(in) :: a
    integer(c_int64_t), pointer, intent(in) :: info
    type(dagblas_request), intent(out), optional :: request
    interface
      integer(c_int) function in_c(ctx, layout, uplo, n, a, lda, stride_a, info, batch_count, &
          request) bind(C, name="dagblas_zpotrf_batch_strided")
        import
        type(c_ptr), value :: ctx, a
        integer(c_int), value :: layout, uplo
        integer(c_int64_t), value :: n, lda, stride_a, batch_count
        integer(c_int64_t), target, optional, intent(in) :: info
        type(dagblas_request), intent(out), optional :: request
      end function
    end interface
    dagblas_zpotrf_batch_strided = in_c(ctx, layout, uplo, n, c_loc(a), lda, stride_a, info, &
        batch_count, request)
  end function

  integer(c_int) function dagblas_spotrs_batch(ctx, layout, uplo, n, nrhs, a, lda, b, ldb, &
      batch_count, request)
    type(c_ptr), value :: ctx
    integer(c_int), value :: layout, uplo
    integer(c_int64_t), value :: n, nrhs, lda, ldb, batch_count
    type(c_ptr), intent(in) :: a(*), b(*)
    type(dagblas_request), intent(out), optional :: request
    interface
      integer(c_int) function in_c(ctx, layout, uplo, n, nrhs, a, lda, b, ldb, batch_count, &
          request) bind(C, name="dagblas_spotrs_batch")
        import
        type(c_ptr), value :: ctx
        integer(c_int), value :: layout, uplo
        integer(c_int64_t), value :: n, nrhs, lda, ldb, batch_count
        type(c_ptr), intent(in) :: a(*), b(*)
        type(dagblas_request), intent(out), optional :: request
      end function
    end interface
    dagblas_spotrs_batch = in_c(ctx, layout, uplo, n, nrhs, a, lda, b, ldb, batch_count, request)
  end function

  integer(c_int) function dagblas_dpotrs_batch(ctx, layout, uplo, n, nrhs, a, lda, b, ldb, &
      batch_count, request)
    type(c_ptr), value :: ctx
    integer(c_int), value :: layout, uplo
    integer(c_int64_t), value :: n, nrhs, lda, ldb, batch_count
    type(c_ptr), intent(in) :: a(*), b(*)
    type(dagblas_request), intent(out), optional :: request
    interface
      integer(c_int) function in_c(ctx, layout, uplo, n, nrhs, a, lda, b, ldb, batch_count, &
          request) bind(C, name="dagblas_dpotrs_batch")
        import
        type(c_ptr), value :: ctx
        integer(c_int), value :: layout, uplo
        integer(c_int64_t), value :: n, nrhs, lda, ldb, batch_count
        type(c_ptr), intent(in) :: a(*), b(*)
        type(dagblas_request), intent(out), optional :: request
      end function
    end interface
    dagblas_dpotrs_batch = in_c(ctx, layout, uplo, n, nrhs, a, lda, b, ldb, batch_count, request)
  end function

  integer(c_int) function dagblas_cpotrs_batch(ctx, layout, uplo, n, nrhs, a, lda, b, ldb, &
      batch_count, request)
    type(c_ptr), value :: ctx
    integer(c_int), value :: layout, uplo
    integer(c_int64_t), value :: n, nrhs, lda, ldb, batch_count
    type(c_ptr), intent(in) :: a(*), b(*)
    type(dagblas_request), intent(out), optional :: request
    interface
      integer(c_int) function in_c(ctx, layout, uplo, n, nrhs, a, lda, b, ldb, batch_count, &
          request) bind(C, name="dagblas_cpotrs_batch")
        import
        type(c_ptr), value :: ctx
        integer(c_int), value :: layout, uplo
        integer(c_int64_t), value :: n, nrhs, lda, ldb, batch_count
        type(c_ptr), intent(in) :: a(*), b(*)
        type(dagblas_request), intent(out), optional :: request
      end function
    end interface
    dagblas_cpotrs_batch = in_c(ctx, layout, uplo, n, nrhs, a, lda, b, ldb, batch_count, request)
  end function

  integer(c_int) function dagblas_zpotrs_batch(ctx, layout, uplo, n, nrhs, a, lda, b, ldb, &
      batch_count, request)
    type(c_ptr), value :: ctx
    integer(c_int), value :: layout, uplo
    integer(c_int64_t), value :: n, nrhs, lda, ldb, batch_count
    type(c_ptr), intent(in) :: a(*), b(*)
    type(dagblas_request), intent(out), optional :: request
    interface
      integer(c_int) function in_c(ctx, layout, uplo, n, nrhs, a, lda, b, ldb, batch_count, &
          request) bind(C, name="dagblas_zpotrs_batch")
        import
        type(c_ptr), value :: ctx
        integer(c_int), value :: layout, uplo
        integer(c_int64_t), value :: n, nrhs, lda, ldb, batch_count
        type(c_ptr), intent(in) :: a(*), b(*)
        type(dagblas_request), intent(out), optional :: request
      end function
    end interface
    dagblas_zpotrs_batch = in_c(ctx, layout, uplo, n, nrhs, a, lda, b, ldb, batch_count, request)
  end function

  integer(c_int) function dagblas_spotrs_batch_strided(ctx, layout, uplo, n, nrhs, a, lda, &
      stride_a, b, ldb, stride_b, batch_count, request)
    type(c_ptr), value :: ctx
    integer(c_int), value :: layout, uplo
    integer(c_int64_t), value :: n, nrhs, lda, stride_a, ldb, stride_b, batch_count
    real(c_float), pointer, intent(in) :: a, b
    type(dagblas_request), intent(out), optional :: request
    interface
      integer(c_int) function in_c(ctx, layout, uplo, n, nrhs, a, lda, stride_a, b, ldb, stride_b, &
          batch_count, request) bind(C, name="dagblas_spotrs_batch_strided")
        import
        type(c_ptr), value :: ctx, a, b
        integer(c_int), value :: layout, uplo
        integer(c_int64_t), value :: n, nrhs, lda, stride_a, ldb, stride_b, batch_count
        type(dagblas_request), intent(out), optional :: request
      end function
    end interface
    dagblas_spotrs_batch_strided = in_c(ctx, layout, uplo, n, nrhs, c_loc(a), lda, stride_a, &
        c_loc(b), ldb, stride_b, batch_count, request)
  end function

  integer(c_int) function dagblas_dpotrs_batch_strided(ctx, layout, uplo, n, nrhs, a, lda, &
      stride_a, b, ldb, stride_b, batch_count, request)
    type(c_ptr), value :: ctx
    integer(c_int), value :: layout, uplo
    integer(c_int64_t), value :: n, nrhs, lda, stride_a, ldb, stride_b, batch_count
    real(c_double), pointer, intent(in) :: a, b
    type(dagblas_request), intent(out), optional :: request
    interface
      integer(c_int) function in_c(ctx, layout, uplo, n, nrhs, a, lda, stride_a, b, ldb, stride_b, &
          batch_count, request) bind(C, name="dagblas_dpotrs_batch_strided")
        import
        type(c_ptr), value :: ctx, a, b
        integer(c_int), value :: layout, uplo
        integer(c_int64_t), value :: n, nrhs, lda, stride_a, ldb, stride_b, batch_count
        type(dagblas_request), intent(out), optional :: request
      end function
    end interface
    dagblas_dpotrs_batch_strided = in_c(ctx, layout, uplo, n, nrhs, c_loc(a), lda, stride_a, &
        c_loc(b), ldb, stride_b, batch_count, request)
  end function

  integer(c_int) function dagblas_cpotrs_batch_strided(ctx, layout, uplo, n, nrhs, a, lda, &
      stride_a, b, ldb, stride_b, batch_count, request)
    type(c_ptr), value :: ctx
    integer(c_int), value :: layout, uplo
    integer(c_int64_t), value :: n, nrhs, lda, stride_a, ldb, stride_b, batch_count
    complex(c_float_complex), pointer, intent(in) :: a, b
    type(dagblas_request), intent(out), optional :: request
    interface
      integer(c_int) function in_c(ctx, layout, uplo, n, nrhs, a, lda, stride_a, b, ldb, stride_b, &
          batch_count, request) bind(C, name="dagblas_cpotrs_batch_strided")
        import
        type(c_ptr), value :: ctx, a, b
        integer(c_int), value :: layout, uplo
        integer(c_int64_t), value :: n, nrhs, lda, stride_a, ldb, stride_b, batch_count
        type(dagblas_request), intent(out), optional :: request
      end function
    end interface
    dagblas_cpotrs_batch_strided = in_c(ctx, layout, uplo, n, nrhs, c_loc(a), lda, stride_a, &
        c_loc(b), ldb, stride_b, batch_count, request)
  end function

  integer(c_int) function dagblas_zpotrs_batch_strided(ctx, layout, uplo, n, nrhs, a, lda, &
      stride_a, b, ldb, stride_b, batch_count, request)
    type(c_ptr), value :: ctx
    integer(c_int), value :: layout, uplo
    integer(c_int64_t), value :: n, nrhs, lda, stride_a, ldb, stride_b, batch_count
    complex(c_double_complex), pointer, intent(in) :: a, b
    type(dagblas_request), intent(out), optional :: request
    interface
      integer(c_int) function in_c(ctx, layout, uplo, n, nrhs, a, lda, stride_a, b, ldb, stride_b, &
          batch_count, request) bind(C, name="dagblas_zpotrs_batch_strided")
        import
        type(c_ptr), value :: ctx, a, b
        integer(c_int), value :: layout, uplo
        integer(c_int64_t), value :: n, nrhs, lda, stride_a, ldb, stride_b, batch_count
        type(dagblas_request), intent(out), optional :: request
      end function
    end interface
    dagblas_zpotrs_batch_strided = in_c(ctx, layout, uplo, n, nrhs, c_loc(a), lda, stride_a, &
        c_loc(b), ldb, stride_b, batch_count, request)
  end function

  integer(c_int) function dagblas_sgetrf_batch(ctx, layout, m, n, a, lda, ipiv, info, batch_count, &
      request)
    type(c_ptr), value :: ctx
    integer(c_int), value :: layout
    integer(c_int64_t), value :: m, n, lda, batch_count
    type(c_ptr), intent(in) :: a(*), ipiv(*)
    integer(c_int64_t), pointer, intent(in) :: info
    type(dagblas_request), intent(out), optional :: request
    interface
      integer(c_int) function in_c(ctx, layout, m, n, a, lda, ipiv, info, batch_count, &
          request) bind(C, name="dagblas_sgetrf_batch")
        import
        type(c_ptr), value :: ctx
        integer(c_int), value :: layout
        integer(c_int64_t), value :: m, n, lda, batch_count
        type(c_ptr), intent(in) :: a(*), ipiv(*)
        integer(c_int64_t), target, optional, intent(in) :: info
        type(dagblas_request), intent(out), optional :: request
      end function
    end interface
    dagblas_sgetrf_batch = in_c(ctx, layout, m, n, a, lda, ipiv, info, batch_count, request)
  end function

  integer(c_int) function dagblas_dgetrf_batch(ctx, layout, m, n, a, lda, ipiv, info, batch_count, &
      request)
    type(c_ptr), value :: ctx
    integer(c_int), value :: layout
    integer(c_int64_t), value :: m, n, lda, batch_count
    type(c_ptr), intent(in) :: a(*), ipiv(*)
    integer(c_int64_t), pointer, intent(in) :: info
    type(dagblas_request), intent(out), optional :: request
    interface
      integer(c_int) function in_c(ctx, layout, m, n, a, lda, ipiv, info, batch_count, &
          request) bind(C, name="dagblas_dgetrf_batch")
        import
        type(c_ptr), value :: ctx
        integer(c_int), value :: layout
        integer(c_int64_t), value :: m, n, lda, batch_count
        type(c_ptr), intent(in) :: a(*), ipiv(*)
        integer(c_int64_t), target, optional, intent(in) :: info
        type(dagblas_request), intent(out), optional :: request
      end function
    end interface
    dagblas_dgetrf_batch = in_c(ctx, layout, m, n, a, lda, ipiv, info, batch_count, request)
  end function

  integer(c_int) function dagblas_cgetrf_batch(ctx, layout, m, n, a, lda, ipiv, info, batch_count, &
      request)
    type(c_ptr), value :: ctx
    integer(c_int), value :: layout
    integer(c_int64_t), value :: m, n, lda, batch_count
    type(c_ptr), intent(in) :: a(*), ipiv(*)
    integer(c_int64_t), pointer, intent(in) :: info
    type(dagblas_request), intent(out), optional :: request
    interface
      integer(c_int) function in_c(ctx, layout, m, n, a, lda, ipiv, info, batch_count, &
          request) bind(C, name="dagblas_cgetrf_batch")
        import
        type(c_ptr), value :: ctx
        integer(c_int), value :: layout
        integer(c_int64_t), value :: m, n, lda, batch_count
        type(c_ptr), intent(in) :: a(*), ipiv(*)
        integer(c_int64_t), target, optional, intent(in) :: info
        type(dagblas_request), intent(out), optional :: request
      end function
    end interface
    dagblas_cgetrf_batch = in_c(ctx, layout, m, n, a, lda, ipiv, info, batch_count, request)
  end function

  integer(c_int) function dagblas_zgetrf_batch(ctx, layout, m, n, a, lda, ipiv, info, batch_count, &
      request)
    type(c_ptr), value :: ctx
    integer(c_int), value :: layout
    integer(c_int64_t), value :: m, n, lda, batch_count
    type(c_ptr), intent(in) :: a(*), ipiv(*)
    integer(c_int64_t), pointer, intent(in) :: info
    type(dagblas_request), intent(out), optional :: request
    interface
      integer(c_int) function in_c(ctx, layout, m, n, a, lda, ipiv, info, batch_count, &
          request) bind(C, name="dagblas_zgetrf_batch")
        import
        type(c_ptr), value :: ctx
        integer(c_int), value :: layout
        integer(c_int64_t), value :: m, n, lda, batch_count
        type(c_ptr), intent(in) :: a(*), ipiv(*)
        integer(c_int64_t), target, optional, intent(in) :: info
        type(dagblas_request), intent(out), optional :: request
      end function
    end interface
    dagblas_zgetrf_batch = in_c(ctx, layout, m, n, a, lda, ipiv, info, batch_count, request)
  end function

  integer(c_int) function dagblas_sgetrf_batch_strided(ctx, layout, m, n, a, lda, stride_a, ipiv, &
      stride_ipiv, info, batch_count, request)
    type(c_ptr), value :: ctx
    integer(c_int), value :: layout
    integer(c_int64_t), value :: m, n, lda, stride_a, stride_ipiv, batch_count
    real(c_float), pointer, intent(in) :: a
    integer(c_int64_t), pointer, intent(in) :: ipiv, info
    type(dagblas_request), intent(out), optional :: request
    interface
      integer(c_int) function in_c(ctx, layout, m, n, a, lda, stride_a, ipiv, stride_ipiv, info, &
          batch_count, request) bind(C, name="dagblas_sgetrf_batch_strided")
        import
        type(c_ptr), value :: ctx, a, ipiv
        integer(c_int), value :: layout
        integer(c_int64_t), value :: m, n, lda, stride_a, stride_ipiv, batch_count
        integer(c_int64_t), target, optional, intent(in) :: info
        type(dagblas_request), intent(out), optional :: request
      end function
    end interface
    dagblas_sgetrf_batch_strided = in_c(ctx, layout, m, n, c_loc(a), lda, stride_a, c_loc(ipiv), &
        stride_ipiv, info, batch_count, request)
  end function

  integer(c_int) function dagblas_dgetrf_batch_strided(ctx, layout, m, n, a, lda, stride_a, ipiv, &
      stride_ipiv, info, batch_count, request)
    type(c_ptr), value :: ctx
    integer(c_int), value :: layout
    integer(c_int64_t), value :: m, n, lda, stride_a, stride_ipiv, batch_count
    real(c_double), pointer, intent(in) :: a
    integer(c_int64_t), pointer, intent(in) :: ipiv, info
    type(dagblas_request), intent(out), optional :: request
    interface
      integer(c_int) function in_c(ctx, layout, m, n, a, lda, stride_a, ipiv, stride_ipiv, info, &
          batch_count, request) bind(C, name="dagblas_dgetrf_batch_strided")
        import
        type(c_ptr), value :: ctx, a, ipiv
        integer(c_int), value :: layout
        integer(c_int64_t), value :: m, n, lda, stride_a, stride_ipiv, batch_count
        integer(c_int64_t), target, optional, intent(in) :: info
        type(dagblas_request), intent(out), optional :: request
      end function
    end interface
    dagblas_dgetrf_batch_strided = in_c(ctx, layout, m, n, c_loc(a), lda, stride_a, c_loc(ipiv), &
        stride_ipiv, info, batch_count, request)
  end function

  integer(c_int) function dagblas_cgetrf_batch_strided(ctx, layout, m, n, a, lda, stride_a, ipiv, &
      stride_ipiv, info, batch_count, request)
    type(c_ptr), value :: ctx
    integer(c_int), value :: layout
    integer(c_int64_t), value :: m, n, lda, stride_a, stride_ipiv, batch_count
    complex(c_float_complex), pointer, intent(in) :: a
    integer(c_int64_t), pointer, intent(in) :: ipiv, info
    type(dagblas_request), intent(out), optional :: request
    interface
      integer(c_int) function in_c(ctx, layout, m, n, a, lda, stride_a, ipiv, stride_ipiv, info, &
          batch_count, request) bind(C, name="dagblas_cgetrf_batch_strided")
        import
        type(c_ptr), value :: ctx, a, ipiv
        integer(c_int), value :: layout
        integer(c_int64_t), value :: m, n, lda, stride_a, stride_ipiv, batch_count
        integer(c_int64_t), target, optional, intent(in) :: info
        type(dagblas_request), intent(out), optional :: request
      end function
    end interface
    dagblas_cgetrf_batch_strided = in_c(ctx, layout, m, n, c_loc(a), lda, stride_a, c_loc(ipiv), &
        stride_ipiv, info, batch_count, request)
  end function

  integer(c_int) function dagblas_zgetrf_batch_strided(ctx, layout, m, n, a, lda, stride_a, ipiv, &
      stride_ipiv, info, batch_count, request)
    type(c_ptr), value :: ctx
    integer(c_int), value :: layout
    integer(c_int64_t), value :: m, n, lda, stride_a, stride_ipiv, batch_count
    complex(c_double_complex), pointer, intent(in) :: a
    integer(c_int64_t), pointer, intent(in) :: ipiv, info
    type(dagblas_request), intent(out), optional :: request
    interface
      integer(c_int) function in_c(ctx, layout, m, n, a, lda, stride_a, ipiv, stride_ipiv, info, &
          batch_count, request) bind(C, name="dagblas_zgetrf_batch_strided")
        import
        type(c_ptr), value :: ctx, a, ipiv
        integer(c_int), value :: layout
        integer(c_int64_t), value :: m, n, lda, stride_a, stride_ipiv, batch_count
        integer(c_int64_t), target, optional, intent(in) :: info
        type(dagblas_request), intent(out), optional :: request
      end function
    end interface
    dagblas_zgetrf_batch_strided = in_c(ctx, layout, m, n, c_loc(a), lda, stride_a, c_loc(ipiv), &
        stride_ipiv, info, batch_count, request)
  end function

  integer(c_int) function dagblas_sgetrs_batch(ctx, layout, trans, n, nrhs, a, lda, ipiv, b, ldb, &
      batch_count, request)
    type(c_ptr), value :: ctx
    integer(c_int), value :: layout, trans
    integer(c_int64_t), value :: n, nrhs, lda, ldb, batch_count
    type(c_ptr), intent(in) :: a(*), ipiv(*), b(*)
    type(dagblas_request), intent(out), optional :: request
    interface
      integer(c_int) function in_c(ctx, layout, trans, n, nrhs, a, lda, ipiv, b, ldb, batch_count, &
          request) bind(C, name="dagblas_sgetrs_batch")
        import
        type(c_ptr), value :: ctx
        integer(c_int), value :: layout, trans
        integer(c_int64_t), value :: n, nrhs, lda, ldb, batch_count
        type(c_ptr), intent(in) :: a(*), ipiv(*), b(*)
        type(dagblas_request), intent(out), optional :: request
      end function
    end interface
    dagblas_sgetrs_batch = in_c(ctx, layout, trans, n, nrhs, a, lda, ipiv, b, ldb, batch_count, &
        request)
  end function

  integer(c_int) function dagblas_dgetrs_batch(ctx, layout, trans, n, nrhs, a, lda, ipiv, b, ldb, &
      batch_count, request)
    type(c_ptr), value :: ctx
    integer(c_int), value :: layout, trans
    integer(c_int64_t), value :: n, nrhs, lda, ldb, batch_count
    type(c_ptr), intent(in) :: a(*), ipiv(*), b(*)
    type(dagblas_request), intent(out), optional :: request
    interface
      integer(c_int) function in_c(ctx, layout, trans, n, nrhs, a, lda, ipiv, b, ldb, batch_count, &
          request) bind(C, name="dagblas_dgetrs_batch")
        import
        type(c_ptr), value :: ctx
        integer(c_int), value :: layout, trans
        integer(c_int64_t), value :: n, nrhs, lda, ldb, batch_count
        type(c_ptr), intent(in) :: a(*), ipiv(*), b(*)
        type(dagblas_request), intent(out), optional :: request
      end function
    end interface
    dagblas_dgetrs_batch = in_c(ctx, layout, trans, n, nrhs, a, lda, ipiv, b, ldb, batch_count, &
        request)
  end function

  integer(c_int) function dagblas_cgetrs_batch(ctx, layout, trans, n, nrhs, a, lda, ipiv, b, ldb, &
      batch_count, request)
    type(c_ptr), value :: ctx
    integer(c_int), value :: layout, trans
    integer(c_int64_t), value :: n, nrhs, lda, ldb, batch_count
    type(c_ptr), intent(in) :: a(*), ipiv(*), b(*)
    type(dagblas_request), intent(out), optional :: request
    interface
      integer(c_int) function in_c(ctx, layout, trans, n, nrhs, a, lda, ipiv, b, ldb, batch_count, &
          request) bind(C, name="dagblas_cgetrs_batch")
        import
        type(c_ptr), value :: ctx
        integer(c_int), value :: layout, trans
        integer(c_int64_t), value :: n, nrhs, lda, ldb, batch_count
        type(c_ptr), intent(in) :: a(*), ipiv(*), b(*)
        type(dagblas_request), intent(out), optional :: request
      end function
    end interface
    dagblas_cgetrs_batch = in_c(ctx, layout, trans, n, nrhs, a, lda, ipiv, b, ldb, batch_count, &
        request)
  end function

  integer(c_int) function dagblas_zgetrs_batch(ctx, layout, trans, n, nrhs, a, lda, ipiv, b, ldb, &
      batch_count, request)
    type(c_ptr), value :: ctx
    integer(c_int), value :: layout, trans
    integer(c_int64_t), value :: n, nrhs, lda, ldb, batch_count
    type(c_ptr), intent(in) :: a(*), ipiv(*), b(*)
    type(dagblas_request), intent(out), optional :: request
    interface
      integer(c_int) function in_c(ctx, layout, trans, n, nrhs, a, lda, ipiv, b, ldb, batch_count, &
          request) bind(C, name="dagblas_zgetrs_batch")
        import
        type(c_ptr), value :: ctx
        integer(c_int), value :: layout, trans
        integer(c_int64_t), value :: n, nrhs, lda, ldb, batch_count
        type(c_ptr), intent(in) :: a(*), ipiv(*), b(*)
        type(dagblas_request), intent(out), optional :: request
      end function
    end interface
    dagblas_zgetrs_batch = in_c(ctx, layout, trans, n, nrhs, a, lda, ipiv, b, ldb, batch_count, &
        request)
  end function

  integer(c_int) function dagblas_sgetrs_batch_strided(ctx, layout, trans, n, nrhs, a, lda, &
      stride_a, ipiv, stride_ipiv, b, ldb, stride_b, batch_count, request)
    type(c_ptr), value :: ctx
    integer(c_int), value :: layout, trans
    integer(c_int64_t), value :: n, nrhs, lda, stride_a, stride_ipiv, ldb, stride_b, batch_count
    real(c_float), pointer, intent(in) :: a, b
    integer(c_int64_t), pointer, intent(in) :: ipiv
    type(dagblas_request), intent(out), optional :: request
    interface
      integer(c_int) function in_c(ctx, layout, trans, n, nrhs, a, lda, stride_a, ipiv, &
          stride_ipiv, b, ldb, stride_b, batch_count, &
          request) bind(C, name="dagblas_sgetrs_batch_strided")
        import
        type(c_ptr), value :: ctx, a, ipiv, b
        integer(c_int), value :: layout, trans
        integer(c_int64_t), value :: n, nrhs, lda, stride_a, stride_ipiv, ldb, stride_b, &
            batch_count
        type(dagblas_request), intent(out), optional :: request
      end function
    end interface
    dagblas_sgetrs_batch_strided = in_c(ctx, layout, trans, n, nrhs, c_loc(a), lda, stride_a, &
        c_loc(ipiv), stride_ipiv, c_loc(b), ldb, stride_b, batch_count, request)
  end function

  integer(c_int) function dagblas_dgetrs_batch_strided(ctx, layout, trans, n, nrhs, a, lda, &
      stride_a, ipiv, stride_ipiv, b, ldb, stride_b, batch_count, request)
    type(c_ptr), value :: ctx
    integer(c_int), value :: layout, trans
    integer(c_int64_t), value :: n, nrhs, lda, stride_a, stride_ipiv, ldb, stride_b, batch_count
    real(c_double), pointer, intent(in) :: a, b
    integer(c_int64_t), pointer, intent(in) :: ipiv
    type(dagblas_request), intent(out), optional :: request
    interface
      integer(c_int) function in_c(ctx, layout, trans, n, nrhs, a, lda, stride_a, ipiv, &
          stride_ipiv, b, ldb, stride_b, batch_count, &
          request) bind(C, name="dagblas_dgetrs_batch_strided")
        import
        type(c_ptr), value :: ctx, a, ipiv, b
        integer(c_int), value :: layout, trans
        integer(c_int64_t), value :: n, nrhs, lda, stride_a, stride_ipiv, ldb, stride_b, &
            batch_count
        type(dagblas_request), intent(out), optional :: request
      end function
    end interface
    dagblas_dgetrs_batch_strided = in_c(ctx, layout, trans, n, nrhs, c_loc(a), lda, stride_a, &
        c_loc(ipiv), stride_ipiv, c_loc(b), ldb, stride_b, batch_count, request)
  end function

  integer(c_int) function dagblas_cgetrs_batch_strided(ctx, layout, trans, n, nrhs, a, lda, &
      stride_a, ipiv, stride_ipiv, b, ldb, stride_b, batch_count, request)
    type(c_ptr), value :: ctx
    integer(c_int), value :: layout, trans
    integer(c_int64_t), value :: n, nrhs, lda, stride_a, stride_ipiv, ldb, stride_b, batch_count
    complex(c_float_complex), pointer, intent(in) :: a, b
    integer(c_int64_t), pointer, intent(in) :: ipiv
    type(dagblas_request), intent(out), optional :: request
    interface
      integer(c_int) function in_c(ctx, layout, trans, n, nrhs, a, lda, stride_a, ipiv, &
          stride_ipiv, b, ldb, stride_b, batch_count, &
          request) bind(C, name="dagblas_cgetrs_batch_strided")
        import
        type(c_ptr), value :: ctx, a, ipiv, b
        integer(c_int), value :: layout, trans
        integer(c_int64_t), value :: n, nrhs, lda, stride_a, stride_ipiv, ldb, stride_b, &
            batch_count
        type(dagblas_request), intent(out), optional :: request
      end function
    end interface
    dagblas_cgetrs_batch_strided = in_c(ctx, layout, trans, n, nrhs, c_loc(a), lda, stride_a, &
        c_loc(ipiv), stride_ipiv, c_loc(b), ldb, stride_b, batch_count, request)
  end function

  integer(c_int) function dagblas_zgetrs_batch_strided(ctx, layout, trans, n, nrhs, a, lda, &
      stride_a, ipiv, stride_ipiv, b, ldb, stride_b, batch_count, request)
    type(c_ptr), value :: ctx
    integer(c_int), value :: layout, trans
    integer(c_int64_t), value :: n, nrhs, lda, stride_a, stride_ipiv, ldb, stride_b, batch_count
    complex(c_double_complex), pointer, intent(in) :: a, b
    integer(c_int64_t), pointer, intent(in) :: ipiv
    type(dagblas_request), intent(out), optional :: request
    interface
      integer(c_int) function in_c(ctx, layout, trans, n, nrhs, a, lda, stride_a, ipiv, &
          stride_ipiv, b, ldb, stride_b, batch_count, &
          request) bind(C, name="dagblas_zgetrs_batch_strided")
        import
        type(c_ptr), value :: ctx, a, ipiv, b
        integer(c_int), value :: layout, trans
        integer(c_int64_t), value :: n, nrhs, lda, stride_a, stride_ipiv, ldb, stride_b, &
            batch_count
        type(dagblas_request), intent(out), optional :: request
      end function
    end interface
    dagblas_zgetrs_batch_strided = in_c(ctx, layout, trans, n, nrhs, c_loc(a), lda, stride_a, &
        c_loc(ipiv), stride_ipiv, c_loc(b), ldb, stride_b, batch_count, request)
  end function

  integer(c_int) function spotrf_32(ctx, layout, uplo, n, a, lda, info, request)
    type(c_ptr), value :: ctx
    integer(c_int), value :: layout, uplo
    integer(c_int32_t), value :: n, lda
    real(c_float), pointer, intent(in) :: a
    integer(c_int64_t), pointer, intent(in) :: info
    type(dagblas_request), intent(out), optional :: request
    spotrf_32 = dagblas_spotrf(ctx, layout, uplo, int(n, c_int64_t), a, int(lda, c_int64_t), info, &
        request)
  end function

  integer(c_int) function dpotrf_32(ctx, layout, uplo, n, a, lda, info, request)
    type(c_ptr), value :: ctx
    integer(c_int), value :: layout, uplo
    integer(c_int32_t), value :: n, lda
    real(c_double), pointer, intent(in) :: a
    integer(c_int64_t), pointer, intent(in) :: info
    type(dagblas_request), intent(out), optional :: request
    dpotrf_32 = dagblas_dpotrf(ctx, layout, uplo, int(n, c_int64_t), a, int(lda, c_int64_t), info, &
        request)
  end function

  integer(c_int) function cpotrf_32(ctx, layout, uplo, n, a, lda, info, request)
    type(c_ptr), value :: ctx
    integer(c_int), value :: layout, uplo
    integer(c_int32_t), value :: n, lda
    complex(c_float_complex), pointer, intent(in) :: a
    integer(c_int64_t), pointer, intent(in) :: info
    type(dagblas_request), intent(out), optional :: request
    cpotrf_32 = dagblas_cpotrf(ctx, layout, uplo, int(n, c_int64_t), a, int(lda, c_int64_t), info, &
        request)
  end function

  integer(c_int) function zpotrf_32(ctx, layout, uplo, n, a, lda, info, request)
    type(c_ptr), value :: ctx
    integer(c_int), value :: layout, uplo
    integer(c_int32_t), value :: n, lda
    complex(c_double_complex), pointer, intent(in) :: a
    integer(c_int64_t), pointer, intent(in) :: info
    type(dagblas_request), intent(out), optional :: request
    zpotrf_32 = dagblas_zpotrf(ctx, layout, uplo, int(n, c_int64_t), a, int(lda, c_int64_t), info, &
        request)
  end function

  integer(c_int) function spotrs_32(ctx, layout, uplo, n, nrhs, a, lda, b, ldb, request)
    type(c_ptr), value :: ctx
    integer(c_int), value :: layout, uplo
    integer(c_int32_t), value :: n, nrhs, lda, ldb
    real(c_float), pointer, intent(in) :: a, b
    type(dagblas_request), intent(out), optional :: request
    spotrs_32 = dagblas_spotrs(ctx, layout, uplo, int(n, c_int64_t), int(nrhs, c_int64_t), a, &
        int(lda, c_int64_t), b, int(ldb, c_int64_t), request)
  end function

  integer(c_int) function dpotrs_32(ctx, layout, uplo, n, nrhs, a, lda, b, ldb, request)
    type(c_ptr), value :: ctx
    integer(c_int), value :: layout, uplo
    integer(c_int32_t), value :: n, nrhs, lda, ldb
    real(c_double), pointer, intent(in) :: a, b
    type(dagblas_request), intent(out), optional :: request
    dpotrs_32 = dagblas_dpotrs(ctx, layout, uplo, int(n, c_int64_t), int(nrhs, c_int64_t), a, &
        int(lda, c_int64_t), b, int(ldb, c_int64_t), request)
  end function

  integer(c_int) function cpotrs_32(ctx, layout, uplo, n, nrhs, a, lda, b, ldb, request)
    type(c_ptr), value :: ctx
    integer(c_int), value :: layout, uplo
    integer(c_int32_t), value :: n, nrhs, lda, ldb
    complex(c_float_complex), pointer, intent(in) :: a, b
    type(dagblas_request), intent(out), optional :: request
    cpotrs_32 = dagblas_cpotrs(ctx, layout, uplo, int(n, c_int64_t), int(nrhs, c_int64_t), a, &
        int(lda, c_int64_t), b, int(ldb, c_int64_t), request)
  end function

  integer(c_int) function zpotrs_32(ctx, layout, uplo, n, nrhs, a, lda, b, ldb, request)
    type(c_ptr), value :: ctx
    integer(c_int), value :: layout, uplo
    integer(c_int32_t), value :: n, nrhs, lda, ldb
    complex(c_double_complex), pointer, intent(in) :: a, b
    type(dagblas_request), intent(out), optional :: request
    zpotrs_32 = dagblas_zpotrs(ctx, layout, uplo, int(n, c_int64_t), int(nrhs, c_int64_t), a, &
        int(lda, c_int64_t), b, int(ldb, c_int64_t), request)
  end function

  integer(c_int) function sposv_32(ctx, layout, uplo, n, nrhs, a, lda, b, ldb, info, request)
    type(c_ptr), value :: ctx
    integer(c_int), value :: layout, uplo
    integer(c_int32_t), value :: n, nrhs, lda, ldb
    real(c_float), pointer, intent(in) :: a, b
    integer(c_int64_t), pointer, intent(in) :: info
    type(dagblas_request), intent(out), optional :: request
    sposv_32 = dagblas_sposv(ctx, layout, uplo, int(n, c_int64_t), int(nrhs, c_int64_t), a, &
        int(lda, c_int64_t), b, int(ldb, c_int64_t), info, request)
  end function

  integer(c_int) function dposv_32(ctx, layout, uplo, n, nrhs, a, lda, b, ldb, info, request)
    type(c_ptr), value :: ctx
    integer(c_int), value :: layout, uplo
    integer(c_int32_t), value :: n, nrhs, lda, ldb
    real(c_double), pointer, intent(in) :: a, b
    integer(c_int64_t), pointer, intent(in) :: info
    type(dagblas_request), intent(out), optional :: request
    dposv_32 = dagblas_dposv(ctx, layout, uplo, int(n, c_int64_t), int(nrhs, c_int64_t), a, &
        int(lda, c_int64_t), b, int(ldb, c_int64_t), info, request)
  end function

  integer(c_int) function cposv_32(ctx, layout, uplo, n, nrhs, a, lda, b, ldb, info, request)
    type(c_ptr), value :: ctx
    integer(c_int), value :: layout, uplo
    integer(c_int32_t), value :: n, nrhs, lda, ldb
    complex(c_float_complex), pointer, intent(in) :: a, b
    integer(c_int64_t), pointer, intent(in) :: info
    type(dagblas_request), intent(out), optional :: request
    cposv_32 = dagblas_cposv(ctx, layout, uplo, int(n, c_int64_t), int(nrhs, c_int64_t), a, &
        int(lda, c_int64_t), b, int(ldb, c_int64_t), info, request)
  end function

  integer(c_int) function zposv_32(ctx, layout, uplo, n, nrhs, a, lda, b, ldb, info, request)
    type(c_ptr), value :: ctx
    integer(c_int), value :: layout, uplo
    integer(c_int32_t), value :: n, nrhs, lda, ldb
    complex(c_double_complex), pointer, intent(in) :: a, b
    integer(c_int64_t), pointer, intent(in) :: info
    type(dagblas_request), intent(out), optional :: request
    zposv_32 = dagblas_zposv(ctx, layout, uplo, int(n, c_int64_t), int(nrhs, c_int64_t), a, &
        int(lda, c_int64_t), b, int(ldb, c_int64_t), info, request)
  end function

  integer(c_int) function spotri_32(ctx, layout, uplo, n, a, lda, info, request)
    type(c_ptr), value :: ctx
    integer(c_int), value :: layout, uplo
    integer(c_int32_t), value :: n, lda
    real(c_float), pointer, intent(in) :: a
    integer(c_int64_t), pointer, intent(in) :: info
    type(dagblas_request), intent(out), optional :: request
    spotri_32 = dagblas_spotri(ctx, layout, uplo, int(n, c_int64_t), a, int(lda, c_int64_t), info, &
        request)
  end function

  integer(c_int) function dpotri_32(ctx, layout, uplo, n, a, lda, info, request)
    type(c_ptr), value :: ctx
    integer(c_int), value :: layout, uplo
    integer(c_int32_t), value :: n, lda
    real(c_double), pointer, intent(in) :: a
    integer(c_int64_t), pointer, intent(in) :: info
    type(dagblas_request), intent(out), optional :: request
    dpotri_32 = dagblas_dpotri(ctx, layout, uplo, int(n, c_int64_t), a, int(lda, c_int64_t), info, &
        request)
  end function

  integer(c_int) function cpotri_32(ctx, layout, uplo, n, a, lda, info, request)
    type(c_ptr), value :: ctx
    integer(c_int), value :: layout, uplo
    integer(c_int32_t), value :: n, lda
    complex(c_float_complex), pointer, intent(in) :: a
    integer(c_int64_t), pointer, intent(in) :: info
    type(dagblas_request), intent(out), optional :: request
    cpotri_32 = dagblas_cpotri(ctx, layout, uplo, int(n, c_int64_t), a, int(lda, c_int64_t), info, &
        request)
  end function

  integer(c_int) function zpotri_32(ctx, layout, uplo, n, a, lda, info, request)
    type(c_ptr), value :: ctx
    integer(c_int), value :: layout, uplo
    integer(c_int32_t), value :: n, lda
    complex(c_double_complex), pointer, intent(in) :: a
    integer(c_int64_t), pointer, intent(in) :: info
    type(dagblas_request), intent(out), optional :: request
    zpotri_32 = dagblas_zpotri(ctx, layout, uplo, int(n, c_int64_t), a, int(lda, c_int64_t), info, &
        request)
  end function

  integer(c_int) function strtri_32(ctx, layout, uplo, diag, n, a, lda, info, request)
    type(c_ptr), value :: ctx
    integer(c_int), value :: layout, uplo, diag
    integer(c_int32_t), value :: n, lda
    real(c_float), pointer, intent(in) :: a
    integer(c_int64_t), pointer, intent(in) :: info
    type(dagblas_request), intent(out), optional :: request
    strtri_32 = dagblas_strtri(ctx, layout, uplo, diag, int(n, c_int64_t), a, int(lda, c_int64_t), &
        info, request)
  end function

  integer(c_int) function dtrtri_32(ctx, layout, uplo, diag, n, a, lda, info, request)
    type(c_ptr), value :: ctx
    integer(c_int), value :: layout, uplo, diag
    integer(c_int32_t), value :: n, lda
    real(c_double), pointer, intent(in) :: a
    integer(c_int64_t), pointer, intent(in) :: info
    type(dagblas_request), intent(out), optional :: request
    dtrtri_32 = dagblas_dtrtri(ctx, layout, uplo, diag, int(n, c_int64_t), a, int(lda, c_int64_t), &
        info, request)
  end function

  integer(c_int) function ctrtri_32(ctx, layout, uplo, diag, n, a, lda, info, request)
    type(c_ptr), value :: ctx
    integer(c_int), value :: layout, uplo, diag
    integer(c_int32_t), value :: n, lda
    complex(c_float_complex), pointer, intent(in) :: a
    integer(c_int64_t), pointer, intent(in) :: info
    type(dagblas_request), intent(out), optional :: request
    ctrtri_32 = dagblas_ctrtri(ctx, layout, uplo, diag, int(n, c_int64_t), a, int(lda, c_int64_t), &
        info, request)
  end function

  integer(c_int) function ztrtri_32(ctx, layout, uplo, diag, n, a, lda, info, request)
    type(c_ptr), value :: ctx
    integer(c_int), value :: layout, uplo, diag
    integer(c_int32_t), value :: n, lda
    complex(c_double_complex), pointer, intent(in) :: a
    integer(c_int64_t), pointer, intent(in) :: info
    type(dagblas_request), intent(out), optional :: request
    ztrtri_32 = dagblas_ztrtri(ctx, layout, uplo, diag, int(n, c_int64_t), a, int(lda, c_int64_t), &
        info, request)
  end function

  integer(c_int) function sgetrf_32(ctx, layout, m, n, a, lda, ipiv, info, request)
    type(c_ptr), value :: ctx
    integer(c_int), value :: layout
    integer(c_int32_t), value :: m, n, lda
    real(c_float), pointer, intent(in) :: a
    integer(c_int64_t), pointer, intent(in) :: ipiv, info
    type(dagblas_request), intent(out), optional :: request
    sgetrf_32 = dagblas_sgetrf(ctx, layout, int(m, c_int64_t), int(n, c_int64_t), a, &
        int(lda, c_int64_t), ipiv, info, request)
  end function

  integer(c_int) function dgetrf_32(ctx, layout, m, n, a, lda, ipiv, info, request)
    type(c_ptr), value :: ctx
    integer(c_int), value :: layout
    integer(c_int32_t), value :: m, n, lda
    real(c_double), pointer, intent(in) :: a
    integer(c_int64_t), pointer, intent(in) :: ipiv, info
    type(dagblas_request), intent(out), optional :: request
    dgetrf_32 = dagblas_dgetrf(ctx, layout, int(m, c_int64_t), int(n, c_int64_t), a, &
        int(lda, c_int64_t), ipiv, info, request)
  end function

  integer(c_int) function cgetrf_32(ctx, layout, m, n, a, lda, ipiv, info, request)
    type(c_ptr), value :: ctx
    integer(c_int), value :: layout
    integer(c_int32_t), value :: m, n, lda
    complex(c_float_complex), pointer, intent(in) :: a
    integer(c_int64_t), pointer, intent(in) :: ipiv, info
    type(dagblas_request), intent(out), optional :: request
    cgetrf_32 = dagblas_cgetrf(ctx, layout, int(m, c_int64_t), int(n, c_int64_t), a, &
        int(lda, c_int64_t), ipiv, info, request)
  end function

  integer(c_int) function zgetrf_32(ctx, layout, m, n, a, lda, ipiv, info, request)
    type(c_ptr), value :: ctx
    integer(c_int), value :: layout
    integer(c_int32_t), value :: m, n, lda
    complex(c_double_complex), pointer, intent(in) :: a
    integer(c_int64_t), pointer, intent(in) :: ipiv, info
    type(dagblas_request), intent(out), optional :: request
    zgetrf_32 = dagblas_zgetrf(ctx, layout, int(m, c_int64_t), int(n, c_int64_t), a, &
        int(lda, c_int64_t), ipiv, info, request)
  end function

  integer(c_int) function sgetrs_32(ctx, layout, trans, n, nrhs, a, lda, ipiv, b, ldb, request)
    type(c_ptr), value :: ctx
    integer(c_int), value :: layout, trans
    integer(c_int32_t), value :: n, nrhs, lda, ldb
    real(c_float), pointer, intent(in) :: a, b
    integer(c_int64_t), pointer, intent(in) :: ipiv
    type(dagblas_request), intent(out), optional :: request
    sgetrs_32 = dagblas_sgetrs(ctx, layout, trans, int(n, c_int64_t), int(nrhs, c_int64_t), a, &
        int(lda, c_int64_t), ipiv, b, int(ldb, c_int64_t), request)
  end function

  integer(c_int) function dgetrs_32(ctx, layout, trans, n, nrhs, a, lda, ipiv, b, ldb, request)
    type(c_ptr), value :: ctx
    integer(c_int), value :: layout, trans
    integer(c_int32_t), value :: n, nrhs, lda, ldb
    real(c_double), pointer, intent(in) :: a, b
    integer(c_int64_t), pointer, intent(in) :: ipiv
    type(dagblas_request), intent(out), optional :: request
    dgetrs_32 = dagblas_dgetrs(ctx, layout, trans, int(n, c_int64_t), int(nrhs, c_int64_t), a, &
        int(lda, c_int64_t), ipiv, b, int(ldb, c_int64_t), request)
  end function

  integer(c_int) function cgetrs_32(ctx, layout, trans, n, nrhs, a, lda, ipiv, b, ldb, request)
    type(c_ptr), value :: ctx
    integer(c_int), value :: layout, trans
    integer(c_int32_t), value :: n, nrhs, lda, ldb
    complex(c_float_complex), pointer, intent(in) :: a, b
    integer(c_int64_t), pointer, intent(in) :: ipiv
    type(dagblas_request), intent(out), optional :: request
    cgetrs_32 = dagblas_cgetrs(ctx, layout, trans, int(n, c_int64_t), int(nrhs, c_int64_t), a, &
        int(lda, c_int64_t), ipiv, b, int(ldb, c_int64_t), request)
  end function

  integer(c_int) function zgetrs_32(ctx, layout, trans, n, nrhs, a, lda, ipiv, b, ldb, request)
    type(c_ptr), value :: ctx
    integer(c_int), value :: layout, trans
    integer(c_int32_t), value :: n, nrhs, lda, ldb
    complex(c_double_complex), pointer, intent(in) :: a, b
    integer(c_int64_t), pointer, intent(in) :: ipiv
    type(dagblas_request), intent(out), optional :: request
    zgetrs_32 = dagblas_zgetrs(ctx, layout, trans, int(n, c_int64_t), int(nrhs, c_int64_t), a, &
        int(lda, c_int64_t), ipiv, b, int(ldb, c_int64_t), request)
  end function

  integer(c_int) function sgesv_32(ctx, layout, n, nrhs, a, lda, ipiv, b, ldb, info, request)
    type(c_ptr), value :: ctx
    integer(c_int), value :: layout
    integer(c_int32_t), value :: n, nrhs, lda, ldb
    real(c_float), pointer, intent(in) :: a, b
    integer(c_int64_t), pointer, intent(in) :: ipiv, info
    type(dagblas_request), intent(out), optional :: request
    sgesv_32 = dagblas_sgesv(ctx, layout, int(n, c_int64_t), int(nrhs, c_int64_t), a, &
        int(lda, c_int64_t), ipiv, b, int(ldb, c_int64_t), info, request)
  end function

  integer(c_int) function dgesv_32(ctx, layout, n, nrhs, a, lda, ipiv, b, ldb, info, request)
    type(c_ptr), value :: ctx
    integer(c_int), value :: layout
    integer(c_int32_t), value :: n, nrhs, lda, ldb
    real(c_double), pointer, intent(in) :: a, b
    integer(c_int64_t), pointer, intent(in) :: ipiv, info
    type(dagblas_request), intent(out), optional :: request
    dgesv_32 = dagblas_dgesv(ctx, layout, int(n, c_int64_t), int(nrhs, c_int64_t), a, &
        int(lda, c_int64_t), ipiv, b, int(ldb, c_int64_t), info, request)
  end function

  integer(c_int) function cgesv_32(ctx, layout, n, nrhs, a, lda, ipiv, b, ldb, info, request)
    type(c_ptr), value :: ctx
    integer(c_int), value :: layout
    integer(c_int32_t), value :: n, nrhs, lda, ldb
    complex(c_float_complex), pointer, intent(in) :: a, b
    integer(c_int64_t), pointer, intent(in) :: ipiv, info
    type(dagblas_request), intent(out), optional :: request
    cgesv_32 = dagblas_cgesv(ctx, layout, int(n, c_int64_t), int(nrhs, c_int64_t), a, &
        int(lda, c_int64_t), ipiv, b, int(ldb, c_int64_t), info, request)
  end function

  integer(c_int) function zgesv_32(ctx, layout, n, nrhs, a, lda, ipiv, b, ldb, info, request)
    type(c_ptr), value :: ctx
    integer(c_int), value :: layout
    integer(c_int32_t), value :: n, nrhs, lda, ldb
    complex(c_double_complex), pointer, intent(in) :: a, b
    integer(c_int64_t), pointer, intent(in) :: ipiv, info
    type(dagblas_request), intent(out), optional :: request
    zgesv_32 = dagblas_zgesv(ctx, layout, int(n, c_int64_t), int(nrhs, c_int64_t), a, &
        int(lda, c_int64_t), ipiv, b, int(ldb, c_int64_t), info, request)
  end function

  integer(c_int) function sgetri_32(ctx, layout, n, a, lda, ipiv, info, request)
    type(c_ptr), value :: ctx
    integer(c_int), value :: layout
    integer(c_int32_t), value :: n, lda
    real(c_float), pointer, intent(in) :: a
    integer(c_int64_t), pointer, intent(in) :: ipiv, info
    type(dagblas_request), intent(out), optional :: request
    sgetri_32 = dagblas_sgetri(ctx, layout, int(n, c_int64_t), a, int(lda, c_int64_t), ipiv, info, &
        request)
  end function

  integer(c_int) function dgetri_32(ctx, layout, n, a, lda, ipiv, info, request)
    type(c_ptr), value :: ctx
    integer(c_int), value :: layout
    integer(c_int32_t), value :: n, lda
    real(c_double), pointer, intent(in) :: a
    integer(c_int64_t), pointer, intent(in) :: ipiv, info
    type(dagblas_request), intent(out), optional :: request
    dgetri_32 = dagblas_dgetri(ctx, layout, int(n, c_int64_t), a, int(lda, c_int64_t), ipiv, info, &
        request)
  end function

  integer(c_int) function cgetri_32(ctx, layout, n, a, lda, ipiv, info, request)
    type(c_ptr), value :: ctx
    integer(c_int), value :: layout
    integer(c_int32_t), value :: n, lda
    complex(c_float_complex), pointer, intent(in) :: a
    integer(c_int64_t), pointer, intent(in) :: ipiv, info
    type(dagblas_request), intent(out), optional :: request
    cgetri_32 = dagblas_cgetri(ctx, layout, int(n, c_int64_t), a, int(lda, c_int64_t), ipiv, info, &
        request)
  end function

  integer(c_int) function zgetri_32(ctx, layout, n, a, lda, ipiv, info, request)
    type(c_ptr), value :: ctx
    integer(c_int), value :: layout
    integer(c_int32_t), value :: n, lda
    complex(c_double_complex), pointer, intent(in) :: a
    integer(c_int64_t), pointer, intent(in) :: ipiv, info
    type(dagblas_request), intent(out), optional :: request
    zgetri_32 = dagblas_zgetri(ctx, layout, int(n, c_int64_t), a, int(lda, c_int64_t), ipiv, info, &
        request)
  end function

  integer(c_int) function spotrf_batch_32(ctx, layout, uplo, n, a, lda, info, batch_count, &
      request)
    type(c_ptr), value :: ctx
    integer(c_int), value :: layout, uplo
    integer(c_int32_t), value :: n, lda, batch_count
    type(c_ptr), intent(in) :: a(*)
    integer(c_int64_t), pointer, intent(in) :: info
    type(dagblas_request), intent(out), optional :: request
    spotrf_batch_32 = dagblas_spotrf_batch(ctx, layout, uplo, int(n, c_int64_t), a, &
        int(lda, c_int64_t), info, int(batch_count, c_int64_t), request)
  end function

  integer(c_int) function dpotrf_batch_32(ctx, layout, uplo, n, a, lda, info, batch_count, &
      request)
    type(c_ptr), value :: ctx
    integer(c_int), value :: layout, uplo
    integer(c_int32_t), value :: n, lda, batch_count
    type(c_ptr), intent(in) :: a(*)
    integer(c_int64_t), pointer, intent(in) :: info
    type(dagblas_request), intent(out), optional :: request
    dpotrf_batch_32 = dagblas_dpotrf_batch(ctx, layout, uplo, int(n, c_int64_t), a, &
        int(lda, c_int64_t), info, int(batch_count, c_int64_t), request)
  end function

  integer(c_int) function cpotrf_batch_32(ctx, layout, uplo, n, a, lda, info, batch_count, &
      request)
    type(c_ptr), value :: ctx
    integer(c_int), value :: layout, uplo
    integer(c_int32_t), value :: n, lda, batch_count
    type(c_ptr), intent(in) :: a(*)
    integer(c_int64_t), pointer, intent(in) :: info
    type(dagblas_request), intent(out), optional :: request
    cpotrf_batch_32 = dagblas_cpotrf_batch(ctx, layout, uplo, int(n, c_int64_t), a, &
        int(lda, c_int64_t), info, int(batch_count, c_int64_t), request)
  end function

  integer(c_int) function zpotrf_batch_32(ctx, layout, uplo, n, a, lda, info, batch_count, &
      request)
    type(c_ptr), value :: ctx
    integer(c_int), value :: layout, uplo
    integer(c_int32_t), value :: n, lda, batch_count
    type(c_ptr), intent(in) :: a(*)
    integer(c_int64_t), pointer, intent(in) :: info
    type(dagblas_request), intent(out), optional :: request
    zpotrf_batch_32 = dagblas_zpotrf_batch(ctx, layout, uplo, int(n, c_int64_t), a, &
        int(lda, c_int64_t), info, int(batch_count, c_int64_t), request)
  end function

  integer(c_int) function spotrf_batch_strided_32(ctx, layout, uplo, n, a, lda, stride_a, info, &
      batch_count, request)
    type(c_ptr), value :: ctx
    integer(c_int), value :: layout, uplo
    integer(c_int32_t), value :: n, lda, stride_a, batch_count
    real(c_float), pointer, intent(in) :: a
    integer(c_int64_t), pointer, intent(in) :: info
    type(dagblas_request), intent(out), optional :: request
    spotrf_batch_strided_32 = dagblas_spotrf_batch_strided(ctx, layout, uplo, int(n, c_int64_t), &
        a, int(lda, c_int64_t), int(stride_a, c_int64_t), info, int(batch_count, c_int64_t), &
        request)
  end function

  integer(c_int) function dpotrf_batch_strided_32(ctx, layout, uplo, n, a, lda, stride_a, info, &
      batch_count, request)
    type(c_ptr), value :: ctx
    integer(c_int), value :: layout, uplo
    integer(c_int32_t), value :: n, lda, stride_a, batch_count
    real(c_double), pointer, intent(in) :: a
    integer(c_int64_t), pointer, intent(in) :: info
    type(dagblas_request), intent(out), optional :: request
    dpotrf_batch_strided_32 = dagblas_dpotrf_batch_strided(ctx, layout, uplo, int(n, c_int64_t), &
        a, int(lda, c_int64_t), int(stride_a, c_int64_t), info, int(batch_count, c_int64_t), &
        request)
  end function

  integer(c_int) function cpotrf_batch_strided_32(ctx, layout, uplo, n, a, lda, stride_a, info, &
      batch_count, request)
    type(c_ptr), value :: ctx
    integer(c_int), value :: layout, uplo
    integer(c_int32_t), value :: n, lda, stride_a, batch_count
    complex(c_float_complex), pointer, intent(in) :: a
    integer(c_int64_t), pointer, intent(in) :: info
    type(dagblas_request), intent(out), optional :: request
    cpotrf_batch_strided_32 = dagblas_cpotrf_batch_strided(ctx, layout, uplo, int(n, c_int64_t), &
        a, int(lda, c_int64_t), int(stride_a, c_int64_t), info, int(batch_count, c_int64_t), &
        request)
  end function

  integer(c_int) function zpotrf_batch_strided_32(ctx, layout, uplo, n, a, lda, stride_a, info, &
      batch_count, request)
    type(c_ptr), value :: ctx
    integer(c_int), value :: layout, uplo
    integer(c_int32_t), value :: n, lda, stride_a, batch_count
    complex(c_double_complex), pointer, intent(in) :: a
    integer(c_int64_t), pointer, intent(in) :: info
    type(dagblas_request), intent(out), optional :: request
    zpotrf_batch_strided_32 = dagblas_zpotrf_batch_strided(ctx, layout, uplo, int(n, c_int64_t), &
        a, int(lda, c_int64_t), int(stride_a, c_int64_t), info, int(batch_count, c_int64_t), &
        request)
  end function

  integer(c_int) function spotrs_batch_32(ctx, layout, uplo, n, nrhs, a, lda, b, ldb, batch_count, &
      request)
    type(c_ptr), value :: ctx
    integer(c_int), value :: layout, uplo
    integer(c_int32_t), value :: n, nrhs, lda, ldb, batch_count
    type(c_ptr), intent(in) :: a(*), b(*)
    type(dagblas_request), intent(out), optional :: request
    spotrs_batch_32 = dagblas_spotrs_batch(ctx, layout, uplo, int(n, c_int64_t), &
        int(nrhs, c_int64_t), a, int(lda, c_int64_t), b, int(ldb, c_int64_t), &
        int(batch_count, c_int64_t), request)
  end function

  integer(c_int) function dpotrs_batch_32(ctx, layout, uplo, n, nrhs, a, lda, b, ldb, batch_count, &
      request)
    type(c_ptr), value :: ctx
    integer(c_int), value :: layout, uplo
    integer(c_int32_t), value :: n, nrhs, lda, ldb, batch_count
    type(c_ptr), intent(in) :: a(*), b(*)
    type(dagblas_request), intent(out), optional :: request
    dpotrs_batch_32 = dagblas_dpotrs_batch(ctx, layout, uplo, int(n, c_int64_t), &
        int(nrhs, c_int64_t), a, int(lda, c_int64_t), b, int(ldb, c_int64_t), &
        int(batch_count, c_int64_t), request)
  end function

  integer(c_int) function cpotrs_batch_32(ctx, layout, uplo, n, nrhs, a, lda, b, ldb, batch_count, &
      request)
    type(c_ptr), value :: ctx
    integer(c_int), value :: layout, uplo
    integer(c_int32_t), value :: n, nrhs, lda, ldb, batch_count
    type(c_ptr), intent(in) :: a(*), b(*)
    type(dagblas_request), intent(out), optional :: request
    cpotrs_batch_32 = dagblas_cpotrs_batch(ctx, layout, uplo, int(n, c_int64_t), &
        int(nrhs, c_int64_t), a, int(lda, c_int64_t), b, int(ldb, c_int64_t), &
        int(batch_count, c_int64_t), request)
  end function

  integer(c_int) function zpotrs_batch_32(ctx, layout, uplo, n, nrhs, a, lda, b, ldb, batch_count, &
      request)
    type(c_ptr), value :: ctx
    integer(c_int), value :: layout, uplo
    integer(c_int32_t), value :: n, nrhs, lda, ldb, batch_count
    type(c_ptr), intent(in) :: a(*), b(*)
    type(dagblas_request), intent(out), optional :: request
    zpotrs_batch_32 = dagblas_zpotrs_batch(ctx, layout, uplo, int(n, c_int64_t), &
        int(nrhs, c_int64_t), a, int(lda, c_int64_t), b, int(ldb, c_int64_t), &
        int(batch_count, c_int64_t), request)
  end function

  integer(c_int) function spotrs_batch_strided_32(ctx, layout, uplo, n, nrhs, a, lda, stride_a, b, &
      ldb, stride_b, batch_count, request)
    type(c_ptr), value :: ctx
    integer(c_int), value :: layout, uplo
    integer(c_int32_t), value :: n, nrhs, lda, stride_a, ldb, stride_b, batch_count
    real(c_float), pointer, intent(in) :: a, b
    type(dagblas_request), intent(out), optional :: request
    spotrs_batch_strided_32 = dagblas_spotrs_batch_strided(ctx, layout, uplo, int(n, c_int64_t), &
        int(nrhs, c_int64_t), a, int(lda, c_int64_t), int(stride_a, c_int64_t), b, &
        int(ldb, c_int64_t), int(stride_b, c_int64_t), int(batch_count, c_int64_t), request)
  end function

  integer(c_int) function dpotrs_batch_strided_32(ctx, layout, uplo, n, nrhs, a, lda, stride_a, b, &
      ldb, stride_b, batch_count, request)
    type(c_ptr), value :: ctx
    integer(c_int), value :: layout, uplo
    integer(c_int32_t), value :: n, nrhs, lda, stride_a, ldb, stride_b, batch_count
    real(c_double), pointer, intent(in) :: a, b
    type(dagblas_request), intent(out), optional :: request
    dpotrs_batch_strided_32 = dagblas_dpotrs_batch_strided(ctx, layout, uplo, int(n, c_int64_t), &
        int(nrhs, c_int64_t), a, int(lda, c_int64_t), int(stride_a, c_int64_t), b, &
        int(ldb, c_int64_t), int(stride_b, c_int64_t), int(batch_count, c_int64_t), request)
  end function

  integer(c_int) function cpotrs_batch_strided_32(ctx, layout, uplo, n, nrhs, a, lda, stride_a, b, &
      ldb, stride_b, batch_count, request)
    type(c_ptr), value :: ctx
    integer(c_int), value :: layout, uplo
    integer(c_int32_t), value :: n, nrhs, lda, stride_a, ldb, stride_b, batch_count
    complex(c_float_complex), pointer, intent(in) :: a, b
    type(dagblas_request), intent(out), optional :: request
    cpotrs_batch_strided_32 = dagblas_cpotrs_batch_strided(ctx, layout, uplo, int(n, c_int64_t), &
        int(nrhs, c_int64_t), a, int(lda, c_int64_t), int(stride_a, c_int64_t), b, &
        int(ldb, c_int64_t), int(stride_b, c_int64_t), int(batch_count, c_int64_t), request)
  end function

  integer(c_int) function zpotrs_batch_strided_32(ctx, layout, uplo, n, nrhs, a, lda, stride_a, b, &
      ldb, stride_b, batch_count, request)
    type(c_ptr), value :: ctx
    integer(c_int), value :: layout, uplo
    integer(c_int32_t), value :: n, nrhs, lda, stride_a, ldb, stride_b, batch_count
    complex(c_double_complex), pointer, intent(in) :: a, b
    type(dagblas_request), intent(out), optional :: request
    zpotrs_batch_strided_32 = dagblas_zpotrs_batch_strided(ctx, layout, uplo, int(n, c_int64_t), &
        int(nrhs, c_int64_t), a, int(lda, c_int64_t), int(stride_a, c_int64_t), b, &
        int(ldb, c_int64_t), int(stride_b, c_int64_t), int(batch_count, c_int64_t), request)
  end function

  integer(c_int) function sgetrf_batch_32(ctx, layout, m, n, a, lda, ipiv, info, batch_count, &
      request)
    type(c_ptr), value :: ctx
    integer(c_int), value :: layout
    integer(c_int32_t), value :: m, n, lda, batch_count
    type(c_ptr), intent(in) :: a(*), ipiv(*)
    integer(c_int64_t), pointer, intent(in) :: info
    type(dagblas_request), intent(out), optional :: request
    sgetrf_batch_32 = dagblas_sgetrf_batch(ctx, layout, int(m, c_int64_t), int(n, c_int64_t), a, &
        int(lda, c_int64_t), ipiv, info, int(batch_count, c_int64_t), request)
  end function

  integer(c_int) function dgetrf_batch_32(ctx, layout, m, n, a, lda, ipiv, info, batch_count, &
      request)
    type(c_ptr), value :: ctx
    integer(c_int), value :: layout
    integer(c_int32_t), value :: m, n, lda, batch_count
    type(c_ptr), intent(in) :: a(*), ipiv(*)
    integer(c_int64_t), pointer, intent(in) :: info
    type(dagblas_request), intent(out), optional :: request
    dgetrf_batch_32 = dagblas_dgetrf_batch(ctx, layout, int(m, c_int64_t), int(n, c_int64_t), a, &
        int(lda, c_int64_t), ipiv, info, int(batch_count, c_int64_t), request)
  end function

  integer(c_int) function cgetrf_batch_32(ctx, layout, m, n, a, lda, ipiv, info, batch_count, &
      request)
    type(c_ptr), value :: ctx
    integer(c_int), value :: layout
    integer(c_int32_t), value :: m, n, lda, batch_count
    type(c_ptr), intent(in) :: a(*), ipiv(*)
    integer(c_int64_t), pointer, intent(in) :: info
    type(dagblas_request), intent(out), optional :: request
    cgetrf_batch_32 = dagblas_cgetrf_batch(ctx, layout, int(m, c_int64_t), int(n, c_int64_t), a, &
        int(lda, c_int64_t), ipiv, info, int(batch_count, c_int64_t), request)
  end function

  integer(c_int) function zgetrf_batch_32(ctx, layout, m, n, a, lda, ipiv, info, batch_count, &
      request)
    type(c_ptr), value :: ctx
    integer(c_int), value :: layout
    integer(c_int32_t), value :: m, n, lda, batch_count
    type(c_ptr), intent(in) :: a(*), ipiv(*)
    integer(c_int64_t), pointer, intent(in) :: info
    type(dagblas_request), intent(out), optional :: request
    zgetrf_batch_32 = dagblas_zgetrf_batch(ctx, layout, int(m, c_int64_t), int(n, c_int64_t), a, &
        int(lda, c_int64_t), ipiv, info, int(batch_count, c_int64_t), request)
  end function

  integer(c_int) function sgetrf_batch_strided_32(ctx, layout, m, n, a, lda, stride_a, ipiv, &
      stride_ipiv, info, batch_count, request)
    type(c_ptr), value :: ctx
    integer(c_int), value :: layout
    integer(c_int32_t), value :: m, n, lda, stride_a, stride_ipiv, batch_count
    real(c_float), pointer, intent(in) :: a
    integer(c_int64_t), pointer, intent(in) :: ipiv, info
    type(dagblas_request), intent(out), optional :: request
    sgetrf_batch_strided_32 = dagblas_sgetrf_batch_strided(ctx, layout, int(m, c_int64_t), &
        int(n, c_int64_t), a, int(lda, c_int64_t), int(stride_a, c_int64_t), ipiv, &
        int(stride_ipiv, c_int64_t), info, int(batch_count, c_int64_t), request)
  end function

  integer(c_int) function dgetrf_batch_strided_32(ctx, layout, m, n, a, lda, stride_a, ipiv, &
      stride_ipiv, info, batch_count, request)
    type(c_ptr), value :: ctx
    integer(c_int), value :: layout
    integer(c_int32_t), value :: m, n, lda, stride_a, stride_ipiv, batch_count
    real(c_double), pointer, intent(in) :: a
    integer(c_int64_t), pointer, intent(in) :: ipiv, info
    type(dagblas_request), intent(out), optional :: request
    dgetrf_batch_strided_32 = dagblas_dgetrf_batch_strided(ctx, layout, int(m, c_int64_t), &
        int(n, c_int64_t), a, int(lda, c_int64_t), int(stride_a, c_int64_t), ipiv, &
        int(stride_ipiv, c_int64_t), info, int(batch_count, c_int64_t), request)
  end function

  integer(c_int) function cgetrf_batch_strided_32(ctx, layout, m, n, a, lda, stride_a, ipiv, &
      stride_ipiv, info, batch_count, request)
    type(c_ptr), value :: ctx
    integer(c_int), value :: layout
    integer(c_int32_t), value :: m, n, lda, stride_a, stride_ipiv, batch_count
    complex(c_float_complex), pointer, intent(in) :: a
    integer(c_int64_t), pointer, intent(in) :: ipiv, info
    type(dagblas_request), intent(out), optional :: request
    cgetrf_batch_strided_32 = dagblas_cgetrf_batch_strided(ctx, layout, int(m, c_int64_t), &
        int(n, c_int64_t), a, int(lda, c_int64_t), int(stride_a, c_int64_t), ipiv, &
        int(stride_ipiv, c_int64_t), info, int(batch_count, c_int64_t), request)
  end function

  integer(c_int) function zgetrf_batch_strided_32(ctx, layout, m, n, a, lda, stride_a, ipiv, &
      stride_ipiv, info, batch_count, request)
    type(c_ptr), value :: ctx
    integer(c_int), value :: layout
    integer(c_int32_t), value :: m, n, lda, stride_a, stride_ipiv, batch_count
    complex(c_double_complex), pointer, intent(in) :: a
    integer(c_int64_t), pointer, intent(in) :: ipiv, info
    type(dagblas_request), intent(out), optional :: request
    zgetrf_batch_strided_32 = dagblas_zgetrf_batch_strided(ctx, layout, int(m, c_int64_t), &
        int(n, c_int64_t), a, int(lda, c_int64_t), int(stride_a, c_int64_t), ipiv, &
        int(stride_ipiv, c_int64_t), info, int(batch_count, c_int64_t), request)
  end function

  integer(c_int) function sgetrs_batch_32(ctx, layout, trans, n, nrhs, a, lda, ipiv, b, ldb, &
      batch_count, request)
    type(c_ptr), value :: ctx
    integer(c_int), value :: layout, trans
    integer(c_int32_t), value :: n, nrhs, lda, ldb, batch_count
    type(c_ptr), intent(in) :: a(*), ipiv(*), b(*)
    type(dagblas_request), intent(out), optional :: request
    sgetrs_batch_32 = dagblas_sgetrs_batch(ctx, layout, trans, int(n, c_int64_t), &
        int(nrhs, c_int64_t), a, int(lda, c_int64_t), ipiv, b, int(ldb, c_int64_t), &
        int(batch_count, c_int64_t), request)
  end function

  integer(c_int) function dgetrs_batch_32(ctx, layout, trans, n, nrhs, a, lda, ipiv, b, ldb, &
      batch_count, request)
    type(c_ptr), value :: ctx
    integer(c_int), value :: layout, trans
    integer(c_int32_t), value :: n, nrhs, lda, ldb, batch_count
    type(c_ptr), intent(in) :: a(*), ipiv(*), b(*)
    type(dagblas_request), intent(out), optional :: request
    dgetrs_batch_32 = dagblas_dgetrs_batch(ctx, layout, trans, int(n, c_int64_t), &
        int(nrhs, c_int64_t), a, int(lda, c_int64_t), ipiv, b, int(ldb, c_int64_t), &
        int(batch_count, c_int64_t), request)
  end function

  integer(c_int) function cgetrs_batch_32(ctx, layout, trans, n, nrhs, a, lda, ipiv, b, ldb, &
      batch_count, request)
    type(c_ptr), value :: ctx
    integer(c_int), value :: layout, trans
    integer(c_int32_t), value :: n, nrhs, lda, ldb, batch_count
    type(c_ptr), intent(in) :: a(*), ipiv(*), b(*)
    type(dagblas_request), intent(out), optional :: request
    cgetrs_batch_32 = dagblas_cgetrs_batch(ctx, layout, trans, int(n, c_int64_t), &
        int(nrhs, c_int64_t), a, int(lda, c_int64_t), ipiv, b, int(ldb, c_int64_t), &
        int(batch_count, c_int64_t), request)
  end function

  integer(c_int) function zgetrs_batch_32(ctx, layout, trans, n, nrhs, a, lda, ipiv, b, ldb, &
      batch_count, request)
    type(c_ptr), value :: ctx
    integer(c_int), value :: layout, trans
    integer(c_int32_t), value :: n, nrhs, lda, ldb, batch_count
    type(c_ptr), intent(in) :: a(*), ipiv(*), b(*)
    type(dagblas_request), intent(out), optional :: request
    zgetrs_batch_32 = dagblas_zgetrs_batch(ctx, layout, trans, int(n, c_int64_t), &
        int(nrhs, c_int64_t), a, int(lda, c_int64_t), ipiv, b, int(ldb, c_int64_t), &
        int(batch_count, c_int64_t), request)
  end function

  integer(c_int) function sgetrs_batch_strided_32(ctx, layout, trans, n, nrhs, a, lda, stride_a, &
      ipiv, stride_ipiv, b, ldb, stride_b, batch_count, request)
    type(c_ptr), value :: ctx
    integer(c_int), value :: layout, trans
    integer(c_int32_t), value :: n, nrhs, lda, stride_a, stride_ipiv, ldb, stride_b, batch_count
    real(c_float), pointer, intent(in) :: a, b
    integer(c_int64_t), pointer, intent(in) :: ipiv
    type(dagblas_request), intent(out), optional :: request
    sgetrs_batch_strided_32 = dagblas_sgetrs_batch_strided(ctx, layout, trans, int(n, c_int64_t), &
        int(nrhs, c_int64_t), a, int(lda, c_int64_t), int(stride_a, c_int64_t), ipiv, &
        int(stride_ipiv, c_int64_t), b, int(ldb, c_int64_t), int(stride_b, c_int64_t), &
        int(batch_count, c_int64_t), request)
  end function

  integer(c_int) function dgetrs_batch_strided_32(ctx, layout, trans, n, nrhs, a, lda, stride_a, &
      ipiv, stride_ipiv, b, ldb, stride_b, batch_count, request)
    type(c_ptr), value :: ctx
    integer(c_int), value :: layout, trans
    integer(c_int32_t), value :: n, nrhs, lda, stride_a, stride_ipiv, ldb, stride_b, batch_count
    real(c_double), pointer, intent(in) :: a, b
    integer(c_int64_t), pointer, intent(in) :: ipiv
    type(dagblas_request), intent(out), optional :: request
    dgetrs_batch_strided_32 = dagblas_dgetrs_batch_strided(ctx, layout, trans, int(n, c_int64_t), &
        int(nrhs, c_int64_t), a, int(lda, c_int64_t), int(stride_a, c_int64_t), ipiv, &
        int(stride_ipiv, c_int64_t), b, int(ldb, c_int64_t), int(stride_b, c_int64_t), &
        int(batch_count, c_int64_t), request)
  end function

  integer(c_int) function cgetrs_batch_strided_32(ctx, layout, trans, n, nrhs, a, lda, stride_a, &
      ipiv, stride_ipiv, b, ldb, stride_b, batch_count, request)
    type(c_ptr), value :: ctx
    integer(c_int), value :: layout, trans
    integer(c_int32_t), value :: n, nrhs, lda, stride_a, stride_ipiv, ldb, stride_b, batch_count
    complex(c_float_complex), pointer, intent(in) :: a, b
    integer(c_int64_t), pointer, intent(in) :: ipiv
    type(dagblas_request), intent(out), optional :: request
    cgetrs_batch_strided_32 = dagblas_cgetrs_batch_strided(ctx, layout, trans, int(n, c_int64_t), &
        int(nrhs, c_int64_t), a, int(lda, c_int64_t), int(stride_a, c_int64_t), ipiv, &
        int(stride_ipiv, c_int64_t), b, int(ldb, c_int64_t), int(stride_b, c_int64_t), &
        int(batch_count, c_int64_t), request)
  end function

  integer(c_int) function zgetrs_batch_strided_32(ctx, layout, trans, n, nrhs, a, lda, stride_a, &
      ipiv, stride_ipiv, b, ldb, stride_b, batch_count, request)
    type(c_ptr), value :: ctx
    integer(c_int), value :: layout, trans
    integer(c_int32_t), value :: n, nrhs, lda, stride_a, stride_ipiv, ldb, stride_b, batch_count
    complex(c_double_complex), pointer, intent(in) :: a, b
    integer(c_int64_t), pointer, intent(in) :: ipiv
    type(dagblas_request), intent(out), optional :: request
    zgetrs_batch_strided_32 = dagblas_zgetrs_batch_strided(ctx, layout, trans, int(n, c_int64_t), &
        int(nrhs, c_int64_t), a, int(lda, c_int64_t), int(stride_a, c_int64_t), ipiv, &
        int(stride_ipiv, c_int64_t), b, int(ldb, c_int64_t), int(stride_b, c_int64_t), &
        int(batch_count, c_int64_t), request)
  end function

end module
