#include "tests/emulation/experiment.h"

#include "kernels/emulation/emulation.h"
#include "kernels/emulation/log.h"
#include "kernels/launchers.h"
#include "tests/emulation/exact.h"

#include <float.h>
#include <math.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

enum { A, B, C, MATRICES, MARGIN = 3, NAN_BYTE = 0xff };

/* An element of op(A) or op(B). */
typedef struct factor {
    exact_factor re, im, minus_im;
    long double size;
    test_number value;
} factor;

typedef struct bench {
    const experiment *wanted;
    dgb_op op;
    char *host[MATRICES];
    size_t bytes[MATRICES];
    factor *lines[2];
    outcome found;
} bench;

static int64_t index_of(const dgb_view *view, int64_t row, int64_t col)
{
    return view->offset + (view->transposed ? col + row * view->ld : row + col * view->ld);
}

static bool is_referenced(const dgb_view *view, int64_t row, int64_t col)
{
    const int64_t below = view->transposed ? col - row : row - col;
    return view->part == DGB_WHOLE || (view->part == DGB_LOWER ? below >= 0 : below <= 0);
}

static test_number number_of(const bench *b, dgb_scalar scalar)
{
    return test_round(b->op.type, test_complex(scalar.re, scalar.im));
}

/* ---- The operands ---- */

static void lay_out(bench *b, int matrix, int64_t height, int64_t width)
{
    const experiment *wanted = b->wanted;
    dgb_view *view = &b->op.operand[matrix];
    *view = (dgb_view){.type = wanted->type, .use = DGB_READ, .offset = MARGIN};
    view->transposed = wanted->transposed[matrix];
    view->conjugated = matrix != C && wanted->conjugated[matrix] && test_is_complex(view->type);
    view->rows = view->transposed ? width : height;
    view->cols = view->transposed ? height : width;
    view->ld = view->rows + MARGIN;
    const int64_t size = MARGIN + view->ld * view->cols;
    view->stride = matrix == C ? size : 0;
    b->bytes[matrix] = (size_t)size * test_size_of(view->type);
    b->host[matrix] = memset(test_allocate(1, b->bytes[matrix]), NAN_BYTE, b->bytes[matrix]);
}

static factor factor_of(test_number value)
{
    factor made = {.size = cabsl(value), .value = value};
    if (isfinite(made.size)) {
        made.re = exact_factor_of((double)creall(value));
        made.im = exact_factor_of((double)cimagl(value));
        made.minus_im = exact_factor_of((double)-cimagl(value));
    }
    return made;
}

static void fill_input(bench *b, int matrix, int64_t lines)
{
    const experiment *w = b->wanted;
    const dgb_view *view = &b->op.operand[matrix];
    test_random random = {(uint64_t)(matrix + MATRICES * w->k)};
    b->lines[matrix] = test_allocate(lines * w->k, sizeof(factor));
    for (int64_t i = 0; i < lines * w->k; i++) {
        const place at = {w->type, matrix, i / w->k, i % w->k, w->knob, &random};
        const test_number value = test_round(w->type, w->data(at));
        b->lines[matrix][i] = factor_of(value);
        test_store(w->type, b->host[matrix],
                   matrix == A ? index_of(view, at.line, at.depth)
                               : index_of(view, at.depth, at.line),
                   view->conjugated ? conjl(value) : value);
    }
}

static void fill_output(bench *b)
{
    test_random random = {1};
    for (int64_t i = 0; i < b->wanted->m * b->wanted->n && !dgb_is_zero(b->op.beta); i++) {
        const int64_t row = i % b->wanted->m, col = i / b->wanted->m;
        const bool is_real = b->op.c.structure == DGB_HERMITIAN && row == col;
        const long double re = test_random_real(&random);
        if (is_referenced(&b->op.c, row, col))
            test_store(b->op.type, b->host[C], index_of(&b->op.c, row, col),
                       test_complex(re, is_real ? NAN : test_random_real(&random)));
    }
}

