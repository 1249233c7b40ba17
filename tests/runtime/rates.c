/* What becomes of readings, with a made-up CPU, made-up tasks and a made-up calendar. */
#include <math.h>
#include <time.h>

#include "codelets/rates/rates.h"
#include "tests/faults/child.h"
#include "tests/support/check.h"

enum { HOUR = 3600, DAY = 24 * HOUR };

static time_t today = 1000000000;

/* NOLINTNEXTLINE(readability-*-parameter*) */
time_t time(time_t *unused)
{
    (void)unused;
    return today;
}

static dgb_worker *const cpu = &dgb_workers[DGB_CPU];

/* Returns whether the new process finds a reading. */
static bool start_process(int cores)
{
    dgb_worker_count = 1;
    *cpu = (dgb_worker){.info = {.device = "Made up", .cores = cores}};
    dgb_rates_start();
    return !dgb_unmeasured(DGB_CPU_ONLY, DAGBLAS_DOUBLE);
}

static void record(double rate)
{
    dgb_rates_record(DGB_CPU, DAGBLAS_DOUBLE, (dgb_reading){.rate = rate});
}

static void a_reading_lasts_once_another_agrees(void)
{
    CHECK(!start_process(8));
    record(10e9);
    today += HOUR - 1;
    CHECK(start_process(8) && cpu->rate[DAGBLAS_DOUBLE] == 10e9);
    CHECK(!start_process(7));
    today += 1;
    CHECK(!start_process(8));
    record(100e9);
    today += HOUR;
    CHECK(!start_process(8));
    record(110e9);
    today += 29 * (time_t)DAY;
    CHECK(start_process(8) && cpu->rate[DAGBLAS_DOUBLE] == 110e9);
    today += DAY;
    CHECK(!start_process(8));
}

static dgb_work product_of(double n)
{
    return (dgb_work){
        .type = DAGBLAS_DOUBLE, .problems = 1, .flops = 2 * n * n * n, .bytes = 24 * n * n};
}

/* All of them enqueued at the start, as on a conveyor. */
static double rate_after_tasks(int count, double n, double true_rate)
{
    static double now;
    const double start = now += 100;
    const dgb_work work = product_of(n);
    for (int i = 0; i < count; i++)
        dgb_rates_learn(DGB_CPU, &work, start, now += work.flops / true_rate);
    return cpu->rate[DAGBLAS_DOUBLE];
}

static void finished_tasks_correct_a_reading(void)
{
    CHECK(!start_process(4));
    record(50e9);
    CHECK(fabs(rate_after_tasks(40, 4096, 200e9) / 200e9 - 1) < 0.01);
    CHECK_EQUAL(cpu->rate_origin[DAGBLAS_DOUBLE], DAGBLAS_RATE_CORRECTED);
    CHECK(rate_after_tasks(1, 4096, 1e9) >= 0.74 * 200e9);
    CHECK(fabs(rate_after_tasks(40, 4096, 20e9) / 20e9 - 1) < 0.02);
}

static void waiting_for_bytes_and_short_stretches_correct_nothing(void)
{
    CHECK(!start_process(5));
    record(2000e9);
    CHECK(rate_after_tasks(1, 1024, 8000e9) == 2000e9);
    CHECK(rate_after_tasks(1000, 1024, 500e9) == 2000e9);
}

static void a_tuned_rate_wins(void)
{
    CHECK(!start_process(6));
    const double tuned = cpu->rate[DAGBLAS_DOUBLE];
    cpu->rate_origin[DAGBLAS_DOUBLE] = DAGBLAS_RATE_TUNED;
    record(1e9);
    CHECK(rate_after_tasks(40, 4096, 1e9) == tuned);
}

static void only_a_very_slow_blas_changes_the_time_of_small_products(void)
{
    const dgb_work small = product_of(256), large = product_of(4096);
    CHECK(!start_process(16));
    const double typical = dgb_compute_seconds(DGB_CPU, &small);
    cpu->rate[DAGBLAS_DOUBLE] = 200e9;
    CHECK(dgb_compute_seconds(DGB_CPU, &small) == typical);
    cpu->rate[DAGBLAS_DOUBLE] = 2000e9;
    CHECK(dgb_compute_seconds(DGB_CPU, &small) == typical);
    CHECK(dgb_compute_seconds(DGB_CPU, &large) < large.flops / 1000e9);
    cpu->rate[DAGBLAS_DOUBLE] = 2e9;
    CHECK(dgb_compute_seconds(DGB_CPU, &small) > 10 * typical);
}

int main(int argc, char **argv)
{
    static const test_case cases[] = {
        TEST_CASE(a_reading_lasts_once_another_agrees),
        TEST_CASE(finished_tasks_correct_a_reading),
        TEST_CASE(waiting_for_bytes_and_short_stretches_correct_nothing),
        TEST_CASE(a_tuned_rate_wins),
        TEST_CASE(only_a_very_slow_blas_changes_the_time_of_small_products),
    };
    const scratch cache = scratch_open("DAGBLAS_CACHE_DIR");
    const int status = test_main(argc, argv, cases, COUNT_OF(cases));
    scratch_close(&cache);
    return status;
}
