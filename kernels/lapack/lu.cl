/* LU with partial pivoting of a panel of up to WIDTH columns.
 *
 * A work-item holds one row in its registers. Rows do not move: each only tracks its position, and
 * is stored there at the end. In turn t the rows are reduced by pivot t - 1, and then bid for pivot
 * t. Registers cannot be indexed, so they rotate after each stage of a few unrolled turns.
 *
 * A panel that fits in a team of one work-group needs only local memory. Otherwise SPANS_GROUPS is
 * set, and the work-groups post their best rows on a board in global memory. There are three ways:
 *   a launch for each turn, with the rows parked between them, which assumes nothing;
 *   one work-group that plays all of them in that way;
 *   one launch whose work-groups wait for each other, after a roll call has shown that all run. */
#include "lapack/pivot.cl"

#define STAGE (FOR_NVIDIA ? 8 : 1)
#define EACH(k, first, end, step) _Pragma("unroll") for (int k = first; k < (end); k += step)

#define BID_WORDS 4 /* of which the last is not used */
#define ROW_WORDS (WIDTH * (int)(sizeof(number) / sizeof(uint)))
#define PATIENCE (1 << 17) /* looks at the roll call */
#define CALLED_OFF 0x80000000u

/* As in lu.c */
typedef struct {
    long first_turn, end_turn;
    long team, problems, pivots_offset;
    long groups, board_words; /* for each problem */
    long roll_call_at, first_tag; /* or -1 and anything */
} schedule;

typedef struct {
    global element *values;
    matrix a;
    global long *pivots, *info;
    info_layout info_at;
    volatile global ulong *board;
    global number *parked;
    int team, groups;
    uint first_tag;
    bool waits;
    local bid *bids;
    local number *rows; /* the team's two buffers, GROUP_SIZE apart */
} panel;

/* ---- The board. Each word has half data and half a tag, so it needs no fence to say that it is
 * new. A work-group is at most one turn ahead of another, so two sets of slots are enough. ---- */

INLINE volatile global ulong *bid_slot(panel p, int turn, int group)
{
    return p.board + ((long)(turn & 1) * p.groups + group) * BID_WORDS;
}

INLINE volatile global ulong *row_slot(panel p, int turn, int group)
{
    return p.board + 2L * p.groups * BID_WORDS + ((long)(turn & 1) * p.groups + group) * ROW_WORDS;
}

INLINE ulong tagged(panel p, int turn, uint data)
{
    return (ulong)(p.first_tag + turn) << 32 | data;
}

INLINE bool is_posted(panel p, int turn, ulong word)
{
    return !p.waits || (uint)(word >> 32) == p.first_tag + turn;
}

INLINE bid read_bid(panel p, int turn, int group)
{
    volatile global const ulong *slot = bid_slot(p, turn, group);
    ulong x, y, z;
    do
        x = slot[0], y = slot[1], z = slot[2];
    while (!is_posted(p, turn, x) || !is_posted(p, turn, y) || !is_posted(p, turn, z));
    return (bid)((uint)x, (uint)y, (uint)z, group);
}

/* Returns the best bid of that turn, and puts its row in local memory. */
INLINE bid read_board(panel p, int turn, local number *row)
{
    const int item = get_local_id(0);
    bid best = 0;
    for (int group = item; group < p.groups && turn >= 0; group += GROUP_SIZE)
        best = better(best, read_bid(p, turn, group));
    best = best_of_team(best, GROUP_SIZE, true, p.bids);
    if (item < ROW_WORDS && turn >= 0) {
        ulong word;
        do
            word = row_slot(p, turn, best.w)[item];
        while (!is_posted(p, turn, word));
        ((local uint *)row)[item] = (uint)word;
    }
    meet();
    return best;
}

/* ---- Turns ---- */

/* Where a row waits between turns: its elements, and then its position. */
INLINE global number *parking(panel p, long row, int k)
{
    return p.parked + (long)k * p.groups * GROUP_SIZE + row;
}

