/* Memory rules 1 and 4 among hundreds of pending views of one matrix, where the runtime orders
 * whole groups of them at once. */
#include <stdlib.h>
#include <string.h>

#include "tests/runtime/support.h"
#include "tests/support/random.h"

enum { ORDER = 24, CELLS = ORDER * ORDER, CALLS = 400 };

typedef struct view {
    int64_t start, rows, cols, ld;
} view;

static test_random dice;

static int64_t between(int64_t low, int64_t high)
{
    return test_random_between(&dice, low, high);
}

enum { ELEMENT, ROW, COLUMN, LEADING, TRAILING, BLOCK, WINDOW, OTHER_PITCH, KINDS };

/* One of the kinds in the set. */
static view draw_view(int64_t kinds)
{
    int64_t kind = between(0, KINDS - 1);
    while (!(kinds >> kind & 1))
        kind = (kind + 1) % KINDS;
    const int64_t i = between(0, ORDER - 1), j = between(0, ORDER - 1), at = i + j * ORDER;
    const int64_t rows = between(1, ORDER - i), cols = between(1, ORDER - j);
    const view views[KINDS] = {
        [ELEMENT] = {at, 1, 1, ORDER},
        [ROW] = {at, 1, ORDER - j, ORDER},
        [COLUMN] = {at, ORDER - i, 1, ORDER},
        [LEADING] = {0, i + 1, j + 1, ORDER},
        [TRAILING] = {at, ORDER - i, ORDER - j, ORDER},
        [BLOCK] = {at, rows, cols, ORDER},
        [WINDOW] = {at, between(1, CELLS - at), 1, CELLS},
        [OTHER_PITCH] = {i, between(1, 3), j / 3 + 1, ORDER * between(1, 2) + j % 2}};
    return views[kind];
}

static int64_t draw_kinds(void)
{
    int64_t kinds = 0;
    for (int i = 0; i < 3; i++)
        kinds |= 1 << between(0, KINDS - 1);
    return kinds;
}

static dagblas_region region_of(const double *a, view v)
{
    return dagblas_matrix(DAGBLAS_DOUBLE, DAGBLAS_COL_MAJOR, v.rows, v.cols, a + v.start, v.ld);
}

static int64_t cell_of(view v, int64_t k)
{
    return v.start + k % v.rows + k / v.rows * v.ld;
}

/* ---- Acquires show exactly who waits for whom ---- */

typedef struct claim {
    view where;
    dagblas_context *context;
    dagblas_request *request;
    bool writes, is_released;
    int blockers;
    uint64_t cells[CELLS / 64];
} claim;

static bool conflict(const claim *a, const claim *b)
{
    uint64_t shared = 0;
    for (size_t i = 0; i < COUNT_OF(a->cells); i++)
        shared |= a->cells[i] & b->cells[i];
    return shared && (a->writes || b->writes);
}

static void add_claim(claim *claims, int index, const double *a, view where, bool writes)
{
    claim *c = &claims[index];
    *c = (claim){.where = where, .writes = writes};
    for (int64_t k = 0; k < where.rows * where.cols; k++)
        c->cells[cell_of(where, k) / 64] |= (uint64_t)1 << cell_of(where, k) % 64;
    for (int i = 0; i < index; i++)
        c->blockers += !claims[i].is_released && conflict(&claims[i], c);
    CHECK_OK(dagblas_context_create(&c->context));
    CHECK_OK(dagblas_acquire(c->context, region_of(a, where),
                             writes ? DAGBLAS_READ_WRITE : DAGBLAS_READ, &c->request));
}

/* Returns false if all are released. */
static bool release_a_granted_claim(claim *claims, int count, const double *a)
{
    const int64_t first = between(0, count - 1);
    for (int step = 0; step < count; step++) {
        claim *c = &claims[(first + step) % count];
        if (c->is_released || c->blockers > 0)
            continue;
        c->is_released = true;
        CHECK_OK(dagblas_release(c->context, region_of(a, c->where)));
        for (claim *later = c + 1; later < claims + count; later++)
            later->blockers -= conflict(c, later);
        return true;
    }
    return false;
}

