#include "measure.h"

#include "openmp.h"
#include "parallel.h"

#include <dagblas_cl.h>

#include <math.h>
#include <stdlib.h>
#include <time.h>

typedef struct stopwatch {
    measurement *measurement;
    const library *library;
    const problem *problem;
    space *memory;
    trial trial;
    void *moved_arrays[OPERANDS];
    effort limit;
    int64_t compiled_before;
    bool is_verifiable; /* the output is that of one run on restored data */
    double spent, times[MAX_RUNS];
} stopwatch;

double clock_seconds(void)
{
    struct timespec time;
    clock_gettime(CLOCK_MONOTONIC, &time);
    return (double)time.tv_sec + 1e-9 * (double)time.tv_nsec;
}

static bool wait_for_calls(stopwatch *w)
{
    return !w->library->wait || w->library->wait(&w->trial);
}

/* Points the trial at the problem of one of its independent calls. */
static void move_to_call(stopwatch *w, int64_t index)
{
    const problem *p = w->problem;
    for (int name = A; name < OPERANDS; name++) {
        const size_t offset = operand_bytes(&p->operands[name]) / (size_t)p->calls * (size_t)index;
        if (p->operands[name].count > 0)
            w->moved_arrays[name] = (char *)w->memory->arrays[name] + offset;
    }
    w->trial.arrays = w->moved_arrays;
    call_move(&w->trial.call, w->moved_arrays);
}

static bool submit_call(stopwatch *w, int64_t index)
{
    const pattern order = w->problem->pattern;
    if (order == STEPS)
        return solver_step(w->library->solver, w->problem, w->trial.arrays);
    if (order == INDEPENDENT)
        move_to_call(w, index);
    return w->library->submit(&w->trial) && (order != WAIT_FOR_EACH || wait_for_calls(w));
}

/* What the pattern does just before the clock starts. */
static bool prepare_run(stopwatch *w)
{
    switch (w->problem->pattern) {
    case PENDING:
        return w->library->hold(&w->trial, true);
    case STEPS:
        return solver_restart(w->library->solver, w->problem, w->trial.arrays) && wait_for_calls(w);
    case AFTER_OPENMP:
        openmp_run_loop();
        return true;
    default:
        return true;
    }
}

/* Sets the time a call. */
static bool time_calls(stopwatch *w, int64_t calls, double *seconds)
{
    if (!prepare_run(w))
        return false;
    const double start = clock_seconds();
    bool ok = true;
    for (int64_t i = 0; i < calls && ok; i++)
        ok = submit_call(w, i);
    if (w->problem->pattern == PENDING)
        ok = w->library->hold(&w->trial, false) && ok;
    ok = wait_for_calls(w) && ok;
    *seconds = (clock_seconds() - start) / (double)calls;
    return ok;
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
    w->trial.arrays = w->memory->arrays;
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

/* A triangular routine's output would shrink or grow out of range. */
static bool can_run_on_its_result(const problem *p)
{
    return p->operands[A].structure != TRIANGULAR;
}

/* Makes all runs but the last with no pause between them, in which threads and devices would go to
 * rest. */
static bool warm_up_and_run_on(stopwatch *w)
{
    const problem *p = w->problem;
    measurement *m = w->measurement;
    if (!warm_up(w))
        return false;
    if (warm_up_counts_as_run(w)) {
        record(w, 1, m->first);
        w->is_verifiable = true;
        return true;
    }
    bool ok = true;
    if (can_run_on_its_result(p) && !is_latency(p))
        while (ok && is_within_limit(w, m->runs + 1, w->spent))
            ok = timed_run(w);
    return ok;
}

/* The last run is always on restored data, and gives the result to verify. */
static bool time_from_host(stopwatch *w)
{
    bool ok = on_fresh_data(w, warm_up_and_run_on);
    for (; ok && (!w->is_verifiable || wants_another_run(w)); w->is_verifiable = true)
        ok = on_fresh_data(w, timed_run);
    return ok;
}

/* A short call is timed in a burst, so that the wait at its end does not count. */
static int64_t burst_length(const problem *p, double seconds_a_call)
{
    const double burst_seconds = 5e-3;
    const int64_t longest = 100;
    if (p->pattern != ONE_CALL || !can_run_on_its_result(p) || seconds_a_call <= 0)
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

bool measure(measurement *m, const verifier *v, effort limit)
{
    const problem *p = m->problem;
    stopwatch w = {m, m->library, p, m->library->memory(p), .limit = limit};
    w.trial = (trial){p, m->setting, m->library->find(p), .arrays = NULL};
    m->runs = 0;
    w.compiled_before = dagblas_cl_programs_compiled();
    const bool stays_on_device = !starts_on_host(p) && !is_latency(p);
    const bool ok = stays_on_device
                        ? on_fresh_data(&w, time_in_place) && on_fresh_data(&w, untimed_run)
                        : time_from_host(&w);
    if (p->pattern == AFTER_OPENMP)
        openmp_end_threads();
    const void *result = ok ? space_result(w.memory, p) : NULL;
    if (!result)
        return false;
    m->compiled = programs_compiled(&w);
    m->error = verifier_error(v, result);
    qsort(w.times, (size_t)m->runs, sizeof w.times[0], by_value);
    m->best = w.times[0];
    m->median = (w.times[(m->runs - 1) / 2] + w.times[m->runs / 2]) / 2;
    return true;
}
