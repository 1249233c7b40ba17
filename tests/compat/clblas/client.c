/* A program written for clBLAS. compare.py checks the results of each routine. */
#include <clBLAS.h>
#include <math.h>
#include <string.h>

#include "tests/support/opencl.h"

enum { QUEUES = 3 };

/* On all of the platform's devices in turn. */
static test_opencl cl;
static cl_command_queue queues[QUEUES];

#define AT_ONCE 1, queues, 0, NULL, NULL
#define UPLOAD(array) keep(test_opencl_upload(&cl, array, sizeof(array)))
#define DOWNLOAD(buffer, array) test_opencl_download(&cl, buffer, array, sizeof(array))

static cl_mem buffers[128];
static size_t buffer_count;

static cl_mem keep(cl_mem buffer)
{
    CHECK(buffer && buffer_count < COUNT_OF(buffers));
    return buffers[buffer_count++] = buffer;
}

static bool is_complete(cl_event event)
{
    cl_int state = CL_QUEUED;
    CHECK_CL(clGetEventInfo(event, CL_EVENT_COMMAND_EXECUTION_STATUS, sizeof state, &state, NULL));
    return state == CL_COMPLETE;
}

static void finish(cl_event event)
{
    CHECK_CL(clWaitForEvents(1, &event));
    CHECK_CL(clReleaseEvent(event));
}

static void open_gate(cl_event gate)
{
    CHECK_CL(clSetUserEventStatus(gate, CL_COMPLETE));
    CHECK_CL(clReleaseEvent(gate));
}

/* ---- Queues and events ---- */

static void the_work_follows_the_wait_list(void)
{
    const float x[] = {1, 2, 3}, late[] = {0, 7};
    cl_uint index[] = {0};
    cl_mem on_device = UPLOAD(x), found = UPLOAD(index);
    cl_event gate = clCreateUserEvent(cl.context, NULL), written, searched;
    CHECK_CL(
        clblasWriteVectorAsync(1, sizeof *x, late, 1, on_device, 1, queues[1], 1, &gate, &written));
    CHECK_CL(clFlush(queues[1]));
    CHECK_CL(clblasiSamax(3, found, 0, on_device, 0, 1, NULL, 1, queues, 1, &written, &searched));
    CHECK(!is_complete(searched));
    open_gate(gate);
    finish(written);
    finish(searched);
    DOWNLOAD(found, index);
    CHECK_EQUAL(index[0], 2);
}

/* Only the order of the queues puts the fill before the product, and the read after it. */
static void a_call_takes_its_place_in_every_queue(void)
{
    const float identity[] = {1, 0, 0, 1}, three = 3;
    for (int has_events = 0; has_events < 2; has_events++) {
        float c[4] = {0};
        cl_mem a = UPLOAD(identity), b = UPLOAD(identity), on_device = UPLOAD(c);
        cl_event gate = clCreateUserEvent(cl.context, NULL), events[QUEUES], read;
        CHECK_CL(clblasFillVectorAsync(4, sizeof three, b, 0, &three, queues[1], 1, &gate, NULL));
        CHECK_CL(clblasSgemm(clblasRowMajor, clblasNoTrans, clblasTrans, 2, 2, 2, 2, a, 0, 2, b, 0,
                             2, 0, on_device, 0, 2, QUEUES, queues, 0, NULL,
                             has_events ? events : NULL));
        CHECK_CL(
            clblasReadVectorAsync(4, sizeof *c, on_device, 0, c, 0, queues[2], 0, NULL, &read));
        for (int i = 0; has_events && i < QUEUES; i++)
            CHECK(!is_complete(events[i]));
        open_gate(gate);
        finish(read);
        CHECK(c[0] == 6 && c[1] == 6 && c[2] == 6 && c[3] == 6);
        for (int i = 0; has_events && i < QUEUES; i++)
            finish(events[i]);
    }
}

static void bad_calls_are_named_and_change_nothing(void)
{
    float x[] = {1, 2};
    cl_mem buffer = UPLOAD(x);
    test_opencl other = test_opencl_open(0);
    cl_command_queue strangers[] = {queues[0], other.queue}, none = NULL;
    cl_event event = NULL;
    CHECK_EQUAL(clblasSscal(2, 5, buffer, 0, 1, 0, queues, 0, NULL, &event), clblasInvalidValue);
    CHECK_EQUAL(clblasSscal(2, 5, buffer, 0, 1, 1, &none, 0, NULL, &event),
                clblasInvalidCommandQueue);
    CHECK_EQUAL(clblasSscal(2, 5, buffer, 0, 1, 2, strangers, 0, NULL, NULL), clblasInvalidContext);
    CHECK_EQUAL(clblasSscal(2, 5, buffer, 0, 1, 1, queues, 1, NULL, &event),
                clblasInvalidEventWaitList);
    CHECK_EQUAL(clblasSscal(3, 5, buffer, 0, 1, 2, queues, 0, NULL, &event),
                clblasInsufficientMemVecX);
    CHECK_EQUAL(clblasiSamax(2, buffer, 2, buffer, 0, 1, NULL, AT_ONCE), clblasInsufficientMemVecY);
    CHECK_EQUAL(clblasStrsv(clblasRowMajor, clblasUpper, clblasNoTrans, (clblasDiag)2, 1, buffer, 0,
                            1, buffer, 1, 1, AT_ONCE),
                clblasInvalidValue);
    CHECK(!event);
    test_opencl_close(&other);

    clblasTeardown();
    CHECK_EQUAL(clblasSscal(2, 5, buffer, 0, 1, AT_ONCE), clblasNotInitialized);
    CHECK_CL(clblasSetup());
    DOWNLOAD(buffer, x);
    CHECK(x[0] == 1 && x[1] == 2);
}

