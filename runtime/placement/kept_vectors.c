#include "runtime/placement/kept_vectors.h"

#include <stdlib.h>
#include <string.h>

#include "runtime/graph/call.h"
#include "runtime/placement/add_task.h"
#include "runtime/placement/shares.h"

typedef struct vector_loop {
    dgb_local_tiler *tiler;
    const dgb_op *op;
    int devices;
    dgb_vectors vectors;
    dgb_shares shares;
    /* A reduction carries a tally through the tiles of each berth. */
    dgb_view tallies[DGB_MOST_WORKERS];
} vector_loop;

static bool goes_along(const dgb_op *op, int operand)
{
    return operand < 3 && op->operand[operand].use != DGB_UNUSED &&
           dgb_opcode_has(op->code, operand < 2 ? DGB_ALONG_A_AND_B : DGB_ALONG_C);
}

/* False if there is nothing to divide, or the order of the elements matters. */
static bool find_vectors(const dgb_op *op, dgb_vectors *vectors)
{
    bool meets_cut_region = false;
    for (int i = 0; i < DGB_OPERANDS; i++) {
        const dgb_view *view = &op->operand[i];
        if (!goes_along(op, i))
            continue;
        if (dgb_vector_step(view) == 0 && dgb_writes(view->use))
            return false;
        if (dgb_vector_step(view) == 0)
            continue;
        vectors->n = view->rows * view->cols;
        vectors->view[i] = view;
        vectors->keep[i] = dgb_keep_overlapping(view);
        meets_cut_region |= vectors->keep[i] && dgb_keep_is_cut(vectors->keep[i]);
    }
    return meets_cut_region;
}

/* One device gathers a row or a column sooner than it runs a task for each tile. */
static bool are_all_blocks(const dgb_vectors *vectors)
{
    for (int i = 0; i < DGB_OPERANDS; i++)
        if (vectors->keep[i] && !dgb_find_in_keeps(vectors->view[i]).keep)
            return false;
    return true;
}

/* ---- Which operand stays where it is, and how the others come to it ---- */

/* Then a tile that travels whole is of use to other shares too. */
static bool fills_its_tiles(const vector_loop *loop, int operand)
{
    const dgb_keep *keep = loop->vectors.keep[operand];
    const int64_t tile =
        dgb_min(keep->edge, keep->view.rows) * dgb_min(keep->edge, keep->view.cols);
    return dgb_keep_is_cut(keep) && llabs(dgb_vector_step(loop->vectors.view[operand])) == 1 &&
           loop->vectors.n >= tile * keep->tile_rows;
}

static int anchor_of(const vector_loop *loop, const dgb_share *share)
{
    int largest = 0;
    for (int i = 0; i < DGB_OPERANDS; i++) {
        if (loop->vectors.keep[i] && dgb_writes(loop->op->operand[i].use) &&
            fills_its_tiles(loop, i))
            return i;
        if (share->tile_elements[i] > share->tile_elements[largest])
            largest = i;
    }
    return largest;
}

static bool travels_packed(const vector_loop *loop, const dgb_share *share, int operand, int anchor)
{
    const dgb_keep *keep = loop->vectors.keep[operand];
    if (loop->devices < 2 || !keep ||
        (keep == loop->vectors.keep[anchor] && share->tile[operand] == share->tile[anchor]))
        return false;
    return 2 * share->elements <= share->tile_elements[operand] &&
           (dgb_writes(loop->op->operand[operand].use) || !fills_its_tiles(loop, operand));
}

/* ---- The tasks of a share ---- */

/* A row stays a row, for the operations that take a vector as a matrix. */
static dgb_view packed_shape(dgb_view vector, int64_t elements)
{
    const bool is_row = vector.cols > 1;
    vector.rows = vector.ld = is_row ? 1 : elements;
    vector.cols = is_row ? elements : 1;
    return vector;
}

/* `from` has the whole vector for each operand of which the task takes the share. */
static dagblas_status submit_share(const vector_loop *loop, const dgb_share *share,
                                   const dgb_op *op, const dgb_view *const from[DGB_OPERANDS],
                                   dgb_anchors anchors)
{
    dgb_footprint selections[DGB_OPERANDS] = {0};
    bool has_all = true;
    for (int i = 0; i < DGB_OPERANDS && has_all; i++)
        has_all = !from[i] || dgb_select_share(from[i], share, &selections[i]);
    if (has_all)
        return dgb_submit_anchored(loop->tiler, op, 1, selections, anchors);
    for (int i = 0; i < DGB_OPERANDS; i++)
        dgb_footprint_free(&selections[i]);
    return DGB_FAIL_NO_MEMORY();
}

/* Between a vector's share and its packed copy, on the device that holds the vector's tile. */
static dagblas_status copy_share(const vector_loop *loop, const dgb_share *share,
                                 const dgb_view *vector, const dgb_view *copy, bool packs)
{
    const int side = packs ? 0 : 1;
    dgb_op op = {.code = DGB_COPY, .type = vector->type, .n = share->elements};
    op.operand[side] = packed_shape(*vector, op.n);
    op.operand[!side] = *copy;
    op.a.use = DGB_READ;
    op.b.use = DGB_WRITE;
    op.a.conjugated = op.b.conjugated = false;
    const dgb_view *from[DGB_OPERANDS] = {0};
    from[side] = vector;
    return submit_share(loop, share, &op, from, (dgb_anchors){.operands = 1U << side});
}

