/* Memory from dagblas_malloc that the program frees while calls borrow it or it is kept. It stays
 * allocated until nothing uses it. All of this needs the lock. */
#ifndef DGB_RUNTIME_RUN_LATE_FREE_H
#define DGB_RUNTIME_RUN_LATE_FREE_H

#include <stdbool.h>
#include <stddef.h>

/* False if the block is unused and the caller is to free it now. Otherwise the last error says what
 * uses it. */
bool dgb_put_off_free(void *memory, size_t bytes);

/* Frees those blocks that have fallen out of use: of a few in turn, or of all. */
void dgb_free_late_blocks(bool looks_at_all);

#endif
