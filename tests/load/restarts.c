/* Cycles of start, call and stop leave no threads, files or memory behind.
 *
 *   test_restarts CYCLES */
#include <stdio.h>
#include <stdlib.h>
#include <unistd.h>

#include "tests/runtime/support.h"
#include "tests/support/process.h"

enum { WARM_UP_CYCLES = 5, SLACK_BYTES = 64 << 10 };
enum { MOST_LOOKS = 6000, MICROSECONDS_BETWEEN_LOOKS = 10000 };

static void run_cycles(int64_t count)
{
    for (int64_t cycle = 0; cycle < count; cycle++) {
        CHECK_OK(dagblas_init());
        product p = product_open(20, 8);
        CHECK_OK(dagblas_keep(p.ctx, square(p.c, p.n), 0));
        product_add(&p, NULL);
        product_close(&p);
        check_listed_workers_ran_everything();
        CHECK_OK(dagblas_finalize());
    }
}

/* A thread that has been joined may be listed for a moment longer. */
static void wait_until_no_threads_but(const int *known, int known_count)
{
    int threads[TEST_MOST_THREADS], strangers = 0;
    for (int look = 0; look < MOST_LOOKS; look++) {
        const int count = test_list_threads(threads);
        strangers = count;
        for (int i = 0; i < count; i++)
            for (int k = 0; k < known_count; k++)
                strangers -= threads[i] == known[k];
        if (strangers == 0)
            return;
        usleep(MICROSECONDS_BETWEEN_LOOKS);
    }
    FAIL("%d threads are left", strangers);
}

int main(int argc, char **argv)
{
    CHECK_EQUAL(argc, 2);
    const int64_t cycles = strtoll(argv[1], NULL, 10);
    run_cycles(WARM_UP_CYCLES);
    int threads[TEST_MOST_THREADS]; /* the driver's and the BLAS's, which stay */
    const int thread_count = test_list_threads(threads), files = test_open_file_count();
    const int64_t heap = test_heap_bytes();

    run_cycles(cycles);
    const int64_t growth = test_heap_bytes() - heap;
    printf("the heap grew by %lld bytes in %lld cycles\n", (long long)growth, (long long)cycles);
    CHECK(growth < SLACK_BYTES);
    CHECK_EQUAL(test_open_file_count(), files);
    wait_until_no_threads_but(threads, thread_count);
    return 0;
}
