/* How a thread of the program waits. */
#ifndef DGB_RUNTIME_RUN_WAIT_H
#define DGB_RUNTIME_RUN_WAIT_H

#include "runtime/base/lock.h"

/* Returns once the waiter has been woken or is out of time. It needs the lock, which it gives up
 * meanwhile.
 *
 * The thread first drives the conveyors and serves the mailbox itself. Waking another thread takes
 * tens of microseconds, and milliseconds when the program's own threads spin on every core. */
void dgb_wait(dgb_waiter *waiter);

#endif
