/* The nodes that work in host memory. */
#include <stdlib.h>
#include <string.h>

#include "common/message.h"
#include "runtime/graph/call.h"
#include "runtime/graph/pieces.h"
#include "runtime/graph/resolve.h"
#include "runtime/graph/visit.h"
#include "runtime/memory/region.h"

typedef struct host_region {
    dgb_kept_view in;
    dgb_kept_parts parts;
    int part_count;
} host_region;

/* Only the parts say what a visit has to copy. */
static dagblas_status locate(const dgb_view *view, bool needs_parts, host_region *region)
{
    region->in = dgb_find_in_keeps(view);
    if (!region->in.is_no_block && !(needs_parts && region->in.keep))
        return DAGBLAS_SUCCESS;
    DGB_TRY(dgb_find_kept_parts(dgb_footprint_of_rect(dgb_rect_of_host_view(view)), view->type,
                                &region->parts));
    region->part_count = region->parts.scattered->part_count;
    return DAGBLAS_SUCCESS;
}

/* ---- Visits ---- */

/* DAGBLAS_CHECK compares whole tiles. */
static bool may_visit(dgb_node_kind kind, const dgb_view *views, int count)
{
    if ((kind != DGB_NODE_HOST_TASK && kind != DGB_NODE_ACQUIRE) || dgb_settings.check ||
        dgb_worker_count == DGB_FIRST_DEVICE)
        return false;
    const dgb_keep *keep =
        count == 1 && !dgb_view_is_empty(views) ? dgb_keep_overlapping(views) : NULL;
    return count > 1 || (keep && !dgb_cover_same_bytes(&keep->view, views));
}

static dagblas_status add_to_visit(dgb_access *access, const dgb_view *view, const dgb_move *moves,
                                   const dgb_tile_part *part)
{
    if (!access->visit && !(access->visit = calloc(1, sizeof *access->visit)))
        return DGB_FAIL_NO_MEMORY();
    dgb_patch *patch = &access->visit->patch;
    dgb_move *all =
        realloc(patch->moves, (size_t)(patch->move_count + part->move_count) * sizeof *all);
    if (!all)
        return DGB_FAIL_NO_MEMORY();
    memcpy(all + patch->move_count, moves + part->first_move,
           (size_t)part->move_count * sizeof *all);
    const int64_t size = dgb_size_of(view->type);
    *patch = (dgb_patch){.tile = &access->tile->data,
                         .moves = all,
                         .move_count = patch->move_count + part->move_count,
                         .element_size = size,
                         .bytes = patch->bytes + part->elements * size};
    access->visit->use |= view->use;
    return DAGBLAS_SUCCESS;
}

/* A call through another context relies on the tile's next writer to bring its output home. */
static bool is_worth_a_visit(const dgb_access *access)
{
    const dgb_tile *tile = access->tile;
    const bool is_due_home = tile->needs_delivery && tile->is_due_home;
    return 2 * access->visit->patch.bytes <= tile->data.footprint.bytes &&
           !(is_due_home && dgb_writes(access->use));
}

/* None if a region meets a kept one in host memory, as that tile comes home anyway. */
static dagblas_status plan_visits(dgb_node *node, const host_region *regions)
{
    for (int i = 0; i < node->view_count; i++)
        if (regions[i].parts.obstacle)
            return DAGBLAS_SUCCESS;
    node->has_visits = true;
    for (int i = 0; i < node->view_count; i++) {
        const dgb_kept_parts *parts = &regions[i].parts;
        for (int p = 0; p < regions[i].part_count; p++)
            DGB_TRY(add_to_visit(parts->tiles[p].tile->newest_access, &node->views[i],
                                 parts->scattered->moves, &parts->scattered->parts[p]));
    }
    for (int i = 0; i < node->access_count; i++)
        if (node->accesses[i].visit && !is_worth_a_visit(&node->accesses[i]))
            dgb_cancel_visit(&node->accesses[i]);
    return DAGBLAS_SUCCESS;
}

/* ---- Nodes ---- */

static dagblas_status make_node(dgb_call *call, dgb_node_kind kind, const dgb_view *views,
                                host_region *regions, int count, dgb_node **node)
{
    const bool visits = may_visit(kind, views, count);
    int64_t accesses = 0;
    for (int i = 0; i < count; i++) {
        if (dgb_view_is_empty(&views[i]))
            continue;
        DGB_TRY(locate(&views[i], visits, &regions[i]));
        accesses += regions[i].part_count > 0 ? regions[i].part_count
                                              : dgb_count_pieces(&views[i], regions[i].in);
    }
    DGB_TRY(dgb_node_create(call, kind, accesses, count, node));
    for (int i = 0; i < count; i++) {
        (*node)->views[i] = views[i];
        if (regions[i].part_count > 0)
            dgb_resolve_parts(*node, &views[i], &regions[i].parts, NULL);
        else if (!dgb_view_is_empty(&views[i]))
            DGB_TRY(dgb_resolve_view(*node, &views[i], regions[i].in, NULL));
    }
    return visits ? plan_visits(*node, regions) : DAGBLAS_SUCCESS;
}

dagblas_status dgb_resolve_host_access(dgb_call *call, dgb_node_kind kind, const dgb_view *views,
                                       int count, dgb_node **node)
{
    host_region only = {0};
    host_region *regions = count > 1 ? calloc((size_t)count, sizeof *regions) : &only;
    if (!regions)
        return DGB_FAIL_NO_MEMORY();
    const dagblas_status status = make_node(call, kind, views, regions, count, node);
    for (int i = 0; i < count; i++)
        dgb_kept_parts_free(&regions[i].parts);
    if (count > 1)
        free(regions);
    return status;
}
