/* Generated from tools/generate/routines.py; do not edit. */
/* clang-format off */
#include "common/describe/families.h"
#include "mpi/api/submit.h"

dagblas_status dagblas_psgemm(dagblas_context *ctx, dagblas_transpose transa,
    dagblas_transpose transb, int64_t m, int64_t n, int64_t k, float alpha,
    const dagblas_mpi_matrix *a, int64_t ia, int64_t ja,
    const dagblas_mpi_matrix *b, int64_t ib, int64_t jb, float beta,
    const dagblas_mpi_matrix *c, int64_t ic, int64_t jc, dagblas_request **request)
{
    return dgb_mpi_submit(ctx, (dgb_args){
        .name = __func__, .describe = dgb_describe_gemm, .type = DAGBLAS_FLOAT,
        .transa = transa, .transb = transb, .m = m, .n = n, .k = k, .alpha = DGB_BY_VALUE(alpha),
        .beta = DGB_BY_VALUE(beta),
        .a = DGB_DISTRIBUTED(DGB_A), .b = DGB_DISTRIBUTED(DGB_B), .c = DGB_DISTRIBUTED(DGB_C),
    }, (dgb_submatrix[DGB_MATRICES]){
        [DGB_A] = {a, ia, ja, 0, 0}, [DGB_B] = {b, ib, jb, 0, 0}, [DGB_C] = {c, ic, jc, 0, 0},
    }, request);
}

dagblas_status dagblas_pdgemm(dagblas_context *ctx, dagblas_transpose transa,
    dagblas_transpose transb, int64_t m, int64_t n, int64_t k, double alpha,
    const dagblas_mpi_matrix *a, int64_t ia, int64_t ja,
    const dagblas_mpi_matrix *b, int64_t ib, int64_t jb, double beta,
    const dagblas_mpi_matrix *c, int64_t ic, int64_t jc, dagblas_request **request)
{
    return dgb_mpi_submit(ctx, (dgb_args){
        .name = __func__, .describe = dgb_describe_gemm, .type = DAGBLAS_DOUBLE,
        .transa = transa, .transb = transb, .m = m, .n = n, .k = k, .alpha = DGB_BY_VALUE(alpha),
        .beta = DGB_BY_VALUE(beta),
        .a = DGB_DISTRIBUTED(DGB_A), .b = DGB_DISTRIBUTED(DGB_B), .c = DGB_DISTRIBUTED(DGB_C),
    }, (dgb_submatrix[DGB_MATRICES]){
        [DGB_A] = {a, ia, ja, 0, 0}, [DGB_B] = {b, ib, jb, 0, 0}, [DGB_C] = {c, ic, jc, 0, 0},
    }, request);
}

dagblas_status dagblas_pcgemm(dagblas_context *ctx, dagblas_transpose transa,
    dagblas_transpose transb, int64_t m, int64_t n, int64_t k, const void *alpha,
    const dagblas_mpi_matrix *a, int64_t ia, int64_t ja,
    const dagblas_mpi_matrix *b, int64_t ib, int64_t jb, const void *beta,
    const dagblas_mpi_matrix *c, int64_t ic, int64_t jc, dagblas_request **request)
{
    return dgb_mpi_submit(ctx, (dgb_args){
        .name = __func__, .describe = dgb_describe_gemm, .type = DAGBLAS_COMPLEX_FLOAT,
        .transa = transa, .transb = transb, .m = m, .n = n, .k = k, .alpha = DGB_BY_ADDRESS(alpha),
        .beta = DGB_BY_ADDRESS(beta),
        .a = DGB_DISTRIBUTED(DGB_A), .b = DGB_DISTRIBUTED(DGB_B), .c = DGB_DISTRIBUTED(DGB_C),
    }, (dgb_submatrix[DGB_MATRICES]){
        [DGB_A] = {a, ia, ja, 0, 0}, [DGB_B] = {b, ib, jb, 0, 0}, [DGB_C] = {c, ic, jc, 0, 0},
    }, request);
}

dagblas_status dagblas_pzgemm(dagblas_context *ctx, dagblas_transpose transa,
    dagblas_transpose transb, int64_t m, int64_t n, int64_t k, const void *alpha,
    const dagblas_mpi_matrix *a, int64_t ia, int64_t ja,
    const dagblas_mpi_matrix *b, int64_t ib, int64_t jb, const void *beta,
    const dagblas_mpi_matrix *c, int64_t ic, int64_t jc, dagblas_request **request)
{
    return dgb_mpi_submit(ctx, (dgb_args){
        .name = __func__, .describe = dgb_describe_gemm, .type = DAGBLAS_COMPLEX_DOUBLE,
        .transa = transa, .transb = transb, .m = m, .n = n, .k = k, .alpha = DGB_BY_ADDRESS(alpha),
        .beta = DGB_BY_ADDRESS(beta),
        .a = DGB_DISTRIBUTED(DGB_A), .b = DGB_DISTRIBUTED(DGB_B), .c = DGB_DISTRIBUTED(DGB_C),
    }, (dgb_submatrix[DGB_MATRICES]){
        [DGB_A] = {a, ia, ja, 0, 0}, [DGB_B] = {b, ib, jb, 0, 0}, [DGB_C] = {c, ic, jc, 0, 0},
    }, request);
}

