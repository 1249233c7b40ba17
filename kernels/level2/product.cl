/* y = alpha a x + beta y over the stored elements of a. Rows and columns are those that the
 * operation sees, after any transposition. */
#include "core/operand.cl"

#define STEPS 8

typedef struct {
    long first_row, rows, first_col, cols;
    long lane_bits, is_narrow, slice_cols, slices;
    long first_slot, slots;
    long a_step, x_step;
} product_plan;

/* The columns col, col + lanes, ... of a row, as far as they lie in begin .. end - 1. From `common`
 * on, the neighbouring rows have begun too. */
typedef struct {
    long row, col, begin, common, end;
} row_share;

INLINE long element_index(matrix_layout a, long row, long col)
{
    return matrix_index(a, a.is_transposed ? col : row, a.is_transposed ? row : col);
}

/* The evenly spaced elements that remain of a share. */
typedef struct {
    global const element *a, *x;
    long a_step, x_step;
    bool conjugates_a, conjugates_x;
} row_walk;

/* `count` is a constant, up to STEPS. */
INLINE void load_entries(row_walk *walk, number *entries, int count)
{
#pragma unroll
    for (int i = 0; i < STEPS; i++) {
        if (i >= count)
            continue;
        entries[i] = load(walk->a, 0);
        walk->a += walk->a_step;
    }
}

INLINE number plus_terms(number sum, row_walk *walk, const number *entries, int count)
{
#pragma unroll
    for (int i = 0; i < STEPS; i++) {
        if (i >= count)
            continue;
        sum = mul_add(conjugate_if(walk->conjugates_a, entries[i]),
                      conjugate_if(walk->conjugates_x, load(walk->x, 0)), sum);
        walk->x += walk->x_step;
    }
    return sum;
}

INLINE number plus_few_terms(number sum, row_walk *walk, int count)
{
    number entries[STEPS];
    load_entries(walk, entries, count);
    return plus_terms(sum, walk, entries, count);
}

/* Each round is loaded an iteration before its use. Otherwise a compiler saves registers by having
 * too few loads in flight. */
INLINE number plus_walk(number sum, row_walk walk, int count)
{
    number entries[STEPS];
    if (count >= STEPS) {
        load_entries(&walk, entries, STEPS);
#pragma unroll 1
        for (count -= STEPS; count >= STEPS; count -= STEPS) {
            sum = plus_terms(sum, &walk, entries, STEPS);
            load_entries(&walk, entries, STEPS);
        }
        sum = plus_terms(sum, &walk, entries, STEPS);
    }
    if (count & 4)
        sum = plus_few_terms(sum, &walk, 4);
    if (count & 2)
        sum = plus_few_terms(sum, &walk, 2);
    return count & 1 ? plus_few_terms(sum, &walk, 1) : sum;
}

/* A ragged start, or a row across packed columns, goes element by element. */
INLINE number lane_sum(product_plan plan, row_share share, global const element *a,
                       matrix_layout a_layout, global const element *x, vector_layout x_layout)
{
    const int lanes = 1 << plan.lane_bits;
    const long uneven_end = plan.a_step == 0 ? share.end : min(share.common, share.end);
    number sum = ZERO;
    long col = share.col;
#pragma unroll 1
    for (; col < uneven_end; col += lanes) {
        if (col >= share.begin) {
            const number entry = load(a, element_index(a_layout, share.row, col));
            sum = mul_add(conjugate_if(a_layout.is_conjugated, entry),
                          vector_element(x, x_layout, col), sum);
        }
    }
    const row_walk walk = {.a = a + element_index(a_layout, share.row, col),
                           .x = x + vector_index(x_layout, col),
                           .a_step = plan.a_step,
                           .x_step = plan.x_step,
                           .conjugates_a = a_layout.is_conjugated,
                           .conjugates_x = x_layout.is_conjugated};
    return plus_walk(sum, walk, max(share.end - col + lanes - 1, 0L) >> plan.lane_bits);
}

/* Adds up the lanes of a row, which are `distance` work-items apart. Only lane 0 gets the sum. */
INLINE number sum_of_lanes(local number *shared, number own, int lane, int lanes, int distance)
{
    const int item = get_local_id(0);
    shared[item] = own;
    for (int reach = lanes / 2; reach > 0; reach /= 2) {
        barrier(CLK_LOCAL_MEM_FENCE);
        if (lane < reach)
            shared[item] += shared[item + reach * distance];
    }
    return shared[item];
}

INLINE void update_output(number alpha, number sum, number beta, global element *y, long index)
{
    const number term = is_zero(alpha) ? ZERO : scaled(alpha, sum);
#ifdef OUTPUT_IS_WIDE
    global number *wide = (global number *)y + index;
    *wide = is_zero(beta) ? term : term + scaled(beta, *wide);
#else
    store(y, index, plus_scaled_old(term, beta, y, index));
#endif
}

