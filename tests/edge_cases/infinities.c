/* Inf and NaN. Every worker takes them through the formula as it is written: it skips no term, adds
 * none, and turns no real factor into a complex one. */
#include "tests/edge_cases/cases.h"
#include "tests/edge_cases/example.h"

static test_number half_infinite(void)
{
    return test_complex(INFINITY, 1);
}

static void apply_unit_diagonal(const entry *e)
{
    trial *t = begin(e, (problem){.diag = DAGBLAS_UNIT, .m = 1, .n = 1, .alpha = 1});
    give(output_of(e, t->problems), VALUES(half_infinite()));
    expect(output_of(e, t->problems), VALUES(half_infinite()));
    finish(t);
}

/* The product adds nothing. */
static void scale_by_two(const entry *e)
{
    trial *t = begin(e, (problem){.m = 1, .n = 1, .k = 1, .alpha = 1, .beta = 2});
    give_all_inputs(t, 0);
    give(output_of(e, t->problems), VALUES(half_infinite()));
    expect(output_of(e, t->problems), VALUES(test_complex(INFINITY, 2)));
    finish(t);
}

/* The square of a real number overflows, and its imaginary part stays 0. */
static void overflow(const entry *e)
{
    trial *t = begin(e, (problem){.m = 1, .n = 1, .k = 1, .alpha = 1});
    give_all_inputs(t, test_real_type(e->type) == DAGBLAS_DOUBLE ? 0x1p600L : 0x1p70L);
    expect(output_of(e, t->problems), VALUES(INFINITY));
    finish(t);
}

void real_factors_leave_the_other_part_alone(void)
{
    for_entries("trsm trsm_batch* trmm trsv tbsv tpsv trmv tbmv tpmv", apply_unit_diagonal);
    for_entries("gemm gemmt symm hemm syrk syr2k gemv gbmv hemv axpby", scale_by_two);
    for_entries("cgemm zgemm csyrk zsyrk cherk zherk cgemv zgemv", overflow);
}

static void update_by_zero_and_nan(const entry *e)
{
    trial *t = begin(e, (problem){.n = 2, .alpha = 1});
    const problem *p = t->problems;
    give(&p->x, VALUES(0, NAN));
    for (int64_t i = 0; i < 3; i++) {
        operand_fill(&p->a, i > 0, i > 1, 0);
        operand_assign(&p->a, i > 0, i > 1,
                       (estimate){i > 0 ? test_round(e->type, test_complex(NAN, NAN)) : 0, 0});
    }
    finish(t);
}

void zeros_do_not_hide_nan(void)
{
    for_entries("syr spr her hpr", update_by_zero_and_nan);
}

/* ---- Any routine, with one such number among its inputs ---- */

static bool is_filled(const array *memory, int64_t index)
{
    return memory->states[index] & FILLED;
}

static void plant(trial *t, array *memory, test_number value)
{
    int64_t index = test_random_between(&t->random, 0, memory->length - 1);
    for (int64_t step = 0; step < memory->length && !is_filled(memory, index); step++)
        index = (index + 1) % memory->length;
    if (is_filled(memory, index))
        array_fill(memory, index, value);
}

static void sow_zeros(trial *t, array *memory, int64_t rarity)
{
    for (int64_t i = 0; i < memory->length; i++)
        if (is_filled(memory, i) && test_random_one_in(&t->random, rarity))
            array_fill(memory, i, 0);
}

/* The scalars are real, since with others it matters which factor they are applied to first. */
static void try_with_special(const entry *e, int number)
{
    static const double scalars[] = {1, 1, -1, 2};
    trial *t = trial_create(e, number % 4 == 0 ? MEDIUM : PLAIN,
                            (uint64_t)(e - entries) << 16 | (uint64_t)number);
    trial_draw(t, (int)test_random_between(&t->random, 0, 1 << 20), 1);
    problem *p = t->problems;
    p->alpha = t->groups->alpha = scalars[test_random_between(&t->random, 0, 3)];
    p->beta = t->groups->beta = scalars[test_random_between(&t->random, 0, 3)];
    trial_predict(t);
    for (array *memory = t->arrays; memory < t->arrays + t->array_count; memory++) {
        array_forget_writes(memory);
        if (number % 3 > 0 && !(p->family->is_solve && memory == p->a.array))
            sow_zeros(t, memory, number % 3);
    }
    const test_number specials[] = {half_infinite(), test_complex(1, -INFINITY),
                                    test_complex(NAN, 1)};
    plant(t, &t->arrays[test_random_between(&t->random, 0, t->array_count - 1)],
          specials[test_random_between(&t->random, 0, 2)]);
    finish_by_reference(t);
}

static void try_specials(const entry *e)
{
    enum { TRIALS = 48 };
    for (int number = 0; number < TRIALS; number++)
        try_with_special(e, number);
}

void infinities_and_nan_go_where_the_formula_takes_them(void)
{
    for_entries("axpy axpby scal omatcopy level2 level3", try_specials);
}
