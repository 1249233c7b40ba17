/* DAGBLAS_KERNELS. */
#ifndef DGB_COMMON_KERNEL_CHOICE_H
#define DGB_COMMON_KERNEL_CHOICE_H

#include "dagblas/status.h"

/* Reads the variable afresh. After an error *only_portable is false. */
dagblas_status dgb_read_kernel_choice(bool *only_portable);

#endif
