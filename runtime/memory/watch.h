/* DAGBLAS_CHECK: notices when the program changes memory that it has lent or that is kept. Each
 * tile has a checksum of its bytes in host memory, which is renewed when the library itself writes
 * them. */
#ifndef DGB_RUNTIME_MEMORY_WATCH_H
#define DGB_RUNTIME_MEMORY_WATCH_H

#include "runtime/core/node.h"
#include "runtime/memory/keep.h"

/* Each does nothing unless the check is on. A change that they find fails the node's call. */
void dgb_watch_keep(dgb_keep *keep);
void dgb_watch_submission(const dgb_node *node); /* just before it is linked */
void dgb_watch_start(const dgb_node *node);
void dgb_watch_end(const dgb_node *node);

#endif
