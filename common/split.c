#include "common/split.h"

dgb_op dgb_op_mirror_product(const dgb_op *op)
{
    dgb_op mirror = *op;
    mirror.code = DGB_GEMM;
    mirror.a = dgb_view_transposed(op->b);
    mirror.b = dgb_view_transposed(op->a);
    if (op->c.structure == DGB_HERMITIAN) {
        mirror.a.conjugated = !mirror.a.conjugated;
        mirror.b.conjugated = !mirror.b.conjugated;
        mirror.alpha = dgb_conjugate(op->alpha);
    }
    dgb_op_set_beta(&mirror, DGB_ONE);
    return mirror;
}

typedef struct range {
    int64_t first, count;
} range;

static dgb_view rows_of(const dgb_view *matrix, range rows)
{
    return dgb_view_block(matrix, rows.first, 0, rows.count, dgb_view_width(matrix));
}

static dgb_op on_rows(const dgb_op *op, range rows, dgb_scalar alpha)
{
    dgb_op part = *op;
    part.alpha = alpha;
    part.a = dgb_view_block(&op->a, rows.first, rows.first, rows.count, rows.count);
    part.b = rows_of(&op->b, rows);
    return part;
}

/* The tail's rows depend on the head's: on their solution, or on their old values in a product. */
dgb_triangular_steps dgb_op_split_triangular(const dgb_op *op, int64_t cut)
{
    const range top = {0, cut};
    const range bottom = {cut, op->a.rows - cut};
    const bool is_lower = dgb_view_part(&op->a) == DGB_LOWER;
    const range head = is_lower ? top : bottom;
    const range tail = is_lower ? bottom : top;
    const bool solves = op->code == DGB_TRSM;
    dgb_op between = {.code = DGB_GEMM,
                      .type = op->b.type,
                      .math = op->math,
                      .alpha = solves ? DGB_MINUS_ONE : op->alpha,
                      .a = dgb_view_block(&op->a, tail.first, head.first, tail.count, head.count),
                      .b = rows_of(&op->b, head),
                      .c = rows_of(&op->b, tail)};
    between.b.use = DGB_READ;
    dgb_op_set_beta(&between, solves ? op->alpha : DGB_ONE);
    if (solves)
        return (dgb_triangular_steps){on_rows(op, head, op->alpha), between,
                                      on_rows(op, tail, DGB_ONE)};
    return (dgb_triangular_steps){on_rows(op, tail, op->alpha), between,
                                  on_rows(op, head, op->alpha)};
}
