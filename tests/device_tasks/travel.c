/* The bytes that device tasks and discards move. Each device has 1 MB. */
#include <stdlib.h>

#include "tests/device_tasks/sums.h"

enum { N = 24, TILE = 8 };

#define CHECK_MOVED(before, in, out)                      \
    do {                                                  \
        CHECK_EQUAL(totals_since(before).bytes_in, in);   \
        CHECK_EQUAL(totals_since(before).bytes_out, out); \
        CHECK_EQUAL(totals_since(before).cpu_tasks, 0);   \
    } while (0)

static product product_on(int worker, int64_t n, int64_t tile)
{
    product p = product_open(n, tile);
    CHECK_OK(dagblas_context_set_workers(p.ctx, worker_info(worker).name));
    return p;
}

/* c = a b, then c += i + 3 j, and again with b = a c. All is submitted before anything runs. */
static void run_chain(product *p, dagblas_layout layout)
{
    const int64_t n = p->n;
    const bool by_rows = layout == DAGBLAS_ROW_MAJOR;
    double *b = new_copy(p->b, n), *const layers[] = {p->b, p->c, p->b};
    double *const expected[] = {b, p->expected, b};
    hold(p->ctx, square(p->a, n), DAGBLAS_WRITE);
    for (int i = 0; i < 2; i++) {
        CHECK_OK(dagblas_dgemm(p->ctx, layout, DAGBLAS_NO_TRANS, DAGBLAS_NO_TRANS, n, n, n, 1,
                               by_rows ? layers[i] : p->a, n, by_rows ? p->a : layers[i], n, 0,
                               layers[i + 1], n, NULL));
        multiply_plainly(n, p->a, expected[i], 0, expected[i + 1]);
        sum what = {
            1,
            {{dagblas_matrix(DAGBLAS_DOUBLE, layout, n, n, layers[i + 1], n), DAGBLAS_READ_WRITE}}};
        CHECK_OK(submit_sum(p->ctx, true, what, NULL));
        what.accesses[0].region.data = expected[i + 1];
        sum_plainly(&what);
    }
    CHECK_OK(dagblas_release(p->ctx, square(p->a, n)));
    CHECK_OK(dagblas_sync(p->ctx));
    CHECK_SAME(p->b, b, n * n);
    free(b);
}

/* Under the automatic cuts, the larger has tall tiles. */
static void a_chain_of_ordinary_arrays_moves_each_once(void)
{
    for (int variant = 0; variant < 4; variant++) {
        product p = variant < 2 ? product_on(1, N, TILE) : product_on(1, 100, 0);
        const totals before = totals_now();
        run_chain(&p, variant % 2 ? DAGBLAS_ROW_MAJOR : DAGBLAS_COL_MAJOR);
        CHECK_MOVED(before, 2 * bytes_of(p.n), 2 * bytes_of(p.n));
        product_close(&p);
    }
}

static void keep_all(const product *p)
{
    const double *arrays[] = {p->a, p->b, p->c};
    for (size_t i = 0; i < COUNT_OF(arrays); i++)
        CHECK_OK(dagblas_keep(p->ctx, square(arrays[i], p->n), TILE));
}

static void kept_tiles_stay_where_they_are(void)
{
    product p = product_open(N, TILE);
    keep_all(&p);
    int64_t tasks_before[2] = {worker_info(1).tasks, worker_info(worker_count() - 1).tasks};
    const totals before = totals_now();
    const sum plain = shifted_copy(N, p.a, p.expected);
    sum_plainly(&plain);
    for (int round = 0; round < 3; round++) {
        CHECK_OK(submit_sum(p.ctx, true, shifted_copy(N, p.a, p.c), NULL));
        CHECK_OK(dagblas_sync(p.ctx));
        CHECK_MOVED(before, bytes_of(N), 0);
        if (round == 1)
            outlast_leases();
    }
    CHECK_EQUAL(totals_since(before).device_tasks, 3 * (N / TILE) * (N / TILE));
    CHECK(worker_info(1).tasks > tasks_before[0]);
    CHECK(worker_info(worker_count() - 1).tasks > tasks_before[1]);
    product_close(&p);
    CHECK_MOVED(before, bytes_of(N), bytes_of(N));
}

