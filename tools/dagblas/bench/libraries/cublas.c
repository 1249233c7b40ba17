/* cuBLAS in three ways: on device data; between copies of host data; and as cuBLASXt. */
#include "command.h"
#include "cuda.h"
#include "devices.h"

enum {
    POINTER_MODE_HOST = 0,
    POINTER_MODE_DEVICE = 1,
    COMPUTE_IN_FLOAT = 68,
    DEFAULT_ALGORITHM = -1
};

static void *handle, *session, *xt_session;
static int (*set_pointer_mode)(void *session, int mode);
static int (*set_block)(void *session, int edge);

static bool succeeded(int status)
{
    return status == 0 || FAIL("cuBLAS returned status %d", status);
}

static const char *load_cublas(void)
{
    const char *obstacle = cuda_open();
    if (obstacle)
        return obstacle;
    handle = cuda_load("cublas");
    return handle ? NULL : "libcublas.so is not installed";
}

static bool submit(trial *t)
{
    return succeeded(call_make(&t->call));
}

/* ---- On the device ---- */

static const char *open_cublas(void)
{
    const char *obstacle = load_cublas();
    if (obstacle || session)
        return obstacle;
    int (*create)(void **session);
    return bind_symbol(handle, "cublasCreate_v2", &create) &&
                   bind_symbol(handle, "cublasSetPointerMode_v2", &set_pointer_mode) &&
                   succeeded(create(&session))
               ? NULL
               : "cuBLAS did not start";
}

static void *find(const problem *p)
{
    if (p->type != DAGBLAS_HALF)
        return find_symbol(handle, "cublas%s%s", capitalized_name(p).text, p->batch ? "" : "_v2");
    /* cublasHgemm would sum in half. */
    const bool is_gemm = routine_takes(p->routine, TRANS_B);
    return is_gemm ? find_symbol(handle, "cublasGemm%sEx", p->batch ? "StridedBatched" : "") : NULL;
}

static space *device_memory(const problem *p)
{
    (void)p;
    return &cuda_memory;
}

static bool begin_on_device(trial *t)
{
    const bool is_half = t->problem->type == DAGBLAS_HALF;
    const convention style = {.cuda_flags = true, .half_tags = is_half, .out_of_place_trmm = true};
    call_add_pointer(&t->call, session);
    call_add_problem(&t->call, &style, t->problem, cuda_memory.arrays);
    if (is_half) {
        call_add_int(&t->call, COMPUTE_IN_FLOAT);
        call_add_int(&t->call, DEFAULT_ALGORITHM);
    }
    /* A result stays on the device, as ours does. Those routines take no other scalar. */
    const bool has_result = routine_takes(t->problem->routine, RESULT);
    return succeeded(
        set_pointer_mode(session, has_result ? POINTER_MODE_DEVICE : POINTER_MODE_HOST));
}

const library cublas = {.name = "cublas",
                        .places = ON_DEVICE,
                        .open = open_cublas,
                        .find = find,
                        .memory = device_memory,
                        .begin = begin_on_device,
                        .submit = submit,
                        .wait = cuda_wait};

/* ---- Copy in, compute, copy back ---- */

static space *host_memory(const problem *p)
{
    (void)p;
    return &ordinary_memory;
}

static bool begin_with_copies(trial *t)
{
    return cuda_lock_arrays(t->problem) && space_reserve(&cuda_memory, t->problem) &&
           begin_on_device(t);
}

static bool submit_with_copies(trial *t)
{
    const operand *operands = t->problem->operands;
    const int inputs = routine_takes(t->problem->routine, RESULT) ? C : OPERANDS;
    for (int name = A; name < inputs; name++)
        if (operands[name].count > 0 &&
            !cuda_memory.upload(cuda_memory.arrays[name], t->arrays[name],
                                operand_bytes(&operands[name])))
            return false;
    return submit(t) &&
           cuda_memory.download(t->arrays[C], cuda_memory.arrays[C], operand_bytes(&operands[C]));
}

const library cublas_with_copies = {.name = "cublas-copy",
                                    .places = ON_HOST,
                                    .open = open_cublas,
                                    .find = find,
                                    .memory = host_memory,
                                    .begin = begin_with_copies,
                                    .submit = submit_with_copies,
                                    .leave_problem = cuda_unlock_arrays};

/* ---- cuBLASXt, on all CUDA devices ---- */

static const char *open_xt(void)
{
    const char *obstacle = load_cublas();
    if (obstacle)
        return obstacle;
    int devices[MAX_DEVICES];
    int count = 0;
    for (; count < cuda_device_count() && count < MAX_DEVICES; count++)
        devices[count] = count;
    int (*create)(void **session);
    int (*select_devices)(void *session, int count, int *devices);
    return bind_symbol(handle, "cublasXtCreate", &create) &&
                   bind_symbol(handle, "cublasXtDeviceSelect", &select_devices) &&
                   bind_symbol(handle, "cublasXtSetBlockDim", &set_block) &&
                   succeeded(create(&xt_session)) &&
                   succeeded(select_devices(xt_session, count, devices))
               ? NULL
               : "cuBLASXt did not start";
}

static void *find_xt(const problem *p)
{
    return find_symbol(handle, "cublasXt%s", capitalized_name(p).text);
}

static bool begin_xt(trial *t)
{
    static const convention style = {
        .wide_sizes = true, .cuda_flags = true, .out_of_place_trmm = true};
    call_add_pointer(&t->call, xt_session);
    call_add_problem(&t->call, &style, t->problem, t->arrays);
    return cuda_lock_arrays(t->problem) && succeeded(set_block(xt_session, (int)t->setting.block));
}

const library cublas_xt = {.name = "cublasxt",
                           .places = ON_HOST,
                           .open = open_xt,
                           .find = find_xt,
                           .memory = host_memory,
                           .begin = begin_xt,
                           .submit = submit,
                           .leave_problem = cuda_unlock_arrays};
