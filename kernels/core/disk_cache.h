/* Bytes kept between processes, under a text key. Whatever goes wrong here is only a miss. */
#ifndef DGB_KERNELS_CORE_DISK_CACHE_H
#define DGB_KERNELS_CORE_DISK_CACHE_H

#include <stdbool.h>
#include <stddef.h>

/* A key may have an entry of each kind. */
typedef enum dgb_entry_kind {
    DGB_BINARY_ENTRY,
    DGB_VERDICT_ENTRY,
    DGB_READING_ENTRY,
    DGB_ENTRY_KINDS
} dgb_entry_kind;

/* Memory from malloc, or NULL. */
void *dgb_disk_cache_load(const char *key, dgb_entry_kind kind, size_t *size);

void dgb_disk_cache_store(const char *key, dgb_entry_kind kind, const void *value, size_t size);

/* The cache's folder, created if missing. False if none is both writable and safe. */
bool dgb_disk_cache_folder(char *path, size_t size);

/* Removes the cache's own files, and no others. */
void dgb_disk_cache_clear(void);

#endif
