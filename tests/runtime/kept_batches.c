/* Memory rule 6 for batches: many irregular problems inside kept arrays move no operand. */
#include "tests/runtime/in_place.h"

/* Each problem has a cell of its own in each array. */
enum { CELL = 6, ACROSS = 25, DOWN = 20, PROBLEMS = ACROSS * DOWN };
enum { ROWS = DOWN * CELL, COLS = ACROSS * CELL, ALL = ROWS * COLS };

typedef struct problems {
    dagblas_transpose transa[PROBLEMS], transb[PROBLEMS];
    int64_t m[PROBLEMS], n[PROBLEMS], k[PROBLEMS], ld[PROBLEMS], sizes[PROBLEMS];
    double alpha[PROBLEMS], beta[PROBLEMS];
    const double *a[PROBLEMS], *b[PROBLEMS];
    double *c[PROBLEMS];
} problems;

/* The cells are blocks of the matrix, or follow each other in memory. They come out of order, and
 * the last few problems have the outputs of the first. */
static void describe(const operands *on, problems *list)
{
    const bool are_blocks = *(const bool *)on->arg;
    for (int64_t p = 0; p < PROBLEMS; p++) {
        const int64_t nth = p % (PROBLEMS - 5), cell = nth * 37 % PROBLEMS;
        const int64_t start =
            are_blocks ? cell % DOWN * CELL + cell / DOWN * CELL * ROWS : cell * CELL * CELL;
        list->transa[p] = p % 2 ? DAGBLAS_TRANS : DAGBLAS_NO_TRANS;
        list->transb[p] = p % 3 ? DAGBLAS_TRANS : DAGBLAS_NO_TRANS;
        list->m[p] = 1 + nth % CELL;
        list->n[p] = 1 + nth % (CELL - 1);
        list->k[p] = 1 + p % 4;
        list->ld[p] = are_blocks ? ROWS : CELL;
        list->sizes[p] = 1;
        list->alpha[p] = p % 50 == 49 ? 0 : 2;
        list->beta[p] = (double)(p % 3 - 1);
        list->a[p] = on->array[0] + start;
        list->b[p] = on->array[1] + start;
        list->c[p] = on->array[2] + start;
    }
}

static void batches(operands *on)
{
    static problems l;
    describe(on, &l);
    CHECK_OK(dagblas_dgemm_batch_grouped(on->ctx, COLUMNS, l.transa, l.transb, l.m, l.n, l.k,
                                         l.alpha, l.a, l.ld, l.b, l.ld, l.beta, l.c, l.ld, PROBLEMS,
                                         l.sizes, NULL));
    CHECK_OK(dagblas_dgemm_batch(on->ctx, COLUMNS, DAGBLAS_NO_TRANS, DAGBLAS_TRANS, 5, 4, 3,
                                 l.alpha, l.a, *l.ld, l.b, *l.ld, l.beta, l.c, *l.ld, PROBLEMS,
                                 NULL));
    CHECK_OK(dagblas_daxpy_batch(on->ctx, 4, l.beta, l.a, *l.ld, l.c, -1, PROBLEMS, NULL));
}

static const bool as_blocks = true, in_a_row = false;

static outcome run_twice(array_spec inputs, array_spec output, const bool *are_blocks)
{
    return run_trial(
        (trial){{inputs, inputs, output}, .prepare = batches, .calls = batches, .arg = are_blocks});
}

static void inside_kept_vectors(void)
{
    const array_spec vector = {.rows = ALL, .cols = 1};
    const outcome took = run_twice(vector, vector, &in_a_row);
    CHECK_EQUAL(took.bytes, 0);
    CHECK_EQUAL(took.tasks, 3);
}

/* No tile has to move even the first time. */
static void as_blocks_within_the_tiles_of_kept_matrices(void)
{
    const array_spec matrix = {.rows = ROWS, .cols = COLS, .tile = 10 * (int64_t)CELL};
    const outcome took =
        run_trial((trial){{matrix, matrix, matrix}, .calls = batches, .arg = &as_blocks});
    CHECK_EQUAL(took.bytes, 0);
    CHECK_EQUAL(took.devices_used, device_count());
    CHECK_AT_MOST(took.tasks, 3L * 6);
}

static void across_the_tiles_of_kept_matrices(void)
{
    const array_spec matrix = {.rows = ROWS, .cols = COLS, .tile = 64};
    CHECK_EQUAL(run_twice(matrix, matrix, &as_blocks).bytes, 0);
    const outcome took = run_twice(matrix, matrix, &in_a_row);
    CHECK_EQUAL(took.bytes, 0);
}

static void with_inputs_that_are_not_kept(void)
{
    const outcome took =
        run_twice((array_spec){.rows = ROWS, .cols = COLS, .tile = NOT_KEPT},
                  (array_spec){.rows = ROWS, .cols = COLS, .tile = 64}, &as_blocks);
    CHECK(took.bytes_in > 0 && took.bytes_out == 0);
}

int main(int argc, char **argv)
{
    static const test_case cases[] = {
        TEST_CASE(inside_kept_vectors), TEST_CASE(as_blocks_within_the_tiles_of_kept_matrices),
        TEST_CASE(across_the_tiles_of_kept_matrices), TEST_CASE(with_inputs_that_are_not_kept)};
    return test_main(argc, argv, cases, COUNT_OF(cases));
}
