/* The calls of cl_tuning.h on a device. */
#include "kernels/gateway.h"
#include "kernels/tuning/choice.h"
#include "tests/support/opencl.h"

#include <pthread.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

enum { DEPTH = 64, SHALLOW_TILE = 32, THREADS = 4 };
#define PACKED "kernel=portable-packed BM=128 BN=144 BK=32 WM=128 WN=144 STAGES=1"

static test_opencl cl;
static const dgb_device *device;
static char path[] = "tuning-XXXXXX";

static dagblas_status set(const char *kernel, const char *name, int64_t value)
{
    return dagblas_cl_set_parameters(cl.device, DAGBLAS_FLOAT, kernel, 1, &name, &value);
}

static dagblas_cl_parameters in_use(void)
{
    dagblas_cl_parameters parameters;
    CHECK_OK(dagblas_cl_get_parameters(cl.device, DAGBLAS_FLOAT, "gemm", &parameters));
    return parameters;
}

static bool comes_from(const char *origin)
{
    return strcmp(in_use().origin, origin) == 0;
}

/* Shows the BK of the kernel that really runs. In 2^24 + 1 + 1 + ..., rounding drops every 1 in the
 * first tile, and later tiles are summed apart. */
static int first_tile_depth(void)
{
    float a[DEPTH], b[DEPTH], c = 0;
    for (int i = 0; i < DEPTH; i++)
        a[i] = b[i] = i == 0 ? 0x1p12F : 1;
    cl_mem buffers[] = {test_opencl_upload(&cl, a, sizeof a), test_opencl_upload(&cl, b, sizeof b),
                        test_opencl_upload(&cl, &c, sizeof c)};
    CHECK_OK(dagblas_cl_sgemm(DAGBLAS_COL_MAJOR, DAGBLAS_NO_TRANS, DAGBLAS_NO_TRANS, 1, 1, DEPTH, 1,
                              buffers[0], 0, 1, buffers[1], 0, DEPTH, 0, buffers[2], 0, 1, cl.queue,
                              0, NULL, NULL));
    test_opencl_download(&cl, buffers[2], &c, sizeof c);
    for (size_t i = 0; i < COUNT_OF(buffers); i++)
        CHECK_CL(clReleaseMemObject(buffers[i]));
    return DEPTH - (int)(c - 0x1p24F);
}

/* Starts afresh from a file with this line 3. */
static dagblas_status load(const char *line)
{
    FILE *file = fopen(path, "w");
    CHECK(file);
    fprintf(file, "dagblas-tuning 1\n[%s]\n%s\n", device->name, line);
    CHECK_EQUAL(fclose(file), 0);
    return dagblas_cl_reload_tuning();
}

static void check_message(const char *part)
{
    CHECK_THAT(strstr(dagblas_last_error(), part), "the message is: %s", dagblas_last_error());
}

static void an_override_changes_the_kernel_that_runs(void)
{
    CHECK_OK(load(""));
    CHECK(comes_from("built-in") && first_tile_depth() == DEPTH);
    CHECK_OK(set("gemm", "BK", SHALLOW_TILE));
    CHECK(comes_from("override") && first_tile_depth() == SHALLOW_TILE);
    CHECK(strcmp(in_use().names[DGB_BK], "BK") == 0 && in_use().values[DGB_BK] == SHALLOW_TILE);
    CHECK_OK(dagblas_cl_reset_parameters(cl.device, DAGBLAS_FLOAT));
    CHECK(comes_from("built-in") && first_tile_depth() == DEPTH);
}

static void an_override_may_change_the_variant(void)
{
    const char *const names[] = {"BM", "BN", "BK", "WM", "WN"}, *variant = NULL;
    const int64_t values[] = {16, 16, 4, 4, 4};
    CHECK_OK(load(""));
    CHECK_OK(
        dagblas_cl_set_parameters(cl.device, DAGBLAS_FLOAT, "portable-tiled", 5, names, values));
    CHECK_OK(dagblas_cl_gemm_variant(cl.queue, DAGBLAS_FLOAT, &variant));
    CHECK(strcmp(variant, "portable-tiled") == 0);
    CHECK_OK(dagblas_cl_gemm_variant(cl.queue, DAGBLAS_DOUBLE, &variant));
    CHECK(strcmp(variant, "portable-packed") == 0);
}

