/* The system's BLAS, behind a private handle, so that its symbols are never ours. */
#ifndef DGB_COMPAT_BLAS_SYSTEM_LIBRARY_H
#define DGB_COMPAT_BLAS_SYSTEM_LIBRARY_H

#include "common/machine/symbol.h"

/* NULL if it has no such function. */
dgb_function *dgb_system_find(const char *symbol);

/* Why dgb_system_find has just returned NULL. */
const char *dgb_system_failure(void);

/* How many cores it competes with. */
int dgb_system_cores(void);

#endif
