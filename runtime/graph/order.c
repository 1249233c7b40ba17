#include "runtime/graph/order.h"

#include "codelets/conveyor/lease.h"
#include "runtime/base/settings.h"
#include "runtime/graph/hollow.h"
#include "runtime/graph/join.h"

/* Up to this many readers of an alias are followed one by one. */
enum { FEW_READERS = 8 };

/* ---- One tile ---- */

static void record_read(dgb_access *access)
{
    LIST_INSERT_HEAD(&access->tile->readers, access, link);
    access->is_listed = true;
    dgb_index_retract(&access->tile->entry, DGB_ACCESSES_JOINED | DGB_ALL_OUTDATED);
}

static void unlist(dgb_access *access)
{
    if (access->is_listed)
        LIST_REMOVE(access, link);
    access->is_listed = false;
}

static bool follow_all_accesses(dgb_follower *later, const dgb_tile *tile)
{
    for (dgb_access *read = LIST_FIRST(&tile->readers); read; read = LIST_NEXT(read, link))
        if (!dgb_follow(later, read->node))
            return false;
    return (!tile->earlier_readers.join || dgb_follow_join(later, &tile->earlier_readers)) &&
           dgb_follow(later, tile->writer);
}

static bool has_many_readers(const dgb_tile *tile, const dgb_call *but_for)
{
    int count = 0;
    for (dgb_access *read = LIST_FIRST(&tile->readers); read && count <= FEW_READERS;
         read = LIST_NEXT(read, link))
        count += read->node->call != but_for;
    return count > FEW_READERS;
}

/* A write to an alias leaves the tile's readers listed, and the next would follow them all again.
 * Those of the call that asks must stay, or its join would serve no other. */
static bool join_readers(dgb_tile *tile, const dgb_call *asker)
{
    dgb_follower join;
    if (!dgb_join_open(&join, asker))
        return false;
    bool is_joined = dgb_follow_join(&join, &tile->earlier_readers);
    for (dgb_access *read = LIST_FIRST(&tile->readers); read && is_joined;
         read = LIST_NEXT(read, link))
        is_joined = read->node->call == asker || dgb_follow(&join, read->node);
    dgb_join_close(&join, is_joined ? &tile->earlier_readers : NULL);
    for (dgb_access *read = LIST_FIRST(&tile->readers), *next; read && is_joined; read = next) {
        next = LIST_NEXT(read, link);
        if (read->node->call != asker)
            unlist(read);
    }
    return is_joined;
}

/* Adds the node that brings the tile's last write home. It is part of the call that wrote, which
 * then cannot complete without it; if that call is over, as on a kept tile, it joins the asker. So
 * it does behind an acquire, whose call must complete before the release. */
