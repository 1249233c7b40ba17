/* An operation is a checked and reduced call. It is the one currency below the typed entries: tile
 * loops cut it into smaller ones, and the CPU bodies and the kernel launchers run it. */
#ifndef DGB_COMMON_OP_H
#define DGB_COMMON_OP_H

#include "common/view.h"

/* a, b, c and d are the operands, each after its own transposition and conjugation. Outputs are
 * never conjugated. Where beta is 0 the output is not read, and a beta of 1 does not multiply. */
typedef enum dgb_opcode {
    DGB_NOTHING, /* a quick return */

    /* Level 1: vectors of n elements. Only the reductions come with n = 0, and then without a, b.
     */
    DGB_ROTG,  /* a, b, c, d: the routine's a, b, c, s */
    DGB_ROTMG, /* a, b, c, d: d1, d2, x1, param; alpha: y1 */
    DGB_ROT,   /* a, b: x, y; alpha, beta: the real c, s */
    DGB_ROTM,  /* a, b: x, y; c: param */
    DGB_SWAP,  /* a <-> b */
    DGB_SCAL,  /* a = alpha a, multiplying even by 0; by each component if alpha_is_real */
    DGB_COPY,  /* b = a */
    DGB_AXPBY, /* b = alpha a + beta b; a is not read where alpha is 0, and may then be unused */
    DGB_DOT,   /* c = a . b */
    DGB_DSDOT, /* c = alpha + a . b: float vectors summed in double; c is float or double */
    DGB_NRM2,  /* c = the 2-norm of a */
    DGB_ASUM,  /* c = the sum of |re| + |im| */
    DGB_SUM,   /* c = the sum of re + im */
    DGB_IAMAX, /* c = the index of the first NaN, else of the first largest |re| + |im|, else 0 */
    DGB_IAMIN, /* ... smallest |re| + |im| */
    DGB_IMAX,  /* ... largest re + im */
    DGB_IMIN,  /* ... smallest re + im */

    /* Level 2: the matrix a is m x n as stored, with kl and ku diagonals if it is a band. */
    DGB_MATVEC, /* c = alpha a b + beta c; a is general, symmetric or Hermitian */
    DGB_TRMV,   /* b = a b */
    DGB_TRSV,   /* b = a^-1 b */
    DGB_RANK1,  /* a += alpha b c^T; a is never transposed */
    DGB_RANK2,  /* a += P + P^T (P^H if a is Hermitian), P = alpha b c^T; a is never transposed */

    /* Level 3: sizes come from the views, and are never 0. Any operand may be transposed, an output
     * too. An output with structure is touched only in its part. */
    DGB_GEMM,   /* c = alpha a b + beta c; c may have structure */
    DGB_SYMM,   /* the same; a is symmetric or Hermitian, c general */
    DGB_RANK2K, /* c = P + P^T (P^H if c is Hermitian) + beta c, P = alpha a b */
    DGB_TRMM,   /* b = alpha a b */
    DGB_TRSM,   /* b = alpha a^-1 b */

    /* Element by element. Here a matrix may also be a vector's stored array. */
    DGB_SCALE,    /* c = beta c, in c's part: what remains of a product when alpha or k is 0 */
    DGB_FILL,     /* c = alpha */
    DGB_OMATCOPY, /* b = alpha a; b is never transposed; an alpha of 1 copies the bits */
    DGB_HAD,      /* c = alpha a .* b + beta c, on vectors of n elements */

    /* The pivots b hold n rows. Row k + i of a swaps with row b[i], for i = 0 .. n - 1, or the
     * other way round if backward. A pivot outside a swaps nothing. a may be transposed. */
    DGB_LASWP,

    /* Images, each operand one contiguous column; the geometry is in conv. */
    DGB_IM2COL,   /* b = the patches of a */
    DGB_COL2IM,   /* b += the patches a, each at its place */
    DGB_CONVGEMM, /* c = the images a, filtered by b */

    DGB_OPCODES
} dgb_opcode;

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
        };
        dgb_convolution conv;
    };

    /* The number of problems, or 0 outside a batch. Batches are DGB_AXPBY, DGB_MATVEC on general
     * full matrices, DGB_GEMM with a general c, DGB_TRSM and DGB_SCALE. Two problems' outputs are
     * either disjoint or the same, and are then updated in order. */
    int64_t batch;
    /* If not NULL, a scalar for each problem: host arrays of the compute type. Any of them may be
     * 0, and that problem's inputs, or its old output, must then not reach the result. */
    const void *alphas, *betas;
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

/* Whether it needs double-precision arithmetic. */
bool dgb_op_needs_double(const dgb_op *op);

/* A short name for messages and traces, such as "gemm". */
const char *dgb_opcode_name(dgb_opcode code);

#endif
