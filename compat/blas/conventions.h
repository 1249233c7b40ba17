/* How a BLAS takes its arguments and gives its results, which small calls find out. */
#ifndef DGB_COMPAT_BLAS_CONVENTIONS_H
#define DGB_COMPAT_BLAS_CONVENTIONS_H

#include <stdbool.h>

#include "dagblas/types.h"

/* `symbol` is one of the library's. Its prefix and suffix say which of its interfaces is meant. */

bool dgb_takes_long_integers(void *library, const char *symbol);

/* Whether a Fortran function's result of this type comes otherwise than from gfortran. MKL and f2c
 * pass the address of a complex one before the other arguments; f2c returns a float as a double. */
bool dgb_returns_otherwise(void *library, const char *symbol, dagblas_type result);

/* Whether this thread is in one of those calls, which may call the drop-in in turn. */
bool dgb_is_trying_a_library(void);

#endif
