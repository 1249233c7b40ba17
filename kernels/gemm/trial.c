/* A vendor's kernel relies on more than OpenCL promises, and any kernel on its compiler. So a
 * program must first get a small product right: one with ragged edges, that goes round the ring of
 * stages. A GPU gets enough copies of it to be full, as a missing wait shows only then. The numbers
 * are small integers, so the result is exact in every precision and is compared bit by bit. */
#include "kernels/gemm/plan.h"

#include "kernels/core/trial_numbers.h"
#include "kernels/core/workspace.h"

#include <stdlib.h>
#include <string.h>

typedef struct candidate {
    const dgb_op *op;
    dgb_gemm_plan plan;
} candidate;

static dgb_scalar stored_value(const dgb_view *view, int operand, int64_t index)
{
    const int64_t seed = (index * DGB_OPERANDS + operand) * 2;
    return (dgb_scalar){dgb_trial_integer(seed, 1),
                        dgb_types[view->type].is_complex ? dgb_trial_integer(seed + 1, 1) : 0};
}

/* Of an integer below 2048. */
static dagblas_half half_of(int integer)
{
    if (integer == 0)
        return 0;
    int significand = abs(integer), exponent = 25;
    for (; significand < 0x400; significand *= 2)
        exponent--;
    return (dagblas_half)((integer < 0 ? 0x8000 : 0) | exponent << 10 | (significand & 0x3ff));
}

static void store(dagblas_type type, void *array, int64_t index, dgb_scalar value)
{
    if (type == DAGBLAS_HALF)
        ((dagblas_half *)array)[index] = half_of((int)value.re);
    else
        dgb_scalar_store(type, array, index, value);
}

/* As the product sees it, but for `conjugated`. A mirrored operand stores its lower triangle. */
static dgb_scalar factor(const dgb_op *op, int operand, int64_t row, int64_t col)
{
    const dgb_view *view = &op->operand[operand];
    const bool is_turned = dgb_gemm_is_mirrored(view) ? row < col : view->transposed;
    dgb_scalar value =
        stored_value(view, operand, is_turned ? col + row * view->ld : row + col * view->ld);
    if (view->structure == DGB_HERMITIAN && row <= col)
        value.im = row < col ? -value.im : 0;
    return value;
}

/* Of a conj(b) + c. */
static dgb_scalar expected_value(const dgb_op *op, int64_t row, int64_t col)
{
    dgb_scalar sum = factor(op, 2, row, col);
    for (int64_t p = 0; p < dgb_view_width(&op->a); p++) {
        const dgb_scalar a = factor(op, 0, row, p), b = factor(op, 1, p, col);
        sum.re += a.re * b.re + a.im * b.im;
        sum.im += a.im * b.re - a.re * b.im;
    }
    return sum;
}

static dgb_view small_view(dagblas_type type, int64_t height, int64_t width, bool transposed)
{
    const int64_t rows = transposed ? width : height, cols = transposed ? height : width;
    return (dgb_view){
        .type = type, .rows = rows, .cols = cols, .ld = rows, .transposed = transposed};
}

/* A product that runs the same program as the candidate. Its columns are just as aligned as that
 * program needs. */
static dgb_op small_product(const candidate *tried)
{
    enum { M, N, K };
    const int64_t *p = tried->plan.config->parameter;
    const dagblas_type type = tried->op->type;
    int64_t size[] = {p[DGB_BM] + 5, p[DGB_BN] + 5, p[DGB_STAGES] * p[DGB_BK] + 5};
    const int column[] = {tried->op->a.transposed ? K : M, tried->op->b.transposed ? N : K};
    for (int i = 0; i < 2; i++) {
        const int64_t chunk = dgb_max(tried->plan.alignment[i] / dgb_size_of(type), 1);
        size[column[i]] = dgb_ceil_div(size[column[i]], chunk) * chunk;
    }
    if (tried->plan.config->variant->maps_tensors)
        size[M] = p[DGB_BM] + 8;
    dgb_op op = {.code = DGB_GEMM, .type = type, .alpha = DGB_ONE, .beta = DGB_ONE};
    op.a = small_view(type, size[M], size[K], tried->op->a.transposed);
    op.b = small_view(type, size[K], size[N], tried->op->b.transposed);
    for (int i = 0; i < 2; i++) {
        if (!dgb_gemm_is_mirrored(&tried->op->operand[i]))
            continue;
        op.operand[i] = small_view(type, size[K], size[K], false);
        op.operand[i].structure = dgb_types[type].is_complex ? DGB_HERMITIAN : DGB_SYMMETRIC;
        op.operand[i].part = DGB_LOWER;
    }
    op.b.conjugated = dgb_types[type].is_complex;
    op.c = small_view(type, dgb_view_height(&op.a), dgb_view_width(&op.b), false);
    return op;
}

