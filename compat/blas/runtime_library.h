/* libdagblas, which a program that makes only small calls never even loads. */
#ifndef DGB_COMPAT_BLAS_RUNTIME_LIBRARY_H
#define DGB_COMPAT_BLAS_RUNTIME_LIBRARY_H

#include "common/machine/symbol.h"
#include "dagblas.h"

/* The first call loads and starts the runtime. Returns whether to use it: unless that is
 * `demanded`, only if it has a GPU, and never in a child forked since then. */
bool dgb_runtime_open(bool demanded);
bool dgb_runtime_is_open(void);
bool dgb_runtime_is_given_up(void);

dgb_function *dgb_runtime_entry(const char *symbol);

/* One of the runtime's functions, once it is open: DGB_RUNTIME(dagblas_wait)(&request). */
#define DGB_RUNTIME(function) ((__typeof__(function) *)dgb_runtime_entry(#function))

#endif
