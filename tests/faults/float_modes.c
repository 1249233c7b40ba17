/* The floating-point mode of the program's threads changes no result, and stays as it was. */
#include <fenv.h>
#ifdef __SSE2__
#include <xmmintrin.h>
#endif

#include "dagblas_cl.h"
#include "tests/faults/child.h"
#include "tests/runtime/support.h"
#include "tests/support/opencl.h"

/* Large enough for the host's BLAS to use its threads. */
enum { N = 256 };

/* As -ffast-math does. */
static void flush_subnormals(void)
{
#if defined __SSE2__
    _mm_setcsr(_mm_getcsr() | 0x8040);
#elif defined __aarch64__
    __builtin_aarch64_set_fpcr(__builtin_aarch64_get_fpcr() | 1U << 24);
#endif
}

static void round_upward(void)
{
    fesetround(FE_UPWARD);
}

static void trap(void)
{
    feenableexcept(FE_INVALID | FE_DIVBYZERO | FE_OVERFLOW | FE_UNDERFLOW);
}

static void (*enter_mode)(void);

static void check_mode_is_still(const fenv_t *entered)
{
    volatile double tiny = 0x1p-1060;
    const int rounding = fegetround(), traps = fedisableexcept(FE_ALL_EXCEPT);
    const bool flushes = tiny * 2 == 0;
    fesetenv(entered);
    CHECK_EQUAL(fegetround(), rounding);
    CHECK_EQUAL(fedisableexcept(FE_ALL_EXCEPT), traps);
    CHECK_EQUAL(tiny * 2 == 0, flushes);
    fesetenv(FE_DFL_ENV);
}

/* Each element of C is one product: a subnormal, one that rounds down, or one that overflows. */
static void multiply_columns(bool stays_in_mode)
{
    static const double a_values[] = {0x1p-1000, 1 + 0x1p-52, 0x1p1000};
    static const double b_values[] = {0x1p-30, 1 + 0x1p-52, 0x1p100};
    static double a[N * N], b[N * N], c[N * N], expected[N * N];
    for (int64_t i = 0; i < N; i++) {
        a[i] = a_values[i % 3];
        b[i * N] = b_values[i % 3];
    }
    for (int64_t i = 0; i < (int64_t)N * N; i++)
        expected[i] = a[i % N] * b[i / N * N];
    fenv_t entered;
    enter_mode();
    fegetenv(&entered);
    if (!stays_in_mode) {
        CHECK_OK(dagblas_init());
        fesetenv(FE_DFL_ENV);
    }
    CHECK_OK(dagblas_keep(NULL, square(a, N), 0));
    hold(NULL, square(c, N), DAGBLAS_READ);
    CHECK_OK(multiply(NULL, N, a, b, 0, c, NULL));
    CHECK_OK(dagblas_release(NULL, square(c, N)));
    CHECK_OK(dagblas_drop(NULL, square(a, N), NULL));
    CHECK_OK(dagblas_sync(NULL));
    if (stays_in_mode)
        check_mode_is_still(&entered);
    CHECK_SAME(c, expected, (int64_t)N * N);
    check_listed_workers_ran_everything();
}

static void start_in_the_mode(void)
{
    multiply_columns(false);
}

static void call_in_the_mode(void)
{
    multiply_columns(true);
}

/* The drop-in loads the host's BLAS on the program's thread, and the runtime then shares it. */
static void start_behind_the_drop_in(void)
{
    enter_mode();
    call_the_drop_in();
    fesetenv(FE_DFL_ENV);
    multiply_columns(false);
}

static void in_each_mode(void (*run)(void))
{
    void (*const modes[])(void) = {flush_subnormals, round_upward, trap};
    for (size_t i = 0; i < COUNT_OF(modes); i++) {
        enter_mode = modes[i];
        in_child(run);
    }
}

static void workers_do_not_inherit_it(void)
{
    in_each_mode(start_in_the_mode);
    in_each_mode(call_in_the_mode);
    if (cpu_is_listed())
        in_each_mode(start_behind_the_drop_in);
}

static void scale_by_subnormals(void)
{
    const double x = 0x1p100;
    const float x_float = 0x1p100F;
    double y = 0;
    float y_float = 0;
    flush_subnormals();
    CHECK_OK(dagblas_daxpy(NULL, 1, 0x1p-1060, &x, 1, &y, 1, NULL));
    CHECK_OK(dagblas_saxpy(NULL, 1, -0x1p-140F, &x_float, 1, &y_float, 1, NULL));
    CHECK_OK(dagblas_sync(NULL));
    CHECK(y == 0x1p-960 && y_float == -0x1p-40F);
    if (cpu_is_listed())
        return;

    test_opencl cl = test_opencl_open(0);
    cl_mem from = test_opencl_upload(&cl, &x, sizeof x), to = test_opencl_upload(&cl, &y, sizeof y);
    CHECK_OK(dagblas_cl_daxpy(1, 0x1p-1060, from, 0, 1, to, 0, 1, cl.queue, 0, NULL, NULL));
    test_opencl_download(&cl, to, &y, sizeof y);
    CHECK(y == 0x1p-959);
    CHECK_CL(clReleaseMemObject(from));
    CHECK_CL(clReleaseMemObject(to));
    test_opencl_close(&cl);
}

static void a_subnormal_scalar_is_no_zero(void)
{
    in_child(scale_by_subnormals);
}

static int find_default_and_leave_upward(void *unused)
{
    (void)unused;
    const int found = fegetround();
    round_upward();
    return found != FE_TONEAREST;
}

static void run_careless_host_tasks(void)
{
    round_upward();
    for (int i = 0; i < 100; i++) {
        CHECK_OK(dagblas_host_task(NULL, find_default_and_leave_upward, NULL, 0, NULL, NULL));
        CHECK_OK(dagblas_sync(NULL));
    }
}

static void each_host_task_starts_in_the_default_mode(void)
{
    in_child(run_careless_host_tasks);
}

int main(int argc, char **argv)
{
    static const test_case cases[] = {TEST_CASE(workers_do_not_inherit_it),
                                      TEST_CASE(a_subnormal_scalar_is_no_zero),
                                      TEST_CASE(each_host_task_starts_in_the_default_mode)};
    return test_main(argc, argv, cases, COUNT_OF(cases));
}
