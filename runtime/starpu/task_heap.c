#include "runtime/starpu/task_heap.h"

bool dgb_task_goes_before(const dgb_task *a, const dgb_task *b)
{
    if (a->priority != b->priority)
        return a->priority > b->priority;
    for (int i = 0; i < DGB_RANK_KEYS; i++)
        if (a->rank[i] != b->rank[i])
            return a->rank[i] < b->rank[i];
    return false;
}

static dgb_task *meld(dgb_task *a, dgb_task *b)
{
    if (!a || !b)
        return a ? a : b;
    dgb_task *parent = dgb_task_goes_before(b, a) ? b : a, *child = parent == a ? b : a;
    child->next_sibling = parent->first_child;
    parent->first_child = child;
    return parent;
}

void dgb_task_heap_push(dgb_task_heap *heap, dgb_task *task)
{
    task->first_child = NULL;
    heap->best = meld(heap->best, task);
}

dgb_task *dgb_task_heap_pop(dgb_task_heap *heap)
{
    dgb_task *best = heap->best;
    if (!best)
        return NULL;
    /* Melding in pairs, and then the pairs from last to first, is what keeps the heap shallow. */
    dgb_task *pairs = NULL;
    for (dgb_task *first = best->first_child, *rest; first; first = rest) {
        dgb_task *second = first->next_sibling;
        rest = second ? second->next_sibling : NULL;
        dgb_task *pair = meld(first, second);
        pair->next_sibling = pairs;
        pairs = pair;
    }
    heap->best = NULL;
    for (dgb_task *rest; pairs; pairs = rest) {
        rest = pairs->next_sibling;
        heap->best = meld(heap->best, pairs);
    }
    return best;
}
