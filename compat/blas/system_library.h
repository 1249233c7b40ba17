/* The system's BLAS, behind a private handle, so that its symbols are never ours. */
#ifndef DGB_COMPAT_BLAS_SYSTEM_LIBRARY_H
#define DGB_COMPAT_BLAS_SYSTEM_LIBRARY_H

#include <stdatomic.h>

#include "compat/blas/symbol.h"

/* NULL if it has no such function. */
dgb_function *dgb_system_find(const char *symbol);

/* Gives up if it has none. */
dgb_function *dgb_system_require(const char *symbol);

/* Static, one for each symbol, so that it is looked up once. */
typedef _Atomic(dgb_function *) dgb_system_slot;

static inline dgb_function *dgb_system_entry(dgb_system_slot *slot, const char *symbol)
{
    dgb_function *entry = *slot;
    if (!entry) {
        entry = dgb_system_require(symbol);
        *slot = entry;
    }
    return entry;
}

/* How many cores it competes with. */
int dgb_system_cores(void);

#endif
