/* Python functions in the graph. Only here do the library's threads take the GIL. */
#ifndef DGB_PYTHON_BINDING_HOST_TASK_H
#define DGB_PYTHON_BINDING_HOST_TASK_H

#include "python/binding/gil.h"

bool is_in_host_task();

/* Waits for the host tasks that are running. Later ones fail, since Python is about to end. */
void close_host_tasks();
void forget_host_tasks_after_fork();

void bind_host_task(nb::module_ &module);

#endif
