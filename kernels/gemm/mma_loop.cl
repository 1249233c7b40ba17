/* The kernel of the mma variants and of async_float.cl.
 * The including file defines STEP, the depth of one instruction, SUMS_EACH_TILE_APART as 0 or 1,
 * and the type `fragments` with load_fragments and multiply.
 *
 * The tensor cores must never wait. So each step loads the next step's fragments before it
 * multiplies, also across the barrier between stages, and the copies into the free stage are spread
 * over the steps. */

#define STEPS (BK / STEP)

/* A variant that can take a mirrored operand defines both. `left` counts from the start of the
 * tile. */
#if MIRRORED < 0
#define LOAD_FRAGMENTS(to, stage, depth, own, left) load_fragments(to, stage, depth)
#define UNMIRROR(held, depth, own, left)
#endif

INLINE void add_sums(number sums[SUM_COLS][SUM_ROWS], number more[SUM_COLS][SUM_ROWS])
{
    UNROLL for (int j = 0; j < SUM_COLS; j++)
        UNROLL for (int i = 0; i < SUM_ROWS; i++)
            sums[j][i] += more[j][i];
}

kernel __attribute__((reqd_work_group_size(THREADS, 1, 1))) void gemm(GEMM_PARAMETERS)
{
    local stored stages[ROOM] __attribute__((aligned(128)));
    const block own = find_own_block(GEMM_ARGUMENTS);
    if (!has_work(&own))
        return;
    panel readers[2] = {open_panel(&own, OPERAND_A), open_panel(&own, OPERAND_B)};
    fill_first_stages(stages, STAGES - 1, readers, &own);
    prefetch_c(&own);

    number sums[SUM_COLS][SUM_ROWS];
    fragments held[2];
    int reading = 0, writing = (STAGES - 1) * STAGE;
    clear_sums(sums);
    AWAIT_COPIES(STAGES - 2);
    barrier(CLK_LOCAL_MEM_FENCE);
    LOAD_FRAGMENTS(&held[0], stages, 0, &own, own.depth);

    for (long left = own.depth; left > 0; left -= BK) {
        number tile_sums[SUM_COLS][SUM_ROWS];
        clear_sums(tile_sums);
        number(*into)[SUM_ROWS] = SUMS_EACH_TILE_APART ? tile_sums : sums;
        UNROLL for (int step = 0; step < STEPS - 1; step++) {
            LOAD_FRAGMENTS(&held[(step + 1) % 2], stages + reading, (step + 1) * STEP, &own, left);
            if (!IS_HALF || left > (STAGES - 1) * BK)
                fill_stage(stages + writing, readers, &own, left - (STAGES - 1) * BK, step,
                           STEPS - 1);
            else if (step == 0)
                close_stage();
            UNMIRROR(&held[step % 2], step * STEP, &own, left);
            multiply(into, &held[step % 2], shape.conjugate_b);
        }
        AWAIT_COPIES(STAGES - 2);
        barrier(CLK_LOCAL_MEM_FENCE);
        writing = reading;
        reading = next_stage(reading);
        LOAD_FRAGMENTS(&held[0], stages + reading, 0, &own, left - BK);
        UNMIRROR(&held[1], BK - STEP, &own, left);
        multiply(into, &held[1], shape.conjugate_b);
        if (SUMS_EACH_TILE_APART)
            add_sums(sums, tile_sums);
    }
    AWAIT_COPIES(0);
    update_c_from_warp(&own, stages, sums);
}
