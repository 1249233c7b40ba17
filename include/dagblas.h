/* dagblas: asynchronous BLAS on the program's own arrays, across every GPU and the CPU.
 *
 * A routine has its CBLAS name and arguments, with a context first and a request last. */
#ifndef DAGBLAS_H
#define DAGBLAS_H

#include "dagblas/batch.h"
#include "dagblas/extensions.h"
#include "dagblas/lapack.h"
#include "dagblas/level1.h"
#include "dagblas/level2.h"
#include "dagblas/level3.h"
#include "dagblas/runtime.h"

#endif
