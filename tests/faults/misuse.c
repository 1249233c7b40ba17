/* Mistakes of the program's that the library can see, and errors that it never asks for. */
#include <pthread.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

#include "tests/faults/child.h"
#include "tests/runtime/support.h"
#include "tests/support/process.h"

#define FAILED DAGBLAS_HOST_TASK_FAILED

static void check_message_has(const char *words)
{
    CHECK_THAT(strstr(dagblas_last_error(), words), "the message is: %s", dagblas_last_error());
}

/* ---- Errors that nobody has asked for ---- */

static void fail_and_finalize(void)
{
    double first = 0, second = 0, heir = 0;
    CHECK_OK(dagblas_init());
    CHECK_OK(dagblas_init());
    spoil(NULL, square(&first, 1), NULL);
    CHECK_OK(multiply(NULL, 1, &first, &first, 0, &heir, NULL));
    spoil(NULL, square(&second, 1), NULL);
    CHECK_OK(dagblas_finalize());
    CHECK_STATUS(dagblas_finalize(), FAILED);
    check_message_has("dagblas_host_task failed: its function returned 7");
    CHECK_STATUS(dagblas_finalize(), DAGBLAS_NOT_INITIALIZED);

    /* The next run starts with nothing against it. */
    CHECK_OK(multiply(NULL, 1, &first, &second, 1, &heir, NULL));
    CHECK_OK(dagblas_finalize());
}

static void fail_in_other_contexts(void)
{
    double values[2];
    dagblas_context *contexts[2];
    dagblas_request *request;
    for (int i = 0; i < 2; i++) {
        CHECK_OK(dagblas_context_create(&contexts[i]));
        spoil(contexts[i], square(&values[i], 1), i == 0 ? &request : NULL);
    }
    CHECK_STATUS(dagblas_finalize(), FAILED);
    CHECK_STATUS(dagblas_wait(&request), FAILED);
    CHECK_OK(dagblas_init());
    CHECK_OK(dagblas_finalize());
    CHECK_OK(dagblas_context_destroy(contexts[0]));
    CHECK_STATUS(dagblas_context_destroy(contexts[1]), FAILED);

    spoil(NULL, square(values, 1), &request);
    CHECK_STATUS(dagblas_wait(&request), FAILED);
    CHECK_OK(dagblas_finalize());
}

static void finalize_returns_the_first_unreported_error(void)
{
    in_child(fail_and_finalize);
    in_child(fail_in_other_contexts);
}

static void fail_and_exit(void)
{
    static double value;
    setenv("DAGBLAS_CHECK", "1", 1);
    spoil(NULL, square(&value, 1), NULL);
}

static void the_check_names_an_error_that_is_left_at_exit(void)
{
    child_expect_words(child_start(fail_and_exit), "call 1, dagblas_host_task: it failed");
}

/* ---- dagblas_free of memory in use ---- */

/* So large that free gives it back to the kernel, and any later use crashes. */
enum { LARGE = 5 << 20, LARGE_BYTES = LARGE * sizeof(double) };

static double *new_large_vector(void)
{
    double *x = dagblas_malloc(LARGE_BYTES);
    CHECK(x != NULL);
    return memset(x, 0, LARGE_BYTES);
}

static void free_a_kept_array(void)
{
    double *x = new_large_vector();
    CHECK_OK(dagblas_keep(NULL, dagblas_vector(DAGBLAS_DOUBLE, LARGE / 2, x + 1, 1), 0));
    CHECK_OK(dagblas_dscal(NULL, LARGE / 2, 2, x + 1, 1, NULL));
    CHECK_OK(dagblas_sync(NULL));
    const int64_t heap = test_heap_bytes();
    dagblas_free(x);
    check_message_has("is still kept");
    dagblas_free(x);
    CHECK_OK(dagblas_finalize());
    CHECK(heap == 0 || test_heap_bytes() < heap - LARGE_BYTES / 2);
    dagblas_free(x);
    check_message_has("did not come from dagblas_malloc");
}

