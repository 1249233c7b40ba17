#include "common/kernel_choice.h"

#include <stdlib.h>
#include <string.h>

#include "common/message.h"

dagblas_status dgb_read_kernel_choice(bool *only_portable)
{
    const char *wish = getenv("DAGBLAS_KERNELS");
    *only_portable = wish && strcmp(wish, "portable") == 0;
    if (wish && *wish && !*only_portable && strcmp(wish, "auto") != 0)
        return DGB_FAIL(DAGBLAS_INVALID_ENVIRONMENT,
                        "DAGBLAS_KERNELS is \"%.100s\", but must be auto or portable", wish);
    return DAGBLAS_SUCCESS;
}
