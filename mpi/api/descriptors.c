/* The public functions on descriptors. */
#include <inttypes.h>

#include "common/message.h"
#include "mpi/api/lifetime.h"
#include "mpi/descriptor.h"
#include "mpi/distribution.h"

static dagblas_status find_share(const char *function, const dagblas_mpi_matrix *matrix,
                                 bool has_results, dgb_share *share)
{
    if (!matrix || !has_results)
        return DGB_FAIL(DAGBLAS_NULL_ARGUMENT, "%s: %s is NULL", function,
                        matrix ? "the address of a result" : "matrix");
    DGB_TRY(dgb_check_started(function));
    DGB_TRY(dgb_check_descriptor(function, "matrix", matrix, dgb_ranks.count));
    const dgb_matrix whole = {.descriptor = *matrix};
    const dgb_view global = dgb_global_view(&whole);
    *share = dgb_share_of(&global, dgb_ranks.mine);
    return DAGBLAS_SUCCESS;
}

dagblas_status dagblas_mpi_matrix_from_scalapack(const int *desc, dagblas_mpi_grid grid,
                                                 void *local, dagblas_mpi_matrix *matrix)
{
    enum { DTYPE, CTXT, M, N, MB, NB, RSRC, CSRC, LLD };
    if (!desc || !matrix)
        return DGB_FAIL(DAGBLAS_NULL_ARGUMENT, "%s: %s is NULL", __func__,
                        desc ? "matrix" : "desc");
    DGB_TRY(dgb_check_started(__func__));
    if (desc[DTYPE] != 1)
        return DGB_FAIL(DAGBLAS_INVALID_DESCRIPTOR,
                        "%s: desc has the type %d, but must have 1, that of a dense matrix",
                        __func__, desc[DTYPE]);
    const dagblas_mpi_matrix made = {.grid = grid,
                                     .first_owner_row = desc[RSRC],
                                     .first_owner_col = desc[CSRC],
                                     .rows = desc[M],
                                     .cols = desc[N],
                                     .block_rows = desc[MB],
                                     .block_cols = desc[NB],
                                     .local = local,
                                     .ld = desc[LLD]};
    DGB_TRY(dgb_check_descriptor(__func__, "matrix", &made, dgb_ranks.count));
    *matrix = made;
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
