/* Writes a work-item's sums to C. It holds SUM_ROWS x SUM_COLS of them, and sums[j][i] lies
 * ROW_AT(i) rows and COL_AT(j) columns from its first. Its rows come in runs of ADJACENT_ROWS,
 * which is 1 or a piece of 16 bytes. The including file defines these, and SPARE_BYTES.
 *
 * This does what block.cl's `updated` does, but looks at alpha and beta once for many elements.
 * Short sums spend much of their time here, as each operation waits among other groups' products. */
#include "gemm/block.cl"

/* A load cannot pass an earlier store to C, so old values are read some columns at a time, for
 * their latencies to overlap: as many as fit in SPARE_BYTES of registers. */
#define COLS_THAT_FIT ((SPARE_BYTES / (int)sizeof(number) + SUM_ROWS - 1) / SUM_ROWS)
#define COLS_AT_ONCE LEAST(LEAST(COLS_THAT_FIT, SUM_COLS), 8)

#define FOR_SUMS(j, i, cols) \
    UNROLL for (int j = 0; j < (cols); j++) UNROLL for (int i = 0; i < SUM_ROWS; i++)

#if IS_DOUBLE
typedef double2 piece_bits;
#else
typedef float4 piece_bits;
#endif
#define PIECE (16 / (int)sizeof(number))

typedef union {
    piece_bits bits;
    number at[PIECE];
} piece;

INLINE void load_run(number *to, global const element *from)
{
    const piece run = {.bits = *(global const piece_bits *)from};
    UNROLL for (int i = 0; i < PIECE; i++)
        to[i] = run.at[i];
}

INLINE void store_run(global number *to, const number *from)
{
    piece run;
    UNROLL for (int i = 0; i < PIECE; i++)
        run.at[i] = from[i];
    *(global piece_bits *)to = run.bits;
}

/* Adding 0 keeps the sign of a zero from depending on alpha. */
INLINE void apply_alpha(const block *own, number sums[SUM_COLS][SUM_ROWS])
{
    const real re = real_part(own->alpha), im = imag_part(own->alpha);
    const real sign = own->conjugate_sum ? -1 : 1;
    if (im != 0)
        FOR_SUMS(j, i, SUM_COLS)
            sums[j][i] = mul_add(own->alpha, conjugate_if(own->conjugate_sum, sums[j][i]), ZERO);
    else if (re != 1 || (IS_COMPLEX && own->conjugate_sum))
        FOR_SUMS(j, i, SUM_COLS)
            sums[j][i] = make_number(re, sign * re) * sums[j][i] + ZERO;
}

/* A work-item's way along its columns. If their addresses were products, NVIDIA's assembler would
 * work them out again for each element. */
typedef struct {
    global element *first;
    int row, col;
} cursor;

INLINE void advance_after(const block *own, cursor *at, int j, int i)
{
    const int columns = i == SUM_ROWS - 1 ? COL_AT(j + 1) - COL_AT(j) : 0;
    at->first += columns * own->ldc;
    at->col += columns;
}

INLINE bool has_row(const block *own, const cursor *at, int i, bool in_runs)
{
    const int least = own->least + at->col - at->row;
    const int rows = own->extent[OPERAND_A];
    const int beyond = (in_runs ? rows : min(rows, own->beyond + at->col)) - at->row;
    return (in_runs | (ROW_AT(i) >= least)) & (ROW_AT(i) < beyond) &
           (at->col < own->extent[OPERAND_B]);
}

/* A Hermitian C has a real diagonal. */
INLINE number as_referenced(const block *own, const cursor *at, int i, bool in_runs, number value)
{
    const bool is_on_diagonal = !in_runs && ROW_AT(i) == own->diagonal + at->col - at->row;
    return IS_COMPLEX && own->is_hermitian && is_on_diagonal ? drop_imag(value) : value;
}

#define MOVES_RUNS (in_runs && ADJACENT_ROWS > 1 && !IS_HALF)

