#include "runtime/graph/mailbox.h"

#include "codelets/brief_lock.h"
#include "common/clock.h"

static struct mailbox {
    pthread_mutex_t lock;
    pthread_cond_t wake;
    dgb_mail posted;
    atomic_bool has_mail, is_being_served, has_stand_in;
    bool is_open, has_rung;
} box;

static void make_empty(dgb_mail *mail)
{
    STAILQ_INIT(&mail->nodes);
    STAILQ_INIT(&mail->leases);
}

static bool concerns_service(void)
{
    return !box.is_open || box.has_rung || (box.has_mail && !box.has_stand_in);
}

static void unlock_and_tell(void)
{
    if (concerns_service())
        pthread_cond_signal(&box.wake);
    pthread_mutex_unlock(&box.lock);
}

void dgb_mailbox_open(void)
{
    box = (struct mailbox){
        .lock = PTHREAD_MUTEX_INITIALIZER, .wake = PTHREAD_COND_INITIALIZER, .is_open = true};
    make_empty(&box.posted);
}

void dgb_mailbox_close(void)
{
    dgb_lock_briefly_held(&box.lock);
    box.is_open = false;
    unlock_and_tell();
}

void dgb_mailbox_post(dgb_node *node)
{
    dgb_lock_briefly_held(&box.lock);
    STAILQ_INSERT_TAIL(&box.posted.nodes, node, in_mailbox);
    box.has_mail = true;
    unlock_and_tell();
}

void dgb_mailbox_post_lease(dgb_lease *lease)
{
    dgb_lock_briefly_held(&box.lock);
    STAILQ_INSERT_TAIL(&box.posted.leases, lease, in_mailbox);
    box.has_mail = true;
    unlock_and_tell();
}

void dgb_mailbox_ring(void)
{
    dgb_lock_briefly_held(&box.lock);
    box.has_rung = true;
    unlock_and_tell();
}

void dgb_mailbox_set_stand_in(bool is_there)
{
    dgb_lock_briefly_held(&box.lock);
    box.has_stand_in = is_there;
    unlock_and_tell();
}

bool dgb_mailbox_has_stand_in(void)
{
    return box.has_stand_in;
}

bool dgb_mailbox_has_mail(void)
{
    return box.has_mail;
}

bool dgb_mailbox_is_behind(void)
{
    return box.has_mail || box.is_being_served;
}

bool dgb_mailbox_await(double seconds)
{
    dgb_lock_briefly_held(&box.lock);
    while (!concerns_service() && dgb_wait_at_most(&box.wake, &box.lock, seconds))
        continue;
    box.has_rung = false;
    const bool is_open = box.is_open;
    pthread_mutex_unlock(&box.lock);
    return is_open;
}

void dgb_mailbox_collect(dgb_mail *mail)
{
    make_empty(mail);
    dgb_lock_briefly_held(&box.lock);
    STAILQ_CONCAT(&mail->nodes, &box.posted.nodes);
    STAILQ_CONCAT(&mail->leases, &box.posted.leases);
    box.is_being_served = true;
    box.has_mail = false;
    pthread_mutex_unlock(&box.lock);
}

void dgb_mailbox_note_served(void)
{
    box.is_being_served = false;
}
