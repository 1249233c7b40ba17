/* On kept matrices of several tiles, each device works on its own tiles in place. */
#include <math.h>
#include <stdlib.h>

#include "tests/runtime/support.h"

#define COLUMNS DAGBLAS_COL_MAJOR
#define AS_GIVEN DAGBLAS_NO_TRANS

enum { N = 96, TILE = 24, BANDS = N / TILE, TILES = BANDS * BANDS, SIZE = sizeof(double) };

typedef struct fixture {
    dagblas_context *ctx;
    double *a, *b, *c, x[N];
    float *narrow;
    totals mark;
} fixture;

static void keep(fixture *f, dagblas_type type, void *matrix)
{
    CHECK_OK(dagblas_keep(f->ctx, dagblas_matrix(type, COLUMNS, N, N, matrix, N), TILE));
}

/* What has travelled since the last time, in each direction, was at most that. */
#define CHECK_MOVED(f, most_in, most_out) check_moved(__LINE__, f, most_in, most_out)
static void check_moved(int line, fixture *f, int64_t most_in, int64_t most_out)
{
    CHECK_OK(dagblas_sync(f->ctx));
    const totals moved = totals_since(f->mark);
    CHECK_THAT(moved.bytes_in <= most_in && moved.bytes_out <= most_out && moved.cpu_tasks == 0,
               "line %d: %lld bytes in, %lld out, and %lld tasks on the CPU", line,
               (long long)moved.bytes_in, (long long)moved.bytes_out, (long long)moved.cpu_tasks);
    f->mark = totals_now();
}

static void open_fixture(fixture *f)
{
    *f = (fixture){.a = new_matrix(N, 1),
                   .b = new_matrix(N, 2),
                   .c = new_matrix(N, 3),
                   .narrow = test_allocate((int64_t)N * N, sizeof(float))};
    CHECK_OK(dagblas_measure_workers(DAGBLAS_DOUBLE));
    CHECK_OK(dagblas_context_create(&f->ctx));
    keep(f, DAGBLAS_DOUBLE, f->a);
    keep(f, DAGBLAS_DOUBLE, f->b);
    keep(f, DAGBLAS_DOUBLE, f->c);
    keep(f, DAGBLAS_FLOAT, f->narrow);
    CHECK_OK(dagblas_keep(f->ctx, dagblas_vector(DAGBLAS_DOUBLE, N, f->x, 1), 0));
    f->mark = totals_now();
}

static void add(fixture *f, dagblas_transpose transb)
{
    CHECK_OK(dagblas_dgeam(f->ctx, COLUMNS, AS_GIVEN, transb, N, N, 2, f->a, N, -1, f->b, N, f->c,
                           N, NULL));
}

/* c = 2 a - b, for which each input goes up once. */
static void open_with_sum(fixture *f)
{
    open_fixture(f);
    add(f, AS_GIVEN);
    CHECK_MOVED(f, 2 * bytes_of(N), 0);
}

/* Brings everything home. */
static void drop_all(fixture *f)
{
    CHECK_OK(dagblas_context_destroy(f->ctx));
    check_listed_workers_ran_everything();
}

static void close_fixture(fixture *f)
{
    free(f->a), free(f->b), free(f->c), free(f->narrow);
}

static double sum_at(const fixture *f, int i, int j)
{
    return 2 * f->a[i + j * N] - f->b[i + j * N];
}

static void updates_move_nothing(void)
{
    fixture f;
    open_with_sum(&f);
    CHECK_OK(dagblas_dgeam(f.ctx, COLUMNS, AS_GIVEN, AS_GIVEN, N, N, 1, f.c, N, 3, f.b, N, f.c, N,
                           NULL));
    CHECK_MOVED(&f, 0, 0);
    CHECK_OK(dagblas_dshift_diagonal(f.ctx, COLUMNS, N, N, 5, f.c, N, NULL));
    CHECK_OK(dagblas_dfill_diagonal(f.ctx, COLUMNS, N - 7, N, 9, f.c + 7, N, NULL));
    CHECK_MOVED(&f, 0, 0);
    CHECK_OK(dagblas_dlaset(f.ctx, COLUMNS, DAGBLAS_UPPER, N, N - 1, 4, 6, f.c + N, N, NULL));
    CHECK_MOVED(&f, 0, 0);
    CHECK_OK(dagblas_dlag2s(f.ctx, COLUMNS, N, N, f.c, N, f.narrow, N, NULL));
    CHECK_OK(dagblas_slag2d(f.ctx, COLUMNS, N, N, f.narrow, N, f.c, N, NULL));
    CHECK_MOVED(&f, 0, 0);
    drop_all(&f);
    for (int j = 0; j < N; j++)
        for (int i = 0; i < N; i++) {
            const double sum = sum_at(&f, i, j) + 3 * f.b[i + j * N] + 5 * (i == j);
            const double wanted = i == j + 7 ? 9 : i == j - 1 ? 6 : i < j ? 4 : sum;
            CHECK(f.c[i + j * N] == wanted && f.narrow[i + j * N] == wanted);
        }
    close_fixture(&f);
}

static void fresh_outputs_are_not_uploaded(void)
{
    fixture f;
    open_fixture(&f);
    CHECK_OK(dagblas_dlaset(f.ctx, COLUMNS, DAGBLAS_FULL, N, N, 0, 1, f.c, N, NULL));
    CHECK_OK(dagblas_dlag2s(f.ctx, COLUMNS, N, N, f.c, N, f.narrow, N, NULL));
    CHECK_MOVED(&f, 0, 0);
    drop_all(&f);
    for (int i = 0; i < N * N; i++)
        CHECK(f.narrow[i] == (i % (N + 1) == 0));
    close_fixture(&f);
}

