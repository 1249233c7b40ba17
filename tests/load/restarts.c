/* Cycles of start, call and stop leave no threads, files or memory behind.
 *
 *   test_restarts CYCLES */
#include <stdio.h>
#include <stdlib.h>

#include "tests/runtime/support.h"
#include "tests/support/process.h"

enum { WARM_UP_CYCLES = 5, SLACK_BYTES = 64 << 10 };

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

int main(int argc, char **argv)
{
    CHECK_EQUAL(argc, 2);
    const int64_t cycles = strtoll(argv[1], NULL, 10);
    run_cycles(WARM_UP_CYCLES);
    const int threads = test_thread_count(), files = test_open_file_count();
    const int64_t heap = test_heap_bytes();

    run_cycles(cycles);
    const int64_t growth = test_heap_bytes() - heap;
    printf("the heap grew by %lld bytes in %lld cycles\n", (long long)growth, (long long)cycles);
    CHECK(growth < SLACK_BYTES);
    CHECK_EQUAL(test_open_file_count(), files);
    /* A thread that has been joined may be listed for a moment longer. */
    CHECK(test_thread_count() - threads < cycles / 2);
    return 0;
}