static void a_task_follows_the_tiles_of_a_product(void)
{
    product p = product_open(N, TILE);
    keep_all(&p);
    product_add(&p, NULL);
    CHECK_OK(dagblas_sync(p.ctx));
    const totals before = totals_now();
    sum what = {1, {{square(p.c, N), DAGBLAS_READ_WRITE}}};
    CHECK_OK(submit_sum(p.ctx, true, what, NULL));
    what.accesses[0].mode = DAGBLAS_READ;
    CHECK_OK(submit_sum(p.ctx, true, what, NULL));
    CHECK_OK(dagblas_sync(p.ctx));
    CHECK_MOVED(before, 0, 0);
    sum_plainly(&(sum){1, {{square(p.expected, N), DAGBLAS_READ_WRITE}}});
    product_close(&p);
}

/* The last of many regions is the output of a product, and the input of the next. */
static void many_regions_share_the_tiles_of_products(void)
{
    for (int is_kept = 0; is_kept < 2; is_kept++) {
        product p = product_on(1, 100, 0);
        double *between = new_matrix(p.n, 4), *expected = new_matrix(p.n, 4);
        const double *arrays[] = {p.a, p.b, p.c, between};
        for (size_t i = 0; i < COUNT_OF(arrays) && is_kept; i++)
            CHECK_OK(dagblas_keep(p.ctx, square(arrays[i], p.n), 0));
        sum what = {.count = DAGBLAS_MOST_REGIONS / 2};
        for (int k = 0; k < what.count; k++)
            what.accesses[k] = (dagblas_access){square(k % 2 ? p.a : p.b, p.n), DAGBLAS_READ};
        dagblas_access *last = &what.accesses[what.count - 1];
        *last = (dagblas_access){square(between, p.n), DAGBLAS_READ_WRITE};

        const totals before = totals_now();
        hold(p.ctx, square(p.a, p.n), DAGBLAS_WRITE);
        CHECK_OK(multiply(p.ctx, p.n, p.a, p.b, 0, between, NULL));
        CHECK_OK(submit_sum(p.ctx, true, what, NULL));
        CHECK_OK(multiply(p.ctx, p.n, p.a, between, 0, p.c, NULL));
        CHECK_OK(dagblas_release(p.ctx, square(p.a, p.n)));
        CHECK_OK(dagblas_sync(p.ctx));
        CHECK_MOVED(before, 2 * bytes_of(p.n), is_kept ? 0 : 2 * bytes_of(p.n));

        multiply_plainly(p.n, p.a, p.b, 0, expected);
        last->region.data = expected;
        sum_plainly(&what);
        multiply_plainly(p.n, p.a, expected, 0, p.expected);
        product_close(&p);
        free(between);
        free(expected);
    }
}

/* ---- Data that is born on a device ---- */

static int copy_in(const dagblas_task *task, void *buffer)
{
    const dagblas_operand *to = task->operands;
    return (int)dagblas_cl_dcopy_matrix(DAGBLAS_COL_MAJOR, to->rows, to->cols, buffer,
                                        to->first_row + to->first_col * N, N, to->buffer,
                                        to->offset, to->ld, task->queue, 0, NULL, NULL);
}

static int copy_out(const dagblas_task *task, void *buffer)
{
    const dagblas_operand *from = task->operands;
    return (int)dagblas_cl_dcopy_matrix(
        DAGBLAS_COL_MAJOR, from->rows, from->cols, from->buffer, from->offset, from->ld, buffer,
        from->first_row + from->first_col * N, N, task->queue, 0, NULL, NULL);
}

