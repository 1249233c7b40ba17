/* Memory rule 6 for outputs that are not read: nothing of a fresh kept matrix is uploaded, and the
 * other triangle keeps its values. */
#include "tests/runtime/in_place.h"

enum { N = 70, K = 9, TILE = 30, PAIR = 16 };

typedef struct variant {
    dagblas_layout layout;
    dagblas_uplo uplo;
} variant;

/* The inputs are n x k and column-major, whatever the layout. */
#define TRANS(v, conjugate) ((v)->layout == COLUMNS ? DAGBLAS_NO_TRANS : (conjugate))
#define A on->array[0], N
#define B on->array[1], N
#define C on->array[2], N

static const double alpha[2] = {2, 1}, zero[2] = {0};

static void herk(operands *on)
{
    const variant *v = on->arg;
    CHECK_OK(dagblas_zherk(on->ctx, v->layout, v->uplo, TRANS(v, DAGBLAS_CONJ_TRANS), N, K, 1, A, 0,
                           C, NULL));
}

static void syr2k(operands *on)
{
    const variant *v = on->arg;
    CHECK_OK(dagblas_zsyr2k(on->ctx, v->layout, v->uplo, TRANS(v, DAGBLAS_TRANS), N, K, alpha, A, B,
                            zero, C, NULL));
}

static void gemmt(operands *on)
{
    const variant *v = on->arg;
    CHECK_OK(dagblas_zgemmt(on->ctx, COLUMNS, v->uplo, DAGBLAS_NO_TRANS, DAGBLAS_TRANS, N, K, alpha,
                            A, B, zero, C, NULL));
}

static void gemm(operands *on)
{
    CHECK_OK(dagblas_zgemm(on->ctx, COLUMNS, DAGBLAS_NO_TRANS, DAGBLAS_TRANS, N, N, K, alpha, A, B,
                           zero, C, NULL));
}

/* Each device gets the inputs, through a product that is as large. */
static void spread_inputs(operands *on)
{
    static double sums[2 * N * N];
    for (int device = 0; device < device_count(); device++) {
        dagblas_context *one;
        CHECK_OK(dagblas_context_create(&one));
        CHECK_OK(dagblas_context_set_workers(one, worker_info(1 + device).name));
        CHECK_OK(dagblas_zgemm(one, COLUMNS, DAGBLAS_NO_TRANS, DAGBLAS_TRANS, N, N, K, alpha, A, B,
                               zero, sums, N, NULL));
        CHECK_OK(dagblas_context_destroy(one));
    }
}

static const variant variants[] = {
    {COLUMNS, DAGBLAS_LOWER}, {COLUMNS, DAGBLAS_UPPER}, {DAGBLAS_ROW_MAJOR, DAGBLAS_LOWER}};

static outcome run(void (*calls)(operands *), const variant *v, int64_t input_tile, int64_t tile)
{
    const array_spec input = {.rows = N, .cols = K, .tile = input_tile, .is_complex = true};
    const array_spec output = {
        .rows = N, .cols = N, .tile = tile, .is_complex = true, .is_fresh = true};
    return run_trial(
        (trial){{input, input, output}, .prepare = spread_inputs, .calls = calls, .arg = v});
}

/* Inputs with other edges make the loop write each tile in several blocks. */
static void nothing_is_uploaded(void)
{
    static void (*const routines[])(operands *) = {herk, syr2k, gemmt, gemm};
    for (const variant *v = variants; v < variants + COUNT_OF(variants); v++)
        for (size_t i = 0; i < COUNT_OF(routines); i++) {
            CHECK_EQUAL(run(routines[i], v, TILE, TILE).bytes, 0);
            CHECK_AT_MOST(run(routines[i], v, 22, TILE).bytes, 0);
            CHECK_AT_MOST(run(routines[i], v, 0, 0).bytes, 0);
        }
}

static void fill(operands *on)
{
    CHECK_OK(dagblas_zfill(on->ctx, (int64_t)N * N, alpha, on->array[2], 1, NULL));
}

static void a_vector_overwrites_a_matrix(void)
{
    CHECK_EQUAL(run(fill, variants, TILE, TILE).bytes, 0);
    CHECK_EQUAL(run(fill, variants, 0, 0).bytes, 0);
}

static void update_twice(operands *on)
{
    const variant *v = on->arg;
    herk(on);
    CHECK_OK(dagblas_zherk(on->ctx, v->layout, v->uplo, TRANS(v, DAGBLAS_CONJ_TRANS), N, K, 1, B, 2,
                           C, NULL));
    syr2k(on);
    CHECK_OK(dagblas_zdscal(on->ctx, N, 3, on->array[2], N + 1, NULL));
    CHECK_OK(dagblas_zshift_diagonal(on->ctx, v->layout, N, N, alpha, C, NULL));
}

static void the_triangle_stays_for_later_calls(void)
{
    for (const variant *v = variants; v < variants + COUNT_OF(variants); v++)
        CHECK_EQUAL(run(update_twice, v, 22, TILE).bytes, 0);
}

