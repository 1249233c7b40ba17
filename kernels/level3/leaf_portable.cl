/* The triangular leaf for any device. */
#include "level3/leaf_layout.cl"

/* sums += a b */
INLINE void add_product(local const chunk_memory *chunk, item_sums *sums)
{
    UNROLL for (int k = 0; k < CHUNK; k++) {
        number a[ITEM_ROWS], b[ITEM_COLS];
        UNROLL for (int i = 0; i < ITEM_ROWS; i++)
            a[i] = chunk->a[k][sum_row(i)];
        UNROLL for (int j = 0; j < ITEM_COLS; j++)
            b[j] = chunk->b[k][sum_col(j)];
        UNROLL for (int i = 0; i < ITEM_ROWS; i++)
            UNROLL for (int j = 0; j < ITEM_COLS; j++)
                sums->at[i][j] = mul_add(a[i], b[j], sums->at[i][j]);
    }
}

#include "level3/leaf.cl"
