/* Settings that another library takes only from the environment. The program's values come back
 * afterwards. */
#ifndef DGB_RUNTIME_BASE_OVERRIDE_H
#define DGB_RUNTIME_BASE_OVERRIDE_H

#include <stdbool.h>
#include <stddef.h>

typedef struct dgb_override {
    const char *name, *value; /* NULL unsets it */
    bool yields_to_user;
    const char *before; /* glibc never frees a variable's text */
} dgb_override;

void dgb_overrides_begin(dgb_override *variables, size_t count);
void dgb_overrides_end(const dgb_override *variables, size_t count);

#endif
