/* The thread that measures workers, and the tasks that wait for it. A submission never does. All
 * of these need the lock. */
#ifndef DGB_RUNTIME_RUN_MEASURING_H
#define DGB_RUNTIME_RUN_MEASURING_H

#include "runtime/graph/node.h"

/* Has those workers measured, and announces a change when all are. */
void dgb_measure(dgb_worker_set workers, dagblas_type type);

bool dgb_is_measuring(void);

/* For a ready task. True if its place depends on rates that are yet to be measured. When they
 * are, `resume` gets it, in a list that next_parked links. */
bool dgb_hold_for_rates(dgb_node *node, void (*resume)(dgb_node *held));

/* Only while it is not measuring. */
void dgb_measuring_stop(void);

/* For a forked child. */
void dgb_measuring_forget(void);

#endif
