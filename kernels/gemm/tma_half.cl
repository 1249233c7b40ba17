/* Half GEMM on Hopper, with all copies made by tensor maps. A work-group stays for many jobs.
 *
 * One work-item loads a ring of stages, and runs on into the next job. The block of C takes its turn
 * in that ring, after the tiles of A and B, in squares of 64. The multiplying warps update it there,
 * and another work-item stores it. So neither the old values nor the new ones hold them up. */
#include "gemm/tensor_map.cl"
#include "gemm/wgmma.cl"

enum {
    MULTIPLIERS = THREADS / 32, /* warps */
    LOADER = THREADS,
    STORER = THREADS + 32,
    STAGE_BYTES = STAGE * 2,
    SQUARE_BYTES = BOX_RUN * BOX_LINE_BYTES,
    SQUARES_DOWN = BM / BOX_RUN,
    SQUARES_ACROSS = BN / BOX_RUN,
    C_STAGES = (SQUARES_ACROSS - 1) / ((BM + BN) / BM) + 1,
    ACROSS_A_STAGE = (SQUARES_ACROSS - 1) / C_STAGES + 1
};

/* The signals of a stage. Only one with C in it is ever UPDATED. */
enum { LOADED, FREE, UPDATED, SIGNALS };

/* A place in the ring. */
typedef struct {
    uint stages, signals; /* addresses */
    uint stage, round;
} ring;

INLINE uint signal_of(const ring *at, int which)
{
    return at->signals + 8 * (SIGNALS * at->stage + which);
}

INLINE uint address_of(const ring *at)
{
    return at->stages + at->stage * STAGE_BYTES;
}

INLINE void advance(ring *at)
{
    at->round ^= at->stage == STAGES - 1;
    at->stage = at->stage == STAGES - 1 ? 0 : at->stage + 1;
}

/* Of the 64 rows or columns from `first` on. */
INLINE int squares_inside(const block *own, int operand, int first, int most)
{
    return clamp((own->extent[operand] - first + BOX_RUN - 1) / BOX_RUN, 0, most);
}

/* ---- Loading and storing ---- */

typedef struct {
    global const uchar *maps;
    int box_lines[3], problem[3];
} copier;

INLINE global const uchar *map_of(const copier *from, int operand)
{
    return from->maps + operand * MAP_BYTES;
}

/* What lies wholly beyond an edge of C is not loaded. It reaches only sums that are not stored. */
INLINE void load_tiles(ring *at, const copier *from, const block *own)
{
    int boxes[2];
    uint bytes = 0;
    FOR_BOTH(operand) {
        boxes[operand] =
            ALONG_K(operand) ? 1 : squares_inside(own, operand, 0, OUTER(operand) / BOX_RUN);
        bytes += boxes[operand] * from->box_lines[operand] * BOX_LINE_BYTES;
    }
    const int end = own->start + (int)own->depth;
    KEEP_LOOP for (int term = own->start; term < end; term += BK, advance(at)) {
        await(signal_of(at, FREE), at->round ^ 1);
        arrive_and_announce(signal_of(at, LOADED), bytes);
        FOR_BOTH(operand) {
            UNROLL for (int box = 0; box < MOST(SQUARES_DOWN, SQUARES_ACROSS); box++) {
                const int outer = own->origin[operand] + box * BOX_RUN,
                          problem = from->problem[operand];
                if (box < boxes[operand])
                    load_box(address_of(at) + 2 * TILE_AT(operand) + box * SQUARE_BYTES,
                             map_of(from, operand),
                             ALONG_K(operand) ? (int3)(term, outer, problem)
                                              : (int3)(outer, term, problem),
                             signal_of(at, LOADED));
            }
        }
    }
}

/* The squares of the stage that starts at column `first`. */
INLINE int2 squares_of_c(const block *own, int first)
{
    return (int2)(squares_inside(own, OPERAND_A, 0, SQUARES_DOWN),
                  squares_inside(own, OPERAND_B, first, ACROSS_A_STAGE));
}

INLINE void copy_c(const ring *at, const copier *by, const block *own, int first, bool stores)
{
    const int2 squares = squares_of_c(own, first);
    KEEP_LOOP for (int j = 0; j < squares.y; j++) {
        KEEP_LOOP for (int i = 0; i < squares.x; i++) {
            const uint square = address_of(at) + (i + j * SQUARES_DOWN) * SQUARE_BYTES;
            const int3 corner =
                (int3)(own->origin[OPERAND_A] + i * BOX_RUN,
                       own->origin[OPERAND_B] + first + j * BOX_RUN, by->problem[OPERAND_C]);
            if (stores)
                store_box(square, map_of(by, OPERAND_C), corner);
            else
                load_box(square, map_of(by, OPERAND_C), corner, signal_of(at, LOADED));
        }
    }
}

