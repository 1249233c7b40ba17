/* LU with partial pivoting of a panel of up to WIDTH columns.
 *
 * A work-item holds one row in its registers. Rows do not move: each only tracks its position, and
 * is stored there at the end. In turn t the rows are reduced by pivot t - 1, and then bid for pivot
 * t. The registers rotate by one in each turn, so that the current column is always the first.
 *
 * A panel that fits in a team of one work-group needs only local memory. Otherwise SPANS_GROUPS is
 * set, and the work-groups post their best rows on a board in global memory. There are three ways:
 *   a launch for each turn, with the rows parked between them, which assumes nothing;
 *   one work-group that plays all of them in that way;
 *   one launch whose work-groups wait for each other, after a roll call has shown that all run. */
#include "lapack/pivot.cl"

#define EACH_FROM(first, k) _Pragma("unroll") for (int k = first; k < WIDTH; k++)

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
    local number *rows; /* two buffers of GROUP_SIZE */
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

INLINE void record_pivot(panel p, int col, uint position, number pivot)
{
    p.pivots[col] = p.info_at.origin + position;
    if (col == 0)
        start_info(p.info, p.info_at);
    if (is_zero(pivot))
        report_column(p.info, p.info_at, col);
}

/* Where a row waits between turns: its elements, and then its position. */
INLINE global number *parking(panel p, long row, int k)
{
    return p.parked + (long)k * p.groups * GROUP_SIZE + row;
}

INLINE void play(panel p, int group, int first_turn, int end_turn, int last_turn)
{
    const int item = get_local_id(0), member = item & (p.team - 1);
    const long row = (long)group * GROUP_SIZE + member;
    const bool exists = row < p.a.height;
    const bool is_parked = SPANS_GROUPS && first_turn > 0;
    number v[WIDTH];
    uint position = is_parked ? *(global uint *)parking(p, row, WIDTH) : row;
    global const number *from = is_parked ? parking(p, row, 0) : p.values + index_in(p.a, row, 0);
    const long step = is_parked ? (long)p.groups * GROUP_SIZE : p.a.across;
    EACH_FROM(0, k) v[k] = is_parked || (exists && k < p.a.width) ? from[k * step] : ZERO;

    bid best = 0;
    int turn = first_turn;
    do {
        const int side = SPANS_GROUPS ? 0 : turn & 1, col = turn - 1;
        local number *pivot_row = p.rows + side * GROUP_SIZE + (item - member);
        local number *best_row = p.rows + (1 - side) * GROUP_SIZE + (item - member);
        if (SPANS_GROUPS)
            best = read_board(p, col, pivot_row);

        number multiplier = ZERO;
        int live_columns = 0;
        if (turn > 0) {
            const uint chosen = position_of(best);
            if (row == 0 && exists)
                record_pivot(p, col, chosen, pivot_row[0]);
            position = position == chosen ? col : position == col ? chosen : position;
            live_columns = position >= turn ? p.a.width - col : 0;
            multiplier =
                live_columns > 0 && !is_zero(pivot_row[0]) ? divide(v[0], pivot_row[0]) : v[0];
            v[0] = live_columns > 1 ? mul_add(-multiplier, pivot_row[1], v[1]) : v[1];
        }

        /* The bid is on its way while the rest of the row is reduced. */
        best = best_of_team(exists && position >= turn ? bid_for(v[0], position) : (bid)0, p.team,
                            false, p.bids);
        if (SPANS_GROUPS && item < 3)
            bid_slot(p, turn, group)[item] =
                tagged(p, turn, item == 0 ? best.x : item == 1 ? best.y : best.z);
        if (turn > 0) {
            EACH_FROM(2, k)
            v[k - 1] = k < live_columns ? mul_add(-multiplier, pivot_row[k], v[k]) : v[k];
            v[WIDTH - 1] = multiplier;
        }
        if (position == position_of(best))
            EACH_FROM(0, k) best_row[k] = v[k];
        meet();
        if (SPANS_GROUPS && item < ROW_WORDS)
            row_slot(p, turn, group)[item] = tagged(p, turn, ((local uint *)best_row)[item]);
    } while (++turn < end_turn);

    if (SPANS_GROUPS && end_turn <= last_turn) {
        EACH_FROM(0, k) *parking(p, row, k) = v[k];
        *(global uint *)parking(p, row, WIDTH) = position;
    } else if (exists) {
        EACH_FROM(0, k)
        {
            const int col = (k + last_turn) % WIDTH;
            if (col < p.a.width)
                p.values[index_in(p.a, position, col)] = v[k];
        }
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
    local number rows[2 * GROUP_SIZE];
    const int item = get_local_id(0), team = SPANS_GROUPS ? GROUP_SIZE : plan.team;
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
               .bids = bids,
               .rows = rows};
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
