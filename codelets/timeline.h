/* The Chrome trace that DAGBLAS_TRACE asks for: slices of time on named tracks. */
#ifndef DGB_CODELETS_TIMELINE_H
#define DGB_CODELETS_TIMELINE_H

#include <stdio.h>

#include "codelets/worker.h"

/* Takes over the file, and names a track for each worker and each direction of its copies. */
void dgb_timeline_open(FILE *file);

/* Completes the file. Later slices are dropped. */
void dgb_timeline_close(void);

/* For a forked child, which must leave the parent's file alone. */
void dgb_timeline_forget(void);

bool dgb_timeline_is_open(void);

int dgb_task_track(int worker);
int dgb_copy_track(int worker, dgb_direction direction);
int dgb_host_track(int thread);

/* A slice from `start` (by dgb_now) until now. Work on one track is serial, so a slice that was
 * issued while the one before it ran begins where that one ends. `amount` of work becomes a rate in
 * units of 10^9 a second, named `unit`. `details` is empty, or JSON members with a comma after
 * each. */
void dgb_timeline_add(int track, const char *name, double start, double amount, const char *unit,
                      const char *details);

#endif
