#include "mpi/descriptor.h"

#include <inttypes.h>

#include "common/message.h"
#include "common/type.h"

dagblas_status dgb_check_descriptor(const char *function, const char *name,
                                    const dagblas_mpi_matrix *matrix, int ranks)
{
    const dagblas_mpi_grid grid = matrix->grid;
    /* MPI's datatypes count elements in an int. */
    const struct {
        const char *name;
        int64_t value, least, most;
    } fields[] = {
        {"grid.rows", grid.rows, 1, ranks},
        {"grid.cols", grid.cols, 1, ranks / dgb_max(grid.rows, 1)},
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
