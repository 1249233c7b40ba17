/* A call put together at run time, with libffi. All BLAS libraries take a routine's parameters in
 * the same order and differ only in how each is passed. So one description of each routine and one
 * convention for each library stand in for some 300 prototypes, and no peer is needed to build. */
#ifndef DGB_BENCH_CALL_H
#define DGB_BENCH_CALL_H

#include "problem.h"

#include <ffi.h>

typedef enum scalar_passing { BY_ADDRESS, REAL_BY_VALUE, ALL_BY_VALUE } scalar_passing;

typedef enum result_passing { RESULT_LAST, RESULT_AFTER_SIZE, REAL_RESULT_RETURNED } result_passing;

typedef struct convention {
    scalar_passing scalars;
    result_passing result;
    bool wide_sizes;        /* 64 bits, not int */
    bool cuda_flags;        /* no layout, and cuBLAS's constants, not CBLAS's */
    bool array_offsets;     /* an offset follows each array */
    bool half_tags;         /* CUDA's constant for half follows each array */
    bool lists_members;     /* the arrays of a batch are lists of addresses, with no strides */
    bool out_of_place_trmm; /* its output comes twice */
} convention;

enum { MAX_ARGUMENTS = 32 };

/* It points into itself, so it stays where it was begun. */
typedef struct call {
    void (*function)(void);
    ffi_cif interface;
    ffi_type *return_type;
    void *returned_result; /* where the return value goes, if it is not a status */
    unsigned count;
    ffi_type *types[MAX_ARGUMENTS];
    void *addresses[MAX_ARGUMENTS];
    union argument {
        int narrow;
        int64_t wide;
        const void *pointer;
    } values[MAX_ARGUMENTS];
    int scalar_count;
    union scalar {
        float in_float[2];
        _Alignas(16) double in_double[2]; /* as cuDoubleComplex is, which cuBLAS relies on */
    } scalars[2];
    int array_count;
    struct array_argument {
        unsigned position;
        operand_name name;
    } arrays[OPERANDS + 1];
} call;

/* Begin, add the arguments in order, and finish. Then it can be made any number of times. */
void call_begin(call *c, void *function);
void call_add_int(call *c, int value);
void call_add_pointer(call *c, const void *value);
void call_add_problem(call *c, const convention *style, const problem *p,
                      void *const arrays[OPERANDS]);
bool call_finish(call *c);

/* Gives a finished call other arrays. */
void call_move(call *c, void *const arrays[OPERANDS]);

/* Returns the function's int status. That means nothing if the function has none. */
int call_make(call *c);

#endif
