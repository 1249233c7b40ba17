/* Inputs that LAPACK libraries are known to get wrong, with the results of the reference LAPACK. */
#include "tests/edge_cases/example.h"
#include "tests/lapack/routines.h"

#include <stdlib.h>

/* For the runtime: each example is tried whole, and in tiles of this edge. */
static int64_t tile;

static void for_routines(const char *pattern, int64_t small_tile, void (*test)(const entry *e))
{
    for (const entry *e = entries; e < entries + entry_count; e++) {
        if (!entry_matches(e, pattern) || backend_skips(e))
            continue;
        tile = 0;
        test(e);
        tile = small_tile;
        if (tile > 0 && !backend_uses_buffers)
            test(e);
    }
}

static void run(trial *t, int64_t info)
{
    t->tile = tile;
    if (entry_find(t->entry, "info") >= 0)
        expect(&t->problems->info, VALUES(info));
    const dagblas_status status = call_for_status(t);
    CHECK_THAT(status == status_for_info(t->entry, info), "%s gave the status %d: %s",
               t->entry->name, (int)status, t->notes);
}

static void check(trial *t)
{
    if (!trial_is_right(t)) {
        trial_print(t);
        FAIL("%s is wrong", t->entry->name);
    }
    trial_destroy(t);
}

/* A failed Cholesky may leave anything in its triangle. */
static void allow_unfinished(const problem *p)
{
    operand triangle = p->a;
    triangle.structure = TRIANGULAR;
    allow_changes(&triangle);
}

static void factor_with_two_flaws(const entry *e)
{
    trial *t = begin(e, (problem){.n = 150});
    const matrix a = zeros(150, 150);
    for (int64_t i = 0; i < a.rows; i++)
        AT(a, i, i) = i + 1 == 100 || i + 1 == 140 ? -1 : 1;
    give_matrix(&t->problems->a, a);
    free(a.elements);
    run(t, 100);
    allow_unfinished(t->problems);
    check(t);
}

static void info_is_global_and_the_first(void)
{
    for_routines("potrf", 33, factor_with_two_flaws);
    for_routines("potrf", 100, factor_with_two_flaws);
}

static void solve_with_nan(const entry *e)
{
    trial *t = begin(e, (problem){.n = 2, .k = 1});
    give(&t->problems->a, VALUES(4, 2, 2, NAN));
    give(&t->problems->b, VALUES(1, 2));
    run(t, 2);
    allow_unfinished(t->problems);
    check(t);
}

static void nan_is_no_positive_pivot(void)
{
    for_routines("posv", 1, solve_with_nan);
}

static void factor_each_triangle(const entry *e)
{
    trial *t = begin(e, (problem){.n = 2, .uplo = DAGBLAS_LOWER});
    give(&t->problems->a, VALUES(4, 2, 20, 5));
    expect(&t->problems->a, VALUES(2, 1, 20, 2));
    run(t, 0);
    check(t);

    t = begin(e, (problem){.n = 2, .uplo = DAGBLAS_UPPER});
    give(&t->problems->a, VALUES(4, 2, 20, 5));
    run(t, 2);
    allow_unfinished(t->problems);
    check(t);
}

static void only_one_triangle_counts(void)
{
    for_routines("potrf", 1, factor_each_triangle);
}

static void factor_three(const entry *e)
{
    trial *t = begin_batch(e, (problem){.n = 2}, 3);
    const problem *p = t->problems;
    give(&p[0].a, VALUES(4, 2, 2, 5));
    give(&p[1].a, VALUES(1, 1, 1, 1));
    give(&p[2].a, VALUES(9, 3, 3, 5));
    expect(&p[0].a, VALUES(2, 1, 2, 2));
    expect(&p[2].a, VALUES(3, 1, 3, 2));
    expect(&p->info, VALUES(0, 2, 0));
    run(t, 0);
    allow_unfinished(&p[1]);
    check(t);
}

static void a_member_fails_alone(void)
{
    for_routines("potrf_batch*", 1, factor_three);
}

static void check_lu(const entry *e, problem shape, values a, values lu, values pivots,
                     int64_t info)
{
    trial *t = begin(e, shape);
    give(&t->problems->a, a);
    expect(&t->problems->a, lu);
    expect(&t->problems->ipiv, pivots);
    run(t, info);
    check(t);
}

/* Its reciprocal overflows. Only doubles must have subnormal numbers on a device. */
static void factor_tiny_pivot(const entry *e)
{
    const long double t = 0x1p-1060L;
    check_lu(e, (problem){.m = 2, .n = 2}, VALUES(t, 2 * t, 1, 4), VALUES(2 * t, 0.5, 4, -1),
             VALUES(1, 1), 0);
}

static void tiny_pivots_divide(void)
{
    for_routines("[dz]getrf*", 1, factor_tiny_pivot);
}