static bench prepare(const test_opencl *cl, const experiment *wanted)
{
    bench b = {.wanted = wanted,
               .op = {.code = DGB_GEMM,
                      .type = wanted->type,
                      .math = wanted->is_native ? DAGBLAS_MATH_IEEE : DAGBLAS_MATH_EMULATED,
                      .alpha = dgb_is_zero(wanted->alpha) ? DGB_ONE : wanted->alpha,
                      .batch = wanted->batch}};
    lay_out(&b, A, wanted->m, wanted->k);
    lay_out(&b, B, wanted->k, wanted->n);
    lay_out(&b, C, wanted->m, wanted->n);
    b.op.c.structure = wanted->structure;
    b.op.c.part = wanted->part;
    dgb_op_set_beta(&b.op, wanted->beta);
    fill_input(&b, A, wanted->m);
    fill_input(&b, B, wanted->n);
    fill_output(&b);
    for (int matrix = A; matrix < MATRICES; matrix++) {
        const size_t bytes = b.bytes[matrix];
        const size_t copies = matrix == C ? (size_t)dgb_max(wanted->batch, 1) : 1;
        cl_mem buffer = clCreateBuffer(cl->context, CL_MEM_READ_WRITE, copies * bytes, NULL, NULL);
        for (size_t copy = 0; copy < copies; copy++)
            CHECK_CL(clEnqueueWriteBuffer(cl->queue, buffer, CL_TRUE, copy * bytes, bytes,
                                          b.host[matrix], 0, NULL, NULL));
        b.op.operand[matrix].base = buffer;
    }
    return b;
}

/* ---- Running ---- */

static dagblas_status launch(dgb_stream *stream, const bench *b)
{
    if (!b->wanted->variant)
        return dgb_cl_run(stream, &b->op);
    const dgb_gemm_plan native = dgb_gemm_choose(stream->device, &b->op, &(dgb_gemm_limits){0});
    dgb_emulation_plan plan;
    const char *reason;
    DGB_TRY(dgb_emulation_choose(stream, &b->op, &native, &plan, &reason));
    plan.variant = b->wanted->variant;
    if (b->wanted->workspace_bytes > 0 &&
        !dgb_emulation_cut(&plan, &b->op, b->wanted->workspace_bytes))
        return DAGBLAS_OUT_OF_DEVICE_MEMORY;
    return dgb_emulate(stream, &b->op, &plan);
}

static void read_log(FILE *log, outcome *found)
{
    rewind(log);
    for (char line[sizeof found->log]; fgets(line, sizeof line, log);) {
        if (!found->log[0])
            memcpy(found->log, line, sizeof line);
        if (!strstr(line, "blocks emulated"))
            continue;
        char *end;
        found->emulated += (int)strtol(strrchr(line, ':') + 1, &end, 10);
        found->blocks += (int)strtol(end + strlen(" of"), NULL, 10);
        found->pieces++;
    }
}

static void run(const test_opencl *cl, bench *b)
{
    FILE *log = tmpfile();
    const int saved = dup(STDERR_FILENO);
    CHECK(log && saved >= 0 && setenv("DAGBLAS_LOG", "1", 1) == 0);
    dgb_stream stream;
    CHECK_OK(dgb_cl_open(&stream, cl->queue, 0, NULL, NULL));
    dup2(fileno(log), STDERR_FILENO);
    const dagblas_status status = dgb_stream_close(&stream, launch(&stream, b));
    const cl_int error = clFinish(cl->queue);
    dgb_flush_emulation_log();
    dup2(saved, STDERR_FILENO);
    close(saved);
    CHECK_OK(status);
    CHECK_CL(error);
    read_log(log, &b->found);
    fclose(log);
}

/* ---- Checking ---- */

/* *size is the sum of the terms' magnitudes. If that is not finite, the result is a plain sum. */
static test_number dot(const factor *x, const factor *y, int64_t k, bool is_complex,
                       long double *size)
{
    *size = 0;
    for (int64_t i = 0; i < k; i++)
        *size += x[i].size * y[i].size;
    if (!isfinite(*size)) {
        long double sum = is_complex ? NAN : 0;
        for (int64_t i = 0; i < k; i++)
            sum += creall(x[i].value) * creall(y[i].value);
        return sum;
    }
    for (int64_t i = 0; i < k; i++) {
        exact_add_product(x[i].re, y[i].re);
        if (is_complex)
            exact_add_product(x[i].im, y[i].minus_im);
    }
    const long double re = exact_take_sum();
    for (int64_t i = 0; i < k && is_complex; i++) {
        exact_add_product(x[i].re, y[i].im);
        exact_add_product(x[i].im, y[i].re);
    }
    return test_complex(re, exact_take_sum());
}

