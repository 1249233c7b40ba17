#include "mpi/distribution.h"

dgb_view dgb_global_view(const dagblas_mpi_matrix *matrix)
{
    return (dgb_view){.base = (void *)matrix,
                      .rows = matrix->rows,
                      .cols = matrix->cols,
                      .ld = dgb_max(matrix->rows, 1)};
}

static dgb_stripes stripes_of(int place, int places, int first_owner, int64_t block)
{
    if (places == 1)
        return DGB_EVERY_INDEX;
    const int64_t blocks_back = ((int64_t)first_owner - place + places) % places;
    return (dgb_stripes){block, block * places, block * blocks_back};
}

static dgb_share share_of_matrix(const dagblas_mpi_matrix *matrix, int rank)
{
    const dagblas_mpi_grid grid = matrix->grid;
    if (rank >= grid.rows * grid.cols)
        return (dgb_share){DGB_NO_INDEX, DGB_NO_INDEX};
    const bool along_rows = grid.order == DAGBLAS_ROW_MAJOR;
    const int row = along_rows ? rank / grid.cols : rank % grid.rows;
    const int col = along_rows ? rank % grid.cols : rank / grid.rows;
    return (dgb_share){stripes_of(row, grid.rows, matrix->first_owner_row, matrix->block_rows),
                       stripes_of(col, grid.cols, matrix->first_owner_col, matrix->block_cols)};
}

dgb_share dgb_share_of(const dgb_view *global, int rank)
{
    const dgb_share whole = share_of_matrix(dgb_matrix_of(global), rank);
    return (dgb_share){dgb_stripes_from(whole.rows, dgb_global_start(global, false)),
                       dgb_stripes_from(whole.cols, dgb_global_start(global, true))};
}

dgb_view dgb_packed_view(const dgb_view *global, dgb_share share)
{
    dgb_view packed = *global;
    packed.base = NULL;
    packed.offset = 0;
    packed.rows = packed.ld = dgb_stripes_below(share.rows, global->rows);
    packed.cols = dgb_stripes_below(share.cols, global->cols);
    return packed;
}

dgb_view dgb_local_view(const dgb_view *global, int rank)
{
    const dagblas_mpi_matrix *matrix = dgb_matrix_of(global);
    const dgb_share whole = share_of_matrix(matrix, rank);
    dgb_view local = dgb_packed_view(global, dgb_share_of(global, rank));
    if (!dgb_has_elements(&local))
        return local;
    local.base = matrix->local;
    local.ld = matrix->ld;
    local.offset = dgb_stripes_below(whole.rows, dgb_global_start(global, false)) +
                   dgb_stripes_below(whole.cols, dgb_global_start(global, true)) * matrix->ld;
    return local;
}
