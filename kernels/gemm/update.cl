/* Writes a work-item's sums to C. It holds SUM_ROWS x SUM_COLS of them, and sums[j][i] lies
 * ROW_AT(i) rows and COL_AT(j) columns from its first. The including file defines these, and
 * SPARE_BYTES. */
#include "gemm/block.cl"

/* A load cannot pass an earlier store to C, so old values are read some columns at a time, for
 * their latencies to overlap: as many as fit in SPARE_BYTES of registers. */
#define COLS_THAT_FIT ((SPARE_BYTES / (int)sizeof(number) + SUM_ROWS - 1) / SUM_ROWS)
#define COLS_AT_ONCE LEAST(LEAST(COLS_THAT_FIT, SUM_COLS), 8)

INLINE void update_columns(const block *own, number sums[COLS_AT_ONCE][SUM_ROWS], int row, int col,
                           bool is_inner)
{
    global element *corner = own->c + col * own->ldc + row;
    number old[COLS_AT_ONCE][SUM_ROWS];
    UNROLL for (int j = 0; j < COLS_AT_ONCE; j++) {
        UNROLL for (int i = 0; i < SUM_ROWS; i++) {
            const bool exists = is_inner | is_touched(own, row + ROW_AT(i), col + COL_AT(j));
            old[j][i] = ZERO;
            if (exists & !is_zero(own->beta))
                old[j][i] = load(corner + COL_AT(j) * own->ldc, ROW_AT(i));
        }
    }
    UNROLL for (int j = 0; j < COLS_AT_ONCE; j++) {
        UNROLL for (int i = 0; i < SUM_ROWS; i++) {
            const number value =
                updated(own, row + ROW_AT(i), col + COL_AT(j), sums[j][i], old[j][i]);
            if (is_inner | is_touched(own, row + ROW_AT(i), col + COL_AT(j)))
                store(corner + COL_AT(j) * own->ldc, ROW_AT(i), value);
        }
    }
}

INLINE void keep_partial_sums(const block *own, number sums[SUM_COLS][SUM_ROWS], int row, int col)
{
    global number *corner = (global number *)own->c + (row + col * BM);
    const int rows = own->extent[OPERAND_A] - row, cols = own->extent[OPERAND_B] - col;
    UNROLL for (int j = 0; j < SUM_COLS; j++)
        UNROLL for (int i = 0; i < SUM_ROWS; i++)
            if ((ROW_AT(i) < rows) & (COL_AT(j) < cols))
                corner[ROW_AT(i) + COL_AT(j) * BM] = sums[j][i];
}

/* Most blocks meet no edge and no diagonal, and get a copy of the code without those tests. */
INLINE void update_c(const block *own, number sums[SUM_COLS][SUM_ROWS], int row, int col)
{
    if (own->is_slice) {
        keep_partial_sums(own, sums, row, col);
    } else if (is_touched(own, 0, BN - 1) && is_touched(own, BM - 1, 0)) {
        UNROLL for (int j = 0; j < SUM_COLS; j += COLS_AT_ONCE)
            update_columns(own, sums + j, row, col + COL_AT(j), true);
    } else {
        UNROLL for (int j = 0; j < SUM_COLS; j += COLS_AT_ONCE)
            update_columns(own, sums + j, row, col + COL_AT(j), false);
    }
}

INLINE void clear_sums(number sums[SUM_COLS][SUM_ROWS])
{
    UNROLL for (int j = 0; j < SUM_COLS; j++)
        UNROLL for (int i = 0; i < SUM_ROWS; i++)
            sums[j][i] = ZERO;
}
