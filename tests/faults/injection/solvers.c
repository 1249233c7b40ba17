/* Systems that Cholesky and LU solve without rounding, and one that has no solution. */
#include "tests/faults/injection/fault.h"
#include "tests/faults/injection/workloads.h"
#include "tests/support/check.h"

#define COLUMNS DAGBLAS_COL_MAJOR

enum { N = 11, SIDES = 2 };

/* With no element larger than its unit diagonal, LU swaps nothing. */
static double lower(int64_t i, int64_t j)
{
    return i > j ? (double)((i * j + i) % 3 - 1) : i == j;
}

/* A = L L^T, and B = A X, where X is what B holds now. */
static void pose(array *a, array *b)
{
    for (int64_t j = 0; j < N; j++)
        for (int64_t i = 0; i < N; i++) {
            double sum = 0;
            for (int64_t k = 0; k < N; k++)
                sum += lower(i, k) * lower(j, k);
            a->data[i + j * a->ld] = *expected_at(a, i, j) = sum;
        }
    for (int64_t j = 0; j < SIDES; j++)
        for (int64_t i = 0; i < N; i++) {
            b->data[i + j * b->ld] = 0;
            for (int64_t k = 0; k < N; k++)
                b->data[i + j * b->ld] += *expected_at(a, i, k) * *expected_at(b, k, j);
        }
}

static dagblas_status submit(const ledger *book, bool by_lu, const array *a, const array *b,
                             int64_t *info, dagblas_request **request)
{
    static int64_t pivots[N];
    return by_lu ? dagblas_dgesv(book->ctx, COLUMNS, N, SIDES, a->data, a->ld, pivots, b->data,
                                 b->ld, info, request)
                 : dagblas_dposv(book->ctx, COLUMNS, DAGBLAS_LOWER, N, SIDES, a->data, a->ld,
                                 b->data, b->ld, info, request);
}

/* Whatever the call leaves there is right. */
static void take_as_it_is(const array *a)
{
    for (int64_t j = 0; j < a->cols; j++)
        for (int64_t i = 0; i < a->rows; i++)
            *expected_at(a, i, j) = a->data[i + j * a->ld];
}

static void solve(ledger *book, bool by_lu)
{
    array *a = ledger_array(book, N, N), *b = ledger_array(book, N, SIDES);
    pose(a, b);
    if (!ledger_enter(book, b, submit(book, by_lu, a, b, NULL, next_request(book)))) {
        take_as_it_is(b);
        return;
    }
    a->last_writer = b->last_writer;
    for (int64_t j = 0; j < N; j++)
        for (int64_t i = by_lu ? 0 : j; i < N; i++)
            *expected_at(a, i, j) = i >= j ? lower(i, j) : lower(j, i);
}

void solvers(ledger *book)
{
    solve(book, false);
    solve(book, true);
}

/* A fault may give such a call another error, but never a success. Its first error hides
 * that of a copy which fails to bring info home. */
void failing_solvers(ledger *book)
{
    for (int by_lu = 0; by_lu <= 1; by_lu++) {
        double b[N * SIDES] = {0}, a[N * N] = {0};
        for (int64_t i = 0; i < N - 1; i++)
            a[i * (N + 1)] = 1;
        int64_t info = -1;
        dagblas_request *request = NULL;
        if (!ledger_accepts(book, submit(book, by_lu, &(array){.data = a, .ld = N},
                                         &(array){.data = b, .ld = N}, &info, &request)))
            continue;
        const dagblas_status status = dagblas_wait(&request);
        if (status == (by_lu ? DAGBLAS_SINGULAR : DAGBLAS_NOT_POSITIVE_DEFINITE))
            CHECK(info == N || fault_is_armed(DOWNLOAD) || fault_is_armed(TRANSFER_EVENT));
        else
            CHECK(!ledger_accepts(book, status));
    }
}
