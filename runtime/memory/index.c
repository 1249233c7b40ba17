#include "runtime/memory/index.h"

#include <stdlib.h>

enum { LEFT, RIGHT };

/* A column, a row and a block of one matrix are in three families, since a search seldom treats
 * them alike. */
static int family_of(const dgb_footprint *footprint)
{
    enum { SHAPES = 3, BITS_PER_SIZE = 3 };
    const int shape = footprint->list ? 2 : footprint->single.count > 1;
    const int size = (63 - __builtin_clzll((uint64_t)footprint->bytes | 1)) / BITS_PER_SIZE;
    return size * SHAPES + shape;
}

/* ---- One family's tree ---- */

static int height_of(const dgb_index_entry *subtree)
{
    return subtree ? subtree->height : 0;
}

/* For an entry whose subtree has changed. */
static void update(dgb_index_entry *entry)
{
    entry->reach = entry->footprint->end;
    entry->height = 1;
    entry->facts = 0;
    for (int side = LEFT; side <= RIGHT; side++) {
        const dgb_index_entry *child = entry->child[side];
        if (child) {
            entry->reach = dgb_max(entry->reach, child->reach);
            entry->height = (int)dgb_max(entry->height, child->height + 1);
        }
    }
}

static void adopt(dgb_index_entry *parent, int side, dgb_index_entry *child)
{
    parent->child[side] = child;
    if (child)
        child->parent = parent;
}

static void replace(dgb_index *index, const dgb_index_entry *old, dgb_index_entry *heir)
{
    dgb_index_entry *parent = old->parent;
    *(parent ? &parent->child[parent->child[RIGHT] == old] : &index->roots[old->family]) = heir;
    if (heir)
        heir->parent = parent;
}

/* Puts the child on that side in the entry's place, and returns it. */
static dgb_index_entry *lift(dgb_index *index, dgb_index_entry *entry, int side)
{
    dgb_index_entry *child = entry->child[side];
    replace(index, entry, child);
    adopt(entry, side, child->child[!side]);
    adopt(child, !side, entry);
    update(entry);
    update(child);
    return child;
}

/* From the entry up, for as long as that changes anything. */
static void rebalance(dgb_index *index, dgb_index_entry *entry)
{
    for (; entry; entry = entry->parent) {
        const int64_t reach = entry->reach;
        const int height = entry->height;
        const int tilt = height_of(entry->child[RIGHT]) - height_of(entry->child[LEFT]);
        const int side = tilt > 0;
        dgb_index_entry *tall = entry->child[side];
        if (tall && abs(tilt) > 1) {
            if (height_of(tall->child[!side]) > height_of(tall->child[side]))
                lift(index, tall, !side);
            entry = lift(index, entry, side);
        } else {
            update(entry);
        }
        if (entry->reach == reach && entry->height == height)
            return;
    }
}

static void plant(dgb_index *index, dgb_index_entry *entry, int family)
{
    entry->parent = entry->child[LEFT] = entry->child[RIGHT] = NULL;
    entry->family = family;
    update(entry);
    index->families |= dgb_family_bit(family);
    dgb_index_entry **link = &index->roots[family];
    while (*link) {
        entry->parent = *link;
        entry->parent->reach = dgb_max(entry->parent->reach, entry->reach);
        entry->parent->facts = 0;
        link = &entry->parent->child[dgb_index_compare(entry->footprint, entry->parent) > 0];
    }
    *link = entry;
    rebalance(index, entry->parent);
}

/* For an entry with one child at most. */
static void cut_out(dgb_index *index, dgb_index_entry *entry)
{
    dgb_index_retract(entry, ~0U);
    replace(index, entry, entry->child[entry->child[RIGHT] != NULL]);
    rebalance(index, entry->parent);
}

