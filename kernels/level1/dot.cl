/* dot; and dsdot, as a double program built with FLOAT_VECTORS. */
#include "core/operand.cl"

/* As in reduce.c */
enum { OWN_TYPE, FLOAT_RESULT };
#define HAS_TWO_VECTORS true

typedef number tally;

INLINE tally empty_tally(void)
{
    return ZERO;
}

INLINE number fetch(global const element *array, vector_layout layout, long i)
{
#ifdef FLOAT_VECTORS
    return ((global const float *)array)[vector_index(layout, i)];
#else
    return vector_element(array, layout, i);
#endif
}

INLINE tally tally_of(int variant, number x, number y, long i)
{
    return mul(x, y);
}

INLINE tally merge(tally s, tally t)
{
    return s + t;
}

INLINE void store_result(int variant, tally sum, number start, global element *result, long offset)
{
    if (variant == FLOAT_RESULT)
        ((global float *)result)[offset] = real_part(start + sum);
    else
        store(result, offset, start + sum);
}

#include "level1/reduce.cl"
