/* Fails the first call of a kind, then the second, and so on until a run gets through untouched. */
#include <stdio.h>
#include <stdlib.h>
#include <unistd.h>

#include "tests/faults/injection/fault.h"
#include "tests/faults/injection/workloads.h"
#include "tests/runtime/support.h"

enum { TILE = 8, SECONDS_TO_CALL_IT_A_HANG = 200 };

typedef enum recovery {
    MAY_FAIL,
    /* When every call fails, nothing begins to write, so the CPU does all the work. */
    FALLS_BACK,
    /* That, and a single failure goes unnoticed. */
    FALLS_BACK_AND_RETRIES,
    RETRIES
} recovery;

typedef struct plan {
    fault_kind kind;
    workload *calls;
    recovery recovers;
    bool restarts;  /* the runtime for each run, to reach what it does only once */
    int64_t stride; /* from one n to the next, if not 1 */
} plan;

typedef struct outcome {
    bool struck;
    int errors;
    totals work;
} outcome;

static outcome run(const plan *p, fault planned)
{
    printf("call %lld%s\n", (long long)planned.nth, planned.persists ? " and later" : "");
    fflush(stdout);
    alarm(SECONDS_TO_CALL_IT_A_HANG);
    const totals before = p->restarts ? (totals){0} : totals_now();
    ledger book = {0};
    fault_arm(planned);
    const bool is_running = ledger_accepts(&book, dagblas_init());
    if (is_running && ledger_accepts(&book, dagblas_context_create(&book.ctx))) {
        CHECK_OK(dagblas_context_set_tile(book.ctx, TILE));
        p->calls(&book);
    }
    outcome result = {.errors = ledger_close(&book)};
    result.struck = fault_disarm();
    if (is_running) {
        result.work = totals_since(before);
        CHECK_OK(dagblas_finalize());
    }
    return result;
}

static void sweep_once_or_for_good(const plan *p, bool persists)
{
    const bool falls_back = p->recovers == FALLS_BACK || p->recovers == FALLS_BACK_AND_RETRIES;
    const bool retries = p->recovers == RETRIES || p->recovers == FALLS_BACK_AND_RETRIES;
    for (int64_t nth = 1;; nth += p->stride > 0 ? p->stride : 1) {
        const outcome result = run(p, (fault){p->kind, nth, persists});
        if (!result.struck) {
            CHECK_THAT(nth > 1, "the library never makes such a call");
            CHECK_EQUAL(result.errors, 0);
            CHECK(cpu_is_listed() || result.work.cpu_tasks == 0);
            return;
        }
        if (persists ? falls_back && nth == 1 : retries)
            CHECK_EQUAL(result.errors, 0);
        if (persists && falls_back && nth == 1)
            CHECK(result.work.device_tasks == 0 && result.work.cpu_tasks > 0);
    }
}

static void sweep(plan p)
{
    if (!p.restarts) {
        CHECK_OK(dagblas_init());
        CHECK_EQUAL(run(&p, (fault){NO_FAULT, 0, false}).errors, 0);
    }
    sweep_once_or_for_good(&p, false);
    sweep_once_or_for_good(&p, true);
    if (!p.restarts)
        CHECK_OK(dagblas_finalize());
}

static void host_allocations(void)
{
    sweep((plan){.kind = HOST_ALLOCATION, .calls = everything});
    if (cpu_is_listed())
        sweep((plan){.kind = HOST_ALLOCATION, .calls = half_precision});
}

static void host_allocations_at_the_start(void)
{
    sweep((plan){.kind = HOST_ALLOCATION, .calls = long_sum, .restarts = true});
}

static void host_threads(void)
{
    sweep((plan){.kind = THREAD_START, .calls = rank_updates, .restarts = true});
}

static void device_allocations(void)
{
    sweep((plan){DEVICE_ALLOCATION, product_and_solve, FALLS_BACK_AND_RETRIES, .restarts = true});
    sweep((plan){DEVICE_ALLOCATION, long_sum, FALLS_BACK_AND_RETRIES, .restarts = true});
}

