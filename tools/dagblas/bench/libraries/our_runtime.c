/* dagblas.h: host arrays, through the runtime. */
#include "bench/library.h"

#include <dagblas.h>

#include <dlfcn.h>
#include <string.h>

static space locked_memory = {
    .name = "page-locked memory", .allocate = dagblas_malloc, .release = dagblas_free};

static dagblas_context *context;
static dagblas_request *request;
static double solver_scalars[SOLVER_SCALARS];

static const char *start_runtime(void)
{
    return status_ok(dagblas_init()) ? NULL : "the runtime did not start";
}

static void *find(const problem *p)
{
    return find_symbol(RTLD_DEFAULT, "dagblas_%s", function_name(p).text);
}

static space *memory(const problem *p)
{
    return p->data == DATA_MALLOC ? &ordinary_memory : &locked_memory;
}

static dagblas_region region_of(const trial *t, int name)
{
    const operand *x = &t->problem->operands[name];
    const bool holds_integers = x->structure == INDICES || x->structure == SWAPS;
    return dagblas_matrix(holds_integers ? DAGBLAS_INT64 : x->type, DAGBLAS_COL_MAJOR, x->rows,
                          x->cols * x->count, t->arrays[name], x->rows);
}

static bool keep_operands(const trial *t)
{
    for (int name = A; name < INFO; name++)
        if (t->problem->operands[name].count > 0 &&
            !status_ok(dagblas_keep(context, region_of(t, name), t->setting.tile)))
            return false;
    return t->problem->routine->formula != ITERATE_INDIRECTLY ||
           status_ok(dagblas_keep(
               context, dagblas_vector(DAGBLAS_DOUBLE, SOLVER_SCALARS, solver_scalars, 1), 0));
}

/* A single call has a request, as in a program that waits for it; a stream of calls has none. */
static bool uses_requests(const problem *p)
{
    return p->pattern == WAIT_FOR_EACH || (is_single_call(p) && p->data != DATA_KEPT);
}

static bool begin(trial *t)
{
    static const convention style = {.scalars = REAL_BY_VALUE, .wide_sizes = true};
    const setting *s = &t->setting;
    /* Otherwise that would happen in the middle of the timed calls, once on each machine. */
    if (!status_ok(dagblas_measure_workers(t->problem->type)) ||
        !status_ok(dagblas_context_create(&context)) ||
        (s->tile > 0 && !status_ok(dagblas_context_set_tile(context, s->tile))) ||
        (s->workers && !status_ok(dagblas_context_set_workers(context, s->workers))) ||
        !status_ok(dagblas_context_set_math_mode(context, s->math)) ||
        (t->problem->data == DATA_KEPT && !keep_operands(t)))
        return false;
    call_add_pointer(&t->call, context);
    call_add_problem(&t->call, &style, t->problem, t->arrays);
    call_add_pointer(&t->call, uses_requests(t->problem) ? &request : NULL);
    return true;
}

static bool submit(trial *t)
{
    return status_ok((dagblas_status)call_make(&t->call));
}

static bool restore(trial *t, operand_name name)
{
    const dagblas_region from = region_of(t, original_of(name));
    dagblas_status (*copy)(dagblas_context *, dagblas_layout, int64_t, int64_t, const void *,
                           int64_t, void *, int64_t, dagblas_request **);
    char symbol[] = "dagblas_?copy_matrix";
    symbol[strlen("dagblas_")] = precisions[from.type].letter;
    return bind_symbol(RTLD_DEFAULT, symbol, &copy) &&
           status_ok(copy(context, from.layout, from.rows, from.cols, from.data, from.ld,
                          t->arrays[name], from.ld, NULL));
}

static bool wait_for_calls(trial *t)
{
    return status_ok(uses_requests(t->problem) ? dagblas_wait(&request) : dagblas_sync(context));
}

/* Destroying the context brings home what it keeps. */
static bool end(trial *t)
{
    (void)t;
    dagblas_context *used = context;
    context = NULL;
    return !used || status_ok(dagblas_context_destroy(used));
}

static bool hold(trial *t, bool held)
{
    const dagblas_region output = region_of(t, C);
    if (!held)
        return status_ok(dagblas_release(context, output));
    return status_ok(dagblas_acquire(context, output, DAGBLAS_READ_WRITE, &request)) &&
           status_ok(dagblas_wait(&request));
}

int64_t our_device_tasks(void)
{
    int count = 0;
    dagblas_worker_count(&count);
    int64_t tasks = 0;
    for (int i = 0; i < count; i++) {
        dagblas_worker_info worker;
        if (dagblas_worker_query(i, &worker) == DAGBLAS_SUCCESS &&
            worker.kind == DAGBLAS_WORKER_OPENCL)
            tasks += worker.tasks;
    }
    return tasks;
}

/* ---- For the solver ---- */

static bool gemv(int64_t n, const double *a, const double *x, double *y)
{
    return status_ok(dagblas_dgemv(context, DAGBLAS_COL_MAJOR, DAGBLAS_NO_TRANS, n, n, 1, a, n, x,
                                   1, 0, y, 1, NULL));
}

static bool axpy(int64_t n, double alpha, const double *x, double *y)
{
    return status_ok(dagblas_daxpy(context, n, alpha, x, 1, y, 1, NULL));
}

static bool scal(int64_t n, double alpha, double *x)
{
    return status_ok(dagblas_dscal(context, n, alpha, x, 1, NULL));
}

static bool dot(int64_t n, const double *x, const double *y, double *result)
{
    return status_ok(dagblas_ddot(context, n, x, 1, y, 1, result, &request)) &&
           status_ok(dagblas_wait(&request));
}

static bool submit_dot(int64_t n, const double *x, const double *y, double *result)
{
    return status_ok(dagblas_ddot(context, n, x, 1, y, 1, result, NULL));
}

static bool axpy_indirect(int64_t n, double alpha, const double *p, const double *q,
                          const double *x, double *y)
{
    return status_ok(dagblas_daxpy_indirect(context, n, alpha, p, q, x, 1, y, 1, NULL));
}

static bool aypx_indirect(int64_t n, const double *x, const double *p, const double *q, double *y)
{
    return status_ok(dagblas_daypx_indirect(context, n, 1, x, 1, 1, p, q, y, 1, NULL));
}

static const solver_routines solver = {gemv,       axpy,          scal,          dot,
                                       submit_dot, axpy_indirect, aypx_indirect, solver_scalars};

const library our_runtime = {.name = "dagblas",
                             .places = ON_HOST | 1U << DATA_KEPT,
                             .open = start_runtime,
                             .find = find,
                             .memory = memory,
                             .begin = begin,
                             .restore = restore,
                             .submit = submit,
                             .wait = wait_for_calls,
                             .end = end,
                             .hold = hold,
                             .solver = &solver};
