#include "codelets/transfer/pinned.h"

#include <pthread.h>
#include <search.h>
#include <stdlib.h>
#include <sys/queue.h>

#include "codelets/footprint.h"
#include "codelets/transfer/vendor.h"
#include "common/message.h"

typedef struct range {
    int64_t start, end;
    bool is_ours;
    dgb_worker_set locked_for;
    cl_mem locks[DGB_MOST_WORKERS];
    LIST_ENTRY(range) link;
} range;

static struct {
    pthread_mutex_t lock;
    void *tree;
    LIST_HEAD(, range) all;
    bool is_attached;
} pinned = {.lock = PTHREAD_MUTEX_INITIALIZER};

/* Ranges in the tree are disjoint, so one that overlaps a key is its match. */
static int compare(const void *a, const void *b)
{
    const range *left = a, *right = b;
    return (left->start >= right->end) - (left->end <= right->start);
}

static range *overlapping(int64_t start, int64_t end)
{
    const range key = {.start = start, .end = end};
    range **found = tfind(&key, &pinned.tree, compare);
    return found ? *found : NULL;
}

static void lock_range(range *entry)
{
    for (int i = DGB_FIRST_DEVICE; i < dgb_worker_count; i++) {
        int holder = DGB_FIRST_DEVICE;
        while (!dgb_share_locks(&dgb_workers[holder], &dgb_workers[i]))
            holder++;
        if (holder == i)
            entry->locks[i] = dgb_lock_pages(&dgb_workers[i], dgb_pointer_to(entry->start),
                                             (size_t)(entry->end - entry->start));
        if (entry->locks[holder])
            entry->locked_for |= dgb_only(i);
    }
}

static void unlock_range(range *entry, bool driver_is_usable)
{
    for (int i = 0; i < DGB_MOST_WORKERS; i++) {
        if (entry->locks[i] && driver_is_usable)
            dgb_unlock_pages(&dgb_workers[i], entry->locks[i], dgb_pointer_to(entry->start));
        entry->locks[i] = NULL;
    }
    entry->locked_for = 0;
}

static dagblas_status insert(range *entry)
{
    range **place = tsearch(entry, &pinned.tree, compare);
    if (!place)
        return DGB_FAIL_NO_MEMORY();
    if (*place != entry)
        return DGB_FAIL(DAGBLAS_ALREADY_PINNED, "the range overlaps the one pinned at %p",
                        (void *)dgb_pointer_to((*place)->start));
    LIST_INSERT_HEAD(&pinned.all, entry, link);
    if (pinned.is_attached)
        lock_range(entry);
    return DAGBLAS_SUCCESS;
}

dagblas_status dgb_pinned_add(void *memory, size_t bytes, bool is_ours)
{
    range *entry = malloc(sizeof *entry);
    if (!entry)
        return DGB_FAIL_NO_MEMORY();
    const int64_t start = dgb_address_of(memory);
    *entry = (range){.start = start, .end = start + (int64_t)bytes, .is_ours = is_ours};
    pthread_mutex_lock(&pinned.lock);
    const dagblas_status status = insert(entry);
    pthread_mutex_unlock(&pinned.lock);
    if (status != DAGBLAS_SUCCESS)
        free(entry);
    return status;
}

dagblas_status dgb_pinned_remove(void *memory, bool is_ours)
{
    const int64_t start = dgb_address_of(memory);
    pthread_mutex_lock(&pinned.lock);
    range *entry = overlapping(start, start + 1);
    const bool matches = entry && entry->start == start && entry->is_ours == is_ours;
    if (matches) {
        tdelete(entry, &pinned.tree, compare);
        LIST_REMOVE(entry, link);
        unlock_range(entry, true);
        free(entry);
    }
    pthread_mutex_unlock(&pinned.lock);
    return matches ? DAGBLAS_SUCCESS
                   : DGB_FAIL(DAGBLAS_NOT_PINNED, "%p did not come from %s", memory,
                              is_ours ? "dagblas_malloc" : "dagblas_pin");
}

size_t dgb_pinned_block_bytes(void *memory)
{
    const int64_t start = dgb_address_of(memory);
    pthread_mutex_lock(&pinned.lock);
    const range *entry = overlapping(start, start + 1);
    const int64_t bytes = entry && entry->start == start && entry->is_ours ? entry->end - start : 0;
    pthread_mutex_unlock(&pinned.lock);
    return (size_t)bytes;
}

dgb_worker_set dgb_locked_for(int64_t start, int64_t end)
{
    pthread_mutex_lock(&pinned.lock);
    const range *entry = pinned.tree ? overlapping(start, end) : NULL;
    const bool is_inside = entry && entry->start <= start && end <= entry->end;
    const dgb_worker_set devices = is_inside ? entry->locked_for : 0;
    pthread_mutex_unlock(&pinned.lock);
    return devices;
}

void dgb_pinned_attach(void)
{
    pthread_mutex_lock(&pinned.lock);
    pinned.is_attached = true;
    for (range *entry = LIST_FIRST(&pinned.all); entry; entry = LIST_NEXT(entry, link))
        lock_range(entry);
    pthread_mutex_unlock(&pinned.lock);
}

static void unlock_all(bool driver_is_usable)
{
    pinned.is_attached = false;
    for (range *entry = LIST_FIRST(&pinned.all); entry; entry = LIST_NEXT(entry, link))
        unlock_range(entry, driver_is_usable);
}

void dgb_pinned_detach(void)
{
    pthread_mutex_lock(&pinned.lock);
    unlock_all(true);
    pthread_mutex_unlock(&pinned.lock);
}

void dgb_pinned_before_fork(void)
{
    pthread_mutex_lock(&pinned.lock);
}

void dgb_pinned_after_fork(bool is_child)
{
    if (is_child)
        unlock_all(false);
    pthread_mutex_unlock(&pinned.lock);
}
