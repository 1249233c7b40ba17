/* The describers that typed entries name.
 *
 * A describer checks options, sizes, leading dimensions and increments, and makes each array
 * argument the operand in the same place, as the routine's formula sees it. It leaves the code at
 * DGB_NOTHING for an empty call. It looks at neither scalars nor addresses, and gives a value only
 * to a scalar that the routine lacks. dgb_describe does the rest, alike for all families. */
#ifndef DGB_COMMON_DESCRIBE_FAMILIES_H
#define DGB_COMMON_DESCRIBE_FAMILIES_H

#include "common/args.h"

/* Level 1 */
dgb_describer dgb_describe_rotg, dgb_describe_rotmg;
dgb_describer dgb_describe_exchange; /* rot, rotm, swap */
dgb_describer dgb_describe_scal, dgb_describe_copy, dgb_describe_axpy, dgb_describe_axpby;
dgb_describer dgb_describe_dot, dgb_describe_sdsdot, dgb_describe_dsdot;
dgb_describer dgb_describe_reduction; /* norms, sums and searches */
dgb_describer dgb_describe_indirect;  /* updates whose scalars are operands */
dgb_describer dgb_describe_scalar_arithmetic;

/* Level 2, each in every storage and structure that it has */
dgb_describer dgb_describe_gemv, dgb_describe_symv;
dgb_describer dgb_describe_trmv; /* and trsv */
dgb_describer dgb_describe_ger;
dgb_describer dgb_describe_syr; /* and syr2 */

/* Level 3 */
dgb_describer dgb_describe_gemm, dgb_describe_gemmt;
dgb_describer dgb_describe_symm; /* and hemm */
dgb_describer dgb_describe_syrk; /* and herk, syr2k, her2k */
dgb_describer dgb_describe_trmm; /* and trsm */

/* Extensions */
dgb_describer dgb_describe_omatcopy, dgb_describe_copy_matrix;
dgb_describer dgb_describe_fill, dgb_describe_fill_matrix;
dgb_describer dgb_describe_had, dgb_describe_laswp;
dgb_describer dgb_describe_geam, dgb_describe_conversion;
dgb_describer dgb_describe_dgmm; /* and dgsm */
dgb_describer dgb_describe_laset, dgb_describe_fill_diagonal, dgb_describe_shift_diagonal;
dgb_describer dgb_describe_lange, dgb_describe_nrm2_cols, dgb_describe_dot_matrix;
dgb_describer dgb_describe_im2col, dgb_describe_col2im, dgb_describe_convgemm;

dgb_describer dgb_describe_potrf, dgb_describe_potrs, dgb_describe_posv, dgb_describe_potri,
    dgb_describe_trtri, dgb_describe_getrf, dgb_describe_getrs, dgb_describe_gesv,
    dgb_describe_getri;

#endif
