#include "tests/runtime/property/arena.h"

#include <math.h>
#include <stdlib.h>

#include "tests/support/check.h"

static int64_t between(arena *a, int64_t low, int64_t high)
{
    return test_random_between(&a->random, low, high);
}

void arena_open(arena *a, uint64_t seed, int64_t largest_size)
{
    const int64_t length = 16 * largest_size * largest_size;
    *a = (arena){.turn = PTHREAD_MUTEX_INITIALIZER,
                 .shadow = {test_allocate(length, sizeof(double)),
                            test_allocate(length, sizeof(cell)), length, 0},
                 .random = {seed},
                 .largest_size = largest_size};
    for (int i = 0; i < CONTEXTS; i++) {
        CHECK_OK(dagblas_context_create(&a->contexts[i]));
        CHECK_OK(dagblas_context_set_priority(a->contexts[i], i - 1));
    }
    CHECK_OK(dagblas_context_create(&a->holder));
}

void arena_close(arena *a)
{
    for (int i = 0; i < CONTEXTS; i++)
        CHECK_OK(dagblas_context_destroy(a->contexts[i]));
    CHECK_OK(dagblas_context_destroy(a->holder));
    free(a->shadow.memory);
    free(a->shadow.cells);
}

void arena_begin_round(arena *a)
{
    /* Mostly zeros, so that sums and solutions stay small for longer. */
    for (int64_t i = 0; i < a->shadow.length; i++) {
        const bool is_zero = between(a, 0, a->largest_size) > 5;
        a->shadow.memory[i] = is_zero ? 0 : (double)between(a, -2, 2);
        a->shadow.cells[i] = (cell){.value = a->shadow.memory[i]};
    }
    /* Only automatic tiles are tall. */
    for (int i = 0; i < CONTEXTS; i++) {
        const int64_t edge = between(a, a->largest_size / 5, a->largest_size);
        CHECK_OK(dagblas_context_set_tile(a->contexts[i], between(a, 0, 2) == 0 ? 0 : edge));
    }
    a->is_pinned = test_random_one_in(&a->random, 2);
    if (a->is_pinned)
        CHECK_OK(dagblas_pin(a->shadow.memory, (size_t)a->shadow.length * sizeof(double)));
    a->allows_failure = test_random_one_in(&a->random, 3);
    a->call_count = 0;
}

void arena_end_round(arena *a)
{
    while (a->hold_count > 0)
        release_hold(a);
    while (a->keep_count > 0)
        drop_keep(a, 0);
    for (int i = 0; i < a->call_count; i++) {
        const expectation *call = &a->calls[i];
        const dagblas_status status = dagblas_wait(&a->calls[i].request);
        free(a->garbage[i]);
        a->garbage[i] = NULL;
        a->failures += status != DAGBLAS_SUCCESS;
        CHECK_THAT(status == DAGBLAS_SUCCESS
                       ? call->read != MARKED
                       : status == DAGBLAS_HOST_TASK_FAILED && call->read != UNMARKED,
                   "call %d, %s, with mark %d gave status %d: %s", i, call->name, (int)call->read,
                   (int)status, dagblas_last_error());
    }
    for (int i = 0; i < CONTEXTS; i++)
        CHECK_OK(dagblas_sync(a->contexts[i]));
    if (a->is_pinned)
        CHECK_OK(dagblas_unpin(a->shadow.memory));
    for (int64_t i = 0; i < a->shadow.length; i++) {
        const double expected = a->shadow.cells[i].value;
        CHECK_THAT(isnan(expected) || a->shadow.memory[i] == expected, "element %lld is %g, not %g",
                   (long long)i, a->shadow.memory[i], expected);
    }
}

dagblas_request **expect(arena *a, const char *name, mark read)
{
    CHECK(a->call_count < MOST_CALLS);
    a->calls[a->call_count] = (expectation){NULL, read, name};
    return &a->calls[a->call_count++].request;
}

/* ---- Views ---- */

int64_t draw_size(arena *a)
{
    return test_random_one_in(&a->random, 3) ? a->largest_size / 2 : between(a, 1, a->largest_size);
}

int64_t draw_length(arena *a)
{
    return draw_size(a) * (!a->burst.is_on && test_random_one_in(&a->random, 2) ? draw_size(a) : 1);
}

