/* A program that uses StarPU itself. */
#include <starpu.h>
#include <stdlib.h>
#include <string.h>

#include "tests/runtime/support.h"

static void increment(void *buffers[], void *counter)
{
    (void)buffers;
    ++*(int *)counter;
}

static void run_own_task(void)
{
    static struct starpu_codelet codelet = {.cpu_funcs = {increment}};
    int counter = 0;
    struct starpu_task *task = starpu_task_create();
    task->cl = &codelet;
    task->cl_arg = &counter;
    task->synchronous = 1;
    CHECK_EQUAL(starpu_task_submit(task), 0);
    CHECK_EQUAL(counter, 1);
}

static void start_starpu(const char *policy, int cpus, int devices)
{
    struct starpu_conf conf;
    starpu_conf_init(&conf);
    conf.sched_policy_name = policy;
    conf.ncpus = cpus;
    conf.nopencl = devices;
    CHECK_EQUAL(starpu_init(&conf), 0);
}

static totals run_products(const char *workers)
{
    const totals before = totals_now();
    product p = product_open(20, 7);
    CHECK_OK(dagblas_context_set_workers(p.ctx, workers));
    product_add(&p, NULL);
    product_add(&p, NULL);
    product_close(&p);
    return totals_since(before);
}

static void the_programs_scheduler_and_workers_stand(void)
{
    const char *const policies[] = {"eager", "dmdas"};
    for (size_t i = 0; i < COUNT_OF(policies); i++) {
        start_starpu(policies[i], 2, 1);
        CHECK_OK(dagblas_init());
        CHECK_EQUAL(starpu_worker_get_count(), 3);
        CHECK_EQUAL(strcmp(starpu_sched_ctx_get_sched_policy(0)->policy_name, policies[i]), 0);
        const totals anywhere = run_products(NULL);
        CHECK_EQUAL(anywhere.cpu_tasks + anywhere.device_tasks, 54);
        CHECK_EQUAL(run_products("opencl").device_tasks, 54);
        CHECK_EQUAL(run_products("cpu").cpu_tasks, 54);
        CHECK_OK(dagblas_finalize());
        run_own_task();
        starpu_shutdown();
        CHECK(!starpu_is_initialized());
    }
}

static void cpu_work_needs_no_cpu_worker(void)
{
    start_starpu("eager", 0, 1);
    CHECK_EQUAL(run_products(NULL).device_tasks, 54);
    CHECK_EQUAL(run_products("cpu").cpu_tasks, 54);
    CHECK_OK(dagblas_finalize());
    starpu_shutdown();
}

static void a_program_can_join_our_starpu(void)
{
    CHECK_OK(dagblas_init());
    CHECK_EQUAL(starpu_init(NULL), 0);
    run_own_task();
    const totals ran = run_products(NULL);
    CHECK_EQUAL(ran.cpu_tasks + ran.device_tasks, 54);
    CHECK_OK(dagblas_finalize());
    run_own_task();
    starpu_shutdown();
}

/* StarPU has then stopped on another thread than it started on, which PAPI does not survive. */
static void both_can_start_again_after_that(void)
{
    for (int round = 0; round < 3; round++)
        a_program_can_join_our_starpu();
    cpu_work_needs_no_cpu_worker();
}

int main(int argc, char **argv)
{
    unsetenv("DAGBLAS_WORKERS");
    static const test_case cases[] = {
        TEST_CASE(the_programs_scheduler_and_workers_stand),
        TEST_CASE(cpu_work_needs_no_cpu_worker),
        TEST_CASE(a_program_can_join_our_starpu),
        TEST_CASE(both_can_start_again_after_that),
    };
    return test_main(argc, argv, cases, COUNT_OF(cases));
}
