/* The system's BLAS, behind a private handle, so that its symbols are never ours. */
#ifndef DGB_COMPAT_BLAS_SYSTEM_LIBRARY_H
#define DGB_COMPAT_BLAS_SYSTEM_LIBRARY_H

#include <stdbool.h>

#include "common/machine/symbol.h"
#include "dagblas/types.h"

/* NULL if it has no such function. */
dgb_function *dgb_system_find(const char *symbol);

/* Why dgb_system_find has just returned NULL. */
const char *dgb_system_failure(void);

/* How its Fortran functions return their results, once one has been found. MKL and f2c pass the
 * address of a complex result before the other arguments, and f2c returns a float as a double. */
bool dgb_system_returns_by_address(dagblas_type type);
bool dgb_system_returns_floats_wide(void);

/* How many threads it gives one call, and how many cores they have. */
int dgb_system_threads(void);
int dgb_system_cores(void);

#endif
