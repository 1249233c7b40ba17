#include "common/describe/families.h"
#include "tests/support/check.h"
#include "tests/support/random.h"

#include <stdio.h>
#include <string.h>

enum { ARENA = 256, MAX_PROBLEMS = 3 };

static double arena[ARENA];

/* C = A B + C on 2 x 2 matrices that lie apart. */
static dgb_args small_gemm(void)
{
    return (dgb_args){
        .name = "gemm",
        .describe = dgb_describe_gemm,
        .type = DAGBLAS_DOUBLE,
        .layout = DAGBLAS_COL_MAJOR,
        .transa = DAGBLAS_NO_TRANS,
        .transb = DAGBLAS_NO_TRANS,
        .m = 2,
        .n = 2,
        .k = 2,
        .alpha = DGB_BY_VALUE(1),
        .beta = DGB_BY_VALUE(1),
        .a = {.role = DGB_A, .base = &arena[0], .ld = 2},
        .b = {.role = DGB_B, .base = &arena[4], .ld = 2},
        .c = {.role = DGB_C, .base = &arena[8], .ld = 2},
    };
}

static dagblas_status status_of(const dgb_args *args)
{
    dgb_description description;
    const dagblas_status status = dgb_describe(args, &description);
    dgb_description_free(&description);
    return status;
}

/* A random batch of products in the arena, in every form that a call can give it. */
typedef struct batch {
    int64_t count;
    int64_t m[MAX_PROBLEMS], n[MAX_PROBLEMS], k[MAX_PROBLEMS];
    int64_t ld[3][MAX_PROBLEMS], offsets[3][MAX_PROBLEMS], stride[3];
    const void *pointers[3][MAX_PROBLEMS];
} batch;

static void draw_operand(test_random *random, dgb_batching batching, batch *drawn, int i)
{
    const int64_t first = test_random_between(random, 40, 160);
    drawn->stride[i] = test_random_between(random, -20, 20);
    for (int p = 0; p < drawn->count; p++) {
        const bool has_own_shape = p == 0 || batching == DGB_GROUPED;
        drawn->ld[i][p] = has_own_shape ? test_random_between(random, 3, 12) : drawn->ld[i][0];
        drawn->offsets[i][p] =
            first + (batching == DGB_STRIDED ? p * drawn->stride[i]
                                             : 3 * test_random_between(random, -6, 6));
        drawn->pointers[i][p] = &arena[drawn->offsets[i][p]];
    }
}

static batch draw_batch(test_random *random, dgb_batching batching)
{
    batch drawn = {.count = test_random_between(random, 1, MAX_PROBLEMS)};
    for (int p = 0; p < drawn.count; p++) {
        const bool has_own_shape = p == 0 || batching == DGB_GROUPED;
        drawn.m[p] = has_own_shape ? test_random_between(random, 1, 3) : drawn.m[0];
        drawn.n[p] = has_own_shape ? test_random_between(random, 1, 3) : drawn.n[0];
        drawn.k[p] = has_own_shape ? test_random_between(random, 0, 3) : drawn.k[0];
    }
    for (int i = 0; i < 3; i++)
        draw_operand(random, batching, &drawn, i);
    return drawn;
}

static void mark(bool *elements, const batch *drawn, int i, int p)
{
    const int64_t rows = i == 1 ? drawn->k[p] : drawn->m[p];
    const int64_t cols = i == 0 ? drawn->k[p] : drawn->n[p];
    for (int64_t col = 0; col < cols; col++)
        for (int64_t row = 0; row < rows; row++)
            elements[drawn->offsets[i][p] + row + col * drawn->ld[i][p]] = true;
}

static bool meet(const bool *first, const bool *second)
{
    for (int i = 0; i < ARENA; i++)
        if (first[i] && second[i])
            return true;
    return false;
}

static bool overlaps_element_by_element(const batch *drawn)
{
    bool inputs[ARENA] = {0}, outputs[MAX_PROBLEMS][ARENA] = {0};
    for (int p = 0; p < drawn->count; p++) {
        mark(inputs, drawn, 0, p);
        mark(inputs, drawn, 1, p);
        mark(outputs[p], drawn, 2, p);
    }
    for (int p = 0; p < drawn->count; p++) {
        if (meet(outputs[p], inputs))
            return true;
        for (int q = 0; q < p; q++)
            if (meet(outputs[p], outputs[q]) && memcmp(outputs[p], outputs[q], ARENA) != 0)
                return true;
    }
    return false;
}

