/* A host task or an acquire that touches little of a kept tile visits it: only those elements
 * travel, and the tile stays on its devices. Whether it can is known only when the node starts. */
#ifndef DGB_RUNTIME_GRAPH_VISIT_H
#define DGB_RUNTIME_GRAPH_VISIT_H

#include "codelets/transfer/patch.h"
#include "runtime/graph/node.h"

typedef struct dgb_visit {
    dgb_patch patch;
    dgb_use use;

    /* While it is under way. Its leases keep the copies from being evicted. */
    struct dgb_lease *leases[DGB_MOST_WORKERS];
    int lease_count;
    char *packed;
    bool is_ahead_of_host, has_failed;
} dgb_visit;

static inline bool dgb_is_visiting(const dgb_access *access)
{
    return access->visit && access->visit->lease_count > 0;
}

/* The access then takes the whole tile. */
void dgb_cancel_visit(dgb_access *access);

#endif