/* A work-item's row. During the stage that starts at column `base`, v[k] is column base + k. */
typedef struct {
    number v[WIDTH];
    uint home, position;
    uint own_pivot; /* that of the column whose number is `home` */
    int group, base, first_zero;
    bool exists;
    bid best; /* of the latest turn */
} player;

INLINE void rotate_stage(player *me)
{
    number first[STAGE];
    EACH(k, 0, STAGE, 1) first[k] = me->v[k];
    EACH(k, 0, WIDTH, 1) me->v[k] = k + STAGE < WIDTH ? me->v[k + STAGE] : first[k % STAGE];
    me->base += STAGE;
}

/* The pivot column is v[at]. Whole stages are reduced, as the columns beyond the width hold 0. */
INLINE void take_turn(panel p, player *me, int turn, int at)
{
    const int item = get_local_id(0), width = p.a.width;
    const int side = SPANS_GROUPS ? 0 : turn & 1, col = turn - 1;
    local number *pivot_row = p.rows + side * GROUP_SIZE;
    local number *best_row = p.rows + (1 - side) * GROUP_SIZE;
    number *v = me->v;
    if (SPANS_GROUPS)
        me->best = read_board(p, col, pivot_row);

    const uint chosen = position_of(me->best);
    if (turn > 0)
        me->position = me->position == chosen ? col : me->position == col ? chosen : me->position;
    const bool is_bidding = me->exists && me->position >= turn, is_reduced = is_bidding && turn > 0;
    const number pivot = pivot_row[at], beside = pivot_row[at + 1];
    if (is_reduced && !is_zero(pivot))
        v[at] = divide(v[at], pivot);
    v[at + 1] = is_reduced && turn < width ? mul_add(-v[at], beside, v[at + 1]) : v[at + 1];

    /* The bid is on its way while the rest of the row is reduced. */
    me->best =
        best_of_team(is_bidding ? bid_for(v[at + 1], me->position) : (bid)0, p.team, false, p.bids);
    if (SPANS_GROUPS && item < 3)
        bid_slot(p, turn, me->group)[item] =
            tagged(p, turn, item == 0 ? me->best.x : item == 1 ? me->best.y : me->best.z);
    me->own_pivot = me->home == col ? chosen : me->own_pivot;
    me->first_zero = turn > 0 && is_zero(pivot) ? min(me->first_zero, col) : me->first_zero;
    if (is_reduced)
        EACH(left, 0, WIDTH, STAGE)
            if (me->base + left < width)
                EACH(k, left, left + STAGE, 1)
                    if (k > at + 1)
                        v[k] = mul_add(-v[at], pivot_row[k], v[k]);
    if (at == STAGE - 1)
        rotate_stage(me);

    if (me->position == position_of(me->best))
        EACH(left, 0, WIDTH, STAGE)
            if (me->base + left < width)
                EACH(k, left, left + STAGE, 1) best_row[k] = v[k];
    meet_team();
    if (SPANS_GROUPS && item < ROW_WORDS)
        row_slot(p, turn, me->group)[item] = tagged(p, turn, ((local uint *)best_row)[item]);
}

INLINE int column_in(const player *me, int k)
{
    return (me->base + k) & (WIDTH - 1);
}

