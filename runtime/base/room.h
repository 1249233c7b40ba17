/* How much of the host's memory, and of its own address space, the process can still use. */
#ifndef DGB_RUNTIME_BASE_ROOM_H
#define DGB_RUNTIME_BASE_ROOM_H

#include <stdint.h>

/* Of the machine, or of the process's control group where that is less, as under Slurm or in a
 * container. Free memory includes what caches would give up. */
typedef struct dgb_host_memory {
    int64_t total_bytes, free_bytes;
} dgb_host_memory;

dgb_host_memory dgb_host_memory_now(void);

/* What ulimit -v and -d leave, or INT64_MAX. */
int64_t dgb_free_address_space(void);

#endif
