/* Points one library's calls of a function at another function, by rewriting the address that the
 * dynamic linker has given it. No other library's calls change. */
#ifndef DGB_RUNTIME_BASE_REDIRECT_H
#define DGB_RUNTIME_BASE_REDIRECT_H

#include <stdbool.h>

#include "common/machine/symbol.h"

typedef struct dgb_redirection {
    const char *symbol;
    dgb_function *replacement;
    /* While it lasts. */
    dgb_function **slot, *original;
    bool is_read_only;
} dgb_redirection;

/* clang-format off */
#define DGB_INSTEAD_OF(name, function) {.symbol = #name, .replacement = (dgb_function *)(function)}
/* clang-format on */

/* Makes all of them last, or none: false if the library lacks one of the imports, or the system
 * forbids the write. `library` is how its file's name begins. No other thread may be in it. */
bool dgb_redirect(const char *library, dgb_redirection *redirections, size_t count);

/* Does nothing to those that do not last. */
void dgb_redirect_back(dgb_redirection *redirections, size_t count);

#endif
