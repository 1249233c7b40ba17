/* Random sequences of calls on randomly overlapping views, against sequential execution.
 *
 *   test_property [LARGEST_SIZE [ROUNDS [THREADS [SEED]]]]
 *
 * The threads share half as many arrays. With one thread, a seed always gives the same calls. */
#include <stdio.h>
#include <stdlib.h>

#include "tests/runtime/property/arena.h"
#include "tests/runtime/support.h"

enum { CALLS_PER_ROUND = 60, MOST_THREADS = 16 };

static int64_t rounds;

typedef struct stage {
    arena arena;
    int64_t steps;
} stage;

static void take_step(arena *a)
{
    if (test_random_one_in(&a->random, CALLS_PER_ROUND))
        outlast_leases();
    else if (test_random_one_in(&a->random, 20))
        draw_burst(a);
    else if (test_random_one_in(&a->random, 3))
        draw_host_access(a);
    else
        draw_routine(a);
}

static void *take_turns(void *arg)
{
    stage *s = arg;
    arena *a = &s->arena;
    for (bool goes_on = true; goes_on; sched_yield()) {
        pthread_mutex_lock(&a->turn);
        goes_on = s->steps < rounds * CALLS_PER_ROUND;
        if (goes_on) {
            if (s->steps % CALLS_PER_ROUND == 0)
                arena_begin_round(a);
            take_step(a);
            if (++s->steps % CALLS_PER_ROUND == 0)
                arena_end_round(a);
        }
        pthread_mutex_unlock(&a->turn);
    }
    return NULL;
}

static int64_t argument(int argc, char **argv, int index, int64_t otherwise)
{
    return index < argc ? strtoll(argv[index], NULL, 10) : otherwise;
}

int main(int argc, char **argv)
{
    const int64_t largest_size = argument(argc, argv, 1, 12), threads = argument(argc, argv, 3, 1);
    const int64_t seed = argument(argc, argv, 4, 1), arenas = (threads + 1) / 2;
    rounds = argument(argc, argv, 2, 40);
    CHECK(largest_size >= 9 && threads >= 1 && threads <= MOST_THREADS);

    stage *stages = test_allocate(arenas, sizeof *stages);
    pthread_t ids[MOST_THREADS];
    for (int64_t i = 0; i < arenas; i++)
        arena_open(&stages[i].arena, (uint64_t)(seed * MOST_THREADS + i), largest_size);
    for (int64_t i = 0; i < threads; i++)
        CHECK_EQUAL(pthread_create(&ids[i], NULL, take_turns, &stages[i / 2]), 0);
    for (int64_t i = 0; i < threads; i++)
        pthread_join(ids[i], NULL);

    long long refusals = 0, failures = 0;
    for (int64_t i = 0; i < arenas; i++) {
        refusals += stages[i].arena.refusals;
        failures += stages[i].arena.failures;
        arena_close(&stages[i].arena);
    }
    free(stages);
    printf("%lld calls were refused and %lld failed, as they had to\n", refusals, failures);
    CHECK(refusals > 0 && failures > 0);
    /* StarPU's own policies leave a device idle if its bus was measured at a busy moment. */
    if (getenv("STARPU_SCHED"))
        CHECK(totals_now().device_tasks > 0 && (cpu_is_listed() || totals_now().cpu_tasks == 0));
    else
        check_listed_workers_ran_everything();
    CHECK_OK(dagblas_finalize());
    return 0;
}