static dagblas_status pack(const vector_loop *loop, const dgb_share *share, const dgb_view *vector,
                           dgb_view *copy)
{
    dgb_tiler *tiler = &loop->tiler->methods;
    copy->base = tiler->temporary(tiler, vector->type, share->elements, 1).base;
    copy->offset = 0;
    copy->is_temporary = true;
    if (!copy->base)
        return DGB_FAIL_NO_MEMORY();
    return dgb_reads(vector->use) ? copy_share(loop, share, vector, copy, true) : DAGBLAS_SUCCESS;
}

static dagblas_status attach_tally(vector_loop *loop, const dgb_share *share, int anchor,
                                   dgb_op *op)
{
    const dgb_view first = dgb_vector_block(loop->vectors.view[anchor], share->indices->first, 1);
    dgb_view *tally = &loop->tallies[dgb_max(dgb_berth_of(&first, loop->devices), 0)];
    dgb_tiler *tiler = &loop->tiler->methods;
    if (tally->base)
        tally->use = DGB_READ_WRITE;
    else
        *tally = tiler->temporary(tiler, DAGBLAS_INT64, DGB_TALLY_WORDS, 1);
    tally->name = op->c.name;
    op->d = *tally;
    if (loop->devices == 1 && share == &loop->shares.list[loop->shares.count - 1])
        op->d.use = DGB_READ;
    else
        op->c = (dgb_view){0};
    if (!tally->base)
        return DGB_FAIL_NO_MEMORY();
    if (!dgb_opcode_has(op->code, DGB_FINDS_INDEX))
        return DAGBLAS_SUCCESS;

    const int64_t bytes = share->entries * (int64_t)sizeof *share->indices;
    void *indices = dgb_call_temporary(loop->tiler->call, bytes);
    if (!indices)
        return DGB_FAIL_NO_MEMORY();
    op->indices = memcpy(indices, share->indices, (size_t)bytes);
    op->k = share->entries;
    return DAGBLAS_SUCCESS;
}

static dagblas_status work_on_share(vector_loop *loop, const dgb_share *share)
{
    const dgb_vectors *vectors = &loop->vectors;
    const int anchor = anchor_of(loop, share);
    dgb_anchors anchors = {.operands = 1U << anchor};
    const dgb_view *from[DGB_OPERANDS] = {0};
    dgb_op op = *loop->op;
    op.n = share->elements;
    for (int i = 0; i < DGB_OPERANDS; i++) {
        if (!vectors->view[i])
            continue;
        op.operand[i] = packed_shape(op.operand[i], op.n);
        if (travels_packed(loop, share, i, anchor)) {
            DGB_TRY(pack(loop, share, vectors->view[i], &op.operand[i]));
        } else {
            from[i] = vectors->view[i];
            anchors.peers |= vectors->keep[i] && i != anchor ? 1U << i : 0;
        }
    }
    if (dgb_opcode_has(op.code, DGB_CARRIES_TALLY) && loop->shares.count > 1)
        DGB_TRY(attach_tally(loop, share, anchor, &op));
    DGB_TRY(submit_share(loop, share, &op, from, anchors));
    for (int i = 0; i < DGB_OPERANDS; i++)
        if (vectors->view[i] && !from[i] && dgb_writes(op.operand[i].use))
            DGB_TRY(copy_share(loop, share, vectors->view[i], &op.operand[i], false));
    return DAGBLAS_SUCCESS;
}

/* ---- The loop ---- */

/* Into the first, and from that into the result. */
static dagblas_status merge_tallies(const vector_loop *loop)
{
    dgb_view tallies[DGB_MOST_WORKERS + 1] = {0};
    int count = 0;
    for (int berth = 0; berth < loop->devices; berth++)
        if (loop->tallies[berth].base)
            tallies[count++] = loop->tallies[berth];
    for (int next = 1; count > 0 && next < dgb_max(count, 2); next++) {
        const bool is_last = next >= count - 1;
        dgb_op op = {.code = loop->op->code, .type = loop->op->type, .alpha = loop->op->alpha};
        op.b = tallies[next];
        op.b.use = next < count ? DGB_READ : DGB_UNUSED;
        op.c = is_last ? loop->op->c : (dgb_view){0};
        op.d = tallies[0];
        op.d.use = is_last ? DGB_READ : DGB_READ_WRITE;
        DGB_TRY(dgb_submit_anchored(loop->tiler, &op, 1, NULL, (dgb_anchors){.operands = 1U << 3}));
    }
    return DAGBLAS_SUCCESS;
}

static dagblas_status work_on_shares(vector_loop *loop)
{
    for (int64_t i = 0; i < loop->shares.count; i++)
        DGB_TRY(work_on_share(loop, &loop->shares.list[i]));
    return loop->devices > 1 ? merge_tallies(loop) : DAGBLAS_SUCCESS;
}

dagblas_status dgb_submit_on_kept_vectors(dgb_local_tiler *tiler, const dgb_op *op)
{
    const int devices = dgb_device_count(tiler->call->options.workers);
    dgb_vectors vectors = {0};
    if (devices == 0 || !find_vectors(op, &vectors) || (devices == 1 && are_all_blocks(&vectors)))
        return tiler->methods.submit(&tiler->methods, op, 1, (dgb_position){0});

    vector_loop loop = {.tiler = tiler, .op = op, .devices = devices, .vectors = vectors};
    dagblas_status status = dgb_find_shares(&vectors, &loop.shares);
    if (status == DAGBLAS_SUCCESS)
        status = loop.shares.count > 0
                     ? work_on_shares(&loop)
                     : tiler->methods.submit(&tiler->methods, op, 1, (dgb_position){0});
    dgb_shares_free(&loop.shares);
    return status;
}
