#include "runtime/placement/add_task.h"

#include "runtime/graph/call.h"
#include "runtime/graph/resolve.h"
#include "runtime/placement/loop_ends.h"
#include "runtime/starpu/policy.h"

dagblas_status dgb_add_task(dgb_local_tiler *tiler, const dgb_op *ops, int64_t count,
                            const dgb_footprint *selections, dgb_position at, dgb_node **made)
{
    dgb_call *call = tiler->call;
    const bool is_tall = tiler->plan.has_tall_tiles;
    dgb_view around[DGB_OPERANDS];
    for (int i = 0; i < DGB_OPERANDS && is_tall; i++)
        around[i] = dgb_tile_around(&tiler->tall_tiles, &ops->operand[i]);
    DGB_TRY(dgb_resolve_task(call, ops, count, is_tall ? around : NULL, selections, made));
    dgb_node *node = *made;
    node->position = at;
    if (is_tall)
        node->task.strips = dgb_strips_for(node, &tiler->plan.shape);
    /* DAGBLAS_CHECK looks at host memory between one task and the next. */
    node->suits_conveyor = node->vertex.may_start_early =
        tiler->plan.suits_conveyor && dgb_policy_is_in_use() && !dgb_settings.check;

    int64_t *rank = node->task.rank;
    node->task.priority = call->options.priority;
    rank[0] = call->serial;
    rank[1] = tiler->loops;
    rank[2] = dgb_turn_in_loop(&tiler->plan.order, at);
    rank[3] = at.step;
    rank[4] = node->vertex.serial;
    return DAGBLAS_SUCCESS;
}

dagblas_status dgb_submit_anchored(dgb_local_tiler *tiler, const dgb_op *ops, int64_t count,
                                   const dgb_footprint *selections, dgb_anchors anchors)
{
    dgb_node *node;
    DGB_TRY(dgb_add_task(tiler, ops, count, selections, (dgb_position){0}, &node));
    dgb_anchor(node, anchors);
    return DAGBLAS_SUCCESS;
}
