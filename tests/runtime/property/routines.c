/* Random calls of the BLAS. */
#include "tests/runtime/property/drawing.h"

#include "tests/support/check.h"

matrix draw_input(drawing *d, int64_t rows, int64_t cols, bool is_complex, dagblas_transpose *trans,
                  matrix *seen)
{
    const bool flips = coin(d);
    const matrix stored = draw_operand(d, flips ? cols : rows, flips ? rows : cols, is_complex);
    *trans = flips ? DAGBLAS_TRANS : DAGBLAS_NO_TRANS;
    *seen = flips ? transposed(stored) : stored;
    return stored;
}

static dagblas_uplo give_shape(drawing *d, matrix *m, shape kind)
{
    m->shape = kind;
    m->is_lower = coin(d);
    return m->is_lower ? DAGBLAS_LOWER : DAGBLAS_UPPER;
}

static bool output_overlaps_input(drawing *d)
{
    return model_overlap(&d->in->shadow, &d->a, &d->c) ||
           model_overlap(&d->in->shadow, &d->b, &d->c);
}

bool conclude(drawing *d, dagblas_status status)
{
    const bool is_refused = d->made.is_exact && output_overlaps_input(d);
    CHECK_THAT((status != DAGBLAS_SUCCESS) == is_refused, "%s gave status %d: %s",
               d->in->calls[d->in->call_count - 1].name, (int)status, dagblas_last_error());
    d->in->call_count -= is_refused;
    d->in->refusals += is_refused;
    const bool happens = d->made.is_exact && !is_refused;
    model_apply(&d->in->shadow, &d->made, happens);
    if (happens)
        d->in->last_output = d->c;
    return happens;
}

static void gemm(drawing *d)
{
    const int64_t m = draw_size(d->in), n = draw_size(d->in), k = draw_size(d->in);
    const bool is_complex = coin(d) && test_random_one_in(&d->in->random, 2);
    dagblas_transpose transa, transb;
    matrix a, b;
    d->a = draw_input(d, m, k, is_complex, &transa, &a);
    d->b = draw_input(d, k, n, is_complex, &transb, &b);
    d->c = draw_operand(d, m, n, is_complex);
    d->made = model_product(&d->in->shadow, d->alpha, &a, &b, d->beta, &d->c);
    const double alpha[2] = {d->alpha}, beta[2] = {d->beta};
    if (is_complex)
        MAKE(dagblas_zgemm, d->layout, transa, transb, m, n, k, alpha, ARRAY(d->a), ARRAY(d->b),
             beta, ARRAY(d->c));
    else
        MAKE(dagblas_dgemm, d->layout, transa, transb, m, n, k, d->alpha, ARRAY(d->a), ARRAY(d->b),
             d->beta, ARRAY(d->c));
}

/* Two problems that share a, and take the first and second halves of b's and c's columns. */
static void batch(drawing *d)
{
    const int64_t m = draw_size(d->in), n = (draw_size(d->in) + 1) / 2, k = draw_size(d->in);
    d->a = draw_operand(d, m, k, false);
    d->b = draw_operand(d, k, 2 * n, false);
    d->c = draw_operand(d, m, 2 * n, false);
    d->made = model_product(&d->in->shadow, d->alpha, &d->a, &d->b, d->beta, &d->c);
    MAKE(dagblas_dgemm_batch_strided, d->layout, DAGBLAS_NO_TRANS, DAGBLAS_NO_TRANS, m, n, k,
         d->alpha, ARRAY(d->a), 0, ARRAY(d->b), n * d->b.col_step, d->beta, ARRAY(d->c),
         n * d->c.col_step, 2);
}

static void symm(drawing *d)
{
    const int64_t m = draw_size(d->in), n = draw_size(d->in);
    const bool is_left = coin(d);
    d->a = draw_operand(d, is_left ? m : n, is_left ? m : n, false);
    d->b = draw_operand(d, m, n, false);
    d->c = draw_operand(d, m, n, false);
    const dagblas_uplo uplo = give_shape(d, &d->a, SYMMETRIC);
    d->made = model_product(&d->in->shadow, d->alpha, is_left ? &d->a : &d->b,
                            is_left ? &d->b : &d->a, d->beta, &d->c);
    MAKE(dagblas_dsymm, d->layout, is_left ? DAGBLAS_LEFT : DAGBLAS_RIGHT, uplo, m, n, d->alpha,
         ARRAY(d->a), ARRAY(d->b), d->beta, ARRAY(d->c));
}

static void syrk(drawing *d)
{
    const int64_t n = draw_size(d->in), k = draw_size(d->in);
    dagblas_transpose trans;
    matrix a;
    d->a = draw_input(d, n, k, false, &trans, &a);
    d->c = draw_operand(d, n, n, false);
    const dagblas_uplo uplo = give_shape(d, &d->c, SYMMETRIC);
    const matrix a_transposed = transposed(a);
    d->made = model_product(&d->in->shadow, d->alpha, &a, &a_transposed, d->beta, &d->c);
    MAKE(dagblas_dsyrk, d->layout, uplo, trans, n, k, d->alpha, ARRAY(d->a), d->beta, ARRAY(d->c));
}

