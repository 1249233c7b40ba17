#include "common/kernel_choice.h"

#include "common/message.h"
#include "common/variables.h"

dagblas_status dgb_read_kernel_choice(bool *only_portable)
{
    const dgb_text wish = dgb_variable("DAGBLAS_KERNELS");
    *only_portable = wish.size > 0 && dgb_text_is(wish, "portable");
    if (wish.size > 0 && !*only_portable && !dgb_text_is(wish, "auto"))
        return DGB_FAIL(DAGBLAS_INVALID_ENVIRONMENT,
                        "DAGBLAS_KERNELS is \"%.*s\", but must be auto or portable", (int)wish.size,
                        wish.start);
    return DAGBLAS_SUCCESS;
}
