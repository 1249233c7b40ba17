/* The routines that can be timed. A new one needs a row in the table and a shape. */
#include "command.h"
#include "shapes.h"

#define POTRS_PARAMETERS UPLO, SIZE_M, SIZE_N, ARRAY_A, ARRAY_C
#define LU_SYSTEM SIZE_M, SIZE_N, ARRAY_A, PIVOTS, ARRAY_C
#define POTRF_PARAMETERS UPLO, SIZE_M, ARRAY_C, INFOS
#define GETRF_PARAMETERS SIZE_M, SIZE_N, ARRAY_C, PIVOTS, INFOS
#define MATRIX_A SIZE_M, SIZE_N, ARRAY_A
#define LANGE(suffix, which)                                                            \
    {                                                                                   \
        "lange_" suffix, "hsdcz", 2, MATRIX_NORM, 4096, {WHICH_NORM, MATRIX_A, RESULT}, \
            .shape = shape_matrix_reduction, .norm = (which)                            \
    }
#define LAG2(letter, sources, type)                                                                \
    {                                                                                              \
        "lag2" letter, sources, 2, CONVERT, 4096, {MATRIX_A, ARRAY_C}, .shape = shape_elementwise, \
                                                                       .target = (type)            \
    }
#define SCALED_PRODUCT ALPHA, ARRAY_A, ARRAY_B, BETA, ARRAY_C
#define GEMM_PARAMETERS TRANS_A, TRANS_B, SIZE_M, SIZE_N, SIZE_K, SCALED_PRODUCT
#define TRSM_PARAMETERS SIDE, UPLO, TRANS_A, DIAG, SIZE_M, SIZE_N, ALPHA, ARRAY_A, ARRAY_C
#define SYMM_PARAMETERS SIDE, UPLO, SIZE_M, SIZE_N, SCALED_PRODUCT
#define RANK_K UPLO, TRANS_A, SIZE_M, SIZE_K
#define GEMV_PARAMETERS TRANS_A, SIZE_M, SIZE_N, SCALED_PRODUCT
#define OUTER_PRODUCT ALPHA, ARRAY_A, ARRAY_B, ARRAY_C

/* clang-format off */
/* A band has k diagonals on each side that it stores. */
#define MATVEC(name, letters, ...) \
    {name, letters, 2, UPDATE, 4096, {UPLO, SIZE_M, SCALED_PRODUCT}, .shape = shape_symv, __VA_ARGS__}
#define BAND_MATVEC(name, letters, is_hermitian) \
    {name, letters, 2, UPDATE, 4096, {UPLO, SIZE_M, SIZE_K, SCALED_PRODUCT}, .shape = shape_symv, \
     .storage = AS_BAND, .conjugates = (is_hermitian)}
#define TRIANGLE(name, formula, kept, ...) \
    {name, "hsdcz", 2, formula, 4096, {UPLO, TRANS_A, DIAG, __VA_ARGS__, ARRAY_A, ARRAY_C}, \
     .shape = shape_trmv, .storage = (kept)}
#define RANK_UPDATE(name, letters, kept, is_hermitian, ...) \
    {name, letters, 2, UPDATE, 4096, {__VA_ARGS__}, .shape = shape_rank_update, .storage = (kept), \
     .conjugates = (is_hermitian)}
#define ON_VECTORS(name, letters, formula, ...) \
    {name, letters, 1, formula, 1 << 24, {SIZE_M, __VA_ARGS__}, .shape = shape_vector_update}
#define REDUCTION(name, formula) \
    {name, "hsdcz", 1, formula, 1 << 24, {SIZE_M, ARRAY_A, RESULT}, .shape = shape_reduction}

