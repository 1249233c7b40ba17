/* The nodes that work in host memory. */
#include <stdlib.h>

#include "common/message.h"
#include "runtime/graph/call.h"
#include "runtime/graph/pieces.h"
#include "runtime/graph/resolve.h"
#include "runtime/memory/region.h"

typedef struct host_region {
    dgb_kept_view in;
    dgb_kept_parts parts;
    int part_count;
} host_region;

static dagblas_status locate(const dgb_view *view, host_region *region)
{
    region->in = dgb_find_in_keeps(view);
    if (!region->in.is_no_block)
        return DAGBLAS_SUCCESS;
    DGB_TRY(dgb_find_kept_parts(dgb_footprint_of_rect(dgb_rect_of_host_view(view)), view->type,
                                &region->parts));
    region->part_count = region->parts.scattered->part_count;
    return DAGBLAS_SUCCESS;
}

static dagblas_status make_node(dgb_call *call, dgb_node_kind kind, const dgb_view *views,
                                host_region *regions, int count, dgb_node **node)
{
    int64_t accesses = 0;
    for (int i = 0; i < count; i++) {
        if (dgb_view_is_empty(&views[i]))
            continue;
        DGB_TRY(locate(&views[i], &regions[i]));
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
    return DAGBLAS_SUCCESS;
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
