/* What each routine is given, and what makes its results right. */
#ifndef DGB_TESTS_LAPACK_ROUTINES_H
#define DGB_TESTS_LAPACK_ROUTINES_H

#include "tests/lapack/gallery.h"
#include "tests/numerics/engine/backend.h"

/* Whether the routine has anything to say about such a matrix. */
bool takes_flavour(const entry *e, flavour kind);

/* Fills a laid-out trial, makes the call, and judges all that it left. Prints what is wrong. Of a
 * FLAWED batch, only some members are. */
bool try_flavour(trial *t, flavour kind);

/* For a trial whose arrays are filled: the call's own status, after which they are collected. */
dagblas_status call_for_status(trial *t);
/* The status of the entry's call with that info. Only the runtime's single calls fail. */
dagblas_status status_for_info(const entry *e, int64_t info);

#endif