/* With nothing to fetch, an acquire is granted before the call that frees it returns. */
static void check_grants(claim *claims, int count)
{
    for (int i = 0; i < count; i++) {
        bool is_granted;
        CHECK_OK(dagblas_test(&claims[i].request, &is_granted));
        CHECK_THAT(is_granted == (claims[i].blockers == 0), "acquire %d, behind %d others, is %s",
                   i, claims[i].blockers, is_granted ? "granted" : "waiting");
    }
}

static void each_waits_for_its_conflicts_and_no_others(void)
{
    static double memory[2 * CELLS];
    claim *claims = test_allocate(CALLS, sizeof *claims);
    for (int round = 0; round < 100; round++) {
        const double *a = memory + between(0, CELLS);
        const int64_t kinds = draw_kinds(), rarity_of_writes = between(1, 20);
        for (int i = 0; i < CALLS; i++) {
            add_claim(claims, i, a, draw_view(kinds), between(1, rarity_of_writes) == 1);
            if (between(0, 3) == 0)
                release_a_granted_claim(claims, i + 1, a);
            check_grants(claims, i + 1);
        }
        while (release_a_granted_claim(claims, CALLS, a))
            check_grants(claims, CALLS);
        for (int i = 0; i < CALLS; i++)
            CHECK_OK(dagblas_context_destroy(claims[i].context));
    }
    free(claims);
}

static int must_run(void *has_run)
{
    *(bool *)has_run = true;
    return 0;
}

/* The products' first tiles are free to run, and their last wait for the acquire. */
static void a_call_completes_after_all_that_it_depends_on(void)
{
    enum { PRODUCTS = 100 };
    double c[2 * PRODUCTS] = {0}, a[2] = {1, 1}, b = 1;
    dagblas_context *ctx;
    dagblas_request *request;
    bool has_run = false;
    CHECK_OK(dagblas_context_create(&ctx));
    CHECK_OK(dagblas_context_set_tile(ctx, 1));
    for (int late = 0; late < PRODUCTS; late += 9) {
        const dagblas_region gate = region_of(c, (view){PRODUCTS + late, 1, 1, 1});
        hold(NULL, gate, DAGBLAS_READ);
        hold(NULL, region_of(&b, (view){0, 1, 1, 1}), DAGBLAS_READ_WRITE);
        for (int i = 0; i < PRODUCTS; i++)
            CHECK_OK(dagblas_dgemm(ctx, DAGBLAS_COL_MAJOR, DAGBLAS_NO_TRANS, DAGBLAS_NO_TRANS, 1, 2,
                                   1, 1, &b, 1, a, 1, 0, c + i, PRODUCTS, NULL));
        const dagblas_access first_tiles = {region_of(c, (view){0, PRODUCTS, 1, PRODUCTS}),
                                            DAGBLAS_READ};
        CHECK_OK(dagblas_host_task(ctx, must_run, &has_run, 1, &first_tiles, &request));
        CHECK_OK(dagblas_release(NULL, region_of(&b, (view){0, 1, 1, 1})));
        CHECK(stays_pending(&request));
        CHECK_OK(dagblas_release(NULL, gate));
        CHECK_OK(dagblas_wait(&request));
    }
    CHECK(has_run);
    CHECK_OK(dagblas_context_destroy(ctx));
}

/* ---- Values pass from view to view, and no copy on a device is stale ---- */

/* Adds the number to each element of the view, or gives the sums of its rows. */
static void use_view(dagblas_context *ctx, double *a, view v, double number, double *sums)
{
    static double ones[CELLS];
    for (int64_t i = 0; i < CELLS && ones[i] == 0; i++)
        ones[i] = 1;
    if (sums)
        CHECK_OK(dagblas_dgemm(ctx, DAGBLAS_COL_MAJOR, DAGBLAS_NO_TRANS, DAGBLAS_NO_TRANS, v.rows,
                               1, v.cols, 1, a + v.start, v.ld, ones, v.cols, 0, sums, v.rows,
                               NULL));
    else
        CHECK_OK(dagblas_dgemm(ctx, DAGBLAS_COL_MAJOR, DAGBLAS_NO_TRANS, DAGBLAS_NO_TRANS, v.rows,
                               v.cols, 1, number, ones, v.rows, ones, 1, 1, a + v.start, v.ld,
                               NULL));
}

