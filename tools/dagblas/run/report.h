#ifndef DGB_TOOLS_RUN_REPORT_H
#define DGB_TOOLS_RUN_REPORT_H

#include <stdbool.h>

#include "common/machine/tally.h"

/* Says on stderr what became of the command's calls. */
void print_run_report(const dgb_tally *tally, bool expects_trace);

#endif
