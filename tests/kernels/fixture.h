/* Small helpers for the tests of the kernel layer. All data is float. */
#ifndef DGB_TESTS_KERNELS_FIXTURE_H
#define DGB_TESTS_KERNELS_FIXTURE_H

#include "dagblas_cl.h"
#include "kernels/core/stream.h"
#include "tests/support/opencl.h"

/* The arguments that end a call with no wait list and no event. */
#define ON(cl) (cl)->queue, 0, NULL, NULL

cl_mem filled_buffer(const test_opencl *cl, int64_t count, float value);

/* A blocking read of one element. */
float element_at(const test_opencl *cl, cl_mem buffer, int64_t index);

/* Fills a buffer by the library, which needs one program, and checks the result. */
void check_a_call(const test_opencl *cl);

/* The same device and context. The caller releases only the queue. */
test_opencl with_another_queue(const test_opencl *cl, cl_command_queue_properties properties);

/* A user event, which holds back what waits for it until it is opened. */
cl_event close_gate(const test_opencl *cl);
void open_gate(cl_event gate);

/* Waits for the event and releases it. */
void finish_event(cl_event event);

bool is_complete(cl_event event);

dgb_stream open_stream(const test_opencl *cl);

/* Points DAGBLAS_CACHE_DIR at a new, empty folder, and forgets what is cached in memory. */
const char *use_empty_cache(void);
void remove_cache(void);

#endif
