/* What every GEMM kernel shares: its parameters, which block of C a work-group computes, and how a
 * finished sum enters C.
 *
 * A work-group computes BM x BN elements of C, BK deep at a time. A problem's jobs are its whole
 * blocks, and then the slices of k of the remaining, cut blocks. The grid is jobs by 1 by
 * problems. */

#define UNROLL _Pragma("unroll")
#define KEEP_LOOP _Pragma("unroll 1")
#define LEAST(x, y) ((x) < (y) ? (x) : (y))
#define MOST(x, y) ((x) > (y) ? (x) : (y))

/* A kernel for any layout learns it from its shape. */
#ifdef A_ALONG_K
#define ALONG_K(operand) ((operand) == OPERAND_A ? A_ALONG_K : B_ALONG_K)
#else
#define ALONG_K(operand) shape.along_k[operand]
#endif

/* The operand that is symmetric or Hermitian, if any. */
#ifndef MIRRORED
#define MIRRORED (-1)
#endif

/* The host's dgb_gemm_shape. */
typedef struct {
    long m, n, k;
    long blocks, whole_blocks, slice_depth, jobs, problems;
    long offset[3], ld[3];
    long along_k[2];
    long conjugate_b, conjugate_sum;
    long part, is_hermitian;
    long mirror_is_upper, mirror_conjugates;
} gemm_shape;

#define GEMM_PARAMETERS                                                                         \
    const gemm_shape shape, global const element *restrict a, global const element *restrict b, \
        global element *c, const number alpha, const number beta, global number *partial_sums,  \
        global const uchar *skipped, BATCH_PARAMETERS
#define GEMM_ARGUMENTS shape, a, b, c, alpha, beta, partial_sums, skipped, batch_table, batch

typedef struct {
    global const element *input[2]; /* the first element that the block needs, unless mirrored */
    long input_ld[2];
    int origin[2], start; /* its first row, column and term, where they fit 32 bits */
    bool mirror_is_upper, mirror_conjugates;
    int extent[2]; /* the block's rows and columns that lie inside C */
    long depth;
    global element *c; /* for a slice, its own BM x BN numbers among the partial sums */
    long ldc;
    int diagonal;      /* the diagonal of C is where row - col has this value */
    int least, beyond; /* its referenced part is where least <= row - col < beyond */
    bool is_slice, is_hermitian, conjugate_sum;
    number alpha, beta;
} block;

/* The blocks that a triangle touches are numbered column by column, as blocks.c counts them. */
INLINE uint2 position_in_triangle(uint index, bool is_lower, uint block_rows)
{
    KEEP_LOOP for (uint col = 0;; col++) {
        const uint first = is_lower ? col * BN / BM : 0;
        const uint end = is_lower ? block_rows : min(((col + 1) * BN + BM - 1) / BM, block_rows);
        if (first + index < end)
            return (uint2)(first + index, col);
        index -= end - first;
    }
}

/* Groups that run together cover a band of block rows, so that they share A and B in the cache. */
INLINE uint2 block_position(uint index, long m, long n, long part, uint blocks)
{
    const uint band_height = BM > BN ? 8 : 8 * BN / BM;
    const uint block_rows = (ulong)(m + BM - 1) / BM, block_cols = (ulong)(n + BN - 1) / BN;
    if (block_rows == 1 || block_cols == 1)
        return block_rows == 1 ? (uint2)(0, index) : (uint2)(index, 0);
    if (blocks < block_rows * block_cols)
        return position_in_triangle(index, part == LOWER, block_rows);
    const uint band = index / (band_height * block_cols);
    const uint in_band = index - band * band_height * block_cols;
    const uint height = min(band_height, block_rows - band * band_height);
    return (uint2)(band * band_height + in_band % height, in_band / height);
}

INLINE long input_index(int operand, bool along_k, long ld, long outer, long depth)
{
    return operand == MIRRORED ? 0 : along_k ? depth + outer * ld : outer + depth * ld;
}

/* With `depth` terms from `start` on. */
INLINE block find_block(GEMM_PARAMETERS, uint problem, uint index, long start, long depth)
{
    const uint2 position = block_position(index, shape.m, shape.n, shape.part, shape.blocks);
    const long row = (long)position.x * BM, col = (long)position.y * BN;
    block own;
    own.input[OPERAND_A] =
        a + shape.offset[OPERAND_A] + BATCH_SHIFT(OPERAND_A, problem) +
        input_index(OPERAND_A, ALONG_K(OPERAND_A), shape.ld[OPERAND_A], row, start);
    own.input[OPERAND_B] =
        b + shape.offset[OPERAND_B] + BATCH_SHIFT(OPERAND_B, problem) +
        input_index(OPERAND_B, ALONG_K(OPERAND_B), shape.ld[OPERAND_B], col, start);
    own.input_ld[OPERAND_A] = shape.ld[OPERAND_A];
    own.input_ld[OPERAND_B] = shape.ld[OPERAND_B];
    own.origin[OPERAND_A] = row;
    own.origin[OPERAND_B] = col;
    own.start = start;
    own.mirror_is_upper = shape.mirror_is_upper;
    own.mirror_conjugates = shape.mirror_conjugates;
    own.extent[OPERAND_A] = min(shape.m - row, (long)BM);
    own.extent[OPERAND_B] = min(shape.n - col, (long)BN);
    own.ldc = shape.ld[OPERAND_C];
    own.c = c + shape.offset[OPERAND_C] + BATCH_SHIFT(OPERAND_C, problem) + row + col * own.ldc;
    own.diagonal = clamp(col - row, (long)-BN, (long)BM);
    own.least = shape.part == LOWER ? own.diagonal : -BN;
    own.beyond = shape.part == UPPER ? own.diagonal + 1 : BM;
    if (skipped && skipped[position.x + position.y * ((shape.m + BM - 1) / BM)])
        own.least = own.beyond = BM;
    own.is_slice = false;
    own.is_hermitian = shape.is_hermitian;
    own.conjugate_sum = shape.conjugate_sum;
    own.alpha = BATCH_ALPHA(problem, alpha);
    own.beta = BATCH_BETA(problem, beta);
    own.depth = is_zero(own.alpha) ? 0 : depth;
    return own;
}

/* A whole block, or a slice of a cut one. */
INLINE block find_job(GEMM_PARAMETERS, uint problem, uint job)
{
    const uint whole = shape.whole_blocks;
    const uint cut = shape.blocks - whole;
    const bool is_slice = job >= whole;
    uint slice = 0;
    if (is_slice)
        slice = (job - whole) / cut;
    const long start = slice * shape.slice_depth;
    block own = find_block(GEMM_ARGUMENTS, problem, job - slice * cut, start,
                           is_slice ? min(shape.slice_depth, shape.k - start) : shape.k);
    own.is_slice = is_slice;
    if (is_slice)
        own.c = (global element *)(partial_sums + (job - whole) * (BM * BN));
    return own;
}

INLINE block find_own_block(GEMM_PARAMETERS)
{
    return find_job(GEMM_ARGUMENTS, get_group_id(2), get_group_id(0));
}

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
    global element *column = own->c + col * own->ldc;
    const number old = is_zero(own->beta) ? ZERO : load(column, row);
    store(column, row, updated(own, row, col, sum, old));
}
