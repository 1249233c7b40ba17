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

/* Ordinary memory, or CUDA's own page-locked memory if the problem's data is pinned. CUDA gains
 * nothing from memory that OpenCL has locked. */
space *cuda_host_memory(const problem *p);

/* These complain when they fail. The copies do not wait. */
bool cuda_create_stream(void **stream);
bool cuda_start_upload(void *array, const void *host, size_t bytes, void *stream);
bool cuda_start_download(void *host, const void *array, size_t bytes, void *stream);

#endif