dagblas_context *draw_context(arena *a)
{
    if (a->keep_count > 0 && !test_random_one_in(&a->random, 3))
        return a->keeps[between(a, 0, a->keep_count - 1)].context;
    return a->contexts[between(a, 0, CONTEXTS - 1)];
}

static int64_t pitch_of(const matrix *m)
{
    return m->row_step > m->col_step ? m->row_step : m->col_step;
}

/* Anywhere between the ends of a kept region, with a pitch that is seldom the region's. */
static bool place_across_keep(arena *a, int64_t run, int64_t count, matrix *m)
{
    if (a->keep_count == 0 || a->burst.is_on || !test_random_one_in(&a->random, 3))
        return false;
    const matrix *kept = &a->keeps[between(a, 0, a->keep_count - 1)].region;
    const int64_t ld = kept->col_step, pitches[] = {run, run + 1, run + 2, ld - 1, ld + 1, 2 * ld};
    const int64_t pitch = pitches[between(a, 0, COUNT_OF(pitches) - 1)];
    const int64_t room = (kept->cols - 1) * ld + kept->rows - ((count - 1) * pitch + run);
    if (pitch < run || room < 0)
        return false;
    *m = (matrix){.start = kept->start + between(a, 0, room), .col_step = pitch};
    return true;
}

/* Places `count` runs of `run` doubles. */
static matrix place(arena *a, int64_t run, int64_t count, int64_t width)
{
    const int64_t size = a->largest_size, choice = between(a, 0, 5);
    matrix m = {.start = between(a, 0, a->shadow.length),
                .col_step = choice == 0 ? run : 2 * size + 2 * between(a, 0, 1)};
    if (choice == 1 && a->last_output.rows > 0) {
        m.start = a->last_output.start;
        m.col_step = pitch_of(&a->last_output);
    } else if (choice >= 3 && a->keep_count > 0) {
        const matrix *kept = &a->keeps[between(a, 0, a->keep_count - 1)].region;
        m.col_step = kept->col_step;
        m.start = kept->start + between(a, 0, kept->rows > run ? kept->rows - run : 0) +
                  between(a, 0, kept->cols > count ? kept->cols - count : 0) * m.col_step;
    }
    if (a->burst.is_on) {
        int64_t *next = &a->burst.next_start[a->burst.lane++ % LANES];
        m = (matrix){.start = *next, .col_step = run};
        *next += run * count + a->burst.gap;
    }
    if (m.col_step < run || (count - 1) * m.col_step + run > a->shadow.length ||
        m.col_step % width != 0 || m.col_step > 3 * size)
        m.col_step = run + width * between(a, 0, 2);
    const int64_t room = a->shadow.length - ((count - 1) * m.col_step + run);
    m.start = m.start > room ? between(a, 0, room) : m.start;
    return m;
}

matrix draw_matrix(arena *a, int64_t rows, int64_t cols, dagblas_layout layout, bool is_complex)
{
    if (layout == DAGBLAS_ROW_MAJOR)
        return transposed(draw_matrix(a, cols, rows, DAGBLAS_COL_MAJOR, is_complex));
    const int64_t width = is_complex ? 2 : 1;
    matrix m;
    if (is_complex || !place_across_keep(a, rows, cols, &m))
        m = place(a, rows * width, cols, width);
    m.rows = rows;
    m.cols = cols;
    m.row_step = width;
    m.is_complex = is_complex;
    return m;
}

matrix draw_vector(arena *a, int64_t n)
{
    const bool is_row = test_random_one_in(&a->random, 2);
    matrix v = draw_matrix(a, n, 1, is_row ? DAGBLAS_ROW_MAJOR : DAGBLAS_COL_MAJOR, false);
    if (test_random_one_in(&a->random, 4)) {
        v.start += (n - 1) * v.row_step;
        v.row_step = -v.row_step;
    }
    return v;
}

double *address_of(const arena *a, const matrix *m)
{
    return a->shadow.memory + m->start + (m->row_step < 0 ? (m->rows - 1) * m->row_step : 0);
}

int64_t leading_dimension(const matrix *m, dagblas_layout layout)
{
    return (layout == DAGBLAS_COL_MAJOR ? m->col_step : m->row_step) / (m->is_complex ? 2 : 1);
}

dagblas_region region_of(const arena *a, const matrix *m)
{
    return dagblas_matrix(DAGBLAS_DOUBLE, DAGBLAS_COL_MAJOR, m->rows, m->cols, address_of(a, m),
                          m->col_step);
}
