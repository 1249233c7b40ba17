/* An OpenCL device for tests of the kernel library. Every OpenCL error fails the test. */
#ifndef DGB_TESTS_SUPPORT_OPENCL_H
#define DGB_TESTS_SUPPORT_OPENCL_H

#include "tests/support/check.h"

#include <CL/cl.h>
#include <stdbool.h>

#define CHECK_CL(call) CHECK_EQUAL(call, CL_SUCCESS)

typedef struct test_opencl {
    cl_device_id device;
    cl_context context;
    cl_command_queue queue;
} test_opencl;

/* A new context and a queue with these properties. DAGBLAS_TEST_DEVICE=gpu asks for the first GPU;
 * otherwise it is the first CPU device (PoCL, Oclgrind), or else the first of any kind. */
test_opencl test_opencl_open(cl_command_queue_properties properties);
void test_opencl_close(test_opencl *cl);

bool test_opencl_has_doubles(const test_opencl *cl);

/* A buffer that starts as a copy of the data. */
cl_mem test_opencl_upload(const test_opencl *cl, const void *data, size_t bytes);
/* A blocking read of the buffer's first bytes. */
void test_opencl_download(const test_opencl *cl, cl_mem buffer, void *data, size_t bytes);

#endif
