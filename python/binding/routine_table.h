/* Every routine of dagblas.h behind one signature. generated/routine_table.c has the rows. */
#ifndef DGB_PYTHON_BINDING_ROUTINE_TABLE_H
#define DGB_PYTHON_BINDING_ROUTINE_TABLE_H

#include "dagblas.h"

#ifdef __cplusplus
extern "C" {
#endif

/* Each member is named by its letter in a routine's `arguments`. */
typedef union dgb_argument {
    int64_t i; /* a size or an option */
    float s;
    double d;
    float c[2];
    double z[2];
    void *p;
} dgb_argument;

typedef struct dgb_routine {
    const char *name;
    const char *arguments; /* a letter for each, without the context and the request */
    dagblas_status (*call)(dagblas_context *, const dgb_argument *, dagblas_request **);
} dgb_routine;

extern const dgb_routine dgb_routines[];
extern const size_t dgb_routine_count;

#ifdef __cplusplus
}
#endif

#endif
