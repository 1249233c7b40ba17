/* A task whose bodies are the program's own (dagblas_device.h). Its operations do nothing but
 * carry the operands. */
#ifndef DGB_CODELETS_OWN_TASK_H
#define DGB_CODELETS_OWN_TASK_H

#include <stddef.h>

#include "codelets/gather.h"
#include "dagblas/device_tasks.h"

_Static_assert((int)DAGBLAS_MOST_REGIONS == DGB_MOST_OPERANDS, "each region is an operand");

enum { DGB_OWN_NAME_BYTES = 48 };

/* What all the tasks of one call share. */
typedef struct dgb_own_work {
    dagblas_body *on_device, *on_cpu;
    void *arg;
    char name[DGB_OWN_NAME_BYTES]; /* needs no escaping */
    int count;
    struct dgb_own_region {
        int operand; /* its index among the task's */
        bool is_row_major;
        int64_t rows, cols; /* as the program gave them */
    } regions[DAGBLAS_MOST_REGIONS];
    max_align_t copy_of_arg[];
} dgb_own_work;

/* In place of a launch: `placed` has the task's operations on the device's buffers. It sets the
 * task's began_writing, and its event unless that is shared. */
dagblas_status dgb_own_task_enqueue(const dgb_device_run *self, const dgb_op *placed);

dagblas_status dgb_own_task_run_on_cpu(const dgb_task *task);

/* What the body that this thread is running was given, or NULL. */
const dagblas_task *dgb_running_body(void);

#endif