static void refusals_change_nothing(void)
{
    const char *const names[] = {"BK", "BM"}, *const twice[] = {"BK", "bk"};
    const int64_t values[] = {16, 17};
    CHECK_OK(load(""));
    CHECK_OK(set("gemm", "BK", SHALLOW_TILE));
    CHECK_STATUS(set("gemm", "BK", 0), DAGBLAS_INVALID_PARAMETERS);
    CHECK_STATUS(set("gemm", "BK", INT64_MAX), DAGBLAS_INVALID_PARAMETERS);
    CHECK_STATUS(set("gemm", "SPEED", 1), DAGBLAS_INVALID_PARAMETERS);
    CHECK_STATUS(set("gemm", NULL, 1), DAGBLAS_NULL_ARGUMENT);
    CHECK_STATUS(set(NULL, "BK", 16), DAGBLAS_NULL_ARGUMENT);
    CHECK_STATUS(set("gemv", "BK", 16), DAGBLAS_UNKNOWN_KERNEL);
    CHECK_STATUS(set("mma-half", "BK", 16), DAGBLAS_UNKNOWN_KERNEL);
    CHECK_STATUS(dagblas_cl_set_parameters(cl.device, DAGBLAS_FLOAT, "gemm", 2, names, values),
                 DAGBLAS_INVALID_PARAMETERS);
    CHECK_STATUS(dagblas_cl_set_parameters(cl.device, DAGBLAS_FLOAT, "gemm", 2, twice, values),
                 DAGBLAS_INVALID_PARAMETERS);
    CHECK_STATUS(dagblas_cl_set_parameters(cl.device, DAGBLAS_FLOAT, "gemm", -1, names, values),
                 DAGBLAS_INVALID_COUNT);
    CHECK_STATUS(dagblas_cl_set_parameters(cl.device, DAGBLAS_FLOAT, "gemm", 1, names, NULL),
                 DAGBLAS_NULL_ARGUMENT);
    CHECK_STATUS(dagblas_cl_reset_parameters(NULL, DAGBLAS_FLOAT), DAGBLAS_NULL_ARGUMENT);
    CHECK_STATUS(dagblas_cl_reset_parameters(cl.device, DAGBLAS_BYTE),
                 DAGBLAS_UNSUPPORTED_PRECISION);
    CHECK_STATUS(dagblas_cl_save_parameters(cl.device, DAGBLAS_FLOAT, -1),
                 DAGBLAS_INVALID_PARAMETERS);
    CHECK_EQUAL(first_tile_depth(), SHALLOW_TILE);
}

static void a_wrong_kernel_never_runs(void)
{
    /* Its blocks are lower than the host's, so it leaves rows out. */
    dgb_gemm_variant wrong = dgb_gemm_packed;
    wrong.options = "-w -DBM=16";
    const dgb_gemm_config config = {
        .type = DAGBLAS_FLOAT, .variant = &wrong, .parameter = {48, 24, SHALLOW_TILE, 48, 24, 1}};
    CHECK_OK(load(""));
    CHECK_OK(dgb_tuning_override(device, DAGBLAS_FLOAT, &config));
    CHECK_EQUAL(first_tile_depth(), DEPTH);
    CHECK(comes_from("built-in"));
    CHECK_STATUS(dagblas_cl_check_tuning(cl.device), DAGBLAS_INVALID_PARAMETERS);
    check_message("gave a wrong result");
    CHECK_OK(dagblas_cl_reload_tuning());
}

static void saved_parameters_and_rates_are_loaded(void)
{
    CHECK_OK(load(""));
    CHECK_OK(set("gemm", "BK", SHALLOW_TILE));
    CHECK_OK(dagblas_cl_save_parameters(cl.device, DAGBLAS_FLOAT, 123.25e9));
    CHECK_OK(dagblas_cl_reload_tuning());
    CHECK(comes_from("file") && first_tile_depth() == SHALLOW_TILE);
    CHECK(dgb_kernels()->gemm_rate(cl.device, DAGBLAS_FLOAT) == 123.25e9);

    CHECK_OK(load("sgemm gflops=8 units=1024 " PACKED));
    CHECK(dgb_kernels()->gemm_rate(cl.device, DAGBLAS_FLOAT) ==
          8e9 / 1024 * (double)device->compute_units);
}

