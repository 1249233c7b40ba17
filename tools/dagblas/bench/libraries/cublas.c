/* cuBLAS on data that is on the device. */
#include "cublas.h"

#include "command.h"

#include <stdio.h>
#include <string.h>

enum {
    POINTER_MODE_HOST = 0,
    POINTER_MODE_DEVICE = 1,
    NO_TRANSPOSITION = 0,
    COMPUTE_IN_FLOAT = 68,
    DEFAULT_ALGORITHM = -1
};

void *cublas_library;

static struct {
    int (*create)(void **session);
    int (*set_stream)(void *session, void *stream);
    int (*set_pointer_mode)(void *session, int mode);
    int (*dgemv)(void *session, int trans, int m, int n, const double *alpha, const double *a,
                 int lda, const double *x, int incx, const double *beta, double *y, int incy);
    int (*daxpy)(void *session, int n, const double *alpha, const double *x, int incx, double *y,
                 int incy);
    int (*dscal)(void *session, int n, const double *alpha, double *x, int incx);
    int (*ddot)(void *session, int n, const double *x, int incx, const double *y, int incy,
                double *result);
} api;

bool cublas_ok(int status)
{
    return status == 0 || FAIL("cuBLAS returned status %d", status);
}

const char *cublas_load(void)
{
    const char *obstacle = cuda_open();
    if (obstacle)
        return obstacle;
    cublas_library = cuda_load("cublas");
    return cublas_library && bind_symbol(cublas_library, "cublasCreate_v2", &api.create) &&
                   bind_symbol(cublas_library, "cublasSetStream_v2", &api.set_stream) &&
                   bind_symbol(cublas_library, "cublasSetPointerMode_v2", &api.set_pointer_mode) &&
                   bind_symbol(cublas_library, "cublasDgemv_v2", &api.dgemv) &&
                   bind_symbol(cublas_library, "cublasDaxpy_v2", &api.daxpy) &&
                   bind_symbol(cublas_library, "cublasDscal_v2", &api.dscal) &&
                   bind_symbol(cublas_library, "cublasDdot_v2", &api.ddot)
               ? NULL
               : "libcublas.so is not installed";
}

const char *cublas_open_session(void **session, void *stream)
{
    return cublas_ok(api.create(session)) && cublas_ok(api.set_stream(*session, stream))
               ? NULL
               : "cuBLAS did not start";
}

void *cublas_find(const problem *p)
{
    if (p->type != DAGBLAS_HALF)
        return find_symbol(cublas_library, "cublas%s%s", capitalized_name(p).text,
                           p->batch || is_on_whole_matrices(p->routine) ? "" : "_v2");
    /* cublasHgemm would sum in half. */
    const bool is_gemm = routine_takes(p->routine, TRANS_B) && p->routine->level == 3;
    return is_gemm ? find_symbol(cublas_library, "cublasGemm%sEx", p->batch ? "StridedBatched" : "")
                   : NULL;
}

routine_name name_with_lists(const problem *p)
{
    routine_name name = capitalized_name(p);
    char *suffix = strstr(name.text, "Strided");
    if (suffix)
        snprintf(suffix, strlen(suffix), "Batched");
    return name;
}

/* These batches have no strided form. */
static bool takes_lists(const problem *p)
{
    return p->batch > 0 && (p->routine->formula == SOLVE || is_factorisation(p->routine));
}

bool cublas_add_arguments(call *c, void *session, const problem *p, void *const arrays[OPERANDS])
{
    const bool is_half = p->type == DAGBLAS_HALF;
    const convention style = {.cuda_flags = true,
                              .half_tags = is_half,
                              .lists_members = takes_lists(p),
                              .out_of_place_trmm = true};
    call_add_pointer(c, session);
    call_add_problem(c, &style, p, arrays);
    if (is_half) {
        call_add_int(c, COMPUTE_IN_FLOAT);
        call_add_int(c, DEFAULT_ALGORITHM);
    }
    /* A result or a rotation is on the device, as ours is. Those routines take no other scalar. */
    const bool is_on_device =
        routine_takes(p->routine, RESULT) || routine_takes(p->routine, ROTATION_B);
    return cublas_ok(
        api.set_pointer_mode(session, is_on_device ? POINTER_MODE_DEVICE : POINTER_MODE_HOST));
}

/* ---- The peer, on the default stream ---- */

static void *own_session;

static const char *open_cublas(void)
{
    const char *obstacle = cublas_load();
    return obstacle ? obstacle : cublas_open_session(&own_session, NULL);
}

/* Its one factorisation is the LU of a batch of squares. */
static void *find(const problem *p)
{
    if (!takes_lists(p))
        return cublas_find(p);
    return p->m == p->n || !is_factorisation(p->routine)
               ? find_symbol(cublas_library, "cublas%s", name_with_lists(p).text)
               : NULL;
}

static bool begin_batch_of_lu(trial *t)
{
    const problem *p = t->problem;
    void *members = cuda_list_of_members(p, C, t->arrays[C]);
    call_add_pointer(&t->call, own_session);
    call_add_int(&t->call, (int)p->m);
    call_add_pointer(&t->call, members);
    call_add_int(&t->call, (int)p->m);
    call_add_pointer(&t->call, t->arrays[B]);
    call_add_pointer(&t->call, t->arrays[INFO]);
    call_add_int(&t->call, (int)p->batch);
    return members != NULL;
}

static bool begin(trial *t)
{
    if (is_factorisation(t->problem->routine))
        return begin_batch_of_lu(t);
    if (!takes_lists(t->problem))
        return cublas_add_arguments(&t->call, own_session, t->problem, t->arrays);
    void *lists[OPERANDS] = {[A] = cuda_list_of_members(t->problem, A, t->arrays[A]),
                             [C] = cuda_list_of_members(t->problem, C, t->arrays[C])};
    return lists[A] && lists[C] && cublas_add_arguments(&t->call, own_session, t->problem, lists);
}

static bool submit(trial *t)
{
    return cublas_ok(call_make(&t->call));
}

static bool gemv(int64_t n, const double *a, const double *x, double *y)
{
    const double one = 1, zero = 0;
    return cublas_ok(api.dgemv(own_session, NO_TRANSPOSITION, (int)n, (int)n, &one, a, (int)n, x, 1,
                               &zero, y, 1));
}

static bool axpy(int64_t n, double alpha, const double *x, double *y)
{
    return cublas_ok(api.daxpy(own_session, (int)n, &alpha, x, 1, y, 1));
}

static bool scal(int64_t n, double alpha, double *x)
{
    return cublas_ok(api.dscal(own_session, (int)n, &alpha, x, 1));
}

static bool dot(int64_t n, const double *x, const double *y, double *result)
{
    return cublas_ok(api.ddot(own_session, (int)n, x, 1, y, 1, result));
}

static const solver_routines solver = {.gemv = gemv, .axpy = axpy, .scal = scal, .dot = dot};

const library cublas = {.name = "cublas",
                        .places = ON_DEVICE,
                        .has_fortran_pivots = true,
                        .open = open_cublas,
                        .find = find,
                        .memory = cuda_device_memory,
                        .begin = begin,
                        .restore = cuda_restore,
                        .submit = submit,
                        .wait = cuda_wait,
                        .solver = &solver};
