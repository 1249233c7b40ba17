/* Many pending views of one array, which all differ, and overlap or interleave. */
#include "tests/scaling/patterns.h"

/* Short columns, or the arithmetic, which is quadratic, would hide the cost of the calls. */
enum { SHORT = 4, PADDED = SHORT + 3 };

static void orthogonalise(int64_t n, dagblas_layout layout, int64_t ld)
{
    const bool by_rows = layout == DAGBLAS_ROW_MAJOR;
    const int64_t down = by_rows ? ld : 1, across = by_rows ? 1 : ld;
    double *q = held_array((PADDED + 1) * n), *h = q + PADDED * n;
    for (int64_t j = 1; j < n; j++) {
        double *v = q + j * across;
        CHECK_OK(
            dagblas_dgemv(NULL, layout, DAGBLAS_TRANS, SHORT, j, 1, q, ld, v, down, 0, h, 1, NULL));
        CHECK_OK(dagblas_dgemv(NULL, layout, DAGBLAS_NO_TRANS, SHORT, j, -1, q, ld, h, 1, 1, v,
                               down, NULL));
        CHECK_OK(dagblas_dscal(NULL, SHORT, 2, v, down, NULL));
    }
    finish(DAGBLAS_SUCCESS);
}

static void gram_schmidt(int64_t n)
{
    orthogonalise(n / 4, DAGBLAS_COL_MAJOR, SHORT);
}

static void gram_schmidt_with_padding(int64_t n)
{
    orthogonalise(n / 4, DAGBLAS_COL_MAJOR, PADDED);
}

static void gram_schmidt_by_rows(int64_t n)
{
    orthogonalise(n / 4, DAGBLAS_ROW_MAJOR, n / 4);
}

static void scal_of_each_row(int64_t n)
{
    double *a = held_array(SHORT * n);
    for (int64_t i = 0; i < n; i++)
        CHECK_OK(dagblas_dscal(NULL, SHORT, 2, a + i, n, NULL));
    finish(DAGBLAS_SUCCESS);
}

static void rows_of_two_matrices_out_of_order(int64_t n)
{
    double *a = held_array(PADDED * n * 2), *b = a + PADDED * n;
    for (int64_t step = 0; step < n; step++) {
        const int64_t i = step * PRIME % n, first = step % 3;
        CHECK_OK(dagblas_daxpy(NULL, SHORT, 2, a + i + first * n, n, b + i, n + 1, NULL));
    }
    finish(DAGBLAS_SUCCESS);
}

static void each_row_then_each_column(int64_t n)
{
    n /= 2;
    double *a = held_array(n * n);
    for (int64_t i = 0; i < n; i++)
        touch(block(a + i, 1, n, n), DAGBLAS_READ_WRITE);
    for (int64_t j = 0; j < n; j++)
        touch(span(a + j * n, n), DAGBLAS_READ_WRITE);
    finish(DAGBLAS_SUCCESS);
}

/* As in an unblocked LU: a column, a row, and the trailing matrix. */
static void shrinking_views(int64_t n)
{
    n /= 2;
    double *a = held_array(n * n);
    for (int64_t rest = n - 1; rest > 0; rest--, a += n + 1) {
        touch(span(a + 1, rest), DAGBLAS_READ_WRITE);
        touch(block(a + n, 1, rest, n), DAGBLAS_READ);
        touch(block(a + n + 1, rest, rest, n), DAGBLAS_READ_WRITE);
    }
    finish(DAGBLAS_SUCCESS);
}

static void sliding_windows(int64_t n)
{
    double *x = held_array(2 * n);
    for (int64_t i = 0; i < n; i++)
        touch(span(x + i, n), i % 4 == 0 ? DAGBLAS_READ_WRITE : DAGBLAS_READ);
    finish(DAGBLAS_SUCCESS);
}

static void alternate(int64_t n, dagblas_mode whole, dagblas_mode element)
{
    double *x = held_array(n + 1);
    for (int64_t i = 0; i < n; i++) {
        touch(span(x, n), whole);
        touch(span(x + i, 1), element);
    }
    finish(DAGBLAS_SUCCESS);
}

static void whole_read_and_element_written(int64_t n)
{
    alternate(n, DAGBLAS_READ, DAGBLAS_WRITE);
}

static void whole_written_and_element_read(int64_t n)
{
    alternate(n, DAGBLAS_WRITE, DAGBLAS_READ);
}

static void many_reads_then_many_writes(int64_t n)
{
    double *x = held_array(2 * n);
    for (int64_t i = 0; i < n; i++)
        touch(span(x, n + i % 2 * i), DAGBLAS_READ);
    for (int64_t i = 0; i < n; i++)
        touch(span(x + i, 1), DAGBLAS_WRITE);
    finish(DAGBLAS_SUCCESS);
}

const pattern view_patterns[] = {PATTERN(gram_schmidt),
                                 PATTERN(gram_schmidt_with_padding),
                                 PATTERN(gram_schmidt_by_rows),
                                 PATTERN(scal_of_each_row),
                                 PATTERN(rows_of_two_matrices_out_of_order),
                                 PATTERN(each_row_then_each_column),
                                 PATTERN(shrinking_views),
                                 PATTERN(sliding_windows),
                                 PATTERN(whole_read_and_element_written),
                                 PATTERN(whole_written_and_element_read),
                                 PATTERN(many_reads_then_many_writes),
                                 {0}};
