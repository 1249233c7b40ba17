#include "tests/gemm/product.h"

#include "kernels/launchers.h"
#include "tests/support/element.h"
#include "tests/support/random.h"

#include <math.h>
#include <stdlib.h>
#include <string.h>

enum { A, B, C, MATRICES, NAN_BYTE = 0xff };

typedef struct trial {
    const product *wanted;
    dgb_op op;
    int64_t problems;
    char *host[MATRICES];
    size_t bytes[MATRICES];
    int64_t *offsets[MATRICES];
    void *alphas, *betas;
    long double squared_error, squared_result;
} trial;

static int64_t index_of(const dgb_view *view, int64_t problem, int64_t row, int64_t col)
{
    const int64_t start =
        view->offset + (view->offsets ? view->offsets[problem] : problem * view->stride);
    return start + (view->transposed ? col + row * view->ld : row + col * view->ld);
}

static bool is_referenced(const dgb_view *view, int64_t row, int64_t col)
{
    const int64_t below = view->transposed ? col - row : row - col;
    return view->part == DGB_WHOLE || (view->part == DGB_LOWER ? below >= 0 : below <= 0);
}

static test_number scalar_of(const trial *t, const void *list, dgb_scalar shared, int64_t problem)
{
    const dagblas_type type = dgb_types[t->op.type].compute;
    return list ? test_load(type, list, problem)
                : test_round(type, test_complex(shared.re, shared.im));
}

/* ---- The operands ---- */

static void list_scalars(trial *t)
{
    const dagblas_type type = dgb_types[t->op.type].compute;
    t->op.alphas = t->alphas = test_allocate(t->problems, test_size_of(type));
    t->op.betas = t->betas = test_allocate(t->problems, test_size_of(type));
    for (int64_t p = 0; p < t->problems; p++) {
        test_store(type, t->alphas, p, (long double)(p % 4) * test_complex(0.5, 0.25));
        test_store(type, t->betas, p, (long double)(p % 3));
    }
}

static void lay_out(trial *t, int matrix, int64_t height, int64_t width)
{
    const product *wanted = t->wanted;
    dgb_view *view = &t->op.operand[matrix];
    view->type = wanted->type;
    view->use = DGB_READ;
    view->transposed = wanted->transposed[matrix];
    view->conjugated = matrix != C && wanted->conjugated[matrix] && test_is_complex(view->type);
    view->rows = view->transposed ? width : height;
    view->cols = view->transposed ? height : width;
    view->offset = wanted->margin;
    view->ld = view->rows + wanted->margin;
    const int64_t distance = view->ld * view->cols;
    t->bytes[matrix] = (size_t)(view->offset + distance * t->problems) * test_size_of(view->type);
    if (!wanted->is_listed) {
        view->stride = wanted->batch > 0 ? distance : 0;
        return;
    }
    view->offsets = t->offsets[matrix] = test_allocate(t->problems, sizeof(int64_t));
    for (int64_t p = 0; p < t->problems; p++)
        t->offsets[matrix][p] = (t->problems - 1 - p) * distance;
}

static void fill(trial *t, int matrix, int64_t problem, test_random *random)
{
    const dgb_view *view = &t->op.operand[matrix];
    for (int64_t col = 0; col < dgb_view_width(view); col++) {
        for (int64_t row = 0; row < dgb_view_height(view); row++) {
            const bool is_real = view->structure == DGB_HERMITIAN && row == col;
            const long double re = test_random_real(random);
            if (is_referenced(view, row, col))
                test_store(view->type, t->host[matrix], index_of(view, problem, row, col),
                           test_complex(re, is_real ? NAN : test_random_real(random)));
        }
    }
}

