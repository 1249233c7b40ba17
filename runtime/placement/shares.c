#include "runtime/placement/shares.h"

#include <stdlib.h>
#include <string.h>

#include "common/message.h"
#include "runtime/memory/grid.h"

/* Indices that all belong to one share. */
typedef struct stretch {
    int64_t tile[DGB_OPERANDS], tile_elements[DGB_OPERANDS];
    dgb_indices indices;
} stretch;

typedef struct walk {
    const dgb_vectors *vectors;
    int64_t first[DGB_OPERANDS]; /* the offset in its region of each vector's element 0 */
    dgb_spot spots[DGB_OPERANDS];
    stretch *stretches;
    int64_t count, capacity;
} walk;

/* ---- The walk along the vectors ---- */

/* The longest stretch from that index on, or an empty one in a gap. */
static stretch stretch_at(walk *w, int64_t index)
{
    stretch found = {.indices = {.first = index, .count = w->vectors->n - index, .repeats = 1}};
    for (int i = 0; i < DGB_OPERANDS; i++) {
        const dgb_keep *keep = w->vectors->keep[i];
        if (!keep)
            continue;
        const int64_t step = dgb_vector_step(w->vectors->view[i]);
        dgb_spot *spot = &w->spots[i];
        if (!dgb_find_spot(keep, w->first[i] + index * step, spot))
            return (stretch){0};
        int64_t pitch;
        found.indices.count =
            dgb_min(found.indices.count, dgb_runs_in_tile(keep, spot, 1, step, &pitch));
        found.tile[i] = spot->i + spot->j * keep->tile_rows;
        found.tile_elements[i] = spot->rows * spot->cols;
    }
    return found;
}

/* If the vectors in cut regions are all about to go through a column, and side by side: the indices
 * that this takes, and how many columns in a row then have the same tiles. Otherwise 0. */
static int64_t period_from(const walk *w, int64_t index, int64_t *repeats)
{
    int64_t period = 0, lead[4] = {0};
    *repeats = INT64_MAX;
    for (int i = 0; i < DGB_OPERANDS; i++) {
        const dgb_keep *keep = w->vectors->keep[i];
        if (!keep || (!dgb_keep_is_cut(keep) && keep->footprint.single.count == 1))
            continue;
        const dgb_spot *spot = &w->spots[i];
        const int64_t step = dgb_vector_step(w->vectors->view[i]), ld = dgb_keep_pitch(keep);
        const int64_t row = spot->i * keep->edge + spot->row;
        const int64_t own[4] = {step, ld, keep->edge, row};
        if (keep->tile_rows == 1 || step == 0 || ld % step != 0 ||
            (row - step >= 0 && row - step < ld) ||
            (period > 0 && memcmp(own, lead, sizeof own) != 0))
            return 0;
        memcpy(lead, own, sizeof own);
        period = ld / llabs(step);
        *repeats = dgb_min(*repeats, step > 0 ? spot->cols - spot->col : spot->col + 1);
    }
    *repeats = period > 1 ? dgb_min(*repeats, (w->vectors->n - index) / period) : 0;
    return *repeats > 1 ? period : 0;
}

static bool have_same_tiles(const stretch *a, const stretch *b)
{
    return memcmp(a->tile, b->tile, sizeof a->tile) == 0;
}

static dagblas_status add_stretch(walk *w, const stretch *next)
{
    stretch *last = w->count > 0 ? &w->stretches[w->count - 1] : NULL;
    if (last && have_same_tiles(last, next) && last->indices.repeats * next->indices.repeats == 1) {
        last->indices.count += next->indices.count;
        return DAGBLAS_SUCCESS;
    }
    if (!last || w->count == w->capacity) {
        const int64_t capacity = 2 * w->capacity + 8;
        stretch *stretches = realloc(w->stretches, (size_t)capacity * sizeof *stretches);
        if (!stretches)
            return DGB_FAIL_NO_MEMORY();
        w->stretches = stretches;
        w->capacity = capacity;
    }
    w->stretches[w->count++] = *next;
    return DAGBLAS_SUCCESS;
}

/* One column stands for all that repeat it. */
static dagblas_status take_walk(walk *w)
{
    int64_t period = 0, repeats = 0, period_end = 0;
    for (int64_t index = 0; index < w->vectors->n;) {
        stretch next = stretch_at(w, index);
        if (next.indices.count == 0) {
            w->count = 0;
            break;
        }
        if (period == 0) {
            period = period_from(w, index, &repeats);
            period_end = index + period;
        }
        if (period > 0)
            next.indices = (dgb_indices){.first = index,
                                         .count = dgb_min(next.indices.count, period_end - index),
                                         .period = period,
                                         .repeats = repeats};
        DGB_TRY(add_stretch(w, &next));
        index += next.indices.count;
        if (period > 0 && index == period_end) {
            index += (repeats - 1) * period;
            period = 0;
        }
    }
    return DAGBLAS_SUCCESS;
}

