#include "run.h"

#include "openmp.h"

#include <time.h>

double clock_seconds(void)
{
    struct timespec time;
    clock_gettime(CLOCK_MONOTONIC, &time);
    return (double)time.tv_sec + 1e-9 * (double)time.tv_nsec;
}

static bool wait_for_calls(const library *l, trial *t)
{
    return !l->wait || l->wait(t);
}

static bool restore_operands(const library *l, trial *t)
{
    for (operand_name name = A; name <= C; name++)
        if (overwrites(t->problem->routine, name) && !l->restore(t, name))
            return false;
    return true;
}

/* What the pattern does just before the clock starts. */
static bool prepare(const library *l, trial *t)
{
    if (is_restored_in_place(t->problem))
        return restore_operands(l, t) && wait_for_calls(l, t);
    switch (t->problem->pattern) {
    case PENDING:
        return l->hold(t, true);
    case STEPS:
        return solver_restart(l->solver, t->problem, t->arrays) && wait_for_calls(l, t);
    case AFTER_OPENMP:
        openmp_run_loop();
        return true;
    default:
        return true;
    }
}

/* Submits one of the independent calls, with the trial pointed at its problem meanwhile. */
static bool submit_own_problem(const library *l, trial *t, int64_t index)
{
    const problem *p = t->problem;
    void *const *whole = t->arrays;
    void *own[OPERANDS] = {0};
    for (int name = A; name < OPERANDS; name++)
        if (p->operands[name].count > 0)
            own[name] = (char *)whole[name] +
                        operand_bytes(&p->operands[name]) / (size_t)p->calls * (size_t)index;
    call_move(&t->call, own);
    t->arrays = own;
    const bool ok = l->submit(t);
    t->arrays = whole;
    return ok;
}

static bool submit(const library *l, trial *t, int64_t index)
{
    switch (t->problem->pattern) {
    case STEPS:
        return solver_step(l->solver, t->problem, t->arrays, index);
    case INDEPENDENT:
        return submit_own_problem(l, t, index);
    case WAIT_FOR_EACH:
        return l->submit(t) && wait_for_calls(l, t);
    default:
        return l->submit(t);
    }
}

bool run_calls(const library *l, trial *t, int64_t calls, double *seconds)
{
    if (!prepare(l, t))
        return false;
    const double start = clock_seconds();
    bool ok = true;
    for (int64_t i = 0; i < calls && ok; i++)
        ok = submit(l, t, i);
    if (t->problem->pattern == PENDING)
        ok = l->hold(t, false) && ok;
    ok = wait_for_calls(l, t) && ok;
    *seconds = (clock_seconds() - start) / (double)calls;
    return ok;
}
