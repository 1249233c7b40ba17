/* Substitution through a triangular system, BLOCK equations at a time. It inverts no block.
 * Unknowns are ranked in the order in which they are found.
 *
 * Without WAITS, one work-group takes all the blocks of a panel. With it, each block has a work-group,
 * which takes the unknowns before it from a board as the others post them. Blocks are dealt out by
 * ticket, so a work-group waits only for those that began before it. */
#include "core/operand.cl"
#include "core/quotient.cl"

#define UNROLL _Pragma("unroll")
#define KEEP_LOOP _Pragma("unroll 1")

#ifndef WAITS
#define WAITS 0
#endif

#define BLOCK (IS_DOUBLE && IS_COMPLEX ? 32 : 64) /* which fits 32 KiB of local memory */
#define CHUNK 8                                   /* unknowns found between two barriers */
#define LANES (GROUP_SIZE / BLOCK) /* work-items that share an equation */
#define OWN_TERMS (BLOCK / LANES)
#define PITCH (CHUNK + 1)
#define WORDS ((int)(sizeof(number) / sizeof(uint)))

/* As in trsv.c */
typedef struct {
    long is_backward, bandwidth;
    long begin, end;       /* the panel's ranks */
    long first_row, slots; /* of the partial sums over the earlier panels */
    long patience;
} panel;

typedef struct {
    global const element *a;
    matrix_layout a_layout;
    global element *x;
    vector_layout x_layout;
    panel p;
    volatile global ulong *board;
    int place, lane; /* this work-item's equation in a block, and its first term there */
} system;

typedef struct {
    number below[BLOCK * (BLOCK / CHUNK + 1) / 2 * PITCH];
    number diagonal[BLOCK], reciprocal[BLOCK];
    number known[2][BLOCK], sums[LANES][BLOCK + 1], rests[BLOCK];
} block_memory;

/* The triangle lies in strips of CHUNK columns, each from the diagonal down, row by row. */
INLINE local number *strip_of(local block_memory *memory, uint col)
{
    const uint strip = col / CHUNK;
    return memory->below + strip * (2 * BLOCK + CHUNK - strip * CHUNK) / 2 * PITCH;
}

INLINE long row_of(const system *s, long rank)
{
    return s->p.is_backward ? s->a_layout.rows - 1 - rank : rank;
}

INLINE long unknown_index(const system *s, long rank)
{
    return vector_index(s->x_layout, row_of(s, rank));
}

INLINE long coefficient_index(const system *s, long equation, long unknown)
{
    return matrix_index(s->a_layout, row_of(s, s->a_layout.is_transposed ? unknown : equation),
                        row_of(s, s->a_layout.is_transposed ? equation : unknown));
}

/* ---- The board. Each word is half data and half a mark, so it needs no fence. ---- */

INLINE volatile global ulong *posting(const system *s, long rank)
{
    return s->board + 2 + rank * WORDS;
}

typedef union {
    number value;
    uint words[WORDS];
} number_bits;

INLINE void post(const system *s, long rank, number value)
{
    const number_bits bits = {value};
    UNROLL for (int i = 0; i < WORDS; i++)
        posting(s, rank)[i] = upsample(1u, bits.words[i]);
}

INLINE number await_unknown(const system *s, long rank)
{
    number_bits bits;
    long looks = s->p.patience;
    uint is_posted;
    do {
        is_posted = 1;
        UNROLL for (int i = 0; i < WORDS; i++) {
            const ulong word = posting(s, rank)[i];
            bits.words[i] = (uint)word;
            is_posted &= (uint)(word >> 32);
        }
    } while (!is_posted && --looks != 0);
    return bits.value;
}

GROUP_KERNEL void clear_board(global ulong *board, const long words)
{
    if (get_global_id(0) < words)
        board[get_global_id(0)] = 0;
}

/* ---- The terms in earlier blocks ---- */

/* Of the block of unknowns from `first` on, an equation has the terms least .. end - 1. */
typedef struct {
    number coefficients[OWN_TERMS];
    int least, end;
} terms;

INLINE bool has_term(const system *s, const terms *t, int i)
{
    return (s->lane + i * LANES >= t->least) & (s->lane + i * LANES < t->end);
}