#define STAGE_COLS (ACROSS_A_STAGE * BOX_RUN)
#define HAS_STAGE_OF_C(own, first) (!(own)->is_slice && (first) < (own)->extent[OPERAND_B])

INLINE void load_c(ring *at, const copier *from, const block *own)
{
    KEEP_LOOP for (int first = 0; HAS_STAGE_OF_C(own, first); first += STAGE_COLS, advance(at)) {
        const int2 squares = is_zero(own->beta) ? (int2)0 : squares_of_c(own, first);
        await(signal_of(at, FREE), at->round ^ 1);
        arrive_and_announce(signal_of(at, LOADED),
                            squares.x * squares.y * from->box_lines[OPERAND_C] * BOX_LINE_BYTES);
        if (!is_zero(own->beta))
            copy_c(at, from, own, first, false);
    }
}

/* `rounds` has a bit for each stage's UPDATED. */
INLINE void store_c(ring *at, uint *rounds, const copier *to, const block *own)
{
    at->stage = (at->stage + ((uint)own->depth + BK - 1) / BK) % STAGES;
    KEEP_LOOP for (int first = 0; HAS_STAGE_OF_C(own, first); first += STAGE_COLS, advance(at)) {
        await(signal_of(at, UPDATED), *rounds >> at->stage & 1);
        *rounds ^= 1 << at->stage;
        copy_c(at, to, own, first, true);
        await_stores();
        asm volatile("mbarrier.arrive.shared::cta.b64 _, [%0], %1;"
                     :
                     : "r"(signal_of(at, FREE)), "r"((uint)MULTIPLIERS)
                     : "memory");
    }
}

/* ---- Multiplying ---- */

INLINE void arrive_as_warp(uint signal)
{
    if (lane() == 0)
        arrive(signal);
}

/* A stage is free once the products of the next have been started. */
INLINE void multiply_tiles(ring *at, local const stored *stages, int depth,
                           number sums[SUM_COLS][SUM_ROWS])
{
    uint last = 0;
    clear_sums(sums);
    KEEP_LOOP for (int left = depth; left > 0; left -= BK, advance(at)) {
        await(signal_of(at, LOADED), at->round);
        start_products(sums, stages + at->stage * STAGE);
        AWAIT_PRODUCTS(1);
        if (last)
            arrive_as_warp(last);
        last = signal_of(at, FREE);
    }
    await_sums(sums);
    if (last)
        arrive_as_warp(last);
}

/* A warp's 16 x 16 elements, as four squares of 8. Each lane names a column of one. */
INLINE void update_squares(const block *own, uint column, number sums[4][SUM_ROWS])
{
    uint r0 = 0, r1 = 0, r2 = 0, r3 = 0;
    if (!is_zero(own->beta))
        asm volatile("ldmatrix.sync.aligned.m8n8.x4.trans.shared.b16 {%0,%1,%2,%3}, [%4];"
                     : "=r"(r0), "=r"(r1), "=r"(r2), "=r"(r3)
                     : "r"(column)
                     : "memory");
    asm volatile("stmatrix.sync.aligned.m8n8.x4.trans.shared.b16 [%4], {%0,%1,%2,%3};"
                 :
                 : "r"(updated_pair(own, sums[0][0], sums[1][0], r0)),
                   "r"(updated_pair(own, sums[0][1], sums[1][1], r1)),
                   "r"(updated_pair(own, sums[2][0], sums[3][0], r2)),
                   "r"(updated_pair(own, sums[2][1], sums[3][1], r3)), "r"(column)
                 : "memory");
}

INLINE void update_stages_of_c(ring *at, const block *own, number sums[SUM_COLS][SUM_ROWS])
{
    const uint warp = (uint)get_local_id(0) / 32, line = lane() / 16 * 8 + lane() % 8;
    const uint chunk = (warp % 4 * 2 + lane() / 8 % 2) ^ line % 8;
    const uint column = warp / 4 * SQUARE_BYTES + line * BOX_LINE_BYTES + chunk * 16;
    UNROLL for (int first = 0; first < BN; first += STAGE_COLS) {
        if (!HAS_STAGE_OF_C(own, first))
            continue;
        await(signal_of(at, LOADED), at->round);
        UNROLL for (int square = 0; square < ACROSS_A_STAGE; square++) {
            const int left = first + square * BOX_RUN;
            if (left >= BN || left >= own->extent[OPERAND_B])
                continue;
            UNROLL for (int col = 0; col < BOX_RUN; col += 16)
                update_squares(own,
                               address_of(at) + column + square * SQUARES_DOWN * SQUARE_BYTES +
                                   col * BOX_LINE_BYTES,
                               sums + (left + col) / 4);
        }
        show_stores_to_async_units();
        synchronize_warp();
        arrive_as_warp(signal_of(at, UPDATED));
        advance(at);
    }
}

