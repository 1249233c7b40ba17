/* A few elements of a tile, copied between host memory and the tile's buffer on a device. */
#ifndef DGB_CODELETS_TRANSFER_PATCH_H
#define DGB_CODELETS_TRANSFER_PATCH_H

#include "codelets/tile_data.h"
#include "common/runs.h"

/* Only the moves' side in the tile counts. The patch packs them one after another. */
typedef struct dgb_patch {
    dgb_tile_data *tile;
    dgb_move *moves;
    int64_t move_count, element_size, bytes;
} dgb_patch;

/* Between the tile's host memory and the packed patch. Unpacking writes what the mask covers. */
void dgb_patch_pack(const dgb_patch *patch, char *packed);
void dgb_patch_unpack(const dgb_patch *patch, dgb_mask mask, char *packed);

/* Between the packed patch and a copy of the tile. It blocks, and returns false if it failed. */
bool dgb_patch_copy(const dgb_patch *patch, dgb_worker *device, dgb_direction direction,
                    const dgb_replica *replica, char *packed);

#endif
