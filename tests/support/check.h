/* Assertions and a list of named cases. A failed check, on any thread, prints where and why and
 * ends the program. */
#ifndef DGB_TESTS_SUPPORT_CHECK_H
#define DGB_TESTS_SUPPORT_CHECK_H

#include "dagblas/status.h"

#define COUNT_OF(array) (sizeof(array) / sizeof((array)[0]))

_Noreturn void test_fail(const char *file, int line, const char *format, ...)
    __attribute__((format(printf, 3, 4)));

#define FAIL(...) test_fail(__FILE__, __LINE__, __VA_ARGS__)

/* CHECK_THAT(error < bound, "the error is %g", error) */
#define CHECK_THAT(condition, ...) ((condition) ? (void)0 : FAIL(__VA_ARGS__))

#define CHECK(condition) CHECK_THAT(condition, "%s is false", #condition)

/* For integers of any type. */
#define CHECK_EQUAL(actual, expected) \
    test_check_equal(__FILE__, __LINE__, #actual, (int64_t)(actual), (int64_t)(expected))

/* For a dagblas call; a failure shows dagblas_last_error. */
#define CHECK_STATUS(call, expected) test_check_status(__FILE__, __LINE__, #call, call, expected)
#define CHECK_OK(call) test_check_status(__FILE__, __LINE__, #call, call, DAGBLAS_SUCCESS)

void test_check_equal(const char *file, int line, const char *text, int64_t actual,
                      int64_t expected);

/* Inline, so that only programs that use it need the library. */
static inline void test_check_status(const char *file, int line, const char *text,
                                     dagblas_status actual, dagblas_status expected)
{
    if (actual != expected)
        test_fail(file, line, "%s gave status %d, not %d: %s", text, (int)actual, (int)expected,
                  actual == DAGBLAS_SUCCESS ? "no error" : dagblas_last_error());
}

/* Says why a case cannot run on this machine; the caller then returns. Where all tests are required
 * (DAGBLAS_TEST_REQUIRE_ALL=1), it is a failure instead. */
#define SKIP(reason) test_skip(__FILE__, __LINE__, reason)
void test_skip(const char *file, int line, const char *reason);

/* The same for a case that needs double precision, which a set-up may excuse even there
 * (DAGBLAS_TEST_MAY_LACK_DOUBLES=1). */
#define SKIP_FOR_LACK_OF_DOUBLES(what) test_skip_doubles(__FILE__, __LINE__, what)
void test_skip_doubles(const char *file, int line, const char *what);

/* Zeroed memory for `count` items, to be freed with free. Never NULL. */
void *test_allocate(int64_t count, size_t size) __attribute__((returns_nonnull, malloc));

typedef struct test_case {
    const char *name;
    void (*run)(void);
} test_case;

/* clang-format off */
#define TEST_CASE(function) {#function, function}
/* clang-format on */

/* Runs the cases whose names contain one of the program's arguments, or all if it has none, and
 * returns main's result. An argument that matches no case is a failure. */
int test_main(int argc, char **argv, const test_case *cases, size_t count);

#endif
