#include "tests/level3/exact.h"

#include <math.h>
#include <stdlib.h>
#include <string.h>

#include "tests/support/check.h"
#include "tests/support/random.h"

enum {
    A_TRANSPOSED = 1,
    B_TRANSPOSED = 2,
    C_TRANSPOSED = 4,
    A_CONJUGATED = 8,
    B_CONJUGATED = 16,
    IS_UPPER = 32,
    IS_HERMITIAN_OR_UNIT = 64,
    BETA_IS_ZERO = 128,
    B_MIRRORS_A = 256,
    MOST_PROBLEMS = 8
};

static bool is_triangular(dgb_opcode code)
{
    return code == DGB_TRSM || code == DGB_TRMM;
}

static int64_t index_of(const dgb_view *view, int64_t row, int64_t col)
{
    return view->offset + (view->transposed ? col + row * view->ld : row + col * view->ld);
}

static bool is_in_part(const dgb_view *view, int64_t row, int64_t col)
{
    return view->part == DGB_WHOLE || row == col ||
           ((row > col) != view->transposed) == (view->part == DGB_LOWER);
}

static test_number value_of(const dgb_view *view, int64_t i, int64_t j)
{
    const bool is_stored = is_in_part(view, i, j);
    const bool is_hermitian = view->structure == DGB_HERMITIAN;
    if (view->structure == DGB_TRIANGULAR && (!is_stored || (i == j && view->unit_diagonal)))
        return i == j;
    const test_number x =
        test_load(view->type, view->base, is_stored ? index_of(view, i, j) : index_of(view, j, i));
    if (is_hermitian && i == j)
        return creall(x);
    return view->conjugated != (is_hermitian && !is_stored) ? conjl(x) : x;
}

static test_number product_at(const dgb_op *op, int64_t row, int64_t col)
{
    test_number sum = 0;
    for (int64_t k = 0; k < dgb_view_width(&op->a); k++)
        sum += value_of(&op->a, row, k) * value_of(&op->b, k, col);
    return sum;
}

static test_number result_at(const dgb_op *op, int64_t i, int64_t j)
{
    const test_number alpha = test_complex(op->alpha.re, op->alpha.im);
    const bool is_hermitian = op->c.structure == DGB_HERMITIAN;
    test_number sum = alpha * product_at(op, i, j);
    if (op->code == DGB_RANK2K) {
        const test_number mirror = alpha * product_at(op, j, i);
        sum += is_hermitian ? conjl(mirror) : mirror;
    }
    if (!dgb_is_zero(op->beta))
        sum += op->beta.re * value_of(&op->c, i, j);
    return is_hermitian && i == j ? creall(sum) : sum;
}

/* Places a padded matrix at *end of the array, for each problem. */
static dgb_view place(const exact_case *c, int64_t height, int64_t width, bool transposed,
                      int64_t *end)
{
    dgb_view view = {.offset = *end + 1,
                     .rows = transposed ? width : height,
                     .cols = transposed ? height : width,
                     .type = c->type,
                     .use = DGB_READ,
                     .transposed = transposed};
    view.ld = view.rows + !c->is_dense;
    view.stride = view.ld * view.cols;
    *end = view.offset + view.stride * dgb_max(c->batch, 1);
    return view;
}

static void give_structure(dgb_op *op, const exact_case *c, unsigned variant)
{
    dgb_view *view = c->is_triangle ? &op->c : &op->a;
    view->part = variant & IS_UPPER ? DGB_UPPER : DGB_LOWER;
    view->structure = DGB_SYMMETRIC;
    if (is_triangular(c->code)) {
        view->structure = DGB_TRIANGULAR;
        view->unit_diagonal = variant & IS_HERMITIAN_OR_UNIT;
    } else if (variant & IS_HERMITIAN_OR_UNIT && test_is_complex(c->type)) {
        view->structure = DGB_HERMITIAN;
    }
    if (c->is_triangle && variant & B_MIRRORS_A) {
        op->b = dgb_view_transposed(op->a);
        op->b.conjugated = op->a.conjugated != (view->structure == DGB_HERMITIAN);
        op->alpha.im = 0;
    }
}

static dgb_op describe(const exact_case *c, unsigned variant, int64_t *elements)
{
    const bool is_complex = test_is_complex(c->type);
    const int64_t k = c->code == DGB_GEMM || c->code == DGB_RANK2K ? c->k : c->m;
    dgb_op op = {.code = c->code,
                 .type = c->type,
                 .alpha = {-2, is_complex && !c->has_real_alpha},
                 .batch = c->batch};
    op.a = place(c, c->m, k, variant & A_TRANSPOSED, elements);
    op.b = place(c, k, c->n, variant & B_TRANSPOSED, elements);
    op.a.conjugated = is_complex && variant & A_CONJUGATED;
    if (is_triangular(c->code)) {
        op.b.use = DGB_READ_WRITE;
    } else {
        op.b.conjugated = is_complex && variant & B_CONJUGATED;
        op.c = place(c, c->m, c->n, variant & C_TRANSPOSED, elements);
        dgb_op_set_beta(&op, (dgb_scalar){variant & BETA_IS_ZERO ? 0 : 3, 0});
    }
    if (c->is_triangle || c->code != DGB_GEMM)
        give_structure(&op, c, variant);
    return op;
}

