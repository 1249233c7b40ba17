/* The kernel of every mma variant. The including file defines STEP, the depth of one instruction,
 * and the type `fragments` with load_fragments and multiply.
 *
 * The tensor cores must never wait. So each step loads the next step's fragments before it
 * multiplies, also across the barrier between stages, and the copies into the free stage are spread
 * over the steps. */

#define STEPS (BK / STEP)

/* How far from the end of k the old values of C are prefetched. */
#ifndef PREFETCH_DEPTH
#define PREFETCH_DEPTH 128
#endif

kernel __attribute__((reqd_work_group_size(THREADS, 1, 1))) void gemm(GEMM_PARAMETERS)
{
    local stored stages[STAGES * STAGE] __attribute__((aligned(128)));
    const block own = FIND_BLOCK();
    if (!has_work(&own))
        return;
    panel readers[2] = {open_panel(&own, OPERAND_A), open_panel(&own, OPERAND_B)};
    _Pragma("unroll 1") for (int stage = 0; stage < STAGES - 1; stage++)
        fill_stage(stages + stage * STAGE, readers, &own, own.depth - stage * BK, 0, 1);

    number sums[SUM_COLS][SUM_ROWS];
    fragments held[2];
    int reading = 0, writing = (STAGES - 1) * STAGE;
    clear_sums(sums);
    AWAIT_COPIES(STAGES - 2);
    barrier(CLK_LOCAL_MEM_FENCE);
    load_fragments(&held[0], stages, 0);

    bool wants_c = PREFETCH_DEPTH && !is_zero(own.beta);
    for (long left = own.depth; left > 0; left -= BK) {
        if (wants_c && left <= PREFETCH_DEPTH) {
            prefetch_c(&own);
            wants_c = false;
        }
        UNROLL for (int step = 0; step < STEPS - 1; step++) {
            load_fragments(&held[(step + 1) % 2], stages + reading, (step + 1) * STEP);
            fill_stage(stages + writing, readers, &own, left - (STAGES - 1) * BK, step, STEPS - 1);
            multiply(sums, &held[step % 2], shape.conjugate_b);
        }
        AWAIT_COPIES(STAGES - 2);
        barrier(CLK_LOCAL_MEM_FENCE);
        writing = reading;
        reading = next_stage(reading);
        load_fragments(&held[0], stages + reading, 0);
        multiply(sums, &held[1], shape.conjugate_b);
    }
    AWAIT_COPIES(0);
    update_c_from_warp(&own, sums);
}
