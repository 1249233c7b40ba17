#include "kernels/core/dispatch.h"

#include "kernels/core/batch.h"
#include "kernels/core/workspace.h"

static dagblas_status run_wave(dgb_stream *stream, const dgb_op *op)
{
    stream->depth++;
    const dagblas_status status = stream->launchers[op->code](stream, op);
    dgb_workspace_unwind(stream);
    stream->depth--;
    return status;
}

dagblas_status dgb_cl_run(dgb_stream *stream, const dgb_op *op)
{
    if (dgb_op_needs_double(op) && !stream->device->has_double)
        return DGB_FAIL(DAGBLAS_UNSUPPORTED_PRECISION, "%s needs double precision, which %s lacks",
                        dgb_opcode_name(op->code), stream->device->name);
    dgb_launcher *launcher = stream->shortcut(stream->device, op);
    if (launcher)
        return launcher(stream, op);
    return op->batch > 0 ? dgb_batch_run_waves(stream, op, run_wave) : run_wave(stream, op);
}
