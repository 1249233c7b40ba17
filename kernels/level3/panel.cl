/* What every triangular leaf starts from: a work-group owns COLS columns of one problem's b. The
 * triangle is always lower; an upper one comes with negative steps, which make it so. */

/* A GPU keeps arrays in registers only if their loops are unrolled. On a CPU, unrolling them all
 * would take many seconds of compilation. */
#if UNROLLS
#define UNROLL _Pragma("unroll")
#else
#define UNROLL _Pragma("unroll 1")
#endif

/* Element (i, j) is at offset + i * down + j * across. */
typedef struct {
    long offset, down, across;
} steps;

typedef struct {
    long order, width, solves, conjugated, unit_diagonal;
    steps a, b;
} leaf_arguments;

/* b holds numbers: half comes widened. */
#define LEAF_PARAMETERS                                                                  \
    global const element *a, global number *b, const leaf_arguments args, number alpha, \
        BATCH_PARAMETERS

typedef struct {
    global const element *a;
    global number *b;
    long a_down, a_across, b_down, b_across;
    int order, width;
    bool solves, conjugated, unit_diagonal;
    number alpha;
} panel;

INLINE panel own_panel(LEAF_PARAMETERS)
{
    const long first_col = get_group_id(0) * COLS, problem = get_group_id(1);
    return (panel){
        .a = a + args.a.offset + BATCH_SHIFT(OPERAND_A, problem),
        .b = b + args.b.offset + BATCH_SHIFT(OPERAND_B, problem) + first_col * args.b.across,
        .a_down = args.a.down,
        .a_across = args.a.across,
        .b_down = args.b.down,
        .b_across = args.b.across,
        .order = (int)args.order,
        .width = (int)min((long)COLS, args.width - first_col),
        .solves = args.solves,
        .conjugated = args.conjugated,
        .unit_diagonal = args.unit_diagonal,
        .alpha = BATCH_ALPHA(problem, alpha)};
}

INLINE uint item(void)
{
    return (uint)get_local_id(0);
}

/* As stored, and 1 beyond the triangle. */
INLINE number diagonal_element(const panel *p, int k)
{
    return k < p->order && !p->unit_diagonal ? load(p->a, k * (p->a_down + p->a_across)) : ONE;
}
