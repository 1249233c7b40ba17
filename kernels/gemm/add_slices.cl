/* The second pass of a product with cut blocks: adds their slices' sums into C, in a fixed order.
 *
 * The grid is cut blocks by parts of a block. A work-item has EACH elements, and the slices of an
 * element are shared among LANES work-items. */
#include "gemm/block.cl"

#define PLACES (ITEMS / LANES)

kernel __attribute__((reqd_work_group_size(ITEMS, 1, 1))) void gemm(GEMM_PARAMETERS)
{
    const block own = find_block(GEMM_ARGUMENTS, 0, shape.whole_blocks + get_group_id(0), 0, 0);
    const uint place = (uint)get_local_id(0) % PLACES, lane = (uint)get_local_id(0) / PLACES;
    const uint first = (uint)get_group_id(1) * PLACES * EACH + place;
    const uint slice_step = (uint)get_num_groups(0) * (BM * BN);
    const uint slices = shape.k;
    global const number *partial = partial_sums + (uint)get_group_id(0) * (BM * BN);
    number sums[EACH], old[EACH];
    bool exists[EACH];
    UNROLL for (int i = 0; i < EACH; i++) {
        const int row = (first + i * PLACES) % BM, col = (first + i * PLACES) / BM;
        exists[i] = is_touched(&own, row, col);
        sums[i] = old[i] = ZERO;
        if (exists[i] & (lane == 0) & !is_zero(own.beta))
            old[i] = load(own.c + col * own.ldc, row);
    }
#if LANES > 1
    _Pragma("unroll 8")
#else
    _Pragma("unroll 4")
#endif
    for (uint slice = lane; slice < slices; slice += LANES)
        UNROLL for (int i = 0; i < EACH; i++)
            sums[i] += exists[i] ? partial[slice * slice_step + first + i * PLACES] : ZERO;
#if LANES > 1
    local number shared[LANES][PLACES];
    shared[lane][place] = sums[0];
    barrier(CLK_LOCAL_MEM_FENCE);
    for (int other = 1; other < LANES && lane == 0; other++)
        sums[0] += shared[other][place];
#endif
    UNROLL for (int i = 0; i < EACH; i++) {
        const int row = (first + i * PLACES) % BM, col = (first + i * PLACES) / BM;
        if (exists[i] & (lane == 0))
            store(own.c + col * own.ldc, row, updated(&own, row, col, sums[i], old[i]));
    }
}
