#include "runtime/base/lock.h"

#include "codelets/brief_lock.h"
#include "codelets/own_task.h"
#include "common/clock.h"
#include "common/message.h"

static pthread_mutex_t lock = PTHREAD_MUTEX_INITIALIZER;
static pthread_cond_t changed = PTHREAD_COND_INITIALIZER;
static _Thread_local bool is_library_thread;

void dgb_lock(void)
{
    dgb_lock_briefly_held(&lock);
}

dagblas_status dgb_check_outside_body(void)
{
    if (dgb_running_body())
        return DGB_FAIL(DAGBLAS_WOULD_BLOCK, "a device task's body cannot call the runtime, which "
                                             "may be waiting for the body's worker");
    return DAGBLAS_SUCCESS;
}

dagblas_status dgb_lock_for_program(void)
{
    DGB_TRY(dgb_check_outside_body());
    dgb_lock();
    return DAGBLAS_SUCCESS;
}

void dgb_unlock(void)
{
    pthread_mutex_unlock(&lock);
}

bool dgb_is_out_of_time(const dgb_waiter *waiter)
{
    return waiter->deadline > 0 && dgb_now() >= waiter->deadline;
}

void dgb_sleep(dgb_waiter *waiter)
{
    while (!waiter->is_woken && !dgb_is_out_of_time(waiter)) {
        if (waiter->deadline > 0)
            dgb_wait_at_most(&waiter->condition, &lock, waiter->deadline - dgb_now());
        else
            pthread_cond_wait(&waiter->condition, &lock);
    }
    waiter->is_woken = false;
}

void dgb_wake(dgb_waiter *waiter)
{
    waiter->is_woken = true;
    pthread_cond_signal(&waiter->condition);
}

void dgb_wait_for_change(void)
{
    pthread_cond_wait(&changed, &lock);
}

void dgb_announce_change(void)
{
    pthread_cond_broadcast(&changed);
}

void dgb_become_library_thread(bool is_one)
{
    is_library_thread = is_one;
}

bool dgb_is_library_thread(void)
{
    return is_library_thread;
}

dagblas_status dgb_check_may_block(const char *function)
{
    if (is_library_thread)
        return DGB_FAIL(DAGBLAS_WOULD_BLOCK, "%s blocks, so a callback or host task cannot call it",
                        function);
    return dgb_check_outside_body();
}

void dgb_lock_renew(void)
{
    lock = (pthread_mutex_t)PTHREAD_MUTEX_INITIALIZER;
    changed = (pthread_cond_t)PTHREAD_COND_INITIALIZER;
}
