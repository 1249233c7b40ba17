#include "tests/faults/injection/fault.h"

#include <pthread.h>

static pthread_mutex_t lock = PTHREAD_MUTEX_INITIALIZER;
static fault armed;
static int64_t calls;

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
    const bool strikes =
        kind == armed.kind && ++calls >= armed.nth && (armed.persists || calls == armed.nth);
    pthread_mutex_unlock(&lock);
    return strikes;
}
