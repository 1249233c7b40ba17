/* What the search is doing, on standard error: a bar on a terminal, otherwise a line a step. */
#ifndef DGB_TUNE_PROGRESS_H
#define DGB_TUNE_PROGRESS_H

/* The bar is full after this many seconds. */
void progress_begin(double seconds);

__attribute__((format(printf, 1, 2))) void progress_show(const char *format, ...);

/* Makes room for other output. */
void progress_clear(void);

#endif
