/* LAPACK's routines among other calls: chains without a wait, and how a bad matrix fails them. */
#include "tests/lapack/system.h"

#include <math.h>
#include <stdlib.h>
#include <string.h>
#include <sys/mman.h>

enum { N = 50, ELEMENTS = N * N, FLAW = 37 };

/* Whole and in ragged tiles; in ordinary memory and kept. */
static void in_each_form(void (*test)(equations *s, bool is_kept))
{
    for (int form = 0; form < 4; form++) {
        equations s = equations_open(N, form % 2 ? 16 : 0);
        test(&s, form >= 2);
        equations_close(&s);
    }
}

static void keep_if(bool is_kept, const equations *s)
{
    if (is_kept) {
        CHECK_OK(dagblas_keep(s->ctx, square(s->a, N), 20));
        CHECK_OK(dagblas_keep(s->ctx, square(s->b, N), 12));
    }
}

static void drop_if(bool is_kept, const equations *s)
{
    if (is_kept) {
        CHECK_OK(dagblas_drop(s->ctx, square(s->a, N), NULL));
        CHECK_OK(dagblas_drop(s->ctx, square(s->b, N), NULL));
    }
    CHECK_OK(dagblas_sync(s->ctx));
}

static dagblas_status potrf(equations *s, dagblas_request **request)
{
    return dagblas_dpotrf(s->ctx, COLUMNS, DAGBLAS_LOWER, N, s->a, N, &s->info, request);
}

static dagblas_status potrs(const equations *s, dagblas_request **request)
{
    return dagblas_dpotrs(s->ctx, COLUMNS, DAGBLAS_LOWER, N, N, s->a, N, s->b, N, request);
}

/* ---- Chains. An acquire holds the first call back until the last is submitted. ---- */

static void chain_by_cholesky(equations *s, bool is_kept)
{
    double *found = new_matrix(N, 3), *expected = new_matrix(N, 4);
    multiply_plainly(N, s->x, s->x, 0, expected);
    memset(s->a, 0, (size_t)bytes_of(N));
    keep_if(is_kept, s);
    hold(s->ctx, square(s->l, N), DAGBLAS_READ_WRITE);
    dagblas_request *last = NULL;
    CHECK_OK(dagblas_dsyrk(s->ctx, COLUMNS, DAGBLAS_LOWER, DAGBLAS_NO_TRANS, N, N, 1, s->l, N, 0,
                           s->a, N, NULL));
    CHECK_OK(potrf(s, NULL));
    CHECK_OK(potrs(s, NULL));
    CHECK_OK(multiply(s->ctx, N, s->b, s->x, 0, found, &last));
    CHECK(stays_pending(&last));
    CHECK_OK(dagblas_release(s->ctx, square(s->l, N)));
    CHECK_OK(dagblas_wait(&last));
    CHECK_SAME(found, expected, ELEMENTS);
    CHECK_EQUAL(s->info, 0);
    drop_if(is_kept, s);
    CHECK_SAME(s->a, s->l, ELEMENTS);
    free(found), free(expected);
}

/* The pivots pass from call to call too. With its rows upside down, L needs many swaps, and has
 * ties, so the result is only close. */
static void chain_by_lu(equations *s, bool is_kept)
{
    for (int64_t i = 0; i < ELEMENTS; i++)
        s->a[i] = s->l[i / N * N + N - 1 - i % N];
    multiply_plainly(N, s->a, s->x, 0, s->b);
    double *found = new_matrix(N, 3), *b = new_copy(s->b, N);
    keep_if(is_kept, s);
    hold(s->ctx, square(s->a, N), DAGBLAS_READ_WRITE);
    CHECK_OK(dagblas_dgetrf(s->ctx, COLUMNS, N, N, s->a, N, s->pivots, NULL, NULL));
    CHECK_OK(
        dagblas_dgetrs(s->ctx, COLUMNS, DAGBLAS_NO_TRANS, N, N, s->a, N, s->pivots, s->b, N, NULL));
    CHECK_OK(dagblas_dgetri(s->ctx, COLUMNS, N, s->a, N, s->pivots, &s->info, NULL));
    CHECK_OK(multiply(s->ctx, N, s->a, b, 0, found, NULL));
    CHECK_OK(dagblas_release(s->ctx, square(s->a, N)));
    drop_if(is_kept, s);
    for (int64_t i = 0; i < ELEMENTS; i++)
        CHECK(fabs(s->b[i] - s->x[i]) < 1e-9 && fabs(found[i] - s->x[i]) < 1e-9);
    CHECK_EQUAL(s->info, 0);
    free(found), free(b);
}

