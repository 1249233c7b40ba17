/* Starting and stopping the runtime, and living through exit and fork. */
#ifndef DGB_RUNTIME_CORE_LIFETIME_H
#define DGB_RUNTIME_CORE_LIFETIME_H

#include "dagblas/status.h"

/* Takes the lock, with the runtime running. After an error the lock is not held. */
dagblas_status dgb_lock_running(void);

/* If this thread calls exit, the work in flight ends before any exit handler runs. */
void dgb_watch_for_exit(void);

/* Whether the process is past our exit handler. Needs the lock. */
bool dgb_is_exiting(void);

#endif
