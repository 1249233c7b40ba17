/* The built-in parameters. A device takes the rows of its most specific class that has usable ones,
 * and among them the one that suits the sizes (plan.c). docs/kernels.md has the rules that a row
 * must keep. */
#include "kernels/gemm/variant.h"

#define H DAGBLAS_HALF
#define S DAGBLAS_FLOAT
#define D DAGBLAS_DOUBLE
#define C DAGBLAS_COMPLEX_FLOAT
#define Z DAGBLAS_COMPLEX_DOUBLE

/* clang-format off */
const dgb_gemm_config dgb_gemm_configs[] = {
    /*                                                       BM   BN   BK   WM   WN STAGES SPEED */
    {DGB_ANY_DEVICE,         H, &dgb_gemm_packed,          { 32,  24,  32,  32,  24, 1,    2}},
    {DGB_ANY_DEVICE,         S, &dgb_gemm_packed,          { 32,  24,  32,  32,  24, 1,    8}},
    {DGB_ANY_DEVICE,         D, &dgb_gemm_packed,          { 32,  24,  32,  32,  24, 1,    4}},
    {DGB_ANY_DEVICE,         C, &dgb_gemm_packed,          { 16,  12,  32,  16,  12, 1,    8}},
    {DGB_ANY_DEVICE,         Z, &dgb_gemm_packed,          { 16,  12,  16,  16,  12, 1,    4}},

    {DGB_CPU_DEVICE,         H, &dgb_gemm_packed,          {128, 144, 128, 128, 144, 1,    8}},
    {DGB_CPU_DEVICE,         S, &dgb_gemm_packed,          {128, 144, 128, 128, 144, 1,   16}},
    {DGB_CPU_DEVICE,         D, &dgb_gemm_packed,          {128,  96,  64, 128,  96, 1,    8}},
    {DGB_CPU_DEVICE,         C, &dgb_gemm_packed,          { 64,  96,  64,  64,  96, 1,   16}},
    {DGB_CPU_DEVICE,         Z, &dgb_gemm_packed,          { 64,  48,  64,  64,  48, 1,    8}},

    {DGB_GPU_DEVICE,         H, &dgb_gemm_tiled,           {128,  64,  16,   8,   8, 2,   80}},
    {DGB_GPU_DEVICE,         H, &dgb_gemm_tiled,           { 32,  32,  16,   4,   4, 2,   40}},
    {DGB_GPU_DEVICE,         S, &dgb_gemm_tiled,           {128,  64,  16,   8,   8, 2,   80}},
    {DGB_GPU_DEVICE,         S, &dgb_gemm_tiled,           { 32,  32,  16,   4,   4, 2,   40}},
    {DGB_GPU_DEVICE,         D, &dgb_gemm_tiled,           {128,  64,   8,   8,   4, 2,   16}},
    {DGB_GPU_DEVICE,         D, &dgb_gemm_tiled,           { 32,  32,   8,   4,   4, 2,   10}},
    {DGB_GPU_DEVICE,         C, &dgb_gemm_tiled,           {128,  64,   8,   8,   4, 2,   80}},
    {DGB_GPU_DEVICE,         C, &dgb_gemm_tiled,           { 32,  32,   8,   4,   4, 2,   60}},
    {DGB_GPU_DEVICE,         Z, &dgb_gemm_tiled,           { 64,  64,   4,   4,   4, 2,   16}},
    {DGB_GPU_DEVICE,         Z, &dgb_gemm_tiled,           { 32,  16,   8,   4,   2, 2,   10}},

    {DGB_NVIDIA_GPU,         S, &dgb_gemm_tiled,           {128, 128,   8,  16,   8, 2,  180}},
    {DGB_NVIDIA_GPU,         S, &dgb_gemm_tiled,           { 64,  64,   8,   8,   8, 2,  155}},
    {DGB_NVIDIA_GPU,         S, &dgb_gemm_tiled,           { 32,  32,  16,   4,   4, 2,  128}},
    {DGB_NVIDIA_GPU,         S, &dgb_gemm_tiled,           { 64,  16,  16,   4,   4, 2,  128}},
    {DGB_NVIDIA_GPU,         S, &dgb_gemm_tiled,           { 32,  16,  16,   4,   4, 2,  114}},
    {DGB_NVIDIA_GPU,         S, &dgb_gemm_async_float,     {128,  64,  32,  32,  32, 3,  174}},
    {DGB_NVIDIA_GPU,         S, &dgb_gemm_async_float,     { 64,  64,  16,  32,  32, 3,  171}},
    {DGB_NVIDIA_GPU,         S, &dgb_gemm_async_float,     { 64,  32,  32,  32,  16, 3,  158}},
    {DGB_NVIDIA_GPU,         S, &dgb_gemm_async_float,     { 16,  64,  32,  16,  32, 3,  118}},
    {DGB_NVIDIA_GPU,         S, &dgb_gemm_async_float,     { 16,  16,  32,  16,  16, 3,   82}},
    {DGB_NVIDIA_GPU,         D, &dgb_gemm_tiled,           { 32,  32,   8,   4,   4, 2,    4}},
    {DGB_NVIDIA_GPU,         C, &dgb_gemm_tiled,           {128,  64,   8,   8,   8, 2,  198}},
    {DGB_NVIDIA_GPU,         C, &dgb_gemm_tiled,           { 64,  64,  16,   8,   4, 2,  193}},
    {DGB_NVIDIA_GPU,         C, &dgb_gemm_tiled,           { 64,  32,  16,   4,   4, 2,  188}},
    {DGB_NVIDIA_GPU,         C, &dgb_gemm_tiled,           { 32,  32,   8,   4,   4, 2,  168}},
    {DGB_NVIDIA_GPU,         C, &dgb_gemm_tiled,           { 16,  64,  16,   4,   4, 2,  158}},
    {DGB_NVIDIA_GPU,         C, &dgb_gemm_tiled,           { 64,   8,  16,   4,   2, 2,  142}},
    {DGB_NVIDIA_GPU,         C, &dgb_gemm_tiled,           {  8,  64,  16,   2,   4, 2,  118}},
    {DGB_NVIDIA_GPU,         C, &dgb_gemm_tiled,           { 16,  16,  16,   2,   2, 2,  130}},
    {DGB_NVIDIA_GPU,         Z, &dgb_gemm_tiled,           { 32,  16,   8,   4,   2, 2,    4}},

    {DGB_NVIDIA_AMPERE,      H, &dgb_gemm_mma_half,        {128, 128,  32,  64,  32, 3,  700}},
    {DGB_NVIDIA_AMPERE,      H, &dgb_gemm_mma_half,        { 64,  64,  32,  32,  32, 3,  400}},

    {DGB_NVIDIA_DATA_CENTRE, S, &dgb_gemm_mma_split_sm80,  {128,  64,  32,  64,  32, 3,  235}},
    {DGB_NVIDIA_DATA_CENTRE, D, &dgb_gemm_tiled,           {128,  64,   8,   8,   8, 2,   56}},
    {DGB_NVIDIA_DATA_CENTRE, D, &dgb_gemm_tiled,           { 32,  32,   8,   4,   4, 2,   36}},
    {DGB_NVIDIA_DATA_CENTRE, D, &dgb_gemm_mma_double_sm80, {128,  64,  16,  64,  32, 3,  115}},
    {DGB_NVIDIA_DATA_CENTRE, D, &dgb_gemm_mma_double_sm80, { 32,  32,  16,  16,  16, 3,   80}},
    {DGB_NVIDIA_DATA_CENTRE, Z, &dgb_gemm_tiled,           { 64,  64,   4,   4,   4, 2,   56}},
    {DGB_NVIDIA_DATA_CENTRE, Z, &dgb_gemm_tiled,           { 32,  16,   8,   4,   2, 2,   36}},
    {DGB_NVIDIA_DATA_CENTRE, Z, &dgb_gemm_mma_double_sm80, { 64,  64,   8,  32,  32, 3,  115}},
    {DGB_NVIDIA_DATA_CENTRE, Z, &dgb_gemm_mma_double_sm80, { 32,  32,   8,  16,  16, 3,   90}},

    {DGB_NVIDIA_HOPPER,      H, &dgb_gemm_wgmma_half,      {128, 256,  64,  16, 256, 4, 2750}},
    {DGB_NVIDIA_HOPPER,      H, &dgb_gemm_wgmma_half,      { 64, 128,  64,  16, 128, 4, 1736}},
    {DGB_NVIDIA_HOPPER,      H, &dgb_gemm_wgmma_half,      { 64,  64,  64,  16,  64, 6, 1367}},
    {DGB_NVIDIA_HOPPER,      H, &dgb_gemm_mma_half,        {128, 128,  64,  64,  32, 3, 1476}},
    {DGB_NVIDIA_HOPPER,      H, &dgb_gemm_mma_half,        { 64,  64,  32,  32,  32, 3,  651}},
    {DGB_NVIDIA_HOPPER,      H, &dgb_gemm_mma_half,        { 64,  16,  64,  16,  16, 4,  368}},
    {DGB_NVIDIA_HOPPER,      H, &dgb_gemm_mma_half,        { 32,  32,  32,  16,  16, 2,  313}},
    {DGB_NVIDIA_HOPPER,      S, &dgb_gemm_mma_split,       {128,  64,  32,  64,  32, 3,  285}},
    {DGB_NVIDIA_HOPPER,      D, &dgb_gemm_mma_double,      {128, 128,  32,  32,  64, 3,  242}},
    {DGB_NVIDIA_HOPPER,      D, &dgb_gemm_mma_double,      { 64,  64,  16,  32,  32, 4,  232}},
    {DGB_NVIDIA_HOPPER,      D, &dgb_gemm_mma_double,      { 64,  32,  16,  32,  16, 4,  185}},
    {DGB_NVIDIA_HOPPER,      D, &dgb_gemm_mma_double,      { 64,  32,  32,  16,  16, 3,  172}},
    {DGB_NVIDIA_HOPPER,      D, &dgb_gemm_mma_double,      { 32,  32,  16,  16,  16, 3,  130}},
    {DGB_NVIDIA_HOPPER,      D, &dgb_gemm_mma_double,      { 32,  32,  64,  16,  16, 3,  137}},
    {DGB_NVIDIA_HOPPER,      D, &dgb_gemm_mma_double,      { 16,  16,  32,  16,  16, 3,   72}},
    {DGB_NVIDIA_HOPPER,      Z, &dgb_gemm_mma_double,      { 64,  64,   8,  32,  32, 4,  232}},
    {DGB_NVIDIA_HOPPER,      Z, &dgb_gemm_mma_double,      { 32,  32,  16,  16,  16, 3,  218}},
    {DGB_NVIDIA_HOPPER,      Z, &dgb_gemm_mma_double,      { 16,  64,  16,  16,  16, 3,  216}},
    {DGB_NVIDIA_HOPPER,      Z, &dgb_gemm_mma_double,      { 64,  16,  16,  16,  16, 3,  213}},
    {DGB_NVIDIA_HOPPER,      Z, &dgb_gemm_mma_double,      { 16,  16,   8,  16,  16, 3,  135}},
};
/* clang-format on */

const int dgb_gemm_config_count = sizeof dgb_gemm_configs / sizeof dgb_gemm_configs[0];
_Static_assert(sizeof dgb_gemm_configs <= DGB_GEMM_MOST_CONFIGS * sizeof dgb_gemm_configs[0],
               "DGB_GEMM_MOST_CONFIGS is too small");