static void free_borrowed_arrays(void)
{
    double sum = 0;
    int64_t heap = 0;
    for (int round = 0; round < 4; round++) {
        double *x = new_large_vector();
        heap = round == 1 ? test_heap_bytes() : heap; /* once the driver has compiled */
        CHECK(heap == 0 || test_heap_bytes() < heap + LARGE_BYTES / 2);
        x[LARGE - 1] = round;
        hold(NULL, square(&sum, 1), DAGBLAS_READ);
        CHECK_OK(dagblas_dasum(NULL, LARGE, x, 1, &sum, NULL));
        dagblas_free(x);
        check_message_has("is still borrowed");
        CHECK_OK(dagblas_release(NULL, square(&sum, 1)));
        CHECK_OK(dagblas_sync(NULL));
        CHECK(sum == round);
    }
}

static void free_under_the_check(void)
{
    setenv("DAGBLAS_CHECK", "1", 1);
    double *x = dagblas_malloc(sizeof *x);
    hold(NULL, square(x, 1), DAGBLAS_WRITE);
    dagblas_free(x);
}

static void memory_in_use_is_freed_later(void)
{
    in_child(free_a_kept_array);
    in_child(free_borrowed_arrays);
    child_expect_words(child_start(free_under_the_check), "dagblas: dagblas_free: the array at");
}

/* ---- A wait behind the thread's own acquire ---- */

static product stuck;
static dagblas_request *behind;

static void submit_behind_own_acquire(void)
{
    setenv("DAGBLAS_CHECK", "1", 1);
    stuck = product_open(8, 4);
    hold(NULL, square(stuck.a, 8), DAGBLAS_READ_WRITE);
    product_add(&stuck, &behind);
}

static void *release(void *unused)
{
    CHECK_OK(dagblas_release(NULL, square(stuck.a, 8)));
    return unused;
}

static void wait_alone(void)
{
    int index;
    submit_behind_own_acquire();
    CHECK_STATUS(dagblas_wait(&behind), DAGBLAS_WOULD_BLOCK);
    check_message_has("dagblas_wait is stuck");
    CHECK_STATUS(dagblas_wait_any(1, &behind, &index), DAGBLAS_WOULD_BLOCK);
    CHECK_STATUS(dagblas_sync(stuck.ctx), DAGBLAS_WOULD_BLOCK);
    CHECK_STATUS(dagblas_context_destroy(stuck.ctx), DAGBLAS_WOULD_BLOCK);
    release(NULL);
    CHECK(behind != NULL);
    CHECK_OK(dagblas_wait(&behind));
    product_close(&stuck);
}

static void *release_once_it_is_named(void *unused)
{
    while (lseek(STDERR_FILENO, 0, SEEK_CUR) == 0)
        usleep(1000);
    return release(unused);
}

static void wait_for_another_threads_release(void)
{
    pthread_t thread;
    submit_behind_own_acquire();
    CHECK_EQUAL(pthread_create(&thread, NULL, release_once_it_is_named, NULL), 0);
    CHECK_OK(dagblas_wait(&behind));
    CHECK_EQUAL(pthread_join(thread, NULL), 0);
    product_close(&stuck);
}

static void wait_for_something_else(void)
{
    submit_behind_own_acquire();
    CHECK(stays_pending(&behind));
    release(NULL);
    CHECK_OK(dagblas_wait(&behind));
    product_close(&stuck);
}

static void the_check_names_a_wait_behind_ones_own_acquire(void)
{
    const child alone = child_start(wait_alone);
    child_expect_words(child_start(wait_for_another_threads_release), "by another thread");
    in_child(wait_for_something_else);
    child_expect_words(alone, "own acquire, call 1, of the region at");
}

int main(int argc, char **argv)
{
    static const test_case cases[] = {TEST_CASE(finalize_returns_the_first_unreported_error),
                                      TEST_CASE(the_check_names_an_error_that_is_left_at_exit),
                                      TEST_CASE(memory_in_use_is_freed_later),
                                      TEST_CASE(the_check_names_a_wait_behind_ones_own_acquire)};
    return test_main(argc, argv, cases, COUNT_OF(cases));
}
