/* Generated from tools/generate/routines.py; do not edit. */
/* clang-format off */
/* A part of clBLAS.h. */

/* ---- Level 1: vectors ---- */

DAGBLAS_API clblasStatus clblasSrotg(cl_mem a, size_t a_offset, cl_mem b, size_t b_offset,
    cl_mem c, size_t c_offset, cl_mem s, size_t s_offset,
    cl_uint queue_count, cl_command_queue *queues, cl_uint wait_count, const cl_event *wait_list,
    cl_event *events);
DAGBLAS_API clblasStatus clblasDrotg(cl_mem a, size_t a_offset, cl_mem b, size_t b_offset,
    cl_mem c, size_t c_offset, cl_mem s, size_t s_offset,
    cl_uint queue_count, cl_command_queue *queues, cl_uint wait_count, const cl_event *wait_list,
    cl_event *events);
DAGBLAS_API clblasStatus clblasCrotg(cl_mem a, size_t a_offset, cl_mem b, size_t b_offset,
    cl_mem c, size_t c_offset, cl_mem s, size_t s_offset,
    cl_uint queue_count, cl_command_queue *queues, cl_uint wait_count, const cl_event *wait_list,
    cl_event *events);
DAGBLAS_API clblasStatus clblasZrotg(cl_mem a, size_t a_offset, cl_mem b, size_t b_offset,
    cl_mem c, size_t c_offset, cl_mem s, size_t s_offset,
    cl_uint queue_count, cl_command_queue *queues, cl_uint wait_count, const cl_event *wait_list,
    cl_event *events);
DAGBLAS_API clblasStatus clblasSrotmg(cl_mem d1, size_t d1_offset, cl_mem d2, size_t d2_offset,
    cl_mem x1, size_t x1_offset, cl_mem y1_buffer, size_t y1_buffer_offset,
    cl_mem param, size_t param_offset, cl_uint queue_count, cl_command_queue *queues,
    cl_uint wait_count, const cl_event *wait_list, cl_event *events);
DAGBLAS_API clblasStatus clblasDrotmg(cl_mem d1, size_t d1_offset, cl_mem d2, size_t d2_offset,
    cl_mem x1, size_t x1_offset, cl_mem y1_buffer, size_t y1_buffer_offset,
    cl_mem param, size_t param_offset, cl_uint queue_count, cl_command_queue *queues,
    cl_uint wait_count, const cl_event *wait_list, cl_event *events);
DAGBLAS_API clblasStatus clblasSrot(size_t n, cl_mem x, size_t x_offset, int incx,
    cl_mem y, size_t y_offset, int incy, float c, float s,
    cl_uint queue_count, cl_command_queue *queues, cl_uint wait_count, const cl_event *wait_list,
    cl_event *events);
DAGBLAS_API clblasStatus clblasDrot(size_t n, cl_mem x, size_t x_offset, int incx,
    cl_mem y, size_t y_offset, int incy, double c, double s,
    cl_uint queue_count, cl_command_queue *queues, cl_uint wait_count, const cl_event *wait_list,
    cl_event *events);
DAGBLAS_API clblasStatus clblasCsrot(size_t n, cl_mem x, size_t x_offset, int incx,
    cl_mem y, size_t y_offset, int incy, float c, float s,
    cl_uint queue_count, cl_command_queue *queues, cl_uint wait_count, const cl_event *wait_list,
    cl_event *events);
DAGBLAS_API clblasStatus clblasZdrot(size_t n, cl_mem x, size_t x_offset, int incx,
    cl_mem y, size_t y_offset, int incy, double c, double s,
    cl_uint queue_count, cl_command_queue *queues, cl_uint wait_count, const cl_event *wait_list,
    cl_event *events);
DAGBLAS_API clblasStatus clblasSrotm(size_t n, cl_mem x, size_t x_offset, int incx,
    cl_mem y, size_t y_offset, int incy, cl_mem param, size_t param_offset,
    cl_uint queue_count, cl_command_queue *queues, cl_uint wait_count, const cl_event *wait_list,
    cl_event *events);
DAGBLAS_API clblasStatus clblasDrotm(size_t n, cl_mem x, size_t x_offset, int incx,
    cl_mem y, size_t y_offset, int incy, cl_mem param, size_t param_offset,
    cl_uint queue_count, cl_command_queue *queues, cl_uint wait_count, const cl_event *wait_list,
    cl_event *events);
DAGBLAS_API clblasStatus clblasSswap(size_t n, cl_mem x, size_t x_offset, int incx,
    cl_mem y, size_t y_offset, int incy, cl_uint queue_count, cl_command_queue *queues,
    cl_uint wait_count, const cl_event *wait_list, cl_event *events);
DAGBLAS_API clblasStatus clblasDswap(size_t n, cl_mem x, size_t x_offset, int incx,
    cl_mem y, size_t y_offset, int incy, cl_uint queue_count, cl_command_queue *queues,
    cl_uint wait_count, const cl_event *wait_list, cl_event *events);
DAGBLAS_API clblasStatus clblasCswap(size_t n, cl_mem x, size_t x_offset, int incx,
    cl_mem y, size_t y_offset, int incy, cl_uint queue_count, cl_command_queue *queues,
    cl_uint wait_count, const cl_event *wait_list, cl_event *events);
DAGBLAS_API clblasStatus clblasZswap(size_t n, cl_mem x, size_t x_offset, int incx,
    cl_mem y, size_t y_offset, int incy, cl_uint queue_count, cl_command_queue *queues,
    cl_uint wait_count, const cl_event *wait_list, cl_event *events);
DAGBLAS_API clblasStatus clblasSscal(size_t n, float alpha, cl_mem x, size_t x_offset, int incx,
    cl_uint queue_count, cl_command_queue *queues, cl_uint wait_count, const cl_event *wait_list,
    cl_event *events);
DAGBLAS_API clblasStatus clblasDscal(size_t n, double alpha, cl_mem x, size_t x_offset, int incx,
    cl_uint queue_count, cl_command_queue *queues, cl_uint wait_count, const cl_event *wait_list,
    cl_event *events);
DAGBLAS_API clblasStatus clblasCscal(size_t n, FloatComplex alpha,
    cl_mem x, size_t x_offset, int incx, cl_uint queue_count, cl_command_queue *queues,
    cl_uint wait_count, const cl_event *wait_list, cl_event *events);
DAGBLAS_API clblasStatus clblasZscal(size_t n, DoubleComplex alpha,
    cl_mem x, size_t x_offset, int incx, cl_uint queue_count, cl_command_queue *queues,
    cl_uint wait_count, const cl_event *wait_list, cl_event *events);
DAGBLAS_API clblasStatus clblasCsscal(size_t n, float alpha, cl_mem x, size_t x_offset, int incx,
    cl_uint queue_count, cl_command_queue *queues, cl_uint wait_count, const cl_event *wait_list,
    cl_event *events);
DAGBLAS_API clblasStatus clblasZdscal(size_t n, double alpha, cl_mem x, size_t x_offset, int incx,
    cl_uint queue_count, cl_command_queue *queues, cl_uint wait_count, const cl_event *wait_list,
    cl_event *events);
DAGBLAS_API clblasStatus clblasScopy(size_t n, cl_mem x, size_t x_offset, int incx,
    cl_mem y, size_t y_offset, int incy, cl_uint queue_count, cl_command_queue *queues,
    cl_uint wait_count, const cl_event *wait_list, cl_event *events);
DAGBLAS_API clblasStatus clblasDcopy(size_t n, cl_mem x, size_t x_offset, int incx,
    cl_mem y, size_t y_offset, int incy, cl_uint queue_count, cl_command_queue *queues,
    cl_uint wait_count, const cl_event *wait_list, cl_event *events);
DAGBLAS_API clblasStatus clblasCcopy(size_t n, cl_mem x, size_t x_offset, int incx,
    cl_mem y, size_t y_offset, int incy, cl_uint queue_count, cl_command_queue *queues,
    cl_uint wait_count, const cl_event *wait_list, cl_event *events);
DAGBLAS_API clblasStatus clblasZcopy(size_t n, cl_mem x, size_t x_offset, int incx,
    cl_mem y, size_t y_offset, int incy, cl_uint queue_count, cl_command_queue *queues,
    cl_uint wait_count, const cl_event *wait_list, cl_event *events);
