/* The stream that a trace goes to. A full disk, a quota or a closed pipe ends the trace with one
 * line on stderr, and does the program no other harm. */
#ifndef DGB_RUNTIME_GRAPH_TRACE_FILE_H
#define DGB_RUNTIME_GRAPH_TRACE_FILE_H

#include <stdio.h>

#include "dagblas/status.h"

/* One at a time, to be closed with fclose. The path must last as long. */
dagblas_status dgb_trace_file_open(const char *path, FILE **file);

#endif
