/* Bad arguments to the entries of dagblas.h. */
#include "dagblas.h"
#include "tests/arguments/probe.h"
#include "tests/support/check.h"

/* Holds back a call's output for as long as the acquire of its input is open. */
static double gate[1], pending[64];

static void point_at_pending_output(probe *p)
{
    if (p->which->kind != SCALAR || !scalar_is_by_address(p->entry, p->which))
        return;
    const bool is_alpha = p->which->null == DAGBLAS_NULL_ALPHA;
    p->argument->address = pending;
    expect_refusal(p, is_alpha ? DAGBLAS_ALPHA_NOT_READY : DAGBLAS_BETA_NOT_READY, p->which->name);
}

static void scalars_that_are_not_ready(void)
{
    const dagblas_region region = dagblas_vector(DAGBLAS_DOUBLE, 1, gate, 1);
    dagblas_request *request = NULL;
    CHECK_OK(dagblas_acquire(NULL, region, DAGBLAS_READ_WRITE, &request));
    CHECK_OK(dagblas_wait(&request));
    CHECK_OK(dagblas_dcopy(NULL, COUNT_OF(pending), gate, 0, pending, 1, &request));

    for_each_parameter(point_at_pending_output);

    CHECK_OK(dagblas_release(NULL, region));
    CHECK_OK(dagblas_wait(&request));
}

int main(int argc, char **argv)
{
    /* The last case runs a task, which the others would take for a refused call's. */
    static const test_case cases[] = {COMMON_CASES, TEST_CASE(scalars_that_are_not_ready)};
    backend_open();
    const int result = test_main(argc, argv, cases, COUNT_OF(cases));
    backend_close();
    return result;
}
