/* The portable GEMM for CPUs, in plain OpenCL C 1.2.
 *
 * A work-group is a single work-item, which packs tiles of A and B into strips and multiplies them
 * with vector arithmetic, as a CPU's BLAS does. It has no barrier, so the compiler keeps its sums
 * in registers, and one program serves every transposition.
 *
 * The strips hold reals. A complex row or column counts as two, which gives the four products of
 * the components apart; they are combined at the end. */
#include "gemm/block.cl"

#define PARTS (IS_COMPLEX ? 2 : 1)

/* Twelve vectors of sums, two of A and one of B fit in sixteen registers. */
#if IS_DOUBLE
typedef double4 lanes;
#else
typedef float8 lanes;
#endif
#define STRIP_M (2 * (int)(sizeof(lanes) / sizeof(real)))
#define STRIP_N 6
#define PITCH (BM * PARTS)

typedef struct {
    global const element *first;
    long outer_step, depth_step;
    int extent;
    bool conjugated;
} source;

INLINE source open_source(const block *own, int operand, bool along_k, bool conjugated)
{
    const long ld = own->input_ld[operand];
    return (source){own->input[operand], along_k ? ld : 1, along_k ? 1 : ld, own->extent[operand],
                    conjugated};
}

/* Strips of `width` numbers by `depth`; the last is filled up with zeros. */
INLINE void pack(local number *to, const source *from, int width, long start, int depth)
{
    for (int outer = 0; outer < from->extent; outer += width) {
        global const element *strip =
            from->first + outer * from->outer_step + start * from->depth_step;
        const int inside = from->extent - outer;
        for (int p = 0; p < depth; p++, to += width, strip += from->depth_step) {
            if (inside >= width) {
                UNROLL for (int i = 0; i < width; i++)
                    to[i] = conjugate_if(from->conjugated, load(strip, i * from->outer_step));
                continue;
            }
            for (int i = 0; i < width; i++)
                to[i] = i < inside
                            ? conjugate_if(from->conjugated, load(strip, i * from->outer_step))
                            : ZERO;
        }
    }
}

INLINE void multiply_strips(local real *sums, local const real *a, local const real *b, int depth,
                            bool is_first)
{
    lanes upper[STRIP_N], lower[STRIP_N];
    UNROLL for (int j = 0; j < STRIP_N; j++)
        upper[j] = lower[j] = 0;
    for (int p = 0; p < depth; p++, a += STRIP_M, b += STRIP_N) {
        UNROLL for (int j = 0; j < STRIP_N; j++) {
            upper[j] = ((local const lanes *)a)[0] * b[j] + upper[j];
            lower[j] = ((local const lanes *)a)[1] * b[j] + lower[j];
        }
    }
    UNROLL for (int j = 0; j < STRIP_N; j++) {
        local lanes *column = (local lanes *)(sums + j * PITCH);
        column[0] = is_first ? upper[j] : column[0] + upper[j];
        column[1] = is_first ? lower[j] : column[1] + lower[j];
    }
}

INLINE number sum_at(local const real *sums, int row, int col)
{
    local const real *first = sums + (row + col * PITCH) * PARTS;
    return IS_COMPLEX ? make_number(first[0] - first[PITCH + 1], first[1] + first[PITCH])
                      : make_number(first[0], 0);
}

kernel __attribute__((reqd_work_group_size(1, 1, 1))) void gemm(GEMM_PARAMETERS)
{
    local real sums[PITCH * BN * PARTS] __attribute__((aligned(64)));
    local real a_strips[BM * PARTS * BK] __attribute__((aligned(64)));
    local real b_strips[BN * PARTS * BK] __attribute__((aligned(64)));
    const block own = find_own_block(GEMM_ARGUMENTS);
    if (!has_work(&own))
        return;
    const source from_a = open_source(&own, OPERAND_A, shape.along_k[OPERAND_A], false);
    const source from_b = open_source(&own, OPERAND_B, shape.along_k[OPERAND_B], shape.conjugate_b);

    for (long start = 0; start < own.depth; start += BK) {
        const int depth = min(own.depth - start, (long)BK);
        pack((local number *)a_strips, &from_a, STRIP_M / PARTS, start, depth);
        pack((local number *)b_strips, &from_b, STRIP_N / PARTS, start, depth);
        for (int col = 0; col < from_b.extent * PARTS; col += STRIP_N)
            for (int row = 0; row < from_a.extent * PARTS; row += STRIP_M)
                multiply_strips(sums + row + col * PITCH, a_strips + row * depth,
                                b_strips + col * depth, depth, start == 0);
    }
    for (int col = 0; col < from_b.extent; col++) {
        for (int row = 0; row < from_a.extent; row++) {
            const number sum = own.depth > 0 ? sum_at(sums, row, col) : ZERO;
            if (own.is_slice)
                ((global number *)own.c)[row + col * BM] = sum;
            else
                update_element(&own, row, col, sum);
        }
    }
}
