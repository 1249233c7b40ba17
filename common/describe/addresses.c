#include "common/describe/steps.h"

/* Leaves room to add a span to any start. */
#define MAX_ADDRESS (INT64_MAX - DGB_MAX_BYTES)

/* One array argument of one operation. */
typedef struct array {
    const dgb_args *args;
    const dgb_view *view;
    dgb_role role;
    int64_t span;
} array;

static dagblas_status check_not_null(const array *it)
{
    const dagblas_status status = dgb_role_status(DAGBLAS_NULL_A, it->role);
    if (!it->view->base && !it->view->pointers)
        return DGB_REFUSE(it->args, status, "%s is NULL", dgb_role_name(it->role));
    if (it->args->in_buffers && dgb_has_lists(it->args) && !it->view->offsets &&
        it->role != DGB_INFO)
        return DGB_REFUSE(it->args, status, "%s_offsets is NULL", dgb_role_name(it->role));
    return DAGBLAS_SUCCESS;
}

static dagblas_status refuse_start(const array *it, int64_t problem, int64_t start)
{
    const dgb_args *args = it->args;
    const char *name = dgb_role_name(it->role);
    const int64_t element = start / dgb_size_of(it->view->type);
    const dagblas_status status = args->in_buffers && start < 0
                                      ? dgb_role_status(DAGBLAS_INVALID_OFFSET_A, it->role)
                                      : DAGBLAS_TOO_LARGE;
    if (args->in_buffers)
        dgb_set_message("%s: %s starts outside its buffer, at element %" PRId64, args->name, name,
                        element);
    else
        dgb_set_message("%s: %s lies outside the address space", args->name, name);
    if (args->batching != DGB_SINGLE)
        dgb_set_message("%s, in problem %" PRId64, dagblas_last_error(), problem);
    return status;
}

static dagblas_status extend_by_problem(const array *it, int64_t problem, dgb_reach *reach)
{
    if (it->view->pointers && !it->view->pointers[problem])
        return DGB_REFUSE(it->args, dgb_role_status(DAGBLAS_NULL_A, it->role),
                          "%s is NULL, in problem %" PRId64, dgb_role_name(it->role), problem);
    const int64_t start = dgb_start_of(it->args, it->view, problem);
    if (start < 0 || start > (it->args->in_buffers ? DGB_MAX_BYTES : MAX_ADDRESS))
        return refuse_start(it, problem, start);
    reach->start = dgb_min(reach->start, start);
    reach->end = dgb_max(reach->end, start + it->span);
    return DAGBLAS_SUCCESS;
}

static dagblas_status extend(const array *it, int64_t batch, dgb_reach *reach)
{
    const dgb_view *view = it->view;
    const int64_t steps = dgb_max(batch - 1, 0);
    const int64_t travel =
        dgb_saturated_product(steps, dgb_saturated_product(view->stride, dgb_size_of(view->type)));
    DGB_TRY(check_not_null(it));
    if (it->span > DGB_MAX_BYTES)
        return DGB_REFUSE(it->args, DAGBLAS_TOO_LARGE,
                          "%s, stored as %" PRId64 " x %" PRId64 " with columns %" PRId64
                          " apart, is larger than any memory",
                          dgb_role_name(it->role), view->rows, view->cols, view->ld);
    if (travel > DGB_MAX_BYTES || travel < -DGB_MAX_BYTES)
        return DGB_REFUSE(it->args, DAGBLAS_TOO_LARGE,
                          "%s, with %" PRId64 " problems %" PRId64
                          " apart, is larger than any memory",
                          dgb_role_name(it->role), batch, view->stride);

    reach->use |= view->use;
    /* With a stride, the first and the last problem are the extremes. */
    const int64_t step = dgb_has_lists(it->args) ? 1 : dgb_max(steps, 1);
    for (int64_t problem = 0; problem <= steps; problem += step)
        DGB_TRY(extend_by_problem(it, problem, reach));
    return DAGBLAS_SUCCESS;
}

dagblas_status dgb_check_addresses(const dgb_args *args, dgb_description *description)
{
    for (int i = 0; i < DGB_OPERANDS; i++) {
        description->reach[i] = (dgb_reach){INT64_MAX, 0, DGB_UNUSED};
        for (const dgb_op *op = description->ops; op < description->ops + description->count;
             op++) {
            const dgb_view *view = &op->operand[i];
            if (view->use == DGB_UNUSED)
                continue;
            const array it = {args, view, args->operand[i].role, dgb_span_of(view)};
            DGB_TRY(extend(&it, op->batch, &description->reach[i]));
        }
    }
    return DAGBLAS_SUCCESS;
}
