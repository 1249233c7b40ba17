/* The sentence that dagblas_last_error returns. */
#ifndef DGB_COMMON_MESSAGE_H
#define DGB_COMMON_MESSAGE_H

#include "dagblas/status.h"

/* Room for the head of a compiler's log. */
enum { DGB_MESSAGE_BYTES = 2048 };

/* This thread's sentence. libdagblas_cl owns the storage and libdagblas borrows it, so that a
 * program sees one last error whichever library failed. */
char *dgb_message_buffer(void);

/* Sets the sentence. The arguments may point into it. */
void dgb_set_message(const char *format, ...) __attribute__((format(printf, 1, 2)));

/* Sets the sentence and yields the status: `return DGB_FAIL(status, "n is %d", n)`. A macro, so
 * that static analysis sees which status comes back. */
#define DGB_FAIL(status, ...) (dgb_set_message(__VA_ARGS__), (status))

#define DGB_FAIL_NO_MEMORY() DGB_FAIL(DAGBLAS_OUT_OF_HOST_MEMORY, "host memory ran out")

/* Returns from the calling function if the expression gives an error. */
#define DGB_TRY(expression)                         \
    do {                                            \
        const dagblas_status tried_ = (expression); \
        if (tried_ != DAGBLAS_SUCCESS)              \
            return tried_;                          \
    } while (0)

#endif