dagblas_status dagblas_pssymm(dagblas_context *ctx, dagblas_side side, dagblas_uplo uplo, int64_t m,
    int64_t n, float alpha, const dagblas_mpi_matrix *a, int64_t ia, int64_t ja,
    const dagblas_mpi_matrix *b, int64_t ib, int64_t jb, float beta,
    const dagblas_mpi_matrix *c, int64_t ic, int64_t jc, dagblas_request **request)
{
    return dgb_mpi_submit(ctx, (dgb_args){
        .name = __func__, .describe = dgb_describe_symm, .type = DAGBLAS_FLOAT,
        .structure = DGB_SYMMETRIC,
        .side = side, .uplo = uplo, .m = m, .n = n, .alpha = DGB_BY_VALUE(alpha),
        .beta = DGB_BY_VALUE(beta),
        .a = DGB_DISTRIBUTED(DGB_A), .b = DGB_DISTRIBUTED(DGB_B), .c = DGB_DISTRIBUTED(DGB_C),
    }, (dgb_submatrix[DGB_MATRICES]){
        [DGB_A] = {a, ia, ja, 0, 0}, [DGB_B] = {b, ib, jb, 0, 0}, [DGB_C] = {c, ic, jc, 0, 0},
    }, request);
}

dagblas_status dagblas_pdsymm(dagblas_context *ctx, dagblas_side side, dagblas_uplo uplo, int64_t m,
    int64_t n, double alpha, const dagblas_mpi_matrix *a, int64_t ia, int64_t ja,
    const dagblas_mpi_matrix *b, int64_t ib, int64_t jb, double beta,
    const dagblas_mpi_matrix *c, int64_t ic, int64_t jc, dagblas_request **request)
{
    return dgb_mpi_submit(ctx, (dgb_args){
        .name = __func__, .describe = dgb_describe_symm, .type = DAGBLAS_DOUBLE,
        .structure = DGB_SYMMETRIC,
        .side = side, .uplo = uplo, .m = m, .n = n, .alpha = DGB_BY_VALUE(alpha),
        .beta = DGB_BY_VALUE(beta),
        .a = DGB_DISTRIBUTED(DGB_A), .b = DGB_DISTRIBUTED(DGB_B), .c = DGB_DISTRIBUTED(DGB_C),
    }, (dgb_submatrix[DGB_MATRICES]){
        [DGB_A] = {a, ia, ja, 0, 0}, [DGB_B] = {b, ib, jb, 0, 0}, [DGB_C] = {c, ic, jc, 0, 0},
    }, request);
}

dagblas_status dagblas_pcsymm(dagblas_context *ctx, dagblas_side side, dagblas_uplo uplo, int64_t m,
    int64_t n, const void *alpha, const dagblas_mpi_matrix *a, int64_t ia, int64_t ja,
    const dagblas_mpi_matrix *b, int64_t ib, int64_t jb, const void *beta,
    const dagblas_mpi_matrix *c, int64_t ic, int64_t jc, dagblas_request **request)
{
    return dgb_mpi_submit(ctx, (dgb_args){
        .name = __func__, .describe = dgb_describe_symm, .type = DAGBLAS_COMPLEX_FLOAT,
        .structure = DGB_SYMMETRIC,
        .side = side, .uplo = uplo, .m = m, .n = n, .alpha = DGB_BY_ADDRESS(alpha),
        .beta = DGB_BY_ADDRESS(beta),
        .a = DGB_DISTRIBUTED(DGB_A), .b = DGB_DISTRIBUTED(DGB_B), .c = DGB_DISTRIBUTED(DGB_C),
    }, (dgb_submatrix[DGB_MATRICES]){
        [DGB_A] = {a, ia, ja, 0, 0}, [DGB_B] = {b, ib, jb, 0, 0}, [DGB_C] = {c, ic, jc, 0, 0},
    }, request);
}

