/* The triangular leaf in double on NVIDIA's tensor cores, at compute capability 9.0, for a
 * triangle of up to ROWS rows.
 *
 * The work-group keeps its whole panel of b in local memory, and its warps take the bands of 16
 * rows in turn. A warp streams its band of a from global memory straight into the tensor cores, and
 * waits only for the band of the solution that it needs next. So while one warp substitutes, the
 * others multiply, and the critical path is one 16 x 16 product and one substitution a band. */
#include "core/nvidia.cl"
#include "level3/substitute.cl"

#define WARPS (ITEMS / 32)
#define BANDS (ROWS / CHUNK)
#define GROUPS_OF_8 (COLS / 8)

typedef struct {
    double below[CHUNK][CHUNK]; /* by column */
    chunk_diagonal diagonal;
} small_triangle;

typedef struct {
    double b[ROWS][B_PITCH];
    small_triangle triangles[WARPS];
    ulong is_solved[BANDS]; /* signals, at which a warp's lanes arrive */
} panel_memory;

/* ---- A warp's lanes ----
 *
 * One instruction multiplies 16 x 4 by 4 x 8. Lane 4 g + t gives it rows g and g + 8 of a and
 * column g of b, all at depth t, and holds those rows' sums in columns 2 t and 2 t + 1. */

#define WARP ((int)item() >> 5)
#define LANE ((int)item() & 31)
#define LANE_G (LANE >> 2)
#define LANE_T (LANE & 3)

typedef struct {
    double2 at[2][GROUPS_OF_8];
} band_share;

typedef struct {
    double at[2][CHUNK / 4];
} block_share;

#define FOR_EACH_PAIR(i, j) \
    UNROLL for (int i = 0; i < 2; i++) UNROLL for (int j = 0; j < GROUPS_OF_8; j++)

INLINE int share_row(int band, int i)
{
    return band * CHUNK + LANE_G + 8 * i;
}

INLINE int share_col(int j)
{
    return 2 * LANE_T + 8 * j;
}

/* ---- Bands of b ---- */

INLINE void load_band(const panel *p, int band, band_share *x)
{
    FOR_EACH_PAIR(i, j) {
        const int row = share_row(band, i), col = share_col(j);
        global const double *from = p->b + row * p->b_down + col * p->b_across;
        x->at[i][j].x = row < p->order && col < p->width ? from[0] : 0;
        x->at[i][j].y = row < p->order && col + 1 < p->width ? from[p->b_across] : 0;
    }
}

INLINE void store_pair(const panel *p, int row, int col, double2 pair)
{
    global double *to = p->b + row * p->b_down + col * p->b_across;
    if (row < p->order && col < p->width)
        to[0] = p->alpha == 0 ? 0 : pair.x;
    if (row < p->order && col + 1 < p->width)
        to[p->b_across] = p->alpha == 0 ? 0 : pair.y;
}

INLINE local double2 *local_pair(local panel_memory *memory, int row, int col)
{
    return (local double2 *)&memory->b[row][col];
}

/* ---- The blocks of a left of the diagonal ---- */

/* Rows beyond the triangle repeat its last one, and their sums are never stored. */
INLINE void load_block(const panel *p, int band, int block, block_share *a)
{
    if (block >= band)
        return;
    UNROLL for (int i = 0; i < 2; i++) {
        global const double *row =
            p->a + min(share_row(band, i), p->order - 1) * p->a_down + LANE_T * p->a_across;
        UNROLL for (int step = 0; step < CHUNK / 4; step++)
            a->at[i][step] = row[block * CHUNK * p->a_across + 4 * step * p->a_across];
    }
}

INLINE void add_block(const panel *p, local panel_memory *memory, int block, const block_share *a,
                      band_share *sums)
{
    if (p->solves)
        await(shared_address(&memory->is_solved[block]), 0);
    UNROLL for (int step = 0; step < CHUNK / 4; step++) {
        UNROLL for (int j = 0; j < GROUPS_OF_8; j++) {
            double c0 = sums->at[0][j].x, c1 = sums->at[0][j].y;
            double c2 = sums->at[1][j].x, c3 = sums->at[1][j].y;
            asm volatile("mma.sync.aligned.m16n8k4.row.col.f64.f64.f64.f64 "
                         "{%0,%1,%2,%3}, {%4,%5}, {%6}, {%0,%1,%2,%3};"
                         : "+d"(c0), "+d"(c1), "+d"(c2), "+d"(c3)
                         : "d"(a->at[0][step]), "d"(a->at[1][step]),
                           "d"(memory->b[block * CHUNK + 4 * step + LANE_T][8 * j + LANE_G]));
            sums->at[0][j] = (double2)(c0, c1);
            sums->at[1][j] = (double2)(c2, c3);
        }
    }
}

