#include "runtime/memory/search.h"

enum { LEFT, RIGHT };
enum { MIXED_PITCHES = -1 };

/* Most searches test no more entries than this, and so never pay for outlines and bounds. */
enum { FEW_ENTRIES = 8 };

/* After this many tests of lists in vain, it costs less to go rectangle by rectangle. */
enum { FEW_MISSES = 32 };

typedef struct search {
    dgb_index *index;
    const dgb_footprint *footprint;
    dgb_index_visitor *visit;
    void *arg;
    bool takes_subtrees;

    /* In the family that is being searched. */
    const dgb_index_entry *after;
    int64_t tested, misses;
    bool has_given_up;
    dgb_index_entry *missed_lists;
    dgb_bounds bounds; /* of the footprint, at the pitch that was last needed */
} search;

/* ---- What is known of subtrees ---- */

static int64_t pitch_of(const dgb_footprint *footprint)
{
    if (footprint->list)
        return MIXED_PITCHES;
    return footprint->single.count > 1 ? footprint->single.pitch : 0;
}

static const dgb_outline *outline_of(dgb_index_entry *entry)
{
    dgb_outline *outline = &entry->outline;
    if (entry->facts & DGB_HAS_OUTLINE)
        return outline;
    *outline =
        (dgb_outline){entry->start, entry->start + dgb_footprint_rects(entry->footprint)->run,
                      pitch_of(entry->footprint)};
    for (int side = LEFT; side <= RIGHT; side++) {
        const dgb_outline *part = entry->child[side] ? outline_of(entry->child[side]) : outline;
        *outline = (dgb_outline){dgb_max(outline->last_start, part->last_start),
                                 dgb_min(outline->least_end, part->least_end),
                                 part->pitch == outline->pitch ? part->pitch : MIXED_PITCHES};
    }
    entry->facts |= DGB_HAS_OUTLINE;
    return outline;
}

/* For a subtree without lists. */
static const dgb_bounds *bounds_of(dgb_index_entry *entry, int64_t pitch)
{
    if ((entry->facts & DGB_HAS_BOUNDS) && entry->bounds.pitch == pitch)
        return &entry->bounds;
    entry->bounds = dgb_bounds_of(&entry->footprint->single, pitch);
    for (int side = LEFT; side <= RIGHT; side++)
        if (entry->child[side])
            dgb_bounds_add(&entry->bounds, bounds_of(entry->child[side], pitch));
    entry->facts |= DGB_HAS_BOUNDS;
    return &entry->bounds;
}

typedef enum verdict { UNSURE, NONE_OVERLAP, ALL_OVERLAP } verdict;

static bool first_runs_meet(const dgb_outline *outline, int64_t start, int64_t end)
{
    return outline->last_start < end && start < outline->least_end;
}

static verdict judge(search *s, dgb_index_entry *subtree)
{
    const dgb_outline *outline = outline_of(subtree);
    const dgb_rect *first = dgb_footprint_rects(s->footprint);
    if (first_runs_meet(outline, first->start, first->start + first->run))
        return ALL_OVERLAP;

    /* Contiguous entries have no pitch of their own. They take that of the search only within its
     * span, or searches in two matrices would keep undoing each other's bounds. */
    int64_t pitch = outline->pitch;
    if (pitch == 0 && first_runs_meet(outline, s->footprint->start, s->footprint->end))
        pitch = pitch_of(s->footprint);
    if (pitch <= 0 || s->footprint->list)
        return UNSURE;
    if (s->bounds.pitch != pitch)
        s->bounds = dgb_bounds_of(first, pitch);
    const dgb_bounds *theirs = bounds_of(subtree, pitch);
    if (dgb_bounds_miss_all(&s->bounds, theirs))
        return NONE_OVERLAP;
    return dgb_bounds_meet_all(&s->bounds, theirs) ? ALL_OVERLAP : UNSURE;
}

/* ---- Searching. Each function returns false once the search is to end. ---- */

static bool overlaps(const search *s, const dgb_footprint *other)
{
    if (other == s->footprint)
        return true;
    if (s->bounds.pitch > 0 && pitch_of(other) == s->bounds.pitch) {
        const dgb_bounds theirs = dgb_bounds_of(&other->single, s->bounds.pitch);
        if (dgb_bounds_miss_all(&s->bounds, &theirs)) /* which is quicker */
            return false;
    }
    return dgb_footprints_overlap(s->footprint, other);
}

