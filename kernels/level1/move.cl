/* Copies elements of any size between a tile and a packed array, by a table. */
#include "core/operand.cl"
#include "level1/table.cl"

#define STEPS 4

/* As in move.c. The entries before this one move `before` elements. */
typedef struct {
    long before;
    long at, pitch, packed_at, packed_pitch, run, count;
} entry;

INLINE void copy_element(int size, global const uint *from, long from_index, global uint *to,
                         long to_index)
{
    if (size == 2)
        ((global ushort *)to)[to_index] = ((global const ushort *)from)[from_index];
    else if (size == 4)
        to[to_index] = from[from_index];
    else if (size == 8)
        ((global uint2 *)to)[to_index] = ((global const uint2 *)from)[from_index];
    else
        ((global uint4 *)to)[to_index] = ((global const uint4 *)from)[from_index];
}

GROUP_KERNEL void move(const int size, const int unpacks, const long n, global const entry *table,
                       const long entries, global uint *tile, const long tile_offset,
                       global uint *packed, const long packed_offset)
{
    const long first = (long)get_group_id(0) * STEPS * GROUP_SIZE + get_local_id(0);
    long low = 0;
    for (long i = first; i < min(n, first + STEPS * GROUP_SIZE); i += GROUP_SIZE) {
        low = ENTRY_OF(i, table, low, entries);
        global const entry *own = table + low;
        const long run = (i - own->before) / own->run, within = i - own->before - run * own->run;
        const long in_tile = tile_offset + own->at + run * own->pitch + within;
        const long in_packed = packed_offset + own->packed_at + run * own->packed_pitch + within;
        if (unpacks)
            copy_element(size, packed, in_packed, tile, in_tile);
        else
            copy_element(size, tile, in_tile, packed, in_packed);
    }
}