DAGBLAS_API clblasStatus clblasSaxpy(size_t n, float alpha, cl_mem x, size_t x_offset, int incx,
    cl_mem y, size_t y_offset, int incy, cl_uint queue_count, cl_command_queue *queues,
    cl_uint wait_count, const cl_event *wait_list, cl_event *events);
DAGBLAS_API clblasStatus clblasDaxpy(size_t n, double alpha, cl_mem x, size_t x_offset, int incx,
    cl_mem y, size_t y_offset, int incy, cl_uint queue_count, cl_command_queue *queues,
    cl_uint wait_count, const cl_event *wait_list, cl_event *events);
DAGBLAS_API clblasStatus clblasCaxpy(size_t n, FloatComplex alpha,
    cl_mem x, size_t x_offset, int incx, cl_mem y, size_t y_offset, int incy,
    cl_uint queue_count, cl_command_queue *queues, cl_uint wait_count, const cl_event *wait_list,
    cl_event *events);
DAGBLAS_API clblasStatus clblasZaxpy(size_t n, DoubleComplex alpha,
    cl_mem x, size_t x_offset, int incx, cl_mem y, size_t y_offset, int incy,
    cl_uint queue_count, cl_command_queue *queues, cl_uint wait_count, const cl_event *wait_list,
    cl_event *events);
DAGBLAS_API clblasStatus clblasSdot(size_t n, cl_mem result, size_t result_offset,
    cl_mem x, size_t x_offset, int incx, cl_mem y, size_t y_offset, int incy, cl_mem scratch,
    cl_uint queue_count, cl_command_queue *queues, cl_uint wait_count, const cl_event *wait_list,
    cl_event *events);
DAGBLAS_API clblasStatus clblasDdot(size_t n, cl_mem result, size_t result_offset,
    cl_mem x, size_t x_offset, int incx, cl_mem y, size_t y_offset, int incy, cl_mem scratch,
    cl_uint queue_count, cl_command_queue *queues, cl_uint wait_count, const cl_event *wait_list,
    cl_event *events);
DAGBLAS_API clblasStatus clblasCdotu(size_t n, cl_mem result, size_t result_offset,
    cl_mem x, size_t x_offset, int incx, cl_mem y, size_t y_offset, int incy, cl_mem scratch,
    cl_uint queue_count, cl_command_queue *queues, cl_uint wait_count, const cl_event *wait_list,
    cl_event *events);
DAGBLAS_API clblasStatus clblasZdotu(size_t n, cl_mem result, size_t result_offset,
    cl_mem x, size_t x_offset, int incx, cl_mem y, size_t y_offset, int incy, cl_mem scratch,
    cl_uint queue_count, cl_command_queue *queues, cl_uint wait_count, const cl_event *wait_list,
    cl_event *events);
DAGBLAS_API clblasStatus clblasCdotc(size_t n, cl_mem result, size_t result_offset,
    cl_mem x, size_t x_offset, int incx, cl_mem y, size_t y_offset, int incy, cl_mem scratch,
    cl_uint queue_count, cl_command_queue *queues, cl_uint wait_count, const cl_event *wait_list,
    cl_event *events);
DAGBLAS_API clblasStatus clblasZdotc(size_t n, cl_mem result, size_t result_offset,
    cl_mem x, size_t x_offset, int incx, cl_mem y, size_t y_offset, int incy, cl_mem scratch,
    cl_uint queue_count, cl_command_queue *queues, cl_uint wait_count, const cl_event *wait_list,
    cl_event *events);
DAGBLAS_API clblasStatus clblasSnrm2(size_t n, cl_mem result, size_t result_offset,
    cl_mem x, size_t x_offset, int incx, cl_mem scratch,
    cl_uint queue_count, cl_command_queue *queues, cl_uint wait_count, const cl_event *wait_list,
    cl_event *events);
DAGBLAS_API clblasStatus clblasDnrm2(size_t n, cl_mem result, size_t result_offset,
    cl_mem x, size_t x_offset, int incx, cl_mem scratch,
    cl_uint queue_count, cl_command_queue *queues, cl_uint wait_count, const cl_event *wait_list,
    cl_event *events);
DAGBLAS_API clblasStatus clblasScnrm2(size_t n, cl_mem result, size_t result_offset,
    cl_mem x, size_t x_offset, int incx, cl_mem scratch,
    cl_uint queue_count, cl_command_queue *queues, cl_uint wait_count, const cl_event *wait_list,
    cl_event *events);
DAGBLAS_API clblasStatus clblasDznrm2(size_t n, cl_mem result, size_t result_offset,
    cl_mem x, size_t x_offset, int incx, cl_mem scratch,
    cl_uint queue_count, cl_command_queue *queues, cl_uint wait_count, const cl_event *wait_list,
    cl_event *events);
DAGBLAS_API clblasStatus clblasSasum(size_t n, cl_mem result, size_t result_offset,
    cl_mem x, size_t x_offset, int incx, cl_mem scratch,
    cl_uint queue_count, cl_command_queue *queues, cl_uint wait_count, const cl_event *wait_list,
    cl_event *events);
DAGBLAS_API clblasStatus clblasDasum(size_t n, cl_mem result, size_t result_offset,
    cl_mem x, size_t x_offset, int incx, cl_mem scratch,
    cl_uint queue_count, cl_command_queue *queues, cl_uint wait_count, const cl_event *wait_list,
    cl_event *events);
DAGBLAS_API clblasStatus clblasScasum(size_t n, cl_mem result, size_t result_offset,
    cl_mem x, size_t x_offset, int incx, cl_mem scratch,
    cl_uint queue_count, cl_command_queue *queues, cl_uint wait_count, const cl_event *wait_list,
    cl_event *events);
DAGBLAS_API clblasStatus clblasDzasum(size_t n, cl_mem result, size_t result_offset,
    cl_mem x, size_t x_offset, int incx, cl_mem scratch,
    cl_uint queue_count, cl_command_queue *queues, cl_uint wait_count, const cl_event *wait_list,
    cl_event *events);
DAGBLAS_API clblasStatus clblasiSamax(size_t n, cl_mem result, size_t result_offset,
    cl_mem x, size_t x_offset, int incx, cl_mem scratch,
    cl_uint queue_count, cl_command_queue *queues, cl_uint wait_count, const cl_event *wait_list,
    cl_event *events);
DAGBLAS_API clblasStatus clblasiDamax(size_t n, cl_mem result, size_t result_offset,
    cl_mem x, size_t x_offset, int incx, cl_mem scratch,
    cl_uint queue_count, cl_command_queue *queues, cl_uint wait_count, const cl_event *wait_list,
    cl_event *events);
DAGBLAS_API clblasStatus clblasiCamax(size_t n, cl_mem result, size_t result_offset,
    cl_mem x, size_t x_offset, int incx, cl_mem scratch,
    cl_uint queue_count, cl_command_queue *queues, cl_uint wait_count, const cl_event *wait_list,
    cl_event *events);
DAGBLAS_API clblasStatus clblasiZamax(size_t n, cl_mem result, size_t result_offset,
    cl_mem x, size_t x_offset, int incx, cl_mem scratch,
    cl_uint queue_count, cl_command_queue *queues, cl_uint wait_count, const cl_event *wait_list,
    cl_event *events);

/* ---- Level 2: a matrix and vectors ---- */

DAGBLAS_API clblasStatus clblasSgemv(clblasOrder layout, clblasTranspose trans, size_t m, size_t n,
    float alpha, cl_mem a, size_t a_offset, size_t lda, cl_mem x, size_t x_offset, int incx,
    float beta, cl_mem y, size_t y_offset, int incy, cl_uint queue_count, cl_command_queue *queues,
    cl_uint wait_count, const cl_event *wait_list, cl_event *events);
DAGBLAS_API clblasStatus clblasDgemv(clblasOrder layout, clblasTranspose trans, size_t m, size_t n,
    double alpha, cl_mem a, size_t a_offset, size_t lda, cl_mem x, size_t x_offset, int incx,
    double beta, cl_mem y, size_t y_offset, int incy, cl_uint queue_count, cl_command_queue *queues,
    cl_uint wait_count, const cl_event *wait_list, cl_event *events);
