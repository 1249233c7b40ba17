/* DAGBLAS_LOG. */
#ifndef DGB_RUNTIME_BASE_LOG_H
#define DGB_RUNTIME_BASE_LOG_H

/* A line on stderr, under DAGBLAS_LOG. */
void dgb_log(const char *format, ...) __attribute__((format(printf, 1, 2)));

#endif
