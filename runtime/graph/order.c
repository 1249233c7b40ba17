#include "runtime/graph/order.h"

#include "runtime/graph/call.h"

static bool follow(dgb_node *node, dgb_node *earlier)
{
    if (!earlier || earlier == node)
        return true;
    const bool orders_calls = earlier->call != node->call && !earlier->is_incidental;
    return dgb_vertex_follow(&node->vertex, &earlier->vertex) &&
           (!orders_calls || dgb_vertex_follow(&node->call->vertex, &earlier->call->vertex));
}

/* Readers are listed newest first. The node follows `behind`, a writer that already follows all
 * readers older than itself. */
static bool follow_all_accesses(dgb_node *node, const dgb_tile *tile, const dgb_node *behind)
{
    const int64_t oldest = behind ? behind->vertex.serial : 0;
    for (dgb_access *read = LIST_FIRST(&tile->readers); read && read->node->vertex.serial >= oldest;
         read = LIST_NEXT(read, link))
        if (!follow(node, read->node))
            return false;
    return follow(node, tile->writer);
}

static void record_read(dgb_access *access)
{
    LIST_INSERT_HEAD(&access->tile->readers, access, link);
    access->is_listed = true;
}

static void unlist(dgb_access *access)
{
    if (access->is_listed)
        LIST_REMOVE(access, link);
    access->is_listed = false;
}

/* Adds the node that brings the tile's last write home. It is part of the call that wrote, which
 * then cannot complete without it; if that call is over, as on a kept tile, it joins the asker. */
static bool arrange_delivery(dgb_tile *tile, dgb_call *asker)
{
    if (!tile->needs_delivery)
        return true;
    dgb_node *delivery;
    if (dgb_node_create(tile->writer ? tile->writer->call : asker, DGB_NODE_DELIVERY, 1, 0,
                        &delivery) != DAGBLAS_SUCCESS)
        return false;
    delivery->is_incidental = !tile->writer;
    delivery->is_linked = follow(delivery, tile->writer);
    if (delivery->is_linked) {
        dgb_access *access = &delivery->accesses[delivery->access_count++];
        *access =
            (dgb_access){.node = delivery, .tile = tile, .use = DGB_READ, .version = tile->version};
        tile->references++;
        record_read(access);
        tile->delivery = delivery;
        tile->needs_delivery = false;
    }
    dgb_node_admit(delivery);
    return delivery->is_linked;
}

static bool must_visit_aliases(const dgb_access *access)
{
    return access->tile->state < (dgb_writes(access->use) ? DGB_OWNED : DGB_SHARED);
}

/* What can fail. It adds nothing but order and deliveries, which do no harm if they stay. */
static bool follow_conflicts(dgb_access *access)
{
    dgb_node *node = access->node;
    dgb_tile *tile = access->tile;
    const bool writes = dgb_writes(access->use);
    if (must_visit_aliases(access))
        for (dgb_tile *alias = NULL; (alias = dgb_tile_next_alias(tile, alias));) {
            if (alias->state == DGB_OWNED)
                alias->state = DGB_SHARED;
            if (!arrange_delivery(alias, node->call) ||
                !(writes ? follow_all_accesses(node, alias, tile->writer)
                         : follow(node, alias->delivery)))
                return false;
            access->awaits_alias |= alias->delivery != NULL;
        }
    return writes ? follow_all_accesses(node, tile, NULL) : follow(node, tile->writer);
}

static void record_write(dgb_access *access)
{
    dgb_tile *tile = access->tile;
    if (must_visit_aliases(access))
        for (dgb_tile *alias = NULL; (alias = dgb_tile_next_alias(tile, alias));) {
            alias->state = DGB_OUTDATED;
            alias->version++;
        }
    while (!LIST_EMPTY(&tile->readers))
        unlist(LIST_FIRST(&tile->readers));
    tile->state = DGB_OWNED;
    tile->writer = access->node;
    tile->needs_delivery = access->node->kind == DGB_NODE_TASK;
    tile->delivery = tile->needs_delivery ? NULL : access->node;
}

bool dgb_link(dgb_node *node)
{
    dgb_access *const first = node->accesses, *const end = first + node->access_count;
    for (dgb_access *access = first; access < end; access++)
        if (!follow_conflicts(access))
            return false;

    /* Reads before writes, since the node's own tiles may be aliases of each other. */
    for (dgb_access *access = first; access < end; access++) {
        access->version = access->tile->version;
        if (dgb_writes(access->use))
            continue;
        record_read(access);
        /* Readers do not follow each other, so the next must look at the aliases for itself. */
        if (access->tile->state == DGB_OUTDATED && !access->awaits_alias)
            access->tile->state = DGB_SHARED;
    }
    for (dgb_access *access = first; access < end; access++)
        if (dgb_writes(access->use))
            record_write(access);
    node->is_linked = true;
    return true;
}

void dgb_forget_stale_copies(const dgb_node *node)
{
    for (int i = 0; i < node->access_count; i++) {
        dgb_tile *tile = node->accesses[i].tile;
        if (tile->version_of_copies != node->accesses[i].version)
            dgb_tile_data_unregister(&tile->data);
        tile->version_of_copies = node->accesses[i].version;
    }
}

static void note_delivered(dgb_tile *tile)
{
    tile->delivery = tile->writer;
    tile->needs_delivery = tile->data.is_written = false;
}

void dgb_deliver_outputs(dgb_node *node)
{
    for (int i = 0; i < node->access_count; i++) {
        dgb_tile *tile = node->accesses[i].tile;
        if (tile->writer != node || !tile->needs_delivery)
            continue;
        if (dgb_tile_data_is_at(&tile->data, DGB_CPU) && !tile->data.is_lost) {
            note_delivered(tile);
        } else if (!node->accesses[i].stays && !arrange_delivery(tile, node->call)) {
            /* With no memory for a node, hold everything up rather than lose the result. */
            starpu_data_acquire_on_node(tile->data.handle, STARPU_MAIN_RAM, STARPU_R);
            starpu_data_release_on_node(tile->data.handle, STARPU_MAIN_RAM);
            note_delivered(tile);
        }
    }
}

void dgb_unlink(dgb_node *node)
{
    for (int i = 0; i < node->access_count; i++) {
        dgb_access *access = &node->accesses[i];
        dgb_tile *tile = access->tile;
        unlist(access);
        if (tile->writer == node)
            tile->writer = NULL;
        if (tile->delivery == node)
            tile->delivery = NULL;
        if (tile->newest_access == access)
            tile->newest_access = NULL;
        dgb_tile_release(tile);
    }
}

bool dgb_is_unsettled(dgb_rect rect)
{
    const dgb_footprint footprint = dgb_footprint_of_rect(rect);
    for (dgb_tile *tile = NULL; (tile = dgb_tile_next_overlap(&footprint, tile));)
        if (tile->data.is_written || (tile->writer && !dgb_call_is_complete(tile->writer->call)))
            return true;
    return false;
}
