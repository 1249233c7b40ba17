#include "tests/faults/injection/gate.h"

#include <pthread.h>
#include <stdbool.h>

static pthread_mutex_t lock = PTHREAD_MUTEX_INITIALIZER;
static pthread_cond_t changed = PTHREAD_COND_INITIALIZER;
static bool is_closed, has_launch;

static void set_gate(bool closes)
{
    pthread_mutex_lock(&lock);
    is_closed = closes;
    has_launch = false;
    pthread_cond_broadcast(&changed);
    pthread_mutex_unlock(&lock);
}

void gate_close(void)
{
    set_gate(true);
}

void gate_open(void)
{
    set_gate(false);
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
    while (is_closed)
        pthread_cond_wait(&changed, &lock);
    pthread_mutex_unlock(&lock);
}
