#include "parallel.h"

#include <pthread.h>
#include <sched.h>
#include <stdbool.h>

enum { ELEMENTS_WORTH_A_THREAD = 1 << 17 };

typedef struct loop_share {
    loop_body *body;
    void *shared;
    int64_t first, end;
    pthread_t thread;
    int number;
    bool has_thread;
} loop_share;

int thread_count(void)
{
    cpu_set_t allowed;
    if (sched_getaffinity(0, sizeof allowed, &allowed) != 0)
        return 1;
    return (int)smaller(CPU_COUNT(&allowed), MAX_THREADS);
}

static void *run_share(void *argument)
{
    const loop_share *share = argument;
    share->body(share->shared, share->number, share->first, share->end);
    return NULL;
}

void parallel_for(int64_t items, int64_t elements, loop_body *body, void *shared)
{
    const int64_t useful = smaller(items, 1 + elements / ELEMENTS_WORTH_A_THREAD);
    const int count = (int)smaller(useful, thread_count());
    loop_share shares[MAX_THREADS];
    for (int i = 0; i < count; i++) {
        loop_share *share = &shares[i];
        *share =
            (loop_share){body, shared, items * i / count, items * (i + 1) / count, .number = i};
        share->has_thread =
            i + 1 < count && pthread_create(&share->thread, NULL, run_share, share) == 0;
        if (!share->has_thread)
            run_share(share);
    }
    for (int i = 0; i < count; i++)
        if (shares[i].has_thread)
            pthread_join(shares[i].thread, NULL);
}
