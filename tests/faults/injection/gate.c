#include "tests/faults/injection/gate.h"

#include <pthread.h>
#include <time.h>

enum { MOST_SECONDS_STUCK = 20 };

static pthread_mutex_t lock = PTHREAD_MUTEX_INITIALIZER;
static pthread_cond_t changed = PTHREAD_COND_INITIALIZER;
static bool is_closed, has_launch;
static _Atomic int64_t passes;

static bool set_gate(bool closes)
{
    pthread_mutex_lock(&lock);
    const bool was_closed = is_closed;
    is_closed = closes;
    has_launch = false;
    pthread_cond_broadcast(&changed);
    pthread_mutex_unlock(&lock);
    return was_closed;
}

void gate_close(void)
{
    set_gate(true);
}

bool gate_open(void)
{
    return set_gate(false);
}

void gate_await_launch(void)
{
    pthread_mutex_lock(&lock);
    while (!has_launch)
        pthread_cond_wait(&changed, &lock);
    pthread_mutex_unlock(&lock);
}

void gate_pass(void)
{
    pthread_mutex_lock(&lock);
    has_launch = is_closed;
    pthread_cond_broadcast(&changed);
    const struct timespec deadline = {.tv_sec = time(NULL) + MOST_SECONDS_STUCK};
    while (is_closed)
        if (pthread_cond_timedwait(&changed, &lock, &deadline) != 0)
            is_closed = false;
    passes++;
    pthread_mutex_unlock(&lock);
}

int64_t gate_passes(void)
{
    return passes;
}
