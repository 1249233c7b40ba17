/* Checking descriptors, and the public questions about them. */
#include "mpi/descriptor.h"

#include <inttypes.h>

#include "common/message.h"
#include "mpi/distribution.h"
#include "mpi/lifetime.h"

dagblas_status dgb_check_descriptor(const char *function, const char *name,
                                    const dagblas_mpi_matrix *matrix)
{
    const dagblas_mpi_grid grid = matrix->grid;
    /* MPI's datatypes count elements in an int. */
    const struct {
        const char *name;
        int64_t value, least, most;
    } fields[] = {
        {"grid.rows", grid.rows, 1, dgb_ranks.count},
        {"grid.cols", grid.cols, 1, dgb_ranks.count / dgb_max(grid.rows, 1)},
        {"grid.order", grid.order, DAGBLAS_ROW_MAJOR, DAGBLAS_COL_MAJOR},
        {"first_owner_row", matrix->first_owner_row, 0, (int64_t)grid.rows - 1},
        {"first_owner_col", matrix->first_owner_col, 0, (int64_t)grid.cols - 1},
        {"rows", matrix->rows, 0, INT32_MAX},
        {"cols", matrix->cols, 0, INT32_MAX},
        {"block_rows", matrix->block_rows, 1, INT32_MAX},
        {"block_cols", matrix->block_cols, 1, INT32_MAX},
    };
    for (size_t i = 0; i < sizeof fields / sizeof *fields; i++)
        if (fields[i].value < fields[i].least || fields[i].value > fields[i].most)
            return DGB_FAIL(DAGBLAS_INVALID_DESCRIPTOR,
                            "%s: %s->%s is %" PRId64 ", but must be from %" PRId64 " to %" PRId64,
                            function, name, fields[i].name, fields[i].value, fields[i].least,
                            fields[i].most);
    return DAGBLAS_SUCCESS;
}

static dagblas_status find_share(const char *function, const dagblas_mpi_matrix *matrix,
                                 bool has_results, dgb_share *share)
{
    if (!matrix || !has_results)
        return DGB_FAIL(DAGBLAS_NULL_ARGUMENT, "%s: %s is NULL", function,
                        matrix ? "the address of a result" : "matrix");
    DGB_TRY(dgb_check_started(function));
    DGB_TRY(dgb_check_descriptor(function, "matrix", matrix));
    const dgb_view global = dgb_global_view(matrix);
    *share = dgb_share_of(&global, dgb_ranks.mine);
    return DAGBLAS_SUCCESS;
}

dagblas_status dagblas_mpi_local_size(const dagblas_mpi_matrix *matrix, int64_t *rows,
                                      int64_t *cols)
{
    dgb_share share;
    DGB_TRY(find_share(__func__, matrix, rows && cols, &share));
    *rows = dgb_stripes_below(share.rows, matrix->rows);
    *cols = dgb_stripes_below(share.cols, matrix->cols);
    return DAGBLAS_SUCCESS;
}

dagblas_status dagblas_mpi_global_index(const dagblas_mpi_matrix *matrix, int64_t local_row,
                                        int64_t local_col, int64_t *row, int64_t *col)
{
    dgb_share share;
    DGB_TRY(find_share(__func__, matrix, row && col, &share));
    const int64_t rows = dgb_stripes_below(share.rows, matrix->rows);
    const int64_t cols = dgb_stripes_below(share.cols, matrix->cols);
    if (local_row < 0 || local_row >= rows || local_col < 0 || local_col >= cols)
        return DGB_FAIL(DAGBLAS_INVALID_REGION,
                        "%s: (%" PRId64 ", %" PRId64 ") is outside this rank's %" PRId64
                        " x %" PRId64 " array",
                        __func__, local_row, local_col, rows, cols);
    *row = dgb_stripes_member(share.rows, local_row);
    *col = dgb_stripes_member(share.cols, local_col);
    return DAGBLAS_SUCCESS;
}
