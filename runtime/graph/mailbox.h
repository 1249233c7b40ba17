/* Nodes whose fetches, task or function have ended wait here for the service thread. StarPU's
 * callbacks only post: they may run inside a submission, with the runtime's lock held. */
#ifndef DGB_RUNTIME_GRAPH_MAILBOX_H
#define DGB_RUNTIME_GRAPH_MAILBOX_H

#include "runtime/graph/node.h"

typedef STAILQ_HEAD(dgb_mail, dgb_node) dgb_mail;

void dgb_mailbox_open(void);
void dgb_mailbox_close(void);

/* From any thread. */
void dgb_mailbox_post(dgb_node *node);

/* Waits for at most that long, and moves what was posted to `mail`. False once it is closed. */
bool dgb_mailbox_collect(dgb_mail *mail, double seconds);

/* For collected nodes whose successors have been released. */
void dgb_mailbox_count_served(int count);

/* Whether something has ended whose successors have not been released yet. From any thread. */
bool dgb_mailbox_is_behind(void);

#endif
