/* The product of planes on Hopper. One work-item feeds a ring of stages with bulk copies, and runs
 * on into the next job. Two groups of four warps multiply 64 x 256 each, straight from there. */
#define WARP_COLS 256
#include "emulation/tensor_cores.cl"

enum { STAGES = 4, MULTIPLIERS = 8 * WARP, THREADS = MULTIPLIERS + WARP };

/* A job's half tile of A, and then its tile of B. */
enum { STAGE_BYTES = A_BYTES + TILE_BYTES };

/* A place in the ring. Each stage has two barriers, for when it is full and for when it is free. */
typedef struct {
    uint stages, barriers; /* addresses */
    uint stage, round;
} ring;

INLINE uint full_barrier(const ring *at)
{
    return at->barriers + 16 * at->stage;
}

INLINE uint free_barrier(const ring *at)
{
    return full_barrier(at) + 8;
}

INLINE void advance(ring *at)
{
    at->round ^= at->stage == STAGES - 1;
    at->stage = (at->stage + 1) % STAGES;
}

/* ---- Feeding ---- */

INLINE void start_copy(uint to, global const uchar *from, uint bytes, uint full)
{
    asm volatile("cp.async.bulk.shared::cluster.global.mbarrier::complete_tx::bytes"
                 " [%0], [%1], %2, [%3];"
                 :
                 : "r"(to), "l"(from), "r"(bytes), "r"(full)
                 : "memory");
}

INLINE void feed(ring *at, const job *own)
{
    KEEP_LOOP for (uint tile = 0; tile < own->tiles; tile++, advance(at)) {
        const uint stage = at->stages + at->stage * STAGE_BYTES, full = full_barrier(at);
        await(free_barrier(at), at->round ^ 1);
        arrive_and_announce(full, STAGE_BYTES);
        start_copy(stage, own->a + tile * TILE_BYTES, A_BYTES, full);
        start_copy(stage + A_BYTES, own->b + tile * TILE_BYTES, TILE_BYTES, full);
    }
}

/* ---- Multiplying ---- */

/* The address of a cell, and the distances to the next along k and to that of the next 8 lines, all
 * in units of 16 bytes. */
INLINE ulong descriptor(uint address)
{
    return upsample((uint)CHUNKS * CELL_BYTES / 16,
                    (uint)CELL_BYTES / 16 << 16 | (address & 0x3ffff) / 16);
}

#define SUM_REGISTERS                                                                          \
    "%0,%1,%2,%3,%4,%5,%6,%7,%8,%9,%10,%11,%12,%13,%14,%15,%16,%17,%18,%19,%20,%21,%22,%23,"   \
    "%24,%25,%26,%27,%28,%29,%30,%31,%32,%33,%34,%35,%36,%37,%38,%39,%40,%41,%42,%43,%44,%45," \
    "%46,%47,%48,%49,%50,%51,%52,%53,%54,%55,%56,%57,%58,%59,%60,%61,%62,%63,%64,%65,%66,%67," \
    "%68,%69,%70,%71,%72,%73,%74,%75,%76,%77,%78,%79,%80,%81,%82,%83,%84,%85,%86,%87,%88,%89," \
    "%90,%91,%92,%93,%94,%95,%96,%97,%98,%99,%100,%101,%102,%103,%104,%105,%106,%107,%108,"    \
    "%109,%110,%111,%112,%113,%114,%115,%116,%117,%118,%119,%120,%121,%122,%123,%124,%125,"    \
    "%126,%127"
#define SUMS_4(i) "+r"(sums[i]), "+r"(sums[i + 1]), "+r"(sums[i + 2]), "+r"(sums[i + 3])
#define SUMS_16(i) SUMS_4(i), SUMS_4(i + 4), SUMS_4(i + 8), SUMS_4(i + 12)
#define SUMS_64(i) SUMS_16(i), SUMS_16(i + 16), SUMS_16(i + 32), SUMS_16(i + 48)
#define ALL_SUMS SUMS_64(0), SUMS_64(64)

INLINE void start_products(uint sums[ROW_SUMS], uint stage)
{
    const uint row = (uint)get_local_id(0) / (4 * WARP) * 64;
    asm volatile(SM_90A "wgmma.fence.sync.aligned;\n" : ALL_SUMS : : "memory");
    UNROLL for (int chunk = 0; chunk < CHUNKS; chunk += 2)
        asm volatile(SM_90A "wgmma.mma_async.sync.aligned.m64n256k32.s32.u8.u8 {" SUM_REGISTERS
                            "}, %128, %129, 1;\n"
                     : ALL_SUMS
                     : "l"(descriptor(stage + place_in_tile(row, chunk))),
                       "l"(descriptor(stage + A_BYTES + place_in_tile(0, chunk))));
    asm volatile(SM_90A "wgmma.commit_group.sync.aligned;\n" : : : "memory");
}

INLINE void release(uint barrier_address)
{
    if (lane() == 0)
        arrive(barrier_address);
}

/* A stage is released once the products of the next have been started. */
INLINE void multiply_job(ring *at, const job *own, bool is_guard)
{
    uint sums[ROW_SUMS], last = 0;
    UNROLL for (int i = 0; i < ROW_SUMS; i++)
        sums[i] = 0;
    KEEP_LOOP for (uint tile = 0; tile < own->tiles; tile++, advance(at)) {
        await(full_barrier(at), at->round);
        start_products(sums, at->stages + at->stage * STAGE_BYTES);
        asm volatile(SM_90A "wgmma.wait_group.sync.aligned 1;\n" : : : "memory");
        if (tile > 0)
            release(last);
        last = free_barrier(at);
    }
    asm volatile(SM_90A "wgmma.wait_group.sync.aligned 0;\n" : ALL_SUMS : : "memory");
    release(last);
    finish_rows(own, is_guard, (uint)get_local_id(0) / WARP * 16, 0, sums);
}

GROUP_OF(THREADS) void multiply(PRODUCT_PARAMETERS)
{
    local uchar room[STAGES * STAGE_BYTES + 128] __attribute__((aligned(128)));
    local ulong barriers[2 * STAGES];
    const uint id = get_local_id(0);
    ring at = {(shared_address(room) + 127) / 128 * 128, shared_address(barriers), 0, 0};
    if (id < 2 * STAGES)
        prepare_signal(at.barriers + 8 * id, id % 2 ? MULTIPLIERS / WARP : 1);
    show_stores_to_async_units();
    barrier(CLK_LOCAL_MEM_FENCE);
    if (id < MULTIPLIERS) {
        FOR_OWN_JOBS(index) {
            const job own = FIND_JOB(index);
            multiply_job(&at, &own, is_guard);
        }
    } else if (id == MULTIPLIERS) {
        FOR_OWN_JOBS(index) {
            const job own = FIND_JOB(index);
            feed(&at, &own);
        }
    }
}
