/* What a work-group takes of a batch of small problems: several whole ones, or a piece of one.
 *
 * Its ITEMS work-items move the elements in the order of memory, whatever the sizes, and all loads
 * are in flight together. DENSE says that the pieces are whole problems, without gaps. */

#define UNROLL _Pragma("unroll")
#define KEEP_LOOP _Pragma("unroll 1")
#define PIECE_KERNEL kernel __attribute__((reqd_work_group_size(ITEMS, 1, 1)))

/* Local memory for an operand of so many passes, with its padding. */
#define ROOM(passes) ((passes) * ITEMS / 4 * 5)

/* These three are as in small.c. */
typedef struct {
    long value, reciprocal;
} divisor;

typedef struct {
    long offset, ld, stride;
    divisor rows, cols; /* of a whole piece, as stored */
    long pitch;         /* of its columns in local memory */
    long is_transposed, is_conjugated;
} operand_layout;

typedef struct {
    operand_layout operand[3];
    long m, n, k, problems;
    long piece_m, piece_n, piece_problems, pieces_down, pieces_across;
    divisor tiles_down, tiles_across;
    long solves, is_upper, has_unit_diagonal;
} division;

INLINE uint divided(uint index, divisor by)
{
    return index * (uint)by.reciprocal >> 21;
}

typedef struct {
    long problem, row, col; /* the first */
    int problems, m, n;
} share;

INLINE share own_share(const division *d)
{
    const uint down = DENSE ? 1 : d->pieces_down, across = DENSE ? 1 : d->pieces_across;
    const uint group = get_group_id(0);
    share own = {.problem = group / down / across * d->piece_problems,
                 .row = group % down * d->piece_m,
                 .col = group / down % across * d->piece_n};
    own.problems = min(d->problems - own.problem, d->piece_problems);
    own.m = min(d->m - own.row, d->piece_m);
    own.n = min(d->n - own.col, d->piece_n);
    return own;
}

typedef struct {
    operand_layout layout;
    long first;
    uint rows, cols, problems; /* that exist */
    int down, across, size;    /* steps in local memory, as the operation sees the matrix */
} piece;

INLINE piece piece_of(const division *d, const share *own, int operand)
{
    const operand_layout layout = d->operand[operand];
    const long row = operand == OPERAND_B ? 0 : own->row, col = operand == OPERAND_A ? 0 : own->col;
    const int height = operand == OPERAND_B ? d->k : own->m;
    const int width = operand == OPERAND_A ? d->k : own->n;
    const bool is_transposed = layout.is_transposed;
    return (piece){.layout = layout,
                   .first = layout.offset + own->problem * layout.stride +
                            (is_transposed ? col + row * layout.ld : row + col * layout.ld),
                   .rows = is_transposed ? width : height,
                   .cols = is_transposed ? height : width,
                   .problems = own->problems,
                   .down = is_transposed ? layout.pitch : 1,
                   .across = is_transposed ? 1 : layout.pitch,
                   .size = (int)layout.pitch * (int)layout.cols.value};
}

/* The element that a work-item moves in one pass. */
typedef struct {
    int in_global, in_local;
    bool exists;
} spot;

INLINE spot spot_of(const piece *p, int pass)
{
    const uint rows = p->layout.rows.value, cols = p->layout.cols.value;
    const uint index = pass * ITEMS + (uint)get_local_id(0), line = divided(index, p->layout.rows);
    const int in_local = index + line * ((uint)p->layout.pitch - rows);
    if (DENSE)
        return (spot){index, in_local, index < rows * cols * p->problems};
    const uint problem = divided(line, p->layout.cols);
    const uint row = index - line * rows, col = line - problem * cols;
    return (spot){row + col * (uint)p->layout.ld + problem * (uint)p->layout.stride, in_local,
                  (row < p->rows) & (col < p->cols) & (problem < p->problems)};
}

/* Macros, because NVIDIA's compiler unrolls a loop only if its bounds are constant before inlining. */
#define FETCH(values, passes, array, p, is_wanted)                                        \
    UNROLL for (int pass = 0; pass < (passes); pass++) {                                  \
        const spot at = spot_of(&(p), pass);                                              \
        (values)[pass] = at.exists & (is_wanted) ? load((array) + (p).first, at.in_global) : ZERO; \
    }

#define STAGE(values, passes, room, p)                                                    \
    UNROLL for (int pass = 0; pass < (passes); pass++) {                                  \
        const spot at = spot_of(&(p), pass);                                              \
        if (at.exists)                                                                    \
            (room)[at.in_local] = conjugate_if((p).layout.is_conjugated, (values)[pass]); \
    }

#define SMALL_PARAMETERS                                                                    \
    const division d, global const element *a, global const element *b, global element *c, \
        const number alpha, const number beta