static dagblas_status status_of_batch(const batch *drawn, dgb_batching batching, bool in_buffers)
{
    static const dagblas_transpose as_given[] = {DAGBLAS_NO_TRANS, DAGBLAS_NO_TRANS,
                                                 DAGBLAS_NO_TRANS};
    static const double scalars[] = {2, 3, 4};
    static const int64_t ones[] = {1, 1, 1};
    const dgb_groups groups = {as_given,     as_given,     drawn->m,     drawn->n, drawn->k,
                               drawn->ld[0], drawn->ld[1], drawn->ld[2], ones};
    dgb_args args = small_gemm();
    args.batching = batching;
    args.in_buffers = in_buffers;
    args.batch_count = drawn->count;
    args.groups = &groups;
    args.m = drawn->m[0];
    args.n = drawn->n[0];
    args.k = drawn->k[0];
    args.alpha = args.beta = DGB_BY_ADDRESS(scalars);
    for (int i = 0; i < 3; i++) {
        dgb_array_arg *array = &args.operand[i];
        array->ld = drawn->ld[i][0];
        array->base = arena;
        if (batching == DGB_STRIDED) {
            array->offset = drawn->offsets[i][0];
            array->stride = drawn->stride[i];
        } else if (in_buffers) {
            array->offsets = drawn->offsets[i];
        } else {
            array->pointers = drawn->pointers[i];
        }
    }
    return status_of(&args);
}

static void batches_are_refused_just_when_they_overlap(void)
{
    enum { TRIALS = 20000 };
    test_random random = {1};
    const dgb_batching batchings[] = {DGB_LISTED, DGB_STRIDED, DGB_GROUPED};
    for (size_t i = 0; i < sizeof batchings / sizeof *batchings; i++) {
        const dgb_batching batching = batchings[i];
        int refused = 0;
        for (int trial = 0; trial < TRIALS; trial++) {
            const batch drawn = draw_batch(&random, batching);
            const bool overlaps = overlaps_element_by_element(&drawn);
            CHECK_STATUS(status_of_batch(&drawn, batching, trial % 2),
                         overlaps ? DAGBLAS_OVERLAPPING_C : DAGBLAS_SUCCESS);
            refused += overlaps;
        }
        CHECK(refused > TRIALS / 10 && refused < TRIALS / 10 * 9);
    }
}

static void different_buffers_never_overlap(void)
{
    dgb_args args = small_gemm();
    args.in_buffers = true;
    CHECK_OK(status_of(&args));
    args.c.base = args.b.base;
    CHECK_STATUS(status_of(&args), DAGBLAS_OVERLAPPING_C);
    CHECK(strcmp(dagblas_last_error(), "gemm: the output c shares bytes with b") == 0);
}

static int64_t draw_extreme(test_random *random)
{
    static const int64_t values[] = {INT64_MIN,        -1,       0, INT64_C(1) << 32,
                                     INT64_C(1) << 57, INT64_MAX};
    if (!test_random_one_in(random, 4))
        return test_random_between(random, 1, 2);
    return values[test_random_between(random, 0, COUNT_OF(values) - 1)];
}

static dgb_args draw_extreme_call(test_random *random)
{
    static dgb_describer *const describers[] = {
        dgb_describe_gemm, dgb_describe_gemv, dgb_describe_symv,  dgb_describe_symm,
        dgb_describe_dot,  dgb_describe_had,  dgb_describe_laswp, dgb_describe_convgemm};
    dgb_args args = small_gemm();
    args.describe = describers[test_random_between(random, 0, COUNT_OF(describers) - 1)];
    args.storage = (dgb_storage)test_random_between(random, DGB_FULL, DGB_PACKED);
    args.structure = DGB_SYMMETRIC;
    args.uplo = DAGBLAS_LOWER;
    args.side = DAGBLAS_RIGHT;
    args.kernel_mode = DAGBLAS_CONVOLUTION;
    args.in_buffers = true;

    /* The geometry lies over all the other sizes. */
    int64_t sizes[offsetof(dgb_convolution, flipped) / sizeof(int64_t)];
    for (size_t i = 0; i < COUNT_OF(sizes); i++)
        sizes[i] = draw_extreme(random);
    memcpy(&args.conv, sizes, sizeof sizes);
    if (args.describe == dgb_describe_gemm)
        args.batching = DGB_STRIDED;
    for (int i = 0; i < 3; i++) {
        args.operand[i].offset = draw_extreme(random);
        args.operand[i].ld = draw_extreme(random);
        args.operand[i].stride = args.batching == DGB_STRIDED ? draw_extreme(random) : 0;
    }
    return args;
}