dagblas_status dagblas_pzsymm(dagblas_context *ctx, dagblas_side side, dagblas_uplo uplo, int64_t m,
    int64_t n, const void *alpha, const dagblas_mpi_matrix *a, int64_t ia, int64_t ja,
    const dagblas_mpi_matrix *b, int64_t ib, int64_t jb, const void *beta,
    const dagblas_mpi_matrix *c, int64_t ic, int64_t jc, dagblas_request **request)
{
    return dgb_mpi_submit(ctx, (dgb_args){
        .name = __func__, .describe = dgb_describe_symm, .type = DAGBLAS_COMPLEX_DOUBLE,
        .structure = DGB_SYMMETRIC,
        .side = side, .uplo = uplo, .m = m, .n = n, .alpha = DGB_BY_ADDRESS(alpha),
        .beta = DGB_BY_ADDRESS(beta),
        .a = DGB_DISTRIBUTED(DGB_A), .b = DGB_DISTRIBUTED(DGB_B), .c = DGB_DISTRIBUTED(DGB_C),
    }, (dgb_submatrix[DGB_MATRICES]){
        [DGB_A] = {a, ia, ja, 0, 0}, [DGB_B] = {b, ib, jb, 0, 0}, [DGB_C] = {c, ic, jc, 0, 0},
    }, request);
}

dagblas_status dagblas_pchemm(dagblas_context *ctx, dagblas_side side, dagblas_uplo uplo, int64_t m,
    int64_t n, const void *alpha, const dagblas_mpi_matrix *a, int64_t ia, int64_t ja,
    const dagblas_mpi_matrix *b, int64_t ib, int64_t jb, const void *beta,
    const dagblas_mpi_matrix *c, int64_t ic, int64_t jc, dagblas_request **request)
{
    return dgb_mpi_submit(ctx, (dgb_args){
        .name = __func__, .describe = dgb_describe_symm, .type = DAGBLAS_COMPLEX_FLOAT,
        .structure = DGB_HERMITIAN,
        .side = side, .uplo = uplo, .m = m, .n = n, .alpha = DGB_BY_ADDRESS(alpha),
        .beta = DGB_BY_ADDRESS(beta),
        .a = DGB_DISTRIBUTED(DGB_A), .b = DGB_DISTRIBUTED(DGB_B), .c = DGB_DISTRIBUTED(DGB_C),
    }, (dgb_submatrix[DGB_MATRICES]){
        [DGB_A] = {a, ia, ja, 0, 0}, [DGB_B] = {b, ib, jb, 0, 0}, [DGB_C] = {c, ic, jc, 0, 0},
    }, request);
}

dagblas_status dagblas_pzhemm(dagblas_context *ctx, dagblas_side side, dagblas_uplo uplo, int64_t m,
    int64_t n, const void *alpha, const dagblas_mpi_matrix *a, int64_t ia, int64_t ja,
    const dagblas_mpi_matrix *b, int64_t ib, int64_t jb, const void *beta,
    const dagblas_mpi_matrix *c, int64_t ic, int64_t jc, dagblas_request **request)
{
    return dgb_mpi_submit(ctx, (dgb_args){
        .name = __func__, .describe = dgb_describe_symm, .type = DAGBLAS_COMPLEX_DOUBLE,
        .structure = DGB_HERMITIAN,
        .side = side, .uplo = uplo, .m = m, .n = n, .alpha = DGB_BY_ADDRESS(alpha),
        .beta = DGB_BY_ADDRESS(beta),
        .a = DGB_DISTRIBUTED(DGB_A), .b = DGB_DISTRIBUTED(DGB_B), .c = DGB_DISTRIBUTED(DGB_C),
    }, (dgb_submatrix[DGB_MATRICES]){
        [DGB_A] = {a, ia, ja, 0, 0}, [DGB_B] = {b, ib, jb, 0, 0}, [DGB_C] = {c, ic, jc, 0, 0},
    }, request);
}

dagblas_status dagblas_pssyrk(dagblas_context *ctx, dagblas_uplo uplo, dagblas_transpose trans,
    int64_t n, int64_t k, float alpha, const dagblas_mpi_matrix *a, int64_t ia, int64_t ja,
    float beta, const dagblas_mpi_matrix *c, int64_t ic, int64_t jc, dagblas_request **request)
{
    return dgb_mpi_submit(ctx, (dgb_args){
        .name = __func__, .describe = dgb_describe_syrk, .type = DAGBLAS_FLOAT, .code = DGB_GEMM,
        .structure = DGB_SYMMETRIC,
        .uplo = uplo, .transa = trans, .n = n, .k = k, .alpha = DGB_BY_VALUE(alpha),
        .beta = DGB_BY_VALUE(beta),
        .a = DGB_DISTRIBUTED(DGB_A), .b = DGB_DISTRIBUTED(DGB_A), .c = DGB_DISTRIBUTED(DGB_C),
    }, (dgb_submatrix[DGB_MATRICES]){
        [DGB_A] = {a, ia, ja, 0, 0}, [DGB_C] = {c, ic, jc, 0, 0},
    }, request);
}

