#include "common/rect.h"

#include <stdlib.h>

dgb_rect dgb_rect_make(int64_t start, int64_t run, int64_t pitch, int64_t count)
{
    if (run == 0 || count == 0)
        return (dgb_rect){0};
    if (count == 1 || pitch == run)
        return (dgb_rect){start, run * count, run * count, 1};
    return (dgb_rect){start, run, pitch, count};
}

dgb_rect dgb_rect_of_view(const dgb_view *view, int64_t origin)
{
    const int64_t size = dgb_size_of(view->type);
    /* The ld of a single column may be any number, however large. */
    const int64_t pitch = view->cols > 1 ? view->ld * size : 0;
    return dgb_rect_make(origin + view->offset * size, view->rows * size, pitch, view->cols);
}

int dgb_rect_compare(const dgb_rect *a, const dgb_rect *b)
{
    const int64_t left[] = {a->start, a->run, a->pitch, a->count};
    const int64_t right[] = {b->start, b->run, b->pitch, b->count};
    for (int i = 0; i < 4; i++)
        if (left[i] != right[i])
            return left[i] < right[i] ? -1 : 1;
    return 0;
}

/* The sum of floor((step * i + first) / modulus) for i below count, modulo 2^64, by Euclid's
 * algorithm. step * count + first must fit. */
static uint64_t floor_sum(uint64_t count, uint64_t modulus, uint64_t step, uint64_t first)
{
    uint64_t sum = 0;
    for (;;) {
        const uint64_t pairs = count % 2 ? count * ((count - 1) / 2) : count / 2 * (count - 1);
        sum += pairs * (step / modulus) + count * (first / modulus);
        step %= modulus;
        const uint64_t top = step * count + first % modulus;
        if (top < modulus)
            return sum;
        count = top / modulus;
        first = top % modulus;
        const uint64_t old_modulus = modulus;
        modulus = step;
        step = old_modulus;
    }
}

bool dgb_rects_overlap(const dgb_rect *a, const dgb_rect *b)
{
    const int64_t b_end = dgb_rect_end(b);
    if (a->count == 0 || b->count == 0 || a->start >= b_end || b->start >= dgb_rect_end(a))
        return false;

    /* The runs of a that reach into b's span. For these, b may as well repeat for ever. */
    const int64_t before = b->start - (a->start + a->run);
    const int64_t first = before < 0 ? 0 : before / a->pitch + 1;
    const int64_t count = dgb_min(a->count, dgb_ceil_div(b_end - a->start, a->pitch)) - first;
    if (count <= 0)
        return false;
    const int64_t window = a->run + b->run - 1;
    if (window >= b->pitch)
        return true;

    /* A run meets b if its last byte, modulo b's pitch, falls in the window. Adding the rest of the
     * pitch carries for just the runs that miss, and the two sums count the carries. */
    const uint64_t last_byte = (uint64_t)(first * a->pitch - before - 1);
    const uint64_t runs = (uint64_t)count, modulus = (uint64_t)b->pitch, step = (uint64_t)a->pitch;
    const uint64_t misses = floor_sum(runs, modulus, step, last_byte + modulus - (uint64_t)window) -
                            floor_sum(runs, modulus, step, last_byte);
    return misses < runs;
}

static int compare_for_sort(const void *a, const void *b)
{
    return dgb_rect_compare(a, b);
}

int64_t dgb_rect_list_sort(dgb_rect *rects, int64_t count)
{
    int64_t in_order = 1;
    while (in_order < count && dgb_rect_compare(&rects[in_order - 1], &rects[in_order]) <= 0)
        in_order++;
    if (in_order < count)
        qsort(rects, (size_t)count, sizeof *rects, compare_for_sort);

    int64_t distinct = 0;
    for (int64_t i = 0; i < count; i++)
        if (distinct == 0 || dgb_rect_compare(&rects[distinct - 1], &rects[i]) != 0)
            rects[distinct++] = rects[i];
    return distinct;
}

/* What is left of a rectangle in a sweep over runs, and which list it came from. */
typedef struct cursor {
    dgb_rect rest;
    int list;
} cursor;

static void sift_down(cursor *heap, int64_t size, int64_t at)
{
    const cursor moving = heap[at];
    for (int64_t child = 2 * at + 1; child < size; at = child, child = 2 * at + 1) {
        if (child + 1 < size && heap[child + 1].rest.start < heap[child].rest.start)
            child++;
        if (moving.rest.start <= heap[child].rest.start)
            break;
        heap[at] = heap[child];
    }
    heap[at] = moving;
}

/* With no second list, each pair of the first. */
static bool any_pair_overlaps(const dgb_rect *a, int64_t a_count, const dgb_rect *b,
                              int64_t b_count)
{
    for (int64_t i = 0; i < a_count; i++)
        for (int64_t j = 0; j < (b ? b_count : i); j++)
            if (dgb_rects_overlap(&a[i], b ? &b[j] : &a[j]))
                return true;
    return false;
}

/* Visits runs in address order, so that interleaved rectangles do not cost a test for each pair.
 * With no second list, any two runs conflict. */
static bool sweep(const dgb_rect *a, int64_t a_count, const dgb_rect *b, int64_t b_count)
{
    int64_t size = a_count + b_count;
    cursor *heap = malloc((size_t)size * sizeof *heap);
    if (!heap)
        return any_pair_overlaps(a, a_count, b, b_count);
    for (int64_t i = 0; i < size; i++)
        heap[i] = i < a_count ? (cursor){a[i], 0} : (cursor){b[i - a_count], 1};
    for (int64_t i = size / 2 - 1; i >= 0; i--)
        sift_down(heap, size, i);

    int64_t reached[2] = {INT64_MIN, INT64_MIN};
    while (size > 0 && heap->rest.start >= reached[b ? !heap->list : 0]) {
        dgb_rect *rest = &heap->rest;
        reached[heap->list] = dgb_max(reached[heap->list], rest->start + rest->run);
        if (rest->count <= 1 || size == 1) {
            heap[0] = heap[--size];
        } else {
            /* Runs that end before any other rectangle resumes can meet nothing. */
            const int64_t resume = dgb_min(heap[1].rest.start, heap[size > 2 ? 2 : 1].rest.start);
            const int64_t clear = (resume - rest->start) / rest->pitch;
            const int64_t skip = dgb_max(1, dgb_min(clear, rest->count - 1));
            rest->start += skip * rest->pitch;
            rest->count -= skip;
        }
        sift_down(heap, size, 0);
    }
    free(heap);
    return size > 0;
}

bool dgb_rect_lists_overlap(const dgb_rect *a, int64_t a_count, const dgb_rect *b, int64_t b_count)
{
    if (a_count > 1 && b_count > 1)
        return sweep(a, a_count, b, b_count);
    return b_count > 0 && any_pair_overlaps(a, a_count, b, b_count);
}

bool dgb_rect_list_overlaps_itself(const dgb_rect *rects, int64_t count)
{
    return count > 1 && sweep(rects, count, NULL, 0);
}
