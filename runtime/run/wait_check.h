/* DAGBLAS_CHECK: notices a thread that waits for calls which its own acquire holds back. */
#ifndef DGB_RUNTIME_RUN_WAIT_CHECK_H
#define DGB_RUNTIME_RUN_WAIT_CHECK_H

#include "runtime/base/settings.h"

typedef bool dgb_wait_condition(const void *arg);

dagblas_status dgb_watch_wait(const char *function, dgb_wait_condition *is_over, const void *arg);

/* Comes before a wait, with the lock held, and may itself wait. If all work has come to rest behind
 * this thread's acquire, it prints a line. If there is no other thread that could release it, it
 * also gives DAGBLAS_WOULD_BLOCK. */
static inline dagblas_status dgb_check_wait(const char *function, dgb_wait_condition *is_over,
                                            const void *arg)
{
    return dgb_settings.check ? dgb_watch_wait(function, is_over, arg) : DAGBLAS_SUCCESS;
}

#endif
