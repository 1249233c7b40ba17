/* How a work-group of the triangular leaf shares its work.
 *
 * The build defines ROWS and COLS, the block of b whose sums the group holds in registers, and
 * ITEM_ROWS and ITEM_COLS, one work-item's share of them; both are even. Teams of 32 work-items,
 * 8 down by 4 across, interleave their shares in pairs, which is also how a warp's tensor-core
 * instruction wants them. */

/* A GPU keeps arrays in registers only if their loops are unrolled. On a CPU, unrolling them all
 * would take many seconds of compilation. */
#if UNROLLS
#define UNROLL _Pragma("unroll")
#else
#define UNROLL _Pragma("unroll 1")
#endif

#define CHUNK 16 /* columns of a, and rows of b, in local memory at a time */
#define TEAM_ROWS (8 * ITEM_ROWS)
#define TEAM_COLS (4 * ITEM_COLS)
#define ITEMS (ROWS / ITEM_ROWS * (COLS / ITEM_COLS))
#define PADDING 4 /* spreads four consecutive k over all banks */

typedef struct {
    number a[CHUNK][ROWS + PADDING]; /* by column; zero on and above the diagonal */
    number b[CHUNK][COLS + PADDING];
    number sums[CHUNK][COLS + PADDING]; /* what the earlier chunks add to the rows of b */
    number diagonal[CHUNK], reciprocal[CHUNK];
} chunk_memory;

typedef struct {
    number at[ITEM_ROWS][ITEM_COLS];
} item_sums;

INLINE uint item(void)
{
    return (uint)get_local_id(0);
}

INLINE int team_row(void)
{
    return item() / 32 / (COLS / TEAM_COLS) * TEAM_ROWS;
}

INLINE int team_col(void)
{
    return item() / 32 % (COLS / TEAM_COLS) * TEAM_COLS;
}

/* Where in the block this work-item's sum (i, j) lies. */
INLINE int sum_row(int i)
{
    return team_row() + i / 2 * 16 + item() % 32 / 4 * 2 + i % 2;
}

INLINE int sum_col(int j)
{
    return team_col() + j / 2 * 8 + item() % 4 * 2 + j % 2;
}

/* Where the i-th element that this work-item moves lies in a CHUNK x extent array. A team moves
 * 4 x 8 elements at a time, which reads whole memory sectors whichever way the operand is stored. */
INLINE int moved_k(uint i, uint extent)
{
    return item() % 4 + (item() / 4 + i * (ITEMS / 4)) / extent * 4;
}

INLINE int moved_index(uint i, uint extent)
{
    return (item() / 4 + i * (ITEMS / 4)) % extent;
}
