/* Follows calls of which any may be refused or fail, and checks what they leave behind. */
#ifndef DGB_TESTS_FAULTS_INJECTION_LEDGER_H
#define DGB_TESTS_FAULTS_INJECTION_LEDGER_H

#include "dagblas.h"

enum { MOST_ARRAYS = 32, MOST_CALLS = 32, NO_CALL = -1 };

/* A padded column-major matrix of small integers between guards, and what it should become. */
typedef struct array {
    int64_t rows, cols, ld;
    double *data, *expected;
    bool is_pinned;
    int last_writer;
} array;

typedef struct ledger {
    dagblas_context *ctx;
    array arrays[MOST_ARRAYS];
    dagblas_request *requests[MOST_CALLS];
    int array_count, call_count, errors;
} ledger;

array *ledger_array(ledger *book, int64_t rows, int64_t cols);
void ledger_pin(ledger *book, array *a);

static inline double *expected_at(const array *a, int64_t row, int64_t col)
{
    return &a->expected[row + col * a->ld];
}

static inline dagblas_region region_of(const array *a)
{
    return dagblas_matrix(DAGBLAS_DOUBLE, DAGBLAS_COL_MAJOR, a->rows, a->cols, a->data, a->ld);
}

/* Whether the status is a success. Any other must be one that a fault explains, and is counted. */
bool ledger_accepts(ledger *book, dagblas_status status);

/* Where the next call puts its request. */
static inline dagblas_request **next_request(ledger *book)
{
    return &book->requests[book->call_count];
}

/* Whether that call was submitted. If so, the caller updates output->expected. */
bool ledger_enter(ledger *book, array *output, dagblas_status status);

/* Waits for all calls. An array must be right unless its last writer failed, and its padding and
 * guards in any case. Frees everything, and returns how many errors there were. */
int ledger_close(ledger *book);

#endif
