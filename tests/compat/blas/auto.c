/* What DAGBLAS_OFFLOAD=auto chooses. Run one case at a time: a process decides once. */
#include <CL/cl.h>
#include <cblas.h>
#include <math.h>
#include <sched.h>
#include <signal.h>

#include "common/machine/symbol.h"
#include "common/parallel.h"
#include "compat/blas/cost.h"
#include "tests/compat/blas/fixture.h"
#include "tests/support/check.h"

/* On one core, the model expects a product of this order to gain 5 ms. */
enum { LARGE = 512, CALLS_TO_START = 60 };

static bool has_gpu;

/* The runtime's measurements, as the drop-in gets them. They are made up, so that no choice depends
 * on the load of the machine. */
static dagblas_rates host = {.gemm = 35e9}, device = {.gemm = 10e12, .link = 12e9};

static dagblas_status measure_nothing(dagblas_type type)
{
    (void)type;
    return DAGBLAS_SUCCESS;
}

static dagblas_status tell_rates(int index, dagblas_type type, dagblas_rates *rates)
{
    (void)type;
    *rates = index == 0 ? host : device;
    return DAGBLAS_SUCCESS;
}

dgb_function *__real_dgb_runtime_entry(const char *symbol);

dgb_function *__wrap_dgb_runtime_entry(const char *symbol)
{
    if (strcmp(symbol, "dagblas_measure_workers") == 0)
        return (dgb_function *)measure_nothing;
    return strcmp(symbol, "dagblas_worker_rates") == 0 ? (dgb_function *)tell_rates
                                                       : __real_dgb_runtime_entry(symbol);
}

/* Stands before the loader's, and makes either every device a GPU or none. */
DAGBLAS_API cl_int clGetDeviceIDs(cl_platform_id platform, cl_device_type device_type,
                                  cl_uint num_entries, cl_device_id *devices, cl_uint *num_devices)
{
    const bool wants_gpus =
        (device_type & CL_DEVICE_TYPE_GPU) && !(device_type & CL_DEVICE_TYPE_CPU);
    if (wants_gpus && !has_gpu)
        return CL_DEVICE_NOT_FOUND;
    void *loader = dlopen("libOpenCL.so.1", RTLD_NOW);
    return ((__typeof__(clGetDeviceIDs) *)dgb_function_of(loader, __func__))(
        platform, wants_gpus ? CL_DEVICE_TYPE_ALL : device_type, num_entries, devices, num_devices);
}

static void *runtime(void)
{
    return dlopen(DGB_RUNTIME_SONAME, RTLD_NOW | RTLD_NOLOAD);
}

static int64_t tasks_on_device(void)
{
    dagblas_worker_info info;
    CHECK(!((__typeof__(dagblas_worker_query) *)dgb_function_of(runtime(), "dagblas_worker_query"))(
        1, &info));
    return info.tasks;
}

static void multiply(int n)
{
    product p = product_make(n, 1);
    product_compute(&p, 1);
    product_check(&p, 1);
}

static void stay_on_one_core(void)
{
    cpu_set_t one_core;
    CPU_ZERO(&one_core);
    CPU_SET((size_t)sched_getcpu(), &one_core);
    CHECK_EQUAL(sched_setaffinity(0, sizeof one_core, &one_core), 0);
}

static void multiply_until_the_runtime_is_loaded(void)
{
    stay_on_one_core();
    product p = product_make(LARGE, 1);
    int calls = 0;
    for (; !runtime() && calls < CALLS_TO_START; calls++)
        product_compute(&p, 0);
    CHECK_THAT(calls > 1 && runtime(), "after %d calls", calls);
    product_check(&p, 0);
    /* PoCL's compiler would take it, if the drop-in loaded the drivers itself. */
    CHECK(signal(SIGUSR2, SIG_DFL) == SIG_DFL);
}

static void with_a_gpu_only_large_calls_go(void)
{
    has_gpu = true;
    multiply_until_the_runtime_is_loaded();
    const int64_t tasks = tasks_on_device();
    CHECK(tasks > 0);
    multiply(100);
    CHECK_EQUAL(tasks_on_device(), tasks);
    multiply(LARGE);
    CHECK(tasks_on_device() > tasks);
}

