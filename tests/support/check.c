#include "tests/support/check.h"

#include <inttypes.h>
#include <stdarg.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

void test_fail(const char *file, int line, const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    printf("%s:%d: FAILED: ", file, line);
    vprintf(format, arguments);
    va_end(arguments);
    printf("\n");
    (void)fflush(stdout);
#ifdef TEST_FAILURES_ABORT
    abort(); /* on which libFuzzer saves the input */
#endif
    /* Exit handlers could wait for the very call that went wrong. */
    _Exit(EXIT_FAILURE);
}

void test_check_equal(const char *file, int line, const char *text, int64_t actual,
                      int64_t expected)
{
    if (actual != expected)
        test_fail(file, line, "%s is %" PRId64 ", not %" PRId64, text, actual, expected);
}

static bool is_on(const char *variable)
{
    const char *value = getenv(variable);
    return value != NULL && strcmp(value, "1") == 0;
}

void test_skip(const char *file, int line, const char *reason)
{
    if (is_on("DAGBLAS_TEST_REQUIRE_ALL"))
        test_fail(file, line, "every case is required, but %s", reason);
    printf("  skipped: %s\n", reason);
}

void test_skip_doubles(const char *file, int line, const char *what)
{
    if (is_on("DAGBLAS_TEST_REQUIRE_ALL") && !is_on("DAGBLAS_TEST_MAY_LACK_DOUBLES"))
        test_fail(file, line, "every case is required, but the device has no doubles for %s", what);
    printf("  skipped: the device has no doubles for %s\n", what);
}

void *test_allocate(int64_t count, size_t size)
{
    void *memory = calloc(count > 0 ? (size_t)count : 1, size);
    CHECK_THAT(memory != NULL, "no memory for %" PRId64 " items of %zu bytes", count, size);
    return memory;
}

static bool is_selected(const char *name, int argc, char **argv)
{
    for (int i = 1; i < argc; i++)
        if (strstr(name, argv[i]) != NULL)
            return true;
    return argc <= 1;
}

int test_main(int argc, char **argv, const test_case *cases, size_t count)
{
    for (int argument = 1; argument < argc; argument++) {
        bool matches = false;
        for (size_t i = 0; i < count; i++)
            matches |= strstr(cases[i].name, argv[argument]) != NULL;
        CHECK_THAT(matches, "no case matches %s", argv[argument]);
    }
    int passed = 0;
    for (size_t i = 0; i < count; i++) {
        if (!is_selected(cases[i].name, argc, argv))
            continue;
        printf("%s\n", cases[i].name);
        (void)fflush(stdout);
        cases[i].run();
        passed++;
    }
    printf("%d cases passed\n", passed);
    return EXIT_SUCCESS;
}