static void use_plainly(double *a, view v, double number, double *sums)
{
    for (int64_t k = 0; k < v.rows * v.cols; k++) {
        if (sums)
            sums[k % v.rows] += a[cell_of(v, k)];
        else
            a[cell_of(v, k)] += number;
    }
}

static void values_are_those_of_one_call_after_another(void)
{
    enum { ALL = (CALLS + 1) * CELLS };
    double *a = test_allocate(ALL, sizeof *a), *expected = test_allocate(ALL, sizeof *a);
    for (int round = 0; round < 8; round++) {
        dagblas_context *ctx;
        CHECK_OK(dagblas_context_create(&ctx));
        CHECK_OK(dagblas_context_set_tile(ctx, round % 2 ? 16 : CELLS));
        if (round % 4 == 3)
            CHECK_OK(dagblas_keep(ctx, square(a, ORDER), 4));
        memset(a, 0, ALL * sizeof *a);
        memset(expected, 0, ALL * sizeof *a);
        hold(NULL, square(a, ORDER), DAGBLAS_READ_WRITE);
        const int64_t kinds = draw_kinds() | 1 << BLOCK;
        view recent[CALLS];
        for (int64_t i = 0; i < CALLS; i++) {
            const view v = recent[i] =
                i > 0 && between(0, 1) ? recent[between(0, i - 1)] : draw_view(kinds);
            const int64_t sums = between(0, 2) == 0 ? 0 : (i + 1) * CELLS;
            use_view(ctx, a, v, (double)i + 1, sums ? a + sums : NULL);
            use_plainly(expected, v, (double)i + 1, sums ? expected + sums : NULL);
            if (i == CALLS * 3 / 4)
                CHECK_OK(dagblas_release(NULL, square(a, ORDER)));
        }
        CHECK_OK(dagblas_context_destroy(ctx));
        CHECK_SAME(a, expected, ALL);
    }
    check_listed_workers_ran_everything();
    free(a);
    free(expected);
}

/* Batches whose problems lie anywhere, and among them calls on single elements. */
static void scattered_batches_keep_their_order(void)
{
    enum { POOL = 1 << 14, PROBLEMS = 4, OPERANDS = 2 * PROBLEMS };
    static const double ones[PROBLEMS] = {1, 1, 1, 1};
    double *pool = test_allocate(POOL, sizeof *pool), *expected = test_allocate(POOL, sizeof *pool);
    for (int64_t i = 0; i < POOL; i++)
        pool[i] = expected[i] = (double)i;
    const dagblas_region all = region_of(pool, (view){0, POOL, 1, POOL});
    hold(NULL, all, DAGBLAS_READ_WRITE);
    for (int call = 0; call < 5 * CALLS; call++) {
        const double *x[PROBLEMS];
        double *y[PROBLEMS];
        const int64_t count = call % 3 == 0 ? 1 : PROBLEMS, share = POOL / OPERANDS;
        const int64_t turn = between(0, OPERANDS - 1);
        for (int64_t p = 0; p < count; p++) {
            const int64_t from = (turn + 2 * p) % OPERANDS * share + between(0, share - 1);
            const int64_t to = (turn + 2 * p + 1) % OPERANDS * share + between(0, share - 1);
            x[p] = pool + from;
            y[p] = pool + to;
            expected[to] += expected[from];
        }
        CHECK_OK(dagblas_daxpy_batch(NULL, 1, ones, x, 1, y, 1, count, NULL));
    }
    CHECK_OK(dagblas_release(NULL, all));
    CHECK_OK(dagblas_sync(NULL));
    CHECK_SAME(pool, expected, POOL);
    free(pool);
    free(expected);
}

int main(int argc, char **argv)
{
    static const test_case cases[] = {
        TEST_CASE(each_waits_for_its_conflicts_and_no_others),
        TEST_CASE(a_call_completes_after_all_that_it_depends_on),
        TEST_CASE(scattered_batches_keep_their_order),
        TEST_CASE(values_are_those_of_one_call_after_another),
    };
    return test_main(argc, argv, cases, COUNT_OF(cases));
}
