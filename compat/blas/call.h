/* One call of a BLAS routine, and who serves it. The generated servers all do this:
 *
 *     dgb_blas_call call;
 *     dgb_blas_prepare(&call, ...), and then set the arguments that the routine has;
 *     if (dgb_blas_begin(&call))
 *         dgb_blas_end(&call, the runtime's routine(..., &call.request), ...);
 *     if (dgb_blas_has_no_result(&call))
 *         spoil the outputs, then dgb_blas_report_failure(&call);
 *     if (!call.is_settled)
 *         the route's function(...);
 */
#ifndef DGB_COMPAT_BLAS_CALL_H
#define DGB_COMPAT_BLAS_CALL_H

#include "common/machine/symbol.h"
#include "common/machine/tally.h"
#include "dagblas/runtime.h"

typedef enum dgb_blas_interface { DGB_FORTRAN, DGB_CBLAS } dgb_blas_interface;

/* The arguments that can be illegal. */
typedef enum dgb_blas_argument {
    DGB_ARG_M,
    DGB_ARG_N,
    DGB_ARG_KL,
    DGB_ARG_KU,
    DGB_ARG_LDA,
    DGB_ARG_LDB,
    DGB_ARG_INCX,
    DGB_ARG_INCY,
    DGB_ARG_K,
    DGB_ARG_LDC,
    DGB_ARG_LWORK,
    DGB_ARG_LAYOUT,
    DGB_ARG_SIDE,
    DGB_ARG_UPLO,
    DGB_ARG_TRANSA,
    DGB_ARG_TRANSB,
    DGB_ARG_DIAG,
    DGB_BLAS_ARGUMENTS
} dgb_blas_argument;

/* A set of them is a sum of these. */
#define DGB_BIT(argument) (1U << (argument))

/* How the shapes of the operands follow from the sizes. */
typedef enum dgb_blas_form {
    DGB_VECTORS,
    DGB_FORWARD_VECTOR, /* libraries disagree on increments that are not positive */
    DGB_RECTANGLE,
    DGB_RECTANGULAR_BAND,
    DGB_SQUARE,
    DGB_SQUARE_BAND,
    /* Level 3 */
    DGB_PRODUCT,
    DGB_PRODUCT_IN_TRIANGLE,
    DGB_SYMMETRIC_PRODUCT,
    DGB_RANK_K,
    DGB_TRIANGULAR_PRODUCT, /* or solve */
    /* LAPACK: first those whose A is a triangle */
    DGB_LAPACK_POTRF,
    DGB_LAPACK_POTRS,
    DGB_LAPACK_POSV,
    DGB_LAPACK_POTRI,
    DGB_LAPACK_TRTRI,
    DGB_LAPACK_GETRF,
    DGB_LAPACK_GETRS,
    DGB_LAPACK_GESV,
    DGB_LAPACK_GETRI
} dgb_blas_form;

static inline bool dgb_is_lapack(dgb_blas_form form)
{
    return form >= DGB_LAPACK_POTRF;
}

/* As lwork, it makes a call a query. */
enum { DGB_WORKSPACE_WANTED = -1 };

typedef struct dgb_blas_family {
    dgb_blas_form form;
    unsigned checked;  /* the arguments that it has */
    unsigned mirrored; /* those that trade places when a row-major call is made column-major */
    bool is_copy;
    dagblas_transpose forbidden;                /* in complex precisions */
    unsigned char position[DGB_BLAS_ARGUMENTS]; /* among the Fortran arguments, from 1 */
} dgb_blas_family;

/* A routine in one interface, under all of its names. */
typedef struct dgb_blas_routine {
    const char *name;   /* such as "dgemm" */
    const char *symbol; /* of the function that serves it in the system's BLAS */
    const dgb_blas_family *family;
    dagblas_type type;
    dgb_blas_interface from;
    dgb_function *server;
    bool is_function;        /* in Fortran */
    dagblas_type result;     /* if it is */
    bool is_subroutine_form; /* as ddotsub_, whose arguments are not those of `symbol` */
} dgb_blas_routine;

typedef struct dgb_blas_call {
    const struct dgb_blas_route *route;
    const dgb_blas_family *family;
    dagblas_type type;

    dagblas_layout layout;
    dagblas_side side;
    dagblas_uplo uplo;
    dagblas_transpose transa, transb;
    dagblas_diag diag;
    int64_t m, n, k, kl, ku, lda, ldb, ldc, incx, incy, lwork;

    dgb_outcome outcome;
    bool is_settled; /* computed, illegal or failed: not to be forwarded */
    dagblas_request *request;
    const char *failure; /* the reason, once it has failed */
} dgb_blas_call;

/* Member by member, since GCC clears so large a struct in a way that takes as long as a small call.
 */
static inline void dgb_blas_prepare(dgb_blas_call *call, const struct dgb_blas_route *route,
                                    const dgb_blas_family *family, dagblas_type type)
{
    call->route = route, call->family = family, call->type = type;
    call->layout = 0, call->side = 0, call->uplo = 0, call->transa = call->transb = 0,
    call->diag = 0;
    call->m = call->n = call->k = call->kl = call->ku = 0;
    call->lda = call->ldb = call->ldc = call->incx = call->incy = call->lwork = 0;
    call->is_settled = false, call->request = NULL, call->failure = NULL;
}

/* Reports an illegal argument, if the route is checked. Returns whether to submit the call. */
bool dgb_blas_begin(dgb_blas_call *call);

/* Takes the status of the submission, and waits. If the routine ignores its old output, a call
 * that failed half way can be repeated. */
void dgb_blas_end(dgb_blas_call *call, dagblas_status submitted, bool ignores_old_output);

/* Settles a legal call that has no result. */
void dgb_blas_fail(dgb_blas_call *call, const char *reason);

/* Counts the call. After this, one that is not settled can be forwarded. */
bool dgb_blas_has_no_result(dgb_blas_call *call);

/* Whether its integers can be passed to a function that takes 32 bits of each. */
bool dgb_blas_fits_in_int(const dgb_blas_call *call);

/* Whether they cannot, and the route's function is such a one. */
bool dgb_blas_is_too_large_to_forward(const dgb_blas_call *call);

static inline bool dgb_is_complex(dagblas_type type)
{
    return type == DAGBLAS_COMPLEX_FLOAT || type == DAGBLAS_COMPLEX_DOUBLE;
}

static inline bool dgb_is_double(dagblas_type type)
{
    return type == DAGBLAS_DOUBLE || type == DAGBLAS_COMPLEX_DOUBLE;
}

static inline int dgb_element_bytes(dagblas_type type)
{
    return (dgb_is_double(type) ? 8 : 4) * (dgb_is_complex(type) ? 2 : 1);
}

#endif