static void device_queues(void)
{
    sweep((plan){.kind = QUEUE_CREATION, .calls = rank_updates, .restarts = true});
}

static void device_builds(void)
{
    sweep((plan){BUILD, product_and_solve, FALLS_BACK, .restarts = true});

    /* With no cache to load from, they are built from source. */
    const char *cache = getenv("DAGBLAS_CACHE_DIR");
    setenv("DAGBLAS_CACHE_DIR", "/dev/null", 1);
    sweep((plan){BUILD, long_sum, FALLS_BACK_AND_RETRIES, .restarts = true});
    setenv("DAGBLAS_CACHE_DIR", cache ? cache : "", 1);
}

static void device_enqueues(void)
{
    sweep((plan){KERNEL_ARGUMENT, everything, FALLS_BACK, .stride = 13});
    sweep((plan){KERNEL_ENQUEUE, rank_updates, .recovers = FALLS_BACK_AND_RETRIES});
    sweep((plan){KERNEL_ENQUEUE, everything, .recovers = FALLS_BACK});
    sweep((plan){MARKER_ENQUEUE, everything, .recovers = MAY_FAIL});
}

/* Only the copies that StarPU asks for have events of our making. */
static void user_events(void)
{
    sweep((plan){EVENT_CREATION, everything, .recovers = RETRIES});
}

static void device_copies(void)
{
    sweep((plan){UPLOAD, everything, .recovers = FALLS_BACK});
    sweep((plan){UPLOAD, rank_updates, .recovers = FALLS_BACK_AND_RETRIES});
    sweep((plan){DOWNLOAD, everything, .recovers = RETRIES});
    sweep((plan){DEVICE_COPY, everything, .recovers = MAY_FAIL});
}

static void device_events_that_end_in_error(void)
{
    sweep((plan){TRANSFER_EVENT, rank_updates, .recovers = FALLS_BACK_AND_RETRIES});
    sweep((plan){KERNEL_EVENT, rank_updates, .recovers = MAY_FAIL});
}

static void sweep_conveyors(workload *calls)
{
    sweep((plan){HOST_ALLOCATION, calls, .recovers = MAY_FAIL, .stride = 3});
    sweep((plan){DEVICE_ALLOCATION, calls, FALLS_BACK_AND_RETRIES, .restarts = true});
    sweep((plan){KERNEL_ENQUEUE, calls, .recovers = FALLS_BACK_AND_RETRIES});
    sweep((plan){KERNEL_EVENT, calls, .recovers = MAY_FAIL});
    sweep((plan){UPLOAD, calls, .recovers = FALLS_BACK_AND_RETRIES});
    sweep((plan){LATE_UPLOAD, calls, .recovers = MAY_FAIL});
    sweep((plan){DOWNLOAD, calls, .recovers = RETRIES});
    sweep((plan){TRANSFER_EVENT, calls, .recovers = FALLS_BACK_AND_RETRIES});
    sweep((plan){LOST_DEVICE, calls, .recovers = FALLS_BACK, .stride = 2});
}

static void conveyor_bundles(void)
{
    sweep_conveyors(bundles);
}

static void conveyor_chains(void)
{
    sweep_conveyors(early_chains);
}

/* A scalar comes home on the kernels' queue. */
static void conveyor_scalars(void)
{
    sweep((plan){TRANSFER_EVENT, long_sum, .recovers = FALLS_BACK_AND_RETRIES});
    sweep((plan){DOWNLOAD, long_sum, .recovers = RETRIES});
    sweep((plan){LATE_UPLOAD, long_sum, .recovers = MAY_FAIL});
}

/* Not for a listed batch, whose table goes on the kernels' queue: the wrapper would let the kernel
 * run without it, which limits.md rules out. */
static void conveyor_late_uploads(void)
{
    sweep((plan){LATE_UPLOAD, rank_updates, .recovers = MAY_FAIL});
    sweep((plan){LATE_UPLOAD, product_and_solve, .recovers = MAY_FAIL});
    sweep((plan){LATE_UPLOAD, kept_data, .recovers = MAY_FAIL});
}