dagblas_status dagblas_pdsyrk(dagblas_context *ctx, dagblas_uplo uplo, dagblas_transpose trans,
    int64_t n, int64_t k, double alpha, const dagblas_mpi_matrix *a, int64_t ia, int64_t ja,
    double beta, const dagblas_mpi_matrix *c, int64_t ic, int64_t jc, dagblas_request **request)
{
    return dgb_mpi_submit(ctx, (dgb_args){
        .name = __func__, .describe = dgb_describe_syrk, .type = DAGBLAS_DOUBLE, .code = DGB_GEMM,
        .structure = DGB_SYMMETRIC,
        .uplo = uplo, .transa = trans, .n = n, .k = k, .alpha = DGB_BY_VALUE(alpha),
        .beta = DGB_BY_VALUE(beta),
        .a = DGB_DISTRIBUTED(DGB_A), .b = DGB_DISTRIBUTED(DGB_A), .c = DGB_DISTRIBUTED(DGB_C),
    }, (dgb_submatrix[DGB_MATRICES]){
        [DGB_A] = {a, ia, ja, 0, 0}, [DGB_C] = {c, ic, jc, 0, 0},
    }, request);
}

dagblas_status dagblas_pcsyrk(dagblas_context *ctx, dagblas_uplo uplo, dagblas_transpose trans,
    int64_t n, int64_t k, const void *alpha, const dagblas_mpi_matrix *a, int64_t ia, int64_t ja,
    const void *beta, const dagblas_mpi_matrix *c, int64_t ic, int64_t jc,
    dagblas_request **request)
{
    return dgb_mpi_submit(ctx, (dgb_args){
        .name = __func__, .describe = dgb_describe_syrk, .type = DAGBLAS_COMPLEX_FLOAT,
        .code = DGB_GEMM, .structure = DGB_SYMMETRIC,
        .uplo = uplo, .transa = trans, .n = n, .k = k, .alpha = DGB_BY_ADDRESS(alpha),
        .beta = DGB_BY_ADDRESS(beta),
        .a = DGB_DISTRIBUTED(DGB_A), .b = DGB_DISTRIBUTED(DGB_A), .c = DGB_DISTRIBUTED(DGB_C),
    }, (dgb_submatrix[DGB_MATRICES]){
        [DGB_A] = {a, ia, ja, 0, 0}, [DGB_C] = {c, ic, jc, 0, 0},
    }, request);
}

dagblas_status dagblas_pzsyrk(dagblas_context *ctx, dagblas_uplo uplo, dagblas_transpose trans,
    int64_t n, int64_t k, const void *alpha, const dagblas_mpi_matrix *a, int64_t ia, int64_t ja,
    const void *beta, const dagblas_mpi_matrix *c, int64_t ic, int64_t jc,
    dagblas_request **request)
{
    return dgb_mpi_submit(ctx, (dgb_args){
        .name = __func__, .describe = dgb_describe_syrk, .type = DAGBLAS_COMPLEX_DOUBLE,
        .code = DGB_GEMM, .structure = DGB_SYMMETRIC,
        .uplo = uplo, .transa = trans, .n = n, .k = k, .alpha = DGB_BY_ADDRESS(alpha),
        .beta = DGB_BY_ADDRESS(beta),
        .a = DGB_DISTRIBUTED(DGB_A), .b = DGB_DISTRIBUTED(DGB_A), .c = DGB_DISTRIBUTED(DGB_C),
    }, (dgb_submatrix[DGB_MATRICES]){
        [DGB_A] = {a, ia, ja, 0, 0}, [DGB_C] = {c, ic, jc, 0, 0},
    }, request);
}

dagblas_status dagblas_pcherk(dagblas_context *ctx, dagblas_uplo uplo, dagblas_transpose trans,
    int64_t n, int64_t k, float alpha, const dagblas_mpi_matrix *a, int64_t ia, int64_t ja,
    float beta, const dagblas_mpi_matrix *c, int64_t ic, int64_t jc, dagblas_request **request)
{
    return dgb_mpi_submit(ctx, (dgb_args){
        .name = __func__, .describe = dgb_describe_syrk, .type = DAGBLAS_COMPLEX_FLOAT,
        .code = DGB_GEMM, .structure = DGB_HERMITIAN,
        .uplo = uplo, .transa = trans, .n = n, .k = k, .alpha = DGB_BY_VALUE(alpha),
        .beta = DGB_BY_VALUE(beta),
        .a = DGB_DISTRIBUTED(DGB_A), .b = DGB_DISTRIBUTED(DGB_A), .c = DGB_DISTRIBUTED(DGB_C),
    }, (dgb_submatrix[DGB_MATRICES]){
        [DGB_A] = {a, ia, ja, 0, 0}, [DGB_C] = {c, ic, jc, 0, 0},
    }, request);
}

