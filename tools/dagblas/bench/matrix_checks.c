#include "matrix_checks.h"

#include "parallel.h"
#include "vector_checks.h"

/* What a thread has found in its lines: the columns, or the rows for the INF norm. */
typedef struct findings {
    double error, largest;
    number sum;
} findings;

typedef struct matrix_pass {
    const problem *problem;
    const void *result;
    int64_t member;
    findings found[MAX_THREADS];
} matrix_pass;

/* Part of column `line` of an input or, if it is transposed, of that row. */
static void read_line(const matrix_pass *pass, operand_name name, char trans, int64_t line,
                      int64_t first, int64_t count, number *values)
{
    const operand *x = &pass->problem->operands[name];
    const int64_t start = pass->member * operand_stride(x);
    if (trans != 'T' && trans != 'C') {
        operand_read(x, NULL, start + first + line * x->rows, count, values);
        return;
    }
    for (int64_t i = 0; i < count; i++) {
        operand_read(x, NULL, start + line + (first + i) * x->rows, 1, &values[i]);
        values[i] = trans == 'C' ? conj(values[i]) : values[i];
    }
}

static number found_at(const matrix_pass *pass, int64_t index)
{
    const operand *c = &pass->problem->operands[C];
    number value;
    operand_read(c, pass->result, pass->member * operand_stride(c) + index, 1, &value);
    return value;
}

/* A few roundings of a result of that size, and those of a sum of that many terms (verify.c). */
static double allowance(const problem *p, double size, int64_t terms)
{
    const precision *type = &precisions[p->operands[C].type];
    return size * (ldexp(4, -type->digits) + ldexp(4 * sqrt((double)terms), -type->sum_digits));
}

/* ---- Element by element ---- */

static void expect_elements(const matrix_pass *pass, int64_t col, int64_t first, int64_t count,
                            number *expected)
{
    const problem *p = pass->problem;
    const formula kind = p->routine->formula;
    number b[RUN] = {0};
    if (kind != SET_TO_ONE)
        read_line(pass, A, p->trans_a, col, first, count, expected);
    if (kind == MATRIX_SUM)
        read_line(pass, B, p->trans_b, col, first, count, b);
    else if (p->side)
        read_line(pass, B, 'N', 0, p->side == 'L' ? first : col, p->side == 'L' ? count : 1, b);
    for (int64_t i = 0; i < count; i++) {
        const number other = b[p->side == 'R' ? 0 : i];
        if (kind == SET_TO_ONE)
            expected[i] = 1;
        else if (kind == MATRIX_SUM)
            expected[i] += other;
        else if (kind == SCALE_LINES)
            expected[i] *= other;
        else if (kind == DIVIDE_LINES)
            expected[i] /= creal(other);
    }
}

/* No part of an element is above 2 in size. */
static void compare_elements(void *shared, int share, int64_t first, int64_t end)
{
    matrix_pass *pass = shared;
    const problem *p = pass->problem;
    number expected[RUN];
    double error = 0;
    while (first < end) {
        const int64_t count = smaller(smaller(RUN, end - first), p->m - first % p->m);
        expect_elements(pass, first / p->m, first % p->m, count, expected);
        for (int64_t i = 0; i < count; i++)
            error = worse(error, found_at(pass, first + i) - expected[i]);
        first += count;
    }
    pass->found[share].error = fmax(pass->found[share].error, error / allowance(p, 2, 0));
}

/* ---- Reductions ---- */

static bool sums_moduli(const routine *r)
{
    return r->norm == DAGBLAS_NORM_ONE || r->norm == DAGBLAS_NORM_INF;
}

/* The sum of products, moduli or squares, and the largest modulus. */
static findings reduce_line(const matrix_pass *pass, bool is_row, int64_t line)
{
    const routine *r = pass->problem->routine;
    const int64_t length = is_row ? pass->problem->n : pass->problem->m;
    number a[RUN], b[RUN];
    findings all = {0};
    for (int64_t first = 0; first < length; first += RUN) {
        const int64_t count = smaller(RUN, length - first);
        read_line(pass, A, is_row ? 'T' : 'N', line, first, count, a);
        if (r->formula == MATRIX_DOT)
            read_line(pass, B, 'N', line, first, count, b);
        number sum = 0;
        for (int64_t i = 0; i < count; i++) {
            const double square = creal(a[i]) * creal(a[i]) + cimag(a[i]) * cimag(a[i]);
            all.largest = fmax(all.largest, sqrt(square));
            sum += r->formula == MATRIX_DOT ? a[i] * b[i] : sums_moduli(r) ? sqrt(square) : square;
        }
        all.sum += sum;
    }
    return all;
}

static void reduce_lines(void *shared, int share, int64_t first, int64_t end)
{
    matrix_pass *pass = shared;
    const problem *p = pass->problem;
    findings own = pass->found[share];
    for (int64_t line = first; line < end; line++) {
        const findings one = reduce_line(pass, p->routine->norm == DAGBLAS_NORM_INF, line);
        own.sum += one.sum;
        own.largest = fmax(own.largest, sums_moduli(p->routine) ? creal(one.sum) : one.largest);
        if (p->routine->formula == COLUMN_NORMS) {
            const double norm = sqrt(creal(one.sum));
            own.error =
                worse(own.error, (found_at(pass, line) - norm) / allowance(p, 1 + norm, p->m));
        }
    }
    pass->found[share] = own;
}

static double member_error(const problem *p, const void *result, int64_t member)
{
    const routine *r = p->routine;
    const int64_t elements = p->m * p->n;
    matrix_pass pass = {.problem = p, .result = result, .member = member};
    if (r->formula < MATRIX_DOT)
        parallel_for(elements, elements, compare_elements, &pass);
    else
        parallel_for(r->norm == DAGBLAS_NORM_INF ? p->m : p->n, elements, reduce_lines, &pass);
    findings all = {0};
    for (const findings *each = pass.found; each < pass.found + MAX_THREADS; each++)
        all = (findings){fmax(all.error, each->error), fmax(all.largest, each->largest),
                         all.sum + each->sum};
    if (!routine_takes(r, RESULT))
        return all.error;

    const double norm = r->norm == DAGBLAS_NORM_FROBENIUS ? sqrt(creal(all.sum)) : all.largest;
    const bool is_dot = r->formula == MATRIX_DOT;
    const double size = is_dot ? 2 * sqrt((double)elements) : 1 + norm;
    const int64_t terms = r->norm == DAGBLAS_NORM_MAX ? 0 : p->m + p->n;
    return worse(0, found_at(&pass, 0) - (is_dot ? all.sum : norm)) / allowance(p, size, terms);
}

double matrix_error(const problem *p, const void *result)
{
    double error = 0;
    for (int64_t member = 0; member < p->operands[C].count; member++)
        error = fmax(error, member_error(p, result, member));
    return error;
}
