/* The benchmark's verifier passes the system BLAS's results, and fails them after any one element
 * is spoiled. */
#include "bench/factor_checks.h"
#include "bench/library.h"
#include "bench/run.h"
#include "bench/vector_checks.h"
#include "bench/verify.h"

#include "tests/support/check.h"

#include <math.h>
#include <stdio.h>
#include <string.h>

static void run_system_blas(const problem *p)
{
    CHECK(!library_open(&system_blas));
    CHECK(space_load(&ordinary_memory, p));
    problem single = *p;
    char family[32];
    snprintf(family, sizeof family, "%.*s", (int)strcspn(p->routine->name, "_"), p->routine->name);
    single.routine = routine_named(family);
    single.batch = 0;
    for (int64_t member = 0; member < p->operands[C].count; member++) {
        void *arrays[OPERANDS] = {0};
        for (int name = A; name < OPERANDS; name++)
            if (p->operands[name].count > 0)
                arrays[name] = (char *)ordinary_memory.arrays[name] +
                               operand_bytes(&p->operands[name]) / (size_t)p->operands[name].count *
                                   (size_t)member;
        trial t = {.problem = &single, .arrays = arrays};
        call_begin(&t.call, system_blas.find(&single));
        CHECK(system_blas.begin(&t) && call_finish(&t.call) && system_blas.submit(&t));
    }
}

/* Adds to an element's last component: its imaginary part, if it has one that counts. */
static void spoil(const operand *c, void *array, int64_t index, double change)
{
    const precision *type = &precisions[c->type];
    const int64_t component = type->is_complex ? 2 * index + (c->structure != HERMITIAN) : index;
    if (type->real == DAGBLAS_DOUBLE)
        ((double *)array)[component] += change;
    else
        ((float *)array)[component] += (float)change;
}

static void check_spoiled(const verifier *v, int64_t index, double change)
{
    const operand *c = &v->problem->operands[C];
    const size_t size = precisions[c->type].size;
    char *array = ordinary_memory.arrays[C];
    char saved[sizeof(number)];
    memcpy(saved, array + (size_t)index * size, size);
    spoil(c, array, index, change);
    CHECK_THAT(verifier_error(v, array) > 1, "%s passes with %g added to element %d",
               problem_name(v->problem).text, change, (int)index);
    memcpy(array + (size_t)index * size, saved, size);
}

static void check_result(const problem *p)
{
    verifier v;
    CHECK(verifier_create(&v, p));
    const double error = verifier_error(&v, ordinary_memory.arrays[C]);
    CHECK_THAT(error <= 1, "%s has the error %g", problem_name(p).text, error);

    const int64_t last = operand_elements(&p->operands[C]) - 1;
    const double small = precisions[p->type].real == DAGBLAS_DOUBLE ? 1e-9 : 0.1;
    check_spoiled(&v, 0, small);
    check_spoiled(&v, last, small);
    check_spoiled(&v, last, NAN);
    verifier_destroy(&v);
}

static void check_index(const problem *p)
{
    int64_t *index = ordinary_memory.arrays[C];
    CHECK(index_error(p, index, false) == 0);
    *index = (*index + 1) % p->m;
    CHECK(index_error(p, index, false) > 1);
}

static void check_problem(problem p)
{
    if (p.routine->formula >= ITERATE || !problem_complete(&p))
        return;
    run_system_blas(&p);
    (finds_index(p.routine) ? check_index : check_result)(&p);
}

static void check_all_routines(problem p)
{
    for (p.routine = routines; p.routine < routines + routine_count; p.routine++)
        for (p.type = DAGBLAS_FLOAT; p.type <= DAGBLAS_COMPLEX_DOUBLE; p.type++)
            check_problem(p);
}

static void every_case(void)
{
    for (int i = 0; i < 36; i++)
        check_all_routines((problem){.m = 13,
                                     .n = 7,
                                     .k = 19,
                                     .batch = 3,
                                     .calls = 1,
                                     .side = "LR"[i % 2],
                                     .uplo = "LU"[i / 2 % 2],
                                     .trans_a = "NTC"[i / 4 % 3],
                                     .trans_b = "NTC"[i / 12],
                                     .scalars = (scalar_kind)((i + i / 12) % SCALAR_KINDS)});
}

