/* With A the identity, and B and C all ones, each of these calls must make C all twos. */
#include "tests/faults/injection/workloads.h"
#include "tests/support/check.h"

enum { N = 8, ELEMENTS = N * N, ROUTINES = 6 };
enum { HALF_HALF = 0x3800, HALF_ONE = 0x3c00, HALF_TWO = 0x4000 };

#define COLUMNS DAGBLAS_COL_MAJOR
#define AS_IS DAGBLAS_NO_TRANS
#define LEFT_LOWER DAGBLAS_LEFT, DAGBLAS_LOWER

typedef struct operands {
    dagblas_half a[ELEMENTS], b[ELEMENTS], c[ELEMENTS];
} operands;

static dagblas_status submit(dagblas_context *ctx, int routine, operands *o, dagblas_request **done)
{
    switch (routine) {
    case 0:
        return dagblas_hgemm(ctx, COLUMNS, AS_IS, AS_IS, N, N, N, 1, o->a, N, o->b, N, 1, o->c, N,
                             done);
    case 1:
        return dagblas_hsymm(ctx, COLUMNS, LEFT_LOWER, N, N, 1, o->a, N, o->b, N, 1, o->c, N, done);
    case 2:
        return dagblas_htrmm(ctx, COLUMNS, LEFT_LOWER, AS_IS, DAGBLAS_UNIT, N, N, 2, o->a, N, o->c,
                             N, done);
    case 3:
        return dagblas_htrsm(ctx, COLUMNS, LEFT_LOWER, AS_IS, DAGBLAS_UNIT, N, N, 2, o->a, N, o->c,
                             N, done);
    case 4:
        /* A band of no width, all halves. */
        for (int i = 0; i < ELEMENTS; i++)
            o->a[i] = HALF_HALF;
        return dagblas_htbsv(ctx, COLUMNS, DAGBLAS_LOWER, AS_IS, DAGBLAS_NON_UNIT, ELEMENTS, 0,
                             o->a, 1, o->c, 1, done);
    default:
        o->a[0] = HALF_TWO; /* the whole kernel */
        return dagblas_hconvgemm(ctx, DAGBLAS_CROSS_CORRELATION, 1, N, N, 1, 1, 0, 0, 1, 1, 1, 1, 1,
                                 1, o->b, o->a, o->c, done);
    }
}

void half_precision(ledger *book)
{
    operands *o = dagblas_malloc(sizeof *o);
    if (!ledger_accepts(book, o ? DAGBLAS_SUCCESS : DAGBLAS_OUT_OF_HOST_MEMORY) || !o)
        return;
    for (int routine = 0; routine < ROUTINES; routine++) {
        for (int i = 0; i < ELEMENTS; i++) {
            o->a[i] = i % (N + 1) == 0 ? HALF_ONE : 0;
            o->b[i] = o->c[i] = HALF_ONE;
        }
        dagblas_request *done;
        if (ledger_accepts(book, submit(book->ctx, routine, o, &done)) &&
            ledger_accepts(book, dagblas_wait(&done)))
            for (int i = 0; i < ELEMENTS; i++)
                CHECK_EQUAL(o->c[i], HALF_TWO);
    }
    dagblas_free(o);
}
