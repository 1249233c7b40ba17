/* Norms and conversions of matrices at the ends of the range, and scalars that are operands. */
#include "tests/edge_cases/cases.h"
#include "tests/edge_cases/example.h"

/* A matrix of `rest` but for two elements, which share a column, a row or neither. It is whole, and
 * then in tiles that part them. */
static void check_norms(const entry *e, test_number first, test_number second, test_number rest)
{
    enum { ROWS = 35, COLS = 3 };
    static const int places[][2] = {{ROWS - 1, 0}, {0, COLS - 1}, {ROWS - 1, COLS - 1}};
    const int64_t last_norm =
        entry_find(e, "norm") >= 0 ? DAGBLAS_NORM_FROBENIUS : DAGBLAS_NORM_MAX;
    for (int64_t norm = DAGBLAS_NORM_MAX; norm <= last_norm; norm++)
        for (size_t i = 0; i < 2 * COUNT_OF(places); i++) {
            trial *t = begin(e, (problem){.norm = norm, .m = ROWS, .n = COLS});
            t->tile = i % 2 ? 20 : 0;
            give_all(&t->problems->a, rest);
            operand_fill(&t->problems->a, 0, 0, first);
            operand_fill(&t->problems->a, places[i / 2][0], places[i / 2][1], second);
            finish_by_reference(t);
        }
}

static void norms_of_extremes(const entry *e)
{
    /* The squares of the first three are out of range. The rest lie where scaling begins. */
    static const long double scales[][5] = {
        [DAGBLAS_HALF] = {0x1p12, 0x1p-13, 0x1p-24, 1, 1},
        [DAGBLAS_FLOAT] = {0x1p124, 1e20, 1e-30, 0x1.3p38, 0x1.3p-42},
        [DAGBLAS_DOUBLE] = {0x1p1020, 1e200, 1e-300, 0x1.3p298, 0x1.3p-302}};
    const test_number turn = test_is_complex(e->type) ? test_complex(0.75, 1) : 1;
    const long double *own = scales[test_real_type(e->type)];
    for (size_t i = 0; i < COUNT_OF(scales[0]); i++)
        check_norms(e, 3 * own[i], -4 * own[i] * turn, 0);
    check_norms(e, own[2], own[0], 1);
    check_norms(e, 0, 0, 0);
}

void matrix_norms_neither_overflow_nor_underflow(void)
{
    for_entries("lange nrm2_cols", norms_of_extremes);
}

static void norms_of_non_numbers(const entry *e)
{
    check_norms(e, NAN, 9, 1);
    check_norms(e, 9, NAN, 0);
    check_norms(e, INFINITY, NAN, 1);
    check_norms(e, NAN, -INFINITY, 1);
    check_norms(e, -INFINITY, INFINITY, 1);
}

void matrix_norms_keep_nan(void)
{
    for_entries("lange nrm2_cols", norms_of_non_numbers);
}

static void convert(const entry *e, values given, values wanted)
{
    trial *t = begin(e, (problem){.m = given.count, .n = 1});
    give(&t->problems->a, given);
    expect(&t->problems->b, wanted);
    finish(t);
}

static void keep_special_values(const entry *e)
{
    const values special = VALUES(INFINITY, -INFINITY, NAN, 0, 0x1p-24, 65504);
    convert(e, special, special);
}

static void round_to_half(const entry *e)
{
    convert(e, VALUES(1 + 0x1p-11, 1 + 0x3p-11, 65519, 65520, -1e30, 0x1p-25, 0x3p-25),
            VALUES(1, 1 + 0x1p-9, 65504, INFINITY, -INFINITY, 0, 0x1p-23));
}

/* Each of the first three would become a tie as a float. */
static void round_double_to_half(const entry *e)
{
    convert(e,
            VALUES(1 + 0x1p-11 + 0x1p-40, -1 - 0x3p-11 + 0x1p-40, 65520 - 0x1p-30, 1e300, 1e-300),
            VALUES(1 + 0x1p-10, -1 - 0x1p-10, 65504, INFINITY, 0));
}

static void round_to_float(const entry *e)
{
    convert(e, VALUES(1 + 0x1p-24, 1 + 0x3p-24, 1e39, -1e300, 1e-300),
            VALUES(1, 1 + 0x1p-22, INFINITY, -INFINITY, 0));
}

void conversions_round_once(void)
{
    for_entries("lag2?", keep_special_values);
    for_entries("lag2h", round_to_half);
    for_entries("dlag2h", round_double_to_half);
    for_entries("dlag2s zlag2c", round_to_float);
}

static void add_one_matrix(const entry *e)
{
    for (int64_t trans = DAGBLAS_NO_TRANS; trans <= DAGBLAS_TRANS; trans++)
        for (int first = 0; first < 2; first++) {
            trial *t = begin(e, (problem){.transa = trans,
                                          .transb = trans,
                                          .m = 2,
                                          .n = 3,
                                          .alpha = 2 * first,
                                          .beta = 2 * !first});
            give_all(first ? &t->problems->a : &t->problems->b, test_complex(INFINITY, 1));
            give_all(first ? &t->problems->b : &t->problems->a, NAN);
            finish_by_reference(t);
        }
}

void geam_reads_no_term_whose_scalar_is_zero(void)
{
    for_entries("geam", add_one_matrix);
}

/* The vector that the ratio multiplies is NaN. */
static void update_by_zero_ratio(const entry *e)
{
    const test_number divisors[] = {0, 2, NAN};
    const bool scales_y = entry_matches(e, "aypx*");
    for (size_t i = 0; i < COUNT_OF(divisors); i++) {
        trial *t = begin(e, (problem){.n = 2, .alpha = 1, .beta = 1});
        const problem *p = t->problems;
        give(&p->p, VALUES(0));
        give(&p->q, VALUES(divisors[i]));
        give_all(scales_y ? &p->y : &p->x, NAN);
        give(scales_y ? &p->x : &p->y, VALUES(3, 4));
        expect(&p->y, VALUES(3, 4));
        finish(t);
    }
}

static void divide_by_zero(const entry *e)
{
    const bool is_update = entry_find(e, "x") >= 0;
    for (int numerator = 0; numerator < 2; numerator++) {
        trial *t = begin(e, (problem){.n = 1, .alpha = 1});
        const operand *output = output_of(e, t->problems);
        give(&t->problems->p, VALUES(numerator));
        give(&t->problems->q, VALUES(0));
        give(output, VALUES(5));
        expect(output, VALUES(numerator ? INFINITY : is_update ? 0 : NAN));
        finish(t);
    }
}

void a_zero_numerator_ends_an_update(void)
{
    for_entries("axpy_indirect aypx_indirect", update_by_zero_ratio);
    for_entries("[hsd]scal_indirect [hsd]scalar_div", divide_by_zero);
}