static int64_t view_bytes(const dgb_view *view)
{
    return view->rows * view->cols * dgb_size_of(view->type);
}

/* The copies share a and b. */
static void fill_device(const dgb_device *device, const dgb_gemm_config *config, dgb_op *op)
{
    const int64_t room = device->compute_units * dgb_max(config->parameter[DGB_RESIDENT], 1);
    op->batch = dgb_ceil_div(
        room, dgb_gemm_count_blocks(config, op->c.rows, op->c.cols, DGB_WHOLE).with_work);
    op->c.stride = op->c.rows * op->c.cols;
}

static int64_t all_bytes(const dgb_op *op, const dgb_view *view)
{
    return view_bytes(view) * (view->stride > 0 ? op->batch : 1);
}

/* `host` has room for any operand, and gets the result. */
static dagblas_status run(dgb_stream *trial, dgb_op *op, const dgb_gemm_plan *plan, char *host)
{
    for (int operand = 0; operand < 3; operand++) {
        dgb_view *view = &op->operand[operand];
        for (int64_t i = 0; i < view->rows * view->cols; i++)
            store(op->type, host, i, stored_value(view, operand, i));
        const int64_t bytes = view_bytes(view);
        for (int64_t at = bytes; at < all_bytes(op, view); at += bytes)
            memcpy(host + at, host, (size_t)bytes);
        cl_mem buffer = NULL;
        DGB_TRY(dgb_workspace_take(trial, all_bytes(op, view), &buffer));
        DGB_TRY(
            dgb_cl_status(clEnqueueWriteBuffer(trial->queue, buffer, CL_TRUE, 0,
                                               (size_t)all_bytes(op, view), host, 0, NULL, NULL),
                          "writing a trial's operand"));
        view->base = buffer;
    }
    DGB_TRY(dgb_gemm_launch(trial, op, plan));
    return dgb_cl_status(clEnqueueReadBuffer(trial->queue, op->c.base, CL_TRUE, 0,
                                             (size_t)all_bytes(op, &op->c), host, 0, NULL, NULL),
                         "reading a trial's result");
}

static bool is_right(const dgb_op *op, const char *result)
{
    const size_t size = (size_t)dgb_size_of(op->type);
    const int64_t bytes = view_bytes(&op->c);
    if (memcmp(result, result + bytes, (size_t)(all_bytes(op, &op->c) - bytes)) != 0)
        return false;
    for (int64_t i = 0; i < op->c.rows * op->c.cols; i++, result += size) {
        union {
            dgb_scalar widest;
            char bytes[sizeof(dgb_scalar)];
        } expected;
        store(op->type, &expected, 0, expected_value(op, i % op->c.rows, i / op->c.rows));
        if (memcmp(expected.bytes, result, size) != 0)
            return false;
    }
    return true;
}

static dagblas_status try_program(dgb_stream *trial, const void *argument, bool *passed)
{
    const candidate *tried = argument;
    dgb_op op = small_product(tried);
    if (trial->device->is_gpu)
        fill_device(trial->device, tried->plan.config, &op);
    char *host = malloc((size_t)(view_bytes(&op.a) + view_bytes(&op.b) + all_bytes(&op, &op.c)));
    if (!host)
        return DGB_FAIL_NO_MEMORY();
    const dagblas_status status = run(trial, &op, &tried->plan, host);
    *passed = status == DAGBLAS_SUCCESS && is_right(&op, host);
    free(host);
    return status;
}

bool dgb_gemm_passes_trial(dgb_stream *stream, const dgb_op *op, const dgb_gemm_plan *plan)
{
    candidate tried = {op, *plan};
    tried.plan.slices = 1;
    tried.plan.is_padded[0] = tried.plan.is_padded[1] = false;
    char options[DGB_GEMM_OPTION_BYTES];
    const dgb_recipe recipe = dgb_gemm_recipe(op, plan, options);
    return dgb_program_passes(stream, &recipe, try_program, &tried);
}