static void note(outcome *found, test_number got, long double error, long double relative)
{
    found->worst = fmax(found->worst, (double)error);
    found->worst_relative = fmax(found->worst_relative, (double)relative);
    found->typical += (double)(error * error);
    const factor parts = factor_of(got);
    found->hash = found->hash * 1000003 + (uint64_t)parts.re.significand;
    found->hash = found->hash * 1000003 + (uint64_t)parts.im.significand;
}

/* Then it restores the element, so that what is left must equal the input. */
static void check_element(bench *b, char *result, int64_t row, int64_t col)
{
    const experiment *w = b->wanted;
    const bool is_real = w->structure == DGB_HERMITIAN && row == col;
    const bool is_complex = test_is_complex(w->type);
    const int64_t index = index_of(&b->op.c, row, col);
    const test_number alpha = number_of(b, b->op.alpha), beta = number_of(b, b->op.beta);
    const test_number old = beta == 0 ? 0 : test_load(w->type, b->host[C], index);
    const test_number addend = beta * (is_real ? creall(old) : old);
    long double size;
    const test_number sum =
        dot(b->lines[A] + row * w->k, b->lines[B] + col * w->k, w->k, is_complex, &size);
    const test_number whole = (is_complex ? alpha * sum : creall(alpha) * creall(sum)) + addend;
    const test_number exact = is_real ? creall(whole) : whole;
    const test_number got = test_load(w->type, result, index);

    const long double u = test_roundoff(w->type), error = cabsl(got - exact);
    const long double unit = u * (cabsl(alpha) * size + cabsl(addend));
    const long double underflow = u < FLT_EPSILON / 2 ? DBL_TRUE_MIN : FLT_TRUE_MIN;
    const test_number rounded = test_round(w->type, exact);
    bool is_right = error <= (long double)(w->k + 2) * (unit + 2 * underflow);
    if (isfinite(cabsl(rounded)))
        note(&b->found, got, error / unit, error / (u * cabsl(exact)));
    else if (is_complex)
        is_right = !isfinite(cabsl(got));
    else
        is_right = isnan(creall(rounded)) ? isnan(creall(got)) : got == rounded;
    CHECK_THAT(is_right && !(is_real && cimagl(got) != 0),
               "element (%d, %d) is %Lg%+Lgi, not %Lg%+Lgi, off by %Lg u |A||B|; knob %g; %s",
               (int)row, (int)col, creall(got), cimagl(got), creall(exact), cimagl(exact),
               error / unit, w->knob, b->found.log);
    const size_t bytes = test_size_of(w->type);
    memcpy(result + (size_t)index * bytes, b->host[C] + (size_t)index * bytes, bytes);
}

outcome conduct(const test_opencl *cl, const experiment *wanted)
{
    bench b = prepare(cl, wanted);
    run(cl, &b);
    const int64_t problems = dgb_max(wanted->batch, 1), elements = wanted->m * wanted->n;
    char *results = test_allocate(problems, b.bytes[C]);
    test_opencl_download(cl, b.op.c.base, results, (size_t)problems * b.bytes[C]);
    for (int64_t problem = 0; problem < problems; problem++) {
        char *result = results + (size_t)problem * b.bytes[C];
        for (int64_t i = 0; i < elements; i++)
            if (is_referenced(&b.op.c, i % wanted->m, i / wanted->m))
                check_element(&b, result, i % wanted->m, i / wanted->m);
        CHECK_THAT(memcmp(result, b.host[C], b.bytes[C]) == 0, "memory outside c changed");
    }
    free(results);
    for (int matrix = A; matrix < MATRICES; matrix++) {
        CHECK_CL(clReleaseMemObject(b.op.operand[matrix].base));
        free(b.host[matrix]);
    }
    free(b.lines[A]);
    free(b.lines[B]);
    b.found.typical = sqrt(b.found.typical / (double)(problems * elements));
    return b.found;
}
