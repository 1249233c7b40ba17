/* The program's own control over the caches. */
#include "kernels/core/build.h"
#include "kernels/core/disk_cache.h"

void dagblas_cl_forget_context(cl_context context)
{
    if (context)
        dgb_sites_forget(context);
}

void dagblas_cl_clear_cache(void)
{
    dgb_sites_forget(NULL);
    dgb_disk_cache_clear();
}

int64_t dagblas_cl_programs_compiled(void)
{
    return dgb_build_count();
}
