/* The benchmark passes our results on whole matrices, and fails them after one element is spoiled.
 */
#include "bench/library.h"
#include "bench/verify.h"

#include "tests/support/check.h"
#include "tests/support/element.h"

static void check_problem(problem p)
{
    if (!is_on_whole_matrices(p.routine) || !problem_complete(&p))
        return;
    verifier v;
    CHECK(verifier_create(&v, &p) && space_load(&ordinary_memory, &p));
    trial t = {.problem = &p, .arrays = ordinary_memory.arrays};
    call_begin(&t.call, our_runtime.find(&p));
    CHECK(our_runtime.begin(&t) && call_finish(&t.call) && our_runtime.submit(&t) &&
          our_runtime.wait(&t) && our_runtime.end(&t));
    void *result = ordinary_memory.arrays[C];
    CHECK_THAT(verifier_error(&v, result) <= 1, "%s fails", problem_name(&p).text);

    const operand *c = &p.operands[C];
    const int64_t last = operand_elements(c) - 1;
    const test_number right = test_load(c->type, result, last);
    const long double change = 1024 * test_roundoff(c->type) * (1 + cabsl(right));
    test_store(c->type, result, last, right + change);
    CHECK_THAT(verifier_error(&v, result) > 1, "%s passes when spoiled", problem_name(&p).text);
    verifier_destroy(&v);
}

static void every_case(void)
{
    CHECK(!library_open(&our_runtime));
    problem p = {.data = DATA_MALLOC, .m = 13, .n = 7, .calls = 1};
    for (p.routine = routines; p.routine < routines + routine_count; p.routine++)
        for (int i = 0; i < PRECISIONS * 9; i++) {
            p.type = (dagblas_type)(i / 9);
            p.side = "LR"[i % 2];
            p.trans_a = "NTC"[i % 3];
            p.trans_b = "NTC"[i / 3 % 3];
            check_problem(p);
        }
}

int main(int argc, char **argv)
{
    static const test_case cases[] = {TEST_CASE(every_case)};
    return test_main(argc, argv, cases, COUNT_OF(cases));
}
