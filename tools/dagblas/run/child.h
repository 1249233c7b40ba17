/* Runs a command so that, to a shell or a batch system, this process stands for it. */
#ifndef DGB_TOOLS_RUN_CHILD_H
#define DGB_TOOLS_RUN_CHILD_H

#include <stdbool.h>

/* The statuses of env and timeout. */
enum { EXIT_CANNOT_PREPARE = 125, EXIT_CANNOT_EXECUTE = 126, EXIT_NOT_FOUND = 127 };

/* From here on a signal does not end this process, but waits to be passed on. */
void hold_signals(void);

/* Waits for the command, and gives its status as waitpid does. If it could not be started, this
 * complains and returns false. */
bool run_child(char **command, int *status);

/* Returns the exit status, or dies of the signal. */
int end_as_child_did(int status);

#endif
