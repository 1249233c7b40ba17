/* Scalars that are operands. */
#ifndef DGB_CODELETS_CPU_LOOPS_INDIRECT_H
#define DGB_CODELETS_CPU_LOOPS_INDIRECT_H

#include "codelets/cpu/loops/mixed.h"

static inline number scalar_in(const dgb_view *view)
{
    return view->use == DGB_UNUSED ? 1 : any_entry(view, 0);
}

static inline dgb_scalar scalar_of(number x)
{
    return (dgb_scalar){re_of(x), im_of(x)};
}

/* factor x, where a factor of 0 gives 0. */
static inline dgb_scalar term_of(dgb_scalar factor, number x)
{
    return dgb_is_zero(factor) ? DGB_ZERO : scalar_of(scaled(number_of(factor), x));
}

static dgb_op with_scalars_read(const dgb_op *op)
{
    const number p = scalar_in(&op->c), q = scalar_in(&op->d);
    const number ratio = p == 0 ? 0 : quotient(p, q);
    dgb_op plain = *op;
    plain.code = DGB_AXPBY;
    plain.c = plain.d = (dgb_view){0};
    if (op->code == DGB_AXPBY_INDIRECT) {
        plain.alpha = term_of(op->alpha, p);
        plain.beta = term_of(op->beta, q);
    } else if (op->code == DGB_AYPX_INDIRECT) {
        plain.beta = term_of(op->beta, ratio);
    } else {
        plain.alpha = term_of(op->alpha, ratio);
        plain.beta = DGB_ONE;
    }
    if (op->code == DGB_SCAL_INDIRECT) {
        plain.code = DGB_SCAL;
        plain.a = op->b;
        plain.b = (dgb_view){0};
    } else if (dgb_is_zero(plain.alpha)) {
        plain.code = dgb_is_one(plain.beta) ? DGB_NOTHING : DGB_AXPBY;
        plain.a = (dgb_view){0};
    }
    return plain;
}

static void scalar_arithmetic(const dgb_op *op)
{
    const number p = scalar_in(&op->c), q = scalar_in(&op->d);
    dgb_scalar result;
    if (op->code == DGB_SCALAR_ADD)
        result = scalar_of(number_of(term_of(op->alpha, p)) + number_of(term_of(op->beta, q)));
    else if (op->code == DGB_SCALAR_SQRT)
        result = (dgb_scalar){sqrt((double)re_of(p)), 0};
    else
        result = term_of(op->alpha, op->code == DGB_SCALAR_MUL ? scaled(q, p) : quotient(p, q));
    store_any(&op->b, 0, result);
}

#endif
