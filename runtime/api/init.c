/* The public calls on the library as a whole. */
#include "common/message.h"
#include "dagblas/runtime.h"
#include "runtime/base/lock.h"
#include "runtime/run/exit.h"
#include "runtime/run/lifetime.h"

const char *dagblas_version(void)
{
    return DGB_VERSION;
}

dagblas_status dagblas_init(void)
{
    DGB_TRY(dgb_lock_running_with(0));
    dgb_count_init();
    dgb_unlock();
    return DAGBLAS_SUCCESS;
}

dagblas_status dagblas_finalize(void)
{
    DGB_TRY(dgb_check_may_block(__func__));
    if (dgb_thread_is_at_work())
        return DGB_FAIL(DAGBLAS_WOULD_BLOCK, "%s would wait for the worker that calls it",
                        __func__);
    dgb_lock();
    const dagblas_status status = dgb_finalize();
    dgb_unlock();
    return status;
}