/* ---- Routines and arguments that CLBlast lacks ---- */

static void real_scalars_on_complex_vectors(void)
{
    FloatComplex x[] = {floatComplex(1, 2), floatComplex(3, 4)}, y[] = {{{5, 6}}, {{7, 8}}};
    cl_mem first = UPLOAD(x), second = UPLOAD(y);
    CHECK_CL(clblasCsscal(1, 2, first, 1, 1, AT_ONCE));
    CHECK_CL(clblasCsrot(2, first, 0, 1, second, 0, -1, 2, 1, AT_ONCE));
    DOWNLOAD(first, x);
    CHECK(CREAL(x[0]) == 9 && CIMAG(x[0]) == 12 && CREAL(x[1]) == 17 && CIMAG(x[1]) == 22);
}

static void a_complex_rotation_has_a_real_cosine(void)
{
    FloatComplex a[] = {floatComplex(3, 0)}, b[] = {floatComplex(0, 4)}, s[1] = {{{0}}};
    float c[] = {9, 9};
    cl_mem cosine = UPLOAD(c), sine = UPLOAD(s);
    CHECK_CL(clblasCrotg(UPLOAD(a), 0, UPLOAD(b), 0, cosine, 1, sine, 0, AT_ONCE));
    DOWNLOAD(cosine, c);
    DOWNLOAD(sine, s);
    CHECK(c[0] == 9 && fabsf(c[1] - 0.6F) < 1e-6F && fabsf(CIMAG(s[0]) + 0.8F) < 1e-6F);
}

/* ---- Transfers and fills ---- */

enum { ROWS = 7, COLS = 8, LD = 9, OFFSET = 2, MOST_BYTES = (OFFSET + LD * LD) * 16 };

static unsigned char *element(unsigned char *matrix, clblasOrder order, size_t size, size_t row,
                              size_t col)
{
    return matrix +
           (OFFSET + (order == clblasColumnMajor ? row + col * LD : col + row * LD)) * size;
}

/* A block of 3 x 5 goes up, is copied and comes back. A fill then covers one of 6 x 5. */
static void check_blocks(clblasOrder order, size_t size)
{
    unsigned char source[MOST_BYTES], back[MOST_BYTES] = {0}, expected[MOST_BYTES] = {0};
    for (size_t i = 0; i < MOST_BYTES; i++)
        source[i] = (unsigned char)(i % 251 + 1);
    cl_mem first = UPLOAD(back), second = UPLOAD(back);
    CHECK_CL(clblasWriteSubMatrix(order, size, source, OFFSET, LD, ROWS, COLS, 1, 2, first, 5, LD,
                                  ROWS, COLS, 0, 1, 3, 5, queues[0], 0, NULL));
    CHECK_CL(clblasCopySubMatrix(order, size, first, 5, LD, ROWS, COLS, 0, 1, second, OFFSET, LD,
                                 ROWS, COLS, 4, 3, 3, 5, queues[1], 0, NULL));
    CHECK_CL(clblasReadSubMatrix(order, size, second, OFFSET, LD, ROWS, COLS, 4, 3, back, OFFSET,
                                 LD, ROWS, COLS, 4, 3, 3, 5, queues[2], 0, NULL));
    for (size_t i = 0; i < 15; i++)
        memcpy(element(expected, order, size, 4 + i % 3, 3 + i / 3),
               element(source, order, size, 1 + i % 3, 2 + i / 3), size);
    CHECK(memcmp(back, expected, sizeof back) == 0);

    CHECK_CL(clblasFillSubMatrix(order, size, second, OFFSET, LD, ROWS, COLS, 1, 0, 6, 5, source,
                                 queues[1], 0, NULL));
    for (size_t i = 0; i < 30; i++)
        memcpy(element(expected, order, size, 1 + i % 6, i / 6), source, size);
    DOWNLOAD(second, back);
    CHECK(memcmp(back, expected, sizeof back) == 0);
}

static void blocks_of_any_element_size(void)
{
    for (size_t size = 1; size <= 16; size *= 4) {
        check_blocks(clblasRowMajor, size);
        check_blocks(clblasColumnMajor, size);
    }
}