/* Only tiles whose mirror images lie on another device cross, each at most once. */
static void transposes_move_what_they_must(void)
{
    fixture f;
    open_with_sum(&f);
    add(&f, DAGBLAS_TRANS);
    CHECK_MOVED(&f, worker_count() > 2 ? bytes_of(N) * (BANDS - 1) / BANDS : 0, 0);
    drop_all(&f);
    for (int j = 0; j < N; j++)
        for (int i = 0; i < N; i++)
            CHECK(f.c[i + j * N] == 2 * f.a[i + j * N] - f.b[j + i * N]);
    close_fixture(&f);
}

static double norm_of_sum(const fixture *f, dagblas_norm norm)
{
    double largest = 0, squares = 0;
    for (int line = 0; line < N; line++) {
        double sum = 0;
        for (int k = 0; k < N; k++) {
            const double size =
                fabs(norm == DAGBLAS_NORM_INF ? sum_at(f, line, k) : sum_at(f, k, line));
            sum = norm == DAGBLAS_NORM_MAX ? fmax(sum, size) : sum + size;
            squares += size * size;
        }
        largest = fmax(largest, sum);
    }
    return norm == DAGBLAS_NORM_FROBENIUS ? sqrt(squares) : largest;
}

static void reductions_move_partial_results(void)
{
    enum { NORMS = 4, ROUNDS = 3 };
    fixture f;
    open_with_sum(&f);
    double norms[ROUNDS][NORMS], dot, wanted = 0;
    for (int round = 0; round < ROUNDS; round++)
        for (int i = 0; i < NORMS; i++) {
            const dagblas_norm norm = (dagblas_norm)(DAGBLAS_NORM_MAX + i);
            const bool by_line = norm == DAGBLAS_NORM_ONE || norm == DAGBLAS_NORM_INF;
            const int64_t partials = (int64_t)SIZE * (by_line ? BANDS * N : TILES);
            CHECK_OK(dagblas_dlange(f.ctx, COLUMNS, norm, N, N, f.c, N, &norms[round][i], NULL));
            CHECK_MOVED(&f, partials, partials + SIZE);
            CHECK(norms[round][i] == norms[0][i]);
        }
    CHECK_OK(dagblas_ddot_matrix(f.ctx, COLUMNS, N, N, f.c, N, f.b, N, &dot, NULL));
    CHECK_MOVED(&f, (int64_t)SIZE * TILES, (int64_t)SIZE * (TILES + 1));
    drop_all(&f);
    for (int i = 0; i < NORMS; i++)
        CHECK(fabs(norms[0][i] / norm_of_sum(&f, (dagblas_norm)(DAGBLAS_NORM_MAX + i)) - 1) <
              1e-15);
    for (int i = 0; i < N * N; i++)
        wanted += sum_at(&f, i % N, i / N) * f.b[i];
    CHECK(dot == wanted);
    close_fixture(&f);
}

/* The norms are merged on one device, and go from there to any other. */
static void normalising_moves_only_norms(void)
{
    const int64_t vector = (int64_t)N * SIZE, others = worker_count() - 2;
    fixture f;
    open_with_sum(&f);
    CHECK_OK(dagblas_dnrm2_cols(f.ctx, COLUMNS, N, N, f.c, N, f.x, 1, NULL));
    CHECK_MOVED(&f, BANDS * vector, BANDS * vector);
    CHECK_OK(dagblas_ddgsm(f.ctx, COLUMNS, DAGBLAS_RIGHT, N, N, f.c, N, f.x, 1, f.c, N, NULL));
    CHECK_MOVED(&f, others * vector, others * vector);
    CHECK_OK(dagblas_ddgmm(f.ctx, COLUMNS, DAGBLAS_LEFT, N, N, f.c, N, f.x, 1, f.c, N, NULL));
    CHECK_MOVED(&f, 0, 0);
    drop_all(&f);
    for (int j = 0; j < N; j++) {
        double squares = 0;
        for (int i = 0; i < N; i++) {
            squares += sum_at(&f, i, j) * sum_at(&f, i, j);
            CHECK(f.c[i + j * N] == sum_at(&f, i, j) / f.x[j] * f.x[i]);
        }
        CHECK(fabs(f.x[j] / sqrt(squares) - 1) < 1e-15);
    }
    close_fixture(&f);
}

/* A matrix that a reduction uploads is where later updates want it. */
static void reading_first_shares_the_tiles_out(void)
{
    fixture f;
    open_fixture(&f);
    double norm;
    CHECK_OK(dagblas_dlange(f.ctx, COLUMNS, DAGBLAS_NORM_MAX, N, N, f.a, N, &norm, NULL));
    CHECK_MOVED(&f, bytes_of(N) + (int64_t)SIZE * TILES, (int64_t)SIZE * (TILES + 1));
    add(&f, AS_GIVEN);
    CHECK_MOVED(&f, bytes_of(N), 0);
    drop_all(&f);
    close_fixture(&f);
}

int main(int argc, char **argv)
{
    static const test_case cases[] = {
        TEST_CASE(updates_move_nothing),           TEST_CASE(fresh_outputs_are_not_uploaded),
        TEST_CASE(transposes_move_what_they_must), TEST_CASE(reductions_move_partial_results),
        TEST_CASE(normalising_moves_only_norms),   TEST_CASE(reading_first_shares_the_tiles_out)};
    return test_main(argc, argv, cases, COUNT_OF(cases));
}
