/* libdagblas, which a program that makes only small calls never even loads. */
#ifndef DGB_COMPAT_BLAS_RUNTIME_LIBRARY_H
#define DGB_COMPAT_BLAS_RUNTIME_LIBRARY_H

#include "common/machine/symbol.h"
#include "common/machine/tally.h"
#include "dagblas.h"

/* The first call loads and starts the runtime. Returns DGB_OFFLOADED, or why it is not to be used:
 * unless it is `demanded`, it needs a GPU, and a child forked since then cannot use it. */
dgb_outcome dgb_runtime_open(bool demanded);
bool dgb_runtime_is_tried(void);
bool dgb_runtime_has_gpu(void); /* and has been started */

dgb_function *dgb_runtime_entry(const char *symbol);

/* One of the runtime's functions, once it is open: DGB_RUNTIME(dagblas_wait)(&request). */
#define DGB_RUNTIME(function) ((__typeof__(function) *)dgb_runtime_entry(#function))

#endif
