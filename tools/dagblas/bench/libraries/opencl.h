/* The OpenCL queue and buffers that our kernels and CLBlast share. */
#ifndef DGB_BENCH_OPENCL_H
#define DGB_BENCH_OPENCL_H

#include "bench/library.h"

#include <dagblas_cl.h>

extern cl_command_queue opencl_queue;

/* By its number in `dagblas info`, before the first opencl_open. */
void opencl_choose_device(int listed);

/* Complains of any error. */
bool opencl_ok(cl_int status, const char *what);

const char *opencl_open(void);
space *opencl_memory(const problem *p);
bool opencl_wait(trial *t);

/* Makes the driver load all that any program needs: a context, a queue and its compiler. */
bool opencl_start_driver(void);

#endif
