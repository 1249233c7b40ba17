/* The figures that dagblas_mpi_query returns. From any thread. */
#ifndef DGB_MPI_TOTALS_H
#define DGB_MPI_TOTALS_H

#include "dagblas_mpi.h"
#include "mpi/stripes.h"

dagblas_mpi_totals dgb_totals_read(void);
void dgb_totals_reset(void);
void dgb_totals_add_message(dgb_end end, int64_t bytes);

/* Negative when buffers are freed. */
void dgb_totals_add_buffers(int64_t bytes);

#endif
