/* Many independent products, each handled as soon as it is done: half of them by dagblas_wait_any,
 * and half by callbacks.
 *
 *   example_02_many_calls [N] */
#include <stdatomic.h>

#include "example.h"

enum { CALLS = 16 };

typedef struct problem {
    int64_t n;
    double *a, *square;
} problem;

static atomic_int handled;

static void handle(dagblas_status status, void *arg)
{
    check(status);
    const problem *p = arg;
    const int64_t n = p->n;
    double *v = random_array(4 * n, 0), *once = v + n, *twice = v + 2 * n, *direct = v + 3 * n;
    apply(WHOLE, DAGBLAS_NO_TRANS, n, p->a, v, once);
    apply(WHOLE, DAGBLAS_NO_TRANS, n, p->a, once, twice);
    apply(WHOLE, DAGBLAS_NO_TRANS, n, p->square, v, direct);
    check_residual(n, direct, twice, rounding(n));
    /* A finished call has given its arrays back. */
    free(v), free(p->a), free(p->square);
    handled++;
}

int main(int argc, char **argv)
{
    const int64_t largest = size_argument(argc, argv, 1, 1024);
    problem problems[CALLS];
    dagblas_request *requests[CALLS];
    for (int i = 0; i < CALLS; i++) {
        const int64_t n = 1 + largest * (CALLS - i) / CALLS;
        problem *p = &problems[i];
        *p = (problem){n, random_array(n * n, i), random_array(n * n, 0)};
        check(dagblas_dgemm(NULL, DAGBLAS_COL_MAJOR, DAGBLAS_NO_TRANS, DAGBLAS_NO_TRANS, n, n, n, 1,
                            p->a, n, p->a, n, 0, p->square, n, &requests[i]));
        if (i % 2) /* this consumes the request, and leaves NULL in its place */
            check(dagblas_on_complete(&requests[i], handle, p));
    }

    for (;;) {
        int index;
        const dagblas_status status = dagblas_wait_any(CALLS, requests, &index);
        if (index < 0)
            break;
        handle(status, &problems[index]);
    }
    check(dagblas_sync(NULL)); /* also waits for the callbacks */
    require(handled == CALLS, "a call went missing");
    return 0;
}
