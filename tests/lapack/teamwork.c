/* Panel kernels whose work-groups wait for each other give what the portable ones give. PoCL runs
 * work-groups side by side on its threads, so they can be tried without a GPU. */
#include "dagblas_cl.h"
#include "kernels/lapack/lapack.h"
#include "tests/support/opencl.h"
#include "tests/support/random.h"

#include <stdlib.h>
#include <string.h>

static test_opencl cl;
static dgb_teamwork teamwork;
static int choices_made;

/* The linker puts these in the table of launchers. */
/* NOLINTBEGIN(bugprone-reserved-identifier,cert-dcl37-c,cert-dcl51-cpp) */
dgb_launcher __wrap_dgb_cl_potrf, __wrap_dgb_cl_getrf;

dagblas_status __wrap_dgb_cl_potrf(dgb_stream *stream, const dgb_op *op)
{
    choices_made++;
    return dgb_cl_potrf_by(stream, op, teamwork);
}

dagblas_status __wrap_dgb_cl_getrf(dgb_stream *stream, const dgb_op *op)
{
    choices_made++;
    return dgb_cl_getrf_by(stream, op, teamwork);
}
/* NOLINTEND(bugprone-reserved-identifier,cert-dcl37-c,cert-dcl51-cpp) */

/* Returns the factors, then room for n pivots, and then info. m is 0 for Cholesky. */
static int64_t *factor(dgb_teamwork how, dagblas_layout layout, int64_t m, int64_t n,
                       const double *a)
{
    const int64_t elements = (m ? m : n) * n, info = elements + n;
    const size_t bytes = (size_t)(info + 1) * sizeof *a;
    int64_t *all = test_allocate(info + 1, sizeof *all);
    memcpy(all, a, (size_t)elements * sizeof *a);
    cl_mem buffer = test_opencl_upload(&cl, all, bytes);
    teamwork = how;
    choices_made = 0;
    if (m == 0)
        CHECK_OK(dagblas_cl_dpotrf(layout, DAGBLAS_LOWER, n, buffer, 0, n, buffer, info, cl.queue,
                                   0, NULL, NULL));
    else
        CHECK_OK(dagblas_cl_dgetrf(layout, m, n, buffer, 0, layout == DAGBLAS_COL_MAJOR ? m : n,
                                   buffer, elements, buffer, info, cl.queue, 0, NULL, NULL));
    CHECK(choices_made > 0);
    test_opencl_download(&cl, buffer, all, bytes);
    CHECK_CL(clReleaseMemObject(buffer));
    return all;
}

/* Returns info. What a failed Cholesky leaves is free. */
static int64_t compare(dagblas_layout layout, int64_t m, int64_t n, const double *a)
{
    const int64_t elements = (m ? m : n) * n;
    int64_t *apart = factor(DGB_APART, layout, m, n, a);
    int64_t *waiting = factor(DGB_WAITING, layout, m, n, a);
    const int64_t info = apart[elements + n];
    for (int64_t i = m == 0 && info > 0 ? elements : 0; i <= elements + n; i++)
        CHECK_THAT(apart[i] == waiting[i], "word %lld of %lld x %lld differs", (long long)i,
                   (long long)m, (long long)n);
    free(apart), free(waiting);
    return info;
}

/* Few distinct values give ties between work-groups. */
static void lu(void)
{
    static const int64_t shapes[][2] = {{257, 5}, {500, 70}, {700, 33}, {1000, 17}, {300, 320}};
    test_random random = {1};
    for (size_t i = 0; i < 2 * COUNT_OF(shapes); i++) {
        const int64_t m = shapes[i / 2][0], n = shapes[i / 2][1];
        const bool is_singular = i % 2;
        double *a = test_allocate(m * n, sizeof *a);
        for (int64_t j = 0; j < m * n; j++)
            a[j] = is_singular && j % n == 3 ? 0 : (double)test_random_between(&random, -9, 9);
        CHECK_EQUAL(compare(is_singular ? DAGBLAS_ROW_MAJOR : DAGBLAS_COL_MAJOR, m, n, a),
                    is_singular ? 4 : 0);
        free(a);
    }
}

/* The two cut the matrix differently, so its factor is one that needs no rounding. */
static double *new_definite(int64_t n)
{
    test_random random = {2};
    double *l = test_allocate(n * n, sizeof *l), *a = test_allocate(n * n, sizeof *a);
    for (int64_t j = 0; j < n; j++)
        for (int64_t i = j; i < n; i++)
            l[i + j * n] = i == j ? 4 : (double)test_random_between(&random, 1, 3);
    for (int64_t j = 0; j < n; j++)
        for (int64_t k = 0; k <= j; k++)
            for (int64_t i = k; i < n; i++)
                a[i + j * n] += l[i + k * n] * l[j + k * n];
    free(l);
    return a;
}

static void cholesky(void)
{
    static const int64_t orders[] = {17, 300, 555};
    for (size_t i = 0; i < COUNT_OF(orders); i++) {
        const int64_t n = orders[i], flaw = n * 2 / 3;
        double *a = new_definite(n);
        CHECK_EQUAL(compare(DAGBLAS_COL_MAJOR, 0, n, a), 0);
        CHECK_EQUAL(compare(DAGBLAS_ROW_MAJOR, 0, n, a), 0);
        a[flaw * (n + 1)] = 0;
        CHECK_EQUAL(compare(DAGBLAS_COL_MAJOR, 0, n, a), flaw + 1);
        free(a);
    }
}

int main(int argc, char **argv)
{
    static const test_case cases[] = {TEST_CASE(lu), TEST_CASE(cholesky)};
    cl = test_opencl_open(0);
    const int result = test_main(argc, argv, cases, COUNT_OF(cases));
    test_opencl_close(&cl);
    return result;
}
