/* From a typed entry's arguments to operations: every check and every reduction. */
#ifndef DGB_COMMON_DESCRIBE_H
#define DGB_COMMON_DESCRIBE_H

#include "common/op.h"
#include "dagblas/status.h"

/* A call's arguments as the program gave them. */
typedef struct dgb_args dgb_args;

/* Host memory that a call reads before it returns. */
typedef struct dgb_scalar_source {
    const void *address; /* NULL if the scalar came by value */
    int64_t bytes;
} dgb_scalar_source;

/* The bytes between the first and the last that a call references of one array argument, over all
 * its problems: host addresses, or offsets in a cl_mem. */
typedef struct dgb_reach {
    int64_t start, end;
    dgb_use use; /* DGB_UNUSED if it references none */
} dgb_reach;

/* What one call does: one operation, or one for each group of a grouped batch, in order. None of
 * them is DGB_NOTHING, so count may be 0. They point into the program's arrays of pointers, offsets
 * and scalars, and so last only until the entry returns. */
typedef struct dgb_description {
    const char *name; /* of the entry; static */
    dgb_op *ops;
    int64_t count;
    dgb_scalar_source alpha, beta;
    /* After a quick return outside a batch: the output that stays as it is, unchecked. Else NULL.
     */
    const dgb_view *idle_output;
    dgb_reach reach[DGB_OPERANDS]; /* in the order of dgb_args */
    dgb_op single;                 /* where ops points in the common case */
} dgb_description;

/* On an error, sets the message and leaves an empty description, which need not be freed. */
dagblas_status dgb_describe(const dgb_args *args, dgb_description *description);
void dgb_description_free(dgb_description *description);

#endif
