/* Memory rules 1 to 5: order, not waiting, lending, completion and no stale copies. Whether a call
 * waits is shown by holding an acquire, never by a clock. */
#include <pthread.h>
#include <stdlib.h>

#include <sys/mman.h>
#include <unistd.h>

#include "tests/runtime/support.h"

static dagblas_region block(const double *a, int64_t rows, int64_t cols, int64_t ld)
{
    return dagblas_matrix(DAGBLAS_DOUBLE, DAGBLAS_COL_MAJOR, rows, cols, a, ld);
}

static void interleaved_blocks_are_independent(void)
{
    enum { N = 16, HALF = N / 2 };
    double *a = new_matrix(N, 1);
    dagblas_request *top, *bottom;
    hold(NULL, block(a, HALF, N, N), DAGBLAS_READ_WRITE);
    CHECK_OK(dagblas_dfill_matrix(NULL, DAGBLAS_COL_MAJOR, HALF, N, 1, a, N, &top));
    CHECK_OK(dagblas_dfill_matrix(NULL, DAGBLAS_COL_MAJOR, HALF, N, 2, a + HALF, N, &bottom));
    CHECK_OK(dagblas_wait(&bottom));
    CHECK(stays_pending(&top));
    CHECK_OK(dagblas_release(NULL, block(a, HALF, N, N)));
    CHECK_OK(dagblas_wait(&top));
    for (int i = 0; i < N * N; i++)
        CHECK(a[i] == (i % N < HALF ? 1 : 2));
    free(a);
}

static void one_shared_byte_is_a_dependency(void)
{
    double x[40] = {0};
    dagblas_request *clear, *touching;
    const dagblas_region byte = dagblas_vector(DAGBLAS_BYTE, 1, (char *)&x[21] + 7, 1);
    hold(NULL, byte, DAGBLAS_READ);
    CHECK_OK(dagblas_dfill(NULL, 10, 1, x + 1, 3, &clear));
    CHECK_OK(dagblas_dfill(NULL, 10, 2, x, 3, &touching));
    CHECK_OK(dagblas_wait(&clear));
    CHECK(stays_pending(&touching));
    CHECK_OK(dagblas_release(NULL, byte));
    CHECK_OK(dagblas_wait(&touching));
    CHECK(x[21] == 2 && x[22] == 1 && x[23] == 0);
}

static void readers_do_not_wait_for_each_other(void)
{
    product p = product_open(12, 5);
    double *other = new_matrix(12, 4);
    dagblas_request *blocked, *request;
    hold(p.ctx, square(p.a, 12), DAGBLAS_READ);
    hold(p.ctx, square(other, 12), DAGBLAS_READ);
    CHECK_OK(multiply(p.ctx, 12, p.a, p.b, 0, other, &blocked));
    product_add(&p, &request);
    CHECK_OK(dagblas_wait(&request));
    CHECK(stays_pending(&blocked));
    CHECK_OK(dagblas_release(p.ctx, square(p.a, 12)));
    CHECK_OK(dagblas_release(p.ctx, square(other, 12)));
    CHECK_OK(dagblas_wait(&blocked));
    product_close(&p);
    free(other);
}

typedef struct sighting {
    const double *actual, *expected;
    pthread_barrier_t seen;
} sighting;

static int look(void *arg)
{
    sighting *s = arg;
    CHECK_SAME(s->actual, s->expected, 1);
    pthread_barrier_wait(&s->seen);
    return 0;
}

/* The host task runs on its own tile, but completes only after the whole call that it follows. */
static void tasks_start_early_and_calls_complete_in_order(void)
{
    product p = product_open(12, 4);
    sighting s = {.actual = p.c, .expected = p.expected};
    pthread_barrier_init(&s.seen, NULL, 2);
    dagblas_request *request;
    hold(p.ctx, square(&p.c[143], 1), DAGBLAS_READ);
    product_add(&p, NULL);
    CHECK_OK(dagblas_host_task(p.ctx, look, &s, 1, &(dagblas_access){square(p.c, 1), DAGBLAS_READ},
                               &request));
    pthread_barrier_wait(&s.seen);
    CHECK(stays_pending(&request));
    CHECK_OK(dagblas_release(p.ctx, square(&p.c[143], 1)));
    CHECK_OK(dagblas_wait(&request));
    CHECK_SAME(p.c, p.expected, 144);
    pthread_barrier_destroy(&s.seen);
    product_close(&p);
}

static void the_last_call_of_a_chain_is_enough(void)
{
    product p = product_open(15, 4);
    double *d = new_matrix(15, 4), *expected = new_matrix(15, 4);
    dagblas_request *request;
    product_add(&p, NULL);
    CHECK_OK(multiply(NULL, 15, p.c, p.a, 0, d, &request));
    multiply_plainly(15, p.expected, p.a, 0, expected);
    CHECK_OK(dagblas_wait(&request));
    CHECK_SAME(d, expected, 225);
    CHECK_SAME(p.c, p.expected, 225);
    product_close(&p);
    free(d), free(expected);
}

