/* Random keeps, drops, acquires, host tasks and failures. */
#include "tests/runtime/property/arena.h"

#include <math.h>
#include <stdlib.h>

#include "tests/support/check.h"

static matrix draw_region(arena *a, int64_t scale)
{
    const int64_t rows = scale * draw_size(a), cols = scale * draw_size(a);
    return draw_matrix(a, rows, cols, DAGBLAS_COL_MAJOR, false);
}

/* ---- Keeps ---- */

static void keep(arena *a)
{
    claim made = {draw_region(a, 2), draw_context(a)};
    /* Few views with another pitch fit in a region with gaps. */
    if (test_random_one_in(&a->random, 2))
        made.region.col_step = made.region.rows;
    bool overlaps = false;
    for (int i = 0; i < a->keep_count; i++)
        overlaps |= model_overlap(&a->shadow, &made.region, &a->keeps[i].region);
    const int64_t tile = test_random_between(&a->random, a->largest_size / 4, a->largest_size);
    CHECK_STATUS(dagblas_keep(made.context, region_of(a, &made.region), tile),
                 overlaps ? DAGBLAS_ALREADY_KEPT : DAGBLAS_SUCCESS);
    if (!overlaps)
        a->keeps[a->keep_count++] = made;
}

void drop_keep(arena *a, int index)
{
    const claim dropped = a->keeps[index];
    const matrix *m = &dropped.region;
    a->keeps[index] = a->keeps[--a->keep_count];
    const bool discards = test_random_one_in(&a->random, 4);
    if (discards)
        CHECK_OK(dagblas_discard(dropped.context, region_of(a, m),
                                 expect(a, "dagblas_discard", UNMARKED)));
    else
        CHECK_OK(dagblas_drop(dropped.context, region_of(a, m),
                              expect(a, "dagblas_drop", model_mark(&a->shadow, m))));
    for (int64_t nth = 0; nth < m->rows * m->cols; nth++) {
        cell *each = &a->shadow.cells[cell_index(m, nth)];
        *each = (cell){discards ? NAN : each->value, UNMARKED, each->stamp};
    }
}

/* ---- Visits: the program checks a region, and may then give it new values ---- */

typedef struct visit {
    double *memory;
    matrix region;
    dagblas_region described;
    dagblas_context *context;
    dagblas_mode mode;
    bool fails;
    double values[]; /* as expected, and then as to be written */
} visit;

static visit *draw_visit(arena *a, dagblas_mode mode, bool fails, mark *read)
{
    /* A few elements of a kept tile travel alone. */
    const matrix m =
        test_random_one_in(&a->random, 2)
            ? draw_region(a, 1)
            : draw_matrix(a, 1 + draw_size(a) / 8, 1 + draw_size(a) / 4, DAGBLAS_COL_MAJOR, false);
    const int64_t count = m.rows * m.cols;
    visit *v = test_allocate(1, sizeof *v + 2 * (size_t)count * sizeof(double));
    *v = (visit){a->shadow.memory, m, region_of(a, &m), draw_context(a), mode, fails};
    *read = mode & DAGBLAS_READ ? model_mark(&a->shadow, &m) : UNMARKED;
    const mark left = fails ? MARKED : *read;
    for (int64_t nth = 0; nth < count; nth++) {
        cell *each = &a->shadow.cells[cell_index(&m, nth)];
        v->values[nth] = each->value;
        v->values[count + nth] = (double)test_random_between(&a->random, -1, 1);
        if (mode & DAGBLAS_WRITE)
            *each = (cell){left == UNMARKED ? v->values[count + nth] : NAN, left, each->stamp};
    }
    return v;
}

static int pay_visit(void *arg)
{
    const visit *v = arg;
    const int64_t count = v->region.rows * v->region.cols;
    for (int64_t nth = 0; nth < count; nth++) {
        double *element = &v->memory[cell_index(&v->region, nth)];
        CHECK_THAT(!(v->mode & DAGBLAS_READ) || isnan(v->values[nth]) || *element == v->values[nth],
                   "the host sees %g, not %g", *element, v->values[nth]);
        if (v->mode & DAGBLAS_WRITE)
            *element = v->values[count + nth];
    }
    return v->fails;
}

static dagblas_mode draw_mode(arena *a)
{
    return (dagblas_mode)test_random_between(&a->random, DAGBLAS_READ, DAGBLAS_READ_WRITE);
}

static void host_task(arena *a)
{
    const bool fails = a->allows_failure && test_random_one_in(&a->random, 6);
    mark read;
    visit *v = draw_visit(a, draw_mode(a), fails, &read);
    a->garbage[a->call_count] = v;
    CHECK_OK(dagblas_host_task(v->context, pay_visit, v, 1,
                               &(dagblas_access){v->described, v->mode},
                               expect(a, "dagblas_host_task", fails ? MARKED : read)));
}

static void visit_and_release(dagblas_status status, void *arg)
{
    visit *v = arg;
    CHECK(status == DAGBLAS_SUCCESS || status == DAGBLAS_HOST_TASK_FAILED);
    CHECK(status == DAGBLAS_SUCCESS || v->mode == DAGBLAS_READ);
    if (status == DAGBLAS_SUCCESS)
        pay_visit(v);
    CHECK_OK(dagblas_release(v->context, v->described));
    free(v);
}

/* A callback reports its error at once, and the model does not follow what that unmarks. */
static void acquire_with_callback(arena *a)
{
    const dagblas_mode mode = draw_mode(a);
    mark read;
    visit *v = draw_visit(a, a->allows_failure ? mode % 2 + 1 : mode, false, &read);
    dagblas_request *request;
    CHECK_OK(dagblas_acquire(v->context, v->described, v->mode, &request));
    CHECK_OK(dagblas_on_complete(&request, visit_and_release, v));
}

/* ---- Holds: open acquires, behind which later calls pile up ---- */

void hold_region(arena *a, matrix region)
{
    const claim made = {region, a->holder};
    CHECK_OK(dagblas_acquire(made.context, region_of(a, &made.region), DAGBLAS_READ,
                             expect(a, "dagblas_acquire", model_mark(&a->shadow, &made.region))));
    a->holds[a->hold_count++] = made;
}

void release_hold(arena *a)
{
    const claim *held = &a->holds[--a->hold_count];
    CHECK_OK(dagblas_release(held->context, region_of(a, &held->region)));
}

void draw_host_access(arena *a)
{
    const int64_t choice = test_random_between(&a->random, 0, 9);
    if (choice <= 1 && a->keep_count < MOST_KEEPS)
        keep(a);
    else if (choice == 2 && a->keep_count > 0)
        drop_keep(a, (int)test_random_between(&a->random, 0, a->keep_count - 1));
    else if (choice == 3 && a->hold_count < MOST_HOLDS)
        hold_region(a, draw_region(a, 2));
    else if (choice == 4 && a->hold_count > 0)
        release_hold(a);
    else if (choice % 2)
        host_task(a);
    else
        acquire_with_callback(a);
}
