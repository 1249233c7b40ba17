#include "variants.h"

#include "parallel.h"

static void add_block(variants *list, int64_t edge)
{
    list->at[list->count++] = (setting){.block = edge};
}

/* The output in one block, and cut in two, four and eight each way while the blocks are worth a
 * launch. A block is a cube, so a long sum also tries some that are larger than the output. */
static void add_suitable_blocks(variants *list, const problem *p)
{
    enum { SMALLEST = 128, SMALLEST_EIGHTH = 1024, LARGEST = 16384, LARGEST_FOR_A_SUM = 8192 };
    const int64_t size = larger(p->operands[C].rows, p->operands[C].cols);
    const int64_t whole = smaller(size, LARGEST);
    add_block(list, whole);
    for (int64_t cuts = 2; cuts <= 8; cuts *= 2) {
        const int64_t edge = (whole + cuts - 1) / cuts;
        if (edge >= (cuts < 8 ? SMALLEST : SMALLEST_EIGHTH))
            add_block(list, edge);
    }
    for (int64_t edge = 1024; edge <= smaller(p->depth, LARGEST_FOR_A_SUM); edge *= 2)
        if (edge > size)
            add_block(list, edge);
}

static void add_chunk_counts(variants *list, int64_t batch)
{
    enum { FEWEST = 4, MOST = 64 };
    for (int64_t chunks = smaller(batch, FEWEST); chunks <= smaller(batch, MOST); chunks *= 2)
        list->at[list->count++] = (setting){.chunks = chunks};
}

variants variants_of(const library *peer, const problem *p, const options *o)
{
    variants list = {0};
    if (peer == &cublas_xt && o->xt_blocks.at[0].value > 0)
        for (int i = 0; i < o->xt_blocks.count; i++)
            add_block(&list, o->xt_blocks.at[i].value);
    else if (peer == &cublas_xt)
        add_suitable_blocks(&list, p);
    else if (peer == &cublas_on_streams && p->pattern != INDEPENDENT)
        add_chunk_counts(&list, p->batch);
    else
        list.count = 1;
    return list;
}
