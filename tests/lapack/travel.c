/* What LAPACK's routines move to and from one device: each matrix once, of a triangle only its own
 * tiles, and of kept data nothing but info. */
#include "tests/lapack/system.h"

#include <stdio.h>

enum { TILE = 20, TILES = 6, N = TILE * TILES, INFO_BYTES = sizeof(int64_t) };

typedef enum routine { POTRF, POTRS, POSV, POTRI, TRTRI, GETRF, GETRS, GESV, GETRI } routine;

static const struct needs {
    const char *name;
    bool is_on_triangle, writes_a, has_b;
} needs[] = {
    {"potrf", true, true, false},  {"potrs", true, false, true}, {"posv", true, true, true},
    {"potri", true, true, false},  {"trtri", true, true, false}, {"getrf", false, true, false},
    {"getrs", false, false, true}, {"gesv", false, true, true},  {"getri", false, true, false}};

/* A has no zero on its diagonal, so it serves as a factor too. */
static dagblas_status submit(routine which, equations *s, dagblas_layout layout, dagblas_uplo uplo)
{
    switch (which) {
    case POTRF:
        return dagblas_dpotrf(s->ctx, layout, uplo, N, s->a, N, &s->info, NULL);
    case POTRS:
        return dagblas_dpotrs(s->ctx, layout, uplo, N, N, s->a, N, s->b, N, NULL);
    case POSV:
        return dagblas_dposv(s->ctx, layout, uplo, N, N, s->a, N, s->b, N, &s->info, NULL);
    case POTRI:
        return dagblas_dpotri(s->ctx, layout, uplo, N, s->a, N, &s->info, NULL);
    case TRTRI:
        return dagblas_dtrtri(s->ctx, layout, uplo, DAGBLAS_NON_UNIT, N, s->a, N, &s->info, NULL);
    case GETRF:
        return dagblas_dgetrf(s->ctx, layout, N, N, s->a, N, s->pivots, &s->info, NULL);
    case GETRS:
        return dagblas_dgetrs(s->ctx, layout, DAGBLAS_TRANS, N, N, s->a, N, s->pivots, s->b, N,
                              NULL);
    case GESV:
        return dagblas_dgesv(s->ctx, layout, N, N, s->a, N, s->pivots, s->b, N, &s->info, NULL);
    default:
        return dagblas_dgetri(s->ctx, layout, N, s->a, N, s->pivots, &s->info, NULL);
    }
}

static bool moves_at_most(routine which, equations *s, int form, int64_t most_in, int64_t most_out)
{
    const totals before = totals_now();
    CHECK_OK(submit(which, s, form % 2 ? DAGBLAS_ROW_MAJOR : COLUMNS,
                    form / 2 % 2 ? DAGBLAS_UPPER : DAGBLAS_LOWER));
    CHECK_OK(dagblas_sync(s->ctx));
    const totals moved = totals_since(before);
    CHECK(moved.cpu_tasks == 0 && moved.device_tasks > 0);
    if (moved.bytes_in <= most_in && moved.bytes_out <= most_out)
        return true;
    printf("  %s, form %d: %lld bytes went in and %lld came out, not %lld and %lld\n",
           needs[which].name, form, (long long)moved.bytes_in, (long long)moved.bytes_out,
           (long long)most_in, (long long)most_out);
    return false;
}

/* Both layouts and triangles, in tiles and then by the runtime's choice. */
static void check_all(bool (*is_frugal)(routine which, equations *s, int form))
{
    int faults = 0;
    for (routine which = POTRF; which <= GETRI; which++)
        for (int form = 0; form < 8; form++) {
            equations s = equations_open(N, form < 4 ? TILE : 0);
            for (int64_t i = 0; i < N; i++)
                s.pivots[i] = N - 1;
            faults += !is_frugal(which, &s, form);
            equations_close(&s);
        }
    CHECK_EQUAL(faults, 0);
}

static bool travels_once(routine which, equations *s, int form)
{
    const struct needs *n = &needs[which];
    const int64_t a =
        n->is_on_triangle && form < 4 ? bytes_of(TILE) * TILES * (TILES + 1) / 2 : bytes_of(N);
    const int64_t rest =
        n->has_b * bytes_of(N) + (1 + !n->is_on_triangle * N) * (int64_t)INFO_BYTES;
    return moves_at_most(which, s, form, a + rest, n->writes_a * a + rest);
}

static void each_matrix_travels_once(void)
{
    check_all(travels_once);
}

static bool stays_in_tiles(routine which, equations *s, int form, int64_t of_a, int64_t of_b)
{
    CHECK_OK(dagblas_keep(s->ctx, square(s->a, N), of_a));
    CHECK_OK(dagblas_keep(s->ctx, square(s->b, N), of_b));
    CHECK_OK(dagblas_keep(s->ctx, dagblas_vector(DAGBLAS_INT64, N, s->pivots, 1), 0));
    /* This brings all three to the device. */
    CHECK_OK(dagblas_dlaswp(s->ctx, COLUMNS, N, N, s->b, N, 0, N - 1, s->pivots, 1, NULL));
    CHECK_OK(multiply(s->ctx, N, s->a, s->b, 1, s->x, NULL));
    CHECK_OK(dagblas_sync(s->ctx));
    return moves_at_most(which, s, form, 0, INFO_BYTES);
}

static bool stays(routine which, equations *s, int form)
{
    const int64_t tile = form < 4 ? TILE : 0;
    return stays_in_tiles(which, s, form, tile, tile);
}

static void kept_data_moves_only_info(void)
{
    check_all(stays);
}

/* Neither matrix has the edges of the other, nor those that the context gives the spare panel. */
static bool stays_in_odd_tiles(routine which, equations *s, int form)
{
    return stays_in_tiles(which, s, form, N / 2 - 7, form % 3 ? N / 3 + 5 : N);
}

static void the_spare_panel_never_travels(void)
{
    check_all(stays_in_odd_tiles);
}

static bool stays_beside_kept_info(routine which, equations *s, int form)
{
    CHECK_OK(dagblas_keep(s->ctx, dagblas_vector(DAGBLAS_INT64, 1, &s->info, 1), 0));
    return stays(which, s, form);
}

static void info_may_be_kept_too(void)
{
    check_all(stays_beside_kept_info);
}

static bool only_b_travels(routine which, equations *s, int form)
{
    CHECK_OK(dagblas_keep(s->ctx, square(s->a, N), N / 2 - 7));
    CHECK_OK(dagblas_dscal(s->ctx, (int64_t)N * N, 2, s->a, 1, NULL));
    CHECK_OK(dagblas_sync(s->ctx));
    const int64_t most = needs[which].has_b * bytes_of(N) + (1 + N) * (int64_t)INFO_BYTES;
    return moves_at_most(which, s, form, most, most);
}

static void b_travels_once_beside_a_kept_matrix(void)
{
    check_all(only_b_travels);
}

int main(int argc, char **argv)
{
    static const test_case cases[] = {
        TEST_CASE(each_matrix_travels_once), TEST_CASE(kept_data_moves_only_info),
        TEST_CASE(the_spare_panel_never_travels), TEST_CASE(info_may_be_kept_too),
        TEST_CASE(b_travels_once_beside_a_kept_matrix)};
    CHECK_OK(dagblas_init());
    CHECK_EQUAL(worker_count(), 2);
    const int result = test_main(argc, argv, cases, COUNT_OF(cases));
    CHECK_OK(dagblas_finalize());
    return result;
}