static void check_view_is_addressable(const dgb_view *view, int64_t problems)
{
    const double last_problem = (double)view->stride * (double)dgb_max(problems - 1, 0);
    const double span = (double)(view->cols - 1) * (double)view->ld + (double)view->rows;
    CHECK(view->rows > 0 && view->cols > 0 && view->ld >= view->rows);
    CHECK(view->offset >= 0 && (double)view->offset + last_problem >= 0);
    CHECK((double)view->offset + last_problem + span < 0x1p58);
}

/* Under UBSan this also shows that no check overflows. */
static void extreme_sizes_are_refused_or_addressable(void)
{
    test_random random = {2};
    int accepted = 0, too_large = 0;
    for (int trial = 0; trial < 100000; trial++) {
        const dgb_args args = draw_extreme_call(&random);
        dgb_description description;
        too_large += dgb_describe(&args, &description) == DAGBLAS_TOO_LARGE;
        accepted += description.count > 0;
        for (int i = 0; i < DGB_OPERANDS && description.count > 0; i++)
            if (description.ops->operand[i].use != DGB_UNUSED)
                check_view_is_addressable(&description.ops->operand[i], description.ops->batch);
    }
    CHECK(accepted > 1000 && too_large > 1000);
}

static void a_list_of_equal_scalars_counts_as_one(void)
{
    const double zeros[] = {0, 0}, mixed[] = {0, 2};
    void *const outputs[] = {&arena[0], &arena[4]};
    dgb_args args = small_gemm();
    args.batching = DGB_LISTED;
    args.batch_count = 2;
    args.a.pointers = args.b.pointers = NULL;
    args.c.pointers = outputs;
    args.alpha = args.beta = DGB_BY_ADDRESS(zeros);
    dgb_description description;
    CHECK_OK(dgb_describe(&args, &description));
    CHECK(description.ops->code == DGB_SCALE && description.ops->c.use == DGB_WRITE);
    CHECK(description.alpha.address == zeros && description.alpha.bytes == sizeof zeros);

    args.beta = DGB_BY_ADDRESS(mixed);
    CHECK_OK(dgb_describe(&args, &description));
    CHECK(description.ops->betas == mixed && description.ops->c.use == DGB_READ_WRITE);
    args.alpha = DGB_BY_ADDRESS(mixed);
    CHECK_STATUS(status_of(&args), DAGBLAS_NULL_A);
}

static void each_array_has_its_own_statuses(void)
{
    for (dgb_role role = DGB_A; role < DGB_ROLES; role++) {
        char expected[32];
        snprintf(expected, sizeof expected, "%s is NULL", dgb_role_name(role));
        CHECK(strcmp(dagblas_status_string(dgb_role_status(DAGBLAS_NULL_A, role)), expected) == 0);
    }
    CHECK(strcmp(dagblas_status_string((dagblas_status)-1), "unknown status") == 0);
    CHECK(strcmp(dagblas_status_string((dagblas_status)99), "unknown status") == 0);
}

int main(int argc, char **argv)
{
    static const test_case cases[] = {
        TEST_CASE(batches_are_refused_just_when_they_overlap),
        TEST_CASE(different_buffers_never_overlap),
        TEST_CASE(extreme_sizes_are_refused_or_addressable),
        TEST_CASE(a_list_of_equal_scalars_counts_as_one),
        TEST_CASE(each_array_has_its_own_statuses),
    };
    return test_main(argc, argv, cases, COUNT_OF(cases));
}