static void a_quick_return_can_end_a_chain(void)
{
    product p = product_open(15, 4);
    dagblas_request *requests[2];
    hold(p.ctx, square(p.a, 15), DAGBLAS_READ_WRITE);
    product_add(&p, NULL);
    CHECK_OK(dagblas_dscal(p.ctx, 225, 1, p.c, 1, &requests[0]));
    CHECK_OK(dagblas_dgemm(p.ctx, DAGBLAS_COL_MAJOR, DAGBLAS_NO_TRANS, DAGBLAS_NO_TRANS, 15, 15, 0,
                           1, NULL, 15, NULL, 1, 1, p.c, 15, &requests[1]));
    CHECK(stays_pending(&requests[0]) && stays_pending(&requests[1]));
    CHECK_OK(dagblas_release(p.ctx, square(p.a, 15)));
    CHECK_OK(dagblas_wait_all(2, requests));
    CHECK_SAME(p.c, p.expected, 225);
    product_close(&p);
}

static void changed_memory_is_seen_by_the_next_call(void)
{
    product p = product_open(15, 4);
    for (int round = 0; round < 5; round++) {
        product_add(&p, NULL);
        CHECK_OK(dagblas_sync(p.ctx));
        for (int i = 0; i < 225; i += 7) {
            p.a[i] = p.b[224 - i] = round;
            p.c[i] = p.expected[i] = -round;
        }
    }
    product_close(&p);
}

static void a_chain_moves_each_matrix_once(void)
{
    enum { N = 48 };
    product p = product_open(N, 16);
    const totals before = totals_now();
    hold(p.ctx, square(p.a, N), DAGBLAS_READ_WRITE);
    for (int i = 0; i < 10; i++)
        product_add(&p, NULL);
    CHECK_OK(dagblas_release(p.ctx, square(p.a, N)));
    product_close(&p);
    const totals moved = totals_since(before);
    CHECK_EQUAL(moved.cpu_tasks + moved.device_tasks, 10 * 27);
    if (!cpu_is_listed()) {
        CHECK_EQUAL(moved.bytes_out, bytes_of(N));
        CHECK(moved.bytes_in >= 3 * bytes_of(N));
        CHECK(moved.bytes_in <= (1 + 2 * (worker_count() - 1)) * bytes_of(N));
    }
}

/* Each column is a page of elements, followed by a page of padding that faults if it is touched. */
static void padding_and_inputs_are_left_alone(void)
{
    enum { COLS = 40 };
    const size_t page = (size_t)sysconf(_SC_PAGESIZE), bytes = 2 * page * COLS;
    const int64_t rows = (int64_t)(page / sizeof(double)), ld = 2 * rows;
    double *a = mmap(NULL, 2 * bytes, PROT_NONE, MAP_PRIVATE | MAP_ANONYMOUS, -1, 0);
    CHECK(a != MAP_FAILED);
    double *c = a + COLS * ld, *b = new_matrix(COLS, 1);
    for (int64_t j = 0; j < (int64_t)2 * COLS; j++) {
        CHECK_EQUAL(mprotect(a + j * ld, page, PROT_READ | PROT_WRITE), 0);
        for (int64_t i = 0; i < rows; i++)
            a[i + j * ld] = j % COLS == i % COLS;
        if (j < COLS)
            CHECK_EQUAL(mprotect(a + j * ld, page, PROT_READ), 0);
    }
    CHECK_OK(dagblas_dgemm(NULL, DAGBLAS_COL_MAJOR, DAGBLAS_NO_TRANS, DAGBLAS_NO_TRANS, rows, COLS,
                           COLS, 1, a, ld, b, COLS, 1, c, ld, NULL));
    CHECK_OK(dagblas_sync(NULL));
    for (int64_t j = 0; j < COLS; j++)
        for (int64_t i = 0; i < rows; i++)
            CHECK(c[i + j * ld] == b[i % COLS + j * COLS] + (i % COLS == j));
    munmap(a, 2 * bytes);
    free(b);
}

/* The top half of the last column is a read-only page, wholly in the other triangle. */
static void the_other_triangle_is_never_written(void)
{
    const size_t page = (size_t)sysconf(_SC_PAGESIZE);
    const int64_t half = (int64_t)(page / sizeof(double)), n = 2 * half;
    double *c =
        mmap(NULL, (size_t)bytes_of(n), PROT_READ | PROT_WRITE, MAP_PRIVATE | MAP_ANONYMOUS, -1, 0);
    CHECK(c != MAP_FAILED);
    CHECK_EQUAL(mprotect(c + (n - 1) * n, page, PROT_READ), 0);
    double *x = new_matrix(n, 1);
    CHECK_OK(dagblas_dsyrk(NULL, DAGBLAS_COL_MAJOR, DAGBLAS_LOWER, DAGBLAS_NO_TRANS, n, 1, 1, x, n,
                           0, c, n, NULL));
    CHECK_OK(dagblas_sync(NULL));
    for (int64_t j = 0; j < n; j++)
        for (int64_t i = 0; i < n; i++)
            CHECK(c[i + j * n] == (i >= j ? x[i] * x[j] : 0));
    munmap(c, (size_t)bytes_of(n));
    free(x);
}

