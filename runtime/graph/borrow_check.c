#include "runtime/graph/borrow_check.h"

#include <stdio.h>

#include "runtime/graph/call.h"
#include "runtime/graph/failure.h"

/* Each step is one-to-one, so a change to a single word always shows. */
static uint64_t checksum_of(const dgb_footprint *footprint)
{
    uint64_t sum = 0, words[512];
    for (int64_t from = 0; from < footprint->bytes; from += (int64_t)sizeof words) {
        const int64_t count = dgb_min((int64_t)sizeof words, footprint->bytes - from);
        const int64_t word_count = dgb_ceil_div(count, sizeof *words);
        words[word_count - 1] = 0;
        dgb_footprint_pack(footprint, from, count, (char *)words);
        for (int64_t i = 0; i < word_count; i++) {
            sum = (sum ^ words[i]) * 0x9e3779b97f4a7c15U;
            sum ^= sum >> 32;
        }
    }
    return sum;
}

/* A download, or a write to an alias, changes host memory as it should. */
static bool is_current(const dgb_tile *tile, uint64_t version)
{
    const dgb_seal *seal = &tile->seal;
    return seal->is_set && seal->version == version && seal->downloads == tile->data.downloads;
}

static dgb_seal seal_of(const dgb_tile *tile, uint64_t version)
{
    return (dgb_seal){true, version, tile->data.downloads, checksum_of(&tile->data.footprint), 0};
}

/* Only where no download is due or under way. */
static void seal_if_at_home(dgb_tile *tile, uint64_t version)
{
    if (tile->version_of_copies != version || dgb_tile_data_is_at(&tile->data, DGB_CPU))
        tile->seal = seal_of(tile, version);
}

static bool has_write_to_come(const dgb_tile *tile)
{
    for (dgb_tile *each = NULL; (each = dgb_tile_next_overlap(&tile->data.footprint, each));)
        if (each->needs_delivery || (each->delivery && !each->delivery->vertex.is_done))
            return true;
    return false;
}

static void seal_if_quiet(dgb_tile *tile)
{
    if (!is_current(tile, tile->version) && !has_write_to_come(tile))
        seal_if_at_home(tile, tile->version);
}

static void verify(const dgb_access *access)
{
    dgb_tile *tile = access->tile;
    if (!is_current(tile, access->version))
        return;
    const uint64_t checksum = checksum_of(&tile->data.footprint);
    if (checksum == tile->seal.checksum || !is_current(tile, access->version))
        return;
    tile->seal.checksum = checksum;

    dgb_call *call = access->node->call;
    char reason[200];
    snprintf(reason, sizeof reason, "the program changed %s, at or after %p, while it was %s",
             access->name ? access->name : "the region",
             (void *)dgb_pointer_to(tile->data.footprint.start),
             access->node->uses_kept_tiles ? "kept or borrowed" : "borrowed");
    if (!call->failure)
        fprintf(stderr, "dagblas: call %lld, %s: %s\n", (long long)call->serial, call->name,
                reason);
    dgb_fail_call_anew(call, DAGBLAS_BORROWED_MEMORY_CHANGED, reason);
}

/* ---- Kept outputs, whose bytes in host memory are stale ---- */

/* The addresses between which tiles await their poison. */
static int64_t stale_start = INT64_MAX, stale_end;

/* Signalling NaNs, which arithmetic changes. So an update in place still shows as a change. */
static uint64_t poison_for(dagblas_type type)
{
    if (type == DAGBLAS_HALF)
        return 0x7d007d007d007d00;
    const bool is_single = type == DAGBLAS_FLOAT || type == DAGBLAS_COMPLEX_FLOAT;
    return is_single ? 0x7fa000007fa00000 : 0x7ff4000000000000;
}

static void note_stale(dgb_tile *tile, dagblas_type type)
{
    tile->seal.poison = poison_for(type);
    stale_start = dgb_min(stale_start, tile->data.footprint.start);
    stale_end = dgb_max(stale_end, tile->data.footprint.end);
}

