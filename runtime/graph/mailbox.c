#include "runtime/graph/mailbox.h"

#include "common/clock.h"
#include "runtime/base/spin.h"

static struct mailbox {
    pthread_mutex_t lock;
    pthread_cond_t wake;
    dgb_mail posted;
    atomic_bool has_mail;
    atomic_int unserved;
    bool is_open;
} box;

void dgb_mailbox_open(void)
{
    box = (struct mailbox){.lock = PTHREAD_ADAPTIVE_MUTEX_INITIALIZER_NP,
                           .wake = PTHREAD_COND_INITIALIZER,
                           .posted = STAILQ_HEAD_INITIALIZER(box.posted),
                           .is_open = true};
}

void dgb_mailbox_close(void)
{
    pthread_mutex_lock(&box.lock);
    box.is_open = false;
    pthread_cond_signal(&box.wake);
    pthread_mutex_unlock(&box.lock);
}

void dgb_mailbox_post(dgb_node *node)
{
    box.unserved++;
    pthread_mutex_lock(&box.lock);
    STAILQ_INSERT_TAIL(&box.posted, node, in_mailbox);
    box.has_mail = true;
    pthread_cond_signal(&box.wake);
    pthread_mutex_unlock(&box.lock);
}

bool dgb_mailbox_collect(dgb_mail *mail, double seconds)
{
    dgb_spin_briefly(&box.has_mail);
    pthread_mutex_lock(&box.lock);
    while (!box.has_mail && box.is_open && dgb_wait_at_most(&box.wake, &box.lock, seconds))
        continue;
    STAILQ_CONCAT(mail, &box.posted);
    box.has_mail = false;
    const bool is_open = box.is_open;
    pthread_mutex_unlock(&box.lock);
    return is_open;
}

void dgb_mailbox_count_served(int count)
{
    box.unserved -= count;
}

bool dgb_mailbox_is_behind(void)
{
    return box.unserved > 0;
}
