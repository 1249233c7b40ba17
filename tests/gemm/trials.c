/* The trials of GEMM programs, on PoCL posing as a GPU with a faulty compiler. */
#include "dagblas_cl.h"
#include "kernels/launchers.h"
#include "tests/faults/child.h"
#include "tests/gemm/product.h"
#include "tests/poser/poser.h"

#include <string.h>

enum { EDGE = 16, RESIDENT = 8 };

static bool spoils_last_byte;
static size_t bytes_read;

static cl_int CL_API_CALL read_buffer(cl_command_queue queue, cl_mem buffer, cl_bool blocks,
                                      size_t offset, size_t bytes, void *to, cl_uint wait_count,
                                      const cl_event *wait_list, cl_event *event)
{
    const cl_int error = poser_driver->clEnqueueReadBuffer(queue, buffer, blocks, offset, bytes, to,
                                                           wait_count, wait_list, event);
    bytes_read = bytes;
    if (spoils_last_byte)
        ((unsigned char *)to)[bytes - 1] ^= 1;
    return error;
}

/* It refuses the table's tiled programs, which would take PoCL minutes. */
static cl_int CL_API_CALL build(cl_program program, cl_uint count, const cl_device_id *devices,
                                const char *options, void(CL_CALLBACK *notify)(cl_program, void *),
                                void *argument)
{
    if (strstr(options, "-DA_ALONG_K") && !strstr(options, "-DBM=16 "))
        return CL_BUILD_PROGRAM_FAILURE;
    return poser_driver->clBuildProgram(program, count, devices, options, notify, argument);
}

static void amend(cl_icd_dispatch *layer)
{
    layer->clEnqueueReadBuffer = read_buffer;
    layer->clBuildProgram = build;
}

static test_opencl open_posed_gpu(void)
{
    static const posed_machine machine = {1, 1, .amend = amend};
    pose_as(&machine);
    return test_opencl_open(0);
}

static void try_a_small_row(void)
{
    static const dgb_gemm_config row = {.type = DAGBLAS_FLOAT,
                                        .variant = &dgb_gemm_tiled,
                                        .parameter = {EDGE, EDGE, 8, 4, 4, 2, 1, 1, RESIDENT}};
    test_opencl cl = open_posed_gpu();
    const dgb_op op = dgb_gemm_large_product(row.type, DAGBLAS_MATH_IEEE);
    const dgb_gemm_plan plan = {.config = &row, .slices = 1, .alignment = {16, 16}};
    dgb_stream stream;
    CHECK_OK(dgb_cl_open(&stream, cl.queue, 0, NULL, NULL));
    CHECK_EQUAL(dgb_gemm_passes_trial(&stream, &op, &plan), !spoils_last_byte);
    /* Each copy has four blocks, and is larger than one. */
    const size_t copies = (size_t)stream.device->compute_units * RESIDENT / 4;
    CHECK(bytes_read > copies * EDGE * EDGE * sizeof(float));
    CHECK_OK(dgb_stream_close(&stream, DAGBLAS_SUCCESS));
    test_opencl_close(&cl);
}

static void multiply_by_the_last_resort(void)
{
    test_opencl cl = open_posed_gpu();
    const char *name = NULL;
    CHECK_OK(dagblas_cl_gemm_variant(cl.queue, DAGBLAS_FLOAT, &name));
    CHECK_THAT(strcmp(name, "portable-packed") == 0, "the variant is %s", name);
    check_product(&cl,
                  &(product){.type = DAGBLAS_FLOAT, .m = 70, .n = 50, .k = 40, .alpha = DGB_ONE});
    test_opencl_close(&cl);
}

static void without_cached_verdicts(void (*run)(void))
{
    const scratch cache = scratch_open("DAGBLAS_CACHE_DIR");
    in_child(run);
    scratch_close(&cache);
}

static void a_trial_fills_the_device_and_checks_every_copy(void)
{
    without_cached_verdicts(try_a_small_row);
    spoils_last_byte = true;
    without_cached_verdicts(try_a_small_row);
    spoils_last_byte = false;
}

static void a_portable_program_that_fails_is_replaced(void)
{
    without_cached_verdicts(multiply_by_the_last_resort);
}

int main(int argc, char **argv)
{
    const test_case cases[] = {TEST_CASE(a_trial_fills_the_device_and_checks_every_copy),
                               TEST_CASE(a_portable_program_that_fails_is_replaced)};
    return test_main(argc, argv, cases, COUNT_OF(cases));
}
