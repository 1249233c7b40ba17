#include "runtime/run/wait.h"

#include <string.h>

#include "codelets/conveyor/conveyor.h"
#include "codelets/duty.h"
#include "common/clock.h"
#include "common/message.h"
#include "runtime/base/spin.h"
#include "runtime/graph/mailbox.h"
#include "runtime/run/execute.h"

/* Beyond this, the hand-overs at the end of the wait no longer show. */
static const double longest_stand_in_seconds = 50e-3;

static bool is_woken(void *waiter)
{
    return ((dgb_waiter *)waiter)->is_woken;
}

/* It drives one device, and leaves any others to their workers. Returns whether anything happened.
 */
static bool take_a_turn(bool *gpu_is_busy)
{
    dgb_worker *device = dgb_workers + DGB_FIRST_DEVICE, *const end =
                                                             dgb_workers + dgb_worker_count;
    while (device < end && !dgb_conveyor_is_busy(device))
        device++;
    *gpu_is_busy = device < end && device->is_gpu;
    const bool has_moved = device < end && dgb_conveyor_drive(device, false);
    if (!dgb_mailbox_has_mail())
        return has_moved;
    dgb_lock();
    dgb_serve_mail();
    dgb_unlock();
    return true;
}

/* It does not yield beside a GPU, for it would get its core back only after a whole time slice. A
 * device that is the CPU needs the core. */
static void stand_in(dgb_waiter *waiter)
{
    const double start = dgb_now();
    double last_work = start;
    while (!waiter->is_woken && !dgb_is_out_of_time(waiter)) {
        const double now = dgb_now();
        bool gpu_is_busy;
        if (now - start > longest_stand_in_seconds || now - last_work > dgb_brief_spin_seconds)
            return;
        const bool has_moved = take_a_turn(&gpu_is_busy);
        if (has_moved || gpu_is_busy)
            last_work = dgb_now();
        if (!has_moved)
            dgb_spin(now - last_work);
    }
}

void dgb_wait(dgb_waiter *waiter)
{
    const bool stands_in = !dgb_mailbox_has_stand_in();
    if (stands_in)
        dgb_mailbox_set_stand_in(true);
    dgb_unlock();
    if (stands_in) {
        /* The errors that it meets belong to the tasks, and are not this thread's last. */
        char *const message = dgb_message_buffer(), last_error[DGB_MESSAGE_BYTES];
        const size_t message_bytes = strlen(message) + 1;
        memcpy(last_error, message, message_bytes);
        dgb_float_mode before;
        dgb_duty_begin(&before);
        stand_in(waiter);
        dgb_duty_end(&before);
        memcpy(message, last_error, message_bytes);
    } else {
        dgb_spin_briefly(is_woken, waiter);
    }
    dgb_lock();
    if (stands_in)
        dgb_mailbox_set_stand_in(false);
    dgb_sleep(waiter);
}