static void calls_chain_without_a_wait(void)
{
    in_each_form(chain_by_cholesky);
    in_each_form(chain_by_lu);
}

/* Each matrix is larger than a device of 1 MB. */
static void large_kept_systems_are_solved(void)
{
    enum { LARGE = 370 };
    for (int by_lu = 0; by_lu <= 1; by_lu++) {
        equations s = equations_open(LARGE, 0);
        CHECK_OK(dagblas_keep(s.ctx, square(s.a, LARGE), 0));
        CHECK_OK(dagblas_keep(s.ctx, square(s.b, LARGE), 0));
        CHECK_OK(by_lu ? dagblas_dgesv(s.ctx, COLUMNS, LARGE, LARGE, s.a, LARGE, s.pivots, s.b,
                                       LARGE, NULL, NULL)
                       : dagblas_dposv(s.ctx, COLUMNS, DAGBLAS_LOWER, LARGE, LARGE, s.a, LARGE, s.b,
                                       LARGE, NULL, NULL));
        CHECK_OK(dagblas_drop(s.ctx, square(s.b, LARGE), NULL));
        CHECK_OK(dagblas_sync(s.ctx));
        CHECK_SAME(s.b, s.x, (int64_t)LARGE * LARGE);
        equations_close(&s);
    }
}

/* Only the pages that hold a column are ever touched. */
static void columns_may_lie_far_apart(void)
{
    const int64_t ld = (INT64_C(1) << 31) + 8;
    const size_t bytes = (size_t)(ld + 8) * sizeof(double);
    double *a = mmap(NULL, bytes, PROT_READ | PROT_WRITE,
                     MAP_PRIVATE | MAP_ANONYMOUS | MAP_NORESERVE, -1, 0);
    CHECK(a != MAP_FAILED);
    double *b = a + 4;
    int64_t pivots[2];
    for (int by_lu = 0; by_lu <= 1; by_lu++) {
        memcpy(a, (double[]){4, 2, 0, 0, 16, 0}, 6 * sizeof *a);
        memcpy(a + ld, (double[]){2, 5, 0, 0, 0, 16}, 6 * sizeof *a);
        CHECK_OK(by_lu
                     ? dagblas_dgesv(NULL, COLUMNS, 2, 2, a, ld, pivots, b, ld, NULL, NULL)
                     : dagblas_dposv(NULL, COLUMNS, DAGBLAS_UPPER, 2, 2, a, ld, b, ld, NULL, NULL));
        CHECK_OK(by_lu ? dagblas_dgetri(NULL, COLUMNS, 2, a, ld, pivots, NULL, NULL)
                       : dagblas_dpotri(NULL, COLUMNS, DAGBLAS_UPPER, 2, a, ld, NULL, NULL));
        CHECK_OK(dagblas_sync(NULL));
        CHECK(b[0] == 5 && b[1] == -2 && b[ld] == -2 && b[ld + 1] == 4);
        CHECK(a[0] == 5.0 / 16 && a[ld] == -2.0 / 16 && a[ld + 1] == 4.0 / 16);
    }
    CHECK_EQUAL(munmap(a, bytes), 0);
}

/* ---- Failure ---- */

