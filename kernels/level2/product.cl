/* y = alpha a x + beta y over the stored elements of a. Rows and columns are those that the operation
 * sees, after any transposition. */
#include "core/operand.cl"

#define STEPS 8

typedef struct {
    long first_row, rows, first_col, cols;
    long lane_bits, is_narrow, slice_cols, slices;
    long first_slot, slots;
} product_plan;

/* Visits every `lanes`th element of a row by additions alone, in packed storage too. */
typedef struct {
    long index, step, step_change;
} row_walk;

INLINE row_walk start_walk(matrix_layout a, long row, long col, long lanes)
{
    if (a.is_transposed)
        return (row_walk){matrix_index(a, col, row), lanes, 0};
    const long index = matrix_index(a, row, col);
    return (row_walk){index, matrix_index(a, row, col + lanes) - index, a.curve * lanes * lanes};
}

/* The sum over the columns col, col + lanes, ... that lie in begin .. end - 1. Each round has all its
 * loads in flight together. */
INLINE number lane_sum(global const element *a, matrix_layout a_layout, global const element *x,
                       vector_layout x_layout, long row, long col, int lanes, long begin, long end)
{
    row_walk walk = start_walk(a_layout, row, col, lanes);
    long x_index = vector_index(x_layout, col);
    number sum = ZERO;
    for (; col < end; col += STEPS * lanes) {
        const int skip = clamp(begin - col, 0L, (long)STEPS * lanes);
        const int stop = min(end - col, (long)STEPS * lanes);
        number as[STEPS], xs[STEPS];
#pragma unroll
        for (int step = 0; step < STEPS; step++) {
            const bool counts = step * lanes >= skip && step * lanes < stop;
            as[step] = counts ? load(a, walk.index) : ZERO;
            xs[step] = counts ? load(x, x_index) : ZERO;
            walk.index += walk.step;
            walk.step += walk.step_change;
            x_index += lanes * x_layout.step;
        }
        number some = ZERO;
#pragma unroll
        for (int step = 0; step < STEPS; step++)
            some = mul_add(conjugate_if(a_layout.is_conjugated, as[step]),
                           conjugate_if(x_layout.is_conjugated, xs[step]), some);
        sum += some;
    }
    return sum;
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
    store(y, index, plus_scaled_old(is_zero(alpha) ? ZERO : scaled(alpha, sum), beta, y, index));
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
    const long begin = max(slice_begin, row - left), end = min(slice_end, row + right + 1);
    const long col = (plan.is_narrow ? begin : slice_begin) + lane;

    number sum = ZERO;
    if (has_row && !is_zero(alpha))
        sum = lane_sum(a, a_layout, x, x_layout, row, col, lanes, begin, end);
    sum = sum_of_lanes(shared, sum, lane, lanes, is_transposed ? 1 : group_rows);

    const long slot = problem * plan.slots + plan.first_slot + slice;
    if (has_row && lane == 0 && partials)
        partials[slot * plan.rows + row - plan.first_row] = sum;
    else if (has_row && lane == 0)
        update_output(alpha, sum, BATCH_BETA(problem, beta), y,
                      vector_index(y_layout, row) + BATCH_SHIFT(OPERAND_C, problem));
}

#define FINISH_ROWS 32
#define FINISH_LANES (GROUP_SIZE / FINISH_ROWS)

/* Partial sums leave out a unit diagonal, and that of a symmetric or Hermitian matrix. */
INLINE number plus_diagonal_term(number sum, global const element *a, matrix_layout a_layout,
                                 global const element *x, vector_layout x_layout, long row)
{
    if (a_layout.has_unit_diagonal)
        return sum + vector_element(x, x_layout, row);
    if (!is_mirrored(a_layout))
        return sum;
    const number diagonal = load(a, matrix_index(a_layout, row, row));
    const number factor = vector_element(x, x_layout, row);
    return sum + (a_layout.structure == HERMITIAN
                      ? real_part(diagonal) * factor
                      : mul(conjugate_if(a_layout.is_conjugated, diagonal), factor));
}

/* Completes y from slots x rows partial sums. x may be y. */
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
    if (row < rows) {
#pragma unroll 4
        for (long slot = lane; slot < slots; slot += FINISH_LANES)
            sum += partials[(problem * slots + slot) * rows + row];
    }
    sum = sum_of_lanes(shared, sum, lane, FINISH_LANES, FINISH_ROWS);
    if (row < rows && lane == 0)
        update_output(BATCH_ALPHA(problem, alpha),
                      plus_diagonal_term(sum, a, a_layout, x, x_layout, row),
                      BATCH_BETA(problem, beta), y,
                      vector_index(y_layout, row) + BATCH_SHIFT(OPERAND_C, problem));
}
