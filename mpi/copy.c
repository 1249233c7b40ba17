#include "mpi/copy.h"

#include <string.h>

#include "common/message.h"

static char *column_of(const dgb_view *view, int64_t col)
{
    return (char *)dgb_view_address(view) + col * view->ld * dgb_size_of(view->type);
}

int dgb_copy_on_host(void *action)
{
    const dgb_action *it = action;
    const dgb_runs *rows = &it->portion->rows, *cols = &it->portion->cols;
    const int64_t size = dgb_size_of(it->source.type);
    for (int c = 0; c < cols->count; c++)
        for (int j = 0; j < cols->length[c]; j++) {
            const char *from = column_of(&it->source, cols->place[it->from][c] + j);
            char *to = column_of(&it->target, cols->place[it->to][c] + j);
            for (int r = 0; r < rows->count; r++)
                memcpy(to + rows->place[it->to][r] * size, from + rows->place[it->from][r] * size,
                       (size_t)(rows->length[r] * size));
        }
    return 0;
}

/* As a host task, it does not queue behind the CPU's products. */
static dagblas_status copy_on_host(dgb_rank_plan *plan, const dgb_portion_copy *copy)
{
    dgb_action *action;
    DGB_TRY(dgb_rank_add(plan, DGB_COPY_ON_HOST, &copy->source, &copy->target, &action));
    action->portion = copy->portion;
    action->from = copy->from;
    action->to = copy->to;
    if (copy->portion->rows.total < copy->target.rows ||
        copy->portion->cols.total < copy->target.cols)
        action->target.use = DGB_READ_WRITE;
    return DAGBLAS_SUCCESS;
}

static dgb_run_table table_of(const dgb_runs *runs, const dgb_portion_copy *copy)
{
    return (dgb_run_table){.length = runs->length,
                           .from = runs->place[copy->from],
                           .to = runs->place[copy->to],
                           .index = runs->place[DGB_WHOLE_END],
                           .count = runs->count};
}

dagblas_status dgb_rank_copy(dgb_rank_plan *plan, const dgb_portion_copy *copy)
{
    const bool is_plain = copy->blend.part == DGB_WHOLE && dgb_is_zero(copy->blend.beta);
    if (is_plain && (!plan->on_devices || copy->reads_host_memory))
        return copy_on_host(plan, copy);
    const dgb_op op = {
        .code = DGB_COPY_RUNS,
        .type = copy->source.type,
        .alpha_is_real = copy->blend.has_real_diagonal,
        .part = copy->blend.part,
        .beta = copy->blend.beta,
        .a = dgb_plain_view(&copy->source, DGB_READ),
        .c = dgb_plain_view(&copy->target, DGB_READ_WRITE),
        .runs = {table_of(&copy->portion->rows, copy), table_of(&copy->portion->cols, copy)}};
    return dgb_rank_compute(plan, &op, copy->is_urgent);
}

dagblas_status dgb_rank_copy_share(dgb_rank_plan *plan, const dgb_view *global, dgb_share source,
                                   dgb_share target, dgb_portion_copy copy)
{
    DGB_TRY(dgb_rank_find_portion(plan, global, source, target, copy.blend.part != DGB_WHOLE,
                                  &copy.portion));
    copy.from = DGB_SOURCE;
    copy.to = DGB_TARGET;
    return copy.portion ? dgb_rank_copy(plan, &copy) : DAGBLAS_SUCCESS;
}

dagblas_status dgb_rank_fill(dgb_rank_plan *plan, const dgb_view *array, double value,
                             bool is_urgent)
{
    const dgb_op fill = {.code = DGB_FILL,
                         .type = array->type,
                         .alpha = {value, dgb_types[array->type].is_complex ? value : 0},
                         .c = dgb_plain_view(array, DGB_WRITE)};
    return dgb_rank_compute(plan, &fill, is_urgent);
}
