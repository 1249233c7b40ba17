/* A device idles while a loop's first tiles arrive, and while its last goes home. So the long
 * products at either end of a loop are cut in strips.
 *
 * The bits of a result depend on that. So it follows from a task's shape and place alone, and is
 * done even if the tiles are on the device already. */
#ifndef DGB_RUNTIME_PLACEMENT_LOOP_ENDS_H
#define DGB_RUNTIME_PLACEMENT_LOOP_ENDS_H

#include "runtime/graph/context.h"
#include "runtime/graph/node.h"

/* Whether a product with a sum of that length may be cut. It must last about as long as the copy of
 * a tile. */
bool dgb_sum_suits_strips(const dgb_options *options, dagblas_type type, int64_t length);

/* For a resolved task of a loop whose tiles travel. */
dgb_strips dgb_strips_for(const dgb_node *node, const dgb_loop_shape *loop);

#endif