static void sizes_that_take_several_threads(void)
{
    check_all_routines((problem){.m = 531,
                                 .n = 260,
                                 .k = 33,
                                 .batch = 3,
                                 .calls = 1,
                                 .side = 'L',
                                 .uplo = 'U',
                                 .trans_a = 'N',
                                 .trans_b = 'T'});
}

static void run_ours(problem *p)
{
    CHECK(problem_complete(p) && !library_open(&our_runtime) && space_load(&ordinary_memory, p));
    trial t = {.problem = p, .arrays = ordinary_memory.arrays};
    double seconds = 0;
    call_begin(&t.call, our_runtime.find(p));
    CHECK(our_runtime.begin(&t) && call_finish(&t.call) &&
          run_calls(&our_runtime, &t, 1, &seconds) && our_runtime.end(&t));
}

static void check_factorisation(problem p)
{
    run_ours(&p);
    verifier v;
    CHECK(verifier_create(&v, &p));
    void *result = ordinary_memory.arrays[C];
    int64_t *swaps = ordinary_memory.arrays[B];
    CHECK(factor_error(&v, result, (pivots){swaps, false}) <= 1);
    const double small = precisions[p.type].real == DAGBLAS_DOUBLE ? 1e-9 : 0.1;
    const int64_t index = p.uplo == 'U' ? p.m : 1;
    spoil(&p.operands[C], result, index, small);
    CHECK(factor_error(&v, result, (pivots){swaps, false}) > 1);
    spoil(&p.operands[C], result, index, -small);
    if (p.routine->formula == LU) {
        swaps[0] = !swaps[0];
        CHECK(factor_error(&v, result, (pivots){swaps, false}) > 1);
    }
    verifier_destroy(&v);
}

static void factorisations(void)
{
    problem p = {.data = DATA_MALLOC, .batch = 3, .calls = 1};
    for (p.routine = routines; p.routine < routines + routine_count; p.routine++)
        for (int i = 0; i < 8 && is_factorisation(p.routine); i++) {
            p.type = (dagblas_type)(DAGBLAS_FLOAT + i / 2);
            p.uplo = "LU"[i % 2];
            p.m = i % 2 ? 13 : 7;
            p.n = i % 2 ? 7 : 13;
            check_factorisation(p);
        }
}

static void solves_and_inverses(void)
{
    for (const routine *r = routines; r < routines + routine_count; r++)
        for (int i = 0; i < 24 && is_lapack(r) && !is_factorisation(r); i++) {
            problem p = {.routine = r,
                         .type = (dagblas_type)(DAGBLAS_FLOAT + i / 6),
                         .data = DATA_MALLOC,
                         .m = 13,
                         .n = i % 2 ? 7 : 19,
                         .batch = 3,
                         .calls = 1,
                         .uplo = "LU"[i % 2],
                         .trans_a = "NTC"[i % 3]};
            run_ours(&p);
            check_result(&p);
        }
}

static void half_arrays_hold_their_contents_exactly(void)
{
    enum { ORDER = 20 };
    const operand x = {ORDER, ORDER, 1, DAGBLAS_HALF, .structure = TRIANGULAR};
    dagblas_half array[ORDER * ORDER];
    number stored[COUNT_OF(array)], generated[COUNT_OF(array)];
    operand_fill(&x, array);
    array[0] = 0xc100;
    operand_read(&x, array, 0, COUNT_OF(array), stored);
    operand_read(&x, NULL, 0, COUNT_OF(array), generated);
    CHECK(stored[0] == -2.5);
    for (size_t i = 1; i < COUNT_OF(array); i++)
        CHECK(stored[i] == generated[i]);
}

int main(int argc, char **argv)
{
    static const test_case cases[] = {TEST_CASE(every_case), TEST_CASE(factorisations),
                                      TEST_CASE(solves_and_inverses),
                                      TEST_CASE(sizes_that_take_several_threads),
                                      TEST_CASE(half_arrays_hold_their_contents_exactly)};
    return test_main(argc, argv, cases, COUNT_OF(cases));
}
