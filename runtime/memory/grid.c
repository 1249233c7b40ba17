#include "runtime/memory/grid.h"

int64_t dgb_offset_in_keep(const dgb_keep *keep, const dgb_rect *rect, dagblas_type type)
{
    const int64_t size = dgb_size_of(type), bytes_in = rect->start - keep->footprint.start;
    const bool is_inside = keep->view.type == type && bytes_in >= 0 && bytes_in % size == 0 &&
                           dgb_rect_end(rect) <= keep->footprint.end;
    return is_inside ? bytes_in / size : -1;
}

dgb_keep *dgb_keep_around(const dgb_view *view)
{
    dgb_keep *keep = dgb_keep_overlapping(view);
    const dgb_rect rect = dgb_rect_of_host_view(view);
    return keep && dgb_offset_in_keep(keep, &rect, view->type) >= 0 ? keep : NULL;
}

/* Each tile is then one run of host memory. */
static bool has_flat_tiles(const dgb_keep *keep)
{
    return keep->tile_rows == 1 && dgb_keep_pitch(keep) == keep->view.rows;
}

bool dgb_find_spot(const dgb_keep *keep, int64_t offset, dgb_spot *spot)
{
    const int64_t row = offset % dgb_keep_pitch(keep), col = offset / dgb_keep_pitch(keep);
    const int64_t edge = keep->edge;
    *spot = (dgb_spot){.i = row / edge, .j = col / edge, .row = row % edge, .col = col % edge};
    spot->rows = dgb_min(edge, keep->view.rows - spot->i * edge);
    spot->cols = dgb_min(edge, keep->view.cols - spot->j * edge);
    spot->room = has_flat_tiles(keep) ? spot->rows * spot->cols - dgb_spot_position(spot)
                                      : spot->rows - spot->row;
    return row < keep->view.rows;
}

/* How many steps from there stay within 0 .. last. */
static int64_t steps_within(int64_t from, int64_t step, int64_t last)
{
    if (step == 0)
        return INT64_MAX;
    return step > 0 ? (last - from) / step : from / -step;
}

int64_t dgb_runs_in_tile(const dgb_keep *keep, const dgb_spot *spot, int64_t run, int64_t step,
                         int64_t *pitch)
{
    *pitch = step;
    if (has_flat_tiles(keep))
        return 1 + steps_within(dgb_spot_position(spot), step, spot->rows * spot->cols - run);
    /* A step goes some columns across and some rows down, or one more across and the rest up. */
    const int64_t ld = dgb_keep_pitch(keep), down = (step % ld + ld) % ld;
    int64_t most = -1;
    for (int64_t rows = down; rows >= down - ld; rows -= ld) {
        const int64_t cols = (step - rows) / ld;
        const int64_t steps = dgb_min(steps_within(spot->row, rows, spot->rows - run),
                                      steps_within(spot->col, cols, spot->cols - 1));
        if (steps > most) {
            most = steps;
            *pitch = rows + cols * spot->rows;
        }
    }
    return 1 + most;
}
