#include "kernels/core/program.h"

#include "kernels/core/build.h"
#include "kernels/core/disk_cache.h"

#include <stdlib.h>
#include <string.h>

/* Only a search over tuning parameters gets this far. */
enum { PROGRAMS_PER_SITE = 256 };

/* As it is stored on disk. */
typedef enum verdict { UNCHECKED, PASSED = 'p', FAILED = 'f' } verdict;

typedef struct named_kernel {
    cl_kernel kernel;
    struct named_kernel *next;
    char name[];
} named_kernel;

struct dgb_program {
    dgb_recipe recipe; /* its strings are in `text` */
    atomic_int users;  /* calls, and the site's list */
    dgb_program *next;

    pthread_mutex_t lock; /* held while it builds, so that other programs stay usable */
    cl_program built;
    char *failure; /* the message of a failed build */
    named_kernel *kernels;

    pthread_mutex_t check_lock;
    verdict verdict;

    char text[];
};

static dgb_program *create_program(const dgb_recipe *recipe)
{
    const size_t file_bytes = strlen(recipe->file) + 1;
    const size_t options_bytes = strlen(recipe->options) + 1;
    dgb_program *program = calloc(1, sizeof *program + file_bytes + options_bytes);
    if (!program)
        return NULL;
    program->recipe = *recipe;
    program->recipe.file = memcpy(program->text, recipe->file, file_bytes);
    program->recipe.options = memcpy(program->text + file_bytes, recipe->options, options_bytes);
    atomic_init(&program->users, 1);
    pthread_mutex_init(&program->lock, NULL);
    pthread_mutex_init(&program->check_lock, NULL);
    return program;
}

static void release_program(dgb_program *program)
{
    if (atomic_fetch_sub(&program->users, 1) > 1)
        return;
    while (program->kernels) {
        named_kernel *next = program->kernels->next;
        clReleaseKernel(program->kernels->kernel);
        free(program->kernels);
        program->kernels = next;
    }
    if (program->built)
        clReleaseProgram(program->built);
    pthread_mutex_destroy(&program->lock);
    pthread_mutex_destroy(&program->check_lock);
    free(program->failure);
    free(program);
}

void dgb_programs_release(dgb_program *programs)
{
    while (programs) {
        dgb_program *next = programs->next;
        release_program(programs);
        programs = next;
    }
}

static bool same_recipe(const dgb_recipe *a, const dgb_recipe *b)
{
    return a->type == b->type && a->rewrite == b->rewrite && strcmp(a->file, b->file) == 0 &&
           strcmp(a->options, b->options) == 0;
}

/* Unlinks the program, or makes it, unbuilt. Then *evicted is the one that gave way, if any. */
static dgb_program *take_program(dgb_site *site, const dgb_recipe *recipe, dgb_program **evicted)
{
    int position = 1;
    for (dgb_program **link = &site->programs; *link; link = &(*link)->next, position++) {
        dgb_program *program = *link;
        if (same_recipe(&program->recipe, recipe)) {
            *link = program->next;
            return program;
        }
        if (position == PROGRAMS_PER_SITE) {
            *evicted = program;
            *link = NULL;
            break;
        }
    }
    return create_program(recipe);
}

static dgb_program *acquire_program(dgb_site *site, dgb_recipe recipe)
{
    recipe.options = recipe.options ? recipe.options : "";
    dgb_program *evicted = NULL;
    pthread_mutex_lock(&site->lock);
    dgb_program *program = take_program(site, &recipe, &evicted);
    if (program) {
        atomic_fetch_add(&program->users, 1);
        program->next = site->programs;
        site->programs = program;
    }
    pthread_mutex_unlock(&site->lock);
    dgb_programs_release(evicted);
    return program;
}

static dagblas_status build_once(const dgb_site *site, dgb_program *program)
{
    if (program->built)
        return DAGBLAS_SUCCESS;
    if (program->failure)
        return DGB_FAIL(DAGBLAS_BUILD_FAILED, "%s", program->failure);
    const dagblas_status status = dgb_build_program(site, &program->recipe, &program->built);
    if (status == DAGBLAS_BUILD_FAILED)
        program->failure = strdup(dgb_message_buffer());
    return status;
}

