/* c = alpha a^-1 c, or c = alpha a c. A work-item goes through a column in local memory, a band of
 * rows at a time. */
#include "small/piece.cl"

#define BAND 4

/* A lower triangle: an upper one comes with negative steps, which make it so. */
typedef struct {
    local const number *a;
    local number *x;
    int order, a_down, a_across, x_down;
    bool has_unit_diagonal;
} system;

/* Rows beyond the last repeat it, and are not stored. */
typedef struct {
    local const number *a[BAND];
    number x[BAND];
} band;

INLINE void load_band(const system *s, int top, band *rows)
{
    UNROLL for (int i = 0; i < BAND; i++) {
        const int row = min(top + i, s->order - 1);
        rows->a[i] = s->a + row * s->a_down;
        rows->x[i] = s->x[row * s->x_down];
    }
}

/* Adds the terms in the rows above the band. */
INLINE void add_upper_terms(const system *s, int top, const band *rows, number sums[BAND])
{
    KEEP_LOOP for (int first = 0; first < top; first += BAND)
        UNROLL for (int k = 0; k < BAND; k++)
            UNROLL for (int i = 0; i < BAND; i++)
                sums[i] = mul_add(rows->a[i][(first + k) * s->a_across],
                                  s->x[(first + k) * s->x_down], sums[i]);
}

/* A solve needs the rows above finished, and a product needs them untouched. */
INLINE void finish_band(const system *s, int top, bool solves, number alpha)
{
    band rows;
    number sums[BAND] = {0};
    load_band(s, top, &rows);
    add_upper_terms(s, top, &rows, sums);
    UNROLL for (int i = 0; i < BAND; i++) {
        if (top + i >= s->order)
            continue;
        UNROLL for (int k = 0; k < BAND; k++)
            if (k < i)
                sums[i] = mul_add(rows.a[i][(top + k) * s->a_across], rows.x[k], sums[i]);
        const number diagonal = s->has_unit_diagonal ? ONE : rows.a[i][(top + i) * s->a_across];
        if (solves)
            rows.x[i] = divide(scaled(alpha, rows.x[i]) - sums[i], diagonal);
        s->x[(top + i) * s->x_down] =
            solves ? rows.x[i] : scaled(alpha, sums[i] + scaled(diagonal, rows.x[i]));
    }
}

PIECE_KERNEL void small(SMALL_PARAMETERS)
{
    local number a_room[ROOM(A_PASSES)], c_room[ROOM(C_PASSES)];
    const share own = own_share(&d);
    const piece a_piece = piece_of(&d, &own, OPERAND_A), c_piece = piece_of(&d, &own, OPERAND_C);
    number a_values[A_PASSES], c_values[C_PASSES];
    FETCH(a_values, A_PASSES, a, a_piece, true)
    FETCH(c_values, C_PASSES, c, c_piece, true)
    STAGE(a_values, A_PASSES, a_room, a_piece)
    STAGE(c_values, C_PASSES, c_room, c_piece)
    barrier(CLK_LOCAL_MEM_FENCE);

    const int sign = d.is_upper ? -1 : 1, first = d.is_upper ? own.m - 1 : 0;
    KEEP_LOOP for (int line = get_local_id(0); line < own.problems * own.n; line += ITEMS) {
        const int problem = divided(line, d.tiles_across);
        const int col = line - problem * (int)d.tiles_across.value;
        const system s = {
            .a = a_room + problem * a_piece.size + first * (a_piece.down + a_piece.across),
            .x = c_room + problem * c_piece.size + first * c_piece.down + col * c_piece.across,
            .order = own.m,
            .a_down = sign * a_piece.down,
            .a_across = sign * a_piece.across,
            .x_down = sign * c_piece.down,
            .has_unit_diagonal = d.has_unit_diagonal};
        const int last = (own.m - 1) / BAND * BAND;
        KEEP_LOOP for (int top = 0; top <= last; top += BAND)
            finish_band(&s, d.solves ? top : last - top, d.solves, alpha);
    }
    barrier(CLK_LOCAL_MEM_FENCE);

    UNROLL for (int pass = 0; pass < C_PASSES; pass++) {
        const spot at = spot_of(&c_piece, pass);
        if (at.exists)
            store(c + c_piece.first, at.in_global, c_room[at.in_local]);
    }
}
