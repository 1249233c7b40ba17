#include "codelets/footprint.h"

#include <stdlib.h>
#include <string.h>

dgb_footprint dgb_footprint_of_rect(dgb_rect rect)
{
    return (dgb_footprint){.start = rect.start,
                           .end = dgb_rect_end(&rect),
                           .bytes = dgb_rect_bytes(&rect),
                           .count = 1,
                           .single = rect};
}

bool dgb_footprint_of_list(dgb_footprint *footprint, dgb_rect *rects, int64_t count)
{
    count = dgb_rect_list_sort(rects, count);
    *footprint = dgb_footprint_of_rect(rects[0]);
    int64_t *positions = count > 1 ? malloc((size_t)count * sizeof *positions) : NULL;
    if (!positions) {
        free(rects);
        return count == 1;
    }
    *footprint = (dgb_footprint){
        .start = rects[0].start, .count = count, .list = rects, .positions = positions};
    for (int64_t i = 0; i < count; i++) {
        positions[i] = footprint->bytes;
        footprint->bytes += dgb_rect_bytes(&rects[i]);
        footprint->end = dgb_max(footprint->end, dgb_rect_end(&rects[i]));
    }
    return true;
}

void dgb_footprint_free(dgb_footprint *footprint)
{
    free(footprint->list);
    free(footprint->positions);
}

int dgb_footprint_compare(const dgb_footprint *a, const dgb_footprint *b)
{
    const dgb_rect *left = dgb_footprint_rects(a), *right = dgb_footprint_rects(b);
    for (int64_t i = 0; i < a->count && i < b->count; i++) {
        const int order = dgb_rect_compare(&left[i], &right[i]);
        if (order != 0)
            return order;
    }
    return (a->count > b->count) - (a->count < b->count);
}

bool dgb_footprints_overlap(const dgb_footprint *a, const dgb_footprint *b)
{
    return a->start < b->end && b->start < a->end &&
           dgb_rect_lists_overlap(dgb_footprint_rects(a), a->count, dgb_footprint_rects(b),
                                  b->count);
}

static int compare_rects(const void *a, const void *b)
{
    return dgb_rect_compare(a, b);
}

int64_t dgb_footprint_position(const dgb_footprint *footprint, const dgb_rect *rect)
{
    if (!footprint->list)
        return 0;
    const dgb_rect *found =
        bsearch(rect, footprint->list, (size_t)footprint->count, sizeof *rect, compare_rects);
    return found ? footprint->positions[found - footprint->list] : 0;
}

/* The index of the rectangle that holds a position of the packed form. */
static int64_t rect_at(const dgb_footprint *footprint, int64_t position)
{
    int64_t low = 0, high = footprint->count - 1;
    while (low < high) {
        const int64_t middle = high - (high - low) / 2;
        if (footprint->positions[middle] <= position)
            low = middle;
        else
            high = middle - 1;
    }
    return low;
}

dgb_rect dgb_footprint_rest_of_rect(const dgb_footprint *footprint, int64_t position)
{
    const int64_t index = rect_at(footprint, position);
    const dgb_rect *rect = dgb_footprint_rects(footprint) + index;
    const int64_t inside = position - (footprint->list ? footprint->positions[index] : 0);
    const int64_t runs = inside / rect->run, skipped = inside % rect->run;
    const int64_t start = rect->start + runs * rect->pitch;
    if (runs == rect->count - 1)
        return dgb_rect_make(start + skipped, rect->run - skipped, rect->run - skipped, 1);
    return dgb_rect_make(start, rect->run, rect->pitch, rect->count - runs);
}

static void copy_runs(const dgb_footprint *footprint, int64_t from, int64_t count, char *packed,
                      bool to_host)
{
    const int64_t first = rect_at(footprint, from);
    const dgb_rect *rect = dgb_footprint_rects(footprint) + first;
    const int64_t inside = from - (footprint->list ? footprint->positions[first] : 0);
    int64_t run = inside / rect->run, skipped = inside % rect->run;
    while (count > 0) {
        if (run == rect->count) {
            rect++;
            run = 0;
        }
        char *host = dgb_pointer_to(rect->start + run++ * rect->pitch + skipped);
        const int64_t length = dgb_min(rect->run - skipped, count);
        memcpy(to_host ? host : packed, to_host ? packed : host, (size_t)length);
        packed += length;
        count -= length;
        skipped = 0;
    }
}

void dgb_footprint_pack(const dgb_footprint *footprint, int64_t from, int64_t count, char *packed)
{
    copy_runs(footprint, from, count, packed, false);
}

dgb_mask_rows dgb_rows_of_mask(const dgb_mask *mask, int64_t column)
{
    const int64_t on_diagonal = column + mask->diagonal;
    if (column < mask->left || column >= mask->right)
        return (dgb_mask_rows){0};
    return mask->part == DGB_LOWER
               ? (dgb_mask_rows){dgb_max(mask->top, on_diagonal), mask->bottom}
               : (dgb_mask_rows){mask->top, dgb_min(mask->bottom, on_diagonal + 1)};
}

void dgb_footprint_unpack(const dgb_footprint *footprint, dgb_mask mask, int64_t from,
                          int64_t count, char *packed)
{
    if (mask.part == DGB_WHOLE) {
        copy_runs(footprint, from, count, packed, true);
        return;
    }
    const int64_t size = mask.element_size, column_bytes = mask.order * size;
    for (int64_t column = from / column_bytes; column * column_bytes < from + count; column++) {
        const dgb_mask_rows rows = dgb_rows_of_mask(&mask, column);
        const int64_t begin = dgb_max(column * column_bytes + rows.top * size, from);
        const int64_t end = dgb_min(column * column_bytes + rows.bottom * size, from + count);
        if (begin < end)
            copy_runs(footprint, begin, end - begin, packed + (begin - from), true);
    }
}
