/* A library under test, ours or a peer, used in one way. */
#ifndef DGB_BENCH_LIBRARY_H
#define DGB_BENCH_LIBRARY_H

#include "call.h"
#include "solver.h"
#include "space.h"

#include <dagblas/status.h>

/* Each library reads the members that apply to it. */
typedef struct setting {
    const char *workers; /* NULL for the default */
    int64_t tile, block, chunks;
    dagblas_math_mode math;
} setting;

/* One library at work on one problem. */
typedef struct trial {
    const problem *problem;
    setting setting;
    void *function;
    void *const *arrays; /* of the call at hand */
    call call;
} trial;

/* The functions that return bool complain when they fail. */
typedef struct library {
    const char *name;
    unsigned places; /* a bit for each data_place that it is timed on */
    bool is_on_cpu;
    bool has_fortran_pivots; /* and indices: ints that count from 1 */
    /* Optional: false of a problem that this way of using the library is not meant for. */
    bool (*suits)(const problem *p);
    /* Loads and starts it, once. Returns NULL, or why it cannot be used. */
    const char *(*open)(void);
    /* The routine, or NULL if the library lacks it. */
    void *(*find)(const problem *p);
    space *(*memory)(const problem *p);

    /* Between begin and end, any number of calls are submitted and waited for, on the clock. */
    bool (*begin)(trial *t);
    bool (*submit)(trial *t);
    bool (*wait)(trial *t); /* NULL if submit blocks */
    bool (*end)(trial *t);  /* may be NULL */
    /* Of a library that factors on a device: starts to copy the original to the operand, off the
     * clock. */
    bool (*restore)(trial *t, operand_name name);
    /* Optional: keeps calls from starting, or lets them go. */
    bool (*hold)(trial *t, bool held);
    const solver_routines *solver; /* or NULL */
} library;

extern const library our_runtime, our_kernels;
extern const library cublas, cublas_with_copies, cublas_on_streams, cublas_xt, clblast, system_blas;
extern const library cusolver, cusolver_with_copies;

enum { PEERS = 8 };
extern const library *const peers[PEERS];

/* The tasks that our runtime has given to OpenCL devices so far. */
int64_t our_device_tasks(void);

/* Opens it at the first call, and gives the same answer from then on. */
const char *library_open(const library *l);

/* Of an open library. */
bool library_has_routine(const library *l, const problem *p);

/* Complains of any error. */
bool status_ok(dagblas_status status);

/* The first of these shared libraries that loads, or NULL. The list ends with NULL. */
void *load_first(const char *const *names);

/* The symbol with this formatted name, or NULL. */
__attribute__((format(printf, 2, 3))) void *find_symbol(void *handle, const char *format, ...);

/* Sets a function pointer, given its address. False if there is no such symbol. */
bool bind_symbol(void *handle, const char *name, void *function_pointer);

/* The name as cuBLAS and CLBlast spell it, such as "Dgemm" or "DgemmStridedBatched". */
routine_name capitalized_name(const problem *p);

#endif