dagblas_status dagblas_pzherk(dagblas_context *ctx, dagblas_uplo uplo, dagblas_transpose trans,
    int64_t n, int64_t k, double alpha, const dagblas_mpi_matrix *a, int64_t ia, int64_t ja,
    double beta, const dagblas_mpi_matrix *c, int64_t ic, int64_t jc, dagblas_request **request)
{
    return dgb_mpi_submit(ctx, (dgb_args){
        .name = __func__, .describe = dgb_describe_syrk, .type = DAGBLAS_COMPLEX_DOUBLE,
        .code = DGB_GEMM, .structure = DGB_HERMITIAN,
        .uplo = uplo, .transa = trans, .n = n, .k = k, .alpha = DGB_BY_VALUE(alpha),
        .beta = DGB_BY_VALUE(beta),
        .a = DGB_DISTRIBUTED(DGB_A), .b = DGB_DISTRIBUTED(DGB_A), .c = DGB_DISTRIBUTED(DGB_C),
    }, (dgb_submatrix[DGB_MATRICES]){
        [DGB_A] = {a, ia, ja, 0, 0}, [DGB_C] = {c, ic, jc, 0, 0},
    }, request);
}

dagblas_status dagblas_pssyr2k(dagblas_context *ctx, dagblas_uplo uplo, dagblas_transpose trans,
    int64_t n, int64_t k, float alpha, const dagblas_mpi_matrix *a, int64_t ia, int64_t ja,
    const dagblas_mpi_matrix *b, int64_t ib, int64_t jb, float beta,
    const dagblas_mpi_matrix *c, int64_t ic, int64_t jc, dagblas_request **request)
{
    return dgb_mpi_submit(ctx, (dgb_args){
        .name = __func__, .describe = dgb_describe_syrk, .type = DAGBLAS_FLOAT, .code = DGB_RANK2K,
        .structure = DGB_SYMMETRIC,
        .uplo = uplo, .transa = trans, .n = n, .k = k, .alpha = DGB_BY_VALUE(alpha),
        .beta = DGB_BY_VALUE(beta),
        .a = DGB_DISTRIBUTED(DGB_A), .b = DGB_DISTRIBUTED(DGB_B), .c = DGB_DISTRIBUTED(DGB_C),
    }, (dgb_submatrix[DGB_MATRICES]){
        [DGB_A] = {a, ia, ja, 0, 0}, [DGB_B] = {b, ib, jb, 0, 0}, [DGB_C] = {c, ic, jc, 0, 0},
    }, request);
}

dagblas_status dagblas_pdsyr2k(dagblas_context *ctx, dagblas_uplo uplo, dagblas_transpose trans,
    int64_t n, int64_t k, double alpha, const dagblas_mpi_matrix *a, int64_t ia, int64_t ja,
    const dagblas_mpi_matrix *b, int64_t ib, int64_t jb, double beta,
    const dagblas_mpi_matrix *c, int64_t ic, int64_t jc, dagblas_request **request)
{
    return dgb_mpi_submit(ctx, (dgb_args){
        .name = __func__, .describe = dgb_describe_syrk, .type = DAGBLAS_DOUBLE, .code = DGB_RANK2K,
        .structure = DGB_SYMMETRIC,
        .uplo = uplo, .transa = trans, .n = n, .k = k, .alpha = DGB_BY_VALUE(alpha),
        .beta = DGB_BY_VALUE(beta),
        .a = DGB_DISTRIBUTED(DGB_A), .b = DGB_DISTRIBUTED(DGB_B), .c = DGB_DISTRIBUTED(DGB_C),
    }, (dgb_submatrix[DGB_MATRICES]){
        [DGB_A] = {a, ia, ja, 0, 0}, [DGB_B] = {b, ib, jb, 0, 0}, [DGB_C] = {c, ic, jc, 0, 0},
    }, request);
}

