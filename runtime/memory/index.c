#include "runtime/memory/index.h"

enum { LEFT, RIGHT };

static int compare(const dgb_footprint *footprint, const dgb_index_entry *entry)
{
    if (footprint->start != entry->start)
        return footprint->start < entry->start ? -1 : 1;
    return dgb_footprint_compare(footprint, entry->footprint);
}

static void update_reach(dgb_index_entry *entry)
{
    entry->reach = entry->footprint->end;
    for (int side = LEFT; side <= RIGHT; side++)
        if (entry->child[side])
            entry->reach = dgb_max(entry->reach, entry->child[side]->reach);
}

static dgb_index_entry **link_to(dgb_index *index, const dgb_index_entry *entry)
{
    dgb_index_entry *parent = entry->parent;
    return parent ? &parent->child[parent->child[RIGHT] == entry] : &index->root;
}

static void rotate_above_parent(dgb_index *index, dgb_index_entry *entry)
{
    dgb_index_entry *parent = entry->parent;
    const int side = parent->child[RIGHT] == entry;
    *link_to(index, parent) = entry;
    entry->parent = parent->parent;
    parent->child[side] = entry->child[!side];
    if (parent->child[side])
        parent->child[side]->parent = parent;
    entry->child[!side] = parent;
    parent->parent = entry;
    entry->reach = parent->reach;
    update_reach(parent);
}

/* SplitMix64's finaliser: weights that look random, and are the same on every run. */
static uint64_t scramble(uint64_t bits)
{
    bits = (bits ^ (bits >> 30)) * 0xbf58476d1ce4e5b9U;
    bits = (bits ^ (bits >> 27)) * 0x94d049bb133111ebU;
    return bits ^ (bits >> 31);
}

void dgb_index_insert(dgb_index *index, dgb_index_entry *entry, const dgb_footprint *footprint)
{
    *entry = (dgb_index_entry){.start = footprint->start,
                               .reach = footprint->end,
                               .weight = scramble(++index->insertions),
                               .footprint = footprint};
    dgb_index_entry **link = &index->root;
    while (*link) {
        entry->parent = *link;
        entry->parent->reach = dgb_max(entry->parent->reach, entry->reach);
        link = &entry->parent->child[compare(footprint, entry->parent) > 0];
    }
    *link = entry;
    while (entry->parent && entry->parent->weight < entry->weight)
        rotate_above_parent(index, entry);
}

void dgb_index_remove(dgb_index *index, dgb_index_entry *entry)
{
    dgb_index_entry **child = entry->child;
    while (child[LEFT] && child[RIGHT])
        rotate_above_parent(index, child[child[RIGHT]->weight > child[LEFT]->weight]);
    dgb_index_entry *heir = child[LEFT] ? child[LEFT] : child[RIGHT];
    *link_to(index, entry) = heir;
    if (heir)
        heir->parent = entry->parent;
    const int64_t end = entry->footprint->end;
    for (dgb_index_entry *above = entry->parent; above && above->reach == end;
         above = above->parent)
        update_reach(above);
}

dgb_index_entry *dgb_index_find(const dgb_index *index, const dgb_footprint *footprint)
{
    dgb_index_entry *entry = index->root;
    for (int order; entry && (order = compare(footprint, entry)) != 0;)
        entry = entry->child[order > 0];
    return entry;
}

static bool reaches_past(const dgb_index_entry *subtree, int64_t address)
{
    return subtree && subtree->reach > address;
}

static dgb_index_entry *leftmost_past(dgb_index_entry *entry, int64_t address)
{
    while (reaches_past(entry->child[LEFT], address))
        entry = entry->child[LEFT];
    return entry;
}

/* The next entry in order, leaving out subtrees that end at or before the address. */
static dgb_index_entry *next_past(dgb_index_entry *entry, int64_t address)
{
    if (reaches_past(entry->child[RIGHT], address))
        return leftmost_past(entry->child[RIGHT], address);
    while (entry->parent && entry->parent->child[RIGHT] == entry)
        entry = entry->parent;
    return entry->parent;
}

dgb_index_entry *dgb_index_next_overlap(const dgb_index *index, const dgb_footprint *footprint,
                                        dgb_index_entry *after)
{
    const int64_t start = footprint->start;
    if (!reaches_past(index->root, start))
        return NULL;
    dgb_index_entry *entry = after ? next_past(after, start) : leftmost_past(index->root, start);
    for (; entry && entry->start < footprint->end; entry = next_past(entry, start))
        if (dgb_footprints_overlap(footprint, entry->footprint))
            return entry;
    return NULL;
}
