#include "kernels/level1/level1.h"

#include "kernels/core/launch.h"

/* Both kernels take the four operands. Only rotmg goes on to take y1. */
dagblas_status dgb_cl_givens(dgb_stream *stream, const dgb_op *op)
{
    dgb_arg args[2 * DGB_OPERANDS + 1];
    size_t count = 0;
    for (int i = 0; i < DGB_OPERANDS; i++) {
        args[count++] = dgb_arg_buffer(op->operand[i].base);
        args[count++] = dgb_arg_long(op->operand[i].offset);
    }
    if (op->code == DGB_ROTMG)
        args[count++] = dgb_arg_number(op->type, op->alpha);
    const dgb_launch launch = {.program = {.file = "level1/givens.cl", .type = op->type},
                               .kernel = op->code == DGB_ROTMG ? "rotmg" : "rotg"};
    return dgb_launch_kernel(stream, &launch, args, count);
}
