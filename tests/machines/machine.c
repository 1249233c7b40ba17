#include "tests/machines/machine.h"

#include <errno.h>
#include <stdio.h>
#include <sys/mman.h>
#include <sys/syscall.h>
#include <unistd.h>

#include "common/machine/symbol.h"

void start_on(const posed_machine *machine, const char *workers)
{
    pose_as(machine);
    if (workers)
        setenv("DAGBLAS_WORKERS", workers, 1);
    else
        unsetenv("DAGBLAS_WORKERS");
    CHECK_OK(dagblas_init());
}

const char *device_numbers(void)
{
    static char numbers[256];
    char *end = numbers;
    *end = '\0';
    for (int i = 1; i < worker_count(); i++) {
        const dagblas_worker_info info = worker_info(i);
        end = stpcpy(stpcpy(end, i > 1 ? " " : ""), info.name + strlen("opencl:"));
    }
    return numbers;
}

void compute_on_worker(int index)
{
    const dagblas_worker_info before = worker_info(index);
    dagblas_context *ctx;
    float x[] = {1, 2, 3};
    CHECK_OK(dagblas_context_create(&ctx));
    CHECK_OK(dagblas_context_set_workers(ctx, before.name));
    CHECK_OK(dagblas_sscal(ctx, 3, 2, x, 1, NULL));
    CHECK_OK(dagblas_context_destroy(ctx));
    CHECK(x[0] == 2 && x[1] == 4 && x[2] == 6);
    CHECK_EQUAL(worker_info(index).tasks, before.tasks + 1);
}

/* ---- The libraries find these two before the C library's ---- */

static struct {
    const char *path, *text;
} fakes[MOST_POSED];
static int fake_count;

void fake_file(const char *path, const char *text)
{
    CHECK(fake_count < MOST_POSED);
    fakes[fake_count].path = path;
    fakes[fake_count++].text = text;
}

/* NOLINTNEXTLINE(readability-inconsistent-declaration-parameter-name) */
__attribute__((visibility("default"))) FILE *fopen(const char *path, const char *mode)
{
    typedef FILE *opener(const char *, const char *);
    for (int i = 0; i < fake_count; i++)
        if (strcmp(path, fakes[i].path) == 0)
            return fakes[i].text ? fmemopen((char *)fakes[i].text, strlen(fakes[i].text), "r")
                                 : NULL;
    return ((opener *)dgb_function_of(RTLD_NEXT, "fopen"))(path, mode);
}

static bool is_sealed;

void seal_starpu(void)
{
    is_sealed = true;
}

/* NOLINTNEXTLINE(readability-inconsistent-declaration-parameter-name) */
__attribute__((visibility("default"))) int mprotect(void *address, size_t bytes, int access)
{
    Dl_info owner;
    if (is_sealed && dladdr(address, &owner) && strstr(owner.dli_fname, "libstarpu")) {
        errno = EPERM;
        return -1;
    }
    return (int)syscall(SYS_mprotect, address, bytes, access);
}
