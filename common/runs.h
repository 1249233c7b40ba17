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

/* A reduction's tally fits in this many 64-bit words. Its form is the kernel's. */
enum { DGB_TALLY_WORDS = 4 };

#endif
