/* A ring of STAGES tiles of A and B in local memory, filled by NVIDIA's asynchronous copies, which
 * need no registers and write zeros beyond the edges. A tile keeps the orientation that it has in
 * global memory. The including file defines THREADS, and SWIZZLED as 0 or 1. */

#define CHUNK (ALIGNED ? 16 / (int)sizeof(element) : 1)
#include "gemm/panel.cl"

/* OpenCL C has no variables of type half. */
#if IS_HALF
typedef ushort stored;
#else
typedef element stored;
#endif

#if SWIZZLED

/* Lines are cut into rows of 128 bytes, whose eight parts are permuted by the line's number. */
#define ROW_LENGTH (128 / (int)sizeof(stored))
#define TILE_SIZE(operand) (OUTER(operand) * BK)

INLINE int index_in_tile(int operand, uint line, uint position)
{
    return (position / ROW_LENGTH * LINES(operand) + line) * ROW_LENGTH +
           (position % ROW_LENGTH ^ line % 8 * (ROW_LENGTH / 8));
}

#else

/* The padding puts the lines that a warp reads together in different banks. */
#define PADDING(operand) (IS_HALF ? 8 : ALONG_K(operand) ? 4 : 32 / (int)sizeof(stored))
#define TILE_SIZE(operand) (LINES(operand) * (RUN(operand) + PADDING(operand)))

INLINE int index_in_tile(int operand, int line, int position)
{
    return line * (RUN(operand) + PADDING(operand)) + position;
}

#endif

#define TILE_AT(operand) ((operand) == OPERAND_A ? 0 : TILE_SIZE(OPERAND_A))
#define STAGE (TILE_SIZE(OPERAND_A) + TILE_SIZE(OPERAND_B))

INLINE int index_in_stage(int operand, int outer, int depth)
{
    return TILE_AT(operand) + (ALONG_K(operand) ? index_in_tile(operand, outer, depth)
                                                : index_in_tile(operand, depth, outer));
}

INLINE int next_stage(int start)
{
    return start == (STAGES - 1) * STAGE ? 0 : start + STAGE;
}

INLINE uint shared_address(local const stored *pointer)
{
    return (uint)(size_t)pointer;
}

#define COPY_ASYNC(cache)                                                      \
    asm volatile("{ .reg .pred outside; setp.eq.u32 outside, %2, 0;\n"         \
                 "cp.async." cache ".shared.global [%0], [%1], %3, outside; }" \
                 :                                                             \
                 : "r"(shared_address(to)), "l"(from), "r"((uint)inside),      \
                   "n"(CHUNK * sizeof(stored)))

INLINE void copy_chunk(local stored *to, global const element *from, bool inside)
{
#if ALIGNED
    COPY_ASYNC("cg");
#elif IS_HALF /* no asynchronous copy is as small */
    *to = inside ? *(global const stored *)from : 0;
#else
    COPY_ASYNC("ca");
#endif
}

/* Starts share number `share` of the copies into a stage, so that a kernel can spread them among
 * its arithmetic. The shares go in order, and the last closes the stage. */
INLINE void fill_stage(local stored *stage, panel readers[2], const block *own, long depth_left,
                       int share, int shares)
{
    FOR_BOTH(operand) {
        panel *reader = &readers[operand];
        local stored *first = stage + TILE_AT(operand) +
                              index_in_tile(operand, chunk_line(operand), chunk_position(operand));
        if (share == 0)
            begin_tile(reader, own, operand, depth_left);
        FOR_PASSES(pass, operand) {
            if (pass * shares / PASSES(operand) != share)
                continue;
            copy_chunk(first + index_in_tile(operand, pass * PASS_LINES(operand), 0), reader->next,
                       is_inside(reader, operand, pass));
            end_pass(reader, operand, pass);
            /* Or the compiler would keep an offset for each pass, in registers that are scarce. */
            asm volatile("" : "+l"(reader->next));
        }
    }
    if (share == shares - 1)
        asm volatile("cp.async.commit_group;");
}

/* Waits for this work-item's copies, except into the last `pending` stages. */
#define AWAIT_COPIES(pending) asm volatile("cp.async.wait_group %0;" : : "n"(pending) : "memory")

/* Up to this depth, the old values of C stay in the cache until they are needed. */
#define PREFETCH_DEPTH 512

/* Asks the L2 cache for the block's old values, to be there when the sums are ready. */
INLINE void prefetch_c(const block *own)
{
    if (own->depth > PREFETCH_DEPTH || is_zero(own->beta))
        return;
    const uint line = 128 / sizeof(result), lines = (BM + line - 1) / line;
    KEEP_LOOP for (uint i = get_local_id(0); i < lines * BN; i += THREADS) {
        const int row = i % lines * line, col = i / lines;
        if (is_touched(own, row, col))
            asm volatile("prefetch.global.L2 [%0];" : : "l"(own->c + col * own->ldc + row));
    }
}
