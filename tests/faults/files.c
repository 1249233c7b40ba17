/* The cache folder, with its kernels and StarPU's measurements: absent, damaged and contended. */
#include <fcntl.h>
#include <ftw.h>
#include <signal.h>
#include <stdlib.h>
#include <string.h>
#include <sys/resource.h>
#include <unistd.h>

#include "tests/faults/child.h"
#include "tests/faults/injection/fault.h"
#include "tests/runtime/support.h"

enum { OPEN_FOLDERS = 8 };

/* ---- No place for the cache ---- */

static const char *home;

static void compute_at_home(void)
{
    unsetenv("DAGBLAS_CACHE_DIR");
    unsetenv("XDG_CACHE_HOME");
    if (home)
        setenv("HOME", home, 1);
    else
        unsetenv("HOME");
    compute();
}

static void a_missing_or_unwritable_home(void)
{
    /* Not even root can write in these. */
    const char *const homes[] = {NULL, "/dev/null", "/proc"};
    const scratch temporary = scratch_open("TMPDIR");
    for (size_t i = 0; i < COUNT_OF(homes); i++) {
        home = homes[i];
        in_child(compute_at_home);
    }
    CHECK_THAT(rmdir(temporary.path) == 0, "files are left in %s", temporary.path);
    CHECK_EQUAL(mkdir(temporary.path, S_IRWXU), 0);
    scratch_close(&temporary);
}

/* To a writer, a limit on the size of files looks like a full disk or a spent quota. */
static void compute_with_no_room(void)
{
    const struct rlimit few_bytes = {200, 200};
    CHECK_EQUAL(setrlimit(RLIMIT_FSIZE, &few_bytes), 0);
    signal(SIGXFSZ, SIG_IGN);
    setenv("DAGBLAS_WORKERS", "cpu", 1);
    compute();
}

static void a_full_disk(void)
{
    const scratch cache = scratch_open("DAGBLAS_CACHE_DIR");
    in_child(compute_with_no_room);
    in_child(compute);
    scratch_close(&cache);
}

/* ---- Damage ---- */

static enum { EMPTIED, HALVED, GARBLED, KINDS_OF_DAMAGE } damage;
static int damaged_kernels, damaged_measurements;

/* The lock file, which holds the checksum of the measurements, is spared. */
static int damage_file(const char *path, const struct stat *facts, int kind, struct FTW *walk)
{
    (void)walk;
    if (kind != FTW_F || strstr(path, ".lock"))
        return 0;
    damaged_kernels += strstr(path, ".program") != NULL;
    damaged_measurements += strstr(path, "/bus/") != NULL;
    const int file = open(path, O_WRONLY);
    if (damage == GARBLED)
        CHECK(pwrite(file, "garbled", 7, facts->st_size * 3 / 4) > 0);
    else
        CHECK_EQUAL(ftruncate(file, damage == HALVED ? facts->st_size / 2 : 0), 0);
    return close(file);
}

static void damaged_files(void)
{
    const scratch cache = scratch_open("DAGBLAS_CACHE_DIR");
    in_child(compute);
    for (damage = 0; damage < KINDS_OF_DAMAGE; damage++) {
        damaged_kernels = damaged_measurements = 0;
        CHECK_EQUAL(nftw(cache.path, damage_file, OPEN_FOLDERS, FTW_PHYS), 0);
        CHECK(damaged_kernels > 0 && damaged_measurements > 0);
        in_child(compute);
    }
    scratch_close(&cache);
}

static int64_t fatal_write;

static void compute_until_killed(void)
{
    fault_arm((fault){.kind = KILL_IN_WRITE, .nth = fatal_write});
    compute();
}

/* An entry takes three writes: its header, its key and its value. */
static void a_process_killed_while_writing(void)
{
    const scratch cache = scratch_open("DAGBLAS_CACHE_DIR");
    for (fatal_write = 1; fatal_write <= 3; fatal_write++)
        child_expect(child_start(compute_until_killed), -SIGKILL);
    in_child(compute);

    /* Now that the cache is whole, nothing is written. */
    fatal_write = 1;
    in_child(compute_until_killed);
    scratch_close(&cache);
}

static void eight_cold_starts_at_once(void)
{
    const scratch cache = scratch_open("DAGBLAS_CACHE_DIR");
    child children[8];
    for (size_t i = 0; i < COUNT_OF(children); i++)
        children[i] = child_start(compute);
    for (size_t i = 0; i < COUNT_OF(children); i++)
        child_expect(children[i], 0);
    fatal_write = 1;
    in_child(compute_until_killed);
    scratch_close(&cache);
}

int main(int argc, char **argv)
{
    static const test_case cases[] = {
        TEST_CASE(a_missing_or_unwritable_home), TEST_CASE(a_full_disk), TEST_CASE(damaged_files),
        TEST_CASE(a_process_killed_while_writing), TEST_CASE(eight_cold_starts_at_once)};
    return test_main(argc, argv, cases, COUNT_OF(cases));
}