INLINE void play(panel p, int group, int first_turn, int end_turn, int last_turn)
{
    player me;
    me.home = (uint)group * GROUP_SIZE + (get_local_id(0) & (p.team - 1));
    me.group = group;
    me.base = (first_turn - 1) & -STAGE;
    me.exists = me.home < p.a.height;
    me.best = 0;
    me.own_pivot = 0;
    me.first_zero = WIDTH;
    if (SPANS_GROUPS && first_turn > 0) {
        EACH(k, 0, WIDTH, 1) me.v[k] = *parking(p, me.home, k);
        me.position = *(global uint *)parking(p, me.home, WIDTH);
    } else {
        EACH(k, 0, WIDTH, 1)
        {
            const int col = column_in(&me, k);
            me.v[k] = me.exists && col < p.a.width ? p.values[index_in(p.a, me.home, col)] : ZERO;
        }
        me.position = me.home;
    }

    int stage_start = me.base + 1;
    do {
        EACH(at, 0, STAGE, 1)
            if (STAGE == 1 || (stage_start + at >= first_turn && stage_start + at < end_turn))
                take_turn(p, &me, stage_start + at, at);
        stage_start += STAGE;
    } while (stage_start < end_turn);

    if (me.exists && me.home + 1 >= first_turn && me.home + 1 < end_turn)
        p.pivots[me.home] = p.info_at.origin + me.own_pivot;
    if (me.exists && me.home == 0 && first_turn == 0)
        start_info(p.info, p.info_at);
    if (me.exists && me.home == 0 && me.first_zero < WIDTH)
        report_column(p.info, p.info_at, me.first_zero);

    if (SPANS_GROUPS && end_turn <= last_turn) {
        EACH(k, 0, WIDTH, 1) *parking(p, me.home, k) = me.v[k];
        *(global uint *)parking(p, me.home, WIDTH) = me.position;
    } else if (me.exists) {
        EACH(k, 0, WIDTH, 1)
            if (column_in(&me, k) < p.a.width)
                p.values[index_in(p.a, me.position, column_in(&me, k))] = me.v[k];
    }
}

/* ---- The roll call ---- */

enum { TOGETHER, ALONE, DISMISSED };

/* Either all work-groups see the count complete, or one has called it off and does the work. */
INLINE int answer_roll_call(volatile global uint *count, uint groups)
{
    uint seen = atomic_inc(count) + 1;
    for (int look = 0; seen < groups; look++) {
        if (look >= PATIENCE && atomic_cmpxchg(count, seen, seen | CALLED_OFF) == seen)
            return ALONE;
        seen = *count;
    }
    return seen == groups ? TOGETHER : DISMISSED;
}

GROUP_KERNEL void lu(global element *values, const matrix a, global long *pivots, global long *info,
                     const info_layout info_at, const schedule plan, global ulong *board,
                     global number *parked, BATCH_PARAMETERS)
{
    local bid bids[GROUP_SIZE];
    local number rows[2 * GROUP_SIZE] __attribute__((aligned(16)));
    const int item = get_local_id(0), team = SPANS_GROUPS ? GROUP_SIZE : IN_WARP ? WIDTH : plan.team;
    const long wanted = get_group_id(1) * (GROUP_SIZE / team) + item / team;
    const long problem = min(wanted, plan.problems - 1);
    const int last_turn = min(a.height, a.width);
    panel p = {.values = values + BATCH_SHIFT(OPERAND_A, problem),
               .a = a,
               .pivots = pivots + plan.pivots_offset + BATCH_SHIFT(OPERAND_B, problem),
               .info = info ? info + info_at.offset + BATCH_SHIFT(OPERAND_C, problem) : 0,
               .info_at = info_at,
               .team = team,
               .groups = plan.groups,
               .first_tag = plan.first_tag,
               .bids = pinned_down(bids),
               .rows = pinned_down(rows + (item & -team))};
    p.a.height = wanted == problem ? a.height : 0;

#if SPANS_GROUPS
    local int role;
    p.board = board + problem * plan.board_words;
    p.parked = parked + problem * plan.groups * GROUP_SIZE * (WIDTH + 1);
    if (item == 0 && plan.roll_call_at >= 0)
        role = answer_roll_call((global uint *)(board + plan.roll_call_at), plan.groups);
    else if (item == 0)
        role = get_num_groups(0) == 1 ? ALONE : TOGETHER;
    meet();
    p.waits = plan.roll_call_at >= 0 && role == TOGETHER;
    const bool is_alone = role == ALONE;
    if (role == DISMISSED)
        return;
    const int plays = is_alone ? (last_turn + 1) * p.groups : 1;
    int nth = 0;
    do {
        const int turn = is_alone ? nth / p.groups : plan.first_turn;
        play(p, is_alone ? nth % p.groups : get_group_id(0), turn,
             is_alone ? turn + 1 : plan.end_turn, last_turn);
        meet();
    } while (++nth < plays);
#else
    play(p, 0, 0, last_turn + 1, last_turn);
#endif
}
