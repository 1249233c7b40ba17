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
    /*                                                       BM   BN   BK   WM   WN  ST  SPEED OVERH. RESID. */
    {DGB_ANY_DEVICE,         H, &dgb_gemm_packed,          { 32,  24,  32,  32,  24, 1,     2,    16,     1}},
    {DGB_ANY_DEVICE,         S, &dgb_gemm_packed,          { 32,  24,  32,  32,  24, 1,     8,    16,     1}},
    {DGB_ANY_DEVICE,         D, &dgb_gemm_packed,          { 32,  24,  32,  32,  24, 1,     4,    16,     1}},
    {DGB_ANY_DEVICE,         C, &dgb_gemm_packed,          { 16,  12,  32,  16,  12, 1,     8,    14,     1}},
    {DGB_ANY_DEVICE,         Z, &dgb_gemm_packed,          { 16,  12,  16,  16,  12, 1,     4,    14,     1}},

    {DGB_CPU_DEVICE,         H, &dgb_gemm_packed,          {128, 144, 128, 128, 144, 1,     8,    28,     1}},
    {DGB_CPU_DEVICE,         S, &dgb_gemm_packed,          {128, 144, 128, 128, 144, 1,    16,    28,     1}},
    {DGB_CPU_DEVICE,         D, &dgb_gemm_packed,          {128,  96,  64, 128,  96, 1,     8,    28,     1}},
    {DGB_CPU_DEVICE,         C, &dgb_gemm_packed,          { 64,  96,  64,  64,  96, 1,    16,    20,     1}},
    {DGB_CPU_DEVICE,         Z, &dgb_gemm_packed,          { 64,  48,  64,  64,  48, 1,     8,    20,     1}},

    {DGB_GPU_DEVICE,         H, &dgb_gemm_tiled,           {128,  64,  16,   8,   8, 2,    80,    28,     3}},
    {DGB_GPU_DEVICE,         H, &dgb_gemm_tiled,           { 32,  32,  16,   4,   4, 2,    40,    16,    13}},
    {DGB_GPU_DEVICE,         S, &dgb_gemm_tiled,           {128,  64,  16,   8,   8, 2,    80,    28,     3}},
    {DGB_GPU_DEVICE,         S, &dgb_gemm_tiled,           { 32,  32,  16,   4,   4, 2,    40,    16,    13}},
    {DGB_GPU_DEVICE,         D, &dgb_gemm_tiled,           {128,  64,   8,   8,   4, 2,    16,    28,     1}},
    {DGB_GPU_DEVICE,         D, &dgb_gemm_tiled,           { 32,  32,   8,   4,   4, 2,    10,    16,    10}},
    {DGB_GPU_DEVICE,         C, &dgb_gemm_tiled,           {128,  64,   8,   8,   4, 2,    80,    28,     1}},
    {DGB_GPU_DEVICE,         C, &dgb_gemm_tiled,           { 32,  32,   8,   4,   4, 2,    60,    16,    10}},
    {DGB_GPU_DEVICE,         Z, &dgb_gemm_tiled,           { 64,  64,   4,   4,   4, 2,    16,    20,     1}},
    {DGB_GPU_DEVICE,         Z, &dgb_gemm_tiled,           { 32,  16,   8,   4,   2, 2,    10,    16,    10}},

    {DGB_NVIDIA_GPU,         S, &dgb_gemm_tiled,           {128, 128,   8,  16,   8, 2,   180,    43,     2}},
    {DGB_NVIDIA_GPU,         S, &dgb_gemm_tiled,           { 64,  64,   8,   8,   8, 2,   169,    36,     4}},
    {DGB_NVIDIA_GPU,         S, &dgb_gemm_tiled,           { 32,  32,  16,   4,   4, 2,   116,    18,    12}},
    {DGB_NVIDIA_GPU,         S, &dgb_gemm_tiled,           { 64,  16,  16,   4,   4, 2,   113,    17,    10}},
    {DGB_NVIDIA_GPU,         S, &dgb_gemm_tiled,           { 32,  16,  16,   4,   4, 2,   111,    21,    20}},
    {DGB_NVIDIA_GPU,         S, &dgb_gemm_async_float,     {128,  64,  32,  32,  32, 3,   167,    26,     2}},
    {DGB_NVIDIA_GPU,         S, &dgb_gemm_async_float,     { 64,  64,  16,  32,  32, 3,   148,    18,     4}},
    {DGB_NVIDIA_GPU,         S, &dgb_gemm_async_float,     { 64,  32,  32,  32,  16, 3,   151,    26,     5}},
    {DGB_NVIDIA_GPU,         S, &dgb_gemm_async_float,     { 32,  64,  32,  32,  16, 3,   153,    27,     5}},
    {DGB_NVIDIA_GPU,         S, &dgb_gemm_async_float,     { 16,  64,  32,  16,  32, 3,   118,    37,     6}},
    {DGB_NVIDIA_GPU,         S, &dgb_gemm_async_float,     { 16,  64,  16,  16,  32, 2,   105,    21,    10}},
    {DGB_NVIDIA_GPU,         S, &dgb_gemm_async_float,     { 16,  16,  32,  16,  16, 3,    94,    39,    13}},
    {DGB_NVIDIA_GPU,         D, &dgb_gemm_tiled,           { 32,  32,   8,   4,   4, 2,     4,    16,    10}},
    {DGB_NVIDIA_GPU,         C, &dgb_gemm_tiled,           {128,  64,   8,   8,   8, 2,   198,    17,     2}},
    {DGB_NVIDIA_GPU,         C, &dgb_gemm_tiled,           { 64,  64,  16,   8,   4, 2,   189,    18,     2}},
    {DGB_NVIDIA_GPU,         C, &dgb_gemm_tiled,           { 64,  32,  16,   4,   4, 2,   175,     8,     4}},
    {DGB_NVIDIA_GPU,         C, &dgb_gemm_tiled,           { 32,  32,   8,   4,   4, 2,   171,     9,     8}},
    {DGB_NVIDIA_GPU,         C, &dgb_gemm_tiled,           { 64,  16,  16,   4,   4, 2,   160,    10,     6}},
    {DGB_NVIDIA_GPU,         C, &dgb_gemm_tiled,           { 16,  64,  16,   4,   4, 2,   154,    14,     6}},
    {DGB_NVIDIA_GPU,         C, &dgb_gemm_tiled,           { 64,   8,  16,   4,   2, 2,   128,     9,     8}},
    {DGB_NVIDIA_GPU,         C, &dgb_gemm_tiled,           {  8,  64,  16,   2,   4, 2,   127,    11,     8}},
    {DGB_NVIDIA_GPU,         C, &dgb_gemm_tiled,           { 16,  16,  16,   2,   2, 2,   129,    12,    12}},
    {DGB_NVIDIA_GPU,         Z, &dgb_gemm_tiled,           { 32,  16,   8,   4,   2, 2,     4,    16,    10}},

    {DGB_NVIDIA_AMPERE,      H, &dgb_gemm_mma_half,        {128, 128,  32,  64,  32, 3,   700,    76,     1}},
    {DGB_NVIDIA_AMPERE,      H, &dgb_gemm_mma_half,        { 64,  64,  32,  32,  32, 3,   400,    44,     5}},

    {DGB_NVIDIA_DATA_CENTRE, S, &dgb_gemm_mma_split_sm80,  {128,  64,  32,  64,  32, 3,   235,    44,     2}},
    {DGB_NVIDIA_DATA_CENTRE, D, &dgb_gemm_tiled,           {128,  64,   8,   8,   8, 2,    56,    28,     2}},
    {DGB_NVIDIA_DATA_CENTRE, D, &dgb_gemm_tiled,           { 32,  32,   8,   4,   4, 2,    36,    16,    10}},
    {DGB_NVIDIA_DATA_CENTRE, D, &dgb_gemm_mma_double_sm80, {128,  64,  16,  64,  32, 3,   115,    44,     2}},
    {DGB_NVIDIA_DATA_CENTRE, D, &dgb_gemm_mma_double_sm80, { 32,  32,  16,  16,  16, 3,    80,    20,     6}},
    {DGB_NVIDIA_DATA_CENTRE, Z, &dgb_gemm_tiled,           { 64,  64,   4,   4,   4, 2,    56,    20,     1}},
    {DGB_NVIDIA_DATA_CENTRE, Z, &dgb_gemm_tiled,           { 32,  16,   8,   4,   2, 2,    36,    16,    10}},
    {DGB_NVIDIA_DATA_CENTRE, Z, &dgb_gemm_mma_double_sm80, { 64,  64,   8,  32,  32, 3,   115,    28,     2}},
    {DGB_NVIDIA_DATA_CENTRE, Z, &dgb_gemm_mma_double_sm80, { 32,  32,   8,  16,  16, 3,    90,    20,     5}},

    {DGB_NVIDIA_HOPPER,      H, &dgb_gemm_tma_half,        {128, 256,  64,  16, 256, 4,  3300,   121,     1}},
    {DGB_NVIDIA_HOPPER,      H, &dgb_gemm_tma_half,        {256, 128,  64,  16, 128, 4,  3234,   113,     1}},
    {DGB_NVIDIA_HOPPER,      H, &dgb_gemm_tma_half,        {192, 192,  64,  16, 192, 4,  3226,    88,     1}},
    {DGB_NVIDIA_HOPPER,      H, &dgb_gemm_tma_half,        {128, 192,  64,  16, 192, 5,  3234,   113,     1}},
    {DGB_NVIDIA_HOPPER,      H, &dgb_gemm_tma_half,        {128, 128,  64,  16, 128, 6,  3234,   163,     1}},
    {DGB_NVIDIA_HOPPER,      H, &dgb_gemm_tma_half,        {256,  64,  64,  16,  64, 5,  2250,    97,     1}},
    {DGB_NVIDIA_HOPPER,      H, &dgb_gemm_tma_half,        { 64, 256,  64,  16, 256, 5,  2972,   199,     1}},
    {DGB_NVIDIA_HOPPER,      H, &dgb_gemm_tma_half,        { 64, 128,  64,  16, 128, 8,  2860,   270,     1}},
    {DGB_NVIDIA_HOPPER,      H, &dgb_gemm_wgmma_half,      {128, 256,  64,  16, 256, 4,  2970,   276,     1}},
    {DGB_NVIDIA_HOPPER,      H, &dgb_gemm_wgmma_half,      {256, 128,  64,  16, 128, 4,  2938,   293,     1}},
    {DGB_NVIDIA_HOPPER,      H, &dgb_gemm_wgmma_half,      {128, 128,  64,  16, 128, 3,  2067,   139,     2}},
    {DGB_NVIDIA_HOPPER,      H, &dgb_gemm_wgmma_half,      { 64, 128,  64,  16, 128, 4,  2236,   254,     2}},
    {DGB_NVIDIA_HOPPER,      H, &dgb_gemm_wgmma_half,      { 64,  64,  64,  16,  64, 6,  1646,   298,     2}},
    {DGB_NVIDIA_HOPPER,      H, &dgb_gemm_mma_half,        {128, 128,  64,  64,  32, 3,  1618,   249,     1}},
    {DGB_NVIDIA_HOPPER,      H, &dgb_gemm_mma_half,        { 64,  64,  32,  32,  32, 3,   897,    69,     5}},
    {DGB_NVIDIA_HOPPER,      H, &dgb_gemm_mma_half,        {128,  32,  32,  64,  32, 2,   712,    45,     6}},
    {DGB_NVIDIA_HOPPER,      H, &dgb_gemm_mma_half,        { 32, 128,  32,  32,  64, 2,   628,    47,     6}},
    {DGB_NVIDIA_HOPPER,      H, &dgb_gemm_mma_half,        {128,  16,  32,  64,  16, 2,   453,    26,     8}},
    {DGB_NVIDIA_HOPPER,      H, &dgb_gemm_mma_half,        { 16,  64,  64,  16,  16, 4,   417,   113,     4}},
    {DGB_NVIDIA_HOPPER,      H, &dgb_gemm_mma_half,        { 32,  32,  32,  32,  32, 3,   440,    34,    14}},
    {DGB_NVIDIA_HOPPER,      H, &dgb_gemm_mma_half,        { 16,  16,  32,  16,  16, 2,   237,    43,    28}},
    {DGB_NVIDIA_HOPPER,      S, &dgb_gemm_mma_split,       {128,  64,  32,  64,  32, 3,   285,    44,     2}},
    {DGB_NVIDIA_HOPPER,      D, &dgb_gemm_mma_double,      {128, 128,  32,  32,  64, 3,   242,    74,     1}},
    {DGB_NVIDIA_HOPPER,      D, &dgb_gemm_mma_double,      {128,  64,  16,  64,  32, 3,   237,    48,     2}},
    {DGB_NVIDIA_HOPPER,      D, &dgb_gemm_mma_double,      { 64,  64,  16,  32,  32, 4,   237,    65,     2}},
    {DGB_NVIDIA_HOPPER,      D, &dgb_gemm_mma_double,      {128,  32,  16,  32,  32, 3,   225,    57,     2}},
    {DGB_NVIDIA_HOPPER,      D, &dgb_gemm_mma_double,      { 32, 128,  16,  32,  32, 3,   220,    60,     2}},
    {DGB_NVIDIA_HOPPER,      D, &dgb_gemm_mma_double,      { 64,  32,  16,  32,  16, 4,   193,    44,     4}},
    {DGB_NVIDIA_HOPPER,      D, &dgb_gemm_mma_double,      { 32,  64,  16,  16,  32, 4,   201,    54,     3}},
    {DGB_NVIDIA_HOPPER,      D, &dgb_gemm_mma_double,      { 32,  32,  16,  16,  16, 3,   142,    33,     6}},
    {DGB_NVIDIA_HOPPER,      D, &dgb_gemm_mma_double,      { 32,  32,  64,  16,  16, 3,   158,   125,     2}},
    {DGB_NVIDIA_HOPPER,      D, &dgb_gemm_mma_double,      {128,  16,  16,  32,  16, 3,   138,    32,     3}},
    {DGB_NVIDIA_HOPPER,      D, &dgb_gemm_mma_double,      { 16, 128,  16,  16,  32, 3,   142,    39,     3}},
    {DGB_NVIDIA_HOPPER,      D, &dgb_gemm_mma_double,      { 64,  16,  32,  16,  16, 3,   126,    51,     3}},
    {DGB_NVIDIA_HOPPER,      D, &dgb_gemm_mma_double,      { 16,  64,  32,  16,  16, 3,   129,    53,     3}},
    {DGB_NVIDIA_HOPPER,      D, &dgb_gemm_mma_double,      { 16,  16,  32,  16,  16, 3,    86,    44,     7}},
    {DGB_NVIDIA_HOPPER,      Z, &dgb_gemm_mma_double,      { 64,  64,   8,  32,  32, 4,   232,    26,     2}},
    {DGB_NVIDIA_HOPPER,      Z, &dgb_gemm_mma_double,      { 64,  32,   8,  32,  16, 4,   222,    25,     2}},
    {DGB_NVIDIA_HOPPER,      Z, &dgb_gemm_mma_double,      { 32,  64,   8,  16,  32, 4,   227,    30,     2}},
    {DGB_NVIDIA_HOPPER,      Z, &dgb_gemm_mma_double,      { 32,  32,  16,  16,  16, 3,   227,    22,     4}},
    {DGB_NVIDIA_HOPPER,      Z, &dgb_gemm_mma_double,      { 32,  32,   8,  16,  16, 3,   217,    19,     4}},
    {DGB_NVIDIA_HOPPER,      Z, &dgb_gemm_mma_double,      { 64,  16,  16,  16,  16, 3,   225,    29,     3}},
    {DGB_NVIDIA_HOPPER,      Z, &dgb_gemm_mma_double,      { 16,  64,  16,  16,  16, 3,   227,    31,     3}},
    {DGB_NVIDIA_HOPPER,      Z, &dgb_gemm_mma_double,      { 16,  16,   8,  16,  16, 3,   169,    15,    13}},
};
/* clang-format on */

const int dgb_gemm_config_count = sizeof dgb_gemm_configs / sizeof dgb_gemm_configs[0];
_Static_assert(sizeof dgb_gemm_configs <= DGB_GEMM_MOST_CONFIGS * sizeof dgb_gemm_configs[0],
               "DGB_GEMM_MOST_CONFIGS is too small");