static void square_own_buffer(int worker, bool is_tiled)
{
    cl_context context;
    cl_device_id device;
    CHECK_OK(dagblas_worker_opencl(worker, &context, &device));
    product p = product_on(worker, N, TILE);
    cl_command_queue queue = clCreateCommandQueue(context, device, 0, NULL);
    cl_mem buffer = clCreateBuffer(context, CL_MEM_COPY_HOST_PTR, (size_t)bytes_of(N), p.b, NULL);
    CHECK(queue && buffer);
    multiply_plainly(N, p.b, p.b, 0, p.expected);

    const totals before = totals_now();
    const int64_t tasks_before = worker_info(worker).tasks;
    keep_all(&p);
    dagblas_status (*submit)(dagblas_context *, const dagblas_bodies *, int, const dagblas_access *,
                             dagblas_request **) =
        is_tiled ? dagblas_device_task_tiled : dagblas_device_task;
    CHECK_OK(submit(p.ctx, &(dagblas_bodies){.on_device = copy_in, .arg = buffer}, 1,
                    &(dagblas_access){square(p.a, N), DAGBLAS_WRITE}, NULL));
    CHECK_OK(multiply(p.ctx, N, p.a, p.a, 0, p.c, NULL));
    dagblas_request *request;
    CHECK_OK(submit(p.ctx, &(dagblas_bodies){.on_device = copy_out, .arg = buffer}, 1,
                    &(dagblas_access){square(p.c, N), DAGBLAS_READ}, &request));
    CHECK_OK(dagblas_discard(p.ctx, square(p.a, N), NULL));
    CHECK_OK(dagblas_discard(p.ctx, square(p.c, N), NULL));
    CHECK_OK(dagblas_wait(&request));
    double *result = new_matrix(N, 9);
    CHECK_OK(dagblas_cl_read_matrix(DAGBLAS_DOUBLE, DAGBLAS_COL_MAJOR, N, N, buffer, 0, N, result,
                                    N, true, queue, 0, NULL, NULL));
    CHECK_SAME(result, p.expected, (int64_t)N * N);
    CHECK_OK(dagblas_sync(p.ctx));
    CHECK_MOVED(before, 0, 0);
    CHECK_EQUAL(worker_info(worker).tasks - tasks_before, totals_since(before).device_tasks);

    free(p.c);
    p.c = result;
    product_close(&p);
    clReleaseMemObject(buffer);
    clReleaseCommandQueue(queue);
}

static void own_buffers_get_in_and_out_without_the_host(void)
{
    for (int worker = 1; worker < worker_count(); worker++) {
        square_own_buffer(worker, false);
        square_own_buffer(worker, true);
    }
}

/* ---- Discarding ---- */

static void discard_after(bool waits, bool pauses)
{
    product p = product_on(1, N, TILE);
    double *scratch = new_matrix(N, 4), *between = new_matrix(N, 4);
    CHECK_OK(dagblas_keep(p.ctx, square(scratch, N), TILE));
    const totals before = totals_now();
    CHECK_OK(multiply(p.ctx, N, p.a, p.b, 0, scratch, NULL));
    CHECK_OK(multiply(p.ctx, N, scratch, scratch, 0, p.c, NULL));
    multiply_plainly(N, p.a, p.b, 0, between);
    multiply_plainly(N, between, between, 0, p.expected);
    if (waits)
        CHECK_OK(dagblas_sync(p.ctx));
    if (pauses)
        outlast_leases();
    dagblas_request *request;
    CHECK_OK(dagblas_discard(p.ctx, square(scratch, N), &request));
    CHECK_STATUS(dagblas_discard(p.ctx, square(scratch, N), NULL), DAGBLAS_NOT_KEPT);
    CHECK_OK(dagblas_wait(&request));
    CHECK_SAME(p.c, p.expected, (int64_t)N * N); /* its readers are complete */
    CHECK_MOVED(before, 2 * bytes_of(N), bytes_of(N));

    /* The memory is the program's again, and no device remembers it. */
    for (int i = 0; i < N * N; i++)
        scratch[i] = p.b[i];
    CHECK_OK(multiply(p.ctx, N, p.a, scratch, 0, p.c, NULL));
    multiply_plainly(N, p.a, p.b, 0, p.expected);
    product_close(&p);
    free(scratch);
    free(between);
}

static void a_discard_brings_nothing_home(void)
{
    discard_after(false, false);
    discard_after(true, false);
    discard_after(true, true);
}

int main(int argc, char **argv)
{
    static const test_case cases[] = {TEST_CASE(a_chain_of_ordinary_arrays_moves_each_once),
                                      TEST_CASE(kept_tiles_stay_where_they_are),
                                      TEST_CASE(a_task_follows_the_tiles_of_a_product),
                                      TEST_CASE(many_regions_share_the_tiles_of_products),
                                      TEST_CASE(own_buffers_get_in_and_out_without_the_host),
                                      TEST_CASE(a_discard_brings_nothing_home)};
    return test_main(argc, argv, cases, COUNT_OF(cases));
}
