/* Operands larger than the device. Run with DAGBLAS_DEVICE_MEMORY_MB=1. */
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

int main(int argc, char **argv)
{
    static const test_case cases[] = {
        TEST_CASE(a_product_reuses_what_is_there),
        TEST_CASE(tiles_that_would_not_fit_are_split),
        TEST_CASE(kept_tiles_survive_eviction),
        TEST_CASE(a_task_that_cannot_fit_runs_on_the_cpu),
    };
    return test_main(argc, argv, cases, COUNT_OF(cases));
}
