/* What every GEMM kernel shares: its parameters, which block of C a work-group computes, and how a
 * finished sum enters C.
 *
 * A work-group computes BM x BN elements of C, BK deep at a time. The grid is blocks of C by slices
 * of k by problems of a batch. */

#define UNROLL _Pragma("unroll")
#define KEEP_LOOP _Pragma("unroll 1")

/* The host's dgb_gemm_shape. */
typedef struct {
    long m, n, k, slice_depth;
    long offset[3], ld[3];
    long along_k[2];
    long conjugate_b, conjugate_sum;
    long part, is_hermitian;
    long terms, mirrored_operand;
} gemm_shape;

/* The host's dgb_gemm_terms: which terms a block takes, by where it meets the diagonal of the
 * mirrored operand. For those on the diagonal, that operand holds just the squares there. */
#define ALL_TERMS 0
#define BEFORE_DIAGONAL 1
#define ON_DIAGONAL 2
#define AFTER_DIAGONAL 3

/* The sums over slices of k stay in float until they have been added up. */
#if IS_HALF && defined(SLICED)
typedef float result;
#define load_result(array, index) ((array)[index])
#define store_result(array, index, value) ((array)[index] = (value))
#else
typedef element result;
#define load_result load
#define store_result store
#endif

#define GEMM_PARAMETERS                                                                         \
    const gemm_shape shape, global const element *restrict a, global const element *restrict b, \
        global result *c, const number alpha, const number beta, global const uchar *skipped,   \
        BATCH_PARAMETERS

typedef struct {
    global const element *input[2]; /* the first element that the block needs of A and of B */
    long input_ld[2];
    int extent[2]; /* the block's rows and columns that lie inside C */
    long depth;
    global result *c;
    long ldc;
    int diagonal;      /* the diagonal of C is where row - col has this value */
    int least, beyond; /* its referenced part is where least <= row - col < beyond */
    bool is_hermitian, conjugate_sum;
    number alpha, beta;
} block;

/* The blocks that a triangle touches are numbered column by column, as launch.c counts them. */
INLINE uint2 position_in_triangle(bool is_lower, uint block_rows)
{
    uint col = 0, rest = get_group_id(0);
    KEEP_LOOP for (;; col++) {
        const uint first = is_lower ? col * BN / BM : 0;
        const uint end = is_lower ? block_rows : min(((col + 1) * BN + BM - 1) / BM, block_rows);
        if (first + rest < end)
            return (uint2)(first + rest, col);
        rest -= end - first;
    }
}

/* Groups that run together cover a band of block rows, so that they share A and B in the cache. */
INLINE uint2 block_position(long m, long n, long part)
{
    const uint band_height = BM > BN ? 8 : 8 * BN / BM;
    const uint block_rows = (m + BM - 1) / BM, block_cols = (n + BN - 1) / BN;
    if (get_num_groups(0) < block_rows * block_cols)
        return position_in_triangle(part == LOWER, block_rows);
    const uint group = get_group_id(0), band = group / (band_height * block_cols);
    const uint in_band = group - band * band_height * block_cols;
    const uint height = min(band_height, block_rows - band * band_height);
    return (uint2)(band * band_height + in_band % height, in_band / height);
}

INLINE long input_index(bool along_k, long ld, long outer, long depth)
{
    return along_k ? depth + outer * ld : outer + depth * ld;
}

