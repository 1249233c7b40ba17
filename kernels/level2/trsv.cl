/* Substitution through one panel of a triangular system, by one work-group. It divides by the
 * diagonal and inverts nothing. Unknowns are ranked in the order in which they are found. */
#include "core/operand.cl"

#define BLOCK 32
#define LANES (GROUP_SIZE / BLOCK)

typedef struct {
    long is_backward, bandwidth;
    long begin, end;       /* the panel's ranks */
    long first_row, slots; /* of the partial sums over the earlier panels */
} panel;

typedef struct {
    global const element *a;
    matrix_layout a_layout;
    global element *x;
    vector_layout x_layout;
    panel p;
} system;

INLINE long row_of(system s, long rank)
{
    return s.p.is_backward ? s.a_layout.rows - 1 - rank : rank;
}

INLINE long unknown_index(system s, long rank)
{
    return vector_index(s.x_layout, row_of(s, rank));
}

INLINE number coefficient(system s, long equation, long unknown)
{
    const long row = row_of(s, s.a_layout.is_transposed ? unknown : equation);
    const long col = row_of(s, s.a_layout.is_transposed ? equation : unknown);
    return conjugate_if(s.a_layout.is_conjugated, load(s.a, matrix_index(s.a_layout, row, col)));
}

/* One lane's part of an equation's terms in the unknowns before `block`. */
INLINE number known_terms(system s, global const number *partials, long block, long rank, int lane)
{
    number sum = ZERO;
    for (long slot = lane; slot < s.p.slots; slot += LANES)
        sum += partials[slot * (s.p.end - s.p.begin) + row_of(s, rank) - s.p.first_row];
#pragma unroll 4
    for (long known = max(s.p.begin, rank - s.p.bandwidth) + lane; known < block; known += LANES)
        sum = mul_add(coefficient(s, rank, known), load(s.x, unknown_index(s, known)), sum);
    return sum;
}

GROUP_KERNEL void substitute(const panel p, global const number *partials, global const element *a,
                             const matrix_layout a_layout, global element *x,
                             const vector_layout x_layout)
{
    local number triangle[BLOCK][BLOCK], sums[LANES][BLOCK], found[BLOCK];
    const system s = {a, a_layout, x, x_layout, p};
    const int place = get_local_id(0) % BLOCK, lane = get_local_id(0) / BLOCK;
    const int nearest = a_layout.has_unit_diagonal; /* the first diagonal that is read */

    for (long block = p.begin; block < p.end; block += BLOCK) {
        const long rank = block + place;
        const int size = min(p.end - block, (long)BLOCK);
        const bool solves = lane == 0 && place < size;
        if (place < size) {
            sums[lane][place] = known_terms(s, partials, block, rank, lane);
            for (int j = lane; place - j >= nearest; j += LANES) {
                if (place - j <= p.bandwidth)
                    triangle[j][place] = coefficient(s, rank, block + j);
            }
        }
        barrier(CLK_LOCAL_MEM_FENCE);

        number rest = solves ? load(x, unknown_index(s, rank)) : ZERO;
        for (int i = 0; i < LANES && solves; i++)
            rest -= sums[i][place];
        for (int j = 0; j < size; j++) {
            if (solves && place == j)
                found[j] = a_layout.has_unit_diagonal ? rest : divide(rest, triangle[j][j]);
            barrier(CLK_LOCAL_MEM_FENCE);
            if (solves && place > j && place - j <= p.bandwidth)
                rest = mul_add(-triangle[j][place], found[j], rest);
        }
        if (solves)
            store(x, unknown_index(s, rank), found[place]);
        barrier(CLK_LOCAL_MEM_FENCE | CLK_GLOBAL_MEM_FENCE);
    }
}
