/* The second pass of a product that was split in k: adds the slices' sums into C, in a fixed order.
 * The shape's k is the number of slices, and `a` holds their results side by side. The slices of an
 * element are shared among LANES work-items. */
#include "gemm/block.cl"

kernel __attribute__((reqd_work_group_size(BM * BN * LANES, 1, 1))) void gemm(GEMM_PARAMETERS)
{
    const block own = FIND_BLOCK();
    const uint place = (uint)get_local_id(0) % (BM * BN), lane = (uint)get_local_id(0) / (BM * BN);
    const int row = place % BM, col = place / BM;
    const int slices = is_touched(&own, row, col) ? shape.k : 0;
    const uint2 position = block_position(shape.m, shape.n, shape.part);
    global const number *partial = (global const number *)a + (long)position.x * BM + row +
                                   ((long)position.y * BN + col) * shape.m;
    number sum = ZERO;
    _Pragma("unroll 8") for (int slice = lane; slice < slices; slice += LANES)
        sum += partial[slice * shape.m * shape.n];
#if LANES > 1
    local number sums[LANES][BM * BN];
    sums[lane][place] = sum;
    barrier(CLK_LOCAL_MEM_FENCE);
    for (int other = 1; other < LANES && lane == 0; other++)
        sum += sums[other][place];
#endif
    if (lane == 0)
        update_element(&own, row, col, sum);
}
