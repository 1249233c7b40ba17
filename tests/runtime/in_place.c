#include "tests/runtime/in_place.h"

#include <math.h>
#include <stdlib.h>

#include "tests/support/random.h"

enum { MOST_DEVICES = 8 };

static int64_t length_of(const array_spec *spec)
{
    return (spec->rows + spec->padding) * spec->cols * (spec->is_complex ? 2 : 1);
}

static operands open_operands(const trial *t, const char *workers)
{
    operands on = {.arg = t->arg};
    CHECK_OK(dagblas_context_create(&on.ctx));
    CHECK_OK(dagblas_context_set_workers(on.ctx, workers));
    test_random random = {1};
    for (int i = 0; i < ARRAYS; i++) {
        on.array[i] = test_allocate(length_of(&t->arrays[i]) + 1, sizeof(double));
        for (int64_t nth = 0; nth < length_of(&t->arrays[i]); nth++)
            on.array[i][nth] = (double)test_random_between(&random, -3, 3);
    }
    return on;
}

/* Negating all that is kept, column by column of tiles, puts it on the devices alone. */
static void keep_arrays(const trial *t, operands *on, bool really)
{
    for (int i = 0; i < ARRAYS; i++) {
        const array_spec *spec = &t->arrays[i];
        if (spec->rows == 0 || spec->tile == NOT_KEPT)
            continue;
        const int64_t ld = spec->rows + spec->padding;
        const dagblas_type type = spec->is_complex ? DAGBLAS_COMPLEX_DOUBLE : DAGBLAS_DOUBLE;
        if (really)
            CHECK_OK(dagblas_keep(
                on->ctx, dagblas_matrix(type, COLUMNS, spec->rows, spec->cols, on->array[i], ld),
                spec->tile));
        const int64_t runs = spec->padding > 0 ? spec->cols : 1, n = spec->rows * spec->cols / runs;
        for (int64_t j = 0; j < runs && !spec->is_fresh; j++)
            CHECK_OK(spec->is_complex
                         ? dagblas_zdscal(on->ctx, n, -1, on->array[i] + 2 * j * ld, 1, NULL)
                         : dagblas_dscal(on->ctx, n, -1, on->array[i] + j * ld, 1, NULL));
    }
    CHECK_OK(dagblas_sync(on->ctx));
}

static void prepare(const trial *t, operands *on, bool keeps)
{
    keep_arrays(t, on, keeps);
    if (t->prepare)
        t->prepare(on);
    CHECK_OK(dagblas_sync(on->ctx));
}

static outcome count_calls(const trial *t, operands *on)
{
    int64_t tasks[MOST_DEVICES + 1] = {0};
    CHECK(device_count() > 0 && device_count() <= MOST_DEVICES);
    for (int i = 1; i <= device_count(); i++)
        tasks[i] = worker_info(i).tasks;
    const totals before = totals_now();
    t->calls(on);
    CHECK_OK(dagblas_sync(on->ctx));
    const totals took = totals_since(before);
    CHECK_EQUAL(took.cpu_tasks, 0);
    outcome result = {took.bytes_in, took.bytes_out, took.bytes_in + took.bytes_out,
                      took.device_tasks, 0};
    for (int i = 1; i <= device_count(); i++)
        result.devices_used += worker_info(i).tasks > tasks[i];
    return result;
}

outcome run_trial(trial t)
{
    operands plain = open_operands(&t, "cpu"), kept = open_operands(&t, NULL);
    prepare(&t, &plain, false);
    t.calls(&plain);
    CHECK_OK(dagblas_context_destroy(plain.ctx));
    prepare(&t, &kept, true);
    const outcome result = count_calls(&t, &kept);
    CHECK_OK(dagblas_context_destroy(kept.ctx));

    for (int i = 0; i < ARRAYS; i++) {
        CHECK_SAME(kept.array[i], plain.array[i], length_of(&t.arrays[i]));
        free(kept.array[i]);
        free(plain.array[i]);
    }
    for (int i = 0; i < RESULTS; i++) {
        /* A square root is the only step that rounds. */
        CHECK_THAT(fabs(kept.results[i] - plain.results[i]) <= 0x1p-51 * fabs(plain.results[i]),
                   "result %d is %.17g, not %.17g", i, kept.results[i], plain.results[i]);
        CHECK_EQUAL(kept.indices[i], plain.indices[i]);
    }
    return result;
}
