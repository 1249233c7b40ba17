/* The shapes of the tasks that a device has launched. Such a task's kernels are built, so a thread
 * of the program can launch it: no compiler will run on its stack or take its time. */
#ifndef DGB_CODELETS_CONVEYOR_SHAPES_H
#define DGB_CODELETS_CONVEYOR_SHAPES_H

#include "codelets/task.h"

enum { DGB_SHAPE_SLOTS = 1024 };

/* A newer shape may push out an older one. */
typedef struct dgb_known_shapes {
    uint64_t hashes[DGB_SHAPE_SLOTS];
} dgb_known_shapes;

bool dgb_shape_is_known(const dgb_known_shapes *known, const dgb_task *task);
void dgb_shape_remember(dgb_known_shapes *known, const dgb_task *task);

#endif
