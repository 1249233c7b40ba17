/* Launching a kernel:
 *
 *     const dgb_launch launch = {.program = {.file = "level1/update.cl", .type = op->type},
 *                                .kernel = "scal", .groups = {groups}, .group_size = {256}};
 *     return DGB_LAUNCH(stream, &launch, dgb_arg_long(n), dgb_arg_number(op->type, op->alpha),
 *                       dgb_arg_buffer(x->base));
 */
#ifndef DGB_KERNELS_CORE_LAUNCH_H
#define DGB_KERNELS_CORE_LAUNCH_H

#include "kernels/core/program.h"

typedef struct dgb_launch {
    dgb_recipe program;
    const char *kernel;
    int64_t groups[3], group_size[3]; /* 0 counts as 1 */
    bool writes_only_workspace;       /* so that a later failure leaves the operands intact */
} dgb_launch;

/* A kernel argument: `size` bytes at `address`, or else in `value`. */
typedef struct dgb_arg {
    size_t size;
    const void *address;
    union {
        cl_mem buffer;
        cl_int int32;
        cl_long int64;
        cl_double parts[4]; /* a number, or a small struct */
    } value;
} dgb_arg;

/* A cl_mem, which may be NULL. */
static inline dgb_arg dgb_arg_buffer(void *buffer)
{
    return (dgb_arg){.size = sizeof(cl_mem), .value.buffer = buffer};
}

static inline dgb_arg dgb_arg_int(int value)
{
    return (dgb_arg){.size = sizeof(cl_int), .value.int32 = value};
}

static inline dgb_arg dgb_arg_long(int64_t value)
{
    return (dgb_arg){.size = sizeof(cl_long), .value.int64 = value};
}

/* The prelude's `number` for that precision: a float for half. */
static inline dgb_arg dgb_arg_number(dagblas_type type, dgb_scalar value)
{
    const dagblas_type compute = dgb_types[type].compute;
    dgb_arg arg = {.size = (size_t)dgb_size_of(compute)};
    dgb_scalar_store(compute, &arg.value, 0, value);
    return arg;
}

/* A struct by value. Members that are all cl_long lie alike on the host and on the device. The
 * kernel must take it as const: PoCL lets the work-items share one copy. */
#define DGB_ARG_STRUCT(pointer) ((dgb_arg){.size = sizeof *(pointer), .address = (pointer)})

/* Builds the program if need be and enqueues the kernel. Safe from many threads. */
dagblas_status dgb_launch_kernel(dgb_stream *stream, const dgb_launch *launch, const dgb_arg *args,
                                 size_t count);

#define DGB_LAUNCH(stream, launch, ...)                               \
    dgb_launch_kernel(stream, launch, (const dgb_arg[]){__VA_ARGS__}, \
                      sizeof((const dgb_arg[]){__VA_ARGS__}) / sizeof(dgb_arg))

/* The most work-groups that every device takes in the second and third dimension. */
enum { DGB_MAX_GROUPS = 65535 };

#endif
