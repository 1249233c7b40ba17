/* What the subcommands of `dagblas` share. */
#ifndef DGB_TOOLS_COMMAND_H
#define DGB_TOOLS_COMMAND_H

#include <stdbool.h>

#define LENGTH(array) ((int)(sizeof(array) / sizeof((array)[0])))

enum { EXIT_USAGE = 2 };

/* Each takes the arguments from its own name on, and returns the exit status. */
int run_command(int argc, char **argv);
int info_command(int argc, char **argv);
int bench_command(int argc, char **argv);
int tune_command(int argc, char **argv);

/* Prints a line on standard error. */
__attribute__((format(printf, 1, 2))) void complain(const char *format, ...);

/* The same, as an expression that is false. */
#define FAIL(...) (complain(__VA_ARGS__), false)

bool is_help_option(const char *argument);

/* Complains if it fails. */
bool set_variable(const char *name, const char *value);

#endif
