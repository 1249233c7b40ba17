/* Level-3 operations on small integers, whose results are exact, so that any way of cutting them up
 * must give the same values. Every element that must not reach a result is NaN. */
#ifndef DGB_TESTS_LEVEL3_EXACT_H
#define DGB_TESTS_LEVEL3_EXACT_H

#include "common/op.h"
#include "tests/support/element.h"

/* Runs an operation whose operands all lie in one host array. */
typedef void exact_runner(const dgb_op *op, void *array, size_t bytes);

typedef struct exact_case {
    dgb_opcode code;
    dagblas_type type;
    int64_t m, n, k;  /* the output is m x n; k counts where a is general */
    bool is_triangle; /* c has structure */
    int64_t batch;    /* of DGB_TRSM: with listed offsets, and a zero among the alphas */
    bool is_strided;  /* the batch has no lists, and may be of DGB_GEMM too */
    bool is_dense;    /* no gap follows a column */
    bool has_real_alpha;
    int largest_divisor; /* on a triangle's diagonal: above 2, reciprocals are not exact */
    exact_runner *run;
} exact_case;

/* Each bit of a variant, up to EXACT_VARIANTS, picks a transposition, conjugation, part or so. */
enum { EXACT_VARIANTS = 1 << 9 };

void exact_check(const exact_case *c, unsigned variant);

/* Checks `count` variants, spread so that each pair of bits soon takes all its values. */
void exact_check_some(const exact_case *c, unsigned count);

/* Where triangular routines break: extreme diagonals, an Inf in b, and rounding half twice. The
 * order must be above 20, and should be above the runner's largest unsplit triangle. */
void exact_check_extreme_diagonal(exact_runner *run, dagblas_type type, int64_t order);
void exact_check_infinity_stays_below(exact_runner *run, dagblas_type type, int64_t order);
void exact_check_half_rounds_once(exact_runner *run, int64_t order);

#endif
