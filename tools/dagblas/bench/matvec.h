/* The plain matrix-vector product, in double precision, that results are checked with. */
#ifndef DGB_BENCH_MATVEC_H
#define DGB_BENCH_MATVEC_H

#include "problem.h"

static inline int64_t factor_height(const problem *p, factor f)
{
    return (f.transposed ? matrix_width : matrix_height)(&p->operands[f.operand]);
}

/* y += f x for each problem of the batch. The factor's elements are in `array`, or are its initial
 * contents if that is NULL. */
void add_matvec(const problem *p, factor f, const void *array, const number *x, number *y);

#endif
