/* Running the graph: what happens to a node from when it is ready until it is done. All of it needs
 * the lock. */
#ifndef DGB_RUNTIME_RUN_EXECUTE_H
#define DGB_RUNTIME_RUN_EXECUTE_H

#include "runtime/graph/node.h"

/* Starts every node and completes every call that has become ready. Whoever may have made one ready
 * calls this before giving up the lock. */
void dgb_advance(void);

/* Continues all that has been posted to the mailbox, and then advances. */
void dgb_serve_mail(void);

/* Ends an acquire, now or as soon as it is granted. */
void dgb_end_acquire(dgb_node *node);

/* Whether anything is under way. If not, only the program can take the graph further. */
bool dgb_any_node_is_running(void);
bool dgb_any_host_task_is_running(void);
bool dgb_any_worker_is_busy(void); /* a node other than a host task is running */

/* For a forked child. */
void dgb_execution_forget(void);

#endif