static void whole_matrices_and_vectors(void)
{
    short host[] = {0, 1, 2, 3, 4, 5, 6}, back[8] = {0};
    size_t ld = 0, bytes = 0;
    cl_int error = 1;
    cl_mem padded =
        keep(clblasCreateMatrix(cl.context, clblasRowMajor, 2, 3, 2, 1, &ld, &bytes, &error));
    CHECK(ld == 4 && bytes == 16 && error == CL_SUCCESS);
    cl_mem copy = keep(clblasCreateMatrixFromHost(cl.context, clblasRowMajor, 2, 3, 2, 5, host, 1,
                                                  3, queues[0], 0, NULL, &error));
    CHECK_CL(
        clblasFillMatrix(clblasRowMajor, 2, padded, 0, 4, 2, 4, &(short){9}, queues[0], 0, NULL));
    CHECK_CL(
        clblasCopyMatrix(clblasRowMajor, 2, 3, 2, copy, 0, 5, padded, 0, 4, queues[0], 0, NULL));
    CHECK_CL(clblasCopyVector(2, 2, copy, 6, padded, 0, queues[0], 0, NULL));
    CHECK_CL(
        clblasReadMatrix(clblasColumnMajor, 4, 2, 2, padded, 0, 4, back, 0, 4, queues[0], 0, NULL));
    CHECK(memcmp(back, (const short[]){5, 6, 3, 9, 4, 5, 6, 9}, sizeof back) == 0);
}

static void transfers_stay_inside_their_operands(void)
{
    short numbers[] = {1, 2, 3, 4};
    cl_mem buffer = UPLOAD(numbers);
    cl_command_queue queue = queues[0];
    CHECK_EQUAL(
        clblasFillMatrix(clblasColumnMajor, 2, buffer, 0, 2, 1, 3, numbers + 3, queue, 0, NULL),
        clblasInvalidValue);
    CHECK_EQUAL(clblasFillSubMatrixAsync(clblasColumnMajor, 2, buffer, 2, 2, 2, 1, -1, 0, 1, 1,
                                         numbers, queue, 0, NULL, NULL),
                clblasInvalidValue);
    CHECK_EQUAL(clblasWriteVector(1, 2, numbers, 3, buffer, SIZE_MAX / 2 + 1, queue, 0, NULL),
                clblasInvalidValue);
    CHECK_EQUAL(clblasReadVector(1, 2, NULL, 0, numbers, 0, queue, 0, NULL),
                clblasInvalidMemObject);
    cl_event event = NULL;
    CHECK_CL(clblasWriteVectorAsync(0, 2, numbers, 0, buffer, 0, queue, 0, NULL, &event));
    finish(event);
    DOWNLOAD(buffer, numbers);
    CHECK(memcmp(numbers, (const short[]){1, 2, 3, 4}, sizeof numbers) == 0);
}

static void open_queues(void)
{
    cl_platform_id platform = NULL;
    cl_device_id devices[QUEUES];
    cl_uint count = 0;
    cl = test_opencl_open(0);
    CHECK_CL(
        clGetDeviceInfo(cl.device, CL_DEVICE_PLATFORM, sizeof(cl_platform_id), &platform, NULL));
    test_opencl_close(&cl);
    CHECK_CL(clGetDeviceIDs(platform, CL_DEVICE_TYPE_ALL, QUEUES, devices, &count));
    count = count < QUEUES ? count : QUEUES;
    cl.context = clCreateContext(NULL, count, devices, NULL, NULL, NULL);
    for (cl_uint i = 0; i < QUEUES; i++)
        CHECK(queues[i] = clCreateCommandQueue(cl.context, devices[i < count ? i : 0], 0, NULL));
    cl.queue = queues[0];
}

int main(int argc, char **argv)
{
    static const test_case cases[] = {
        TEST_CASE(the_work_follows_the_wait_list),
        TEST_CASE(a_call_takes_its_place_in_every_queue),
        TEST_CASE(bad_calls_are_named_and_change_nothing),
        TEST_CASE(real_scalars_on_complex_vectors),
        TEST_CASE(a_complex_rotation_has_a_real_cosine),
        TEST_CASE(blocks_of_any_element_size),
        TEST_CASE(whole_matrices_and_vectors),
        TEST_CASE(transfers_stay_inside_their_operands),
    };
    open_queues();
    cl_uint major = 0, minor = 0, patch = 0;
    CHECK_CL(clblasGetVersion(&major, &minor, &patch));
    CHECK(major == 2 && minor == 12);
    CHECK_CL(clblasSetup());
    const int status = test_main(argc, argv, cases, COUNT_OF(cases));
    clblasTeardown();
    while (buffer_count > 0)
        CHECK_CL(clReleaseMemObject(buffers[--buffer_count]));
    for (int i = 0; i < QUEUES; i++)
        CHECK_CL(clReleaseCommandQueue(queues[i]));
    CHECK_CL(clReleaseContext(cl.context));
    return status;
}
