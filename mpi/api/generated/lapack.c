/* Generated from tools/generate/routines.py; do not edit. */
/* clang-format off */
#include "common/describe/families.h"
#include "mpi/api/submit.h"

dagblas_status dagblas_pspotrf(dagblas_context *ctx, dagblas_uplo uplo, int64_t n,
    const dagblas_mpi_matrix *a, int64_t ia, int64_t ja, int64_t *info, dagblas_request **request)
{
    return dgb_mpi_submit(ctx, (dgb_args){
        .name = __func__, .describe = dgb_describe_potrf, .type = DAGBLAS_FLOAT,
        .uplo = uplo, .n = n,
        .a = DGB_DISTRIBUTED(DGB_A), .c = {.role = DGB_INFO, .base = info},
    }, (dgb_submatrix[DGB_MATRICES]){
        [DGB_A] = {a, ia, ja, 0, 0},
    }, request);
}

dagblas_status dagblas_pdpotrf(dagblas_context *ctx, dagblas_uplo uplo, int64_t n,
    const dagblas_mpi_matrix *a, int64_t ia, int64_t ja, int64_t *info, dagblas_request **request)
{
    return dgb_mpi_submit(ctx, (dgb_args){
        .name = __func__, .describe = dgb_describe_potrf, .type = DAGBLAS_DOUBLE,
        .uplo = uplo, .n = n,
        .a = DGB_DISTRIBUTED(DGB_A), .c = {.role = DGB_INFO, .base = info},
    }, (dgb_submatrix[DGB_MATRICES]){
        [DGB_A] = {a, ia, ja, 0, 0},
    }, request);
}

dagblas_status dagblas_pcpotrf(dagblas_context *ctx, dagblas_uplo uplo, int64_t n,
    const dagblas_mpi_matrix *a, int64_t ia, int64_t ja, int64_t *info, dagblas_request **request)
{
    return dgb_mpi_submit(ctx, (dgb_args){
        .name = __func__, .describe = dgb_describe_potrf, .type = DAGBLAS_COMPLEX_FLOAT,
        .uplo = uplo, .n = n,
        .a = DGB_DISTRIBUTED(DGB_A), .c = {.role = DGB_INFO, .base = info},
    }, (dgb_submatrix[DGB_MATRICES]){
        [DGB_A] = {a, ia, ja, 0, 0},
    }, request);
}

dagblas_status dagblas_pzpotrf(dagblas_context *ctx, dagblas_uplo uplo, int64_t n,
    const dagblas_mpi_matrix *a, int64_t ia, int64_t ja, int64_t *info, dagblas_request **request)
{
    return dgb_mpi_submit(ctx, (dgb_args){
        .name = __func__, .describe = dgb_describe_potrf, .type = DAGBLAS_COMPLEX_DOUBLE,
        .uplo = uplo, .n = n,
        .a = DGB_DISTRIBUTED(DGB_A), .c = {.role = DGB_INFO, .base = info},
    }, (dgb_submatrix[DGB_MATRICES]){
        [DGB_A] = {a, ia, ja, 0, 0},
    }, request);
}

dagblas_status dagblas_pspotrs(dagblas_context *ctx, dagblas_uplo uplo, int64_t n, int64_t nrhs,
    const dagblas_mpi_matrix *a, int64_t ia, int64_t ja,
    const dagblas_mpi_matrix *b, int64_t ib, int64_t jb, dagblas_request **request)
{
    return dgb_mpi_submit(ctx, (dgb_args){
        .name = __func__, .describe = dgb_describe_potrs, .type = DAGBLAS_FLOAT,
        .uplo = uplo, .n = n, .k = nrhs,
        .a = DGB_DISTRIBUTED(DGB_A), .c = DGB_DISTRIBUTED(DGB_B),
    }, (dgb_submatrix[DGB_MATRICES]){
        [DGB_A] = {a, ia, ja, 0, 0}, [DGB_B] = {b, ib, jb, 0, 0},
    }, request);
}

dagblas_status dagblas_pdpotrs(dagblas_context *ctx, dagblas_uplo uplo, int64_t n, int64_t nrhs,
    const dagblas_mpi_matrix *a, int64_t ia, int64_t ja,
    const dagblas_mpi_matrix *b, int64_t ib, int64_t jb, dagblas_request **request)
{
    return dgb_mpi_submit(ctx, (dgb_args){
        .name = __func__, .describe = dgb_describe_potrs, .type = DAGBLAS_DOUBLE,
        .uplo = uplo, .n = n, .k = nrhs,
        .a = DGB_DISTRIBUTED(DGB_A), .c = DGB_DISTRIBUTED(DGB_B),
    }, (dgb_submatrix[DGB_MATRICES]){
        [DGB_A] = {a, ia, ja, 0, 0}, [DGB_B] = {b, ib, jb, 0, 0},
    }, request);
}

