/* What a routine must not read, and what it must not leave behind. */
#include "tests/edge_cases/cases.h"
#include "tests/edge_cases/example.h"

#include <string.h>

#define NOT_A_NUMBER test_complex(NAN, NAN)
#define INFINITE test_complex(INFINITY, INFINITY)

static void overwrite_output(const entry *e)
{
    const test_number old[] = {NOT_A_NUMBER, INFINITE};
    for (size_t i = 0; i < COUNT_OF(old) && entry_find(e, "beta") >= 0; i++) {
        trial *t = begin(e, (problem){.m = 2, .n = 3, .k = 2, .alpha = 1, .beta = 0});
        give_all(output_of(e, t->problems), old[i]);
        finish_by_reference(t);
    }
}

void zero_beta_does_not_read_the_output(void)
{
    for_entries("*", overwrite_output);
}

static void scale_only(const entry *e)
{
    trial *t = begin(e, (problem){.m = 2, .n = 2, .k = 2, .alpha = 0, .beta = 2});
    give_all_inputs(t, NOT_A_NUMBER);
    give(&t->problems->c, VALUES(1, 2, 3, 4));
    expect(&t->problems->c, VALUES(2, 4, 6, 8));
    finish(t);
}

static void ignore_inputs(const entry *e)
{
    /* sdsdot's alpha is added. */
    if (entry_find(e, "alpha") < 0 || entry_matches(e, "sdsdot"))
        return;
    trial *t = begin(e, (problem){.m = 2, .n = 3, .k = 2, .alpha = 0, .beta = 2});
    give_all_inputs(t, INFINITE);
    finish_by_reference(t);
}

void zero_alpha_does_not_read_the_inputs(void)
{
    for_entries("gemm gemm_batch* symm hemm", scale_only);
    for_entries("*", ignore_inputs);
}

static void scale_by_zero(const entry *e)
{
    trial *t = begin(e, (problem){.n = 3, .alpha = 0});
    give(&t->problems->x, VALUES(NOT_A_NUMBER, INFINITE, 5));
    expect(&t->problems->x, VALUES(NOT_A_NUMBER, NOT_A_NUMBER, 0));
    finish(t);
}

/* A real alpha scales each part alone, so an infinite one does not spoil the other. */
static void scale_parts(const entry *e)
{
    trial *t = begin(e, (problem){.n = 1, .alpha = 2});
    give(&t->problems->x, VALUES(test_complex(INFINITY, 1)));
    expect(&t->problems->x, VALUES(test_complex(INFINITY, 2)));
    finish(t);
}

void scal_by_zero_multiplies(void)
{
    for_entries("scal", scale_by_zero);
    for_entries("csscal zdscal", scale_parts);
}

static void use_unit_lower(const entry *e)
{
    const bool is_level2 = entry_matches(e, "level2"), solves = !entry_matches(e, "trm?");
    trial *t =
        begin(e, (problem){.diag = DAGBLAS_UNIT, .m = 3, .n = is_level2 ? 3 : 1, .alpha = 1});
    const values x = VALUES(1, 2, 3), ax = VALUES(1, 4, 14);
    give(&t->problems->a, VALUES(NAN, 2, 3, NAN, NAN, 4, NAN, NAN, NAN));
    give(output_of(e, t->problems), solves ? ax : x);
    expect(output_of(e, t->problems), solves ? x : ax);
    finish(t);
}

void other_triangle_and_unit_diagonal_are_not_read(void)
{
    for_entries("trsm trsm_batch* trsv trmm trmv", use_unit_lower);
}

/* The first call leaves NaN in any workspace and any reused tile. */
static void follow_nan(const entry *e)
{
    trial *t = begin(e, (problem){.m = 72, .n = 72, .k = 72, .alpha = 2, .beta = 2});
    give_all_inputs(t, NOT_A_NUMBER);
    CHECK(trial_call(t));
    trial_destroy(t);
    finish_by_reference(begin(e, (problem){.m = 69, .n = 67, .k = 65, .alpha = 2}));
    finish_by_reference(begin(e, (problem){.m = 72, .n = 72, .k = 72, .alpha = 2}));
}

