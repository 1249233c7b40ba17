#include "runtime/placement/own_loop.h"

#include <math.h>

#include "runtime/algorithms/cuts.h"
#include "runtime/memory/keep.h"
#include "runtime/placement/local_tiler.h"
#include "runtime/placement/placement.h"
#include "runtime/placement/tile_size.h"

enum {
    /* The first operation stands for the task. If it writes nothing, its last operand counts as its
       output. */
    LEAD_OPERAND = DGB_OPERANDS - 1,
    MOST_OPS = DGB_MOST_OPERANDS / DGB_OPERANDS,
    LONG_EXTENT = 1 << 20 /* which gets the largest tiles */
};

/* ---- The operations ---- */

static int operand_of(const dgb_own_loop *loop, int region)
{
    if (region == loop->lead)
        return LEAD_OPERAND;
    return region == LEAD_OPERAND ? loop->lead : region;
}

static int op_count_of(const dgb_own_loop *loop)
{
    return (int)dgb_ceil_div(loop->count, DGB_OPERANDS);
}

static dgb_view *view_in(dgb_op *ops, const dgb_own_loop *loop, int region)
{
    const int operand = operand_of(loop, region);
    return &ops[operand / DGB_OPERANDS].operand[operand % DGB_OPERANDS];
}

/* It sets the size of the tiles, and which devices can take them. */
static dagblas_type precision_of(const dgb_own_loop *loop)
{
    dagblas_type type = DAGBLAS_FLOAT;
    for (int i = 0; i <= loop->count; i++) {
        const dagblas_type each = loop->views[i < loop->count ? i : loop->lead].type;
        if ((int)each < DGB_PRECISIONS &&
            dgb_types[each].needs_double >= dgb_types[type].needs_double)
            type = each;
    }
    return type;
}

/* Nothing is known of the bodies' speed, and data that is on a device is best left there. So the
 * CPU gets only what no device can do. */
static dagblas_status choose_workers(dgb_call *call, const dgb_own_work *own, const dgb_op *op)
{
    dgb_work work = {0};
    dgb_work_add(&work, op);
    const dgb_worker_set listed = call->options.workers & ~DGB_CPU_ONLY;
    call->options.workers = dgb_candidates(listed, &work, false);
    if (call->options.workers != DGB_CPU_ONLY || own->on_cpu)
        return DAGBLAS_SUCCESS;
    dgb_set_message("%s: %s has no body for the CPU, and %s", call->name, own->name,
                    listed ? "no listed device has double precision"
                           : "there is no device among the context's workers");
    dgb_add_workers_to_message();
    return DAGBLAS_NO_DEVICE;
}

/* ---- Cutting ---- */

/* The usual tiles leave room for only a few operands of the call's precision. */
static void make_tiles_fit(dgb_options *options, const dgb_own_loop *loop, dagblas_type type)
{
    int64_t element_bytes = 0;
    for (int i = 0; i < loop->count; i++)
        element_bytes += dgb_size_of(loop->views[i].type);
    const double room = 0.75 * (double)dgb_smallest_memory(options->workers);
    const int64_t fitting = (int64_t)sqrt(room / (double)element_bytes);
    if (dgb_tile_edge(options, LONG_EXTENT, type) > fitting)
        options->tile = dgb_max(fitting, 1);
}

/* A piece of a vector has as many elements as a whole tile. */
static int64_t piece_of_vector(dgb_tiler *tiler, int64_t extent, dagblas_type type)
{
    const dgb_options *options = &((dgb_local_tiler *)tiler)->call->options;
    const int64_t edge = dgb_min(dgb_tile_edge(options, LONG_EXTENT, type), INT32_MAX);
    return dgb_min(edge * edge, extent);
}

/* Only a few views can set the edges: those that are kept, and then others, beginning at the lead.
 * One that is cut elsewhere than at its own edges is gathered. */
