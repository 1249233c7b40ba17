#include "tests/faults/injection/workloads.h"

#include "tests/device_tasks/sums.h"
#include "tests/faults/injection/fault.h"
#include "tests/faults/injection/gate.h"
#include "tests/runtime/support.h"

#define COLUMNS DAGBLAS_COL_MAJOR
#define AS_IS DAGBLAS_NO_TRANS

enum {
    TINY = 4,
    SMALL = 11, /* two ragged tiles each way */
    LARGE = 140 /* copied by threads, and directly if it is page-locked */
};

/* ---- Each submits a call, and does the same by plain loops ---- */

static void expect_product(const array *a, const array *b, array *c)
{
    for (int64_t j = 0; j < c->cols; j++)
        for (int64_t k = 0; k < a->cols; k++)
            for (int64_t i = 0; i < c->rows; i++)
                *expected_at(c, i, j) += *expected_at(a, i, k) * *expected_at(b, k, j);
}

static void multiply_matrices(ledger *book, const array *a, const array *b, array *c)
{
    if (ledger_enter(book, c,
                     dagblas_dgemm(book->ctx, COLUMNS, AS_IS, AS_IS, c->rows, c->cols, a->cols, 1,
                                   a->data, a->ld, b->data, b->ld, 1, c->data, c->ld,
                                   next_request(book))))
        expect_product(a, b, c);
}

static void multiply_vector(ledger *book, const array *a, const array *x, array *y)
{
    if (ledger_enter(book, y,
                     dagblas_dgemv(book->ctx, COLUMNS, AS_IS, a->rows, a->cols, 1, a->data, a->ld,
                                   x->data, 1, 1, y->data, 1, next_request(book))))
        expect_product(a, x, y);
}

static void solve(ledger *book, const array *lower, array *b)
{
    if (!ledger_enter(book, b,
                      dagblas_dtrsm(book->ctx, COLUMNS, DAGBLAS_LEFT, DAGBLAS_LOWER, AS_IS,
                                    DAGBLAS_UNIT, b->rows, b->cols, 1, lower->data, lower->ld,
                                    b->data, b->ld, next_request(book))))
        return;
    for (int64_t j = 0; j < b->cols; j++)
        for (int64_t i = 0; i < b->rows; i++)
            for (int64_t k = 0; k < i; k++)
                *expected_at(b, i, j) -= *expected_at(lower, i, k) * *expected_at(b, k, j);
}

/* By the first columns of x and y. */
static void update(ledger *book, const array *x, const array *y, array *a)
{
    if (!ledger_enter(book, a,
                      dagblas_dger(book->ctx, COLUMNS, a->rows, a->cols, 1, x->data, 1, y->data, 1,
                                   a->data, a->ld, next_request(book))))
        return;
    for (int64_t j = 0; j < a->cols; j++)
        for (int64_t i = 0; i < a->rows; i++)
            *expected_at(a, i, j) += x->expected[i] * y->expected[j];
}

/* The problems share their inputs unevenly, so the device needs a table of offsets. The first
 * and the last add to one output. */
static void multiply_listed(ledger *book, const array *a, const array *b, array *c, bool is_grouped)
{
    enum { PROBLEMS = 4 };
    const int64_t n = c->rows, columns[PROBLEMS] = {0, 2, 1, 0};
    const double ones[PROBLEMS] = {1, 1, 1, 1};
    const double *left[PROBLEMS], *right[PROBLEMS];
    double *results[PROBLEMS];
    for (int p = 0; p < PROBLEMS; p++) {
        left[p] = p == 1 ? b->data : a->data;
        right[p] = p == 0 ? b->data : a->data;
        results[p] = c->data + columns[p] * c->ld;
    }
    const dagblas_transpose as_is = AS_IS;
    const int64_t one = 1, count = PROBLEMS;
    const dagblas_status status =
        is_grouped
            ? dagblas_dgemm_batch_grouped(book->ctx, COLUMNS, &as_is, &as_is, &n, &one, &n, ones,
                                          left, &a->ld, right, &b->ld, ones, results, &c->ld, 1,
                                          &count, next_request(book))
            : dagblas_dgemm_batch(book->ctx, COLUMNS, AS_IS, AS_IS, n, 1, n, ones, left, a->ld,
                                  right, b->ld, ones, results, c->ld, PROBLEMS, next_request(book));
    if (!ledger_enter(book, c, status))
        return;
    for (int p = 0; p < PROBLEMS; p++) {
        array column = {.rows = n, .cols = 1, .expected = expected_at(c, 0, columns[p])};
        expect_product(p == 1 ? b : a, p == 0 ? b : a, &column);
    }
}

