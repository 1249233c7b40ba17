/* Launchers of the matrix-vector operations, each for full, band and packed storage. */
#ifndef DGB_KERNELS_LEVEL2_LEVEL2_H
#define DGB_KERNELS_LEVEL2_LEVEL2_H

#include "kernels/core/dispatch.h"

dgb_launcher dgb_cl_matvec, dgb_cl_trmv, dgb_cl_trsv;

/* The two ways of dgb_cl_trsv. Its work-groups may wait for each other only after a trial. */
dgb_launcher dgb_cl_trsv_by_panels, dgb_cl_trsv_by_waiting;
bool dgb_trsv_can_wait(dgb_stream *stream, dagblas_type type);

/* rank1, rank2 */
dgb_launcher dgb_cl_rank_update;

#endif