/* The sum must not wait for the acquire, which only reads. */
static void update_and_read_all(operands *on)
{
    herk(on);
    const dagblas_region corner = dagblas_matrix(DAGBLAS_COMPLEX_DOUBLE, COLUMNS, 2, 2, C);
    hold(on->ctx, corner, DAGBLAS_READ);
    on->results[1] = on->array[2][2];
    on->results[2] = on->array[2][2L * N];
    dagblas_request *request;
    CHECK_OK(dagblas_dzasum(on->ctx, (int64_t)N * N, on->array[2], 1, &on->results[0], &request));
    CHECK_OK(dagblas_wait(&request));
    CHECK_OK(dagblas_release(on->ctx, corner));
    CHECK_OK(dagblas_zdscal(on->ctx, (int64_t)N * N, 3, on->array[2], 1, NULL));
}

/* Only the acquired corner and the sum come home. */
static void the_other_triangle_comes_when_it_is_needed(void)
{
    for (const variant *v = variants; v < variants + COUNT_OF(variants); v++) {
        const outcome took = run(update_and_read_all, v, TILE, TILE);
        /* A triangle is shared out its own way, so a tally may change devices at each tile. */
        const int64_t tallies = device_count() > 1 ? 10L * 32 : 0;
        CHECK_AT_MOST(took.bytes_in, (int64_t)N * (N - 1) / 2 * PAIR + tallies);
        CHECK_AT_MOST(took.bytes_out, 4L * PAIR + 8 + tallies);
    }
}

enum { LD = N + 23, WIDTH = N + 11, INSIDE = 2 * (13 + 4 * LD) };

static void herk_inside(operands *on)
{
    const variant *v = on->arg;
    CHECK_OK(dagblas_zherk(on->ctx, v->layout, v->uplo, TRANS(v, DAGBLAS_CONJ_TRANS), N, K, 1, A, 0,
                           on->array[2] + INSIDE, LD, NULL));
}

static void gemm_inside(operands *on)
{
    CHECK_OK(dagblas_zgemm(on->ctx, COLUMNS, DAGBLAS_NO_TRANS, DAGBLAS_TRANS, N, N, K, alpha, A, B,
                           zero, on->array[2] + INSIDE, LD, NULL));
}

static void both_inside(operands *on)
{
    herk_inside(on);
    gemm_inside(on);
    CHECK_OK(dagblas_zdscal(on->ctx, (int64_t)LD * WIDTH, 3, on->array[2], 1, NULL));
}

/* In a matrix, whose tiles the output cuts across, and in a kept vector that serves as workspace.
 */
static void an_output_inside_a_larger_region(void)
{
    const array_spec input = {.rows = N, .cols = K, .tile = TILE, .is_complex = true};
    const array_spec regions[] = {
        {.rows = LD, .cols = WIDTH, .tile = TILE, .is_complex = true, .is_fresh = true},
        {.rows = (int64_t)LD * WIDTH, .cols = 1, .is_complex = true, .is_fresh = true}};
    for (const variant *v = variants; v < variants + COUNT_OF(variants); v++)
        for (size_t i = 0; i < COUNT_OF(regions); i++) {
            trial t = {{input, input, regions[i]}, spread_inputs, herk_inside, v};
            CHECK_EQUAL(run_trial(t).bytes, 0);
            t.calls = gemm_inside;
            CHECK_EQUAL(run_trial(t).bytes, 0);
            t.calls = both_inside;
            CHECK_EQUAL(run_trial(t).bytes_out, 0);
        }
}

static void add_product(operands *on)
{
    gemm(on);
    CHECK_OK(dagblas_zdotc(on->ctx, (int64_t)N * N, on->array[2], 1, on->array[0], 1, on->results,
                           NULL));
}

/* Whatever rates have been measured, the product lands beside a matrix that level 1 has placed. */
static void a_product_lies_like_other_matrices(void)
{
    const array_spec placed = {.rows = N, .cols = N, .tile = TILE, .is_complex = true};
    array_spec fresh = placed;
    fresh.is_fresh = true;
    const outcome took =
        run_trial((trial){{placed, placed, fresh}, spread_inputs, add_product, NULL});
    CHECK_AT_MOST(took.bytes, PAIR + (int64_t)(device_count() - 1) * 2 * 32);
    CHECK_EQUAL(took.devices_used, device_count());
}

int main(int argc, char **argv)
{
    static const test_case cases[] = {TEST_CASE(nothing_is_uploaded),
                                      TEST_CASE(a_vector_overwrites_a_matrix),
                                      TEST_CASE(the_triangle_stays_for_later_calls),
                                      TEST_CASE(the_other_triangle_comes_when_it_is_needed),
                                      TEST_CASE(an_output_inside_a_larger_region),
                                      TEST_CASE(a_product_lies_like_other_matrices)};
    return test_main(argc, argv, cases, COUNT_OF(cases));
}
