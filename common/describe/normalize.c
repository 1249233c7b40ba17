/* An operation that has lost its inputs to an alpha of 0 becomes a simpler one, and the whole
 * formula is transposed where that leaves the output as it is stored. */
#include "common/describe/steps.h"

static void swap(dgb_view *first, dgb_view *second)
{
    const dgb_view kept = *first;
    *first = *second;
    *second = kept;
}

static void stays_as_it_is(dgb_op *op)
{
    (void)op;
}

/* The same exchange is right for P + P^T and P + P^H, with P^T for P. */
static void normalize_product(dgb_op *op)
{
    if (!op->c.transposed)
        return;
    swap(&op->a, &op->b);
    op->a.transposed = !op->a.transposed;
    op->b.transposed = !op->b.transposed;
    op->c.transposed = false;
}

static void normalize_rank_update(dgb_op *op)
{
    if (op->a.transposed)
        swap(&op->b, &op->c);
    op->a.transposed = false;
}

static void normalize_lone_output(dgb_op *op)
{
    op->c.transposed = op->c.reversed = false;
}

static void normalize_triangular(dgb_op *op)
{
    if (op->a.use == DGB_UNUSED) {
        dgb_op_drop_product(op);
        dgb_normalize(op);
    }
}

static void normalize_omatcopy(dgb_op *op)
{
    if (op->a.use == DGB_UNUSED) {
        op->code = DGB_FILL;
        swap(&op->b, &op->c);
        dgb_normalize(op);
    } else {
        op->a.transposed = op->a.transposed != op->b.transposed;
        op->b.transposed = false;
    }
}

static void normalize_had(dgb_op *op)
{
    if (op->a.use == DGB_UNUSED) {
        op->code = DGB_AXPBY;
        swap(&op->b, &op->c);
    }
}

static void normalize_geam(dgb_op *op)
{
    op->a.transposed = op->a.use != DGB_UNUSED && op->a.transposed != op->c.transposed;
    op->b.transposed = op->b.use != DGB_UNUSED && op->b.transposed != op->c.transposed;
    op->c.transposed = false;
}

static void normalize_laset(dgb_op *op)
{
    if (op->c.transposed && op->part != DGB_WHOLE)
        op->part = op->part == DGB_LOWER ? DGB_UPPER : DGB_LOWER;
    op->c.transposed = false;
}

static void normalize_diagonal(dgb_op *op)
{
    op->c.rows = op->c.cols = dgb_min(op->c.rows, op->c.cols);
    op->c.transposed = false;
}

/* What is left of an empty posv or gesv has its info in that routine's place. */
static void normalize_info(dgb_op *op)
{
    if (op->d.use != DGB_UNUSED)
        swap(&op->c, &op->d);
}

#define STEP(code, name, traits, normalize, ...) [code] = &(normalize),
static void (*const steps[DGB_OPCODES])(dgb_op *op) = {DGB_FOR_EACH_OPCODE(STEP)};

void dgb_normalize(dgb_op *op)
{
    steps[op->code](op);
}
