/* Run with DAGBLAS_CHECK=1: programs that break the rules of lending and keeping are told so. That
 * a correct program is never accused is shown by the property test under the same variable. */
#include <math.h>
#include <string.h>

#include "tests/runtime/support.h"

#define CHANGED DAGBLAS_BORROWED_MEMORY_CHANGED

static void check_message_has(const char *call, const char *operand)
{
    const char *message = dagblas_last_error();
    CHECK_THAT(strstr(message, call) && strstr(message, operand), "the message is: %s", message);
}

static void a_changed_input_is_named(void)
{
    product p = product_open(12, 5);
    dagblas_request *request;
    hold(p.ctx, square(p.c, 12), DAGBLAS_READ);
    CHECK_OK(dagblas_dgemm(p.ctx, DAGBLAS_ROW_MAJOR, DAGBLAS_NO_TRANS, DAGBLAS_NO_TRANS, 12, 12, 12,
                           1, p.a, 12, p.b, 12, 1, p.c, 12, &request));
    p.b[77] = -p.b[77] - 1;
    CHECK_OK(dagblas_release(p.ctx, square(p.c, 12)));
    CHECK_STATUS(dagblas_wait(&request), CHANGED);
    check_message_has("dagblas_dgemm", "changed b,");
    memcpy(p.expected, p.c, (size_t)bytes_of(12));
    product_close(&p);
}

static void changed_kept_memory_is_found_at_its_next_use(void)
{
    product p = product_open(12, 5);
    dagblas_request *request;
    CHECK_OK(dagblas_keep(p.ctx, square(p.a, 12), 0));
    CHECK_OK(dagblas_keep(p.ctx, square(p.c, 12), 0));
    product_add(&p, NULL);
    CHECK_OK(dagblas_sync(p.ctx));

    hold(p.ctx, square(p.a, 1), DAGBLAS_READ_WRITE);
    p.a[0] += 1;
    CHECK_OK(dagblas_release(p.ctx, square(p.a, 1)));
    product_add(&p, NULL);
    CHECK_OK(dagblas_sync(p.ctx));

    double dot;
    p.a[100] += 1;
    CHECK_OK(dagblas_ddot(p.ctx, 12, p.b, 1, p.a + 96, 1, &dot, &request));
    CHECK_STATUS(dagblas_wait(&request), CHANGED);
    check_message_has("dagblas_ddot", "changed y,");

    p.c[143] += 1;
    CHECK_OK(dagblas_drop(p.ctx, square(p.c, 12), &request));
    CHECK_STATUS(dagblas_wait(&request), CHANGED);
    check_message_has("dagblas_drop", "changed the region");
    p.c[143] = p.expected[143];
    product_close(&p);
}

/* On the CPU they are not stale, as it works in the program's memory. */
static void stale_bytes_of_a_kept_output_are_nan(void)
{
    const bool is_stale = !cpu_is_listed();
    product p = product_open(12, 5);
    dagblas_request *request;
    CHECK_OK(dagblas_keep(p.ctx, square(p.a, 12), 0));
    CHECK_OK(dagblas_keep(p.ctx, square(p.c, 12), 0));
    for (int round = 0; round < 2; round++) {
        product_add(&p, &request);
        CHECK_OK(dagblas_wait(&request));
        for (int i = 0; i < 144; i++)
            CHECK(!isnan(p.a[i]) && (is_stale ? isnan(p.c[i]) : p.c[i] == p.expected[i]));
    }
    hold(p.ctx, square(p.c, 12), DAGBLAS_READ);
    CHECK_SAME(p.c, p.expected, 144);
    CHECK_OK(dagblas_release(p.ctx, square(p.c, 12)));
    product_add(&p, NULL);
    product_close(&p);
}

static void the_other_triangle_gets_no_poison(void)
{
    const float a[] = {1, 2};
    float c[] = {0, 0, 7, 0};
    const dagblas_region region = dagblas_matrix(DAGBLAS_FLOAT, DAGBLAS_COL_MAJOR, 2, 2, c, 2);
    CHECK_OK(dagblas_keep(NULL, region, 0));
    CHECK_OK(dagblas_ssyrk(NULL, DAGBLAS_COL_MAJOR, DAGBLAS_LOWER, DAGBLAS_NO_TRANS, 2, 1, 1, a, 2,
                           0, c, 2, NULL));
    CHECK_OK(dagblas_sync(NULL));
    CHECK(c[2] == 7 && (cpu_is_listed() || (isnan(c[0]) && isnan(c[1]) && isnan(c[3]))));
    CHECK_OK(dagblas_drop(NULL, region, NULL));
    CHECK_OK(dagblas_sync(NULL));
    CHECK(c[0] == 1 && c[1] == 2 && c[2] == 7 && c[3] == 4);
}

int main(int argc, char **argv)
{
    static const test_case cases[] = {
        TEST_CASE(a_changed_input_is_named),
        TEST_CASE(changed_kept_memory_is_found_at_its_next_use),
        TEST_CASE(stale_bytes_of_a_kept_output_are_nan),
        TEST_CASE(the_other_triangle_gets_no_poison),
    };
    return test_main(argc, argv, cases, COUNT_OF(cases));
}
