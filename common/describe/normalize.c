#include "common/describe/steps.h"

static void swap(dgb_view *first, dgb_view *second)
{
    const dgb_view kept = *first;
    *first = *second;
    *second = kept;
}

/* An operation that has lost its inputs to an alpha of 0 becomes a simpler one. */
static void rename_remainder(dgb_op *op)
{
    if (op->code == DGB_TRMM || op->code == DGB_TRSM) {
        dgb_op_drop_product(op);
    } else if (op->code == DGB_OMATCOPY || op->code == DGB_HAD) {
        op->code = op->code == DGB_HAD ? DGB_AXPBY : DGB_FILL;
        swap(&op->b, &op->c);
    }
}

/* Transposes the whole formula where that leaves the output as it is stored. The same exchange is
 * right for P + P^T and P + P^H, with P^T for P. */
static void untranspose_output(dgb_op *op)
{
    switch (op->code) {
    case DGB_GEMM:
    case DGB_RANK2K:
        if (op->c.transposed) {
            swap(&op->a, &op->b);
            op->a.transposed = !op->a.transposed;
            op->b.transposed = !op->b.transposed;
            op->c.transposed = false;
        }
        break;
    case DGB_RANK1:
    case DGB_RANK2:
        if (op->a.transposed)
            swap(&op->b, &op->c);
        op->a.transposed = false;
        break;
    case DGB_OMATCOPY:
        op->a.transposed = op->a.transposed != op->b.transposed;
        op->b.transposed = false;
        break;
    case DGB_SCALE:
    case DGB_FILL:
        op->c.transposed = op->c.reversed = false;
        break;
    default:
        break;
    }
}

void dgb_normalize(dgb_op *op)
{
    if (op->a.use == DGB_UNUSED)
        rename_remainder(op);
    untranspose_output(op);
}
