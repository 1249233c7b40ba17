/* Finds the system's BLAS. The runtime and the drop-in each have this compiled in, so that both use
 * one library and one pool of threads. */
#ifndef DGB_COMMON_MACHINE_HOST_BLAS_H
#define DGB_COMMON_MACHINE_HOST_BLAS_H

#include <stdbool.h>

#include "common/machine/symbol.h"

/* Under `dagblas run`, libblas.so.3 is ours, and the real one has this name. */
#define DGB_HIDDEN_BLAS "libdagblas_hidden_blas.so"

enum { DGB_HOST_BLAS_FAILURE_BYTES = 1024 };

/* Why a library cannot serve the caller, or NULL. */
typedef const char *dgb_host_blas_check(void *library);

/* A private handle, so that its symbols are never ours; or NULL, with a sentence in `failure`. */
void *dgb_host_blas_open(dgb_host_blas_check *fault_of, char failure[DGB_HOST_BLAS_FAILURE_BYTES]);

/* Whether a soname, or a function, is that of any build of the drop-in, under any file name. */
bool dgb_is_drop_in_name(const char *soname);
bool dgb_is_in_drop_in(dgb_function *function);

/* Tries a library's dcopy, to learn whether its integers have 64 bits. False for NULL. */
bool dgb_copy_takes_long_integers(dgb_function *dcopy, bool is_cblas);

/* Tells how many threads a library spreads a large operation over, which a program may change.
 * BLIS says -1 for its default, which is one. */
typedef int dgb_thread_counter(void);

/* Never NULL: a library that does not tell counts as having one thread. */
dgb_thread_counter *dgb_host_blas_thread_counter(void *library);

#endif
