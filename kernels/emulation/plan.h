/* How a product is cut to fit its workspace, and whether emulating it pays. */
#ifndef DGB_KERNELS_EMULATION_PLAN_H
#define DGB_KERNELS_EMULATION_PLAN_H

#include "kernels/emulation/layout.h"
#include "kernels/emulation/variant.h"
#include "kernels/gemm/plan.h"

typedef struct dgb_emulation_plan {
    const dgb_device *device;
    const dgb_emulation_variant *variant;
    dgb_gemm_plan native; /* for the blocks that the guard rejects */
    double native_rate;   /* in FLOP/s */
    bool is_forced;
    int64_t rows, cols, depth; /* of a whole piece */
} dgb_emulation_plan;

/* Sets the sizes of the pieces. False if not even the smallest fits in that many bytes. */
bool dgb_emulation_cut(dgb_emulation_plan *plan, const dgb_op *op, int64_t bytes);

/* The workspace for any of the pieces. */
int64_t dgb_emulation_bytes(const dgb_emulation_plan *plan, const dgb_op *op);

/* The piece that starts there. Those after the first along the sum add to c. */
dgb_op dgb_emulation_piece(const dgb_emulation_plan *plan, const dgb_op *op, int64_t row,
                           int64_t col, int64_t depth);

/* With the least number of accepted blocks for which emulation still gains. */
dgb_emulation_layout dgb_emulation_layout_of(const dgb_emulation_plan *plan, const dgb_op *piece);

/* A quick test, so that small calls lose no time. It needs only the device and the native plan. */
bool dgb_emulation_may_pay(const dgb_emulation_plan *plan, const dgb_op *op);

/* Whether the product gains if the guard accepts it, and loses little if not. */
bool dgb_emulation_pays(const dgb_emulation_plan *plan, const dgb_op *op);

/* How many times as fast as the native kernel it should then be. */
double dgb_emulation_gain(const dgb_emulation_plan *plan, const dgb_op *op);

#endif
