/* What the products on NVIDIA's tensor cores share.
 *
 * Of each 16 x 8 piece of C, lane t of a warp's quad g holds columns 2t and 2t + 1 of row g, and
 * then those of row g + 8. The including file defines WARP_COLS, a multiple of 32. */
#define USES_PTX
#include "core/nvidia.cl"
#include "emulation/product.cl"

enum { WARP = 32, ROW_SUMS = WARP_COLS / 2 };

INLINE uint lane(void)
{
    return (uint)get_local_id(0) % WARP;
}

/* Ends 16 rows by WARP_COLS of a job. */
INLINE void finish_rows(const job *own, bool is_guard, uint row, uint col, const uint sums[ROW_SUMS])
{
    if (is_guard) {
        uint least = UINT_MAX;
        UNROLL for (int i = 0; i < ROW_SUMS; i++)
            least = min(least, sums[i]);
        asm volatile("redux.sync.min.u32 %0, %0, 0xffffffff;" : "+r"(least));
        if (lane() == 0)
            atomic_min(own->overlap, least);
        return;
    }
    const divisor by = divisor_of(own);
    UNROLL for (int group = 0; group < WARP_COLS / 32; group++) {
        UNROLL for (int lower = 0; lower < 2; lower++) {
            uint strip[STRIP];
            UNROLL for (int i = 0; i < STRIP; i++)
                strip[i] = sums[group * 16 + i / 2 * 4 + lower * 2 + i % 2];
            write_strip(own, by, row + lower * 8 + lane() / 4, (col / 32 + group) * 4 + lane() % 4,
                        strip);
        }
    }
}