static dagblas_status cut(dgb_tiler *tiler, const dgb_own_loop *loop, const dgb_op *op,
                          dgb_tiling *tiling)
{
    const dgb_view *lead = &loop->views[loop->lead];
    dgb_dimension rows = {.stays_whole = !loop->is_tiled}, cols = rows;
    for (int i = 0, count = 0; i < 2 * loop->count && count < DGB_VIEWS_PER_DIMENSION; i++) {
        const dgb_view *view = &loop->views[(loop->lead + i) % loop->count];
        if (dgb_view_height(view) == dgb_view_height(lead) &&
            dgb_view_width(view) == dgb_view_width(lead) &&
            (dgb_keep_overlapping(view) != NULL) == (i < loop->count)) {
            rows.height_of[count] = view;
            cols.width_of[count++] = view;
        }
    }
    return dgb_cut(tiler, op, &rows, &cols, &(dgb_dimension){0}, tiling);
}

/* A single row or column goes with every tile that it crosses. */
static dgb_view tile_of(const dgb_view *view, const dgb_tiling *t, int64_t i, int64_t j)
{
    const dgb_cuts single = {.count = 1, .at = (int64_t[]){0, 1}};
    const bool is_row = dgb_view_height(view) == 1, is_column = dgb_view_width(view) == 1;
    return dgb_tile_of(view, is_row ? &single : &t->rows, is_row ? 0 : i,
                       is_column ? &single : &t->cols, is_column ? 0 : j);
}

static dagblas_status sweep(dgb_tiler *tiler, const dgb_own_loop *loop, dgb_op *ops,
                            const dgb_tiling *t)
{
    const dgb_loop_shape shape = dgb_shape_of(t, DGB_WHOLE);
    DGB_TRY(tiler->begin_loop(tiler, ops, &shape));
    for (int64_t j = 0; j < t->cols.count; j++)
        for (int64_t i = 0; i < t->rows.count; i++) {
            for (int v = 0; v < loop->count && loop->is_tiled; v++)
                *view_in(ops, loop, v) = tile_of(&loop->views[v], t, i, j);
            DGB_TRY(tiler->submit(tiler, ops, op_count_of(loop), (dgb_position){i, j, 0}));
        }
    return DAGBLAS_SUCCESS;
}

static dagblas_status add_tasks(dgb_call *call, const dgb_own_loop *loop, dgb_op *ops)
{
    const dgb_view *lead = &loop->views[loop->lead];
    const bool is_vector = lead->rows == 1 || lead->cols == 1;
    dgb_local_tiler tiler = dgb_local_tiler_for(call);
    if (is_vector) {
        tiler.methods.tile_edge = piece_of_vector;
        tiler.methods.tile_height = NULL;
    }
    dgb_tiling tiling;
    dagblas_status status = cut(&tiler.methods, loop, ops, &tiling);
    /* Pieces of vectors do not lie in tall tiles, and a plan has those only for one operation. */
    tiling.is_coarsened |= is_vector || op_count_of(loop) > 1;
    if (status == DAGBLAS_SUCCESS)
        status = sweep(&tiler.methods, loop, ops, &tiling);
    dgb_tiling_free(&tiling);
    dgb_local_tiler_free(&tiler);
    return status;
}

dagblas_status dgb_add_own_tasks(dgb_call *call, dgb_own_work *own, const dgb_own_loop *loop)
{
    dgb_op ops[MOST_OPS];
    for (int g = 0; g < MOST_OPS; g++)
        ops[g] = (dgb_op){.code = DGB_NOTHING, .type = precision_of(loop)};
    for (int i = 0; i < loop->count; i++) {
        own->regions[i].operand = operand_of(loop, i);
        *view_in(ops, loop, i) = loop->views[i];
    }
    DGB_TRY(choose_workers(call, own, ops));
    if (loop->views[loop->lead].use == DGB_UNUSED)
        return DAGBLAS_SUCCESS;
    make_tiles_fit(&call->options, loop, ops->type);
    DGB_TRY(add_tasks(call, loop, ops));
    for (dgb_node *node = STAILQ_FIRST(&call->nodes); node; node = STAILQ_NEXT(node, in_call))
        if (node->kind == DGB_NODE_TASK && node->task.ops->code == DGB_NOTHING)
            node->task.own = own;
    return DAGBLAS_SUCCESS;
}
