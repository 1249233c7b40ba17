/* The library under test. A program is linked with backend_runtime.c, for dagblas.h, or with
 * backend_cl.c, for dagblas_cl.h. One trial at a time goes through these steps, in this order. */
#ifndef DGB_TESTS_NUMERICS_ENGINE_BACKEND_H
#define DGB_TESTS_NUMERICS_ENGINE_BACKEND_H

#include "tests/numerics/engine/call.h"

extern const bool backend_uses_buffers;

void backend_open(void);
/* Whether the entry needs doubles and the device has none. If so, it says that it skips it. */
bool backend_skips(const entry *e);
/* Gives each array a host address or a buffer that holds its `before`. */
void backend_lend(trial *t);
/* A refused call may be followed by another. */
dagblas_status backend_submit(trial *t, const call *c);
dagblas_status backend_wait(trial *t);
/* Sets each array's `after`, and ends the loan. Prints why, and returns false, if tasks ran where
 * they should not. */
bool backend_collect(trial *t);
/* Fails the test if a worker that should have had a share of the trials had none. */
void backend_close(void);

/* Where the lent trial's calls go, without a request or an event. */
venue backend_venue(void);

#endif
