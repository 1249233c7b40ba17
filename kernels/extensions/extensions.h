/* Launchers of the operations beyond standard BLAS. */
#ifndef DGB_KERNELS_EXTENSIONS_EXTENSIONS_H
#define DGB_KERNELS_EXTENSIONS_EXTENSIONS_H

#include "kernels/core/dispatch.h"

dgb_launcher dgb_cl_scale, dgb_cl_fill, dgb_cl_add, dgb_cl_laswp, dgb_cl_copy_runs;
dgb_launcher dgb_cl_geam, dgb_cl_scale_rows, dgb_cl_laset, dgb_cl_diagonal, dgb_cl_convert;
dgb_launcher dgb_cl_matrix_sum; /* norms and inner products */
dgb_launcher dgb_cl_indirect;   /* all whose scalars are operands */
dgb_launcher dgb_cl_im2col, dgb_cl_col2im, dgb_cl_convgemm;

/* For other launchers this does more than DGB_OMATCOPY asks:
 *  - where op->type is half, either view may be of floats;
 *  - a symmetric, Hermitian or triangular a is expanded: mirrored, or with zeros and its unit
 * diagonal;
 *  - a b with structure is written only in its part;
 *  - b may be transposed, and the operation may be a batch with one alpha. */
dgb_launcher dgb_cl_omatcopy;

#endif
