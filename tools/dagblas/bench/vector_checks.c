#include "vector_checks.h"

#include "parallel.h"

typedef struct vector_pass {
    const problem *problem;
    const void *result;
    int64_t start; /* of the one vector to reduce */
    number sums[MAX_THREADS];
    double errors[MAX_THREADS];
} vector_pass;

static void reduce_range(void *shared, int share, int64_t first, int64_t end)
{
    vector_pass *pass = shared;
    const problem *p = pass->problem;
    const formula kind = p->routine->formula;
    number x[RUN], y[RUN];
    for (; first < end; first += RUN) {
        const int64_t count = smaller(RUN, end - first);
        operand_read(&p->operands[A], NULL, pass->start + first, count, x);
        if (kind == DOT)
            operand_read(&p->operands[B], NULL, pass->start + first, count, y);
        number sum = 0;
        for (int64_t i = 0; i < count; i++)
            sum += kind == DOT    ? (p->routine->conjugates ? conj(x[i]) : x[i]) * y[i]
                   : kind == NORM ? x[i] * conj(x[i])
                                  : magnitude(x[i]);
        pass->sums[share] += sum;
    }
}

number expected_reduction(const problem *p, int64_t member)
{
    vector_pass pass = {.problem = p, .start = member * operand_stride(&p->operands[A])};
    parallel_for(p->m, p->m, reduce_range, &pass);
    number sum = 0;
    for (int i = 0; i < MAX_THREADS; i++)
        sum += pass.sums[i];
    return p->routine->formula == NORM ? sqrt(creal(sum)) : sum;
}

/* Finds by how much an element outdoes the magnitude in sums[0]. */
static void compare_magnitudes(void *shared, int share, int64_t first, int64_t end)
{
    vector_pass *pass = shared;
    const double sign = pass->problem->routine->formula == FIND_LARGEST ? 1 : -1;
    number x[RUN];
    double excess = 0;
    for (; first < end; first += RUN) {
        const int64_t count = smaller(RUN, end - first);
        operand_read(&pass->problem->operands[A], NULL, pass->start + first, count, x);
        for (int64_t i = 0; i < count; i++)
            excess = fmax(excess, sign * (magnitude(x[i]) - creal(pass->sums[0])));
    }
    pass->errors[share] = excess;
}

double index_error(const problem *p, const void *result, bool is_as_in_fortran)
{
    const operand *a = &p->operands[A];
    for (int64_t member = 0; member < a->count; member++) {
        const int64_t *found = (const int64_t *)result + member * operand_stride(&p->operands[C]);
        const int64_t index = is_as_in_fortran ? *(const int *)found - 1 : *found;
        if (index < 0 || index >= p->m)
            return INFINITY;
        vector_pass pass = {.problem = p, .start = member * operand_stride(a)};
        operand_read(a, NULL, pass.start + index, 1, pass.sums);
        pass.sums[0] = magnitude(pass.sums[0]);
        parallel_for(p->m, p->m, compare_magnitudes, &pass);
        /* A complex magnitude is rounded, which may make a tie. */
        const precision *type = &precisions[p->type];
        for (int i = 0; i < MAX_THREADS; i++)
            if (pass.errors[i] > type->is_complex * ldexp(creal(pass.sums[0]), 1 - type->digits))
                return INFINITY;
    }
    return 0;
}

/* An updated vector is a combination of the initial A and C. */
typedef struct weights {
    double of_a, of_c;
} weights;

static weights weights_of(const problem *p)
{
    switch (p->routine->formula) {
    case ADD:
        return (weights){p->alpha * (double)repetitions(p), 1};
    case SCALE:
        return (weights){0, p->alpha};
    case ROTATE:
        return (weights){-SINE, COSINE};
    default:
        return (weights){1, 0};
    }
}

/* The largest difference of these elements of the result from that combination. */
static double sum_difference(const problem *p, const void *result, weights w, int64_t first,
                             int64_t count)
{
    number x[RUN] = {0}, y[RUN], found[RUN];
    double error = 0;
    for (const int64_t end = first + count; first < end; first += RUN) {
        count = smaller(RUN, end - first);
        if (w.of_a != 0)
            operand_read(&p->operands[A], NULL, first, count, x);
        operand_read(&p->operands[C], NULL, first, count, y);
        operand_read(&p->operands[C], result, first, count, found);
        for (int64_t i = 0; i < count; i++)
            error = worse(error, found[i] - (w.of_a * x[i] + w.of_c * y[i]));
    }
    return error;
}

/* The range counts the elements of all the vectors, without the gaps. */
static void compare_sum_range(void *shared, int share, int64_t first, int64_t end)
{
    vector_pass *pass = shared;
    const problem *p = pass->problem;
    while (first < end) {
        const int64_t count = smaller(end - first, p->m - first % p->m);
        const double difference =
            sum_difference(p, pass->result, weights_of(p), first + first / p->m * p->gap, count);
        pass->errors[share] = worse(pass->errors[share], difference);
        first += count;
    }
}

double sum_error(const problem *p, const void *result)
{
    vector_pass pass = {.problem = p, .result = result};
    const int64_t elements = p->m * p->operands[C].count;
    parallel_for(elements, elements, compare_sum_range, &pass);
    double error = 0;
    for (int i = 0; i < MAX_THREADS; i++)
        error = worse(error, pass.errors[i]);
    return error;
}

bool gaps_are_untouched(const problem *p, const void *result)
{
    const operand *c = &p->operands[C];
    for (int64_t member = 1; c->gap > 0 && member <= c->count; member++)
        if (sum_difference(p, result, (weights){0, 1}, member * operand_stride(c) - c->gap,
                           c->gap) > 0)
            return false;
    return true;
}
