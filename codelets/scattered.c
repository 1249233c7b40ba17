#include "codelets/scattered.h"

#include <stdlib.h>

#include "codelets/cpu/cpu.h"
#include "common/message.h"

dgb_scattered *dgb_scattered_create(dgb_footprint footprint)
{
    dgb_scattered *scattered = malloc(sizeof *scattered);
    if (scattered)
        *scattered = (dgb_scattered){.footprint = footprint};
    else
        dgb_footprint_free(&footprint);
    return scattered;
}

void dgb_scattered_free(dgb_scattered *scattered)
{
    if (!scattered)
        return;
    dgb_footprint_free(&scattered->footprint);
    free(scattered->parts);
    free(scattered->moves);
    free(scattered);
}

/* ---- Selections on the CPU ---- */

static const dgb_footprint *selection_of(const dgb_task *task, int operand)
{
    return task->locations[operand].selection;
}

/* Identical vectors share the copy of the first. */
static dagblas_status pack(const dgb_task *task, int operand, dgb_op *op, char *copies[])
{
    const dgb_footprint *footprint = selection_of(task, operand);
    int first = 0;
    while (!selection_of(task, first) ||
           dgb_footprint_compare(selection_of(task, first), footprint))
        first++;
    if (first == operand && !(copies[operand] = malloc((size_t)footprint->bytes)))
        return DGB_FAIL_NO_MEMORY();
    dgb_view *view = &op->operand[operand];
    view->base = copies[first];
    view->offset = 0;
    if (dgb_reads(view->use))
        dgb_footprint_pack(footprint, 0, footprint->bytes, view->base);
    return DAGBLAS_SUCCESS;
}

dagblas_status dgb_run_selections_on_cpu(const dgb_task *task)
{
    dgb_op op = *task->ops;
    char *copies[DGB_OPERANDS] = {0};
    dagblas_status status = DAGBLAS_SUCCESS;
    for (int i = 0; i < DGB_OPERANDS && status == DAGBLAS_SUCCESS; i++)
        if (selection_of(task, i))
            status = pack(task, i, &op, copies);
    if (status == DAGBLAS_SUCCESS)
        status = dgb_cpu_run(&op);
    for (int i = 0; i < DGB_OPERANDS && status == DAGBLAS_SUCCESS; i++) {
        const dgb_footprint *footprint = selection_of(task, i);
        if (footprint && dgb_writes(op.operand[i].use))
            dgb_footprint_unpack(footprint, DGB_NO_MASK, 0, footprint->bytes, op.operand[i].base);
    }
    for (int i = 0; i < DGB_OPERANDS; i++)
        free(copies[i]);
    return status;
}
