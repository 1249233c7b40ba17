/* A device may take a product in strips: one kernel for each few stored columns of an operand.
 * Those lie together in the operand's tile. So on a conveyor the first strip can start before the
 * rest of the tile has arrived, and the first of a result can leave before the last is done. */
#ifndef DGB_CODELETS_STRIPS_H
#define DGB_CODELETS_STRIPS_H

#include "common/op.h"

enum { DGB_MOST_STRIPS = 8, DGB_PRODUCT_OUTPUT = 2 /* among the operands */ };

typedef enum dgb_strip_axis { DGB_ALONG_ROWS, DGB_ALONG_COLUMNS, DGB_ALONG_SUM } dgb_strip_axis;

typedef struct dgb_strips {
    int count; /* 0 if the task is not cut */
    dgb_strip_axis axis;
    int64_t width; /* the last may be narrower */
} dgb_strips;

/* The axis of a DGB_GEMM that the stored columns of its a, b or c (0, 1 or 2) follow. */
dgb_strip_axis dgb_axis_of_stored_columns(const dgb_op *product, int operand);

/* The product of the nth strip. */
dgb_op dgb_strip_of(const dgb_op *product, const dgb_strips *strips, int nth);

struct dgb_task;

/* How far into the packed form of one of its tiles a task reaches with its strips up to the nth, in
 * whole columns. The last strip, or a task without any, reaches the end. */
int64_t dgb_bytes_up_to_strip(const struct dgb_task *task, int tile, int nth);

#endif
