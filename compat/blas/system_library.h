/* The system's BLAS, behind a private handle, so that its symbols are never ours. It serves the
 * callers that have no other BLAS than the drop-in. */
#ifndef DGB_COMPAT_BLAS_SYSTEM_LIBRARY_H
#define DGB_COMPAT_BLAS_SYSTEM_LIBRARY_H

#include "common/machine/symbol.h"

/* The first call loads it. NULL if it cannot be used. */
void *dgb_system_library(void);

/* NULL if it has no such function. */
dgb_function *dgb_system_find(const char *symbol);

/* The library with that routine of LAPACK: the system's BLAS, or else its LAPACK; or NULL. */
void *dgb_system_lapack(const char *symbol);

/* Why dgb_system_find has returned NULL. */
const char *dgb_system_failure(void);

#endif
