/* Who owns what. A global view is a block of a distributed matrix: its base is the dgb_matrix, and
 * its offset counts elements as if the whole matrix were one column-major array. The tile loops cut
 * such views like any others. */
#ifndef DGB_MPI_DISTRIBUTION_H
#define DGB_MPI_DISTRIBUTION_H

#include "common/view.h"
#include "dagblas_mpi.h"
#include "mpi/stripes.h"

typedef struct dgb_matrix {
    dagblas_mpi_matrix descriptor;
    /* By how much the first block is smaller than the others, as the PBLAS allow. */
    int64_t missing_rows, missing_cols;
} dgb_matrix;

/* Some rows and columns of a view's stored array, and the elements where they cross. */
typedef struct dgb_share {
    dgb_stripes rows, cols;
} dgb_share;

#define DGB_EVERYTHING ((dgb_share){DGB_EVERY_INDEX, DGB_EVERY_INDEX})
#define DGB_NO_SHARE ((dgb_share){DGB_NO_INDEX, DGB_NO_INDEX})

/* From a view's stored array to the view as an operation sees it, or back. */
static inline dgb_share dgb_share_through(const dgb_view *view, dgb_share share)
{
    return view->transposed ? (dgb_share){share.cols, share.rows} : share;
}

static inline const dagblas_mpi_matrix *dgb_matrix_of(const dgb_view *global)
{
    return &((const dgb_matrix *)global->base)->descriptor;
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
dgb_view dgb_global_view(const dgb_matrix *matrix);

/* One direction of a view's stored array, whose first index lies `phase` into a block. */
typedef struct dgb_axis {
    int64_t start, extent, block, phase;
    int owners;
} dgb_axis;

dgb_axis dgb_axis_of(const dgb_view *global, bool of_columns);

/* How many of the grid's rows, or columns, own some of the view. */
int64_t dgb_owners_along(const dgb_view *global, bool of_columns);

dgb_share dgb_share_of(const dgb_view *global, int rank);

/* The ranks that own parts of the same rows, or columns, divide those among them to have them
 * whole. This gives one rank's. */
dgb_stripes dgb_whole_lines_of(const dgb_view *global, bool of_columns, int rank);

/* The share as an array of its own, with the view's flags but as yet no place in memory. */
dgb_view dgb_packed_view(const dgb_view *global, dgb_share share);

/* The rank's share, which is always one block of its local array. */
dgb_view dgb_local_view(const dgb_view *global, int rank);

static inline bool dgb_has_elements(const dgb_view *view)
{
    return view->rows > 0 && view->cols > 0;
}

static inline bool dgb_share_is_empty(const dgb_view *global, dgb_share share)
{
    const dgb_view packed = dgb_packed_view(global, share);
    return !dgb_has_elements(&packed);
}

#endif
