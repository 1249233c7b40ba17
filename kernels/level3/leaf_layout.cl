/* How a work-group of the portable leaf shares its work.
 *
 * Its ITEMS work-items hold the sums for ROWS x COLS elements of b in registers. Teams of 32, 8
 * down by 4 across, interleave their shares in pairs, which one load from local memory fetches. */
#include "level3/substitute.cl"

#define ITEM_ROWS 4
#define ITEM_COLS (ROWS * COLS / ITEMS / ITEM_ROWS)
#define TEAM_ROWS (8 * ITEM_ROWS)
#define TEAM_COLS (4 * ITEM_COLS)
#define A_PITCH (ROWS + PADDING)

typedef struct {
    number a[CHUNK][A_PITCH]; /* by column; zero on and above the diagonal */
    number b[CHUNK][B_PITCH];
    number sums[CHUNK][B_PITCH]; /* what the earlier chunks add to the rows of b */
    chunk_diagonal diagonal;
} chunk_memory;

typedef struct {
    number at[ITEM_ROWS][ITEM_COLS];
} item_sums;

INLINE int team_row(void)
{
    return item() / 32 / (COLS / TEAM_COLS) * TEAM_ROWS;
}

/* Where in the block this work-item's sum (i, j) lies. */
INLINE int sum_row(int i)
{
    return team_row() + item() % 32 / 4 * 2 + (i / 2 * 16 + i % 2);
}

INLINE int sum_col(int j)
{
    return item() / 32 % (COLS / TEAM_COLS) * TEAM_COLS + item() % 4 * 2 + (j / 2 * 8 + j % 2);
}

/* ---- Moving a CHUNK x extent array between global and local memory ----
 *
 * A team moves 4 x 8 elements at a time, which takes whole memory sectors whichever way the operand
 * is stored. A work-item's elements lie at constant distances from its first, so that each address
 * costs one addition. */

typedef struct {
    int k, index;
} spot;

INLINE uint indices_at_once(uint extent)
{
    return extent < ITEMS / 4 ? extent : ITEMS / 4;
}

INLINE spot first_spot(uint extent)
{
    const uint indices = indices_at_once(extent);
    return (spot){item() % 4 + item() / 4 / indices * 4, item() / 4 % indices};
}

INLINE spot spot_distance(uint i, uint extent)
{
    const uint indices = indices_at_once(extent);
    return (spot){i / (extent / indices) * (ITEMS / indices), i % (extent / indices) * indices};
}

INLINE spot spot_of(uint i, uint extent)
{
    const spot first = first_spot(extent), distance = spot_distance(i, extent);
    return (spot){first.k + distance.k, first.index + distance.index};
}

INLINE long spot_offset(uint i, uint extent, long corner, long k_step, long index_step)
{
    const spot first = first_spot(extent), distance = spot_distance(i, extent);
    return corner + (first.k * k_step + first.index * index_step) +
           (distance.k * k_step + distance.index * index_step);
}
