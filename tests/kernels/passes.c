/* The smallest problems that take several work-groups and passes, so that Oclgrind can afford them.
 * Small integers make every result exact. */
#include "tests/kernels/fixture.h"

#include <stdlib.h>

enum { N = 270, SLICED = 2400, LENGTH = 13000 };

static test_opencl cl;

static float entry(int64_t row, int64_t col)
{
    return (float)((3 * row + 5 * col + row * col) % 7 - 3);
}

static cl_mem upload_entries(int64_t rows, int64_t cols)
{
    float *values = test_allocate(rows * cols, sizeof *values);
    for (int64_t i = 0; i < rows * cols; i++)
        values[i] = entry(i % rows, i / rows);
    cl_mem buffer = test_opencl_upload(&cl, values, (size_t)(rows * cols) * sizeof *values);
    free(values);
    return buffer;
}

/* y should be the matrix times the first column of entries. Releases y. */
static void check_product(cl_mem y, int64_t rows, int64_t cols, float (*matrix)(int64_t, int64_t))
{
    for (int64_t row = 0; row < rows; row++) {
        float sum = 0;
        for (int64_t col = 0; col < cols; col++)
            sum += matrix(row, col) * entry(col, 0);
        CHECK_EQUAL(element_at(&cl, y, row), sum);
    }
    CHECK_CL(clReleaseMemObject(y));
}

static float transposed(int64_t row, int64_t col)
{
    return entry(col, row);
}

static float mirrored_lower(int64_t row, int64_t col)
{
    return row >= col ? entry(row, col) : entry(col, row);
}

static float unit_upper(int64_t row, int64_t col)
{
    return row < col ? entry(row, col) : (float)(row == col);
}

static float identity(int64_t row, int64_t col)
{
    return (float)(row == col);
}

static void a_long_row_is_sliced(void)
{
    cl_mem a = upload_entries(LENGTH, 2), y = filled_buffer(&cl, 2, 0);
    CHECK_OK(dagblas_cl_sgemv(DAGBLAS_COL_MAJOR, DAGBLAS_TRANS, LENGTH, 2, 1, a, 0, LENGTH, a, 0, 1,
                              0, y, 0, 1, ON(&cl)));
    check_product(y, 2, LENGTH, transposed);
    CHECK_CL(clReleaseMemObject(a));
}

static void many_short_rows_take_few_lanes(void)
{
    enum { ROWS = 140000, COLS = 21 };
    cl_mem a = upload_entries(COLS, ROWS), y = filled_buffer(&cl, ROWS, 0);
    CHECK_OK(dagblas_cl_sgemv(DAGBLAS_COL_MAJOR, DAGBLAS_TRANS, COLS, ROWS, 1, a, 0, COLS, a, 0, 1,
                              0, y, 0, 1, ON(&cl)));
    float *values = test_allocate(ROWS, sizeof *values);
    test_opencl_download(&cl, y, values, ROWS * sizeof *values);
    for (int64_t row = 0; row < ROWS; row++) {
        for (int64_t col = 0; col < COLS; col++)
            values[row] -= transposed(row, col) * entry(col, 0);
        CHECK(values[row] == 0);
    }
    free(values);
    CHECK_CL(clReleaseMemObject(a) | clReleaseMemObject(y));
}

static void a_wide_matrix_is_sliced(void)
{
    cl_mem a = upload_entries(3, SLICED), x = upload_entries(SLICED, 1),
           y = filled_buffer(&cl, 3, 0);
    CHECK_OK(dagblas_cl_sgemv(DAGBLAS_COL_MAJOR, DAGBLAS_NO_TRANS, 3, SLICED, 1, a, 0, 3, x, 0, 1,
                              0, y, 0, 1, ON(&cl)));
    check_product(y, 3, SLICED, entry);
    CHECK_CL(clReleaseMemObject(a) | clReleaseMemObject(x));
}

