/* What a program can ask about the workers. */
#include "codelets/worker.h"
#include "common/message.h"
#include "runtime/base/lock.h"
#include "runtime/run/lifetime.h"

dagblas_status dagblas_worker_count(int *count)
{
    if (!count)
        return DGB_FAIL(DAGBLAS_NULL_ARGUMENT, "%s: count is NULL", __func__);
    DGB_TRY(dgb_lock_running());
    *count = dgb_worker_count;
    dgb_unlock();
    return DAGBLAS_SUCCESS;
}

dagblas_status dagblas_worker_query(int index, dagblas_worker_info *info)
{
    if (!info)
        return DGB_FAIL(DAGBLAS_NULL_ARGUMENT, "%s: info is NULL", __func__);
    DGB_TRY(dgb_lock_running());
    const int count = dgb_worker_count;
    if (index >= 0 && index < count)
        *info = dgb_worker_info(&dgb_workers[index]);
    dgb_unlock();
    if (index < 0 || index >= count)
        return DGB_FAIL(DAGBLAS_INVALID_WORKERS, "%s: index is %d, but there are %d workers",
                        __func__, index, count);
    return DAGBLAS_SUCCESS;
}
