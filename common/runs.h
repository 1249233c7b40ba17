/* Tables that describe a few elements of a large array. */
#ifndef DGB_COMMON_RUNS_H
#define DGB_COMMON_RUNS_H

#include <stdint.h>

/* Of a vector: `repeats` runs of `count` consecutive indices, which start `period` apart. The
 * entries before this one hold `before` indices. The kernels know it from reduce.cl. */
typedef struct dgb_indices {
    int64_t first, count, period, repeats, before;
} dgb_indices;

/* `count` runs of `run` elements, in a tile and in a packed array: where the first starts in each,
 * and how far apart they are. The kernels know it from move.cl. */
typedef struct dgb_move {
    int64_t at, pitch, packed_at, packed_pitch, run, count;
} dgb_move;

/* Runs of rows or of columns, in rising order and in host memory. Run i has length[i] members, and
 * starts at number from[i] in one matrix and at to[i] in another. In a third, whose diagonal may
 * matter, it starts at index[i]. */
typedef struct dgb_run_table {
    const int *length, *from, *to, *index;
    /* Where each view starts in its matrix. What lies outside the target's view does not count. */
    int source_start, target_start;
    int count;
} dgb_run_table;

/* A reduction's tally fits in this many 64-bit words. Its form is the kernel's. */
enum { DGB_TALLY_WORDS = 4 };

#endif
