/* Sixteen threads, each with its own context, submit mixed calls: right results, flat memory.
 *
 *   test_many_threads CALLS */
#include <pthread.h>
#include <stdatomic.h>
#include <stdio.h>
#include <stdlib.h>

#include "tests/runtime/support.h"
#include "tests/support/process.h"
#include "tests/support/random.h"

enum {
    THREADS = 16,
    PHASES = 5,
    CALLS_PER_ROUND = 50,
    N = 6,
    ELEMENTS = N * N,
    /* What malloc's caches may hold for all threads. Losing one node in each call exceeds it. */
    SLACK_BYTES = 2 << 20
};

/* One thread's arrays, and the values that they should come to. */
typedef struct client {
    pthread_t thread;
    test_random random;
    int64_t rounds;
    product p;
    double sums[CALLS_PER_ROUND], expected_sums[CALLS_PER_ROUND];
} client;

static const double *shared;
static atomic_int_fast64_t callbacks_owed;

/* ---- The calls. Each does the same to the expected values. ---- */

typedef void call(client *self, int slot, dagblas_request **request);

static void call_gemm(client *self, int slot, dagblas_request **request)
{
    (void)slot;
    product_add(&self->p, request);
}

static void call_axpy(client *self, int slot, dagblas_request **request)
{
    const product *p = &self->p;
    const int first = slot % N;
    CHECK_OK(dagblas_daxpy(p->ctx, N, -2, shared, 1, p->c + first, N, request));
    for (int i = 0; i < N; i++)
        p->expected[first + i * N] -= 2 * shared[i];
}

static void call_gemv(client *self, int slot, dagblas_request **request)
{
    const product *p = &self->p;
    const int first = slot % N * N;
    CHECK_OK(dagblas_dgemv(p->ctx, DAGBLAS_COL_MAJOR, DAGBLAS_NO_TRANS, N, N, 1, shared, N, p->a, 1,
                           1, p->c + first, 1, request));
    for (int i = 0; i < ELEMENTS; i++)
        p->expected[first + i % N] += shared[i] * p->a[i / N];
}

static void call_dot(client *self, int slot, dagblas_request **request)
{
    const product *p = &self->p;
    CHECK_OK(dagblas_ddot(p->ctx, ELEMENTS, p->c, 1, shared, 1, &self->sums[slot], request));
    self->expected_sums[slot] = 0;
    for (int i = 0; i < ELEMENTS; i++)
        self->expected_sums[slot] += p->expected[i] * shared[i];
}

static int increment(void *element)
{
    *(double *)element += 1;
    return 0;
}

static void call_host_task(client *self, int slot, dagblas_request **request)
{
    double *element = &self->p.c[slot % ELEMENTS];
    const dagblas_access access = {square(element, 1), DAGBLAS_READ_WRITE};
    CHECK_OK(dagblas_host_task(self->p.ctx, increment, element, 1, &access, request));
    increment(&self->p.expected[slot % ELEMENTS]);
}

/* ---- Rounds ---- */

static void count_callback(dagblas_status status, void *unused)
{
    (void)unused;
    CHECK_OK(status);
    callbacks_owed--;
}

static void run_round(client *self)
{
    static call *const calls[] = {call_gemm, call_axpy, call_gemv, call_dot, call_host_task};
    product *p = &self->p;
    const bool keeps = test_random_one_in(&self->random, 4);
    if (keeps)
        CHECK_OK(dagblas_keep(p->ctx, square(p->c, N), 0));
    CHECK_OK(dagblas_context_set_tile(p->ctx, test_random_one_in(&self->random, 8) ? N - 2 : N));

    dagblas_request *requests[CALLS_PER_ROUND] = {0};
    for (int slot = 0; slot < CALLS_PER_ROUND; slot++) {
        dagblas_request **request = slot % 3 == 0 ? &requests[slot] : NULL;
        calls[test_random_bits(&self->random) % COUNT_OF(calls)](self, slot, request);
        if (request && slot % 2 == 0) {
            callbacks_owed++;
            CHECK_OK(dagblas_on_complete(request, count_callback, NULL));
        }
    }
    if (keeps)
        CHECK_OK(dagblas_drop(p->ctx, square(p->c, N), NULL));
    CHECK_OK(dagblas_wait_all(CALLS_PER_ROUND, requests));
    CHECK_OK(dagblas_sync(p->ctx));
    CHECK_SAME(p->c, p->expected, ELEMENTS);
    CHECK_SAME(self->sums, self->expected_sums, CALLS_PER_ROUND);
}

static void *run_rounds(void *arg)
{
    client *self = arg;
    for (int64_t round = 0; round < self->rounds; round++)
        run_round(self);
    return NULL;
}

static void run_phase(client *clients)
{
    for (int i = 0; i < THREADS; i++)
        CHECK_EQUAL(pthread_create(&clients[i].thread, NULL, run_rounds, &clients[i]), 0);
    for (int i = 0; i < THREADS; i++)
        pthread_join(clients[i].thread, NULL);
    CHECK_EQUAL(callbacks_owed, 0);
    printf("the heap holds %lld kB\n", (long long)test_heap_bytes() >> 10);
}

int main(int argc, char **argv)
{
    CHECK_EQUAL(argc, 2);
    const int64_t rounds = strtoll(argv[1], NULL, 10) / PHASES / THREADS / CALLS_PER_ROUND;
    CHECK(rounds > 0);
    double *matrix = new_matrix(N, 4);
    shared = matrix;
    static client clients[THREADS];
    for (int i = 0; i < THREADS; i++)
        clients[i] = (client){.random = {(uint64_t)i}, .rounds = rounds, .p = product_open(N, 0)};

    run_phase(clients); /* which builds the kernels and starts the threads */
    const int64_t settled = test_heap_bytes();
    for (int phase = 1; phase < PHASES; phase++)
        run_phase(clients);
    CHECK(test_heap_bytes() - settled < SLACK_BYTES);

    for (int i = 0; i < THREADS; i++)
        product_close(&clients[i].p);
    free(matrix);
    check_listed_workers_ran_everything();
    CHECK_OK(dagblas_finalize());
    return 0;
}
