#include "tests/numerics/engine/placement.h"

#include "dagblas/runtime.h"
#include "tests/support/check.h"

#include <inttypes.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum { MAX_WORKERS = 17, CPU = 0, ANY_WORKER = -1, LONG_RUN_TASKS = 5000 };

static int worker_count, first_listed, asked;
static dagblas_worker_info workers[MAX_WORKERS];
static int64_t tasks_by_choice[MAX_WORKERS]; /* where the runtime was free to choose */

void placement_open(void)
{
    const char *listed = getenv("DAGBLAS_WORKERS");
    first_listed = listed == NULL || strstr(listed, "cpu") != NULL ? CPU : CPU + 1;
    CHECK_OK(dagblas_worker_count(&worker_count));
    CHECK(worker_count <= MAX_WORKERS);
    CHECK_THAT(listed == NULL || (strcmp(listed, "cpu") == 0) == (worker_count == 1),
               "DAGBLAS_WORKERS=%s gives %d workers", listed, worker_count);
    const char *devices = getenv("DAGBLAS_TEST_DEVICES");
    if (devices != NULL)
        CHECK_THAT(worker_count - 1 >= strtol(devices, NULL, 10), "the runtime has only %d devices",
                   worker_count - 1);
    for (int i = 0; i < worker_count; i++)
        CHECK_OK(dagblas_worker_query(i, &workers[i]));
}

/* The cost model may give all small calls to one worker, so some are sent to each by name. */
const char *placement_begin(test_random *random)
{
    asked = ANY_WORKER;
    if (worker_count - first_listed == 1 || !test_random_one_in(random, 3))
        return NULL;
    asked = (int)test_random_between(random, first_listed, worker_count - 1);
    return workers[asked].name;
}

bool placement_end(task_count expected)
{
    bool is_right = true;
    int64_t total = 0;
    for (int i = 0; i < worker_count; i++) {
        const int64_t before = workers[i].tasks;
        CHECK_OK(dagblas_worker_query(i, &workers[i]));
        const int64_t tasks = workers[i].tasks - before;
        if (tasks > 0 && (asked == ANY_WORKER ? i < first_listed : i != asked)) {
            printf("  %s ran %" PRId64 " tasks that were not for it; DAGBLAS_LOG=1 says why\n",
                   workers[i].name, tasks);
            is_right = false;
        }
        tasks_by_choice[i] += asked == ANY_WORKER ? tasks : 0;
        total += tasks;
    }
    if (expected != ANY_TASKS && (total > 0) != (expected == SOME_TASKS)) {
        printf("  %" PRId64 " tasks ran, where %s should\n", total, total > 0 ? "none" : "some");
        is_right = false;
    }
    return is_right;
}

void placement_close(void)
{
    int64_t total = 0;
    for (int i = first_listed; i < worker_count; i++) {
        printf("%s (%s) ran %" PRId64 " tasks, %" PRId64 " of them by the runtime's choice\n",
               workers[i].name, workers[i].device, workers[i].tasks, tasks_by_choice[i]);
        total += workers[i].tasks;
    }
    /* Beside the CPU, a device may rightly be left idle by calls this small. */
    for (int i = first_listed; total >= LONG_RUN_TASKS && i < worker_count; i++)
        CHECK_THAT((first_listed == CPU ? workers[i].tasks : tasks_by_choice[i]) > 0,
                   "%s had no share of the work", workers[i].name);
}