static void check_that_nothing_goes(void)
{
    multiply_until_the_runtime_is_loaded();
    multiply(LARGE);
    CHECK_EQUAL(tasks_on_device(), 0);
}

static void without_one_nothing_goes(void)
{
    check_that_nothing_goes();
}

static void slow_doubles_stay(void)
{
    has_gpu = true;
    device.gemm = 30e9;
    check_that_nothing_goes();
}

static void a_slow_link_keeps_them(void)
{
    has_gpu = true;
    device.link = 0.5e9;
    check_that_nothing_goes();
}

static void no_doubles_stay(void)
{
    has_gpu = true;
    device.gemm = 0;
    check_that_nothing_goes();
}

static void a_slow_blas_loses_small_calls_too(void)
{
    has_gpu = true;
    host.gemm = 2e9;
    multiply_until_the_runtime_is_loaded();
    const int64_t tasks = tasks_on_device();
    multiply(180);
    CHECK(tasks_on_device() > tasks);
}

static double gain(dgb_blas_form form, int m, int n, int k)
{
    const dgb_blas_family family = {.form = form};
    const dgb_blas_call call = {
        .family = &family, .type = DAGBLAS_DOUBLE, .side = DAGBLAS_LEFT, .m = m, .n = n, .k = k};
    const dgb_blas_rates rates = dgb_blas_hoped_rates(DAGBLAS_DOUBLE, 16);
    return dgb_blas_may_gain(&call) ? dgb_blas_gain(&call, &rates) : 0;
}

static void the_model_wants_much_work_for_each_byte(void)
{
    CHECK(gain(DGB_PRODUCT, 16384, 16384, 16384) > 10);
    CHECK(gain(DGB_PRODUCT, 590, 590, 590) > 0);
    CHECK(gain(DGB_PRODUCT, 560, 560, 560) == 0);
    CHECK(gain(DGB_PRODUCT, 50000, 50000, 64) == 0);
    CHECK(gain(DGB_TRIANGULAR_PRODUCT, 8192, 8192, 0) > 0);
    CHECK(gain(DGB_TRIANGULAR_PRODUCT, 50000, 8, 0) == 0);
    CHECK(gain(DGB_RANK_K, 0, 8192, 8192) > 0);
    CHECK(gain(DGB_RECTANGLE, 50000, 50000, 0) == 0);
    CHECK(gain(DGB_LAPACK_GESV, 16384, 16384, 1) > 5);
    CHECK(gain(DGB_LAPACK_GETRF, 2048, 2048, 0) > 0);
    CHECK(gain(DGB_LAPACK_GETRF, 800, 800, 0) == 0);
    CHECK(gain(DGB_LAPACK_POTRF, 2048, 2048, 0) > 0);
    CHECK(gain(DGB_LAPACK_POTRF, 512, 512, 0) == 0);
    CHECK(gain(DGB_LAPACK_GETRS, 16384, 16384, 1) == 0);
    CHECK(gain(DGB_LAPACK_POTRS, 4096, 4096, 4096) > 0);
}

void dposv_(const char *uplo, const int *n, const int *columns, double *a, const int *lda,
            double *b, const int *ldb, int *info);

/* 4 I X = B, for as many columns as rows. */
static void solve(int n)
{
    double *a = test_allocate((int64_t)n * n, sizeof *a),
           *b = test_allocate((int64_t)n * n, sizeof *b);
    for (int i = 0; i < n * n; i++)
        a[i] = i % (n + 1) ? 0 : 4, b[i] = i;
    int info = -1;
    dposv_("L", &n, &n, a, &n, b, &n, &info);
    CHECK_EQUAL(info, 0);
    for (int i = 0; i < n * n; i++)
        CHECK(b[i] == i / 4.0);
    free(a);
    free(b);
}

