/* Climbs from the built-in parameters to ever faster neighbours. The fastest of many noisy timings
 * looks better than it is, so the winner must then beat the built-in parameters afresh. */
#include "search.h"

#include "bench/measure.h"
#include "command.h"
#include "devices.h"
#include "progress.h"
#include "timing.h"

#include <math.h>
#include <string.h>

enum { LEAST_SIZE = 256, MOST_SIZE = 4096, LAYOUTS = 4, MATRICES = 3 };

static const double LEAST_PRODUCT_SECONDS = 0.02;
static const double LEAST_STEP = 1.01, LEAST_GAIN = 1.03;
static const double SHARE_FOR_CLIMBING = 0.75; /* of the time; the rest is for the duel */

typedef struct search {
    product product;
    search_limits limits;
    double deadline, seconds_trying;
    candidate built_in, seen[MAX_TRIES];
    finding found; /* `tried` counts `seen` */
} search;

static char letter(const search *s)
{
    return precisions[s->product.type].letter;
}

static void show(const search *s, timing t, const char *what)
{
    static const char *const faults[] = {
        [REFUSED] = "refused", [FAILED] = "rejected: failed", [WRONG] = "rejected: wrong result"};
    if (t.outcome == RIGHT)
        progress_show("%cgemm %9.1f GFLOP/s  %s", letter(s), t.rate * 1e-9, what);
    else
        progress_show("%cgemm %s  %s", letter(s), faults[t.outcome], what);
}

/* ---- The built-in parameters ---- */

static bool has_room_for(const product *p, int64_t size)
{
    cl_ulong most_bytes = 0;
    clGetDeviceInfo(p->device, CL_DEVICE_MAX_MEM_ALLOC_SIZE, sizeof most_bytes, &most_bytes, NULL);
    return size <= MOST_SIZE &&
           (size_t)(MATRICES * size * size) * precisions[p->type].size <= most_bytes;
}

/* Doubles the product until it takes long enough to time. */
static bool time_built_in(search *s)
{
    product *p = &s->product;
    for (int64_t size = s->limits.size ? s->limits.size : LEAST_SIZE;; size *= 2) {
        p->m = p->n = p->k = s->found.size = size;
        const timing t = time_candidate(p, NULL);
        if (t.outcome != RIGHT) {
            progress_clear();
            return FAIL("%cgemm %s with the built-in parameters", letter(s),
                        t.outcome == WRONG ? "gave a wrong result" : "failed");
        }
        s->found.rate = s->found.built_in_rate = t.rate;
        if (s->limits.size || t.seconds >= LEAST_PRODUCT_SECONDS || !has_room_for(p, 2 * size)) {
            show(s, t, "built-in");
            return status_ok(dagblas_cl_get_parameters(p->device, p->type, "gemm", &s->built_in));
        }
    }
}

/* ---- The climb ---- */

static bool may_try_more(const search *s)
{
    const int tried = s->found.tried;
    const double expected = tried > 0 ? s->seconds_trying / tried : 0;
    return tried < s->limits.tries && clock_seconds() + expected < s->deadline;
}

static bool is_new(const search *s, const candidate *c)
{
    for (int i = 0; i < s->found.tried; i++)
        if (same_candidate(&s->seen[i], c))
            return false;
    return !same_candidate(&s->built_in, c);
}

/* Another kernel may be a hundred times slower, so it must first earn the full product on a shallow
 * one. */
static timing time_with_care(const search *s, const candidate *c)
{
    if (strcmp(c->kernel, s->found.best.kernel) != 0) {
        product shallow = s->product;
        shallow.k = (shallow.k + 15) / 16;
        const timing t = time_candidate(&shallow, c);
        if (t.rate < s->found.rate / 4)
            return t;
    }
    return time_candidate(&s->product, c);
}

