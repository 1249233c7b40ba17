#include "kernels/level1/level1.h"

#include "kernels/core/batch.h"
#include "kernels/core/operand.h"

/* As in update.cl */
typedef enum formula { ROT, ROTM, SWAP, SCAL, SCAL_BY_REAL, COPY, AXPBY, HAD } formula;
enum { ELEMENTS_PER_GROUP = 4 * DGB_GROUP_SIZE };

static formula formula_of(const dgb_op *op)
{
    static const formula formulas[DGB_OPCODES] = {
        [DGB_ROT] = ROT,   [DGB_ROTM] = ROTM,   [DGB_SWAP] = SWAP, [DGB_SCAL] = SCAL,
        [DGB_COPY] = COPY, [DGB_AXPBY] = AXPBY, [DGB_HAD] = HAD};
    return op->code == DGB_SCAL && op->alpha_is_real ? SCAL_BY_REAL : formulas[op->code];
}

/* With an increment of 0, each step sees what the one before it wrote. */
static bool is_sequential(const dgb_op *op)
{
    for (int i = 0; i < DGB_OPERANDS; i++) {
        if (dgb_writes(op->operand[i].use) && dgb_vector_step(&op->operand[i]) == 0)
            return true;
    }
    return false;
}

dagblas_status dgb_cl_update(dgb_stream *stream, const dgb_op *op)
{
    dgb_batch batch;
    DGB_TRY(dgb_batch_upload(stream, op, &batch));
    const bool in_sequence = is_sequential(op);
    /* On a GPU a program for each formula takes fewer registers, so more loads are in flight. */
    char options[] = "-DONLY_FORMULA=0";
    options[sizeof options - 2] = (char)('0' + formula_of(op));
    const dgb_launch launch = {
        .program = {.file = "level1/update.cl",
                    .type = op->type,
                    .options = stream->device->is_gpu ? options : NULL},
        .kernel = "update",
        .groups = {in_sequence ? 1 : dgb_ceil_div(op->n, ELEMENTS_PER_GROUP), 1, batch.count},
        .group_size = {DGB_GROUP_SIZE}};
    return DGB_LAUNCH(stream, &launch, dgb_arg_int((int)formula_of(op)), dgb_arg_long(op->n),
                      dgb_arg_int(in_sequence), dgb_arg_number(op->type, op->alpha),
                      dgb_arg_number(op->type, op->beta), DGB_VECTOR_ARGS(&op->a),
                      DGB_VECTOR_ARGS(&op->b), DGB_VECTOR_ARGS(&op->c), DGB_BATCH_ARGS(&batch));
}
