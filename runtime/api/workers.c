/* What a program can ask about the workers. */
#include "codelets/rates/rates.h"
#include "common/message.h"
#include "dagblas/device_tasks.h"
#include "runtime/base/lock.h"
#include "runtime/base/settings.h"
#include "runtime/run/lifetime.h"
#include "runtime/run/measuring.h"

dagblas_status dagblas_worker_count(int *count)
{
    if (!count)
        return DGB_FAIL(DAGBLAS_NULL_ARGUMENT, "%s: count is NULL", __func__);
    DGB_TRY(dgb_lock_running());
    *count = dgb_worker_count;
    dgb_unlock();
    return DAGBLAS_SUCCESS;
}

/* On success, it holds the lock. */
static dagblas_status lock_for_worker(const char *function, int index)
{
    DGB_TRY(dgb_lock_running());
    if (index >= 0 && index < dgb_worker_count)
        return DAGBLAS_SUCCESS;
    dgb_set_message("%s: index is %d, but the last worker is %d", function, index,
                    dgb_worker_count - 1);
    dgb_add_workers_to_message();
    dgb_unlock();
    return DAGBLAS_INVALID_WORKERS;
}

dagblas_status dagblas_worker_query(int index, dagblas_worker_info *info)
{
    if (!info)
        return DGB_FAIL(DAGBLAS_NULL_ARGUMENT, "%s: info is NULL", __func__);
    DGB_TRY(lock_for_worker(__func__, index));
    *info = dgb_worker_info(&dgb_workers[index]);
    dgb_unlock();
    return DAGBLAS_SUCCESS;
}

dagblas_status dagblas_worker_opencl(int index, cl_context *context, cl_device_id *device)
{
    if (index == DGB_CPU)
        return DGB_FAIL(DAGBLAS_NO_DEVICE, "%s: worker 0 is the CPU", __func__);
    DGB_TRY(lock_for_worker(__func__, index));
    if (context)
        *context = dgb_workers[index].context;
    if (device)
        *device = dgb_workers[index].device;
    dgb_unlock();
    return DAGBLAS_SUCCESS;
}

static dagblas_status check_precision(const char *function, dagblas_type type)
{
    if ((unsigned)type < DGB_PRECISIONS)
        return DAGBLAS_SUCCESS;
    return DGB_FAIL(DAGBLAS_UNSUPPORTED_PRECISION, "%s: type %d is not a precision", function,
                    (int)type);
}

dagblas_status dagblas_worker_rates(int index, dagblas_type type, dagblas_rates *rates)
{
    if (!rates)
        return DGB_FAIL(DAGBLAS_NULL_ARGUMENT, "%s: rates is NULL", __func__);
    DGB_TRY(check_precision(__func__, type));
    DGB_TRY(lock_for_worker(__func__, index));
    (void)dgb_unmeasured(dgb_only(index), type); /* which looks in the cache */
    const dgb_worker *worker = &dgb_workers[index];
    const bool emulates =
        dgb_settings.math == DAGBLAS_MATH_EMULATED && worker->emulation_gain[type] > 1;
    *rates =
        (dagblas_rates){worker->rate[type] * (emulates ? worker->emulation_gain[type] : 1),
                        worker->link_bandwidth, worker->rate_origin[type], worker->link_origin};
    dgb_unlock();
    return DAGBLAS_SUCCESS;
}

dagblas_status dagblas_measure_workers(dagblas_type type)
{
    DGB_TRY(check_precision(__func__, type));
    DGB_TRY(dgb_check_may_block(__func__));
    for (dgb_worker_set left = 1; left; dgb_unlock()) {
        DGB_TRY(dgb_lock_running());
        left = dgb_unmeasured(~(dgb_worker_set)0, type);
        if (left)
            dgb_measure(left, type);
        if (left && dgb_is_measuring())
            dgb_wait_for_change();
    }
    return DAGBLAS_SUCCESS;
}
