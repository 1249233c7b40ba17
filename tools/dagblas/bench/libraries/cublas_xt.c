/* cuBLASXt, on all CUDA devices. */
#include "cublas.h"
#include "devices.h"

static void *xt_session;
static int (*set_block)(void *session, int edge);

static const char *open_xt(void)
{
    const char *obstacle = cublas_load();
    if (obstacle)
        return obstacle;
    int devices[MAX_DEVICES];
    int count = 0;
    for (; count < cuda_device_count() && count < MAX_DEVICES; count++)
        devices[count] = count;
    int (*create)(void **session);
    int (*select_devices)(void *session, int count, int *devices);
    return bind_symbol(cublas_library, "cublasXtCreate", &create) &&
                   bind_symbol(cublas_library, "cublasXtDeviceSelect", &select_devices) &&
                   bind_symbol(cublas_library, "cublasXtSetBlockDim", &set_block) &&
                   cublas_ok(create(&xt_session)) &&
                   cublas_ok(select_devices(xt_session, count, devices))
               ? NULL
               : "cuBLASXt did not start";
}

static void *find_xt(const problem *p)
{
    return find_symbol(cublas_library, "cublasXt%s", capitalized_name(p).text);
}

static bool begin_xt(trial *t)
{
    static const convention style = {
        .wide_sizes = true, .cuda_flags = true, .out_of_place_trmm = true};
    call_add_pointer(&t->call, xt_session);
    call_add_problem(&t->call, &style, t->problem, t->arrays);
    return cublas_ok(set_block(xt_session, (int)t->setting.block));
}

static bool submit(trial *t)
{
    return cublas_ok(call_make(&t->call));
}

const library cublas_xt = {.name = "cublasxt",
                           .places = ON_HOST,
                           .open = open_xt,
                           .find = find_xt,
                           .memory = cuda_host_memory,
                           .begin = begin_xt,
                           .submit = submit};
