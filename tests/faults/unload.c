/* A program that loads the library, and closes it again with a call in flight. */
#include <dlfcn.h>
#include <sched.h>
#include <stdatomic.h>

#include "dagblas.h"
#include "tests/support/check.h"

#define FIND(library, function) ((__typeof__(function) *)dlsym(library, #function))

static atomic_int outcome;

static void note_outcome(dagblas_status status, void *unused)
{
    (void)unused;
    outcome = status == DAGBLAS_SUCCESS ? 1 : -1;
}

int main(int argc, char **argv)
{
    CHECK_EQUAL(argc, 2);
    double x[] = {1, 2}, y[] = {0, 0};
    for (int round = 1; round <= 3; round++) {
        void *library = dlopen(argv[1], RTLD_NOW | RTLD_LOCAL);
        CHECK_THAT(library, "%s", dlerror());
        dagblas_request *request;
        outcome = 0;
        CHECK(!FIND(library, dagblas_daxpy)(NULL, 2, 1, x, 1, y, 1, &request));
        CHECK(!FIND(library, dagblas_on_complete)(&request, note_outcome, NULL));
        if (round == 2)
            CHECK(!FIND(library, dagblas_finalize)());
        CHECK_EQUAL(dlclose(library), 0);
        while (outcome == 0)
            sched_yield();
        CHECK(outcome == 1 && y[0] == round && y[1] == 2 * round);
    }
    return 0;
}
