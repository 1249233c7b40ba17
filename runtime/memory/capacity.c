#include "runtime/memory/capacity.h"

int64_t dgb_smallest_memory(dgb_worker_set workers)
{
    int64_t bytes = INT64_MAX;
    for (int i = DGB_FIRST_DEVICE; i < dgb_worker_count; i++)
        if (dgb_includes(workers, i))
            bytes = dgb_min(bytes, dgb_workers[i].info.memory_bytes);
    return bytes;
}

static int64_t held[DGB_MOST_WORKERS];

void dgb_count_held_bytes(int device, int64_t change)
{
    held[device] += change;
}

int64_t dgb_held_bytes(int device)
{
    return held[device];
}
