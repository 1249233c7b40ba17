/* Vectors whose type may be other than the precision's. */
#ifndef DGB_CODELETS_CPU_LOOPS_MIXED_H
#define DGB_CODELETS_CPU_LOOPS_MIXED_H

#include "codelets/cpu/loops/arithmetic.h"
#include "codelets/cpu/types/half.h"

static inline int64_t index_in(const dgb_view *x, int64_t i)
{
    return dgb_vector_first(x) + i * dgb_vector_step(x);
}

/* Element i, of the precision's type or of its real type. */
static inline number any_entry(const dgb_view *x, int64_t i)
{
    if (COMPONENTS == 2 && !dgb_types[x->type].is_complex)
        return ((const real *)x->base)[index_in(x, i)];
    return widened(((const element *)x->base)[index_in(x, i)]);
}

static inline void store_any(const dgb_view *x, int64_t i, dgb_scalar value)
{
    if (x->type == DAGBLAS_HALF)
        ((dagblas_half *)x->base)[index_in(x, i)] = dgb_float_to_half((float)value.re);
    else
        dgb_scalar_store(x->type, x->base, index_in(x, i), value);
}

#endif
