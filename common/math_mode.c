#include "common/math_mode.h"

#include "common/message.h"
#include "common/type.h"
#include "common/variables.h"

/* The names end with NULL, and the first is the default. */
static dagblas_status read_name(const char *variable, const char *const *names,
                                const char *expected, int *index)
{
    const dgb_text value = dgb_variable(variable);
    for (*index = 0; names[*index]; ++*index)
        if (value.size == 0 || dgb_text_is(value, names[*index]))
            return DAGBLAS_SUCCESS;
    return DGB_FAIL(DAGBLAS_INVALID_ENVIRONMENT, "%s is \"%.*s\", but must be %s", variable,
                    (int)dgb_min((int64_t)value.size, DGB_MESSAGE_BYTES / 2), value.start,
                    expected);
}

dagblas_status dgb_read_math_mode(dagblas_math_mode *mode)
{
    static const char *const names[] = {[DAGBLAS_MATH_IEEE] = "ieee",
                                        [DAGBLAS_MATH_SPLIT_FLOAT] = "split",
                                        [DAGBLAS_MATH_EMULATED] = "emulated",
                                        NULL};
    int index;
    DGB_TRY(read_name("DAGBLAS_MATH", names, "ieee, split or emulated", &index));
    *mode = (dagblas_math_mode)index;
    return DAGBLAS_SUCCESS;
}

dagblas_status dgb_read_emulation_choice(bool *is_forced)
{
    static const char *const names[] = {"auto", "always", NULL};
    int index;
    DGB_TRY(read_name("DAGBLAS_EMULATE", names, "auto or always", &index));
    *is_forced = index == 1;
    return DAGBLAS_SUCCESS;
}