static void a_symmetric_matrix_has_inner_and_ragged_tiles(void)
{
    cl_mem a = upload_entries(N, N), y = filled_buffer(&cl, N, 0);
    CHECK_OK(dagblas_cl_ssymv(DAGBLAS_COL_MAJOR, DAGBLAS_LOWER, N, 1, a, 0, N, a, 0, 1, 0, y, 0, 1,
                              ON(&cl)));
    check_product(y, N, N, mirrored_lower);
    CHECK_CL(clReleaseMemObject(a));
}

/* A stray store by one work-group shows only when it follows another's. */
static void repeated_products_agree(void)
{
    cl_mem a = filled_buffer(&cl, (int64_t)N * N, 1), y = filled_buffer(&cl, N, 0);
    for (int i = 0; i < 300; i++) {
        CHECK_OK(dagblas_cl_ssymv(DAGBLAS_COL_MAJOR, i % 2 ? DAGBLAS_UPPER : DAGBLAS_LOWER, N, 1, a,
                                  0, N, a, 0, 1, 0, y, 0, 1, ON(&cl)));
        CHECK(element_at(&cl, y, 0) == N && element_at(&cl, y, N - 1) == N);
    }
    CHECK_CL(clReleaseMemObject(a) | clReleaseMemObject(y));
}

static void multiply_and_solve(int64_t n)
{
    cl_mem a = upload_entries(n, n), x = upload_entries(n, 1);
    CHECK_OK(dagblas_cl_strmv(DAGBLAS_COL_MAJOR, DAGBLAS_UPPER, DAGBLAS_NO_TRANS, DAGBLAS_UNIT, n,
                              a, 0, n, x, 0, 1, ON(&cl)));
    CHECK_CL(clRetainMemObject(x));
    check_product(x, n, n, unit_upper);
    CHECK_OK(dagblas_cl_strsv(DAGBLAS_COL_MAJOR, DAGBLAS_UPPER, DAGBLAS_NO_TRANS, DAGBLAS_UNIT, n,
                              a, 0, n, x, 0, 1, ON(&cl)));
    check_product(x, n, n, identity);
    CHECK_CL(clReleaseMemObject(a));
}

static void a_solve_of_several_panels_undoes_the_product(void)
{
    multiply_and_solve(N);
}

static void so_does_one_with_long_rows(void)
{
    multiply_and_solve(SLICED);
}

static void reductions_merge_their_tallies(void)
{
    cl_mem x = filled_buffer(&cl, LENGTH, 1), result = filled_buffer(&cl, 2, 0);
    CHECK_OK(dagblas_cl_sfill(2, -2, x, 4500, 4000, ON(&cl)));
    CHECK_OK(dagblas_cl_sdot(LENGTH, x, 0, 1, x, 0, 1, result, 0, ON(&cl)));
    CHECK_EQUAL(element_at(&cl, result, 0), LENGTH + 6);

    int64_t index = 0;
    CHECK_OK(dagblas_cl_isamax(LENGTH, x, 0, 1, result, 0, ON(&cl)));
    test_opencl_download(&cl, result, &index, sizeof index);
    CHECK_EQUAL(index, 4500);
    CHECK_CL(clReleaseMemObject(x) | clReleaseMemObject(result));
}

int main(int argc, char **argv)
{
    const test_case cases[] = {
        TEST_CASE(a_long_row_is_sliced),
        TEST_CASE(many_short_rows_take_few_lanes),
        TEST_CASE(a_wide_matrix_is_sliced),
        TEST_CASE(a_symmetric_matrix_has_inner_and_ragged_tiles),
        TEST_CASE(repeated_products_agree),
        TEST_CASE(a_solve_of_several_panels_undoes_the_product),
        TEST_CASE(so_does_one_with_long_rows),
        TEST_CASE(reductions_merge_their_tallies),
    };
    cl = test_opencl_open(0);
    const int outcome = test_main(argc, argv, cases, COUNT_OF(cases));
    test_opencl_close(&cl);
    return outcome;
}
