/* Preloaded, decides the contest between the built-in parameters of dagblas_cl_dgemm and all
 * others. RIGGED names what the others are: faster, slower, or faster but wrong, wrong-transposed
 * or wrong-ragged. */
#include <dagblas_cl.h>

#include <dlfcn.h>
#include <stdlib.h>
#include <string.h>
#include <time.h>

static bool is_rigged(const char *way)
{
    const char *chosen = getenv("RIGGED");
    return chosen && strcmp(chosen, way) == 0;
}

static bool is_built_in(cl_command_queue queue)
{
    cl_device_id device = NULL;
    dagblas_cl_parameters used;
    clGetCommandQueueInfo(queue, CL_QUEUE_DEVICE, sizeof(cl_device_id), (void *)&device, NULL);
    return dagblas_cl_get_parameters(device, DAGBLAS_DOUBLE, "gemm", &used) == DAGBLAS_SUCCESS &&
           strcmp(used.origin, "built-in") == 0;
}

dagblas_status dagblas_cl_dgemm(dagblas_layout layout, dagblas_transpose transa,
                                dagblas_transpose transb, int64_t m, int64_t n, int64_t k,
                                double alpha, cl_mem a, int64_t a_offset, int64_t lda, cl_mem b,
                                int64_t b_offset, int64_t ldb, double beta, cl_mem c,
                                int64_t c_offset, int64_t ldc, cl_command_queue queue,
                                cl_uint wait_count, const cl_event *wait_list, cl_event *event)
{
    __typeof__(dagblas_cl_dgemm) *real;
    *(void **)&real = dlsym(RTLD_NEXT, "dagblas_cl_dgemm");
    if (is_built_in(queue) != is_rigged("slower"))
        nanosleep(&(struct timespec){.tv_nsec = 40000000}, NULL);
    if (!is_built_in(queue) &&
        (is_rigged("wrong") || (is_rigged("wrong-transposed") && transb != DAGBLAS_NO_TRANS) ||
         (is_rigged("wrong-ragged") && m % 2 != 0)))
        k--;
    return real(layout, transa, transb, m, n, k, alpha, a, a_offset, lda, b, b_offset, ldb, beta, c,
                c_offset, ldc, queue, wait_count, wait_list, event);
}
