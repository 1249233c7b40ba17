/* What a symbol would have meant to a caller if the drop-in were not there. The loader looks in the
 * global scope first. For a library that dlopen has brought in, it then looks in the library that
 * dlopen was asked for, and in all that this one needs, breadth first. */
#ifndef DGB_COMPAT_BLAS_SCOPE_H
#define DGB_COMPAT_BLAS_SCOPE_H

#include "common/machine/elf.h"
#include "common/machine/symbol.h"

typedef struct dgb_binding {
    dgb_elf_span callers; /* the addresses for which it holds */
    bool links_drop_in;   /* the caller is the drop-in, or names it among the libraries it needs */
    void *library;        /* a handle that is open; NULL if there is no such function */
    dgb_function *function;
} dgb_binding;

dgb_binding dgb_bind(const void *caller, const char *symbol);

/* A wrapper that ends in a jump to the routine, and a call through libffi, leave the return address
 * of a library that has no BLAS. For these, this takes the first BLAS that any library needs. */
dgb_binding dgb_bind_or_guess(const void *caller, const char *symbol);

#endif
