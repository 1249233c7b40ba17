#include "kernels/core/build.h"

#include "kernels/core/disk_cache.h"
#include "kernels/core/source.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

static atomic_int_least64_t compilations;

/* The key ends with the source. */
typedef struct build_input {
    char *options, *key;
    const char *source;
} build_input;

int64_t dgb_build_count(void)
{
    return atomic_load(&compilations);
}

/* -w, because some drivers print warnings on the program's stderr. */
static char *options_of(const dgb_device *device, const dgb_recipe *recipe)
{
    const dgb_type_facts *type = &dgb_types[recipe->type];
    char *options = NULL;
    const int length =
        asprintf(&options, "-cl-std=CL1.2 -w%s -DIS_HALF=%d -DIS_DOUBLE=%d -DIS_COMPLEX=%d %s",
                 device->rounds_float_division ? " -cl-fp32-correctly-rounded-divide-sqrt" : "",
                 recipe->type == DAGBLAS_HALF, type->needs_double, type->is_complex,
                 recipe->options ? recipe->options : "");
    return length < 0 ? NULL : options;
}

static dagblas_status gather_input(const dgb_device *device, const dgb_recipe *recipe,
                                   build_input *input)
{
    char *source = NULL;
    DGB_TRY(dgb_source_assemble(recipe->file, &source));
    char *options = options_of(device, recipe);
    char *key = NULL;
    const int length = options ? asprintf(&key, "%s\n%s\n%s\n%s\n%s", device->name, device->driver,
                                          options, recipe->rewrite ? "rewritten" : "", source)
                               : -1;
    const size_t source_length = strlen(source);
    free(source);
    if (length < 0) {
        free(options);
        return DGB_FAIL_NO_MEMORY();
    }
    *input = (build_input){options, key, key + length - source_length};
    return DAGBLAS_SUCCESS;
}

char *dgb_build_key(const dgb_device *device, const dgb_recipe *recipe)
{
    build_input input = {0};
    (void)gather_input(device, recipe, &input);
    free(input.options);
    return input.key;
}

static dagblas_status fail_with_log(const dgb_device *device, const dgb_recipe *recipe,
                                    cl_program program, cl_int error)
{
    if (error == CL_OUT_OF_HOST_MEMORY)
        return dgb_cl_status(error, "clBuildProgram");
    size_t size = 0;
    clGetProgramBuildInfo(program, device->id, CL_PROGRAM_BUILD_LOG, 0, NULL, &size);
    char *log = calloc(size + 1, 1);
    if (log)
        clGetProgramBuildInfo(program, device->id, CL_PROGRAM_BUILD_LOG, size, log, NULL);
    dgb_set_message("%s did not build in precision %c for %s (OpenCL error %d): %s", recipe->file,
                    dgb_types[recipe->type].prefix, device->name, error, log ? log : "");
    free(log);
    return DAGBLAS_BUILD_FAILED;
}

static dagblas_status compile(const dgb_site *site, const dgb_recipe *recipe, build_input *input,
                              cl_program *program)
{
    cl_int error = CL_SUCCESS;
    cl_program made = clCreateProgramWithSource(site->context, 1, &input->source, NULL, &error);
    DGB_TRY(dgb_cl_status(error, "clCreateProgramWithSource"));
    atomic_fetch_add(&compilations, 1);
    error = clBuildProgram(made, 1, &site->device->id, input->options, NULL, NULL);
    if (error != CL_SUCCESS) {
        const dagblas_status status = fail_with_log(site->device, recipe, made, error);
        clReleaseProgram(made);
        return status;
    }
    *program = made;
    return DAGBLAS_SUCCESS;
}

static cl_program load(const dgb_site *site, const char *options, const void *binary, size_t size)
{
    const unsigned char *bytes = binary;
    cl_program program =
        clCreateProgramWithBinary(site->context, 1, &site->device->id, &size, &bytes, NULL, NULL);
    if (program && clBuildProgram(program, 1, &site->device->id, options, NULL, NULL)) {
        clReleaseProgram(program);
        return NULL;
    }
    return program;
}

/* The device's binary with a zero byte after it, or NULL. A program lists all the devices of its
 * context, and some drivers write through each of the pointers. */
static char *binary_of(cl_program program, cl_device_id device, size_t *size)
{
    enum { MAX_DEVICES = 64 };
    cl_device_id devices[MAX_DEVICES] = {0};
    size_t sizes[MAX_DEVICES] = {0};
    char *binaries[MAX_DEVICES] = {0};
    size_t listed = 0;
    if (clGetProgramInfo(program, CL_PROGRAM_DEVICES, sizeof devices, (void *)devices, &listed))
        return NULL;
    const size_t count = listed / sizeof(cl_device_id);
    bool is_read =
        !clGetProgramInfo(program, CL_PROGRAM_BINARY_SIZES, count * sizeof *sizes, sizes, NULL);
    for (size_t i = 0; is_read && i < count; i++) {
        binaries[i] = calloc(sizes[i] + 1, 1);
        is_read = binaries[i] != NULL;
    }
    is_read = is_read && !clGetProgramInfo(program, CL_PROGRAM_BINARIES, count * sizeof(char *),
                                           (void *)binaries, NULL);
    char *binary = NULL;
    for (size_t i = 0; i < count; i++) {
        if (is_read && !binary && devices[i] == device && sizes[i] > 0) {
            binary = binaries[i];
            *size = sizes[i];
        } else {
            free(binaries[i]);
        }
    }
    return binary;
}

static dagblas_status compile_and_store(const dgb_site *site, const dgb_recipe *recipe,
                                        build_input *input, cl_program *program)
{
    DGB_TRY(compile(site, recipe, input, program));
    size_t size = 0;
    char *binary = binary_of(*program, site->device->id, &size);
    if (recipe->rewrite) {
        char *rewritten = binary ? recipe->rewrite(binary, &size) : NULL;
        free(binary);
        binary = rewritten;
        clReleaseProgram(*program);
        *program = binary ? load(site, input->options, binary, size) : NULL;
    }
    if (*program && binary)
        dgb_disk_cache_store(input->key, DGB_BINARY_ENTRY, binary, size);
    free(binary);
    if (!*program)
        return DGB_FAIL(DAGBLAS_BUILD_FAILED, "%s did not load on %s once its binary was rewritten",
                        recipe->file, site->device->name);
    return DAGBLAS_SUCCESS;
}

dagblas_status dgb_build_program(const dgb_site *site, const dgb_recipe *recipe,
                                 cl_program *program)
{
    build_input input = {0};
    DGB_TRY(gather_input(site->device, recipe, &input));
    size_t size = 0;
    void *binary = dgb_disk_cache_load(input.key, DGB_BINARY_ENTRY, &size);
    *program = binary ? load(site, input.options, binary, size) : NULL;
    free(binary);

    const dagblas_status status =
        *program ? DAGBLAS_SUCCESS : compile_and_store(site, recipe, &input, program);
    free(input.options);
    free(input.key);
    return status;
}
