#include "runtime/placement/loop_ends.h"

#include "codelets/gather.h"
#include "runtime/graph/call.h"
#include "runtime/placement/tile_size.h"

/* As parts of the longest edge of a tile, which on a large GPU is 8192. A strip then has the area
 * to fill the device, and whole blocks of the kernels. With a shorter sum for each byte of a real
 * element, the link sets the pace and strips gain nothing. */
enum { SHORTEST_SUM_PER_BYTE = 18, SMALLEST_SQUARE = 4, NARROWEST_STRIP = 16, KERNEL_BLOCK = 64 };

/* The tasks that wait for the link have a row, a column and a step that add up to no more than
 * this. A triangle's first tiles bring less work. */
enum { START_OF_PRODUCT = 1, START_OF_TRIANGLE = 3 };

enum { NO_OPERAND = -1 };

/* The other modes would convert an operand again for each strip, and half is rounded once. */
bool dgb_sum_suits_strips(const dgb_options *options, dagblas_type type, int64_t length)
{
    const int64_t flops = dgb_types[type].is_complex ? 4 : 1;
    return options->math == DAGBLAS_MATH_IEEE && type != DAGBLAS_HALF &&
           length * flops * SHORTEST_SUM_PER_BYTE >
               dgb_longest_edge(options, type) * dgb_size_of(type);
}

/* Uploads go in the order of the operands. */
static int last_to_arrive(const dgb_node *node)
{
    for (int i = DGB_PRODUCT_OUTPUT; i >= 0; i--) {
        const dgb_access *access = &node->accesses[dgb_pieces_of(&node->task, i)->tile];
        if (access->is_first_of_call && dgb_reads(access->use))
            return i;
    }
    return NO_OPERAND;
}

/* The operand whose copy the task should overlap. Each device may end with another column. */
static int operand_to_follow(const dgb_node *node, const dgb_loop_shape *loop)
{
    const dgb_position at = node->position;
    const dgb_view *output = &node->task.ops->c;
    if (at.row == loop->rows - 1 && at.step == loop->steps - 1 &&
        loop->cols - at.col <= dgb_device_count(node->call->options.workers) &&
        !output->is_temporary && !output->transposed)
        return DGB_PRODUCT_OUTPUT;
    const int64_t start = loop->rows_interact ? START_OF_TRIANGLE : START_OF_PRODUCT;
    return at.row + at.col + at.step <= start ? last_to_arrive(node) : NO_OPERAND;
}

dgb_strips dgb_strips_for(const dgb_node *node, const dgb_loop_shape *loop)
{
    const dgb_op *op = node->task.ops;
    if (op->code != DGB_GEMM || op->c.structure != DGB_GENERAL || op->batch > 0 ||
        node->uses_kept_tiles || loop->looks_ahead || loop->rows * loop->cols * loop->steps <= 1 ||
        dgb_scratch_bytes(&node->task) > 0)
        return (dgb_strips){0};
    const dgb_options *options = &node->call->options;
    const int operand = operand_to_follow(node, loop);
    if (operand == NO_OPERAND || !dgb_sum_suits_strips(options, op->type, dgb_view_width(&op->a)))
        return (dgb_strips){0};

    const dgb_strip_axis axis = dgb_axis_of_stored_columns(op, operand);
    const int64_t extent = op->operand[operand].cols, edge = dgb_longest_edge(options, op->type);
    const int64_t side = dgb_ceil_div(edge, SMALLEST_SQUARE);
    int64_t count = dgb_min(extent / dgb_ceil_div(edge, NARROWEST_STRIP), DGB_MOST_STRIPS);
    if (axis != DGB_ALONG_SUM)
        count = dgb_min(count, op->c.rows * op->c.cols / (side * side));
    if (count < 2)
        return (dgb_strips){0};
    const int64_t block = dgb_ceil_div(edge, KERNEL_BLOCK);
    const int64_t width = dgb_ceil_div(extent, count * block) * block;
    return (dgb_strips){(int)dgb_ceil_div(extent, width), axis, width};
}
