#ifndef DGB_COMMON_CLOCK_H
#define DGB_COMMON_CLOCK_H

#include <pthread.h>
#include <stdbool.h>
#include <time.h>

/* Seconds since some fixed moment. */
static inline double dgb_now(void)
{
    struct timespec now;
    (void)clock_gettime(CLOCK_MONOTONIC, &now);
    return (double)now.tv_sec + 1e-9 * (double)now.tv_nsec;
}

/* Waits on the condition for at most that long; false if the time ran out. */
static inline bool dgb_wait_at_most(pthread_cond_t *condition, pthread_mutex_t *mutex,
                                    double seconds)
{
    const double until = dgb_now() + seconds;
    const time_t whole = (time_t)until;
    const struct timespec deadline = {whole, (long)((until - (double)whole) * 1e9)};
    return pthread_cond_clockwait(condition, mutex, CLOCK_MONOTONIC, &deadline) == 0;
}

#endif
