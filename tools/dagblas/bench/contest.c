#include "contest.h"

#include "command.h"
#include "parallel.h"

typedef struct contest {
    const problem *problem;
    const options *options;
    const report *report;
    verifier verifier;
    double reference; /* our first time */
} contest;

static bool run_ours(contest *c, measurement m)
{
    const problem *p = c->problem;
    if (!measure(&m, &c->verifier, c->options->effort))
        return FAIL("%s failed", problem_name(p).text);
    report_row(c->report, p, &m, c->reference);
    if (c->reference == 0)
        c->reference = m.best;
    return m.error <= 1 || FAIL("%s gave a wrong result: its error is %.3g times the tolerance",
                                problem_name(p).text, m.error);
}

static bool run_our_settings(contest *c)
{
    static footprint runtime_footprint;
    const options *o = c->options;
    const bool has_runtime = c->problem->data != DATA_DEVICE;
    measurement m = {.library = has_runtime ? &our_runtime : &our_kernels};
    if (has_runtime && c->report->has_memory)
        m.footprint = &runtime_footprint;
    footprint_watch(m.footprint);
    const char *obstacle = library_open(m.library);
    footprint_pause(m.footprint);
    if (obstacle)
        return false;
    if (!m.library->find(c->problem))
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

/* Returns how many block sizes cuBLASXt should try. */
static int list_blocks(const contest *c, int64_t blocks[MAX_CHOICES])
{
    const int64_t smallest_useful = 1024;
    const choices *given = &c->options->xt_blocks;
    if (given->at[0].value > 0) {
        for (int i = 0; i < given->count; i++)
            blocks[i] = given->at[i].value;
        return given->count;
    }
    const operand *output = &c->problem->operands[C];
    const int64_t size = larger(output->rows, output->cols);
    blocks[0] = larger((size + 1) / 2, smallest_useful);
    blocks[1] = larger((size + 3) / 4, smallest_useful);
    return blocks[1] < blocks[0] ? 2 : 1;
}

/* A right result beats a wrong one, and then the faster wins. */
static bool is_better(const measurement *m, const measurement *other)
{
    if (other->runs == 0 || (m->error <= 1) != (other->error <= 1))
        return other->runs == 0 || m->error <= 1;
    return m->best < other->best;
}

static void run_peer(const contest *c, const library *peer)
{
    const char *obstacle = library_open(peer);
    if (!obstacle && !peer->find(c->problem))
        obstacle = "it lacks this routine";
    if (obstacle) {
        if (c->options->peers_are_named)
            complain("no %s for %s: %s", peer->name, problem_name(c->problem).text, obstacle);
        return;
    }
    int64_t blocks[MAX_CHOICES] = {0};
    const int tries = peer == &cublas_xt ? list_blocks(c, blocks) : 1;
    measurement best = {0};
    for (int i = 0; i < tries; i++) {
        measurement m = {.library = peer, .setting.block = blocks[i]};
        if (!measure(&m, &c->verifier, c->options->effort))
            complain("%s failed on %s", peer->name, problem_name(c->problem).text);
        else if (is_better(&m, &best))
            best = m;
    }
    if (best.runs > 0)
        report_row(c->report, c->problem, &best, c->reference);
}

static void run_peers(const contest *c)
{
    const choices *chosen = &c->options->peers;
    for (int i = 0; i < chosen->count; i++)
        if (peers[chosen->at[i].value]->places & 1U << c->problem->data)
            run_peer(c, peers[chosen->at[i].value]);
    for (int i = 0; i < PEERS; i++)
        if (peers[i]->leave_problem)
            peers[i]->leave_problem();
}

bool run_contest(const problem *p, const options *o, const report *r)
{
    contest c = {.problem = p, .options = o, .report = r};
    bool ok = verifier_create(&c.verifier, p) || FAIL("out of memory");
    if (ok) {
        ok = run_our_settings(&c);
        if (p->pattern == ONE_CALL)
            run_peers(&c);
    }
    verifier_destroy(&c.verifier);
    return ok;
}
