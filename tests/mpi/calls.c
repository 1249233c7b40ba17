#include "tests/mpi/calls.h"

#include "tests/mpi/scalapack.h"

typedef union scalar {
    float s;
    double d, z[2];
} scalar;

static scalar scalar_of(const test_call *call, test_number value)
{
    scalar result;
    test_store(call->type, &result, 0, value);
    return result;
}

#define AT(i) &matrices[i].descriptor, call->operands[i].row, call->operands[i].col
#define GEMM_WITH(alpha, beta)                                                                     \
    (ctx, call->transa, call->transb, call->m, call->n, call->k, alpha, AT(A), AT(B), beta, AT(C), \
     request)
#define TRSM_WITH(alpha, beta)                                                                     \
    (ctx, call->side, call->uplo, call->transa, call->diag, call->m, call->n, alpha, AT(A), AT(C), \
     request)
#define SYMM_WITH(alpha, beta) \
    (ctx, call->side, call->uplo, call->m, call->n, alpha, AT(A), AT(B), beta, AT(C), request)
#define SYRK_WITH(alpha, beta) \
    (ctx, call->uplo, call->transa, call->n, call->k, alpha, AT(A), beta, AT(C), request)
#define SYR2K_WITH(alpha, beta) \
    (ctx, call->uplo, call->transa, call->n, call->k, alpha, AT(A), AT(B), beta, AT(C), request)
#define POTRF_WITH(alpha, beta) (ctx, call->uplo, call->m, AT(A), call->info, request)
#define POTRS_WITH(alpha, beta) (ctx, call->uplo, call->m, call->n, AT(A), AT(C), request)
#define POSV_WITH(alpha, beta) \
    (ctx, call->uplo, call->m, call->n, AT(A), AT(C), call->info, request)

