/* Calls on views that are no blocks of their kept matrices. */
#include "tests/faults/injection/workloads.h"

enum { N = 11, TILE = 6 };

/* The first row of `to` += the diagonal of `from`. */
static void add_diagonal(ledger *book, const array *from, array *to)
{
    if (!ledger_enter(book, to,
                      dagblas_daxpy(book->ctx, N, 1, from->data, from->ld + 1, to->data, to->ld,
                                    next_request(book))))
        return;
    for (int64_t i = 0; i < N; i++)
        *expected_at(to, 0, i) += *expected_at(from, i, i);
}

static void sum_diagonal(ledger *book, const array *a, array *total)
{
    if (!ledger_enter(
            book, total,
            dagblas_dsum(book->ctx, N, a->data, a->ld + 1, total->data, next_request(book))))
        return;
    *total->expected = 0;
    for (int64_t i = 0; i < N; i++)
        *total->expected += *expected_at(a, i, i);
}

static int add_one(void *element)
{
    *(double *)element += 1;
    return 0;
}

static void add_one_on_host(ledger *book, array *a)
{
    const dagblas_access first = {dagblas_vector(DAGBLAS_DOUBLE, 1, a->data, 1),
                                  DAGBLAS_READ_WRITE};
    if (ledger_enter(book, a,
                     dagblas_host_task(book->ctx, add_one, a->data, 1, &first, next_request(book))))
        add_one(a->expected);
}

/* The lower triangle of c = x x^T. */
static void overwrite_triangle(ledger *book, const array *x, array *c)
{
    if (!ledger_enter(book, c,
                      dagblas_dsyrk(book->ctx, DAGBLAS_COL_MAJOR, DAGBLAS_LOWER, DAGBLAS_NO_TRANS,
                                    N, 1, 1, x->data, x->ld, 0, c->data, c->ld,
                                    next_request(book))))
        return;
    for (int64_t j = 0; j < N; j++)
        for (int64_t i = j; i < N; i++)
            *expected_at(c, i, j) = x->expected[i] * x->expected[j];
}

void kept_views(ledger *book)
{
    const array *x = ledger_array(book, N, 1);
    array *a = ledger_array(book, N, N), *b = ledger_array(book, N, N);
    if (!ledger_accepts(book, dagblas_keep(book->ctx, region_of(a), TILE)))
        return;
    if (ledger_accepts(book, dagblas_keep(book->ctx, region_of(b), TILE))) {
        overwrite_triangle(book, x, a);
        add_one_on_host(book, a);
        add_diagonal(book, a, b);
        add_one_on_host(book, b);
        sum_diagonal(book, b, ledger_array(book, 1, 1));
        drop_for_sure(book, b);
    }
    drop_for_sure(book, a);
}
