#include "runtime/graph/marks.h"

#include "runtime/graph/call.h"

static LIST_HEAD(, dgb_marks) all_marks;
static int64_t first_expiry = INT64_MAX; /* no marks have a smaller last_affected */

/* ---- The spans that a node reads or writes ---- */

/* Each of these stops, and returns true, as soon as a visit does. */
typedef bool span_visitor(dgb_byte_set *set, dgb_span span);

static bool visit_rect(const dgb_rect *rect, span_visitor *visit, dgb_byte_set *set)
{
    for (int64_t run = 0; run < rect->count; run++) {
        const int64_t start = rect->start + run * rect->pitch;
        if (visit(set, (dgb_span){start, start + rect->run}))
            return true;
    }
    return false;
}

static bool visit_view(const dgb_view *view, span_visitor *visit, dgb_byte_set *set)
{
    const dgb_rect rect = dgb_rect_of_host_view(view);
    if (view->part == DGB_WHOLE || view->storage != DGB_FULL)
        return visit_rect(&rect, visit, set);
    const int64_t size = dgb_size_of(view->type), skipped = view->unit_diagonal;
    for (int64_t col = 0; col < view->cols; col++) {
        const int64_t start = rect.start + col * view->ld * size;
        const int64_t top = view->part == DGB_LOWER ? col + skipped : 0;
        const int64_t bottom = view->part == DGB_LOWER ? view->rows : col + 1 - skipped;
        if (top < bottom && visit(set, (dgb_span){start + top * size, start + bottom * size}))
            return true;
    }
    return false;
}

static bool visit_operation(const dgb_op *op, dgb_use use, span_visitor *visit, dgb_byte_set *set)
{
    for (int64_t p = 0; p < dgb_max(op->batch, 1); p++)
        for (int i = 0; i < DGB_OPERANDS; i++) {
            const dgb_view view = dgb_operand_of_problem(op, i, p);
            if ((view.use & use) && visit_view(&view, visit, set))
                return true;
        }
    return false;
}

static bool visit_node(const dgb_node *node, dgb_use use, span_visitor *visit, dgb_byte_set *set)
{
    for (int i = 0; i < node->view_count; i++)
        if ((node->views[i].use & use) && visit_view(&node->views[i], visit, set))
            return true;
    for (int64_t i = 0; i < node->task.op_count; i++)
        if (visit_operation(&node->task.ops[i], use, visit, set))
            return true;
    return false;
}

static bool fails_to_add(dgb_byte_set *set, dgb_span span)
{
    return !dgb_byte_set_add(set, span);
}

/* A quick test that spares most nodes the walk over their spans. */
static bool is_near(const dgb_node *node, dgb_marks *marks)
{
    for (int i = 0; i < node->access_count; i++) {
        const dgb_footprint *footprint = &node->accesses[i].tile->data.footprint;
        if (dgb_byte_set_meets(&marks->bytes, (dgb_span){footprint->start, footprint->end}))
            return true;
    }
    return false;
}

/* ---- Marks ---- */

dgb_failure *dgb_marks_read_by(const dgb_node *node)
{
    for (dgb_marks *marks = LIST_FIRST(&all_marks); marks; marks = LIST_NEXT(marks, link)) {
        const int64_t serial = node->call->serial;
        if (serial < marks->call->serial || serial > marks->last_affected)
            continue;
        if (marks->covers_everything ||
            (is_near(node, marks) && visit_node(node, DGB_READ, dgb_byte_set_meets, &marks->bytes)))
            return marks->call->failure;
    }
    return NULL;
}

static dgb_marks *marks_of(dgb_call *call)
{
    dgb_marks *marks = &call->marks;
    if (!marks->is_listed) {
        *marks = (dgb_marks){.is_listed = true, .last_affected = INT64_MAX, .call = call};
        LIST_INSERT_HEAD(&all_marks, marks, link);
        call->references++;
    }
    return marks;
}

void dgb_mark_outputs(const dgb_node *node)
{
    dgb_marks *marks = marks_of(node->call);
    marks->covers_everything |= visit_node(node, DGB_WRITE, fails_to_add, &marks->bytes);
}

void dgb_mark_footprint(dgb_call *call, const dgb_footprint *footprint)
{
    dgb_marks *marks = marks_of(call);
    for (int64_t i = 0; i < footprint->count; i++)
        marks->covers_everything |=
            visit_rect(&dgb_footprint_rects(footprint)[i], fails_to_add, &marks->bytes);
}

static void discard(dgb_marks *marks)
{
    LIST_REMOVE(marks, link);
    marks->is_listed = false;
    dgb_byte_set_clear(&marks->bytes);
    dgb_call_release(marks->call);
}

/* Without memory the marks stay, which is the safe side. */
void dgb_unmark_outputs(const dgb_node *node)
{
    dgb_byte_set written = {0};
    for (dgb_marks *marks = LIST_FIRST(&all_marks), *next; marks; marks = next) {
        next = LIST_NEXT(marks, link);
        if (!is_near(node, marks))
            continue;
        if (written.count == 0)
            visit_node(node, DGB_WRITE, fails_to_add, &written);
        dgb_byte_set_subtract(&marks->bytes, &written);
        if (marks->bytes.count == 0 && !marks->covers_everything)
            discard(marks);
    }
    dgb_byte_set_clear(&written);
}

void dgb_marks_report(dgb_call *call, int64_t newest_serial)
{
    if (!call->marks.is_listed)
        return;
    call->marks.last_affected = dgb_min(call->marks.last_affected, newest_serial);
    first_expiry = dgb_min(first_expiry, newest_serial);
}

void dgb_marks_expire(int64_t oldest_unfinished)
{
    if (first_expiry >= oldest_unfinished)
        return;
    first_expiry = INT64_MAX;
    for (dgb_marks *marks = LIST_FIRST(&all_marks), *next; marks; marks = next) {
        next = LIST_NEXT(marks, link);
        if (marks->last_affected < oldest_unfinished)
            discard(marks);
        else
            first_expiry = dgb_min(first_expiry, marks->last_affected);
    }
}

void dgb_marks_forget(void)
{
    LIST_INIT(&all_marks);
}
