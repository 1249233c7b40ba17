/* Threads that the library starts. */
#ifndef DGB_COMMON_PARALLEL_H
#define DGB_COMMON_PARALLEL_H

#include <pthread.h>
#include <sched.h>
#include <stdbool.h>
#include <stdint.h>

/* Starts a joinable thread on those cores (NULL: the caller's). It takes none of the program's
 * asynchronous signals. */
bool dgb_thread_start(pthread_t *thread, const char *name, const cpu_set_t *cores,
                      void *(*run)(void *arg), void *arg);

/* Calls body for each index below count, on all the caller's cores. It starts its threads anew, at
 * some tens of microseconds each, so it is for large jobs. */
void dgb_parallel_for(int64_t count, void (*body)(int64_t index, void *arg), void *arg);

#endif
