/* Tables that deal out the indices 0, 1, ... in order. Each entry has a member `before`, which counts
 * the indices of the entries before it. */

#define ENTRY_OF(index, table, first, entries) \
    find_entry(index, &(table)->before, sizeof *(table) / sizeof(long), first, entries)

/* The entry that has the index, which is `low` or a later one. */
INLINE long find_entry(long index, global const long *before, int pitch, long low, long entries)
{
    for (long high = entries - 1; low < high;) {
        const long middle = high - (high - low) / 2;
        if (before[middle * pitch] <= index)
            low = middle;
        else
            high = middle - 1;
    }
    return low;
}