dagblas_status dagblas_pcsyr2k(dagblas_context *ctx, dagblas_uplo uplo, dagblas_transpose trans,
    int64_t n, int64_t k, const void *alpha, const dagblas_mpi_matrix *a, int64_t ia, int64_t ja,
    const dagblas_mpi_matrix *b, int64_t ib, int64_t jb, const void *beta,
    const dagblas_mpi_matrix *c, int64_t ic, int64_t jc, dagblas_request **request)
{
    return dgb_mpi_submit(ctx, (dgb_args){
        .name = __func__, .describe = dgb_describe_syrk, .type = DAGBLAS_COMPLEX_FLOAT,
        .code = DGB_RANK2K, .structure = DGB_SYMMETRIC,
        .uplo = uplo, .transa = trans, .n = n, .k = k, .alpha = DGB_BY_ADDRESS(alpha),
        .beta = DGB_BY_ADDRESS(beta),
        .a = DGB_DISTRIBUTED(DGB_A), .b = DGB_DISTRIBUTED(DGB_B), .c = DGB_DISTRIBUTED(DGB_C),
    }, (dgb_submatrix[DGB_MATRICES]){
        [DGB_A] = {a, ia, ja, 0, 0}, [DGB_B] = {b, ib, jb, 0, 0}, [DGB_C] = {c, ic, jc, 0, 0},
    }, request);
}

dagblas_status dagblas_pzsyr2k(dagblas_context *ctx, dagblas_uplo uplo, dagblas_transpose trans,
    int64_t n, int64_t k, const void *alpha, const dagblas_mpi_matrix *a, int64_t ia, int64_t ja,
    const dagblas_mpi_matrix *b, int64_t ib, int64_t jb, const void *beta,
    const dagblas_mpi_matrix *c, int64_t ic, int64_t jc, dagblas_request **request)
{
    return dgb_mpi_submit(ctx, (dgb_args){
        .name = __func__, .describe = dgb_describe_syrk, .type = DAGBLAS_COMPLEX_DOUBLE,
        .code = DGB_RANK2K, .structure = DGB_SYMMETRIC,
        .uplo = uplo, .transa = trans, .n = n, .k = k, .alpha = DGB_BY_ADDRESS(alpha),
        .beta = DGB_BY_ADDRESS(beta),
        .a = DGB_DISTRIBUTED(DGB_A), .b = DGB_DISTRIBUTED(DGB_B), .c = DGB_DISTRIBUTED(DGB_C),
    }, (dgb_submatrix[DGB_MATRICES]){
        [DGB_A] = {a, ia, ja, 0, 0}, [DGB_B] = {b, ib, jb, 0, 0}, [DGB_C] = {c, ic, jc, 0, 0},
    }, request);
}

dagblas_status dagblas_pcher2k(dagblas_context *ctx, dagblas_uplo uplo, dagblas_transpose trans,
    int64_t n, int64_t k, const void *alpha, const dagblas_mpi_matrix *a, int64_t ia, int64_t ja,
    const dagblas_mpi_matrix *b, int64_t ib, int64_t jb, float beta,
    const dagblas_mpi_matrix *c, int64_t ic, int64_t jc, dagblas_request **request)
{
    return dgb_mpi_submit(ctx, (dgb_args){
        .name = __func__, .describe = dgb_describe_syrk, .type = DAGBLAS_COMPLEX_FLOAT,
        .code = DGB_RANK2K, .structure = DGB_HERMITIAN,
        .uplo = uplo, .transa = trans, .n = n, .k = k, .alpha = DGB_BY_ADDRESS(alpha),
        .beta = DGB_BY_VALUE(beta),
        .a = DGB_DISTRIBUTED(DGB_A), .b = DGB_DISTRIBUTED(DGB_B), .c = DGB_DISTRIBUTED(DGB_C),
    }, (dgb_submatrix[DGB_MATRICES]){
        [DGB_A] = {a, ia, ja, 0, 0}, [DGB_B] = {b, ib, jb, 0, 0}, [DGB_C] = {c, ic, jc, 0, 0},
    }, request);
}

dagblas_status dagblas_pzher2k(dagblas_context *ctx, dagblas_uplo uplo, dagblas_transpose trans,
    int64_t n, int64_t k, const void *alpha, const dagblas_mpi_matrix *a, int64_t ia, int64_t ja,
    const dagblas_mpi_matrix *b, int64_t ib, int64_t jb, double beta,
    const dagblas_mpi_matrix *c, int64_t ic, int64_t jc, dagblas_request **request)
{
    return dgb_mpi_submit(ctx, (dgb_args){
        .name = __func__, .describe = dgb_describe_syrk, .type = DAGBLAS_COMPLEX_DOUBLE,
        .code = DGB_RANK2K, .structure = DGB_HERMITIAN,
        .uplo = uplo, .transa = trans, .n = n, .k = k, .alpha = DGB_BY_ADDRESS(alpha),
        .beta = DGB_BY_VALUE(beta),
        .a = DGB_DISTRIBUTED(DGB_A), .b = DGB_DISTRIBUTED(DGB_B), .c = DGB_DISTRIBUTED(DGB_C),
    }, (dgb_submatrix[DGB_MATRICES]){
        [DGB_A] = {a, ia, ja, 0, 0}, [DGB_B] = {b, ib, jb, 0, 0}, [DGB_C] = {c, ic, jc, 0, 0},
    }, request);
}

