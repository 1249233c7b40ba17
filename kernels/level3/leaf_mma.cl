/* The triangular leaf in double on NVIDIA's tensor cores, from compute capability 9.0 on. */
#include "level3/leaf_layout.cl"

/* sums += a b. One instruction multiplies 16 x 4 by 4 x 8. Lane 4 g + t of the warp gives it two
 * rows of a and column g of b, both at depth t, and holds those rows' sums in columns 2 t, 2 t + 1. */
INLINE void add_product(local const chunk_memory *chunk, item_sums *sums)
{
    const int g = item() % 32 / 4, t = item() % 4;
    UNROLL for (int k = 0; k < CHUNK; k += 4) {
        UNROLL for (int i = 0; i < ITEM_ROWS; i += 2) {
            const double2 a = *(local const double2 *)&chunk->a[k + t][sum_row(i)];
            UNROLL for (int j = 0; j < ITEM_COLS; j += 2) {
                const double b = chunk->b[k + t][team_col() + 4 * j + g];
                asm volatile("mma.sync.aligned.m16n8k4.row.col.f64.f64.f64.f64 "
                             "{%0,%1,%2,%3}, {%4,%5}, {%6}, {%0,%1,%2,%3};"
                             : "+d"(sums->at[i][j]), "+d"(sums->at[i][j + 1]),
                               "+d"(sums->at[i + 1][j]), "+d"(sums->at[i + 1][j + 1])
                             : "d"(a.x), "d"(a.y), "d"(b));
            }
        }
    }
}

#include "level3/leaf.cl"
