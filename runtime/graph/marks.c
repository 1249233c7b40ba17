#include "runtime/graph/marks.h"

#include "codelets/scattered.h"
#include "runtime/graph/marked_bytes.h"

/* Calls whose marks are reported and have yet to expire, which they will in this order. */
static STAILQ_HEAD(, dagblas_request) reported = STAILQ_HEAD_INITIALIZER(reported);
static SLIST_HEAD(, dagblas_request) inexact; /* those whose marks cover everything */
static int64_t markers;                       /* calls with marks that have not expired */
static int64_t expired_stretches;             /* since they were last freed */

/* ---- The spans that a node reads or writes ---- */

/* Each of these stops, and returns true, as soon as a visit does. */
typedef bool span_visitor(dgb_span span, void *arg);

static bool visit_rect(const dgb_rect *rect, span_visitor *visit, void *arg)
{
    for (int64_t run = 0; run < rect->count; run++) {
        const int64_t start = rect->start + run * rect->pitch;
        if (visit((dgb_span){start, start + rect->run}, arg))
            return true;
    }
    return false;
}

static bool visit_footprint(const dgb_footprint *footprint, span_visitor *visit, void *arg)
{
    for (int64_t i = 0; i < footprint->count; i++)
        if (visit_rect(&dgb_footprint_rects(footprint)[i], visit, arg))
            return true;
    return false;
}

static bool visit_view(const dgb_view *view, span_visitor *visit, void *arg)
{
    const dgb_rect rect = dgb_rect_of_host_view(view);
    if (view->part == DGB_WHOLE || view->storage != DGB_FULL)
        return visit_rect(&rect, visit, arg);
    const int64_t size = dgb_size_of(view->type), skipped = view->unit_diagonal;
    for (int64_t col = 0; col < view->cols; col++) {
        const int64_t start = rect.start + col * view->ld * size;
        const int64_t top = view->part == DGB_LOWER ? col + skipped : 0;
        const int64_t bottom = view->part == DGB_LOWER ? view->rows : col + 1 - skipped;
        if (top < bottom && visit((dgb_span){start + top * size, start + bottom * size}, arg))
            return true;
    }
    return false;
}

static bool visit_operation(const dgb_op *op, dgb_use use, span_visitor *visit, void *arg)
{
    for (int64_t p = 0; p < dgb_max(op->batch, 1); p++)
        for (int i = 0; i < DGB_OPERANDS; i++) {
            const dgb_view view = dgb_operand_of_problem(op, i, p);
            if ((view.use & use) && visit_view(&view, visit, arg))
                return true;
        }
    return false;
}

static bool visit_selections(const dgb_task *task, dgb_use use, span_visitor *visit, void *arg)
{
    for (int i = 0; i < DGB_OPERANDS; i++) {
        const dgb_view *view = &task->ops->operand[i];
        const dgb_footprint *selection = task->locations[i].selection;
        if ((view->use & use) &&
            (selection ? visit_footprint(selection, visit, arg) : visit_view(view, visit, arg)))
            return true;
    }
    return false;
}

static bool visit_node(const dgb_node *node, dgb_use use, span_visitor *visit, void *arg)
{
    if (dgb_has_selections(&node->task))
        return visit_selections(&node->task, use, visit, arg);
    for (int i = 0; i < node->view_count; i++)
        if ((node->views[i].use & use) && visit_view(&node->views[i], visit, arg))
            return true;
    for (int64_t i = 0; i < node->task.op_count; i++)
        if (visit_operation(&node->task.ops[i], use, visit, arg))
            return true;
    return false;
}

/* A quick test that spares most nodes the walk over their spans. */
static bool is_near_marks(const dgb_node *node)
{
    for (int i = 0; markers > 0 && i < node->access_count; i++) {
        const dgb_footprint *footprint = &node->accesses[i].tile->data.footprint;
        if (dgb_any_byte_is_marked((dgb_span){footprint->start, footprint->end}))
            return true;
    }
    return false;
}

/* ---- Marks ---- */

typedef struct reading {
    int64_t serial;
    dgb_call *marker;
} reading;

static bool finds_marker(dgb_span span, void *arg)
{
    reading *read = arg;
    read->marker = dgb_marker_of(span, read->serial);
    return read->marker != NULL;
}

dgb_failure *dgb_marks_read_by(const dgb_node *node)
{
    reading read = {.serial = node->call->serial};
    if (is_near_marks(node) && visit_node(node, DGB_READ, finds_marker, &read))
        return read.marker->failure;
    for (dgb_call *call = SLIST_FIRST(&inexact); call; call = SLIST_NEXT(call, marks.in_inexact))
        if (dgb_marks_affect(call, read.serial))
            return call->failure;
    return NULL;
}

/* The call lasts until its marks expire. */
static void begin_marking(dgb_call *call, bool is_out_of_turn)
{
    call->marks.is_out_of_turn |= is_out_of_turn;
    if (call->marks.exist)
        return;
    call->marks.exist = true;
    call->references++;
    markers++;
}

static bool ends_up_marking_everything(dgb_span span, void *arg)
{
    dgb_call *call = arg;
    if (!call->marks.covers_everything && !dgb_mark_bytes(span, call)) {
        call->marks.covers_everything = true;
        SLIST_INSERT_HEAD(&inexact, call, marks.in_inexact);
    }
    return call->marks.covers_everything;
}

void dgb_mark_outputs(const dgb_node *node)
{
    begin_marking(node->call, !node->is_linked);
    visit_node(node, DGB_WRITE, ends_up_marking_everything, node->call);
}

void dgb_mark_footprint(dgb_call *call, const dgb_footprint *footprint)
{
    begin_marking(call, true);
    visit_footprint(footprint, ends_up_marking_everything, call);
}

static bool unmark(dgb_span span, void *unused)
{
    (void)unused;
    dgb_unmark_bytes(span);
    return false;
}

void dgb_unmark_outputs(const dgb_node *node)
{
    if (is_near_marks(node))
        visit_node(node, DGB_WRITE, unmark, NULL);
}

void dgb_marks_report(dgb_call *call, int64_t newest_serial)
{
    if (!call->marks.exist)
        return;
    call->marks.is_reported = true;
    call->marks.last_affected = newest_serial;
    STAILQ_INSERT_TAIL(&reported, call, marks.in_reported);
}

static void expire_first(void)
{
    dgb_call *call = STAILQ_FIRST(&reported);
    STAILQ_REMOVE_HEAD(&reported, marks.in_reported);
    if (call->marks.covers_everything)
        SLIST_REMOVE(&inexact, call, dagblas_request, marks.in_inexact);
    call->marks.is_expired = true;
    expired_stretches += call->marks.stretches;
    dgb_call_release(call);

    /* Freeing visits every stretch, so it waits until that is worth while. */
    if (--markers == 0 || 2 * expired_stretches > dgb_marked_stretches()) {
        dgb_free_expired_marks();
        expired_stretches = 0;
    }
}

void dgb_marks_expire(int64_t oldest_unfinished)
{
    while (!STAILQ_EMPTY(&reported) &&
           STAILQ_FIRST(&reported)->marks.last_affected < oldest_unfinished)
        expire_first();
}

void dgb_marks_forget(void)
{
    dgb_marked_bytes_forget();
    for (dgb_call *call = SLIST_FIRST(&inexact); call; call = SLIST_NEXT(call, marks.in_inexact))
        call->marks.covers_everything = false;
    SLIST_INIT(&inexact);
}