dagblas_status dagblas_pstrmm(dagblas_context *ctx, dagblas_side side, dagblas_uplo uplo,
    dagblas_transpose transa, dagblas_diag diag, int64_t m, int64_t n, float alpha,
    const dagblas_mpi_matrix *a, int64_t ia, int64_t ja,
    const dagblas_mpi_matrix *b, int64_t ib, int64_t jb, dagblas_request **request)
{
    return dgb_mpi_submit(ctx, (dgb_args){
        .name = __func__, .describe = dgb_describe_trmm, .type = DAGBLAS_FLOAT, .code = DGB_TRMM,
        .side = side, .uplo = uplo, .transa = transa, .diag = diag, .m = m, .n = n,
        .alpha = DGB_BY_VALUE(alpha),
        .a = DGB_DISTRIBUTED(DGB_A), .b = DGB_DISTRIBUTED(DGB_B),
    }, (dgb_submatrix[DGB_MATRICES]){
        [DGB_A] = {a, ia, ja, 0, 0}, [DGB_B] = {b, ib, jb, 0, 0},
    }, request);
}

dagblas_status dagblas_pdtrmm(dagblas_context *ctx, dagblas_side side, dagblas_uplo uplo,
    dagblas_transpose transa, dagblas_diag diag, int64_t m, int64_t n, double alpha,
    const dagblas_mpi_matrix *a, int64_t ia, int64_t ja,
    const dagblas_mpi_matrix *b, int64_t ib, int64_t jb, dagblas_request **request)
{
    return dgb_mpi_submit(ctx, (dgb_args){
        .name = __func__, .describe = dgb_describe_trmm, .type = DAGBLAS_DOUBLE, .code = DGB_TRMM,
        .side = side, .uplo = uplo, .transa = transa, .diag = diag, .m = m, .n = n,
        .alpha = DGB_BY_VALUE(alpha),
        .a = DGB_DISTRIBUTED(DGB_A), .b = DGB_DISTRIBUTED(DGB_B),
    }, (dgb_submatrix[DGB_MATRICES]){
        [DGB_A] = {a, ia, ja, 0, 0}, [DGB_B] = {b, ib, jb, 0, 0},
    }, request);
}

dagblas_status dagblas_pctrmm(dagblas_context *ctx, dagblas_side side, dagblas_uplo uplo,
    dagblas_transpose transa, dagblas_diag diag, int64_t m, int64_t n, const void *alpha,
    const dagblas_mpi_matrix *a, int64_t ia, int64_t ja,
    const dagblas_mpi_matrix *b, int64_t ib, int64_t jb, dagblas_request **request)
{
    return dgb_mpi_submit(ctx, (dgb_args){
        .name = __func__, .describe = dgb_describe_trmm, .type = DAGBLAS_COMPLEX_FLOAT,
        .code = DGB_TRMM,
        .side = side, .uplo = uplo, .transa = transa, .diag = diag, .m = m, .n = n,
        .alpha = DGB_BY_ADDRESS(alpha),
        .a = DGB_DISTRIBUTED(DGB_A), .b = DGB_DISTRIBUTED(DGB_B),
    }, (dgb_submatrix[DGB_MATRICES]){
        [DGB_A] = {a, ia, ja, 0, 0}, [DGB_B] = {b, ib, jb, 0, 0},
    }, request);
}

dagblas_status dagblas_pztrmm(dagblas_context *ctx, dagblas_side side, dagblas_uplo uplo,
    dagblas_transpose transa, dagblas_diag diag, int64_t m, int64_t n, const void *alpha,
    const dagblas_mpi_matrix *a, int64_t ia, int64_t ja,
    const dagblas_mpi_matrix *b, int64_t ib, int64_t jb, dagblas_request **request)
{
    return dgb_mpi_submit(ctx, (dgb_args){
        .name = __func__, .describe = dgb_describe_trmm, .type = DAGBLAS_COMPLEX_DOUBLE,
        .code = DGB_TRMM,
        .side = side, .uplo = uplo, .transa = transa, .diag = diag, .m = m, .n = n,
        .alpha = DGB_BY_ADDRESS(alpha),
        .a = DGB_DISTRIBUTED(DGB_A), .b = DGB_DISTRIBUTED(DGB_B),
    }, (dgb_submatrix[DGB_MATRICES]){
        [DGB_A] = {a, ia, ja, 0, 0}, [DGB_B] = {b, ib, jb, 0, 0},
    }, request);
}