static bool arrange_delivery(dgb_tile *tile, dgb_call *asker)
{
    if (!tile->needs_delivery)
        return true;
    dgb_node *delivery;
    const bool is_incidental = !tile->writer || tile->writer->kind == DGB_NODE_ACQUIRE;
    if (dgb_node_create(is_incidental ? asker : tile->writer->call, DGB_NODE_DELIVERY, 1, 0,
                        &delivery) != DAGBLAS_SUCCESS)
        return false;
    delivery->is_incidental = is_incidental;
    dgb_follower follower = dgb_follower_of(delivery);
    delivery->is_linked = dgb_follow(&follower, tile->writer);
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

/* ---- Aliases. Where they are many, they come as subtrees of the index, and the work on a subtree
 * is not done again until one of its tiles is used. ---- */

/* An access on its way through its aliases. */
typedef struct meeting {
    dgb_access *access;
    dgb_follower follower;
} meeting;

static bool follow_alias(dgb_follower *later, dgb_tile *alias, const dgb_access *access)
{
    dgb_call *call = access->node->call;
    if (alias->state == DGB_OWNED)
        alias->state = DGB_SHARED;
    if (!arrange_delivery(alias, call))
        return false;
    if (!dgb_writes(access->use))
        return dgb_follow(later, alias->delivery);
    return (!has_many_readers(alias, call) || join_readers(alias, call)) &&
           follow_all_accesses(later, alias);
}

static dgb_join_slot *slot_for(dgb_index_entry *subtree, const dgb_access *access)
{
    dgb_tile *tile = (dgb_tile *)subtree;
    return dgb_writes(access->use) ? &tile->accesses_below : &tile->deliveries_below;
}

static bool follow_subtree(dgb_follower *later, dgb_index_entry *subtree, const dgb_access *access)
{
    if (!subtree)
        return true;
    const unsigned fact = dgb_writes(access->use) ? DGB_ACCESSES_JOINED : DGB_DELIVERIES_JOINED;
    dgb_join_slot *slot = slot_for(subtree, access);
    if (!(subtree->facts & fact) || !dgb_join_serves(slot, later->call)) {
        dgb_follower join;
        if (!dgb_join_open(&join, later->call))
            return false;
        const bool is_joined = follow_alias(&join, (dgb_tile *)subtree, access) &&
                               follow_subtree(&join, subtree->child[0], access) &&
                               follow_subtree(&join, subtree->child[1], access);
        dgb_join_close(&join, is_joined ? slot : NULL);
        if (!is_joined)
            return false;
        subtree->facts |= fact;
    }
    return dgb_follow_join(later, slot);
}

static bool follow_overlap(dgb_index_entry *entry, bool is_subtree, void *arg)
{
    meeting *m = arg;
    dgb_access *access = m->access;
    dgb_tile *alias = (dgb_tile *)entry;
    if (!is_subtree && alias == access->tile)
        return true;
    access->has_aliases = true;
    if (is_subtree) {
        const bool follows = follow_subtree(&m->follower, entry, access);
        access->awaits_alias |= slot_for(entry, access)->join != NULL;
        return follows;
    }
    const bool follows = follow_alias(&m->follower, alias, access);
    access->awaits_alias |= alias->delivery != NULL;
    return follows;
}

static bool outdate(dgb_index_entry *entry, bool is_subtree, void *written)
{
    if (!entry || (entry->facts & DGB_ALL_OUTDATED))
        return true;
    dgb_tile *alias = (dgb_tile *)entry;
    if (alias != written) {
        alias->state = DGB_OUTDATED;
        alias->hollow.part = DGB_WHOLE;
        alias->version++;
    }
    if (is_subtree) {
        outdate(entry->child[0], true, written);
        outdate(entry->child[1], true, written);
        entry->facts |= DGB_ALL_OUTDATED;
    }
    return true;
}

static bool must_visit_aliases(const dgb_access *access)
{
    return access->tile->state < (dgb_writes(access->use) ? DGB_OWNED : DGB_SHARED);
}

/* ---- Hollow tiles ---- */

static bool needs_filling(const dgb_access *access)
{
    return access->node->kind == DGB_NODE_TASK && dgb_reads(access->use) &&
           !(access->is_within_mask && dgb_masks_are_equal(&access->mask, &access->tile->hollow));
}

/* The node uploads the rest of the tile. If it cannot visit, it brings the tile home and forgets
 * its copies. Either way it changes no value, and so waits for no reader in host memory. */
static bool fill_hollow(dgb_tile *tile, dgb_call *asker)
{
    dgb_node *node;
    if ((tile->is_due_home && !arrange_delivery(tile, asker)) ||
        dgb_node_create(asker, DGB_NODE_DELIVERY, 1, 0, &node) != DAGBLAS_SUCCESS)
        return false;
    dgb_follower follower = dgb_follower_of(node);
    node->is_linked =
        dgb_follow(&follower, tile->writer) && dgb_follow_join(&follower, &tile->earlier_readers);
    for (dgb_access *read = LIST_FIRST(&tile->readers); read; read = LIST_NEXT(read, link))
        if (read->node->kind == DGB_NODE_TASK || read->node->kind == DGB_NODE_DELIVERY)
            node->is_linked = node->is_linked && dgb_follow(&follower, read->node);
    if (node->is_linked) {
        dgb_access *access = &node->accesses[node->access_count++];
        *access = (dgb_access){
            .node = node, .tile = tile, .use = DGB_READ_WRITE, .version = tile->version};
        if (!dgb_settings.check)
            dgb_plan_filling(access);
        tile->references++;
        tile->writer = node;
        tile->hollow.part = DGB_WHOLE;
        dgb_index_retract(&tile->entry, DGB_ACCESSES_JOINED | DGB_ALL_SETTLED);
    }
    dgb_node_admit(node);
    return node->is_linked;
}

/* ---- Linking ---- */

/* What can fail. It adds nothing but order and deliveries, which do no harm if they stay. */
static bool follow_conflicts(dgb_access *access)
{
    dgb_tile *tile = access->tile;
    if (tile->hollow.part != DGB_WHOLE && needs_filling(access) &&
        !fill_hollow(tile, access->node->call))
        return false;
    meeting m = {access, dgb_follower_of(access->node)};
    if (must_visit_aliases(access) && !dgb_tiles_visit(&tile->data.footprint, follow_overlap, &m))
        return false;
    return dgb_writes(access->use) ? follow_all_accesses(&m.follower, tile)
                                   : dgb_follow(&m.follower, tile->writer);
}

static void record_write(dgb_access *access)
{
    dgb_tile *tile = access->tile;
    if (access->has_aliases)
        dgb_tiles_visit(&tile->data.footprint, outdate, tile);
    while (!LIST_EMPTY(&tile->readers))
        unlist(LIST_FIRST(&tile->readers));
    dgb_join_slot_empty(&tile->earlier_readers);
    dgb_index_retract(&tile->entry, DGB_DELIVERIES_JOINED | DGB_ACCESSES_JOINED | DGB_ALL_OUTDATED |
                                        DGB_ALL_SETTLED);
    tile->state = DGB_OWNED;
    tile->writer = access->node;
    const bool is_task = access->node->kind == DGB_NODE_TASK;
    tile->needs_delivery = is_task || access->visit;
    tile->delivery = tile->needs_delivery ? NULL : access->node;
    if (is_task ? access->use == DGB_WRITE : !access->visit)
        tile->hollow = is_task ? access->mask : DGB_NO_MASK;
    tile->is_due_home = is_task && !access->stays;
    if (is_task && tile->visited)
        dgb_tile_forget_visits(tile);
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

/* ---- Running and ending ---- */

bool dgb_has_stale_copies(const dgb_node *node)
{
    for (int i = 0; i < node->access_count; i++)
        if (node->accesses[i].tile->version_of_copies != node->accesses[i].version)
            return true;
    return false;
}

void dgb_forget_stale_copies(const dgb_node *node)
{
    for (int i = 0; i < node->access_count; i++) {
        dgb_tile *tile = node->accesses[i].tile;
        if (tile->version_of_copies != node->accesses[i].version)
            dgb_forget_copies(&tile->data);
        tile->version_of_copies = node->accesses[i].version;
    }
}

static void note_delivered(dgb_tile *tile)
{
    tile->delivery = tile->writer;
    tile->data.is_written = false;
    tile->needs_delivery = false;
}

void dgb_deliver_outputs(dgb_node *node)
{
    for (int i = 0; i < node->access_count; i++) {
        dgb_tile *tile = node->accesses[i].tile;
        if (tile->writer != node || !tile->needs_delivery)
            continue;
        if (dgb_is_home(&tile->data) && !tile->data.is_lost) {
            note_delivered(tile);
        } else if (!node->accesses[i].stays && !arrange_delivery(tile, node->call)) {
            /* With no memory for a node, hold everything up rather than lose the result. */
            dgb_bring_home_now(&tile->data);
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

static bool is_settled(dgb_index_entry *entry, bool is_subtree, void *rect)
{
    if (!entry || (entry->facts & DGB_ALL_SETTLED))
        return true;
    const dgb_tile *tile = (dgb_tile *)entry;
    if ((tile->data.is_written && (is_subtree || !dgb_tile_was_visited_at(tile, rect))) ||
        (tile->writer && !dgb_call_is_complete(tile->writer->call)))
        return false;
    if (!is_subtree)
        return true;
    if (!is_settled(entry->child[0], true, rect) || !is_settled(entry->child[1], true, rect))
        return false;
    entry->facts |= DGB_ALL_SETTLED;
    return true;
}

bool dgb_is_unsettled(dgb_rect rect)
{
    const dgb_footprint footprint = dgb_footprint_of_rect(rect);
    return !dgb_tiles_visit(&footprint, is_settled, &rect);
}
