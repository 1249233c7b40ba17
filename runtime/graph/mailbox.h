/* What has ended waits here until a thread with the runtime's lock takes the graph forward: the
 * service thread, or a thread of the program that stands in for it while it waits. Workers only
 * post: StarPU's callbacks may run inside a submission, with that lock held. */
#ifndef DGB_RUNTIME_GRAPH_MAILBOX_H
#define DGB_RUNTIME_GRAPH_MAILBOX_H

#include "codelets/conveyor/lease.h"
#include "runtime/graph/node.h"

typedef struct dgb_mail {
    STAILQ_HEAD(, dgb_node) nodes;   /* whose fetches, task or function have ended */
    STAILQ_HEAD(, dgb_lease) leases; /* whose download has */
} dgb_mail;

void dgb_mailbox_open(void);
void dgb_mailbox_close(void);

/* From any thread. */
void dgb_mailbox_post(dgb_node *node);
void dgb_mailbox_post_lease(dgb_lease *lease);
bool dgb_mailbox_has_mail(void);

/* Whether something has ended whose successors have not been released yet. */
bool dgb_mailbox_is_behind(void);

/* For the service thread: waits for at most that long. False once the mailbox is closed. */
bool dgb_mailbox_await(double seconds);

/* Ends that wait although there is no mail. */
void dgb_mailbox_ring(void);

/* While there is a stand-in, mail does not wake the service thread. There is at most one. */
void dgb_mailbox_set_stand_in(bool is_there);
bool dgb_mailbox_has_stand_in(void);

/* These need the runtime's lock, so that mail is served in its order. */
void dgb_mailbox_collect(dgb_mail *mail);
void dgb_mailbox_note_served(void);

#endif