/* Padding and all. */
static void sum_squares(ledger *book, const array *a, array *total)
{
    const int64_t count = a->ld * a->cols;
    if (!ledger_enter(book, total,
                      dagblas_ddot(book->ctx, count, a->data, 1, a->data, 1, total->data,
                                   next_request(book))))
        return;
    *total->expected = 0;
    for (int64_t i = 0; i < count; i++)
        *total->expected += a->expected[i] * a->expected[i];
}

static int negate_first(void *data)
{
    *(double *)data *= -1;
    return 0;
}

static void negate_on_host(ledger *book, array *a)
{
    const dagblas_access access = {region_of(a), DAGBLAS_READ_WRITE};
    if (ledger_enter(
            book, a,
            dagblas_host_task(book->ctx, negate_first, a->data, 1, &access, next_request(book))))
        negate_first(a->expected);
}

/* y += x + i + 3 j. A whole task has no body for the CPU, unless that is the only worker. */
static void add_by_own_kernel(ledger *book, bool is_tiled, const array *x, array *y)
{
    sum what = {2, {{region_of(x), DAGBLAS_READ}, {region_of(y), DAGBLAS_READ_WRITE}}};
    const dagblas_bodies bodies = {.on_device = sum_on_device,
                                   .on_cpu = is_tiled || cpu_is_listed() ? sum_on_cpu : NULL,
                                   .arg = &what,
                                   .arg_bytes = sizeof what};
    if (!ledger_enter(book, y,
                      (is_tiled ? dagblas_device_task_tiled : dagblas_device_task)(
                          book->ctx, &bodies, 2, what.accesses, next_request(book))))
        return;
    what.accesses[0].region.data = x->expected;
    what.accesses[1].region.data = y->expected;
    sum_plainly(&what);
}

void drop_for_sure(ledger *book, array *kept)
{
    while (!ledger_enter(book, kept, dagblas_drop(book->ctx, region_of(kept), next_request(book))))
        fault_relent();
}

/* ---- The sequences ---- */

void rank_updates(ledger *book)
{
    const array *x = ledger_array(book, LARGE, 1);
    array *y = ledger_array(book, LARGE, 1), *pinned = ledger_array(book, LARGE, LARGE);
    ledger_pin(book, pinned);
    update(book, x, x, y);
    update(book, x, y, ledger_array(book, LARGE, LARGE));
    update(book, y, x, pinned);
    update(book, x, x, pinned);
    update(book, pinned, x, ledger_array(book, SMALL, SMALL));
}

void long_sum(ledger *book)
{
    const array *large = ledger_array(book, LARGE, LARGE);
    sum_squares(book, large, ledger_array(book, 1, 1));
}

void product_and_solve(ledger *book)
{
    const array *a = ledger_array(book, SMALL, SMALL), *b = ledger_array(book, SMALL, SMALL);
    array *c = ledger_array(book, SMALL, SMALL);
    multiply_matrices(book, a, b, c);
    solve(book, a, c);
}

void deep_product(ledger *book)
{
    enum { WIDE = 390 };
    CHECK_OK(dagblas_context_set_tile(book->ctx, 0));
    const array *a = ledger_array(book, LARGE, LARGE), *b = ledger_array(book, LARGE, WIDE);
    multiply_matrices(book, a, b, ledger_array(book, LARGE, WIDE));
}

