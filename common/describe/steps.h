/* The steps that dgb_describe takes for every family, in their order. Until the last one, each
 * operand stays in the place of its argument, so that an error can name it. */
#ifndef DGB_COMMON_DESCRIBE_STEPS_H
#define DGB_COMMON_DESCRIBE_STEPS_H

#include "common/describe/check.h"

/* Runs the describer and then dgb_take_scalars. */
dagblas_status dgb_describe_one(const dgb_args *args, dgb_op *op);

/* The same for each group of a grouped batch. It allocates the operations, even on an error. */
dagblas_status dgb_describe_groups(const dgb_args *args, dgb_description *description);

/* Copies the scalars, and removes whatever their values leave unreferenced: maybe everything. */
dagblas_status dgb_take_scalars(const dgb_args *args, dgb_op *op);

/* Checks that each referenced array has a possible address and size, and finds its reach. */
dagblas_status dgb_check_addresses(const dgb_args *args, dgb_description *description);

/* Refuses an output that shares bytes with another operand. */
dagblas_status dgb_check_overlaps(const dgb_args *args, const dgb_description *description);

/* Moves and transposes operands into the form that op.h promises. */
void dgb_normalize(dgb_op *op);

/* The bytes from the first of a stored array to just past its last, saturated. */
static inline int64_t dgb_span_of(const dgb_view *view)
{
    const int64_t last_column = dgb_saturated_product(view->cols - 1, view->ld);
    return dgb_saturated_product(dgb_saturated_sum(last_column, view->rows),
                                 dgb_size_of(view->type));
}

/* Where a problem's array starts, saturated: a host address, or a byte offset in a cl_mem. */
static inline int64_t dgb_start_of(const dgb_args *args, const dgb_view *view, int64_t problem)
{
    const void *base = view->pointers ? view->pointers[problem] : view->base;
    const int64_t offset =
        view->offsets
            ? view->offsets[problem]
            : dgb_saturated_sum(view->offset, dgb_saturated_product(problem, view->stride));
    return dgb_saturated_sum(args->in_buffers ? 0 : (int64_t)(intptr_t)base,
                             dgb_saturated_product(offset, dgb_size_of(view->type)));
}

#endif
