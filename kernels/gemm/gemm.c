#include "kernels/gemm/gemm.h"

#include "dagblas/cl_gemm.h"
#include "kernels/gemm/plan.h"
#include "kernels/tuning/choice.h"

static _Thread_local dagblas_math_mode thread_math = DAGBLAS_MATH_IEEE;

/* The best plan whose kernel can be trusted. It may point to `tuned`. */
static dagblas_status find_plan(dgb_stream *stream, const dgb_op *op, dgb_gemm_config *tuned,
                                dgb_gemm_plan *plan)
{
    dgb_gemm_limits limits;
    DGB_TRY(dgb_gemm_read_limits(&limits));
    if (dgb_tuned_plan(stream, op, &limits, tuned, plan))
        return DAGBLAS_SUCCESS;
    for (;;) {
        *plan = dgb_gemm_choose(stream->device, op, &limits);
        if (!plan->config)
            return DGB_FAIL(DAGBLAS_UNSUPPORTED_PRECISION, "%s cannot run %cgemm",
                            stream->device->name, dgb_types[op->type].prefix);
        if (dgb_gemm_is_portable(plan->config->variant) || dgb_gemm_passes_trial(stream, op, plan))
            return DAGBLAS_SUCCESS;
        limits.failed[plan->config - dgb_gemm_configs] = true;
    }
}

dagblas_status dgb_cl_gemm(dgb_stream *stream, const dgb_op *op)
{
    dgb_op upright = *op;
    if (op->c.transposed) {
        upright.a = dgb_view_transposed(op->b);
        upright.b = dgb_view_transposed(op->a);
        upright.c = dgb_view_transposed(op->c);
    }
    if (op->math == DAGBLAS_MATH_IEEE)
        upright.math = thread_math;
    dgb_gemm_config tuned;
    dgb_gemm_plan plan;
    DGB_TRY(find_plan(stream, &upright, &tuned, &plan));
    return dgb_gemm_launch(stream, &upright, &plan);
}

double dgb_cl_gemm_rate(const dgb_device *device, dagblas_type type)
{
    const dgb_tuning tuning = dgb_tuning_for_large_products(device, type);
    if (!tuning.config.variant)
        return 0;
    return tuning.rate > 0 ? tuning.rate : dgb_gemm_config_rate(&tuning.config, device);
}

dagblas_status dagblas_cl_set_math_mode(dagblas_math_mode mode)
{
    if (mode != DAGBLAS_MATH_IEEE && mode != DAGBLAS_MATH_SPLIT_FLOAT)
        return DGB_FAIL(DAGBLAS_INVALID_MATH_MODE, "%d is not a math mode", (int)mode);
    thread_math = mode;
    return DAGBLAS_SUCCESS;
}

dagblas_status dagblas_cl_gemm_variant(cl_command_queue queue, dagblas_type type, const char **name)
{
    if (!name)
        return DGB_FAIL(DAGBLAS_NULL_ARGUMENT, "name is NULL");
    if (!queue)
        return DGB_FAIL(DAGBLAS_INVALID_QUEUE, "queue is NULL");
    if ((unsigned)type >= DGB_PRECISIONS)
        return DGB_FAIL(DAGBLAS_UNSUPPORTED_PRECISION, "type %d is not a precision", (int)type);
    dgb_stream stream;
    DGB_TRY(dgb_stream_open(&stream, queue, 0, NULL, NULL));
    const dgb_op op = dgb_gemm_large_product(type, thread_math);
    dgb_gemm_config tuned;
    dgb_gemm_plan plan;
    const dagblas_status status = find_plan(&stream, &op, &tuned, &plan);
    if (status == DAGBLAS_SUCCESS)
        *name = plan.config->variant->name;
    return dgb_stream_close(&stream, status);
}
