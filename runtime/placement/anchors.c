#include "runtime/placement/anchors.h"

#include "codelets/conveyor/lease.h"
#include "runtime/graph/call.h"
#include "runtime/memory/grid.h"
#include "runtime/placement/placement.h"

/* ---- Berths ---- */

/* Lines of tiles are dealt out in turn, as a product's plan does with its output. The row of all
 * the deals is then cut into equal shares of bytes. */
static int berth_of_tile(const dgb_keep *keep, const dgb_spot *spot, int devices)
{
    const bool by_rows = keep->tile_rows >= keep->tile_cols;
    const int64_t lines = by_rows ? keep->tile_rows : keep->tile_cols;
    const int64_t extent = by_rows ? keep->view.rows : keep->view.cols;
    const int64_t length = by_rows ? keep->view.cols : keep->view.rows;
    const int64_t line = by_rows ? spot->i : spot->j, turn = line % devices;
    const int64_t earlier =
        turn * (lines / devices) + dgb_min(turn, lines % devices) + line / devices;
    const int64_t shortfall = (lines - 1) % devices < turn ? lines * keep->edge - extent : 0;
    const double middle = (double)((by_rows ? spot->j : spot->i) * keep->edge) +
                          (double)(by_rows ? spot->cols : spot->rows) / 2;
    const double before = (double)(earlier * keep->edge - shortfall) +
                          (double)(by_rows ? spot->rows : spot->cols) * middle / (double)length;
    return (int)(before / (double)extent * devices);
}

static int berth_at(int64_t address, int devices)
{
    const dgb_footprint byte = dgb_footprint_of_rect(dgb_rect_make(address, 1, 1, 1));
    const dgb_keep *keep = dgb_keep_overlapping_bytes(&byte);
    if (!keep || !dgb_keep_is_cut(keep))
        return -1;
    dgb_spot spot;
    dgb_find_spot(keep, (address - keep->footprint.start) / dgb_size_of(keep->view.type), &spot);
    return berth_of_tile(keep, &spot, devices);
}

int dgb_berth_of(const dgb_view *view, int devices)
{
    return berth_at(dgb_address_of(dgb_view_address(view)), devices);
}

/* ---- Anchors ---- */

/* A walk over the tiles of some operands. One that holds several pieces comes once for each. */
typedef struct tile_walk {
    const dgb_node *node;
    unsigned operands;
    int piece;
} tile_walk;

static dgb_tile *next_tile(tile_walk *walk)
{
    const dgb_task *task = &walk->node->task;
    for (; walk->operands; walk->operands &= walk->operands - 1, walk->piece = 0) {
        const dgb_location *location = &task->locations[__builtin_ctz(walk->operands)];
        if (walk->piece < location->piece_count)
            return walk->node->accesses[task->pieces[location->first_piece + walk->piece++].tile]
                .tile;
    }
    return NULL;
}

static int owner_among(tile_walk walk, dgb_worker_set devices)
{
    for (const dgb_tile *tile; (tile = next_tile(&walk));)
        if (tile->owner != DGB_NO_WORKER && dgb_includes(devices, tile->owner))
            return tile->owner;
    return DGB_NO_WORKER;
}

static int berth_among(tile_walk walk, dgb_worker_set devices)
{
    const dgb_tile *tile = next_tile(&walk);
    const int berth = tile ? berth_at(tile->data.footprint.start, dgb_device_count(devices)) : -1;
    for (int i = 0; i < berth; i++)
        devices &= devices - 1;
    return berth < 0 ? DGB_NO_WORKER : __builtin_ctz(devices);
}

int dgb_berth_of_operand(const dgb_node *node, int operand, dgb_worker_set devices)
{
    return berth_among((tile_walk){node, 1U << operand, 0}, devices);
}

void dgb_anchor(dgb_node *node, dgb_anchors anchors)
{
    node->uses_kept_tiles = true;
    const dgb_worker_set devices =
        dgb_candidates(node->call->options.workers, &node->task.work, true) & ~DGB_CPU_ONLY;
    if (dgb_device_count(devices) < 2)
        return;
    node->anchors = anchors.operands;
    node->peers = anchors.peers;
    tile_walk all = {node, anchors.operands | anchors.peers, 0};
    const tile_walk deciding = {node, anchors.operands, 0};
    int owner = owner_among(deciding, devices);
    if (owner == DGB_NO_WORKER)
        owner = owner_among(all, devices);
    if (owner == DGB_NO_WORKER)
        owner = berth_among(deciding, devices);
    node->planned_worker = owner;
    for (dgb_tile *tile; (tile = next_tile(&all));)
        if (tile->owner == DGB_NO_WORKER)
            tile->owner = owner;
}

static dgb_worker_set holding_most(const dgb_node *node, unsigned operands,
                                   dgb_worker_set candidates)
{
    dgb_worker_set best = 0;
    int64_t most = 0;
    for (dgb_worker_set left = candidates & ~DGB_CPU_ONLY; left; left &= left - 1) {
        const int device = __builtin_ctz(left);
        tile_walk walk = {node, operands, 0};
        int64_t bytes = 0;
        for (const dgb_tile *tile; (tile = next_tile(&walk));)
            bytes += dgb_is_bound_for(&tile->data, device) ? tile->data.footprint.bytes : 0;
        if (bytes >= most)
            best = (bytes > most ? 0 : best) | dgb_only(device);
        most = dgb_max(most, bytes);
    }
    return best;
}

dgb_worker_set dgb_nearest_to_anchors(const dgb_node *node, dgb_worker_set candidates)
{
    return holding_most(node, node->peers, holding_most(node, node->anchors, candidates));
}
