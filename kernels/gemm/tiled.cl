/* The portable GEMM for GPUs, in plain OpenCL C 1.2.
 *
 * Each work-item keeps WM x WN sums in registers. Local memory holds two tiles of A and B, depth by
 * depth: while the group multiplies one, the next is on its way, through registers, into the other.
 * A work-item's rows and columns come in pieces of 16 bytes, interleaved with its neighbours', so
 * that it reads local memory in wide accesses without bank conflicts. */

/* In local memory a piece has its real parts first. Both parts of a number then load into the same
 * bank of registers, and the four products of complex numbers run without bank conflicts. */
#if IS_COMPLEX && !IS_DOUBLE
#define REORDERED(bits) (bits).s0213
#else
#define REORDERED(bits) (bits)
#endif

#define ITEMS_M (BM / WM)
#define ITEMS_N (BN / WN)
#define THREADS (ITEMS_M * ITEMS_N)
#define IS_WIDE(operand) (ALIGNMENT(operand) == 16)
#define CHUNK(operand) (IS_WIDE(operand) ? 16 / (int)sizeof(number) : 1)
#include "gemm/mirror.cl"

#define SUM_ROWS WM
#define SUM_COLS WN
#define ROW_AT(i) ((i) / PIECE * PIECE * ITEMS_M + (i) % PIECE)
#define COL_AT(j) ((j) / PIECE * PIECE * ITEMS_N + (j) % PIECE)
#define ADJACENT_ROWS PIECE
#define SPARE_BYTES 64
#include "gemm/update.cl"

/* The padding spreads the stores that transpose a tile over the banks. */
#define PITCH(operand) (OUTER(operand) + (ALONG_K(operand) ? PIECE : 0))
#define TILE_AT(operand) ((operand) == OPERAND_A ? 0 : BK * PITCH(OPERAND_A))
#define STAGE (BK * (PITCH(OPERAND_A) + PITCH(OPERAND_B)))

INLINE piece read_chunk(int operand, global const element *from)
{
    piece chunk;
    if (!IS_WIDE(operand))
        chunk.at[0] = load(from, 0);
    else
#if IS_HALF
        chunk.bits = vloada_half4(0, from);
#else
        chunk.bits = *(global const piece_bits *)from;
#endif
    return chunk;
}

INLINE void fetch_tiles(piece chunks[2][MOST_PASSES], panel readers[2], const block *own,
                        long depth_left)
{
    const mirrored_tile tile = mirrored_tile_at(own, depth_left);
    FOR_BOTH(operand) {
        begin_tile(&readers[operand], own, operand, depth_left);
        FOR_PASSES(pass, operand) {
            const int2 spot = mirrored_spot(&tile, pass);
            chunks[operand][pass].bits = 0;
            if (operand == MIRRORED && is_inside_mirrored(own, &tile, spot))
                chunks[operand][pass] = read_chunk(operand, mirrored_address(own, &tile, spot));
            if (operand != MIRRORED && is_inside(&readers[operand], operand, pass))
                chunks[operand][pass] =
                    read_chunk(operand, chunk_address(&readers[operand], operand, pass));
            end_pass(&readers[operand], operand, pass);
        }
    }
}

INLINE void place_number(local number *to, int outer, number value)
{
    local real *parts = (local real *)to - IS_COMPLEX * outer % PIECE;
    parts[0] = real_part(value);
    if (IS_COMPLEX)
        parts[PIECE] = imag_part(value);
}

INLINE void place_chunk(local number *tile, int operand, int pass, piece chunk)
{
    const int line_step = ALONG_K(operand) ? 1 : PITCH(operand);
    const int position_step = ALONG_K(operand) ? PITCH(operand) : 1;
    local number *first =
        tile + (chunk_line(operand) * line_step + chunk_position(operand) * position_step);
    local number *to = first + pass_line(operand, pass) * line_step;
    if (IS_WIDE(operand) && !ALONG_K(operand)) {
        *(local piece_bits *)to = REORDERED(chunk.bits);
        return;
    }
    const int outer = ALONG_K(operand) ? chunk_line(operand) : chunk_position(operand);
    UNROLL for (int e = 0; e < PIECE; e++)
        if (e < CHUNK(operand))
            place_number(to + e * position_step, outer, chunk.at[e]);
}

