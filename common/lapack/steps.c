#include "common/lapack/steps.h"

#include "common/describe/steps.h"

static dgb_view used_as(dgb_view view, dgb_use use)
{
    view.use = use;
    return view;
}

static dgb_view conjugate_of(dgb_view matrix)
{
    matrix.conjugated = matrix.conjugated != dgb_types[matrix.type].is_complex;
    return matrix;
}

dgb_view dgb_adjoint(dgb_view matrix)
{
    return conjugate_of(dgb_view_transposed(matrix));
}

dgb_view dgb_triangle_of(dgb_view square, dgb_part part, bool has_unit_diagonal)
{
    square.structure = DGB_TRIANGULAR;
    square.part = (part == DGB_LOWER) != square.transposed ? DGB_LOWER : DGB_UPPER;
    square.unit_diagonal = has_unit_diagonal;
    return square;
}

dgb_op dgb_step_of(const dgb_op *whole, dgb_opcode code)
{
    return (dgb_op){.code = code, .type = whole->type, .math = whole->math, .batch = whole->batch};
}

dgb_op dgb_triangular_step(const dgb_op *whole, dgb_opcode code, dgb_view a, dgb_view b)
{
    dgb_op step = dgb_step_of(whole, code);
    step.alpha = DGB_ONE;
    step.a = used_as(a, DGB_READ);
    step.b = used_as(b, DGB_READ_WRITE);
    return step;
}

dgb_op dgb_subtraction_step(const dgb_op *whole, dgb_view a, dgb_view b, dgb_view c)
{
    dgb_op step = dgb_step_of(whole, DGB_GEMM);
    step.alpha = DGB_MINUS_ONE;
    step.a = used_as(a, DGB_READ);
    step.b = used_as(b, DGB_READ);
    step.c = c;
    dgb_op_set_beta(&step, DGB_ONE);
    dgb_normalize(&step);
    return step;
}

/* ---- Within a factorisation ---- */

static dgb_view pivots_of(const dgb_op *lu, dgb_range rows)
{
    return dgb_vector_block(&lu->b, rows.first, rows.end - rows.first);
}

dgb_op dgb_swap_step(const dgb_op *lu, dgb_range rows, dgb_range cols)
{
    dgb_op step = dgb_step_of(lu, DGB_LASWP);
    step.a = dgb_block_in(&lu->a, (dgb_range){rows.first, dgb_view_height(&lu->a)}, cols);
    step.b = used_as(pivots_of(lu, rows), DGB_READ);
    step.n = rows.end - rows.first;
    step.origin = lu->origin + rows.first;
    return step;
}

dgb_op dgb_panel_step(const dgb_op *whole, dgb_range cols, int64_t end)
{
    dgb_op step = *whole;
    step.a = dgb_block_in(&whole->a, (dgb_range){cols.first, end}, cols);
    if (whole->code == DGB_GETRF)
        step.b = pivots_of(whole, (dgb_range){cols.first, dgb_min(cols.end, end)});
    if (cols.first > 0 && step.c.use != DGB_UNUSED)
        step.c.use = DGB_READ_WRITE;
    step.origin += cols.first;
    return step;
}

/* X L^H = B is conj(L) X^T = B^T. */
dgb_op dgb_below_diagonal_step(const dgb_op *cholesky, dgb_range rows, dgb_range cols)
{
    return dgb_triangular_step(cholesky, DGB_TRSM,
                               conjugate_of(dgb_block_in(&cholesky->a, cols, cols)),
                               dgb_view_transposed(dgb_block_in(&cholesky->a, rows, cols)));
}

dgb_op dgb_beside_diagonal_step(const dgb_op *lu, dgb_range rows, dgb_range cols)
{
    return dgb_triangular_step(lu, DGB_TRSM,
                               dgb_triangle_of(dgb_block_in(&lu->a, rows, rows), DGB_LOWER, true),
                               dgb_block_in(&lu->a, rows, cols));
}

dgb_op dgb_update_step(const dgb_op *whole, dgb_range rows, dgb_range cols, dgb_range done)
{
    const dgb_view *a = &whole->a;
    const dgb_view right = whole->code == DGB_POTRF ? dgb_adjoint(dgb_block_in(a, cols, done))
                                                    : dgb_block_in(a, done, cols);
    dgb_view block = dgb_block_in(a, rows, cols);
    if (block.structure != DGB_GENERAL)
        block.structure = dgb_types[whole->type].is_complex ? DGB_HERMITIAN : DGB_SYMMETRIC;
    return dgb_subtraction_step(whole, dgb_block_in(a, rows, done), right, block);
}
