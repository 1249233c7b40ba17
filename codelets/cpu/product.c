#include <stdlib.h>

#include "codelets/cpu/blas/blas.h"
#include "codelets/cpu/level3.h"
#include "codelets/cpu/loops.h"
#include "common/message.h"
#include "common/split.h"

enum {
    BLOCK = 1024,       /* the edge of a dense copy: three take at most 48 MiB */
    SMALL_TRIANGLE = 64 /* up to here, computing the whole square of c costs less than splitting */
};

/* Room for one block of each operand. */
typedef struct workspace {
    char *a, *b, *c;
} workspace;

static dgb_view block_at(const dgb_view *matrix, int64_t row, int64_t col)
{
    return dgb_view_block(matrix, row, col, dgb_min(BLOCK, dgb_view_height(matrix) - row),
                          dgb_min(BLOCK, dgb_view_width(matrix) - col));
}

static size_t block_bytes(const dgb_view *matrix)
{
    const int64_t elements = dgb_min(BLOCK, matrix->rows) * dgb_min(BLOCK, matrix->cols);
    return (size_t)(elements * dgb_size_of(dgb_types[matrix->type].compute));
}

/* The block itself if gemm can read it, else a copy. */
static dgb_view readable(dgb_view block, void *room)
{
    if (dgb_blas_can_address(&block) && block.structure == DGB_GENERAL &&
        (block.transposed || !block.conjugated))
        return block;
    dgb_loops_of(block.type)->expand(&block, room);
    return dgb_dense_like(&block, room);
}

/* sum = beta sum + the block of alpha a b at (row, col). */
static void accumulate(const dgb_op *op, int64_t row, int64_t col, const dgb_view *sum,
                       const workspace *room)
{
    dgb_op step = {
        .code = DGB_GEMM, .type = sum->type, .alpha = op->alpha, .beta = op->beta, .c = *sum};
    for (int64_t k = 0; k < dgb_view_width(&op->a); k += BLOCK) {
        step.a = readable(block_at(&op->a, row, k), room->a);
        step.b = readable(block_at(&op->b, k, col), room->b);
        if (!dgb_blas_try_product(&step))
            dgb_loops_of(step.type)->multiply(&step);
        step.beta = DGB_ONE;
    }
}

static void update_block(const dgb_op *op, int64_t row, int64_t col, const workspace *room)
{
    const dgb_loops *loops = dgb_loops_of(op->c.type);
    const dgb_view block = block_at(&op->c, row, col);
    const dgb_view sum = dgb_dense_like(&block, room->c);
    if (!dgb_is_zero(op->beta))
        loops->expand(&block, sum.base);
    accumulate(op, row, col, &sum, room);
    if (op->code == DGB_RANK2K) {
        const dgb_op mirror = dgb_op_mirror_product(op);
        accumulate(&mirror, row, col, &sum, room);
    }
    loops->store_back(sum.base, &block);
}

/* Takes any product. Each block of c is summed whole before it is stored, so half rounds once. */
static dagblas_status multiply_through_copies(const dgb_op *op)
{
    const size_t a_bytes = block_bytes(&op->a);
    const size_t b_bytes = block_bytes(&op->b);
    char *memory = malloc(a_bytes + b_bytes + block_bytes(&op->c));
    if (!memory)
        return DGB_FAIL_NO_MEMORY();
    const workspace room = {memory, memory + a_bytes, memory + a_bytes + b_bytes};
    const dgb_part part = dgb_view_part(&op->c);
    for (int64_t col = 0; col < dgb_view_width(&op->c); col += BLOCK) {
        const int64_t end = part == DGB_UPPER ? col + 1 : dgb_view_height(&op->c);
        for (int64_t row = part == DGB_LOWER ? col : 0; row < end; row += BLOCK)
            update_block(op, row, col, &room);
    }
    free(memory);
    return DAGBLAS_SUCCESS;
}

static dagblas_status update_part(const dgb_op *op, int64_t row, int64_t col, int64_t height,
                                  int64_t width)
{
    const int64_t depth = dgb_view_width(&op->a);
    dgb_op part = *op;
    part.a = dgb_view_block(&op->a, row, 0, height, depth);
    part.b = dgb_view_block(&op->b, 0, col, depth, width);
    part.c = dgb_view_block(&op->c, row, col, height, width);
    return dgb_cpu_product(&part);
}

/* A triangle of c is two smaller ones and a rectangle. */
static dagblas_status split_triangle(const dgb_op *op)
{
    const int64_t first = op->c.rows / 2;
    const int64_t second = op->c.rows - first;
    DGB_TRY(update_part(op, 0, 0, first, first));
    DGB_TRY(update_part(op, first, first, second, second));
    return dgb_view_part(&op->c) == DGB_LOWER ? update_part(op, first, 0, second, first)
                                              : update_part(op, 0, first, first, second);
}

dagblas_status dgb_cpu_product(const dgb_op *op)
{
    if (dgb_blas_try_product(op))
        return DAGBLAS_SUCCESS;
    if (op->code == DGB_GEMM && op->c.structure != DGB_GENERAL && op->c.rows > SMALL_TRIANGLE)
        return split_triangle(op);
    return multiply_through_copies(op);
}
