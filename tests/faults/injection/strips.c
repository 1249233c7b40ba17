/* Products at the ends of a loop, which a device takes in strips. What counts as a long product
 * depends on the device's memory, so each case starts the runtime with little of it. */
#include <math.h>
#include <stdlib.h>

#include "tests/faults/injection/fault.h"
#include "tests/faults/injection/gate.h"
#include "tests/runtime/support.h"
#include "tests/support/random.h"

enum { STAGE_BYTES = 2 << 20, ATTEMPTS = 40, MOST_MILLISECONDS = 100000 };

static const char *const small_device = "3", *const large_device = "64";
enum { SMALL_EDGE = 128, LARGE_EDGE = 640 }; /* of their tiles */

typedef struct shape {
    int64_t m, n, k, padding;
    bool transposes_a, transposes_b, is_pinned;
    double beta;
} shape;

typedef struct matrix {
    int64_t rows, cols, ld;
    bool is_transposed;
    double *data;
} matrix;

/* C times the probe, padding included, is to become `expected`. All numbers are small integers. */
typedef struct problem {
    shape form;
    matrix a, b, c;
    double *probe, *expected;
} problem;

static test_random randomness = {1};

static void start_with_memory(const char *megabytes)
{
    setenv("DAGBLAS_DEVICE_MEMORY_MB", megabytes, 1);
    CHECK_OK(dagblas_init());
}

static matrix matrix_open(const shape *form, int64_t height, int64_t width, bool is_transposed)
{
    matrix x = {is_transposed ? width : height, is_transposed ? height : width, 0, is_transposed,
                NULL};
    x.ld = x.rows + form->padding;
    x.data = test_allocate(x.ld * x.cols, sizeof *x.data);
    for (int64_t i = 0; i < x.ld * x.cols; i++)
        x.data[i] = (double)test_random_between(&randomness, -3, 3);
    if (form->is_pinned)
        CHECK_OK(dagblas_pin(x.data, (size_t)(x.ld * x.cols) * sizeof *x.data));
    return x;
}

static void matrix_close(const shape *form, const matrix *x)
{
    if (form->is_pinned)
        CHECK_OK(dagblas_unpin(x->data));
    free(x->data);
}

/* y += op(x) v, for those stored rows. */
static void apply(const matrix *x, int64_t top, int64_t bottom, const double *v, double *y)
{
    for (int64_t j = 0; j < x->cols; j++)
        for (int64_t i = top; i < bottom; i++)
            y[x->is_transposed ? j : i] += x->data[i + j * x->ld] * v[x->is_transposed ? i : j];
}

static problem problem_open(shape form)
{
    problem p = {form,
                 matrix_open(&form, form.m, form.k, form.transposes_a),
                 matrix_open(&form, form.k, form.n, form.transposes_b),
                 matrix_open(&form, form.m, form.n, false),
                 test_allocate(form.n, sizeof(double)),
                 test_allocate(form.m + form.padding, sizeof(double))};
    for (int64_t j = 0; j < form.n; j++) {
        p.probe[j] = (double)test_random_between(&randomness, 1, 1000);
        for (int64_t i = 0; i < form.m && form.beta == 0; i++)
            p.c.data[i + j * p.c.ld] = NAN;
    }
    apply(&p.c, form.beta == 0 ? form.m : 0, p.c.ld, p.probe, p.expected);
    return p;
}

static dagblas_transpose flag_of(const matrix *x)
{
    return x->is_transposed ? DAGBLAS_TRANS : DAGBLAS_NO_TRANS;
}

static void submit(problem *p, dagblas_context *ctx, dagblas_request **request)
{
    const shape *form = &p->form;
    double *inner = test_allocate(form->k, sizeof *inner);
    apply(&p->b, 0, p->b.rows, p->probe, inner);
    apply(&p->a, 0, p->a.rows, inner, p->expected);
    free(inner);
    CHECK_OK(dagblas_dgemm(ctx, DAGBLAS_COL_MAJOR, flag_of(&p->a), flag_of(&p->b), form->m, form->n,
                           form->k, 1, p->a.data, p->a.ld, p->b.data, p->b.ld, form->beta,
                           p->c.data, p->c.ld, request));
}