void products_in_strips(ledger *book)
{
    enum { ROWS = 24, COLS = 100, SUM = 230 };
    CHECK_OK(dagblas_context_set_tile(book->ctx, 0));
    const array *a = ledger_array(book, ROWS, SUM), *b = ledger_array(book, SUM, COLS);
    array *c = ledger_array(book, ROWS, COLS), *pinned = ledger_array(book, ROWS, SUM);
    ledger_pin(book, pinned);
    multiply_matrices(book, a, b, c);
    multiply_matrices(book, c, ledger_array(book, COLS, SUM), pinned);
}

static void batches(ledger *book)
{
    const array *a = ledger_array(book, TINY, TINY), *b = ledger_array(book, TINY, TINY);
    multiply_listed(book, a, b, ledger_array(book, TINY, TINY), false);
    multiply_listed(book, a, b, ledger_array(book, TINY, TINY), true);
}

void kept_data(ledger *book)
{
    const array *x = ledger_array(book, SMALL, 1);
    array *y = ledger_array(book, SMALL, 1), *kept = ledger_array(book, SMALL, SMALL);
    if (!ledger_accepts(book, dagblas_keep(book->ctx, region_of(kept), TINY)))
        return;
    update(book, x, y, kept);
    multiply_vector(book, kept, x, y);
    negate_on_host(book, y);
    update(book, kept, x, y);
    drop_for_sure(book, kept);
}

void bundles(ledger *book)
{
    enum { CALLS = 4, DIRECT = 2049 };
    array *pinned = ledger_array(book, (int64_t)CALLS * DIRECT, 1);
    const array *factor = ledger_array(book, 1, 1);
    ledger_pin(book, pinned);
    array *sums[CALLS];
    gate_close();
    for (int64_t i = 0; i < CALLS; i++) {
        const array slice = {.data = pinned->data + i * DIRECT,
                             .expected = pinned->expected + i * DIRECT};
        sums[i] = ledger_array(book, DIRECT, 1);
        update(book, &slice, factor, sums[i]);
    }
    for (int i = 0; i < CALLS; i++)
        update(book, sums[i], factor, ledger_array(book, SMALL + i, 1));
    update(book, sums[1], factor, sums[0]);
    gate_open();
}

void early_chains(ledger *book)
{
    const array *x = ledger_array(book, SMALL, 1);
    array *y = ledger_array(book, SMALL, 1), *kept = ledger_array(book, SMALL, 1);
    if (!ledger_accepts(book, dagblas_keep(book->ctx, region_of(kept), 0)))
        return;
    for (int round = 0; round < 2; round++) {
        gate_close();
        update(book, x, x, kept);
        update(book, kept, x, y);
        update(book, y, y, ledger_array(book, SMALL, SMALL));
        update(book, y, x, kept);
        update(book, x, kept, y);
        gate_open();
        if (round == 0)
            outlast_leases();
    }
    drop_for_sure(book, kept);
}

void device_tasks(ledger *book)
{
    const array *x = ledger_array(book, SMALL, TINY);
    array *scratch = ledger_array(book, SMALL, TINY), *kept = ledger_array(book, SMALL, TINY);
    if (!ledger_accepts(book, dagblas_keep(book->ctx, region_of(kept), SMALL - 1)))
        return;
    add_by_own_kernel(book, true, x, kept);
    add_by_own_kernel(book, false, x, kept);
    add_by_own_kernel(book, true, kept, ledger_array(book, SMALL, TINY));
    drop_for_sure(book, kept);

    /* Nothing writes it, so the discard leaves the ledger its contents. */
    if (!ledger_accepts(book, dagblas_keep(book->ctx, region_of(scratch), 0)))
        return;
    add_by_own_kernel(book, true, scratch, ledger_array(book, SMALL, TINY));
    while (!ledger_enter(book, scratch,
                         dagblas_discard(book->ctx, region_of(scratch), next_request(book))))
        fault_relent();
}

void everything(ledger *book)
{
    rank_updates(book);
    long_sum(book);
    product_and_solve(book);
    batches(book);
    kept_data(book);
}
