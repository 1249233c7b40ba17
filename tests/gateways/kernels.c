/* libdagblas beside a libdagblas_cl of another build, and the other way round. */
#include "dagblas.h"
#include "dagblas_cl.h"
#include "tests/gateways/refusal.h"

#ifndef OTHER_IS_RELEASED
/* A table with nothing to call. */
const void *__wrap_dagblas_cl_internal_versioned_gateway(void)
{
    static const char *const version = OTHER_VERSION;
    return (const void *)&version;
}
#endif

static void the_runtime_does_not_start(void)
{
    const char *culprit = "libdagblas_cl (" OTHER_VERSION ")";
    const double x = 2;
    double y = 3;
    check_refusal(dagblas_init(), culprit);
    check_refusal(dagblas_daxpy(NULL, 1, 1, &x, 1, &y, 1, NULL), culprit);
    CHECK(y == 3);
    CHECK(dagblas_malloc(64) == NULL);
    CHECK_STATUS(dagblas_finalize(), DAGBLAS_NOT_INITIALIZED);
}

static void a_released_runtime_launches_nothing(void)
{
    enum { LAUNCH = 0, MESSAGE_BUFFER = 4 };
    typedef dagblas_status launch(const void *, cl_command_queue, cl_event *, bool *);
    const void *table = dagblas_cl_internal_gateway();
    bool is_final = false;
    check_refusal(((launch *)member_of(table, LAUNCH))(NULL, NULL, NULL, &is_final),
                  "libdagblas (release 0.1)");
    CHECK(is_final);
    CHECK(((char *(*)(void))member_of(table, MESSAGE_BUFFER))() == dagblas_last_error());
}

int main(int argc, char **argv)
{
    const test_case cases[] = {TEST_CASE(the_runtime_does_not_start),
                               TEST_CASE(a_released_runtime_launches_nothing)};
    return test_main(argc, argv, cases, COUNT_OF(cases));
}
