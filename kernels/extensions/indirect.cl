/* Operations whose scalars p and q are operands. Every work-item reads them, and works out the
 * update's factors for itself, which spares a launch. */
#include "core/operand.cl"

/* As in indirect.c */
enum { AXPY, AYPX, AXPBY, SCAL, SCALAR_ADD, SCALAR_MUL, SCALAR_DIV, SCALAR_SQRT };
#define STEPS 4

/* One that is not given has a negative offset. */
INLINE number scalar_at(global const element *array, long offset, bool is_real)
{
    if (offset < 0)
        return ONE;
    if (IS_COMPLEX && is_real)
        return make_number(((global const real *)array)[offset], 0);
    return load(array, offset);
}

INLINE number term(number factor, number x)
{
    return is_zero(factor) ? ZERO : scaled(factor, x);
}

INLINE number arithmetic(int formula, number alpha, number p, number beta, number q)
{
    if (formula == SCALAR_ADD)
        return term(alpha, p) + term(beta, q);
    if (formula == SCALAR_SQRT)
        return make_number(sqrt(real_part(p)), 0);
    return term(alpha, formula == SCALAR_MUL ? scaled(q, p) : divide(p, q));
}

GROUP_KERNEL void indirect(const int formula, const long n, const int has_real_scalars,
                           const number alpha, const number beta, global const element *x,
                           const vector_layout x_layout, global element *y,
                           const vector_layout y_layout, global const element *ps,
                           const long p_offset, global const element *qs, const long q_offset)
{
    const long first = (long)get_group_id(0) * STEPS * GROUP_SIZE + get_local_id(0);
    if (first >= n)
        return;
    const number p = scalar_at(ps, p_offset, has_real_scalars);
    const number q = scalar_at(qs, q_offset, has_real_scalars);
    if (formula >= SCALAR_ADD) {
        store(y, y_layout.first, arithmetic(formula, alpha, p, beta, q));
        return;
    }

    /* The vectors are loaded while the scalars are still on their way. */
    const bool reads_x = formula != SCAL && !is_zero(alpha);
    const bool reads_y = formula == SCAL || formula == AXPY || !is_zero(beta);
    number xs[STEPS], ys[STEPS];
#pragma unroll
    for (int step = 0; step < STEPS; step++) {
        const long i = first + step * GROUP_SIZE;
        xs[step] = i < n && reads_x ? load(x, vector_index(x_layout, i)) : ZERO;
        ys[step] = i < n && reads_y ? load(y, vector_index(y_layout, i)) : ZERO;
    }

    const number ratio = is_zero(p) ? ZERO : divide(p, q);
    const number a = formula == AYPX ? alpha : term(alpha, formula == AXPBY ? p : ratio);
    const number b = formula == AXPY ? ONE : term(beta, formula == AXPBY ? q : ratio);
    if (formula != SCAL && is_zero(a) && is_one(b))
        return;
#pragma unroll
    for (int step = 0; step < STEPS; step++) {
        const long i = first + step * GROUP_SIZE;
        number value = term(a, xs[step]) + term(b, ys[step]);
        if (formula == SCAL)
            value = has_real_scalars ? real_part(a) * ys[step] : scaled(a, ys[step]);
        if (i < n)
            store(y, vector_index(y_layout, i), value);
    }
}