DAGBLAS_API clblasStatus clblasCgemv(clblasOrder layout, clblasTranspose trans, size_t m, size_t n,
    FloatComplex alpha, cl_mem a, size_t a_offset, size_t lda, cl_mem x, size_t x_offset, int incx,
    FloatComplex beta, cl_mem y, size_t y_offset, int incy,
    cl_uint queue_count, cl_command_queue *queues, cl_uint wait_count, const cl_event *wait_list,
    cl_event *events);
DAGBLAS_API clblasStatus clblasZgemv(clblasOrder layout, clblasTranspose trans, size_t m, size_t n,
    DoubleComplex alpha, cl_mem a, size_t a_offset, size_t lda, cl_mem x, size_t x_offset, int incx,
    DoubleComplex beta, cl_mem y, size_t y_offset, int incy,
    cl_uint queue_count, cl_command_queue *queues, cl_uint wait_count, const cl_event *wait_list,
    cl_event *events);
DAGBLAS_API clblasStatus clblasSgbmv(clblasOrder layout, clblasTranspose trans, size_t m, size_t n,
    size_t kl, size_t ku, float alpha, cl_mem a, size_t a_offset, size_t lda,
    cl_mem x, size_t x_offset, int incx, float beta, cl_mem y, size_t y_offset, int incy,
    cl_uint queue_count, cl_command_queue *queues, cl_uint wait_count, const cl_event *wait_list,
    cl_event *events);
DAGBLAS_API clblasStatus clblasDgbmv(clblasOrder layout, clblasTranspose trans, size_t m, size_t n,
    size_t kl, size_t ku, double alpha, cl_mem a, size_t a_offset, size_t lda,
    cl_mem x, size_t x_offset, int incx, double beta, cl_mem y, size_t y_offset, int incy,
    cl_uint queue_count, cl_command_queue *queues, cl_uint wait_count, const cl_event *wait_list,
    cl_event *events);
DAGBLAS_API clblasStatus clblasCgbmv(clblasOrder layout, clblasTranspose trans, size_t m, size_t n,
    size_t kl, size_t ku, FloatComplex alpha, cl_mem a, size_t a_offset, size_t lda,
    cl_mem x, size_t x_offset, int incx, FloatComplex beta, cl_mem y, size_t y_offset, int incy,
    cl_uint queue_count, cl_command_queue *queues, cl_uint wait_count, const cl_event *wait_list,
    cl_event *events);
DAGBLAS_API clblasStatus clblasZgbmv(clblasOrder layout, clblasTranspose trans, size_t m, size_t n,
    size_t kl, size_t ku, DoubleComplex alpha, cl_mem a, size_t a_offset, size_t lda,
    cl_mem x, size_t x_offset, int incx, DoubleComplex beta, cl_mem y, size_t y_offset, int incy,
    cl_uint queue_count, cl_command_queue *queues, cl_uint wait_count, const cl_event *wait_list,
    cl_event *events);
DAGBLAS_API clblasStatus clblasSsymv(clblasOrder layout, clblasUplo uplo, size_t n, float alpha,
    cl_mem a, size_t a_offset, size_t lda, cl_mem x, size_t x_offset, int incx, float beta,
    cl_mem y, size_t y_offset, int incy, cl_uint queue_count, cl_command_queue *queues,
    cl_uint wait_count, const cl_event *wait_list, cl_event *events);
DAGBLAS_API clblasStatus clblasDsymv(clblasOrder layout, clblasUplo uplo, size_t n, double alpha,
    cl_mem a, size_t a_offset, size_t lda, cl_mem x, size_t x_offset, int incx, double beta,
    cl_mem y, size_t y_offset, int incy, cl_uint queue_count, cl_command_queue *queues,
    cl_uint wait_count, const cl_event *wait_list, cl_event *events);
DAGBLAS_API clblasStatus clblasSsbmv(clblasOrder layout, clblasUplo uplo, size_t n, size_t k,
    float alpha, cl_mem a, size_t a_offset, size_t lda, cl_mem x, size_t x_offset, int incx,
    float beta, cl_mem y, size_t y_offset, int incy, cl_uint queue_count, cl_command_queue *queues,
    cl_uint wait_count, const cl_event *wait_list, cl_event *events);
DAGBLAS_API clblasStatus clblasDsbmv(clblasOrder layout, clblasUplo uplo, size_t n, size_t k,
    double alpha, cl_mem a, size_t a_offset, size_t lda, cl_mem x, size_t x_offset, int incx,
    double beta, cl_mem y, size_t y_offset, int incy, cl_uint queue_count, cl_command_queue *queues,
    cl_uint wait_count, const cl_event *wait_list, cl_event *events);
DAGBLAS_API clblasStatus clblasSspmv(clblasOrder layout, clblasUplo uplo, size_t n, float alpha,
    cl_mem ap, size_t ap_offset, cl_mem x, size_t x_offset, int incx, float beta,
    cl_mem y, size_t y_offset, int incy, cl_uint queue_count, cl_command_queue *queues,
    cl_uint wait_count, const cl_event *wait_list, cl_event *events);
DAGBLAS_API clblasStatus clblasDspmv(clblasOrder layout, clblasUplo uplo, size_t n, double alpha,
    cl_mem ap, size_t ap_offset, cl_mem x, size_t x_offset, int incx, double beta,
    cl_mem y, size_t y_offset, int incy, cl_uint queue_count, cl_command_queue *queues,
    cl_uint wait_count, const cl_event *wait_list, cl_event *events);
DAGBLAS_API clblasStatus clblasChemv(clblasOrder layout, clblasUplo uplo, size_t n,
    FloatComplex alpha, cl_mem a, size_t a_offset, size_t lda, cl_mem x, size_t x_offset, int incx,
    FloatComplex beta, cl_mem y, size_t y_offset, int incy,
    cl_uint queue_count, cl_command_queue *queues, cl_uint wait_count, const cl_event *wait_list,
    cl_event *events);
DAGBLAS_API clblasStatus clblasZhemv(clblasOrder layout, clblasUplo uplo, size_t n,
    DoubleComplex alpha, cl_mem a, size_t a_offset, size_t lda, cl_mem x, size_t x_offset, int incx,
    DoubleComplex beta, cl_mem y, size_t y_offset, int incy,
    cl_uint queue_count, cl_command_queue *queues, cl_uint wait_count, const cl_event *wait_list,
    cl_event *events);
DAGBLAS_API clblasStatus clblasChbmv(clblasOrder layout, clblasUplo uplo, size_t n, size_t k,
    FloatComplex alpha, cl_mem a, size_t a_offset, size_t lda, cl_mem x, size_t x_offset, int incx,
    FloatComplex beta, cl_mem y, size_t y_offset, int incy,
    cl_uint queue_count, cl_command_queue *queues, cl_uint wait_count, const cl_event *wait_list,
    cl_event *events);
DAGBLAS_API clblasStatus clblasZhbmv(clblasOrder layout, clblasUplo uplo, size_t n, size_t k,
    DoubleComplex alpha, cl_mem a, size_t a_offset, size_t lda, cl_mem x, size_t x_offset, int incx,
    DoubleComplex beta, cl_mem y, size_t y_offset, int incy,
    cl_uint queue_count, cl_command_queue *queues, cl_uint wait_count, const cl_event *wait_list,
    cl_event *events);
DAGBLAS_API clblasStatus clblasChpmv(clblasOrder layout, clblasUplo uplo, size_t n,
    FloatComplex alpha, cl_mem ap, size_t ap_offset, cl_mem x, size_t x_offset, int incx,
    FloatComplex beta, cl_mem y, size_t y_offset, int incy,
    cl_uint queue_count, cl_command_queue *queues, cl_uint wait_count, const cl_event *wait_list,
    cl_event *events);
DAGBLAS_API clblasStatus clblasZhpmv(clblasOrder layout, clblasUplo uplo, size_t n,
    DoubleComplex alpha, cl_mem ap, size_t ap_offset, cl_mem x, size_t x_offset, int incx,
    DoubleComplex beta, cl_mem y, size_t y_offset, int incy,
    cl_uint queue_count, cl_command_queue *queues, cl_uint wait_count, const cl_event *wait_list,
    cl_event *events);
DAGBLAS_API clblasStatus clblasStrmv(clblasOrder layout, clblasUplo uplo, clblasTranspose trans,
    clblasDiag diag, size_t n, cl_mem a, size_t a_offset, size_t lda,
    cl_mem x, size_t x_offset, int incx, cl_mem scratch,
    cl_uint queue_count, cl_command_queue *queues, cl_uint wait_count, const cl_event *wait_list,
    cl_event *events);
