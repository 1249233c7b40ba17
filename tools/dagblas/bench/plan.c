#include "plan.h"

#include "command.h"
#include "parallel.h"

#include <stdlib.h>

enum { MAX_PROBLEMS = 10000, LATENCY_SIZE = 32, MOST_CALLS_WAITED_FOR = 1000 };

/* The last varies fastest. In this order, neighbours share their arrays' contents most often. */
enum { PRECISION, SIZE, BATCH_COUNT, PLACE, CALLS, TRANSPOSITION, WHICH_SIDE, TRIANGLE, AXES };

static bool fits_in_address_space(const problem *p)
{
    for (const operand *x = p->operands; x < p->operands + OPERANDS; x++)
        if ((double)x->rows * (double)x->cols * (double)x->count > 0x1p50)
            return false;
    return true;
}

static bool add_problem(plan *p, problem candidate, bool *exists)
{
    if (!problem_complete(&candidate))
        return true;
    *exists = true;
    if (!fits_in_address_space(&candidate))
        return FAIL("the operands of %s are too large", problem_name(&candidate).text);
    for (int i = 0; i < p->count; i++)
        if (same_problem(&p->problems[i], &candidate))
            return true;
    if (p->count == MAX_PROBLEMS)
        return FAIL("the options make more than %d problems", MAX_PROBLEMS);
    p->problems[p->count++] = candidate;
    return true;
}

/* The size is fixed: one carried over from a large problem would take hours. A queue has no
 * acquire, so calls cannot be left pending on it. */
static bool add_latency_problems(plan *p, problem base, int64_t calls, bool *exists)
{
    base.type = DAGBLAS_DOUBLE;
    base.m = base.n = base.k = LATENCY_SIZE;
    const pattern last = base.data == DATA_DEVICE ? STREAM : PENDING;
    for (base.pattern = WAIT_FOR_EACH; base.pattern <= last; base.pattern++) {
        base.calls = base.pattern == WAIT_FOR_EACH ? smaller(calls, MOST_CALLS_WAITED_FOR) : calls;
        if (!add_problem(p, base, exists))
            return false;
    }
    return true;
}

static bool add_combination(plan *p, const choice *named, const choice *chosen[AXES], bool *exists)
{
    const routine *r = &routines[named->value];
    const int64_t usual = r->default_size;
    const choice size = chosen[SIZE]->value ? *chosen[SIZE] : (choice){usual, usual, usual, NULL};
    const problem base = {.routine = r,
                          .type =
                              (dagblas_type)(named->n >= 0 ? named->n : chosen[PRECISION]->value),
                          .data = (data_place)chosen[PLACE]->value,
                          .calls = 1,
                          .m = size.value,
                          .n = size.n,
                          .k = size.k,
                          .batch = chosen[BATCH_COUNT]->value,
                          .side = chosen[WHICH_SIDE]->text[0],
                          .uplo = chosen[TRIANGLE]->text[0],
                          .trans_a = chosen[TRANSPOSITION]->text[0],
                          .trans_b = chosen[TRANSPOSITION]->text[1]};
    return named->n == LATENCY ? add_latency_problems(p, base, chosen[CALLS]->value, exists)
                               : add_problem(p, base, exists);
}

/* Counts through the combinations like an odometer. False after the last. */
static bool advance(const choices *const axes[AXES], const choice *chosen[AXES])
{
    for (int axis = AXES - 1; axis >= 0; axis--) {
        if (++chosen[axis] < axes[axis]->at + axes[axis]->count)
            return true;
        chosen[axis] = axes[axis]->at;
    }
    return false;
}

static bool add_routine(plan *p, const choice *named)
{
    const options *o = &p->options;
    const choices *const axes[AXES] = {&o->precisions, &o->sizes,    &o->batches,
                                       &o->places,     &o->calls,    &o->transpositions,
                                       &o->sides,      &o->triangles};
    const choice *chosen[AXES];
    for (int axis = 0; axis < AXES; axis++)
        chosen[axis] = axes[axis]->at;
    bool exists = false;
    do {
        if (!add_combination(p, named, chosen, &exists))
            return false;
    } while (advance(axes, chosen));
    return exists || FAIL("BLAS has no %s with that precision and transposition", named->text);
}

bool plan_problems(plan *p)
{
    p->count = 0;
    p->problems = calloc(MAX_PROBLEMS, sizeof *p->problems);
    if (!p->problems)
        return FAIL("out of memory");
    for (int i = 0; i < p->options.routines.count; i++)
        if (!add_routine(p, &p->options.routines.at[i]))
            return false;
    return true;
}