INLINE block find_block(GEMM_PARAMETERS)
{
    const uint2 position = block_position(shape.m, shape.n, shape.part);
    const long row = (long)position.x * BM, col = (long)position.y * BN;
    const long slice = get_group_id(1);
    long start = slice * shape.slice_depth, end = min(start + shape.slice_depth, shape.k);
    long a_start = start, b_start = start;
    if (shape.terms != ALL_TERMS) {
        const bool is_a = shape.mirrored_operand == OPERAND_A;
        const long square = is_a ? row : col, beyond = square + (is_a ? BM : BN);
        if (shape.terms != BEFORE_DIAGONAL)
            start = max(start, shape.terms == ON_DIAGONAL ? square : beyond);
        if (shape.terms != AFTER_DIAGONAL)
            end = min(end, shape.terms == ON_DIAGONAL ? beyond : square);
        a_start = start - (shape.terms == ON_DIAGONAL && is_a ? square : 0);
        b_start = start - (shape.terms == ON_DIAGONAL && !is_a ? square : 0);
    }
    const uint problem = get_group_id(2);
    block own;
    own.input[OPERAND_A] = a + shape.offset[OPERAND_A] + BATCH_SHIFT(OPERAND_A, problem) +
                           input_index(shape.along_k[OPERAND_A], shape.ld[OPERAND_A], row, a_start);
    own.input[OPERAND_B] = b + shape.offset[OPERAND_B] + BATCH_SHIFT(OPERAND_B, problem) +
                           input_index(shape.along_k[OPERAND_B], shape.ld[OPERAND_B], col, b_start);
    own.input_ld[OPERAND_A] = shape.ld[OPERAND_A];
    own.input_ld[OPERAND_B] = shape.ld[OPERAND_B];
    own.extent[OPERAND_A] = min(shape.m - row, (long)BM);
    own.extent[OPERAND_B] = min(shape.n - col, (long)BN);
    /* The results of the slices lie side by side. */
    own.ldc = shape.ld[OPERAND_C];
    own.c = c + shape.offset[OPERAND_C] + BATCH_SHIFT(OPERAND_C, problem) + row +
            (col + slice * shape.n) * own.ldc;
    own.diagonal = clamp(col - row, (long)-BN, (long)BM);
    own.least = shape.part == LOWER ? own.diagonal : -BN;
    own.beyond = shape.part == UPPER ? own.diagonal + 1 : BM;
    own.is_hermitian = shape.is_hermitian;
    own.conjugate_sum = shape.conjugate_sum;
    own.alpha = BATCH_ALPHA(problem, alpha);
    own.beta = BATCH_BETA(problem, beta);
    /* The mere test makes the tiled kernel 8% slower in complex float on Hopper. */
#ifndef NEVER_SKIPS
    if (skipped && skipped[position.x + position.y * ((shape.m + BM - 1) / BM)]) {
        own.alpha = ZERO;
        own.beta = ONE;
    }
#endif
    own.depth = is_zero(own.alpha) ? 0 : max(end - start, 0L);
    return own;
}

#define FIND_BLOCK() find_block(shape, a, b, c, alpha, beta, skipped, batch_table, batch)

INLINE bool has_work(const block *own)
{
    if (own->depth == 0 && is_one(own->beta))
        return false;
    return own->least < BM && own->beyond > 1 - BN;
}

/* Whether an element of the block lies inside C, and in the part of it that is referenced. */
INLINE bool is_touched(const block *own, int row, int col)
{
    return (row < own->extent[OPERAND_A]) & (col < own->extent[OPERAND_B]) &
           ((uint)(row - col - own->least) < (uint)(own->beyond - own->least));
}

/* The new value of an element. `old` is 0 where beta is. */
INLINE number updated(const block *own, int row, int col, number sum, number old)
{
    const bool is_real = IS_COMPLEX && own->is_hermitian && row - col == own->diagonal;
    const number value = scaled(own->alpha, conjugate_if(own->conjugate_sum, sum)) +
                         scaled(own->beta, is_real ? drop_imag(old) : old);
    return is_real ? drop_imag(value) : value;
}

INLINE void update_element(const block *own, int row, int col, number sum)
{
    if (!is_touched(own, row, col))
        return;
    global result *column = own->c + col * own->ldc;
    const number old = is_zero(own->beta) ? ZERO : load_result(column, row);
    store_result(column, row, updated(own, row, col, sum, old));
}
