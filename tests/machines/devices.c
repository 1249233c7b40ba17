/* Machines that StarPU has no room for, and cards that two drivers list. */
#include "tests/machines/machine.h"

static const char mesas_name[] =
    "AMD Radeon RX 7900 XTX (radeonsi, navi31, LLVM 19.1.7, DRM 3.61, 6.12.38+deb13-amd64)";

static posed_machine machine;
static const char *workers, *expected;

static void check_machine(void)
{
    start_on(&machine, workers);
    CHECK_DEVICES(expected);
    compute_on_worker(worker_count() - 1);
    CHECK_OK(dagblas_finalize());
    CHECK_DEVICES(expected);
}

static void expect_devices(const char *given_workers, const char *numbers)
{
    workers = given_workers;
    expected = numbers;
    in_child(check_machine);
}

static void check_sealed_machine(void)
{
    seal_starpu();
    setenv("DAGBLAS_LOG", "1", 1);
    check_machine();
}

static void expect_when_sealed(const char *numbers, const char *reason)
{
    workers = NULL;
    expected = numbers;
    child_expect_words(child_start(check_sealed_machine), reason);
}

/* ---- StarPU's fixed arrays ---- */

static void check_whole_name(void)
{
    start_on(&machine, NULL);
    const dagblas_worker_info info = worker_info(2);
    CHECK_EQUAL(strcmp(info.device, mesas_name), 0);
}

static void a_long_name(void)
{
    machine = (posed_machine){1, 2, .devices = {{0}, {.name = mesas_name}}};
    expect_devices(NULL, "0 1");
    in_child(check_whole_name);
    expect_when_sealed("0", "opencl:1 is left out, as StarPU would abort on its long name");

    char name[256] = "";
    machine.devices[1].name = memset(name, 'x', 63);
    expect_when_sealed("0 1", "done");
    memset(name, 'x', 64);
    expect_devices(NULL, "0 1");
    memset(name, 'x', sizeof name - 1);
    expect_devices(NULL, "0 1");
}

static void many_platforms(void)
{
    machine = (posed_machine){5, 1, .devices = {{.platform = 4}}};
    expect_devices("cpu", "");
    expect_devices("gpu", "0");
    expect_when_sealed("", "CPU alone: there are 5 OpenCL platforms");
    machine = (posed_machine){20, 2, .devices = {{.platform = 1}, {.platform = 19}}};
    machine.platforms[7].error = CL_OUT_OF_HOST_MEMORY;
    expect_devices(NULL, "0 1");
}

static void restart_with_other_devices(void)
{
    start_on(&machine, "opencl:2,opencl:9");
    CHECK_DEVICES("2 9");
    compute_on_worker(2);
    CHECK_OK(dagblas_finalize());
    setenv("DAGBLAS_WORKERS", "opencl:0,opencl:9", 1);
    CHECK_DEVICES("0 9");
    CHECK_OK(dagblas_finalize());
    setenv("DAGBLAS_WORKERS", "opencl:8", 1);
    CHECK_STATUS(dagblas_init(), DAGBLAS_INVALID_ENVIRONMENT);
}

static void many_devices(void)
{
    machine = (posed_machine){2, 10, .devices = {[0].type = CL_DEVICE_TYPE_CPU, [9].platform = 1}};
    expect_devices(NULL, "1 2 3 4 5 6 7 8");
    in_child(restart_with_other_devices);
}

static void check_with_other_cores(void)
{
    setenv("HWLOC_SYNTHETIC", "package:2 core:49 pu:1", 1);
    check_machine();
}

/* StarPU measures again when the count of cores changes, and then opens every device. */
static void a_device_that_does_not_open(void)
{
    const scratch cache = scratch_open("DAGBLAS_CACHE_DIR");
    machine = (posed_machine){1, 2, .devices = {{0}}};
    expect_devices("opencl:1", "1");
    machine.devices[0].does_not_open = true;
    expect_devices(NULL, "1");
    in_child(check_with_other_cores);
    scratch_close(&cache);
}

/* ---- One card, two drivers ---- */

static void one_card_is_one_worker(void)
{
    machine =
        (posed_machine){2, 3, .platforms = {{"rusticl"}, {"AMD Accelerated Parallel Processing"}},
                        .devices = {{0, .dialect = KHRONOS_BUS, .bus = 0xc3, .uuid = 1},
                                    {1, .dialect = AMD_BUS, .bus = 0xc3, .uuid = 2},
                                    {1, .dialect = AMD_BUS, .bus = 0xc4}}};
    expect_devices(NULL, "1 2");
    expect_devices("gpu", "1 2");
    expect_devices("opencl:0,gpu", "0 2");
    expect_devices("opencl:0,opencl:1", "0 1");
    machine.devices[1].lacks_doubles = true;
    expect_devices(NULL, "0 2");
    machine.devices[0].does_not_open = true;
    expect_devices(NULL, "1 2");

    machine = (posed_machine){2, 2, .devices = {{0, .uuid = 7}, {1, .uuid = 7}}};
    expect_devices(NULL, "0");
    machine = (posed_machine){
        2, 2,
        .devices = {{0, .dialect = NVIDIA_BUS, .bus = 5}, {1, .dialect = KHRONOS_BUS, .bus = 5}}};
    expect_devices(NULL, "0");
}

static void cards_that_only_look_alike_are_two(void)
{
    machine = (posed_machine){2, 2, .devices = {{0, .name = "Same"}, {1, .name = "Same"}}};
    expect_devices(NULL, "0 1");
    /* Partitions of one card. */
    machine = (posed_machine){1, 2,
                              .devices = {{.dialect = NVIDIA_BUS, .bus = 5, .uuid = 1},
                                          {.dialect = NVIDIA_BUS, .bus = 5, .uuid = 2}}};
    expect_devices(NULL, "0 1");
}

static cl_int (*list_once)(cl_uint room, cl_platform_id *platforms, cl_uint *count);

static cl_int list_twice(cl_uint room, cl_platform_id *platforms, cl_uint *count)
{
    for (cl_uint i = 0; platforms && i < room && i < 2; i++)
        list_once(1, &platforms[i], NULL);
    if (count)
        *count = 2;
    return CL_SUCCESS;
}

static void install_twice(cl_icd_dispatch *layer)
{
    list_once = layer->clGetPlatformIDs;
    layer->clGetPlatformIDs = list_twice;
}

static void a_driver_that_is_installed_twice(void)
{
    machine = (posed_machine){1, 1, .amend = install_twice};
    expect_devices(NULL, "0");
    expect_devices("gpu", "0 1");
}

int main(int argc, char **argv)
{
    static const test_case cases[] = {TEST_CASE(a_long_name),
                                      TEST_CASE(many_platforms),
                                      TEST_CASE(many_devices),
                                      TEST_CASE(a_device_that_does_not_open),
                                      TEST_CASE(one_card_is_one_worker),
                                      TEST_CASE(cards_that_only_look_alike_are_two),
                                      TEST_CASE(a_driver_that_is_installed_twice)};
    return test_main(argc, argv, cases, COUNT_OF(cases));
}