void old_scratch_is_not_read(void)
{
    for_entries("level3 gemv symv trmv trsv dot nrm2 amax lange nrm2_cols dot_matrix", follow_nan);
}

/* The engine passes NULL for each empty array. */
static void scale_without_product(const entry *e)
{
    trial *t = begin(e, (problem){.m = 2, .n = 2, .k = 0, .alpha = 1, .beta = 2});
    give(&t->problems->c, VALUES(1, 2, 3, 4));
    expect(&t->problems->c, VALUES(2, 4, 6, 8));
    finish(t);
}

static void empty_each_size(const entry *e)
{
    for (int i = 0; i < e->parameter_count; i++) {
        const parameter *which = &e->parameters[i];
        if (which->invalid < DAGBLAS_INVALID_M || which->invalid > DAGBLAS_INVALID_K)
            continue;
        problem given = {.m = 2, .n = 2, .k = 2, .k2 = -1, .alpha = 3, .beta = 2};
        *integer_of(&given, which) = 0;
        finish_by_reference(begin(e, given));
    }
    if (e->batching != SINGLE)
        finish(begin_batch(e, (problem){.m = 2, .n = 2, .k = 2, .alpha = 1}, 0));
}

void empty_sizes_succeed(void)
{
    for_entries("gemm gemm_batch*", scale_without_product);
    for_entries("*", empty_each_size);
}

/* Each of these adds v v^H, with v = (1 + 2i, 3 + 4i), times the weight. */
static trial *begin_hermitian_update(const entry *e, double weight)
{
    const bool has_two_terms = entry_find(e, "y") >= 0 || entry_find(e, "b") >= 0;
    trial *t =
        begin(e, (problem){.n = 2, .k = 1, .alpha = weight / (1 + has_two_terms), .beta = 1});
    const problem *p = t->problems;
    const values v = VALUES(1 + 2 * I, 3 + 4 * I);
    const bool is_level3 = entry_matches(e, "level3");
    give(is_level3 ? &p->a : &p->x, v);
    if (has_two_terms)
        give(is_level3 ? &p->b : &p->y, v);
    operand_fill(output_of(e, p), 0, 0, 1 + 5 * I);
    operand_fill(output_of(e, p), 1, 0, 0);
    operand_fill(output_of(e, p), 1, 1, 2 + 7 * I);
    return t;
}

static void update_hermitian(const entry *e)
{
    trial *t = begin_hermitian_update(e, 1);
    const operand *c = output_of(e, t->problems);
    operand_assign(c, 0, 0, (estimate){6, 0});
    operand_assign(c, 1, 0, (estimate){11 - 2 * I, 0});
    operand_assign(c, 1, 1, (estimate){27, 0});
    finish(t);
    /* The quick return changes nothing. */
    finish(begin_hermitian_update(e, 0));
}

void hermitian_diagonals_become_real(void)
{
    for_entries("herk her2k her hpr her2 hpr2", update_hermitian);
}

/* The input stays as the engine makes it: signalling NaNs, which any arithmetic would change. */
static void copy_poison(const entry *e)
{
    trial *t = begin(e, (problem){.m = 1, .n = 5, .alpha = 1});
    const operand *to = output_of(e, t->problems);
    const array *from = &t->arrays[0];
    array_fill_run(to->array, to->offset, 5, 0);
    CHECK(trial_call(t) && from->length == to->array->length);
    CHECK_THAT(memcmp(from->before, to->array->after, array_bytes(from)) == 0,
               "%s changed the bits of a NaN", e->name);
    trial_destroy(t);
}

void copies_keep_every_bit(void)
{
    for_entries("copy swap copy_matrix omatcopy", copy_poison);
}
