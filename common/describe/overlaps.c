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

/* The distinct rectangles of one operand over the whole call, in order. */
typedef struct rect_list {
    int operand;
    dgb_rect *rects; /* NULL until they are needed */
    int64_t count;
    bool is_spread; /* each ends before the next starts */
    dgb_rect single;
} rect_list;

static dagblas_status list_rects(const dgb_args *args, const dgb_description *description,
                                 rect_list *list)
{
    if (list->rects)
        return DAGBLAS_SUCCESS;
    const dgb_op *const end = description->ops + description->count;
    int64_t count = 0;
    for (const dgb_op *op = description->ops; op < end; op++)
        count += places_of(op, &op->operand[list->operand]);
    list->rects = count > 1 ? malloc((size_t)count * sizeof *list->rects) : &list->single;
    if (!list->rects)
        return DGB_FAIL_NO_MEMORY();

    count = 0;
    for (const dgb_op *op = description->ops; op < end; op++)
        for (int64_t problem = 0; problem < places_of(op, &op->operand[list->operand]); problem++)
            list->rects[count++] = rect_of(args, &op->operand[list->operand], problem);
    list->count = dgb_rect_list_sort(list->rects, count);
    list->is_spread = true;
    for (int64_t i = 1; i < list->count && list->is_spread; i++)
        list->is_spread = dgb_rect_end(&list->rects[i - 1]) <= list->rects[i].start;
    return DAGBLAS_SUCCESS;
}

static void free_rects(rect_list *list)
{
    if (list->rects != &list->single)
        free(list->rects);
}

/* Whether the bytes from start to end lie between the rectangles of a spread list. */
static bool is_in_gap(const rect_list *list, int64_t start, int64_t end)
{
    const dgb_rect *last_before_end = list->rects;
    for (int64_t left = list->count; left > 1; left -= left / 2)
        last_before_end += last_before_end[left / 2].start < end ? left / 2 : 0;
    return last_before_end->start >= end || dgb_rect_end(last_before_end) <= start;
}

/* True for arrays that were allocated one by one, and much cheaper than sorting them. */
static bool lies_in_gaps(const dgb_args *args, const dgb_description *description, int operand,
                         const rect_list *list)
{
    for (const dgb_op *op = description->ops; op < description->ops + description->count; op++) {
        const dgb_view *view = &op->operand[operand];
        for (int64_t problem = 0; problem < places_of(op, view); problem++) {
            const int64_t start = dgb_start_of(args, view, problem);
            if (!is_in_gap(list, start, start + dgb_span_of(view)))
                return false;
        }
    }
    return true;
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
                                           rect_list *outputs)
{
    const dgb_op *op = description->ops;
    const dgb_view *view = &op->operand[outputs->operand];
    int64_t places = places_of(op, view);
    bool overlap;
    if (dgb_has_lists(args)) {
        DGB_TRY(list_rects(args, description, outputs));
        places = outputs->count;
        overlap =
            !outputs->is_spread && dgb_rect_list_overlaps_itself(outputs->rects, outputs->count);
    } else {
        overlap = strided_problems_overlap(args, op, view);
    }
    const dgb_role role = args->operand[outputs->operand].role;
    const dagblas_status status = dgb_role_status(DAGBLAS_OVERLAPPING_A, role);
    if (overlap)
        return DGB_REFUSE(args, status,
                          "the outputs %s of two problems share bytes without being the same",
                          dgb_role_name(role));
    if (dgb_opcode_has(op->code, DGB_OWNS_OUTPUTS) && places < op->batch)
        return DGB_REFUSE(args, status, "two problems have the same output %s",
                          dgb_role_name(role));
    return DAGBLAS_SUCCESS;
}

/* Where each element of the output depends only on the same element of another operand, that one
 * may be the output itself. */
static bool is_in_step(const dgb_op *op, const dgb_view *x, const dgb_view *y)
{
    const bool are_a_and_b = x < &op->c && y < &op->c;
    const bool are_alike = dgb_vector_step(x) == dgb_vector_step(y) && x->stride == y->stride;
    switch (op->code) {
    case DGB_ROT:
    case DGB_ROTM:
    case DGB_SWAP:
    case DGB_COPY:
    case DGB_AXPBY:
    case DGB_AXPY_INDIRECT:
    case DGB_AYPX_INDIRECT:
    case DGB_AXPBY_INDIRECT:
        return are_a_and_b && are_alike;
    case DGB_HAD:
    case DGB_SCALAR_ADD:
    case DGB_SCALAR_MUL:
    case DGB_SCALAR_DIV:
    case DGB_SCALAR_SQRT:
        return are_alike;
    case DGB_GEAM:
    case DGB_DGMM:
    case DGB_DGSM:
        return (y == &op->a || op->code == DGB_GEAM) && x->ld == y->ld &&
               x->transposed == y->transposed;
    default:
        return false;
    }
}

static bool is_output_itself(const dgb_args *args, const dgb_op *op, const dgb_view *x,
                             const dgb_view *y)
{
    if (!is_in_step(op, x, y))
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
                                           rect_list *outputs, int other)
{
    const dgb_op *op = description->ops;
    if (is_output_itself(args, op, &op->operand[outputs->operand], &op->operand[other]))
        return DAGBLAS_SUCCESS;
    DGB_TRY(list_rects(args, description, outputs));
    if (outputs->is_spread && lies_in_gaps(args, description, other, outputs))
        return DAGBLAS_SUCCESS;

    rect_list others = {.operand = other};
    DGB_TRY(list_rects(args, description, &others));
    const bool overlap =
        dgb_rect_lists_overlap(outputs->rects, outputs->count, others.rects, others.count);
    free_rects(&others);

    const dgb_role role = args->operand[outputs->operand].role;
    if (overlap)
        return DGB_REFUSE(args, dgb_role_status(DAGBLAS_OVERLAPPING_A, role),
                          "the output %s shares bytes with %s", dgb_role_name(role),
                          dgb_role_name(args->operand[other].role));
    return DAGBLAS_SUCCESS;
}

static dagblas_status check_output(const dgb_args *args, const dgb_description *description,
                                   rect_list *outputs)
{
    if (args->batching != DGB_SINGLE)
        DGB_TRY(check_problems_apart(args, description, outputs));
    for (int other = 0; other < DGB_OPERANDS; other++)
        if (other != outputs->operand && reaches_meet(args, description, outputs->operand, other))
            DGB_TRY(check_operands_apart(args, description, outputs, other));
    return DAGBLAS_SUCCESS;
}

dagblas_status dgb_check_overlaps(const dgb_args *args, const dgb_description *description)
{
    dagblas_status status = DAGBLAS_SUCCESS;
    for (int i = 0; i < DGB_OPERANDS && status == DAGBLAS_SUCCESS; i++) {
        if (!dgb_writes(description->reach[i].use))
            continue;
        rect_list outputs = {.operand = i};
        status = check_output(args, description, &outputs);
        free_rects(&outputs);
    }
    return status;
}
