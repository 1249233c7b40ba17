/* The overlap tests of common/rect.h against a model that visits every byte. */
#include <string.h>

#include "common/rect.h"
#include "tests/support/check.h"

enum { MOST_RECTS = 8, BYTES_PER_RECT = 5, MOST_RUN = 16, MOST_GAP = 64, MOST_COUNT = 32 };
enum { STARTS = 1024, SPACE = STARTS + MOST_COUNT * (MOST_RUN + MOST_GAP) };

typedef struct list {
    int64_t count;
    dgb_rect rects[MOST_RECTS];
    uint8_t covers[SPACE]; /* how many of them hold each byte */
    bool overlaps_itself;
} list;

/* The model paints the bytes as given. The rectangle is that picture, magnified and moved, which
 * changes no answer but reaches the largest addresses. */
static void add(list *to, const uint8_t *bytes, int64_t scale, int64_t origin)
{
    const int64_t start = (bytes[0] + 256 * bytes[1]) % STARTS, run = 1 + bytes[2] % MOST_RUN;
    const int64_t pitch = run + bytes[3] % MOST_GAP, count = 1 + bytes[4] % MOST_COUNT;
    for (int64_t i = 0; i < count; i++)
        for (int64_t byte = 0; byte < run; byte++)
            to->overlaps_itself |= to->covers[start + i * pitch + byte]++ > 0;
    to->rects[to->count++] =
        dgb_rect_make(origin + start * scale, run * scale, pitch * scale, count);
}

static bool share_a_byte(const list *a, const list *b)
{
    for (int byte = 0; byte < SPACE; byte++)
        if (a->covers[byte] && b->covers[byte])
            return true;
    return false;
}

static void check_sorting(list *unsorted)
{
    dgb_rect before[MOST_RECTS];
    memcpy(before, unsorted->rects, sizeof before);
    const int64_t distinct = dgb_rect_list_sort(unsorted->rects, unsorted->count);
    for (int64_t i = 1; i < distinct; i++)
        CHECK(dgb_rect_compare(&unsorted->rects[i - 1], &unsorted->rects[i]) < 0);
    for (int64_t i = 0; i < unsorted->count; i++)
        CHECK(
            memmem(unsorted->rects, (size_t)distinct * sizeof *before, &before[i], sizeof *before));
    unsorted->count = distinct;
}

/* The input: the scale, the origin, which list gets each rectangle, and the rectangles. */
int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    enum { HEADER = 3 };
    if (size < HEADER)
        return 0;
    const int64_t scale = ((int64_t)1 << data[0] % 46) | 1, origin = (int64_t)data[1] << 50;
    list lists[2] = {{0}}, *a = &lists[0], *b = &lists[1];
    for (size_t i = 0; i < MOST_RECTS && HEADER + (i + 1) * BYTES_PER_RECT <= size; i++)
        add(&lists[data[2] >> i & 1], data + HEADER + i * BYTES_PER_RECT, scale, origin);

    const bool overlap = share_a_byte(a, b);
    bool any_pair = false;
    for (int64_t i = 0; i < a->count * b->count; i++) {
        const dgb_rect *left = &a->rects[i / b->count], *right = &b->rects[i % b->count];
        CHECK_EQUAL(dgb_rects_overlap(left, right), dgb_rects_overlap(right, left));
        any_pair |= dgb_rects_overlap(left, right);
    }
    CHECK_EQUAL(any_pair, overlap);
    CHECK_EQUAL(dgb_rect_lists_overlap(a->rects, a->count, b->rects, b->count), overlap);
    CHECK_EQUAL(dgb_rect_list_overlaps_itself(a->rects, a->count), a->overlaps_itself);
    check_sorting(a);
    CHECK_EQUAL(dgb_rect_lists_overlap(b->rects, b->count, a->rects, a->count), overlap);
    return 0;
}
