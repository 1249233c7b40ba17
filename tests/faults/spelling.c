/* Variables as people type them. Each is seen to have the effect that its plain form has. */
#include <dlfcn.h>
#include <pwd.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

#include "dagblas_cl.h"
#include "tests/faults/child.h"
#include "tests/runtime/support.h"

typedef struct spelling {
    const char *typed;
    int64_t meant;
} spelling;

static void check_spellings(const char *variable, const spelling *spellings, size_t count,
                            int64_t (*effect)(void))
{
    for (const spelling *each = spellings; each < spellings + count; each++) {
        setenv(variable, each->typed, 1);
        CHECK_OK(dagblas_init());
        const int64_t seen = effect();
        CHECK_THAT(seen == each->meant, "%s=%s had the effect %lld, not %lld", variable,
                   each->typed, (long long)seen, (long long)each->meant);
        CHECK_OK(dagblas_finalize());
    }
    unsetenv(variable);
}

static int64_t devices(void)
{
    return worker_count() - 1;
}

static void workers(void)
{
    static const spelling lists[] = {{"CPU", 0},        {"Cpu, GPU", 0},       {"cpu\r", 0},
                                     {"OpenCL", 1},     {"OPENCL:0", 1},       {"opencl: 0", 1},
                                     {"\"opencl\"", 1}, {"'cpu,\topencl' ", 1}};
    check_spellings("DAGBLAS_WORKERS", lists, COUNT_OF(lists), devices);
    setenv("DAGBLAS_WORKERS", "cpu,opencl", 1);
    for (size_t i = 0; i < COUNT_OF(lists); i++) {
        const totals before = totals_now();
        product p = product_open(8, 0);
        CHECK_OK(dagblas_context_set_workers(p.ctx, lists[i].typed));
        product_add(&p, NULL);
        product_close(&p);
        if (!strchr(lists[i].typed, ','))
            CHECK_EQUAL(totals_since(before).device_tasks, lists[i].meant);
    }
    CHECK_OK(dagblas_finalize());
}

static int64_t mebibytes(void)
{
    return worker_info(1).memory_bytes >> 20;
}

static void memory(void)
{
    static const spelling sizes[] = {{"96", 96},      {" 96\r\n", 96}, {"96M", 96},  {"96 MB", 96},
                                     {"96mib", 96},   {"96Mi", 96},    {"1G", 1024}, {"1gb", 1024},
                                     {"0.5GiB", 512}, {"0.125G", 128}, {"4096K", 4}};
    setenv("DAGBLAS_WORKERS", "opencl", 1);
    check_spellings("DAGBLAS_DEVICE_MEMORY_MB", sizes, COUNT_OF(sizes), mebibytes);
}

static int64_t tasks_of_a_product(void)
{
    enum { LONG = 2049 };
    double *a = test_allocate(LONG, sizeof *a), b = 1, *c = test_allocate(LONG, sizeof *c);
    CHECK_OK(dagblas_dgemm(NULL, DAGBLAS_COL_MAJOR, DAGBLAS_NO_TRANS, DAGBLAS_NO_TRANS, LONG, 1, 1,
                           1, a, LONG, &b, 1, 0, c, LONG, NULL));
    CHECK_OK(dagblas_sync(NULL));
    free(a);
    free(c);
    return totals_now().cpu_tasks;
}

static void tiles(void)
{
    static const spelling edges[] = {{"1024", 3}, {"1k", 3}, {"2K", 2}, {"'512'", 5}, {"Auto", 1}};
    setenv("DAGBLAS_WORKERS", "cpu", 1);
    check_spellings("DAGBLAS_TILE", edges, COUNT_OF(edges), tasks_of_a_product);
}

static int64_t finds_a_change(void)
{
    double kept = 1;
    dagblas_request *request;
    CHECK_OK(dagblas_keep(NULL, square(&kept, 1), 0));
    kept = 2;
    CHECK_OK(dagblas_drop(NULL, square(&kept, 1), &request));
    return dagblas_wait(&request) == DAGBLAS_BORROWED_MEMORY_CHANGED;
}

static void switches(void)
{
    static const spelling words[] = {{"true", 1},  {"Yes", 1}, {"ON", 1},  {"y", 1},   {"1\r", 1},
                                     {"False", 0}, {"no", 0},  {"off", 0}, {"\"\"", 0}};
    setenv("DAGBLAS_WORKERS", "cpu", 1);
    check_spellings("DAGBLAS_CHECK", words, COUNT_OF(words), finds_a_change);
}

static void check_tuning_path(const char *typed, const char *home)
{
    char path[PATH_MAX], meant[PATH_MAX];
    setenv("DAGBLAS_TUNING_FILE", typed, 1);
    snprintf(meant, sizeof meant, "%s/my tuning.txt", home);
    CHECK_OK(dagblas_cl_tuning_path(path, sizeof path));
    CHECK_THAT(strcmp(path, meant) == 0, "%s was taken for %s", typed, path);
}

static void use_the_home_folder(void)
{
    const char *home = getenv("HOME");
    CHECK(home && chdir(home) == 0);
    setenv("DAGBLAS_WORKERS", "cpu", 1);
    void *blas = dlopen("libblas.so.3", RTLD_NOW);
    Dl_info found;
    CHECK(blas && dladdr(dlsym(blas, "dgemm_"), &found) &&
          symlink(found.dli_fname, "blas.so") == 0);
    setenv("DAGBLAS_HOST_BLAS", "~/blas.so", 1);
    setenv("DAGBLAS_CACHE_DIR", "~/cache", 1);
    setenv("DAGBLAS_TRACE", "~/trace.json\r", 1);
    setenv("DAGBLAS_KERNELS", " Portable", 1);
    compute();
    CHECK(access("cache", F_OK) == 0 && access("trace.json", F_OK) == 0 && access("~", F_OK) != 0);

    check_tuning_path("~/my tuning.txt", home);
    check_tuning_path("\"~/my tuning.txt\"", home);
    const struct passwd *root = getpwnam("root");
    CHECK(root != NULL);
    check_tuning_path("~root/my tuning.txt", root->pw_dir);
}

static void paths(void)
{
    const scratch home = scratch_open("HOME");
    in_child(use_the_home_folder);
    scratch_close(&home);
}

int main(int argc, char **argv)
{
    /* The paths come first, while a child is still as fresh as a new program. */
    static const test_case cases[] = {TEST_CASE(paths), TEST_CASE(workers), TEST_CASE(memory),
                                      TEST_CASE(tiles), TEST_CASE(switches)};
    return test_main(argc, argv, cases, COUNT_OF(cases));
}
