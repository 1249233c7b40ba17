/* The little of the CUDA runtime that NVIDIA's peers need. */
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
space *cuda_device_memory(const problem *p);
bool cuda_restore(trial *t, operand_name name);

/* Device memory beside the operands, which lasts until the next call of either function. NULL after
 * a complaint. The list has the address of each member of C. */
void *cuda_scratch(size_t bytes);
void *cuda_list_of_members(const problem *p, operand_name name, void *array);

/* Ordinary memory, or CUDA's own page-locked memory if the problem's data is pinned. CUDA gains
 * nothing from memory that OpenCL has locked. */
space *cuda_host_memory(const problem *p);

/* These complain when they fail. The copies do not wait. */
bool cuda_create_stream(void **stream);
bool cuda_start_upload(void *array, const void *host, size_t bytes, void *stream);
bool cuda_start_download(void *host, const void *array, size_t bytes, void *stream);

#endif
