#include "kernels/level1/level1.h"

#include "kernels/core/operand.h"
#include "kernels/core/workspace.h"

enum {
    ROUND = 8 * DGB_GROUP_SIZE, /* the elements that a work-group loads at once */
    LEAST_ROUNDS = 2,
    ROUNDS_OF_A_LAUNCH = 6, /* that one work-group does in the time of a second launch */
    MAX_GROUPS = 4096,
    LARGEST_TALLY_BYTES = 3 * sizeof(cl_double)
};

typedef struct reduction {
    dgb_recipe program;
    int variant;
    dgb_scalar start;
} reduction;

/* As in norm.cl and search.cl */
enum { NRM2, ASUM, SUM };
enum { IAMAX, IAMIN, IMAX, IMIN };

static reduction variant_in(const char *file, int variant, const dgb_op *op)
{
    return (reduction){.program = {.file = file, .type = op->type}, .variant = variant};
}

static reduction reduction_of(const dgb_op *op)
{
    switch (op->code) {
    case DGB_DOT:
        return (reduction){.program = {.file = "level1/dot.cl", .type = op->type}};
    case DGB_DSDOT:
        return (reduction){.program = {.file = "level1/dot.cl",
                                       .type = DAGBLAS_DOUBLE,
                                       .options = "-DFLOAT_VECTORS"},
                           .variant = op->c.type == DAGBLAS_FLOAT,
                           .start = op->alpha};
    case DGB_NRM2:
        return variant_in("level1/norm.cl", NRM2, op);
    case DGB_ASUM:
        return variant_in("level1/norm.cl", ASUM, op);
    case DGB_SUM:
        return variant_in("level1/norm.cl", SUM, op);
    case DGB_IAMAX:
        return variant_in("level1/search.cl", IAMAX, op);
    case DGB_IAMIN:
        return variant_in("level1/search.cl", IAMIN, op);
    case DGB_IMAX:
        return variant_in("level1/search.cl", IMAX, op);
    default:
        return variant_in("level1/search.cl", IMIN, op);
    }
}

static dagblas_status run_pass(dgb_stream *stream, const dgb_op *op, int64_t groups,
                               int64_t earlier, cl_mem tallies)
{
    const reduction kind = reduction_of(op);
    const dgb_launch launch = {.program = kind.program,
                               .kernel = "reduce",
                               .groups = {groups},
                               .group_size = {DGB_GROUP_SIZE},
                               .writes_only_workspace = tallies && earlier == 0};
    return DGB_LAUNCH(stream, &launch, dgb_arg_int(kind.variant), dgb_arg_long(op->n),
                      dgb_arg_int((int)earlier), dgb_arg_number(kind.program.type, kind.start),
                      DGB_VECTOR_ARGS(&op->a), DGB_VECTOR_ARGS(&op->b), dgb_arg_buffer(tallies),
                      dgb_arg_buffer(op->c.base), dgb_arg_long(op->c.offset));
}

static dagblas_status reduce_part(dgb_stream *stream, const dgb_op *op, int64_t groups)
{
    cl_mem tallies = NULL, table = NULL;
    if (groups > 0) {
        DGB_TRY(dgb_workspace_take(stream, groups * LARGEST_TALLY_BYTES, &tallies));
        DGB_TRY(run_pass(stream, op, groups, 0, tallies));
    }
    if (op->indices)
        DGB_TRY(dgb_workspace_upload(stream, op->indices, op->k * (int64_t)sizeof *op->indices,
                                     &table));
    const reduction kind = reduction_of(op);
    const dgb_launch launch = {
        .program = kind.program, .kernel = "carry", .group_size = {DGB_GROUP_SIZE}};
    return DGB_LAUNCH(stream, &launch, dgb_arg_int(kind.variant), dgb_arg_int((int)groups),
                      dgb_arg_number(kind.program.type, kind.start), dgb_arg_buffer(tallies),
                      dgb_arg_buffer(table), dgb_arg_long(op->k),
                      dgb_arg_buffer(dgb_reads(op->d.use) ? op->d.base : NULL),
                      dgb_arg_buffer(op->n == 0 ? op->b.base : NULL), dgb_arg_long(op->b.offset),
                      dgb_arg_buffer(op->d.base), dgb_arg_long(op->d.offset),
                      dgb_arg_buffer(op->c.base), dgb_arg_long(op->c.offset));
}

dagblas_status dgb_cl_reduce(dgb_stream *stream, const dgb_op *op)
{
    const int64_t groups = dgb_min(dgb_ceil_div(op->n, (int64_t)LEAST_ROUNDS * ROUND), MAX_GROUPS);
    if (op->d.use != DGB_UNUSED)
        return reduce_part(stream, op, groups);
    if (op->n <= (int64_t)ROUNDS_OF_A_LAUNCH * ROUND)
        return run_pass(stream, op, 1, 0, NULL);

    cl_mem tallies = NULL;
    DGB_TRY(dgb_workspace_take(stream, groups * LARGEST_TALLY_BYTES, &tallies));
    DGB_TRY(run_pass(stream, op, groups, 0, tallies));
    return run_pass(stream, op, 1, groups, tallies);
}
