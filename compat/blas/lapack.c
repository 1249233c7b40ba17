#include "compat/blas/lapack.h"

#include <stdlib.h>

#include "compat/blas/check.h"
#include "compat/blas/route.h"
#include "compat/blas/runtime_library.h"
#include "compat/blas/spoil.h"
#include "compat/blas/xerbla.h"

void dgb_lapack_prepare(dgb_lapack_call *call, const dgb_blas_route *route, void *info)
{
    const dgb_blas_routine *routine = route->entry->routine;
    dgb_blas_prepare(&call->common, route, routine->family, routine->type);
    call->common.layout = DAGBLAS_COL_MAJOR;
    call->a = call->b = call->work = call->written_ipiv = NULL;
    call->ipiv = call->pivots = NULL, call->narrow_ipiv = NULL;
    call->info = info, call->found_info = 0;
}

/* ---- Pivots ---- */

static int64_t pivot_count(const dgb_lapack_call *call)
{
    const dgb_blas_call *common = &call->common;
    return !call->ipiv ? 0 : common->m < common->n ? common->m : common->n;
}

static size_t place_of_pivot(const dgb_lapack_call *call, int64_t i)
{
    return (size_t)i * (call->common.route->has_long_integers ? sizeof(int64_t) : sizeof(int));
}

static int64_t pivot_at(const dgb_lapack_call *call, int64_t i)
{
    return dgb_integer_at(call->common.route, (const char *)call->ipiv + place_of_pivot(call, i));
}

static void store_pivot(const dgb_lapack_call *call, int64_t i, int64_t row)
{
    dgb_store_integer(call->common.route, (char *)call->written_ipiv + place_of_pivot(call, i),
                      row);
}

/* LAPACK would follow a pivot out of the matrix, into rows that the runtime does not have. */
static dgb_outcome take_pivots(dgb_lapack_call *call)
{
    const int64_t count = pivot_count(call);
    if (count > 0 && !(call->pivots = calloc((size_t)count, sizeof *call->pivots)))
        return DGB_REFUSED;
    for (int64_t i = 0; i < count && !call->written_ipiv; i++) {
        const int64_t row = pivot_at(call, i);
        if (row < 1 || row > count)
            return DGB_ODD_ARGUMENTS;
        call->pivots[i] = row - 1;
    }
    return DGB_OFFLOADED;
}

static void narrow_pivots(dgb_lapack_call *call)
{
    const int64_t count = pivot_count(call);
    if (count == 0)
        return;
    call->passed_ipiv = call->narrow_ipiv = calloc((size_t)count, sizeof *call->narrow_ipiv);
    if (!call->narrow_ipiv)
        dgb_blas_fail(&call->common, "out of memory");
    for (int64_t i = 0; i < count && call->narrow_ipiv; i++)
        call->narrow_ipiv[i] = (int)pivot_at(call, i);
}

/* ---- The workspace of getri, which the runtime does not use ---- */

static bool is_query(const dgb_blas_call *common)
{
    return common->lwork == DGB_WORKSPACE_WANTED;
}

static double told_workspace(const dgb_lapack_call *call)
{
    return dgb_is_double(call->common.type) ? *(double *)call->work : (double)*(float *)call->work;
}

static void tell_least_workspace(const dgb_lapack_call *call)
{
    const dagblas_type type = call->common.type;
    const int64_t size = call->common.n > 1 ? call->common.n : 1;
    memset(call->work, 0, (size_t)dgb_element_bytes(type));
    if (dgb_is_double(type))
        *(double *)call->work = (double)size;
    else
        *(float *)call->work = (float)size;
}

/* ---- The steps of a call ---- */

static dgb_outcome choose(dgb_lapack_call *call)
{
    const dgb_blas_call *common = &call->common;
    const bool demanded = !common->route->function || dgb_blas_is_too_large_to_forward(common);
    const dgb_outcome outcome = dgb_blas_choose(common, demanded);
    if (outcome != DGB_OFFLOADED)
        return outcome;
    /* A runtime of release 0.1 has no LAPACK. */
    return DGB_RUNTIME(dagblas_dgetrf) ? take_pivots(call) : DGB_REFUSED;
}

