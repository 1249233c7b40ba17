/* Level 2. Products take a block of rows at a time and finish its sums before they store any. */
#ifndef DGB_CODELETS_CPU_LOOPS_LEVEL2_H
#define DGB_CODELETS_CPU_LOOPS_LEVEL2_H

#include <string.h>

#include "codelets/cpu/loops/columns.h"
#include "common/parallel.h"

enum { BLOCK_LINES = 128 };

static span block_of(int64_t index, int64_t lines)
{
    return (span){index * BLOCK_LINES, dgb_min((index + 1) * BLOCK_LINES, lines)};
}

/* Runs blocks that do not depend on each other: on all cores, if the matrix is worth it. */
static void for_each_block(const dgb_op *op, int64_t lines, void (*body)(int64_t index, void *op))
{
    enum { LARGE_MATRIX = 1 << 20 };
    const int64_t blocks = dgb_ceil_div(lines, BLOCK_LINES);
    if (op->a.rows * op->a.cols >= LARGE_MATRIX) {
        dgb_parallel_for(blocks, body, (void *)op);
        return;
    }
    for (int64_t index = 0; index < blocks; index++)
        body(index, (void *)op);
}

static void start_sums(const columns *a, span rows, span cols, const vector *x, dgb_scalar *sums)
{
    memset(sums, 0, (size_t)(rows.end - rows.first) * sizeof *sums);
    add_columns(a, rows, cols, x, sums);
}

/* Those rows of a x. */
static void multiply_rows(const columns *a, span rows, const vector *x, dgb_scalar *sums)
{
    start_sums(a, rows, (span){0, a->view->transposed ? a->height : a->width}, x, sums);
    for (int64_t i = rows.first; a->view->structure != DGB_GENERAL && i < rows.end; i++) {
        if (a->view->unit_diagonal)
            add_number(&sums[i - rows.first], entry(x, i));
        else if (a->view->structure == DGB_HERMITIAN)
            add_number(&sums[i - rows.first], re_of(diagonal_of(a, i)) * entry(x, i));
        else
            add_product(&sums[i - rows.first], diagonal_of(a, i), entry(x, i));
    }
}

static void matvec_block(int64_t index, void *arg)
{
    const dgb_op *op = arg;
    const columns a = columns_of(op);
    const vector x = vector_of(&op->b);
    const vector y = vector_of(&op->c);
    const span rows = block_of(index, op->a.transposed ? op->n : op->m);
    dgb_scalar sums[BLOCK_LINES];
    multiply_rows(&a, rows, &x, sums);
    const number beta = number_of(op->beta);
    for (int64_t i = rows.first; i < rows.end; i++) {
        const number term = scaled(number_of(op->alpha), number_of(sums[i - rows.first]));
        if (op->c.type == op->type)
            update(slot(&y, i), beta, term);
        else
            ((number *)y.first)[i * y.step] = beta == 0 ? term : term + scaled(beta, entry(&y, i));
    }
}

static void matvec(const dgb_op *op)
{
    for_each_block(op, op->a.transposed ? op->n : op->m, matvec_block);
}

/* A block's rows change only once no other block needs them. */
static void trmv(const dgb_op *op)
{
    const columns a = columns_of(op);
    const vector x = vector_of(&op->b);
    const int64_t blocks = dgb_ceil_div(op->n, BLOCK_LINES);
    const bool is_lower = dgb_view_part(&op->a) == DGB_LOWER;
    for (int64_t step = 0; step < blocks; step++) {
        const span rows = block_of(is_lower ? blocks - 1 - step : step, op->n);
        dgb_scalar sums[BLOCK_LINES];
        multiply_rows(&a, rows, &x, sums);
        for (int64_t i = rows.first; i < rows.end; i++)
            *slot(&x, i) = rounded(number_of(sums[i - rows.first]));
    }
}

static void solve_rows(const columns *a, span rows, bool is_lower, const vector *x)
{
    dgb_scalar sums[BLOCK_LINES];
    start_sums(a, rows, is_lower ? (span){0, rows.first} : (span){rows.end, a->width}, x, sums);
    for (int64_t step = 0; step < rows.end - rows.first; step++) {
        const int64_t i = is_lower ? rows.first + step : rows.end - 1 - step;
        dgb_scalar *sum = &sums[i - rows.first];
        add_columns(a, (span){i, i + 1}, rows, x, sum);
        number *unknown = (number *)x->first + i * x->step;
        *unknown -= number_of(*sum);
        if (!a->view->unit_diagonal)
            *unknown = quotient(*unknown, diagonal_of(a, i));
    }
}

static void trsv(const dgb_op *op)
{
    const columns a = columns_of(op);
    const vector x = vector_of(&op->b);
    const int64_t blocks = dgb_ceil_div(op->n, BLOCK_LINES);
    const bool is_lower = dgb_view_part(&op->a) == DGB_LOWER;
    for (int64_t step = 0; step < blocks; step++)
        solve_rows(&a, block_of(is_lower ? step : blocks - 1 - step, op->n), is_lower, &x);
}

static void update_column(const dgb_op *op, const columns *a, int64_t col)
{
    const vector x = vector_of(&op->b);
    const vector y = vector_of(&op->c);
    const bool is_hermitian = op->a.structure == DGB_HERMITIAN;
    const bool has_mirror = op->code == DGB_RANK2;
    const number alpha = number_of(op->alpha);
    const number factor = scaled(alpha, entry(&y, col));
    const number mirror_factor = has_mirror ? scaled(alpha, entry(&x, col)) : 0;
    element *values = column(a, col);
    const int64_t end = op->a.part == DGB_UPPER ? col + 1 : op->m;
    for (int64_t i = op->a.part == DGB_LOWER ? col : 0; i < end; i++) {
        number sum = widened(values[i]) + times(entry(&x, i), factor);
        if (has_mirror)
            sum += conjugate_if(is_hermitian, times(entry(&y, i), mirror_factor));
        values[i] = rounded(is_hermitian && i == col ? re_of(sum) : sum);
    }
}

static void rank_update_block(int64_t index, void *arg)
{
    const dgb_op *op = arg;
    const columns a = columns_of(op);
    const span cols = block_of(index, op->n);
    for (int64_t j = cols.first; j < cols.end; j++)
        update_column(op, &a, j);
}

static void rank_update(const dgb_op *op)
{
    for_each_block(op, op->n, rank_update_block);
}

#endif
