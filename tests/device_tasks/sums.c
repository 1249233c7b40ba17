#include "tests/device_tasks/sums.h"

/* Element (i, j) is at first + i * down + j * across. The kernel has the same structure. */
typedef struct walk {
    cl_long first, down, across;
} walk;

/* One pass over an output: out = (keeps ? out : 0) + weight in + (adds_place ? i + 3 j : 0). */
typedef struct pass {
    walk out, in;
    cl_long rows, cols, first_row, first_col, keeps, weight, adds_place;
} pass;

static const char source[] =
    "#pragma OPENCL EXTENSION cl_khr_fp64 : enable\n"
    "typedef struct { long first, down, across; } walk;\n"
    "typedef struct { walk out, in; long rows, cols, row, col, keeps, weight, adds_place; } pass;\n"
    "kernel void add(global double *out, global const double *in, pass p)\n"
    "{\n"
    "    const long i = get_global_id(0) % p.rows, j = get_global_id(0) / p.rows;\n"
    "    if (j >= p.cols) return;\n"
    "    out += p.out.first + i * p.out.down + j * p.out.across;\n"
    "    double value = (p.keeps ? *out : 0) + p.adds_place * (p.row + i + 3 * (p.col + j));\n"
    "    if (p.weight) value += p.weight * in[p.in.first + i * p.in.down + j * p.in.across];\n"
    "    *out = value;\n"
    "}\n";

static bool are_vectors(const sum *what)
{
    for (int k = 0; k < what->count; k++)
        if (what->accesses[k].region.rows != 1 && what->accesses[k].region.cols != 1)
            return false;
    return true;
}

/* ---- The bodies ---- */

static walk walk_of(const sum *what, const dagblas_task *task, int k)
{
    const dagblas_operand *x = &task->operands[k];
    const dagblas_region *region = &what->accesses[k].region;
    if (are_vectors(what))
        return (walk){x->offset, region->rows * region->cols > 1 ? x->inc : 0, 0};
    const bool by_rows = region->layout == DAGBLAS_ROW_MAJOR;
    CHECK(x->ld >= (by_rows ? x->cols : x->rows));
    return (walk){x->offset,
                  region->rows == 1 ? 0
                  : by_rows         ? x->ld
                                    : 1,
                  region->cols == 1 ? 0
                  : by_rows         ? 1
                                    : x->ld};
}

typedef int pass_runner(const dagblas_task *task, const dagblas_operand *out,
                        const dagblas_operand *in, const pass *p);

static int run_passes(const dagblas_task *task, const sum *what, int o, pass_runner *run)
{
    const dagblas_operand *out = &task->operands[o];
    const bool is_flat = are_vectors(what);
    pass p = {.out = walk_of(what, task, o),
              .rows = is_flat ? out->rows * out->cols : out->rows,
              .cols = is_flat ? 1 : out->cols,
              .first_row = out->first_row + (is_flat ? out->first_col : 0),
              .first_col = is_flat ? 0 : out->first_col,
              .keeps = what->accesses[o].mode == DAGBLAS_READ_WRITE,
              .adds_place = 1};
    int error = run(task, out, out, &p);
    p.keeps = 1;
    p.adds_place = 0;
    for (int k = 0; k < task->count && !error; k++) {
        p.in = walk_of(what, task, k);
        p.weight = k + 1;
        if (what->accesses[k].mode == DAGBLAS_READ)
            error = run(task, out, &task->operands[k], &p);
    }
    return error;
}

static int run_sum(const dagblas_task *task, const sum *what, pass_runner *run)
{
    CHECK_EQUAL(task->count, what->count);
    int error = 0;
    for (int o = 0; o < task->count && !error; o++)
        if (what->accesses[o].mode != DAGBLAS_READ)
            error = run_passes(task, what, o, run);
    return error;
}

static int enqueue_pass(const dagblas_task *task, const dagblas_operand *out,
                        const dagblas_operand *in, const pass *p)
{
    CHECK(task->worker > 0 && !out->data);
    cl_kernel kernel;
    const dagblas_status status = dagblas_task_kernel(task, source, NULL, "add", &kernel);
    if (status != DAGBLAS_SUCCESS)
        return (int)status;
    const size_t group = 32, all = ((size_t)(p->rows * p->cols) + group - 1) / group * group;
    return clSetKernelArg(kernel, 0, sizeof(cl_mem), &out->buffer) ||
           clSetKernelArg(kernel, 1, sizeof(cl_mem), &in->buffer) ||
           clSetKernelArg(kernel, 2, sizeof *p, p) ||
           clEnqueueNDRangeKernel(task->queue, kernel, 1, NULL, &all, &group, 0, NULL, NULL);
}

static int do_pass(const dagblas_task *task, const dagblas_operand *out, const dagblas_operand *in,
                   const pass *p)
{
    CHECK(task->worker == 0 && !task->queue && !out->buffer);
    for (int64_t j = 0; j < p->cols; j++)
        for (int64_t i = 0; i < p->rows; i++) {
            double *y = (double *)out->data + i * p->out.down + j * p->out.across;
            const double *x = (double *)in->data + i * p->in.down + j * p->in.across;
            *y = (p->keeps ? *y : 0) + (p->weight ? (double)p->weight * *x : 0) +
                 (double)(p->adds_place * (p->first_row + i + 3 * (p->first_col + j)));
        }
    return 0;
}

int sum_on_device(const dagblas_task *task, void *arg)
{
    return run_sum(task, arg, enqueue_pass);
}

int sum_on_cpu(const dagblas_task *task, void *arg)
{
    return run_sum(task, arg, do_pass);
}

dagblas_status submit_sum(dagblas_context *ctx, bool is_tiled, sum what, dagblas_request **request)
{
    const dagblas_bodies bodies = {.on_device = sum_on_device,
                                   .on_cpu = sum_on_cpu,
                                   .arg = &what,
                                   .arg_bytes = sizeof what,
                                   .name = "sum"};
    return (is_tiled ? dagblas_device_task_tiled : dagblas_device_task)(ctx, &bodies, what.count,
                                                                        what.accesses, request);
}

/* ---- The reference ---- */

static double *element(const dagblas_region *region, bool is_flat, int64_t i, int64_t j)
{
    const int64_t row = region->rows == 1 ? 0 : i, col = region->cols == 1 ? 0 : is_flat ? i : j;
    return (double *)region->data +
           (region->layout == DAGBLAS_ROW_MAJOR ? row * region->ld + col : row + col * region->ld);
}

static void sum_into(const sum *what, const dagblas_access *out)
{
    const bool is_flat = are_vectors(what);
    const int64_t rows = out->region.rows, cols = out->region.cols;
    for (int64_t at = 0; at < rows * cols; at++) {
        const int64_t i = is_flat ? at : at % rows, j = is_flat ? 0 : at / rows;
        double *y = element(&out->region, is_flat, i, j);
        double value = (double)(i + 3 * j) + (out->mode == DAGBLAS_READ_WRITE ? *y : 0);
        for (int k = 0; k < what->count; k++)
            if (what->accesses[k].mode == DAGBLAS_READ)
                value += (k + 1) * *element(&what->accesses[k].region, is_flat, i, j);
        *y = value;
    }
}

void sum_plainly(const sum *what)
{
    for (int o = 0; o < what->count; o++)
        if (what->accesses[o].mode != DAGBLAS_READ)
            sum_into(what, &what->accesses[o]);
}
