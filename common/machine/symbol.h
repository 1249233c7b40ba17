/* Functions by name. */
#ifndef DGB_COMMON_MACHINE_SYMBOL_H
#define DGB_COMMON_MACHINE_SYMBOL_H

#include <dlfcn.h>
#include <string.h>

/* To be cast to its real type. */
typedef void dgb_function(void);

/* Goes through memcpy, as ISO C has no cast from an object pointer to a function pointer. */
static inline dgb_function *dgb_function_of(void *library, const char *symbol)
{
    void *address = dlsym(library, symbol);
    dgb_function *function;
    memcpy((void *)&function, (const void *)&address, sizeof function);
    return function;
}

#endif
