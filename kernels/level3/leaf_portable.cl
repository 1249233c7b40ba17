/* b = alpha a^-1 b and b = alpha a b for a triangle of any order, on any device.
 *
 * A work-group takes its columns of b ROWS rows at a time. For each such block it walks along a in
 * chunks, and fetches the next one while it works on the present one. A chunk left of the block
 * only adds to the sums. A chunk that meets the diagonal first finishes its own rows. The zeros
 * that pad the triangle meet only rows that are finished, so they never spread an Inf. */
#include "level3/leaf_layout.cl"

#define A_MOVES (CHUNK * ROWS / ITEMS)
#define B_MOVES (CHUNK * COLS / ITEMS)
#if A_MOVES * ITEMS != CHUNK * ROWS || B_MOVES * ITEMS != CHUNK * COLS
#error "the work-items must cover a chunk in whole moves"
#endif

/* A work-item's share of a chunk, on its way from global to local memory. */
typedef struct {
    number a[A_MOVES], b[B_MOVES], diagonal;
} fetched_chunk;

/* A work-item always moves the same elements of b: it reads its own stores and needs no fence. */
INLINE bool has_b(const panel *p, int first_k, int i)
{
    return spot_of(i, COLS).k < p->order - first_k && spot_of(i, COLS).index < p->width;
}

INLINE global number *b_address(const panel *p, int first_k, int i)
{
    return p->b + spot_offset(i, COLS, first_k * p->b_down, p->b_down, p->b_across);
}

/* Here and in stage_diagonal, the diagonal comes first. If a test follows a loop of tests, NVIDIA's
 * compiler does not unroll the loop, and its array leaves the registers. */
INLINE void fetch(const panel *p, int first_row, int first_k, fetched_chunk *next)
{
    next->diagonal =
        item() < CHUNK && first_k >= first_row ? diagonal_element(p, first_k + item()) : ONE;
    const long corner = first_row * p->a_down + first_k * p->a_across;
    UNROLL for (int i = 0; i < A_MOVES; i++) {
        const spot at = spot_of(i, ROWS);
        const long offset = spot_offset(i, ROWS, corner, p->a_across, p->a_down);
        const bool is_stored =
            (at.index < p->order - first_row) & (at.k - at.index < first_row - first_k);
        next->a[i] = is_stored ? load(p->a, offset) : ZERO;
    }
    UNROLL for (int i = 0; i < B_MOVES; i++)
        next->b[i] = has_b(p, first_k, i) ? *b_address(p, first_k, i) : ZERO;
}

INLINE void stage(const panel *p, const fetched_chunk *next, local chunk_memory *chunk)
{
    UNROLL for (int i = 0; i < A_MOVES; i++)
        chunk->a[spot_of(i, ROWS).k][spot_of(i, ROWS).index] =
            conjugate_if(p->conjugated, next->a[i]);
    UNROLL for (int i = 0; i < B_MOVES; i++)
        chunk->b[spot_of(i, COLS).k][spot_of(i, COLS).index] = next->b[i];
}

/* What a chunk needs besides, if it meets the diagonal at row `top` of the block. */
INLINE void stage_diagonal(const panel *p, const fetched_chunk *next, const item_sums *sums,
                           int top, local chunk_memory *chunk)
{
    if (item() < CHUNK) {
        const number diagonal = conjugate_if(p->conjugated, next->diagonal);
        chunk->diagonal.value[item()] = diagonal;
        if (p->solves)
            chunk->diagonal.reciprocal[item()] = safe_reciprocal(diagonal);
    }
    UNROLL for (int i = 0; i < ITEM_ROWS; i++)
        if (sum_row(i) / CHUNK == top / CHUNK)
            UNROLL for (int j = 0; j < ITEM_COLS; j++)
                chunk->sums[sum_row(i) % CHUNK][sum_col(j)] = sums->at[i][j];
}

INLINE void solve_column(const panel *p, local chunk_memory *chunk, int top, int col)
{
    UNROLL for (int i = 0; i < CHUNK; i++)
        chunk->b[i][col] = scaled(p->alpha, chunk->b[i][col]) - chunk->sums[i][col];
    substitute(&chunk->a[0][top], A_PITCH, &chunk->diagonal, &chunk->b[0][col]);
}

INLINE number multiplied(const panel *p, local const chunk_memory *chunk, int top, int row, int col)
{
    number sum = chunk->sums[row][col] + scaled(chunk->diagonal.value[row], chunk->b[row][col]);
    UNROLL for (int k = 0; k < CHUNK - 1; k++)
        if (k < row)
            sum = mul_add(chunk->a[k][top + row], chunk->b[k][col], sum);
    return scaled(p->alpha, sum);
}

INLINE void store_rows(const panel *p, local const chunk_memory *chunk, int first_k, int top)
{
    UNROLL for (int i = 0; i < B_MOVES; i++) {
        const int row = spot_of(i, COLS).k, col = spot_of(i, COLS).index;
        const number x = p->solves ? chunk->b[row][col] : multiplied(p, chunk, top, row, col);
        if (has_b(p, first_k, i))
            *b_address(p, first_k, i) = is_zero(p->alpha) ? ZERO : x;
    }
}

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

/* A chunk, by its block's first row and its own first column in a. */
typedef struct {
    int row, k;
} position;

/* A solve needs the rows above finished, and a product needs them untouched. The walk starts
 * one chunk early, with a step that only fetches. */
INLINE position first_position(const panel *p)
{
    const position first = {p->solves ? 0 : (p->order - 1) / ROWS * ROWS, -CHUNK};
    return first;
}

INLINE position position_after(const panel *p, position at)
{
    const position along = {at.row, at.k + CHUNK};
    const position next_block = {at.row + (p->solves ? ROWS : -ROWS), 0};
    return along.k < min(at.row + ROWS, p->order) ? along : next_block;
}

INLINE bool exists(const panel *p, position at)
{
    return at.row >= 0 && at.row < p->order;
}

INLINE void clear(item_sums *sums)
{
    UNROLL for (int i = 0; i < ITEM_ROWS; i++)
        UNROLL for (int j = 0; j < ITEM_COLS; j++)
            sums->at[i][j] = ZERO;
}

/* One loop with no conditional barrier: compilers for CPUs copy the code behind each such one. */
INLINE void process_panel(const panel *p, local chunk_memory *chunk)
{
    position at = first_position(p);
    item_sums sums;
    fetched_chunk next = {0};
    do {
        const position following = position_after(p, at);
        const int top = at.k - at.row; /* where the chunk meets the diagonal, if not negative */
        if (at.k == 0)
            clear(&sums);
        stage(p, &next, chunk);
        if (top >= 0)
            stage_diagonal(p, &next, &sums, top, chunk);
        barrier(CLK_LOCAL_MEM_FENCE);

        if (exists(p, following))
            fetch(p, following.row, following.k, &next);
        if (top >= 0 && p->solves && item() < COLS)
            solve_column(p, chunk, top, item());
        barrier(CLK_LOCAL_MEM_FENCE);

        if (top >= 0)
            store_rows(p, chunk, at.k, top);
        if (following.k > 0 && team_row() + TEAM_ROWS > top + CHUNK)
            add_product(chunk, &sums);
        barrier(CLK_LOCAL_MEM_FENCE);
        at = following;
    } while (exists(p, at));
}

kernel __attribute__((reqd_work_group_size(ITEMS, 1, 1))) void leaf(LEAF_PARAMETERS)
{
    local chunk_memory chunk __attribute__((aligned(128)));
    const panel p = own_panel(a, b, args, alpha, batch_table, batch);
    process_panel(&p, &chunk);
}
