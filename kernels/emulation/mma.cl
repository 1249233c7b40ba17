/* The product of planes on NVIDIA's tensor cores, from compute capability 8.0 on. Eight warps hold
 * 64 x 64 sums each. A stage is as deep as one instruction, two chunks, so that the ring fits in the
 * 48 KB of local memory that every card grants. */
#define WARP_COLS 64
#include "emulation/tensor_cores.cl"

enum { THREADS = 256, WARP_ROWS = 64, PIECES = 4 /* of 16 lines, in a warp's rows or columns */ };
enum { STAGES = 3, STEPS_IN_TILE = CHUNKS / 2, STAGE_BYTES = (JOB_ROWS + BLOCK) * 2 * CHUNK };

/* The lines of B follow those of A. */
INLINE uint place_in_stage(uint line, uint chunk)
{
    return (line / 8 * 2 + chunk) * CELL_BYTES + line % 8 * CHUNK;
}

INLINE void start_copy(uint to, global const uchar *from)
{
    asm volatile("cp.async.cg.shared.global [%0], [%1], 16;" : : "r"(to), "l"(from) : "memory");
}

/* Each work-item copies one chunk of A and two of B. */
INLINE void fill_stage(uint stages, const job *own, uint step)
{
    const uint id = get_local_id(0), line = id / 16 * 8 + id % 8, chunk = id / 8 % 2;
    const uint to = stages + step % STAGES * STAGE_BYTES + place_in_stage(line, chunk);
    const uint from = step / STEPS_IN_TILE * TILE_BYTES +
                      place_in_tile(line, step % STEPS_IN_TILE * 2 + chunk);
    if (step < own->tiles * STEPS_IN_TILE) {
        start_copy(to, own->a + from);
        start_copy(to + place_in_stage(JOB_ROWS, 0), own->b + from);
        start_copy(to + place_in_stage(2 * JOB_ROWS, 0), own->b + from + A_BYTES);
    }
    asm volatile("cp.async.commit_group;" : : : "memory");
}

/* Each lane names one line of one cell. */
INLINE uint4 load_cells(uint address)
{
    uint r0, r1, r2, r3;
    asm volatile("ldmatrix.sync.aligned.m8n8.x4.shared.b16 {%0,%1,%2,%3}, [%4];"
                 : "=r"(r0), "=r"(r1), "=r"(r2), "=r"(r3)
                 : "r"(address)
                 : "memory");
    return (uint4)(r0, r1, r2, r3);
}

/* The cells of A go down first, and those of B along k. */
INLINE void multiply_stage(uint sums[PIECES][ROW_SUMS], uint stage, uint row, uint col)
{
    const uint own_a = stage + place_in_stage(row + lane() % 16, lane() / 16);
    const uint own_b =
        stage + place_in_stage(JOB_ROWS + col + lane() / 16 * 8 + lane() % 8, lane() / 8 % 2);
    uint4 left[PIECES], right[PIECES];
    UNROLL for (int i = 0; i < PIECES; i++) {
        left[i] = load_cells(own_a + place_in_stage(16 * i, 0));
        right[i] = load_cells(own_b + place_in_stage(16 * i, 0));
    }
    UNROLL for (int i = 0; i < PIECES; i++) {
        UNROLL for (int j = 0; j < 2 * PIECES; j++) {
            const uint4 x = left[i];
            const uint2 y = j % 2 ? right[j / 2].hi : right[j / 2].lo;
            uint *to = &sums[i][4 * j];
            asm volatile("mma.sync.aligned.m16n8k32.row.col.s32.u8.u8.s32 {%0,%1,%2,%3},"
                         "{%4,%5,%6,%7}, {%8,%9}, {%0,%1,%2,%3};"
                         : "+r"(to[0]), "+r"(to[1]), "+r"(to[2]), "+r"(to[3])
                         : "r"(x.s0), "r"(x.s1), "r"(x.s2), "r"(x.s3), "r"(y.s0), "r"(y.s1));
        }
    }
}

GROUP_OF(THREADS) void multiply(PRODUCT_PARAMETERS)
{
    local uchar room[STAGES * STAGE_BYTES] __attribute__((aligned(128)));
    const uint stages = shared_address(room), warp = (uint)get_local_id(0) / WARP;
    const uint row = warp % 2 * WARP_ROWS, col = warp / 2 * WARP_COLS;
    FOR_OWN_JOBS(index) {
        const job own = FIND_JOB(index);
        uint sums[PIECES][ROW_SUMS];
        UNROLL for (int i = 0; i < PIECES * ROW_SUMS; i++)
            sums[i / ROW_SUMS][i % ROW_SUMS] = 0;
        UNROLL for (int step = 0; step < STAGES - 1; step++)
            fill_stage(stages, &own, step);
        KEEP_LOOP for (uint step = 0; step < own.tiles * STEPS_IN_TILE; step++) {
            asm volatile("cp.async.wait_group %0;" : : "n"(STAGES - 2) : "memory");
            barrier(CLK_LOCAL_MEM_FENCE);
            fill_stage(stages, &own, step + STAGES - 1);
            multiply_stage(sums, stages + step % STAGES * STAGE_BYTES, row, col);
        }
        barrier(CLK_LOCAL_MEM_FENCE);
        UNROLL for (int i = 0; i < PIECES; i++)
            finish_rows(&own, is_guard, row + 16 * i, col, sums[i]);
    }
}