static void triangular(drawing *d)
{
    const int64_t m = draw_size(d->in), n = draw_size(d->in);
    const bool solves = coin(d), is_left = coin(d), flips = coin(d);
    d->a = draw_operand(d, is_left ? m : n, is_left ? m : n, false);
    d->c = draw_operand(d, m, n, false);
    const dagblas_uplo uplo = give_shape(d, &d->a, solves ? UNIT_TRIANGULAR : TRIANGULAR);
    const dagblas_side side = is_left ? DAGBLAS_LEFT : DAGBLAS_RIGHT;
    const dagblas_transpose trans = flips ? DAGBLAS_TRANS : DAGBLAS_NO_TRANS;
    const matrix a = flips == is_left ? transposed(d->a) : d->a;
    const matrix b = is_left ? d->c : transposed(d->c);
    if (solves) {
        d->made = model_solve(&d->in->shadow, &a, &b);
        MAKE(dagblas_dtrsm, d->layout, side, uplo, trans, DAGBLAS_UNIT, m, n, 1, ARRAY(d->a),
             ARRAY(d->c));
    } else {
        d->made = model_product(&d->in->shadow, d->alpha, &a, &b, 0, &b);
        MAKE(dagblas_dtrmm, d->layout, side, uplo, trans, DAGBLAS_NON_UNIT, m, n, d->alpha,
             ARRAY(d->a), ARRAY(d->c));
    }
}

static void omatcopy(drawing *d)
{
    const int64_t m = draw_size(d->in), n = draw_size(d->in);
    dagblas_transpose trans;
    matrix a;
    d->a = draw_input(d, m, n, false, &trans, &a);
    d->c = draw_operand(d, m, n, false);
    d->made = model_sum(&d->in->shadow, d->alpha, &a, 0, &d->c);
    MAKE(dagblas_domatcopy, d->layout, trans, d->a.rows, d->a.cols, d->alpha, ARRAY(d->a),
         ARRAY(d->c));
}

static void gemv(drawing *d)
{
    const int64_t m = draw_size(d->in), n = draw_size(d->in);
    dagblas_transpose trans;
    matrix a;
    d->a = draw_input(d, m, n, false, &trans, &a);
    d->b = draw_vector(d->in, n);
    d->c = draw_vector(d->in, m);
    d->made = model_product(&d->in->shadow, d->alpha, &a, &d->b, d->beta, &d->c);
    MAKE(dagblas_dgemv, d->layout, trans, d->a.rows, d->a.cols, d->alpha, ARRAY(d->a), VECTOR(d->b),
         d->beta, VECTOR(d->c));
}

static void symv(drawing *d)
{
    const int64_t n = draw_size(d->in);
    d->a = draw_operand(d, n, n, false);
    d->b = draw_vector(d->in, n);
    d->c = draw_vector(d->in, n);
    const dagblas_uplo uplo = give_shape(d, &d->a, SYMMETRIC);
    d->made = model_product(&d->in->shadow, d->alpha, &d->a, &d->b, d->beta, &d->c);
    MAKE(dagblas_dsymv, d->layout, uplo, n, d->alpha, ARRAY(d->a), VECTOR(d->b), d->beta,
         VECTOR(d->c));
}

static void triangle_and_vector(drawing *d)
{
    const int64_t n = draw_size(d->in);
    const bool solves = coin(d), flips = coin(d);
    d->a = draw_operand(d, n, n, false);
    d->c = draw_vector(d->in, n);
    const dagblas_uplo uplo = give_shape(d, &d->a, solves ? UNIT_TRIANGULAR : TRIANGULAR);
    const dagblas_transpose trans = flips ? DAGBLAS_TRANS : DAGBLAS_NO_TRANS;
    const matrix a = flips ? transposed(d->a) : d->a;
    if (solves) {
        d->made = model_solve(&d->in->shadow, &a, &d->c);
        MAKE(dagblas_dtrsv, d->layout, uplo, trans, DAGBLAS_UNIT, n, ARRAY(d->a), VECTOR(d->c));
    } else {
        d->made = model_product(&d->in->shadow, 1, &a, &d->c, 0, &d->c);
        MAKE(dagblas_dtrmv, d->layout, uplo, trans, DAGBLAS_NON_UNIT, n, ARRAY(d->a), VECTOR(d->c));
    }
}

static void ger_or_syr(drawing *d)
{
    const bool is_symmetric = coin(d);
    const int64_t m = draw_size(d->in), n = is_symmetric ? m : draw_size(d->in);
    d->a = draw_vector(d->in, m);
    d->b = is_symmetric ? d->a : draw_vector(d->in, n);
    d->c = draw_operand(d, m, n, false);
    const dagblas_uplo uplo = give_shape(d, &d->c, is_symmetric ? SYMMETRIC : GENERAL);
    const matrix row = transposed(d->b);
    d->made = model_product(&d->in->shadow, d->alpha, &d->a, &row, 1, &d->c);
    if (is_symmetric)
        MAKE(dagblas_dsyr, d->layout, uplo, n, d->alpha, VECTOR(d->a), ARRAY(d->c));
    else
        MAKE(dagblas_dger, d->layout, m, n, d->alpha, VECTOR(d->a), VECTOR(d->b), ARRAY(d->c));
}

