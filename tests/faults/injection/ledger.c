#include "tests/faults/injection/ledger.h"

#include <stdlib.h>
#include <string.h>

#include "tests/support/check.h"
#include "tests/support/random.h"

enum { GUARD = 16, PADDING = 3 };

static int64_t length_of(const array *a)
{
    return GUARD + a->ld * a->cols + GUARD;
}

static double *new_elements(const array *a, uint64_t seed)
{
    test_random random = {seed};
    double *all = test_allocate(length_of(a), sizeof *all);
    for (int64_t i = 0; i < length_of(a); i++)
        all[i] = (double)test_random_between(&random, -2, 2);
    return all + GUARD;
}

array *ledger_array(ledger *book, int64_t rows, int64_t cols)
{
    CHECK(book->array_count < MOST_ARRAYS);
    array *a = &book->arrays[book->array_count++];
    *a = (array){.rows = rows, .cols = cols, .ld = rows + PADDING, .last_writer = NO_CALL};
    a->data = new_elements(a, (uint64_t)book->array_count);
    a->expected = new_elements(a, (uint64_t)book->array_count);
    return a;
}

void ledger_pin(ledger *book, array *a)
{
    const size_t bytes = (size_t)(a->ld * a->cols) * sizeof(double);
    a->is_pinned = ledger_accepts(book, dagblas_pin(a->data, bytes));
}

bool ledger_accepts(ledger *book, dagblas_status status)
{
    if (status == DAGBLAS_SUCCESS)
        return true;
    CHECK_THAT(status == DAGBLAS_OUT_OF_HOST_MEMORY || status == DAGBLAS_OUT_OF_DEVICE_MEMORY ||
                   status == DAGBLAS_OPENCL_FAILED || status == DAGBLAS_BUILD_FAILED ||
                   status == DAGBLAS_START_FAILED || status == DAGBLAS_DEVICE_TASK_FAILED,
               "the status misleads: %s: %s", dagblas_status_string(status), dagblas_last_error());
    CHECK(strlen(dagblas_last_error()) > 0);
    book->errors++;
    return false;
}

bool ledger_enter(ledger *book, array *output, dagblas_status status)
{
    if (!ledger_accepts(book, status)) {
        CHECK(*next_request(book) == NULL);
        return false;
    }
    output->last_writer = book->call_count++;
    CHECK(book->call_count < MOST_CALLS);
    return true;
}

static void check_array(const array *a, int index, bool may_be_spoiled)
{
    for (int64_t i = -GUARD; i < length_of(a) - GUARD; i++) {
        const bool is_element = i >= 0 && i / a->ld < a->cols && i % a->ld < a->rows;
        CHECK_THAT(a->data[i] == a->expected[i] || (is_element && may_be_spoiled),
                   "%s %lld of array %d is %g, not %g", is_element ? "element" : "guard",
                   (long long)i, index, a->data[i], a->expected[i]);
    }
}

int ledger_close(ledger *book)
{
    bool failed[MOST_CALLS] = {0};
    for (int i = 0; i < book->call_count; i++)
        failed[i] = !ledger_accepts(book, dagblas_wait(&book->requests[i]));
    for (int i = 0; i < book->array_count; i++) {
        const array *a = &book->arrays[i];
        check_array(a, i, a->last_writer != NO_CALL && failed[a->last_writer]);
        if (a->is_pinned)
            CHECK_OK(dagblas_unpin(a->data));
        free(a->data - GUARD);
        free(a->expected - GUARD);
    }
    if (book->ctx)
        CHECK_OK(dagblas_context_destroy(book->ctx));
    return book->errors;
}
