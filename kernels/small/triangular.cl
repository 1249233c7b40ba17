/* c = alpha a^-1 c, or c = alpha a c, for triangles of up to ORDER rows. A work-item takes a column
 * of c into its registers, and reads the triangle from local memory, four elements at a time. */
#include "core/quotient.cl"
#include "small/piece.cl"

/* A GPU has a program for each order, in which most indices are constants. A CPU would take too long
 * to build those, and has one for all orders up to ORDER. */
#define PADDED_ORDER ((ORDER + 3) / 4 * 4)
#if UNROLLS
#define ORDER_OF(d) ORDER
#define SOLVES_IN(d) SOLVES
#define FOR_UP_TO(i, end) UNROLL for (int i = 0; i < (end); i++)
#else
#define ORDER_OF(d) ((int)(d)->m)
#define SOLVES_IN(d) ((d)->solves)
#define FOR_UP_TO(i, end) KEEP_LOOP for (int i = 0; i < (end); i++)
#endif

typedef struct __attribute__((aligned(16))) {
    number at[4];
} quad;

INLINE quad quad_at(local const number *numbers, int index)
{
    return ((local const quad *)numbers)[index];
}

/* In local memory a triangle is lower, and its rows are packed in whole quads. The reciprocals of
 * the diagonal follow the last band of four rows. These starts count quads. */
INLINE int row_start(uint row)
{
    return (row / 4 + 1) * (row / 4 * 2 + row % 4);
}

INLINE int reciprocals_start(uint order)
{
    return row_start((order + 3) / 4 * 4);
}

/* As in small.c. An odd count spreads the problems over the banks of local memory. */
INLINE int triangle_quads(uint order)
{
    return (reciprocals_start(order) + (order + 3) / 4) | 1;
}

/* The element that a work-item moves in one pass; it does not exist if it is not referenced. A pass
 * takes several whole triangles, or a part of one, so that a work-item has the same few places in
 * every triangle. An upper one is counted from its last row and column, which makes it lower. */
INLINE spot spot_in_triangles(const division *d, uint problems, int pass)
{
    const operand_layout a = d->operand[OPERAND_A];
    const uint order = ORDER_OF(d), last = order - 1, size = order * (order + 1) / 2;
    const uint parts = (size + ITEMS - 1) / ITEMS, together = parts * ITEMS / size;
    const uint place = pass % parts * ITEMS + (uint)get_local_id(0) % ITEMS;
    const uint earlier = pass / parts * together, neighbour = place / size, index = place % size;
    /* As stored, the lines grow from the triangle's tip on. */
    const uint line = (uint)(sqrt(2.0f * index + 1) - 0.5f), along = index - line * (line + 1) / 2;
    const bool grows = d->is_upper != a.is_transposed;
    const uint down = grows ? along : last - along, across = grows ? line : last - line;
    const uint row = a.is_transposed ? line : last - along, col = row - (line - along);
    const uint ld = DENSE ? order : a.ld, stride = DENSE ? order * order : a.stride;
    const bool is_referenced = (neighbour < together) & (along + d->has_unit_diagonal <= line);
    /* The last test follows from the one before, but lets a compiler drop whole passes. */
    return (spot){down + across * ld + (neighbour + earlier) * stride,
                  4 * ((neighbour + earlier) * triangle_quads(order) + row_start(row)) + col,
                  is_referenced & (neighbour + earlier < problems) &
                      (earlier < A_PASSES * ITEMS / (order * order))};
}

INLINE void prepare_diagonals(const division *d, local number *triangles, int problems)
{
    const uint order = ORDER_OF(d);
    KEEP_LOOP for (uint i = get_local_id(0); i < problems * order; i += ITEMS) {
        const int problem = i / order, row = i - problem * order;
        local number *a = triangles + 4 * problem * triangle_quads(ORDER_OF(d));
        local number *diagonal = a + 4 * row_start(row) + row;
        if (d->has_unit_diagonal)
            *diagonal = ONE;
        if (SOLVES_IN(d))
            a[4 * reciprocals_start(order) + row] = safe_reciprocal(*diagonal);
    }
}

typedef struct {
    local const number *a;
    local number *x;
    int order, x_down;
    number alpha;
} system;

/* Rows beyond the last have no meaning, and are not stored. */
INLINE void load_column(const system *s, number x[PADDED_ORDER])
{
    FOR_UP_TO(row, PADDED_ORDER)
        x[row] = row < s->order ? s->x[row * s->x_down] : ZERO;
}

/* The terms left of the diagonal. */
INLINE number row_sum(const system *s, int row, const number x[PADDED_ORDER], number *diagonal)
{
    number sum = ZERO;
    FOR_UP_TO(i, PADDED_ORDER / 4) {
        if (4 * i > row)
            continue;
        const quad a = quad_at(s->a, row_start(row) + i);
        FOR_UP_TO(k, 4) {
            if (4 * i + k < row)
                sum = mul_add(a.at[k], x[4 * i + k], sum);
            else if (4 * i + k == row)
                *diagonal = a.at[k];
        }
    }
    return sum;
}

