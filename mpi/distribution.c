#include "mpi/distribution.h"

dgb_view dgb_global_view(const dgb_matrix *matrix)
{
    return (dgb_view){.base = (void *)matrix,
                      .rows = matrix->descriptor.rows,
                      .cols = matrix->descriptor.cols,
                      .ld = dgb_max(matrix->descriptor.rows, 1)};
}

dgb_axis dgb_axis_of(const dgb_view *global, bool of_columns)
{
    const dgb_matrix *matrix = global->base;
    const dagblas_mpi_matrix *it = &matrix->descriptor;
    dgb_axis axis =
        of_columns
            ? (dgb_axis){0, global->cols, it->block_cols, matrix->missing_cols, it->grid.cols}
            : (dgb_axis){0, global->rows, it->block_rows, matrix->missing_rows, it->grid.rows};
    axis.start = dgb_global_start(global, of_columns) + axis.phase;
    axis.phase = axis.start % axis.block;
    return axis;
}

int64_t dgb_owners_along(const dgb_view *global, bool of_columns)
{
    const dgb_axis axis = dgb_axis_of(global, of_columns);
    return dgb_min(dgb_ceil_div(axis.phase + axis.extent, axis.block), axis.owners);
}

static dgb_stripes stripes_of(int place, int places, int first_owner, int64_t block,
                              int64_t missing)
{
    if (places == 1)
        return DGB_EVERY_INDEX;
    const int64_t blocks_back = ((int64_t)first_owner - place + places) % places;
    return (dgb_stripes){block, block * places, block * blocks_back + missing};
}

static dgb_share share_of_matrix(const dgb_matrix *matrix, int rank)
{
    const dagblas_mpi_matrix *it = &matrix->descriptor;
    const dagblas_mpi_grid grid = it->grid;
    if (rank >= grid.rows * grid.cols)
        return DGB_NO_SHARE;
    const bool along_rows = grid.order == DAGBLAS_ROW_MAJOR;
    const int row = along_rows ? rank / grid.cols : rank % grid.rows;
    const int col = along_rows ? rank % grid.cols : rank / grid.rows;
    return (dgb_share){
        stripes_of(row, grid.rows, it->first_owner_row, it->block_rows, matrix->missing_rows),
        stripes_of(col, grid.cols, it->first_owner_col, it->block_cols, matrix->missing_cols)};
}

dgb_share dgb_share_of(const dgb_view *global, int rank)
{
    const dgb_share whole = share_of_matrix(global->base, rank);
    return (dgb_share){dgb_stripes_from(whole.rows, dgb_global_start(global, false)),
                       dgb_stripes_from(whole.cols, dgb_global_start(global, true))};
}

dgb_stripes dgb_whole_lines_of(const dgb_view *global, bool of_columns, int rank)
{
    const dgb_share share = dgb_share_of(global, rank);
    if (dgb_share_is_empty(global, share))
        return DGB_NO_INDEX;
    const dgb_stripes own = of_columns ? share.cols : share.rows;
    const int64_t sharers = dgb_owners_along(global, !of_columns);
    if (sharers == 1)
        return own;
    const dgb_axis across = dgb_axis_of(global, !of_columns);
    const int64_t first = dgb_stripes_member(of_columns ? share.rows : share.cols, 0);
    const int64_t turn = (across.phase + first) / across.block;
    if (own.width < own.period)
        return (dgb_stripes){own.width, own.period * sharers, own.phase + own.period * turn};
    const int64_t width = dgb_ceil_div(of_columns ? global->cols : global->rows, sharers);
    return (dgb_stripes){width, width * sharers, width * turn};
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
    const dgb_share whole = share_of_matrix(global->base, rank);
    dgb_view local = dgb_packed_view(global, dgb_share_of(global, rank));
    if (!dgb_has_elements(&local))
        return local;
    local.base = matrix->local;
    local.ld = matrix->ld;
    local.offset = dgb_stripes_below(whole.rows, dgb_global_start(global, false)) +
                   dgb_stripes_below(whole.cols, dgb_global_start(global, true)) * matrix->ld;
    return local;
}
