/* The frame of every reduction. The file that includes it defines a `tally`, and
 *     empty_tally()              the tally of nothing
 *     fetch(array, layout, i)    an element
 *     tally_of(variant, x, y, i) the tally of element i
 *     merge(s, t)                the tally of both
 *     store_result(variant, t, start, result, offset)
 *
 * In the first pass the work-groups take rounds of the vectors in turn. If there are several, a
 * second pass of one work-group merges their tallies. Short chains meet in trees, so that long sums
 * keep their small terms, in an order that depends on n alone. */
#include "level1/table.cl"

/* For two tallies that are not empty, of which the first has the lower indices. */
#ifndef MERGE_IN_ORDER
#define MERGE_IN_ORDER merge
#endif

#define STEPS 8
#define ROUND (STEPS * GROUP_SIZE)

/* A whole round tests nothing between its loads, so that they are in flight together. */
INLINE tally tally_share(int variant, long n, global const element *x, vector_layout x_layout,
                         global const element *y, vector_layout y_layout)
{
    tally total = empty_tally();
    long first = (long)get_group_id(0) * ROUND + get_local_id(0);
    for (; first + ROUND - GROUP_SIZE < n; first += (long)get_num_groups(0) * ROUND) {
        number xs[STEPS], ys[STEPS];
#pragma unroll
        for (int step = 0; step < STEPS; step++) {
            xs[step] = fetch(x, x_layout, first + step * GROUP_SIZE);
            ys[step] = HAS_TWO_VECTORS ? fetch(y, y_layout, first + step * GROUP_SIZE) : ZERO;
        }
        tally some = tally_of(variant, xs[0], ys[0], first);
#pragma unroll
        for (int step = 1; step < STEPS; step++) {
            const tally next = tally_of(variant, xs[step], ys[step], first + step * GROUP_SIZE);
            some = MERGE_IN_ORDER(some, next);
        }
        total = merge(total, some);
    }
    if (first >= n)
        return total;
    /* Beyond the end, the last round loads its first elements again. */
#pragma unroll
    for (int step = 0; step < STEPS - 1; step++) {
        const long i = first + step * GROUP_SIZE < n ? first + step * GROUP_SIZE : first;
        const number y_i = HAS_TWO_VECTORS ? fetch(y, y_layout, i) : ZERO;
        const tally more = merge(total, tally_of(variant, fetch(x, x_layout, i), y_i, i));
        if (step == 0 || i > first)
            total = more;
    }
    return total;
}

/* Leaves the work-group's tally in shared[0], for its first work-item. */
INLINE void merge_in_group(local tally *shared, tally own, global const tally *tallies, int earlier)
{
    const int item = get_local_id(0);
#pragma unroll 8
    for (int i = item; i < earlier; i += GROUP_SIZE)
        own = merge(own, tallies[i]);

    shared[item] = own;
    for (int reach = GROUP_SIZE / 2; reach > 0; reach /= 2) {
        barrier(CLK_LOCAL_MEM_FENCE);
        if (item < reach)
            shared[item] = merge(shared[item], shared[item + reach]);
    }
}

/* `earlier` counts the tallies of the first pass, and is 0 in that pass. */
GROUP_KERNEL void reduce(const int variant, const long n, const int earlier, const number start,
                         global const element *x, const vector_layout x_layout,
                         global const element *y, const vector_layout y_layout,
                         global tally *tallies, global element *result, const long result_offset)
{
    local tally shared[GROUP_SIZE];
    const int item = get_local_id(0);
    tally own = empty_tally();
    if (earlier == 0)
        own = tally_share(variant, n, x, x_layout, y, y_layout);
    merge_in_group(shared, own, tallies, earlier);
    if (item == 0 && earlier == 0 && tallies)
        tallies[get_group_id(0)] = shared[0];
    else if (item == 0)
        store_result(variant, shared[0], start, result, result_offset);
}

/* ---- A reduction in parts ---- */

/* As in common/runs.h */
typedef struct {
    long first, count, period, repeats, before;
} indices;

INLINE long true_index(global const indices *table, long entries, long i)
{
    const long low = ENTRY_OF(i, table, 0, entries);
    const long nth = i - table[low].before, run = nth / table[low].count;
    return table[low].first + run * table[low].period + nth - run * table[low].count;
}

/* The second pass of a part. It comes after the tallies `before` and `beside`, and goes to `after`
 * or to the result. Any of the four may be null. */
GROUP_KERNEL void carry(const int variant, const int earlier, const number start,
                        global const tally *tallies, global const indices *table,
                        const long entries, global const long *before, global const long *beside,
                        const long beside_offset, global long *after, const long offset,
                        global element *result, const long result_offset)
{
    local tally shared[GROUP_SIZE];
    merge_in_group(shared, empty_tally(), tallies, earlier);
    if (get_local_id(0) != 0)
        return;
    tally total = shared[0];
#ifdef HAS_INDEX
    if (table)
        total.index = true_index(table, entries, total.index);
#endif
    if (beside)
        total = merge(*(global const tally *)(beside + beside_offset), total);
    if (before)
        total = merge(*(global const tally *)(before + offset), total);
    if (result)
        store_result(variant, total, start, result, result_offset);
    else
        *(global tally *)(after + offset) = total;
}
