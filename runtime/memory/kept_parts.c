#include "runtime/memory/kept_parts.h"

#include <stdlib.h>

#include "common/message.h"
#include "runtime/memory/grid.h"

typedef struct placed_move {
    dgb_keep *keep;
    int64_t i, j;
    dgb_move move;
} placed_move;

typedef struct survey {
    dagblas_type type;
    placed_move *moves;
    int64_t count, capacity;
    dgb_rect *unkept;
    int64_t unkept_count, unkept_elements;
    const char *obstacle;
} survey;

/* ---- Moves ---- */

static int compare_tiles(const placed_move *a, const placed_move *b)
{
    const int64_t left[] = {dgb_address_of(a->keep), a->j, a->i};
    const int64_t right[] = {dgb_address_of(b->keep), b->j, b->i};
    for (int i = 0; i < 3; i++)
        if (left[i] != right[i])
            return left[i] < right[i] ? -1 : 1;
    return 0;
}

static int compare_moves(const void *left, const void *right)
{
    const placed_move *a = left, *b = right;
    const int order = compare_tiles(a, b);
    return order != 0
               ? order
               : (a->move.packed_at > b->move.packed_at) - (a->move.packed_at < b->move.packed_at);
}

static dgb_move with_fewest_runs(dgb_move move)
{
    if (move.count > 1 && (move.pitch != move.run || move.packed_pitch != move.run))
        return move;
    const int64_t run = move.run * move.count;
    return (dgb_move){move.at, run, move.packed_at, run, run, 1};
}

/* Makes one move of two, if the second carries on where the first ends. */
static bool extend(dgb_move *first, const dgb_move *second)
{
    dgb_move both = *first;
    const int64_t distance = second->at - first->at;
    const int64_t packed_distance = second->packed_at - first->packed_at;
    if (first->count == 1) {
        both.pitch = distance;
        both.packed_pitch = packed_distance;
    }
    const bool keeps_pitch = second->count == 1 || (second->pitch == both.pitch &&
                                                    second->packed_pitch == both.packed_pitch);
    if (first->count == 1 && second->count == 1 && distance == first->run &&
        packed_distance == first->run)
        both.run += second->run;
    else if (second->run == first->run && keeps_pitch && both.pitch >= first->run &&
             distance == first->count * both.pitch &&
             packed_distance == first->count * both.packed_pitch)
        both.count += second->count;
    else
        return false;
    *first = with_fewest_runs(both);
    return true;
}

/* There must be room for it. */
static void append(survey *s, placed_move next)
{
    placed_move *last = s->count > 0 ? &s->moves[s->count - 1] : NULL;
    if (!last || compare_tiles(last, &next) != 0 || !extend(&last->move, &next.move))
        s->moves[s->count++] = next;
}

static dagblas_status add_move(survey *s, placed_move next)
{
    if (s->count == s->capacity) {
        const int64_t capacity = 2 * s->capacity + 4;
        placed_move *moves = realloc(s->moves, (size_t)capacity * sizeof *moves);
        if (!moves)
            return DGB_FAIL_NO_MEMORY();
        s->moves = moves;
        s->capacity = capacity;
    }
    next.move = with_fewest_runs(next.move);
    append(s, next);
    return DAGBLAS_SUCCESS;
}

/* ---- Rectangles ---- */

/* Takes as many runs at once as lie alike in their tiles. */
static dagblas_status survey_kept_rect(survey *s, dgb_keep *keep, const dgb_rect *rect,
                                       int64_t packed_at)
{
    const int64_t size = dgb_size_of(s->type), run = rect->run / size, step = rect->pitch / size;
    const int64_t start = dgb_offset_in_keep(keep, rect, s->type), ld = dgb_keep_pitch(keep);
    if (start < 0)
        s->obstacle = keep->view.type == s->type ? "it reaches outside the kept region"
                                                 : "it has another type than the kept region";
    for (int64_t first = 0, count = 1; first < rect->count && !s->obstacle; first += count) {
        const int64_t offset = start + first * step;
        const bool keeps_to_rows = step % ld == 0 && offset % ld + run <= keep->view.rows;
        for (int64_t done = 0, length; done < run; done += length) {
            dgb_spot spot;
            if (!dgb_find_spot(keep, offset + done, &spot)) {
                s->obstacle = "it covers the gaps of the kept region";
                break;
            }
            int64_t pitch = length = dgb_min(run - done, spot.room);
            count = length == run || keeps_to_rows
                        ? dgb_min(dgb_runs_in_tile(keep, &spot, length, step, &pitch),
                                  rect->count - first)
                        : 1;
            const dgb_move move = {.at = dgb_spot_position(&spot),
                                   .pitch = pitch,
                                   .packed_at = packed_at + first * run + done,
                                   .packed_pitch = run,
                                   .run = length,
                                   .count = count};
            DGB_TRY(add_move(s, (placed_move){keep, spot.i, spot.j, move}));
        }
    }
    return DAGBLAS_SUCCESS;
}

