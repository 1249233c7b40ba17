#include "compat/blas/call.h"

#include "compat/blas/check.h"
#include "compat/blas/route.h"
#include "compat/blas/runtime_library.h"
#include "compat/blas/system_library.h"
#include "compat/blas/xerbla.h"

bool dgb_blas_fits_in_int(const dgb_blas_call *call)
{
    const int64_t integers[] = {call->m,   call->n,   call->k,    call->kl,   call->ku,   call->lda,
                                call->ldb, call->ldc, call->incx, call->incy, call->lwork};
    for (size_t i = 0; i < sizeof integers / sizeof *integers; i++)
        if (integers[i] != (int)integers[i])
            return false;
    return true;
}

bool dgb_blas_is_too_large_to_forward(const dgb_blas_call *call)
{
    return call->route->is_narrowed && !dgb_blas_fits_in_int(call);
}

bool dgb_blas_begin(dgb_blas_call *call)
{
    call->outcome = DGB_ODD_ARGUMENTS;
    if (dgb_blas_is_disputed(call))
        return false;
    const unsigned faults = dgb_blas_faults(call);
    if (!faults)
        call->outcome = dgb_blas_choose(call, dgb_blas_is_too_large_to_forward(call));
    else if (call->route->is_checked)
        dgb_blas_refuse(call, faults);
    return call->outcome == DGB_OFFLOADED;
}

void dgb_blas_fail(dgb_blas_call *call, const char *reason)
{
    call->outcome = DGB_NO_RESULT;
    call->is_settled = true;
    call->failure = reason;
}

void dgb_blas_end(dgb_blas_call *call, dagblas_status submitted, bool ignores_old_output)
{
    if (submitted != DAGBLAS_SUCCESS) /* it has changed nothing */
        call->outcome = DGB_REFUSED;
    else if (DGB_RUNTIME(dagblas_wait)(&call->request) == DAGBLAS_SUCCESS)
        call->is_settled = true;
    else if (ignores_old_output)
        call->outcome = DGB_REPEATED;
    else
        dgb_blas_fail(call, DGB_RUNTIME(dagblas_last_error)());
}

/* A call that was left to the system is still unchecked, so its output has no known shape. */
static void give_up(dgb_blas_call *call, const char *reason)
{
    const unsigned faults = dgb_blas_faults(call);
    if (faults)
        dgb_blas_refuse(call, faults);
    else
        dgb_blas_fail(call, reason);
}

bool dgb_blas_has_no_result(dgb_blas_call *call)
{
    const dgb_blas_route *route = call->route;
    if (!call->is_settled && !route->function)
        give_up(call, dgb_system_failure());
    else if (!call->is_settled && dgb_blas_is_too_large_to_forward(call))
        give_up(call, "an argument needs 64 bits, and the system's BLAS takes 32");
    if (route->counter.is_on)
        dgb_count_call(&route->counter, call->outcome);
    return call->failure != NULL;
}