static void a_scalar_in_an_unfinished_output_is_refused(void)
{
    double x[2] = {1, 2}, dot[2] = {0}, y[2] = {1, 0};
    dagblas_request *request;
    hold(NULL, dagblas_vector(DAGBLAS_COMPLEX_DOUBLE, 1, x, 1), DAGBLAS_READ_WRITE);
    CHECK_OK(dagblas_zdotu(NULL, 1, x, 1, x, 1, dot, NULL));
    CHECK_STATUS(dagblas_zscal(NULL, 1, dot, y, 1, &request), DAGBLAS_ALPHA_NOT_READY);
    CHECK(request == NULL);
    CHECK_OK(dagblas_release(NULL, dagblas_vector(DAGBLAS_COMPLEX_DOUBLE, 1, x, 1)));
    CHECK_OK(dagblas_sync(NULL));
    CHECK_OK(dagblas_zscal(NULL, 1, dot, y, 1, NULL));
    dot[0] = dot[1] = 0; /* it was copied */
    CHECK_OK(dagblas_sync(NULL));
    CHECK(y[0] == -3 && y[1] == 4);
}

/* The writer may complete at any moment of a retry, and the value taken must still be its result.
 */
static void an_accepted_scalar_is_current(void)
{
    for (int round = 1; round <= 300; round++) {
        double x[2] = {round, 0}, dot[2] = {0}, y[2] = {1, 0};
        CHECK_OK(dagblas_zdotu(NULL, 1, x, 1, x, 1, dot, NULL));
        dagblas_status status;
        while ((status = dagblas_zscal(NULL, 1, dot, y, 1, NULL)) == DAGBLAS_ALPHA_NOT_READY)
            sched_yield();
        CHECK_OK(status);
        CHECK_OK(dagblas_sync(NULL));
        CHECK(y[0] == round * round);
    }
}

/* Large enough for the copying threads, with tiles of several pieces. */
static void large_copies_keep_every_element(void)
{
    enum { N = 1300 };
    double *plain = new_matrix(N, 1), *ours = dagblas_malloc((size_t)bytes_of(N));
    double *pinned = new_matrix(N, 2), *back = new_matrix(N, 3);
    CHECK(ours != NULL);
    CHECK_OK(dagblas_pin(pinned, (size_t)bytes_of(N)));
    CHECK_STATUS(dagblas_pin(pinned + 5, 8), DAGBLAS_ALREADY_PINNED);
    const double *const route[] = {plain, ours, pinned, back};
    for (int leg = 0; leg < 3; leg++) {
        CHECK_OK(dagblas_dcopy_matrix(NULL, DAGBLAS_COL_MAJOR, N - leg, N, route[leg], N,
                                      (double *)route[leg + 1], N, NULL));
        CHECK_OK(dagblas_sync(NULL));
    }
    for (int64_t j = 0; j < N; j++)
        CHECK_SAME(back + j * N, plain + j * N, N - 2);
    CHECK_STATUS(dagblas_unpin(ours), DAGBLAS_NOT_PINNED);
    CHECK_OK(dagblas_unpin(pinned));
    CHECK_STATUS(dagblas_unpin(pinned), DAGBLAS_NOT_PINNED);
    dagblas_free(ours);
    free(plain), free(pinned), free(back);
    check_listed_workers_ran_everything();
}

int main(int argc, char **argv)
{
    static const test_case cases[] = {
        TEST_CASE(interleaved_blocks_are_independent),
        TEST_CASE(one_shared_byte_is_a_dependency),
        TEST_CASE(readers_do_not_wait_for_each_other),
        TEST_CASE(tasks_start_early_and_calls_complete_in_order),
        TEST_CASE(the_last_call_of_a_chain_is_enough),
        TEST_CASE(a_quick_return_can_end_a_chain),
        TEST_CASE(changed_memory_is_seen_by_the_next_call),
        TEST_CASE(a_chain_moves_each_matrix_once),
        TEST_CASE(padding_and_inputs_are_left_alone),
        TEST_CASE(the_other_triangle_is_never_written),
        TEST_CASE(a_scalar_in_an_unfinished_output_is_refused),
        TEST_CASE(an_accepted_scalar_is_current),
        TEST_CASE(large_copies_keep_every_element),
    };
    return test_main(argc, argv, cases, COUNT_OF(cases));
}
