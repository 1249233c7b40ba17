/* The cache of programs on disk. */
#include "kernels/core/disk_cache.h"
#include "kernels/core/build.h"
#include "tests/kernels/fixture.h"

#include <fcntl.h>
#include <glob.h>
#include <limits.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

static const char key[] = "a key", value[] = "a value";

static const char *path_in(const char *folder, const char *name)
{
    static char path[2 * PATH_MAX];
    (void)snprintf(path, sizeof path, "%s/%s", folder, name);
    return path;
}

static const char *only_file_in(const char *folder)
{
    glob_t found;
    CHECK(glob(path_in(folder, "*"), 0, NULL, &found) == 0 && found.gl_pathc == 1);
    const char *path = path_in(folder, strrchr(found.gl_pathv[0], '/') + 1);
    globfree(&found);
    return path;
}

static void store(void)
{
    dgb_disk_cache_store(key, DGB_BINARY_ENTRY, value, sizeof value);
}

static bool loads(void)
{
    size_t size = 0;
    void *loaded = dgb_disk_cache_load(key, DGB_BINARY_ENTRY, &size);
    const bool is_found = loaded != NULL;
    CHECK(!is_found || (size == sizeof value && memcmp(loaded, value, size) == 0));
    free(loaded);
    return is_found;
}

static void flip_byte(int file, off_t position)
{
    unsigned char byte = 0;
    CHECK(pread(file, &byte, 1, position) == 1);
    byte ^= 0x80;
    CHECK(pwrite(file, &byte, 1, position) == 1);
}

static void any_damage_is_a_miss(void)
{
    const char *folder = use_empty_cache();
    store();
    const int file = open(only_file_in(folder), O_RDWR);
    CHECK(file >= 0);
    const off_t size = lseek(file, 0, SEEK_END);
    for (off_t position = 0; position < size; position++) {
        CHECK(loads());
        flip_byte(file, position);
        CHECK(!loads());
        flip_byte(file, position);
    }
    for (off_t length = size + 1; length >= 0; length--)
        CHECK(ftruncate(file, length) == 0 && loads() == (length == size));
    close(file);
    store();
    CHECK(loads());
    remove_cache();
}

static void what_others_can_write_is_not_used(void)
{
    const char *folder = use_empty_cache();
    char path[PATH_MAX];
    store();
    const mode_t loose[] = {S_IRWXU | S_IWGRP, S_IRWXU | S_IWOTH};
    for (size_t i = 0; i < COUNT_OF(loose); i++) {
        CHECK(chmod(folder, loose[i]) == 0);
        CHECK(!loads() && !dgb_disk_cache_folder(path, sizeof path));
        CHECK(chmod(folder, S_IRWXU) == 0 && chmod(only_file_in(folder), loose[i]) == 0);
        CHECK(!loads());
        CHECK(chmod(only_file_in(folder), S_IRWXU) == 0 && loads());
    }
    remove_cache();
}

static void the_folder_follows_the_environment(void)
{
    const char *folder = use_empty_cache();
    char path[PATH_MAX];
    CHECK(unsetenv("DAGBLAS_CACHE_DIR") == 0 && setenv("XDG_CACHE_HOME", folder, 1) == 0);
    CHECK(dgb_disk_cache_folder(path, sizeof path));
    CHECK(strcmp(path, path_in(folder, "dagblas")) == 0 && rmdir(path) == 0);

    CHECK(unsetenv("XDG_CACHE_HOME") == 0 && setenv("HOME", folder, 1) == 0);
    CHECK(dgb_disk_cache_folder(path, sizeof path));
    CHECK(strcmp(path, path_in(folder, ".cache/dagblas")) == 0 && rmdir(path) == 0);
    CHECK(rmdir(path_in(folder, ".cache")) == 0);

    CHECK(unsetenv("HOME") == 0 && !dgb_disk_cache_folder(path, sizeof path));
    store();
    CHECK(!loads());
    remove_cache();
}

static void clearing_spares_other_files(void)
{
    const char *folder = use_empty_cache();
    store();
    CHECK(close(creat(path_in(folder, "notes.program"), S_IRWXU)) == 0);
    dagblas_cl_clear_cache();
    CHECK(!loads() && unlink(path_in(folder, "notes.program")) == 0);
    remove_cache();
}

/* A new context stands for a new process. */
static int64_t compilations_for(void (*calls)(const test_opencl *))
{
    const int64_t before = dagblas_cl_programs_compiled();
    test_opencl cl = test_opencl_open(0);
    calls(&cl);
    test_opencl_close(&cl);
    return dagblas_cl_programs_compiled() - before;
}

