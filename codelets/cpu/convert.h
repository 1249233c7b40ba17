/* Conversion between precisions. */
#ifndef DGB_CODELETS_CPU_CONVERT_H
#define DGB_CODELETS_CPU_CONVERT_H

#include "common/op.h"
#include "dagblas/status.h"

dagblas_status dgb_cpu_convert(const dgb_op *op);

#endif
