/* Devices that are not as fast as they say. The slow one puts forward the clock of the thread that
 * measures it, by more than any load on the machine could make up for. */
#include <stdatomic.h>
#include <sys/prctl.h>
#include <sys/syscall.h>
#include <time.h>
#include <unistd.h>

#include "tests/machines/machine.h"

enum { SLOW = 1, FAST = 2, ORDER = 512, TILE = 128, TASKS = 64, SECONDS_PER_KERNEL = 1000 };

static atomic_int kernels_on_slow_device;
static _Thread_local time_t seconds_ahead;

/* NOLINTNEXTLINE(readability-inconsistent-declaration-parameter-name) */
__attribute__((visibility("default"))) int clock_gettime(clockid_t clock, struct timespec *now)
{
    const int result = (int)syscall(SYS_clock_gettime, clock, now);
    now->tv_sec += clock == CLOCK_MONOTONIC ? seconds_ahead : 0;
    return result;
}

static cl_int launch(cl_command_queue queue, cl_kernel kernel, cl_uint dimensions,
                     const size_t *offset, const size_t *global, const size_t *local,
                     cl_uint wait_count, const cl_event *wait_list, cl_event *event)
{
    cl_device_id device;
    poser_driver->clGetCommandQueueInfo(queue, CL_QUEUE_DEVICE, sizeof(cl_device_id),
                                        (void *)&device, NULL);
    if (poser_index_of(device) == SLOW - 1) {
        kernels_on_slow_device++;
        char thread[16] = "";
        prctl(PR_GET_NAME, thread);
        seconds_ahead += strcmp(thread, "dagblas-measure") == 0 ? SECONDS_PER_KERNEL : 0;
    }
    return poser_driver->clEnqueueNDRangeKernel(queue, kernel, dimensions, offset, global, local,
                                                wait_count, wait_list, event);
}

/* The measurement is over, and that thread goes on to hand out tasks. */
static cl_int release_queue(cl_command_queue queue)
{
    seconds_ahead = 0;
    return poser_driver->clReleaseCommandQueue(queue);
}

static void slow_down(cl_icd_dispatch *layer)
{
    layer->clEnqueueNDRangeKernel = launch;
    layer->clReleaseCommandQueue = release_queue;
}

static const posed_machine laptop = {1, 2, .devices = {{.name = "Integrated"}, {.name = "Card"}},
                                     .amend = slow_down};

static dagblas_rates rates_of(int worker, dagblas_type type)
{
    dagblas_rates rates;
    CHECK_OK(dagblas_worker_rates(worker, type, &rates));
    return rates;
}

static void multiply_once(int64_t n)
{
    product p = product_open(n, TILE);
    product_add(&p, NULL);
    product_close(&p);
}

static void check_origins(dagblas_rate_origin origin)
{
    for (int i = SLOW; i <= FAST; i++) {
        CHECK_EQUAL(rates_of(i, DAGBLAS_DOUBLE).gemm_origin, origin);
        CHECK_EQUAL(rates_of(i, DAGBLAS_DOUBLE).link_origin, origin);
        CHECK_EQUAL(rates_of(i, DAGBLAS_FLOAT).gemm_origin, DAGBLAS_RATE_ESTIMATED);
    }
    CHECK_EQUAL(rates_of(0, DAGBLAS_DOUBLE).gemm_origin, DAGBLAS_RATE_ESTIMATED);
}

static void first_process(void)
{
    start_on(&laptop, "gpu");
    multiply_once(ORDER);
    check_origins(DAGBLAS_RATE_MEASURED);
    CHECK(worker_info(SLOW).tasks == 0 && worker_info(FAST).tasks == TASKS);
    CHECK_OK(dagblas_finalize());
}

static void second_process(void)
{
    start_on(&laptop, "gpu");
    multiply_once(ORDER);
    check_origins(DAGBLAS_RATE_CACHED);
    CHECK(kernels_on_slow_device == 0 && worker_info(FAST).tasks == TASKS);
}

static void with_one_model(void)
{
    start_on(&(posed_machine){1, 2, .devices = {{.name = "Twin"}, {.name = "Twin"}}}, "gpu");
    multiply_once(ORDER);
    check_origins(DAGBLAS_RATE_ESTIMATED);
    CHECK_EQUAL(worker_info(1).tasks, worker_info(2).tasks);
}

static void leaving_at_once(void)
{
    static product p;
    start_on(&(posed_machine){1, 1, .devices = {{.name = "Left"}}}, "cpu,gpu");
    p = product_open(ORDER, TILE);
    CHECK_OK(multiply(p.ctx, ORDER, p.a, p.b, 0, p.c, NULL));
}

static void after_leaving(void)
{
    start_on(&(posed_machine){1, 1, .devices = {{.name = "Left"}}}, "cpu,gpu");
    CHECK_EQUAL(rates_of(0, DAGBLAS_DOUBLE).gemm_origin, DAGBLAS_RATE_CACHED);
    CHECK_EQUAL(rates_of(1, DAGBLAS_DOUBLE).gemm_origin, DAGBLAS_RATE_CACHED);
}

static void shares_follow_true_speed(void)
{
    const scratch cache = scratch_open("DAGBLAS_CACHE_DIR");
    in_child(with_one_model);
    in_child(first_process);
    in_child(second_process);
    scratch_close(&cache);
}

static void exit_waits_for_a_measurement(void)
{
    const scratch cache = scratch_open("DAGBLAS_CACHE_DIR");
    in_child(leaving_at_once);
    in_child(after_leaving);
    scratch_close(&cache);
}

static void without_doubles_or_a_cache(void)
{
    setenv("DAGBLAS_CACHE_DIR", "/dev/null/cache", 1);
    start_on(&(posed_machine){1, 1, .devices = {{.lacks_doubles = true}}}, "cpu,gpu");
    CHECK_OK(dagblas_measure_workers(DAGBLAS_DOUBLE));
    CHECK(rates_of(1, DAGBLAS_DOUBLE).gemm == 0);
    CHECK_EQUAL(rates_of(0, DAGBLAS_DOUBLE).gemm_origin, DAGBLAS_RATE_MEASURED);
    CHECK_EQUAL(worker_info(0).tasks, 0);

    dagblas_rates rates;
    CHECK_EQUAL(dagblas_measure_workers(DAGBLAS_BYTE), DAGBLAS_UNSUPPORTED_PRECISION);
    CHECK_EQUAL(dagblas_worker_rates(0, DAGBLAS_BYTE, &rates), DAGBLAS_UNSUPPORTED_PRECISION);
    CHECK_EQUAL(dagblas_worker_rates(2, DAGBLAS_FLOAT, &rates), DAGBLAS_INVALID_WORKERS);
    CHECK_EQUAL(dagblas_worker_rates(0, DAGBLAS_FLOAT, NULL), DAGBLAS_NULL_ARGUMENT);
}

static void a_program_may_ask(void)
{
    in_child(without_doubles_or_a_cache);
}

int main(int argc, char **argv)
{
    static const test_case cases[] = {
        TEST_CASE(shares_follow_true_speed),
        TEST_CASE(exit_waits_for_a_measurement),
        TEST_CASE(a_program_may_ask),
    };
    return test_main(argc, argv, cases, COUNT_OF(cases));
}
