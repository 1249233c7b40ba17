/* Half GEMM on Hopper for what tensor maps cannot describe. While wgmma multiplies, the same
 * work-items go on to start the next copies. */
#include "gemm/wgmma.cl"

/* One stage is being multiplied, the one before it may still be, and the rest are being filled. */
#define AHEAD (STAGES - 2)

kernel __attribute__((reqd_work_group_size(THREADS, 1, 1))) void gemm(GEMM_PARAMETERS)
{
    local stored room[ROOM + ALIGNMENT_ROOM] __attribute__((aligned(128)));
    local stored *stages = aligned_for_swizzle(room);
    const block own = find_own_block(GEMM_ARGUMENTS);
    if (!has_work(&own))
        return;
    panel readers[2] = {open_panel(&own, OPERAND_A), open_panel(&own, OPERAND_B)};
    fill_first_stages(stages, AHEAD, readers, &own);
    prefetch_c(&own);

    number sums[SUM_COLS][SUM_ROWS];
    int reading = 0, writing = AHEAD * STAGE;
    clear_sums(sums);
    for (long left = own.depth; left > 0; left -= BK) {
        AWAIT_COPIES(AHEAD - 1);
        show_stores_to_async_units();
        barrier(CLK_LOCAL_MEM_FENCE);
        start_products(sums, stages + reading);
        if (left > AHEAD * BK)
            fill_stage(stages + writing, readers, &own, left - AHEAD * BK, 0, 1);
        else
            close_stage();
        AWAIT_PRODUCTS(1);
        reading = next_stage(reading);
        writing = next_stage(writing);
    }
    await_sums(sums);
    AWAIT_COPIES(0);
    update_c_from_warp(&own, stages, sums);
}
