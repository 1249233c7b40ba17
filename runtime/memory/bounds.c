#include "runtime/memory/bounds.h"

dgb_bounds dgb_bounds_of(const dgb_rect *rect, int64_t pitch)
{
    const int64_t col = rect->start / pitch, byte = rect->start % pitch;
    const dgb_box own = {col, col + rect->count, byte, byte + rect->run};
    if (rect->pitch == pitch)
        return (dgb_bounds){pitch, own, own};
    const int64_t span = dgb_rect_end(rect) - rect->start;
    const int64_t width = rect->pitch % pitch == 0 ? rect->run : span;
    return (dgb_bounds){
        .pitch = pitch,
        .hull = {col, col + dgb_ceil_div(span, pitch), byte, byte + dgb_min(width, pitch)},
        .core = {col, col + dgb_max(rect->run / pitch, 1), byte, byte + dgb_min(rect->run, pitch)}};
}

/* The same memory, with its bytes counted from that many columns earlier. */
static dgb_box shifted(dgb_box box, int64_t cols, int64_t pitch)
{
    return (dgb_box){box.first_col - cols, box.end_col - cols, box.first_byte + cols * pitch,
                     box.end_byte + cols * pitch};
}

static int64_t floor_div(int64_t a, int64_t b)
{
    return a / b - (a % b < 0);
}

/* The columns of the program's matrix begin anywhere in ours. So neighbours there may lie at the
 * two ends of a column here, until one is shifted. */
void dgb_bounds_add(dgb_bounds *to, const dgb_bounds *more)
{
    const int64_t pitch = to->pitch;
    const int64_t shift = floor_div(to->hull.first_byte - more->hull.first_byte + pitch / 2, pitch);
    const dgb_box hull = shifted(more->hull, shift, pitch),
                  core = shifted(more->core, shift, pitch);
    to->hull = (dgb_box){
        dgb_min(hull.first_col, to->hull.first_col), dgb_max(hull.end_col, to->hull.end_col),
        dgb_min(hull.first_byte, to->hull.first_byte), dgb_max(hull.end_byte, to->hull.end_byte)};
    to->core = (dgb_box){
        dgb_max(core.first_col, to->core.first_col), dgb_min(core.end_col, to->core.end_col),
        dgb_max(core.first_byte, to->core.first_byte), dgb_min(core.end_byte, to->core.end_byte)};
}

/* Whether they do at any shift of a. Two of the four tests give the least shift, and the other two
 * only get harder beyond it. */
static bool boxes_meet(const dgb_box *a, const dgb_box *b, int64_t pitch)
{
    const int64_t shift =
        dgb_max(floor_div(b->first_byte - a->end_byte, pitch), a->first_col - b->end_col) + 1;
    return shift < a->end_col - b->first_col && a->first_byte + shift * pitch < b->end_byte;
}

bool dgb_bounds_miss_all(const dgb_bounds *one, const dgb_bounds *many)
{
    return !boxes_meet(&one->hull, &many->hull, one->pitch);
}

bool dgb_bounds_meet_all(const dgb_bounds *one, const dgb_bounds *many)
{
    return boxes_meet(&one->core, &many->core, one->pitch);
}