static void factor_zero_column(const entry *e)
{
    check_lu(e, (problem){.m = 3, .n = 3}, VALUES(0, 0, 0, 1, 2, 4, 1, 3, 2),
             VALUES(0, 0, 0, 1, 4, 0.5, 1, 2, 2), VALUES(0, 2, 2), 1);
}

static void a_zero_pivot_does_not_stop_lu(void)
{
    for_routines("getrf*", 1, factor_zero_column);
    for_routines("gesv", 1, factor_zero_column);
}

static void factor_nan(const entry *e)
{
    static const int64_t heights[] = {8, 300};
    for (size_t h = 0; h < COUNT_OF(heights); h++) {
        trial *t = begin(e, (problem){.m = heights[h], .n = 8});
        const problem *p = t->problems;
        give_all(&p->a, NAN);
        run(t, 0);
        for (int64_t i = 0; i < p->n; i++) {
            const long double pivot = creall(operand_computed(&p->ipiv, i, 0));
            CHECK_THAT(pivot >= i && pivot < p->m, "%s has the pivot %Lg", e->name, pivot);
        }
        allow_changes(&p->a);
        allow_changes(&p->ipiv);
        check(t);
    }
}

static void nan_gives_no_wild_pivot(void)
{
    for_routines("getrf*", 3, factor_nan);
}

static void factor_rectangle(const entry *e)
{
    check_lu(e, (problem){.m = 2, .n = 3}, VALUES(1, 2, 3, 4, 5, 6), VALUES(2, 0.5, 4, 1, 6, 2),
             VALUES(1, 1), 0);
}

static void rectangles_are_factored(void)
{
    for_routines("getrf*", 1, factor_rectangle);
}

static void solve_for_nothing(const entry *e)
{
    check_lu(e, (problem){.n = 2}, VALUES(1, 2, 3, 4), VALUES(2, 0.5, 4, 1), VALUES(1, 1), 0);
}

static void no_right_hand_side_still_factors(void)
{
    for_routines("gesv", 1, solve_for_nothing);
}

static void invert_near_singular(const entry *e)
{
    trial *t = begin(e, (problem){.n = 2});
    give(&t->problems->a, VALUES(2, 1, 99, 0));
    run(t, 2);
    check(t);

    const long double tiny = test_real_type(e->type) == DAGBLAS_DOUBLE ? 0x1p-100L : 0x1p-50L;
    t = begin(e, (problem){.n = 2});
    give(&t->problems->a, VALUES(tiny, 0, 99, 1));
    expect(&t->problems->a, VALUES(1 / (tiny * tiny), 0, 99, 1));
    run(t, 0);
    check(t);
}

static void only_zero_is_singular(void)
{
    for_routines("potri", 1, invert_near_singular);
}

/* As in laswp, a pivot that is not a row swaps nothing. */
static void solve_with_wild_pivots(const entry *e)
{
    const bool inverts = entry_matches(e, "getri");
    trial *t = begin(e, (problem){.n = 2, .k = 1});
    const problem *p = t->problems;
    give(&p->a, VALUES(2, 0, 0, 4));
    give(&p->ipiv, VALUES(-1, 0x1p32L));
    if (!inverts)
        give(&p->b, VALUES(1, 1));
    expect(inverts ? &p->a : &p->b, inverts ? VALUES(0.5, 0, 0, 0.25) : VALUES(0.5, 0.25));
    run(t, 0);
    check(t);
}

static void wild_pivots_stay_inside_the_arrays(void)
{
    for_routines("getr[si]*", 1, solve_with_wild_pivots);
}

/* More problems than the 65,535 that some devices allow along a dimension of a launch. */
static void run_many_problems(const entry *e)
{
    trial *t = begin_batch(e, (problem){.m = 2, .n = 2, .k = 1}, 66000);
    CHECK(try_flavour(t, takes_flavour(e, FLAWED) ? FLAWED : RANDOM));
    trial_destroy(t);
}

static void batches_have_no_launch_limit(void)
{
    for_routines("d??trf_batch_strided", 0, run_many_problems);
}

int main(int argc, char **argv)
{
    static const test_case cases[] = {TEST_CASE(info_is_global_and_the_first),
                                      TEST_CASE(nan_is_no_positive_pivot),
                                      TEST_CASE(only_one_triangle_counts),
                                      TEST_CASE(a_member_fails_alone),
                                      TEST_CASE(tiny_pivots_divide),
                                      TEST_CASE(a_zero_pivot_does_not_stop_lu),
                                      TEST_CASE(nan_gives_no_wild_pivot),
                                      TEST_CASE(rectangles_are_factored),
                                      TEST_CASE(no_right_hand_side_still_factors),
                                      TEST_CASE(only_zero_is_singular),
                                      TEST_CASE(wild_pivots_stay_inside_the_arrays),
                                      TEST_CASE(batches_have_no_launch_limit)};
    backend_open();
    const int result = test_main(argc, argv, cases, COUNT_OF(cases));
    backend_close();
    return result;
}