INLINE void load_terms(const system *s, long equation, long first, terms *t)
{
    t->least = clamp(equation - s->p.bandwidth - first, 0L, (long)BLOCK);
    t->end = equation < s->p.end ? min(equation - first, (long)BLOCK) : 0;
    const long unknown = first + s->lane, index = coefficient_index(s, equation, unknown);
    const long bend = s->a_layout.is_transposed ? 0 : s->a_layout.curve * LANES * LANES;
    long step = coefficient_index(s, equation, unknown + LANES) - index;
    global const element *next = s->a + index;
    UNROLL for (int i = 0; i < OWN_TERMS; i++, next += step, step += bend)
        t->coefficients[i] = has_term(s, t, i) ? load(next, 0) : ZERO;
}

INLINE number sum_of_terms(const system *s, const terms *t, local const number *known)
{
    number sums[2] = {ZERO, ZERO};
    UNROLL for (int i = 0; i < OWN_TERMS; i++) {
        const number coefficient = conjugate_if(s->a_layout.is_conjugated, t->coefficients[i]);
        const number sum = mul_add(coefficient, known[s->lane + i * LANES], sums[i % 2]);
        sums[i % 2] = has_term(s, t, i) ? sum : sums[i % 2];
    }
    return sums[0] + sums[1];
}

/* The coefficients are on their way while the unknowns are awaited. */
INLINE number plus_known_terms(const system *s, local block_memory *memory, long block, number sum)
{
    const int item = get_local_id(0);
    long first = max(s->p.begin, (block - s->p.bandwidth) / BLOCK * BLOCK);
    KEEP_LOOP for (int side = 0; first < block; first += BLOCK, side = 1 - side) {
        terms t;
        load_terms(s, block + s->place, first, &t);
#if WAITS
        /* Those that are in no hurry keep out of the way, by watching one word. */
        if (item == 0 && first + BLOCK < block)
            await_unknown(s, first + BLOCK - 1);
        barrier(CLK_LOCAL_MEM_FENCE);
#endif
        if (item < BLOCK)
            memory->known[side][item] =
                WAITS ? await_unknown(s, first + item) : load(s->x, unknown_index(s, first + item));
        barrier(CLK_LOCAL_MEM_FENCE);
        sum += sum_of_terms(s, &t, memory->known[side]);
    }
    return sum;
}

/* ---- The block on the diagonal ---- */

/* Equations beyond the last are 1 x = 0. */
INLINE void stage_triangle(const system *s, local block_memory *memory, long block)
{
    const int item = get_local_id(0);
    const bool is_conjugated = s->a_layout.is_conjugated;
    number diagonal = ONE;
    if (item < BLOCK && block + item < s->p.end && !s->a_layout.has_unit_diagonal)
        diagonal = load(s->a, coefficient_index(s, block + item, block + item));
    terms t;
    load_terms(s, block + s->place, block, &t);
    if (item < BLOCK) {
        memory->diagonal[item] = conjugate_if(is_conjugated, diagonal);
        memory->reciprocal[item] = safe_reciprocal(conjugate_if(is_conjugated, diagonal));
    }
    UNROLL for (int i = 0; i < OWN_TERMS; i++) {
        const uint col = s->lane + i * LANES;
        const int row = s->place - col / CHUNK * CHUNK;
        if (row >= 0)
            strip_of(memory, col)[row * PITCH + col % CHUNK] =
                conjugate_if(is_conjugated, t.coefficients[i]);
    }
}

/* These two take an equation, `row` below the chunk at `top`, past that chunk's unknowns. They return
 * its own unknown if that is one of them, and otherwise what remains of its right side. Every
 * work-item finds all the chunk's unknowns itself, which is quicker than passing them round. */
INLINE number pass_chunk_quickly(local block_memory *memory, int top, int row, number rest,
                                 bool *is_sound)
{
    local const number *strip = strip_of(memory, top);
    number x[CHUNK];
    UNROLL for (int k = 0; k < CHUNK; k++)
        x[k] = memory->rests[top + k];
    UNROLL for (int k = 0; k < CHUNK; k++) {
        x[k] = quotient(x[k], memory->diagonal[top + k], memory->reciprocal[top + k]);
        UNROLL for (int i = 0; i < CHUNK; i++)
            if (i > k)
                x[i] = mul_add(-strip[i * PITCH + k], x[k], x[i]);
        rest = mul_add(-strip[row * PITCH + k], x[k], rest);
    }
    *is_sound = is_finite(x[CHUNK - 1]);
    /* Picking x[row] would take the array out of the registers. The row has zeros from there on. */
    const number own = quotient(rest, memory->diagonal[top + row], memory->reciprocal[top + row]);
    return row < CHUNK ? own : rest;
}

