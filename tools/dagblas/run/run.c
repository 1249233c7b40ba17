/* `dagblas run`: runs an unmodified program on the drop-ins, and reports on its calls. */
#include "bench/values.h"
#include "child.h"
#include "command.h"
#include "folder.h"
#include "report.h"

#include <regex.h>
#include <unistd.h>

static const char help[] =
    "Usage: dagblas run [OPTION...] -- COMMAND...\n"
    "\n"
    "Runs an unmodified program, and all that it starts, on the drop-in libraries. At the end it\n"
    "says on stderr, for each routine, what was offloaded, what was forwarded and why.\n"
    "\n"
    "  --workers LIST    some of cpu,gpu,opencl,opencl:N; cpu,gpu by default\n"
    "  --math MODE       ieee (the default), or split to let sgemm use tensor cores\n"
    "  --offload WHEN    auto (the default), always or never\n"
    "  --trace FILE      write a timeline of the offloaded calls; %p stands for the process id\n"
    "  --keep-libraries  only preload; libblas.so.3, CLBlast and clBLAS stay the program's own\n"
    "\n"
    "The exit status is the command's.\n";

#define WORKER " *(cpu|gpu|opencl(:[0-9]+)?) *"

/* The runtime would refuse a wrong value too, but only if it starts, which may be hours later. */
static const struct {
    const char *name, *variable, *syntax, *expected;
} settings[] = {
    {"--workers", "DAGBLAS_WORKERS", "^" WORKER "(," WORKER ")*$",
     "a list of cpu, gpu, opencl and opencl:N"},
    {"--math", "DAGBLAS_MATH", "^(ieee|split|emulated)$", "ieee, split or emulated"},
    {"--offload", "DAGBLAS_OFFLOAD", "^(auto|always|never)$", "auto, always or never"},
};

typedef struct wishes {
    bool keeps_libraries, traces;
} wishes;

static bool matches(const char *text, const char *syntax)
{
    regex_t compiled;
    if (regcomp(&compiled, syntax, REG_EXTENDED | REG_ICASE | REG_NOSUB) != 0)
        return false;
    const bool is_match = regexec(&compiled, text, 0, NULL, 0) == 0;
    regfree(&compiled);
    return is_match;
}

/* The command may change its folder before the runtime starts. */
static bool set_trace(const char *file)
{
    char folder[PATH_MAX], path[2 * PATH_MAX];
    if (!*file)
        return FAIL("--trace needs a value");
    if (strchr("/~", *file) || !getcwd(folder, sizeof folder))
        return set_variable("DAGBLAS_TRACE", file);
    snprintf(path, sizeof path, "%s/%s", folder, file);
    return set_variable("DAGBLAS_TRACE", path);
}

static bool read_option(wishes *w, char *value, char ***arguments)
{
    const char *name = strsep(&value, "=");
    if (strcmp(name, "--keep-libraries") == 0) {
        w->keeps_libraries = true;
        return !value || FAIL("%s takes no value", name);
    }
    if (strcmp(name, "--trace") == 0) {
        w->traces = true;
        return take_value(name, &value, arguments) && set_trace(value);
    }
    for (int i = 0; i < LENGTH(settings); i++) {
        if (strcmp(name, settings[i].name) != 0)
            continue;
        if (!take_value(name, &value, arguments))
            return false;
        return matches(value, settings[i].syntax)
                   ? set_variable(settings[i].variable, value)
                   : FAIL("invalid %s '%s': expected %s", name, value, settings[i].expected);
    }
    return FAIL("unknown option '%s'; try 'dagblas run --help'", name);
}

static int run(char **command, const wishes *w)
{
    hold_signals();
    run_folder folder;
    if (!run_folder_open(&folder, !w->keeps_libraries))
        return EXIT_CANNOT_PREPARE;
    int status;
    const bool has_started = run_child(command, &status);
    run_folder_remove(&folder);
    if (has_started)
        print_run_report(folder.tally, w->traces);
    return end_as_child_did(status);
}

int run_command(int argc, char **argv)
{
    wishes w = {0};
    char **arguments = argv + 1;
    while (arguments < argv + argc && **arguments == '-') {
        char *argument = *arguments++;
        if (strcmp(argument, "--") == 0)
            break;
        if (is_help_option(argument)) {
            fputs(help, stdout);
            return EXIT_SUCCESS;
        }
        if (!read_option(&w, argument, &arguments))
            return EXIT_USAGE;
    }
    if (arguments < argv + argc)
        return run(arguments, &w);
    complain("there is no command to run; try 'dagblas run --help'");
    return EXIT_USAGE;
}
