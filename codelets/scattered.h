/* An operand that lies in kept tiles, but is no block of their grid: a diagonal, a matrix with
 * another leading dimension, or the problems of a batch. Kernels see the packed form of its
 * footprint, and moves say where that lies in the tiles. */
#ifndef DGB_CODELETS_SCATTERED_H
#define DGB_CODELETS_SCATTERED_H

#include "codelets/task.h"

/* The operand's elements in one tile. */
typedef struct dgb_tile_part {
    int64_t first_move, move_count, elements;
} dgb_tile_part;

typedef struct dgb_scattered {
    dgb_footprint footprint;
    dagblas_type type;
    dgb_use use;
    bool is_selection; /* see dgb_location */
    bool is_in_place;  /* it lies evenly enough in one tile for a kernel to use it there */
    int part_count;
    dgb_tile_part *parts;
    dgb_move *moves;
} dgb_scattered;

/* Takes over the footprint. NULL without memory. */
dgb_scattered *dgb_scattered_create(dgb_footprint footprint);

/* NULL is ignored. */
void dgb_scattered_free(dgb_scattered *scattered);

static inline bool dgb_has_selections(const dgb_task *task)
{
    for (int i = 0; i < task->operand_count; i++)
        if (task->locations[i].selection)
            return true;
    return false;
}

/* Runs such a task in host memory, on packed copies of its selections. */
dagblas_status dgb_run_selections_on_cpu(const dgb_task *task);

#endif
