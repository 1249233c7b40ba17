#include "measure.h"

#include "factor_checks.h"
#include "openmp.h"
#include "parallel.h"
#include "vector_checks.h"

#include <dagblas_cl.h>

#include <math.h>
#include <stdlib.h>

typedef struct stopwatch {
    measurement *measurement;
    const library *library;
    const problem *problem;
    space *memory;
    trial trial;
    effort limit;
    int64_t compiled_before;
    bool is_verifiable; /* the output is that of one run on restored data */
    double spent, times[MAX_RUNS];
} stopwatch;

static bool time_calls(stopwatch *w, int64_t calls, double *seconds)
{
    return run_calls(w->library, &w->trial, calls, seconds);
}

static bool is_within_limit(const stopwatch *w, int runs, double spent)
{
    return runs < MAX_RUNS && spent < w->limit.seconds &&
           (runs < w->limit.runs || spent < w->limit.least_seconds);
}

static bool wants_another_run(const stopwatch *w)
{
    return w->measurement->runs == 0 || is_within_limit(w, w->measurement->runs, w->spent);
}

static void record(stopwatch *w, int64_t calls, double seconds)
{
    w->times[w->measurement->runs++] = seconds;
    w->spent += (double)calls * seconds;
}

static bool time_run(stopwatch *w, int64_t calls)
{
    double seconds = 0;
    const bool ok = time_calls(w, calls, &seconds);
    record(w, calls, seconds);
    return ok;
}

/* Restores the operands and takes a step, between the library's begin and end. */
static bool on_fresh_data(stopwatch *w, bool (*step)(stopwatch *w))
{
    const library *l = w->library;
    if (!space_load(w->memory, w->problem))
        return false;
    footprint_watch(w->measurement->footprint);
    call_begin(&w->trial.call, w->trial.function);
    bool ok = l->begin(&w->trial) && call_finish(&w->trial.call) && step(w);
    ok = (!l->end || l->end(&w->trial)) && ok;
    footprint_pause(w->measurement->footprint);
    return ok;
}

static bool warm_up(stopwatch *w)
{
    return time_calls(w, is_latency(w->problem) ? 1 : w->problem->calls, &w->measurement->first);
}

static bool timed_run(stopwatch *w)
{
    return time_run(w, w->problem->calls);
}

static bool untimed_run(stopwatch *w)
{
    double seconds;
    return time_calls(w, w->problem->calls, &seconds);
}

/* Whether this library has run this function before, and so has loaded its kernels. */
static bool has_run_before(const stopwatch *w)
{
    enum { REMEMBERED = 256 };
    static struct {
        const library *library;
        void *function;
    } seen[REMEMBERED];
    static int count;
    for (int i = 0; i < count; i++)
        if (seen[i].library == w->library && seen[i].function == w->trial.function)
            return true;
    if (count < REMEMBERED) {
        seen[count].library = w->library;
        seen[count++].function = w->trial.function;
    }
    return false;
}

static int64_t programs_compiled(const stopwatch *w)
{
    return dagblas_cl_programs_compiled() - w->compiled_before;
}

/* A warm library is not made to repeat a call that overran the time limit, if the call was so long
 * that no one-time cost can matter. */
static bool warm_up_counts_as_run(const stopwatch *w)
{
    const double long_call_seconds = 1;
    return has_run_before(w) && w->problem->pattern == ONE_CALL && programs_compiled(w) == 0 &&
           w->measurement->first > fmax(w->limit.seconds, long_call_seconds);
}

static bool is_triangular(const problem *p)
{
    return p->operands[A].structure == TRIANGULAR;
}

/* How many runs may follow each other on one output. A triangular routine makes it shrink or grow
 * by a bit or two each time, and must leave it in range. */
static int longest_stretch(const problem *p)
{
    if (is_latency(p) || is_lapack(p->routine))
        return 1;
    return is_triangular(p) ? precisions[p->type].digits / 4 : MAX_RUNS;
}

/* Goes on after a first run with no pause, in which threads and devices would go to rest. It leaves
 * room for one more run, on restored data. */