DAGBLAS_API clblasStatus clblasDtrmv(clblasOrder layout, clblasUplo uplo, clblasTranspose trans,
    clblasDiag diag, size_t n, cl_mem a, size_t a_offset, size_t lda,
    cl_mem x, size_t x_offset, int incx, cl_mem scratch,
    cl_uint queue_count, cl_command_queue *queues, cl_uint wait_count, const cl_event *wait_list,
    cl_event *events);
DAGBLAS_API clblasStatus clblasCtrmv(clblasOrder layout, clblasUplo uplo, clblasTranspose trans,
    clblasDiag diag, size_t n, cl_mem a, size_t a_offset, size_t lda,
    cl_mem x, size_t x_offset, int incx, cl_mem scratch,
    cl_uint queue_count, cl_command_queue *queues, cl_uint wait_count, const cl_event *wait_list,
    cl_event *events);
DAGBLAS_API clblasStatus clblasZtrmv(clblasOrder layout, clblasUplo uplo, clblasTranspose trans,
    clblasDiag diag, size_t n, cl_mem a, size_t a_offset, size_t lda,
    cl_mem x, size_t x_offset, int incx, cl_mem scratch,
    cl_uint queue_count, cl_command_queue *queues, cl_uint wait_count, const cl_event *wait_list,
    cl_event *events);
DAGBLAS_API clblasStatus clblasStbmv(clblasOrder layout, clblasUplo uplo, clblasTranspose trans,
    clblasDiag diag, size_t n, size_t k, cl_mem a, size_t a_offset, size_t lda,
    cl_mem x, size_t x_offset, int incx, cl_mem scratch,
    cl_uint queue_count, cl_command_queue *queues, cl_uint wait_count, const cl_event *wait_list,
    cl_event *events);
DAGBLAS_API clblasStatus clblasDtbmv(clblasOrder layout, clblasUplo uplo, clblasTranspose trans,
    clblasDiag diag, size_t n, size_t k, cl_mem a, size_t a_offset, size_t lda,
    cl_mem x, size_t x_offset, int incx, cl_mem scratch,
    cl_uint queue_count, cl_command_queue *queues, cl_uint wait_count, const cl_event *wait_list,
    cl_event *events);
DAGBLAS_API clblasStatus clblasCtbmv(clblasOrder layout, clblasUplo uplo, clblasTranspose trans,
    clblasDiag diag, size_t n, size_t k, cl_mem a, size_t a_offset, size_t lda,
    cl_mem x, size_t x_offset, int incx, cl_mem scratch,
    cl_uint queue_count, cl_command_queue *queues, cl_uint wait_count, const cl_event *wait_list,
    cl_event *events);
DAGBLAS_API clblasStatus clblasZtbmv(clblasOrder layout, clblasUplo uplo, clblasTranspose trans,
    clblasDiag diag, size_t n, size_t k, cl_mem a, size_t a_offset, size_t lda,
    cl_mem x, size_t x_offset, int incx, cl_mem scratch,
    cl_uint queue_count, cl_command_queue *queues, cl_uint wait_count, const cl_event *wait_list,
    cl_event *events);
DAGBLAS_API clblasStatus clblasStpmv(clblasOrder layout, clblasUplo uplo, clblasTranspose trans,
    clblasDiag diag, size_t n, cl_mem ap, size_t ap_offset, cl_mem x, size_t x_offset, int incx,
    cl_mem scratch, cl_uint queue_count, cl_command_queue *queues,
    cl_uint wait_count, const cl_event *wait_list, cl_event *events);
DAGBLAS_API clblasStatus clblasDtpmv(clblasOrder layout, clblasUplo uplo, clblasTranspose trans,
    clblasDiag diag, size_t n, cl_mem ap, size_t ap_offset, cl_mem x, size_t x_offset, int incx,
    cl_mem scratch, cl_uint queue_count, cl_command_queue *queues,
    cl_uint wait_count, const cl_event *wait_list, cl_event *events);
DAGBLAS_API clblasStatus clblasCtpmv(clblasOrder layout, clblasUplo uplo, clblasTranspose trans,
    clblasDiag diag, size_t n, cl_mem ap, size_t ap_offset, cl_mem x, size_t x_offset, int incx,
    cl_mem scratch, cl_uint queue_count, cl_command_queue *queues,
    cl_uint wait_count, const cl_event *wait_list, cl_event *events);
DAGBLAS_API clblasStatus clblasZtpmv(clblasOrder layout, clblasUplo uplo, clblasTranspose trans,
    clblasDiag diag, size_t n, cl_mem ap, size_t ap_offset, cl_mem x, size_t x_offset, int incx,
    cl_mem scratch, cl_uint queue_count, cl_command_queue *queues,
    cl_uint wait_count, const cl_event *wait_list, cl_event *events);
DAGBLAS_API clblasStatus clblasStrsv(clblasOrder layout, clblasUplo uplo, clblasTranspose trans,
    clblasDiag diag, size_t n, cl_mem a, size_t a_offset, size_t lda,
    cl_mem x, size_t x_offset, int incx, cl_uint queue_count, cl_command_queue *queues,
    cl_uint wait_count, const cl_event *wait_list, cl_event *events);
DAGBLAS_API clblasStatus clblasDtrsv(clblasOrder layout, clblasUplo uplo, clblasTranspose trans,
    clblasDiag diag, size_t n, cl_mem a, size_t a_offset, size_t lda,
    cl_mem x, size_t x_offset, int incx, cl_uint queue_count, cl_command_queue *queues,
    cl_uint wait_count, const cl_event *wait_list, cl_event *events);
DAGBLAS_API clblasStatus clblasCtrsv(clblasOrder layout, clblasUplo uplo, clblasTranspose trans,
    clblasDiag diag, size_t n, cl_mem a, size_t a_offset, size_t lda,
    cl_mem x, size_t x_offset, int incx, cl_uint queue_count, cl_command_queue *queues,
    cl_uint wait_count, const cl_event *wait_list, cl_event *events);
DAGBLAS_API clblasStatus clblasZtrsv(clblasOrder layout, clblasUplo uplo, clblasTranspose trans,
    clblasDiag diag, size_t n, cl_mem a, size_t a_offset, size_t lda,
    cl_mem x, size_t x_offset, int incx, cl_uint queue_count, cl_command_queue *queues,
    cl_uint wait_count, const cl_event *wait_list, cl_event *events);
DAGBLAS_API clblasStatus clblasStbsv(clblasOrder layout, clblasUplo uplo, clblasTranspose trans,
    clblasDiag diag, size_t n, size_t k, cl_mem a, size_t a_offset, size_t lda,
    cl_mem x, size_t x_offset, int incx, cl_uint queue_count, cl_command_queue *queues,
    cl_uint wait_count, const cl_event *wait_list, cl_event *events);
DAGBLAS_API clblasStatus clblasDtbsv(clblasOrder layout, clblasUplo uplo, clblasTranspose trans,
    clblasDiag diag, size_t n, size_t k, cl_mem a, size_t a_offset, size_t lda,
    cl_mem x, size_t x_offset, int incx, cl_uint queue_count, cl_command_queue *queues,
    cl_uint wait_count, const cl_event *wait_list, cl_event *events);
DAGBLAS_API clblasStatus clblasCtbsv(clblasOrder layout, clblasUplo uplo, clblasTranspose trans,
    clblasDiag diag, size_t n, size_t k, cl_mem a, size_t a_offset, size_t lda,
    cl_mem x, size_t x_offset, int incx, cl_uint queue_count, cl_command_queue *queues,
    cl_uint wait_count, const cl_event *wait_list, cl_event *events);
DAGBLAS_API clblasStatus clblasZtbsv(clblasOrder layout, clblasUplo uplo, clblasTranspose trans,
    clblasDiag diag, size_t n, size_t k, cl_mem a, size_t a_offset, size_t lda,
    cl_mem x, size_t x_offset, int incx, cl_uint queue_count, cl_command_queue *queues,
    cl_uint wait_count, const cl_event *wait_list, cl_event *events);