/* `depth_left` is as it was for fetch_tiles. */
INLINE void place_tiles(local number *stage, piece chunks[2][MOST_PASSES], const block *own,
                        long depth_left, bool conjugate_b)
{
    const mirrored_tile tile = mirrored_tile_at(own, depth_left);
    FOR_BOTH(operand) {
        FOR_PASSES(pass, operand) {
            piece chunk = chunks[operand][pass];
            const int2 spot = mirrored_spot(&tile, pass);
            UNROLL for (int e = 0; e < PIECE; e++)
                chunk.at[e] = conjugate_if(operand == OPERAND_B && conjugate_b, chunk.at[e]);
            if (operand == MIRRORED)
                place_number(stage + TILE_AT(operand) + spot.y * PITCH(operand) + spot.x, spot.x,
                             unmirrored(own, &tile, spot, chunk.at[0]));
            else
                place_chunk(stage + TILE_AT(operand), operand, pass, chunk);
        }
    }
}

/* A work-item's part of one column of A and one row of B. */
typedef struct {
    piece a[WM / PIECE], b[WN / PIECE];
} fragments;

INLINE void load_fragments(fragments *to, local const number *stage, int depth, int row, int col)
{
    local const number *a = stage + TILE_AT(OPERAND_A) + depth * PITCH(OPERAND_A) + row;
    local const number *b = stage + TILE_AT(OPERAND_B) + depth * PITCH(OPERAND_B) + col;
    UNROLL for (int i = 0; i < WM / PIECE; i++)
        to->a[i].bits = REORDERED(*(local const piece_bits *)(a + ROW_AT(i * PIECE)));
    UNROLL for (int j = 0; j < WN / PIECE; j++)
        to->b[j].bits = REORDERED(*(local const piece_bits *)(b + COL_AT(j * PIECE)));
}

/* A complex product is two real ones: of b by the real part of a, and of i b by its imaginary part.
 * The columns go back and forth, so that each product shares a register with the one before it. */
INLINE void multiply(number sums[WN][WM], const fragments *from)
{
    enum { PARTS = 1 + IS_COMPLEX };
    UNROLL for (int line = 0; line < PARTS * WM; line++) {
        const int i = line % WM;
        const bool is_imaginary = line >= WM;
        const number a = from->a[i / PIECE].at[i % PIECE];
        const real factor = is_imaginary ? imag_part(a) : real_part(a);
        UNROLL for (int step = 0; step < PARTS * WN; step++) {
            const int place = line % 2 ? PARTS * WN - 1 - step : step, j = place / PARTS;
            const number b = from->b[j / PIECE].at[j % PIECE];
#if IS_COMPLEX
            if (place % 2 == 0)
                sums[j][i].x += (is_imaginary ? -factor : factor) * (is_imaginary ? b.y : b.x);
            else
                sums[j][i].y += factor * (is_imaginary ? b.x : b.y);
#else
            sums[j][i] += factor * b;
#endif
        }
    }
}

kernel __attribute__((reqd_work_group_size(THREADS, 1, 1))) void gemm(GEMM_PARAMETERS)
{
    local number stages[2 * STAGE] __attribute__((aligned(128)));
    block own = find_own_block(GEMM_ARGUMENTS);
    /* PoCL miscompiles a way around barriers, so an idle group multiplies one empty tile. */
    if (!has_work(&own))
        own.depth = own.extent[OPERAND_A] = 0;
    /* Four neighbours form a square: pairs that read the same address are served together. */
    const uint id = get_local_id(0);
    const int row = (id / 4 % (ITEMS_M / 2) * 2 + id % 2) * PIECE;
    const int col = (id / (2 * ITEMS_M) * 2 + id / 2 % 2) * PIECE;

    panel readers[2] = {open_panel(&own, OPERAND_A), open_panel(&own, OPERAND_B)};
    piece chunks[2][MOST_PASSES];
    fragments held[2];
    number sums[WN][WM];
    clear_sums(sums);
    fetch_tiles(chunks, readers, &own, own.depth);
    place_tiles(stages, chunks, &own, own.depth, shape.conjugate_b);
    fetch_tiles(chunks, readers, &own, own.depth - BK);

    /* A tile's last products wait for the next round, where they hide its first loads. With all
     * products in one short loop, a compiler keeps each sum in a register of the right bank, and
     * the fetch far from its use. */
    held[1] = (fragments){0};
    int current = 0;
    long left = own.depth;
    do {
        barrier(CLK_LOCAL_MEM_FENCE);
        KEEP_LOOP for (int depth = 0; depth < BK; depth += 2) {
            load_fragments(&held[0], stages + current, depth, row, col);
            multiply(sums, &held[1]);
            load_fragments(&held[1], stages + current, depth + 1, row, col);
            multiply(sums, &held[0]);
        }
        current = STAGE - current;
        place_tiles(stages + current, chunks, &own, left - BK, shape.conjugate_b);
        fetch_tiles(chunks, readers, &own, left - 2 * BK);
        left -= BK;
    } while (left > 0);
    multiply(sums, &held[1]);
    update_c(&own, sums, row, col);
}
