/* Copies rows of a matrix. A symmetric one gives both triangles, and half may turn into float or
 * back. */
#include "level3/steps.cl"

#define SIDE 16 /* of a work-group */
#define TILE 32 /* of what it copies */

typedef struct {
    long first_row, height, width, structure, part, conjugated, from_numbers, to_numbers;
    steps from, to;
} expand_arguments;

INLINE number implied_value(global const element *from, const expand_arguments *args, long row,
                            long col)
{
    const bool is_mirrored = !is_in_part(args->part, row, col);
    const bool is_hermitian = args->structure == HERMITIAN;
    const long index = (is_mirrored ? col : row) * args->from.down +
                       (is_mirrored ? row : col) * args->from.across + args->from.offset;
    const number x = args->from_numbers ? ((global const number *)from)[index] : load(from, index);
    if (is_hermitian && row == col)
        return drop_imag(x);
    return conjugate_if((args->conjugated != 0) != (is_hermitian && is_mirrored), x);
}

kernel __attribute__((reqd_work_group_size(SIDE, SIDE, 1))) void
expand(global const element *from, global element *to, const expand_arguments shared,
       BATCH_PARAMETERS)
{
    expand_arguments args = shared;
    args.from.offset += BATCH_SHIFT(OPERAND_A, get_group_id(1));
    args.to.offset += BATCH_SHIFT(OPERAND_B, get_group_id(1));
    const long tiles_down = (args.height + TILE - 1) / TILE;
    const long top = get_group_id(0) % tiles_down * TILE, left = get_group_id(0) / tiles_down * TILE;
    for (int i = 0; i < (TILE / SIDE) * (TILE / SIDE); i++) {
        const long row = top + get_local_id(0) + i % (TILE / SIDE) * SIDE;
        const long col = left + get_local_id(1) + i / (TILE / SIDE) * SIDE;
        if (row >= args.height || col >= args.width)
            continue;
        const number x = implied_value(from, &args, args.first_row + row, col);
        const long index = args.to.offset + row * args.to.down + col * args.to.across;
        if (args.to_numbers)
            ((global number *)to)[index] = x;
        else
            store(to, index, x);
    }
}
