/* The bytes that a stored array covers, and whether two arrays share any. */
#ifndef DGB_COMMON_RECT_H
#define DGB_COMMON_RECT_H

#include "common/view.h"

/* `count` runs of `run` bytes, `pitch` bytes apart. Contiguous memory is always a single run, with
 * pitch = run, so equal sets of bytes have equal rectangles. An empty one is all zeros. */
typedef struct dgb_rect {
    int64_t start; /* a host address, or a byte offset in a buffer */
    int64_t run, pitch, count;
} dgb_rect;

dgb_rect dgb_rect_make(int64_t start, int64_t run, int64_t pitch, int64_t count);

/* The whole stored array of a view whose base is at the address `origin`: 0 for a cl_mem. */
dgb_rect dgb_rect_of_view(const dgb_view *view, int64_t origin);

static inline int64_t dgb_address_of(const void *pointer)
{
    return (int64_t)(intptr_t)pointer;
}

static inline dgb_rect dgb_rect_of_host_view(const dgb_view *view)
{
    return dgb_rect_of_view(view, dgb_address_of(view->base));
}

static inline int64_t dgb_rect_bytes(const dgb_rect *rect)
{
    return rect->run * rect->count;
}

/* One past the last byte. */
static inline int64_t dgb_rect_end(const dgb_rect *rect)
{
    return rect->start + (rect->count - 1) * rect->pitch + rect->run;
}

/* A total order, by start first. */
int dgb_rect_compare(const dgb_rect *a, const dgb_rect *b);

/* Exact, in time logarithmic in the pitches. */
bool dgb_rects_overlap(const dgb_rect *a, const dgb_rect *b);

/* ---- Lists of rectangles, none empty, as the operands of a batch make them ---- */

/* Sorts the list and removes repeats; returns how many remain. */
int64_t dgb_rect_list_sort(dgb_rect *rects, int64_t count);

/* Whether a rectangle of one list shares a byte with one of the other. */
bool dgb_rect_lists_overlap(const dgb_rect *a, int64_t a_count, const dgb_rect *b, int64_t b_count);

/* Whether two rectangles of one list share a byte. */
bool dgb_rect_list_overlaps_itself(const dgb_rect *rects, int64_t count);

#endif
