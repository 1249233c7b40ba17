/* Stands in for libcudart, libcublas and libcusolver, with a few routines in double precision. It
 * is strict where CUDA would race or fault: device addresses must lie in device arrays, a call and
 * its copies must share a stream, and a download arrives only when the host waits or its stream
 * goes on. */
#include <math.h>
#include <stdbool.h>
#include <stdint.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#pragma GCC visibility push(default)
#pragma GCC diagnostic ignored "-Wmissing-prototypes"

enum { SUCCESS, INVALID };
enum { TO_DEVICE = 1, TO_HOST = 2, WITHIN_DEVICE = 3, MOST = 64 };

typedef struct allocation {
    char *start;
    size_t bytes;
} allocation;

typedef struct stream {
    int calls;
    void *download, *destination;
    size_t download_bytes;
} stream;

typedef struct session {
    stream *stream;
    bool result_on_device;
} session;

static allocation on_device[MOST], locked[MOST];
static stream streams[MOST], *stream_of_last_upload;
static session sessions[MOST];
static int stream_count, session_count, locked_copies, pageable_copies;

__attribute__((destructor)) static void report(void)
{
    fputs("calls on each stream:", stderr);
    for (int i = 0; i < stream_count; i++)
        fprintf(stderr, " %d", streams[i].calls);
    fprintf(stderr, "; %d locked and %d pageable copies\n", locked_copies, pageable_copies);
}

/* ---- Memory ---- */

static int allocate(allocation *list, void **array, size_t bytes)
{
    for (allocation *a = list; a < list + MOST; a++) {
        if (!a->start) {
            *a = (allocation){*array = malloc(bytes), bytes};
            return a->start ? SUCCESS : INVALID;
        }
    }
    return INVALID;
}

static int release(allocation *list, void *array)
{
    for (allocation *a = list; a < list + MOST; a++) {
        if (a->start == array) {
            free(array);
            *a = (allocation){0};
            return SUCCESS;
        }
    }
    return INVALID;
}

static bool holds(const allocation *list, const void *array, size_t bytes)
{
    for (const allocation *a = list; a < list + MOST; a++)
        if ((uintptr_t)array >= (uintptr_t)a->start &&
            (uintptr_t)array + bytes <= (uintptr_t)a->start + a->bytes)
            return true;
    return false;
}

int cudaMalloc(void **array, size_t bytes)
{
    return allocate(on_device, array, bytes);
}

int cudaFree(void *array)
{
    return release(on_device, array);
}

int cudaHostAlloc(void **array, size_t bytes, unsigned flags)
{
    return flags == 1 ? allocate(locked, array, bytes) : INVALID;
}

int cudaFreeHost(void *array)
{
    return release(locked, array);
}

/* ---- Streams and copies ---- */

int cudaGetDeviceCount(int *count)
{
    *count = 1;
    return SUCCESS;
}

const char *cudaGetErrorString(int status)
{
    return status == SUCCESS ? "no error" : "the mock refuses this";
}

int cudaStreamCreateWithFlags(stream **created, unsigned flags)
{
    *created = &streams[stream_count++];
    return flags == 1 ? SUCCESS : INVALID;
}

static void finish_download(stream *s)
{
    if (s->download)
        memcpy(s->destination, s->download, s->download_bytes);
    s->download = NULL;
}

int cudaDeviceSynchronize(void)
{
    for (int i = 0; i < stream_count; i++)
        finish_download(&streams[i]);
    return SUCCESS;
}

int cudaMemcpy(void *to, const void *from, size_t bytes, int direction)
{
    if (holds(on_device, to, bytes) != (direction != TO_HOST) ||
        holds(on_device, from, bytes) != (direction != TO_DEVICE))
        return INVALID;
    memcpy(to, from, bytes);
    return SUCCESS;
}

int cudaMemcpyAsync(void *to, void *from, size_t bytes, int direction, stream *s)
{
    ++*(holds(locked, direction == TO_DEVICE ? from : to, bytes) ? &locked_copies
                                                                 : &pageable_copies);
    finish_download(s);
    if (direction == TO_DEVICE) {
        stream_of_last_upload = s;
        return cudaMemcpy(to, from, bytes, direction);
    }
    if (direction != TO_HOST || s != stream_of_last_upload || !holds(on_device, from, bytes))
        return INVALID;
    *s = (stream){s->calls, from, to, bytes};
    return SUCCESS;
}

/* ---- cuBLAS ---- */

int cublasCreate_v2(session **created)
{
    *created = &sessions[session_count++];
    return SUCCESS;
}

int cublasSetStream_v2(session *h, stream *s)
{
    h->stream = s;
    return SUCCESS;
}

int cublasSetPointerMode_v2(session *h, int mode)
{
    h->result_on_device = mode == 1;
    return SUCCESS;
}

