/* c = alpha a^-1 c, or c = alpha a c, in local memory and by bands of rows. In a solve a work-item
 * goes through a whole column. In a product the bands of a column are shared out too. */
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

/* The band's new values. A solve needs the rows above finished, and a product needs them untouched. */
INLINE void finish_band(const system *s, int top, bool solves, number alpha, number values[BAND])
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
        values[i] = solves ? rows.x[i] : scaled(alpha, sums[i] + scaled(diagonal, rows.x[i]));
    }
}

INLINE void store_band(const system *s, int top, const number values[BAND])
{
    UNROLL for (int i = 0; i < BAND; i++)
        if (top + i < s->order)
            s->x[(top + i) * s->x_down] = values[i];
}

/* `line` counts the columns of all the work-group's problems. */
INLINE system system_of(const division *d, const piece *a, const piece *c, local const number *a_room,
                        local number *c_room, int line)
{
    const int order = d->m, sign = d->is_upper ? -1 : 1, first = d->is_upper ? order - 1 : 0;
    const int problem = divided(line, d->tiles_across);
    const int col = line - problem * (int)d->tiles_across.value;
    return (system){.a = a_room + problem * a->size + first * (a->down + a->across),
                    .x = c_room + problem * c->size + first * c->down + col * c->across,
                    .order = order,
                    .a_down = sign * a->down,
                    .a_across = sign * a->across,
                    .x_down = sign * c->down,
                    .has_unit_diagonal = d->has_unit_diagonal};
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

    const int lines = own.problems * own.n, bands = (own.m + BAND - 1) / BAND;
    KEEP_LOOP for (int line = get_local_id(0); d.solves && line < lines; line += ITEMS) {
        const system s = system_of(&d, &a_piece, &c_piece, a_room, c_room, line);
        KEEP_LOOP for (int top = 0; top < own.m; top += BAND) {
            number values[BAND] = {0};
            finish_band(&s, top, true, alpha, values);
            store_band(&s, top, values);
        }
    }
    /* From the last band up, so that a round reads no row that an earlier one wrote. */
    const uint tasks = d.solves ? 0 : lines * bands;
    uint first_task = 0;
    KEEP_LOOP do {
        const uint task = first_task + get_local_id(0);
        const int top = (bands - 1 - (int)(task / lines)) * BAND;
        const system s = system_of(&d, &a_piece, &c_piece, a_room, c_room, task % lines);
        number values[BAND] = {0};
        if (task < tasks)
            finish_band(&s, top, false, alpha, values);
        barrier(CLK_LOCAL_MEM_FENCE);
        if (task < tasks)
            store_band(&s, top, values);
        first_task += ITEMS;
    } while (first_task < tasks);
    barrier(CLK_LOCAL_MEM_FENCE);

    UNROLL for (int pass = 0; pass < C_PASSES; pass++) {
        const spot at = spot_of(&c_piece, pass);
        if (at.exists)
            store(c + c_piece.first, at.in_global, c_room[at.in_local]);
    }
}
