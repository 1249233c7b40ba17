#include "common/op.h"

#define FACTS(code, name, traits, ...) [code] = {name, traits},
static const struct {
    const char *name;
    unsigned traits;
} facts[DGB_OPCODES] = {DGB_FOR_EACH_OPCODE(FACTS)};

const char *dgb_opcode_name(dgb_opcode code)
{
    return facts[code].name;
}

bool dgb_opcode_has(dgb_opcode code, dgb_trait trait)
{
    return (facts[code].traits & trait) != 0;
}

static void set_output_use(dgb_view *output, dgb_scalar beta)
{
    output->use = dgb_is_zero(beta) ? DGB_WRITE : DGB_READ_WRITE;
}

void dgb_op_set_beta(dgb_op *op, dgb_scalar beta)
{
    op->beta = beta;
    set_output_use(&op->c, op->betas ? DGB_ONE : beta);
}

void dgb_op_drop_product(dgb_op *op)
{
    if (op->code == DGB_TRMM || op->code == DGB_TRSM) {
        op->c = op->b;
        op->beta = DGB_ZERO;
    }
    op->a = op->b = (dgb_view){0};
    op->alphas = NULL;
    dgb_op_set_beta(op, op->beta);
    op->code = DGB_SCALE;
    if (dgb_is_one(op->beta) && !op->betas)
        op->code = DGB_NOTHING;
}

dgb_op dgb_op_of_problem(const dgb_op *op, int64_t problem)
{
    const dagblas_type scalar_type = dgb_types[op->type].compute;
    dgb_op one = *op;
    one.batch = 0;
    one.alphas = one.betas = NULL;
    for (int i = 0; i < DGB_OPERANDS; i++)
        one.operand[i] = dgb_view_of_problem(&op->operand[i], problem);
    if (op->betas) {
        one.beta = dgb_scalar_load(scalar_type, op->betas, problem);
        set_output_use(&one.operand[dgb_op_output(op)], one.beta);
    }
    if (op->alphas) {
        one.alpha = dgb_scalar_load(scalar_type, op->alphas, problem);
        if (dgb_is_zero(one.alpha) && op->code != DGB_AXPBY)
            dgb_op_drop_product(&one);
    }
    return one;
}

dgb_view dgb_operand_of_problem(const dgb_op *op, int operand, int64_t problem)
{
    const dagblas_type scalar_type = dgb_types[op->type].compute;
    dgb_view view = dgb_view_of_problem(&op->operand[operand], problem);
    if (op->betas && dgb_writes(view.use))
        set_output_use(&view, dgb_scalar_load(scalar_type, op->betas, problem));
    if (op->alphas && (view.use == DGB_READ || op->code == DGB_TRSM) &&
        dgb_is_zero(dgb_scalar_load(scalar_type, op->alphas, problem)))
        view.use &= DGB_WRITE;
    return view;
}

dgb_op dgb_op_of_problems(const dgb_op *op, int64_t first, int64_t count)
{
    const int64_t scalar_bytes = first * dgb_size_of(dgb_types[op->type].compute);
    dgb_op some = *op;
    some.batch = count;
    if (op->alphas)
        some.alphas = (const char *)op->alphas + scalar_bytes;
    if (op->betas)
        some.betas = (const char *)op->betas + scalar_bytes;
    for (int i = 0; i < DGB_OPERANDS; i++) {
        dgb_view *view = &some.operand[i];
        if (view->pointers)
            view->pointers += first;
        else if (view->offsets)
            view->offsets += first;
        else
            view->offset += first * view->stride;
    }
    return some;
}

int dgb_op_output(const dgb_op *op)
{
    int i = 0;
    while (i < DGB_OPERANDS - 1 && !dgb_writes(op->operand[i].use))
        i++;
    return i;
}

bool dgb_op_needs_double(const dgb_op *op)
{
    return dgb_types[op->type].needs_double || dgb_opcode_has(op->code, DGB_SUMS_IN_DOUBLE);
}
