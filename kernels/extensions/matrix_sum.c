/* Norms and inner products of matrices. Each pass of matrix_sum.cl leaves a far smaller matrix of
 * partial results for the next, until one of them writes the result. */
#include "kernels/extensions/extensions.h"

#include "kernels/core/operand.h"
#include "kernels/core/workspace.h"

enum {
    ENOUGH_GROUPS = 4096, /* to fill a large GPU a few times over */
    UNSLICED_ROUNDS = 4,  /* which take less time than another pass */
    LEAST_ROUNDS = 2,
    WIDTH_BITS =
        6 /* of the lines that a work-group reads side by side, if they are not contiguous */
};

/* As in matrix_sum.cl */
enum { PRODUCTS, VALUES, MODULI, LARGEST, SQUARES, APART };
enum { MOST_TURNS = 4 };

typedef struct lines_layout {
    cl_long offset, line_step, step;
} lines_layout;

typedef struct sum_pass {
    cl_long along, across;
    cl_long lines, length, lane_bits, turns, line_groups, slices, slice_length;
    cl_long is_conjugated, result_is_half;
    lines_layout a, b, result;
} sum_pass;

/* What is left to do. */
typedef struct sum {
    sum_pass pass;
    dagblas_type type;
    cl_mem a, b;
} sum;

static void share_out(sum_pass *pass, dagblas_type type)
{
    const int64_t steps = type == DAGBLAS_HALF ? 16 : 8;
    const int64_t useful_bits = dgb_ceil_log2(dgb_max(dgb_ceil_div(pass->length, steps), 1));
    const int64_t width_bits =
        pass->a.step == 1 ? 0 : dgb_min(dgb_ceil_log2(dgb_max(pass->lines, 1)), WIDTH_BITS);
    pass->lane_bits = dgb_min(useful_bits, DGB_GROUP_BITS - width_bits);
    const int64_t at_once = DGB_GROUP_SIZE >> pass->lane_bits, round = steps << pass->lane_bits;
    const int64_t rounds = dgb_max(dgb_ceil_div(pass->length, round), 1);

    /* A single round would leave a work-group mostly starting and summing up. */
    pass->turns = 1;
    while (2 * pass->turns * rounds <= MOST_TURNS && pass->turns * at_once < pass->lines)
        pass->turns *= 2;
    pass->line_groups = dgb_max(dgb_ceil_div(pass->lines, pass->turns * at_once), 1);
    const int64_t wanted = dgb_ceil_div(ENOUGH_GROUPS, pass->line_groups);
    const int64_t rounds_each =
        rounds <= UNSLICED_ROUNDS ? rounds : dgb_max(dgb_ceil_div(rounds, wanted), LEAST_ROUNDS);
    pass->slices = dgb_ceil_div(rounds, rounds_each);
    pass->slice_length = rounds_each * round;
}

static dagblas_status launch_pass(dgb_stream *stream, const sum *s, cl_mem result)
{
    const dgb_launch launch = {.program = {.file = "extensions/matrix_sum.cl",
                                           .type = s->type,
                                           .options = s->b ? "-DHAS_TWO_MATRICES=1" : NULL},
                               .kernel = "sum_lines",
                               .groups = {s->pass.line_groups * s->pass.slices},
                               .group_size = {DGB_GROUP_SIZE},
                               .writes_only_workspace = dgb_is_workspace(stream, result)};
    return DGB_LAUNCH(stream, &launch, DGB_ARG_STRUCT(&s->pass), dgb_arg_buffer(s->a),
                      dgb_arg_buffer(s->b), dgb_arg_buffer(result));
}

/* Runs a pass into workspace, and leaves the sum of that. */
static dagblas_status shorten(dgb_stream *stream, sum *s, dagblas_type partial_type)
{
    sum_pass *pass = &s->pass;
    sum rest = {.type = partial_type,
                .pass = {.along = pass->along, .across = pass->across, .lines = 1, .a.step = 1}};
    if (pass->across == APART || (pass->across != pass->along && pass->slices > 1)) {
        pass->across = APART;
        pass->result = rest.pass.a = (lines_layout){.line_step = 1, .step = pass->lines};
        rest.pass.lines = pass->lines;
        rest.pass.length = pass->slices;
    } else {
        rest.pass.along = rest.pass.across = pass->across == PRODUCTS ? VALUES : pass->across;
        rest.pass.length = pass->line_groups * pass->slices;
    }
    const int64_t bytes = rest.pass.lines * rest.pass.length * dgb_size_of(partial_type);
    DGB_TRY(dgb_workspace_take(stream, bytes, &rest.a));
    DGB_TRY(launch_pass(stream, s, rest.a));
    *s = rest;
    return DAGBLAS_SUCCESS;
}

static lines_layout columns_of(const dgb_view *view, bool transposed)
{
    return (lines_layout){view->offset, transposed ? 1 : view->ld, transposed ? view->ld : 1};
}

static sum sum_of(const dgb_op *op)
{
    const dgb_view *a = &op->a, *b = &op->b;
    sum_pass pass = {.along = b->base ? PRODUCTS : VALUES, .is_conjugated = a->conjugated};
    if (op->code != DGB_MATRIX_DOT)
        pass.along = op->norm == DAGBLAS_NORM_FROBENIUS ? SQUARES
                     : op->norm == DAGBLAS_NORM_MAX     ? LARGEST
                                                        : MODULI;
    pass.across = op->code == DGB_COLUMN_NORMS ? APART
                  : pass.along == MODULI       ? LARGEST
                                               : pass.along;

    /* Where the lines do not matter, they follow memory, and are one if it has no gaps. */
    const bool any_lines_do = pass.across == pass.along;
    const bool transposed = any_lines_do ? a->rows == 1 : a->transposed;
    pass.a = columns_of(a, transposed);
    pass.b = columns_of(b, transposed);
    pass.lines = pass.across == APART ? op->n : transposed ? a->rows : a->cols;
    pass.length = transposed ? a->cols : a->rows;
    if (any_lines_do && a->ld == a->rows && (!b->base || b->ld == a->rows)) {
        pass.lines = 1;
        pass.length = a->rows * a->cols;
    }
    return (sum){pass, op->type, a->base, b->base};
}

dagblas_status dgb_cl_matrix_sum(dgb_stream *stream, const dgb_op *op)
{
    sum s = sum_of(op);
    for (;;) {
        share_out(&s.pass, s.type);
        if (s.pass.slices == 1 && (s.pass.across == APART || s.pass.line_groups == 1))
            break;
        DGB_TRY(shorten(stream, &s, dgb_types[op->c.type].compute));
    }
    s.pass.result = (lines_layout){dgb_vector_first(&op->c), dgb_vector_step(&op->c), 0};
    s.pass.result_is_half = op->c.type == DAGBLAS_HALF;
    return launch_pass(stream, &s, op->c.base);
}