DAGBLAS_API clblasStatus clblasStpsv(clblasOrder layout, clblasUplo uplo, clblasTranspose trans,
    clblasDiag diag, size_t n, cl_mem ap, size_t ap_offset, cl_mem x, size_t x_offset, int incx,
    cl_uint queue_count, cl_command_queue *queues, cl_uint wait_count, const cl_event *wait_list,
    cl_event *events);
DAGBLAS_API clblasStatus clblasDtpsv(clblasOrder layout, clblasUplo uplo, clblasTranspose trans,
    clblasDiag diag, size_t n, cl_mem ap, size_t ap_offset, cl_mem x, size_t x_offset, int incx,
    cl_uint queue_count, cl_command_queue *queues, cl_uint wait_count, const cl_event *wait_list,
    cl_event *events);
DAGBLAS_API clblasStatus clblasCtpsv(clblasOrder layout, clblasUplo uplo, clblasTranspose trans,
    clblasDiag diag, size_t n, cl_mem ap, size_t ap_offset, cl_mem x, size_t x_offset, int incx,
    cl_uint queue_count, cl_command_queue *queues, cl_uint wait_count, const cl_event *wait_list,
    cl_event *events);
DAGBLAS_API clblasStatus clblasZtpsv(clblasOrder layout, clblasUplo uplo, clblasTranspose trans,
    clblasDiag diag, size_t n, cl_mem ap, size_t ap_offset, cl_mem x, size_t x_offset, int incx,
    cl_uint queue_count, cl_command_queue *queues, cl_uint wait_count, const cl_event *wait_list,
    cl_event *events);
DAGBLAS_API clblasStatus clblasSger(clblasOrder layout, size_t m, size_t n, float alpha,
    cl_mem x, size_t x_offset, int incx, cl_mem y, size_t y_offset, int incy,
    cl_mem a, size_t a_offset, size_t lda, cl_uint queue_count, cl_command_queue *queues,
    cl_uint wait_count, const cl_event *wait_list, cl_event *events);
DAGBLAS_API clblasStatus clblasDger(clblasOrder layout, size_t m, size_t n, double alpha,
    cl_mem x, size_t x_offset, int incx, cl_mem y, size_t y_offset, int incy,
    cl_mem a, size_t a_offset, size_t lda, cl_uint queue_count, cl_command_queue *queues,
    cl_uint wait_count, const cl_event *wait_list, cl_event *events);
DAGBLAS_API clblasStatus clblasCgeru(clblasOrder layout, size_t m, size_t n, FloatComplex alpha,
    cl_mem x, size_t x_offset, int incx, cl_mem y, size_t y_offset, int incy,
    cl_mem a, size_t a_offset, size_t lda, cl_uint queue_count, cl_command_queue *queues,
    cl_uint wait_count, const cl_event *wait_list, cl_event *events);
DAGBLAS_API clblasStatus clblasZgeru(clblasOrder layout, size_t m, size_t n, DoubleComplex alpha,
    cl_mem x, size_t x_offset, int incx, cl_mem y, size_t y_offset, int incy,
    cl_mem a, size_t a_offset, size_t lda, cl_uint queue_count, cl_command_queue *queues,
    cl_uint wait_count, const cl_event *wait_list, cl_event *events);
DAGBLAS_API clblasStatus clblasCgerc(clblasOrder layout, size_t m, size_t n, FloatComplex alpha,
    cl_mem x, size_t x_offset, int incx, cl_mem y, size_t y_offset, int incy,
    cl_mem a, size_t a_offset, size_t lda, cl_uint queue_count, cl_command_queue *queues,
    cl_uint wait_count, const cl_event *wait_list, cl_event *events);
DAGBLAS_API clblasStatus clblasZgerc(clblasOrder layout, size_t m, size_t n, DoubleComplex alpha,
    cl_mem x, size_t x_offset, int incx, cl_mem y, size_t y_offset, int incy,
    cl_mem a, size_t a_offset, size_t lda, cl_uint queue_count, cl_command_queue *queues,
    cl_uint wait_count, const cl_event *wait_list, cl_event *events);
DAGBLAS_API clblasStatus clblasSsyr(clblasOrder layout, clblasUplo uplo, size_t n, float alpha,
    cl_mem x, size_t x_offset, int incx, cl_mem a, size_t a_offset, size_t lda,
    cl_uint queue_count, cl_command_queue *queues, cl_uint wait_count, const cl_event *wait_list,
    cl_event *events);
DAGBLAS_API clblasStatus clblasDsyr(clblasOrder layout, clblasUplo uplo, size_t n, double alpha,
    cl_mem x, size_t x_offset, int incx, cl_mem a, size_t a_offset, size_t lda,
    cl_uint queue_count, cl_command_queue *queues, cl_uint wait_count, const cl_event *wait_list,
    cl_event *events);
DAGBLAS_API clblasStatus clblasSspr(clblasOrder layout, clblasUplo uplo, size_t n, float alpha,
    cl_mem x, size_t x_offset, int incx, cl_mem ap, size_t ap_offset,
    cl_uint queue_count, cl_command_queue *queues, cl_uint wait_count, const cl_event *wait_list,
    cl_event *events);
DAGBLAS_API clblasStatus clblasDspr(clblasOrder layout, clblasUplo uplo, size_t n, double alpha,
    cl_mem x, size_t x_offset, int incx, cl_mem ap, size_t ap_offset,
    cl_uint queue_count, cl_command_queue *queues, cl_uint wait_count, const cl_event *wait_list,
    cl_event *events);
DAGBLAS_API clblasStatus clblasCher(clblasOrder layout, clblasUplo uplo, size_t n, float alpha,
    cl_mem x, size_t x_offset, int incx, cl_mem a, size_t a_offset, size_t lda,
    cl_uint queue_count, cl_command_queue *queues, cl_uint wait_count, const cl_event *wait_list,
    cl_event *events);
DAGBLAS_API clblasStatus clblasZher(clblasOrder layout, clblasUplo uplo, size_t n, double alpha,
    cl_mem x, size_t x_offset, int incx, cl_mem a, size_t a_offset, size_t lda,
    cl_uint queue_count, cl_command_queue *queues, cl_uint wait_count, const cl_event *wait_list,
    cl_event *events);
DAGBLAS_API clblasStatus clblasChpr(clblasOrder layout, clblasUplo uplo, size_t n, float alpha,
    cl_mem x, size_t x_offset, int incx, cl_mem ap, size_t ap_offset,
    cl_uint queue_count, cl_command_queue *queues, cl_uint wait_count, const cl_event *wait_list,
    cl_event *events);
DAGBLAS_API clblasStatus clblasZhpr(clblasOrder layout, clblasUplo uplo, size_t n, double alpha,
    cl_mem x, size_t x_offset, int incx, cl_mem ap, size_t ap_offset,
    cl_uint queue_count, cl_command_queue *queues, cl_uint wait_count, const cl_event *wait_list,
    cl_event *events);
DAGBLAS_API clblasStatus clblasSsyr2(clblasOrder layout, clblasUplo uplo, size_t n, float alpha,
    cl_mem x, size_t x_offset, int incx, cl_mem y, size_t y_offset, int incy,
    cl_mem a, size_t a_offset, size_t lda, cl_uint queue_count, cl_command_queue *queues,
    cl_uint wait_count, const cl_event *wait_list, cl_event *events);
DAGBLAS_API clblasStatus clblasDsyr2(clblasOrder layout, clblasUplo uplo, size_t n, double alpha,
    cl_mem x, size_t x_offset, int incx, cl_mem y, size_t y_offset, int incy,
    cl_mem a, size_t a_offset, size_t lda, cl_uint queue_count, cl_command_queue *queues,
    cl_uint wait_count, const cl_event *wait_list, cl_event *events);
DAGBLAS_API clblasStatus clblasSspr2(clblasOrder layout, clblasUplo uplo, size_t n, float alpha,
    cl_mem x, size_t x_offset, int incx, cl_mem y, size_t y_offset, int incy,
    cl_mem ap, size_t ap_offset, cl_uint queue_count, cl_command_queue *queues,
    cl_uint wait_count, const cl_event *wait_list, cl_event *events);
DAGBLAS_API clblasStatus clblasDspr2(clblasOrder layout, clblasUplo uplo, size_t n, double alpha,
    cl_mem x, size_t x_offset, int incx, cl_mem y, size_t y_offset, int incy,
    cl_mem ap, size_t ap_offset, cl_uint queue_count, cl_command_queue *queues,
    cl_uint wait_count, const cl_event *wait_list, cl_event *events);
