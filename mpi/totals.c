#include "mpi/totals.h"

#include <pthread.h>

#include "common/type.h"

static pthread_mutex_t lock = PTHREAD_MUTEX_INITIALIZER;
static dagblas_mpi_totals so_far;

void dgb_totals_reset(void)
{
    pthread_mutex_lock(&lock);
    so_far = (dagblas_mpi_totals){0};
    pthread_mutex_unlock(&lock);
}

void dgb_totals_add_message(dgb_end end, int64_t bytes)
{
    pthread_mutex_lock(&lock);
    *(end == DGB_SOURCE ? &so_far.bytes_sent : &so_far.bytes_received) += bytes;
    *(end == DGB_SOURCE ? &so_far.messages_sent : &so_far.messages_received) += 1;
    pthread_mutex_unlock(&lock);
}

void dgb_totals_add_buffers(int64_t bytes)
{
    pthread_mutex_lock(&lock);
    so_far.buffer_bytes += bytes;
    so_far.peak_buffer_bytes = dgb_max(so_far.peak_buffer_bytes, so_far.buffer_bytes);
    pthread_mutex_unlock(&lock);
}

dagblas_mpi_totals dgb_totals_read(void)
{
    pthread_mutex_lock(&lock);
    const dagblas_mpi_totals totals = so_far;
    pthread_mutex_unlock(&lock);
    return totals;
}
