#include "compat/blas/check.h"

#include "compat/blas/letters.h"

/* As stored. Both are a band's number of diagonals, since that holds in either layout. */
typedef struct extent {
    int64_t rows, cols;
} extent;

typedef struct matrices {
    extent a, b, c;
} matrices;

static extent stored(dagblas_transpose trans, int64_t rows, int64_t cols)
{
    return trans == DAGBLAS_NO_TRANS ? (extent){rows, cols} : (extent){cols, rows};
}

static extent square(int64_t order)
{
    return (extent){order, order};
}

static int64_t diagonals(int64_t below, int64_t above)
{
    if (below < 0 || above < 0)
        return 0;
    return below >= INT64_MAX - above ? INT64_MAX : below + above + 1;
}

static matrices matrices_of(const dgb_blas_call *call)
{
    const int64_t m = call->m, n = call->n, k = call->k;
    const extent whole = {m, n}, at_side = square(call->side == DAGBLAS_LEFT ? m : n);
    switch (call->family->form) {
    case DGB_RECTANGLE:
    case DGB_LAPACK_GETRF:
        return (matrices){.a = whole};
    case DGB_RECTANGULAR_BAND:
        return (matrices){.a = square(diagonals(call->kl, call->ku))};
    case DGB_SQUARE_BAND:
        return (matrices){.a = square(diagonals(k, 0))};
    case DGB_PRODUCT:
        return (matrices){stored(call->transa, m, k), stored(call->transb, k, n), whole};
    case DGB_PRODUCT_IN_TRIANGLE:
        return (matrices){stored(call->transa, n, k), stored(call->transb, k, n), square(n)};
    case DGB_RANK_K:
        return (matrices){stored(call->transa, n, k), stored(call->transa, n, k), square(n)};
    case DGB_SYMMETRIC_PRODUCT:
    case DGB_TRIANGULAR_PRODUCT:
        return (matrices){at_side, whole, whole};
    default:
        return (matrices){.a = square(n), .b = {n, k}};
    }
}

static unsigned fault_if(bool is_illegal, dgb_blas_argument argument)
{
    return (unsigned)is_illegal << argument;
}

static bool is_outside(unsigned option, unsigned first, unsigned last)
{
    return option < first || option > last;
}

static unsigned faults_of_options(const dgb_blas_call *call)
{
    const bool is_forbidden = dgb_is_complex(call->type) && call->transa == call->family->forbidden;
    return fault_if(is_outside(call->layout, DAGBLAS_ROW_MAJOR, DAGBLAS_COL_MAJOR),
                    DGB_ARG_LAYOUT) |
           fault_if(is_outside(call->side, DAGBLAS_LEFT, DAGBLAS_RIGHT), DGB_ARG_SIDE) |
           fault_if(is_outside(call->uplo, DAGBLAS_UPPER, DAGBLAS_LOWER), DGB_ARG_UPLO) |
           fault_if(is_outside(call->transa, DAGBLAS_NO_TRANS, DAGBLAS_CONJ_TRANS) || is_forbidden,
                    DGB_ARG_TRANSA) |
           fault_if(is_outside(call->transb, DAGBLAS_NO_TRANS, DAGBLAS_CONJ_TRANS),
                    DGB_ARG_TRANSB) |
           fault_if(is_outside(call->diag, DAGBLAS_NON_UNIT, DAGBLAS_UNIT), DGB_ARG_DIAG);
}

static bool is_short(int64_t ld, extent matrix, dagblas_layout layout)
{
    return ld < 1 || ld < (layout == DAGBLAS_ROW_MAJOR ? matrix.cols : matrix.rows);
}

static unsigned faults_of_sizes(const dgb_blas_call *call)
{
    const matrices shapes = matrices_of(call);
    return fault_if(call->m < 0, DGB_ARG_M) | fault_if(call->n < 0, DGB_ARG_N) |
           fault_if(call->k < 0, DGB_ARG_K) | fault_if(call->kl < 0, DGB_ARG_KL) |
           fault_if(call->ku < 0, DGB_ARG_KU) | fault_if(call->incx == 0, DGB_ARG_INCX) |
           fault_if(call->incy == 0, DGB_ARG_INCY) |
           fault_if(is_short(call->lda, shapes.a, call->layout), DGB_ARG_LDA) |
           fault_if(is_short(call->ldb, shapes.b, call->layout), DGB_ARG_LDB) |
           fault_if(is_short(call->ldc, shapes.c, call->layout), DGB_ARG_LDC) |
           fault_if(call->lwork != DGB_WORKSPACE_WANTED &&
                        (call->lwork < 1 || call->lwork < call->n),
                    DGB_ARG_LWORK);
}

unsigned dgb_blas_faults(const dgb_blas_call *call)
{
    const unsigned checked = call->family->checked;
    return checked ? (faults_of_options(call) | faults_of_sizes(call)) & checked : 0;
}

bool dgb_blas_is_disputed(const dgb_blas_call *call)
{
    if (call->family->form == DGB_FORWARD_VECTOR)
        return call->incx <= 0;
    return (int)call->transa == DGB_CONJ_NO_TRANS || (int)call->transb == DGB_CONJ_NO_TRANS;
}
