/* The entries of an index that share a byte with a footprint. */
#ifndef DGB_RUNTIME_MEMORY_SEARCH_H
#define DGB_RUNTIME_MEMORY_SEARCH_H

#include "runtime/memory/index.h"

/* Gets one such entry, perhaps more than once, or a subtree that has no others. It returns false to
 * end the search. */
typedef bool dgb_index_visitor(dgb_index_entry *entry, bool is_subtree, void *arg);

/* False if a visit has ended it. */
bool dgb_index_visit(dgb_index *index, const dgb_footprint *footprint, dgb_index_visitor *visit,
                     void *arg);

/* One by one: the first if `after` is NULL. */
dgb_index_entry *dgb_index_next_overlap(dgb_index *index, const dgb_footprint *footprint,
                                        const dgb_index_entry *after);

#endif
