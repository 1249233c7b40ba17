#include "mpi/stripes.h"

#include <stdlib.h>

#include "common/type.h"

static int64_t below_without_phase(dgb_stripes set, int64_t index)
{
    return index / set.period * set.width + dgb_min(index % set.period, set.width);
}

int64_t dgb_stripes_below(dgb_stripes set, int64_t index)
{
    return below_without_phase(set, set.phase + index) - below_without_phase(set, set.phase);
}

int64_t dgb_stripes_member(dgb_stripes set, int64_t place)
{
    place += below_without_phase(set, set.phase);
    return place / set.width * set.period + place % set.width - set.phase;
}

bool dgb_stripes_include(dgb_stripes set, dgb_stripes subset)
{
    return set.width == set.period ||
           (set.width == subset.width && subset.period % set.period == 0 &&
            subset.phase % set.period == set.phase);
}

static int64_t next_member(dgb_stripes set, int64_t from)
{
    const int64_t past = (set.phase + from) % set.period;
    return past < set.width ? from : from + set.period - past;
}

static int64_t end_of_stripe(dgb_stripes set, int64_t member)
{
    if (set.width == set.period)
        return INT64_MAX;
    return member + set.width - (set.phase + member) % set.period;
}

/* Without arrays it only counts. */
static void walk(dgb_runs *runs, dgb_stripes source, dgb_stripes target, int64_t extent,
                 bool are_adjacent)
{
    int64_t source_end = -1, target_end = -1, last_end = -1;
    runs->count = 0;
    runs->total = 0;
    for (int64_t i = 0; (i = next_member(source, i)) < extent;) {
        const int64_t in_both = next_member(target, i);
        if (in_both > i) {
            i = in_both;
            continue;
        }
        const int64_t end = dgb_min(end_of_stripe(source, i), end_of_stripe(target, i));
        const int64_t length = dgb_min(end, extent) - i;
        const int64_t in_source = dgb_stripes_below(source, i);
        const int64_t in_target = dgb_stripes_below(target, i);
        const bool is_new =
            in_source != source_end || in_target != target_end || (are_adjacent && i != last_end);
        runs->count += is_new;
        if (runs->length && is_new) {
            runs->place[DGB_SOURCE][runs->count - 1] = (int)in_source;
            runs->place[DGB_TARGET][runs->count - 1] = (int)in_target;
            runs->place[DGB_PACKED_END][runs->count - 1] = (int)runs->total;
            runs->place[DGB_WHOLE_END][runs->count - 1] = (int)i;
        }
        if (runs->length)
            runs->length[runs->count - 1] += (int)length;
        source_end = in_source + length;
        target_end = in_target + length;
        runs->total += length;
        last_end = i += length;
    }
}

/* Most pairs of ranks on a large grid are. */
static bool are_plainly_apart(dgb_stripes a, dgb_stripes b)
{
    const int64_t shift = llabs(a.phase - b.phase);
    return a.width == 0 || b.width == 0 ||
           (a.period == b.period && a.width == b.width && shift >= a.width &&
            a.period - shift >= a.width);
}

bool dgb_runs_find(dgb_runs *runs, dgb_stripes source, dgb_stripes target, int64_t extent,
                   bool are_adjacent)
{
    *runs = (dgb_runs){0};
    if (!are_plainly_apart(source, target))
        walk(runs, source, target, extent, are_adjacent);
    if (runs->count == 0)
        return true;
    runs->length = calloc((size_t)runs->count * (2 + DGB_WHOLE_END), sizeof(int));
    if (!runs->length)
        return false;
    for (int64_t end = 0; end <= DGB_WHOLE_END; end++)
        runs->place[end] = runs->length + (1 + end) * runs->count;
    walk(runs, source, target, extent, are_adjacent);
    return true;
}

void dgb_runs_free(dgb_runs *runs)
{
    free(runs->length);
}
