/* Norms, sums and searches. */
#include "tests/edge_cases/cases.h"
#include "tests/edge_cases/example.h"

static trial *begin_reduction(const entry *e, int64_t n, int64_t inc, values x)
{
    trial *t = begin(e, (problem){.n = n, .x.step = inc});
    t->problems->x.step = inc; /* also if it is 0 */
    give(&t->problems->x, x);
    return t;
}

static void reduce(const entry *e, int64_t n, int64_t inc, values x, long double wanted)
{
    trial *t = begin_reduction(e, n, inc, x);
    expect(&t->problems->result, VALUES(wanted));
    finish(t);
}

static void reduce_about(const entry *e, int64_t n, int64_t inc, values x, long double wanted)
{
    trial *t = begin_reduction(e, n, inc, x);
    expect_about(&t->problems->result, wanted);
    finish(t);
}

static void norm_with_odd_increments(const entry *e)
{
    reduce(e, 2, -1, VALUES(3, 4), 5);
    reduce(e, 4, 0, VALUES(3), 6);
}

static void sum_with_odd_increments(const entry *e)
{
    reduce(e, 2, -2, VALUES(3, NAN, 4), 7);
    reduce(e, 4, 0, VALUES(3), 12);
}

static void add_into_one_element(const entry *e)
{
    trial *t = begin(e, (problem){.n = 3, .alpha = 2, .x.step = -1});
    t->problems->y.step = 0;
    give(&t->problems->x, VALUES(1, 2, 3));
    give(&t->problems->y, VALUES(10));
    expect(&t->problems->y, VALUES(22));
    finish(t);
}

void increments_may_be_negative_or_zero(void)
{
    for_entries("nrm2", norm_with_odd_increments);
    for_entries("asum sum", sum_with_odd_increments);
    for_entries("axpy", add_into_one_element);
}

static void norm_of_extremes(const entry *e)
{
    /* The squares of all these are out of range. The last two are close to its very ends. */
    static const long double scales[][4] = {
        [DAGBLAS_HALF] = {256, 0x1p-13, 0x1p13, 0x1p-24},
        [DAGBLAS_FLOAT] = {1e20, 1e-30, 0x1p125, 0x1p-126},
        [DAGBLAS_DOUBLE] = {1e200, 1e-300, 0x1p1021, 0x1p-1074}};
    const test_number turn = test_is_complex(e->type) ? I : 1;
    for (size_t i = 0; i < COUNT_OF(scales[0]); i++) {
        const long double scale = scales[test_real_type(e->type)][i];
        reduce_about(e, 1, 1, VALUES(scale), scale);
        reduce_about(e, 2, 1, VALUES(3 * scale, 4 * scale * turn), 5 * scale);
    }
    const long double *own = scales[test_real_type(e->type)];
    reduce_about(e, 4, 1, VALUES(own[1], 3 * own[2], 1, 4 * own[2]), 5 * own[2]);
    reduce(e, 3, 1, VALUES(-INFINITY, 0, 0), INFINITY);
    reduce(e, 3, 1, VALUES(INFINITY, 1, -INFINITY), INFINITY);
    reduce(e, 3, 1, VALUES(0, NAN, 0), NAN);
    reduce(e, 3, 1, VALUES(0, 0, 0), 0);
}

void norms_neither_overflow_nor_underflow(void)
{
    for_entries("nrm2", norm_of_extremes);
}

/* A running sum in float stops growing at 2^24. */
static void sum_many_ones(const entry *e)
{
    const bool is_norm = entry_matches(e, "nrm2");
    trial *t = begin(e, (problem){.n = 1 << 25});
    give_all_inputs(t, 1);
    if (is_norm)
        expect_about(&t->problems->result, sqrtl(1 << 25));
    else
        expect(&t->problems->result, VALUES(33554432));
    finish(t);
}

void long_sums_keep_their_small_terms(void)
{
    for_entries("sasum ssum sdot snrm2", sum_many_ones);
}

/* A running sum in half stops growing at 2048. One that is rounded after each odd tile drifts. */
static void sum_ones_in_half(const entry *e)
{
    const bool is_level3 = entry_find(e, "k") >= 0;
    const int64_t terms = entry_matches(e, "syr2k") ? 2 : 1;
    for (int64_t length = 4096; length <= 4099; length += 3) {
        trial *t =
            begin(e, (problem){.m = 1, .n = is_level3 ? 1 : length, .k = length, .alpha = 1});
        t->tile = 255;
        give_all_inputs(t, 1);
        expect(output_of(e, t->problems), VALUES(terms * length));
        finish(t);
    }
}

void half_sums_in_float(void)
{
    for_entries("hgemv* hdot hasum hsum hgemm* hsyrk hsyr2k", sum_ones_in_half);
}

static void find_largest(const entry *e)
{
    reduce(e, 3, 2, VALUES(1, 9, 2, 9, 3), 2);
    reduce(e, 3, -2, VALUES(1, 9, 2, 9, 3), 0);
    reduce(e, 4, 1, VALUES(1, 7, 3, 7), 1);
    reduce(e, 3, 1, VALUES(1, INFINITY, INFINITY), 1);
    if (test_is_complex(e->type))
        reduce(e, 2, 1, VALUES(3, 2 + 2 * I), 1);
}

static void find_smallest(const entry *e)
{
    reduce(e, 3, 2, VALUES(3, 0, 2, 0, 1), 2);
    reduce(e, 4, 1, VALUES(7, 1, 3, 1), 1);
    if (test_is_complex(e->type))
        reduce(e, 2, 1, VALUES(2 + 2 * I, 3), 1);
}

/* No element beats the value that a search might start from. */
static void find_among_equals(const entry *e)
{
    reduce(e, 3, 1, VALUES(INFINITY, INFINITY, INFINITY), 0);
    reduce(e, 3, 1, VALUES(-INFINITY, -INFINITY, -INFINITY), 0);
    reduce(e, 3, 1, VALUES(-0.0, 0, -0.0), 0);
}

void searches_count_elements_and_take_the_first(void)
{
    for_entries("amax max", find_largest);
    for_entries("amin min", find_smallest);
    for_entries("amax max amin min", find_among_equals);
}

static void find_nan(const entry *e)
{
    reduce(e, 3, 1, VALUES(0, NAN, 2), 1);
    reduce(e, 4, 1, VALUES(INFINITY, -INFINITY, NAN, NAN), 2);
    reduce(e, 2, 1, VALUES(NAN, 5), 0);
    if (test_is_complex(e->type))
        reduce(e, 3, 1, VALUES(9, test_complex(1, NAN), NAN), 1);
}

void searches_find_the_first_nan(void)
{
    for_entries("amax max amin min", find_nan);
}
