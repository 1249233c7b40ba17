#include "kernels/core/dispatch.h"

#include "kernels/core/batch.h"
#include "kernels/core/workspace.h"
#include "kernels/extensions/extensions.h"
#include "kernels/gemm/gemm.h"
#include "kernels/level1/level1.h"
#include "kernels/level2/level2.h"
#include "kernels/level3/level3.h"

static dgb_launcher *const launchers[DGB_OPCODES] = {
    [DGB_ROTG] = dgb_cl_givens,       [DGB_ROTMG] = dgb_cl_givens,
    [DGB_ROT] = dgb_cl_update,        [DGB_ROTM] = dgb_cl_update,
    [DGB_SWAP] = dgb_cl_update,       [DGB_SCAL] = dgb_cl_update,
    [DGB_COPY] = dgb_cl_update,       [DGB_AXPBY] = dgb_cl_update,
    [DGB_HAD] = dgb_cl_update,        [DGB_DOT] = dgb_cl_reduce,
    [DGB_DSDOT] = dgb_cl_reduce,      [DGB_NRM2] = dgb_cl_reduce,
    [DGB_ASUM] = dgb_cl_reduce,       [DGB_SUM] = dgb_cl_reduce,
    [DGB_IAMAX] = dgb_cl_reduce,      [DGB_IAMIN] = dgb_cl_reduce,
    [DGB_IMAX] = dgb_cl_reduce,       [DGB_IMIN] = dgb_cl_reduce,
    [DGB_MATVEC] = dgb_cl_matvec,     [DGB_TRMV] = dgb_cl_trmv,
    [DGB_TRSV] = dgb_cl_trsv,         [DGB_RANK1] = dgb_cl_rank_update,
    [DGB_RANK2] = dgb_cl_rank_update, [DGB_SCALE] = dgb_cl_scale,
    [DGB_FILL] = dgb_cl_fill,         [DGB_OMATCOPY] = dgb_cl_omatcopy,
    [DGB_LASWP] = dgb_cl_laswp,       [DGB_IM2COL] = dgb_cl_im2col,
    [DGB_COL2IM] = dgb_cl_col2im,     [DGB_CONVGEMM] = dgb_cl_convgemm,
    [DGB_GEMM] = dgb_cl_gemm,         [DGB_SYMM] = dgb_cl_symm,
    [DGB_RANK2K] = dgb_cl_rank2k,     [DGB_TRMM] = dgb_cl_trmm,
    [DGB_TRSM] = dgb_cl_trsm,
};

static dagblas_status run_wave(dgb_stream *stream, const dgb_op *op)
{
    if (op->code == DGB_NOTHING)
        return DAGBLAS_SUCCESS;
    stream->depth++;
    const dagblas_status status = launchers[op->code](stream, op);
    dgb_workspace_unwind(stream);
    stream->depth--;
    return status;
}

dagblas_status dgb_cl_run(dgb_stream *stream, const dgb_op *op)
{
    if (dgb_op_needs_double(op) && !stream->device->has_double)
        return DGB_FAIL(DAGBLAS_UNSUPPORTED_PRECISION, "%s needs double precision, which %s lacks",
                        dgb_opcode_name(op->code), stream->device->name);
    return op->batch > 0 ? dgb_batch_run_waves(stream, op, run_wave) : run_wave(stream, op);
}

dagblas_status dgb_cl_submit(const dgb_op *ops, int64_t count, cl_command_queue queue,
                             cl_uint wait_count, const cl_event *wait_list, cl_event *event)
{
    dgb_stream stream;
    DGB_TRY(dgb_stream_open(&stream, queue, wait_count, wait_list, event));
    dagblas_status status = DAGBLAS_SUCCESS;
    for (int64_t i = 0; i < count && status == DAGBLAS_SUCCESS; i++)
        status = dgb_cl_run(&stream, &ops[i]);
    return dgb_stream_close(&stream, status);
}
