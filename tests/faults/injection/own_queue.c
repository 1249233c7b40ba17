/* The same sweep through dagblas_cl.h. Each run is a new process, to reach what is done only once
 * in one. A call that fails is repeated, and must then give the right result. */
#include <sys/mman.h>

#include "dagblas_cl.h"
#include "tests/faults/child.h"
#include "tests/faults/injection/fault.h"
#include "tests/runtime/support.h"
#include "tests/support/opencl.h"

enum { N = 3, LD = N + 1 };

#define COLUMNS DAGBLAS_COL_MAJOR

static fault planned;
static bool *struck; /* shared with the children */

static bool must_repeat(dagblas_status status)
{
    static int failures;
    if (status == DAGBLAS_SUCCESS)
        return false;
    CHECK_THAT(status == DAGBLAS_OUT_OF_HOST_MEMORY || status == DAGBLAS_OUT_OF_DEVICE_MEMORY ||
                   status == DAGBLAS_OPENCL_FAILED,
               "the status misleads: %s", dagblas_last_error());
    CHECK_THAT(++failures == 1, "one fault failed a second call: %s", dagblas_last_error());
    return true;
}

#define INSIST(call) while (must_repeat(call))

static void square_a_matrix(void)
{
    const double a[LD * N] = {1, 2, 3, 0, 4, 5, 6, 0, 7, 8, 9, 0}, first[N] = {2, 0, 1};
    const double expected[LD * N] = {11, 8, 11, -1, 70, 73, 88, -1, 109, 112, 136, -1};
    double c[LD * N] = {[N] = -1, [LD + N] = -1, [2 * LD + N] = -1}, last[N];
    const test_opencl cl = test_opencl_open(0);
    cl_mem left, result;
    int64_t ld;

    fault_arm(planned);
    INSIST(dagblas_cl_create_matrix(DAGBLAS_DOUBLE, COLUMNS, N, N, a, LD, &left, &ld, cl.queue));
    INSIST(
        dagblas_cl_create_matrix(DAGBLAS_DOUBLE, COLUMNS, N, N, NULL, 0, &result, &ld, cl.queue));
    INSIST(dagblas_cl_write_vector(DAGBLAS_DOUBLE, N, first, 1, left, 0, 1, true, cl.queue, 0, NULL,
                                   NULL));
    INSIST(dagblas_cl_dgemm(COLUMNS, DAGBLAS_NO_TRANS, DAGBLAS_NO_TRANS, N, N, N, 1, left, 0, ld,
                            left, 0, ld, 0, result, 0, ld, cl.queue, 0, NULL, NULL));
    INSIST(dagblas_cl_read_matrix(DAGBLAS_DOUBLE, COLUMNS, N, N, result, 0, ld, c, LD, true,
                                  cl.queue, 0, NULL, NULL));
    INSIST(dagblas_cl_read_vector(DAGBLAS_DOUBLE, N, result, 2 * ld, 1, last, 1, true, cl.queue, 0,
                                  NULL, NULL));
    *struck = fault_disarm();
    CHECK_SAME(c, expected, (int64_t)COUNT_OF(c));
    CHECK_SAME(last, &expected[(size_t)2 * LD], N);
}

int main(void)
{
    struck = mmap(NULL, sizeof *struck, PROT_READ | PROT_WRITE, MAP_SHARED | MAP_ANONYMOUS, -1, 0);
    CHECK(struck != MAP_FAILED);
    const fault_kind kinds[] = {HOST_ALLOCATION, DEVICE_ALLOCATION, KERNEL_ENQUEUE, UPLOAD,
                                DOWNLOAD};
    for (size_t i = 0; i < COUNT_OF(kinds); i++) {
        planned = (fault){.kind = kinds[i]};
        do {
            planned.nth++;
            in_child(square_a_matrix);
        } while (*struck);
        CHECK(planned.nth > 1);
    }
    return 0;
}
