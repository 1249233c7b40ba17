/* Choosing the worker for a task that has become ready. */
#ifndef DGB_RUNTIME_PLACEMENT_PLACEMENT_H
#define DGB_RUNTIME_PLACEMENT_PLACEMENT_H

#include "runtime/graph/node.h"

/* Those of the listed workers that should do such work. Work on kept tiles stays off the CPU, and
 * the CPU, listed or not, takes whatever no device can. */
dgb_worker_set dgb_candidates(dgb_worker_set listed, const dgb_work *work, bool uses_kept_tiles);

/* Sets the task's allowed workers: one under our policy, and all the candidates under another. */
void dgb_place(dgb_node *node);

/* For a task that starts early. False unless it is best left on its blockers' device. */
bool dgb_place_behind_blockers(dgb_node *node);

/* When the task has ended. */
void dgb_unplace(dgb_node *node);

#endif
