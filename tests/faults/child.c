#include "tests/faults/child.h"

#include <ftw.h>
#include <poll.h>
#include <signal.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/mman.h>
#include <sys/syscall.h>
#include <sys/wait.h>
#include <unistd.h>

#include "common/machine/symbol.h"
#include "tests/runtime/support.h"

enum { OPEN_FOLDERS = 8 };

child child_start(void (*run)(void))
{
    fflush(NULL);
    child started = {.output = memfd_create("output", 0)};
    started.pid = fork();
    CHECK(started.output >= 0 && started.pid >= 0);
    if (started.pid > 0)
        return started;
    dup2(started.output, STDOUT_FILENO);
    dup2(started.output, STDERR_FILENO);
    alarm(SECONDS_TO_CALL_IT_A_HANG);
    run();
    exit(EXIT_SUCCESS);
}

/* `words` is NULL for silence. */
static void expect(child started, int ending, const char *words)
{
    int status;
    char output[4096] = "";
    /* From here, as a child that hangs may have no thread left that takes signals. */
    struct pollfd end = {.fd = (int)syscall(SYS_pidfd_open, started.pid, 0), .events = POLLIN};
    if (end.fd >= 0 && poll(&end, 1, 1000 * SECONDS_TO_CALL_IT_A_HANG) == 0)
        kill(started.pid, SIGKILL);
    if (end.fd >= 0)
        close(end.fd);
    CHECK_EQUAL(waitpid(started.pid, &status, 0), started.pid);
    const ssize_t printed = pread(started.output, output, sizeof output - 1, 0);
    close(started.output);
    const int actual = WIFEXITED(status) ? WEXITSTATUS(status) : -WTERMSIG(status);
    CHECK_THAT(actual == ending && (words ? strstr(output, words) != NULL : printed == 0),
               "a child ended with %d, and printed \"%s\"", actual, output);
}

void child_expect(child started, int ending)
{
    expect(started, ending, NULL);
}

void child_expect_words(child started, const char *words)
{
    expect(started, 0, words);
}

static void multiply_tiles(void)
{
    product p = product_open(20, 8);
    product_add(&p, NULL);
    product_close(&p);
}

void compute(void)
{
    multiply_tiles();
    check_listed_workers_ran_everything();
}

void compute_on_the_cpu_alone(void)
{
    multiply_tiles();
    CHECK_EQUAL(worker_count(), 1);
}

void call_the_drop_in(void)
{
    typedef double asum(int n, const double *x, int incx);
    void *drop_in = dlopen(DROP_IN_PATH, RTLD_NOW | RTLD_LOCAL);
    CHECK(drop_in != NULL);
    CHECK(((asum *)dgb_function_of(drop_in, "cblas_dasum"))(1, &(double){1}, 1) == 1);
}

scratch scratch_open(const char *variable)
{
    scratch folder = {"/tmp/dagblas-test-XXXXXX", variable, getenv(variable)};
    CHECK(mkdtemp(folder.path) != NULL);
    setenv(variable, folder.path, 1);
    return folder;
}

static int remove_entry(const char *path, const struct stat *facts, int kind, struct FTW *walk)
{
    (void)facts, (void)kind, (void)walk;
    return remove(path);
}

void scratch_close(const scratch *folder)
{
    CHECK_EQUAL(nftw(folder->path, remove_entry, OPEN_FOLDERS, FTW_DEPTH | FTW_PHYS), 0);
    if (folder->before)
        setenv(folder->variable, folder->before, 1);
    else
        unsetenv(folder->variable);
}
