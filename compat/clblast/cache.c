/* CLBlast's functions for the cache of programs. */
#include "compat/clblast/entry.h"

DAGBLAS_API CLBlastStatusCode CLBlastClearCache(void)
{
    dagblas_cl_clear_cache();
    return CLBlastSuccess;
}

/* The four precisions that CLBlast fills, as far as the device has them. */
static dagblas_status fill(cl_command_queue queue)
{
    dagblas_status status = DAGBLAS_SUCCESS;
    for (int type = DAGBLAS_FLOAT; type <= DAGBLAS_COMPLEX_DOUBLE && !status; type++) {
        status = dagblas_cl_fill_cache(queue, (dagblas_type)type);
        if (status == DAGBLAS_UNSUPPORTED_PRECISION)
            status = DAGBLAS_SUCCESS;
    }
    clFinish(queue);
    return status;
}

/* It has a context of its own, so the program's contexts gain through the cache on disk. */
DAGBLAS_API CLBlastStatusCode CLBlastFillCache(cl_device_id device)
{
    cl_int error = CL_SUCCESS;
    cl_context context = clCreateContext(NULL, 1, &device, NULL, NULL, &error);
    if (!context)
        return dgb_clblast_status_of_opencl(error);
    cl_command_queue queue = clCreateCommandQueue(context, device, 0, &error);
    const CLBlastStatusCode status =
        queue ? dgb_clblast_status(fill(queue)) : dgb_clblast_status_of_opencl(error);
    dagblas_cl_forget_context(context);
    if (queue)
        clReleaseCommandQueue(queue);
    clReleaseContext(context);
    return status;
}

/* clblast::ClearCache and clblast::FillCache. */
DAGBLAS_API __typeof__(CLBlastClearCache) _ZN7clblast10ClearCacheEv
    __attribute__((alias("CLBlastClearCache")));
DAGBLAS_API __typeof__(CLBlastFillCache) _ZN7clblast9FillCacheEP13_cl_device_id
    __attribute__((alias("CLBlastFillCache")));
