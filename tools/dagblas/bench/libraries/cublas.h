/* What the peers that use cuBLAS share. */
#ifndef DGB_BENCH_CUBLAS_H
#define DGB_BENCH_CUBLAS_H

#include "cuda.h"

/* The shared library, after cublas_load. */
extern void *cublas_library;

/* Both return NULL, or why cuBLAS cannot be used. A session is what cuBLAS calls a handle. */
const char *cublas_load(void);
const char *cublas_open_session(void **session, void *stream);

/* Complains of any error. */
bool cublas_ok(int status);

void *cublas_find(const problem *p);

/* As cuBLAS and cuSOLVER spell it, such as "Dpotrf" or "DtrsmBatched". */
routine_name name_with_lists(const problem *p);

/* Adds all arguments of a call on device arrays, and prepares the session for it. */
bool cublas_add_arguments(call *c, void *session, const problem *p, void *const arrays[OPERANDS]);

#endif
