#include "kernels/emulation/emulation.h"

#include "common/kernel_choice.h"
#include "common/math_mode.h"
#include "kernels/core/workspace.h"
#include "kernels/emulation/log.h"
#include "kernels/tuning/choice.h"

/* ---- Choosing ---- */

enum { MOST_SMALL_PROBLEMS = 1024 /* in a batch, even if it is forced */ };

/* What a choice depends on, beside the product. */
typedef struct circumstances {
    dgb_stream *stream; /* for trials; NULL if nothing may be built */
    int64_t workspace_limit;
    bool only_portable;
} circumstances;

static int64_t workspace_bytes(const dgb_device *device, int64_t limit)
{
    const int64_t most = limit > 0 ? limit : dgb_emulation_share_of(device->memory_bytes);
    /* The pool makes a buffer up to a quarter larger than it is asked for. */
    return dgb_min(most / 5 * 4, device->max_buffer_bytes);
}

/* These two return NULL if the plan is complete, and otherwise why the product is native. */
static const char *find_variant(const circumstances *given, const dgb_op *op,
                                dgb_emulation_plan *plan)
{
    const dgb_emulation_variant *end = dgb_emulation_variants + dgb_emulation_variant_count;
    for (plan->variant = dgb_emulation_variants; plan->variant < end; plan->variant++) {
        const bool is_portable = plan->variant->least_capability == 0;
        if (!dgb_emulation_fits(plan->variant, plan->device) ||
            (given->only_portable && !is_portable))
            continue;
        if (is_portable)
            return plan->is_forced ? NULL : "no kernel for tensor cores can run";
        if (!plan->is_forced && !dgb_emulation_pays(plan, op))
            return "that is faster";
        if (!given->stream || dgb_emulation_passes_trial(given->stream, plan->variant, op->type))
            return NULL;
    }
    return "the device's work-groups are too small";
}

static const char *complete_plan(const circumstances *given, const dgb_op *op,
                                 dgb_emulation_plan *plan)
{
    if (dgb_emulation_planes(op->type) == 0)
        return "half precision is not emulated";
    if (!plan->is_forced && !dgb_emulation_may_pay(plan, op))
        return "that is faster";
    if (dgb_view_width(&op->a) <= DGB_ROUNDINGS_KEPT)
        return "the guard accepts no sum this short";
    if (op->batch > MOST_SMALL_PROBLEMS && dgb_max(op->c.rows, op->c.cols) < DGB_BAND_LINES)
        return "each of the many problems would cost a whole block";
    const dgb_tuning large = dgb_tuning_for_large_products(plan->device, op->type);
    plan->native_rate = dgb_gemm_config_rate(&large.config, plan->device);
    if (!dgb_emulation_cut(plan, op, workspace_bytes(plan->device, given->workspace_limit)))
        return "the device's memory is too small for the workspace";
    /* The slices were made for the whole of c. */
    if (plan->rows < op->c.rows || plan->cols < op->c.cols)
        plan->native.slices = 1;
    return find_variant(given, op, plan);
}

static dagblas_status decide(circumstances given, const dgb_op *op, dgb_emulation_plan *plan,
                             const char **reason)
{
    DGB_TRY(dgb_read_kernel_choice(&given.only_portable));
    DGB_TRY(dgb_read_emulation_choice(&plan->is_forced));
    *reason = complete_plan(&given, op, plan);
    if (*reason)
        plan->variant = NULL;
    return DAGBLAS_SUCCESS;
}

dagblas_status dgb_emulation_choose(dgb_stream *stream, const dgb_op *op,
                                    const dgb_gemm_plan *native, dgb_emulation_plan *plan,
                                    const char **reason)
{
    *plan = (dgb_emulation_plan){.device = stream->device, .native = *native};
    return decide((circumstances){.stream = stream, .workspace_limit = stream->workspace_limit}, op,
                  plan, reason);
}

double dgb_expected_emulation_gain(const dgb_device *device, dagblas_type type, int64_t order,
                                   int64_t workspace_limit)
{
    const dgb_view square = {.type = type, .rows = order, .cols = order, .ld = order};
    const dgb_op op = {.code = DGB_GEMM, .type = type, .operand = {square, square, square}};
    dgb_emulation_plan plan = {.device = device,
                               .native = dgb_gemm_choose(device, &op, &(dgb_gemm_limits){0})};
    const char *reason = NULL;
    if (plan.native.config)
        (void)decide((circumstances){.workspace_limit = workspace_limit}, &op, &plan, &reason);
    return plan.variant ? dgb_emulation_gain(&plan, &op) : 0;
}

/* ---- Running ---- */

static dagblas_status run_piece(dgb_stream *stream, const dgb_emulation_plan *plan,
                                dgb_emulated_piece *piece)
{
    piece->layout = dgb_emulation_layout_of(plan, &piece->op);
    /* Some drivers find out only at a buffer's first use that they have no memory for it. */
    if (!piece->work || dgb_emulation_multiply(stream, piece) != DAGBLAS_SUCCESS) {
        dgb_log_native_product(&piece->op, dgb_message_buffer());
        return dgb_gemm_launch(stream, &piece->op, &plan->native);
    }
    DGB_TRY(dgb_log_emulated_piece(stream, piece));
    DGB_TRY(dgb_emulation_reconstruct(stream, piece));
    dgb_gemm_plan rest = plan->native;
    rest.skipped = piece->work;
    return dgb_gemm_launch(stream, &piece->op, &rest);
}

dagblas_status dgb_emulate(dgb_stream *stream, const dgb_op *op, const dgb_emulation_plan *plan)
{
    dgb_emulated_piece piece = {.variant = plan->variant,
                                .multipliers = dgb_max(plan->device->compute_units / 2, 1) * 2};
    (void)dgb_workspace_take_bulk(stream, dgb_emulation_bytes(plan, op), &piece.work);
    for (int64_t col = 0; col < op->c.cols; col += plan->cols) {
        const int64_t first = op->c.part == DGB_LOWER ? col : 0;
        const int64_t end = op->c.part == DGB_UPPER ? col + 1 : op->c.rows;
        for (int64_t row = first; row < end; row += plan->rows) {
            for (int64_t depth = 0; depth < dgb_view_width(&op->a); depth += plan->depth) {
                piece.op = dgb_emulation_piece(plan, op, row, col, depth);
                DGB_TRY(run_piece(stream, plan, &piece));
            }
        }
    }
    return DAGBLAS_SUCCESS;
}
