/* How a work-group of THREADS reads A and B, a tile of BK at a time.
 *
 * Both operands are treated alike: they have an outer dimension, m or n, and a depth, k. In memory
 * a tile is LINES lines of RUN adjacent elements, which run along k or across it. Each work-item
 * reads one chunk of CHUNK elements in each of PASSES passes, and neighbours read adjacent chunks.
 * The host sets ALIGNED only if no chunk of 16 bytes is misaligned or straddles an edge. */
#include "gemm/block.cl"

#define OUTER(operand) ((operand) == OPERAND_A ? BM : BN)
#define ALONG_K(operand) ((operand) == OPERAND_A ? A_ALONG_K : B_ALONG_K)
#define LINES(operand) (ALONG_K(operand) ? OUTER(operand) : BK)
#define RUN(operand) (ALONG_K(operand) ? BK : OUTER(operand))
#define PASS_LINES(operand) (THREADS * CHUNK / RUN(operand))
#define PASSES(operand) (LINES(operand) / PASS_LINES(operand))

#define MOST_PASSES ((BM > BN ? BM : BN) * BK / (THREADS * CHUNK))

/* NVIDIA's compiler unrolls a loop fully only if its bounds are constant before inlining. */
#define FOR_BOTH(operand) UNROLL for (int operand = OPERAND_A; operand <= OPERAND_B; operand++)
#define FOR_PASSES(pass, operand) \
    UNROLL for (int pass = 0; pass < MOST_PASSES; pass++) if (pass < PASSES(operand))

/* Where in a tile this work-item's first chunk is. */
INLINE int chunk_line(int operand)
{
    return (uint)get_local_id(0) / (RUN(operand) / CHUNK);
}

INLINE int chunk_position(int operand)
{
    return (uint)get_local_id(0) % (RUN(operand) / CHUNK) * CHUNK;
}

/* A work-item's way through an operand. */
typedef struct {
    global const element *next;
    long pass_step, tile_step;
    int lines_inside; /* how many lines of this tile, from its first chunk on, it may read */
} panel;

INLINE panel open_panel(const block *own, int operand)
{
    const long ld = own->input_ld[operand];
    panel opened;
    opened.next = own->input[operand] + chunk_position(operand) + chunk_line(operand) * ld;
    opened.pass_step = PASS_LINES(operand) * ld;
    opened.tile_step = ALONG_K(operand) ? BK - LINES(operand) * ld : 0;
    opened.lines_inside = 0;
    return opened;
}

/* `depth_left` counts from the start of the tile, and may be negative. */
INLINE void begin_tile(panel *reader, const block *own, int operand, long depth_left)
{
    const int depth = min(depth_left, (long)BK), outer = own->extent[operand];
    const int lines = ALONG_K(operand) ? outer : depth, run = ALONG_K(operand) ? depth : outer;
    reader->lines_inside = chunk_position(operand) < run ? lines - chunk_line(operand) : 0;
}

INLINE bool is_inside(const panel *reader, int operand, int pass)
{
    return pass * PASS_LINES(operand) < reader->lines_inside;
}

INLINE void end_pass(panel *reader, int operand, int pass)
{
    reader->next += reader->pass_step + (pass == PASSES(operand) - 1 ? reader->tile_step : 0);
}
