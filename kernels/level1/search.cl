/* iamax, iamin, imax and imin: the index of the first NaN, else of the first best element. */
#include "core/operand.cl"

/* As in reduce.c */
enum { IAMAX, IAMIN, IMAX, IMIN };
#define HAS_TWO_VECTORS false
#define HAS_INDEX

/* The best element has the highest score. */
typedef struct {
    real score;
#if !IS_DOUBLE
    int filler; /* Mesa 22 miscompiles the copies of a tally with padding */
#endif
    long index;
} tally;

INLINE tally empty_tally(void)
{
    return (tally){.score = -INFINITY, .index = LONG_MAX};
}

INLINE number fetch(global const element *array, vector_layout layout, long i)
{
    return load(array, vector_index(layout, i));
}

INLINE tally tally_of(int variant, number x, number y, long i)
{
    const bool is_absolute = variant == IAMAX || variant == IAMIN;
    const real size =
        is_absolute ? fabs(real_part(x)) + fabs(imag_part(x)) : real_part(x) + imag_part(x);
    return (tally){.score = variant == IAMAX || variant == IMAX ? size : -size, .index = i};
}

INLINE bool outscores(tally s, tally t)
{
    return !(s.score <= t.score) & !isnan(t.score);
}

INLINE tally either(bool is_first, tally s, tally t)
{
    return (tally){.score = is_first ? s.score : t.score, .index = is_first ? s.index : t.index};
}

INLINE tally merge(tally s, tally t)
{
    return either(outscores(s, t) | (!outscores(t, s) & (s.index < t.index)), s, t);
}

#define MERGE_IN_ORDER(earlier, later) either(outscores(later, earlier), later, earlier)

INLINE void store_result(int variant, tally best, number start, global element *result, long offset)
{
    ((global long *)result)[offset] = best.index == LONG_MAX ? 0 : best.index;
}

#include "level1/reduce.cl"
