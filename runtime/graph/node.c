#include "runtime/graph/node.h"

#include <stdlib.h>

#include "codelets/scattered.h"
#include "runtime/graph/call.h"
#include "runtime/graph/trace.h"
#include "runtime/graph/traffic.h"
#include "runtime/graph/visit.h"

static int64_t node_count, nodes_created;

int64_t dgb_node_serial(void)
{
    return ++nodes_created;
}

dagblas_status dgb_node_create(dgb_call *call, dgb_node_kind kind, int64_t accesses, int64_t items,
                               dgb_node **node)
{
    const bool is_task = kind == DGB_NODE_TASK;
    const size_t count = (size_t)accesses;
    const size_t item_bytes = (size_t)items * (is_task ? sizeof(dgb_op) : sizeof(dgb_view));
    const size_t locations = (size_t)dgb_min(items * DGB_OPERANDS, DGB_MOST_OPERANDS);
    const size_t task_bytes = is_task ? locations * sizeof(dgb_location) +
                                            count * (sizeof(dgb_tile_use) + sizeof(dgb_piece)) +
                                            (count + 1) * sizeof(dgb_replica *)
                                      : 0;
    dgb_node *made =
        accesses > INT32_MAX
            ? NULL
            : malloc(sizeof *made + count * sizeof(dgb_access) + item_bytes + task_bytes);
    if (!made)
        return DGB_FAIL_NO_MEMORY();
    *made = (dgb_node){.vertex = {.blockers = 1, .serial = dgb_node_serial()},
                       .kind = kind,
                       .call = call,
                       .accesses = (dgb_access *)(made + 1),
                       .planned_worker = DGB_NO_WORKER,
                       .placed_worker = DGB_NO_WORKER,
                       .task.worker = DGB_NO_WORKER};
    void *after_accesses = made->accesses + count;
    if (is_task) {
        made->task.ops = after_accesses;
        made->task.locations = (dgb_location *)(made->task.ops + items);
        made->task.tiles = (dgb_tile_use *)(made->task.locations + locations);
        made->task.pieces = (dgb_piece *)(made->task.tiles + count);
        made->task.replicas = (dgb_replica **)(made->task.pieces + count);
    } else {
        made->views = after_accesses;
        made->view_count = (int)items;
    }
    STAILQ_INSERT_TAIL(&call->nodes, made, in_call);
    node_count++;
    *node = made;
    return DAGBLAS_SUCCESS;
}

void dgb_node_admit(dgb_node *node)
{
    node->call->vertex.blockers++;
    node->call->unfinished_nodes++;
    dgb_trace_node(node);
    if (dgb_counts_traffic && node->kind == DGB_NODE_DELIVERY)
        dgb_traffic_note_delivery(node);
    dgb_vertex_unblock(&node->vertex);
}

void dgb_node_free(dgb_node *node)
{
    for (int64_t i = 0; i < node->task.op_count; i++) {
        const dgb_op *op = &node->task.ops[i];
        free((void *)op->alphas);
        free((void *)op->betas);
        for (int v = 0; v < DGB_OPERANDS; v++)
            free((void *)op->operand[v].pointers);
    }
    for (int i = 0; i < node->task.operand_count; i++)
        if (node->task.locations[i].scattered)
            dgb_scattered_free(node->task.locations[i].scattered);
    for (int i = 0; node->has_visits && i < node->access_count; i++)
        dgb_cancel_visit(&node->accesses[i]);
    node_count--;
    free(node);
}

int64_t dgb_node_count(void)
{
    return node_count;
}

void dgb_nodes_forget(void)
{
    node_count = 0;
}