static bool starts_call(const session *h, const double *input, const double *output)
{
    if (h->stream)
        h->stream->calls++;
    return (!h->stream || h->stream == stream_of_last_upload) &&
           holds(on_device, input, sizeof *input) && holds(on_device, output, sizeof *output);
}

int cublasXtDgemm(void *h, int trans_a, int trans_b, size_t m, size_t n, size_t k,
                  const double *alpha, const double *a, size_t lda, const double *b, size_t ldb,
                  const double *beta, double *c, size_t ldc)
{
    for (size_t j = 0; j < n; j++) {
        for (size_t i = 0; i < m; i++) {
            double sum = 0;
            for (size_t l = 0; l < k; l++)
                sum +=
                    a[trans_a ? l + i * lda : i + l * lda] * b[trans_b ? j + l * ldb : l + j * ldb];
            c[i + j * ldc] = *alpha * sum + *beta * c[i + j * ldc];
        }
    }
    return h ? SUCCESS : INVALID;
}

int cublasDgemmStridedBatched(session *h, int trans_a, int trans_b, int m, int n, int k,
                              const double *alpha, const double *a, int lda, long long stride_a,
                              const double *b, int ldb, long long stride_b, const double *beta,
                              double *c, int ldc, long long stride_c, int count)
{
    if (!starts_call(h, a, c + (count - 1) * stride_c))
        return INVALID;
    for (int i = 0; i < count; i++)
        cublasXtDgemm(h, trans_a, trans_b, (size_t)m, (size_t)n, (size_t)k, alpha, a + i * stride_a,
                      (size_t)lda, b + i * stride_b, (size_t)ldb, beta, c + i * stride_c,
                      (size_t)ldc);
    return SUCCESS;
}

int cublasDgemm_v2(session *h, int trans_a, int trans_b, int m, int n, int k, const double *alpha,
                   const double *a, int lda, const double *b, int ldb, const double *beta,
                   double *c, int ldc)
{
    return cublasDgemmStridedBatched(h, trans_a, trans_b, m, n, k, alpha, a, lda, 0, b, ldb, 0,
                                     beta, c, ldc, 0, 1);
}

int cublasDgemv_v2(session *h, int trans, int m, int n, const double *alpha, const double *a,
                   int lda, const double *x, int incx, const double *beta, double *y, int incy)
{
    if (incx != 1 || incy != 1)
        return INVALID;
    return cublasDgemm_v2(h, trans, 0, trans ? n : m, 1, trans ? m : n, alpha, a, lda, x, 1, beta,
                          y, 1);
}

int cublasDaxpy_v2(session *h, int n, const double *alpha, const double *x, int incx, double *y,
                   int incy)
{
    if (incx != 1 || incy != 1 || !starts_call(h, x, y))
        return INVALID;
    for (int i = 0; i < n; i++)
        y[i] += *alpha * x[i];
    return SUCCESS;
}

int cublasDscal_v2(session *h, int n, const double *alpha, double *x, int incx)
{
    if (incx != 1 || !starts_call(h, x, x))
        return INVALID;
    for (int i = 0; i < n; i++)
        x[i] *= *alpha;
    return SUCCESS;
}

int cublasDdot_v2(session *h, int n, const double *x, int incx, const double *y, int incy,
                  double *result)
{
    if (incx != 1 || incy != 1 || !starts_call(h, x, y) ||
        holds(on_device, result, sizeof *result) != h->result_on_device)
        return INVALID;
    *result = 0;
    for (int i = 0; i < n; i++)
        *result += x[i] * y[i];
    return SUCCESS;
}

int cublasIdamax_v2(session *h, int n, const double *x, int incx, int *result)
{
    if (incx != 1 || !starts_call(h, x, x) ||
        holds(on_device, result, sizeof *result) != h->result_on_device)
        return INVALID;
    *result = 1;
    for (int i = 1; i < n; i++)
        *result = fabs(x[i]) > fabs(x[*result - 1]) ? i + 1 : *result;
    return SUCCESS;
}

/* Only with a whole matrix in param. */
int cublasDrotm_v2(session *h, int n, double *x, int incx, double *y, int incy, const double *param)
{
    if (incx != 1 || incy != 1 || !starts_call(h, x, y) || param[0] != -1 ||
        holds(on_device, param, 5 * sizeof *param) != h->result_on_device)
        return INVALID;
    for (int i = 0; i < n; i++) {
        const double old = x[i];
        x[i] = param[1] * old + param[3] * y[i];
        y[i] = param[2] * old + param[4] * y[i];
    }
    return SUCCESS;
}

