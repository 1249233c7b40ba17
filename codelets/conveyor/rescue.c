#include "codelets/conveyor/rescue.h"

#include "codelets/conveyor/lease.h"

static void fetch(dgb_lease *lease)
{
    if (lease->upload.has_failed)
        lease->replica->is_void = true;
    lease->upload.has_failed = false;
    if (!lease->replica->is_void && lease->is_ahead_of_host)
        dgb_lease_fetch(lease, lease->data->written);
}

void dgb_rescue(dgb_task *task)
{
    task->fallback_reason = task->message;
    task->message = NULL;
    for (int i = 0; i < task->tile_count; i++)
        fetch(task->tiles[i].lease);
    dgb_task_run_on_cpu(task);
    for (int i = 0; i < task->tile_count; i++) {
        dgb_lease *lease = task->tiles[i].lease;
        if (dgb_writes(task->tiles[i].use)) {
            lease->replica->is_void = true;
            lease->is_ahead_of_host = false;
        }
    }
}
