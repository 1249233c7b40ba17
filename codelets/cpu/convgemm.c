#include <stdlib.h>

#include "codelets/cpu/level3.h"
#include "codelets/cpu/loops.h"
#include "common/message.h"

enum { PATCH_ELEMENTS = 1 << 20 }; /* at a time, unless a single patch has more */

static dgb_view matrix_in(const dgb_view *array, int64_t offset, int64_t rows, int64_t cols,
                          int64_t ld)
{
    return (dgb_view){.base = array->base,
                      .offset = array->offset + offset,
                      .rows = rows,
                      .cols = cols,
                      .ld = ld,
                      .type = array->type};
}

/* Each stretch of an image's output is its patches times the filters. */
static dagblas_status filter_image(const dgb_op *op, int64_t image, const dgb_view *room)
{
    const dgb_convolution *conv = &op->conv;
    const int64_t positions = conv->output_h * conv->output_w;
    const int64_t pixels = conv->channels * conv->height * conv->width;
    const dgb_view input = matrix_in(&op->a, image * pixels, pixels, 1, pixels);
    for (int64_t first = 0; first < positions; first += room->rows) {
        const int64_t count = dgb_min(room->rows, positions - first);
        const int64_t output = image * conv->kernels * positions + first;
        const dgb_op product = {.code = DGB_GEMM,
                                .type = op->type,
                                .alpha = DGB_ONE,
                                .a = matrix_in(room, 0, count, room->cols, count),
                                .b = matrix_in(&op->b, 0, room->cols, conv->kernels, room->cols),
                                .c = matrix_in(&op->c, output, count, conv->kernels, positions)};
        dgb_loops_of(op->type)->gather_patches(conv, dgb_view_address(&input), first, count,
                                               room->base);
        DGB_TRY(dgb_cpu_product(&product));
    }
    return DAGBLAS_SUCCESS;
}

dagblas_status dgb_cpu_convgemm(const dgb_op *op)
{
    const dgb_convolution *conv = &op->conv;
    dgb_view room = {.type = op->type, .cols = conv->channels * conv->kernel_h * conv->kernel_w};
    room.rows = dgb_min(conv->output_h * conv->output_w, dgb_max(PATCH_ELEMENTS / room.cols, 1));
    room.base = malloc((size_t)(room.rows * room.cols * dgb_size_of(op->type)));
    dagblas_status status = room.base ? DAGBLAS_SUCCESS : DGB_FAIL_NO_MEMORY();
    for (int64_t image = 0; image < conv->images && status == DAGBLAS_SUCCESS; image++)
        status = filter_image(op, image, &room);
    free(room.base);
    return status;
}
