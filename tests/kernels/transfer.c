/* Matrices and vectors between host memory and buffers. */
#include "tests/kernels/fixture.h"

enum { SIZE = 64, GUARD = -1 };

static test_opencl cl;
static float counting[SIZE]; /* 0, 1, 2, ... */

/* `lines` runs of `run` elements, `ld` apart from `offset` on, should hold the runs of `counting`
 * that are `counting_ld` apart. All else should be guards. */
static void check_runs(const float *array, int64_t offset, int64_t ld, int64_t run, int64_t lines,
                       int64_t counting_ld)
{
    for (int64_t i = 0; i < SIZE; i++) {
        const int64_t line = (i - offset) / ld, place = (i - offset) % ld;
        const bool is_inside = i >= offset && line < lines && place < run;
        CHECK_EQUAL(array[i], is_inside ? line * counting_ld + place : GUARD);
    }
}

static void set_guards(float *array)
{
    for (int i = 0; i < SIZE; i++)
        array[i] = GUARD;
}

/* The block ends with the buffer's last element. */
static void check_round_trip(dagblas_layout layout, int64_t m, int64_t n, int64_t lda, int64_t ldb)
{
    const int64_t run = layout == DAGBLAS_COL_MAJOR ? m : n, lines = m + n - run;
    const int64_t offset = SIZE - (lines - 1) * ldb - run;
    float seen[SIZE];
    cl_mem buffer = filled_buffer(&cl, SIZE, GUARD);
    CHECK_OK(dagblas_cl_write_matrix(DAGBLAS_FLOAT, layout, m, n, counting, lda, buffer, offset,
                                     ldb, true, ON(&cl)));
    test_opencl_download(&cl, buffer, seen, sizeof seen);
    check_runs(seen, offset, ldb, run, lines, lda);

    set_guards(seen);
    CHECK_OK(dagblas_cl_read_matrix(DAGBLAS_FLOAT, layout, m, n, buffer, offset, ldb, seen + 2, 9,
                                    true, ON(&cl)));
    check_runs(seen, 2, 9, run, lines, lda);
    CHECK_CL(clReleaseMemObject(buffer));
}

static void blocks_go_there_and_back(void)
{
    check_round_trip(DAGBLAS_COL_MAJOR, 3, 5, 4, 7);
    check_round_trip(DAGBLAS_ROW_MAJOR, 3, 5, 6, 11);
    check_round_trip(DAGBLAS_COL_MAJOR, 4, 5, 4, 4);
    check_round_trip(DAGBLAS_ROW_MAJOR, 1, 5, 20, 30);
}

static void vectors_wait_for_their_events(void)
{
    float seen[SIZE];
    set_guards(seen);
    cl_mem buffer = filled_buffer(&cl, SIZE, GUARD);
    const test_opencl other = with_another_queue(&cl, 0);
    cl_event gate = close_gate(&cl), written = NULL, read = NULL;
    CHECK_OK(dagblas_cl_write_vector(DAGBLAS_FLOAT, 6, counting, 2, buffer, 5, 3, false, cl.queue,
                                     1, &gate, &written));
    CHECK_OK(dagblas_cl_read_vector(DAGBLAS_FLOAT, 6, buffer, 5, 3, seen, 1, false, other.queue, 1,
                                    &written, &read));
    CHECK(!is_complete(read));
    open_gate(gate);
    finish_event(written);
    finish_event(read);
    check_runs(seen, 0, 1, 1, 6, 2);
    CHECK_CL(clReleaseMemObject(buffer) | clReleaseCommandQueue(other.queue));
}

static void a_created_matrix_holds_the_host_data(void)
{
    cl_mem buffer = NULL;
    int64_t ld = 0;
    CHECK_OK(dagblas_cl_create_matrix(DAGBLAS_FLOAT, DAGBLAS_ROW_MAJOR, 3, 5, counting, 8, &buffer,
                                      &ld, cl.queue));
    CHECK(ld == 5 && element_at(&cl, buffer, 2 * ld + 4) == 20);
    CHECK_CL(clReleaseMemObject(buffer));
    CHECK_OK(dagblas_cl_create_matrix(DAGBLAS_HALF, DAGBLAS_COL_MAJOR, 0, 0, NULL, 0, &buffer, &ld,
                                      cl.queue));
    CHECK_CL(clReleaseMemObject(buffer));

    size_t bytes = 0;
    CHECK_OK(dagblas_cl_matrix_size(DAGBLAS_DOUBLE, DAGBLAS_COL_MAJOR, 1001, 3, &ld, &bytes));
    CHECK(ld == 1008 && bytes == sizeof(double) * 1008 * 3);
    CHECK_STATUS(
        dagblas_cl_matrix_size(DAGBLAS_DOUBLE, DAGBLAS_COL_MAJOR, INT64_MAX, 2, &ld, &bytes),
        DAGBLAS_TOO_LARGE);
    CHECK_STATUS(dagblas_cl_matrix_size(DAGBLAS_DOUBLE, DAGBLAS_COL_MAJOR, 1, 1, NULL, &bytes),
                 DAGBLAS_NULL_ARGUMENT);
}