/* A product whose output is cut into single elements, given by pointers and backwards. */
static void pointer_batch(drawing *d)
{
    enum { SIDE = 9, PROBLEMS = SIDE * SIDE };
    const int64_t k = draw_size(d->in);
    d->a = draw_operand(d, SIDE, k, false);
    d->b = draw_operand(d, k, SIDE, false);
    d->c = draw_operand(d, SIDE, SIDE, false);
    d->made = model_product(&d->in->shadow, d->alpha, &d->a, &d->b, d->beta, &d->c);
    const double *a[PROBLEMS], *b[PROBLEMS];
    double *c[PROBLEMS], alphas[PROBLEMS], betas[PROBLEMS];
    for (int p = 0; p < PROBLEMS; p++) {
        const int64_t i = SIDE - 1 - p / SIDE, j = p % SIDE;
        a[p] = address_of(d->in, &d->a) + i * d->a.row_step;
        b[p] = address_of(d->in, &d->b) + j * d->b.col_step;
        c[p] = address_of(d->in, &d->c) + i * d->c.row_step + j * d->c.col_step;
        alphas[p] = d->alpha;
        betas[p] = d->beta;
    }
    MAKE(dagblas_dgemm_batch, d->layout, DAGBLAS_NO_TRANS, DAGBLAS_NO_TRANS, 1, 1, k, alphas, a,
         leading_dimension(&d->a, d->layout), b, leading_dimension(&d->b, d->layout), betas, c,
         leading_dimension(&d->c, d->layout), PROBLEMS);
}

static void dot(drawing *d)
{
    const int64_t n = draw_length(d->in);
    d->a = draw_vector(d->in, n);
    d->b = draw_vector(d->in, n);
    d->c = draw_vector(d->in, 1);
    const matrix row = transposed(d->a);
    d->made = model_product(&d->in->shadow, 1, &row, &d->b, 0, &d->c);
    MAKE(dagblas_ddot, n, VECTOR(d->a), VECTOR(d->b), address_of(d->in, &d->c));
}

static void axpy_or_swap(drawing *d)
{
    const int64_t n = draw_length(d->in);
    d->a = draw_vector(d->in, n);
    d->c = draw_vector(d->in, n);
    /* Identical vectors are allowed, and are not this test's subject. */
    if (address_of(d->in, &d->a) == address_of(d->in, &d->c))
        return;
    if (coin(d)) {
        d->made = model_sum(&d->in->shadow, d->alpha, &d->a, 1, &d->c);
        MAKE(dagblas_daxpy, n, d->alpha, VECTOR(d->a), VECTOR(d->c));
        return;
    }
    result back = model_sum(&d->in->shadow, 1, &d->c, 0, &d->a);
    d->made = model_sum(&d->in->shadow, 1, &d->a, 0, &d->c);
    back.read = d->made.read = back.read > d->made.read ? back.read : d->made.read;
    model_apply(&d->in->shadow, &back, MAKE(dagblas_dswap, n, VECTOR(d->a), VECTOR(d->c)));
}

void draw_routine(arena *a)
{
    static void (*const routines[])(drawing *) = {gemm,
                                                  gemm,
                                                  gemm,
                                                  batch,
                                                  symm,
                                                  syrk,
                                                  syrk,
                                                  gemv,
                                                  dot,
                                                  triangular,
                                                  triangular,
                                                  omatcopy,
                                                  axpy_or_swap,
                                                  axpy_or_swap,
                                                  symv,
                                                  triangle_and_vector,
                                                  ger_or_syr,
                                                  pointer_batch,
                                                  draw_extension,
                                                  draw_extension,
                                                  draw_extension,
                                                  draw_extension,
                                                  draw_extension};
    drawing d = {.in = a, .context = draw_context(a)};
    d.layout = coin(&d) ? DAGBLAS_COL_MAJOR : DAGBLAS_ROW_MAJOR;
    d.alpha = coin(&d) ? 1 : -1;
    d.beta = (double)test_random_between(&a->random, -1, 1);
    routines[test_random_between(&a->random, 0, COUNT_OF(routines) - 1)](&d);
}

/* Half of the time the calls pile up behind an acquire of the whole array, and start together. */
void draw_burst(arena *a)
{
    const int64_t length = a->shadow.length;
    const bool piles_up = a->hold_count < MOST_HOLDS && test_random_one_in(&a->random, 2);
    if (piles_up)
        hold_region(a, (matrix){.rows = length, .cols = 1, .row_step = 1, .col_step = length});
    a->burst = (burst){.is_on = true, .gap = test_random_between(&a->random, 0, 1)};
    for (int i = 0; i < LANES; i++)
        a->burst.next_start[i] = i * length / LANES;
    for (int64_t left = test_random_between(&a->random, 3, 12); left > 0; left--) {
        a->burst.lane = 0;
        draw_routine(a);
    }
    a->burst.is_on = false;
    if (piles_up)
        release_hold(a);
}
