/* The second pass of a product that was split in k: adds the slices' sums, in order, into C. The
 * shape's k is the number of slices, and `a` holds their results side by side. */
#include "gemm/block.cl"

kernel __attribute__((reqd_work_group_size(BM * BN, 1, 1))) void gemm(GEMM_PARAMETERS)
{
    const block own = FIND_BLOCK();
    const int row = get_local_id(0) % BM, col = get_local_id(0) / BM;
    if (!is_touched(&own, row, col))
        return;
    const uint2 position = block_position(shape.m, shape.n);
    global const number *partial = (global const number *)a + (long)position.x * BM + row +
                                   ((long)position.y * BN + col) * shape.m;
    number sum = ZERO;
    for (int slice = 0; slice < shape.k; slice++)
        sum += partial[slice * shape.m * shape.n];
    update_element(&own, row, col, sum);
}
