/* Memory rule 7 on kept tiles: a host task or an acquire moves about what it touches. */
#include <stdlib.h>

#include "tests/runtime/in_place.h"

enum { N = 90, ALL = N * N, TILE = 40, SCALAR = 8 };

static const array_spec matrix = {.rows = N, .cols = N, .tile = TILE};

typedef struct visit {
    int64_t start, rows, cols, ld;
    dagblas_mode mode;
} visit;

/* An element, a block over four tiles, a row, the diagonal, and runs that wrap around columns. */
static const visit visits[] = {
    {41 + 3 * N, 1, 1, 1, DAGBLAS_READ_WRITE},  {ALL - 1, 1, 1, 1, DAGBLAS_WRITE},
    {37 + 38 * N, 5, 4, N, DAGBLAS_READ_WRITE}, {7, 1, N, N, DAGBLAS_READ},
    {0, 1, N, N + 1, DAGBLAS_READ_WRITE},       {N - 9, 7, 30, N + 2, DAGBLAS_READ_WRITE}};

static dagblas_region region_of(const operands *on)
{
    const visit *v = on->arg;
    return dagblas_matrix(DAGBLAS_DOUBLE, COLUMNS, v->rows, v->cols, on->array[0] + v->start,
                          v->ld);
}

static int touch(void *arg)
{
    operands *on = arg;
    const visit *v = on->arg;
    for (int64_t j = 0; j < v->cols; j++)
        for (int64_t i = 0; i < v->rows; i++) {
            double *element = &on->array[0][v->start + i + j * v->ld];
            if (v->mode & DAGBLAS_READ)
                on->results[0] += *element * (double)(1 + i + j);
            if (v->mode & DAGBLAS_WRITE)
                *element = (double)(10 + i - j);
        }
    return 0;
}

static void scale(operands *on)
{
    CHECK_OK(dagblas_dscal(on->ctx, ALL, 2, on->array[0], 1, NULL));
}

static void host_task(operands *on)
{
    const visit *v = on->arg;
    CHECK_OK(
        dagblas_host_task(on->ctx, touch, on, 1, &(dagblas_access){region_of(on), v->mode}, NULL));
    scale(on);
}

/* The leases that hold the tiles must outlast the pause. */
static void acquire(operands *on)
{
    const visit *v = on->arg;
    hold(on->ctx, region_of(on), v->mode);
    scale(on);
    if (v == visits)
        outlast_leases();
    touch(on);
    CHECK_OK(dagblas_release(on->ctx, region_of(on)));
}

static void leave_to_starpu(operands *on)
{
    CHECK_OK(dagblas_sync(on->ctx));
    outlast_leases();
}

static void check_visit(trial t, const visit *v)
{
    t.arg = v;
    const outcome took = run_trial(t);
    CHECK_EQUAL(took.bytes_out, v->mode & DAGBLAS_READ ? v->rows * v->cols * SCALAR : 0);
    CHECK_EQUAL(took.bytes_in, v->mode & DAGBLAS_WRITE ? v->rows * v->cols * SCALAR : 0);
}

static void only_the_touched_elements_travel(void)
{
    for (const visit *v = visits; v < visits + COUNT_OF(visits); v++) {
        check_visit((trial){{matrix}, .calls = host_task}, v);
        check_visit((trial){{matrix}, .prepare = leave_to_starpu, .calls = acquire}, v);
        check_visit((trial){{{.rows = ALL, .cols = 1}}, .calls = acquire}, v);
    }
}

static void read_everywhere(operands *on)
{
    CHECK_OK(dagblas_dgemm(on->ctx, COLUMNS, DAGBLAS_NO_TRANS, DAGBLAS_NO_TRANS, N, N, N, 1,
                           on->array[0], N, on->array[0], N, 0, on->array[1], N, NULL));
}

static void write_and_read(operands *on)
{
    CHECK_OK(dagblas_host_task(on->ctx, touch, on, 1,
                               &(dagblas_access){region_of(on), DAGBLAS_READ_WRITE}, NULL));
    read_everywhere(on);
}

static void read_twice(operands *on)
{
    read_everywhere(on);
    read_everywhere(on);
}

static void a_write_reaches_every_copy(void)
{
    const array_spec input = {.rows = N, .cols = N, .tile = TILE, .is_fresh = true};
    const outcome took = run_trial(
        (trial){{input, matrix}, .prepare = read_twice, .calls = write_and_read, .arg = visits});
    CHECK_EQUAL(took.bytes_out, 0);
    CHECK_AT_MOST(took.bytes_in, (int64_t)device_count() * SCALAR);
}

static void scale_by_own_element(operands *on)
{
    const dagblas_region first = dagblas_vector(DAGBLAS_COMPLEX_DOUBLE, 1, on->array[0], 1);
    hold(on->ctx, first, DAGBLAS_READ);
    CHECK_OK(dagblas_release(on->ctx, first));
    CHECK_OK(dagblas_zscal(on->ctx, ALL, on->array[0], on->array[0], 1, NULL));
}

static void a_visited_element_may_be_a_scalar(void)
{
    const array_spec pairs = {.rows = N, .cols = N, .tile = TILE, .is_complex = true};
    CHECK_EQUAL(run_trial((trial){{pairs}, .calls = scale_by_own_element}).bytes, 2L * SCALAR);
}

/* More than a device holds passes through it while the program writes. */
static void acquire_under_pressure(operands *on)
{
    hold(on->ctx, region_of(on), DAGBLAS_READ_WRITE);
    touch(on);
    dagblas_request *request;
    CHECK_OK(dagblas_dscal(on->ctx, 600L * 600, 2, on->array[1], 1, &request));
    CHECK_OK(dagblas_wait(&request));
    CHECK_OK(dagblas_release(on->ctx, region_of(on)));
}

static void no_eviction_overwrites_the_program(void)
{
    const array_spec large = {.rows = 600, .cols = 600, .tile = 100, .is_fresh = true};
    run_trial((trial){{matrix, large},
                      .prepare = leave_to_starpu,
                      .calls = acquire_under_pressure,
                      .arg = visits});
}

int main(int argc, char **argv)
{
    static const test_case cases[] = {TEST_CASE(only_the_touched_elements_travel),
                                      TEST_CASE(a_write_reaches_every_copy),
                                      TEST_CASE(a_visited_element_may_be_a_scalar),
                                      TEST_CASE(no_eviction_overwrites_the_program)};
    setenv("DAGBLAS_DEVICE_MEMORY_MB", "1", 1);
    return test_main(argc, argv, cases, COUNT_OF(cases));
}
