#include "runtime/algorithms/algorithms.h"

dagblas_status dgb_tile_operation(dgb_tiler *tiler, const dgb_op *op)
{
    const dgb_view *output = &op->operand[dgb_op_output(op)];
    switch (op->code) {
    case DGB_NOTHING:
        return DAGBLAS_SUCCESS;
    case DGB_GEMM:
    case DGB_SYMM:
    case DGB_RANK2K:
        return dgb_tile_product(tiler, op);
    case DGB_TRMM:
    case DGB_TRSM:
        return dgb_tile_triangular(tiler, op);
    case DGB_SCALE:
    case DGB_FILL:
    case DGB_OMATCOPY:
        if (output->rows > 1 && output->cols > 1)
            return dgb_tile_elementwise(tiler, op);
        break;
    default:
        break;
    }
    DGB_TRY(tiler->begin_loop(tiler, op, &(dgb_loop_shape){.rows = 1, .cols = 1, .steps = 1}));
    return tiler->submit(tiler, op, 1, (dgb_position){0});
}
