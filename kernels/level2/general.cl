/* y = alpha a x + beta y for a general matrix in full storage, or a batch of them.
 *
 * A team of work-items, its lanes, shares the terms of OUTS neighbouring elements of y. The teams of
 * all problems are numbered in one row, so a work-group may take many small problems. Neighbouring
 * work-items read neighbours in memory: they are lanes if a is TRANSPOSED, and otherwise teams. */
#include "core/operand.cl"

#define UNROLL _Pragma("unroll")
#define FOLDED_LANES 16

/* As in general.c */
typedef struct {
    long outputs, terms, offset, ld, is_conjugated;
    long lanes, group_teams, problem_teams, teams;
    long slice_terms;
} general_plan;

/* Where a team's first output is. */
typedef struct {
    uint problem, output;
    bool exists;
} place;

INLINE place place_of(const general_plan *plan, uint team)
{
    const uint index = (uint)get_group_id(0) * (uint)plan->group_teams + team;
    const uint problem = index / (uint)plan->problem_teams;
    const bool exists = (team < (uint)plan->group_teams) & (index < (uint)plan->teams);
    return (place){exists ? problem : 0, (index - problem * (uint)plan->problem_teams) * OUTS,
                   exists};
}

/* A lane's way through its terms. Outputs beyond the last repeat it. */
typedef struct {
    global const element *a[OUTS], *x;
    long a_step, x_step;
    int lanes, left; /* the team's terms from this lane's next on */
    bool conjugates_x;
} walk;

typedef struct {
    number a[STEPS][OUTS], x[STEPS];
} round_of_terms;

INLINE void load_round(walk *w, round_of_terms *to)
{
    UNROLL for (int step = 0; step < STEPS; step++) {
        const bool exists = w->left > 0;
        UNROLL for (int j = 0; j < OUTS; j++) {
            to->a[step][j] = exists ? load(w->a[j], 0) : ZERO;
            w->a[j] += w->a_step;
        }
        to->x[step] = exists ? load(w->x, 0) : ZERO;
        w->x += w->x_step;
        w->left -= w->lanes;
    }
}

INLINE void add_round(const walk *w, const round_of_terms *from, number sums[OUTS])
{
    UNROLL for (int step = 0; step < STEPS; step++)
        UNROLL for (int j = 0; j < OUTS; j++)
            sums[j] =
                mul_add(from->a[step][j], conjugate_if(w->conjugates_x, from->x[step]), sums[j]);
}

/* Each round is loaded an iteration before its use. Otherwise a compiler saves registers by having
 * too few loads in flight. */
INLINE void add_terms(walk *w, number sums[OUTS])
{
    round_of_terms held;
    load_round(w, &held);
    _Pragma("unroll 1") while (w->left > 0) {
        add_round(w, &held, sums);
        load_round(w, &held);
    }
    add_round(w, &held, sums);
}

INLINE number sum_of_lanes(local const number *first, int count, int distance)
{
    number sum = ZERO;
    _Pragma("unroll 4") for (int i = 0; i < count; i++)
        sum += first[i * distance];
    return sum;
}

/* With several slices, their sums go to the partials, for product.cl's `finish`. A conjugated a is
 * folded into x and the sum, by conj(a) x = conj(a conj(x)). */
kernel __attribute__((reqd_work_group_size(ITEMS, 1, 1))) void
general(const general_plan plan, global number *partials, const number alpha,
        global const element *restrict a, global const element *restrict x,
        const vector_layout x_layout, const number beta, global element *y,
        const vector_layout y_layout, BATCH_PARAMETERS)
{
    local number shared[(OUTS + 1) * ITEMS];
    const uint item = get_local_id(0), lanes = plan.lanes, teams = plan.group_teams;
    const uint slow = item / (TRANSPOSED ? lanes : teams);
    const uint fast = item - slow * (TRANSPOSED ? lanes : teams);
    const uint lane = TRANSPOSED ? fast : slow, team = TRANSPOSED ? slow : fast;
    const bool is_in_team = (lane < lanes) & (team < teams);

    /* The work-item that completes an output fetches its old value meanwhile. */
    const place last = place_of(&plan, item / OUTS);
    const uint output = last.output + item % OUTS;
    const bool completes = last.exists & (output < plan.outputs);
    const number own_beta = BATCH_BETA(last.problem, beta);
    y += vector_index(y_layout, output) + BATCH_SHIFT(OPERAND_C, last.problem);
    const number old = completes && !partials && !is_zero(own_beta) ? load(y, 0) : ZERO;

    const place own = place_of(&plan, team);
    const long first = (long)get_group_id(1) * plan.slice_terms + lane;
    const bool has_terms = own.exists & is_in_team && !is_zero(BATCH_ALPHA(own.problem, alpha));
    walk w = {.x = x + vector_index(x_layout, first) + BATCH_SHIFT(OPERAND_B, own.problem),
              .a_step = lanes * (TRANSPOSED ? 1 : plan.ld),
              .x_step = lanes * x_layout.step,
              .lanes = lanes,
              .left = has_terms ? min(plan.slice_terms - lane, plan.terms - first) : 0,
              .conjugates_x = x_layout.is_conjugated != plan.is_conjugated};
    a += plan.offset + BATCH_SHIFT(OPERAND_A, own.problem);
    number sums[OUTS];
    UNROLL for (int j = 0; j < OUTS; j++) {
        const long line = min(own.output + j, (uint)plan.outputs - 1);
        w.a[j] = a + (TRANSPOSED ? first + line * plan.ld : line + first * plan.ld);
        sums[j] = ZERO;
    }
    add_terms(&w, sums);

    const uint pitch = teams * OUTS | 1;
    local number *mine = shared + lane * pitch + team * OUTS;
    UNROLL for (int j = 0; j < OUTS; j++)
        if (is_in_team)
            mine[j] = sums[j];
    barrier(CLK_LOCAL_MEM_FENCE);
    if (is_in_team & (lane < FOLDED_LANES) & (lane + FOLDED_LANES < lanes))
        UNROLL for (int j = 0; j < OUTS; j++)
            mine[j] = sum_of_lanes(mine + j, (lanes - lane + FOLDED_LANES - 1) / FOLDED_LANES,
                                   FOLDED_LANES * pitch);
    barrier(CLK_LOCAL_MEM_FENCE);

    if (completes) {
        const number sum = conjugate_if(
            plan.is_conjugated, sum_of_lanes(shared + item, min(lanes, (uint)FOLDED_LANES), pitch));
        const number own_alpha = BATCH_ALPHA(last.problem, alpha);
        const number term = is_zero(own_alpha) ? ZERO : scaled(own_alpha, sum);
        if (partials)
            partials[(last.problem * get_num_groups(1) + get_group_id(1)) * plan.outputs + output] =
                sum;
        else
            store(y, 0, is_zero(own_beta) ? term : term + scaled(own_beta, old));
    }
}
