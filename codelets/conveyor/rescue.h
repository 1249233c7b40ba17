/* A task that the device has failed runs on the CPU, in its place on the conveyor. The tasks behind
 * it, which rely on that order, then find its outputs in host memory. */
#ifndef DGB_CODELETS_CONVEYOR_RESCUE_H
#define DGB_CODELETS_CONVEYOR_RESCUE_H

#include "codelets/task.h"

/* The device must have finished all commands on the task's tiles. */
void dgb_rescue(dgb_task *task);

#endif
