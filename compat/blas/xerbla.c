#include "compat/blas/xerbla.h"

#include <limits.h>
#include <stdarg.h>
#include <stdio.h>

#include "compat/blas/letters.h"
#include "compat/blas/route.h"
#include "compat/blas/scope.h"
#include "compat/blas/system_library.h"

enum { NAME_BYTES = 33, MESSAGE_BYTES = 2048, SHORTEST_FORTRAN_NAME = 6 };

/* ---- The handlers, which a program may replace with its own ---- */

/* The reference CBLAS tells a handler through these that a position is that of a Fortran call made
 * for a C one, and whether that call was transposed. */
DAGBLAS_API int CBLAS_CallFromC, RowMajorStrg;

typedef void fortran_handler(const char *name, const int *position, size_t name_length);
/* A library with 64-bit integers reads all of the position. */
typedef void c_handler(int64_t position, const char *name, const char *format, ...);

static void print_position(int position, const char *name, size_t name_length)
{
    if (position != 0)
        fprintf(stderr, "Parameter %d to routine %.*s was incorrect\n", position, (int)name_length,
                name);
}

/* The handler that the caller would have reached without us. It may be in a module that was loaded
 * later, as NumPy's are, and it need not return. */
static dgb_function *hidden_handler(const void *caller, const char *symbol, bool *is_for_us)
{
    const dgb_binding binding = dgb_bind(caller, symbol);
    if (binding.library)
        dlclose(binding.library);
    *is_for_us = binding.links_drop_in;
    return binding.function;
}

/* The system's own is only for illegal arguments. */
static void pass_on(const char *name, const int *position, size_t name_length)
{
    bool is_for_us;
    dgb_function *next = hidden_handler(__builtin_return_address(0), "xerbla_", &is_for_us);
    if (!next && *position != 0)
        next = dgb_system_find("xerbla_");
    if (next)
        ((fortran_handler *)next)(name, position, name_length);
    else
        print_position(*position, name, name_length);
}

DAGBLAS_API fortran_handler xerbla_ __attribute__((weak, alias("pass_on")));

DAGBLAS_API void xerbla_array_(const char *letters, const int *count, const int *position)
{
    bool is_for_us;
    dgb_function *next = hidden_handler(__builtin_return_address(0), __func__, &is_for_us);
    if (next && !is_for_us) {
        ((__typeof__(xerbla_array_) *)next)(letters, count, position);
        return;
    }
    char name[NAME_BYTES];
    snprintf(name, sizeof name, "%-*.*s", NAME_BYTES - 1,
             *count < 0 ? 0 : (*count < NAME_BYTES ? *count : NAME_BYTES - 1), letters);
    xerbla_(name, position, NAME_BYTES - 1);
}

/* Our own returns, as OpenBLAS does after an illegal argument; the reference's would exit. */
DAGBLAS_API __attribute__((weak)) void cblas_xerbla(int position, const char *name,
                                                    const char *format, ...)
{
    char message[MESSAGE_BYTES];
    va_list details;
    va_start(details, format);
    vsnprintf(message, sizeof message, format, details);
    va_end(details);
    bool is_for_us;
    dgb_function *next = hidden_handler(__builtin_return_address(0), __func__, &is_for_us);
    if (next && !is_for_us) {
        ((c_handler *)next)(position, name, "%s", message);
        return;
    }
    print_position(position, name, strlen(name));
    fputs(message, stderr);
}

/* ---- Calling them ---- */

/* The argument whose place it may take in a row-major call. */
static int partner_of(int argument)
{
    static const int pairs[][2] = {{DGB_ARG_M, DGB_ARG_N},
                                   {DGB_ARG_KL, DGB_ARG_KU},
                                   {DGB_ARG_LDA, DGB_ARG_LDB},
                                   {DGB_ARG_INCX, DGB_ARG_INCY}};
    for (size_t i = 0; i < sizeof pairs / sizeof *pairs; i++)
        for (int side = 0; side < 2; side++)
            if (pairs[i][side] == argument)
                return pairs[i][1 - side];
    return argument;
}

/* The lowest Fortran position of a fault, after the `mirrored` pairs have traded places. */
static int first_position(const dgb_blas_family *family, unsigned faults, unsigned mirrored)
{
    int first = INT_MAX;
    for (int argument = 0; argument < DGB_BLAS_ARGUMENTS; argument++) {
        const int place = mirrored & DGB_BIT(argument) ? partner_of(argument) : argument;
        if (faults & DGB_BIT(argument) && family->position[place] < first)
            first = family->position[place];
    }
    return first;
}

int dgb_blas_first_fault(const dgb_blas_call *call, unsigned faults)
{
    return first_position(call->family, faults, 0);
}

static void report_to_fortran(const char *routine, int position)
{
    char name[NAME_BYTES];
    snprintf(name, sizeof name, "%-*s", SHORTEST_FORTRAN_NAME, routine);
    for (char *letter = name; *letter; letter++)
        *letter = (char)dgb_capital(*letter);
    _Alignas(int64_t) const int in_either_width[2] = {position};
    xerbla_(name, in_either_width, strlen(name));
}

static void report_to_c(const char *routine, int position)
{
    char name[NAME_BYTES];
    snprintf(name, sizeof name, "cblas_%s", routine);
    RowMajorStrg = 0;
    cblas_xerbla(position, name, "");
}

/* The reference CBLAS checks only the options. The sizes are left to the Fortran routine, whose
 * xerbla calls cblas_xerbla unless the program has replaced it. */
void dgb_blas_refuse(dgb_blas_call *call, unsigned faults)
{
    call->outcome = DGB_NO_RESULT;
    call->is_settled = true;
    const dgb_blas_routine *routine = call->route->entry->routine;
    const dgb_blas_family *family = call->family;
    const unsigned options = DGB_BIT(DGB_ARG_LAYOUT) | DGB_BIT(DGB_ARG_SIDE) |
                             DGB_BIT(DGB_ARG_UPLO) | DGB_BIT(DGB_ARG_TRANSA) |
                             DGB_BIT(DGB_ARG_TRANSB) | DGB_BIT(DGB_ARG_DIAG);
    const bool has_illegal_option = (faults & options) != 0;
    if (routine->from == DGB_FORTRAN) {
        report_to_fortran(routine->name, dgb_blas_first_fault(call, faults));
    } else if (has_illegal_option || xerbla_ == pass_on) {
        report_to_c(routine->name, dgb_blas_first_fault(call, faults) + 1);
    } else {
        const bool is_row_major = call->layout == DAGBLAS_ROW_MAJOR;
        CBLAS_CallFromC = 1;
        RowMajorStrg = is_row_major;
        report_to_fortran(routine->name,
                          first_position(family, faults, is_row_major ? family->mirrored : 0));
        CBLAS_CallFromC = RowMajorStrg = 0;
    }
}

/* Only cblas_xerbla takes text, so it also speaks for the default xerbla_. */
void dgb_blas_report_failure(const dgb_blas_call *call)
{
    const dgb_blas_entry *entry = call->route->entry;
    const dgb_blas_routine *routine = entry->routine;
    if (routine->from == DGB_CBLAS || xerbla_ == pass_on)
        cblas_xerbla(0, entry->symbol, "dagblas_blas: %s has no result: %s\n", entry->symbol,
                     call->failure);
    if (routine->from == DGB_FORTRAN)
        report_to_fortran(routine->name, 0);
}