static void bad_arguments_change_nothing(void)
{
    const dagblas_type s = DAGBLAS_FLOAT;
    const dagblas_layout col = DAGBLAS_COL_MAJOR;
    cl_mem b = filled_buffer(&cl, SIZE, GUARD);
    const struct {
        dagblas_status expected;
        dagblas_type type;
        dagblas_layout layout;
        int64_t m, n;
        const float *a;
        int64_t lda;
        cl_mem b;
        int64_t offset, ldb;
    } calls[] = {
        {DAGBLAS_UNSUPPORTED_PRECISION, (dagblas_type)99, col, 2, 2, counting, 2, b, 0, 2},
        {DAGBLAS_INVALID_LAYOUT, s, (dagblas_layout)0, 2, 2, counting, 2, b, 0, 2},
        {DAGBLAS_INVALID_M, s, col, -1, 2, counting, 2, b, 0, 2},
        {DAGBLAS_INVALID_N, s, col, 2, -1, counting, 2, b, 0, 2},
        {DAGBLAS_NULL_A, s, col, 2, 2, NULL, 2, b, 0, 2},
        {DAGBLAS_INVALID_LDA, s, col, 2, 2, counting, 1, b, 0, 2},
        {DAGBLAS_NULL_B, s, col, 2, 2, counting, 2, NULL, 0, 2},
        {DAGBLAS_INVALID_OFFSET_B, s, col, 2, 2, counting, 2, b, -1, 2},
        {DAGBLAS_INVALID_LDB, s, col, 2, 2, counting, 2, b, 0, 1},
        {DAGBLAS_BUFFER_TOO_SMALL_B, s, col, 2, 2, counting, 2, b, SIZE - 3, 2},
        {DAGBLAS_TOO_LARGE, s, col, 2, 2, counting, 2, b, 0, INT64_MAX},
        {DAGBLAS_SUCCESS, s, col, 2, 0, NULL, 2, NULL, 0, 2},
    };
    for (size_t i = 0; i < COUNT_OF(calls); i++)
        CHECK_STATUS(dagblas_cl_write_matrix(calls[i].type, calls[i].layout, calls[i].m, calls[i].n,
                                             calls[i].a, calls[i].lda, calls[i].b, calls[i].offset,
                                             calls[i].ldb, true, ON(&cl)),
                     calls[i].expected);
    CHECK_STATUS(dagblas_cl_write_vector(s, 2, counting, 0, b, 0, 1, true, ON(&cl)),
                 DAGBLAS_INVALID_INCX);
    CHECK_STATUS(dagblas_cl_write_vector(s, 2, counting, 1, b, 0, -1, true, ON(&cl)),
                 DAGBLAS_INVALID_INCY);
    CHECK_STATUS(dagblas_cl_write_vector(s, 2, counting, 1, b, 0, 1, true, NULL, 0, NULL, NULL),
                 DAGBLAS_INVALID_QUEUE);

    float seen[SIZE];
    CHECK_STATUS(dagblas_cl_read_vector(s, 2, b, SIZE - 1, 1, seen, 1, true, ON(&cl)),
                 DAGBLAS_BUFFER_TOO_SMALL_X);
    test_opencl_download(&cl, b, seen, sizeof seen);
    check_runs(seen, 0, 1, 0, 0, 0);
    CHECK_CL(clReleaseMemObject(b));
}

int main(int argc, char **argv)
{
    const test_case cases[] = {
        TEST_CASE(blocks_go_there_and_back),
        TEST_CASE(vectors_wait_for_their_events),
        TEST_CASE(a_created_matrix_holds_the_host_data),
        TEST_CASE(bad_arguments_change_nothing),
    };
    for (int i = 0; i < SIZE; i++)
        counting[i] = (float)i;
    cl = test_opencl_open(0);
    const int outcome = test_main(argc, argv, cases, COUNT_OF(cases));
    test_opencl_close(&cl);
    return outcome;
}