#define IN_ITS_PRECISION(name, WITH)                                         \
    (call->type == DAGBLAS_FLOAT    ? dagblas_ps##name WITH(alpha.s, beta.s) \
     : call->type == DAGBLAS_DOUBLE ? dagblas_pd##name WITH(alpha.d, beta.d) \
     : is_single                    ? dagblas_pc##name WITH(&alpha, &beta)   \
                                    : dagblas_pz##name WITH(&alpha, &beta))

dagblas_status test_call_dagblas(dagblas_context *ctx, const test_call *call,
                                 const test_matrix matrices[OPERANDS], dagblas_request **request)
{
    const scalar alpha = scalar_of(call, call->alpha), beta = scalar_of(call, call->beta);
    const bool is_single = call->type == DAGBLAS_COMPLEX_FLOAT;
    switch (call->family) {
    case GEMM:
        return IN_ITS_PRECISION(gemm, GEMM_WITH);
    case SYMM:
        return IN_ITS_PRECISION(symm, SYMM_WITH);
    case HEMM:
        return (is_single ? dagblas_pchemm : dagblas_pzhemm)SYMM_WITH(&alpha, &beta);
    case TRMM:
        return IN_ITS_PRECISION(trmm, TRSM_WITH);
    case TRSM:
        return IN_ITS_PRECISION(trsm, TRSM_WITH);
    case SYRK:
        return IN_ITS_PRECISION(syrk, SYRK_WITH);
    case HERK:
        return is_single ? dagblas_pcherk SYRK_WITH(alpha.s, beta.s)
                         : dagblas_pzherk SYRK_WITH(alpha.d, beta.d);
    case SYR2K:
        return IN_ITS_PRECISION(syr2k, SYR2K_WITH);
    case HER2K:
        return is_single ? dagblas_pcher2k SYR2K_WITH(&alpha, beta.s)
                         : dagblas_pzher2k SYR2K_WITH(&alpha, beta.d);
    case POTRF:
        return IN_ITS_PRECISION(potrf, POTRF_WITH);
    case POTRS:
        return IN_ITS_PRECISION(potrs, POTRS_WITH);
    default:
        return IN_ITS_PRECISION(posv, POSV_WITH);
    }
}

/* An operand as ScaLAPACK takes it. */
typedef struct fortran_operand {
    void *local;
    int row, col, descriptor[9];
} fortran_operand;

static fortran_operand fortran_operand_of(const test_operand *operand, const test_matrix *matrix,
                                          int context)
{
    static scalar never_touched;
    const dagblas_mpi_matrix *m = &matrix->descriptor;
    return (fortran_operand){m->local ? m->local : &never_touched,
                             operand->row + 1,
                             operand->col + 1,
                             {1, context, (int)m->rows, (int)m->cols, (int)m->block_rows,
                              (int)m->block_cols, m->first_owner_row, m->first_owner_col,
                              (int)m->ld}};
}

#define SPREAD(x) (x).local, &(x).row, &(x).col, (x).descriptor

#define OF_ITS_PRECISION(kind, s, d, c, z) \
    (scalapack_##kind *const[]){s, d, c, z}[call->type - DAGBLAS_FLOAT]
#define THEIR(kind, name) OF_ITS_PRECISION(kind, ps##name##_, pd##name##_, pc##name##_, pz##name##_)
#define HERMITIAN(kind, name) OF_ITS_PRECISION(kind, NULL, NULL, pc##name##_, pz##name##_)

int test_call_in_grid(const test_call *call, const test_matrix matrices[OPERANDS], int context)
{
    static const char *const transposes[] = {"N", "T", "C"};
    const char *transa = transposes[call->transa - DAGBLAS_NO_TRANS];
    const char *uplo = call->uplo == DAGBLAS_LOWER ? "L" : "U";
    const char *side = call->side == DAGBLAS_LEFT ? "L" : "R";
    const scalar alpha = scalar_of(call, call->alpha), beta = scalar_of(call, call->beta);
    const test_family family = call->family;
    const int *m = &call->m, *n = &call->n, *k = &call->k;
    fortran_operand x[OPERANDS];
    for (int i = 0; i < OPERANDS; i++)
        x[i] = fortran_operand_of(&call->operands[i], &matrices[i], context);

    int info = 0;
    if (family == GEMM)
        THEIR(gemm, gemm)
    (transa, transposes[call->transb - DAGBLAS_NO_TRANS], m, n, k, &alpha, SPREAD(x[A]),
     SPREAD(x[B]), &beta, SPREAD(x[C]));
    else if (family == SYMM || family == HEMM)(family == SYMM ? THEIR(symm, symm)
                                                              : HERMITIAN(symm, hemm))(
        side, uplo, m, n, &alpha, SPREAD(x[A]), SPREAD(x[B]), &beta, SPREAD(x[C]));
    else if (test_is_triangular(family))(family == TRSM ? THEIR(trsm, trsm) : THEIR(trsm, trmm))(
        side, uplo, transa, call->diag == DAGBLAS_UNIT ? "U" : "N", m, n, &alpha, SPREAD(x[A]),
        SPREAD(x[C]));
    else if (family == SYRK || family == HERK)(family == SYRK ? THEIR(syrk, syrk)
                                                              : HERMITIAN(syrk, herk))(
        uplo, transa, n, k, &alpha, SPREAD(x[A]), &beta, SPREAD(x[C]));
    else if (family == SYR2K || family == HER2K)(family == SYR2K ? THEIR(symm, syr2k)
                                                                 : HERMITIAN(symm, her2k))(
        uplo, transa, n, k, &alpha, SPREAD(x[A]), SPREAD(x[B]), &beta, SPREAD(x[C]));
    else if (family == POTRF) THEIR(potrf, potrf)(uplo, m, SPREAD(x[A]), &info, 1);
    else(family == POSV ? THEIR(posv, posv) : THEIR(posv, potrs))(uplo, m, n, SPREAD(x[A]),
                                                                  SPREAD(x[C]), &info, 1);
    return info;
}

int test_call_scalapack(const test_call *call, const test_matrix matrices[OPERANDS])
{
    const dagblas_mpi_grid grid = matrices[C].descriptor.grid;
    int context, info = 0;
    Cblacs_get(-1, 0, &context);
    Cblacs_gridinit(&context, grid.order == DAGBLAS_ROW_MAJOR ? "Row" : "Col", grid.rows,
                    grid.cols);
    if (test_rank < grid.rows * grid.cols) {
        info = test_call_in_grid(call, matrices, context);
        Cblacs_gridexit(context);
    }
    MPI_Bcast(&info, 1, MPI_INT, 0, MPI_COMM_WORLD);
    return info;
}
