#include "contest.h"

#include "command.h"
#include "variants.h"

typedef struct contest {
    const problem *problem;
    const options *options;
    const report *report;
    verifier verifier;
    measurement reference; /* our first */
    outcome *outcome;
} contest;

/* A row that used no device has no floor, and a sweep spends no time on one. */
static void report_measurement(const contest *c, const measurement *m, bool used_device)
{
    report_row(c->report, m, &c->reference,
               used_device && c->options->draws == 0 ? floor_of(m->problem, m->setting.math)
                                                     : (floor_time){0});
}

static bool run_ours(contest *c, measurement m)
{
    const problem *p = c->problem;
    const bool has_runtime = m.library == &our_runtime;
    const int64_t tasks_before = has_runtime ? our_device_tasks() : 0;
    if (!measure(&m, &c->verifier, c->options->effort))
        return FAIL("%s failed", problem_name(p).text);
    report_measurement(c, &m, !has_runtime || our_device_tasks() > tasks_before);
    if (c->reference.runs == 0)
        c->reference = m;
    return m.error <= 1 || FAIL("%s gave a wrong result: its error is %.3g times the tolerance",
                                problem_name(p).text, m.error);
}

static bool run_our_settings(contest *c)
{
    static footprint runtime_footprint;
    const options *o = c->options;
    const bool has_runtime = c->problem->data != DATA_DEVICE;
    measurement m = {.library = has_runtime ? &our_runtime : &our_kernels, .problem = c->problem};
    if (has_runtime && c->report->has_memory)
        m.footprint = &runtime_footprint;
    footprint_watch(m.footprint);
    const char *obstacle = library_open(m.library);
    footprint_pause(m.footprint);
    if (obstacle)
        return false;
    if (!library_has_routine(m.library, c->problem))
        return FAIL("the library in use lacks %s", problem_name(c->problem).text);

    const int modes = o->math_modes.count;
    const int tiles = has_runtime ? o->tiles.count : 1;
    const int sets = has_runtime ? o->workers.count : 1;
    bool ok = true;
    for (int i = 0; i < sets * tiles * modes; i++) {
        m.setting.math = (dagblas_math_mode)o->math_modes.at[i % modes].value;
        if (has_runtime) {
            m.setting.tile = o->tiles.at[i / modes % tiles].value;
            m.setting.workers = o->workers.at[i / modes / tiles].text;
        }
        ok = run_ours(c, m) && ok;
    }
    return ok;
}

/* A right result beats a wrong one, and then the faster wins. */
static bool is_better(const measurement *m, const measurement *other)
{
    if (other->runs == 0 || (m->error <= 1) != (other->error <= 1))
        return other->runs == 0 || m->error <= 1;
    return m->median < other->median;
}

/* The best of the settings, or a measurement without runs if all of them failed. */
static measurement best_setting(const contest *c, measurement m, const variants *tries,
                                effort limit)
{
    measurement best = {0};
    for (int i = 0; i < tries->count; i++) {
        m.setting = tries->at[i];
        if (!measure(&m, &c->verifier, limit))
            complain("%s failed on %s", m.library->name, problem_name(m.problem).text);
        else if (is_better(&m, &best))
            best = m;
    }
    return best;
}

/* Several settings share one row's time, and then the winner gets a row's time to itself. */
static measurement measure_peer(const contest *c, const library *peer, const problem *p)
{
    const measurement blank = {.library = peer, .problem = p};
    const effort full = c->options->effort;
    const variants tries = variants_of(peer, p, c->options);
    if (tries.count == 1)
        return best_setting(c, blank, &tries, full);
    const effort brief = {full.runs, full.seconds / tries.count, full.least_seconds / tries.count};
    const measurement winner = best_setting(c, blank, &tries, brief);
    if (winner.runs == 0 || winner.error > 1 || winner.median * winner.runs >= full.seconds)
        return winner;
    return best_setting(c, blank, &(variants){1, {winner.setting}}, full);
}

static void run_peer(const contest *c, const library *peer, const problem *p)
{
    const char *obstacle = library_open(peer);
    if (!obstacle && !library_has_routine(peer, p))
        obstacle = "it lacks this routine";
    if (obstacle) {
        if (c->options->peers_are_named)
            complain("no %s for %s: %s", peer->name, problem_name(p).text, obstacle);
        return;
    }
    const measurement best = measure_peer(c, peer, p);
    if (best.runs > 0)
        report_measurement(c, &best, !peer->is_on_cpu);
    outcome *so_far = c->outcome;
    if (best.runs > 0 && best.error <= 1 && (!so_far->peer || best.median < so_far->theirs))
        *so_far = (outcome){c->problem, peer, c->reference.median, best.median};
}

static void run_peers(const contest *c)
{
    problem theirs = *c->problem;
    const int64_t place = c->options->peer_place.at[0].value;
    if (starts_on_host(&theirs) && place != SAME_PLACE)
        theirs.data = (data_place)place;
    const choices *chosen = &c->options->peers;
    for (int i = 0; i < chosen->count; i++) {
        const library *peer = peers[chosen->at[i].value];
        if (peer->places & 1U << theirs.data && (!peer->suits || peer->suits(&theirs)))
            run_peer(c, peer, &theirs);
    }
}

bool run_contest(const problem *p, const options *o, const report *r, outcome *result)
{
    contest c = {.problem = p, .options = o, .report = r, .outcome = result};
    bool ok = verifier_create(&c.verifier, p) || FAIL("out of memory");
    if (ok) {
        ok = run_our_settings(&c);
        if (!is_latency(p))
            run_peers(&c);
    }
    verifier_destroy(&c.verifier);
    return ok;
}
