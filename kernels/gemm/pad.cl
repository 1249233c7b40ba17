/* Copies a half matrix so that each column is `chunks_down` times 16 bytes, and ends with zeros. */

#define CHUNK 8

kernel void pad(global const ushort *from, const long offset, const long ld, const long stride,
                const long rows, const long cols, const long chunks_down, global ushort8 *to)
{
    const uint chunks = chunks_down * cols;
    const uint chunk = get_global_id(0), col = chunk / (uint)chunks_down;
    const long row = (long)(chunk - col * chunks_down) * CHUNK, problem = get_group_id(1);
    if (chunk >= chunks)
        return;
    from += offset + problem * stride + col * ld + row;
    union {
        ushort8 all;
        ushort at[CHUNK];
    } values;
#pragma unroll
    for (int i = 0; i < CHUNK; i++)
        values.at[i] = row + i < rows ? from[i] : 0;
    to[problem * chunks + chunk] = values.all;
}