/* The host's posv calls potrf, potrs and trsm, which are ours too. */
static void lapack_counts_once_and_only_large_calls_go(void)
{
    has_gpu = true;
    const dgb_blas_family family = {.form = DGB_LAPACK_POSV};
    const dgb_blas_call call = {
        .family = &family, .type = DAGBLAS_DOUBLE, .m = LARGE, .n = LARGE, .k = LARGE};
    const dgb_blas_rates rates = dgb_blas_hoped_rates(DAGBLAS_DOUBLE, 1);
    stay_on_one_core();
    int calls = 0;
    for (; !runtime() && calls < CALLS_TO_START; calls++)
        solve(LARGE);
    CHECK_EQUAL(calls, (int)ceil(0.2 / dgb_blas_gain(&call, &rates)));
    const int64_t tasks = tasks_on_device();
    CHECK(tasks > 0);
    solve(100);
    CHECK_EQUAL(tasks_on_device(), tasks);
}

/* ---- Strided copies, on a machine that seems to have eight cores ---- */

static bool has_many_cores;
static int helpers_started;

__typeof__(sched_getaffinity) __real_sched_getaffinity;
__typeof__(dgb_thread_start) __real_dgb_thread_start;

int __wrap_sched_getaffinity(pid_t thread, size_t size, cpu_set_t *cores)
{
    if (!has_many_cores)
        return __real_sched_getaffinity(thread, size, cores);
    CPU_ZERO(cores);
    for (size_t i = 0; i < 8; i++)
        CPU_SET(i, cores);
    return 0;
}

bool __wrap_dgb_thread_start(pthread_t *thread, const char *name, const cpu_set_t *cores,
                             void *(*run)(void *arg), void *arg)
{
    helpers_started++;
    return __real_dgb_thread_start(thread, name, cores, run, arg);
}

enum { ROWS = 2051, COLS = 1100 };

/* There and back, in elements of 1, 2 or 4 floats. */
static void transpose(int floats)
{
    const int count = ROWS * COLS * floats;
    float *a = test_allocate(3 * (int64_t)count, sizeof *a), *b = a + count, *c = b + count;
    for (int i = 0; i < count; i++)
        a[i] = (float)i, b[i] = c[i] = -1;
    for (int is_back = 0; is_back < 2; is_back++)
        for (int64_t j = 0; j < COLS; j++) {
            float *column = b + j * ROWS * floats;
            const float *x = is_back ? column : a + j * floats;
            float *y = is_back ? c + j * floats : column;
            const int incx = is_back ? 1 : COLS, incy = is_back ? COLS : 1;
            if (floats == 1)
                cblas_scopy(ROWS, x, incx, y, incy);
            else
                (floats == 2 ? cblas_ccopy : cblas_zcopy)(ROWS, x, incx, y, incy);
        }
    for (int i = 0; i < count; i++) {
        const int row = i / floats / COLS, col = i / floats % COLS;
        CHECK(c[i] == a[i] && b[(row + col * ROWS) * floats + i % floats] == a[i]);
    }
    free(a);
}

static void transposing_has_helpers_once_a_gpu_is_in_use(void)
{
    cpu_set_t cores;
    CHECK_EQUAL(sched_getaffinity(0, sizeof cores, &cores), 0);
    has_gpu = has_many_cores = true;
    transpose(2);
    CHECK_EQUAL(helpers_started, 0);
    has_many_cores = false;
    multiply_until_the_runtime_is_loaded();
    CHECK_EQUAL(sched_setaffinity(0, sizeof cores, &cores), 0);
    has_many_cores = true;
    for (int floats = 1; floats <= 4; floats *= 2)
        transpose(floats);
    CHECK(helpers_started >= 3);
}

int main(int argc, char **argv)
{
    static const test_case cases[] = {
        TEST_CASE(with_a_gpu_only_large_calls_go),
        TEST_CASE(without_one_nothing_goes),
        TEST_CASE(slow_doubles_stay),
        TEST_CASE(a_slow_link_keeps_them),
        TEST_CASE(no_doubles_stay),
        TEST_CASE(a_slow_blas_loses_small_calls_too),
        TEST_CASE(the_model_wants_much_work_for_each_byte),
        TEST_CASE(lapack_counts_once_and_only_large_calls_go),
        TEST_CASE(transposing_has_helpers_once_a_gpu_is_in_use),
    };
    return test_main(argc, argv, cases, COUNT_OF(cases));
}