static dagblas_status survey_rects(survey *s, const dgb_footprint *footprint)
{
    const int64_t size = dgb_size_of(s->type);
    int64_t packed_at = 0;
    for (int64_t i = 0; i < footprint->count && !s->obstacle; i++) {
        const dgb_rect *rect = &dgb_footprint_rects(footprint)[i];
        const dgb_footprint one = dgb_footprint_of_rect(*rect);
        const int64_t elements = one.bytes / size;
        dgb_keep *keep = dgb_keep_overlapping_bytes(&one);
        if (keep) {
            DGB_TRY(survey_kept_rect(s, keep, rect, packed_at));
        } else {
            if (!s->unkept && !(s->unkept = malloc((size_t)footprint->count * sizeof *rect)))
                return DGB_FAIL_NO_MEMORY();
            s->unkept[s->unkept_count++] = *rect;
            const dgb_move move = {
                .at = s->unkept_elements, .packed_at = packed_at, .run = elements, .count = 1};
            DGB_TRY(add_move(s, (placed_move){.move = move}));
            s->unkept_elements += elements;
        }
        packed_at += elements;
    }
    return DAGBLAS_SUCCESS;
}

/* ---- Parts ---- */

static dgb_tile *take_tile(survey *s, const placed_move *move)
{
    if (move->keep)
        return dgb_keep_tile(move->keep, move->i, move->j);
    dgb_footprint footprint;
    const bool is_made = dgb_footprint_of_list(&footprint, s->unkept, s->unkept_count);
    s->unkept = NULL;
    return is_made ? dgb_tile_get(footprint) : NULL;
}

static dagblas_status make_parts(survey *s, dgb_kept_parts *parts)
{
    const int64_t unmerged = s->count;
    qsort(s->moves, (size_t)unmerged, sizeof *s->moves, compare_moves);
    s->count = 1;
    size_t tiles = 1;
    for (int64_t i = 1; i < unmerged; i++) {
        tiles += compare_tiles(&s->moves[s->count - 1], &s->moves[i]) != 0;
        append(s, s->moves[i]);
    }

    dgb_scattered *made = parts->scattered;
    made->moves = malloc((size_t)s->count * sizeof *made->moves);
    made->parts = calloc(tiles, sizeof *made->parts);
    parts->tiles = calloc(tiles + 1, sizeof *parts->tiles);
    if (!made->moves || !made->parts || !parts->tiles)
        return DGB_FAIL_NO_MEMORY();
    for (int64_t i = 0; i < s->count; i++) {
        const placed_move *next = &s->moves[i];
        if (i == 0 || compare_tiles(next - 1, next) != 0) {
            dgb_tile *tile = take_tile(s, next);
            if (!tile)
                return DGB_FAIL_NO_MEMORY();
            parts->tiles[made->part_count] = (struct dgb_part_tile){tile, next->keep};
            made->parts[made->part_count++].first_move = i;
        }
        dgb_tile_part *part = &made->parts[made->part_count - 1];
        made->moves[i] = next->move;
        part->move_count++;
        part->elements += next->move.run * next->move.count;
    }
    return DAGBLAS_SUCCESS;
}

dagblas_status dgb_find_kept_parts(dgb_footprint footprint, dagblas_type type,
                                   dgb_kept_parts *parts)
{
    *parts = (dgb_kept_parts){.scattered = dgb_scattered_create(footprint)};
    if (!parts->scattered)
        return DGB_FAIL_NO_MEMORY();
    if (!dgb_keep_overlapping_bytes(&footprint))
        return DAGBLAS_SUCCESS;
    survey s = {.type = type};
    dagblas_status status = survey_rects(&s, &footprint);
    parts->obstacle = s.obstacle;
    if (status == DAGBLAS_SUCCESS && !s.obstacle && s.count > 0)
        status = make_parts(&s, parts);
    free(s.moves);
    free(s.unkept);
    return status;
}

void dgb_kept_parts_free(dgb_kept_parts *parts)
{
    for (int i = 0; parts->tiles && parts->tiles[i].tile; i++)
        dgb_tile_release(parts->tiles[i].tile);
    free(parts->tiles);
    dgb_scattered_free(parts->scattered);
    *parts = (dgb_kept_parts){.obstacle = parts->obstacle};
}