/* Whether it is the new best. */
static bool try_candidate(search *s, const candidate *c)
{
    if (!is_new(s, c))
        return false;
    const double start = clock_seconds();
    const timing t = time_with_care(s, c);
    if (t.outcome == REFUSED)
        return false;
    s->seconds_trying += clock_seconds() - start;
    s->seen[s->found.tried++] = *c;
    s->found.rejected += t.outcome != RIGHT;
    show(s, t, describe(c).text);
    if (t.rate < LEAST_STEP * s->found.rate)
        return false;
    s->found.best = *c;
    s->found.rate = t.rate;
    return true;
}

static void try_other_kernels(search *s)
{
    const product *p = &s->product;
    const char *name = NULL;
    for (int i = 0; may_try_more(s) && (name = dagblas_cl_kernel_name(i)); i++) {
        candidate c;
        if (dagblas_cl_get_parameters(p->device, p->type, name, &c) == DAGBLAS_SUCCESS)
            try_candidate(s, &c);
    }
}

/* A move that pays is repeated, and then the round goes on from there. */
static void climb(search *s)
{
    for (bool has_risen = true; has_risen;) {
        has_risen = false;
        candidate next;
        for (int move = 0; may_try_more(s) && find_neighbour(&s->found.best, move, &next);) {
            if (try_candidate(s, &next))
                has_risen = true;
            else
                move++;
        }
    }
}

/* ---- The duel ---- */

static bool is_right(search *s, timing t, const char *what)
{
    show(s, t, what);
    s->found.rejected += t.outcome != RIGHT;
    return t.outcome == RIGHT;
}

/* Odd sizes leave partial blocks, and rule out aligned loads. */
static bool survives_ragged_edges(search *s)
{
    product ragged = s->product;
    ragged.m += 3;
    ragged.n += 5;
    ragged.k = 67;
    ragged.trans_a = 'C';
    return is_right(s, time_candidate(&ragged, &s->found.best), "the winner on ragged edges");
}

/* The winner must be right and faster in every layout, and clearly faster in all together. */
static bool wins_duel(search *s)
{
    static const char *const steps[LAYOUTS] = {"the winner, NN", "the winner, NT", "the winner, TN",
                                               "the winner, TT"};
    if (s->found.rate < LEAST_GAIN * s->found.built_in_rate)
        return false; /* not worth the builds */
    double built_in_seconds = 0, winner_seconds = 0;
    product p = s->product;
    for (int layout = 0; layout < LAYOUTS; layout++) {
        p.trans_a = "NNTT"[layout];
        p.trans_b = "NTNT"[layout];
        const timing built_in = time_candidate(&p, NULL);
        const timing winner = time_candidate(&p, &s->found.best);
        if (layout == 0) {
            s->found.built_in_rate = fmax(s->found.built_in_rate, built_in.rate);
            s->found.rate = winner.rate;
        }
        if (!is_right(s, winner, steps[layout]) || winner.seconds >= built_in.seconds)
            return false;
        built_in_seconds += built_in.seconds;
        winner_seconds += winner.seconds;
    }
    return built_in_seconds >= LEAST_GAIN * winner_seconds && survives_ragged_edges(s);
}

bool search_parameters(cl_device_id device, dagblas_type type, search_limits limits, finding *found)
{
    static search s; /* too large for the stack */
    s = (search){.product = {device, type, .trans_a = 'N', .trans_b = 'N'},
                 .limits = limits,
                 .deadline = clock_seconds() + SHARE_FOR_CLIMBING * limits.seconds};
    candidate earlier;
    if (!status_ok(dagblas_cl_get_parameters(device, type, "gemm", &earlier)) || !time_built_in(&s))
        return false;
    s.found.best = s.built_in;
    try_candidate(&s, &earlier);
    /* Off a GPU the other kernels are slow to build, and seldom win. */
    if (!dgb_is_gpu(device))
        climb(&s);
    try_other_kernels(&s);
    climb(&s);

    s.found.is_built_in = same_candidate(&s.found.best, &s.built_in) || !wins_duel(&s);
    if (s.found.is_built_in) {
        s.found.best = s.built_in;
        s.found.rate = s.found.built_in_rate;
    }
    *found = s.found;
    return put_in_use(&s.product, found->is_built_in ? NULL : &found->best) ||
           FAIL("%s", dagblas_last_error());
}