dagblas_status dagblas_pcpotrs(dagblas_context *ctx, dagblas_uplo uplo, int64_t n, int64_t nrhs,
    const dagblas_mpi_matrix *a, int64_t ia, int64_t ja,
    const dagblas_mpi_matrix *b, int64_t ib, int64_t jb, dagblas_request **request)
{
    return dgb_mpi_submit(ctx, (dgb_args){
        .name = __func__, .describe = dgb_describe_potrs, .type = DAGBLAS_COMPLEX_FLOAT,
        .uplo = uplo, .n = n, .k = nrhs,
        .a = DGB_DISTRIBUTED(DGB_A), .c = DGB_DISTRIBUTED(DGB_B),
    }, (dgb_submatrix[DGB_MATRICES]){
        [DGB_A] = {a, ia, ja, 0, 0}, [DGB_B] = {b, ib, jb, 0, 0},
    }, request);
}

dagblas_status dagblas_pzpotrs(dagblas_context *ctx, dagblas_uplo uplo, int64_t n, int64_t nrhs,
    const dagblas_mpi_matrix *a, int64_t ia, int64_t ja,
    const dagblas_mpi_matrix *b, int64_t ib, int64_t jb, dagblas_request **request)
{
    return dgb_mpi_submit(ctx, (dgb_args){
        .name = __func__, .describe = dgb_describe_potrs, .type = DAGBLAS_COMPLEX_DOUBLE,
        .uplo = uplo, .n = n, .k = nrhs,
        .a = DGB_DISTRIBUTED(DGB_A), .c = DGB_DISTRIBUTED(DGB_B),
    }, (dgb_submatrix[DGB_MATRICES]){
        [DGB_A] = {a, ia, ja, 0, 0}, [DGB_B] = {b, ib, jb, 0, 0},
    }, request);
}

dagblas_status dagblas_psposv(dagblas_context *ctx, dagblas_uplo uplo, int64_t n, int64_t nrhs,
    const dagblas_mpi_matrix *a, int64_t ia, int64_t ja,
    const dagblas_mpi_matrix *b, int64_t ib, int64_t jb, int64_t *info, dagblas_request **request)
{
    return dgb_mpi_submit(ctx, (dgb_args){
        .name = __func__, .describe = dgb_describe_posv, .type = DAGBLAS_FLOAT,
        .uplo = uplo, .n = n, .k = nrhs,
        .a = DGB_DISTRIBUTED(DGB_A), .c = DGB_DISTRIBUTED(DGB_B),
        .d = {.role = DGB_INFO, .base = info},
    }, (dgb_submatrix[DGB_MATRICES]){
        [DGB_A] = {a, ia, ja, 0, 0}, [DGB_B] = {b, ib, jb, 0, 0},
    }, request);
}

dagblas_status dagblas_pdposv(dagblas_context *ctx, dagblas_uplo uplo, int64_t n, int64_t nrhs,
    const dagblas_mpi_matrix *a, int64_t ia, int64_t ja,
    const dagblas_mpi_matrix *b, int64_t ib, int64_t jb, int64_t *info, dagblas_request **request)
{
    return dgb_mpi_submit(ctx, (dgb_args){
        .name = __func__, .describe = dgb_describe_posv, .type = DAGBLAS_DOUBLE,
        .uplo = uplo, .n = n, .k = nrhs,
        .a = DGB_DISTRIBUTED(DGB_A), .c = DGB_DISTRIBUTED(DGB_B),
        .d = {.role = DGB_INFO, .base = info},
    }, (dgb_submatrix[DGB_MATRICES]){
        [DGB_A] = {a, ia, ja, 0, 0}, [DGB_B] = {b, ib, jb, 0, 0},
    }, request);
}

dagblas_status dagblas_pcposv(dagblas_context *ctx, dagblas_uplo uplo, int64_t n, int64_t nrhs,
    const dagblas_mpi_matrix *a, int64_t ia, int64_t ja,
    const dagblas_mpi_matrix *b, int64_t ib, int64_t jb, int64_t *info, dagblas_request **request)
{
    return dgb_mpi_submit(ctx, (dgb_args){
        .name = __func__, .describe = dgb_describe_posv, .type = DAGBLAS_COMPLEX_FLOAT,
        .uplo = uplo, .n = n, .k = nrhs,
        .a = DGB_DISTRIBUTED(DGB_A), .c = DGB_DISTRIBUTED(DGB_B),
        .d = {.role = DGB_INFO, .base = info},
    }, (dgb_submatrix[DGB_MATRICES]){
        [DGB_A] = {a, ia, ja, 0, 0}, [DGB_B] = {b, ib, jb, 0, 0},
    }, request);
}

dagblas_status dagblas_pzposv(dagblas_context *ctx, dagblas_uplo uplo, int64_t n, int64_t nrhs,
    const dagblas_mpi_matrix *a, int64_t ia, int64_t ja,
    const dagblas_mpi_matrix *b, int64_t ib, int64_t jb, int64_t *info, dagblas_request **request)
{
    return dgb_mpi_submit(ctx, (dgb_args){
        .name = __func__, .describe = dgb_describe_posv, .type = DAGBLAS_COMPLEX_DOUBLE,
        .uplo = uplo, .n = n, .k = nrhs,
        .a = DGB_DISTRIBUTED(DGB_A), .c = DGB_DISTRIBUTED(DGB_B),
        .d = {.role = DGB_INFO, .base = info},
    }, (dgb_submatrix[DGB_MATRICES]){
        [DGB_A] = {a, ia, ja, 0, 0}, [DGB_B] = {b, ib, jb, 0, 0},
    }, request);
}
