/* Finds the system's BLAS. The runtime and the drop-in each have this compiled in, so that both use
 * one library and one pool of threads. */
#ifndef DGB_COMMON_MACHINE_HOST_BLAS_H
#define DGB_COMMON_MACHINE_HOST_BLAS_H

enum { DGB_HOST_BLAS_FAILURE_BYTES = 1024 };

/* Why a library cannot serve the caller, or NULL. */
typedef const char *dgb_host_blas_check(void *library);

/* A private handle, so that its symbols are never ours; or NULL, with a sentence in `failure`. */
void *dgb_host_blas_open(dgb_host_blas_check *fault_of, char failure[DGB_HOST_BLAS_FAILURE_BYTES]);

/* Tells how many threads a library spreads a large operation over, which a program may change.
 * BLIS says -1 for its default, which is one. */
typedef int dgb_thread_counter(void);

/* Never NULL: a library that does not tell counts as having one thread. */
dgb_thread_counter *dgb_host_blas_thread_counter(void *library);

#endif
