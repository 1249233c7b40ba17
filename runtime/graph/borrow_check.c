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

/* Only where no download is due or under way. */
static void seal_if_at_home(dgb_tile *tile, uint64_t version)
{
    if (tile->version_of_copies != version || dgb_tile_data_is_at(&tile->data, DGB_CPU))
        tile->seal =
            (dgb_seal){true, version, tile->data.downloads, checksum_of(&tile->data.footprint)};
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
    }
}
