/* Dividing a grid of output tiles among workers. With equal workers and a grid that divides evenly,
 * the result is the 2D block-cyclic layout. Otherwise it keeps that shape, and with it the few
 * input tiles that each worker needs, but meets every quota exactly. */
#ifndef DGB_RUNTIME_PLACEMENT_PARTITION_H
#define DGB_RUNTIME_PLACEMENT_PARTITION_H

#include "codelets/worker.h"
#include "common/view.h"

typedef struct dgb_partition {
    int64_t rows, cols;
    dgb_part part;                    /* of the tiles that exist */
    int64_t quotas[DGB_MOST_WORKERS]; /* which add up to their number */
} dgb_partition;

/* Fills in the column-major owners, and the shape of the grid of workers. */
void dgb_partition_tiles(const dgb_partition *partition, uint8_t *owners, int64_t *grid_rows,
                         int64_t *grid_cols);

#endif
