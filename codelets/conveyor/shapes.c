#include "codelets/conveyor/shapes.h"

enum { ALIGNMENT_MASK = 15 };

static uint64_t mix(uint64_t hash, int64_t value)
{
    hash = (hash ^ (uint64_t)value) * 0x9e3779b97f4a7c15U;
    return hash ^ (hash >> 32);
}

static uint64_t mix_view(uint64_t hash, const dgb_view *view)
{
    const int64_t facts[] = {view->rows,
                             view->cols,
                             view->use,
                             view->structure,
                             view->storage,
                             view->part,
                             view->transposed,
                             view->conjugated,
                             view->unit_diagonal,
                             view->offsets != NULL,
                             view->stride & ALIGNMENT_MASK};
    for (size_t i = 0; i < sizeof facts / sizeof *facts && view->use != DGB_UNUSED; i++)
        hash = mix(hash, facts[i]);
    return hash;
}

static uint64_t hash_of(const dgb_task *task)
{
    uint64_t hash = mix(mix(1, task->strips.axis), task->strips.width);
    for (const dgb_op *op = task->ops; op < task->ops + task->op_count; op++) {
        hash = mix(mix(mix(mix(hash, op->code), op->type), op->math), op->batch);
        hash = mix(hash, op->alphas || op->betas);
        for (int i = 0; i < DGB_OPERANDS; i++)
            hash = mix_view(hash, &op->operand[i]);
    }
    for (int i = 0; i < DGB_OPERANDS; i++) {
        const dgb_piece *piece = &task->pieces[task->locations[i].first_piece];
        hash = mix(hash, task->locations[i].piece_count > 1); /* a kernel may gather it */
        if (task->locations[i].piece_count > 0)
            hash = mix(mix(hash, piece->offset & ALIGNMENT_MASK), piece->ld & ALIGNMENT_MASK);
    }
    return hash;
}

bool dgb_shape_is_known(const dgb_known_shapes *known, const dgb_task *task)
{
    const uint64_t hash = hash_of(task);
    return known->hashes[hash % DGB_SHAPE_SLOTS] == hash;
}

void dgb_shape_remember(dgb_known_shapes *known, const dgb_task *task)
{
    if (task->own) /* the program's bodies are always left to the worker */
        return;
    const uint64_t hash = hash_of(task);
    known->hashes[hash % DGB_SHAPE_SLOTS] = hash;
}