/* Two blocks are always on their way, which hides global memory's latency. */
INLINE void add_blocks(const panel *p, local panel_memory *memory, int band, band_share *sums)
{
    block_share even = {0}, odd = {0};
    load_block(p, band, 0, &even);
    load_block(p, band, 1, &odd);
    _Pragma("unroll 1") for (int block = 0; block < band; block += 2) {
        add_block(p, memory, block, &even, sums);
        load_block(p, band, block + 2, &even);
        if (block + 1 < band)
            add_block(p, memory, block + 1, &odd, sums);
        load_block(p, band, block + 3, &odd);
    }
}

/* ---- The block on the diagonal ---- */

INLINE void stage_triangle(const panel *p, int band, local small_triangle *triangle)
{
    const int i = LANE % CHUNK, first = band * CHUNK;
    const double diagonal = diagonal_element(p, first + i);
    global const double *row = p->a + (first + i) * p->a_down + first * p->a_across;
    double below[CHUNK / 2];
    UNROLL for (int step = 0; step < CHUNK / 2; step++) {
        const int k = 2 * step + LANE / CHUNK;
        below[step] = k < i && first + i < p->order ? row[k * p->a_across] : 0;
    }
    synchronize_warp();
    UNROLL for (int step = 0; step < CHUNK / 2; step++)
        triangle->below[2 * step + LANE / CHUNK][i] = below[step];
    if (LANE < CHUNK) {
        triangle->diagonal.value[i] = diagonal;
        triangle->diagonal.reciprocal[i] = safe_reciprocal(diagonal);
    }
    synchronize_warp();
}

/* The sums start from -alpha b, as the tensor cores only add. */
INLINE void solve_band(const panel *p, local panel_memory *memory, int band)
{
    local small_triangle *triangle = &memory->triangles[WARP];
    band_share sums;
    load_band(p, band, &sums);
    stage_triangle(p, band, triangle);
    FOR_EACH_PAIR(i, j)
        sums.at[i][j] *= -p->alpha;
    add_blocks(p, memory, band, &sums);
    FOR_EACH_PAIR(i, j)
        *local_pair(memory, share_row(band, i), share_col(j)) = 0 - sums.at[i][j];
    synchronize_warp();

    if (LANE < COLS)
        substitute(triangle->below[0], CHUNK, &triangle->diagonal, &memory->b[band * CHUNK][LANE]);
    arrive(shared_address(&memory->is_solved[band]));
    synchronize_warp();
    FOR_EACH_PAIR(i, j) {
        const int row = share_row(band, i), col = share_col(j);
        store_pair(p, row, col, *local_pair(memory, row, col));
    }
}

/* The triangle stays off the tensor cores, where its zeros would spread an Inf. */
INLINE void multiply_band(const panel *p, local panel_memory *memory, int band)
{
    local small_triangle *triangle = &memory->triangles[WARP];
    band_share sums;
    stage_triangle(p, band, triangle);
    FOR_EACH_PAIR(i, j)
        sums.at[i][j] = triangle->diagonal.value[share_row(0, i)] *
                        *local_pair(memory, share_row(band, i), share_col(j));
    _Pragma("unroll 1") for (int k = 0; k < CHUNK - 1; k++) {
        FOR_EACH_PAIR(i, j)
            if (k < share_row(0, i))
                sums.at[i][j] += triangle->below[k][share_row(0, i)] *
                                 *local_pair(memory, band * CHUNK + k, share_col(j));
    }
    add_blocks(p, memory, band, &sums);
    FOR_EACH_PAIR(i, j)
        store_pair(p, share_row(band, i), share_col(j), p->alpha * sums.at[i][j]);
}

/* A product overwrites b, so all of it must be in local memory first. */
INLINE void stage_band(const panel *p, local panel_memory *memory, int band)
{
    band_share x;
    load_band(p, band, &x);
    FOR_EACH_PAIR(i, j)
        *local_pair(memory, share_row(band, i), share_col(j)) = x.at[i][j];
}

kernel __attribute__((reqd_work_group_size(ITEMS, 1, 1))) void leaf(LEAF_PARAMETERS)
{
    local panel_memory memory __attribute__((aligned(128)));
    const panel p = own_panel(a, b, args, alpha, batch_table, batch);
    const int bands = (p.order + CHUNK - 1) / CHUNK;
    if (item() < BANDS)
        prepare_signal(shared_address(&memory.is_solved[item()]), 32);
    for (int band = WARP; !p.solves && band < bands; band += WARPS)
        stage_band(&p, &memory, band);
    barrier(CLK_LOCAL_MEM_FENCE);
    for (int band = WARP; band < bands; band += WARPS) {
        if (p.solves)
            solve_band(&p, &memory, band);
        else
            multiply_band(&p, &memory, band);
    }
}
