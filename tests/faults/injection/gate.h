/* A gate in front of the driver's kernel launches. While it is closed, the thread that launches is
 * stuck, so the calls that are submitted meanwhile queue up as they would behind a busy device.
 *
 * A thread that waits for a call may launch kernels itself, so it must open the gate first. A
 * launch that is stuck for seconds forces it open. */
#ifndef DGB_TESTS_FAULTS_INJECTION_GATE_H
#define DGB_TESTS_FAULTS_INJECTION_GATE_H

#include <stdbool.h>
#include <stdint.h>

void gate_close(void);

/* Returns whether it was still closed. */
bool gate_open(void);

/* Returns once a launch is stuck at it. */
void gate_await_launch(void);

/* How many launches have gone through. */
int64_t gate_passes(void);

/* For the wrapper. */
void gate_pass(void);

#endif
