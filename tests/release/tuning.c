/* A tuning file that a release wrote loads without a fault, and each of its entries takes effect.
 *
 *   test_release_tuning FILE */
#include <math.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/mman.h>

#include "dagblas_cl.h"
#include "tests/support/opencl.h"

enum { LINE_BYTES = 512 };

static const char prefixes[] = "hsdcz"; /* in the order of dagblas_type */

static void load(const char *path, cl_device_id device)
{
    CHECK_EQUAL(setenv("DAGBLAS_TUNING_FILE", path, 1), 0);
    CHECK_OK(dagblas_cl_reload_tuning());
    CHECK_OK(dagblas_cl_check_tuning(device));
}

/* The file is of another machine, so its entries apply only under this device's name. */
static void load_as_own(FILE *released, cl_device_id device)
{
    char name[LINE_BYTES], line[LINE_BYTES];
    CHECK_CL(clGetDeviceInfo(device, CL_DEVICE_NAME, sizeof name, name, NULL));
    const int copy = memfd_create("tuning", 0);
    CHECK(copy >= 0);
    while (fgets(line, sizeof line, released))
        CHECK((line[0] == '[' ? dprintf(copy, "[%s]\n", name) : dprintf(copy, "%s", line)) > 0);
    snprintf(line, sizeof line, "/proc/self/fd/%d", copy);
    load(line, device);
}

static const char *value_of(const char *entry, const char *name)
{
    char key[LINE_BYTES];
    snprintf(key, sizeof key, " %s=", name);
    const char *found = strstr(entry, key);
    CHECK_THAT(found != NULL, "%s is not in %s", name, entry);
    return found + strlen(key);
}

static void check_in_use(const char *entry, dagblas_type type, cl_device_id device)
{
    dagblas_cl_parameters used;
    CHECK_OK(dagblas_cl_get_parameters(device, type, "gemm", &used));
    CHECK_THAT(strcmp(used.origin, "file") == 0, "%s is ignored", entry);
    CHECK(strncmp(value_of(entry, "kernel"), used.kernel, strlen(used.kernel)) == 0);
    CHECK(used.count > 0);
    for (int i = 0; i < used.count; i++)
        CHECK_EQUAL(used.values[i], strtoll(value_of(entry, used.names[i]), NULL, 10));

    cl_uint units = 0;
    CHECK_CL(clGetDeviceInfo(device, CL_DEVICE_MAX_COMPUTE_UNITS, sizeof units, &units, NULL));
    const double rate = strtod(value_of(entry, "gflops"), NULL) * 1e9 * units /
                        strtod(value_of(entry, "units"), NULL);
    CHECK_THAT(fabs(used.rate - rate) < 1e-9 * rate, "the rate is %g, not %g", used.rate, rate);
}

int main(int argc, char **argv)
{
    CHECK_EQUAL(argc, 2);
    FILE *released = fopen(argv[1], "r");
    CHECK(released != NULL);
    test_opencl cl = test_opencl_open(0);
    load(argv[1], cl.device);
    load_as_own(released, cl.device);

    size_t entries = 0;
    CHECK_EQUAL(fseek(released, 0, SEEK_SET), 0);
    for (char line[LINE_BYTES]; fgets(line, sizeof line, released);) {
        if (strstr(line, "gemm ") != line + 1)
            continue;
        check_in_use(line, (dagblas_type)(strchr(prefixes, line[0]) - prefixes), cl.device);
        entries++;
    }
    CHECK_EQUAL(entries, strlen(prefixes));
    fclose(released);
    test_opencl_close(&cl);
    return 0;
}
