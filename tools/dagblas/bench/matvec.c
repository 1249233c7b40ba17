#include "matvec.h"

#include "parallel.h"

/* One pass over a stored matrix or one of its triangles. Threads share out the elements of y. */
typedef struct sweep {
    const operand *matrix;
    const void *array;
    const number *x;
    number *y;
    char uplo; /* 0 for the whole matrix */
    bool transposed, conjugated, skips_diagonal;
} sweep;

typedef struct range {
    int64_t first, end;
} range;

static int64_t result_length(const sweep *s)
{
    return s->transposed ? matrix_width(s->matrix) : matrix_height(s->matrix);
}

static range rows_in_column(const sweep *s, range rows, int64_t col)
{
    if (s->matrix->storage == AS_BAND)
        rows = (range){larger(rows.first, col - s->matrix->above),
                       smaller(rows.end, col + s->matrix->below + 1)};
    if (s->uplo == 'L')
        rows.first = larger(rows.first, col + s->skips_diagonal);
    if (s->uplo == 'U')
        rows.end = smaller(rows.end, col + !s->skips_diagonal);
    return rows;
}

/* A real factor saves most of the work of a complex product. */
static inline number times(bool is_complex, number element, number x)
{
    return is_complex ? element * x : creal(element) * x;
}

static void sweep_column(const sweep *s, int64_t member, range rows, int64_t col)
{
    const operand *a = s->matrix;
    const number *x = s->x + member * (s->transposed ? matrix_height(a) : matrix_width(a));
    number *y = s->y + member * result_length(s);
    const bool is_complex = precisions[a->type].is_complex;
    number values[RUN];
    for (int64_t row = rows.first; row < rows.end; row += RUN) {
        const int64_t count = smaller(RUN, rows.end - row);
        operand_read(a, s->array, member * operand_stride(a) + element_index(a, row, col), count,
                     values);
        if (a->structure == HERMITIAN && col >= row && col < row + count)
            values[col - row] = creal(values[col - row]);
        for (int64_t i = 0; s->conjugated && i < count; i++)
            values[i] = conj(values[i]);
        if (s->transposed) {
            number sum = 0;
            for (int64_t i = 0; i < count; i++)
                sum += times(is_complex, values[i], x[row + i]);
            y[col] += sum;
        } else {
            const number multiple = x[col];
            for (int64_t i = 0; i < count; i++)
                y[row + i] += times(is_complex, values[i], multiple);
        }
    }
}

static void sweep_range(void *shared, int share, int64_t first, int64_t end)
{
    (void)share;
    const sweep *s = shared;
    const operand *a = s->matrix;
    const int64_t height = result_length(s);
    for (int64_t member = first / height; member * height < end; member++) {
        const range mine = {larger(first - member * height, 0),
                            smaller(end - member * height, height)};
        const range rows = s->transposed ? (range){0, matrix_height(a)} : mine;
        const range cols = s->transposed ? mine : (range){0, matrix_width(a)};
        for (int64_t col = cols.first; col < cols.end; col++)
            sweep_column(s, member, rows_in_column(s, rows, col), col);
    }
}

static void run_sweep(sweep *s)
{
    const operand *a = s->matrix;
    parallel_for(a->count * result_length(s), operand_elements(a), sweep_range, s);
}

void add_matvec(const problem *p, factor f, const void *array, const number *x, number *y)
{
    const operand *a = &p->operands[f.operand];
    sweep s = {.matrix = a,
               .array = array,
               .x = x,
               .uplo = f.uplo,
               .transposed = f.transposed,
               .conjugated = f.conjugated,
               .skips_diagonal = f.skips_diagonal};
    s.y = y;
    if (is_mirrored(a) || a->structure == TRIANGULAR)
        s.uplo = p->uplo;
    run_sweep(&s);
    if (is_mirrored(a)) {
        s.conjugated = s.conjugated != (a->structure == HERMITIAN);
        s.transposed = !s.transposed;
        s.skips_diagonal = true;
        run_sweep(&s);
    }
}