static void create_operand(trial *t, const test_opencl *cl, int matrix)
{
    test_random random = {(uint64_t)(matrix + MATRICES * t->wanted->k)};
    t->host[matrix] = test_allocate(1, t->bytes[matrix]);
    memset(t->host[matrix], NAN_BYTE, t->bytes[matrix]);
    for (int64_t p = 0; p < t->problems; p++)
        if (matrix == C ? scalar_of(t, t->betas, t->op.beta, p) != 0
                        : scalar_of(t, t->alphas, t->op.alpha, p) != 0)
            fill(t, matrix, p, &random);
    t->op.operand[matrix].base = test_opencl_upload(cl, t->host[matrix], t->bytes[matrix]);
}

static trial create_trial(const test_opencl *cl, const product *wanted)
{
    trial t = {.wanted = wanted, .problems = dgb_max(wanted->batch, 1)};
    t.op = (dgb_op){.code = DGB_GEMM,
                    .type = wanted->type,
                    .math = wanted->math,
                    .alpha = wanted->alpha,
                    .batch = wanted->batch};
    lay_out(&t, A, wanted->m, wanted->k);
    lay_out(&t, B, wanted->k, wanted->n);
    lay_out(&t, C, wanted->m, wanted->n);
    dgb_view *structured = &t.op.operand[wanted->mirrors[A] ? A : wanted->mirrors[B] ? B : C];
    structured->structure = wanted->structure;
    structured->part = wanted->part;
    dgb_op_set_beta(&t.op, wanted->beta);
    if (wanted->is_listed)
        list_scalars(&t);
    for (int matrix = A; matrix < MATRICES; matrix++)
        create_operand(&t, cl, matrix);
    return t;
}

static void destroy_trial(trial *t)
{
    for (int matrix = A; matrix < MATRICES; matrix++) {
        CHECK_CL(clReleaseMemObject(t->op.operand[matrix].base));
        free(t->host[matrix]);
        free(t->offsets[matrix]);
    }
    free(t->alphas);
    free(t->betas);
}

/* ---- The reference ---- */

static test_number element_of(const trial *t, int matrix, int64_t problem, int64_t row, int64_t col)
{
    const dgb_view *view = &t->op.operand[matrix];
    const bool is_stored = is_referenced(view, row, col);
    const test_number value =
        test_load(view->type, t->host[matrix],
                  index_of(view, problem, is_stored ? row : col, is_stored ? col : row));
    if (view->structure != DGB_HERMITIAN)
        return value;
    return row == col ? creall(value) : is_stored ? value : conjl(value);
}

/* The rows of a, or the columns of b, one after another. */
static test_number *gather(const trial *t, int matrix, int64_t problem)
{
    const dgb_view *view = &t->op.operand[matrix];
    const int64_t lines = matrix == A ? t->wanted->m : t->wanted->n, k = t->wanted->k;
    test_number *values = test_allocate(lines * k, sizeof *values);
    for (int64_t i = 0; i < lines * k; i++) {
        const test_number value = matrix == A ? element_of(t, A, problem, i / k, i % k)
                                              : element_of(t, B, problem, i % k, i / k);
        values[i] = view->conjugated ? conjl(value) : value;
    }
    return values;
}

static long double squared_norm(const test_number *x, int64_t n)
{
    long double sum = 0;
    for (int64_t i = 0; i < n; i++)
        sum += creall(x[i]) * creall(x[i]) + cimagl(x[i]) * cimagl(x[i]);
    return sum;
}

typedef struct estimate {
    test_number value;
    long double size; /* a bound on the sum of its terms' magnitudes */
} estimate;

static estimate scaled_dot(test_number alpha, const test_number *x, const test_number *y, int64_t n)
{
    if (alpha == 0)
        return (estimate){0, 0};
    test_number sum = 0;
    for (int64_t i = 0; i < n; i++)
        sum += x[i] * y[i];
    return (estimate){alpha * sum, cabsl(alpha) * sqrtl(squared_norm(x, n) * squared_norm(y, n))};
}