static dagblas_status find_kernel(dgb_program *program, const char *name, cl_kernel *kernel)
{
    for (const named_kernel *known = program->kernels; known; known = known->next) {
        if (strcmp(known->name, name) == 0) {
            *kernel = known->kernel;
            return DAGBLAS_SUCCESS;
        }
    }
    cl_int error = CL_SUCCESS;
    *kernel = clCreateKernel(program->built, name, &error);
    DGB_TRY(dgb_cl_status(error, "clCreateKernel"));
    named_kernel *added = malloc(sizeof *added + strlen(name) + 1);
    if (!added) {
        clReleaseKernel(*kernel);
        return DGB_FAIL_NO_MEMORY();
    }
    added->kernel = *kernel;
    added->next = program->kernels;
    memcpy(added->name, name, strlen(name) + 1);
    program->kernels = added;
    return DAGBLAS_SUCCESS;
}

dagblas_status dgb_program_lock_kernel(dgb_stream *stream, const dgb_recipe *recipe,
                                       const char *name, dgb_program **program, cl_kernel *kernel)
{
    *program = acquire_program(stream->site, *recipe);
    if (!*program)
        return DGB_FAIL_NO_MEMORY();
    pthread_mutex_lock(&(*program)->lock);
    dagblas_status status = build_once(stream->site, *program);
    if (status == DAGBLAS_SUCCESS)
        status = find_kernel(*program, name, kernel);
    if (status != DAGBLAS_SUCCESS)
        dgb_program_unlock(*program);
    return status;
}

void dgb_program_unlock(dgb_program *program)
{
    pthread_mutex_unlock(&program->lock);
    release_program(program);
}

dagblas_status dgb_program_prepare(dgb_stream *stream, const dgb_recipe *recipe)
{
    dgb_program *program = acquire_program(stream->site, *recipe);
    if (!program)
        return DGB_FAIL_NO_MEMORY();
    pthread_mutex_lock(&program->lock);
    const dagblas_status status = build_once(stream->site, program);
    dgb_program_unlock(program);
    return status;
}

/* ---- Verdicts ---- */

/* An error is no verdict, unless it is the build's: the device may just be short of memory. */
static verdict run_check(const dgb_site *site, const dgb_recipe *recipe, dgb_program_check *check,
                         const void *argument)
{
    cl_command_queue queue = clCreateCommandQueue(site->context, site->device->id, 0, NULL);
    if (!queue)
        return UNCHECKED;
    bool passed = false;
    dgb_stream trial;
    dagblas_status status = dgb_stream_open(&trial, queue, 0, NULL, NULL);
    if (status == DAGBLAS_SUCCESS) {
        status = dgb_program_prepare(&trial, recipe);
        if (status == DAGBLAS_SUCCESS)
            status = check(&trial, argument, &passed);
        status = dgb_stream_close(&trial, status);
    }
    clFinish(queue);
    clReleaseCommandQueue(queue);
    if (status == DAGBLAS_SUCCESS)
        return passed ? PASSED : FAILED;
    return status == DAGBLAS_BUILD_FAILED ? FAILED : UNCHECKED;
}

static verdict load_verdict(const char *key)
{
    size_t size = 0;
    char *stored = dgb_disk_cache_load(key, DGB_VERDICT_ENTRY, &size);
    const bool is_known = stored && size == 1 && (*stored == PASSED || *stored == FAILED);
    const verdict loaded = is_known ? (verdict)*stored : UNCHECKED;
    free(stored);
    return loaded;
}

static verdict reach_verdict(dgb_stream *stream, const dgb_recipe *recipe, dgb_program_check *check,
                             const void *argument)
{
    char *key = dgb_build_key(stream->device, recipe);
    verdict reached = key ? load_verdict(key) : UNCHECKED;
    if (key && reached == UNCHECKED) {
        reached = run_check(stream->site, recipe, check, argument);
        const char stored = (char)reached;
        if (reached != UNCHECKED)
            dgb_disk_cache_store(key, DGB_VERDICT_ENTRY, &stored, 1);
    }
    free(key);
    if (reached == PASSED && dgb_program_prepare(stream, recipe) != DAGBLAS_SUCCESS)
        return UNCHECKED;
    return reached;
}

bool dgb_program_passes(dgb_stream *stream, const dgb_recipe *recipe, dgb_program_check *check,
                        const void *argument)
{
    dgb_program *program = acquire_program(stream->site, *recipe);
    if (!program)
        return false;
    pthread_mutex_lock(&program->check_lock);
    if (program->verdict == UNCHECKED) {
        char message[DGB_MESSAGE_BYTES];
        memcpy(message, dgb_message_buffer(), sizeof message);
        program->verdict = reach_verdict(stream, recipe, check, argument);
        memcpy(dgb_message_buffer(), message, sizeof message);
    }
    const bool passes = program->verdict == PASSED;
    pthread_mutex_unlock(&program->check_lock);
    release_program(program);
    return passes;
}