static bool test_entry(search *s, dgb_index_entry *entry)
{
    s->tested++;
    if (overlaps(s, entry->footprint))
        return s->visit(entry, false, s->arg);
    s->misses++;
    if (entry->footprint->list) {
        entry->next_to_split = s->missed_lists;
        s->missed_lists = entry;
    } else {
        s->has_given_up = s->takes_subtrees && s->footprint->list && s->misses > FEW_MISSES;
    }
    return !s->has_given_up;
}

static bool search_subtree(search *s, dgb_index_entry *entry)
{
    const dgb_footprint *footprint = s->footprint;
    for (; entry && entry->reach > footprint->start; entry = entry->child[RIGHT]) {
        if (s->after && dgb_index_compare(s->after->footprint, entry) >= 0)
            continue;
        const bool is_worth_judging = s->tested > FEW_ENTRIES && entry->start < footprint->end &&
                                      (entry->child[LEFT] || entry->child[RIGHT]);
        const verdict found = is_worth_judging ? judge(s, entry) : UNSURE;
        if (found == NONE_OVERLAP)
            return true;
        if (found == ALL_OVERLAP && s->takes_subtrees)
            return s->visit(entry, true, s->arg);
        if (entry->child[LEFT] && !search_subtree(s, entry->child[LEFT]))
            return false;
        if (entry->start >= footprint->end)
            return true;
        if (entry->footprint->end > footprint->start && !test_entry(s, entry))
            return false;
    }
    return true;
}

static bool search_families(search *s, uint64_t families);

static bool search_by_rectangles(search s, uint64_t families)
{
    const dgb_footprint *whole = s.footprint;
    dgb_index_prefetch(s.index, whole);
    for (int64_t i = 0; i < whole->count; i++) {
        const dgb_footprint part = dgb_footprint_of_rect(dgb_footprint_rects(whole)[i]);
        search of_part = {s.index, &part, s.visit, s.arg, .takes_subtrees = s.takes_subtrees};
        if (!search_families(&of_part, families))
            return false;
    }
    return true;
}

static bool search_family(search *s, int family)
{
    dgb_index *index = s->index;
    const uint64_t bit = dgb_family_bit(family);
    s->tested = index->crowded & bit ? FEW_ENTRIES + 1 : 0;
    const bool goes_on = search_subtree(s, index->roots[family]);
    s->after = NULL;
    if (s->tested > FEW_ENTRIES)
        index->crowded |= bit;
    if (s->misses == 0)
        return goes_on;

    if (s->takes_subtrees && (s->misses > FEW_MISSES || index->parts))
        for (dgb_index_entry *list = s->missed_lists; list; list = list->next_to_split)
            dgb_index_split(index, list);
    const bool has_given_up = s->has_given_up;
    s->misses = 0;
    s->missed_lists = NULL;
    s->has_given_up = false;
    return has_given_up ? search_by_rectangles(*s, bit) : goes_on;
}

static bool search_families(search *s, uint64_t families)
{
    for (families &= s->index->families; families != 0; families &= families - 1)
        if (!search_family(s, __builtin_ctzll(families)))
            return false;
    return true;
}

static bool visit_whole(dgb_index_entry *part, bool is_subtree, void *outer)
{
    const search *s = outer;
    return s->visit(((dgb_index_part *)part)->whole, is_subtree, s->arg);
}

bool dgb_index_visit(dgb_index *index, const dgb_footprint *footprint, dgb_index_visitor *visit,
                     void *arg)
{
    search s = {index, footprint, visit, arg, .takes_subtrees = true};
    if (index->parts && !search_by_rectangles(
                            (search){index->parts, footprint, visit_whole, .arg = &s}, UINT64_MAX))
        return false;
    return search_families(&s, ~dgb_family_bit(DGB_SPLIT_LISTS));
}

static bool stop_at_first(dgb_index_entry *entry, bool is_subtree, void *found)
{
    (void)is_subtree;
    *(dgb_index_entry **)found = entry;
    return false;
}

dgb_index_entry *dgb_index_next_overlap(dgb_index *index, const dgb_footprint *footprint,
                                        const dgb_index_entry *after)
{
    dgb_index_entry *found = NULL;
    search s = {index, footprint, stop_at_first, (void *)&found, .after = after};
    search_families(&s, UINT64_MAX << (after ? after->family : 0));
    return found;
}