static void problem_close(problem *p)
{
    CHECK_OK(dagblas_sync(NULL));
    double *actual = test_allocate(p->c.ld, sizeof *actual);
    apply(&p->c, 0, p->c.ld, p->probe, actual);
    CHECK_SAME(actual, p->expected, p->c.ld);
    matrix_close(&p->form, &p->a), matrix_close(&p->form, &p->b), matrix_close(&p->form, &p->c);
    free(actual), free(p->probe), free(p->expected);
}

static void solve_problem(shape form)
{
    problem p = problem_open(form);
    submit(&p, NULL, NULL);
    problem_close(&p);
}

/* Of a second run, which builds and tries no kernel. */
static int64_t launches_of(shape form, dagblas_math_mode math)
{
    dagblas_context *ctx;
    CHECK_OK(dagblas_context_create(&ctx));
    CHECK_OK(dagblas_context_set_math_mode(ctx, math));
    int64_t before = 0;
    for (int run = 0; run < 2; run++) {
        problem p = problem_open(form);
        before = fault_count(KERNEL_ENQUEUE);
        submit(&p, ctx, NULL);
        CHECK_OK(dagblas_sync(ctx));
        problem_close(&p);
    }
    CHECK_OK(dagblas_context_destroy(ctx));
    return fault_count(KERNEL_ENQUEUE) - before;
}

/* Each bit of the number makes one choice. */
static shape variant_of(shape form, int number)
{
    form.transposes_a = number & 1;
    form.transposes_b = number & 2;
    form.beta = number & 4 ? 0 : 1;
    form.is_pinned = number & 8;
    return form;
}

/* The mode that splits floats takes no strips, and is otherwise the same for doubles. */
static void values_along_each_axis(void)
{
    start_with_memory(small_device);
    for (int number = 0; number < 16; number++) {
        const shape form = variant_of((shape){.m = 101, .n = 231, .k = 243, .padding = 3}, number);
        CHECK(launches_of(form, DAGBLAS_MATH_IEEE) > launches_of(form, DAGBLAS_MATH_SPLIT_FLOAT));
    }
    CHECK_EQUAL(totals_now().cpu_tasks, 0);
    CHECK_OK(dagblas_finalize());
}

/* A tile fills several stages. */
static const shape large = {.m = 1100, .n = 1150, .k = 1200, .padding = 1, .beta = 1};

static void values_behind_part_of_an_upload(void)
{
    start_with_memory(large_device);
    for (int number = 0; number < 8; number++)
        solve_problem(variant_of(large, number));
    CHECK_EQUAL(totals_now().cpu_tasks, 0);
    CHECK_OK(dagblas_finalize());
}

static void the_first_kernel_starts_before_its_tiles_are_sent(void)
{
    start_with_memory(large_device);
    shape form = large;
    form.beta = 0;
    solve_problem(form);
    problem p = problem_open(form);
    const int64_t before = fault_count(UPLOAD);
    gate_close();
    submit(&p, NULL, NULL);
    gate_await_launch();
    const int64_t uploads = fault_count(UPLOAD) - before;
    CHECK(gate_open());
    problem_close(&p);
    CHECK(uploads * STAGE_BYTES < (form.m + form.k) * LARGE_EDGE * (int64_t)sizeof(double));
    CHECK_OK(dagblas_finalize());
}

/* C is one tile. That can go directly if it is page-locked, but its strips are too small to. */
static const shape one_tile = {.m = 120, .n = SMALL_EDGE, .k = INT64_C(2) * SMALL_EDGE, .beta = 1};

