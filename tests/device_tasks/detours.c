/* Calls for test_traffic.py, which reads what the log and the timeline say of their copies. */
#include <stdlib.h>

#include "tests/device_tasks/sums.h"

enum { N = 24, TILE = 8 };

static void use_worker(const product *p, int worker)
{
    CHECK_OK(dagblas_context_set_workers(p->ctx, worker_info(worker).name));
}

/* 1: acquire; 2, 3: c += a b; 4: the task, which reads c and writes a. */
static void chain(void)
{
    product p = product_open(N, TILE);
    use_worker(&p, 1);
    hold(p.ctx, square(p.a, N), DAGBLAS_WRITE);
    product_add(&p, NULL);
    product_add(&p, NULL);
    CHECK_OK(submit_sum(p.ctx, true, shifted_copy(N, p.c, p.a), NULL));
    CHECK_OK(dagblas_release(p.ctx, square(p.a, N)));
    product_close(&p);
}

/* 1: acquire; 2: c += a b; 3: the same in other tiles. */
static void other_tiles(void)
{
    product p = product_open(N, TILE);
    use_worker(&p, 1);
    hold(p.ctx, square(p.a, N), DAGBLAS_WRITE);
    product_add(&p, NULL);
    CHECK_OK(dagblas_context_set_tile(p.ctx, N / 2));
    product_add(&p, NULL);
    CHECK_OK(dagblas_release(p.ctx, square(p.a, N)));
    product_close(&p);
}

/* c += a b on a kept c. 1: on one device; 2: on another; 3: on the CPU; 4: on a device; 5: drop. */
static void other_workers(void)
{
    product p = product_open(N, TILE);
    CHECK_OK(dagblas_keep(p.ctx, square(p.c, N), TILE));
    for (int call = 1; call <= 4; call++) {
        use_worker(&p, call % 3);
        product_add(&p, NULL);
        CHECK_OK(dagblas_sync(p.ctx));
    }
    product_close(&p);
}

/* With 1 MB on each device. */
static void evictions(void)
{
    product p = product_open(400, 0);
    use_worker(&p, 1);
    CHECK_OK(dagblas_keep(p.ctx, square(p.c, p.n), 64));
    product_add(&p, NULL);
    double norm;
    CHECK_OK(dagblas_dnrm2(p.ctx, N, p.a, 1, &norm, NULL));
    product_close(&p);
}

int main(int argc, char **argv)
{
    static const test_case cases[] = {TEST_CASE(chain), TEST_CASE(other_tiles),
                                      TEST_CASE(other_workers), TEST_CASE(evictions)};
    return test_main(argc, argv, cases, COUNT_OF(cases));
}