INLINE void add_old_values(const block *own, number sums[COLS_AT_ONCE][SUM_ROWS], cursor at,
                           int first_j, bool in_runs)
{
    cursor next = at;
    number old[COLS_AT_ONCE][SUM_ROWS];
    FOR_SUMS(j, i, COLS_AT_ONCE)
        old[j][i] = ZERO;
    FOR_SUMS(j, i, COLS_AT_ONCE) {
        if (!MOVES_RUNS && has_row(own, &next, i, in_runs))
            old[j][i] = load(next.first, ROW_AT(i));
        if (MOVES_RUNS && i % PIECE == 0 && has_row(own, &next, i, in_runs))
            load_run(&old[j][i], next.first + ROW_AT(i));
        advance_after(own, &next, first_j + j, i);
    }
    FOR_SUMS(j, i, COLS_AT_ONCE) {
        old[j][i] = as_referenced(own, &at, i, in_runs, old[j][i]);
        advance_after(own, &at, first_j + j, i);
    }
    if (imag_part(own->beta) != 0)
        FOR_SUMS(j, i, COLS_AT_ONCE)
            sums[j][i] = mul_add(own->beta, old[j][i], sums[j][i]);
    else
        FOR_SUMS(j, i, COLS_AT_ONCE)
            sums[j][i] += real_part(own->beta) * old[j][i];
}

INLINE void store_columns(const block *own, number sums[COLS_AT_ONCE][SUM_ROWS], cursor *at,
                          int first_j, bool in_runs)
{
    FOR_SUMS(j, i, COLS_AT_ONCE) {
        if (!MOVES_RUNS && has_row(own, at, i, in_runs))
            store(at->first, ROW_AT(i), as_referenced(own, at, i, in_runs, sums[j][i]));
        if (MOVES_RUNS && i % PIECE == 0 && has_row(own, at, i, in_runs))
            store_run((global number *)(at->first + ROW_AT(i)), &sums[j][i]);
        advance_after(own, at, first_j + j, i);
    }
}

/* `in_runs` is a constant, and says that the block has whole runs. */
INLINE void update_columns(const block *own, number sums[SUM_COLS][SUM_ROWS], int row, int col,
                           bool in_runs)
{
    cursor at = {own->c + col * own->ldc + row, row, col};
    UNROLL for (int j = 0; j < SUM_COLS; j += COLS_AT_ONCE) {
        if (!is_zero(own->beta))
            add_old_values(own, sums + j, at, j, in_runs);
        store_columns(own, sums + j, &at, j, in_runs);
    }
}

INLINE void keep_partial_sums(const block *own, number sums[SUM_COLS][SUM_ROWS], int row, int col)
{
    global number *corner = (global number *)own->c + (row + col * BM);
    const int rows = own->extent[OPERAND_A] - row, cols = own->extent[OPERAND_B] - col;
    FOR_SUMS(j, i, SUM_COLS) {
        if ((i % ADJACENT_ROWS != 0) | (ROW_AT(i) >= rows) | (COL_AT(j) >= cols))
            continue;
        if (ADJACENT_ROWS > 1)
            store_run(&corner[ROW_AT(i) + COL_AT(j) * BM], &sums[j][i]);
        else
            corner[ROW_AT(i) + COL_AT(j) * BM] = sums[j][i];
    }
}

/* Whether the block's runs of `length` rows are aligned, and meet neither an edge nor the
 * diagonal. */
INLINE bool has_whole_runs(const block *own, uint length)
{
    const int rows = own->extent[OPERAND_A], cols = own->extent[OPERAND_B];
    const bool meets_diagonal = own->diagonal > -cols && own->diagonal < rows;
    return (uint)(size_t)own->c % (length * (uint)sizeof(element)) == 0 &&
           ((uint)own->ldc | rows) % length == 0 && is_touched(own, 0, cols - 1) &&
           is_touched(own, rows - 1, 0) && !(IS_COMPLEX && own->is_hermitian && meets_diagonal);
}

INLINE void update_c(const block *own, number sums[SUM_COLS][SUM_ROWS], int row, int col)
{
    if (own->is_slice) {
        keep_partial_sums(own, sums, row, col);
        return;
    }
    apply_alpha(own, sums);
    if (has_whole_runs(own, IS_HALF ? 1 : ADJACENT_ROWS))
        update_columns(own, sums, row, col, true);
    else
        update_columns(own, sums, row, col, false);
}

INLINE void clear_sums(number sums[SUM_COLS][SUM_ROWS])
{
    FOR_SUMS(j, i, SUM_COLS)
        sums[j][i] = ZERO;
}
