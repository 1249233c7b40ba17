/* Operations that treat each element of a matrix alone. */
#ifndef DGB_CODELETS_CPU_LOOPS_ELEMENTWISE_H
#define DGB_CODELETS_CPU_LOOPS_ELEMENTWISE_H

#include "codelets/cpu/loops/matrix.h"

static void scale(const dgb_op *op)
{
    const matrix c = stored_matrix_of(&op->c);
    const number beta = number_of(op->beta);
    const bool is_hermitian = op->c.structure == DGB_HERMITIAN;
    for (int64_t j = 0; j < c.width; j++) {
        const span rows = rows_in_part(&c, j);
        for (int64_t i = rows.first; i < rows.end; i++) {
            element *x = cell(&c, i, j);
            if (beta == 0)
                *x = rounded(0);
            else if (is_hermitian) /* its beta is real */
                *x = rounded(re_of(beta) * (i == j ? re_of(widened(*x)) : widened(*x)));
            else
                *x = rounded(scaled(beta, widened(*x)));
        }
    }
}

#endif
