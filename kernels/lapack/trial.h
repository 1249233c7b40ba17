/* A factorisation whose result is exact, for the panel kernels that rest on more than OpenCL
 * promises. */
#ifndef DGB_KERNELS_LAPACK_TRIAL_H
#define DGB_KERNELS_LAPACK_TRIAL_H

#include "kernels/core/program.h"
#include "kernels/lapack/lapack.h"

typedef struct dgb_panel_trial {
    dgb_opcode code;
    dagblas_type type;
    int64_t height, width; /* no wider than it is high */
    /* Runs the program on trial, and no other that needs one. */
    dagblas_status (*run)(dgb_stream *stream, const dgb_op *op, const void *variant);
    const void *variant;
} dgb_panel_trial;

bool dgb_panel_passes(dgb_stream *stream, const dgb_recipe *program, const dgb_panel_trial *trial);

#endif