DAGBLAS_API clblasStatus clblasCher2(clblasOrder layout, clblasUplo uplo, size_t n,
    FloatComplex alpha, cl_mem x, size_t x_offset, int incx, cl_mem y, size_t y_offset, int incy,
    cl_mem a, size_t a_offset, size_t lda, cl_uint queue_count, cl_command_queue *queues,
    cl_uint wait_count, const cl_event *wait_list, cl_event *events);
DAGBLAS_API clblasStatus clblasZher2(clblasOrder layout, clblasUplo uplo, size_t n,
    DoubleComplex alpha, cl_mem x, size_t x_offset, int incx, cl_mem y, size_t y_offset, int incy,
    cl_mem a, size_t a_offset, size_t lda, cl_uint queue_count, cl_command_queue *queues,
    cl_uint wait_count, const cl_event *wait_list, cl_event *events);
DAGBLAS_API clblasStatus clblasChpr2(clblasOrder layout, clblasUplo uplo, size_t n,
    FloatComplex alpha, cl_mem x, size_t x_offset, int incx, cl_mem y, size_t y_offset, int incy,
    cl_mem ap, size_t ap_offset, cl_uint queue_count, cl_command_queue *queues,
    cl_uint wait_count, const cl_event *wait_list, cl_event *events);
DAGBLAS_API clblasStatus clblasZhpr2(clblasOrder layout, clblasUplo uplo, size_t n,
    DoubleComplex alpha, cl_mem x, size_t x_offset, int incx, cl_mem y, size_t y_offset, int incy,
    cl_mem ap, size_t ap_offset, cl_uint queue_count, cl_command_queue *queues,
    cl_uint wait_count, const cl_event *wait_list, cl_event *events);

/* ---- Level 3: matrices ---- */

DAGBLAS_API clblasStatus clblasSgemm(clblasOrder layout, clblasTranspose transa,
    clblasTranspose transb, size_t m, size_t n, size_t k, float alpha,
    cl_mem a, size_t a_offset, size_t lda, cl_mem b, size_t b_offset, size_t ldb, float beta,
    cl_mem c, size_t c_offset, size_t ldc, cl_uint queue_count, cl_command_queue *queues,
    cl_uint wait_count, const cl_event *wait_list, cl_event *events);
DAGBLAS_API clblasStatus clblasDgemm(clblasOrder layout, clblasTranspose transa,
    clblasTranspose transb, size_t m, size_t n, size_t k, double alpha,
    cl_mem a, size_t a_offset, size_t lda, cl_mem b, size_t b_offset, size_t ldb, double beta,
    cl_mem c, size_t c_offset, size_t ldc, cl_uint queue_count, cl_command_queue *queues,
    cl_uint wait_count, const cl_event *wait_list, cl_event *events);
DAGBLAS_API clblasStatus clblasCgemm(clblasOrder layout, clblasTranspose transa,
    clblasTranspose transb, size_t m, size_t n, size_t k, FloatComplex alpha,
    cl_mem a, size_t a_offset, size_t lda, cl_mem b, size_t b_offset, size_t ldb, FloatComplex beta,
    cl_mem c, size_t c_offset, size_t ldc, cl_uint queue_count, cl_command_queue *queues,
    cl_uint wait_count, const cl_event *wait_list, cl_event *events);
DAGBLAS_API clblasStatus clblasZgemm(clblasOrder layout, clblasTranspose transa,
    clblasTranspose transb, size_t m, size_t n, size_t k, DoubleComplex alpha,
    cl_mem a, size_t a_offset, size_t lda, cl_mem b, size_t b_offset, size_t ldb,
    DoubleComplex beta, cl_mem c, size_t c_offset, size_t ldc,
    cl_uint queue_count, cl_command_queue *queues, cl_uint wait_count, const cl_event *wait_list,
    cl_event *events);
DAGBLAS_API clblasStatus clblasSsymm(clblasOrder layout, clblasSide side, clblasUplo uplo, size_t m,
    size_t n, float alpha, cl_mem a, size_t a_offset, size_t lda,
    cl_mem b, size_t b_offset, size_t ldb, float beta, cl_mem c, size_t c_offset, size_t ldc,
    cl_uint queue_count, cl_command_queue *queues, cl_uint wait_count, const cl_event *wait_list,
    cl_event *events);
DAGBLAS_API clblasStatus clblasDsymm(clblasOrder layout, clblasSide side, clblasUplo uplo, size_t m,
    size_t n, double alpha, cl_mem a, size_t a_offset, size_t lda,
    cl_mem b, size_t b_offset, size_t ldb, double beta, cl_mem c, size_t c_offset, size_t ldc,
    cl_uint queue_count, cl_command_queue *queues, cl_uint wait_count, const cl_event *wait_list,
    cl_event *events);
DAGBLAS_API clblasStatus clblasCsymm(clblasOrder layout, clblasSide side, clblasUplo uplo, size_t m,
    size_t n, FloatComplex alpha, cl_mem a, size_t a_offset, size_t lda,
    cl_mem b, size_t b_offset, size_t ldb, FloatComplex beta, cl_mem c, size_t c_offset, size_t ldc,
    cl_uint queue_count, cl_command_queue *queues, cl_uint wait_count, const cl_event *wait_list,
    cl_event *events);
DAGBLAS_API clblasStatus clblasZsymm(clblasOrder layout, clblasSide side, clblasUplo uplo, size_t m,
    size_t n, DoubleComplex alpha, cl_mem a, size_t a_offset, size_t lda,
    cl_mem b, size_t b_offset, size_t ldb, DoubleComplex beta,
    cl_mem c, size_t c_offset, size_t ldc, cl_uint queue_count, cl_command_queue *queues,
    cl_uint wait_count, const cl_event *wait_list, cl_event *events);
DAGBLAS_API clblasStatus clblasChemm(clblasOrder layout, clblasSide side, clblasUplo uplo, size_t m,
    size_t n, FloatComplex alpha, cl_mem a, size_t a_offset, size_t lda,
    cl_mem b, size_t b_offset, size_t ldb, FloatComplex beta, cl_mem c, size_t c_offset, size_t ldc,
    cl_uint queue_count, cl_command_queue *queues, cl_uint wait_count, const cl_event *wait_list,
    cl_event *events);
DAGBLAS_API clblasStatus clblasZhemm(clblasOrder layout, clblasSide side, clblasUplo uplo, size_t m,
    size_t n, DoubleComplex alpha, cl_mem a, size_t a_offset, size_t lda,
    cl_mem b, size_t b_offset, size_t ldb, DoubleComplex beta,
    cl_mem c, size_t c_offset, size_t ldc, cl_uint queue_count, cl_command_queue *queues,
    cl_uint wait_count, const cl_event *wait_list, cl_event *events);
DAGBLAS_API clblasStatus clblasSsyrk(clblasOrder layout, clblasUplo uplo, clblasTranspose trans,
    size_t n, size_t k, float alpha, cl_mem a, size_t a_offset, size_t lda, float beta,
    cl_mem c, size_t c_offset, size_t ldc, cl_uint queue_count, cl_command_queue *queues,
    cl_uint wait_count, const cl_event *wait_list, cl_event *events);
DAGBLAS_API clblasStatus clblasDsyrk(clblasOrder layout, clblasUplo uplo, clblasTranspose trans,
    size_t n, size_t k, double alpha, cl_mem a, size_t a_offset, size_t lda, double beta,
    cl_mem c, size_t c_offset, size_t ldc, cl_uint queue_count, cl_command_queue *queues,
    cl_uint wait_count, const cl_event *wait_list, cl_event *events);
DAGBLAS_API clblasStatus clblasCsyrk(clblasOrder layout, clblasUplo uplo, clblasTranspose trans,
    size_t n, size_t k, FloatComplex alpha, cl_mem a, size_t a_offset, size_t lda,
    FloatComplex beta, cl_mem c, size_t c_offset, size_t ldc,
    cl_uint queue_count, cl_command_queue *queues, cl_uint wait_count, const cl_event *wait_list,
    cl_event *events);
