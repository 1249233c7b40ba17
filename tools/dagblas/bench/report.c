#include "report.h"

#include "parallel.h"

#include <inttypes.h>
#include <stdarg.h>
#include <stdio.h>
#include <string.h>

typedef struct text {
    char at[128];
} text;

/* Appends a word. Commas become '+', so that no CSV field needs quotes. */
__attribute__((format(printf, 2, 3))) static void add_word(text *t, const char *format, ...)
{
    size_t length = strlen(t->at);
    if (length > 0 && length + 1 < sizeof t->at)
        t->at[length++] = ' ';
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(t->at + length, sizeof t->at - length, format, arguments);
    va_end(arguments);
    for (char *comma = strchr(t->at, ','); comma; comma = strchr(comma, ','))
        *comma = '+';
}

static text size_of(const problem *p)
{
    text t = {""};
    const int64_t second = p->n ? p->n : p->k;
    if ((!p->n || p->n == p->m) && (!p->k || p->k == p->m))
        add_word(&t, "%" PRId64, p->m);
    else if (p->n && p->k)
        add_word(&t, "%" PRId64 "x%" PRId64 "x%" PRId64, p->m, p->n, p->k);
    else
        add_word(&t, "%" PRId64 "x%" PRId64, p->m, second);
    return t;
}

/* Side, triangle and transpositions in BLAS's order and letters, then the pattern of calls. */
static text case_of(const problem *p)
{
    text t = {""};
    const char flags[] = {p->side, p->uplo, p->trans_a, p->trans_b};
    for (size_t i = 0, length = 0; i < sizeof flags && !is_latency(p); i++)
        if (flags[i])
            t.at[length++] = flags[i];
    if (p->scalars != ONES)
        add_word(&t, "%s", scalar_names[p->scalars]);
    if (p->batch > 0)
        add_word(&t, "x%" PRId64, p->batch);
    if (p->pattern != ONE_CALL)
        add_word(&t, "%s", pattern_names[p->pattern]);
    if (!is_single_call(p))
        add_word(&t, "%" PRId64, p->calls);
    if (p->gap > 0)
        add_word(&t, "gap=%" PRId64, p->gap);
    return t;
}

static void add_setting(text *t, const setting *s)
{
    if (s->workers)
        add_word(t, "%s", s->workers);
    if (s->tile > 0)
        add_word(t, "tile=%" PRId64, s->tile);
    if (s->block > 0)
        add_word(t, "block=%" PRId64, s->block);
    if (s->chunks > 0)
        add_word(t, "chunks=%" PRId64, s->chunks);
    if (s->math == DAGBLAS_MATH_SPLIT_FLOAT)
        add_word(t, "split");
    if (s->math == DAGBLAS_MATH_EMULATED)
        add_word(t, "emulated");
}

/* The cells that both formats share. */
typedef struct cells {
    double rate;
    const char *unit, *check;
    text ratio, median_ratio, host_mb, driver_mb;
    floor_time floor;
} cells;

static cells cells_of(const report *r, const measurement *m, const measurement *reference,
                      floor_time floor)
{
    const problem *p = m->problem;
    cells c = {.floor = floor,
               .rate = p->work / m->best * 1e-9,
               .unit = p->routine->level == 3 ? "GFLOP/s" : "GB/s",
               .check = m->error <= 1 ? "ok" : "WRONG"};
    if (!is_single_call(p)) {
        c.rate = m->best * 1e6;
        c.unit = p->pattern == STEPS ? "us/step" : "us/call";
    }
    if (reference->runs > 0) {
        add_word(&c.ratio, "%.3f", m->best / reference->best);
        add_word(&c.median_ratio, "%.3f", m->median / reference->median);
    }
    if (m->footprint) {
        add_word(&c.host_mb, "%.0f", (double)m->footprint->peak * 1e-6);
        add_word(&c.driver_mb, "%.0f", (double)r->driver_bytes * 1e-6);
    }
    return c;
}

static void print_csv_row(const problem *p, const measurement *m, const cells *c)
{
    text how = {""};
    add_setting(&how, &m->setting);
    printf("%s,%" PRId64 ",%" PRId64 ",%" PRId64 ",%s,%s,%s,%s,", problem_name(p).text, p->m, p->n,
           p->k, case_of(p).at, data_names[p->data], m->library->name, how.at);
    printf("%d,%.6g,%.6g,%.6g,%.6g,%s,%s,", m->runs, m->first, m->best, m->median, c->rate, c->unit,
           c->ratio.at);
    printf("%.3g,%s,%" PRId64 ",%s,%s,%s,", m->error, c->check, m->compiled, c->host_mb.at,
           c->driver_mb.at, c->median_ratio.at);
    if (c->floor.cause)
        printf("%.6g,%.3f,%s\n", c->floor.seconds, c->floor.seconds / m->median, c->floor.cause);
    else
        puts(",,");
}

static void print_table_row(const report *r, const problem *p, const measurement *m, const cells *c)
{
    text who = {""};
    add_word(&who, "%s", m->library->name);
    add_setting(&who, &m->setting);
    text floor = {""};
    if (c->floor.cause)
        add_word(&floor, "%3.0f%% %s", 100 * c->floor.seconds / m->median, c->floor.cause);
    report_problem(r, stdout, p);
    printf(" %-6s %-24s %5d %10.4f %10.4f %10.2f %-7s %7s %7s %-15s %s", data_names[p->data],
           who.at, m->runs, m->best * 1e3, m->median * 1e3, c->rate, c->unit, c->ratio.at,
           c->median_ratio.at, floor.at, c->check);
    if (m->footprint)
        printf(" %10s %9s", c->host_mb.at, c->driver_mb.at);
    putchar('\n');
}

void report_make_room(report *r, const problem *p)
{
    r->name_width = (int)larger(larger(r->name_width, strlen("routine")),
                                (int64_t)strlen(problem_name(p).text));
    r->case_width =
        (int)larger(larger(r->case_width, strlen("case")), (int64_t)strlen(case_of(p).at));
}

void report_problem(const report *r, FILE *to, const problem *p)
{
    fprintf(to, "%-*s %15s %-*s", r->name_width, problem_name(p).text, size_of(p).at, r->case_width,
            case_of(p).at);
}

void report_header(const report *r)
{
    if (r->csv)
        puts("routine,m,n,k,case,data,library,setting,runs,first_s,best_s,median_s,rate,unit,ratio,"
             "error,check,compiled,host_mb,driver_mb,median_ratio,floor_s,floor_share,floor_cause");
    else
        printf("%-*s %15s %-*s %-6s %-24s %5s %10s %10s %10s %-7s %7s %7s %-15s %s%s\n",
               r->name_width, "routine", "size", r->case_width, "case", "data", "library", "runs",
               "best ms", "median ms", "rate", "", "ratio", "medians", "floor", "check",
               r->has_memory ? " host MB driver MB" : "");
    fflush(stdout);
}

void report_row(const report *r, const measurement *m, const measurement *reference,
                floor_time floor)
{
    const problem *p = m->problem;
    const cells c = cells_of(r, m, reference, floor);
    if (r->csv)
        print_csv_row(p, m, &c);
    else
        print_table_row(r, p, m, &c);
    fflush(stdout);
}
