#include "runtime/algorithms/algorithms.h"

static dagblas_status tile_nothing(dgb_tiler *tiler, const dgb_op *op)
{
    (void)tiler;
    (void)op;
    return DAGBLAS_SUCCESS;
}

static dagblas_status tile_as_one_task(dgb_tiler *tiler, const dgb_op *op)
{
    DGB_TRY(tiler->begin_loop(tiler, op, &(dgb_loop_shape){.rows = 1, .cols = 1, .steps = 1}));
    return tiler->submit_whole ? tiler->submit_whole(tiler, op)
                               : tiler->submit(tiler, op, 1, (dgb_position){0});
}

static dagblas_status tile_if_matrix(dgb_tiler *tiler, const dgb_op *op)
{
    const dgb_view *output = &op->operand[dgb_op_output(op)];
    return output->rows > 1 && output->cols > 1 ? dgb_tile_elementwise(tiler, op)
                                                : tile_as_one_task(tiler, op);
}

typedef dagblas_status tile_loop(dgb_tiler *tiler, const dgb_op *op);

#define TILE_LOOP(code, name, traits, normalize, tile, ...) [code] = &(tile),
static tile_loop *const loops[DGB_OPCODES] = {DGB_FOR_EACH_OPCODE(TILE_LOOP)};

dagblas_status dgb_tile_operation(dgb_tiler *tiler, const dgb_op *op)
{
    return loops[op->code](tiler, op);
}
