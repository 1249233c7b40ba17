#include "kernels/gemm/plan.h"

/* Of a triangle with few blocks, only those that it touches get a work-group (block.cl). Idle ones
 * among them would leave some compute units with twice the work of others. */
dgb_gemm_blocks dgb_gemm_count_blocks(const dgb_gemm_config *config, int64_t m, int64_t n,
                                      dgb_part part)
{
    enum { FEW_BLOCKS = 128 }; /* along both edges */
    const int64_t height = config->parameter[DGB_BM], width = config->parameter[DGB_BN];
    const int64_t down = dgb_ceil_div(m, height), across = dgb_ceil_div(n, width);
    if (part == DGB_WHOLE)
        return (dgb_gemm_blocks){down * across, down * across};
    if (down + across >= FEW_BLOCKS)
        return (dgb_gemm_blocks){down * across, (down * across + dgb_max(down, across)) / 2};
    int64_t touched = 0;
    for (int64_t col = 0; col < across; col++)
        touched += part == DGB_LOWER ? dgb_max(down - col * width / height, 0)
                                     : dgb_min(dgb_ceil_div((col + 1) * width, height), down);
    return (dgb_gemm_blocks){touched, touched};
}