INLINE void multiply_column(const system *s)
{
    number x[PADDED_ORDER];
    load_column(s, x);
    FOR_UP_TO(band, PADDED_ORDER / 4) {
        if (4 * band >= s->order)
            continue;
        FOR_UP_TO(i, 4) {
            const int row = 4 * band + i;
            number diagonal = ONE;
            const number sum = row_sum(s, row, x, &diagonal);
            if (row < s->order)
                s->x[row * s->x_down] = scaled(s->alpha, sum + scaled(diagonal, x[row]));
        }
    }
}

/* Returns false, with the column unchanged, if it met an unsafe reciprocal or a number that is not
 * finite. */
INLINE bool solve_by_reciprocals(const system *s)
{
    number x[PADDED_ORDER];
    bool is_sound = true;
    load_column(s, x);
    FOR_UP_TO(band, PADDED_ORDER / 4) {
        if (4 * band >= s->order)
            continue;
        const quad reciprocals = quad_at(s->a, reciprocals_start(s->order) + band);
        FOR_UP_TO(i, 4) {
            const int row = 4 * band + i;
            number diagonal = ONE;
            const number sum = row_sum(s, row, x, &diagonal);
            x[row] = quotient(mul(s->alpha, x[row]) - sum, diagonal, reciprocals.at[i]);
            is_sound &= (row >= s->order) | is_finite(x[row]);
        }
    }
    FOR_UP_TO(row, PADDED_ORDER)
        if (is_sound & (row < s->order))
            s->x[row * s->x_down] = x[row];
    return is_sound;
}

INLINE void solve_by_divisions(const system *s)
{
    KEEP_LOOP for (int row = 0; row < s->order; row++) {
        local const number *a = s->a + 4 * row_start(row);
        number x = scaled(s->alpha, s->x[row * s->x_down]);
        KEEP_LOOP for (int k = 0; k < row; k++)
            x = mul_add(-a[k], s->x[k * s->x_down], x);
        s->x[row * s->x_down] = divide(x, a[row]);
    }
}

PIECE_KERNEL void small(SMALL_PARAMETERS)
{
    local number triangles[4 * TRIANGLE_QUADS] __attribute__((aligned(16)));
    local number c_room[ROOM(C_PASSES)];
    const share own = own_share(&d);
    const piece a_piece = piece_of(&d, &own, OPERAND_A), c_piece = piece_of(&d, &own, OPERAND_C);
    number a_values[A_PASSES], c_values[C_PASSES];
    FETCH(c_values, C_PASSES, c, c_piece, true)
    UNROLL for (int pass = 0; pass < A_PASSES; pass++) {
        const spot at = spot_in_triangles(&d, own.problems, pass);
        a_values[pass] = at.exists ? load(a + a_piece.first, at.in_global) : ZERO;
    }
    STAGE(c_values, C_PASSES, c_room, c_piece)
    UNROLL for (int pass = 0; pass < A_PASSES; pass++) {
        const spot at = spot_in_triangles(&d, own.problems, pass);
        if (at.exists)
            triangles[at.in_local] = conjugate_if(a_piece.layout.is_conjugated, a_values[pass]);
    }
    barrier(CLK_LOCAL_MEM_FENCE);
    prepare_diagonals(&d, triangles, own.problems);
    barrier(CLK_LOCAL_MEM_FENCE);

    /* Each work-group starts with another warp, so that few columns still use all schedulers. */
    const int first_line = ((uint)get_local_id(0) + 32 * (uint)get_group_id(0)) % ITEMS;
    KEEP_LOOP for (int line = first_line; line < own.problems * own.n; line += ITEMS) {
        const int problem = divided(line, d.tiles_across);
        const int col = line - problem * (int)d.tiles_across.value;
        const int top = d.is_upper ? ORDER_OF(&d) - 1 : 0;
        const system s = {
            .a = triangles + 4 * problem * triangle_quads(ORDER_OF(&d)),
            .x = c_room + problem * c_piece.size + top * c_piece.down + col * c_piece.across,
            .order = ORDER_OF(&d),
            .x_down = d.is_upper ? -c_piece.down : c_piece.down,
            .alpha = alpha};
        if (!SOLVES_IN(&d))
            multiply_column(&s);
        else if (!solve_by_reciprocals(&s))
            solve_by_divisions(&s);
    }
    barrier(CLK_LOCAL_MEM_FENCE);

    UNROLL for (int pass = 0; pass < C_PASSES; pass++) {
        const spot at = spot_of(&c_piece, pass);
        if (at.exists)
            store(c + c_piece.first, at.in_global, c_room[at.in_local]);
    }
}
