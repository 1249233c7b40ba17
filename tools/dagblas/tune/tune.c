/* `dagblas tune`: searches each precision in turn, and saves what it finds. */
#include "bench/libraries/opencl.h"
#include "bench/measure.h"
#include "bench/values.h"
#include "command.h"
#include "devices.h"
#include "progress.h"
#include "search.h"

#include <limits.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

static const char help[] =
    "Usage: dagblas tune [OPTION...]\n"
    "\n"
    "Searches for the fastest GEMM parameters on one OpenCL device, and saves them with their\n"
    "rates in the tuning file, which later runs load. Run it while the machine is idle.\n"
    "\n"
    "  --device N        by its number in 'dagblas info'; the first GPU by default\n"
    "  --precision LIST  some of h,s,d,c,z; by default all that the device has\n"
    "  --seconds S       about how long to search, in all; 60 by default, 0 to measure only\n"
    "  --tries N         the most variants to try in each precision\n"
    "  --size N          of the timed product; by default it suits the device\n"
    "  --dry-run         save nothing\n"
    "\n"
    "The file is $DAGBLAS_TUNING_FILE, or else dagblas/tuning.txt under $XDG_CONFIG_HOME or\n"
    "~/.config.\n";

typedef struct wishes {
    int device;
    unsigned precisions; /* a bit for each; 0 for all that the device has */
    search_limits limits;
    bool is_dry_run;
} wishes;

static bool read_precisions(char *list, unsigned *bits)
{
    for (*bits = 0; list;) {
        const char *item = strsep(&list, ",");
        choices read = {0};
        if (!read_precision(item, &read))
            return FAIL("invalid --precision '%s': expected h, s, d, c or z", item);
        *bits |= 1U << read.at[0].value;
    }
    return true;
}

static bool read_wish(wishes *w, char *value, char ***arguments)
{
    enum { MOST_SIZE = 1 << 15 };
    const char *name = strsep(&value, "=");
    if (strcmp(name, "--dry-run") == 0) {
        w->is_dry_run = true;
        return !value || FAIL("%s takes no value", name);
    }
    if (strcmp(name, "--precision") == 0)
        return take_value(name, &value, arguments) && read_precisions(value, &w->precisions);
    if (strcmp(name, "--seconds") == 0)
        return take_value(name, &value, arguments) && read_seconds(value, &w->limits.seconds);
    const struct {
        const char *name;
        int least, most, *value;
    } numbers[] = {{"--device", 0, MAX_DEVICES - 1, &w->device},
                   {"--tries", 0, MAX_TRIES, &w->limits.tries},
                   {"--size", 1, MOST_SIZE, &w->limits.size}};
    for (int i = 0; i < LENGTH(numbers); i++)
        if (strcmp(name, numbers[i].name) == 0)
            return take_value(name, &value, arguments) &&
                   read_small_number(name, value, numbers[i].least, numbers[i].most,
                                     numbers[i].value);
    return FAIL("unknown option '%s'; try 'dagblas tune --help'", name);
}

/* A file that cannot take the results should not cost a search first. */
static bool check_file(cl_device_id device, char path[PATH_MAX])
{
    if (!status_ok(dagblas_cl_tuning_path(path, PATH_MAX)))
        return false;
    const dagblas_status status = dagblas_cl_check_tuning(device);
    if (status != DAGBLAS_SUCCESS)
        complain("%s", dagblas_last_error());
    return status != DAGBLAS_BAD_TUNING_FILE ||
           FAIL("mend or remove that file, or set DAGBLAS_TUNING_FILE to another");
}

static unsigned supported_precisions(cl_device_id device)
{
    unsigned bits = 0;
    candidate used;
    for (int type = 0; type < PRECISIONS; type++)
        if (dagblas_cl_get_parameters(device, (dagblas_type)type, "gemm", &used) == DAGBLAS_SUCCESS)
            bits |= 1U << type;
    return bits;
}

static void report(dagblas_type type, const finding *f)
{
    progress_clear();
    printf("%cgemm: %.1f GFLOP/s at n = %lld, ", precisions[type].letter, f->rate * 1e-9,
           (long long)f->size);
    if (f->is_built_in)
        printf("the built-in parameters stay");
    else
        printf("%.2f times the built-in rate", f->rate / f->built_in_rate);
    printf("; %d tried, %d rejected\n       %s\n", f->tried, f->rejected, describe(&f->best).text);
    fflush(stdout);
}

/* Each is saved at once, so an interruption loses only the present one. */
static bool tune_precisions(cl_device_id device, const wishes *w)
{
    /* The most used come first, because slow builds can use up the time of the rest. */
    static const dagblas_type order[PRECISIONS] = {
        DAGBLAS_DOUBLE, DAGBLAS_FLOAT, DAGBLAS_COMPLEX_DOUBLE, DAGBLAS_COMPLEX_FLOAT, DAGBLAS_HALF};
    unsigned left = w->precisions ? w->precisions : supported_precisions(device);
    const double deadline = clock_seconds() + w->limits.seconds;
    progress_begin(w->limits.seconds);
    for (int i = 0; i < PRECISIONS; left &= ~(1U << order[i++])) {
        const dagblas_type type = order[i];
        if ((left & 1U << type) == 0)
            continue;
        search_limits share = w->limits;
        share.seconds = (deadline - clock_seconds()) / __builtin_popcount(left);
        finding found;
        if (!search_parameters(device, type, share, &found))
            return false;
        report(type, &found);
        if (!w->is_dry_run && !status_ok(dagblas_cl_save_parameters(device, type, found.rate)))
            return false;
    }
    return true;
}

static bool tune(const wishes *w)
{
    cl_device_id device;
    char path[PATH_MAX];
    opencl_choose_device(w->device);
    if (!find_device(w->device, &device) || !(w->is_dry_run || check_file(device, path)) ||
        library_open(&our_kernels) != NULL)
        return false;
    printf("Tuning %s\n", device_string(device, CL_DEVICE_NAME).text);
    fflush(stdout);
    if (!tune_precisions(device, w))
        return false;
    if (!w->is_dry_run)
        printf("Saved in %s\n", path);
    return true;
}

int tune_command(int argc, char **argv)
{
    wishes w = {.device = DEFAULT_DEVICE, .limits = {.seconds = 60, .tries = MAX_TRIES}};
    for (char **arguments = argv + 1; arguments < argv + argc;) {
        char *argument = *arguments++;
        if (is_help_option(argument)) {
            fputs(help, stdout);
            return EXIT_SUCCESS;
        }
        if (!read_wish(&w, argument, &arguments))
            return EXIT_USAGE;
    }
    return tune(&w) ? EXIT_SUCCESS : EXIT_FAILURE;
}