/* ---- The kernel ---- */

INLINE tensor tensor_of(GEMM_PARAMETERS, int operand)
{
    const long outer = operand == OPERAND_B ? shape.n : shape.m;
    const long other = operand == OPERAND_C ? shape.n : shape.k;
    const bool along_k = operand != OPERAND_C && ALONG_K(operand);
    global const element *base = operand == OPERAND_A ? a : operand == OPERAND_B ? b : c;
    /* Lines beyond k must be zeros, but those beyond C may be anything. */
    const long box_lines = along_k                ? min(outer, (long)OUTER(operand))
                           : operand == OPERAND_C ? min(other, (long)BOX_RUN)
                                                  : BK;
    return (tensor){.first = base + shape.offset[operand],
                    .run = along_k ? other : outer,
                    .lines = along_k ? outer : other,
                    .problems = shape.problems,
                    .box_lines = box_lines,
                    .ld = shape.ld[operand],
                    .stride = batch.stride[operand]};
}

#define FOR_OPERANDS(operand) UNROLL for (int operand = OPERAND_A; operand <= OPERAND_C; operand++)

/* The work-groups take the jobs of all problems in turn. */
#define FOR_OWN_JOBS(problem, job)                                                           \
    KEEP_LOOP for (uint jobs = shape.jobs, problem = (uint)get_group_id(0) / jobs,           \
                        job = (uint)get_group_id(0) % jobs;                                  \
                   problem < (uint)shape.problems;                                           \
                   job += get_num_groups(0), problem += job / jobs, job %= jobs)

kernel __attribute__((reqd_work_group_size(THREADS + 64, 1, 1))) void gemm(GEMM_PARAMETERS)
{
    local stored room[STAGES * STAGE + ALIGNMENT_ROOM] __attribute__((aligned(128)));
    local ulong signals[STAGES * SIGNALS];
    local stored *stages = aligned_for_swizzle(room);
    const uint id = get_local_id(0);
    ring at = {shared_address(stages), shared_address(signals), 0, 0};
    global uchar *maps =
        (global uchar *)(partial_sums + (shape.jobs - shape.whole_blocks) * (BM * BN)) +
        get_group_id(0) * 3 * MAP_BYTES;
    copier copies = {.maps = maps};
    FOR_OPERANDS(operand) {
        const tensor t = tensor_of(GEMM_ARGUMENTS, operand);
        copies.box_lines[operand] = t.box_lines;
        if (id / 32 == operand)
            make_map(maps + operand * MAP_BYTES, (local uint *)stages + operand * MAP_BYTES / 4, &t);
    }
    if (id - LOADER < STAGES * SIGNALS)
        prepare_signal(at.signals + 8 * (id - LOADER),
                       (id - LOADER) % SIGNALS == LOADED ? 1 : MULTIPLIERS);
    show_stores_to_async_units();
    barrier(CLK_LOCAL_MEM_FENCE | CLK_GLOBAL_MEM_FENCE);

    if (id < THREADS) {
        FOR_OWN_JOBS(problem, job) {
            const block own = find_job(GEMM_ARGUMENTS, problem, job);
            number sums[SUM_COLS][SUM_ROWS];
            multiply_tiles(&at, stages, own.depth, sums);
            if (own.is_slice)
                keep_partial_sums(&own, sums, warp_origin(OPERAND_A) + lane() / 4, lane() % 4 * 2);
            update_stages_of_c(&at, &own, sums);
        }
    } else if (lane() == 0) {
        uint rounds = 0;
        FOR_OPERANDS(operand)
            acquire_map(map_of(&copies, operand));
        FOR_OWN_JOBS(problem, job) {
            const block own = find_job(GEMM_ARGUMENTS, problem, job);
            FOR_OPERANDS(operand)
                copies.problem[operand] = batch.stride[operand] ? problem : 0;
            if (id == STORER) {
                store_c(&at, &rounds, &copies, &own);
                continue;
            }
            load_tiles(&at, &copies, &own);
            load_c(&at, &copies, &own);
        }
    }
}