static void faults_give_the_defaults_and_the_line(void)
{
    CHECK_OK(load(""));
    const double built_in_rate = dgb_kernels()->gemm_rate(cl.device, DAGBLAS_FLOAT);
    CHECK_STATUS(load("sgemm gflops=8 " PACKED "\n<<<<<<< HEAD"), DAGBLAS_BAD_TUNING_FILE);
    check_message(path);
    check_message("line 4");
    CHECK(comes_from("built-in") && first_tile_depth() == DEPTH);
    CHECK(dgb_kernels()->gemm_rate(cl.device, DAGBLAS_FLOAT) == built_in_rate);
    CHECK_STATUS(dagblas_cl_save_parameters(cl.device, DAGBLAS_FLOAT, 0), DAGBLAS_BAD_TUNING_FILE);

    CHECK_OK(load("dgemm kernel=mma-double BM=64 BN=64 BK=16 WM=32 WN=32 STAGES=4"));
    CHECK_STATUS(dagblas_cl_check_tuning(cl.device), DAGBLAS_INVALID_PARAMETERS);
    check_message("line 3");
}

static void only_a_regular_file_is_replaced(void)
{
    struct stat facts;
    CHECK(unlink(path) == 0 && mkfifo(path, S_IRWXU) == 0);
    CHECK_STATUS(dagblas_cl_save_parameters(cl.device, DAGBLAS_FLOAT, 0), DAGBLAS_BAD_TUNING_FILE);
    CHECK(stat(path, &facts) == 0 && S_ISFIFO(facts.st_mode) && unlink(path) == 0);
}

static void *change_save_and_multiply(void *precision)
{
    CHECK_OK(dagblas_cl_save_parameters(cl.device, *(dagblas_type *)precision, 1e9));
    for (int round = 0; round < 50; round++) {
        CHECK_OK(set("gemm", "BK", SHALLOW_TILE));
        const int depth = first_tile_depth();
        CHECK(depth == SHALLOW_TILE || depth == DEPTH);
        CHECK_OK(dagblas_cl_reload_tuning());
    }
    return NULL;
}

static void threads_lose_no_entry(void)
{
    dagblas_type types[THREADS] = {DAGBLAS_HALF, DAGBLAS_DOUBLE, DAGBLAS_COMPLEX_FLOAT,
                                   DAGBLAS_COMPLEX_DOUBLE};
    pthread_t threads[THREADS];
    CHECK_OK(load(""));
    for (int i = 0; i < THREADS; i++)
        CHECK_EQUAL(pthread_create(&threads[i], NULL, change_save_and_multiply, &types[i]), 0);
    for (int i = 0; i < THREADS; i++)
        CHECK_EQUAL(pthread_join(threads[i], NULL), 0);
    for (int i = 0; i < THREADS; i++)
        CHECK(dgb_kernels()->gemm_rate(cl.device, types[i]) == 1e9);
}

int main(int argc, char **argv)
{
    const test_case cases[] = {TEST_CASE(an_override_changes_the_kernel_that_runs),
                               TEST_CASE(an_override_may_change_the_variant),
                               TEST_CASE(refusals_change_nothing),
                               TEST_CASE(a_wrong_kernel_never_runs),
                               TEST_CASE(saved_parameters_and_rates_are_loaded),
                               TEST_CASE(faults_give_the_defaults_and_the_line),
                               TEST_CASE(only_a_regular_file_is_replaced),
                               TEST_CASE(threads_lose_no_entry)};
    const int descriptor = mkstemp(path);
    CHECK(descriptor >= 0 && close(descriptor) == 0);
    setenv("DAGBLAS_TUNING_FILE", path, 1);
    unsetenv("DAGBLAS_TEST_DEVICE"); /* the cases know the kernels of a CPU */
    cl = test_opencl_open(0);
    CHECK_OK(dgb_device_get(cl.device, &device));
    const int result = test_main(argc, argv, cases, COUNT_OF(cases));
    test_opencl_close(&cl);
    unlink(path);
    return result;
}
