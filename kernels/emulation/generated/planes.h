/* Generated from tools/generate/emitters/moduli.py; do not edit. */
/* clang-format off */
#define DGB_PLANES_BY_TYPE \
    [DAGBLAS_FLOAT] = 7, \
    [DAGBLAS_DOUBLE] = 14, \
    [DAGBLAS_COMPLEX_FLOAT] = 14, \
    [DAGBLAS_COMPLEX_DOUBLE] = 30
