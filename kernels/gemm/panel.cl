/* How a work-group of THREADS reads A and B, a tile of BK at a time.
 *
 * Both operands are treated alike: they have an outer dimension, m or n, and a depth, k. In memory
 * a tile is LINES lines of RUN adjacent elements, which run along k or across it. Each work-item
 * reads one chunk of CHUNK elements in each of PASSES passes, and SPAN neighbours read adjacent
 * chunks. The including file derives CHUNK from ALIGNMENT: no piece of so many bytes is misaligned
 * or straddles an edge. */
#include "gemm/block.cl"

#define OUTER(operand) ((operand) == OPERAND_A ? BM : BN)
#define ALIGNMENT(operand) ((operand) == OPERAND_A ? A_ALIGNMENT : B_ALIGNMENT)
#define LINES(operand) (ALONG_K(operand) ? OUTER(operand) : BK)
#define RUN(operand) (ALONG_K(operand) ? BK : OUTER(operand))
#define RUN_CHUNKS(operand) (RUN(operand) / CHUNK(operand))
#define LOWEST_BIT(x) ((x) & -(x))
#define SPAN(operand)                                         \
    (THREADS % RUN_CHUNKS(operand) == 0 ? RUN_CHUNKS(operand) \
                                        : LOWEST_BIT(THREADS | RUN_CHUNKS(operand)))

enum {
    A_SPAN = SPAN(OPERAND_A),
    B_SPAN = SPAN(OPERAND_B),
    A_PASSES = BM * BK / (THREADS * CHUNK(OPERAND_A)),
    B_PASSES = BN * BK / (THREADS * CHUNK(OPERAND_B)),
    MOST_PASSES = MOST(A_PASSES, B_PASSES)
};
#define PASSES(operand) ((operand) == OPERAND_A ? A_PASSES : B_PASSES)

/* NVIDIA's compiler unrolls a loop fully only if its bounds are constant before inlining. */
#define FOR_BOTH(operand) UNROLL for (int operand = OPERAND_A; operand <= OPERAND_B; operand++)
#define FOR_PASSES(pass, operand) \
    UNROLL for (int pass = 0; pass < MOST_PASSES; pass++) if (pass < PASSES(operand))

INLINE uint span(int operand)
{
    return operand == OPERAND_A ? A_SPAN : B_SPAN;
}

INLINE int passes_in_line(int operand)
{
    return RUN_CHUNKS(operand) / span(operand);
}

/* Where in a tile this work-item's first chunk is. */
INLINE int chunk_line(int operand)
{
    return (uint)get_local_id(0) / span(operand);
}

INLINE int chunk_position(int operand)
{
    return (uint)get_local_id(0) % span(operand) * CHUNK(operand);
}

/* How far from there the chunk of a pass is. */
INLINE int pass_line(int operand, int pass)
{
    return pass / passes_in_line(operand) * (THREADS / span(operand));
}

INLINE int pass_position(int operand, int pass)
{
    return pass % passes_in_line(operand) * span(operand) * CHUNK(operand);
}

/* A work-item's way through an operand. */
typedef struct {
    global const element *next;
    long pass_step, tile_step;
    int lines_inside, run_inside; /* how much of this tile, from its first chunk on, it may read */
} panel;

INLINE panel open_panel(const block *own, int operand)
{
    const long ld = own->input_ld[operand];
    return (panel){.next = own->input[operand] + chunk_position(operand) + chunk_line(operand) * ld,
                   .pass_step = THREADS / span(operand) * ld,
                   .tile_step = ALONG_K(operand) ? BK - LINES(operand) * ld : 0};
}

/* `depth_left` counts from the start of the tile, and may be negative. */
INLINE void begin_tile(panel *reader, const block *own, int operand, long depth_left)
{
    const int depth = min(depth_left, (long)BK), outer = own->extent[operand];
    const int lines = ALONG_K(operand) ? outer : depth, run = ALONG_K(operand) ? depth : outer;
    reader->lines_inside = chunk_position(operand) < run ? lines - chunk_line(operand) : 0;
    reader->run_inside = run - chunk_position(operand);
}

INLINE bool is_inside(const panel *reader, int operand, int pass)
{
    return (pass_line(operand, pass) < reader->lines_inside) &
           (pass_position(operand, pass) == 0 || pass_position(operand, pass) < reader->run_inside);
}

INLINE global const element *chunk_address(const panel *reader, int operand, int pass)
{
    return reader->next + pass_position(operand, pass);
}

INLINE void end_pass(panel *reader, int operand, int pass)
{
    if ((pass + 1) % passes_in_line(operand) == 0)
        reader->next += reader->pass_step + (pass == PASSES(operand) - 1 ? reader->tile_step : 0);
}
