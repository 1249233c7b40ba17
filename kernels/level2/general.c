#include "kernels/level2/general.h"

#include <stdio.h>

enum {
    ROUND_BYTES = 64, /* that a lane loads at once */
    SHORT_ROW = 48,
    LONG_ROW = 512,
    ROUNDS_OF_A_LANE = 8, /* which are worth starting it, and adding up its sum */
    /* That neighbours read side by side: at least, and where nothing speaks against more. */
    SHORT_RUN_BYTES = 64,
    LONG_RUN_BYTES = 256,
    FULL_ENOUGH = 48, /* percent of the work-items that the device holds */
    MOST_SLICE_TERMS = 1 << 30
};

/* A program: a lane loads `steps` terms of each of `outs` outputs in a round. */
typedef struct method {
    int items, outs, steps;
    int resident; /* work-groups on a compute unit */
} method;

/* A CPU would spend longer on building more programs than it could gain. */
static method method_for(const dgb_device *device, const dgb_op *op)
{
    const int loads = ROUND_BYTES / (int)dgb_size_of(dgb_types[op->type].compute);
    const int64_t terms = dgb_view_width(&op->a);
    const bool is_single = device->is_gpu && op->batch == 0;
    if (!op->a.transposed)
        return is_single && terms >= LONG_ROW ? (method){256, 1, 2 * loads, 2}
                                              : (method){128, 1, loads, 6};
    if (is_single && terms >= 4 * (int64_t)LONG_ROW)
        return (method){128, 2, loads, 4};
    const int outs = device->is_gpu && terms <= SHORT_ROW ? 4 : 2;
    return (method){128, outs, loads / outs, 6};
}

/* The kernel counts teams and outputs in 32 bits. */
bool dgb_is_general_product(const dgb_op *op)
{
    return op->a.storage == DGB_FULL && op->a.structure == DGB_GENERAL && op->c.type == op->type &&
           dgb_view_height(&op->a) <= INT32_MAX / 8 / dgb_max(op->batch, 1);
}

static int64_t power_of_two_from(int64_t value)
{
    return (int64_t)1 << dgb_ceil_log2(value);
}

typedef struct lane_range {
    int64_t least, most;
} lane_range;

/* With which neighbouring work-items read enough adjacent bytes. */
static lane_range lanes_that_read_well(const dgb_op *op, const method *how,
                                       const dgb_general_plan *plan)
{
    const int64_t size = dgb_size_of(op->type);
    if (!op->a.transposed)
        return (lane_range){1, how->items / dgb_min(SHORT_RUN_BYTES / size, plan->teams)};
    const int64_t with_two_terms = power_of_two_from(dgb_ceil_div(plan->terms, 2));
    const int64_t short_run = plan->terms > SHORT_ROW ? SHORT_RUN_BYTES / size : 0;
    const int64_t least = plan->terms * size > ROUNDS_OF_A_LANE * (int64_t)LONG_RUN_BYTES
                              ? LONG_RUN_BYTES / size
                              : dgb_max(short_run, 8);
    return (lane_range){dgb_max(dgb_min(least, with_two_terms), how->outs), how->items};
}

/* Work-groups should all fit the device at once, or else be many and short. Otherwise the last few
 * would have it to themselves for long. Returns whether the terms must be sliced to fill it. */
static bool choose_lanes(const dgb_device *device, const dgb_op *op, const method *how,
                         dgb_general_plan *plan)
{
    const lane_range range = lanes_that_read_well(op, how, plan);
    const int64_t room = device->compute_units * how->resident * how->items;
    const int64_t rounds = dgb_ceil_div(plan->terms, how->steps);
    if (plan->teams * dgb_max(range.least, 2) > room) {
        const int64_t lanes = power_of_two_from(dgb_ceil_div(rounds, ROUNDS_OF_A_LANE));
        plan->lanes =
            dgb_max(dgb_min(lanes, op->a.transposed ? range.most : range.most / 2), range.least);
        return false;
    }
    const int64_t fitting = power_of_two_from(room / plan->teams + 1) / 2;
    plan->lanes =
        dgb_max(dgb_min(dgb_min(fitting, range.most), power_of_two_from(rounds)), range.least);
    if (100 * plan->teams * plan->lanes >= FULL_ENOUGH * room ||
        rounds <= ROUNDS_OF_A_LANE * plan->lanes)
        return false;
    if (!op->a.transposed)
        plan->lanes = how->items / dgb_min(plan->teams, LONG_RUN_BYTES / dgb_size_of(op->type));
    return true;
}

dgb_general_plan dgb_plan_general_product(const dgb_device *device, const dgb_op *op)
{
    const method how = method_for(device, op);
    dgb_general_plan plan = {.outputs = dgb_view_height(&op->a),
                             .terms = dgb_view_width(&op->a),
                             .offset = op->a.offset,
                             .ld = op->a.ld,
                             .is_conjugated = op->a.conjugated};
    plan.problem_teams = dgb_ceil_div(plan.outputs, how.outs);
    plan.teams = plan.problem_teams * dgb_max(op->batch, 1);
    const bool is_sliced = choose_lanes(device, op, &how, &plan);
    const int64_t groups = dgb_ceil_div(plan.teams, how.items / plan.lanes);
    plan.group_teams = how.items / plan.lanes;
    /* A few work-groups share the rows evenly, and give their spare work-items to more lanes. */
    if (!op->a.transposed && groups <= 4) {
        plan.group_teams = dgb_ceil_div(plan.teams, groups);
        plan.lanes = how.items / plan.group_teams;
    }
    const int64_t slices =
        is_sliced ? dgb_max(device->compute_units * how.resident / groups, 1) : 1;
    const int64_t round = plan.lanes * how.steps, rounds = dgb_ceil_div(plan.terms, slices * round);
    plan.slice_terms = dgb_min(dgb_max(rounds, 2), MOST_SLICE_TERMS / round) * round;
    return plan;
}

dagblas_status dgb_launch_general_product(dgb_stream *stream, const dgb_op *op,
                                          const dgb_batch *batch, const dgb_general_plan *plan,
                                          cl_mem partials)
{
    const method how = method_for(stream->device, op);
    char options[80];
    (void)snprintf(options, sizeof options,
                   "-DITEMS=%d -DOUTS=%d -DSTEPS=%d -DTRANSPOSED=%d -DHAS_LISTS=%d", how.items,
                   how.outs, how.steps, op->a.transposed,
                   !stream->device->is_gpu || dgb_has_lists(op));
    const dgb_launch launch = {
        .program = {.file = "level2/general.cl", .type = op->type, .options = options},
        .kernel = "general",
        .groups = {dgb_ceil_div(plan->teams, plan->group_teams), dgb_general_slices(plan)},
        .group_size = {how.items},
        .writes_only_workspace = partials != NULL};
    return DGB_LAUNCH(stream, &launch, DGB_ARG_STRUCT(plan), dgb_arg_buffer(partials),
                      dgb_arg_number(op->type, op->alpha), dgb_arg_buffer(op->a.base),
                      DGB_VECTOR_ARGS(&op->b), dgb_arg_number(op->type, op->beta),
                      DGB_VECTOR_ARGS(&op->c), DGB_BATCH_ARGS(batch));
}
