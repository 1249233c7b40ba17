/* The little of the CUDA runtime that the cuBLAS peers need. */
#ifndef DGB_BENCH_CUDA_H
#define DGB_BENCH_CUDA_H

#include "bench/library.h"

/* Returns NULL, or why CUDA cannot be used. */
const char *cuda_open(void);

/* A library of the toolkit, such as "cublas", or NULL. */
void *cuda_load(const char *name);

int cuda_device_count(void);
bool cuda_wait(trial *t);

/* On device 0. */
extern space cuda_memory;

/* If the problem's data is pinned, page-locks the ordinary arrays until cuda_unlock_arrays. CUDA
 * gains nothing from memory that OpenCL has locked. */
bool cuda_lock_arrays(const problem *p);
void cuda_unlock_arrays(void);

#endif
