#include "kernels/level2/product.h"

#include "kernels/core/workspace.h"

enum {
    STEPS = 8,     /* as in product.cl */
    WARP_BITS = 5, /* this many neighbours should load neighbouring elements */
    NARROW_BAND = 32,
    ROUNDS_PER_SLICE = 2,  /* at least; each is STEPS loads by every lane */
    MAX_ROUNDS = 1 << 20,  /* so that a lane counts its elements in an int */
    GROUPS_PER_UNIT = 4,   /* slicing stops when the device has this many work-groups */
    ITEMS_PER_UNIT = 2048, /* that a compute unit can hold at once */
    MAX_SLICES = 512,
    ROUNDS_OF_A_LAUNCH = 8 /* that take as long as the launch that would add slices up */
};

/* Lanes run along what is contiguous in a transposed matrix, and across it otherwise. */
static int64_t lane_bits_for(const dgb_matrix_layout *a, int64_t rows, int64_t row_length)
{
    const int64_t length_bits = dgb_ceil_log2(row_length);
    const int64_t busy_bits = dgb_max(length_bits - dgb_ceil_log2(4 * (int64_t)STEPS), 0);
    const int64_t wanted = a->is_transposed
                               ? dgb_max(dgb_min(length_bits, WARP_BITS), dgb_min(busy_bits, 7))
                               : dgb_min(busy_bits, 2);
    return dgb_max(wanted, DGB_GROUP_BITS - dgb_ceil_log2(rows));
}

/* Where short rows fill the device anyway, fewer lanes give each a whole round to load. */
static int64_t fewer_lane_bits(const dgb_device *device, int64_t lane_bits, int64_t rows,
                               int64_t row_length, int64_t problems)
{
    while (lane_bits > 1 && row_length < (int64_t)STEPS << lane_bits &&
           rows << (lane_bits - 1) >= DGB_GROUP_SIZE &&
           rows * problems << (lane_bits - 1) >= device->compute_units * ITEMS_PER_UNIT)
        lane_bits--;
    return lane_bits;
}

static int64_t rows_per_group(const dgb_product_plan *plan)
{
    return DGB_GROUP_SIZE >> plan->lane_bits;
}

/* Short rows are done sooner in one launch, with more lanes on each. */
static void join_short_slices(dgb_product_plan *plan)
{
    const int64_t lane_bits = dgb_max(plan->lane_bits, WARP_BITS);
    const int64_t round_cols = (int64_t)STEPS << lane_bits;
    const int64_t rounds = dgb_ceil_div(plan->block.cols, round_cols);
    if (rounds > ROUNDS_OF_A_LAUNCH)
        return;
    plan->lane_bits = lane_bits;
    plan->slice_cols = rounds * round_cols;
    plan->slots = plan->slices = 1;
}

dgb_product_plan dgb_plan_product(const dgb_device *device, const dgb_matrix_layout *a,
                                  dgb_block_bounds block, int64_t problems)
{
    const int64_t band = dgb_max(a->kl + a->ku + 1, 1);
    dgb_product_plan plan = {.block = block, .is_narrow = band <= NARROW_BAND};
    const int64_t row_length = dgb_min(band, block.cols);
    plan.lane_bits = fewer_lane_bits(device, lane_bits_for(a, block.rows, row_length), block.rows,
                                     row_length, problems);

    const int64_t group_cols = dgb_min(band + rows_per_group(&plan) - 1, block.cols);
    const int64_t groups = dgb_ceil_div(block.rows, rows_per_group(&plan)) * problems;
    const int64_t wanted = dgb_ceil_div(device->compute_units * GROUPS_PER_UNIT, groups);
    const int64_t slices = plan.is_narrow ? 1 : dgb_min(wanted, MAX_SLICES);
    const int64_t round_cols = (int64_t)STEPS << plan.lane_bits;
    const int64_t rounds = dgb_ceil_div(group_cols, slices * round_cols);
    plan.slice_cols = dgb_min(dgb_max(rounds, ROUNDS_PER_SLICE), MAX_ROUNDS) * round_cols;
    plan.slots = plan.slices = dgb_ceil_div(group_cols, plan.slice_cols);
    if (plan.slices > 1)
        join_short_slices(&plan);
    return plan;
}

dgb_recipe dgb_product_program(const dgb_op *op)
{
    const bool is_wide = op->code == DGB_MATVEC && op->c.type != op->type;
    return (dgb_recipe){.file = "level2/product.cl",
                        .type = op->type,
                        .options = is_wide ? "-DOUTPUT_IS_WIDE" : NULL};
}

dagblas_status dgb_take_partials(dgb_stream *stream, const dgb_op *op, int64_t slots, int64_t rows,
                                 cl_mem *partials)
{
    const int64_t numbers = dgb_max(op->batch, 1) * slots * rows;
    return dgb_workspace_take(stream, numbers * dgb_size_of(dgb_types[op->type].compute), partials);
}

dagblas_status dgb_launch_product(dgb_stream *stream, const dgb_op *op, const dgb_batch *batch,
                                  const dgb_matrix_layout *a, dgb_product_plan plan,
                                  cl_mem partials)
{
    const int64_t lanes = (int64_t)1 << plan.lane_bits;
    const int64_t col_step = a->curve == 0 ? a->ld : 0;
    plan.a_step = lanes * (a->is_transposed ? 1 : col_step);
    plan.x_step = lanes * dgb_vector_step(&op->b);
    const dgb_launch launch = {
        .program = dgb_product_program(op),
        .kernel = "product",
        .groups = {dgb_ceil_div(plan.block.rows, rows_per_group(&plan)), plan.slices, batch->count},
        .group_size = {DGB_GROUP_SIZE},
        .writes_only_workspace = partials != NULL};
    return DGB_LAUNCH(stream, &launch, DGB_ARG_STRUCT(&plan), dgb_arg_buffer(partials),
                      dgb_arg_number(op->type, op->alpha), dgb_arg_buffer(op->a.base),
                      DGB_ARG_STRUCT(a), DGB_VECTOR_ARGS(&op->b),
                      dgb_arg_number(op->type, op->beta), DGB_VECTOR_ARGS(&op->c),
                      DGB_BATCH_ARGS(batch));
}
