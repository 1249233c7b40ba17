/* Launchers of the vector operations. */
#ifndef DGB_KERNELS_LEVEL1_LEVEL1_H
#define DGB_KERNELS_LEVEL1_LEVEL1_H

#include "kernels/core/dispatch.h"

/* rot, rotm, swap, scal, copy, axpby and its batches, had */
dgb_launcher dgb_cl_update;

/* dot, dsdot, nrm2, asum, sum, and the four searches for an index */
dgb_launcher dgb_cl_reduce;

/* The copies between a tile and a packed array */
dgb_launcher dgb_cl_move;

/* rotg, rotmg */
dgb_launcher dgb_cl_givens;

#endif
