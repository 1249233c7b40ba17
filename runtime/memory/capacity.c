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

bool dgb_promise_room(int device, int64_t bytes)
{
    dgb_worker *on = &dgb_workers[device];
    if (bytes + held[device] > dgb_bytes_for_tiles(on))
        return false;
    on->most_bytes_promised = dgb_max(on->most_bytes_promised, bytes + held[device]);
    return true;
}

void dgb_set_workspace_aside(int device, dagblas_type type)
{
    dgb_worker *on = &dgb_workers[device];
    const int64_t memory = on->info.memory_bytes;
    if (on->workspace_bytes == 0 && (int)type < DGB_PRECISIONS && on->emulation_gain[type] > 0)
        on->workspace_bytes =
            dgb_min(dgb_emulation_share_of(memory), memory - on->most_bytes_promised);
}
