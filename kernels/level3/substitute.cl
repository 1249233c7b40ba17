/* Forward substitution through a small triangle in local memory, a work-item to a column of b. */
#include "core/quotient.cl"
#include "level3/panel.cl"

#define CHUNK 16 /* the triangle's order */
#define PADDING 4 /* of a line of local memory: it spreads four lines over all banks */
#define B_PITCH (COLS + PADDING)

typedef struct {
    number value[CHUNK], reciprocal[CHUNK];
} chunk_diagonal;

/* Returns false, with b unchanged, if it met an unsafe reciprocal or a number that is not finite.
 * Either reaches the last row, so one test there keeps all tests off the critical path. */
INLINE bool substitute_by_reciprocals(local const number *a, int a_pitch,
                                      local const chunk_diagonal *diagonal, local number *b)
{
    number x[CHUNK];
    UNROLL for (int i = 0; i < CHUNK; i++)
        x[i] = b[i * B_PITCH];
    UNROLL for (int k = 0; k < CHUNK; k++) {
        x[k] = quotient(x[k], diagonal->value[k], diagonal->reciprocal[k]);
        UNROLL for (int i = 0; i < CHUNK; i++)
            if (i > k)
                x[i] = mul_add(-a[i + k * a_pitch], x[k], x[i]);
    }
    if (!is_finite(x[CHUNK - 1]))
        return false;
    UNROLL for (int i = 0; i < CHUNK; i++)
        b[i * B_PITCH] = x[i];
    return true;
}

/* Element (i, k) below the diagonal is a[i + k * a_pitch]. The solution replaces the column b,
 * whose rows are B_PITCH apart. */
INLINE void substitute(local const number *a, int a_pitch, local const chunk_diagonal *diagonal,
                       local number *b)
{
    if (substitute_by_reciprocals(a, a_pitch, diagonal, b))
        return;
    _Pragma("unroll 1") for (int i = 0; i < CHUNK; i++) {
        number x = b[i * B_PITCH];
        _Pragma("unroll 1") for (int k = 0; k < i; k++)
            x = mul_add(-a[i + k * a_pitch], b[k * B_PITCH], x);
        b[i * B_PITCH] = divide(x, diagonal->value[i]);
    }
}