/* Only left, lower, not transposed and not unit: all of which are 0. */
int cublasDtrsmBatched(session *h, int side, int uplo, int trans, int diag, int m, int n,
                       const double *alpha, double **a, int lda, double **b, int ldb, int count)
{
    const size_t bytes = (size_t)count * sizeof *a;
    if ((side | uplo | trans | diag) != 0 || !holds(on_device, a, bytes) ||
        !holds(on_device, b, bytes) || !starts_call(h, *a, *b))
        return INVALID;
    for (long column = 0; column < (long)count * n; column++) {
        const double *triangle = a[column / n];
        double *x = b[column / n] + column % n * ldb;
        for (long i = 0; i < m; i++) {
            x[i] *= *alpha;
            for (long k = 0; k < i; k++)
                x[i] -= triangle[i + k * lda] * x[k];
            x[i] /= triangle[i + i * lda];
        }
    }
    return SUCCESS;
}

/* ---- Factorisations ---- */

enum { WORKSPACE = 100 };

static bool holds_matrix(const double *a, int n, int lda)
{
    return holds(on_device, a, (size_t)n * (size_t)lda * sizeof *a);
}

int cusolverDnCreate(session **created)
{
    return cublasCreate_v2(created);
}

int cusolverDnDpotrf_bufferSize(session *h, int uplo, int n, double *a, int lda, int *elements)
{
    *elements = WORKSPACE;
    return h && uplo <= 1 && holds_matrix(a, n, lda) ? SUCCESS : INVALID;
}

int cusolverDnDgetrf_bufferSize(session *h, int m, int n, double *a, int lda, int *elements)
{
    return m <= lda ? cusolverDnDpotrf_bufferSize(h, 0, n, a, lda, elements) : INVALID;
}

static int cholesky(int uplo, long n, double *a, int lda, int *info)
{
    if (!holds_matrix(a, (int)n, lda) || !holds(on_device, info, sizeof *info))
        return INVALID;
    const long down = uplo ? lda : 1, across = uplo ? 1 : lda;
    for (long j = 0; j < n; j++)
        for (long i = j; i < n; i++) {
            double rest = a[i * down + j * across];
            for (long k = 0; k < j; k++)
                rest -= a[i * down + k * across] * a[j * down + k * across];
            a[i * down + j * across] = i == j ? sqrt(rest) : rest / a[j * (down + across)];
        }
    *info = 0;
    return SUCCESS;
}

static int lu(long m, long n, double *a, long lda, int *pivots, int *info)
{
    const long order = m < n ? m : n;
    if (!holds_matrix(a, (int)n, (int)lda) || !holds(on_device, info, sizeof *info) ||
        !holds(on_device, pivots, (size_t)order * sizeof *pivots))
        return INVALID;
    for (long k = 0; k < order; k++) {
        double *column = a + k * lda;
        long best = k;
        for (long i = k; i < m; i++)
            best = fabs(column[i]) > fabs(column[best]) ? i : best;
        pivots[k] = (int)best + 1;
        for (double *other = a; other < a + n * lda; other += lda) {
            const double held = other[k];
            other[k] = other[best];
            other[best] = held;
        }
        for (long i = k + 1; i < m; i++) {
            column[i] /= column[k];
            for (long j = k + 1; j < n; j++)
                a[i + j * lda] -= column[i] * a[k + j * lda];
        }
    }
    *info = 0;
    return SUCCESS;
}

int cusolverDnDpotrf(session *h, int uplo, int n, double *a, int lda, double *workspace,
                     int elements, int *info)
{
    return h && elements == WORKSPACE && holds_matrix(workspace, WORKSPACE, 1)
               ? cholesky(uplo, n, a, lda, info)
               : INVALID;
}

int cusolverDnDgetrf(session *h, int m, int n, double *a, int lda, double *workspace, int *pivots,
                     int *info)
{
    return h && holds_matrix(workspace, WORKSPACE, 1) ? lu(m, n, a, lda, pivots, info) : INVALID;
}

int cusolverDnDpotrfBatched(session *h, int uplo, int n, double **a, int lda, int *infos, int count)
{
    int status = h && holds(on_device, a, (size_t)count * sizeof *a) ? SUCCESS : INVALID;
    for (int i = 0; i < count && status == SUCCESS; i++)
        status = cholesky(uplo, n, a[i], lda, infos + i);
    return status;
}

int cublasDgetrfBatched(session *h, int n, double **a, int lda, int *pivots, int *infos, int count)
{
    int status = h && holds(on_device, a, (size_t)count * sizeof *a) ? SUCCESS : INVALID;
    for (long i = 0; i < count && status == SUCCESS; i++)
        status = lu(n, n, a[i], lda, pivots + i * n, infos + i);
    return status;
}

/* ---- cuBLASXt ---- */

int cublasXtCreate(session **created)
{
    return cublasCreate_v2(created);
}

int cublasXtDeviceSelect(void *h, int count, const int *devices)
{
    return h && count == 1 && devices[0] == 0 ? SUCCESS : INVALID;
}

int cublasXtSetBlockDim(void *h, int edge)
{
    static int last_edge;
    if (edge != last_edge)
        fprintf(stderr, "block %d\n", edge);
    last_edge = edge;
    return h && edge > 0 ? SUCCESS : INVALID;
}