static void fail_a_factor(equations *s, bool is_kept)
{
    double *good = new_copy(s->a, N);
    product unrelated = product_open(N, 16);
    make_singular(s, FLAW);
    keep_if(is_kept, s);
    dagblas_request *factor = NULL, *solve = NULL, *other = NULL;
    CHECK_OK(potrf(s, &factor));
    CHECK_OK(potrs(s, &solve));
    CHECK_OK(multiply(s->ctx, N, unrelated.a, unrelated.b, 1, unrelated.c, &other));
    multiply_plainly(N, unrelated.a, unrelated.b, 1, unrelated.expected);
    CHECK_OK(dagblas_wait(&other));
    CHECK_STATUS(dagblas_wait(&solve), DAGBLAS_NOT_POSITIVE_DEFINITE);
    CHECK_STATUS(dagblas_wait(&factor), DAGBLAS_NOT_POSITIVE_DEFINITE);
    CHECK_THAT(strstr(dagblas_last_error(), "37") != NULL, "%s", dagblas_last_error());
    CHECK_EQUAL(s->info, FLAW);

    /* The same arrays serve again once they are overwritten. */
    CHECK_OK(dagblas_dcopy_matrix(s->ctx, COLUMNS, N, N, good, N, s->a, N, NULL));
    CHECK_OK(multiply(s->ctx, N, good, s->x, 0, s->b, NULL));
    CHECK_OK(potrf(s, NULL));
    CHECK_OK(potrs(s, NULL));
    drop_if(is_kept, s);
    CHECK_SAME(s->b, s->x, ELEMENTS);
    CHECK_EQUAL(s->info, 0);
    product_close(&unrelated);
    free(good);
}

static void a_failed_factor_fails_only_its_readers(void)
{
    in_each_form(fail_a_factor);
}

/* B is still on its way from an earlier call when the solver fails. */
static void fail_a_solver(equations *s, bool is_kept, bool by_lu)
{
    double *b = new_copy(s->b, N), *a = new_copy(s->a, N);
    memset(s->b, 0, (size_t)bytes_of(N));
    make_singular(s, FLAW);
    keep_if(is_kept, s);
    hold(s->ctx, square(s->x, N), DAGBLAS_READ_WRITE);
    CHECK_OK(multiply(s->ctx, N, a, s->x, 0, s->b, NULL));
    CHECK_OK(by_lu
                 ? dagblas_dgesv(s->ctx, COLUMNS, N, N, s->a, N, s->pivots, s->b, N, &s->info, NULL)
                 : dagblas_dposv(s->ctx, COLUMNS, DAGBLAS_UPPER, N, N, s->a, N, s->b, N, &s->info,
                                 NULL));
    CHECK_OK(dagblas_release(s->ctx, square(s->x, N)));
    CHECK_STATUS(dagblas_sync(s->ctx), by_lu ? DAGBLAS_SINGULAR : DAGBLAS_NOT_POSITIVE_DEFINITE);
    CHECK_EQUAL(s->info, FLAW);
    drop_if(is_kept, s);
    CHECK_SAME(s->b, b, ELEMENTS);
    free(a), free(b);
}

static void fail_posv(equations *s, bool is_kept)
{
    fail_a_solver(s, is_kept, false);
}

static void fail_gesv(equations *s, bool is_kept)
{
    fail_a_solver(s, is_kept, true);
}

static void a_failed_solver_leaves_b(void)
{
    in_each_form(fail_posv);
    in_each_form(fail_gesv);
}

static void read_after_singular(equations *s, bool is_kept)
{
    make_singular(s, FLAW);
    double *factors = new_matrix(N, 3), *a = new_copy(s->a, N), norm = 0;
    keep_if(is_kept, s);
    dagblas_request *copy = NULL, *last = NULL;
    int64_t info_of_inverse = -1;
    CHECK_OK(dagblas_dgetrf(s->ctx, COLUMNS, N, N, s->a, N, s->pivots, &s->info, NULL));
    CHECK_OK(dagblas_dcopy_matrix(s->ctx, COLUMNS, N, N, s->a, N, factors, N, &copy));
    CHECK_OK(dagblas_dgetri(s->ctx, COLUMNS, N, s->a, N, s->pivots, &info_of_inverse, NULL));
    CHECK_OK(dagblas_dnrm2(s->ctx, N, s->a, 1, &norm, &last));
    CHECK_OK(dagblas_wait(&copy));
    CHECK_STATUS(dagblas_wait(&last), DAGBLAS_SINGULAR);
    CHECK(s->info == FLAW && info_of_inverse == FLAW);

    CHECK_OK(dagblas_dgesv(s->ctx, COLUMNS, N, N, a, N, s->pivots, s->b, N, NULL, NULL));
    CHECK_OK(dagblas_dnrm2(s->ctx, N, s->b + ELEMENTS - N, 1, &norm, &last));
    CHECK_STATUS(dagblas_wait(&last), DAGBLAS_SINGULAR);
    drop_if(is_kept, s);
    CHECK_SAME(s->a, factors, ELEMENTS);
    free(factors), free(a);
}

