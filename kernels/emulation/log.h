/* What DAGBLAS_LOG says about products in DAGBLAS_MATH_EMULATED. */
#ifndef DGB_KERNELS_EMULATION_LOG_H
#define DGB_KERNELS_EMULATION_LOG_H

#include "kernels/emulation/passes.h"

void dgb_log_native_product(const dgb_op *op, const char *reason);

/* The line follows when the guard's verdict has come from the device. Nothing waits for it. */
dagblas_status dgb_log_emulated_piece(dgb_stream *stream, const dgb_emulated_piece *piece);

/* Prints the lines whose verdicts have come, but of which the driver has not yet told. */
void dgb_flush_emulation_log(void);

#endif
