/* Operands larger than the device. Run with DAGBLAS_DEVICE_MEMORY_MB=1. */
#include <pthread.h>

#include "tests/runtime/support.h"

enum { MEBIBYTE = 1 << 20, N = 512, TILE = 64 }; /* 32 of a matrix's 64 tiles fit */

static void a_product_reuses_what_is_there(void)
{
    CHECK_EQUAL(worker_info(1).memory_bytes, MEBIBYTE);
    const totals before = totals_now();
    product p = product_open(N, TILE);
    product_add(&p, NULL);
    product_close(&p);
    /* Blocks of 3 x 4 tiles of C need 6 matrices' worth; no reuse at all would need 17 to 24. */
    const totals moved = totals_since(before);
    CHECK_EQUAL(moved.cpu_tasks, 0);
    CHECK_THAT(moved.bytes_in <= 8 * bytes_of(N) && moved.bytes_out <= 2 * bytes_of(N),
               "%g matrices went up and %g came down", (double)moved.bytes_in / (double)bytes_of(N),
               (double)moved.bytes_out / (double)bytes_of(N));
}

static void tiles_that_would_not_fit_are_split(void)
{
    for (int64_t tile = 0; tile <= N; tile += N) {
        const totals before = totals_now();
        product p = product_open(300, tile);
        product_add(&p, NULL);
        product_close(&p);
        CHECK_EQUAL(totals_since(before).cpu_tasks, 0);
    }
}

static void kept_tiles_survive_eviction(void)
{
    const totals before = totals_now();
    product p = product_open(384, TILE);
    CHECK_OK(dagblas_keep(p.ctx, square(p.c, 384), TILE));
    product_add(&p, NULL);
    product_add(&p, NULL);
    CHECK_OK(dagblas_sync(p.ctx));
    CHECK(totals_since(before).bytes_out > 0);
    product_close(&p);
}

static void a_task_that_cannot_fit_runs_on_the_cpu(void)
{
    const totals before = totals_now();
    product p = product_open(384, 0);
    CHECK_OK(dagblas_keep(p.ctx, square(p.c, 384), 384));
    product_add(&p, NULL);
    CHECK_OK(dagblas_daxpy(p.ctx, (int64_t)384 * 384, 1, p.a, 1, p.c, 1, NULL));
    for (int i = 0; i < 384 * 384; i++)
        p.expected[i] += p.a[i];
    product_close(&p);
    CHECK_EQUAL(totals_since(before).device_tasks, 0);
}

/* The small vector leaves a stale buffer on the device, and the large one needs that room while the
 * small one's next task is prefetching. */
static void a_prefetch_does_not_block_a_larger_task(void)
{
    enum { SMALL = 234, LARGE = 300 };
    product small = product_open(SMALL, 0), large = product_open(LARGE, 0);
    const int64_t count = (int64_t)SMALL * SMALL;
    CHECK_OK(dagblas_context_set_workers(large.ctx, "cpu"));
    CHECK_OK(dagblas_keep(small.ctx, dagblas_vector(DAGBLAS_DOUBLE, count, small.c, 1), 0));
    for (int round = 0; round < 20; round++) {
        CHECK_OK(dagblas_dscal(small.ctx, count, -1, small.c, 1, NULL));
        CHECK_OK(dagblas_dscal(large.ctx, count, -1, small.c, 1, NULL));
        dagblas_request *request;
        const dagblas_access both[] = {{square(small.c, SMALL), DAGBLAS_READ},
                                       {square(large.a, LARGE), DAGBLAS_READ}};
        pthread_barrier_t submitted;
        pthread_barrier_init(&submitted, NULL, 2);
        CHECK_OK(dagblas_host_task(small.ctx, meet, &submitted, 2, both, &request));
        CHECK_OK(dagblas_dfill(small.ctx, (int64_t)LARGE * LARGE, round, large.a, 1, NULL));
        CHECK_OK(dagblas_dscal(small.ctx, count, -1, small.c, 1, NULL));
        meet(&submitted);
        CHECK_OK(dagblas_wait(&request));
        CHECK_OK(dagblas_sync(small.ctx));
        pthread_barrier_destroy(&submitted);
        CHECK(large.a[LARGE * LARGE - 1] == round);
    }
    product_close(&small);
    product_close(&large);
}

int main(int argc, char **argv)
{
    static const test_case cases[] = {
        TEST_CASE(a_product_reuses_what_is_there),
        TEST_CASE(tiles_that_would_not_fit_are_split),
        TEST_CASE(kept_tiles_survive_eviction),
        TEST_CASE(a_task_that_cannot_fit_runs_on_the_cpu),
        TEST_CASE(a_prefetch_does_not_block_a_larger_task),
    };
    return test_main(argc, argv, cases, COUNT_OF(cases));
}
