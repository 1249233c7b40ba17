/* Copies that the device's own engine makes, straight from or to page-locked memory. */
#ifndef DGB_CODELETS_TRANSFER_DIRECT_H
#define DGB_CODELETS_TRANSFER_DIRECT_H

#include "codelets/transfer/copy.h"

bool dgb_can_copy_directly(const dgb_copy *copy);

/* Does bytes from .. from + count - 1 of the copy, which are whole runs unless it has only one, and
 * waits for them. False if the driver refuses; staging may still work. */
bool dgb_copy_directly(cl_command_queue queue, const dgb_copy *copy, int64_t from, int64_t count);

#endif
