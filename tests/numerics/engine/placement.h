/* Where the runtime's tasks ran, so that a fallback to the CPU cannot pass for a kernel. */
#ifndef DGB_TESTS_NUMERICS_ENGINE_PLACEMENT_H
#define DGB_TESTS_NUMERICS_ENGINE_PLACEMENT_H

#include "tests/support/random.h"

typedef enum task_count { NO_TASKS, SOME_TASKS, ANY_TASKS } task_count;

/* Fails the test unless the runtime has the workers that DAGBLAS_WORKERS lists. */
void placement_open(void);
/* Before a call: the one worker to ask for, or NULL to leave the choice to the runtime. */
const char *placement_begin(test_random *random);
/* After it: whether only workers that were asked for ran tasks, and as many as expected. */
bool placement_end(task_count expected);
/* Prints each worker's share, and fails the test if one had none of a long run. */
void placement_close(void);

#endif
