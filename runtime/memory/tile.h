/* Tiles: the footprints that unfinished calls and kept regions use. Equal footprints are one tile,
 * whatever views they came from. Tiles that overlap without being equal are each other's aliases.
 *
 * All of memory/ runs under the runtime's lock. */
#ifndef DGB_RUNTIME_MEMORY_TILE_H
#define DGB_RUNTIME_MEMORY_TILE_H

#include <sys/queue.h>

#include "codelets/tile_data.h"
#include "runtime/memory/search.h"

/* How a tile stands to its aliases once all that was submitted has run. */
typedef enum dgb_tile_state {
    DGB_OUTDATED, /* new, or an alias was written since its last use */
    DGB_SHARED,   /* whoever uses it next is already behind every write to an alias */
    DGB_OWNED     /* ... and behind every read of one */
} dgb_tile_state;

/* For DAGBLAS_CHECK: a tile's bytes in host memory, at one version and count of downloads. */
typedef struct dgb_seal {
    bool is_set;
    uint64_t version, downloads, checksum;
    uint64_t poison; /* that those bytes are to get, as they are stale; or 0 */
} dgb_seal;

/* Holds a join (graph/join.h) until that is over. Either may go first, so each points to the other:
 * the join's first member is the slot's address. */
typedef struct dgb_join_slot {
    struct dgb_join_slot **join;
    int64_t only_for_call; /* 0, or the call that made it, which it had to leave out */
} dgb_join_slot;

static inline void dgb_join_slot_empty(dgb_join_slot *slot)
{
    if (slot->join)
        *slot->join = NULL;
    slot->join = NULL;
}

/* Facts about all the tiles of a subtree of the index. */
enum {
    DGB_DELIVERIES_JOINED = DGB_FIRST_FREE_FACT, /* all are on their way home; none is DGB_OWNED */
    DGB_ACCESSES_JOINED = DGB_FIRST_FREE_FACT << 1, /* the same, with a join of every access */
    DGB_ALL_OUTDATED = DGB_FIRST_FREE_FACT << 2,    /* each has a version that nothing has used */
    DGB_ALL_SETTLED = DGB_FIRST_FREE_FACT << 3      /* no value is still to come */
};

typedef struct dgb_tile {
    dgb_index_entry entry;
    dgb_tile_data data;
    int64_t references;

    /* The order of accesses. Nodes stay here until their call is over. */
    struct dgb_node *writer;
    LIST_HEAD(, dgb_access) readers; /* since that writer */
    struct dgb_node *delivery;       /* after which the last write is in host memory */
    bool needs_delivery;             /* the last write has no such node yet */
    dgb_join_slot earlier_readers;   /* those that were taken off a long list */
    dgb_join_slot deliveries_below, accesses_below; /* of its subtree, while the facts hold */
    dgb_tile_state state;
    /* Counts writes to aliases. Device copies made at an earlier count are stale. */
    uint64_t version, version_of_copies;

    dgb_mask hollow;  /* what a device has of it, unless that is DGB_WHOLE: see graph/hollow.h */
    bool is_due_home; /* its last write does not stay on the devices */
    /* What the latest visits have brought home since a task wrote it; or NULL. */
    struct dgb_visited *visited;

    struct dgb_node *first_parked;     /* of those that wait for its lease */
    struct dagblas_request *held_call; /* while a lease is going home: see run/recall.c */

    dgb_seal seal;
    int owner;          /* the device that tiled loops give it to, or DGB_NO_WORKER */
    int64_t counted_in; /* the latest sum of sizes that has it */
    /* While a node is being built: its access to this tile. */
    struct dgb_access *newest_access;
} dgb_tile;

/* A new reference to the tile with that footprint, which it takes over; NULL without memory. */
dgb_tile *dgb_tile_get(dgb_footprint footprint);
void dgb_tile_release(dgb_tile *tile);

/* Without memory the rectangle is forgotten. One that misses the tile is ignored. */
void dgb_tile_note_visited(dgb_tile *tile, dgb_rect rect);
bool dgb_tile_was_visited_at(const dgb_tile *tile, const dgb_rect *rect);
void dgb_tile_forget_visits(dgb_tile *tile);

/* The tiles that share a byte with the footprint, one by one: the first if `after` is NULL. */
dgb_tile *dgb_tile_next_overlap(const dgb_footprint *footprint, dgb_tile *after);

/* The same by whole subtrees, where they are many. */
bool dgb_tiles_visit(const dgb_footprint *footprint, dgb_index_visitor *visit, void *arg);

/* For a forked child. */
void dgb_tiles_forget(void);

#endif
