/* DAGBLAS_CHECK: notices when the program changes memory that it has lent or that is kept. Each
 * tile has a checksum of its bytes in host memory, which is renewed when the library itself writes
 * them. */
#ifndef DGB_RUNTIME_GRAPH_BORROW_CHECK_H
#define DGB_RUNTIME_GRAPH_BORROW_CHECK_H

#include "runtime/graph/node.h"
#include "runtime/memory/keep.h"

/* Each does nothing unless the check is on. A change that they find fails the node's call. */
void dgb_check_borrows_at_keep(dgb_keep *keep);
void dgb_check_borrows_at_submission(const dgb_node *node); /* just before it is linked */
void dgb_check_borrows_at_start(const dgb_node *node);
void dgb_check_borrows_at_end(const dgb_node *node);

/* Fills the stale bytes of kept outputs with NaN, for a program that reads them to notice. No
 * worker may be busy, as a task can evict any tile. */
void dgb_poison_stale_outputs(void);

#endif
