/* Taking a mutex that is held for microseconds. glibc's adaptive kind gives up spinning after less
 * than one, and a thread that then sleeps is not back for forty or more. */
#ifndef DGB_CODELETS_BRIEF_LOCK_H
#define DGB_CODELETS_BRIEF_LOCK_H

#include "common/clock.h"

static inline void dgb_lock_briefly_held(pthread_mutex_t *mutex)
{
    const double longest_spin = 50e-6, between_tries = 0.1e-6;
    for (double start = 0, now = 0; pthread_mutex_trylock(mutex) != 0;) {
        const double tried = dgb_now();
        start = start > 0 ? start : tried;
        if (now - start > longest_spin) {
            pthread_mutex_lock(mutex);
            return;
        }
        do
            now = dgb_now();
        while (now - tried < between_tries);
    }
}

#endif
