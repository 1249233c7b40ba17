/* Tasks by rank, as a pairing heap that lives in the tasks and so never needs memory. */
#ifndef DGB_RUNTIME_STARPU_TASK_HEAP_H
#define DGB_RUNTIME_STARPU_TASK_HEAP_H

#include "codelets/task.h"

typedef struct dgb_task_heap {
    dgb_task *best;
} dgb_task_heap;

bool dgb_task_goes_before(const dgb_task *a, const dgb_task *b);

void dgb_task_heap_push(dgb_task_heap *heap, dgb_task *task);

/* NULL if it is empty. */
dgb_task *dgb_task_heap_pop(dgb_task_heap *heap);

#endif
