#include "mpi/buffers.h"

#include <stdlib.h>
#include <sys/mman.h>

#include "common/machine/pages.h"
#include "runtime/api/gateway.h"

enum {
    BUFFERS = 3,         /* for the step that is running, and for two that are on their way */
    BUFFERS_FOR_GPU = 4, /* whose messages are also packed, and are barely quicker than its work */
    TURNS = 4,
    PAGE = 4096
};

static struct turn {
    char token;
    char *ordinary, *locked;
    int64_t ordinary_bytes, locked_bytes;
} turns[TURNS];

static int64_t buffer_count(const dgb_rank_plan *plan, dgb_pool pool)
{
    if (pool == DGB_FOR_THE_CALL)
        return 1;
    return plan->has_gpu && pool == DGB_FOR_MESSAGES ? BUFFERS_FOR_GPU : BUFFERS;
}

int64_t dgb_buffer_bytes(const dgb_rank_plan *plan, dgb_pool pool)
{
    return dgb_min(plan->step, buffer_count(plan, pool)) * plan->pool_bytes[pool];
}

static int64_t start_of(const dgb_rank_plan *plan, dgb_pool pool)
{
    int64_t bytes = 0;
    for (dgb_pool before = 0; before < pool; before++)
        bytes += dgb_buffer_bytes(plan, before);
    return bytes;
}

int64_t dgb_buffer_total(const dgb_rank_plan *plan)
{
    return start_of(plan, DGB_POOLS);
}

char *dgb_scratch_address(const dgb_rank_plan *plan, const dgb_scratch *scratch)
{
    const dgb_pool pool = scratch->pool;
    char *first = pool == DGB_FOR_MESSAGES ? plan->messages : plan->memory + start_of(plan, pool);
    const int64_t buffer = scratch->step % buffer_count(plan, pool);
    return first + buffer * plan->pool_bytes[pool] + scratch->start;
}

dagblas_status dgb_buffers_reserve(dgb_rank_plan *plan)
{
    const size_t bytes = (size_t)dgb_buffer_total(plan) + DGB_TOKENS;
    const bool is_huge = bytes > (size_t)4 * DGB_HUGE_PAGE;
    void *memory = NULL;
    if (posix_memalign(&memory, is_huge ? DGB_HUGE_PAGE : PAGE, bytes) != 0)
        return DGB_FAIL(DAGBLAS_OUT_OF_HOST_MEMORY, "there is no memory for %zu bytes of tiles",
                        bytes);
    if (is_huge)
        madvise(memory, bytes, MADV_HUGEPAGE);
    plan->messages = plan->memory = plan->own_memory = memory;
    return DAGBLAS_SUCCESS;
}

static bool is_free(const struct turn *turn)
{
    return !dgb_runtime()->is_unsettled(dgb_rect_make(dgb_address_of(&turn->token), 1, 1, 1));
}

static int64_t locked_bytes_for(const dgb_rank_plan *plan)
{
    return plan->on_devices ? dgb_buffer_bytes(plan, DGB_FOR_MESSAGES) : 0;
}

/* The locked block grows by half at least, so that calls of rising sizes seldom replace it. */
static void make_room(struct turn *turn, dgb_rank_plan *plan)
{
    if (turn->ordinary_bytes < dgb_buffer_total(plan) + DGB_TOKENS) {
        free(turn->ordinary);
        turn->ordinary = plan->own_memory;
        turn->ordinary_bytes = dgb_buffer_total(plan) + DGB_TOKENS;
        plan->own_memory = NULL;
    }
    if (turn->locked_bytes < locked_bytes_for(plan)) {
        const int64_t bytes = dgb_max(locked_bytes_for(plan), turn->locked_bytes / 2 * 3);
        dagblas_free(turn->locked);
        turn->locked = dagblas_malloc((size_t)bytes);
        turn->locked_bytes = turn->locked ? bytes : 0;
    }
}

char *dgb_buffers_take_turn(dgb_rank_plan *plan, bool may_wait)
{
    static unsigned waits;
    struct turn *turn = turns;
    while (turn < turns + TURNS && !is_free(turn))
        turn++;
    if (turn < turns + TURNS)
        make_room(turn, plan);
    else if (may_wait)
        turn = &turns[waits++ % TURNS];
    else
        return NULL;
    if (turn->ordinary_bytes >= dgb_buffer_total(plan) + DGB_TOKENS) {
        plan->messages = plan->memory = turn->ordinary;
        free(plan->own_memory);
        plan->own_memory = NULL;
    }
    if (locked_bytes_for(plan) > 0 && turn->locked_bytes >= locked_bytes_for(plan))
        plan->messages = turn->locked;
    return &turn->token;
}

void dgb_buffers_free(void)
{
    for (struct turn *turn = turns; turn < turns + TURNS; turn++) {
        free(turn->ordinary);
        dagblas_free(turn->locked);
        *turn = (struct turn){0};
    }
}
