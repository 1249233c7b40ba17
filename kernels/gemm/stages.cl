/* A ring of STAGES tiles of A and B in local memory, filled by NVIDIA's asynchronous copies, which
 * need no registers and write zeros beyond the edges. A tile keeps the orientation that it has in
 * global memory. The including file defines THREADS, and SWIZZLED as 0 or 1. */

#define CHUNK(operand) (ALIGNMENT(operand) / (int)sizeof(element))
#include "core/nvidia.cl"
#include "gemm/mirror.cl"

/* OpenCL C has no variables of type half. */
#if IS_HALF
typedef ushort stored;
#else
typedef element stored;
#endif

/* Of a mirrored tile that runs across k. The other tiles of that operand count as ALONG_K. */
#define ACROSS_PITCH (OUTER(MIRROR) + 32 / (int)sizeof(stored))

INLINE int index_in_mirrored_tile(const mirrored_tile *tile, int2 spot)
{
    return spot.x * (tile->runs_across ? 1 : BK + 4) +
           spot.y * (tile->runs_across ? ACROSS_PITCH : 1);
}

#if SWIZZLED

/* Lines are cut into rows of 128 bytes, whose eight parts are permuted by the line's number. */
#define ROW_LENGTH (128 / (int)sizeof(stored))
#define TILE_SIZE(operand) (OUTER(operand) * BK)

INLINE int index_in_tile(int operand, uint line, uint position)
{
    return (position / ROW_LENGTH * LINES(operand) + line) * ROW_LENGTH +
           (position % ROW_LENGTH ^ line % 8 * (ROW_LENGTH / 8));
}

/* Whole rows, and whole groups of 8 lines, lie at constant distances. */
INLINE local stored *place_of_chunk(local stored *tile, int operand, int pass)
{
    const int lines = pass_line(operand, pass);
    return tile + index_in_tile(operand, chunk_line(operand) + lines % 8, chunk_position(operand)) +
           index_in_tile(operand, lines - lines % 8, pass_position(operand, pass));
}

#else

/* The padding puts the lines that a warp reads together in different banks. */
#define PADDING(operand) (IS_HALF ? 8 : ALONG_K(operand) ? 4 : 32 / (int)sizeof(stored))
#define TILE_SIZE(operand)                                   \
    MOST(LINES(operand) * (RUN(operand) + PADDING(operand)), \
         (operand) == MIRRORED ? BK * ACROSS_PITCH : 0)

INLINE int index_in_tile(int operand, int line, int position)
{
    return line * (RUN(operand) + PADDING(operand)) + position;
}

INLINE local stored *place_of_chunk(local stored *tile, int operand, int pass)
{
    return tile + index_in_tile(operand, chunk_line(operand), chunk_position(operand)) +
           index_in_tile(operand, pass_line(operand, pass), pass_position(operand, pass));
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

#define COPY_ASYNC(cache, bytes)                                                     \
    asm volatile("{ .reg .pred outside; setp.eq.u32 outside, %2, 0;\n"               \
                 "cp.async." cache ".shared.global [%0], [%1], " #bytes ", outside; }" \
                 :                                                                   \
                 : "r"(shared_address(to)), "l"(from), "r"((uint)inside))

INLINE void start_copy(int bytes, local stored *to, global const element *from, bool inside)
{
    if (bytes == 16)
        COPY_ASYNC("cg", 16);
    else if (bytes == 8)
        COPY_ASYNC("ca", 8);
    else
        COPY_ASYNC("ca", 4);
}

INLINE void start_mirrored_copy(local stored *stage, const block *own, long depth_left, int pass)
{
    const mirrored_tile tile = mirrored_tile_at(own, depth_left);
    const int2 spot = mirrored_spot(&tile, pass);
    start_copy(sizeof(stored), stage + TILE_AT(MIRROR) + index_in_mirrored_tile(&tile, spot),
               mirrored_address(own, &tile, spot), is_inside_mirrored(own, &tile, spot));
}

INLINE void close_stage(void)
{
    asm volatile("cp.async.commit_group;");
}

/* No asynchronous copy is as small as one half. Those pass through registers, all loads first. */
#define IS_COPIED(operand) (ALIGNMENT(operand) >= 4)

#define FOR_SHARE(pass, operand) \
    FOR_PASSES(pass, operand) if (pass * shares / PASSES(operand) == share)

/* Starts share number `share` of the copies into a stage, so that a kernel can spread them among
 * its arithmetic. The shares go in order, and the last closes the stage. */
INLINE void fill_stage(local stored *stage, panel readers[2], const block *own, long depth_left,
                       int share, int shares)
{
    stored loaded[2][MOST_PASSES];
    FOR_BOTH(operand) {
        panel *reader = &readers[operand];
        if (share == 0)
            begin_tile(reader, own, operand, depth_left);
        FOR_SHARE(pass, operand) {
            if (operand == MIRRORED) {
                start_mirrored_copy(stage, own, depth_left, pass);
                continue;
            }
            global const element *from = chunk_address(reader, operand, pass);
            const bool inside = is_inside(reader, operand, pass);
            if (IS_COPIED(operand))
                start_copy(ALIGNMENT(operand),
                           place_of_chunk(stage + TILE_AT(operand), operand, pass), from, inside);
            else
                loaded[operand][pass] = inside ? *(global const stored *)from : 0;
            end_pass(reader, operand, pass);
            /* Or the compiler would keep an offset for each pass, in registers that are scarce. */
            asm volatile("" : "+l"(reader->next));
        }
    }
#if A_ALIGNMENT < 4 || B_ALIGNMENT < 4
    FOR_BOTH(operand)
        FOR_SHARE(pass, operand)
            if (!IS_COPIED(operand))
                *place_of_chunk(stage + TILE_AT(operand), operand, pass) = loaded[operand][pass];
#endif
    if (share == shares - 1)
        close_stage();
}

/* A short sum does not spend instructions on stages of zeros. */
INLINE void fill_first_stages(local stored *stages, int count, panel readers[2], const block *own)
{
    KEEP_LOOP for (int stage = 0; stage < count; stage++) {
        if (stage * BK < own->depth)
            fill_stage(stages + stage * STAGE, readers, own, own->depth - stage * BK, 0, 1);
        else
            close_stage();
    }
}

/* Waits for this work-item's copies, except into the last `pending` stages. */
#define AWAIT_COPIES(pending) asm volatile("cp.async.wait_group %0;" : : "n"(pending) : "memory")

/* Up to this depth, the old values of C stay in the cache until they are needed. */
#define PREFETCH_DEPTH 512

/* Asks the L2 cache for the block's old values, to be there when the sums are ready. */
INLINE void prefetch_c(const block *own)
{
    if (own->depth > PREFETCH_DEPTH || is_zero(own->beta) || own->is_slice)
        return;
    const uint line = 128 / sizeof(element), lines = (BM + line - 1) / line;
    KEEP_LOOP for (uint i = get_local_id(0); i < lines * BN; i += THREADS) {
        const int row = i % lines * line, col = i / lines;
        if (is_touched(own, row, col))
            asm volatile("prefetch.global.L2 [%0];" : : "l"(own->c + col * own->ldc + row));
    }
}