/* Sums of these outgrow half's 11 bits, except in a solve, whose b must be exact. */
static void fill(const exact_case *c, const dgb_view *view, test_random *random)
{
    const int64_t size = c->code == DGB_TRSM ? 1 : 31;
    for (int64_t j = 0; j < dgb_view_width(view); j++) {
        for (int64_t i = 0; i < dgb_view_height(view); i++) {
            test_number x = test_complex((long double)test_random_between(random, -size, size),
                                         (long double)test_random_between(random, -size, size));
            if (i == j && view->structure == DGB_TRIANGULAR)
                x = (long double)test_random_between(random, 1, c->largest_divisor);
            if (i == j && view->structure == DGB_HERMITIAN)
                x = test_complex(creall(x), NAN);
            if (is_in_part(view, i, j) && !(i == j && view->unit_diagonal))
                test_store(c->type, view->base, index_of(view, i, j), x);
        }
    }
}

/* Writes one problem's result into `expected`. A solve goes backwards: the b that was drawn is the
 * solution but for alpha, and a times it becomes the input. */
static void expect(const dgb_op *op, void *input, void *expected)
{
    const dgb_view *output = is_triangular(op->code) ? &op->b : &op->c;
    const test_number alpha = test_complex(op->alpha.re, op->alpha.im);
    for (int64_t j = 0; j < dgb_view_width(output); j++) {
        for (int64_t i = 0; i < dgb_view_height(output); i++) {
            const int64_t index = index_of(output, i, j);
            if (op->code == DGB_TRSM) {
                test_store(op->type, input, index, alpha == 0 ? NAN : product_at(op, i, j));
                test_store(op->type, expected, index, alpha * value_of(output, i, j));
            } else if (is_in_part(output, i, j)) {
                test_store(op->type, expected, index, result_at(op, i, j));
            }
        }
    }
}

static bool is_same(long double x, long double y)
{
    return x == y || (isnan(x) && isnan(y));
}

static void compare(const exact_case *c, unsigned variant, const void *actual, const void *expected,
                    int64_t elements)
{
    for (int64_t i = 0; i < elements; i++) {
        const test_number x = test_load(c->type, actual, i);
        const test_number y = test_load(c->type, expected, i);
        CHECK_THAT(is_same(creall(x), creall(y)) && is_same(cimagl(x), cimagl(y)),
                   "%c%s %ld x %ld, variant %u: element %ld is (%Lg, %Lg), not (%Lg, %Lg)",
                   dgb_types[c->type].prefix, dgb_opcode_name(c->code), (long)c->m, (long)c->n,
                   variant, (long)i, creall(x), cimagl(x), creall(y), cimagl(y));
    }
}

static void *copy_of(const void *array, size_t bytes)
{
    return memcpy(test_allocate(1, bytes), array, bytes);
}

/* The outputs in reverse order, and the alphas 1, 0, -1, and so on. */
static void list_problems(dgb_op *op, int64_t *offsets, double *alphas)
{
    CHECK(op->batch <= MOST_PROBLEMS);
    for (int64_t p = 0; p < op->batch; p++) {
        offsets[p] = op->b.offset + (op->batch - 1 - p) * op->b.stride;
        dgb_scalar_store(dgb_types[op->type].compute, alphas, p, (dgb_scalar){(double)(1 - p), 0});
    }
    op->b.offset = 0;
    op->b.offsets = offsets;
    op->alpha = DGB_ONE;
    op->alphas = alphas;
}

/* Unlike dgb_op_of_problem, it leaves a zero alpha alone. */
static dgb_op problem_in(const dgb_op *op, int64_t problem, void *array)
{
    dgb_op one = *op;
    for (int i = 0; i < DGB_OPERANDS; i++) {
        one.operand[i] = dgb_view_of_problem(&op->operand[i], problem);
        one.operand[i].base = array;
    }
    if (op->alphas)
        one.alpha = dgb_scalar_load(dgb_types[op->type].compute, op->alphas, problem);
    return one;
}

void exact_check(const exact_case *c, unsigned variant)
{
    int64_t elements = 0;
    int64_t offsets[MOST_PROBLEMS];
    double alphas[2 * MOST_PROBLEMS];
    dgb_op op = describe(c, variant, &elements);
    if (c->batch > 0 && !c->is_strided)
        list_problems(&op, offsets, alphas);

    const size_t bytes = (size_t)elements * test_size_of(c->type);
    void *drawn = test_allocate(1, bytes);
    memset(drawn, 0xff, bytes);
    test_random random = {variant};
    for (int64_t p = 0; p < dgb_max(c->batch, 1); p++) {
        const dgb_op one = problem_in(&op, p, drawn);
        for (int i = 0; i < DGB_OPERANDS; i++)
            if (dgb_reads(one.operand[i].use) && (i > 0 || !dgb_is_zero(one.alpha)))
                fill(c, &one.operand[i], &random);
    }
    void *array = copy_of(drawn, bytes);
    void *expected = copy_of(drawn, bytes);
    for (int64_t p = 0; p < dgb_max(c->batch, 1); p++) {
        const dgb_op one = problem_in(&op, p, drawn);
        expect(&one, array, expected);
    }
    op.a.base = op.b.base = array;
    op.c.base = op.c.use == DGB_UNUSED ? NULL : array;
    c->run(&op, array, bytes);
    compare(c, variant, array, expected, elements);
    free(drawn);
    free(array);
    free(expected);
}

void exact_check_some(const exact_case *c, unsigned count)
{
    enum { ODD_STEP = 317 }; /* near EXACT_VARIANTS over the golden ratio */
    for (unsigned i = 0; i < count; i++)
        exact_check(c, (i * ODD_STEP + (unsigned)c->type) % EXACT_VARIANTS);
}
