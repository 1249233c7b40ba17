#include "kernels/launchers.h"

#include "kernels/extensions/extensions.h"
#include "kernels/gemm/gemm.h"
#include "kernels/lapack/lapack.h"
#include "kernels/level1/level1.h"
#include "kernels/level2/level2.h"
#include "kernels/level3/level3.h"
#include "kernels/small/small.h"

static dagblas_status launch_nothing(dgb_stream *stream, const dgb_op *op)
{
    (void)stream;
    (void)op;
    return DAGBLAS_SUCCESS;
}

#define LAUNCHER(code, name, traits, normalize, tile, cost, cpu, launch) [code] = &(launch),
static dgb_launcher *const launchers[DGB_OPCODES] = {DGB_FOR_EACH_OPCODE(LAUNCHER)};

static dgb_launcher *find_shortcut(const dgb_device *device, const dgb_op *op)
{
    return dgb_is_small(device, op) ? dgb_cl_small : NULL;
}

dagblas_status dgb_cl_open(dgb_stream *stream, cl_command_queue queue, cl_uint wait_count,
                           const cl_event *wait_list, cl_event *event)
{
    DGB_TRY(dgb_stream_open(stream, queue, wait_count, wait_list, event));
    stream->launchers = launchers;
    stream->shortcut = find_shortcut;
    return DAGBLAS_SUCCESS;
}

dagblas_status dgb_cl_submit(const dgb_op *ops, int64_t count, cl_command_queue queue,
                             cl_uint wait_count, const cl_event *wait_list, cl_event *event)
{
    dgb_stream stream;
    DGB_TRY(dgb_cl_open(&stream, queue, wait_count, wait_list, event));
    dagblas_status status = DAGBLAS_SUCCESS;
    for (int64_t i = 0; i < count && status == DAGBLAS_SUCCESS; i++)
        status = dgb_cl_run(&stream, &ops[i]);
    return dgb_stream_close(&stream, status);
}
