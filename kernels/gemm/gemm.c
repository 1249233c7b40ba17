#include "kernels/gemm/gemm.h"

#include "common/math_mode.h"
#include "dagblas/cl_gemm.h"
#include "kernels/core/dispatch.h"
#include "kernels/emulation/emulation.h"
#include "kernels/emulation/log.h"
#include "kernels/gemm/plan.h"
#include "kernels/tuning/choice.h"

static _Thread_local bool has_thread_math;
static _Thread_local dagblas_math_mode thread_math;

/* Of a call on the program's own queue. */
static dagblas_status read_thread_math(dagblas_math_mode *mode)
{
    *mode = thread_math;
    return has_thread_math ? DAGBLAS_SUCCESS : dgb_read_math_mode(mode);
}

/* The best plan whose kernel can be trusted, or one without a config. It may point to `tuned`.
 * The last resort needs no trial. */
static dagblas_status look_for_plan(dgb_stream *stream, const dgb_op *op, dgb_gemm_config *tuned,
                                    dgb_gemm_plan *plan)
{
    dgb_gemm_limits limits;
    DGB_TRY(dgb_gemm_read_limits(&limits));
    if (dgb_tuned_plan(stream, op, &limits, tuned, plan))
        return DAGBLAS_SUCCESS;
    for (;;) {
        *plan = dgb_gemm_choose(stream->device, op, &limits);
        if (!plan->config || plan->config->variant == &dgb_gemm_packed ||
            dgb_gemm_passes_trial(stream, op, plan))
            return DAGBLAS_SUCCESS;
        limits.failed[plan->config - dgb_gemm_configs] = true;
    }
}

static dagblas_status find_plan(dgb_stream *stream, const dgb_op *op, dgb_gemm_config *tuned,
                                dgb_gemm_plan *plan)
{
    DGB_TRY(look_for_plan(stream, op, tuned, plan));
    return plan->config ? DAGBLAS_SUCCESS
                        : DGB_FAIL(DAGBLAS_UNSUPPORTED_PRECISION, "%s cannot run %cgemm",
                                   stream->device->name, dgb_types[op->type].prefix);
}

static dagblas_status emulate_if_worthwhile(dgb_stream *stream, const dgb_op *op,
                                            const dgb_gemm_plan *native)
{
    dgb_emulation_plan plan;
    const char *reason = NULL;
    DGB_TRY(dgb_emulation_choose(stream, op, native, &plan, &reason));
    if (!plan.variant) {
        dgb_log_native_product(op, reason);
        return dgb_gemm_launch(stream, op, native);
    }
    for (int64_t problem = 0; problem < op->batch; problem++) {
        const dgb_op one = dgb_op_of_problem(op, problem);
        DGB_TRY(dgb_cl_run(stream, &one));
    }
    return op->batch > 0 ? DAGBLAS_SUCCESS : dgb_emulate(stream, op, &plan);
}

/* The same product with a c that is not transposed, in the math mode that applies to it. */
static dagblas_status set_upright(const dgb_stream *stream, const dgb_op *op, dgb_op *upright)
{
    *upright = *op;
    if (op->c.transposed) {
        upright->a = dgb_view_transposed(op->b);
        upright->b = dgb_view_transposed(op->a);
        upright->c = dgb_view_transposed(op->c);
    }
    if (op->math == DAGBLAS_MATH_IEEE && !stream->has_own_queue)
        return read_thread_math(&upright->math);
    return DAGBLAS_SUCCESS;
}

dagblas_status dgb_cl_gemm_is_emulated(dgb_stream *stream, const dgb_op *op, bool *is_emulated)
{
    dgb_op upright;
    DGB_TRY(set_upright(stream, op, &upright));
    dgb_emulation_plan plan = {0};
    if (upright.math == DAGBLAS_MATH_EMULATED) {
        dgb_gemm_config tuned;
        dgb_gemm_plan native;
        const char *reason = NULL;
        DGB_TRY(find_plan(stream, &upright, &tuned, &native));
        DGB_TRY(dgb_emulation_choose(stream, &upright, &native, &plan, &reason));
    }
    *is_emulated = plan.variant != NULL;
    return DAGBLAS_SUCCESS;
}

dagblas_status dgb_cl_gemm(dgb_stream *stream, const dgb_op *op)
{
    dgb_op upright;
    DGB_TRY(set_upright(stream, op, &upright));
    dgb_gemm_config tuned;
    dgb_gemm_plan plan;
    DGB_TRY(find_plan(stream, &upright, &tuned, &plan));
    return upright.math == DAGBLAS_MATH_EMULATED ? emulate_if_worthwhile(stream, &upright, &plan)
                                                 : dgb_gemm_launch(stream, &upright, &plan);
}

dagblas_status dgb_cl_mirrored_gemm(dgb_stream *stream, const dgb_op *op, bool *is_done)
{
    *is_done = false;
    dgb_op general = *op, upright;
    general.a.structure = DGB_GENERAL;
    general.a.part = DGB_WHOLE;
    bool is_emulated = false;
    DGB_TRY(dgb_cl_gemm_is_emulated(stream, &general, &is_emulated));
    if (is_emulated)
        return DAGBLAS_SUCCESS;
    dgb_gemm_config tuned;
    dgb_gemm_plan plan;
    DGB_TRY(set_upright(stream, op, &upright));
    DGB_TRY(look_for_plan(stream, &upright, &tuned, &plan));
    *is_done = plan.config != NULL;
    return *is_done ? dgb_gemm_launch(stream, &upright, &plan) : DAGBLAS_SUCCESS;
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
    if (!dgb_is_math_mode(mode))
        return DGB_FAIL(DAGBLAS_INVALID_MATH_MODE, "%d is not a math mode", (int)mode);
    thread_math = mode;
    has_thread_math = true;
    return DAGBLAS_SUCCESS;
}

static dagblas_status name_variant(dgb_stream *stream, dagblas_type type, const char **name)
{
    dagblas_math_mode math;
    DGB_TRY(read_thread_math(&math));
    const dgb_op op = dgb_gemm_large_product(type, math);
    dgb_gemm_config tuned;
    dgb_gemm_plan native;
    DGB_TRY(find_plan(stream, &op, &tuned, &native));
    dgb_emulation_plan emulated = {0};
    const char *reason = NULL;
    if (math == DAGBLAS_MATH_EMULATED)
        DGB_TRY(dgb_emulation_choose(stream, &op, &native, &emulated, &reason));
    *name = emulated.variant ? emulated.variant->name : native.config->variant->name;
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
    return dgb_stream_close(&stream, name_variant(&stream, type, name));
}