GROUP_KERNEL void product(const product_plan plan, global number *partials, number alpha,
                          global const element *a, const matrix_layout a_layout,
                          global const element *x, const vector_layout x_layout, const number beta,
                          global element *y, const vector_layout y_layout, BATCH_PARAMETERS)
{
    local number shared[GROUP_SIZE];
    const long slice = get_group_id(1), problem = get_group_id(2);
    a += BATCH_SHIFT(OPERAND_A, problem);
    x += BATCH_SHIFT(OPERAND_B, problem);
    alpha = BATCH_ALPHA(problem, alpha);

    const bool is_transposed = a_layout.is_transposed;
    const int item = get_local_id(0), lane_bits = plan.lane_bits, row_bits = GROUP_BITS - lane_bits;
    const int lanes = 1 << lane_bits, group_rows = 1 << row_bits;
    const int lane = is_transposed ? item & (lanes - 1) : item >> row_bits;
    const long top = plan.first_row + (long)get_group_id(0) * group_rows;
    const long row = top + (is_transposed ? item >> lane_bits : item & (group_rows - 1));
    const bool has_row = row < plan.first_row + plan.rows;

    /* Neighbouring rows keep in step, unless most of the steps would fall outside the band. */
    const long left = is_transposed ? a_layout.ku : a_layout.kl;
    const long right = is_transposed ? a_layout.kl : a_layout.ku;
    const long slice_begin = max(plan.first_col, top - left) + slice * plan.slice_cols;
    const long slice_end = min(slice_begin + plan.slice_cols, plan.first_col + plan.cols);
    const long begin = max(slice_begin, row - left);
    const row_share share = {.row = row,
                             .col = (plan.is_narrow ? begin : slice_begin) + lane,
                             .begin = begin,
                             .common = plan.is_narrow ? begin : top + group_rows - 1 - left,
                             .end = min(slice_end, row + right + 1)};

    number sum = ZERO;
    if (has_row && !is_zero(alpha))
        sum = lane_sum(plan, share, a, a_layout, x, x_layout);
    sum = sum_of_lanes(shared, sum, lane, lanes, is_transposed ? 1 : group_rows);

    const long slot = problem * plan.slots + plan.first_slot + slice;
    if (has_row && lane == 0 && partials)
        partials[slot * plan.rows + row - plan.first_row] = sum;
    else if (has_row && lane == 0)
        update_output(alpha, sum, BATCH_BETA(problem, beta), y,
                      vector_index(y_layout, row) + BATCH_SHIFT(OPERAND_C, problem));
}

#define FINISH_ROWS 16
#define FINISH_LANES (GROUP_SIZE / FINISH_ROWS)

/* Partial sums leave out a unit diagonal, and that of a symmetric or Hermitian matrix. */
INLINE number diagonal_term(global const element *a, matrix_layout a_layout,
                            global const element *x, vector_layout x_layout, long row)
{
    if (a_layout.has_unit_diagonal)
        return vector_element(x, x_layout, row);
    if (!is_mirrored(a_layout))
        return ZERO;
    const number diagonal = load(a, matrix_index(a_layout, row, row));
    const number factor = vector_element(x, x_layout, row);
    if (a_layout.structure == HERMITIAN)
        return real_part(diagonal) * factor;
    return mul(conjugate_if(a_layout.is_conjugated, diagonal), factor);
}

/* Completes y from slots x rows partial sums. Lane 0 fetches the diagonal meanwhile, and is
 * the one that writes, so x may be y. */
GROUP_KERNEL void finish(const long rows, const long slots, global const number *partials,
                         const number alpha, global const element *a, const matrix_layout a_layout,
                         global const element *x, const vector_layout x_layout, const number beta,
                         global element *y, const vector_layout y_layout, BATCH_PARAMETERS)
{
    local number shared[GROUP_SIZE];
    const long problem = get_group_id(2);
    const long row = (long)get_group_id(0) * FINISH_ROWS + get_local_id(0) % FINISH_ROWS;
    const int lane = get_local_id(0) / FINISH_ROWS;

    number sum = ZERO;
    if (row < rows && lane == 0) {
        sum = diagonal_term(a, a_layout, x, x_layout, row);
    } else if (row < rows) {
#pragma unroll 4
        for (long slot = lane - 1; slot < slots; slot += FINISH_LANES - 1)
            sum += partials[(problem * slots + slot) * rows + row];
    }
    sum = sum_of_lanes(shared, sum, lane, FINISH_LANES, FINISH_ROWS);
    if (row < rows && lane == 0)
        update_output(BATCH_ALPHA(problem, alpha), sum, BATCH_BETA(problem, beta), y,
                      vector_index(y_layout, row) + BATCH_SHIFT(OPERAND_C, problem));
}
