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
#define TRSM_WITH(alpha)                                                                           \
    (ctx, call->side, call->uplo, call->transa, call->diag, call->m, call->n, alpha, AT(A), AT(C), \
     request)
#define SYRK_WITH(alpha, beta) \
    (ctx, call->uplo, call->transa, call->n, call->k, alpha, AT(A), beta, AT(C), request)
#define ROUTINE(family, type) ((family)*8 + (type))

dagblas_status test_call_dagblas(dagblas_context *ctx, const test_call *call,
                                 const test_matrix matrices[OPERANDS], dagblas_request **request)
{
    const scalar alpha = scalar_of(call, call->alpha), beta = scalar_of(call, call->beta);
    switch (ROUTINE(call->family, call->type)) {
    case ROUTINE(GEMM, DAGBLAS_FLOAT):
        return dagblas_psgemm GEMM_WITH(alpha.s, beta.s);
    case ROUTINE(GEMM, DAGBLAS_DOUBLE):
        return dagblas_pdgemm GEMM_WITH(alpha.d, beta.d);
    case ROUTINE(GEMM, DAGBLAS_COMPLEX_FLOAT):
        return dagblas_pcgemm GEMM_WITH(&alpha, &beta);
    case ROUTINE(GEMM, DAGBLAS_COMPLEX_DOUBLE):
        return dagblas_pzgemm GEMM_WITH(&alpha, &beta);
    case ROUTINE(TRSM, DAGBLAS_FLOAT):
        return dagblas_pstrsm TRSM_WITH(alpha.s);
    case ROUTINE(TRSM, DAGBLAS_DOUBLE):
        return dagblas_pdtrsm TRSM_WITH(alpha.d);
    case ROUTINE(TRSM, DAGBLAS_COMPLEX_FLOAT):
        return dagblas_pctrsm TRSM_WITH(&alpha);
    case ROUTINE(TRSM, DAGBLAS_COMPLEX_DOUBLE):
        return dagblas_pztrsm TRSM_WITH(&alpha);
    case ROUTINE(SYRK, DAGBLAS_FLOAT):
        return dagblas_pssyrk SYRK_WITH(alpha.s, beta.s);
    case ROUTINE(SYRK, DAGBLAS_DOUBLE):
        return dagblas_pdsyrk SYRK_WITH(alpha.d, beta.d);
    case ROUTINE(SYRK, DAGBLAS_COMPLEX_FLOAT):
        return dagblas_pcsyrk SYRK_WITH(&alpha, &beta);
    case ROUTINE(SYRK, DAGBLAS_COMPLEX_DOUBLE):
        return dagblas_pzsyrk SYRK_WITH(&alpha, &beta);
    case ROUTINE(HERK, DAGBLAS_COMPLEX_FLOAT):
        return dagblas_pcherk SYRK_WITH(alpha.s, beta.s);
    case ROUTINE(HERK, DAGBLAS_COMPLEX_DOUBLE):
        return dagblas_pzherk SYRK_WITH(alpha.d, beta.d);
    default:
        FAIL("there is no such routine");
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

static void call_in_grid(const test_call *call, const test_matrix matrices[OPERANDS], int context)
{
    static scalapack_gemm *const gemm[] = {psgemm_, pdgemm_, pcgemm_, pzgemm_};
    static scalapack_trsm *const trsm[] = {pstrsm_, pdtrsm_, pctrsm_, pztrsm_};
    static scalapack_syrk *const syrk[] = {pssyrk_, pdsyrk_, pcsyrk_, pzsyrk_};
    static scalapack_syrk *const herk[] = {pssyrk_, pdsyrk_, pcherk_, pzherk_};
    static const char *const transposes[] = {"N", "T", "C"};
    const int precision = (int)call->type - DAGBLAS_FLOAT;
    const char *transa = transposes[call->transa - DAGBLAS_NO_TRANS];
    const char *uplo = call->uplo == DAGBLAS_LOWER ? "L" : "U";
    const scalar alpha = scalar_of(call, call->alpha), beta = scalar_of(call, call->beta);
    fortran_operand x[OPERANDS];
    for (int i = 0; i < OPERANDS; i++)
        x[i] = fortran_operand_of(&call->operands[i], &matrices[i], context);

    if (call->family == GEMM)
        gemm[precision](transa, transposes[call->transb - DAGBLAS_NO_TRANS], &call->m, &call->n,
                        &call->k, &alpha, SPREAD(x[A]), SPREAD(x[B]), &beta, SPREAD(x[C]));
    else if (call->family == TRSM)
        trsm[precision](call->side == DAGBLAS_LEFT ? "L" : "R", uplo, transa,
                        call->diag == DAGBLAS_UNIT ? "U" : "N", &call->m, &call->n, &alpha,
                        SPREAD(x[A]), SPREAD(x[C]));
    else
        (call->family == SYRK ? syrk : herk)[precision](uplo, transa, &call->n, &call->k, &alpha,
                                                        SPREAD(x[A]), &beta, SPREAD(x[C]));
}

void test_call_scalapack(const test_call *call, const test_matrix matrices[OPERANDS])
{
    const dagblas_mpi_grid grid = matrices[C].descriptor.grid;
    int context;
    Cblacs_get(-1, 0, &context);
    Cblacs_gridinit(&context, grid.order == DAGBLAS_ROW_MAJOR ? "Row" : "Col", grid.rows,
                    grid.cols);
    if (test_rank >= grid.rows * grid.cols)
        return;
    call_in_grid(call, matrices, context);
    Cblacs_gridexit(context);
}
