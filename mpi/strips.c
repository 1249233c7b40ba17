#include "mpi/strips.h"

#include "common/lapack/steps.h"
#include "common/message.h"

enum {
    /* Half of a square's work is wasted, but a smaller one would not fill the worker. */
    SQUARE_ON_CPU = 256,
    SQUARE_ON_DEVICE = 2048,
    FEWEST_STRIPS = 8,
    MOST_STEPS_IN_STRIP = 4
};

typedef struct product {
    dgb_rank_plan *plan;
    const dgb_view *output;
    dgb_share share; /* of the output, as the operation sees it */
    dgb_op local;    /* with a general c */
    int64_t square, widest;
} product;

/* This rank's part of those rows and columns of the output. */
static dgb_op part_in(const product *it, dgb_range rows, dgb_range cols)
{
    rows = (dgb_range){dgb_stripes_below(it->share.rows, rows.first),
                       dgb_stripes_below(it->share.rows, rows.end)};
    cols = (dgb_range){dgb_stripes_below(it->share.cols, cols.first),
                       dgb_stripes_below(it->share.cols, cols.end)};
    dgb_op part = it->local;
    part.c = dgb_block_in(&it->local.c, rows, cols);
    if (part.code == DGB_GEMM) {
        const dgb_range inner = {0, dgb_view_width(&part.a)};
        part.a = dgb_block_in(&it->local.a, rows, inner);
        part.b = dgb_block_in(&it->local.b, inner, cols);
    }
    return part;
}

static dagblas_status add_rectangle(const product *it, dgb_range rows, dgb_range cols)
{
    const dgb_op part = part_in(it, rows, cols);
    return dgb_has_elements(&part.c) ? dgb_rank_compute(it->plan, &part, false) : DAGBLAS_SUCCESS;
}

static bool has_one_owner(const dgb_view *global)
{
    return dgb_owners_along(global, false) == 1 && dgb_owners_along(global, true) == 1;
}

static dagblas_status add_square(const product *it, dgb_range range)
{
    const dgb_view global = dgb_block_in(it->output, range, range);
    dgb_op part = part_in(it, range, range);
    if (!dgb_has_elements(&part.c))
        return DAGBLAS_SUCCESS;
    if (has_one_owner(&global)) {
        part.c = dgb_view_like(&global, &part.c);
        return dgb_rank_compute(it->plan, &part, false);
    }
    dgb_portion_copy copy = {.target = part.c, .blend = dgb_blend_into(&global, part.beta)};
    DGB_TRY(dgb_rank_take(it->plan, DGB_FOR_TILES, &part.c));
    copy.source = part.c;
    dgb_op_set_beta(&part, DGB_ZERO);
    /* Adding -0 changes nothing. */
    DGB_TRY(part.code == DGB_SCALE
                ? dgb_rank_fill(it->plan, &part.c, dgb_is_zero(copy.blend.beta) ? 0.0 : -0.0, false)
                : dgb_rank_compute(it->plan, &part, false));
    const dgb_share share = dgb_share_of(&global, it->plan->team->mine);
    return dgb_rank_copy_share(it->plan, &global, share, share, copy);
}

static int64_t first_half(const product *it, int64_t order)
{
    int64_t width = it->square;
    while (2 * width < order && 2 * width <= it->widest)
        width *= 2;
    return width;
}

/* The first strip has that width, unless it is 0. */
static dagblas_status add_triangle(const product *it, dgb_range rest, int64_t width)
{
    for (;; width = 0) {
        const dgb_view global = dgb_block_in(it->output, rest, rest);
        if (global.rows <= it->square || has_one_owner(&global))
            return add_square(it, rest);
        if (width == 0 || width >= global.rows)
            width = first_half(it, global.rows);
        const dgb_range strip = {rest.first, rest.first + width};
        rest.first = strip.end;
        DGB_TRY(add_triangle(it, strip, 0));
        DGB_TRY(global.part == DGB_LOWER ? add_rectangle(it, rest, strip)
                                         : add_rectangle(it, strip, rest));
    }
}

static dagblas_status add_rows(const product *it, dgb_stepping stepping)
{
    const int64_t height = dgb_view_height(it->output);
    const dgb_range cols = {0, dgb_view_width(it->output)};
    for (int64_t done = 0, next = stepping.depth; done < height; next += it->widest) {
        const int64_t end = dgb_min(next, height);
        DGB_TRY(add_rectangle(it,
                              stepping.way == DGB_FORWARD
                                  ? (dgb_range){done, end}
                                  : (dgb_range){height - end, height - done},
                              cols));
        done = end;
    }
    return DAGBLAS_SUCCESS;
}

/* An urgent task waits for the strip that is running, and a step has several in a row. */
static int64_t widest_strip(const dgb_view *output, int64_t depth)
{
    const int64_t steps = dgb_view_height(output) / depth / FEWEST_STRIPS;
    return dgb_min(dgb_max(steps, 1), MOST_STEPS_IN_STRIP) * depth;
}

dagblas_status dgb_rank_strips(dgb_rank_plan *plan, const dgb_view *output, const dgb_op *local,
                               dgb_stepping stepping)
{
    const bool is_general = output->structure == DGB_GENERAL;
    if (is_general && stepping.way == DGB_UNHURRIED)
        return dgb_rank_compute(plan, local, false);
    product it = {
        .plan = plan,
        .output = output,
        .share = dgb_share_through(output, dgb_share_of(output, plan->team->mine)),
        .local = *local,
        .square = dgb_min(plan->has_gpu ? SQUARE_ON_DEVICE : SQUARE_ON_CPU, stepping.depth),
        .widest = stepping.way == DGB_UNHURRIED ? INT32_MAX : widest_strip(output, stepping.depth)};
    it.local.c.structure = DGB_GENERAL;
    it.local.c.part = DGB_WHOLE;
    if (is_general)
        return add_rows(&it, stepping);
    return add_triangle(&it, (dgb_range){0, output->rows},
                        stepping.way == DGB_UNHURRIED ? 0 : stepping.depth);
}
