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
    const bool is_dot = p->routine->formula == DOT;
    number x[RUN], y[RUN];
    for (; first < end; first += RUN) {
        const int64_t count = smaller(RUN, end - first);
        operand_read(&p->operands[A], NULL, pass->start + first, count, x);
        if (is_dot)
            operand_read(&p->operands[B], NULL, pass->start + first, count, y);
        number sum = 0;
        for (int64_t i = 0; i < count; i++)
            sum += x[i] * (is_dot ? y[i] : conj(x[i]));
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
    return p->routine->formula == DOT ? sum : sqrt(creal(sum));
}

/* The largest difference of these elements of the result from the initial C + multiple A. */
static double sum_difference(const problem *p, const void *result, double multiple, int64_t first,
                             int64_t count)
{
    number x[RUN], y[RUN], found[RUN];
    double error = 0;
    for (const int64_t end = first + count; first < end; first += RUN) {
        count = smaller(RUN, end - first);
        operand_read(&p->operands[A], NULL, first, count, x);
        operand_read(&p->operands[C], NULL, first, count, y);
        operand_read(&p->operands[C], result, first, count, found);
        for (int64_t i = 0; i < count; i++)
            error = worse(error, found[i] - (multiple * x[i] + y[i]));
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
        const double difference = sum_difference(p, pass->result, (double)repetitions(p),
                                                 first + first / p->m * p->gap, count);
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
        if (sum_difference(p, result, 0, member * operand_stride(c) - c->gap, c->gap) > 0)
            return false;
    return true;
}