DAGBLAS_API clblasStatus clblasZsyrk(clblasOrder layout, clblasUplo uplo, clblasTranspose trans,
    size_t n, size_t k, DoubleComplex alpha, cl_mem a, size_t a_offset, size_t lda,
    DoubleComplex beta, cl_mem c, size_t c_offset, size_t ldc,
    cl_uint queue_count, cl_command_queue *queues, cl_uint wait_count, const cl_event *wait_list,
    cl_event *events);
DAGBLAS_API clblasStatus clblasCherk(clblasOrder layout, clblasUplo uplo, clblasTranspose trans,
    size_t n, size_t k, float alpha, cl_mem a, size_t a_offset, size_t lda, float beta,
    cl_mem c, size_t c_offset, size_t ldc, cl_uint queue_count, cl_command_queue *queues,
    cl_uint wait_count, const cl_event *wait_list, cl_event *events);
DAGBLAS_API clblasStatus clblasZherk(clblasOrder layout, clblasUplo uplo, clblasTranspose trans,
    size_t n, size_t k, double alpha, cl_mem a, size_t a_offset, size_t lda, double beta,
    cl_mem c, size_t c_offset, size_t ldc, cl_uint queue_count, cl_command_queue *queues,
    cl_uint wait_count, const cl_event *wait_list, cl_event *events);
DAGBLAS_API clblasStatus clblasSsyr2k(clblasOrder layout, clblasUplo uplo, clblasTranspose trans,
    size_t n, size_t k, float alpha, cl_mem a, size_t a_offset, size_t lda,
    cl_mem b, size_t b_offset, size_t ldb, float beta, cl_mem c, size_t c_offset, size_t ldc,
    cl_uint queue_count, cl_command_queue *queues, cl_uint wait_count, const cl_event *wait_list,
    cl_event *events);
DAGBLAS_API clblasStatus clblasDsyr2k(clblasOrder layout, clblasUplo uplo, clblasTranspose trans,
    size_t n, size_t k, double alpha, cl_mem a, size_t a_offset, size_t lda,
    cl_mem b, size_t b_offset, size_t ldb, double beta, cl_mem c, size_t c_offset, size_t ldc,
    cl_uint queue_count, cl_command_queue *queues, cl_uint wait_count, const cl_event *wait_list,
    cl_event *events);
DAGBLAS_API clblasStatus clblasCsyr2k(clblasOrder layout, clblasUplo uplo, clblasTranspose trans,
    size_t n, size_t k, FloatComplex alpha, cl_mem a, size_t a_offset, size_t lda,
    cl_mem b, size_t b_offset, size_t ldb, FloatComplex beta, cl_mem c, size_t c_offset, size_t ldc,
    cl_uint queue_count, cl_command_queue *queues, cl_uint wait_count, const cl_event *wait_list,
    cl_event *events);
DAGBLAS_API clblasStatus clblasZsyr2k(clblasOrder layout, clblasUplo uplo, clblasTranspose trans,
    size_t n, size_t k, DoubleComplex alpha, cl_mem a, size_t a_offset, size_t lda,
    cl_mem b, size_t b_offset, size_t ldb, DoubleComplex beta,
    cl_mem c, size_t c_offset, size_t ldc, cl_uint queue_count, cl_command_queue *queues,
    cl_uint wait_count, const cl_event *wait_list, cl_event *events);
DAGBLAS_API clblasStatus clblasCher2k(clblasOrder layout, clblasUplo uplo, clblasTranspose trans,
    size_t n, size_t k, FloatComplex alpha, cl_mem a, size_t a_offset, size_t lda,
    cl_mem b, size_t b_offset, size_t ldb, float beta, cl_mem c, size_t c_offset, size_t ldc,
    cl_uint queue_count, cl_command_queue *queues, cl_uint wait_count, const cl_event *wait_list,
    cl_event *events);
DAGBLAS_API clblasStatus clblasZher2k(clblasOrder layout, clblasUplo uplo, clblasTranspose trans,
    size_t n, size_t k, DoubleComplex alpha, cl_mem a, size_t a_offset, size_t lda,
    cl_mem b, size_t b_offset, size_t ldb, double beta, cl_mem c, size_t c_offset, size_t ldc,
    cl_uint queue_count, cl_command_queue *queues, cl_uint wait_count, const cl_event *wait_list,
    cl_event *events);
DAGBLAS_API clblasStatus clblasStrmm(clblasOrder layout, clblasSide side, clblasUplo uplo,
    clblasTranspose transa, clblasDiag diag, size_t m, size_t n, float alpha,
    cl_mem a, size_t a_offset, size_t lda, cl_mem b, size_t b_offset, size_t ldb,
    cl_uint queue_count, cl_command_queue *queues, cl_uint wait_count, const cl_event *wait_list,
    cl_event *events);
DAGBLAS_API clblasStatus clblasDtrmm(clblasOrder layout, clblasSide side, clblasUplo uplo,
    clblasTranspose transa, clblasDiag diag, size_t m, size_t n, double alpha,
    cl_mem a, size_t a_offset, size_t lda, cl_mem b, size_t b_offset, size_t ldb,
    cl_uint queue_count, cl_command_queue *queues, cl_uint wait_count, const cl_event *wait_list,
    cl_event *events);
DAGBLAS_API clblasStatus clblasCtrmm(clblasOrder layout, clblasSide side, clblasUplo uplo,
    clblasTranspose transa, clblasDiag diag, size_t m, size_t n, FloatComplex alpha,
    cl_mem a, size_t a_offset, size_t lda, cl_mem b, size_t b_offset, size_t ldb,
    cl_uint queue_count, cl_command_queue *queues, cl_uint wait_count, const cl_event *wait_list,
    cl_event *events);
DAGBLAS_API clblasStatus clblasZtrmm(clblasOrder layout, clblasSide side, clblasUplo uplo,
    clblasTranspose transa, clblasDiag diag, size_t m, size_t n, DoubleComplex alpha,
    cl_mem a, size_t a_offset, size_t lda, cl_mem b, size_t b_offset, size_t ldb,
    cl_uint queue_count, cl_command_queue *queues, cl_uint wait_count, const cl_event *wait_list,
    cl_event *events);
DAGBLAS_API clblasStatus clblasStrsm(clblasOrder layout, clblasSide side, clblasUplo uplo,
    clblasTranspose transa, clblasDiag diag, size_t m, size_t n, float alpha,
    cl_mem a, size_t a_offset, size_t lda, cl_mem b, size_t b_offset, size_t ldb,
    cl_uint queue_count, cl_command_queue *queues, cl_uint wait_count, const cl_event *wait_list,
    cl_event *events);
DAGBLAS_API clblasStatus clblasDtrsm(clblasOrder layout, clblasSide side, clblasUplo uplo,
    clblasTranspose transa, clblasDiag diag, size_t m, size_t n, double alpha,
    cl_mem a, size_t a_offset, size_t lda, cl_mem b, size_t b_offset, size_t ldb,
    cl_uint queue_count, cl_command_queue *queues, cl_uint wait_count, const cl_event *wait_list,
    cl_event *events);
DAGBLAS_API clblasStatus clblasCtrsm(clblasOrder layout, clblasSide side, clblasUplo uplo,
    clblasTranspose transa, clblasDiag diag, size_t m, size_t n, FloatComplex alpha,
    cl_mem a, size_t a_offset, size_t lda, cl_mem b, size_t b_offset, size_t ldb,
    cl_uint queue_count, cl_command_queue *queues, cl_uint wait_count, const cl_event *wait_list,
    cl_event *events);
DAGBLAS_API clblasStatus clblasZtrsm(clblasOrder layout, clblasSide side, clblasUplo uplo,
    clblasTranspose transa, clblasDiag diag, size_t m, size_t n, DoubleComplex alpha,
    cl_mem a, size_t a_offset, size_t lda, cl_mem b, size_t b_offset, size_t ldb,
    cl_uint queue_count, cl_command_queue *queues, cl_uint wait_count, const cl_event *wait_list,
    cl_event *events);

/* ---- Transfers and fills ---- */

/* Write copies from the host to a buffer, Read the other way, and Copy between buffers, always from
 * a to b. Fill sets each element of a to the pattern, whose size is a power of two. A sub-matrix is
 * the m x n block at a_row, a_col of a matrix of a_rows x a_cols. Only the Async forms return
 * before the work is done. */
