/* The product of planes in plain OpenCL C 1.2. It is there to test the scheme on any device, and is
 * slower than the native product. */
#include "emulation/product.cl"

enum { THREADS = 64 };

INLINE void multiply_strip(const job *own, uint row, uint strip, uint sums[STRIP])
{
    uint8 partial[STRIP];
    UNROLL for (int i = 0; i < STRIP; i++)
        partial[i] = 0;
    for (uint step = 0; step < own->tiles * CHUNKS; step++) {
        const uint tile = step / CHUNKS * TILE_BYTES, chunk = step % CHUNKS;
        const ushort16 left =
            convert_ushort16(*(global const uchar16 *)(own->a + tile + place_in_tile(row, chunk)));
        UNROLL for (int i = 0; i < STRIP; i++) {
            global const uchar *right = own->b + tile + place_in_tile(strip_column(strip, i), chunk);
            const uint8 pairs = as_uint8(left * convert_ushort16(*(global const uchar16 *)right));
            partial[i] += (pairs & USHRT_MAX) + (pairs >> 16);
        }
    }
    UNROLL for (int i = 0; i < STRIP; i++) {
        const uint4 four = partial[i].lo + partial[i].hi;
        sums[i] = four.x + four.y + four.z + four.w;
    }
}

GROUP_OF(THREADS) void multiply(PRODUCT_PARAMETERS)
{
    FOR_OWN_JOBS(index) {
        const job own = FIND_JOB(index);
        uint least = UINT_MAX;
        for (uint i = get_local_id(0); i < JOB_ROWS * STRIPS; i += THREADS) {
            const int row = i % JOB_ROWS, strip = i / JOB_ROWS;
            if (row >= own.rows || (int)strip_column(strip, 0) >= own.cols)
                continue;
            uint sums[STRIP];
            multiply_strip(&own, row, strip, sums);
            UNROLL for (int j = 0; j < STRIP; j++)
                least = min(least, sums[j]);
            if (!is_guard)
                write_strip(&own, divisor_of(&own), row, strip, sums);
        }
        if (is_guard)
            atomic_min(own.overlap, least);
    }
}