const routine routines[] = {
    {"gemm",  "hsdcz", 3, UPDATE,   2048, {GEMM_PARAMETERS}, .shape = shape_gemm},
    {"trsm",  "hsdcz", 3, SOLVE,    2048, {TRSM_PARAMETERS}, .shape = shape_triangular},
    {"trmm",  "hsdcz", 3, MULTIPLY, 2048, {TRSM_PARAMETERS}, .shape = shape_triangular},
    {"symm",  "hsdcz", 3, UPDATE,   2048, {SYMM_PARAMETERS}, .shape = shape_symm},
    {"hemm",  "cz",    3, UPDATE,   2048, {SYMM_PARAMETERS}, .shape = shape_symm, .conjugates = true},
    {"syrk",  "hsdcz", 3, UPDATE,   2048, {RANK_K, ALPHA, ARRAY_A, BETA, ARRAY_C}, .shape = shape_syrk},
    {"herk",  "cz",    3, UPDATE,   2048, {RANK_K, REAL_ALPHA, ARRAY_A, REAL_BETA, ARRAY_C},
        .shape = shape_syrk, .conjugates = true},
    {"syr2k", "hsdcz", 3, UPDATE,   2048, {RANK_K, SCALED_PRODUCT}, .shape = shape_syr2k},
    {"her2k", "cz",    3, UPDATE,   2048, {RANK_K, ALPHA, ARRAY_A, ARRAY_B, REAL_BETA, ARRAY_C},
        .shape = shape_syr2k, .conjugates = true},
    {"gemv",  "hsdcz", 2, UPDATE,   4096, {GEMV_PARAMETERS}, .shape = shape_gemv},
    {"gbmv",  "hsdcz", 2, UPDATE,   4096, {TRANS_A, SIZE_M, SIZE_N, SIZE_K, SIZE_K, SCALED_PRODUCT},
        .shape = shape_gemv, .storage = AS_BAND},
    MATVEC("symv", "hsd", .storage = IN_FULL),
    MATVEC("spmv", "hsd", .storage = PACKED),
    MATVEC("hemv", "cz", .storage = IN_FULL, .conjugates = true),
    MATVEC("hpmv", "cz", .storage = PACKED, .conjugates = true),
    BAND_MATVEC("sbmv", "hsd", false),
    BAND_MATVEC("hbmv", "cz", true),
    TRIANGLE("trmv", MULTIPLY, IN_FULL, SIZE_M),
    TRIANGLE("tpmv", MULTIPLY, PACKED, SIZE_M),
    TRIANGLE("tbmv", MULTIPLY, AS_BAND, SIZE_M, SIZE_K),
    TRIANGLE("trsv", SOLVE, IN_FULL, SIZE_M),
    TRIANGLE("tpsv", SOLVE, PACKED, SIZE_M),
    TRIANGLE("tbsv", SOLVE, AS_BAND, SIZE_M, SIZE_K),
    RANK_UPDATE("ger",  "hsdcz", IN_FULL, false, SIZE_M, SIZE_N, OUTER_PRODUCT),
    RANK_UPDATE("gerc", "cz",    IN_FULL, true,  SIZE_M, SIZE_N, OUTER_PRODUCT),
    RANK_UPDATE("syr",  "hsd",   IN_FULL, false, UPLO, SIZE_M, ALPHA, ARRAY_A, ARRAY_C),
    RANK_UPDATE("spr",  "hsd",   PACKED,  false, UPLO, SIZE_M, ALPHA, ARRAY_A, ARRAY_C),
    RANK_UPDATE("her",  "cz",    IN_FULL, true,  UPLO, SIZE_M, REAL_ALPHA, ARRAY_A, ARRAY_C),
    RANK_UPDATE("hpr",  "cz",    PACKED,  true,  UPLO, SIZE_M, REAL_ALPHA, ARRAY_A, ARRAY_C),
    RANK_UPDATE("syr2", "hsd",   IN_FULL, false, UPLO, SIZE_M, OUTER_PRODUCT),
    RANK_UPDATE("spr2", "hsd",   PACKED,  false, UPLO, SIZE_M, OUTER_PRODUCT),
    RANK_UPDATE("her2", "cz",    IN_FULL, true,  UPLO, SIZE_M, OUTER_PRODUCT),
    RANK_UPDATE("hpr2", "cz",    PACKED,  true,  UPLO, SIZE_M, OUTER_PRODUCT),
    ON_VECTORS("axpy", "hsdcz", ADD,    ALPHA, ARRAY_A, ARRAY_C),
    ON_VECTORS("scal", "hsdcz", SCALE,  ALPHA, ARRAY_C),
    ON_VECTORS("copy", "hsdcz", COPY,   ARRAY_A, ARRAY_C),
    ON_VECTORS("swap", "hsdcz", SWAP,   ARRAY_A, ARRAY_C),
    ON_VECTORS("rot",  "sdcz",  ROTATE, ARRAY_A, ARRAY_C, REAL_ALPHA, REAL_BETA),
    ON_VECTORS("rotm", "sd",    ROTATE, ARRAY_A, ARRAY_C, ROTATION_B),
    {"dot",   "hsdcz", 1, DOT,   1 << 24, {SIZE_M, ARRAY_A, ARRAY_B, RESULT}, .shape = shape_reduction},
    {"dotc",  "cz",    1, DOT,   1 << 24, {SIZE_M, ARRAY_A, ARRAY_B, RESULT}, .shape = shape_reduction,
        .conjugates = true},
    REDUCTION("nrm2", NORM),
    /* In half, this sum would overflow. */
    {"asum",  "sdcz",  1, ABSOLUTE_SUM, 1 << 24, {SIZE_M, ARRAY_A, RESULT}, .shape = shape_reduction},
    REDUCTION("amax", FIND_LARGEST),
    REDUCTION("amin", FIND_SMALLEST),
    {"gemm_batch_strided", "hsdcz", 3, UPDATE, 32, {GEMM_PARAMETERS, BATCH}, .shape = shape_gemm},
    {"trsm_batch_strided", "hsdcz", 3, SOLVE,  32, {TRSM_PARAMETERS, BATCH}, .shape = shape_triangular},
    {"gemv_batch_strided", "hsdcz", 2, UPDATE, 32, {GEMV_PARAMETERS, BATCH}, .shape = shape_gemv},
    {"potrf", "sdcz", 3, CHOLESKY,  2048, {POTRF_PARAMETERS}, .shape = shape_factorisation},
    {"getrf", "sdcz", 3, LU,        2048, {GETRF_PARAMETERS}, .shape = shape_factorisation},
    {"potrf_batch_strided", "sdcz", 3, CHOLESKY, 32, {POTRF_PARAMETERS, BATCH}, .shape = shape_factorisation},
    {"getrf_batch_strided", "sdcz", 3, LU,       32, {GETRF_PARAMETERS, BATCH}, .shape = shape_factorisation},
    {"potrs", "sdcz", 3, SOLVE_BY_FACTORS, 2048, {POTRS_PARAMETERS}, .shape = shape_solve},
    {"getrs", "sdcz", 3, SOLVE_BY_FACTORS, 2048, {TRANS_A, LU_SYSTEM}, .shape = shape_solve},
    {"potrs_batch_strided", "sdcz", 3, SOLVE_BY_FACTORS, 32, {POTRS_PARAMETERS, BATCH}, .shape = shape_solve},
    {"getrs_batch_strided", "sdcz", 3, SOLVE_BY_FACTORS, 32, {TRANS_A, LU_SYSTEM, BATCH}, .shape = shape_solve},
    {"posv",  "sdcz", 3, FACTOR_AND_SOLVE, 2048, {POTRS_PARAMETERS, INFOS}, .shape = shape_solve},
    {"gesv",  "sdcz", 3, FACTOR_AND_SOLVE, 2048, {LU_SYSTEM, INFOS}, .shape = shape_solve},
    {"trtri", "sdcz", 3, INVERT,    2048, {UPLO, DIAG, SIZE_M, ARRAY_C, INFOS}, .shape = shape_inverse},
    {"potri", "sdcz", 3, INVERT,    2048, {POTRF_PARAMETERS}, .shape = shape_inverse},
    {"getri", "sdcz", 3, INVERT,    2048, {SIZE_M, ARRAY_C, PIVOTS, INFOS}, .shape = shape_inverse},
    {"cg",    "d",     2, ITERATE,  4096, {END}, .shape = shape_solver},
    {"cg_indirect", "d", 2, ITERATE_INDIRECTLY, 4096, {END}, .shape = shape_solver},
    {"geam",  "hsdcz", 2, MATRIX_SUM, 4096,
        {TRANS_A, TRANS_B, SIZE_M, SIZE_N, ALPHA, ARRAY_A, BETA, ARRAY_B, ARRAY_C}, .shape = shape_elementwise},
    {"dgmm",  "hsdcz", 2, SCALE_LINES,  4096, {SIDE, MATRIX_A, ARRAY_B, ARRAY_C}, .shape = shape_elementwise},
    {"dgsm",  "hsdcz", 2, DIVIDE_LINES, 4096, {SIDE, MATRIX_A, ARRAY_B, ARRAY_C}, .shape = shape_elementwise},
    {"laset", "hsdcz", 2, SET_TO_ONE,   4096,
        {WHOLE_MATRIX, SIZE_M, SIZE_N, ALPHA, BETA, ARRAY_C}, .shape = shape_elementwise},
    {"dot_matrix", "hsdcz", 2, MATRIX_DOT, 4096, {MATRIX_A, ARRAY_B, RESULT}, .shape = shape_matrix_reduction},
    {"nrm2_cols", "hsdcz", 2, COLUMN_NORMS, 4096, {MATRIX_A, ARRAY_C}, .shape = shape_matrix_reduction},
    LANGE("max", DAGBLAS_NORM_MAX),
    LANGE("one", DAGBLAS_NORM_ONE),
    LANGE("inf", DAGBLAS_NORM_INF),
    LANGE("fro", DAGBLAS_NORM_FROBENIUS),
    LAG2("h", "sd", DAGBLAS_HALF),
    LAG2("s", "hd", DAGBLAS_FLOAT),
    LAG2("d", "hs", DAGBLAS_DOUBLE),
    LAG2("c", "z", DAGBLAS_COMPLEX_FLOAT),
    LAG2("z", "c", DAGBLAS_COMPLEX_DOUBLE),
};
/* clang-format on */

const int routine_count = LENGTH(routines);
