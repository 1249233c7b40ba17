#include "common/gateway.h"

#include <string.h>

#include "common/message.h"

_Static_assert(DGB_MESSAGE_BYTES == 2048, "libraries of all builds write to each other's buffers");

dagblas_status dgb_check_gateway(const char *user, const char *version, const char *provider,
                                 const void *(*get_table)(void))
{
    const char *found = get_table ? *(const char *const *)get_table() : NULL;
    if (found && strcmp(found, version) == 0)
        return DAGBLAS_SUCCESS;
    return dgb_refuse_builds(user, version, provider, found);
}

dagblas_status dgb_refuse_builds(const char *user, const char *user_version, const char *provider,
                                 const char *provider_version)
{
    return DGB_FAIL(DAGBLAS_START_FAILED,
                    "%s (%s) and %s (%s) come from different builds of dagblas; install both from "
                    "one, and check which copies the program loads",
                    user, user_version ? user_version : "release 0.1", provider,
                    provider_version ? provider_version : "release 0.1");
}