/* Its value is on a device alone, and no node is about to change that. */
static bool is_stale_at_home(const dgb_tile *tile)
{
    return tile->needs_delivery && (!tile->writer || tile->writer->vertex.is_done) &&
           tile->data.is_written && tile->version_of_copies == tile->version &&
           !dgb_tile_data_is_bound_for(&tile->data, DGB_CPU);
}

/* Just the bytes that its download will write. */
static void poison(dgb_tile *tile)
{
    dgb_tile_data *data = &tile->data;
    const uint64_t downloads = data->downloads;
    if (is_current(tile, tile->version) && checksum_of(&data->footprint) != tile->seal.checksum)
        return; /* the program's change is yet to be found */
    uint64_t words[512];
    for (size_t i = 0; i < sizeof words / sizeof *words; i++)
        words[i] = tile->seal.poison;
    for (int64_t from = 0; from < data->footprint.bytes; from += (int64_t)sizeof words)
        dgb_footprint_unpack(&data->footprint, data->written, from,
                             dgb_min((int64_t)sizeof words, data->footprint.bytes - from),
                             (char *)words);
    tile->seal = seal_of(tile, tile->version);
    /* Only the tasks of a program that shares our StarPU can have evicted it meanwhile. */
    if (data->downloads != downloads)
        data->is_lost = true;
}

void dgb_poison_stale_outputs(void)
{
    if (stale_start >= stale_end)
        return;
    const int64_t bytes = stale_end - stale_start;
    const dgb_footprint range = dgb_footprint_of_rect(dgb_rect_make(stale_start, bytes, bytes, 1));
    for (dgb_tile *tile = NULL; (tile = dgb_tile_next_overlap(&range, tile));) {
        if (tile->seal.poison && is_stale_at_home(tile))
            poison(tile);
        tile->seal.poison = 0;
    }
    stale_start = INT64_MAX;
    stale_end = 0;
}

/* ---- The life of a node ---- */

void dgb_check_borrows_at_keep(dgb_keep *keep)
{
    for (int64_t i = 0; i < keep->tile_rows * keep->tile_cols && dgb_settings.check; i++) {
        dgb_tile *tile = dgb_keep_tile(keep, i % keep->tile_rows, i / keep->tile_rows);
        if (tile) {
            seal_if_quiet(tile);
            dgb_tile_release(tile);
        }
    }
}

void dgb_check_borrows_at_submission(const dgb_node *node)
{
    for (int i = 0; i < node->access_count && dgb_settings.check; i++)
        if (dgb_reads(node->accesses[i].use))
            seal_if_quiet(node->accesses[i].tile);
}

void dgb_check_borrows_at_start(const dgb_node *node)
{
    for (int i = 0; i < node->access_count && dgb_settings.check; i++) {
        const dgb_access *access = &node->accesses[i];
        verify(access);
        if (!is_current(access->tile, access->version) && !dgb_writes(access->use))
            seal_if_at_home(access->tile, access->version);
    }
}

/* Whether the node may itself have written the tile's bytes, through that access or another. */
static bool may_have_written(const dgb_node *node, const dgb_tile *tile)
{
    for (int i = 0; i < node->access_count; i++)
        if (dgb_writes(node->accesses[i].use) &&
            dgb_footprints_overlap(&node->accesses[i].tile->data.footprint, &tile->data.footprint))
            return true;
    return false;
}

void dgb_check_borrows_at_end(const dgb_node *node)
{
    for (int i = 0; i < node->access_count && dgb_settings.check; i++) {
        const dgb_access *access = &node->accesses[i];
        const bool is_rewritten = may_have_written(node, access->tile);
        /* An acquire's call is complete by its end, so a change is left for the next call to find.
         */
        if (!is_rewritten && node->kind != DGB_NODE_ACQUIRE)
            verify(access);
        if (is_rewritten || !is_current(access->tile, access->version))
            seal_if_at_home(access->tile, access->version);
        if (access->stays && node->kind == DGB_NODE_TASK)
            note_stale(access->tile, node->task.ops->operand[dgb_op_output(node->task.ops)].type);
    }
}
