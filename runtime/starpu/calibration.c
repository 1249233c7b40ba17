#include "runtime/starpu/calibration.h"

#include <fcntl.h>
#include <ftw.h>
#include <limits.h>
#include <starpu.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/file.h>
#include <unistd.h>

#include "common/message.h"
#include "kernels/gateway.h"
#include "runtime/base/topology.h"

enum { OPEN_FOLDERS = 4, ROOM_FOR_FILE_NAMES = 90, ROOM_FOR_FILES = 256 << 10 };

/* ---- The folder's contents ---- */

/* nftw has no argument for its visitor. The runtime's lock is held. */
static uint32_t checksum;

static int add_to_checksum(const char *path, const struct stat *facts, int kind, struct FTW *walk)
{
    (void)facts;
    FILE *file = kind == FTW_F ? fopen(path, "rbe") : NULL;
    if (!file)
        return kind != FTW_D;
    uint32_t sum = starpu_hash_crc32c_string(path + walk->base, 0);
    char block[4096];
    for (size_t got; (got = fread(block, 1, sizeof block, file)) > 0;)
        sum = starpu_hash_crc32c_be_n(block, got, sum);
    fclose(file);
    checksum += sum; /* a sum, since the order of the walk is not fixed */
    return 0;
}

static bool take_checksum(const char *folder)
{
    checksum = 0;
    return nftw(folder, add_to_checksum, OPEN_FOLDERS, FTW_PHYS) == 0;
}

static int remove_entry(const char *path, const struct stat *facts, int kind, struct FTW *walk)
{
    (void)facts, (void)kind, (void)walk;
    return remove(path);
}

static bool remove_folder(const char *folder)
{
    return nftw(folder, remove_entry, OPEN_FOLDERS, FTW_DEPTH | FTW_PHYS) == 0 ||
           access(folder, F_OK) != 0;
}

/* StarPU would not notice a full disk until it read its files back. */
static bool has_room(const char *folder)
{
    char path[PATH_MAX];
    snprintf(path, sizeof path, "%s/room", folder);
    const int file = open(path, O_RDWR | O_CREAT | O_CLOEXEC, 0600);
    if (file < 0)
        return false;
    const bool fits = posix_fallocate(file, 0, ROOM_FOR_FILES) == 0;
    close(file);
    return unlink(path) == 0 && fits;
}

static bool make_empty(const char *folder)
{
    return remove_folder(folder) && mkdir(folder, 0700) == 0 && has_room(folder);
}

/* ---- Opening and closing. The lock file holds the checksum of the last good start. ---- */

static bool is_intact(const dgb_calibration *calibration)
{
    uint32_t recorded;
    return pread(calibration->lock, &recorded, sizeof recorded, 0) == sizeof recorded &&
           take_checksum(calibration->folder) && checksum == recorded;
}

/* StarPU measures again by itself if a count differs from its files', so each has its folder. */
static bool open_in_cache(dgb_calibration *calibration, int device_count)
{
    char cache[sizeof calibration->folder], host[32] = "", lock[sizeof calibration->folder + 8];
    if (!dgb_kernels()->cache_folder(cache, sizeof cache))
        return false;
    gethostname(host, sizeof host - 1);
    const int length = snprintf(calibration->folder, sizeof calibration->folder,
                                "%s/starpu-%d.%d-%s-%d-%d", cache, STARPU_MAJOR_VERSION,
                                STARPU_MINOR_VERSION, host, dgb_allowed_core_count(), device_count);
    if (length + ROOM_FOR_FILE_NAMES >= (int)sizeof calibration->folder)
        return false;
    snprintf(lock, sizeof lock, "%s.lock", calibration->folder);
    calibration->lock = open(lock, O_RDWR | O_CREAT | O_CLOEXEC, 0600);
    if (calibration->lock < 0)
        return false;
    if (flock(calibration->lock, LOCK_EX) == 0) {
        calibration->is_empty = !is_intact(calibration);
        if (calibration->is_empty ? make_empty(calibration->folder)
                                  : access(calibration->folder, W_OK | X_OK) == 0)
            return true;
    }
    close(calibration->lock);
    return false;
}

dagblas_status dgb_calibration_open(dgb_calibration *calibration, int device_count)
{
    if (open_in_cache(calibration, device_count))
        return DAGBLAS_SUCCESS;
    *calibration = (dgb_calibration){.lock = -1, .is_empty = true};
    const char *const parents[] = {getenv("TMPDIR"), "/tmp", "/dev/shm"};
    for (size_t i = 0; i < sizeof parents / sizeof *parents; i++) {
        const char *parent = parents[i];
        if (!parent || strlen(parent) > ROOM_FOR_FILE_NAMES)
            continue;
        snprintf(calibration->folder, sizeof calibration->folder, "%s/dagblas-XXXXXX", parent);
        if (!mkdtemp(calibration->folder))
            continue;
        if (has_room(calibration->folder))
            return DAGBLAS_SUCCESS;
        remove_folder(calibration->folder);
    }
    return DGB_FAIL(DAGBLAS_START_FAILED, "StarPU needs a writable folder, and there is none");
}

void dgb_calibration_close(dgb_calibration *calibration, bool starpu_started)
{
    if (calibration->lock < 0) {
        remove_folder(calibration->folder);
        return;
    }
    if (!starpu_started || !take_checksum(calibration->folder) ||
        pwrite(calibration->lock, &checksum, sizeof checksum, 0) != sizeof checksum)
        remove_folder(calibration->folder);
    flock(calibration->lock, LOCK_UN); /* a child forked meanwhile shares the descriptor */
    close(calibration->lock);
}
