#include "runtime/graph/resolve.h"

#include <stdlib.h>
#include <string.h>

#include "common/message.h"
#include "runtime/graph/call.h"
#include "runtime/graph/pieces.h"
#include "runtime/graph/traffic.h"
#include "runtime/memory/capacity.h"

/* ---- Batches ---- */

static bool copy_array(const void *from, int64_t count, int64_t size, void **copy)
{
    *copy = from ? malloc((size_t)(count * size)) : NULL;
    if (*copy)
        memcpy(*copy, from, (size_t)(count * size));
    return *copy || !from;
}

/* The program's arrays are not borrowed. Whatever happens, none is left for the node to free. */
static bool copy_batch_arrays(dgb_op *op)
{
    const int64_t scalar_size = dgb_size_of(dgb_types[op->type].compute);
    void *copy;
    bool copied = copy_array(op->alphas, op->batch, scalar_size, &copy);
    op->alphas = copy;
    copied &= copy_array(op->betas, op->batch, scalar_size, &copy);
    op->betas = copy;
    for (int i = 0; i < DGB_OPERANDS; i++) {
        copied &= copy_array(op->operand[i].pointers, op->batch, sizeof(void *), &copy);
        op->operand[i].pointers = copy;
    }
    return copied;
}

/* ---- Where operands lie ---- */

/* An operand as one array, if it is one: a strided batch's problems may lie side by side. Otherwise
 * its footprint lists them, and the view has only their name, type and use. */
typedef struct operand_array {
    dgb_view view;
    dgb_kept_view in;
    dgb_fixed_place fixed;
    bool is_listed;
    dgb_kept_parts parts; /* has the footprint of a list, of a selection, or of any with parts */
} operand_array;

static int part_count(const operand_array *array)
{
    return array->parts.scattered ? array->parts.scattered->part_count : 0;
}

static bool is_kept(const operand_array *array)
{
    return array->in.keep || part_count(array) > 0;
}

/* A kernel takes one leading dimension, and no more. */
static bool lies_evenly(const dgb_scattered *scattered, const dgb_view *view)
{
    const dgb_move *move = scattered->moves;
    return scattered->part_count == 1 && scattered->parts->move_count == 1 &&
           (move->count == 1 || move->run == view->rows);
}

static dagblas_status find_parts(operand_array *array, dgb_footprint footprint)
{
    DGB_TRY(dgb_find_kept_parts(footprint, array->view.type, &array->parts));
    dgb_scattered *scattered = array->parts.scattered;
    scattered->type = array->view.type;
    scattered->use = array->view.use;
    scattered->is_in_place = !array->is_listed && lies_evenly(scattered, &array->view);
    return DAGBLAS_SUCCESS;
}

/* The operand's rectangle in every problem that uses it. */
static dagblas_status list_problems(operand_array *array, const dgb_op *ops, int64_t op_count,
                                    int operand)
{
    int64_t problems = 0, count = 0;
    for (int64_t g = 0; g < op_count; g++)
        problems += ops[g].batch;
    dgb_rect *rects = malloc((size_t)dgb_max(problems, 1) * sizeof *rects);
    if (!rects)
        return DGB_FAIL_NO_MEMORY();

    array->view = (dgb_view){.name = array->view.name};
    for (const dgb_op *op = ops; op < ops + op_count; op++) {
        array->view.use |= op->operand[operand].use;
        for (int64_t p = 0; p < op->batch; p++) {
            const dgb_view view = dgb_operand_of_problem(op, operand, p);
            if (view.use == DGB_UNUSED)
                continue;
            rects[count++] = dgb_rect_of_host_view(&view);
            array->view.type = view.type;
        }
    }
    if (count == 0) {
        free(rects);
        return DAGBLAS_SUCCESS;
    }
    dgb_footprint footprint;
    if (!dgb_footprint_of_list(&footprint, rects, count))
        return DGB_FAIL_NO_MEMORY();
    DGB_TRY(find_parts(array, footprint));
    /* In a tile without gaps, the problems lie as they do in host memory. */
    if (count == problems && part_count(array) == 1)
        array->parts.scattered->is_in_place =
            array->parts.tiles->tile->data.footprint.single.count == 1;
    return DAGBLAS_SUCCESS;
}

static dagblas_status locate(operand_array *array, const dgb_op *ops, int64_t count, int operand)
{
    dgb_view *view = &array->view;
    if (count == 1 && view->use == DGB_UNUSED)
        return DAGBLAS_SUCCESS;
    if (ops->batch > 0) {
        const bool is_side_by_side = view->stride == view->ld * view->cols;
        array->is_listed = count > 1 || view->pointers || (view->stride != 0 && !is_side_by_side);
        view->cols *= is_side_by_side ? ops->batch : 1;
        view->part = DGB_WHOLE;
    }
    if (array->is_listed)
        return list_problems(array, ops, count, operand);
    if (!view->is_returned)
        array->in = dgb_find_in_keeps(view);
    return array->in.is_no_block
               ? find_parts(array, dgb_footprint_of_rect(dgb_rect_of_host_view(view)))
               : DAGBLAS_SUCCESS;
}

