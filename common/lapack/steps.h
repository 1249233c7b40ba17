/* The operations of which LAPACK's routines are made. Each reads its inputs whatever use their
 * views had. */
#ifndef DGB_COMMON_LAPACK_STEPS_H
#define DGB_COMMON_LAPACK_STEPS_H

#include "common/op.h"

/* Rows or columns first .. end - 1. */
typedef struct dgb_range {
    int64_t first, end;
} dgb_range;

static inline dgb_view dgb_block_in(const dgb_view *matrix, dgb_range rows, dgb_range cols)
{
    return dgb_view_block(matrix, rows.first, cols.first, rows.end - rows.first,
                          cols.end - cols.first);
}

dgb_view dgb_adjoint(dgb_view matrix);

/* The triangle of a general square, as the view reads it. */
dgb_view dgb_triangle_of(dgb_view square, dgb_part part, bool has_unit_diagonal);

/* An operation with the precision, the math mode and the batch of `whole`. */
dgb_op dgb_step_of(const dgb_op *whole, dgb_opcode code);

/* b = a^-1 b, or with DGB_TRMM b = a b. */
dgb_op dgb_triangular_step(const dgb_op *whole, dgb_opcode code, dgb_view a, dgb_view b);

/* c = c - a b */
dgb_op dgb_subtraction_step(const dgb_op *whole, dgb_view a, dgb_view b, dgb_view c);

/* The swaps of those rows of a DGB_GETRF, in those of its columns. */
dgb_op dgb_swap_step(const dgb_op *lu, dgb_range rows, dgb_range cols);

/* The DGB_POTRF or DGB_GETRF of those columns, from their diagonal down to the row `end`. */
dgb_op dgb_panel_step(const dgb_op *whole, dgb_range cols, int64_t end);

/* The rows below a diagonal block of a DGB_POTRF, from that block's factor. */
dgb_op dgb_below_diagonal_step(const dgb_op *cholesky, dgb_range rows, dgb_range cols);

/* The rows of U in those columns of a DGB_GETRF, from the diagonal block of L. */
dgb_op dgb_beside_diagonal_step(const dgb_op *lu, dgb_range rows, dgb_range cols);

/* A block of a factorisation's matrix loses the product of the factors' parts in `done`. */
dgb_op dgb_update_step(const dgb_op *whole, dgb_range rows, dgb_range cols, dgb_range done);

#endif