static void uproot(dgb_index *index, dgb_index_entry *entry)
{
    if (!entry->child[LEFT] || !entry->child[RIGHT]) {
        cut_out(index, entry);
        if (!index->roots[entry->family]) {
            index->families &= ~dgb_family_bit(entry->family);
            index->crowded &= index->families;
        }
        return;
    }
    dgb_index_entry *next = entry->child[RIGHT];
    while (next->child[LEFT])
        next = next->child[LEFT];
    cut_out(index, next);
    dgb_index_retract(entry, ~0U);
    replace(index, entry, next);
    adopt(next, LEFT, entry->child[LEFT]);
    adopt(next, RIGHT, entry->child[RIGHT]);
    next->reach = entry->reach;
    next->height = entry->height;
    rebalance(index, next);
}

/* ---- Entries ---- */

void dgb_index_insert(dgb_index *index, dgb_index_entry *entry, const dgb_footprint *footprint)
{
    entry->start = footprint->start;
    entry->footprint = footprint;
    plant(index, entry, family_of(footprint));
}

void dgb_index_remove(dgb_index *index, dgb_index_entry *entry)
{
    uproot(index, entry);
    if (!entry->parts)
        return;
    for (int64_t i = 0; i < entry->footprint->count; i++)
        uproot(index->parts, &entry->parts[i].entry);
    free(entry->parts);
    if (index->parts->families == 0) {
        free(index->parts);
        index->parts = NULL;
    }
}

/* Takes one step of each walk. Balancing reads a sibling and a footprint, so they come too. */
static bool descend_together(const dgb_index_entry **at, const dgb_rect *rects, int64_t count)
{
    bool any_moved = false;
    for (int64_t i = 0; i < count; i++) {
        if (!at[i])
            continue;
        __builtin_prefetch(at[i]->child[LEFT]);
        __builtin_prefetch(at[i]->child[RIGHT]);
        __builtin_prefetch(at[i]->footprint);
        at[i] = at[i]->child[rects[i].start > at[i]->start];
        any_moved = true;
    }
    return any_moved;
}

void dgb_index_prefetch(const dgb_index *index, const dgb_footprint *footprint)
{
    enum { AT_ONCE = 16 };
    const dgb_index_entry *at[AT_ONCE];
    for (int64_t first = 0; first + 1 < footprint->count; first += AT_ONCE) {
        const dgb_rect *rects = dgb_footprint_rects(footprint) + first;
        const int64_t count = dgb_min(footprint->count - first, AT_ONCE);
        for (int64_t i = 0; i < count; i++) {
            const dgb_footprint part = dgb_footprint_of_rect(rects[i]);
            at[i] = index->roots[family_of(&part)];
        }
        while (descend_together(at, rects, count))
            continue;
    }
}

void dgb_index_split(dgb_index *index, dgb_index_entry *list)
{
    const dgb_footprint *footprint = list->footprint;
    dgb_index_part *parts = calloc((size_t)footprint->count, sizeof *parts);
    if (parts && !index->parts)
        index->parts = calloc(1, sizeof *index->parts);
    if (!parts || !index->parts) {
        free(parts);
        return;
    }
    dgb_index_prefetch(index->parts, footprint);
    for (int64_t i = 0; i < footprint->count; i++) {
        parts[i].whole = list;
        parts[i].footprint = dgb_footprint_of_rect(footprint->list[i]);
        dgb_index_insert(index->parts, &parts[i].entry, &parts[i].footprint);
    }
    uproot(index, list);
    plant(index, list, DGB_SPLIT_LISTS);
    list->parts = parts;
}

static dgb_index_entry *find_below(dgb_index_entry *entry, const dgb_footprint *footprint)
{
    for (int order; entry && (order = dgb_index_compare(footprint, entry)) != 0;)
        entry = entry->child[order > 0];
    return entry;
}

dgb_index_entry *dgb_index_find(const dgb_index *index, const dgb_footprint *footprint)
{
    dgb_index_entry *entry = find_below(index->roots[family_of(footprint)], footprint);
    return entry || !footprint->list ? entry : find_below(index->roots[DGB_SPLIT_LISTS], footprint);
}
