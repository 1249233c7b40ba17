/* Threads that the library starts. */
#ifndef DGB_COMMON_PARALLEL_H
#define DGB_COMMON_PARALLEL_H

#include <pthread.h>
#include <sched.h>
#include <signal.h>
#include <stdbool.h>
#include <stdint.h>

/* Starts a joinable thread on those cores (NULL: the caller's). It takes none of the program's
 * asynchronous signals, and computes in the default mode whatever the caller's. */
bool dgb_thread_start(pthread_t *thread, const char *name, const cpu_set_t *cores,
                      void *(*run)(void *arg), void *arg);

/* Gives a thread of ours its signals, its mode and those cores (if not NULL) again. Loading a
 * library can change all three, and the threads that it starts next would inherit the change. */
void dgb_thread_reset(const cpu_set_t *cores);

/* The signals that our threads block also mark them, and the threads that StarPU, the host's BLAS
 * or a driver starts from them. */
bool dgb_is_our_mask(const sigset_t *blocked);
bool dgb_thread_is_ours(void);

/* For one that runs the program's code: the threads which that starts are the program's. */
void dgb_thread_drop_mark(void);

/* Calls body for each index below count, on all the caller's cores. It starts its threads anew, at
 * some tens of microseconds each, so it is for large jobs. */
void dgb_parallel_for(int64_t count, void (*body)(int64_t index, void *arg), void *arg);

#endif
