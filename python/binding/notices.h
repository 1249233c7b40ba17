/* How the library's threads, which never take the GIL for this, tell Python's that a call is
 * complete; and how the steward, a thread of Python's, learns that it has work. */
#ifndef DGB_PYTHON_BINDING_NOTICES_H
#define DGB_PYTHON_BINDING_NOTICES_H

#include "python/binding/job.h"

/* ---- With the GIL ---- */

/* Hands the request of a RUNNING job to the library, which calls back. */
void watch(Job &job);

void announce_work();
/* Passes its listeners and dependents to the steward. */
void announce_done(Job &job);
void ask_steward_about(Job &job);

struct Notices {
    std::vector<nb::object> jobs; /* that may have become ready */
    std::vector<nb::object> listeners;
    bool is_last = false;
};

/* For the steward. Without a notice, it returns after `seconds`, or if those are 0, after the next
 * announcement of work. It gives up the GIL. */
Notices await_notices(double seconds);
void dismiss_steward();

/* Gives up the GIL, until a WATCHED job has arrived or for that long. */
void await_arrival(Job &job, double seconds);

void renew_notices_after_fork();

#endif
