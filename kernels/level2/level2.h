/* Launchers of the matrix-vector operations, each for full, band and packed storage. */
#ifndef DGB_KERNELS_LEVEL2_LEVEL2_H
#define DGB_KERNELS_LEVEL2_LEVEL2_H

#include "kernels/core/dispatch.h"

dgb_launcher dgb_cl_matvec, dgb_cl_trmv, dgb_cl_trsv;

/* rank1, rank2 */
dgb_launcher dgb_cl_rank_update;

#endif
