/* DAGBLAS_HOST_BLAS names a library that cannot serve; the argument is the reason to expect. */
#include <string.h>

#include "codelets/cpu/cpu.h"
#include "tests/support/check.h"

int main(int argc, char **argv)
{
    CHECK_EQUAL(argc, 2);
    CHECK_STATUS(dgb_cpu_open(), DAGBLAS_NO_HOST_BLAS);
    const char *message = dagblas_last_error();
    CHECK_THAT(strstr(message, "DAGBLAS_HOST_BLAS") && strstr(message, argv[1]), "%s", message);
    CHECK_STATUS(dgb_cpu_run(&(dgb_op){.code = DGB_NOTHING}), DAGBLAS_NO_HOST_BLAS);
    CHECK_EQUAL(dgb_cpu_threads(), 1);
    return 0;
}
