/* An entry is a file named after its key's hash: a header, the whole key, and the value. */
#include "kernels/core/disk_cache.h"

#include "kernels/core/folder.h"

#include <dirent.h>
#include <fcntl.h>
#include <inttypes.h>
#include <limits.h>
#include <stdatomic.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

enum { HASH_DIGITS = 16, NAME_BYTES = 80, MAX_FILE_BYTES = 1 << 28 };

typedef struct header {
    char magic[8];
    uint64_t key_size, value_size, value_checksum;
} header;

static const char *const extensions[DGB_ENTRY_KINDS] = {".program", ".verdict", ".reading"};

/* FNV-1a */
static uint64_t hash_of(const void *data, size_t size)
{
    const unsigned char *bytes = data;
    uint64_t hash = 0xcbf29ce484222325U;
    for (size_t i = 0; i < size; i++)
        hash = (hash ^ bytes[i]) * 0x100000001b3U;
    return hash;
}

static header header_of(const char *key, const void *value, size_t size)
{
    return (header){"dagblas", strlen(key), size, hash_of(value, size)};
}

static void name_entry(const char *key, dgb_entry_kind kind, char name[NAME_BYTES])
{
    (void)snprintf(name, NAME_BYTES, "%016" PRIx64 "%s", hash_of(key, strlen(key)),
                   extensions[kind]);
}

/* ---- The folder ---- */

static bool find_folder(char *path, size_t size)
{
    static const dgb_file_place places[] = {{"DAGBLAS_CACHE_DIR", ""},
                                            {"XDG_CACHE_HOME", "/dagblas"},
                                            {"HOME", "/.cache/dagblas"},
                                            {NULL, NULL}};
    return dgb_find_place(places, path, size);
}

/* A driver runs the binaries that it is given, so no other user may have had a hand in them.
 * The check is on the open descriptor, which nobody can exchange afterwards. */
static int open_trusted(int folder, const char *name, int flags, struct stat *facts)
{
    const int file = openat(folder, name, O_RDONLY | O_CLOEXEC | flags);
    if (file < 0)
        return -1;
    if (fstat(file, facts) == 0 && (facts->st_uid == geteuid() || facts->st_uid == 0) &&
        (facts->st_mode & (S_IWGRP | S_IWOTH)) == 0)
        return file;
    close(file);
    return -1;
}

static int open_folder(bool creates)
{
    char path[PATH_MAX];
    struct stat facts;
    if (!find_folder(path, sizeof path))
        return -1;
    if (creates)
        dgb_create_folder(path);
    return open_trusted(AT_FDCWD, path, O_DIRECTORY, &facts);
}

bool dgb_disk_cache_folder(char *path, size_t size)
{
    const int folder = open_folder(true);
    if (folder < 0)
        return false;
    close(folder);
    return find_folder(path, size) && access(path, W_OK | X_OK) == 0;
}

/* ---- Loading ---- */

/* Where the value starts in the bytes of a file, or NULL if they are damaged or for another key. */
static const void *find_value(const void *file, size_t file_size, const char *key, size_t *size)
{
    const size_t key_size = strlen(key);
    if (file_size <= sizeof(header) + key_size)
        return NULL;
    const char *stored_key = (const char *)file + sizeof(header);
    const char *value = stored_key + key_size;
    *size = file_size - sizeof(header) - key_size;
    const header expected = header_of(key, value, *size);
    const bool is_sound =
        memcmp(file, &expected, sizeof expected) == 0 && memcmp(stored_key, key, key_size) == 0;
    return is_sound ? value : NULL;
}

static void *read_file(int folder, const char *name, size_t *size)
{
    struct stat facts;
    const int file = open_trusted(folder, name, O_NOFOLLOW | O_NONBLOCK, &facts);
    if (file < 0)
        return NULL;
    *size = (size_t)facts.st_size;
    const bool is_plausible = S_ISREG(facts.st_mode) && *size > 0 && *size <= MAX_FILE_BYTES;
    void *bytes = is_plausible ? malloc(*size) : NULL;
    if (bytes && read(file, bytes, *size) != facts.st_size) {
        free(bytes);
        bytes = NULL;
    }
    close(file);
    return bytes;
}

void *dgb_disk_cache_load(const char *key, dgb_entry_kind kind, size_t *size)
{
    const int folder = open_folder(false);
    if (folder < 0)
        return NULL;
    char name[NAME_BYTES];
    name_entry(key, kind, name);
    size_t file_size = 0;
    void *file = read_file(folder, name, &file_size);
    close(folder);

    const void *value = file ? find_value(file, file_size, key, size) : NULL;
    if (value)
        return memmove(file, value, *size);
    free(file);
    return NULL;
}

/* ---- Storing and clearing ---- */

static bool write_whole(int file, const void *bytes, size_t size)
{
    return write(file, bytes, size) == (ssize_t)size;
}

/* Readers see the old file or the new one, since it gets its name only when it is complete. */
void dgb_disk_cache_store(const char *key, dgb_entry_kind kind, const void *value, size_t size)
{
    static atomic_uint drafts;
    const int folder = open_folder(true);
    if (folder < 0)
        return;
    char name[NAME_BYTES];
    char draft[2 * NAME_BYTES];
    name_entry(key, kind, name);
    (void)snprintf(draft, sizeof draft, "%s.%ld.%u", name, (long)getpid(),
                   atomic_fetch_add(&drafts, 1));

    const int file =
        openat(folder, draft, O_WRONLY | O_CREAT | O_EXCL | O_CLOEXEC, S_IRUSR | S_IWUSR);
    if (file >= 0) {
        const header head = header_of(key, value, size);
        const bool is_written = write_whole(file, &head, sizeof head) &&
                                write_whole(file, key, head.key_size) &&
                                write_whole(file, value, size);
        if (close(file) != 0 || !is_written || renameat(folder, draft, folder, name) != 0)
            unlinkat(folder, draft, 0);
    }
    close(folder);
}

/* An entry, or the draft of one that a killed process left. */
static bool is_ours(const char *name)
{
    if (strspn(name, "0123456789abcdef") != HASH_DIGITS)
        return false;
    for (int kind = 0; kind < DGB_ENTRY_KINDS; kind++) {
        if (strncmp(name + HASH_DIGITS, extensions[kind], strlen(extensions[kind])) == 0)
            return true;
    }
    return false;
}

void dgb_disk_cache_clear(void)
{
    const int folder = open_folder(false);
    if (folder < 0)
        return;
    DIR *listing = fdopendir(folder);
    if (!listing) {
        close(folder);
        return;
    }
    for (const struct dirent *entry; (entry = readdir(listing));) {
        if (is_ours(entry->d_name))
            unlinkat(folder, entry->d_name, 0);
    }
    closedir(listing);
}
