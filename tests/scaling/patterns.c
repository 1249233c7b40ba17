#include "tests/scaling/patterns.h"

#include <math.h>
#include <stdio.h>
#include <string.h>
#include <sys/mman.h>

#include "tests/support/process.h"

static int64_t most_heap;
static dagblas_region held;
static dagblas_context *holder;
static bool is_held;

/* ---- For the patterns ---- */

void note_memory(void)
{
    const int64_t heap = test_heap_bytes();
    most_heap = heap > most_heap ? heap : most_heap;
}

dagblas_region block(const double *a, int64_t rows, int64_t cols, int64_t ld)
{
    return dagblas_matrix(DAGBLAS_DOUBLE, DAGBLAS_COL_MAJOR, rows, cols, a, ld);
}

dagblas_region span(const double *x, int64_t n)
{
    return block(x, n, 1, n);
}

double *held_array(int64_t count)
{
    double *array = mmap(NULL, (size_t)count * sizeof *array, PROT_READ | PROT_WRITE,
                         MAP_PRIVATE | MAP_ANONYMOUS | MAP_NORESERVE, -1, 0);
    CHECK(array != MAP_FAILED);
    dagblas_request *request;
    held = span(array, count);
    CHECK_OK(dagblas_acquire(holder, held, DAGBLAS_READ_WRITE, &request));
    CHECK_OK(dagblas_wait(&request));
    is_held = true;
    return array;
}

void let_go(void)
{
    note_memory();
    if (is_held)
        CHECK_OK(dagblas_release(holder, held));
    is_held = false;
}

void finish(dagblas_status expected)
{
    let_go();
    CHECK_STATUS(dagblas_sync(NULL), expected);
    munmap((void *)held.data, (size_t)held.rows * sizeof(double));
}

static int return_whether_given(void *arg)
{
    return arg != NULL;
}

void touch(dagblas_region region, dagblas_mode mode)
{
    CHECK_OK(dagblas_host_task(NULL, return_whether_given, NULL, 1, &(dagblas_access){region, mode},
                               NULL));
}

void spoil(dagblas_region region, dagblas_request **request)
{
    CHECK_OK(dagblas_host_task(NULL, return_whether_given, &held, 1,
                               &(dagblas_access){region, DAGBLAS_WRITE}, request));
}

dagblas_request **new_requests(int64_t n)
{
    return (dagblas_request **)test_allocate(n, sizeof(dagblas_request *));
}

/* ---- Measuring ---- */

typedef struct usage {
    double cost, bytes;
} usage;

static usage measure(const pattern *p, int64_t n, int runs, cost_meter *meter, usage least)
{
    const int64_t heap = most_heap = test_heap_bytes();
    const double start = meter();
    for (int i = 0; i < runs; i++)
        p->run(n);
    return (usage){fmin(least.cost, (meter() - start) / runs),
                   fmin(least.bytes, (double)(most_heap - heap))};
}

static bool is_chosen(const pattern *p, int argc, char **argv)
{
    for (int i = 1; i < argc; i++)
        if (strstr(p->name, argv[i]))
            return true;
    return argc == 1;
}

/* The heap moves by this much for reasons of its own. */
static const double heap_noise = 1 << 16;

static bool compare(const pattern *p, int64_t n, int tries, cost_meter *meter)
{
    usage small = {INFINITY, INFINITY}, large = small;
    p->run(n / GROWTH); /* for what is done once, such as building a kernel */
    for (int i = 0; i < tries; i++) {
        /* Tries of equal length meet equal load on the machine. */
        small = measure(p, n, tries > 1 ? GROWTH : 1, meter, small);
        large = measure(p, GROWTH * n, 1, meter, large);
    }
    const double cost = large.cost / small.cost,
                 memory = large.bytes / fmax(small.bytes, heap_noise);
    const bool holds = cost <= MOST_RATIO && memory <= MOST_RATIO;
    printf("%-42s %10.4g %10.4g %6.1f %9.2f %9.2f %6.1f%s\n", p->name, small.cost, large.cost, cost,
           small.bytes / 1e6, large.bytes / 1e6, memory, holds ? "" : "  too steep");
    fflush(stdout);
    return holds;
}

int compare_sizes(int argc, char **argv, int64_t n, int tries, cost_meter *meter, const char *unit)
{
    const pattern *const lists[] = {view_patterns, failure_patterns, hold_patterns, batch_patterns};
    int compared = 0, too_steep = 0;
    CHECK_OK(dagblas_context_create(&holder));
    printf("n = %-38lld %10s %10s %6s %9s %9s %6s\n", (long long)n, unit, "at 10 n", "ratio", "MB",
           "at 10 n", "ratio");
    for (size_t i = 0; i < COUNT_OF(lists); i++)
        for (const pattern *p = lists[i]; p->name; p++)
            if (is_chosen(p, argc, argv)) {
                compared++;
                too_steep += !compare(p, n, tries, meter);
            }
    CHECK_OK(dagblas_context_destroy(holder));
    CHECK_THAT(compared > 0, "no pattern has such a name");
    return too_steep > 0;
}
