/* Vector updates. They run in sequence, which is what defines an increment of 0. */
#ifndef DGB_CODELETS_CPU_LOOPS_LEVEL1_H
#define DGB_CODELETS_CPU_LOOPS_LEVEL1_H

#include "codelets/cpu/loops/vector.h"

static void rot(const dgb_op *op)
{
    const vector x = vector_of(&op->a);
    const vector y = vector_of(&op->b);
    const real c = (real)op->alpha.re;
    const real s = (real)op->beta.re;
    for (int64_t i = 0; i < op->n; i++) {
        const number old_x = entry(&x, i);
        const number old_y = entry(&y, i);
        *slot(&y, i) = rounded(c * old_y - s * old_x);
        *slot(&x, i) = rounded(c * old_x + s * old_y);
    }
}

/* The flag tells which elements of H are implied, and so not read. */
static void rotm(const dgb_op *op)
{
    const vector x = vector_of(&op->a);
    const vector y = vector_of(&op->b);
    const vector param = vector_of(&op->c);
    const real flag = re_of(entry(&param, 0));
    if (flag == -2)
        return;
    const real h11 = flag == 0 ? 1 : re_of(entry(&param, 1));
    const real h21 = flag <= 0 ? re_of(entry(&param, 2)) : -1;
    const real h12 = flag <= 0 ? re_of(entry(&param, 3)) : 1;
    const real h22 = flag == 0 ? 1 : re_of(entry(&param, 4));
    for (int64_t i = 0; i < op->n; i++) {
        const number old_x = entry(&x, i);
        const number old_y = entry(&y, i);
        *slot(&x, i) = rounded(h11 * old_x + h12 * old_y);
        *slot(&y, i) = rounded(h21 * old_x + h22 * old_y);
    }
}

static void swap(const dgb_op *op)
{
    const vector x = vector_of(&op->a);
    const vector y = vector_of(&op->b);
    for (int64_t i = 0; i < op->n; i++)
        exchange(slot(&x, i), slot(&y, i));
}

static void scal(const dgb_op *op)
{
    const vector x = vector_of(&op->a);
    const number alpha = number_of(op->alpha);
    for (int64_t i = 0; i < op->n; i++) {
        const number old = widened(*slot(&x, i));
        *slot(&x, i) = rounded(op->alpha_is_real ? re_of(alpha) * old : scaled(alpha, old));
    }
}

static void copy(const dgb_op *op)
{
    const vector x = vector_of(&op->a);
    const vector y = vector_of(&op->b);
    for (int64_t i = 0; i < op->n; i++)
        *slot(&y, i) = *slot(&x, i);
}

static void axpby(const dgb_op *op)
{
    const vector x = vector_of(&op->a);
    const vector y = vector_of(&op->b);
    const number alpha = number_of(op->alpha);
    const number beta = number_of(op->beta);
    if (alpha != 0) {
        for (int64_t i = 0; i < op->n; i++)
            update(slot(&y, i), beta, scaled(alpha, entry(&x, i)));
    } else if (beta != 1) {
        for (int64_t i = 0; i < op->n; i++)
            *slot(&y, i) = rounded(beta == 0 ? 0 : scaled(beta, entry(&y, i)));
    }
}

static void had(const dgb_op *op)
{
    const vector x = vector_of(&op->a);
    const vector y = vector_of(&op->b);
    const vector z = vector_of(&op->c);
    const number alpha = number_of(op->alpha);
    const number beta = number_of(op->beta);
    for (int64_t i = 0; i < op->n; i++)
        update(slot(&z, i), beta,
               alpha == 0 ? 0 : scaled(alpha, times(entry(&x, i), entry(&y, i))));
}

#endif