static void results_leave_while_the_last_strip_runs(void)
{
    start_with_memory(small_device);
    solve_problem(one_tile);
    const int64_t first_event = fault_count(ENDLESS_KERNEL);
    solve_problem(one_tile);
    fault_arm((fault){ENDLESS_KERNEL, fault_count(ENDLESS_KERNEL) - first_event, false});

    const totals before = totals_now();
    const int64_t downloads = fault_count(DOWNLOAD);
    problem p = problem_open(one_tile);
    dagblas_request *request;
    submit(&p, NULL, &request);
    CHECK(fault_await_count(DOWNLOAD, downloads + 1, MOST_MILLISECONDS));
    bool is_done = true;
    CHECK_OK(dagblas_test(&request, &is_done));
    CHECK(!is_done);
    CHECK(fault_disarm());
    CHECK_OK(dagblas_wait(&request));
    problem_close(&p);
    CHECK_EQUAL(totals_since(before).bytes_out, one_tile.m * one_tile.n * (int64_t)sizeof(double));
    CHECK_OK(dagblas_finalize());
}

static void scale_by_two(problem *p)
{
    for (int64_t i = 0; i < p->c.rows; i++)
        p->expected[i] *= 2;
    CHECK_OK(dagblas_dgemm(NULL, DAGBLAS_COL_MAJOR, DAGBLAS_NO_TRANS, DAGBLAS_NO_TRANS, p->c.rows,
                           p->c.cols, 1, 0, p->a.data, p->a.ld, p->b.data, p->b.ld, 2, p->c.data,
                           p->c.ld, NULL));
}

static void wait_in_vain(dagblas_request **request, double seconds)
{
    bool is_done = true;
    CHECK_OK(dagblas_wait_for(request, seconds, &is_done));
    CHECK(!is_done);
}

/* The strips stay in their stages while this thread launches a later call on the same tile, whose
 * result it would usually send home at once. The worker often gets to that launch first. */
static void a_late_strip_does_not_overwrite_a_newer_result(void)
{
    start_with_memory(small_device);
    shape form = one_tile;
    form.is_pinned = true;
    for (int attempt = 0; attempt < ATTEMPTS; attempt++) {
        problem p = problem_open(form);
        const int64_t downloads = fault_count(ENDLESS_DOWNLOAD);
        fault_arm((fault){ENDLESS_DOWNLOAD, 1, false});
        dagblas_request *request;
        submit(&p, NULL, &request);
        CHECK(fault_await_count(ENDLESS_DOWNLOAD, downloads + 1, MOST_MILLISECONDS));
        wait_in_vain(&request, 50e-6);
        scale_by_two(&p);
        wait_in_vain(&request, 5e-3);
        CHECK(fault_disarm());
        CHECK_OK(dagblas_wait(&request));
        problem_close(&p);
    }
    CHECK_OK(dagblas_finalize());
}

/* Along the sum, the strips that have run must not be added again. */
static void the_cpu_takes_over_after_any_strip(void)
{
    start_with_memory(small_device);
    for (int number = 0; number < 8; number++) {
        const shape form = variant_of(one_tile, number);
        const int64_t launches = launches_of(form, DAGBLAS_MATH_IEEE);
        for (int64_t nth = 1; nth <= launches; nth++) {
            const totals before = totals_now();
            fault_arm((fault){KERNEL_ENQUEUE, nth, false});
            solve_problem(form);
            CHECK(fault_disarm());
            CHECK_EQUAL(totals_since(before).cpu_tasks, 1);
        }
    }
    CHECK_OK(dagblas_finalize());
}

int main(int argc, char **argv)
{
    static const test_case cases[] = {
        TEST_CASE(values_along_each_axis),
        TEST_CASE(values_behind_part_of_an_upload),
        TEST_CASE(the_first_kernel_starts_before_its_tiles_are_sent),
        TEST_CASE(results_leave_while_the_last_strip_runs),
        TEST_CASE(a_late_strip_does_not_overwrite_a_newer_result),
        TEST_CASE(the_cpu_takes_over_after_any_strip),
    };
    return test_main(argc, argv, cases, COUNT_OF(cases));
}
