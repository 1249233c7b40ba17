/* Letting the work in flight finish when the process exits. */
#ifndef DGB_RUNTIME_RUN_EXIT_H
#define DGB_RUNTIME_RUN_EXIT_H

#include <stdbool.h>

/* The handler for atexit. */
void dgb_at_exit(void);

/* If this thread calls exit, the work in flight ends before any exit handler runs. */
void dgb_watch_for_exit(void);

/* Whether this thread does the library's work, or is a driver's. It can be in the program's code
 * only by way of exit, or in one of the program's own tasks for StarPU. It costs a system call. */
bool dgb_thread_is_at_work(void);

/* Whether the process is past our exit handler. Needs the lock. */
bool dgb_is_exiting(void);

#endif