/* ---- Operands that go through host memory after all ---- */

static void give_up_parts(operand_array *array, const char *reason)
{
    if (part_count(array) == 0)
        return;
    array->parts.scattered->part_count = 0;
    array->parts.obstacle = reason;
}

static bool has_bytes_of(const dgb_keep *keep, const dgb_view *view)
{
    if (!keep)
        return false;
    const dgb_rect region = dgb_rect_of_host_view(&keep->view), rect = dgb_rect_of_host_view(view);
    return dgb_rects_overlap(&region, &rect);
}

/* Whether the task writes kept tiles of the region in which the scalar lies. */
static bool writes_around(const operand_array *arrays, int operands, const dgb_view *scalar)
{
    for (const operand_array *array = arrays; array < arrays + operands; array++) {
        if (!dgb_writes(array->view.use))
            continue;
        if (has_bytes_of(array->in.keep, scalar))
            return true;
        for (int p = 0; p < part_count(array); p++)
            if (has_bytes_of(array->parts.tiles[p].keep, scalar))
                return true;
    }
    return false;
}

/* A kept tile comes home whole, so a task must not write both one and a different tile inside it.
 */
static void separate_outputs(operand_array *arrays, int operands)
{
    static const char reason[] = "another output lies in a kept region, and cannot use its tiles";
    bool writes_kept = false, writes_alias = false;
    for (int i = 0; i < operands; i++)
        writes_kept |= dgb_writes(arrays[i].view.use) && is_kept(&arrays[i]);
    for (int i = 0; i < operands && writes_kept; i++) {
        const dgb_view *view = &arrays[i].view;
        writes_alias |=
            dgb_writes(view->use) && (arrays[i].parts.obstacle ||
                                      (view->is_returned && writes_around(arrays, operands, view)));
    }
    for (int i = 0; i < operands && writes_alias; i++) {
        give_up_parts(&arrays[i], reason);
        if (arrays[i].in.keep)
            arrays[i].parts.obstacle = reason;
        arrays[i].in = (dgb_kept_view){0};
    }
}

/* A few elements from each of many tiles may be all that a device has room for. */
static void respect_memory(operand_array *arrays, int operands, dgb_worker_set workers)
{
    static int64_t counts;
    int64_t bytes = 0;
    counts++;
    for (const operand_array *array = arrays; array < arrays + operands; array++) {
        const dgb_scattered *scattered = array->parts.scattered;
        if (part_count(array) == 0 || scattered->is_selection)
            continue;
        bytes += scattered->is_in_place ? 0 : scattered->footprint.bytes;
        for (int p = 0; p < scattered->part_count; p++) {
            dgb_tile *tile = array->parts.tiles[p].tile;
            bytes += tile->counted_in == counts ? 0 : tile->data.footprint.bytes;
            tile->counted_in = counts;
        }
    }
    for (int i = 0; i < operands && bytes > dgb_smallest_memory(workers) / 4 * 3; i++)
        give_up_parts(&arrays[i], "its kept tiles do not fit on a device together");
}

/* ---- Tasks ---- */

static dagblas_status copy_operations(dgb_task *task, const dgb_op *ops, int64_t count)
{
    while (task->op_count < count) {
        dgb_op *op = &task->ops[task->op_count];
        *op = ops[task->op_count++];
        dgb_work_add(&task->work, op);
        if (op->batch > 0 && !copy_batch_arrays(op))
            return DGB_FAIL_NO_MEMORY();
    }
    return DAGBLAS_SUCCESS;
}

static int count_pieces(const operand_array *array)
{
    if (part_count(array) > 0)
        return part_count(array);
    if (array->fixed.array)
        return dgb_count_fixed_pieces(&array->view, array->fixed);
    return array->is_listed || array->view.use != DGB_UNUSED
               ? dgb_count_pieces(&array->view, array->in)
               : 0;
}

static dagblas_status resolve_scattered(dgb_node *node, operand_array *array,
                                        dgb_location *location, dgb_piece *pieces)
{
    dgb_scattered *scattered = array->parts.scattered;
    if (scattered->part_count > 0) {
        dgb_resolve_parts(node, &array->view, &array->parts, pieces);
    } else if (array->is_listed || scattered->is_selection) {
        dgb_footprint footprint = scattered->footprint;
        scattered->footprint = (dgb_footprint){0};
        DGB_TRY(dgb_resolve_footprint(node, &array->view, footprint, pieces));
        location->selection =
            scattered->is_selection ? &node->accesses[pieces->tile].tile->data.footprint : NULL;
        return DAGBLAS_SUCCESS;
    } else {
        return dgb_resolve_view(node, &array->view, array->in, pieces);
    }
    location->scattered = scattered;
    location->selection = scattered->is_selection ? &scattered->footprint : NULL;
    array->parts.scattered = NULL;
    return DAGBLAS_SUCCESS;
}

