/* Footprints by the bytes that they cover.
 *
 * Those of like shape and size form a family, which is an interval tree: an AVL tree in which each
 * entry knows how far its subtree reaches. A search that meets many entries goes on to judge whole
 * subtrees by their bounds, so it is quick even among the rows of one matrix, or views that all
 * overlap. */
#ifndef DGB_RUNTIME_MEMORY_INDEX_H
#define DGB_RUNTIME_MEMORY_INDEX_H

#include "codelets/footprint.h"
#include "runtime/memory/bounds.h"

/* A fact is a bit that says that something is known of an entry's whole subtree. It may be set once
 * both children have it, and is lost when the subtree gains or loses an entry. */
enum { DGB_HAS_OUTLINE = 1, DGB_HAS_BOUNDS = 2, DGB_FIRST_FREE_FACT = 4 };

/* Of a subtree: the first runs of its footprints, and the pitch that all have. */
typedef struct dgb_outline {
    int64_t last_start, least_end;
    int64_t pitch; /* 0 if all are contiguous, and negative if they differ */
} dgb_outline;

/* The first member of whatever is indexed. */
typedef struct dgb_index_entry dgb_index_entry;
struct dgb_index_entry {
    dgb_index_entry *parent, *child[2];
    int64_t start, reach;
    const dgb_footprint *footprint;
    int family, height;
    unsigned facts;

    /* Filled in when a search first needs them. */
    dgb_outline outline;
    dgb_bounds bounds;
    struct dgb_index_part *parts;
    dgb_index_entry *next_to_split;
};

/* One rectangle of a batch's list. Lists that are scattered among each other are split into these,
 * and move to a family that searches leave out. */
typedef struct dgb_index_part {
    dgb_index_entry entry, *whole;
    dgb_footprint footprint;
} dgb_index_part;

enum { DGB_SPLIT_LISTS = 63, DGB_FAMILIES };

static inline uint64_t dgb_family_bit(int family)
{
    return (uint64_t)1 << family;
}

typedef struct dgb_index {
    uint64_t families;       /* a bit for each that is not empty */
    uint64_t crowded;        /* those in which a search has met many entries */
    struct dgb_index *parts; /* while any list is split */
    dgb_index_entry *roots[DGB_FAMILIES];
} dgb_index;

/* The entry must be zeroed. The footprint must differ from all in the index, and last as long. */
void dgb_index_insert(dgb_index *index, dgb_index_entry *entry, const dgb_footprint *footprint);
void dgb_index_remove(dgb_index *index, dgb_index_entry *entry);

/* Without memory it does nothing. */
void dgb_index_split(dgb_index *index, dgb_index_entry *list);

/* Brings the paths to a list's rectangles into the cache. Scattered ones would each wait for memory
 * at every level; walked together, their waits overlap. */
void dgb_index_prefetch(const dgb_index *index, const dgb_footprint *footprint);

dgb_index_entry *dgb_index_find(const dgb_index *index, const dgb_footprint *footprint);

/* The order within a family. */
static inline int dgb_index_compare(const dgb_footprint *footprint, const dgb_index_entry *entry)
{
    if (footprint->start != entry->start)
        return footprint->start < entry->start ? -1 : 1;
    return dgb_footprint_compare(footprint, entry->footprint);
}

/* For facts that no longer hold of the entry. */
static inline void dgb_index_retract(dgb_index_entry *entry, unsigned facts)
{
    for (; entry && (entry->facts & facts); entry = entry->parent)
        entry->facts &= ~facts;
}

#endif
