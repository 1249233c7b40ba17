/* Copies matrices so that each column is `chunks_down` times 16 bytes, and ends with zeros. */

#if IS_HALF
typedef ushort stored;
#else
typedef element stored;
#endif

#define CHUNK (16 / (int)sizeof(stored))

kernel void pad(global const stored *from, const long offset, const long ld, const long stride,
                const long rows, const uint cols, const uint chunks_down, const uint chunks,
                global uint4 *to)
{
    const uint chunk = get_global_id(0), line = chunk / chunks_down, problem = line / cols;
    const long row = (long)(chunk - line * chunks_down) * CHUNK;
    if (chunk >= chunks)
        return;
    from += offset + problem * stride + (line - problem * cols) * ld + row;
    if (row + CHUNK <= rows && (size_t)from % 16 == 0) {
        to[chunk] = *(global const uint4 *)from;
        return;
    }
    union {
        uint4 all;
        stored at[CHUNK];
    } values;
#pragma unroll
    for (int i = 0; i < CHUNK; i++)
        values.at[i] = row + i < rows ? from[i] : (stored)0;
    to[chunk] = values.all;
}
