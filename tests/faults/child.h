/* Runs parts of a test in processes of their own. While the parent has started neither the
 * runtime nor OpenCL, each child is as fresh as a new program. */
#ifndef DGB_TESTS_FAULTS_CHILD_H
#define DGB_TESTS_FAULTS_CHILD_H

#include <limits.h>
#include <sys/types.h>

enum { SECONDS_TO_CALL_IT_A_HANG = 120 };

typedef struct child {
    pid_t pid;
    int output; /* its stdout and stderr */
} child;

/* The child calls exit(0) after the function, as if main had returned. */
child child_start(void (*run)(void));

/* It must end with that exit code, or minus that signal, having printed nothing. */
void child_expect(child started, int ending);

/* It must end with 0, having printed these among others. */
void child_expect_words(child started, const char *words);

static inline void in_child(void (*run)(void))
{
    child_expect(child_start(run), 0);
}

/* A tiled product that must be right, on the workers in DAGBLAS_WORKERS or on the CPU alone. */
void compute(void);
void compute_on_the_cpu_alone(void);

/* Makes the BLAS drop-in load the host's BLAS, on this thread. */
void call_the_drop_in(void);

/* A new, empty folder, which the variable names until the folder is removed. */
typedef struct scratch {
    char path[PATH_MAX / 2];
    const char *variable, *before;
} scratch;

scratch scratch_open(const char *variable);
void scratch_close(const scratch *folder);

#endif