DAGBLAS_API clblasStatus clblasWriteSubMatrix(clblasOrder order, size_t element_size, const void *a,
    size_t a_offset, size_t lda, size_t a_rows, size_t a_cols, size_t a_row, size_t a_col, cl_mem b,
    size_t b_offset, size_t ldb, size_t b_rows, size_t b_cols, size_t b_row, size_t b_col, size_t m,
    size_t n, cl_command_queue queue, cl_uint wait_count, const cl_event *wait_list);
DAGBLAS_API clblasStatus clblasWriteSubMatrixAsync(clblasOrder order, size_t element_size,
    const void *a, size_t a_offset, size_t lda, size_t a_rows, size_t a_cols, size_t a_row,
    size_t a_col, cl_mem b, size_t b_offset, size_t ldb, size_t b_rows, size_t b_cols, size_t b_row,
    size_t b_col, size_t m, size_t n, cl_command_queue queue,
    cl_uint wait_count, const cl_event *wait_list, cl_event *event);
DAGBLAS_API clblasStatus clblasWriteMatrix(clblasOrder order, size_t m, size_t n,
    size_t element_size, const void *a, size_t a_offset, size_t lda, cl_mem b, size_t b_offset,
    size_t ldb, cl_command_queue queue, cl_uint wait_count, const cl_event *wait_list);
DAGBLAS_API clblasStatus clblasWriteMatrixAsync(clblasOrder order, size_t m, size_t n,
    size_t element_size, const void *a, size_t a_offset, size_t lda, cl_mem b, size_t b_offset,
    size_t ldb, cl_command_queue queue, cl_uint wait_count, const cl_event *wait_list,
    cl_event *event);
DAGBLAS_API clblasStatus clblasWriteVector(size_t m, size_t element_size, const void *a,
    size_t a_offset, cl_mem b, size_t b_offset, cl_command_queue queue,
    cl_uint wait_count, const cl_event *wait_list);
DAGBLAS_API clblasStatus clblasWriteVectorAsync(size_t m, size_t element_size, const void *a,
    size_t a_offset, cl_mem b, size_t b_offset, cl_command_queue queue,
    cl_uint wait_count, const cl_event *wait_list, cl_event *event);
DAGBLAS_API clblasStatus clblasReadSubMatrix(clblasOrder order, size_t element_size, cl_mem a,
    size_t a_offset, size_t lda, size_t a_rows, size_t a_cols, size_t a_row, size_t a_col, void *b,
    size_t b_offset, size_t ldb, size_t b_rows, size_t b_cols, size_t b_row, size_t b_col, size_t m,
    size_t n, cl_command_queue queue, cl_uint wait_count, const cl_event *wait_list);
DAGBLAS_API clblasStatus clblasReadSubMatrixAsync(clblasOrder order, size_t element_size, cl_mem a,
    size_t a_offset, size_t lda, size_t a_rows, size_t a_cols, size_t a_row, size_t a_col, void *b,
    size_t b_offset, size_t ldb, size_t b_rows, size_t b_cols, size_t b_row, size_t b_col, size_t m,
    size_t n, cl_command_queue queue, cl_uint wait_count, const cl_event *wait_list,
    cl_event *event);
DAGBLAS_API clblasStatus clblasReadMatrix(clblasOrder order, size_t m, size_t n,
    size_t element_size, cl_mem a, size_t a_offset, size_t lda, void *b, size_t b_offset,
    size_t ldb, cl_command_queue queue, cl_uint wait_count, const cl_event *wait_list);
DAGBLAS_API clblasStatus clblasReadMatrixAsync(clblasOrder order, size_t m, size_t n,
    size_t element_size, cl_mem a, size_t a_offset, size_t lda, void *b, size_t b_offset,
    size_t ldb, cl_command_queue queue, cl_uint wait_count, const cl_event *wait_list,
    cl_event *event);
DAGBLAS_API clblasStatus clblasReadVector(size_t m, size_t element_size, cl_mem a, size_t a_offset,
    void *b, size_t b_offset, cl_command_queue queue,
    cl_uint wait_count, const cl_event *wait_list);
DAGBLAS_API clblasStatus clblasReadVectorAsync(size_t m, size_t element_size, cl_mem a,
    size_t a_offset, void *b, size_t b_offset, cl_command_queue queue,
    cl_uint wait_count, const cl_event *wait_list, cl_event *event);
DAGBLAS_API clblasStatus clblasCopySubMatrix(clblasOrder order, size_t element_size, cl_mem a,
    size_t a_offset, size_t lda, size_t a_rows, size_t a_cols, size_t a_row, size_t a_col, cl_mem b,
    size_t b_offset, size_t ldb, size_t b_rows, size_t b_cols, size_t b_row, size_t b_col, size_t m,
    size_t n, cl_command_queue queue, cl_uint wait_count, const cl_event *wait_list);
DAGBLAS_API clblasStatus clblasCopySubMatrixAsync(clblasOrder order, size_t element_size, cl_mem a,
    size_t a_offset, size_t lda, size_t a_rows, size_t a_cols, size_t a_row, size_t a_col, cl_mem b,
    size_t b_offset, size_t ldb, size_t b_rows, size_t b_cols, size_t b_row, size_t b_col, size_t m,
    size_t n, cl_command_queue queue, cl_uint wait_count, const cl_event *wait_list,
    cl_event *event);
DAGBLAS_API clblasStatus clblasCopyMatrix(clblasOrder order, size_t m, size_t n,
    size_t element_size, cl_mem a, size_t a_offset, size_t lda, cl_mem b, size_t b_offset,
    size_t ldb, cl_command_queue queue, cl_uint wait_count, const cl_event *wait_list);
DAGBLAS_API clblasStatus clblasCopyMatrixAsync(clblasOrder order, size_t m, size_t n,
    size_t element_size, cl_mem a, size_t a_offset, size_t lda, cl_mem b, size_t b_offset,
    size_t ldb, cl_command_queue queue, cl_uint wait_count, const cl_event *wait_list,
    cl_event *event);
DAGBLAS_API clblasStatus clblasCopyVector(size_t m, size_t element_size, cl_mem a, size_t a_offset,
    cl_mem b, size_t b_offset, cl_command_queue queue,
    cl_uint wait_count, const cl_event *wait_list);
DAGBLAS_API clblasStatus clblasCopyVectorAsync(size_t m, size_t element_size, cl_mem a,
    size_t a_offset, cl_mem b, size_t b_offset, cl_command_queue queue,
    cl_uint wait_count, const cl_event *wait_list, cl_event *event);
DAGBLAS_API clblasStatus clblasFillSubMatrix(clblasOrder order, size_t element_size, cl_mem a,
    size_t a_offset, size_t lda, size_t a_rows, size_t a_cols, size_t a_row, size_t a_col, size_t m,
    size_t n, const void *pattern, cl_command_queue queue,
    cl_uint wait_count, const cl_event *wait_list);
DAGBLAS_API clblasStatus clblasFillSubMatrixAsync(clblasOrder order, size_t element_size, cl_mem a,
    size_t a_offset, size_t lda, size_t a_rows, size_t a_cols, int a_row, int a_col, size_t m,
    size_t n, const void *pattern, cl_command_queue queue,
    cl_uint wait_count, const cl_event *wait_list, cl_event *event);
DAGBLAS_API clblasStatus clblasFillMatrix(clblasOrder order, size_t element_size, cl_mem a,
    size_t a_offset, size_t lda, size_t m, size_t n, const void *pattern, cl_command_queue queue,
    cl_uint wait_count, const cl_event *wait_list);
DAGBLAS_API clblasStatus clblasFillMatrixAsync(clblasOrder order, size_t element_size, cl_mem a,
    size_t a_offset, size_t lda, size_t m, size_t n, const void *pattern, cl_command_queue queue,
    cl_uint wait_count, const cl_event *wait_list, cl_event *event);
DAGBLAS_API clblasStatus clblasFillVector(size_t m, size_t element_size, cl_mem a, size_t a_offset,
    const void *pattern, cl_command_queue queue, cl_uint wait_count, const cl_event *wait_list);
DAGBLAS_API clblasStatus clblasFillVectorAsync(size_t m, size_t element_size, cl_mem a,
    size_t a_offset, const void *pattern, cl_command_queue queue,
    cl_uint wait_count, const cl_event *wait_list, cl_event *event);