/* ---- Shares ---- */

static int compare_stretches(const void *left, const void *right)
{
    const stretch *a = left, *b = right;
    for (int i = 0; i < DGB_OPERANDS; i++)
        if (a->tile[i] != b->tile[i])
            return a->tile[i] < b->tile[i] ? -1 : 1;
    return (a->indices.first > b->indices.first) - (a->indices.first < b->indices.first);
}

static dagblas_status make_shares(walk *w, dgb_shares *shares)
{
    qsort(w->stretches, (size_t)w->count, sizeof *w->stretches, compare_stretches);
    size_t count = 1;
    for (int64_t i = 1; i < w->count; i++)
        count += !have_same_tiles(&w->stretches[i - 1], &w->stretches[i]);
    shares->list = calloc(count, sizeof *shares->list);
    shares->indices = malloc((size_t)w->count * sizeof *shares->indices);
    if (!shares->list || !shares->indices)
        return DGB_FAIL_NO_MEMORY();
    for (int64_t i = 0; i < w->count; i++) {
        const stretch *next = &w->stretches[i];
        shares->count += i == 0 || !have_same_tiles(next - 1, next);
        dgb_share *share = &shares->list[shares->count - 1];
        if (share->entries++ == 0) {
            memcpy(share->tile, next->tile, sizeof share->tile);
            memcpy(share->tile_elements, next->tile_elements, sizeof share->tile_elements);
            share->indices = &shares->indices[i];
        }
        shares->indices[i] = next->indices;
        shares->indices[i].before = share->elements;
        share->elements += next->indices.count * next->indices.repeats;
    }
    return DAGBLAS_SUCCESS;
}

dagblas_status dgb_find_shares(const dgb_vectors *vectors, dgb_shares *shares)
{
    *shares = (dgb_shares){0};
    walk w = {.vectors = vectors};
    for (int i = 0; i < DGB_OPERANDS; i++) {
        if (!vectors->keep[i])
            continue;
        const dgb_view *view = vectors->view[i];
        const dgb_rect rect = dgb_rect_of_host_view(view);
        const int64_t lowest = dgb_offset_in_keep(vectors->keep[i], &rect, view->type);
        if (lowest < 0)
            return DAGBLAS_SUCCESS;
        w.first[i] = lowest + dgb_vector_first(view) - view->offset;
    }
    dagblas_status status = take_walk(&w);
    if (status == DAGBLAS_SUCCESS && w.count > 0)
        status = make_shares(&w, shares);
    free(w.stretches);
    return status;
}

void dgb_shares_free(dgb_shares *shares)
{
    free(shares->list);
    free(shares->indices);
}

/* ---- Selections ---- */

/* A rectangle has two strides. Runs of spaced elements need three. */
static int64_t rects_for(const dgb_indices *indices, int64_t step)
{
    return llabs(step) == 1 || indices->count == 1 ? 1 : indices->repeats;
}

bool dgb_select_share(const dgb_view *vector, const dgb_share *share, dgb_footprint *selection)
{
    const int64_t size = dgb_size_of(vector->type), step = dgb_vector_step(vector);
    const int64_t origin = dgb_address_of(vector->base) + dgb_vector_first(vector) * size;
    const int64_t spacing = llabs(step) * size;
    const dgb_indices *const end = share->indices + share->entries;
    int64_t count = 0;
    for (const dgb_indices *each = share->indices; each < end; each++)
        count += rects_for(each, step);
    dgb_rect *rects = malloc((size_t)dgb_max(count, 1) * sizeof *rects), *next = rects;
    if (!rects)
        return false;
    for (const dgb_indices *each = share->indices; each < end; each++) {
        const int64_t last = each->first + (each->repeats - 1) * each->period + each->count - 1;
        const int64_t start = origin + (step > 0 ? each->first : last) * step * size;
        const int64_t pitch = each->period * spacing;
        if (spacing == size || each->count == 1)
            *next++ = dgb_rect_make(start, each->count * size, pitch, each->repeats);
        else
            for (int64_t r = 0; r < each->repeats; r++)
                *next++ = dgb_rect_make(start + r * pitch, size, spacing, each->count);
    }
    return dgb_footprint_of_list(selection, rects, count);
}