bool dgb_lapack_begin(dgb_lapack_call *call)
{
    dgb_blas_call *common = &call->common;
    const unsigned faults = dgb_blas_faults(common);
    if (faults && common->route->is_checked) {
        call->found_info = -dgb_blas_first_fault(common, faults);
        dgb_store_integer(common->route, call->info, call->found_info);
        dgb_blas_refuse(common, faults);
    } else if (faults) {
        common->outcome = DGB_ODD_ARGUMENTS;
    } else if (is_query(common)) {
        /* The library is asked, since it may get the call that follows. */
        common->outcome = DGB_WORKSPACE_QUERY;
        common->is_settled = !common->route->function || dgb_blas_is_too_large_to_forward(common);
    } else {
        common->outcome = choose(call);
    }
    return common->outcome == DGB_OFFLOADED;
}

void dgb_lapack_end(dgb_lapack_call *call, dagblas_status submitted)
{
    dgb_blas_call *common = &call->common;
    if (submitted != DAGBLAS_SUCCESS) { /* it has changed nothing */
        common->outcome = DGB_REFUSED;
        return;
    }
    const dagblas_status status = DGB_RUNTIME(dagblas_wait)(&common->request);
    const bool is_verdict = status == DAGBLAS_SINGULAR || status == DAGBLAS_NOT_POSITIVE_DEFINITE;
    if (status == DAGBLAS_SUCCESS || (is_verdict && call->found_info > 0))
        common->is_settled = true;
    else
        dgb_blas_fail(common, DGB_RUNTIME(dagblas_last_error)());
}

bool dgb_lapack_is_forwarded(dgb_lapack_call *call)
{
    dgb_blas_call *common = &call->common;
    call->passed_ipiv = (void *)call->ipiv;
    call->passed_info = common->route->is_narrowed ? &call->narrow_info : call->info;
    if (!common->is_settled && common->route->is_narrowed && !is_query(common))
        narrow_pivots(call);
    if (dgb_blas_has_no_result(common) || common->is_settled)
        return false;
    dgb_blas_enter_library(common);
    return true;
}

static void finish_forwarded(const dgb_lapack_call *call)
{
    const dgb_blas_call *common = &call->common;
    dgb_blas_leave_library(common);
    if (common->route->is_narrowed)
        dgb_store_integer(common->route, call->info, call->narrow_info);
    for (int64_t i = 0; call->narrow_ipiv && call->written_ipiv && i < pivot_count(call); i++)
        store_pivot(call, i, call->narrow_ipiv[i]);
    /* For n = 0, LAPACK 3.11 asks for a size that it then refuses. */
    if (common->outcome == DGB_WORKSPACE_QUERY && told_workspace(call) < 1)
        tell_least_workspace(call);
}

static void finish_computed(const dgb_lapack_call *call)
{
    dgb_store_integer(call->common.route, call->info, call->found_info);
    for (int64_t i = 0; call->written_ipiv && i < pivot_count(call); i++)
        store_pivot(call, i, call->pivots[i] + 1);
    if (call->work)
        tell_least_workspace(call);
}

/* No info means this. A positive one would be taken for an index, so A gets the blame. */
static void spoil(const dgb_lapack_call *call)
{
    const dgb_blas_call *common = &call->common;
    if (call->a)
        dgb_spoil_matrix(common, call->a, common->lda);
    for (int64_t col = 0; call->b && col < common->k; col++)
        dgb_spoil(common->type,
                  (char *)call->b + col * common->ldb * dgb_element_bytes(common->type), common->n);
    for (int64_t i = 0; call->written_ipiv && i < pivot_count(call); i++)
        store_pivot(call, i, i + 1);
    dgb_store_integer(common->route, call->info, 1 - common->family->position[DGB_ARG_LDA]);
}

void dgb_lapack_finish(dgb_lapack_call *call)
{
    const dgb_blas_call *common = &call->common;
    if (!common->is_settled)
        finish_forwarded(call);
    else if (common->failure)
        spoil(call);
    else if (common->outcome != DGB_NO_RESULT)
        finish_computed(call);
    free(call->pivots);
    free(call->narrow_ipiv);
    if (common->failure) /* last, since a handler need not return */
        dgb_blas_report_failure(common);
}
