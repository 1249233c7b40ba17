/* A trial's arguments in the forms that the typed entries take. */
#ifndef DGB_TESTS_NUMERICS_ENGINE_CALL_H
#define DGB_TESTS_NUMERICS_ENGINE_CALL_H

#include "dagblas/runtime.h"
#include "tests/numerics/engine/trial.h"

/* An entry passes those members that its parameter has. */
typedef struct argument {
    unsigned option;
    int64_t size;
    float as_float;
    double as_double;
    void *address; /* of a complex scalar, an array, or a list of values or of arrays */
    cl_mem buffer;
    int64_t offset, step, stride;
    int64_t *offsets, *steps;
} argument;

/* What surrounds a routine's own arguments, in either library. */
typedef struct venue {
    dagblas_context *ctx;
    dagblas_request **request;
    cl_command_queue queue;
    cl_uint wait_count;
    const cl_event *wait_list;
    cl_event *event;
} venue;

/* One for each of `entries`, for the library that the program is linked with. */
typedef dagblas_status invoker(const argument *arguments, const venue *on);
extern invoker *const invokers[];

typedef struct call {
    const entry *entry;
    argument arguments[MAX_PARAMETERS];
    /* Holds the scalars and the lists. */
    char *pool;
    size_t pool_used;
} call;

/* The trial's arrays must be lent. */
call call_of(trial *t);
/* Overwrites the scalars and the lists, and frees them. */
void call_destroy(call *c);

static inline dagblas_status call_invoke(const call *c, const venue *on)
{
    return invokers[c->entry - entries](c->arguments, on);
}

#endif
