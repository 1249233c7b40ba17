#include "sweep.h"

#include "command.h"
#include "parallel.h"

#include <math.h>
#include <stdlib.h>

enum { USUAL_SCALE = 8192, LEAST_SCALE = 64, LARGEST_SCALE = 32768, MOST_TRIES = 100000 };

/* ---- Drawing ---- */

typedef struct dice {
    uint64_t position;
} dice;

static double fraction(dice *d)
{
    return (random_number(d->position++) + 1) / 2;
}

static int below(dice *d, int count)
{
    return (int)(fraction(d) * count);
}

/* Each octave is as likely. A third of the sizes are powers of two, and a third are round. */
static int64_t draw_size(dice *d, double least, double most)
{
    const double size = least * pow(most / least, fraction(d));
    const int kept_bits[] = {0, 3, 31};
    const int dropped = (int)larger(ilogb(size) - kept_bits[below(d, LENGTH(kept_bits))], 0);
    return (int64_t)size >> dropped << dropped;
}

/* A batch has small problems, and a band is narrower than it is long. */
static void draw_sizes(dice *d, problem *p, double scale, bool is_square)
{
    const routine *r = p->routine;
    const bool is_batch = routine_takes(r, BATCH);
    const double least = is_batch ? 4 : 8;
    const double most = is_batch                ? scale / 16
                        : r->level == 1         ? scale * scale
                        : r->storage == AS_BAND ? 16 * scale
                                                : scale * scale / 32;
    p->m = draw_size(d, least, most);
    p->n = is_square || r->storage == AS_BAND ? p->m : draw_size(d, least, most);
    p->k = r->storage == AS_BAND ? draw_size(d, 1, (double)p->m / 4)
           : is_square           ? p->m
                                 : draw_size(d, least, most);
    p->batch = draw_size(d, 8, scale * scale / 16);
}

/* At the usual scale, a large GPU then takes from about 10 microseconds to a few milliseconds. */
static bool is_worth_timing(const problem *p, double scale)
{
    const double bytes = problem_bytes(p), most_bytes = 6 * scale * scale;
    const double operations = p->routine->level == 3 ? p->work : 0;
    const double most_operations = scale * scale * scale / (p->type == DAGBLAS_HALF ? 1 : 4);
    const bool is_long_chain = p->routine->formula == SOLVE && p->routine->level == 2;
    const double share =
        fmax(bytes / most_bytes * (is_long_chain ? 8 : 1), operations / most_operations * 16);
    return bytes <= most_bytes && operations <= most_operations && share >= 1.0 / 6;
}

/* Products have the most kinds of shape, so they are drawn most. */
static const routine *draw_routine(dice *d)
{
    for (;;) {
        const routine *r = &routines[below(d, routine_count)];
        const int weight = r == &routines[GEMM_ROUTINE] ? 24
                           : r->level == 3              ? 4
                           : routine_takes(r, BATCH)    ? 3
                                                        : 1;
        if (r->formula < ITERATE && below(d, 24) < weight)
            return r;
    }
}

/* False if BLAS has no such routine, or if it is in half, has no peer and was not asked for. */
static bool draw_kind(dice *d, const options *o, problem *p)
{
    static const dagblas_type types[] = {DAGBLAS_HALF,          DAGBLAS_FLOAT,
                                         DAGBLAS_DOUBLE,        DAGBLAS_DOUBLE,
                                         DAGBLAS_COMPLEX_FLOAT, DAGBLAS_COMPLEX_DOUBLE};
    const choice *named = &o->routines.at[below(d, o->routines.count)];
    *p = (problem){.routine = o->routines_are_named ? &routines[named->value] : draw_routine(d),
                   .data = DATA_DEVICE,
                   .calls = 1,
                   .m = 1,
                   .n = 1,
                   .k = 1,
                   .batch = 1};
    p->type = (dagblas_type)(named->n >= 0 ? named->n
                             : o->precisions_are_named
                                 ? o->precisions.at[below(d, o->precisions.count)].value
                                 : types[below(d, LENGTH(types))]);
    p->side = "LR"[below(d, 2)];
    p->uplo = "LU"[below(d, 2)];
    p->trans_a = "NNTC"[below(d, 4)];
    p->trans_b = "NNTC"[below(d, 4)];
    p->scalars = (scalar_kind)below(d, SCALAR_KINDS);
    const bool is_gemm = routine_takes(p->routine, TRANS_B) && p->routine->level == 3;
    const bool was_asked_for = named->n >= 0 || o->precisions_are_named;
    problem smallest = *p;
    return problem_complete(&smallest) && !is_solver(p->routine) &&
           (p->type != DAGBLAS_HALF || is_gemm || was_asked_for);
}

/* Sizes are drawn again until they suit, so that this favours no routine. */
static bool draw_problem(dice *d, const options *o, double scale, problem *p)
{
    problem kind;
    int tries = 0;
    while (!draw_kind(d, o, &kind))
        if (++tries == MOST_TRIES)
            return false;
    for (bool is_square = below(d, 3) == 0; tries < MOST_TRIES; tries++) {
        *p = kind;
        draw_sizes(d, p, scale, is_square);
        if (problem_complete(p) && is_worth_timing(p, scale))
            return true;
    }
    return false;
}

bool sweep_draw(plan *p)
{
    const options *o = &p->options;
    const int64_t scale = o->sizes.at[0].value ? o->sizes.at[0].value : USUAL_SCALE;
    if (o->sizes.count > 1 || scale < LEAST_SCALE || scale > LARGEST_SCALE)
        return FAIL("a sweep takes one --size, from %d to %d", LEAST_SCALE, LARGEST_SCALE);
    dice d = {(uint64_t)o->seed << 32};
    for (; p->count < o->draws; p->count++)
        if (!draw_problem(&d, o, (double)scale, &p->problems[p->count]))
            return FAIL("a sweep finds no problem for those routines and precisions");
    return true;
}

/* ---- The summary ---- */

static double ratio_of(const outcome *o)
{
    return o->theirs / o->ours;
}

static int by_ratio(const void *a, const void *b)
{
    return (ratio_of(a) > ratio_of(b)) - (ratio_of(a) < ratio_of(b));
}

void sweep_summarise(const report *r, outcome *outcomes, int count)
{
    enum { LISTED = 20, LEAST_MICROSECONDS = 20 }; /* a shorter call times the launch */
    FILE *to = r->csv ? stderr : stdout;
    int compared = 0;
    double logarithms = 0;
    for (const outcome *o = outcomes; o < outcomes + count; o++) {
        if (o->peer && o->ours > 0 && fmax(o->ours, o->theirs) >= LEAST_MICROSECONDS * 1e-6) {
            logarithms += log(ratio_of(o));
            outcomes[compared++] = *o;
        }
    }
    fprintf(to, "\n%d of %d problems have a peer and take %d us or more.\n", compared, count,
            LEAST_MICROSECONDS);
    if (compared == 0)
        return;
    qsort(outcomes, (size_t)compared, sizeof *outcomes, by_ratio);
    fprintf(to, "The geometric mean of their ratios is %.3f. The worst, by medians:\n",
            exp(logarithms / compared));
    for (const outcome *o = outcomes; o < outcomes + smaller(compared, LISTED); o++) {
        fprintf(to, "%7.3f  ", ratio_of(o));
        report_problem(r, to, o->problem);
        fprintf(to, " %10.4f ms, %s %.4f\n", o->ours * 1e3, o->peer->name, o->theirs * 1e3);
    }
}
