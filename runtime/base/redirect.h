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

/* `library` is how its file's name begins, and no other thread may be in it. False, with nothing
 * changed, if it does not import the symbol or the system forbids the write. */
bool dgb_redirect(const char *library, dgb_redirection *redirection);

/* Does nothing to one that does not last. */
void dgb_redirect_back(dgb_redirection *redirection);

#endif
