#include "compat/blas/gemmt.h"

#include <stdio.h>

#include "compat/blas/check.h"
#include "compat/blas/route.h"
#include "compat/blas/system_library.h"
#include "compat/blas/xerbla.h"

typedef void fortran_gemm(const char *transa, const char *transb, const int *m, const int *n,
                          const int *k, const void *alpha, const void *a, const int *lda,
                          const void *b, const int *ldb, const void *beta, void *c, const int *ldc,
                          size_t, size_t);

typedef struct factor {
    const char *data;
    int ld;
    char trans;
} factor;

/* In column-major terms. */
typedef struct product {
    fortran_gemm *gemm;
    factor a, b;
    const void *alpha, *beta;
    char *c;
    int k, ldc;
    int64_t element_bytes;
    bool is_lower;
} product;

static void update_block(const product *p, int64_t row, int64_t col, int rows, int cols)
{
    const int64_t in_a = p->a.trans == 'N' ? row : row * p->a.ld;
    const int64_t in_b = p->b.trans == 'N' ? col * p->b.ld : col;
    p->gemm(&p->a.trans, &p->b.trans, &rows, &cols, &p->k, p->alpha,
            p->a.data + in_a * p->element_bytes, &p->a.ld, p->b.data + in_b * p->element_bytes,
            &p->b.ld, p->beta, p->c + (row + col * p->ldc) * p->element_bytes, &p->ldc, 1, 1);
}

/* A triangle is two of half its size and the rectangle between them. */
static void update_triangle(const product *p, int first, int order)
{
    if (order <= 1) {
        update_block(p, first, first, order, order);
        return;
    }
    const int half = order / 2, rest = order - half;
    update_triangle(p, first, half);
    update_triangle(p, first + half, rest);
    if (p->is_lower)
        update_block(p, first + half, first, rest, half);
    else
        update_block(p, first, first + half, half, rest);
}

static factor factor_of(const void *data, int64_t ld, dagblas_transpose trans)
{
    return (factor){data, (int)ld, "NTC"[trans - DAGBLAS_NO_TRANS]};
}

void dgb_blas_supply_gemmt(dgb_blas_call *call, const void *alpha, const void *a, const void *b,
                           const void *beta, void *c)
{
    if (call->is_settled || !call->route->is_checked || !dgb_blas_fits_in_int(call))
        return;
    /* OpenBLAS 0.3.29 conjugates a factor in place, and leaves it so. */
    const bool conjugates =
        (call->transa == DAGBLAS_CONJ_TRANS || call->transb == DAGBLAS_CONJ_TRANS) &&
        !dgb_blas_is_disputed(call);
    if (call->route->function && !conjugates)
        return;
    char symbol[8];
    snprintf(symbol, sizeof symbol, "%cgemm_", call->route->entry->routine->name[0]);
    fortran_gemm *gemm = (fortran_gemm *)dgb_system_find(symbol);
    if (!gemm)
        return;
    call->is_settled = true;
    const unsigned faults = dgb_blas_faults(call); /* of a call that was left to the system */
    if (faults) {
        dgb_blas_refuse(call, faults);
        return;
    }
    const bool is_row_major = call->layout == DAGBLAS_ROW_MAJOR;
    const factor left = factor_of(a, call->lda, call->transa);
    const factor right = factor_of(b, call->ldb, call->transb);
    const product whole = {.gemm = gemm,
                           .a = is_row_major ? right : left,
                           .b = is_row_major ? left : right,
                           .alpha = alpha,
                           .beta = beta,
                           .c = c,
                           .k = (int)call->k,
                           .ldc = (int)call->ldc,
                           .element_bytes = dgb_element_bytes(call->type),
                           .is_lower = (call->uplo == DAGBLAS_LOWER) != is_row_major};
    update_triangle(&whole, 0, (int)call->n);
}