/* A scalar in a kept region is a tile by itself, which the region holds on to. */
static void keep_scalar(dgb_node *node, const dgb_view *view, const dgb_piece *piece)
{
    dgb_keep *keep = dgb_find_in_keeps(view).keep;
    if (!keep)
        return;
    node->uses_kept_tiles = true;
    dgb_keep_hold_scalar(keep, node->accesses[piece->tile].tile);
}

static dagblas_status resolve_operand(dgb_node *node, operand_array *array, int operand,
                                      const dgb_view *around)
{
    dgb_location *location = &node->task.locations[operand];
    dgb_piece *first = &node->task.pieces[location->first_piece];
    if (array->parts.obstacle)
        dgb_note_detour(node->call, array->view.name, array->parts.obstacle);
    if (array->parts.scattered)
        return resolve_scattered(node, array, location, first);
    if (array->fixed.array)
        return dgb_resolve_fixed(node, &array->view, array->fixed, first);
    if (array->is_listed) {
        *first = (dgb_piece){0};
    } else if (around && around->rows > node->task.ops->operand[operand].rows) {
        DGB_TRY(dgb_resolve_block(node, &node->task.ops->operand[operand], around, first));
    } else if (location->piece_count > 0) {
        DGB_TRY(dgb_resolve_view(node, &array->view, array->in, first));
        if (array->view.is_returned)
            keep_scalar(node, &array->view, first);
    }
    return DAGBLAS_SUCCESS;
}

static dagblas_status make_task(dgb_call *call, const dgb_op *ops, int64_t count,
                                operand_array *arrays, int operands, const dgb_view *around,
                                dgb_node **node)
{
    dgb_location locations[DGB_MOST_OPERANDS];
    int pieces = 0;
    for (int i = 0; i < operands; i++) {
        const operand_array *array = &arrays[i];
        locations[i] = (dgb_location){.first_piece = pieces,
                                      .piece_count = count_pieces(array),
                                      .rows = array->view.rows,
                                      .cols = array->view.cols,
                                      .is_listed = array->is_listed};
        pieces += locations[i].piece_count;
    }

    DGB_TRY(dgb_node_create(call, DGB_NODE_TASK, pieces, count, node));
    dgb_task *task = &(*node)->task;
    memcpy(task->locations, locations, (size_t)operands * sizeof *locations);
    task->operand_count = operands;
    DGB_TRY(copy_operations(task, ops, count));
    for (int i = 0; i < operands; i++)
        DGB_TRY(resolve_operand(*node, &arrays[i], i, around ? &around[i] : NULL));
    for (; task->tile_count < (*node)->access_count; task->tile_count++) {
        const dgb_access *access = &(*node)->accesses[task->tile_count];
        task->tiles[task->tile_count] =
            (dgb_tile_use){.data = &access->tile->data, .use = access->use};
    }
    return DAGBLAS_SUCCESS;
}

static dagblas_status select_elements(operand_array *array, dgb_footprint selection)
{
    DGB_TRY(find_parts(array, selection));
    array->parts.scattered->is_selection = true;
    return DAGBLAS_SUCCESS;
}

dagblas_status dgb_resolve_task(dgb_call *call, const dgb_op *ops, int64_t count,
                                const dgb_view *around, const dgb_footprint *selections,
                                dgb_node **node)
{
    const bool is_batch = ops->batch > 0;
    const int operands = is_batch ? DGB_OPERANDS : (int)count * DGB_OPERANDS;
    operand_array arrays[DGB_MOST_OPERANDS];
    dagblas_status status = DAGBLAS_SUCCESS;
    bool has_parts = false;
    for (int i = 0; i < operands; i++) {
        arrays[i] = (operand_array){.view = *dgb_operand_of(ops, i)};
        if (call->fixed && !is_batch && arrays[i].view.use != DGB_UNUSED)
            arrays[i].fixed = dgb_find_in_fixed(call->fixed, &arrays[i].view);
        const dagblas_status own = selections && selections[i].count > 0
                                       ? select_elements(&arrays[i], selections[i])
                                       : locate(&arrays[i], ops, is_batch ? count : 1, i);
        status = own == DAGBLAS_SUCCESS ? status : own;
        has_parts |= arrays[i].parts.scattered != NULL;
    }
    if (status == DAGBLAS_SUCCESS) {
        if (has_parts)
            respect_memory(arrays, operands, call->options.workers);
        separate_outputs(arrays, operands);
        status = make_task(call, ops, count, arrays, operands, around, node);
    }
    for (int i = 0; i < operands && has_parts; i++)
        dgb_kept_parts_free(&arrays[i].parts);
    return status;
}
