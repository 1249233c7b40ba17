/* y = alpha a x + beta y over the stored elements of a. Rows and columns are those that the
 * operation sees, after any transposition. */
#include "core/operand.cl"

#define STEPS 8

typedef struct {
    long first_row, rows, first_col, cols;
    long lane_bits, is_narrow, slice_cols, slices;
    long first_slot, slots;
} product_plan;

/* One work-item's way along a row and x, `lanes` columns at a time. It needs only additions, in
 * packed storage too. */
typedef struct {
    global const element *a, *x;
    long a_step, a_step_change, x_step;
    bool conjugates_a, conjugates_x;
} row_walk;

INLINE row_walk start_walk(global const element *a, matrix_layout a_layout, global const element *x,
                           vector_layout x_layout, long row, long col, long lanes)
{
    const bool is_transposed = a_layout.is_transposed;
    const long index = matrix_index(a_layout, is_transposed ? col : row, is_transposed ? row : col);
    return (row_walk){
        .a = a + index,
        .x = x + vector_index(x_layout, col),
        .a_step = is_transposed ? lanes : matrix_index(a_layout, row, col + lanes) - index,
        .a_step_change = is_transposed ? 0 : a_layout.curve * lanes * lanes,
        .x_step = lanes * x_layout.step,
        .conjugates_a = a_layout.is_conjugated,
        .conjugates_x = x_layout.is_conjugated};
}

INLINE void advance(row_walk *walk)
{
    walk->a += walk->a_step;
    walk->a_step += walk->a_step_change;
    walk->x += walk->x_step;
}

INLINE number plus_term(const row_walk *walk, number a, number x, number sum)
{
    return mul_add(conjugate_if(walk->conjugates_a, a), conjugate_if(walk->conjugates_x, x), sum);
}

/* Nothing is tested between the loads of a round, so that they are in flight together. */
INLINE number sum_round(row_walk *walk)
{
    number as[STEPS], xs[STEPS];
#pragma unroll
    for (int step = 0; step < STEPS; step++, advance(walk)) {
        as[step] = load(walk->a, 0);
        xs[step] = load(walk->x, 0);
    }
    number sum = ZERO;
#pragma unroll
    for (int step = 0; step < STEPS; step++)
        sum = plus_term(walk, as[step], xs[step], sum);
    return sum;
}

/* The sum over those of the columns col, col + lanes, ... that lie in begin .. end - 1. */
INLINE number lane_sum(row_walk walk, long col, int lanes, long begin, long end)
{
    number sum = ZERO;
    for (; col < end; col += STEPS * lanes) {
        if (col >= begin && col + (STEPS - 1) * lanes < end) {
            sum += sum_round(&walk);
            continue;
        }
#pragma unroll 1
        for (long at = col; at < min(col + STEPS * lanes, end); at += lanes, advance(&walk)) {
            if (at >= begin)
                sum = plus_term(&walk, load(walk.a, 0), load(walk.x, 0), sum);
        }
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
        sum = lane_sum(start_walk(a, a_layout, x, x_layout, row, col, lanes), col, lanes, begin,
                       end);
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
