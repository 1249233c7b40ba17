/* b = alpha a^-1 b and b = alpha a b for a lower triangle of any order, in one launch. An upper one
 * comes with negative steps, which make it lower. The including file supplies add_product.
 *
 * A work-group owns COLS columns of b and takes them ROWS rows at a time. For each such block it
 * walks along a in chunks, and fetches the next one while it works on the present one. A chunk left
 * of the block only adds to the sums. A chunk that meets the diagonal first finishes its own rows.
 * The zeros that pad the triangle meet only rows that are finished, so they never spread an Inf. */
#include "level3/substitute.cl"

#define A_MOVES (CHUNK * ROWS / ITEMS)
#define B_MOVES (CHUNK * COLS / ITEMS)

/* Element (i, j) is at offset + i * down + j * across. */
typedef struct {
    long offset, down, across;
} steps;

typedef struct {
    long order, width, solves, conjugated, unit_diagonal;
    steps a, b;
} leaf_arguments;

/* One work-group's part of one problem. b holds numbers: half comes widened. */
typedef struct {
    global const element *a;
    global number *b;
    long a_down, a_across, b_down, b_across;
    int order, width;
    bool solves, conjugated, unit_diagonal;
    number alpha;
} panel;

/* A work-item's share of a chunk, on its way from global to local memory. */
typedef struct {
    number a[A_MOVES], b[B_MOVES], diagonal;
} fetched_chunk;

/* A work-item always moves the same elements of b, so it reads its own stores and needs no fence. */
INLINE bool has_b(const panel *p, int first_k, int i)
{
    return first_k + moved_k(i, COLS) < p->order && moved_index(i, COLS) < p->width;
}

INLINE global number *b_address(const panel *p, int first_k, int i)
{
    return p->b + first_k * p->b_down +
           (moved_k(i, COLS) * p->b_down + moved_index(i, COLS) * p->b_across);
}

INLINE void fetch(const panel *p, int first_row, int first_k, fetched_chunk *next)
{
    global const element *corner = p->a + first_row * p->a_down + first_k * p->a_across;
    UNROLL for (int i = 0; i < A_MOVES; i++) {
        const int row = moved_index(i, ROWS), k = moved_k(i, ROWS);
        const bool is_stored = first_row + row < p->order && first_k + k < first_row + row;
        next->a[i] = is_stored ? load(corner, row * p->a_down + k * p->a_across) : ZERO;
    }
    UNROLL for (int i = 0; i < B_MOVES; i++)
        next->b[i] = has_b(p, first_k, i) ? *b_address(p, first_k, i) : ZERO;
    const int k = first_k + item();
    const bool has_diagonal = item() < CHUNK && k >= first_row && k < p->order && !p->unit_diagonal;
    next->diagonal = has_diagonal ? load(p->a, k * (p->a_down + p->a_across)) : ONE;
}

INLINE void stage(const panel *p, const fetched_chunk *next, local chunk_memory *chunk)
{
    UNROLL for (int i = 0; i < A_MOVES; i++)
        chunk->a[moved_k(i, ROWS)][moved_index(i, ROWS)] = conjugate_if(p->conjugated, next->a[i]);
    UNROLL for (int i = 0; i < B_MOVES; i++)
        chunk->b[moved_k(i, COLS)][moved_index(i, COLS)] = next->b[i];
}

/* What a chunk needs besides, if it meets the diagonal at row `top` of the block. */
INLINE void stage_diagonal(const panel *p, const fetched_chunk *next, const item_sums *sums,
                           int top, local chunk_memory *chunk)
{
    UNROLL for (int i = 0; i < ITEM_ROWS; i++)
        if (sum_row(i) / CHUNK == top / CHUNK)
            UNROLL for (int j = 0; j < ITEM_COLS; j++)
                chunk->sums[sum_row(i) % CHUNK][sum_col(j)] = sums->at[i][j];
    if (item() < CHUNK) {
        const number diagonal = conjugate_if(p->conjugated, next->diagonal);
        chunk->diagonal[item()] = diagonal;
        if (p->solves)
            chunk->reciprocal[item()] = safe_reciprocal(diagonal);
    }
}

INLINE number multiplied(const panel *p, local const chunk_memory *chunk, int top, int row, int col)
{
    number sum = chunk->sums[row][col] + scaled(chunk->diagonal[row], chunk->b[row][col]);
    UNROLL for (int k = 0; k < CHUNK - 1; k++)
        if (k < row)
            sum = mul_add(chunk->a[k][top + row], chunk->b[k][col], sum);
    return scaled(p->alpha, sum);
}

INLINE void store_rows(const panel *p, local const chunk_memory *chunk, int first_k, int top)
{
    UNROLL for (int i = 0; i < B_MOVES; i++) {
        const int row = moved_k(i, COLS), col = moved_index(i, COLS);
        const number x = p->solves ? chunk->b[row][col] : multiplied(p, chunk, top, row, col);
        if (has_b(p, first_k, i))
            *b_address(p, first_k, i) = is_zero(p->alpha) ? ZERO : x;
    }
}

/* A chunk, by its block's first row and its own first column in a. */
typedef struct {
    int row, k;
} position;

/* A solve needs the rows above finished, and a product needs them untouched. */
INLINE position first_position(const panel *p)
{
    const position first = {p->solves ? 0 : (p->order - 1) / ROWS * ROWS, 0};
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
    fetched_chunk next;
    fetch(p, at.row, at.k, &next);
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
            substitute(chunk, top, item(), p->alpha, p->unit_diagonal);
        barrier(CLK_LOCAL_MEM_FENCE);

        if (top >= 0)
            store_rows(p, chunk, at.k, top);
        if (following.k > 0 && team_row() + TEAM_ROWS > top + CHUNK)
            add_product(chunk, &sums);
        barrier(CLK_LOCAL_MEM_FENCE);
        at = following;
    } while (exists(p, at));
}

kernel __attribute__((reqd_work_group_size(ITEMS, 1, 1))) void
leaf(global const element *a, global number *b, const leaf_arguments args, number alpha,
     BATCH_PARAMETERS)
{
    local chunk_memory chunk __attribute__((aligned(128)));
    const long first_col = get_group_id(0) * COLS, problem = get_group_id(1);
    const panel p = {
        .a = a + args.a.offset + BATCH_SHIFT(OPERAND_A, problem),
        .b = b + args.b.offset + BATCH_SHIFT(OPERAND_B, problem) + first_col * args.b.across,
        .a_down = args.a.down,
        .a_across = args.a.across,
        .b_down = args.b.down,
        .b_across = args.b.across,
        .order = (int)args.order,
        .width = (int)min((long)COLS, args.width - first_col),
        .solves = args.solves,
        .conjugated = args.conjugated,
        .unit_diagonal = args.unit_diagonal,
        .alpha = BATCH_ALPHA(problem, alpha)};
    process_panel(&p, &chunk);
}
