#include "kernels/lapack/trial.h"

#include <stdlib.h>

#include "kernels/core/workspace.h"

/* Quarters of size below 1, so that each pivot is the only largest. */
static double lower(int64_t row, int64_t col)
{
    return row <= col ? row == col : (double)((row * 5 + col * 3 + row * col) % 7 - 3) / 4;
}

static double upper(const dgb_panel_trial *t, int64_t row, int64_t col)
{
    if (t->code == DGB_POTRF)
        return lower(col, row);
    return row >= col ? 2 * (row == col) : (double)((row + 2 * col) % 5 - 2);
}

/* LU gets the rows upside down, so that its pivots come from another work-group. */
static void fill(const dgb_panel_trial *t, void *values)
{
    for (int64_t col = 0; col < t->width; col++)
        for (int64_t row = 0; row < t->height; row++) {
            double sum = 0;
            for (int64_t k = 0; k <= col; k++)
                sum += lower(row, k) * upper(t, k, col);
            const int64_t place = t->code == DGB_GETRF ? t->height - 1 - row : row;
            dgb_scalar_store(t->type, values, place + col * t->height, (dgb_scalar){sum, 0});
        }
}

static bool is_right(const dgb_panel_trial *t, const void *values)
{
    for (int64_t col = 0; col < t->width; col++)
        for (int64_t place = t->code == DGB_POTRF ? col : 0; place < t->height; place++) {
            const bool is_unswapped =
                t->code == DGB_GETRF && place >= t->width && place < t->height - t->width;
            const int64_t row = is_unswapped ? t->height - 1 - place : place;
            const dgb_scalar got = dgb_scalar_load(t->type, values, place + col * t->height);
            if (got.re != (row > col ? lower(row, col) : upper(t, row, col)) || got.im != 0)
                return false;
        }
    return true;
}

static dagblas_status factor(dgb_stream *stream, const dgb_panel_trial *t, void *values,
                             int64_t bytes)
{
    cl_mem matrix = NULL, pivots = NULL;
    DGB_TRY(dgb_workspace_upload(stream, values, bytes, &matrix));
    DGB_TRY(dgb_workspace_take(stream, t->width * dgb_size_of(DAGBLAS_INT64), &pivots));
    const dgb_op op = {.code = t->code,
                       .type = t->type,
                       .a = {.base = matrix,
                             .rows = t->height,
                             .cols = t->width,
                             .ld = t->height,
                             .type = t->type},
                       .b = dgb_vector_view(DAGBLAS_INT64, DGB_WRITE, pivots, 0, t->width, 1)};
    DGB_TRY(t->run(stream, &op, t->variant));
    return dgb_cl_status(clEnqueueReadBuffer(stream->queue, matrix, CL_TRUE, 0, (size_t)bytes,
                                             values, 0, NULL, NULL),
                         "reading a trial's result");
}

static dagblas_status check(dgb_stream *stream, const void *trial, bool *passed)
{
    const dgb_panel_trial *t = trial;
    const int64_t bytes = t->height * t->width * dgb_size_of(t->type);
    void *values = malloc((size_t)bytes);
    if (!values)
        return DGB_FAIL_NO_MEMORY();
    fill(t, values);
    const dagblas_status status = factor(stream, t, values, bytes);
    *passed = status == DAGBLAS_SUCCESS && is_right(t, values);
    free(values);
    return status;
}

bool dgb_panel_passes(dgb_stream *stream, const dgb_recipe *program, const dgb_panel_trial *trial)
{
    return dgb_program_passes(stream, program, check, trial);
}
