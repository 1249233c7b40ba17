/* The frame of every reduction. The file that includes it defines a `tally`, and
 *     empty_tally()              the tally of nothing
 *     fetch(array, layout, i)    an element
 *     tally_of(variant, x, y, i) the tally of element i
 *     merge(s, t)                the tally of both
 *     store_result(variant, t, start, result, offset)
 *
 * In the first pass each work-group reduces a stretch of the vectors. If there are several, a second
 * pass of one work-group merges their tallies. Short chains meet in trees, so that long sums keep
 * their small terms, in an order that depends on n alone. */

#define STEPS 8

INLINE tally tally_stretch(int variant, long n, long stretch, global const element *x,
                           vector_layout x_layout, global const element *y, vector_layout y_layout)
{
    const long begin = get_group_id(0) * stretch, end = min(begin + stretch, n);
    tally total = empty_tally();
    for (long first = begin + get_local_id(0); first < end; first += STEPS * GROUP_SIZE) {
        number xs[STEPS], ys[STEPS];
#pragma unroll
        for (int step = 0; step < STEPS; step++) {
            const long i = first + step * GROUP_SIZE;
            xs[step] = i < end ? fetch(x, x_layout, i) : ZERO;
            ys[step] = i < end && HAS_TWO_VECTORS ? fetch(y, y_layout, i) : ZERO;
        }
        tally some = empty_tally();
#pragma unroll
        for (int step = 0; step < STEPS; step++) {
            const long i = first + step * GROUP_SIZE;
            if (i < end)
                some = merge(some, tally_of(variant, xs[step], ys[step], i));
        }
        total = merge(total, some);
    }
    return total;
}

/* `earlier` counts the tallies of the first pass, and is 0 in that pass. */
GROUP_KERNEL void reduce(const int variant, const long n, const long stretch, const int earlier,
                         const number start, global const element *x, const vector_layout x_layout,
                         global const element *y, const vector_layout y_layout,
                         global tally *tallies, global element *result, const long result_offset)
{
    local tally shared[GROUP_SIZE];
    const int item = get_local_id(0);
    tally own = empty_tally();
    if (earlier == 0)
        own = tally_stretch(variant, n, stretch, x, x_layout, y, y_layout);
#pragma unroll 8
    for (int i = item; i < earlier; i += GROUP_SIZE)
        own = merge(own, tallies[i]);

    shared[item] = own;
    for (int reach = GROUP_SIZE / 2; reach > 0; reach /= 2) {
        barrier(CLK_LOCAL_MEM_FENCE);
        if (item < reach)
            shared[item] = merge(shared[item], shared[item + reach]);
    }
    if (item == 0 && get_num_groups(0) > 1)
        tallies[get_group_id(0)] = shared[0];
    else if (item == 0)
        store_result(variant, shared[0], start, result, result_offset);
}
