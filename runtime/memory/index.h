/* An interval tree of footprints: a treap in which each entry knows how far its subtree reaches. */
#ifndef DGB_RUNTIME_MEMORY_INDEX_H
#define DGB_RUNTIME_MEMORY_INDEX_H

#include "codelets/footprint.h"

/* The first member of whatever is indexed. */
typedef struct dgb_index_entry dgb_index_entry;
struct dgb_index_entry {
    dgb_index_entry *parent, *child[2];
    int64_t start, reach;
    uint64_t weight;
    const dgb_footprint *footprint;
};

typedef struct dgb_index {
    dgb_index_entry *root;
    uint64_t insertions;
} dgb_index;

/* The footprint must differ from all in the index, and last as long as the entry. */
void dgb_index_insert(dgb_index *index, dgb_index_entry *entry, const dgb_footprint *footprint);
void dgb_index_remove(dgb_index *index, dgb_index_entry *entry);

dgb_index_entry *dgb_index_find(const dgb_index *index, const dgb_footprint *footprint);

/* The next entry that shares a byte with the footprint: the first if `after` is NULL. */
dgb_index_entry *dgb_index_next_overlap(const dgb_index *index, const dgb_footprint *footprint,
                                        dgb_index_entry *after);

#endif
