/* Vectors with any increment. */
#ifndef DGB_CODELETS_CPU_LOOPS_VECTOR_H
#define DGB_CODELETS_CPU_LOOPS_VECTOR_H

#include "codelets/cpu/loops/arithmetic.h"

typedef struct vector {
    void *first;
    int64_t step;
    bool conjugated;
    bool is_widened; /* it holds numbers where the precision stores halves */
} vector;

/* An unused operand gives a vector without an address. */
static inline vector vector_of(const dgb_view *view)
{
    if (!view->base)
        return (vector){0};
    return (vector){.first = (char *)view->base + dgb_vector_first(view) * dgb_size_of(view->type),
                    .step = dgb_vector_step(view),
                    .conjugated = view->conjugated,
                    .is_widened = view->type != DAGBLAS_HALF};
}

static inline element *slot(const vector *x, int64_t i)
{
    return (element *)x->first + i * x->step;
}

static inline number entry(const vector *x, int64_t i)
{
#ifdef IS_HALF
    if (x->is_widened)
        return ((const number *)x->first)[i * x->step];
#endif
    return conjugate_if(x->conjugated, widened(*slot(x, i)));
}

#endif
