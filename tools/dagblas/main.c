/* The `dagblas` command: finds the subcommand and runs it. */
#include "command.h"

#include <dagblas.h>

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

static const struct {
    const char *name, *summary;
    int (*run)(int argc, char **argv);
} commands[] = {
    {"run", "run an unmodified program on dagblas, and report on its BLAS calls", run_command},
    {"info", "show the topology, the OpenCL devices and the workers", info_command},
    {"bench", "time routines beside other libraries, and verify every result", bench_command},
    {"tune", "search for the fastest kernel parameters on a device, and save them", tune_command},
};

static void print_usage(FILE *stream)
{
    fputs("Usage: dagblas COMMAND [ARGUMENT...]\n"
          "       dagblas --help | --version\n\nCommands:\n",
          stream);
    for (int i = 0; i < LENGTH(commands); i++)
        fprintf(stream, "  %-7s %s\n", commands[i].name, commands[i].summary);
    fputs("\n'dagblas COMMAND --help' describes a command.\n", stream);
}

static int dispatch(int argc, char **argv)
{
    if (is_help_option(argv[0])) {
        print_usage(stdout);
        return EXIT_SUCCESS;
    }
    if (strcmp(argv[0], "--version") == 0) {
        printf("dagblas %s\n", dagblas_version());
        return EXIT_SUCCESS;
    }
    for (int i = 0; i < LENGTH(commands); i++)
        if (strcmp(argv[0], commands[i].name) == 0)
            return commands[i].run(argc, argv);
    complain("unknown %s '%s'; try 'dagblas --help'", argv[0][0] == '-' ? "option" : "command",
             argv[0]);
    return EXIT_USAGE;
}

int main(int argc, char **argv)
{
    if (argc < 2) {
        print_usage(stderr);
        return EXIT_USAGE;
    }
    const int status = dispatch(argc - 1, argv + 1);
    if (fflush(stdout) != 0 || ferror(stdout)) {
        complain("cannot write to standard output");
        return EXIT_FAILURE;
    }
    return status;
}
