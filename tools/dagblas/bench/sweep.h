/* A sweep looks for weak shapes: it draws random problems, and lists those that a peer does best.
 */
#ifndef DGB_BENCH_SWEEP_H
#define DGB_BENCH_SWEEP_H

#include "contest.h"
#include "plan.h"

/* Adds the problems, which depend only on the plan's options. False after a complaint. */
bool sweep_draw(plan *p);

/* Reorders the outcomes. Beside CSV, it writes to stderr. */
void sweep_summarise(const report *r, outcome *outcomes, int count);

#endif
