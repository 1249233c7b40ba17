#include "runtime/graph/resolve.h"

#include <stdlib.h>
#include <string.h>

#include "common/message.h"
#include "runtime/graph/call.h"
#include "runtime/memory/keep.h"
#include "runtime/memory/region.h"

/* ---- Accesses ---- */

/* Takes over the reference to the tile. Returns the access's index, or -1 without a tile. */
static int add_access(dgb_node *node, dgb_tile *tile, const char *name, dgb_use use, dgb_mask mask,
                      bool stays)
{
    if (!tile)
        return -1;
    dgb_access *access = tile->newest_access;
    if (access && access->node == node) {
        dgb_tile_release(tile);
        if (dgb_writes(use) && dgb_writes(access->use)) {
            mask = (dgb_mask){.part = DGB_WHOLE};
            stays &= access->stays;
        }
    } else {
        access = tile->newest_access = &node->accesses[node->access_count++];
        *access = (dgb_access){.node = node, .tile = tile, .name = name};
    }
    access->use |= use;
    if (dgb_writes(use)) {
        access->mask = mask;
        access->stays = stays;
    }
    return (int)(access - node->accesses);
}

/* For a view that covers all of a tile or only some. What it does not overwrite must survive. */
static int access_tile(dgb_node *node, dgb_tile *tile, const dgb_view *view, bool covers_tile,
                       bool stays)
{
    const bool is_triangle = view->part != DGB_WHOLE && view->storage == DGB_FULL;
    dgb_use use = view->use;
    if (dgb_writes(use) && (is_triangle || !covers_tile))
        use = DGB_READ_WRITE;
    dgb_mask mask = {.part = DGB_WHOLE};
    if (is_triangle && covers_tile)
        mask = (dgb_mask){view->part, view->rows, dgb_size_of(view->type)};
    return add_access(node, tile, view->name, use, mask, stays);
}

/* ---- Pieces ---- */

static int64_t tiles_spanned(int64_t first, int64_t count, int64_t edge)
{
    return (first + count - 1) / edge - first / edge + 1;
}

static int count_pieces(const dgb_view *view, dgb_kept_view in)
{
    if (!in.keep || in.has_own_pitch)
        return 1;
    return (int)(tiles_spanned(in.row, view->rows, in.keep->edge) *
                 tiles_spanned(in.col, view->cols, in.keep->edge));
}

static dgb_piece resolve_kept_piece(dgb_node *node, const dgb_view *view, dgb_kept_view in,
                                    int64_t i, int64_t j)
{
    const dgb_view block = dgb_keep_block(in.keep, i, j);
    const int64_t tile_row = i * in.keep->edge, tile_col = j * in.keep->edge;
    const int64_t top = dgb_max(in.row, tile_row), left = dgb_max(in.col, tile_col);
    dgb_piece piece = {.row = top - in.row,
                       .col = left - in.col,
                       .rows = dgb_min(in.row + view->rows, tile_row + block.rows) - top,
                       .cols = dgb_min(in.col + view->cols, tile_col + block.cols) - left,
                       .offset = top - tile_row + (left - tile_col) * block.rows,
                       .ld = block.rows};
    const bool is_whole_view = piece.rows == view->rows && piece.cols == view->cols;
    const bool covers_tile = piece.rows == block.rows && piece.cols == block.cols &&
                             (is_whole_view || view->part == DGB_WHOLE);
    piece.tile = access_tile(node, dgb_keep_tile(in.keep, i, j), view, covers_tile,
                             in.keep->context == node->call->context);
    return piece;
}

/* The first block that a call overwrites spares the tile its upload, as the rest will follow. */
static dagblas_status resolve_block(dgb_node *node, const dgb_view *block, const dgb_view *around,
                                    dgb_piece *piece)
{
    dgb_tile *tile = dgb_tile_get(dgb_footprint_of_rect(dgb_rect_of_host_view(around)));
    const bool is_first =
        tile && (!tile->newest_access || tile->newest_access->node->call != node->call);
    *piece = (dgb_piece){.tile = access_tile(node, tile, block, is_first, false),
                         .rows = block->rows,
                         .cols = block->cols,
                         .offset = block->offset - around->offset,
                         .ld = around->rows};
    return tile ? DAGBLAS_SUCCESS : DGB_FAIL_NO_MEMORY();
}

/* Fills in the pieces, column by column, unless `pieces` is NULL. */
static dagblas_status resolve_view(dgb_node *node, const dgb_view *view, dgb_kept_view in,
                                   dgb_piece *pieces)
{
    const int count = count_pieces(view, in);
    for (int p = 0; p < count; p++) {
        dgb_piece piece = {.rows = view->rows, .cols = view->cols, .ld = view->rows};
        node->uses_kept_tiles |= in.keep != NULL;
        if (in.has_own_pitch) {
            piece.offset = in.row;
            piece.ld = view->ld;
            piece.tile = access_tile(node, dgb_keep_tile(in.keep, 0, 0), view, false,
                                     in.keep->context == node->call->context);
        } else if (in.keep) {
            const int64_t edge = in.keep->edge, height = tiles_spanned(in.row, view->rows, edge);
            piece = resolve_kept_piece(node, view, in, in.row / edge + p % height,
                                       in.col / edge + p / height);
        } else {
            dgb_tile *tile = dgb_tile_get(dgb_footprint_of_rect(dgb_rect_of_host_view(view)));
            piece.tile = access_tile(node, tile, view, true, view->is_temporary);
        }
        if (piece.tile < 0)
            return DGB_FAIL_NO_MEMORY();
        if (pieces)
            pieces[p] = piece;
    }
    return DAGBLAS_SUCCESS;
}