static void a_program_is_compiled_once_unless_damaged(void)
{
    const char *folder = use_empty_cache();
    CHECK_EQUAL(compilations_for(check_a_call), 1);
    CHECK_EQUAL(compilations_for(check_a_call), 0);
    CHECK(truncate(only_file_in(folder), 1000) == 0);
    CHECK_EQUAL(compilations_for(check_a_call), 1);
    CHECK_EQUAL(compilations_for(check_a_call), 0);

    /* No folder can be made below a file. */
    CHECK(setenv("DAGBLAS_CACHE_DIR", only_file_in(folder), 1) == 0);
    CHECK_EQUAL(compilations_for(check_a_call), 1);
    CHECK_EQUAL(compilations_for(check_a_call), 1);
    remove_cache();
}

static void fill_cache(const test_opencl *cl)
{
    CHECK_OK(dagblas_cl_fill_cache(cl->queue, DAGBLAS_FLOAT));
    CHECK_STATUS(dagblas_cl_fill_cache(cl->queue, DAGBLAS_BYTE), DAGBLAS_UNSUPPORTED_PRECISION);
    CHECK_STATUS(dagblas_cl_fill_cache(NULL, DAGBLAS_FLOAT), DAGBLAS_INVALID_QUEUE);
}

static void call_each_level(const test_opencl *cl)
{
    enum { N = 100 };
    const dagblas_layout layout = DAGBLAS_COL_MAJOR;
    cl_mem a = filled_buffer(cl, (int64_t)N * N, 1), b = filled_buffer(cl, (int64_t)N * N, 1);
    CHECK_OK(dagblas_cl_snrm2(N, a, 0, 1, b, 0, ON(cl)));
    CHECK_OK(dagblas_cl_ssymv(layout, DAGBLAS_LOWER, N, 1, a, 0, N, a, 0, 1, 0, b, 0, 1, ON(cl)));
    CHECK_OK(dagblas_cl_sgemm(layout, DAGBLAS_TRANS, DAGBLAS_NO_TRANS, N, N, N, 1, a, 0, N, a, 0, N,
                              0, b, 0, N, ON(cl)));
    CHECK_OK(dagblas_cl_strsm(layout, DAGBLAS_LEFT, DAGBLAS_LOWER, DAGBLAS_NO_TRANS,
                              DAGBLAS_NON_UNIT, N, N, 1, a, 0, N, b, 0, N, ON(cl)));
    CHECK(element_at(cl, b, 0) == N && element_at(cl, b, 1) == 0);
    CHECK_CL(clReleaseMemObject(a));
    CHECK_CL(clReleaseMemObject(b));
}

static void a_filled_cache_serves_every_level(void)
{
    use_empty_cache();
    CHECK(compilations_for(fill_cache) > 0);
    CHECK_EQUAL(compilations_for(call_each_level), 0);
    remove_cache();
}

static void keys_tell_programs_apart(void)
{
    const dgb_device device = {.name = "one", .driver = "1.0"};
    const dgb_recipe recipe = {.file = "level1/dot.cl", .type = DAGBLAS_FLOAT};
    char *keys[] = {
        dgb_build_key(&device, &recipe),
        dgb_build_key(&(dgb_device){.name = "two", .driver = "1.0"}, &recipe),
        dgb_build_key(&(dgb_device){.name = "one", .driver = "1.1"}, &recipe),
        dgb_build_key(&device, &(dgb_recipe){.file = "level1/norm.cl", .type = DAGBLAS_FLOAT}),
        dgb_build_key(&device, &(dgb_recipe){.file = recipe.file, .type = DAGBLAS_HALF}),
        dgb_build_key(&device, &(dgb_recipe){recipe.file, recipe.type, "-DOTHER", NULL}),
    };
    for (size_t i = 1; i < COUNT_OF(keys); i++) {
        CHECK(strcmp(keys[0], keys[i]) != 0);
        free(keys[i]);
    }
    free(keys[0]);
}

int main(int argc, char **argv)
{
    const test_case cases[] = {
        TEST_CASE(any_damage_is_a_miss),
        TEST_CASE(what_others_can_write_is_not_used),
        TEST_CASE(clearing_spares_other_files),
        TEST_CASE(keys_tell_programs_apart),
        TEST_CASE(a_program_is_compiled_once_unless_damaged),
        TEST_CASE(a_filled_cache_serves_every_level),
        TEST_CASE(the_folder_follows_the_environment),
    };
    return test_main(argc, argv, cases, COUNT_OF(cases));
}
