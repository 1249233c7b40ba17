/* Who owns what. A global view is a block of a distributed matrix: its base is the descriptor, and
 * its offset counts elements as if the whole matrix were one column-major array. The tile loops cut
 * such views like any others. */
#ifndef DGB_MPI_DISTRIBUTION_H
#define DGB_MPI_DISTRIBUTION_H

#include "common/view.h"
#include "dagblas_mpi.h"
#include "mpi/stripes.h"

/* Some rows and columns of a view's stored array, and the elements where they cross. */
typedef struct dgb_share {
    dgb_stripes rows, cols;
} dgb_share;

/* From a view's stored array to the view as an operation sees it, or back. */
static inline dgb_share dgb_share_through(const dgb_view *view, dgb_share share)
{
    return view->transposed ? (dgb_share){share.cols, share.rows} : share;
}

static inline const dagblas_mpi_matrix *dgb_matrix_of(const dgb_view *global)
{
    return global->base;
}

/* The row or the column of the matrix at which the view's stored array starts. */
static inline int64_t dgb_global_start(const dgb_view *global, bool of_columns)
{
    return of_columns ? global->offset / global->ld : global->offset % global->ld;
}

/* No rank from this one on owns any of the matrix. */
static inline int dgb_ranks_of(const dgb_view *global)
{
    return dgb_matrix_of(global)->grid.rows * dgb_matrix_of(global)->grid.cols;
}

/* The whole of a valid descriptor's matrix. */
dgb_view dgb_global_view(const dagblas_mpi_matrix *matrix);

dgb_share dgb_share_of(const dgb_view *global, int rank);

/* The share as an array of its own, with the view's flags but as yet no place in memory. */
dgb_view dgb_packed_view(const dgb_view *global, dgb_share share);

/* The rank's share, which is always one block of its local array. */
dgb_view dgb_local_view(const dgb_view *global, int rank);

static inline bool dgb_has_elements(const dgb_view *view)
{
    return view->rows > 0 && view->cols > 0;
}

#endif
