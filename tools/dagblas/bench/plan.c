#include "plan.h"

#include "command.h"
#include "openmp.h"
#include "parallel.h"
#include "sweep.h"

#include <stdlib.h>

enum { LATENCY_SIZE = 32, MOST_CALLS_WAITED_FOR = 1000 };

/* The last varies fastest. In this order, neighbours share their arrays' contents most often. */
enum {
    PRECISION,
    SIZE,
    BATCH_COUNT,
    PLACE,
    PATTERN,
    CALLS,
    GAP,
    TRANSPOSITION,
    WHICH_SIDE,
    TRIANGLE,
    SCALARS,
    AXES
};

/* How far the best of a routine's combinations got. */
typedef enum existence { NOT_IN_BLAS, NOT_IN_PATTERN, EXISTS } existence;

static bool add_problem(plan *p, problem candidate, existence *furthest)
{
    if (!problem_complete(&candidate))
        return true;
    *furthest = (existence)larger(*furthest, NOT_IN_PATTERN);
    if (!pattern_is_possible(&candidate))
        return true;
    *furthest = EXISTS;
    if (candidate.pattern == AFTER_OPENMP && !openmp_is_built_in())
        return FAIL("this command was built without OpenMP");
    if (problem_bytes(&candidate) > 0x1p53)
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
static bool add_latency_problems(plan *p, problem base, int64_t calls, existence *furthest)
{
    base.type = DAGBLAS_DOUBLE;
    base.m = base.n = base.k = LATENCY_SIZE;
    const pattern last = base.data == DATA_DEVICE ? STREAM : PENDING;
    for (base.pattern = WAIT_FOR_EACH; base.pattern <= last; base.pattern++) {
        base.calls = base.pattern == WAIT_FOR_EACH ? smaller(calls, MOST_CALLS_WAITED_FOR) : calls;
        if (!add_problem(p, base, furthest))
            return false;
    }
    return true;
}

static bool add_combination(plan *p, const choice *named, const choice *chosen[AXES],
                            existence *furthest)
{
    const routine *r = &routines[named->value];
    const int64_t usual = r->default_size;
    const choice size = chosen[SIZE]->value ? *chosen[SIZE] : (choice){usual, usual, usual, NULL};
    problem base = {.routine = r,
                    .type = (dagblas_type)(named->n >= 0 ? named->n : chosen[PRECISION]->value),
                    .data = (data_place)chosen[PLACE]->value,
                    .pattern = (pattern)chosen[PATTERN]->value,
                    .calls = chosen[CALLS]->value,
                    .gap = chosen[GAP]->value,
                    .m = size.value,
                    .n = size.n,
                    .k = size.k,
                    .batch = chosen[BATCH_COUNT]->value,
                    .side = chosen[WHICH_SIDE]->text[0],
                    .uplo = chosen[TRIANGLE]->text[0],
                    .trans_a = chosen[TRANSPOSITION]->text[0],
                    .trans_b = chosen[TRANSPOSITION]->text[1],
                    .scalars = (scalar_kind)chosen[SCALARS]->value};
    if (named->n == LATENCY)
        return add_latency_problems(p, base, base.calls, furthest);
    if (is_solver(r)) {
        base.data = DATA_KEPT;
        base.pattern = STEPS;
        base.calls = SOLVER_STEPS;
    }
    if (is_single_call(&base))
        base.calls = 1;
    return add_problem(p, base, furthest);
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
    const choices *const axes[AXES] = {
        &o->precisions, &o->sizes,          &o->batches, &o->places,    &o->patterns, &o->calls,
        &o->gaps,       &o->transpositions, &o->sides,   &o->triangles, &o->scalars};
    const choice *chosen[AXES];
    for (int axis = 0; axis < AXES; axis++)
        chosen[axis] = axes[axis]->at;
    existence furthest = NOT_IN_BLAS;
    do {
        if (!add_combination(p, named, chosen, &furthest))
            return false;
    } while (advance(axes, chosen));
    if (furthest == NOT_IN_PATTERN)
        return FAIL(
            "%s cannot run in that pattern: independent and after-openmp need malloc or pinned "
            "data, chain needs a routine that adds to its output, and a factorisation is one call",
            named->text);
    return furthest == EXISTS ||
           FAIL("BLAS has no %s with that precision and transposition", named->text);
}

bool plan_problems(plan *p)
{
    p->count = 0;
    p->problems = calloc(MAX_PROBLEMS, sizeof *p->problems);
    if (!p->problems)
        return FAIL("out of memory");
    if (p->options.draws > 0)
        return sweep_draw(p);
    for (int i = 0; i < p->options.routines.count; i++)
        if (!add_routine(p, &p->options.routines.at[i]))
            return false;
    return true;
}
