/* The options of the Fortran BLAS as CBLAS's constants. An illegal letter gives 0. */
#ifndef DGB_COMPAT_BLAS_LETTERS_H
#define DGB_COMPAT_BLAS_LETTERS_H

#include "dagblas/types.h"

/* Conjugation without transposition, which some libraries add: 'R' or CblasConjNoTrans. */
enum { DGB_CONJ_NO_TRANS = 114 };

/* Unlike toupper, it does not depend on the locale. */
static inline int dgb_capital(char letter)
{
    return letter >= 'a' && letter <= 'z' ? letter - 'a' + 'A' : letter;
}

/* The constants of each option are consecutive. */
static inline int dgb_option_of(const char *given, const char *letters, int first)
{
    for (int i = 0; letters[i]; i++)
        if (letters[i] == dgb_capital(*given))
            return first + i;
    return 0;
}

static inline dagblas_transpose dgb_transpose_of(const char *letter)
{
    return (dagblas_transpose)dgb_option_of(letter, "NTCR", DAGBLAS_NO_TRANS);
}

static inline dagblas_uplo dgb_uplo_of(const char *letter)
{
    return (dagblas_uplo)dgb_option_of(letter, "UL", DAGBLAS_UPPER);
}

static inline dagblas_diag dgb_diag_of(const char *letter)
{
    return (dagblas_diag)dgb_option_of(letter, "NU", DAGBLAS_NON_UNIT);
}

static inline dagblas_side dgb_side_of(const char *letter)
{
    return (dagblas_side)dgb_option_of(letter, "LR", DAGBLAS_LEFT);
}

#endif
