/* A rank's share of a product, in strips. The first is what the next step waits for.
 *
 * A rank's share of a triangle is a staircase. It is rectangles but for a few squares along the
 * diagonal, which are computed apart, and added to the output where they lie in the triangle. */
#ifndef DGB_MPI_STRIPS_H
#define DGB_MPI_STRIPS_H

#include "mpi/parts.h"

/* `local` has all of this rank's share of the global output, and its inputs. */
dagblas_status dgb_rank_strips(dgb_rank_plan *plan, const dgb_view *output, const dgb_op *local,
                               dgb_stepping stepping);

#endif
