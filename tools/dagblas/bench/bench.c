/* `dagblas bench`: reads the whole command line first, then runs each group's problems. */
#include "command.h"
#include "contest.h"
#include "libraries/opencl.h"
#include "precompile.h"
#include "sweep.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

/* Returns the number of groups, or 0 after a complaint. */
static int read_plans(char **arguments, plan *plans)
{
    options_set_defaults(&plans[0].options);
    int count = 0;
    do {
        if (count > 0)
            plans[count].options = plans[count - 1].options;
        if (!options_read_group(&plans[count].options, &arguments) || !plan_problems(&plans[count]))
            return 0;
        count++;
    } while (*arguments);
    return count;
}

/* A context can choose only among the runtime's workers, so the runtime gets all that are named. */
static void request_workers(const plan *plans, int count)
{
    char all[1024] = "";
    bool needs_default = false;
    for (const plan *p = plans; p < plans + count; p++) {
        for (int i = 0; i < p->options.workers.count; i++) {
            const char *set = p->options.workers.at[i].text;
            needs_default = needs_default || !set;
            if (set)
                snprintf(all + strlen(all), sizeof all - strlen(all), ",%s", set);
        }
    }
    if (!all[0])
        return;
    const char *usual = getenv("DAGBLAS_WORKERS");
    if (needs_default)
        snprintf(all + strlen(all), sizeof all - strlen(all), ",%s", usual ? usual : "cpu,gpu");
    setenv("DAGBLAS_WORKERS", all + 1, 1);
}

/* Starts the driver ahead of the runtime, so that its memory is not counted as ours. */
static int64_t driver_footprint(void)
{
    footprint driver = {0};
    footprint_watch(&driver);
    opencl_start_driver();
    footprint_pause(&driver);
    return driver.held;
}

/* An allocation beyond the machine's memory may succeed, and end in the kernel killing something.
 */
static bool fits_in_memory(const problem *p)
{
    const double installed = (double)sysconf(_SC_PHYS_PAGES) * (double)sysconf(_SC_PAGESIZE);
    const double needed = problem_bytes(p);
    return needed <= installed || FAIL("%s needs %.0f GB, and this machine has %.0f",
                                       problem_name(p).text, needed * 1e-9, installed * 1e-9);
}

static bool run_plan(const plan *p, const report *r)
{
    outcome *outcomes = calloc((size_t)p->count, sizeof *outcomes);
    if (!outcomes)
        return FAIL("out of memory");
    bool ok = true;
    for (int i = 0; i < p->count; i++)
        ok = fits_in_memory(&p->problems[i]) &&
             run_contest(&p->problems[i], &p->options, r, &outcomes[i]) && ok;
    if (p->options.draws > 0)
        sweep_summarise(r, outcomes, p->count);
    free(outcomes);
    return ok;
}

static bool run_plans(const plan *plans, int count)
{
    const options *whole_run = &plans[count - 1].options;
    request_workers(plans, count);
    opencl_choose_device(whole_run->device);
    precompile(plans, count, whole_run->jobs);
    report r = {.csv = whole_run->csv,
                .has_memory = whole_run->memory,
                .driver_bytes = whole_run->memory ? driver_footprint() : 0};
    for (const plan *p = plans; p < plans + count; p++)
        for (int i = 0; i < p->count; i++)
            report_make_room(&r, &p->problems[i]);
    report_header(&r);
    bool ok = true;
    for (const plan *p = plans; p < plans + count; p++)
        ok = run_plan(p, &r) && ok;
    return ok;
}

int bench_command(int argc, char **argv)
{
    size_t groups = 1;
    for (int i = 1; i < argc; i++) {
        if (is_help_option(argv[i])) {
            options_print_help();
            return EXIT_SUCCESS;
        }
        groups += strcmp(argv[i], "+") == 0;
    }
    plan *plans = calloc(groups, sizeof *plans);
    if (!plans) {
        complain("out of memory");
        return EXIT_FAILURE;
    }
    const int count = read_plans(argv + 1, plans);
    const int status = count == 0                ? EXIT_USAGE
                       : run_plans(plans, count) ? EXIT_SUCCESS
                                                 : EXIT_FAILURE;
    for (size_t i = 0; i < groups; i++)
        free(plans[i].problems);
    free(plans);
    return status;
}