static void early_sums(void)
{
    setenv("DAGBLAS_DEVICE_MEMORY_MB", "3", 1);
    const plan untouched = {.calls = deep_product, .restarts = true};
    CHECK_EQUAL(run(&untouched, (fault){NO_FAULT, 0, false}).work.device_tasks,
                INT64_C(4) * (2 + 1));
    sweep_conveyors(deep_product);
    unsetenv("DAGBLAS_DEVICE_MEMORY_MB");
}

static void conveyor_strips(void)
{
    setenv("DAGBLAS_DEVICE_MEMORY_MB", "3", 1);
    sweep_conveyors(products_in_strips);
    unsetenv("DAGBLAS_DEVICE_MEMORY_MB");
}

static void own_bodies_without_memory(void)
{
    sweep((plan){.kind = HOST_ALLOCATION, .calls = device_tasks});
}

static void own_bodies_and_the_driver(void)
{
    const fault_kind while_running[] = {MARKER_ENQUEUE, UPLOAD, LATE_UPLOAD, DEVICE_COPY};
    for (size_t i = 0; i < COUNT_OF(while_running); i++)
        sweep((plan){.kind = while_running[i], .calls = device_tasks});
    sweep((plan){.kind = BUILD, .calls = device_tasks, .restarts = true});
    sweep((plan){.kind = DEVICE_ALLOCATION, .calls = device_tasks, .restarts = true, .stride = 2});
}

static void views_of_kept_matrices(void)
{
    sweep((plan){HOST_ALLOCATION, kept_views, .recovers = MAY_FAIL});
    sweep((plan){KERNEL_ENQUEUE, kept_views, .recovers = FALLS_BACK_AND_RETRIES});
    sweep((plan){UPLOAD, kept_views, .recovers = FALLS_BACK_AND_RETRIES});
    sweep((plan){DOWNLOAD, kept_views, .recovers = RETRIES});
}

static void solvers_without_memory(void)
{
    sweep((plan){HOST_ALLOCATION, solvers, .recovers = MAY_FAIL});
    sweep((plan){HOST_ALLOCATION, failing_solvers, .recovers = MAY_FAIL, .stride = 3});
}

static void solvers_and_the_driver(void)
{
    workload *const both[] = {solvers, failing_solvers};
    for (size_t i = 0; i < COUNT_OF(both); i++) {
        sweep((plan){KERNEL_ENQUEUE, both[i], .recovers = MAY_FAIL});
        sweep((plan){UPLOAD, both[i], .recovers = FALLS_BACK});
        sweep((plan){DOWNLOAD, both[i], .recovers = MAY_FAIL});
        sweep((plan){KERNEL_EVENT, both[i], .recovers = MAY_FAIL});
        sweep((plan){TRANSFER_EVENT, both[i], .recovers = MAY_FAIL});
    }
}

int main(int argc, char **argv)
{
    static const test_case cases[] = {TEST_CASE(host_allocations),
                                      TEST_CASE(host_allocations_at_the_start),
                                      TEST_CASE(host_threads),
                                      TEST_CASE(user_events),
                                      TEST_CASE(device_copies),
                                      TEST_CASE(device_enqueues),
                                      TEST_CASE(device_events_that_end_in_error),
                                      TEST_CASE(device_allocations),
                                      TEST_CASE(device_queues),
                                      TEST_CASE(device_builds),
                                      TEST_CASE(conveyor_bundles),
                                      TEST_CASE(conveyor_chains),
                                      TEST_CASE(conveyor_scalars),
                                      TEST_CASE(conveyor_late_uploads),
                                      TEST_CASE(conveyor_strips),
                                      TEST_CASE(early_sums),
                                      TEST_CASE(own_bodies_without_memory),
                                      TEST_CASE(own_bodies_and_the_driver),
                                      TEST_CASE(solvers_without_memory),
                                      TEST_CASE(solvers_and_the_driver),
                                      TEST_CASE(views_of_kept_matrices)};
    return test_main(argc, argv, cases, COUNT_OF(cases));
}
