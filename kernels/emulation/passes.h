/* The launches that emulate one piece of a product. */
#ifndef DGB_KERNELS_EMULATION_PASSES_H
#define DGB_KERNELS_EMULATION_PASSES_H

#include "kernels/emulation/layout.h"
#include "kernels/emulation/variant.h"

typedef struct dgb_emulated_piece {
    const dgb_emulation_variant *variant;
    dgb_op op;
    dgb_emulation_layout layout;
    int64_t multipliers; /* work-groups that share the products: an even number */
    cl_mem work;
} dgb_emulated_piece;

/* Runs the guard, and multiplies the blocks that it accepts. It writes only the workspace. */
dagblas_status dgb_emulation_multiply(dgb_stream *stream, const dgb_emulated_piece *piece);

/* Updates those blocks of c. */
dagblas_status dgb_emulation_reconstruct(dgb_stream *stream, const dgb_emulated_piece *piece);

/* ---- trial.c ---- */

/* Whether the variant's program builds, and gets a small product and its guard right. */
bool dgb_emulation_passes_trial(dgb_stream *stream, const dgb_emulation_variant *variant,
                                dagblas_type type);

#endif
