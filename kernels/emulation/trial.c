/* A vendor's program must first get a small product right. It has 2 x 2 blocks with ragged edges,
 * goes round the ring of stages, and gives each work-group many jobs. The numbers are integers, so
 * the result is exact. The last block has no overlap, and the guard must reject it. */
#include "kernels/core/trial_numbers.h"
#include "kernels/core/workspace.h"
#include "kernels/emulation/passes.h"

#include <complex.h>
#include <stdlib.h>

enum { ORDER = DGB_BAND_LINES + 5, DEPTH = 5 * DGB_PLANE_TILE_DEPTH + 5, MULTIPLIERS = 6 };

typedef struct candidate {
    const dgb_emulation_variant *variant;
    dagblas_type type;
} candidate;

static dgb_scalar element(dagblas_type type, int operand, int64_t line, int64_t depth)
{
    if (line >= DGB_BAND_LINES && depth % 2 == operand)
        return DGB_ZERO;
    const int64_t seed = ((line * DEPTH + depth) * 2 + operand) * 2;
    return (dgb_scalar){dgb_trial_integer(seed, 100),
                        dgb_types[type].is_complex ? dgb_trial_integer(seed + 1, 100) : 0};
}

static dagblas_status upload(dgb_stream *trial, dgb_view *view, const void *host)
{
    cl_mem buffer = NULL;
    DGB_TRY(dgb_workspace_upload(trial, host, view->rows * view->cols * dgb_size_of(view->type),
                                 &buffer));
    view->base = buffer;
    return DAGBLAS_SUCCESS;
}

static dagblas_status download(dgb_stream *trial, cl_mem buffer, int64_t offset, int64_t bytes,
                               void *host)
{
    return dgb_cl_status(clEnqueueReadBuffer(trial->queue, buffer, CL_TRUE, (size_t)offset,
                                             (size_t)bytes, host, 0, NULL, NULL),
                         "reading a trial's result");
}

/* `host` has room for any operand, starts as zeros, and gets the result. */
static dagblas_status run(dgb_stream *trial, const candidate *tried, void *host,
                          dgb_block_counts *counts)
{
    const dagblas_type type = tried->type;
    dgb_emulated_piece piece = {
        .variant = tried->variant,
        .op = {.code = DGB_GEMM,
               .type = type,
               .alpha = DGB_ONE,
               .a = {.type = type, .rows = ORDER, .cols = DEPTH, .ld = ORDER},
               .b = {.type = type, .rows = DEPTH, .cols = ORDER, .ld = DEPTH},
               .c = {.type = type, .rows = ORDER, .cols = ORDER, .ld = ORDER}},
        .multipliers = MULTIPLIERS};
    DGB_TRY(upload(trial, &piece.op.c, host));
    for (int operand = 0; operand < 2; operand++) {
        for (int64_t line = 0; line < ORDER; line++)
            for (int64_t depth = 0; depth < DEPTH; depth++)
                dgb_scalar_store(type, host,
                                 operand == 0 ? line + depth * ORDER : depth + line * DEPTH,
                                 element(type, operand, line, depth));
        DGB_TRY(upload(trial, &piece.op.operand[operand], host));
    }
    piece.layout = dgb_emulation_lay_out(&piece.op, DGB_BAND_LINES, DGB_BAND_LINES);
    DGB_TRY(dgb_workspace_take(trial, piece.layout.bytes, &piece.work));
    DGB_TRY(dgb_emulation_multiply(trial, &piece));
    DGB_TRY(dgb_emulation_reconstruct(trial, &piece));
    DGB_TRY(download(trial, piece.work, piece.layout.piece.list_at, sizeof *counts, counts));
    return download(trial, piece.op.c.base, 0, dgb_size_of(type) * ORDER * ORDER, host);
}

static double complex complex_of(dgb_scalar value)
{
    return value.re + value.im * I;
}

/* Compares C x with A (B x) for x = 1, 2, 3, ..., which is exact in double too. */
static bool is_right(dagblas_type type, const void *result)
{
    double complex difference[ORDER] = {0};
    for (int64_t depth = 0; depth < DEPTH; depth++) {
        double complex b_times_x = 0;
        for (int col = 0; col < ORDER; col++)
            b_times_x += complex_of(element(type, 1, col, depth)) * (col + 1);
        for (int row = 0; row < ORDER; row++)
            difference[row] += complex_of(element(type, 0, row, depth)) * b_times_x;
    }
    for (int row = 0; row < ORDER; row++) {
        for (int col = 0; col < ORDER; col++)
            difference[row] -=
                complex_of(dgb_scalar_load(type, result, row + col * ORDER)) * (col + 1);
        if (difference[row] != 0)
            return false;
    }
    return true;
}

static dagblas_status try_program(dgb_stream *trial, const void *argument, bool *passed)
{
    const candidate *tried = argument;
    void *host = calloc((size_t)ORDER * DEPTH, (size_t)dgb_size_of(tried->type));
    if (!host)
        return DGB_FAIL_NO_MEMORY();
    dgb_block_counts counts = {0};
    const dagblas_status status = run(trial, tried, host, &counts);
    *passed = status == DAGBLAS_SUCCESS && counts.emulated == 3 && counts.all == 4 &&
              is_right(tried->type, host);
    free(host);
    /* A kernel that cannot be launched must not be tried again for every product. */
    return status == DAGBLAS_OPENCL_FAILED ? DAGBLAS_SUCCESS : status;
}

bool dgb_emulation_passes_trial(dgb_stream *stream, const dgb_emulation_variant *variant,
                                dagblas_type type)
{
    const dgb_recipe recipe = dgb_emulation_recipe(variant, type);
    return dgb_program_passes(stream, &recipe, try_program, &(candidate){variant, type});
}
