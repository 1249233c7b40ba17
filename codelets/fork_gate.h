/* Keeps a fork from happening in the middle of a task on the CPU. OpenBLAS ends its threads at a
 * fork, and a routine that was using them would never return. */
#ifndef DGB_CODELETS_FORK_GATE_H
#define DGB_CODELETS_FORK_GATE_H

#include <stdbool.h>

/* Around a task. */
void dgb_fork_gate_enter(void);
void dgb_fork_gate_leave(void);

/* Around a fork. Closing waits for the tasks that have entered, and holds back all others. */
void dgb_fork_gate_close(void);
void dgb_fork_gate_open(bool is_child);

#endif
