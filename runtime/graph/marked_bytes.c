/* Marked memory is cut into stretches. Each has a pile of marks, the newest on top. Piles share
 * their lower layers, so cutting a stretch copies none. */
#include "runtime/graph/marked_bytes.h"

#include <stdlib.h>

typedef struct layer {
    int64_t references;
    dgb_call *call;
    struct layer *below;
} layer;

typedef struct stretch {
    dgb_membership membership;
    dgb_span span;
    layer *top;
} stretch;

static dgb_key end_of(const void *thing)
{
    return (dgb_key){{((const stretch *)thing)->span.end}};
}

static dgb_sorted_set stretches = {end_of, offsetof(stretch, membership), NULL};
static int64_t stretch_count;
static layer *newest_layer; /* no reference: the columns of one output can mostly share it */

/* ---- Piles ---- */

static void set_pile(layer **link, layer *pile)
{
    layer *old = *link;
    *link = pile;
    if (pile)
        pile->references++;
    for (layer *below; old && --old->references == 0; old = below) {
        below = old->below;
        if (old == newest_layer)
            newest_layer = NULL;
        dgb_call_release(old->call);
        free(old);
    }
}

static bool is_reported_in_turn(const layer *mark)
{
    return mark && mark->call->marks.is_reported && !mark->call->marks.is_out_of_turn;
}

/* Of reported marks only the last to expire matters. So few are left above one that is not. */
static void tidy(layer **pile)
{
    for (layer *top; (top = *pile); set_pile(pile, top->below)) {
        /* NOLINTNEXTLINE(clang-analyzer-unix.Malloc): each link holds a reference to its pile */
        while (is_reported_in_turn(top) && is_reported_in_turn(top->below)) {
            dgb_call *own = top->call, *other = top->below->call;
            if (other->marks.last_affected > own->marks.last_affected) {
                top->call = other;
                other->references++;
                dgb_call_release(own);
            }
            set_pile(&top->below, top->below->below);
        }
        if (!top->call->marks.is_expired)
            return;
    }
}

/* Whether the older mark is sure to end no later than the call's. */
static bool is_superseded(const layer *older, const dgb_call *call)
{
    const dgb_call *other = older->call;
    return !call->marks.is_out_of_turn && !other->marks.is_out_of_turn &&
           (other->marks.is_reported || (other->failure == call->failure &&
                                         other->context == call->context && !other->is_watched));
}

static bool add_layer(layer **pile, dgb_call *call)
{
    tidy(pile);
    while (*pile && (*pile)->call != call && is_superseded(*pile, call))
        set_pile(pile, (*pile)->below);
    if (*pile && (*pile)->call == call)
        return true;
    if (!newest_layer || newest_layer->call != call || newest_layer->below != *pile) {
        newest_layer = calloc(1, sizeof *newest_layer);
        if (!newest_layer)
            return false;
        newest_layer->call = call;
        call->references++;
        set_pile(&newest_layer->below, *pile);
    }
    set_pile(pile, newest_layer);
    return true;
}

/* ---- Stretches ---- */

static stretch *first_in(int64_t start, int64_t end)
{
    stretch *first = start < end ? dgb_sorted_first_from(&stretches, (dgb_key){{start + 1}}) : NULL;
    return first && first->span.start < end ? first : NULL;
}

static stretch *add_stretch(dgb_span span, layer *pile)
{
    stretch *made = malloc(sizeof *made);
    if (made) {
        *made = (stretch){.span = span};
        set_pile(&made->top, pile);
        dgb_sorted_insert(&stretches, made);
        stretch_count++;
    }
    return made;
}

static void remove_stretch(stretch *old)
{
    dgb_sorted_remove(&stretches, old);
    stretch_count--;
    set_pile(&old->top, NULL);
    free(old);
}

static bool cut_at(int64_t address)
{
    stretch *across = first_in(address, address + 1);
    if (!across || across->span.start == address)
        return true;
    if (!add_stretch((dgb_span){across->span.start, address}, across->top))
        return false;
    across->span.start = address;
    return true;
}

int64_t dgb_marked_stretches(void)
{
    return stretch_count;
}

bool dgb_any_byte_is_marked(dgb_span span)
{
    return first_in(span.start, span.end) != NULL;
}

dgb_call *dgb_marker_of(dgb_span span, int64_t serial)
{
    for (stretch *each; (each = first_in(span.start, span.end)); span.start = each->span.end)
        for (layer **pile = &each->top; tidy(pile), *pile; pile = &(*pile)->below)
            if (dgb_marks_affect((*pile)->call, serial))
                return (*pile)->call;
    return NULL;
}

bool dgb_mark_bytes(dgb_span span, dgb_call *call)
{
    if (!cut_at(span.start) || !cut_at(span.end))
        return false;
    for (stretch *before = NULL, *each; span.start < span.end; before = each) {
        each = first_in(span.start, span.end);
        if (!each || each->span.start > span.start)
            each = add_stretch((dgb_span){span.start, each ? each->span.start : span.end}, NULL);
        call->marks.stretches++;
        if (!each || !add_layer(&each->top, call))
            return false;
        if (before && before->top == each->top) {
            each->span.start = before->span.start;
            remove_stretch(before);
        }
        span.start = each->span.end;
    }
    return true;
}

void dgb_unmark_bytes(dgb_span span)
{
    if (dgb_any_byte_is_marked(span) && cut_at(span.start) && cut_at(span.end))
        for (stretch *each; (each = first_in(span.start, span.end));)
            remove_stretch(each);
}

void dgb_free_expired_marks(void)
{
    int64_t address = 0;
    for (stretch *each; (each = first_in(address, INT64_MAX));) {
        address = each->span.end;
        tidy(&each->top);
        if (!each->top)
            remove_stretch(each);
    }
}

void dgb_marked_bytes_forget(void)
{
    stretches.root = NULL;
    stretch_count = 0;
}