static void singular_factors_are_valid_but_their_inverse_is_not(void)
{
    in_each_form(read_after_singular);
}

static void factor_spoiled(equations *s, bool is_kept)
{
    keep_if(is_kept, s);
    dagblas_request *request = NULL;
    spoil(s->ctx, square(s->a, N), NULL);
    CHECK_OK(dagblas_dgesv(s->ctx, COLUMNS, N, N, s->a, N, s->pivots, s->b, N, &s->info, &request));
    CHECK_STATUS(dagblas_wait(&request), DAGBLAS_HOST_TASK_FAILED);
    spoil(s->ctx, square(s->a, N), NULL);
    CHECK_OK(potrf(s, &request));
    CHECK_STATUS(dagblas_wait(&request), DAGBLAS_HOST_TASK_FAILED);
    drop_if(is_kept, s);
}

static void an_earlier_error_keeps_its_name(void)
{
    in_each_form(factor_spoiled);
}

/* More verdicts are due at once than a device has room to read back. */
static void many_calls_fail_each_for_itself(void)
{
    enum { CALLS = 1200 };
    static double a[CALLS][4];
    static int64_t infos[CALLS];
    static dagblas_request *requests[CALLS];
    for (int i = 0; i < CALLS; i++) {
        memcpy(a[i], (double[]){i % 5 == 1 ? -4 : 4, 2, 2, i % 5 == 3 ? 1 : 5}, sizeof a[i]);
        infos[i] = -1;
    }
    const dagblas_region all = dagblas_vector(DAGBLAS_DOUBLE, (int64_t)4 * CALLS, a, 1);
    hold(NULL, all, DAGBLAS_READ_WRITE);
    for (int i = 0; i < CALLS; i++)
        CHECK_OK(dagblas_dpotrf(NULL, COLUMNS, DAGBLAS_LOWER, 2, a[i], 2, &infos[i], &requests[i]));
    CHECK_OK(dagblas_release(NULL, all));
    for (int i = 0; i < CALLS; i++) {
        const int64_t info = i % 5 == 1 ? 1 : i % 5 == 3 ? 2 : 0;
        CHECK_STATUS(dagblas_wait(&requests[i]),
                     info ? DAGBLAS_NOT_POSITIVE_DEFINITE : DAGBLAS_SUCCESS);
        CHECK(infos[i] == info && (info != 0 || a[i][3] == 2));
    }
}

int main(int argc, char **argv)
{
    static const test_case cases[] = {
        TEST_CASE(calls_chain_without_a_wait),
        TEST_CASE(large_kept_systems_are_solved),
        TEST_CASE(columns_may_lie_far_apart),
        TEST_CASE(a_failed_factor_fails_only_its_readers),
        TEST_CASE(a_failed_solver_leaves_b),
        TEST_CASE(singular_factors_are_valid_but_their_inverse_is_not),
        TEST_CASE(an_earlier_error_keeps_its_name),
        TEST_CASE(many_calls_fail_each_for_itself)};
    CHECK_OK(dagblas_init());
    const int result = test_main(argc, argv, cases, COUNT_OF(cases));
    CHECK(cpu_is_listed() || totals_now().cpu_tasks == 0);
    CHECK_OK(dagblas_finalize());
    return result;
}