dagblas_status dgb_resolve_host_access(dgb_call *call, dgb_node_kind kind, const dgb_view *views,
                                       int count, dgb_node **node)
{
    int64_t accesses = 0;
    for (int i = 0; i < count; i++)
        if (!dgb_view_is_empty(&views[i]))
            accesses += count_pieces(&views[i], dgb_find_in_keeps(&views[i]));
    DGB_TRY(dgb_node_create(call, kind, accesses, count, node));
    for (int i = 0; i < count; i++) {
        (*node)->views[i] = views[i];
        if (!dgb_view_is_empty(&views[i]))
            DGB_TRY(resolve_view(*node, &views[i], dgb_find_in_keeps(&views[i]), NULL));
    }
    return DAGBLAS_SUCCESS;
}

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

/* One tile that lists the operand's rectangle in every problem that uses it. */
static dagblas_status resolve_list(dgb_node *node, int operand, dgb_piece *piece)
{
    const dgb_task *task = &node->task;
    int64_t problems = 0, count = 0;
    for (int64_t g = 0; g < task->op_count; g++)
        problems += task->ops[g].batch;
    dgb_rect *rects = malloc((size_t)dgb_max(problems, 1) * sizeof *rects);
    if (!rects)
        return DGB_FAIL_NO_MEMORY();

    dgb_use use = DGB_UNUSED;
    for (const dgb_op *op = task->ops; op < task->ops + task->op_count; op++) {
        use |= op->operand[operand].use;
        for (int64_t p = 0; p < op->batch; p++) {
            const dgb_view view = dgb_operand_of_problem(op, operand, p);
            if (view.use != DGB_UNUSED)
                rects[count++] = dgb_rect_of_host_view(&view);
        }
    }
    *piece = (dgb_piece){0};
    if (count == 0) {
        free(rects);
        return DAGBLAS_SUCCESS;
    }
    dgb_footprint footprint;
    if (!dgb_footprint_of_list(&footprint, rects, count))
        return DGB_FAIL_NO_MEMORY();
    piece->tile = add_access(node, dgb_tile_get(footprint), task->ops->operand[operand].name, use,
                             (dgb_mask){0}, false);
    return piece->tile < 0 ? DGB_FAIL_NO_MEMORY() : DAGBLAS_SUCCESS;
}

/* ---- Tasks ---- */

/* An operand as one array, if it is one: a strided batch's problems may lie side by side. */
typedef struct operand_array {
    dgb_view view;
    dgb_kept_view in;
    bool is_listed;
} operand_array;

static operand_array array_of(const dgb_op *ops, int64_t count, int operand)
{
    operand_array array = {.view = ops->operand[operand], .is_listed = count > 1};
    dgb_view *view = &array.view;
    if (array.is_listed || view->use == DGB_UNUSED)
        return array;
    if (ops->batch > 0) {
        const bool is_side_by_side = view->stride == view->ld * view->cols;
        array.is_listed = view->pointers || (view->stride != 0 && !is_side_by_side);
        view->cols *= is_side_by_side ? ops->batch : 1;
        view->part = DGB_WHOLE;
    }
    if (!array.is_listed && !view->is_returned)
        array.in = dgb_find_in_keeps(view);
    return array;
}

/* A kept tile comes home whole, so a task must not write both one and a different tile inside it.
 */
static void separate_outputs(operand_array arrays[DGB_OPERANDS])
{
    for (int kept = 0; kept < DGB_OPERANDS; kept++)
        for (int other = 0; other < DGB_OPERANDS && arrays[kept].in.keep; other++) {
            const dgb_view *view = &arrays[other].view;
            if (!dgb_writes(arrays[kept].view.use) || !dgb_writes(view->use) ||
                arrays[other].in.keep || !dgb_keep_overlapping(view))
                continue;
            for (int i = 0; i < DGB_OPERANDS; i++)
                arrays[i].in = (dgb_kept_view){0};
        }
}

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

dagblas_status dgb_resolve_task(dgb_call *call, const dgb_op *ops, int64_t count,
                                const dgb_view *around, dgb_node **node)
{
    operand_array arrays[DGB_OPERANDS];
    for (int i = 0; i < DGB_OPERANDS; i++)
        arrays[i] = array_of(ops, count, i);
    separate_outputs(arrays);

    dgb_location locations[DGB_OPERANDS];
    int pieces = 0;
    for (int i = 0; i < DGB_OPERANDS; i++) {
        const operand_array *array = &arrays[i];
        const bool is_used = array->is_listed || array->view.use != DGB_UNUSED;
        locations[i] = (dgb_location){pieces, is_used ? count_pieces(&array->view, array->in) : 0,
                                      array->view.rows, array->view.cols, array->is_listed};
        pieces += locations[i].piece_count;
    }

    DGB_TRY(dgb_node_create(call, DGB_NODE_TASK, pieces, count, node));
    dgb_task *task = &(*node)->task;
    memcpy(task->locations, locations, sizeof locations);
    DGB_TRY(copy_operations(task, ops, count));
    for (int i = 0; i < DGB_OPERANDS; i++) {
        dgb_piece *first = &task->pieces[locations[i].first_piece];
        if (arrays[i].is_listed)
            DGB_TRY(resolve_list(*node, i, first));
        else if (around && around[i].rows > ops->operand[i].rows)
            DGB_TRY(resolve_block(*node, &ops->operand[i], &around[i], first));
        else if (locations[i].piece_count > 0)
            DGB_TRY(resolve_view(*node, &arrays[i].view, arrays[i].in, first));
    }
    for (; task->tile_count < (*node)->access_count; task->tile_count++) {
        const dgb_access *access = &(*node)->accesses[task->tile_count];
        task->tiles[task->tile_count] =
            (dgb_tile_use){.data = &access->tile->data, .use = access->use};
    }
    return DAGBLAS_SUCCESS;
}
