/* Conversion between real types. The precision is the wider one, and NARROW_IS_HALF tells whether
 * the other is half or float. A complex matrix comes as a real one of twice the height. */
#include "extensions/patch.cl"

#if NARROW_IS_HALF
typedef half narrow;
#else
typedef float narrow;
#endif

INLINE void load_narrow(global const narrow *array, path p, int count, real *values)
{
#pragma unroll
    for (int step = 0; step < STEPS; step++) {
#if NARROW_IS_HALF
        values[step] = step < count ? vload_half(0, array + index_on(p, step)) : 0;
#else
        values[step] = step < count ? array[index_on(p, step)] : 0;
#endif
    }
}

/* A double goes to half by way of the odd float beside it, which is never a tie between halves, and
 * lies on the same side of each. So it is rounded as if only once, whatever the driver. */
INLINE void store_narrow(global narrow *array, long index, real value)
{
    float single = value;
#if NARROW_IS_HALF
    if (IS_DOUBLE && single != value && !isnan(single))
        single = as_float((as_uint(single) - (fabs(single) > fabs(value))) | 1);
    vstore_half_rte(single, 0, array + index);
#else
    array[index] = single;
#endif
}

GROUP_KERNEL void convert(const patching shape, const int widens, global real *wide,
                          const long wide_offset, const long wide_ld, global narrow *other,
                          const long other_offset, const long other_ld)
{
    const walk w = walk_down(shape);
    const path on_wide = path_of(&w, wide_offset, wide_ld);
    const path on_other = path_of(&w, other_offset, other_ld);
    real values[STEPS];
    if (widens) {
        if (w.count == STEPS)
            load_narrow(other, on_other, STEPS, values);
        else
            load_narrow(other, on_other, w.count, values);
        store_steps(wide, on_wide, w.count, values);
    } else {
        load_steps(wide, on_wide, w.count, values);
#pragma unroll
        for (int step = 0; step < STEPS; step++)
            if (step < w.count)
                store_narrow(other, index_on(on_other, step), values[step]);
    }
}
