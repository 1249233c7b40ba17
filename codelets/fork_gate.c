#include "codelets/fork_gate.h"

#include <pthread.h>

static pthread_rwlock_t gate = PTHREAD_RWLOCK_WRITER_NONRECURSIVE_INITIALIZER_NP;

void dgb_fork_gate_enter(void)
{
    pthread_rwlock_rdlock(&gate);
}

void dgb_fork_gate_leave(void)
{
    pthread_rwlock_unlock(&gate);
}

void dgb_fork_gate_close(void)
{
    pthread_rwlock_wrlock(&gate);
}

void dgb_fork_gate_open(bool is_child)
{
    if (is_child)
        gate = (pthread_rwlock_t)PTHREAD_RWLOCK_WRITER_NONRECURSIVE_INITIALIZER_NP;
    else
        pthread_rwlock_unlock(&gate);
}
