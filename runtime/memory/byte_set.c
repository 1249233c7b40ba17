#include "runtime/memory/byte_set.h"

#include <stdlib.h>

#include "common/type.h"

/* The first of the ordered spans that ends after the address. */
static int64_t first_after(const dgb_byte_set *set, int64_t address)
{
    int64_t low = 0, high = set->ordered_count;
    while (low < high) {
        const int64_t middle = low + (high - low) / 2;
        if (set->spans[middle].end > address)
            high = middle;
        else
            low = middle + 1;
    }
    return low;
}

bool dgb_byte_set_add(dgb_byte_set *set, dgb_span span)
{
    const int64_t near = first_after(set, span.start);
    if (near < set->ordered_count && set->spans[near].start <= span.start &&
        span.end <= set->spans[near].end)
        return true;
    if (set->count == set->capacity) {
        const int64_t capacity = 2 * set->capacity + 4;
        dgb_span *spans = realloc(set->spans, (size_t)capacity * sizeof *spans);
        if (!spans)
            return false;
        set->spans = spans;
        set->capacity = capacity;
    }
    set->spans[set->count++] = span;
    return true;
}

static int compare_starts(const void *a, const void *b)
{
    const dgb_span *left = a, *right = b;
    return (left->start > right->start) - (left->start < right->start);
}

static void put_in_order(dgb_byte_set *set)
{
    if (set->ordered_count == set->count)
        return;
    qsort(set->spans, (size_t)set->count, sizeof *set->spans, compare_starts);
    dgb_span *last = set->spans;
    for (const dgb_span *next = last + 1; next < set->spans + set->count; next++) {
        if (next->start <= last->end)
            last->end = dgb_max(last->end, next->end);
        else
            *++last = *next;
    }
    set->count = set->ordered_count = last - set->spans + 1;
}

bool dgb_byte_set_meets(dgb_byte_set *set, dgb_span span)
{
    put_in_order(set);
    const int64_t near = first_after(set, span.start);
    return near < set->count && set->spans[near].start < span.end;
}

bool dgb_byte_set_subtract(dgb_byte_set *set, dgb_byte_set *taken)
{
    put_in_order(set);
    put_in_order(taken);
    dgb_byte_set rest = {.capacity = set->count + taken->count + 1};
    rest.spans = malloc((size_t)rest.capacity * sizeof *rest.spans);
    if (!rest.spans)
        return false;
    for (int64_t i = 0; i < set->count; i++) {
        dgb_span span = set->spans[i];
        for (int64_t t = first_after(taken, span.start);
             t < taken->count && taken->spans[t].start < span.end; t++) {
            if (taken->spans[t].start > span.start)
                rest.spans[rest.count++] = (dgb_span){span.start, taken->spans[t].start};
            span.start = taken->spans[t].end;
        }
        if (span.start < span.end)
            rest.spans[rest.count++] = span;
    }
    rest.ordered_count = rest.count;
    free(set->spans);
    *set = rest;
    return true;
}

void dgb_byte_set_clear(dgb_byte_set *set)
{
    free(set->spans);
    *set = (dgb_byte_set){0};
}
