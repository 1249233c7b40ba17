/* Most calls are settled by their operands' reaches alone. The exact tests run only for operands
 * that interleave, such as blocks of one matrix. */
#include "common/describe/steps.h"
#include "common/rect.h"

#include <stdlib.h>

static dgb_rect rect_of(const dgb_args *args, const dgb_view *view, int64_t problem)
{
    dgb_rect rect = dgb_rect_of_view(view, 0);
    rect.start = dgb_start_of(args, view, problem);
    return rect;
}

/* How many places an operand takes, at most, over the problems of an operation. */
static int64_t places_of(const dgb_op *op, const dgb_view *view)
{
    if (view->use == DGB_UNUSED)
        return 0;
    return view->pointers || view->offsets || view->stride != 0 ? op->batch : 1;
}

/* The distinct rectangles of one operand over the whole call. */
typedef struct rect_list {
    dgb_rect *rects;
    int64_t count;
    dgb_rect single;
} rect_list;

static bool list_rects(const dgb_args *args, const dgb_description *description, int operand,
                       rect_list *list)
{
    const dgb_op *const end = description->ops + description->count;
    int64_t count = 0;
    for (const dgb_op *op = description->ops; op < end; op++)
        count += places_of(op, &op->operand[operand]);
    list->rects = count > 1 ? malloc((size_t)count * sizeof *list->rects) : &list->single;
    if (!list->rects)
        return false;

    count = 0;
    for (const dgb_op *op = description->ops; op < end; op++)
        for (int64_t problem = 0; problem < places_of(op, &op->operand[operand]); problem++)
            list->rects[count++] = rect_of(args, &op->operand[operand], problem);
    list->count = dgb_rect_list_sort(list->rects, count);
    return true;
}

static void free_rects(rect_list *list)
{
    if (list->rects != &list->single)
        free(list->rects);
}

/* Problems p and q of a strided batch meet only if the first and problem q - p do. */
static bool strided_problems_overlap(const dgb_args *args, const dgb_op *op, const dgb_view *view)
{
    const dgb_rect first = rect_of(args, view, 0);
    for (int64_t problem = 1; problem < places_of(op, view); problem++) {
        const dgb_rect other = rect_of(args, view, problem);
        if (llabs(other.start - first.start) >= dgb_span_of(view))
            return false;
        if (dgb_rects_overlap(&first, &other))
            return true;
    }
    return false;
}

static dagblas_status check_problems_apart(const dgb_args *args, const dgb_description *description,
                                           int output)
{
    bool overlap;
    if (dgb_has_lists(args)) {
        rect_list list;
        if (!list_rects(args, description, output, &list))
            return DGB_FAIL_NO_MEMORY();
        overlap = dgb_rect_list_overlaps_itself(list.rects, list.count);
        free_rects(&list);
    } else {
        const dgb_op *op = description->ops;
        overlap = strided_problems_overlap(args, op, &op->operand[output]);
    }
    const dgb_role role = args->operand[output].role;
    if (overlap)
        return DGB_REFUSE(args, dgb_role_status(DAGBLAS_OVERLAPPING_A, role),
                          "the outputs %s of two problems share bytes without being the same",
                          dgb_role_name(role));
    return DAGBLAS_SUCCESS;
}

/* Where each element of the result depends only on the same element of each vector, a vector may be
 * given twice. */
static bool is_same_vector(const dgb_args *args, const dgb_op *op, const dgb_view *x,
                           const dgb_view *y)
{
    const bool is_pair = op->code == DGB_ROT || op->code == DGB_ROTM || op->code == DGB_SWAP ||
                         op->code == DGB_COPY || op->code == DGB_AXPBY;
    if (op->code != DGB_HAD && !(is_pair && x != &op->c && y != &op->c))
        return false;
    if (dgb_vector_step(x) != dgb_vector_step(y) || x->stride != y->stride)
        return false;
    for (int64_t problem = 0; problem < (dgb_has_lists(args) ? op->batch : 1); problem++)
        if (dgb_start_of(args, x, problem) != dgb_start_of(args, y, problem))
            return false;
    return true;
}

static bool reaches_meet(const dgb_args *args, const dgb_description *description, int i, int j)
{
    const dgb_reach *first = &description->reach[i], *second = &description->reach[j];
    return first->start < second->end && second->start < first->end &&
           (!args->in_buffers || args->operand[i].base == args->operand[j].base);
}

static dagblas_status check_operands_apart(const dgb_args *args, const dgb_description *description,
                                           int output, int other)
{
    const dgb_op *op = description->ops;
    if (is_same_vector(args, op, &op->operand[output], &op->operand[other]))
        return DAGBLAS_SUCCESS;

    rect_list outputs = {0}, others = {0};
    const bool listed = list_rects(args, description, output, &outputs) &&
                        list_rects(args, description, other, &others);
    const bool overlap =
        listed && dgb_rect_lists_overlap(outputs.rects, outputs.count, others.rects, others.count);
    free_rects(&outputs);
    free_rects(&others);

    const dgb_role role = args->operand[output].role;
    if (overlap)
        return DGB_REFUSE(args, dgb_role_status(DAGBLAS_OVERLAPPING_A, role),
                          "the output %s shares bytes with %s", dgb_role_name(role),
                          dgb_role_name(args->operand[other].role));
    return listed ? DAGBLAS_SUCCESS : DGB_FAIL_NO_MEMORY();
}

dagblas_status dgb_check_overlaps(const dgb_args *args, const dgb_description *description)
{
    for (int output = 0; output < DGB_OPERANDS; output++) {
        if (!dgb_writes(description->reach[output].use))
            continue;
        if (args->batching != DGB_SINGLE)
            DGB_TRY(check_problems_apart(args, description, output));
        for (int other = 0; other < DGB_OPERANDS; other++)
            if (other != output && reaches_meet(args, description, output, other))
                DGB_TRY(check_operands_apart(args, description, output, other));
    }
    return DAGBLAS_SUCCESS;
}
