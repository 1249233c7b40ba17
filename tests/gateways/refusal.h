/* What a refusal must say. */
#ifndef DGB_TESTS_GATEWAYS_REFUSAL_H
#define DGB_TESTS_GATEWAYS_REFUSAL_H

#include <string.h>

#include "tests/support/check.h"

#ifdef OTHER_IS_RELEASED
#define OTHER_VERSION "release 0.1"
#else
#define OTHER_VERSION "0123456789abcdef"
#endif

static inline void check_refusal(dagblas_status status, const char *culprit)
{
    CHECK_STATUS(status, DAGBLAS_START_FAILED);
    const char *message = dagblas_last_error();
    CHECK_THAT(strstr(message, "different builds") && strstr(message, culprit), "%s", message);
}

/* A member of a table of release 0.1, by its place there. */
typedef void any_function(void);

static inline any_function *member_of(const void *table, int place)
{
    return ((any_function *const *)table)[place];
}

#endif
