#include "tests/numerics/engine/backend.h"

#include "dagblas.h"
#include "tests/numerics/engine/placement.h"
#include "tests/support/check.h"

#include <inttypes.h>
#include <string.h>

const bool backend_uses_buffers = false;

typedef enum loan { ORDINARY, ALLOCATED, PINNED, KEPT } loan;

static dagblas_context *context;

/* The state of the lent trial. */
static loan loans[MAX_ARRAYS];
static dagblas_request *request, *feedings[MAX_ARRAYS];
static bool was_accepted;

void backend_open(void)
{
    CHECK_OK(dagblas_init());
    CHECK_OK(dagblas_context_create(&context));
    placement_open();
}

void backend_close(void)
{
    placement_close();
    CHECK_OK(dagblas_context_destroy(context));
    CHECK_OK(dagblas_finalize());
}

bool backend_skips(const entry *e)
{
    (void)e;
    return false;
}

static dagblas_region kept_region(const array *memory)
{
    return dagblas_matrix(memory->type, DAGBLAS_COL_MAJOR, memory->kept_rows,
                          memory->length / memory->pitch, memory->host, memory->pitch);
}

/* Each array has a grid of its own, with a few tiles along its longer side. */
static void keep(trial *t, const array *memory)
{
    const dagblas_region region = kept_region(memory);
    const int64_t longer = region.rows > region.cols ? region.rows : region.cols;
    const int64_t tile = 1 + longer / test_random_between(&t->random, 1, 4);
    CHECK_OK(dagblas_keep(context, region, tile));
    trial_note(t, ", %s kept (%" PRId64 " of %" PRId64 " rows, tile %" PRId64 ")", memory->name,
               memory->kept_rows, memory->pitch, tile);
}

static loan draw_loan(trial *t)
{
    if (t->may_keep && !test_random_one_in(&t->random, 4))
        return KEPT;
    if (t->kind == EXAMPLE || !test_random_one_in(&t->random, 6))
        return ORDINARY;
    return test_random_one_in(&t->random, 2) ? ALLOCATED : PINNED;
}

static void clear(const array *memory)
{
    const size_t size = test_size_of(memory->type);
    for (int64_t start = 0; start < memory->length; start += memory->pitch)
        memset((char *)memory->host + (size_t)start * size, 0, (size_t)memory->kept_rows * size);
}

/* An earlier call, which nobody waits for yet, copies the contents into the cleared array. The call
 * under test must then find its operands wherever that one left them. */
static void feed(const array *memory, dagblas_request **feeding)
{
    const int64_t m = memory->kept_rows, ld = memory->pitch, n = memory->length / ld;
    const void *from = memory->before;
    void *to = memory->host;
    const dagblas_layout layout = DAGBLAS_COL_MAJOR;
    if (memory->type == DAGBLAS_HALF)
        CHECK_OK(dagblas_hcopy_matrix(context, layout, m, n, from, ld, to, ld, feeding));
    else if (memory->type == DAGBLAS_FLOAT)
        CHECK_OK(dagblas_scopy_matrix(context, layout, m, n, from, ld, to, ld, feeding));
    else if (memory->type == DAGBLAS_COMPLEX_FLOAT)
        CHECK_OK(dagblas_ccopy_matrix(context, layout, m, n, from, ld, to, ld, feeding));
    else if (memory->type == DAGBLAS_COMPLEX_DOUBLE)
        CHECK_OK(dagblas_zcopy_matrix(context, layout, m, n, from, ld, to, ld, feeding));
    else /* also indices, whose bits a copy keeps */
        CHECK_OK(dagblas_dcopy_matrix(context, layout, m, n, from, ld, to, ld, feeding));
}

static void lend_array(trial *t, int index)
{
    array *memory = &t->arrays[index];
    const loan how = loans[index] = draw_loan(t);
    memory->host = how == ALLOCATED ? dagblas_malloc(array_bytes(memory)) : memory->after;
    CHECK(memory->host != NULL);
    memcpy(memory->host, memory->before, array_bytes(memory));
    if (how == PINNED)
        CHECK_OK(dagblas_pin(memory->host, array_bytes(memory)));
    if (how == PINNED || how == ALLOCATED)
        trial_note(t, ", %s page-locked", memory->name);

    const bool is_fed = t->kind != EXAMPLE && test_random_one_in(&t->random, how == KEPT ? 2 : 10);
    if (is_fed)
        clear(memory);
    if (how == KEPT)
        keep(t, memory);
    if (is_fed) {
        feed(memory, &feedings[index]);
        trial_note(t, ", %s from an earlier call", memory->name);
    }
}

void backend_lend(trial *t)
{
    const char *workers = placement_begin(&t->random);
    trial_note(t, "on %s, tile %" PRId64, workers != NULL ? workers : "any worker", t->tile);
    CHECK_OK(dagblas_context_set_workers(context, workers));
    CHECK_OK(dagblas_context_set_tile(context, 0));
    for (int i = 0; i < t->array_count; i++)
        lend_array(t, i);
    CHECK_OK(dagblas_context_set_tile(context, t->tile));
    was_accepted = false;
}

venue backend_venue(void)
{
    return (venue){.ctx = context};
}

dagblas_status backend_submit(trial *t, const call *c)
{
    venue on = backend_venue();
    on.request = &request;
    /* Any value but NULL, which a refusal must set. */
    request = (dagblas_request *)t;
    const dagblas_status status = call_invoke(c, &on);
    CHECK_THAT(status == DAGBLAS_SUCCESS ? request != (dagblas_request *)t : request == NULL,
               "%s returned %d and did not set the request", t->entry->name, (int)status);
    was_accepted |= status == DAGBLAS_SUCCESS;
    return status;
}

dagblas_status backend_wait(trial *t)
{
    const dagblas_status status = dagblas_wait(&request);
    CHECK_THAT(request == NULL, "the wait for %s left its request", t->entry->name);
    return status;
}

static void end_loan(array *memory, loan how)
{
    if (how == KEPT) {
        CHECK_OK(dagblas_drop(context, kept_region(memory), &request));
        CHECK_OK(dagblas_wait(&request));
    } else if (how == PINNED) {
        CHECK_OK(dagblas_unpin(memory->host));
    } else if (how == ALLOCATED) {
        memcpy(memory->after, memory->host, array_bytes(memory));
        dagblas_free(memory->host);
    }
}

bool backend_collect(trial *t)
{
    /* Only a refused call needs this: an accepted one must be complete when its request is. */
    if (!was_accepted)
        CHECK_OK(dagblas_sync(context));
    bool has_changed = false;
    for (int i = 0; i < t->array_count; i++) {
        array *memory = &t->arrays[i];
        CHECK_OK(dagblas_wait(&feedings[i]));
        end_loan(memory, loans[i]);
        has_changed |= memcmp(memory->before, memory->after, array_bytes(memory)) != 0;
    }
    return placement_end(has_changed ? SOME_TASKS : was_accepted ? ANY_TASKS : NO_TASKS);
}