static bool run_on(stopwatch *w, double seconds_a_call)
{
    const measurement *m = w->measurement;
    for (int made = 1; made < longest_stretch(w->problem); made++) {
        if (!is_within_limit(w, m->runs + 1, w->spent + seconds_a_call * (double)w->problem->calls))
            break;
        w->is_verifiable = false;
        if (!timed_run(w))
            return false;
        seconds_a_call = w->times[m->runs - 1];
    }
    return true;
}

static bool first_stretch(stopwatch *w)
{
    if (!warm_up(w))
        return false;
    w->is_verifiable = warm_up_counts_as_run(w);
    if (w->is_verifiable)
        record(w, 1, w->measurement->first);
    return run_on(w, w->measurement->first);
}

static bool further_stretch(stopwatch *w)
{
    w->is_verifiable = true;
    return timed_run(w) && run_on(w, w->times[w->measurement->runs - 1]);
}

static bool time_from_host(stopwatch *w)
{
    bool ok = on_fresh_data(w, first_stretch);
    while (ok && (!w->is_verifiable || wants_another_run(w)))
        ok = on_fresh_data(w, further_stretch);
    return ok;
}

/* A short call is timed in a burst, so that the wait at its end does not count. A triangular
 * routine is not: its operand would shrink or grow out of range. Nor is one of LAPACK's. */
static int64_t burst_length(const problem *p, double seconds_a_call)
{
    const double burst_seconds = 5e-3;
    const int64_t longest = 100;
    if (p->pattern != ONE_CALL || is_triangular(p) || is_lapack(p->routine) || seconds_a_call <= 0)
        return p->calls;
    return smaller(1 + (int64_t)(burst_seconds / seconds_a_call), longest);
}

/* The output is not restored between runs, which keeps it on the device and the device busy. */
static bool time_in_place(stopwatch *w)
{
    bool ok = warm_up(w) && timed_run(w);
    const int64_t calls = burst_length(w->problem, w->times[0]);
    if (calls > w->problem->calls)
        w->measurement->runs = 0;
    while (ok && wants_another_run(w))
        ok = time_run(w, calls);
    return ok;
}

static int by_value(const void *a, const void *b)
{
    const double x = *(const double *)a, y = *(const double *)b;
    return (x > y) - (x < y);
}

static bool time_on_device(stopwatch *w)
{
    return on_fresh_data(w, time_in_place) &&
           (is_restored_in_place(w->problem) || on_fresh_data(w, untimed_run));
}

static bool verify(stopwatch *w, const verifier *v)
{
    const problem *p = w->problem;
    const void *result = space_result(w->memory, p, C);
    const bool is_lu = p->routine->formula == LU;
    const pivots swaps = {is_lu ? space_result(w->memory, p, B) : NULL,
                          w->library->has_fortran_pivots};
    if (!result || (is_lu && !swaps.array))
        return false;
    w->measurement->error = is_factorisation(p->routine) ? factor_error(v, result, swaps)
                            : finds_index(p->routine)
                                ? index_error(p, result, w->library->has_fortran_pivots)
                                : verifier_error(v, result);
    return true;
}

bool measure(measurement *m, const verifier *v, effort limit)
{
    const problem *p = m->problem;
    stopwatch w = {m, m->library, p, m->library->memory(p), .limit = limit};
    w.trial = (trial){p, m->setting, m->library->find(p), .arrays = w.memory->arrays};
    m->runs = 0;
    w.compiled_before = dagblas_cl_programs_compiled();
    const bool stays_on_device = !starts_on_host(p) && !is_latency(p);
    const bool ok = stays_on_device ? time_on_device(&w) : time_from_host(&w);
    if (p->pattern == AFTER_OPENMP)
        openmp_end_threads();
    if (!ok || !verify(&w, v))
        return false;
    m->compiled = programs_compiled(&w);
    qsort(w.times, (size_t)m->runs, sizeof w.times[0], by_value);
    m->best = w.times[0];
    m->median = (w.times[(m->runs - 1) / 2] + w.times[m->runs / 2]) / 2;
    return true;
}
