/* One problem's arguments, by the names that BLAS gives them, and what describes a family. */
#ifndef DGB_TESTS_NUMERICS_ENGINE_PROBLEM_H
#define DGB_TESTS_NUMERICS_ENGINE_PROBLEM_H

#include "tests/numerics/engine/operand.h"

typedef struct family family;

typedef struct problem {
    const family *family;
    dagblas_type type;
    test_random *random;
    bool has_run; /* operand_computed works */

    /* A routine's only `trans` is transa. */
    int64_t layout, transa, transb, uplo, diag, side, kernel_mode, norm;
    int64_t m, n, k, kl, ku, k1, k2;
    int64_t channels, height, width, kernel_h, kernel_w, pad_h, pad_w, stride_h, stride_w,
        dilation_h, dilation_w, num_kernels, batch_count;
    test_number alpha, beta; /* also rot's c and s, and rotmg's y1 */
    operand a, b, c, x, y, z, s, d1, d2, x1, param, result, ipiv, im, col, kernel, p, q, info;
} problem;

struct family {
    const char *name;
    /* The work grows as this power of the size. Level 1 allows increments of 0. */
    int level;
    /* Sets the shape of each operand from the options and sizes. */
    void (*shape)(problem *p);
    /* Reads the inputs and writes the estimates, in the order of the definition. */
    void (*reference)(const problem *p);

    /* The rest is optional. */
    structure structure;
    storage storage;
    /* Adjusts the random options, m, n and k, and draws the other sizes. */
    void (*draw)(problem *p);
    /* Fills inputs that are not plain random numbers. */
    void (*prepare)(const problem *p);
    /* The reference runs again after the call, to measure the backward error. */
    bool is_solve;
    /* Once all have their places: makes the output one of the inputs, or omits optional ones. */
    void (*share)(problem *p);
};

/* Fails the test if the family has no description. */
const family *family_named(const char *name);

#endif
