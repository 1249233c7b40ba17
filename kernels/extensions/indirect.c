/* Operations whose scalars are operands. */
#include "kernels/extensions/extensions.h"

#include "kernels/core/operand.h"

/* As in indirect.cl */
typedef enum formula {
    AXPY,
    AYPX,
    AXPBY,
    SCAL,
    SCALAR_ADD,
    SCALAR_MUL,
    SCALAR_DIV,
    SCALAR_SQRT
} formula;
enum { ELEMENTS_PER_GROUP = 4 * DGB_GROUP_SIZE };

#define SCALAR_ARGS(view) \
    dgb_arg_buffer((view)->base), dgb_arg_long((view)->use == DGB_UNUSED ? -1 : (view)->offset)

dagblas_status dgb_cl_indirect(dgb_stream *stream, const dgb_op *op)
{
    static const formula formulas[DGB_OPCODES] = {
        [DGB_AXPY_INDIRECT] = AXPY,    [DGB_AYPX_INDIRECT] = AYPX,
        [DGB_AXPBY_INDIRECT] = AXPBY,  [DGB_SCAL_INDIRECT] = SCAL,
        [DGB_SCALAR_ADD] = SCALAR_ADD, [DGB_SCALAR_MUL] = SCALAR_MUL,
        [DGB_SCALAR_DIV] = SCALAR_DIV, [DGB_SCALAR_SQRT] = SCALAR_SQRT};
    const dgb_launch launch = {.program = {.file = "extensions/indirect.cl", .type = op->type},
                               .kernel = "indirect",
                               .groups = {dgb_ceil_div(op->n, ELEMENTS_PER_GROUP)},
                               .group_size = {DGB_GROUP_SIZE}};
    return DGB_LAUNCH(stream, &launch, dgb_arg_int((int)formulas[op->code]), dgb_arg_long(op->n),
                      dgb_arg_int(op->alpha_is_real), dgb_arg_number(op->type, op->alpha),
                      dgb_arg_number(op->type, op->beta), DGB_VECTOR_ARGS(&op->a),
                      DGB_VECTOR_ARGS(&op->b), SCALAR_ARGS(&op->c), SCALAR_ARGS(&op->d));
}
