#include "kernels/tuning/file.h"

#include "dagblas/cl_tuning.h"
#include "kernels/core/folder.h"

#include <errno.h>
#include <fcntl.h>
#include <libgen.h>
#include <stdio.h>
#include <stdlib.h>
#include <sys/file.h>
#include <sys/stat.h>
#include <unistd.h>

enum { MOST_FILE_BYTES = 1 << 20 };

static bool find_path(char *path, size_t size)
{
    static const dgb_file_place places[] = {{"DAGBLAS_TUNING_FILE", ""},
                                            {"XDG_CONFIG_HOME", "/dagblas/tuning.txt"},
                                            {"HOME", "/.config/dagblas/tuning.txt"},
                                            {NULL, NULL}};
    return dgb_find_place(places, path, size);
}

dagblas_status dagblas_cl_tuning_path(char *path, size_t size)
{
    if (!path)
        return DGB_FAIL(DAGBLAS_NULL_ARGUMENT, "path is NULL");
    if (!find_path(path, size))
        return DGB_FAIL(DAGBLAS_INVALID_ENVIRONMENT,
                        "none of DAGBLAS_TUNING_FILE, XDG_CONFIG_HOME and HOME gives a path "
                        "shorter than %zu bytes",
                        size);
    return DAGBLAS_SUCCESS;
}

/* ---- Reading ---- */

/* Returns 0 or an errno value. */
static int read_bytes(dgb_tuning_file *file, int descriptor)
{
    struct stat facts;
    if (fstat(descriptor, &facts) != 0)
        return errno;
    if (S_ISDIR(facts.st_mode))
        return EISDIR;
    if (facts.st_size > MOST_FILE_BYTES)
        return EFBIG;
    file->bytes = malloc((size_t)facts.st_size + 1);
    const ssize_t size = file->bytes ? read(descriptor, file->bytes, (size_t)facts.st_size) : -1;
    if (size < 0)
        return errno;
    file->text = (dgb_text){file->bytes, (size_t)size};
    return 0;
}

void dgb_tuning_file_read(dgb_tuning_file *file)
{
    *file = (dgb_tuning_file){.text = dgb_text_of("")};
    if (!find_path(file->path, sizeof file->path))
        return;
    const int descriptor = open(file->path, O_RDONLY | O_CLOEXEC | O_NONBLOCK);
    const int error = descriptor < 0 ? errno : read_bytes(file, descriptor);
    if (descriptor >= 0)
        close(descriptor);
    dgb_tuning_parse(file->text, &file->table);
    if (error != 0 && error != ENOENT && error != ENOTDIR) {
        file->table.status = DAGBLAS_BAD_TUNING_FILE;
        (void)snprintf(file->table.fault, sizeof file->table.fault, "%s", strerror(error));
    }
}

void dgb_tuning_file_free(dgb_tuning_file *file)
{
    free(file->table.entries);
    free(file->bytes);
}

dagblas_status dgb_tuning_file_check(const dgb_tuning_file *file)
{
    const dagblas_status status = file->table.status;
    if (status == DAGBLAS_SUCCESS)
        return status;
    return DGB_FAIL(status, "%s: %s; the %s is ignored", file->path, file->table.fault,
                    status == DAGBLAS_BAD_TUNING_FILE ? "file" : "entry");
}

/* ---- Writing ---- */

static dagblas_status cannot_write(const char *path)
{
    return DGB_FAIL(DAGBLAS_BAD_TUNING_FILE, "cannot write %s: %s", path, strerror(errno));
}

/* Readers see the old file or the new one, since it gets its name only when it is complete. */
static dagblas_status replace_file(const char *path, const char *text)
{
    if (!text)
        return DGB_FAIL_NO_MEMORY();
    struct stat old;
    const bool exists = stat(path, &old) == 0;
    if (exists && !S_ISREG(old.st_mode))
        return DGB_FAIL(DAGBLAS_BAD_TUNING_FILE, "%s is not a regular file", path);
    char draft[PATH_MAX + 32];
    (void)snprintf(draft, sizeof draft, "%s.%ld.draft", path, (long)getpid());
    FILE *out = fopen(draft, "wxe");
    if (!out)
        return cannot_write(path);
    const bool is_written = (!exists || fchmod(fileno(out), old.st_mode & ACCESSPERMS) == 0) &&
                            fputs(text, out) >= 0 && fflush(out) == 0 && fsync(fileno(out)) == 0;
    if (fclose(out) == 0 && is_written && rename(draft, path) == 0)
        return DAGBLAS_SUCCESS;
    const dagblas_status status = cannot_write(path);
    unlink(draft);
    return status;
}

static dagblas_status rewrite_file(const char *path, const dgb_device *device,
                                   const dgb_gemm_config *config, double rate)
{
    dgb_tuning_file file;
    dgb_tuning_file_read(&file);
    dagblas_status status = dgb_tuning_file_check(&file);
    if (status != DAGBLAS_BAD_TUNING_FILE) {
        char *text = dgb_tuning_rewrite(file.text, &file.table, device, config, rate);
        status = replace_file(path, text);
        free(text);
    }
    dgb_tuning_file_free(&file);
    return status;
}

/* Writers take turns by a lock on the folder, where the file system has locks. */
dagblas_status dgb_tuning_file_update(const dgb_device *device, const dgb_gemm_config *config,
                                      double rate)
{
    char given[PATH_MAX], resolved[PATH_MAX], copy[PATH_MAX];
    DGB_TRY(dagblas_cl_tuning_path(given, sizeof given));
    const char *path = realpath(given, resolved) ? resolved : given; /* a link stays a link */
    char *folder_path = dirname(memcpy(copy, path, strlen(path) + 1));
    dgb_create_folder(folder_path);
    const int folder = open(folder_path, O_RDONLY | O_DIRECTORY | O_CLOEXEC);
    if (folder < 0)
        return cannot_write(path);
    (void)flock(folder, LOCK_EX);
    const dagblas_status status = rewrite_file(path, device, config, rate);
    close(folder);
    return status;
}
