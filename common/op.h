/* An operation is a checked and reduced call. It is the one currency below the typed entries: tile
 * loops cut it into smaller ones, and the CPU bodies and the kernel launchers run it. */
#ifndef DGB_COMMON_OP_H
#define DGB_COMMON_OP_H

#include "common/opcodes.h"
#include "common/runs.h"
#include "common/view.h"
#include "dagblas/status.h"

typedef struct dgb_convolution {
    int64_t channels, height, width, kernel_h, kernel_w, pad_h, pad_w, stride_h, stride_w,
        dilation_h, dilation_w;
    int64_t output_h, output_w;
    int64_t kernels, images; /* convgemm only */
    bool flipped;            /* convolution, not cross-correlation */
} dgb_convolution;

enum { DGB_OPERANDS = 4 };

typedef struct dgb_op {
    dgb_opcode code;
    dagblas_type type; /* the routine's precision; a result or the pivots may have another */
    dagblas_math_mode math;
    bool alpha_is_real, backward;
    dagblas_norm norm;
    dgb_part part;          /* that DGB_LASET or DGB_COPY_RUNS sets */
    dagblas_status verdict; /* if not 0: how a task fails whose info is not 0 when it ends */
    dgb_scalar alpha, beta;
    union {
        struct {
            dgb_view a, b, c, d;
        };
        dgb_view operand[DGB_OPERANDS];
    };
    union {
        struct {
            int64_t m, n, k, kl, ku;
            /* Tables of k entries in host memory, where the opcode's row names one. */
            const dgb_move *moves;
            const dgb_indices *indices;
            int64_t origin; /* the number that pivots and info give to a's first row, from 0 */
        };
        dgb_convolution conv;
        dgb_run_table runs[2]; /* of rows, and of columns */
    };

    /* The number of problems, or 0 outside a batch. Batches are DGB_AXPBY, DGB_MATVEC on general
     * full matrices, DGB_GEMM with a general c, DGB_TRSM, DGB_SCALE, DGB_LASWP, and the
     * factorisations and their solves. Two problems' outputs are either disjoint or the same, and
     * are then updated in order. */
    int64_t batch;
    /* If not NULL, a scalar for each problem: host arrays of the compute type. Any of them may be
     * 0, and that problem's inputs, or its old output, must then not reach the result. */
    const void *alphas, *betas;

    int64_t workspace_limit; /* for the stream on which the runtime launches it */
} dgb_op;

/* One problem of a batch as an operation of its own, with zero scalars reduced. */
dgb_op dgb_op_of_problem(const dgb_op *op, int64_t problem);

/* One operand of such a problem, with the use that the problem's own scalars leave. It also takes
 * problem 0 of an operation that is no batch. */
dgb_view dgb_operand_of_problem(const dgb_op *op, int operand, int64_t problem);

/* Problems first .. first + count - 1 as a batch. */
dgb_op dgb_op_of_problems(const dgb_op *op, int64_t first, int64_t count);

/* Sets beta, and what it implies for the use of c. */
void dgb_op_set_beta(dgb_op *op, dgb_scalar beta);

/* Turns a product whose alpha or inner size is 0 into the DGB_SCALE or DGB_NOTHING that remains. */
void dgb_op_drop_product(dgb_op *op);

/* The index of the first operand that the operation writes. */
int dgb_op_output(const dgb_op *op);

/* The index of the info of one of LAPACK's operations. */
static inline int dgb_op_info(const dgb_op *op)
{
    return op->code == DGB_POSV || op->code == DGB_GESV ? 3 : 2;
}

/* Whether it needs double-precision arithmetic. */
bool dgb_op_needs_double(const dgb_op *op);

/* A short name for messages and traces, such as "gemm". */
const char *dgb_opcode_name(dgb_opcode code);

bool dgb_opcode_has(dgb_opcode code, dgb_trait trait);

#endif
