/* Missing and broken OpenCL drivers. */
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "tests/faults/child.h"
#include "tests/runtime/support.h"

static void install(const scratch *vendors, const char *name, const char *library)
{
    char path[PATH_MAX];
    snprintf(path, sizeof path, "%s/%s.icd", vendors->path, name);
    FILE *file = fopen(path, "w");
    CHECK(file && fprintf(file, "%s\n", library) > 0 && fclose(file) == 0);
}

static void beside_pocl(const char *library, const char *step, void (*run)(void))
{
    const scratch vendors = scratch_open("OCL_ICD_VENDORS");
    const scratch cache = scratch_open("DAGBLAS_CACHE_DIR");
    install(&vendors, "pocl", "libpocl.so.2");
    install(&vendors, "broken", library);
    setenv("BROKEN_DRIVER", step, 1);
    in_child(run);
    scratch_close(&cache);
    scratch_close(&vendors);
}

static void ask_for_a_device(void)
{
    setenv("DAGBLAS_WORKERS", "opencl:0", 1);
    CHECK_STATUS(dagblas_init(), DAGBLAS_INVALID_ENVIRONMENT);
    CHECK(strstr(dagblas_last_error(), "opencl:0"));
}

static void no_driver(void)
{
    const scratch vendors = scratch_open("OCL_ICD_VENDORS");
    in_child(compute_on_the_cpu_alone);
    in_child(ask_for_a_device);
    scratch_close(&vendors);
}

static void a_driver_that_does_not_load(void)
{
    beside_pocl("/nonexistent/libdriver.so", "", compute);
}

static void a_driver_without_devices(void)
{
    beside_pocl(BROKEN_DRIVER_PATH, "empty", compute);
}

/* StarPU would abort on these two, so it is not shown them. */
static void a_driver_that_cannot_list_its_devices(void)
{
    beside_pocl(BROKEN_DRIVER_PATH, "devices", compute);
}

static void a_device_that_does_not_open(void)
{
    beside_pocl(BROKEN_DRIVER_PATH, "context", compute);
}

/* With as many devices measured before, StarPU opens only those that it is to use. */
static void a_device_that_no_longer_opens(void)
{
    const scratch cache = scratch_open("DAGBLAS_CACHE_DIR");
    setenv("POCL_DEVICES", "pthread pthread", 1);
    in_child(compute);
    setenv("POCL_DEVICES", "pthread", 1);

    const scratch vendors = scratch_open("OCL_ICD_VENDORS");
    install(&vendors, "pocl", "libpocl.so.2");
    install(&vendors, "broken", BROKEN_DRIVER_PATH);
    setenv("BROKEN_DRIVER", "context", 1);
    in_child(compute);
    scratch_close(&vendors);
    scratch_close(&cache);
}

int main(int argc, char **argv)
{
    static const test_case cases[] = {TEST_CASE(no_driver),
                                      TEST_CASE(a_driver_that_does_not_load),
                                      TEST_CASE(a_driver_without_devices),
                                      TEST_CASE(a_driver_that_cannot_list_its_devices),
                                      TEST_CASE(a_device_that_does_not_open),
                                      TEST_CASE(a_device_that_no_longer_opens)};
    return test_main(argc, argv, cases, COUNT_OF(cases));
}
