/* Wrong variables, and sizes that no machine could serve. */
#include <stdlib.h>
#include <string.h>

#include "tests/faults/child.h"
#include "tests/runtime/support.h"

/* ---- Variables ---- */

static const struct setting {
    const char *name, *value;
} wrong_settings[] = {{"DAGBLAS_WORKERS", "gpus"},
                      {"DAGBLAS_WORKERS", "cpu,"},
                      {"DAGBLAS_WORKERS", "opencl:-1"},
                      {"DAGBLAS_WORKERS", "opencl:63"},
                      {"DAGBLAS_WORKERS", "opencl:99999999999999999999"},
                      {"DAGBLAS_TILE", "-4"},
                      {"DAGBLAS_TILE", "1e3"},
                      {"DAGBLAS_TILE", "99999999999999999999"},
                      {"DAGBLAS_DEVICE_MEMORY_MB", "0"},
                      {"DAGBLAS_DEVICE_MEMORY_MB", "8GHz"},
                      {"DAGBLAS_DEVICE_MEMORY_MB", "1,5G"},
                      {"DAGBLAS_DEVICE_MEMORY_MB", "8.192"},
                      {"DAGBLAS_DEVICE_MEMORY_MB", "8.192 MB"},
                      {"DAGBLAS_DEVICE_MEMORY_MB", "512K"},
                      {"DAGBLAS_DEVICE_MEMORY_MB", "9223372036854775807"},
                      {"DAGBLAS_MATH", "fast"},
                      {"DAGBLAS_EMULATE", "sometimes"},
                      {"DAGBLAS_STATS", "maybe"},
                      {"DAGBLAS_LOG", "2"},
                      {"DAGBLAS_CHECK", "onn"},
                      {"DAGBLAS_TRACE", "~nobody-at-all/trace.json"},
                      {"DAGBLAS_TRACE", "/dev/null/trace.json"},
                      {"DAGBLAS_KERNELS", "fastest"},
                      {"DAGBLAS_HOST_BLAS", "/nonexistent/libblas.so"},
                      {"DAGBLAS_HOST_BLAS", "libm.so.6"}},
  *wrong;

static void call_with_wrong_setting(void)
{
    const double one = 1;
    double c = 5;
    setenv(wrong->name, wrong->value, 1);
    dagblas_request *request;
    const dagblas_status status = multiply(NULL, 1, &one, &one, 0, &c, &request);
    CHECK_THAT(status == DAGBLAS_INVALID_ENVIRONMENT || status == DAGBLAS_NO_HOST_BLAS,
               "%s=%s gave status %d", wrong->name, wrong->value, (int)status);
    CHECK_THAT(strstr(dagblas_last_error(), wrong->name) &&
                   strstr(dagblas_last_error(), wrong->value),
               "\"%s\" does not name %s=%s", dagblas_last_error(), wrong->name, wrong->value);
    CHECK(!request && c == 5);
}

static void a_wrong_variable_is_named(void)
{
    for (wrong = wrong_settings; wrong < wrong_settings + COUNT_OF(wrong_settings); wrong++)
        in_child(call_with_wrong_setting);
}

static void start_again_after_a_correction(void)
{
    setenv("DAGBLAS_TRACE", "/dev/null/trace.json", 1);
    CHECK_STATUS(dagblas_init(), DAGBLAS_INVALID_ENVIRONMENT);
    unsetenv("DAGBLAS_TRACE");
    compute();
}

static void a_failed_start_can_be_repeated(void)
{
    in_child(start_again_after_a_correction);
}

/* ---- Sizes ---- */

static void overflowing_sizes_are_refused(void)
{
    double a[1] = {0}, b[1] = {0}, c[1] = {0};
    const int64_t sizes[] = {(int64_t)1 << 31, (int64_t)1 << 32, (int64_t)1 << 61, INT64_MAX};
    for (size_t i = 0; i < COUNT_OF(sizes); i++) {
        const int64_t n = sizes[i];
        CHECK_STATUS(multiply(NULL, n, a, b, 0, c, NULL), DAGBLAS_TOO_LARGE);
        CHECK_STATUS(dagblas_daxpy(NULL, n, 1, a, n, b, -n, NULL), DAGBLAS_TOO_LARGE);
        CHECK_STATUS(dagblas_daxpy_batch_strided(NULL, 1, 1, a, 1, n, b, 1, n, n, NULL),
                     DAGBLAS_TOO_LARGE);
        CHECK_STATUS(dagblas_keep(NULL, square(a, n), 0), DAGBLAS_TOO_LARGE);
        CHECK_STATUS(dagblas_acquire(NULL, square(a, n), DAGBLAS_READ, &(dagblas_request *){NULL}),
                     DAGBLAS_TOO_LARGE);
    }
    CHECK_STATUS(dagblas_daxpy(NULL, 2, 1, a, INT64_MIN, b, 1, NULL), DAGBLAS_TOO_LARGE);
    CHECK_STATUS(dagblas_pin(a, SIZE_MAX), DAGBLAS_INVALID_COUNT);
    CHECK(dagblas_malloc(SIZE_MAX) == NULL);
}

static int64_t tasks_for(int64_t n, int64_t tile, bool is_kept)
{
    const totals before = totals_now();
    product p = product_open(n, tile);
    CHECK_OK(dagblas_context_set_workers(p.ctx, "cpu"));
    if (is_kept)
        CHECK_OK(dagblas_keep(p.ctx, square(p.c, n), tile));
    product_add(&p, NULL);
    product_close(&p);
    return totals_since(before).cpu_tasks;
}

static void absurd_tiles_are_corrected(void)
{
    const int64_t most_tasks = 1 << 18;
    CHECK(tasks_for(65, 1, false) <= most_tasks);
    CHECK(tasks_for(129, 1, true) <= most_tasks);
    CHECK_EQUAL(tasks_for(20, INT64_MAX, false), 1);
    CHECK_EQUAL(tasks_for(20, INT64_MAX, true), 1);
}

int main(int argc, char **argv)
{
    static const test_case cases[] = {
        TEST_CASE(a_wrong_variable_is_named), TEST_CASE(a_failed_start_can_be_repeated),
        TEST_CASE(overflowing_sizes_are_refused), TEST_CASE(absurd_tiles_are_corrected)};
    return test_main(argc, argv, cases, COUNT_OF(cases));
}
