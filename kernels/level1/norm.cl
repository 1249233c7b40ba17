/* nrm2, asum and sum.
 *
 * nrm2 follows Blue: tiny, ordinary and huge components are squared in three sums, the outer two
 * scaled by a power of two. The limits leave room for 2^60 terms. A NaN counts as ordinary. */
#include "core/operand.cl"

/* As in reduce.c */
enum { NRM2, ASUM, SUM };
#define HAS_TWO_VECTORS false

#if IS_DOUBLE
#define TINY_BELOW 0x1p-400
#define HUGE_ABOVE 0x1p200
#define UP 0x1p600
#define DOWN 0x1p-600
#else
#define TINY_BELOW 0x1p-50f
#define HUGE_ABOVE 0x1p30f
#define UP 0x1p80f
#define DOWN 0x1p-80f
#endif

typedef struct {
    real tiny, ordinary, huge;
} tally;

INLINE tally empty_tally(void)
{
    return (tally){0, 0, 0};
}

INLINE number fetch(global const element *array, vector_layout layout, long i)
{
    return load(array, vector_index(layout, i));
}

INLINE tally merge(tally s, tally t)
{
    return (tally){s.tiny + t.tiny, s.ordinary + t.ordinary, s.huge + t.huge};
}

INLINE tally tally_of_component(int variant, real value)
{
    if (variant != NRM2)
        return (tally){0, variant == ASUM ? fabs(value) : value, 0};
    const bool is_tiny = fabs(value) < TINY_BELOW, is_huge = fabs(value) > HUGE_ABOVE;
    value *= is_tiny ? UP : is_huge ? DOWN : 1;
    const real square = value * value;
    return (tally){is_tiny ? square : 0, is_tiny || is_huge ? 0 : square, is_huge ? square : 0};
}

INLINE tally tally_of(int variant, number x, number y, long i)
{
    const tally of_real = tally_of_component(variant, real_part(x));
    return IS_COMPLEX ? merge(of_real, tally_of_component(variant, imag_part(x))) : of_real;
}

INLINE real norm_of(tally sums)
{
    if (sums.huge > 0)
        return sqrt(sums.huge + sums.ordinary * DOWN * DOWN) * UP;
    if (sums.ordinary == 0)
        return sqrt(sums.tiny) * DOWN;
    return sqrt(sums.ordinary + sums.tiny * DOWN * DOWN);
}

INLINE void store_result(int variant, tally sums, number start, global element *result, long offset)
{
    const real value = variant == NRM2 ? norm_of(sums) : sums.ordinary;
#if IS_COMPLEX
    ((global real *)result)[offset] = value;
#else
    store(result, offset, value);
#endif
}

#include "level1/reduce.cl"
