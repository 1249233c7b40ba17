#include "runtime/run/late_free.h"

#include <stdlib.h>

#include "codelets/transfer/pinned.h"
#include "common/message.h"
#include "runtime/memory/keep.h"

typedef struct block {
    dgb_index_entry entry;
    dgb_footprint footprint;
    dgb_view view;
    STAILQ_ENTRY(block) link;
} block;

static dgb_index by_address;
static STAILQ_HEAD(, block) in_turn = STAILQ_HEAD_INITIALIZER(in_turn);
static int64_t block_count;

/* NULL if nothing uses it. */
static const char *use_of(const block *memory)
{
    if (dgb_keep_overlapping(&memory->view))
        return "kept";
    return dgb_tile_next_overlap(&memory->footprint, NULL) ? "borrowed or acquired" : NULL;
}

bool dgb_put_off_free(void *memory, size_t bytes)
{
    block asked = {.view = {.base = memory,
                            .type = DAGBLAS_BYTE,
                            .rows = (int64_t)bytes,
                            .cols = 1,
                            .ld = (int64_t)bytes}};
    asked.footprint = dgb_footprint_of_rect(dgb_rect_of_host_view(&asked.view));
    block *listed = (block *)dgb_index_find(&by_address, &asked.footprint);
    const char *use = use_of(&asked);
    if (use)
        dgb_set_message("dagblas_free: the array at %p is still %s, and is freed only after that",
                        memory, use);
    else if (listed)
        dgb_set_message("dagblas_free: the array at %p has been freed already", memory);
    /* With no memory for the note, the block is lost, which does less harm than freeing it. */
    block *added = use && !listed ? malloc(sizeof *added) : NULL;
    if (added) {
        *added = asked;
        dgb_index_insert(&by_address, &added->entry, &added->footprint);
        STAILQ_INSERT_TAIL(&in_turn, added, link);
        block_count++;
    }
    return use || listed;
}

void dgb_free_late_blocks(bool looks_at_all)
{
    enum { LOOKS_AT_A_TIME = 4 };
    for (int64_t looks = looks_at_all ? block_count : dgb_min(block_count, LOOKS_AT_A_TIME);
         looks > 0; looks--) {
        block *first = STAILQ_FIRST(&in_turn);
        STAILQ_REMOVE_HEAD(&in_turn, link);
        if (use_of(first)) {
            STAILQ_INSERT_TAIL(&in_turn, first, link);
            continue;
        }
        dgb_index_remove(&by_address, &first->entry);
        block_count--;
        if (dgb_pinned_remove(first->view.base, true) == DAGBLAS_SUCCESS)
            free(first->view.base);
        free(first);
    }
}
