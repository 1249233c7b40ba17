#include "folder.h"

#include "command.h"
#include "common/machine/host_blas.h"
#include "common/machine/scalapack.h"

#include <dagblas.h>

#include <dirent.h>
#include <errno.h>
#include <fcntl.h>
#include <link.h>
#include <sys/mman.h>
#include <sys/wait.h>
#include <unistd.h>

#define OURS(name) "libdagblas_" name ".so." DGB_SOVERSION

static const char drop_in[] = OURS("blas");

/* A front leads to our library, and then to the real one under its hidden name. The plain name
 * has none, since a real library that came in through it would then answer to the soname. */
typedef struct replacement {
    const char *soname, *plain_name, *ours, *front, *hidden_name;
} replacement;

static const replacement replacements[] = {
    {"libblas.so.3", NULL, drop_in, "dagblas/blas_front.so", DGB_HIDDEN_BLAS},
    {"libclblast.so.1", "libclblast.so", OURS("clblast"), "dagblas/clblast_front.so",
     "libdagblas_hidden_clblast.so"},
    {"libclBLAS.so.2", "libclBLAS.so", OURS("clblas"), NULL, NULL},
};

static char our_libraries[PATH_MAX];

/* ---- Links ---- */

/* They lie beside the one that this command has loaded, in a build tree as in any prefix. */
static bool find_our_libraries(void)
{
    Dl_info loaded;
    if (!dladdr(dagblas_version(), &loaded) || !realpath(loaded.dli_fname, our_libraries))
        return FAIL("cannot find the folder of libdagblas");
    *strrchr(our_libraries, '/') = '\0';
    return true;
}

static bool link_ours(const run_folder *folder, const char *name, const char *our_file)
{
    char path[2 * PATH_MAX];
    snprintf(path, sizeof path, "%s/%s", our_libraries, our_file);
    return (access(path, R_OK) == 0 && symlinkat(path, folder->descriptor, name) == 0) ||
           FAIL("cannot link to %s: %s", path, strerror(errno));
}

/* Only the loader knows which file it is. A child asks, since a BLAS starts threads as it loads.
 * Inside another run, the real one already has its hidden name. */
static bool link_real_library(const run_folder *folder, const replacement *r)
{
    const pid_t child = fork();
    if (child == 0) {
        void *real = dlopen(r->hidden_name, RTLD_LAZY);
        real = real ? real : dlopen(r->soname, RTLD_LAZY);
        struct link_map *map;
        char path[PATH_MAX];
        _exit(!real || dlinfo(real, RTLD_DI_LINKMAP, &map) != 0 || !realpath(map->l_name, path) ||
              symlinkat(path, folder->descriptor, r->hidden_name) != 0);
    }
    if (child > 0)
        waitpid(child, NULL, 0);
    return faccessat(folder->descriptor, r->hidden_name, R_OK, 0) == 0;
}

static bool link_other_names(const run_folder *folder)
{
    for (const replacement *r = replacements; r < replacements + LENGTH(replacements); r++) {
        const char *target = r->front && link_real_library(folder, r) ? r->front : r->ours;
        if (!link_ours(folder, r->soname, target) ||
            (r->plain_name && !link_ours(folder, r->plain_name, r->ours)))
            return false;
    }
    /* The loader looks for what they need beside the links. */
    return link_ours(folder, OURS("clblast"), OURS("clblast")) &&
           link_ours(folder, OURS("cl"), OURS("cl"));
}

/* ---- The tally ---- */

/* Its room is reserved, since a full disk would otherwise kill the process that counts. */
static bool make_tally(run_folder *folder)
{
    char path[PATH_MAX + sizeof "/tally"];
    snprintf(path, sizeof path, "%s/tally", folder->path);
    const int file = open(path, O_RDWR | O_CREAT | O_EXCL | O_CLOEXEC, 0600);
    int error = file < 0 ? errno : posix_fallocate(file, 0, sizeof(dgb_tally));
    if (!error) {
        folder->tally = mmap(NULL, sizeof(dgb_tally), PROT_READ, MAP_SHARED, file, 0);
        error = folder->tally == MAP_FAILED ? errno : 0;
    }
    if (file >= 0)
        close(file);
    return error ? FAIL("cannot make %s: %s", path, strerror(error))
                 : set_variable(DGB_TALLY_VARIABLE, path);
}

/* ---- The loader's variables ---- */

static bool add_to_list(const char *variable, const char *item, bool goes_first)
{
    const char *others = getenv(variable);
    if (!others || !*others)
        return set_variable(variable, item);
    char *list;
    if (asprintf(&list, "%s:%s", goes_first ? item : others, goes_first ? others : item) < 0)
        return FAIL("out of memory");
    const bool is_set = set_variable(variable, list);
    free(list);
    return is_set;
}

/* The whole path also works on another node, but the variable cannot hold a blank or a colon. The
 * drop-in goes last, since a sanitizer must be first. */
static bool preload(const run_folder *folder, const char *library)
{
    char path[2 * PATH_MAX];
    snprintf(path, sizeof path, "%s/%s", our_libraries, library);
    return link_ours(folder, library, library) &&
           add_to_list("LD_PRELOAD", strpbrk(path, " :") ? library : path, false);
}

/* It is there only if dagblas was built with MPI. */
static bool preload_scalapack(const run_folder *folder)
{
    char path[2 * PATH_MAX];
    snprintf(path, sizeof path, "%s/" OURS("scalapack"), our_libraries);
    return access(path, R_OK) != 0 ||
           (preload(folder, OURS("scalapack")) &&
            (getenv("OMPI_COMM_WORLD_SIZE") || set_variable(DGB_ONE_NODE_VARIABLE, "1")));
}

/* ---- Its life ---- */

static bool make_folder(run_folder *folder)
{
    const char *parent = getenv("TMPDIR");
    if (!parent || parent[0] != '/' || strpbrk(parent, ":;"))
        parent = P_tmpdir;
    snprintf(folder->path, sizeof folder->path, "%s/dagblas-run-XXXXXX", parent);
    if (!mkdtemp(folder->path))
        return FAIL("cannot make a folder in %s: %s", parent, strerror(errno));
    folder->descriptor = open(folder->path, O_RDONLY | O_DIRECTORY | O_CLOEXEC);
    return true;
}

bool run_folder_open(run_folder *folder, bool replaces_libraries)
{
    if (!find_our_libraries() || !make_folder(folder))
        return false;
    if (make_tally(folder) && (!replaces_libraries || link_other_names(folder)) &&
        preload_scalapack(folder) && preload(folder, drop_in) &&
        add_to_list("LD_LIBRARY_PATH", folder->path, true))
        return true;
    run_folder_remove(folder);
    return false;
}

void run_folder_remove(const run_folder *folder)
{
    DIR *listing = fdopendir(folder->descriptor);
    for (const struct dirent *entry; listing && (entry = readdir(listing));)
        unlinkat(folder->descriptor, entry->d_name, 0);
    if (listing)
        closedir(listing);
    rmdir(folder->path);
}
