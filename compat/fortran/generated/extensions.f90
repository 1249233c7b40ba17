! Generated from tools/generate/routines.py; do not edit.
module dagblas_extensions
  use dagblas_runtime
  implicit none
  private :: homatcopy_32, somatcopy_32, domatcopy_32, comatcopy_32, zomatcopy_32, &
      hcopy_matrix_32, scopy_matrix_32, dcopy_matrix_32, ccopy_matrix_32, zcopy_matrix_32, &
      hfill_32, sfill_32, dfill_32, cfill_32, zfill_32, hfill_matrix_32, sfill_matrix_32, &
      dfill_matrix_32, cfill_matrix_32, zfill_matrix_32, hgeam_32, sgeam_32, dgeam_32, cgeam_32, &
      zgeam_32, hdgmm_32, sdgmm_32, ddgmm_32, cdgmm_32, zdgmm_32, hdgsm_32, sdgsm_32, ddgsm_32, &
      cdgsm_32, zdgsm_32, hlaset_32, slaset_32, dlaset_32, claset_32, zlaset_32, &
      hfill_diagonal_32, sfill_diagonal_32, dfill_diagonal_32, cfill_diagonal_32, &
      zfill_diagonal_32, hshift_diagonal_32, sshift_diagonal_32, dshift_diagonal_32, &
      cshift_diagonal_32, zshift_diagonal_32, hlange_32, slange_32, dlange_32, clange_32, &
      zlange_32, hnrm2_cols_32, snrm2_cols_32, dnrm2_cols_32, scnrm2_cols_32, dznrm2_cols_32, &
      hdot_matrix_32, sdot_matrix_32, ddot_matrix_32, cdotu_matrix_32, zdotu_matrix_32, &
      cdotc_matrix_32, zdotc_matrix_32, slag2h_32, dlag2h_32, hlag2s_32, dlag2s_32, hlag2d_32, &
      slag2d_32, zlag2c_32, clag2z_32, hhad_32, shad_32, dhad_32, chad_32, zhad_32, hlaswp_32, &
      slaswp_32, dlaswp_32, claswp_32, zlaswp_32, him2col_32, sim2col_32, dim2col_32, cim2col_32, &
      zim2col_32, hcol2im_32, scol2im_32, dcol2im_32, ccol2im_32, zcol2im_32, hconvgemm_32, &
      sconvgemm_32, dconvgemm_32
  interface dagblas_homatcopy
    module procedure dagblas_homatcopy, homatcopy_32
  end interface
  interface dagblas_somatcopy
    module procedure dagblas_somatcopy, somatcopy_32
  end interface
  interface dagblas_domatcopy
    module procedure dagblas_domatcopy, domatcopy_32
  end interface
  interface dagblas_comatcopy
    module procedure dagblas_comatcopy, comatcopy_32
  end interface
  interface dagblas_zomatcopy
    module procedure dagblas_zomatcopy, zomatcopy_32
  end interface
  interface dagblas_hcopy_matrix
    module procedure dagblas_hcopy_matrix, hcopy_matrix_32
  end interface
  interface dagblas_scopy_matrix
    module procedure dagblas_scopy_matrix, scopy_matrix_32
  end interface
  interface dagblas_dcopy_matrix
    module procedure dagblas_dcopy_matrix, dcopy_matrix_32
  end interface
  interface dagblas_ccopy_matrix
    module procedure dagblas_ccopy_matrix, ccopy_matrix_32
  end interface
  interface dagblas_zcopy_matrix
    module procedure dagblas_zcopy_matrix, zcopy_matrix_32
  end interface
  interface dagblas_hfill
    module procedure dagblas_hfill, hfill_32
  end interface
  interface dagblas_sfill
    module procedure dagblas_sfill, sfill_32
  end interface
  interface dagblas_dfill
    module procedure dagblas_dfill, dfill_32
  end interface
  interface dagblas_cfill
    module procedure dagblas_cfill, cfill_32
  end interface
  interface dagblas_zfill
    module procedure dagblas_zfill, zfill_32
  end interface
  interface dagblas_hfill_matrix
    module procedure dagblas_hfill_matrix, hfill_matrix_32
  end interface
  interface dagblas_sfill_matrix
    module procedure dagblas_sfill_matrix, sfill_matrix_32
  end interface
  interface dagblas_dfill_matrix
    module procedure dagblas_dfill_matrix, dfill_matrix_32
  end interface
  interface dagblas_cfill_matrix
    module procedure dagblas_cfill_matrix, cfill_matrix_32
  end interface
  interface dagblas_zfill_matrix
    module procedure dagblas_zfill_matrix, zfill_matrix_32
  end interface
  interface dagblas_hgeam
    module procedure dagblas_hgeam, hgeam_32
  end interface
  interface dagblas_sgeam
    module procedure dagblas_sgeam, sgeam_32
  end interface
  interface dagblas_dgeam
    module procedure dagblas_dgeam, dgeam_32
  end interface
  interface dagblas_cgeam
    module procedure dagblas_cgeam, cgeam_32
  end interface
  interface dagblas_zgeam
    module procedure dagblas_zgeam, zgeam_32
  end interface
  interface dagblas_hdgmm
    module procedure dagblas_hdgmm, hdgmm_32
  end interface
  interface dagblas_sdgmm
    module procedure dagblas_sdgmm, sdgmm_32
  end interface
  interface dagblas_ddgmm
    module procedure dagblas_ddgmm, ddgmm_32
  end interface
  interface dagblas_cdgmm
    module procedure dagblas_cdgmm, cdgmm_32
  end interface
  interface dagblas_zdgmm
    module procedure dagblas_zdgmm, zdgmm_32
  end interface
  interface dagblas_hdgsm
    module procedure dagblas_hdgsm, hdgsm_32
  end interface
  interface dagblas_sdgsm
    module procedure dagblas_sdgsm, sdgsm_32
  end interface
  interface dagblas_ddgsm
    module procedure dagblas_ddgsm, ddgsm_32
  end interface
  interface dagblas_cdgsm
    module procedure dagblas_cdgsm, cdgsm_32
  end interface
  interface dagblas_zdgsm
    module procedure dagblas_zdgsm, zdgsm_32
  end interface
  interface dagblas_hlaset
    module procedure dagblas_hlaset, hlaset_32
  end interface
  interface dagblas_slaset
    module procedure dagblas_slaset, slaset_32
  end interface
  interface dagblas_dlaset
    module procedure dagblas_dlaset, dlaset_32
  end interface
  interface dagblas_claset
    module procedure dagblas_claset, claset_32
  end interface
  interface dagblas_zlaset
    module procedure dagblas_zlaset, zlaset_32
  end interface
  interface dagblas_hfill_diagonal
    module procedure dagblas_hfill_diagonal, hfill_diagonal_32
  end interface
  interface dagblas_sfill_diagonal
    module procedure dagblas_sfill_diagonal, sfill_diagonal_32
  end interface
  interface dagblas_dfill_diagonal
    module procedure dagblas_dfill_diagonal, dfill_diagonal_32
  end interface
  interface dagblas_cfill_diagonal
    module procedure dagblas_cfill_diagonal, cfill_diagonal_32
  end interface
  interface dagblas_zfill_diagonal
    module procedure dagblas_zfill_diagonal, zfill_diagonal_32
  end interface
  interface dagblas_hshift_diagonal
    module procedure dagblas_hshift_diagonal, hshift_diagonal_32
  end interface
  interface dagblas_sshift_diagonal
    module procedure dagblas_sshift_diagonal, sshift_diagonal_32
  end interface
  interface dagblas_dshift_diagonal
    module procedure dagblas_dshift_diagonal, dshift_diagonal_32
  end interface
  interface dagblas_cshift_diagonal
    module procedure dagblas_cshift_diagonal, cshift_diagonal_32
  end interface
  interface dagblas_zshift_diagonal
    module procedure dagblas_zshift_diagonal, zshift_diagonal_32
  end interface
  interface dagblas_hlange
    module procedure dagblas_hlange, hlange_32
  end interface
  interface dagblas_slange
    module procedure dagblas_slange, slange_32
  end interface
  interface dagblas_dlange
    module procedure dagblas_dlange, dlange_32
  end interface
  interface dagblas_clange
    module procedure dagblas_clange, clange_32
  end interface
  interface dagblas_zlange
    module procedure dagblas_zlange, zlange_32
  end interface
  interface dagblas_hnrm2_cols
    module procedure dagblas_hnrm2_cols, hnrm2_cols_32
  end interface
  interface dagblas_snrm2_cols
    module procedure dagblas_snrm2_cols, snrm2_cols_32
  end interface
  interface dagblas_dnrm2_cols
    module procedure dagblas_dnrm2_cols, dnrm2_cols_32
  end interface
  interface dagblas_scnrm2_cols
    module procedure dagblas_scnrm2_cols, scnrm2_cols_32
  end interface
  interface dagblas_dznrm2_cols
    module procedure dagblas_dznrm2_cols, dznrm2_cols_32
  end interface
  interface dagblas_hdot_matrix
    module procedure dagblas_hdot_matrix, hdot_matrix_32
  end interface
  interface dagblas_sdot_matrix
    module procedure dagblas_sdot_matrix, sdot_matrix_32
  end interface
  interface dagblas_ddot_matrix
    module procedure dagblas_ddot_matrix, ddot_matrix_32
  end interface
  interface dagblas_cdotu_matrix
    module procedure dagblas_cdotu_matrix, cdotu_matrix_32
  end interface
  interface dagblas_zdotu_matrix
    module procedure dagblas_zdotu_matrix, zdotu_matrix_32
  end interface
  interface dagblas_cdotc_matrix
    module procedure dagblas_cdotc_matrix, cdotc_matrix_32
  end interface
  interface dagblas_zdotc_matrix
    module procedure dagblas_zdotc_matrix, zdotc_matrix_32
  end interface
  interface dagblas_slag2h
    module procedure dagblas_slag2h, slag2h_32
  end interface
  interface dagblas_dlag2h
    module procedure dagblas_dlag2h, dlag2h_32
  end interface
  interface dagblas_hlag2s
    module procedure dagblas_hlag2s, hlag2s_32
  end interface
  interface dagblas_dlag2s
    module procedure dagblas_dlag2s, dlag2s_32
  end interface
  interface dagblas_hlag2d
    module procedure dagblas_hlag2d, hlag2d_32
  end interface
  interface dagblas_slag2d
    module procedure dagblas_slag2d, slag2d_32
  end interface
  interface dagblas_zlag2c
    module procedure dagblas_zlag2c, zlag2c_32
  end interface
  interface dagblas_clag2z
    module procedure dagblas_clag2z, clag2z_32
  end interface
  interface dagblas_hhad
    module procedure dagblas_hhad, hhad_32
  end interface
  interface dagblas_shad
    module procedure dagblas_shad, shad_32
  end interface
  interface dagblas_dhad
    module procedure dagblas_dhad, dhad_32
  end interface
  interface dagblas_chad
    module procedure dagblas_chad, chad_32
  end interface
  interface dagblas_zhad
    module procedure dagblas_zhad, zhad_32
  end interface
  interface dagblas_hlaswp
    module procedure dagblas_hlaswp, hlaswp_32
  end interface
  interface dagblas_slaswp
    module procedure dagblas_slaswp, slaswp_32
  end interface
  interface dagblas_dlaswp
    module procedure dagblas_dlaswp, dlaswp_32
  end interface
  interface dagblas_claswp
    module procedure dagblas_claswp, claswp_32
  end interface
  interface dagblas_zlaswp
    module procedure dagblas_zlaswp, zlaswp_32
  end interface
  interface dagblas_him2col
    module procedure dagblas_him2col, him2col_32
  end interface
  interface dagblas_sim2col
    module procedure dagblas_sim2col, sim2col_32
  end interface
  interface dagblas_dim2col
    module procedure dagblas_dim2col, dim2col_32
  end interface
  interface dagblas_cim2col
    module procedure dagblas_cim2col, cim2col_32
  end interface
  interface dagblas_zim2col
    module procedure dagblas_zim2col, zim2col_32
  end interface
  interface dagblas_hcol2im
    module procedure dagblas_hcol2im, hcol2im_32
  end interface
  interface dagblas_scol2im
    module procedure dagblas_scol2im, scol2im_32
  end interface
  interface dagblas_dcol2im
    module procedure dagblas_dcol2im, dcol2im_32
  end interface
  interface dagblas_ccol2im
    module procedure dagblas_ccol2im, ccol2im_32
  end interface
  interface dagblas_zcol2im
    module procedure dagblas_zcol2im, zcol2im_32
  end interface
  interface dagblas_hconvgemm
    module procedure dagblas_hconvgemm, hconvgemm_32
  end interface
  interface dagblas_sconvgemm
    module procedure dagblas_sconvgemm, sconvgemm_32
  end interface
  interface dagblas_dconvgemm
    module procedure dagblas_dconvgemm, dconvgemm_32
  end interface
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

  integer(c_int) function homatcopy_32(ctx, layout, trans, m, n, alpha, a, lda, b, ldb, request)
    type(c_ptr), value :: ctx
    integer(c_int), value :: layout, trans
    integer(c_int32_t), value :: m, n, lda, ldb
    real(c_float), value :: alpha
    integer(c_int16_t), pointer, intent(in) :: a, b
    type(dagblas_request), intent(out), optional :: request
    homatcopy_32 = dagblas_homatcopy(ctx, layout, trans, int(m, c_int64_t), int(n, c_int64_t), &
        alpha, a, int(lda, c_int64_t), b, int(ldb, c_int64_t), request)
  end function

  integer(c_int) function somatcopy_32(ctx, layout, trans, m, n, alpha, a, lda, b, ldb, request)
    type(c_ptr), value :: ctx
    integer(c_int), value :: layout, trans
    integer(c_int32_t), value :: m, n, lda, ldb
    real(c_float), value :: alpha
    real(c_float), pointer, intent(in) :: a, b
    type(dagblas_request), intent(out), optional :: request
    somatcopy_32 = dagblas_somatcopy(ctx, layout, trans, int(m, c_int64_t), int(n, c_int64_t), &
        alpha, a, int(lda, c_int64_t), b, int(ldb, c_int64_t), request)
  end function

  integer(c_int) function domatcopy_32(ctx, layout, trans, m, n, alpha, a, lda, b, ldb, request)
    type(c_ptr), value :: ctx
    integer(c_int), value :: layout, trans
    integer(c_int32_t), value :: m, n, lda, ldb
    real(c_double), value :: alpha
    real(c_double), pointer, intent(in) :: a, b
    type(dagblas_request), intent(out), optional :: request
    domatcopy_32 = dagblas_domatcopy(ctx, layout, trans, int(m, c_int64_t), int(n, c_int64_t), &
        alpha, a, int(lda, c_int64_t), b, int(ldb, c_int64_t), request)
  end function

  integer(c_int) function comatcopy_32(ctx, layout, trans, m, n, alpha, a, lda, b, ldb, request)
    type(c_ptr), value :: ctx
    integer(c_int), value :: layout, trans
    integer(c_int32_t), value :: m, n, lda, ldb
    complex(c_float_complex), intent(in) :: alpha
    complex(c_float_complex), pointer, intent(in) :: a, b
    type(dagblas_request), intent(out), optional :: request
    comatcopy_32 = dagblas_comatcopy(ctx, layout, trans, int(m, c_int64_t), int(n, c_int64_t), &
        alpha, a, int(lda, c_int64_t), b, int(ldb, c_int64_t), request)
  end function

  integer(c_int) function zomatcopy_32(ctx, layout, trans, m, n, alpha, a, lda, b, ldb, request)
    type(c_ptr), value :: ctx
    integer(c_int), value :: layout, trans
    integer(c_int32_t), value :: m, n, lda, ldb
    complex(c_double_complex), intent(in) :: alpha
    complex(c_double_complex), pointer, intent(in) :: a, b
    type(dagblas_request), intent(out), optional :: request
    zomatcopy_32 = dagblas_zomatcopy(ctx, layout, trans, int(m, c_int64_t), int(n, c_int64_t), &
        alpha, a, int(lda, c_int64_t), b, int(ldb, c_int64_t), request)
  end function

  integer(c_int) function hcopy_matrix_32(ctx, layout, m, n, a, lda, b, ldb, request)
    type(c_ptr), value :: ctx
    integer(c_int), value :: layout
    integer(c_int32_t), value :: m, n, lda, ldb
    integer(c_int16_t), pointer, intent(in) :: a, b
    type(dagblas_request), intent(out), optional :: request
    hcopy_matrix_32 = dagblas_hcopy_matrix(ctx, layout, int(m, c_int64_t), int(n, c_int64_t), a, &
        int(lda, c_int64_t), b, int(ldb, c_int64_t), request)
  end function

  integer(c_int) function scopy_matrix_32(ctx, layout, m, n, a, lda, b, ldb, request)
    type(c_ptr), value :: ctx
    integer(c_int), value :: layout
    integer(c_int32_t), value :: m, n, lda, ldb
    real(c_float), pointer, intent(in) :: a, b
    type(dagblas_request), intent(out), optional :: request
    scopy_matrix_32 = dagblas_scopy_matrix(ctx, layout, int(m, c_int64_t), int(n, c_int64_t), a, &
        int(lda, c_int64_t), b, int(ldb, c_int64_t), request)
  end function

  integer(c_int) function dcopy_matrix_32(ctx, layout, m, n, a, lda, b, ldb, request)
    type(c_ptr), value :: ctx
    integer(c_int), value :: layout
    integer(c_int32_t), value :: m, n, lda, ldb
    real(c_double), pointer, intent(in) :: a, b
    type(dagblas_request), intent(out), optional :: request
    dcopy_matrix_32 = dagblas_dcopy_matrix(ctx, layout, int(m, c_int64_t), int(n, c_int64_t), a, &
        int(lda, c_int64_t), b, int(ldb, c_int64_t), request)
  end function

  integer(c_int) function ccopy_matrix_32(ctx, layout, m, n, a, lda, b, ldb, request)
    type(c_ptr), value :: ctx
    integer(c_int), value :: layout
    integer(c_int32_t), value :: m, n, lda, ldb
    complex(c_float_complex), pointer, intent(in) :: a, b
    type(dagblas_request), intent(out), optional :: request
    ccopy_matrix_32 = dagblas_ccopy_matrix(ctx, layout, int(m, c_int64_t), int(n, c_int64_t), a, &
        int(lda, c_int64_t), b, int(ldb, c_int64_t), request)
  end function

  integer(c_int) function zcopy_matrix_32(ctx, layout, m, n, a, lda, b, ldb, request)
    type(c_ptr), value :: ctx
    integer(c_int), value :: layout
    integer(c_int32_t), value :: m, n, lda, ldb
    complex(c_double_complex), pointer, intent(in) :: a, b
    type(dagblas_request), intent(out), optional :: request
    zcopy_matrix_32 = dagblas_zcopy_matrix(ctx, layout, int(m, c_int64_t), int(n, c_int64_t), a, &
        int(lda, c_int64_t), b, int(ldb, c_int64_t), request)
  end function

  integer(c_int) function hfill_32(ctx, n, alpha, x, incx, request)
    type(c_ptr), value :: ctx
    integer(c_int32_t), value :: n, incx
    real(c_float), value :: alpha
    integer(c_int16_t), pointer, intent(in) :: x
    type(dagblas_request), intent(out), optional :: request
    hfill_32 = dagblas_hfill(ctx, int(n, c_int64_t), alpha, x, int(incx, c_int64_t), request)
  end function

  integer(c_int) function sfill_32(ctx, n, alpha, x, incx, request)
    type(c_ptr), value :: ctx
    integer(c_int32_t), value :: n, incx
    real(c_float), value :: alpha
    real(c_float), pointer, intent(in) :: x
    type(dagblas_request), intent(out), optional :: request
    sfill_32 = dagblas_sfill(ctx, int(n, c_int64_t), alpha, x, int(incx, c_int64_t), request)
  end function

  integer(c_int) function dfill_32(ctx, n, alpha, x, incx, request)
    type(c_ptr), value :: ctx
    integer(c_int32_t), value :: n, incx
    real(c_double), value :: alpha
    real(c_double), pointer, intent(in) :: x
    type(dagblas_request), intent(out), optional :: request
    dfill_32 = dagblas_dfill(ctx, int(n, c_int64_t), alpha, x, int(incx, c_int64_t), request)
  end function

  integer(c_int) function cfill_32(ctx, n, alpha, x, incx, request)
    type(c_ptr), value :: ctx
    integer(c_int32_t), value :: n, incx
    complex(c_float_complex), intent(in) :: alpha
    complex(c_float_complex), pointer, intent(in) :: x
    type(dagblas_request), intent(out), optional :: request
    cfill_32 = dagblas_cfill(ctx, int(n, c_int64_t), alpha, x, int(incx, c_int64_t), request)
  end function

  integer(c_int) function zfill_32(ctx, n, alpha, x, incx, request)
    type(c_ptr), value :: ctx
    integer(c_int32_t), value :: n, incx
    complex(c_double_complex), intent(in) :: alpha
    complex(c_double_complex), pointer, intent(in) :: x
    type(dagblas_request), intent(out), optional :: request
    zfill_32 = dagblas_zfill(ctx, int(n, c_int64_t), alpha, x, int(incx, c_int64_t), request)
  end function

  integer(c_int) function hfill_matrix_32(ctx, layout, m, n, alpha, a, lda, request)
    type(c_ptr), value :: ctx
    integer(c_int), value :: layout
    integer(c_int32_t), value :: m, n, lda
    real(c_float), value :: alpha
    integer(c_int16_t), pointer, intent(in) :: a
    type(dagblas_request), intent(out), optional :: request
    hfill_matrix_32 = dagblas_hfill_matrix(ctx, layout, int(m, c_int64_t), int(n, c_int64_t), &
        alpha, a, int(lda, c_int64_t), request)
  end function

  integer(c_int) function sfill_matrix_32(ctx, layout, m, n, alpha, a, lda, request)
    type(c_ptr), value :: ctx
    integer(c_int), value :: layout
    integer(c_int32_t), value :: m, n, lda
    real(c_float), value :: alpha
    real(c_float), pointer, intent(in) :: a
    type(dagblas_request), intent(out), optional :: request
    sfill_matrix_32 = dagblas_sfill_matrix(ctx, layout, int(m, c_int64_t), int(n, c_int64_t), &
        alpha, a, int(lda, c_int64_t), request)
  end function

  integer(c_int) function dfill_matrix_32(ctx, layout, m, n, alpha, a, lda, request)
    type(c_ptr), value :: ctx
    integer(c_int), value :: layout
    integer(c_int32_t), value :: m, n, lda
    real(c_double), value :: alpha
    real(c_double), pointer, intent(in) :: a
    type(dagblas_request), intent(out), optional :: request
    dfill_matrix_32 = dagblas_dfill_matrix(ctx, layout, int(m, c_int64_t), int(n, c_int64_t), &
        alpha, a, int(lda, c_int64_t), request)
  end function

  integer(c_int) function cfill_matrix_32(ctx, layout, m, n, alpha, a, lda, request)
    type(c_ptr), value :: ctx
    integer(c_int), value :: layout
    integer(c_int32_t), value :: m, n, lda
    complex(c_float_complex), intent(in) :: alpha
    complex(c_float_complex), pointer, intent(in) :: a
    type(dagblas_request), intent(out), optional :: request
    cfill_matrix_32 = dagblas_cfill_matrix(ctx, layout, int(m, c_int64_t), int(n, c_int64_t), &
        alpha, a, int(lda, c_int64_t), request)
  end function

  integer(c_int) function zfill_matrix_32(ctx, layout, m, n, alpha, a, lda, request)
    type(c_ptr), value :: ctx
    integer(c_int), value :: layout
    integer(c_int32_t), value :: m, n, lda
    complex(c_double_complex), intent(in) :: alpha
    complex(c_double_complex), pointer, intent(in) :: a
    type(dagblas_request), intent(out), optional :: request
    zfill_matrix_32 = dagblas_zfill_matrix(ctx, layout, int(m, c_int64_t), int(n, c_int64_t), &
        alpha, a, int(lda, c_int64_t), request)
  end function

  integer(c_int) function hgeam_32(ctx, layout, transa, transb, m, n, alpha, a, lda, beta, b, ldb, &
      c, ldc, request)
    type(c_ptr), value :: ctx
    integer(c_int), value :: layout, transa, transb
    integer(c_int32_t), value :: m, n, lda, ldb, ldc
    real(c_float), value :: alpha, beta
    integer(c_int16_t), pointer, intent(in) :: a, b, c
    type(dagblas_request), intent(out), optional :: request
    hgeam_32 = dagblas_hgeam(ctx, layout, transa, transb, int(m, c_int64_t), int(n, c_int64_t), &
        alpha, a, int(lda, c_int64_t), beta, b, int(ldb, c_int64_t), c, int(ldc, c_int64_t), &
        request)
  end function

  integer(c_int) function sgeam_32(ctx, layout, transa, transb, m, n, alpha, a, lda, beta, b, ldb, &
      c, ldc, request)
    type(c_ptr), value :: ctx
    integer(c_int), value :: layout, transa, transb
    integer(c_int32_t), value :: m, n, lda, ldb, ldc
    real(c_float), value :: alpha, beta
    real(c_float), pointer, intent(in) :: a, b, c
    type(dagblas_request), intent(out), optional :: request
    sgeam_32 = dagblas_sgeam(ctx, layout, transa, transb, int(m, c_int64_t), int(n, c_int64_t), &
        alpha, a, int(lda, c_int64_t), beta, b, int(ldb, c_int64_t), c, int(ldc, c_int64_t), &
        request)
  end function

  integer(c_int) function dgeam_32(ctx, layout, transa, transb, m, n, alpha, a, lda, beta, b, ldb, &
      c, ldc, request)
    type(c_ptr), value :: ctx
    integer(c_int), value :: layout, transa, transb
    integer(c_int32_t), value :: m, n, lda, ldb, ldc
    real(c_double), value :: alpha, beta
    real(c_double), pointer, intent(in) :: a, b, c
    type(dagblas_request), intent(out), optional :: request
    dgeam_32 = dagblas_dgeam(ctx, layout, transa, transb, int(m, c_int64_t), int(n, c_int64_t), &
        alpha, a, int(lda, c_int64_t), beta, b, int(ldb, c_int64_t), c, int(ldc, c_int64_t), &
        request)
  end function

  integer(c_int) function cgeam_32(ctx, layout, transa, transb, m, n, alpha, a, lda, beta, b, ldb, &
      c, ldc, request)
    type(c_ptr), value :: ctx
    integer(c_int), value :: layout, transa, transb
    integer(c_int32_t), value :: m, n, lda, ldb, ldc
    complex(c_float_complex), intent(in) :: alpha, beta
    complex(c_float_complex), pointer, intent(in) :: a, b, c
    type(dagblas_request), intent(out), optional :: request
    cgeam_32 = dagblas_cgeam(ctx, layout, transa, transb, int(m, c_int64_t), int(n, c_int64_t), &
        alpha, a, int(lda, c_int64_t), beta, b, int(ldb, c_int64_t), c, int(ldc, c_int64_t), &
        request)
  end function

  integer(c_int) function zgeam_32(ctx, layout, transa, transb, m, n, alpha, a, lda, beta, b, ldb, &
      c, ldc, request)
    type(c_ptr), value :: ctx
    integer(c_int), value :: layout, transa, transb
    integer(c_int32_t), value :: m, n, lda, ldb, ldc
    complex(c_double_complex), intent(in) :: alpha, beta
    complex(c_double_complex), pointer, intent(in) :: a, b, c
    type(dagblas_request), intent(out), optional :: request
    zgeam_32 = dagblas_zgeam(ctx, layout, transa, transb, int(m, c_int64_t), int(n, c_int64_t), &
        alpha, a, int(lda, c_int64_t), beta, b, int(ldb, c_int64_t), c, int(ldc, c_int64_t), &
        request)
  end function

  integer(c_int) function hdgmm_32(ctx, layout, side, m, n, a, lda, x, incx, c, ldc, request)
    type(c_ptr), value :: ctx
    integer(c_int), value :: layout, side
    integer(c_int32_t), value :: m, n, lda, incx, ldc
    integer(c_int16_t), pointer, intent(in) :: a, x, c
    type(dagblas_request), intent(out), optional :: request
    hdgmm_32 = dagblas_hdgmm(ctx, layout, side, int(m, c_int64_t), int(n, c_int64_t), a, &
        int(lda, c_int64_t), x, int(incx, c_int64_t), c, int(ldc, c_int64_t), request)
  end function

  integer(c_int) function sdgmm_32(ctx, layout, side, m, n, a, lda, x, incx, c, ldc, request)
    type(c_ptr), value :: ctx
    integer(c_int), value :: layout, side
    integer(c_int32_t), value :: m, n, lda, incx, ldc
    real(c_float), pointer, intent(in) :: a, x, c
    type(dagblas_request), intent(out), optional :: request
    sdgmm_32 = dagblas_sdgmm(ctx, layout, side, int(m, c_int64_t), int(n, c_int64_t), a, &
        int(lda, c_int64_t), x, int(incx, c_int64_t), c, int(ldc, c_int64_t), request)
  end function

  integer(c_int) function ddgmm_32(ctx, layout, side, m, n, a, lda, x, incx, c, ldc, request)
    type(c_ptr), value :: ctx
    integer(c_int), value :: layout, side
    integer(c_int32_t), value :: m, n, lda, incx, ldc
    real(c_double), pointer, intent(in) :: a, x, c
    type(dagblas_request), intent(out), optional :: request
    ddgmm_32 = dagblas_ddgmm(ctx, layout, side, int(m, c_int64_t), int(n, c_int64_t), a, &
        int(lda, c_int64_t), x, int(incx, c_int64_t), c, int(ldc, c_int64_t), request)
  end function

  integer(c_int) function cdgmm_32(ctx, layout, side, m, n, a, lda, x, incx, c, ldc, request)
    type(c_ptr), value :: ctx
    integer(c_int), value :: layout, side
    integer(c_int32_t), value :: m, n, lda, incx, ldc
    complex(c_float_complex), pointer, intent(in) :: a, x, c
    type(dagblas_request), intent(out), optional :: request
    cdgmm_32 = dagblas_cdgmm(ctx, layout, side, int(m, c_int64_t), int(n, c_int64_t), a, &
        int(lda, c_int64_t), x, int(incx, c_int64_t), c, int(ldc, c_int64_t), request)
  end function

  integer(c_int) function zdgmm_32(ctx, layout, side, m, n, a, lda, x, incx, c, ldc, request)
    type(c_ptr), value :: ctx
    integer(c_int), value :: layout, side
    integer(c_int32_t), value :: m, n, lda, incx, ldc
    complex(c_double_complex), pointer, intent(in) :: a, x, c
    type(dagblas_request), intent(out), optional :: request
    zdgmm_32 = dagblas_zdgmm(ctx, layout, side, int(m, c_int64_t), int(n, c_int64_t), a, &
        int(lda, c_int64_t), x, int(incx, c_int64_t), c, int(ldc, c_int64_t), request)
  end function

  integer(c_int) function hdgsm_32(ctx, layout, side, m, n, a, lda, x, incx, c, ldc, request)
    type(c_ptr), value :: ctx
    integer(c_int), value :: layout, side
    integer(c_int32_t), value :: m, n, lda, incx, ldc
    integer(c_int16_t), pointer, intent(in) :: a, x, c
    type(dagblas_request), intent(out), optional :: request
    hdgsm_32 = dagblas_hdgsm(ctx, layout, side, int(m, c_int64_t), int(n, c_int64_t), a, &
        int(lda, c_int64_t), x, int(incx, c_int64_t), c, int(ldc, c_int64_t), request)
  end function

  integer(c_int) function sdgsm_32(ctx, layout, side, m, n, a, lda, x, incx, c, ldc, request)
    type(c_ptr), value :: ctx
    integer(c_int), value :: layout, side
    integer(c_int32_t), value :: m, n, lda, incx, ldc
    real(c_float), pointer, intent(in) :: a, x, c
    type(dagblas_request), intent(out), optional :: request
    sdgsm_32 = dagblas_sdgsm(ctx, layout, side, int(m, c_int64_t), int(n, c_int64_t), a, &
        int(lda, c_int64_t), x, int(incx, c_int64_t), c, int(ldc, c_int64_t), request)
  end function

  integer(c_int) function ddgsm_32(ctx, layout, side, m, n, a, lda, x, incx, c, ldc, request)
    type(c_ptr), value :: ctx
    integer(c_int), value :: layout, side
    integer(c_int32_t), value :: m, n, lda, incx, ldc
    real(c_double), pointer, intent(in) :: a, x, c
    type(dagblas_request), intent(out), optional :: request
    ddgsm_32 = dagblas_ddgsm(ctx, layout, side, int(m, c_int64_t), int(n, c_int64_t), a, &
        int(lda, c_int64_t), x, int(incx, c_int64_t), c, int(ldc, c_int64_t), request)
  end function

  integer(c_int) function cdgsm_32(ctx, layout, side, m, n, a, lda, x, incx, c, ldc, request)
    type(c_ptr), value :: ctx
    integer(c_int), value :: layout, side
    integer(c_int32_t), value :: m, n, lda, incx, ldc
    complex(c_float_complex), pointer, intent(in) :: a, c
    real(c_float), pointer, intent(in) :: x
    type(dagblas_request), intent(out), optional :: request
    cdgsm_32 = dagblas_cdgsm(ctx, layout, side, int(m, c_int64_t), int(n, c_int64_t), a, &
        int(lda, c_int64_t), x, int(incx, c_int64_t), c, int(ldc, c_int64_t), request)
  end function

  integer(c_int) function zdgsm_32(ctx, layout, side, m, n, a, lda, x, incx, c, ldc, request)
    type(c_ptr), value :: ctx
    integer(c_int), value :: layout, side
    integer(c_int32_t), value :: m, n, lda, incx, ldc
    complex(c_double_complex), pointer, intent(in) :: a, c
    real(c_double), pointer, intent(in) :: x
    type(dagblas_request), intent(out), optional :: request
    zdgsm_32 = dagblas_zdgsm(ctx, layout, side, int(m, c_int64_t), int(n, c_int64_t), a, &
        int(lda, c_int64_t), x, int(incx, c_int64_t), c, int(ldc, c_int64_t), request)
  end function

  integer(c_int) function hlaset_32(ctx, layout, uplo, m, n, alpha, beta, a, lda, request)
    type(c_ptr), value :: ctx
    integer(c_int), value :: layout, uplo
    integer(c_int32_t), value :: m, n, lda
    real(c_float), value :: alpha, beta
    integer(c_int16_t), pointer, intent(in) :: a
    type(dagblas_request), intent(out), optional :: request
    hlaset_32 = dagblas_hlaset(ctx, layout, uplo, int(m, c_int64_t), int(n, c_int64_t), alpha, &
        beta, a, int(lda, c_int64_t), request)
  end function

  integer(c_int) function slaset_32(ctx, layout, uplo, m, n, alpha, beta, a, lda, request)
    type(c_ptr), value :: ctx
    integer(c_int), value :: layout, uplo
    integer(c_int32_t), value :: m, n, lda
    real(c_float), value :: alpha, beta
    real(c_float), pointer, intent(in) :: a
    type(dagblas_request), intent(out), optional :: request
    slaset_32 = dagblas_slaset(ctx, layout, uplo, int(m, c_int64_t), int(n, c_int64_t), alpha, &
        beta, a, int(lda, c_int64_t), request)
  end function

  integer(c_int) function dlaset_32(ctx, layout, uplo, m, n, alpha, beta, a, lda, request)
    type(c_ptr), value :: ctx
    integer(c_int), value :: layout, uplo
    integer(c_int32_t), value :: m, n, lda
    real(c_double), value :: alpha, beta
    real(c_double), pointer, intent(in) :: a
    type(dagblas_request), intent(out), optional :: request
    dlaset_32 = dagblas_dlaset(ctx, layout, uplo, int(m, c_int64_t), int(n, c_int64_t), alpha, &
        beta, a, int(lda, c_int64_t), request)
  end function

  integer(c_int) function claset_32(ctx, layout, uplo, m, n, alpha, beta, a, lda, request)
    type(c_ptr), value :: ctx
    integer(c_int), value :: layout, uplo
    integer(c_int32_t), value :: m, n, lda
    complex(c_float_complex), intent(in) :: alpha, beta
    complex(c_float_complex), pointer, intent(in) :: a
    type(dagblas_request), intent(out), optional :: request
    claset_32 = dagblas_claset(ctx, layout, uplo, int(m, c_int64_t), int(n, c_int64_t), alpha, &
        beta, a, int(lda, c_int64_t), request)
  end function

  integer(c_int) function zlaset_32(ctx, layout, uplo, m, n, alpha, beta, a, lda, request)
    type(c_ptr), value :: ctx
    integer(c_int), value :: layout, uplo
    integer(c_int32_t), value :: m, n, lda
    complex(c_double_complex), intent(in) :: alpha, beta
    complex(c_double_complex), pointer, intent(in) :: a
    type(dagblas_request), intent(out), optional :: request
    zlaset_32 = dagblas_zlaset(ctx, layout, uplo, int(m, c_int64_t), int(n, c_int64_t), alpha, &
        beta, a, int(lda, c_int64_t), request)
  end function

  integer(c_int) function hfill_diagonal_32(ctx, layout, m, n, alpha, a, lda, request)
    type(c_ptr), value :: ctx
    integer(c_int), value :: layout
    integer(c_int32_t), value :: m, n, lda
    real(c_float), value :: alpha
    integer(c_int16_t), pointer, intent(in) :: a
    type(dagblas_request), intent(out), optional :: request
    hfill_diagonal_32 = dagblas_hfill_diagonal(ctx, layout, int(m, c_int64_t), int(n, c_int64_t), &
        alpha, a, int(lda, c_int64_t), request)
  end function

  integer(c_int) function sfill_diagonal_32(ctx, layout, m, n, alpha, a, lda, request)
    type(c_ptr), value :: ctx
    integer(c_int), value :: layout
    integer(c_int32_t), value :: m, n, lda
    real(c_float), value :: alpha
    real(c_float), pointer, intent(in) :: a
    type(dagblas_request), intent(out), optional :: request
    sfill_diagonal_32 = dagblas_sfill_diagonal(ctx, layout, int(m, c_int64_t), int(n, c_int64_t), &
        alpha, a, int(lda, c_int64_t), request)
  end function

  integer(c_int) function dfill_diagonal_32(ctx, layout, m, n, alpha, a, lda, request)
    type(c_ptr), value :: ctx
    integer(c_int), value :: layout
    integer(c_int32_t), value :: m, n, lda
    real(c_double), value :: alpha
    real(c_double), pointer, intent(in) :: a
    type(dagblas_request), intent(out), optional :: request
    dfill_diagonal_32 = dagblas_dfill_diagonal(ctx, layout, int(m, c_int64_t), int(n, c_int64_t), &
        alpha, a, int(lda, c_int64_t), request)
  end function

  integer(c_int) function cfill_diagonal_32(ctx, layout, m, n, alpha, a, lda, request)
    type(c_ptr), value :: ctx
    integer(c_int), value :: layout
    integer(c_int32_t), value :: m, n, lda
    complex(c_float_complex), intent(in) :: alpha
    complex(c_float_complex), pointer, intent(in) :: a
    type(dagblas_request), intent(out), optional :: request
    cfill_diagonal_32 = dagblas_cfill_diagonal(ctx, layout, int(m, c_int64_t), int(n, c_int64_t), &
        alpha, a, int(lda, c_int64_t), request)
  end function

  integer(c_int) function zfill_diagonal_32(ctx, layout, m, n, alpha, a, lda, request)
    type(c_ptr), value :: ctx
    integer(c_int), value :: layout
    integer(c_int32_t), value :: m, n, lda
    complex(c_double_complex), intent(in) :: alpha
    complex(c_double_complex), pointer, intent(in) :: a
    type(dagblas_request), intent(out), optional :: request
    zfill_diagonal_32 = dagblas_zfill_diagonal(ctx, layout, int(m, c_int64_t), int(n, c_int64_t), &
        alpha, a, int(lda, c_int64_t), request)
  end function

  integer(c_int) function hshift_diagonal_32(ctx, layout, m, n, alpha, a, lda, request)
    type(c_ptr), value :: ctx
    integer(c_int), value :: layout
    integer(c_int32_t), value :: m, n, lda
    real(c_float), value :: alpha
    integer(c_int16_t), pointer, intent(in) :: a
    type(dagblas_request), intent(out), optional :: request
    hshift_diagonal_32 = dagblas_hshift_diagonal(ctx, layout, int(m, c_int64_t), &
        int(n, c_int64_t), alpha, a, int(lda, c_int64_t), request)
  end function

  integer(c_int) function sshift_diagonal_32(ctx, layout, m, n, alpha, a, lda, request)
    type(c_ptr), value :: ctx
    integer(c_int), value :: layout
    integer(c_int32_t), value :: m, n, lda
    real(c_float), value :: alpha
    real(c_float), pointer, intent(in) :: a
    type(dagblas_request), intent(out), optional :: request
    sshift_diagonal_32 = dagblas_sshift_diagonal(ctx, layout, int(m, c_int64_t), &
        int(n, c_int64_t), alpha, a, int(lda, c_int64_t), request)
  end function

  integer(c_int) function dshift_diagonal_32(ctx, layout, m, n, alpha, a, lda, request)
    type(c_ptr), value :: ctx
    integer(c_int), value :: layout
    integer(c_int32_t), value :: m, n, lda
    real(c_double), value :: alpha
    real(c_double), pointer, intent(in) :: a
    type(dagblas_request), intent(out), optional :: request
    dshift_diagonal_32 = dagblas_dshift_diagonal(ctx, layout, int(m, c_int64_t), &
        int(n, c_int64_t), alpha, a, int(lda, c_int64_t), request)
  end function

  integer(c_int) function cshift_diagonal_32(ctx, layout, m, n, alpha, a, lda, request)
    type(c_ptr), value :: ctx
    integer(c_int), value :: layout
    integer(c_int32_t), value :: m, n, lda
    complex(c_float_complex), intent(in) :: alpha
    complex(c_float_complex), pointer, intent(in) :: a
    type(dagblas_request), intent(out), optional :: request
    cshift_diagonal_32 = dagblas_cshift_diagonal(ctx, layout, int(m, c_int64_t), &
        int(n, c_int64_t), alpha, a, int(lda, c_int64_t), request)
  end function

  integer(c_int) function zshift_diagonal_32(ctx, layout, m, n, alpha, a, lda, request)
    type(c_ptr), value :: ctx
    integer(c_int), value :: layout
    integer(c_int32_t), value :: m, n, lda
    complex(c_double_complex), intent(in) :: alpha
    complex(c_double_complex), pointer, intent(in) :: a
    type(dagblas_request), intent(out), optional :: request
    zshift_diagonal_32 = dagblas_zshift_diagonal(ctx, layout, int(m, c_int64_t), &
        int(n, c_int64_t), alpha, a, int(lda, c_int64_t), request)
  end function

  integer(c_int) function hlange_32(ctx, layout, norm, m, n, a, lda, result, request)
    type(c_ptr), value :: ctx
    integer(c_int), value :: layout, norm
    integer(c_int32_t), value :: m, n, lda
    integer(c_int16_t), pointer, intent(in) :: a, result
    type(dagblas_request), intent(out), optional :: request
    hlange_32 = dagblas_hlange(ctx, layout, norm, int(m, c_int64_t), int(n, c_int64_t), a, &
        int(lda, c_int64_t), result, request)
  end function

  integer(c_int) function slange_32(ctx, layout, norm, m, n, a, lda, result, request)
    type(c_ptr), value :: ctx
    integer(c_int), value :: layout, norm
    integer(c_int32_t), value :: m, n, lda
    real(c_float), pointer, intent(in) :: a, result
    type(dagblas_request), intent(out), optional :: request
    slange_32 = dagblas_slange(ctx, layout, norm, int(m, c_int64_t), int(n, c_int64_t), a, &
        int(lda, c_int64_t), result, request)
  end function

  integer(c_int) function dlange_32(ctx, layout, norm, m, n, a, lda, result, request)
    type(c_ptr), value :: ctx
    integer(c_int), value :: layout, norm
    integer(c_int32_t), value :: m, n, lda
    real(c_double), pointer, intent(in) :: a, result
    type(dagblas_request), intent(out), optional :: request
    dlange_32 = dagblas_dlange(ctx, layout, norm, int(m, c_int64_t), int(n, c_int64_t), a, &
        int(lda, c_int64_t), result, request)
  end function

  integer(c_int) function clange_32(ctx, layout, norm, m, n, a, lda, result, request)
    type(c_ptr), value :: ctx
    integer(c_int), value :: layout, norm
    integer(c_int32_t), value :: m, n, lda
    complex(c_float_complex), pointer, intent(in) :: a
    real(c_float), pointer, intent(in) :: result
    type(dagblas_request), intent(out), optional :: request
    clange_32 = dagblas_clange(ctx, layout, norm, int(m, c_int64_t), int(n, c_int64_t), a, &
        int(lda, c_int64_t), result, request)
  end function

  integer(c_int) function zlange_32(ctx, layout, norm, m, n, a, lda, result, request)
    type(c_ptr), value :: ctx
    integer(c_int), value :: layout, norm
    integer(c_int32_t), value :: m, n, lda
    complex(c_double_complex), pointer, intent(in) :: a
    real(c_double), pointer, intent(in) :: result
    type(dagblas_request), intent(out), optional :: request
    zlange_32 = dagblas_zlange(ctx, layout, norm, int(m, c_int64_t), int(n, c_int64_t), a, &
        int(lda, c_int64_t), result, request)
  end function

  integer(c_int) function hnrm2_cols_32(ctx, layout, m, n, a, lda, x, incx, request)
    type(c_ptr), value :: ctx
    integer(c_int), value :: layout
    integer(c_int32_t), value :: m, n, lda, incx
    integer(c_int16_t), pointer, intent(in) :: a, x
    type(dagblas_request), intent(out), optional :: request
    hnrm2_cols_32 = dagblas_hnrm2_cols(ctx, layout, int(m, c_int64_t), int(n, c_int64_t), a, &
        int(lda, c_int64_t), x, int(incx, c_int64_t), request)
  end function

  integer(c_int) function snrm2_cols_32(ctx, layout, m, n, a, lda, x, incx, request)
    type(c_ptr), value :: ctx
    integer(c_int), value :: layout
    integer(c_int32_t), value :: m, n, lda, incx
    real(c_float), pointer, intent(in) :: a, x
    type(dagblas_request), intent(out), optional :: request
    snrm2_cols_32 = dagblas_snrm2_cols(ctx, layout, int(m, c_int64_t), int(n, c_int64_t), a, &
        int(lda, c_int64_t), x, int(incx, c_int64_t), request)
  end function

  integer(c_int) function dnrm2_cols_32(ctx, layout, m, n, a, lda, x, incx, request)
    type(c_ptr), value :: ctx
    integer(c_int), value :: layout
    integer(c_int32_t), value :: m, n, lda, incx
    real(c_double), pointer, intent(in) :: a, x
    type(dagblas_request), intent(out), optional :: request
    dnrm2_cols_32 = dagblas_dnrm2_cols(ctx, layout, int(m, c_int64_t), int(n, c_int64_t), a, &
        int(lda, c_int64_t), x, int(incx, c_int64_t), request)
  end function

  integer(c_int) function scnrm2_cols_32(ctx, layout, m, n, a, lda, x, incx, request)
    type(c_ptr), value :: ctx
    integer(c_int), value :: layout
    integer(c_int32_t), value :: m, n, lda, incx
    complex(c_float_complex), pointer, intent(in) :: a
    real(c_float), pointer, intent(in) :: x
    type(dagblas_request), intent(out), optional :: request
    scnrm2_cols_32 = dagblas_scnrm2_cols(ctx, layout, int(m, c_int64_t), int(n, c_int64_t), a, &
        int(lda, c_int64_t), x, int(incx, c_int64_t), request)
  end function

  integer(c_int) function dznrm2_cols_32(ctx, layout, m, n, a, lda, x, incx, request)
    type(c_ptr), value :: ctx
    integer(c_int), value :: layout
    integer(c_int32_t), value :: m, n, lda, incx
    complex(c_double_complex), pointer, intent(in) :: a
    real(c_double), pointer, intent(in) :: x
    type(dagblas_request), intent(out), optional :: request
    dznrm2_cols_32 = dagblas_dznrm2_cols(ctx, layout, int(m, c_int64_t), int(n, c_int64_t), a, &
        int(lda, c_int64_t), x, int(incx, c_int64_t), request)
  end function

  integer(c_int) function hdot_matrix_32(ctx, layout, m, n, a, lda, b, ldb, result, request)
    type(c_ptr), value :: ctx
    integer(c_int), value :: layout
    integer(c_int32_t), value :: m, n, lda, ldb
    integer(c_int16_t), pointer, intent(in) :: a, b, result
    type(dagblas_request), intent(out), optional :: request
    hdot_matrix_32 = dagblas_hdot_matrix(ctx, layout, int(m, c_int64_t), int(n, c_int64_t), a, &
        int(lda, c_int64_t), b, int(ldb, c_int64_t), result, request)
  end function

  integer(c_int) function sdot_matrix_32(ctx, layout, m, n, a, lda, b, ldb, result, request)
    type(c_ptr), value :: ctx
    integer(c_int), value :: layout
    integer(c_int32_t), value :: m, n, lda, ldb
    real(c_float), pointer, intent(in) :: a, b, result
    type(dagblas_request), intent(out), optional :: request
    sdot_matrix_32 = dagblas_sdot_matrix(ctx, layout, int(m, c_int64_t), int(n, c_int64_t), a, &
        int(lda, c_int64_t), b, int(ldb, c_int64_t), result, request)
  end function

  integer(c_int) function ddot_matrix_32(ctx, layout, m, n, a, lda, b, ldb, result, request)
    type(c_ptr), value :: ctx
    integer(c_int), value :: layout
    integer(c_int32_t), value :: m, n, lda, ldb
    real(c_double), pointer, intent(in) :: a, b, result
    type(dagblas_request), intent(out), optional :: request
    ddot_matrix_32 = dagblas_ddot_matrix(ctx, layout, int(m, c_int64_t), int(n, c_int64_t), a, &
        int(lda, c_int64_t), b, int(ldb, c_int64_t), result, request)
  end function

  integer(c_int) function cdotu_matrix_32(ctx, layout, m, n, a, lda, b, ldb, result, request)
    type(c_ptr), value :: ctx
    integer(c_int), value :: layout
    integer(c_int32_t), value :: m, n, lda, ldb
    complex(c_float_complex), pointer, intent(in) :: a, b, result
    type(dagblas_request), intent(out), optional :: request
    cdotu_matrix_32 = dagblas_cdotu_matrix(ctx, layout, int(m, c_int64_t), int(n, c_int64_t), a, &
        int(lda, c_int64_t), b, int(ldb, c_int64_t), result, request)
  end function

  integer(c_int) function zdotu_matrix_32(ctx, layout, m, n, a, lda, b, ldb, result, request)
    type(c_ptr), value :: ctx
    integer(c_int), value :: layout
    integer(c_int32_t), value :: m, n, lda, ldb
    complex(c_double_complex), pointer, intent(in) :: a, b, result
    type(dagblas_request), intent(out), optional :: request
    zdotu_matrix_32 = dagblas_zdotu_matrix(ctx, layout, int(m, c_int64_t), int(n, c_int64_t), a, &
        int(lda, c_int64_t), b, int(ldb, c_int64_t), result, request)
  end function

  integer(c_int) function cdotc_matrix_32(ctx, layout, m, n, a, lda, b, ldb, result, request)
    type(c_ptr), value :: ctx
    integer(c_int), value :: layout
    integer(c_int32_t), value :: m, n, lda, ldb
    complex(c_float_complex), pointer, intent(in) :: a, b, result
    type(dagblas_request), intent(out), optional :: request
    cdotc_matrix_32 = dagblas_cdotc_matrix(ctx, layout, int(m, c_int64_t), int(n, c_int64_t), a, &
        int(lda, c_int64_t), b, int(ldb, c_int64_t), result, request)
  end function

  integer(c_int) function zdotc_matrix_32(ctx, layout, m, n, a, lda, b, ldb, result, request)
    type(c_ptr), value :: ctx
    integer(c_int), value :: layout
    integer(c_int32_t), value :: m, n, lda, ldb
    complex(c_double_complex), pointer, intent(in) :: a, b, result
    type(dagblas_request), intent(out), optional :: request
    zdotc_matrix_32 = dagblas_zdotc_matrix(ctx, layout, int(m, c_int64_t), int(n, c_int64_t), a, &
        int(lda, c_int64_t), b, int(ldb, c_int64_t), result, request)
  end function

  integer(c_int) function slag2h_32(ctx, layout, m, n, a, lda, b, ldb, request)
    type(c_ptr), value :: ctx
    integer(c_int), value :: layout
    integer(c_int32_t), value :: m, n, lda, ldb
    real(c_float), pointer, intent(in) :: a
    integer(c_int16_t), pointer, intent(in) :: b
    type(dagblas_request), intent(out), optional :: request
    slag2h_32 = dagblas_slag2h(ctx, layout, int(m, c_int64_t), int(n, c_int64_t), a, &
        int(lda, c_int64_t), b, int(ldb, c_int64_t), request)
  end function

  integer(c_int) function dlag2h_32(ctx, layout, m, n, a, lda, b, ldb, request)
    type(c_ptr), value :: ctx
    integer(c_int), value :: layout
    integer(c_int32_t), value :: m, n, lda, ldb
    real(c_double), pointer, intent(in) :: a
    integer(c_int16_t), pointer, intent(in) :: b
    type(dagblas_request), intent(out), optional :: request
    dlag2h_32 = dagblas_dlag2h(ctx, layout, int(m, c_int64_t), int(n, c_int64_t), a, &
        int(lda, c_int64_t), b, int(ldb, c_int64_t), request)
  end function

  integer(c_int) function hlag2s_32(ctx, layout, m, n, a, lda, b, ldb, request)
    type(c_ptr), value :: ctx
    integer(c_int), value :: layout
    integer(c_int32_t), value :: m, n, lda, ldb
    integer(c_int16_t), pointer, intent(in) :: a
    real(c_float), pointer, intent(in) :: b
    type(dagblas_request), intent(out), optional :: request
    hlag2s_32 = dagblas_hlag2s(ctx, layout, int(m, c_int64_t), int(n, c_int64_t), a, &
        int(lda, c_int64_t), b, int(ldb, c_int64_t), request)
  end function

  integer(c_int) function dlag2s_32(ctx, layout, m, n, a, lda, b, ldb, request)
    type(c_ptr), value :: ctx
    integer(c_int), value :: layout
    integer(c_int32_t), value :: m, n, lda, ldb
    real(c_double), pointer, intent(in) :: a
    real(c_float), pointer, intent(in) :: b
    type(dagblas_request), intent(out), optional :: request
    dlag2s_32 = dagblas_dlag2s(ctx, layout, int(m, c_int64_t), int(n, c_int64_t), a, &
        int(lda, c_int64_t), b, int(ldb, c_int64_t), request)
  end function

  integer(c_int) function hlag2d_32(ctx, layout, m, n, a, lda, b, ldb, request)
    type(c_ptr), value :: ctx
    integer(c_int), value :: layout
    integer(c_int32_t), value :: m, n, lda, ldb
    integer(c_int16_t), pointer, intent(in) :: a
    real(c_double), pointer, intent(in) :: b
    type(dagblas_request), intent(out), optional :: request
    hlag2d_32 = dagblas_hlag2d(ctx, layout, int(m, c_int64_t), int(n, c_int64_t), a, &
        int(lda, c_int64_t), b, int(ldb, c_int64_t), request)
  end function

  integer(c_int) function slag2d_32(ctx, layout, m, n, a, lda, b, ldb, request)
    type(c_ptr), value :: ctx
    integer(c_int), value :: layout
    integer(c_int32_t), value :: m, n, lda, ldb
    real(c_float), pointer, intent(in) :: a
    real(c_double), pointer, intent(in) :: b
    type(dagblas_request), intent(out), optional :: request
    slag2d_32 = dagblas_slag2d(ctx, layout, int(m, c_int64_t), int(n, c_int64_t), a, &
        int(lda, c_int64_t), b, int(ldb, c_int64_t), request)
  end function

  integer(c_int) function zlag2c_32(ctx, layout, m, n, a, lda, b, ldb, request)
    type(c_ptr), value :: ctx
    integer(c_int), value :: layout
    integer(c_int32_t), value :: m, n, lda, ldb
    complex(c_double_complex), pointer, intent(in) :: a
    complex(c_float_complex), pointer, intent(in) :: b
    type(dagblas_request), intent(out), optional :: request
    zlag2c_32 = dagblas_zlag2c(ctx, layout, int(m, c_int64_t), int(n, c_int64_t), a, &
        int(lda, c_int64_t), b, int(ldb, c_int64_t), request)
  end function

  integer(c_int) function clag2z_32(ctx, layout, m, n, a, lda, b, ldb, request)
    type(c_ptr), value :: ctx
    integer(c_int), value :: layout
    integer(c_int32_t), value :: m, n, lda, ldb
    complex(c_float_complex), pointer, intent(in) :: a
    complex(c_double_complex), pointer, intent(in) :: b
    type(dagblas_request), intent(out), optional :: request
    clag2z_32 = dagblas_clag2z(ctx, layout, int(m, c_int64_t), int(n, c_int64_t), a, &
        int(lda, c_int64_t), b, int(ldb, c_int64_t), request)
  end function

  integer(c_int) function hhad_32(ctx, n, alpha, x, incx, y, incy, beta, z, incz, request)
    type(c_ptr), value :: ctx
    integer(c_int32_t), value :: n, incx, incy, incz
    real(c_float), value :: alpha, beta
    integer(c_int16_t), pointer, intent(in) :: x, y, z
    type(dagblas_request), intent(out), optional :: request
    hhad_32 = dagblas_hhad(ctx, int(n, c_int64_t), alpha, x, int(incx, c_int64_t), y, &
        int(incy, c_int64_t), beta, z, int(incz, c_int64_t), request)
  end function

  integer(c_int) function shad_32(ctx, n, alpha, x, incx, y, incy, beta, z, incz, request)
    type(c_ptr), value :: ctx
    integer(c_int32_t), value :: n, incx, incy, incz
    real(c_float), value :: alpha, beta
    real(c_float), pointer, intent(in) :: x, y, z
    type(dagblas_request), intent(out), optional :: request
    shad_32 = dagblas_shad(ctx, int(n, c_int64_t), alpha, x, int(incx, c_int64_t), y, &
        int(incy, c_int64_t), beta, z, int(incz, c_int64_t), request)
  end function

  integer(c_int) function dhad_32(ctx, n, alpha, x, incx, y, incy, beta, z, incz, request)
    type(c_ptr), value :: ctx
    integer(c_int32_t), value :: n, incx, incy, incz
    real(c_double), value :: alpha, beta
    real(c_double), pointer, intent(in) :: x, y, z
    type(dagblas_request), intent(out), optional :: request
    dhad_32 = dagblas_dhad(ctx, int(n, c_int64_t), alpha, x, int(incx, c_int64_t), y, &
        int(incy, c_int64_t), beta, z, int(incz, c_int64_t), request)
  end function

  integer(c_int) function chad_32(ctx, n, alpha, x, incx, y, incy, beta, z, incz, request)
    type(c_ptr), value :: ctx
    integer(c_int32_t), value :: n, incx, incy, incz
    complex(c_float_complex), intent(in) :: alpha, beta
    complex(c_float_complex), pointer, intent(in) :: x, y, z
    type(dagblas_request), intent(out), optional :: request
    chad_32 = dagblas_chad(ctx, int(n, c_int64_t), alpha, x, int(incx, c_int64_t), y, &
        int(incy, c_int64_t), beta, z, int(incz, c_int64_t), request)
  end function

  integer(c_int) function zhad_32(ctx, n, alpha, x, incx, y, incy, beta, z, incz, request)
    type(c_ptr), value :: ctx
    integer(c_int32_t), value :: n, incx, incy, incz
    complex(c_double_complex), intent(in) :: alpha, beta
    complex(c_double_complex), pointer, intent(in) :: x, y, z
    type(dagblas_request), intent(out), optional :: request
    zhad_32 = dagblas_zhad(ctx, int(n, c_int64_t), alpha, x, int(incx, c_int64_t), y, &
        int(incy, c_int64_t), beta, z, int(incz, c_int64_t), request)
  end function

  integer(c_int) function hlaswp_32(ctx, layout, m, n, a, lda, k1, k2, ipiv, incp, request)
    type(c_ptr), value :: ctx
    integer(c_int), value :: layout
    integer(c_int32_t), value :: m, n, lda, k1, k2, incp
    integer(c_int16_t), pointer, intent(in) :: a
    integer(c_int64_t), pointer, intent(in) :: ipiv
    type(dagblas_request), intent(out), optional :: request
    hlaswp_32 = dagblas_hlaswp(ctx, layout, int(m, c_int64_t), int(n, c_int64_t), a, &
        int(lda, c_int64_t), int(k1, c_int64_t), int(k2, c_int64_t), ipiv, int(incp, c_int64_t), &
        request)
  end function

  integer(c_int) function slaswp_32(ctx, layout, m, n, a, lda, k1, k2, ipiv, incp, request)
    type(c_ptr), value :: ctx
    integer(c_int), value :: layout
    integer(c_int32_t), value :: m, n, lda, k1, k2, incp
    real(c_float), pointer, intent(in) :: a
    integer(c_int64_t), pointer, intent(in) :: ipiv
    type(dagblas_request), intent(out), optional :: request
    slaswp_32 = dagblas_slaswp(ctx, layout, int(m, c_int64_t), int(n, c_int64_t), a, &
        int(lda, c_int64_t), int(k1, c_int64_t), int(k2, c_int64_t), ipiv, int(incp, c_int64_t), &
        request)
  end function

  integer(c_int) function dlaswp_32(ctx, layout, m, n, a, lda, k1, k2, ipiv, incp, request)
    type(c_ptr), value :: ctx
    integer(c_int), value :: layout
    integer(c_int32_t), value :: m, n, lda, k1, k2, incp
    real(c_double), pointer, intent(in) :: a
    integer(c_int64_t), pointer, intent(in) :: ipiv
    type(dagblas_request), intent(out), optional :: request
    dlaswp_32 = dagblas_dlaswp(ctx, layout, int(m, c_int64_t), int(n, c_int64_t), a, &
        int(lda, c_int64_t), int(k1, c_int64_t), int(k2, c_int64_t), ipiv, int(incp, c_int64_t), &
        request)
  end function

  integer(c_int) function claswp_32(ctx, layout, m, n, a, lda, k1, k2, ipiv, incp, request)
    type(c_ptr), value :: ctx
    integer(c_int), value :: layout
    integer(c_int32_t), value :: m, n, lda, k1, k2, incp
    complex(c_float_complex), pointer, intent(in) :: a
    integer(c_int64_t), pointer, intent(in) :: ipiv
    type(dagblas_request), intent(out), optional :: request
    claswp_32 = dagblas_claswp(ctx, layout, int(m, c_int64_t), int(n, c_int64_t), a, &
        int(lda, c_int64_t), int(k1, c_int64_t), int(k2, c_int64_t), ipiv, int(incp, c_int64_t), &
        request)
  end function

  integer(c_int) function zlaswp_32(ctx, layout, m, n, a, lda, k1, k2, ipiv, incp, request)
    type(c_ptr), value :: ctx
    integer(c_int), value :: layout
    integer(c_int32_t), value :: m, n, lda, k1, k2, incp
    complex(c_double_complex), pointer, intent(in) :: a
    integer(c_int64_t), pointer, intent(in) :: ipiv
    type(dagblas_request), intent(out), optional :: request
    zlaswp_32 = dagblas_zlaswp(ctx, layout, int(m, c_int64_t), int(n, c_int64_t), a, &
        int(lda, c_int64_t), int(k1, c_int64_t), int(k2, c_int64_t), ipiv, int(incp, c_int64_t), &
        request)
  end function

  integer(c_int) function him2col_32(ctx, kernel_mode, channels, height, width, kernel_h, &
      kernel_w, pad_h, pad_w, stride_h, stride_w, dilation_h, dilation_w, im, col, request)
    type(c_ptr), value :: ctx
    integer(c_int), value :: kernel_mode
    integer(c_int32_t), value :: channels, height, width, kernel_h, kernel_w, pad_h, pad_w, &
        stride_h, stride_w, dilation_h, dilation_w
    integer(c_int16_t), pointer, intent(in) :: im, col
    type(dagblas_request), intent(out), optional :: request
    him2col_32 = dagblas_him2col(ctx, kernel_mode, int(channels, c_int64_t), &
        int(height, c_int64_t), int(width, c_int64_t), int(kernel_h, c_int64_t), &
        int(kernel_w, c_int64_t), int(pad_h, c_int64_t), int(pad_w, c_int64_t), &
        int(stride_h, c_int64_t), int(stride_w, c_int64_t), int(dilation_h, c_int64_t), &
        int(dilation_w, c_int64_t), im, col, request)
  end function

  integer(c_int) function sim2col_32(ctx, kernel_mode, channels, height, width, kernel_h, &
      kernel_w, pad_h, pad_w, stride_h, stride_w, dilation_h, dilation_w, im, col, request)
    type(c_ptr), value :: ctx
    integer(c_int), value :: kernel_mode
    integer(c_int32_t), value :: channels, height, width, kernel_h, kernel_w, pad_h, pad_w, &
        stride_h, stride_w, dilation_h, dilation_w
    real(c_float), pointer, intent(in) :: im, col
    type(dagblas_request), intent(out), optional :: request
    sim2col_32 = dagblas_sim2col(ctx, kernel_mode, int(channels, c_int64_t), &
        int(height, c_int64_t), int(width, c_int64_t), int(kernel_h, c_int64_t), &
        int(kernel_w, c_int64_t), int(pad_h, c_int64_t), int(pad_w, c_int64_t), &
        int(stride_h, c_int64_t), int(stride_w, c_int64_t), int(dilation_h, c_int64_t), &
        int(dilation_w, c_int64_t), im, col, request)
  end function

  integer(c_int) function dim2col_32(ctx, kernel_mode, channels, height, width, kernel_h, &
      kernel_w, pad_h, pad_w, stride_h, stride_w, dilation_h, dilation_w, im, col, request)
    type(c_ptr), value :: ctx
    integer(c_int), value :: kernel_mode
    integer(c_int32_t), value :: channels, height, width, kernel_h, kernel_w, pad_h, pad_w, &
        stride_h, stride_w, dilation_h, dilation_w
    real(c_double), pointer, intent(in) :: im, col
    type(dagblas_request), intent(out), optional :: request
    dim2col_32 = dagblas_dim2col(ctx, kernel_mode, int(channels, c_int64_t), &
        int(height, c_int64_t), int(width, c_int64_t), int(kernel_h, c_int64_t), &
        int(kernel_w, c_int64_t), int(pad_h, c_int64_t), int(pad_w, c_int64_t), &
        int(stride_h, c_int64_t), int(stride_w, c_int64_t), int(dilation_h, c_int64_t), &
        int(dilation_w, c_int64_t), im, col, request)
  end function

  integer(c_int) function cim2col_32(ctx, kernel_mode, channels, height, width, kernel_h, &
      kernel_w, pad_h, pad_w, stride_h, stride_w, dilation_h, dilation_w, im, col, request)
    type(c_ptr), value :: ctx
    integer(c_int), value :: kernel_mode
    integer(c_int32_t), value :: channels, height, width, kernel_h, kernel_w, pad_h, pad_w, &
        stride_h, stride_w, dilation_h, dilation_w
    complex(c_float_complex), pointer, intent(in) :: im, col
    type(dagblas_request), intent(out), optional :: request
    cim2col_32 = dagblas_cim2col(ctx, kernel_mode, int(channels, c_int64_t), &
        int(height, c_int64_t), int(width, c_int64_t), int(kernel_h, c_int64_t), &
        int(kernel_w, c_int64_t), int(pad_h, c_int64_t), int(pad_w, c_int64_t), &
        int(stride_h, c_int64_t), int(stride_w, c_int64_t), int(dilation_h, c_int64_t), &
        int(dilation_w, c_int64_t), im, col, request)
  end function

  integer(c_int) function zim2col_32(ctx, kernel_mode, channels, height, width, kernel_h, &
      kernel_w, pad_h, pad_w, stride_h, stride_w, dilation_h, dilation_w, im, col, request)
    type(c_ptr), value :: ctx
    integer(c_int), value :: kernel_mode
    integer(c_int32_t), value :: channels, height, width, kernel_h, kernel_w, pad_h, pad_w, &
        stride_h, stride_w, dilation_h, dilation_w
    complex(c_double_complex), pointer, intent(in) :: im, col
    type(dagblas_request), intent(out), optional :: request
    zim2col_32 = dagblas_zim2col(ctx, kernel_mode, int(channels, c_int64_t), &
        int(height, c_int64_t), int(width, c_int64_t), int(kernel_h, c_int64_t), &
        int(kernel_w, c_int64_t), int(pad_h, c_int64_t), int(pad_w, c_int64_t), &
        int(stride_h, c_int64_t), int(stride_w, c_int64_t), int(dilation_h, c_int64_t), &
        int(dilation_w, c_int64_t), im, col, request)
  end function

  integer(c_int) function hcol2im_32(ctx, kernel_mode, channels, height, width, kernel_h, &
      kernel_w, pad_h, pad_w, stride_h, stride_w, dilation_h, dilation_w, col, im, request)
    type(c_ptr), value :: ctx
    integer(c_int), value :: kernel_mode
    integer(c_int32_t), value :: channels, height, width, kernel_h, kernel_w, pad_h, pad_w, &
        stride_h, stride_w, dilation_h, dilation_w
    integer(c_int16_t), pointer, intent(in) :: col, im
    type(dagblas_request), intent(out), optional :: request
    hcol2im_32 = dagblas_hcol2im(ctx, kernel_mode, int(channels, c_int64_t), &
        int(height, c_int64_t), int(width, c_int64_t), int(kernel_h, c_int64_t), &
        int(kernel_w, c_int64_t), int(pad_h, c_int64_t), int(pad_w, c_int64_t), &
        int(stride_h, c_int64_t), int(stride_w, c_int64_t), int(dilation_h, c_int64_t), &
        int(dilation_w, c_int64_t), col, im, request)
  end function

  integer(c_int) function scol2im_32(ctx, kernel_mode, channels, height, width, kernel_h, &
      kernel_w, pad_h, pad_w, stride_h, stride_w, dilation_h, dilation_w, col, im, request)
    type(c_ptr), value :: ctx
    integer(c_int), value :: kernel_mode
    integer(c_int32_t), value :: channels, height, width, kernel_h, kernel_w, pad_h, pad_w, &
        stride_h, stride_w, dilation_h, dilation_w
    real(c_float), pointer, intent(in) :: col, im
    type(dagblas_request), intent(out), optional :: request
    scol2im_32 = dagblas_scol2im(ctx, kernel_mode, int(channels, c_int64_t), &
        int(height, c_int64_t), int(width, c_int64_t), int(kernel_h, c_int64_t), &
        int(kernel_w, c_int64_t), int(pad_h, c_int64_t), int(pad_w, c_int64_t), &
        int(stride_h, c_int64_t), int(stride_w, c_int64_t), int(dilation_h, c_int64_t), &
        int(dilation_w, c_int64_t), col, im, request)
  end function

  integer(c_int) function dcol2im_32(ctx, kernel_mode, channels, height, width, kernel_h, &
      kernel_w, pad_h, pad_w, stride_h, stride_w, dilation_h, dilation_w, col, im, request)
    type(c_ptr), value :: ctx
    integer(c_int), value :: kernel_mode
    integer(c_int32_t), value :: channels, height, width, kernel_h, kernel_w, pad_h, pad_w, &
        stride_h, stride_w, dilation_h, dilation_w
    real(c_double), pointer, intent(in) :: col, im
    type(dagblas_request), intent(out), optional :: request
    dcol2im_32 = dagblas_dcol2im(ctx, kernel_mode, int(channels, c_int64_t), &
        int(height, c_int64_t), int(width, c_int64_t), int(kernel_h, c_int64_t), &
        int(kernel_w, c_int64_t), int(pad_h, c_int64_t), int(pad_w, c_int64_t), &
        int(stride_h, c_int64_t), int(stride_w, c_int64_t), int(dilation_h, c_int64_t), &
        int(dilation_w, c_int64_t), col, im, request)
  end function

  integer(c_int) function ccol2im_32(ctx, kernel_mode, channels, height, width, kernel_h, &
      kernel_w, pad_h, pad_w, stride_h, stride_w, dilation_h, dilation_w, col, im, request)
    type(c_ptr), value :: ctx
    integer(c_int), value :: kernel_mode
    integer(c_int32_t), value :: channels, height, width, kernel_h, kernel_w, pad_h, pad_w, &
        stride_h, stride_w, dilation_h, dilation_w
    complex(c_float_complex), pointer, intent(in) :: col, im
    type(dagblas_request), intent(out), optional :: request
    ccol2im_32 = dagblas_ccol2im(ctx, kernel_mode, int(channels, c_int64_t), &
        int(height, c_int64_t), int(width, c_int64_t), int(kernel_h, c_int64_t), &
        int(kernel_w, c_int64_t), int(pad_h, c_int64_t), int(pad_w, c_int64_t), &
        int(stride_h, c_int64_t), int(stride_w, c_int64_t), int(dilation_h, c_int64_t), &
        int(dilation_w, c_int64_t), col, im, request)
  end function

  integer(c_int) function zcol2im_32(ctx, kernel_mode, channels, height, width, kernel_h, &
      kernel_w, pad_h, pad_w, stride_h, stride_w, dilation_h, dilation_w, col, im, request)
    type(c_ptr), value :: ctx
    integer(c_int), value :: kernel_mode
    integer(c_int32_t), value :: channels, height, width, kernel_h, kernel_w, pad_h, pad_w, &
        stride_h, stride_w, dilation_h, dilation_w
    complex(c_double_complex), pointer, intent(in) :: col, im
    type(dagblas_request), intent(out), optional :: request
    zcol2im_32 = dagblas_zcol2im(ctx, kernel_mode, int(channels, c_int64_t), &
        int(height, c_int64_t), int(width, c_int64_t), int(kernel_h, c_int64_t), &
        int(kernel_w, c_int64_t), int(pad_h, c_int64_t), int(pad_w, c_int64_t), &
        int(stride_h, c_int64_t), int(stride_w, c_int64_t), int(dilation_h, c_int64_t), &
        int(dilation_w, c_int64_t), col, im, request)
  end function

  integer(c_int) function hconvgemm_32(ctx, kernel_mode, channels, height, width, kernel_h, &
      kernel_w, pad_h, pad_w, stride_h, stride_w, dilation_h, dilation_w, num_kernels, &
      batch_count, im, kernel, result, request)
    type(c_ptr), value :: ctx
    integer(c_int), value :: kernel_mode
    integer(c_int32_t), value :: channels, height, width, kernel_h, kernel_w, pad_h, pad_w, &
        stride_h, stride_w, dilation_h, dilation_w, num_kernels, batch_count
    integer(c_int16_t), pointer, intent(in) :: im, kernel, result
    type(dagblas_request), intent(out), optional :: request
    hconvgemm_32 = dagblas_hconvgemm(ctx, kernel_mode, int(channels, c_int64_t), &
        int(height, c_int64_t), int(width, c_int64_t), int(kernel_h, c_int64_t), &
        int(kernel_w, c_int64_t), int(pad_h, c_int64_t), int(pad_w, c_int64_t), &
        int(stride_h, c_int64_t), int(stride_w, c_int64_t), int(dilation_h, c_int64_t), &
        int(dilation_w, c_int64_t), int(num_kernels, c_int64_t), int(batch_count, c_int64_t), im, &
        kernel, result, request)
  end function

  integer(c_int) function sconvgemm_32(ctx, kernel_mode, channels, height, width, kernel_h, &
      kernel_w, pad_h, pad_w, stride_h, stride_w, dilation_h, dilation_w, num_kernels, &
      batch_count, im, kernel, result, request)
    type(c_ptr), value :: ctx
    integer(c_int), value :: kernel_mode
    integer(c_int32_t), value :: channels, height, width, kernel_h, kernel_w, pad_h, pad_w, &
        stride_h, stride_w, dilation_h, dilation_w, num_kernels, batch_count
    real(c_float), pointer, intent(in) :: im, kernel, result
    type(dagblas_request), intent(out), optional :: request
    sconvgemm_32 = dagblas_sconvgemm(ctx, kernel_mode, int(channels, c_int64_t), &
        int(height, c_int64_t), int(width, c_int64_t), int(kernel_h, c_int64_t), &
        int(kernel_w, c_int64_t), int(pad_h, c_int64_t), int(pad_w, c_int64_t), &
        int(stride_h, c_int64_t), int(stride_w, c_int64_t), int(dilation_h, c_int64_t), &
        int(dilation_w, c_int64_t), int(num_kernels, c_int64_t), int(batch_count, c_int64_t), im, &
        kernel, result, request)
  end function

  integer(c_int) function dconvgemm_32(ctx, kernel_mode, channels, height, width, kernel_h, &
      kernel_w, pad_h, pad_w, stride_h, stride_w, dilation_h, dilation_w, num_kernels, &
      batch_count, im, kernel, result, request)
    type(c_ptr), value :: ctx
    integer(c_int), value :: kernel_mode
    integer(c_int32_t), value :: channels, height, width, kernel_h, kernel_w, pad_h, pad_w, &
        stride_h, stride_w, dilation_h, dilation_w, num_kernels, batch_count
    real(c_double), pointer, intent(in) :: im, kernel, result
    type(dagblas_request), intent(out), optional :: request
    dconvgemm_32 = dagblas_dconvgemm(ctx, kernel_mode, int(channels, c_int64_t), &
        int(height, c_int64_t), int(width, c_int64_t), int(kernel_h, c_int64_t), &
        int(kernel_w, c_int64_t), int(pad_h, c_int64_t), int(pad_w, c_int64_t), &
        int(stride_h, c_int64_t), int(stride_w, c_int64_t), int(dilation_h, c_int64_t), &
        int(dilation_w, c_int64_t), int(num_kernels, c_int64_t), int(batch_count, c_int64_t), im, &
        kernel, result, request)
  end function

end module
