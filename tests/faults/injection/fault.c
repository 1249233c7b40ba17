#include "tests/faults/injection/fault.h"

#include <pthread.h>
#include <unistd.h>

static pthread_mutex_t lock = PTHREAD_MUTEX_INITIALIZER;
static fault armed;
static int64_t calls, counts[KILL_IN_WRITE + 1];
static _Thread_local int64_t own_counts[KILL_IN_WRITE + 1];

void fault_arm(fault planned)
{
    pthread_mutex_lock(&lock);
    armed = planned;
    calls = 0;
    pthread_mutex_unlock(&lock);
}

void fault_relent(void)
{
    pthread_mutex_lock(&lock);
    armed.persists = false;
    pthread_mutex_unlock(&lock);
}

bool fault_disarm(void)
{
    pthread_mutex_lock(&lock);
    const bool struck = armed.kind != NO_FAULT && calls >= armed.nth;
    armed.kind = NO_FAULT;
    pthread_mutex_unlock(&lock);
    return struck;
}

bool fault_strikes(fault_kind kind)
{
    pthread_mutex_lock(&lock);
    counts[kind]++;
    own_counts[kind]++;
    const bool strikes =
        kind == armed.kind && ++calls >= armed.nth && (armed.persists || calls == armed.nth);
    pthread_mutex_unlock(&lock);
    return strikes;
}

bool fault_is_armed(fault_kind kind)
{
    pthread_mutex_lock(&lock);
    const bool is_armed = armed.kind == kind;
    pthread_mutex_unlock(&lock);
    return is_armed;
}

int64_t fault_count(fault_kind kind)
{
    pthread_mutex_lock(&lock);
    const int64_t count = counts[kind];
    pthread_mutex_unlock(&lock);
    return count;
}

int64_t fault_count_on_this_thread(fault_kind kind)
{
    return own_counts[kind];
}

bool fault_await_count(fault_kind kind, int64_t count, int most_milliseconds)
{
    for (int i = 0; i < most_milliseconds && fault_count(kind) < count; i++)
        usleep(1000);
    return fault_count(kind) >= count;
}
