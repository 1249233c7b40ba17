/* Dense copies in workspace, for operands that GEMM cannot read as they stand. */
#ifndef DGB_KERNELS_LEVEL3_EXPAND_H
#define DGB_KERNELS_LEVEL3_EXPAND_H

#include "kernels/core/dispatch.h"

/* How many lines of `length` elements go into one copy of at most `limit` elements: at least one,
 * and if it can be, a multiple of GEMM's blocks. */
int64_t dgb_cl_lines_per_copy(int64_t limit, int64_t length, int64_t lines);

/* Takes workspace for `problems` general matrices, one after another. */
dagblas_status dgb_cl_take_matrices(dgb_stream *stream, dagblas_type type, int64_t rows,
                                    int64_t cols, int64_t problems, dgb_view *matrices);

/* One of the two may be float while the other is half. */
dagblas_status dgb_cl_copy_matrices(dgb_stream *stream, const dgb_view *from, const dgb_view *to,
                                    int64_t batch);

/* Fills `to` with the rows of `from` that start at first_row, a mirrored triangle included. */
dagblas_status dgb_cl_expand_rows(dgb_stream *stream, const dgb_view *from, int64_t first_row,
                                  const dgb_view *to);

/* c = alpha a b + beta c, by GEMM on copies of whole rows of a, in the operation's type. No sum is
 * split, so half rounds once. */
dagblas_status dgb_cl_multiply_expanded(dgb_stream *stream, const dgb_op *op, int64_t copy_limit);

#endif