/* The zeros beyond a band are no terms, which matters beside an Inf. */
INLINE number pass_chunk_carefully(const system *s, local block_memory *memory, int top, int row,
                                   number rest)
{
    local const number *strip = strip_of(memory, top);
    number x[CHUNK];
    KEEP_LOOP for (int i = 0; i < CHUNK; i++) {
        number sum = memory->rests[top + i];
        KEEP_LOOP for (int k = max(i - s->p.bandwidth, 0L); k < i; k++)
            sum = mul_add(-strip[i * PITCH + k], x[k], sum);
        x[i] = divide(sum, memory->diagonal[top + i]);
        if (i < row && row - i <= s->p.bandwidth)
            rest = mul_add(-strip[row * PITCH + i], x[i], rest);
    }
    return row < CHUNK ? x[row] : rest;
}

/* From the right side of equation `item` to its unknown. */
INLINE number substitute(const system *s, local block_memory *memory, int size, number rest)
{
    const int item = get_local_id(0);
    KEEP_LOOP for (int top = 0; top < size; top += CHUNK) {
        const int row = item - top;
        if (row >= 0 && row < CHUNK)
            memory->rests[item] = rest;
        barrier(CLK_LOCAL_MEM_FENCE);
        if (row >= 0 && item < BLOCK) {
            bool is_sound;
            const number quick = pass_chunk_quickly(memory, top, row, rest, &is_sound);
            rest = is_sound ? quick : pass_chunk_carefully(s, memory, top, row, rest);
        }
    }
    return rest;
}

INLINE void solve_block(const system *s, local block_memory *memory, global const number *partials,
                        long block)
{
    const int item = get_local_id(0), size = min(s->p.end - block, (long)BLOCK);
    number rest = item < size ? load(s->x, unknown_index(s, block + item)) : ZERO, sum = ZERO;
    stage_triangle(s, memory, block);
    const long in_partials = row_of(s, block + s->place) - s->p.first_row;
    for (long slot = s->lane; !WAITS && slot < s->p.slots && s->place < size; slot += LANES)
        sum += partials[slot * (s->p.end - s->p.begin) + in_partials];

    memory->sums[s->lane][s->place] = plus_known_terms(s, memory, block, sum);
    barrier(CLK_LOCAL_MEM_FENCE);
    UNROLL for (int lane = 0; lane < LANES; lane++)
        rest -= memory->sums[lane][item % BLOCK];
    rest = substitute(s, memory, size, rest);
    if (WAITS && item < size)
        post(s, block + item, rest);
    if (item < size)
        store(s->x, unknown_index(s, block + item), rest);
}

/* `workspace` is the board, or else the partial sums. */
GROUP_KERNEL void solve(const panel p, global ulong *workspace, global const element *a,
                        const matrix_layout a_layout, global element *x,
                        const vector_layout x_layout)
{
    local block_memory memory __attribute__((aligned(16)));
    /* Neighbouring work-items read neighbours in memory. */
    const uint item = get_local_id(0);
    const int place = a_layout.is_transposed ? item / LANES : item % BLOCK;
    const int lane = a_layout.is_transposed ? item % LANES : item / BLOCK;
    const system s = {a, a_layout, x, x_layout, p, workspace, place, lane};
#if WAITS
    local uint ticket;
    if (item == 0)
        ticket = atomic_inc((volatile global uint *)workspace);
    barrier(CLK_LOCAL_MEM_FENCE);
    solve_block(&s, &memory, 0, (long)ticket * BLOCK);
#else
    for (long block = p.begin; block < p.end; block += BLOCK) {
        solve_block(&s, &memory, (global const number *)workspace, block);
        barrier(CLK_LOCAL_MEM_FENCE | CLK_GLOBAL_MEM_FENCE);
    }
#endif
}