dagblas_status dagblas_pstrsm(dagblas_context *ctx, dagblas_side side, dagblas_uplo uplo,
    dagblas_transpose transa, dagblas_diag diag, int64_t m, int64_t n, float alpha,
    const dagblas_mpi_matrix *a, int64_t ia, int64_t ja,
    const dagblas_mpi_matrix *b, int64_t ib, int64_t jb, dagblas_request **request)
{
    return dgb_mpi_submit(ctx, (dgb_args){
        .name = __func__, .describe = dgb_describe_trmm, .type = DAGBLAS_FLOAT, .code = DGB_TRSM,
        .side = side, .uplo = uplo, .transa = transa, .diag = diag, .m = m, .n = n,
        .alpha = DGB_BY_VALUE(alpha),
        .a = DGB_DISTRIBUTED(DGB_A), .b = DGB_DISTRIBUTED(DGB_B),
    }, (dgb_submatrix[DGB_MATRICES]){
        [DGB_A] = {a, ia, ja, 0, 0}, [DGB_B] = {b, ib, jb, 0, 0},
    }, request);
}

dagblas_status dagblas_pdtrsm(dagblas_context *ctx, dagblas_side side, dagblas_uplo uplo,
    dagblas_transpose transa, dagblas_diag diag, int64_t m, int64_t n, double alpha,
    const dagblas_mpi_matrix *a, int64_t ia, int64_t ja,
    const dagblas_mpi_matrix *b, int64_t ib, int64_t jb, dagblas_request **request)
{
    return dgb_mpi_submit(ctx, (dgb_args){
        .name = __func__, .describe = dgb_describe_trmm, .type = DAGBLAS_DOUBLE, .code = DGB_TRSM,
        .side = side, .uplo = uplo, .transa = transa, .diag = diag, .m = m, .n = n,
        .alpha = DGB_BY_VALUE(alpha),
        .a = DGB_DISTRIBUTED(DGB_A), .b = DGB_DISTRIBUTED(DGB_B),
    }, (dgb_submatrix[DGB_MATRICES]){
        [DGB_A] = {a, ia, ja, 0, 0}, [DGB_B] = {b, ib, jb, 0, 0},
    }, request);
}

dagblas_status dagblas_pctrsm(dagblas_context *ctx, dagblas_side side, dagblas_uplo uplo,
    dagblas_transpose transa, dagblas_diag diag, int64_t m, int64_t n, const void *alpha,
    const dagblas_mpi_matrix *a, int64_t ia, int64_t ja,
    const dagblas_mpi_matrix *b, int64_t ib, int64_t jb, dagblas_request **request)
{
    return dgb_mpi_submit(ctx, (dgb_args){
        .name = __func__, .describe = dgb_describe_trmm, .type = DAGBLAS_COMPLEX_FLOAT,
        .code = DGB_TRSM,
        .side = side, .uplo = uplo, .transa = transa, .diag = diag, .m = m, .n = n,
        .alpha = DGB_BY_ADDRESS(alpha),
        .a = DGB_DISTRIBUTED(DGB_A), .b = DGB_DISTRIBUTED(DGB_B),
    }, (dgb_submatrix[DGB_MATRICES]){
        [DGB_A] = {a, ia, ja, 0, 0}, [DGB_B] = {b, ib, jb, 0, 0},
    }, request);
}

dagblas_status dagblas_pztrsm(dagblas_context *ctx, dagblas_side side, dagblas_uplo uplo,
    dagblas_transpose transa, dagblas_diag diag, int64_t m, int64_t n, const void *alpha,
    const dagblas_mpi_matrix *a, int64_t ia, int64_t ja,
    const dagblas_mpi_matrix *b, int64_t ib, int64_t jb, dagblas_request **request)
{
    return dgb_mpi_submit(ctx, (dgb_args){
        .name = __func__, .describe = dgb_describe_trmm, .type = DAGBLAS_COMPLEX_DOUBLE,
        .code = DGB_TRSM,
        .side = side, .uplo = uplo, .transa = transa, .diag = diag, .m = m, .n = n,
        .alpha = DGB_BY_ADDRESS(alpha),
        .a = DGB_DISTRIBUTED(DGB_A), .b = DGB_DISTRIBUTED(DGB_B),
    }, (dgb_submatrix[DGB_MATRICES]){
        [DGB_A] = {a, ia, ja, 0, 0}, [DGB_B] = {b, ib, jb, 0, 0},
    }, request);
}
