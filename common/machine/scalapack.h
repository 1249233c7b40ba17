/* Between libdagblas_scalapack and its engine. The drop-in needs nothing but the C library, so any
 * process can have it preloaded. The engine needs MPI and libdagblas, and is loaded by the first
 * call. */
#ifndef DGB_COMMON_MACHINE_SCALAPACK_H
#define DGB_COMMON_MACHINE_SCALAPACK_H

#include "common/machine/symbol.h"
#include "common/machine/tally.h"
#include "dagblas/types.h"

/* Its number changes with anything in this file. */
#define DGB_SCALAPACK_ENGINE dagblas_internal_scalapack_engine_1

/* Set by a `dagblas run` that was not started by Open MPI, and so may start it. That passes on all
 * variables with this prefix, but LD_PRELOAD only to the ranks on its own node. */
#define DGB_ONE_NODE_VARIABLE "OMPI_DAGBLAS_PRELOADED_ON_ONE_NODE"

typedef enum dgb_pblas_family {
    DGB_PGEMM,
    DGB_PSYMM,
    DGB_PHEMM,
    DGB_PSYRK,
    DGB_PHERK,
    DGB_PSYR2K,
    DGB_PHER2K,
    DGB_PTRMM,
    DGB_PTRSM,
    DGB_PPOTRF,
    DGB_PPOTRS,
    DGB_PPOSV
} dgb_pblas_family;

/* `descriptor` is NULL for one that the routine lacks. */
typedef struct dgb_pblas_matrix {
    void *local;
    const int *row, *col, *descriptor;
} dgb_pblas_matrix;

/* The program's own. */
typedef struct dgb_blacs {
    void (*gridinfo)(int context, int *rows, int *cols, int *row, int *col);
    void (*get)(int context, int what, int *value);
    dgb_function *communicator_of_handle;
} dgb_blacs;

/* The arguments, with the letters as options. Those that the routine lacks are 0 or NULL. */
typedef struct dgb_pblas_call {
    const char *name;
    dgb_pblas_family family;
    dagblas_type type;
    dagblas_side side;
    dagblas_uplo uplo;
    dagblas_transpose transa, transb;
    dagblas_diag diag;
    const int *m, *n, *k;
    const void *alpha, *beta;
    dgb_pblas_matrix matrices[3]; /* a, b and c */
    int *info;
} dgb_pblas_call;

/* Collective over the call's grid, whose ranks all compute the call or all leave it untouched.
 * *failure is set with DGB_NO_RESULT, and may be with DGB_NO_RUNTIME. */
typedef dgb_outcome dgb_scalapack_engine(const dgb_pblas_call *call, const dgb_blacs *blacs,
                                         const char **failure);

#endif
