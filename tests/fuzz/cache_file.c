/* The reader of cache files returns what was stored, or nothing, whatever becomes of the file. */
#include <fcntl.h>
#include <glob.h>
#include <limits.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

#include "kernels/core/disk_cache.h"
#include "tests/support/check.h"

enum { MOST_BYTES = 512 };

static const char key[] = "a device\nits options\nthe source", value[] = "the binary";
static char folder[] = "/tmp/dagblas-fuzz-XXXXXX";
static int entry;
static uint8_t sound[MOST_BYTES];
static size_t sound_size;

static void remove_folder(void)
{
    dgb_disk_cache_clear();
    rmdir(folder);
}

static void store_entry(void)
{
    CHECK(mkdtemp(folder) && setenv("DAGBLAS_CACHE_DIR", folder, 1) == 0);
    CHECK_EQUAL(atexit(remove_folder), 0);
    dgb_disk_cache_store(key, DGB_BINARY_ENTRY, value, sizeof value);
    char pattern[PATH_MAX];
    snprintf(pattern, sizeof pattern, "%s/*", folder);
    glob_t found;
    CHECK(glob(pattern, 0, NULL, &found) == 0 && found.gl_pathc == 1);
    entry = open(found.gl_pathv[0], O_RDWR);
    globfree(&found);
    const ssize_t got = read(entry, sound, sizeof sound);
    CHECK(got > 0);
    sound_size = (size_t)got;
}

static void check_file(const uint8_t *bytes, size_t size)
{
    CHECK(pwrite(entry, bytes, size, 0) == (ssize_t)size && ftruncate(entry, (off_t)size) == 0);
    size_t loaded_size = 0;
    void *loaded = dgb_disk_cache_load(key, DGB_BINARY_ENTRY, &loaded_size);
    CHECK_EQUAL(loaded != NULL, size == sound_size && memcmp(bytes, sound, size) == 0);
    CHECK(!loaded || (loaded_size == sizeof value && memcmp(loaded, value, sizeof value) == 0));
    free(loaded);
}

/* The input is a file by itself. To get past the checksum, it is also a change of the sound file:
 * a new length, and then pairs of a position and the bits to flip there. */
int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    if (sound_size == 0)
        store_entry();
    check_file(data, size);

    uint8_t changed[MOST_BYTES];
    memcpy(changed, sound, sizeof changed);
    for (size_t i = 1; i + 1 < size; i += 2)
        changed[data[i]] ^= data[i + 1];
    check_file(changed, size > 0 && data[0] % 2 ? data[0] / 2U : sound_size);
    return 0;
}