/* Then it restores the element, so that what is left must equal the input. */
static void check_element(trial *t, char *result, int64_t problem, int64_t row, int64_t col,
                          estimate expected)
{
    const product *w = t->wanted;
    const bool is_real = t->op.c.structure == DGB_HERMITIAN && row == col;
    const int64_t index = index_of(&t->op.c, problem, row, col);
    const test_number beta = scalar_of(t, t->betas, t->op.beta, problem);
    const test_number old = beta == 0 ? 0 : test_load(w->type, t->host[C], index);
    const test_number addend = beta * (is_real ? creall(old) : old), sum = expected.value + addend;
    const test_number exact = is_real ? creall(sum) : sum, got = test_load(w->type, result, index);
    const long double smallest_half = 0x1p-24L,
                      rounding = test_roundoff(dgb_types[w->type].compute);
    const long double bound =
        2 * (long double)(w->k + 4) * rounding * (expected.size + cabsl(addend)) +
        (w->type == DAGBLAS_HALF ? test_roundoff(w->type) * cabsl(exact) + smallest_half : 0);
    const test_number error = got - exact;
    CHECK_THAT(cabsl(error) <= bound && !(is_real && cimagl(got) != 0),
               "%cgemm %d x %d x %d by %s, transposed %d%d%d, part %d, margin %d: element (%d, %d) "
               "of problem %d is %Lg%+Lgi, not %Lg%+Lgi",
               dgb_types[w->type].prefix, (int)w->m, (int)w->n, (int)w->k,
               w->config ? w->config->variant->name : "default", w->transposed[A], w->transposed[B],
               w->transposed[C], w->part, (int)w->margin, (int)row, (int)col, (int)problem,
               creall(got), cimagl(got), creall(exact), cimagl(exact));
    t->squared_error += squared_norm(&error, 1);
    t->squared_result += squared_norm(&exact, 1);
    const size_t size = test_size_of(w->type);
    memcpy(result + (size_t)index * size, t->host[C] + (size_t)index * size, size);
}

static void check_problem(trial *t, char *result, int64_t problem)
{
    const int64_t k = t->wanted->k;
    const test_number alpha = scalar_of(t, t->alphas, t->op.alpha, problem);
    test_number *a = gather(t, A, problem), *b = gather(t, B, problem);
    for (int64_t col = 0; col < t->wanted->n; col++)
        for (int64_t row = 0; row < t->wanted->m; row++)
            if (is_referenced(&t->op.c, row, col))
                check_element(t, result, problem, row, col,
                              scaled_dot(alpha, a + row * k, b + col * k, k));
    free(a);
    free(b);
}

static void run(const test_opencl *cl, const trial *t)
{
    dgb_stream stream;
    CHECK_OK(dgb_cl_open(&stream, cl->queue, 0, NULL, NULL));
    dgb_gemm_plan plan = {.config = t->wanted->config,
                          .slices = dgb_max(t->wanted->slices, 1),
                          .whole_blocks = t->wanted->whole_blocks};
    if (plan.config) {
        const dgb_gemm_facts facts = dgb_gemm_facts_of(&t->op);
        for (int i = A; i <= B; i++)
            plan.is_padded[i] = t->wanted->pads_operands && facts.padded_bytes[i] > 0;
        CHECK(dgb_gemm_align(&plan, &facts));
        CHECK_OK(dgb_gemm_launch(&stream, &t->op, &plan));
        CHECK(plan.config->variant == &dgb_gemm_packed ||
              dgb_gemm_passes_trial(&stream, &t->op, &plan));
    } else {
        CHECK_OK(dgb_cl_run(&stream, &t->op));
    }
    CHECK_OK(dgb_stream_close(&stream, DAGBLAS_SUCCESS));
}

double check_product(const test_opencl *cl, const product *wanted)
{
    trial t = create_trial(cl, wanted);
    run(cl, &t);
    char *result = test_allocate(1, t.bytes[C]);
    test_opencl_download(cl, t.op.c.base, result, t.bytes[C]);
    for (int64_t problem = 0; problem < t.problems; problem++)
        check_problem(&t, result, problem);
    CHECK_THAT(memcmp(result, t.host[C], t.bytes[C]) == 0, "memory outside c changed");
    free(result);
    destroy_trial(&t);
    return (double)sqrtl(t.squared_error / t.squared_result);
}
