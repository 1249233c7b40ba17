#include "runtime/graph/hollow.h"

#include <stdlib.h>

#include "runtime/graph/call.h"
#include "runtime/graph/visit.h"
#include "runtime/memory/keep.h"

/* Whether the elements that lie from `least` to `most` rows below the diagonal are all in the
 * mask's triangle. */
static bool is_on_its_side(const dgb_mask *mask, int64_t least, int64_t most)
{
    return mask->part == DGB_LOWER ? least >= mask->diagonal : most <= mask->diagonal;
}

bool dgb_is_within(const dgb_mask *mask, const dgb_view *view, const dgb_piece *piece)
{
    const int64_t top = piece->offset % mask->order, left = piece->offset / mask->order;
    if ((piece->cols > 1 && piece->ld != mask->order) || top < mask->top || left < mask->left ||
        top + piece->rows > mask->bottom || left + piece->cols > mask->right)
        return false;
    const bool is_whole_view = piece->rows == view->rows && piece->cols == view->cols;
    const dgb_part part = is_whole_view && view->storage == DGB_FULL ? view->part : DGB_WHOLE;
    return is_on_its_side(mask, top - left - (part == DGB_LOWER ? 0 : piece->cols - 1),
                          top - left + (part == DGB_UPPER ? 0 : piece->rows - 1));
}

bool dgb_moves_are_within(const dgb_mask *mask, const dgb_move *moves, int64_t count)
{
    for (const dgb_move *move = moves; move < moves + count; move++)
        for (int64_t run = 0; run < move->count; run++) {
            const int64_t at = move->at + run * move->pitch, row = at % mask->order;
            const dgb_mask_rows rows = dgb_rows_of_mask(mask, at / mask->order);
            if (row < rows.top || row + move->run > rows.bottom)
                return false;
        }
    return true;
}

/* ---- Outputs that a loop overwrites ---- */

/* Whether no device has a copy, nor will have before the next call. */
static bool is_only_at_home(const dgb_tile *tile)
{
    if (tile->state == DGB_OUTDATED)
        return true;
    if (!LIST_EMPTY(&tile->readers))
        return false;
    return tile->writer ? tile->delivery == tile->writer && tile->writer->kind != DGB_NODE_TASK
                        : !tile->data.handle && !tile->data.leases && !tile->data.is_written;
}

static bool is_in_one_operand(const dgb_task *task, int operand, int tile)
{
    for (int i = 0; i < task->operand_count; i++)
        for (int p = 0; i != operand && p < task->locations[i].piece_count; p++)
            if (task->pieces[task->locations[i].first_piece + p].tile == tile)
                return false;
    return true;
}

/* What the output covers of the tile that holds its block. False if no mask can say that. */
static bool find_cover(const dgb_view *output, const dgb_view *block, const dgb_piece *piece,
                       const dgb_tile *tile, dgb_mask *mask)
{
    const dgb_kept_view in = dgb_find_in_keeps(output);
    const int64_t size = dgb_size_of(output->type), elements = tile->data.footprint.bytes / size;
    const int64_t order = piece->ld, cols = dgb_ceil_div(elements, order);
    const int64_t start = block->offset - output->offset;
    const int64_t top = piece->offset % order - start % output->ld;
    const int64_t left = piece->offset / order - start / output->ld;
    if (!in.keep || dgb_max(order, cols) > INT32_MAX ||
        (in.has_own_pitch && (order != output->ld || in.row % order + output->rows > order)))
        return false;
    const int64_t diagonal = output->part == DGB_WHOLE ? -cols : top - left;
    *mask = (dgb_mask){.part = output->part == DGB_WHOLE ? DGB_LOWER : output->part,
                       .element_size = (int32_t)size,
                       .order = (int32_t)order,
                       .top = (int32_t)dgb_max(top, 0),
                       .bottom = (int32_t)dgb_min(top + output->rows, order),
                       .left = (int32_t)dgb_max(left, 0),
                       .right = (int32_t)dgb_min(left + output->cols, cols),
                       .diagonal = (int32_t)dgb_max(dgb_min(diagonal, order), -cols)};
    if (mask->top == 0 && mask->bottom == order && mask->left == 0 && mask->right == cols &&
        is_on_its_side(mask, 1 - cols, order - 1))
        *mask = DGB_NO_MASK;
    return true;
}

void dgb_spare_upload(dgb_node *node, const dgb_view *output)
{
    dgb_task *task = &node->task;
    const int operand = dgb_op_output(task->ops);
    const dgb_view *block = &task->ops->operand[operand];
    const dgb_location *location = &task->locations[operand];
    const dgb_piece *piece = &task->pieces[location->first_piece];
    dgb_access *access = &node->accesses[piece->tile];
    dgb_mask mask;
    if (access->use == DGB_WRITE || !access->is_first_of_call || block->use != DGB_WRITE ||
        location->piece_count != 1 || !is_in_one_operand(task, operand, piece->tile) ||
        !find_cover(output, block, piece, access->tile, &mask) ||
        (mask.part != DGB_WHOLE && !is_only_at_home(access->tile)))
        return;
    task->tiles[piece->tile].use = access->use = DGB_WRITE;
    access->mask = mask;
    access->is_within_mask = mask.part != DGB_WHOLE;
}

/* ---- Filling ---- */

/* Equal gaps, as those between the columns of a block, make one move. */
static void add_gap(dgb_patch *patch, int64_t from, int64_t to, int64_t pitch)
{
    if (from >= to)
        return;
    dgb_move *last = patch->move_count > 0 ? &patch->moves[patch->move_count - 1] : NULL;
    if (last && last->run == to - from && last->at + last->count * last->pitch == from)
        last->count++;
    else
        patch->moves[patch->move_count++] = (dgb_move){
            .at = from, .pitch = dgb_max(pitch, to - from), .run = to - from, .count = 1};
    patch->bytes += (to - from) * patch->element_size;
}

void dgb_plan_filling(dgb_access *access)
{
    const dgb_mask *mask = &access->tile->hollow;
    dgb_move *moves = malloc((size_t)(mask->right - mask->left + 1) * sizeof *moves);
    access->visit = moves ? calloc(1, sizeof *access->visit) : NULL;
    if (!access->visit) {
        free(moves);
        return;
    }
    access->node->has_visits = true;
    access->visit->use = DGB_WRITE;
    dgb_patch *patch = &access->visit->patch;
    *patch = (dgb_patch){
        .tile = &access->tile->data, .moves = moves, .element_size = mask->element_size};
    int64_t done = 0;
    for (int64_t col = mask->left; col < mask->right; col++) {
        const dgb_mask_rows rows = dgb_rows_of_mask(mask, col);
        if (rows.top >= rows.bottom)
            continue;
        add_gap(patch, done, col * mask->order + rows.top, mask->order);
        done = col * mask->order + rows.bottom;
    }
    add_gap(patch, done, patch->tile->footprint.bytes / mask->element_size, mask->order);
    if (patch->bytes == 0)
        dgb_cancel_visit(access);
}
